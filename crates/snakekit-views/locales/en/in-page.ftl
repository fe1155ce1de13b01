### In the web app, these replace the messages of the same names, which fit only the command.

check-passed = Passed { COUNT($cases, "case") } of { $problem }.
check-first-failed = { $problem } first failed on case { GROUPED($case) }.
check-use-judge = If that is its task, it needs no change.
check-search-skipped = The search for a fix has not ended.
check-see-lesson = Compare your method with the lesson in Learn.
run-unknown-language = { $name } is not code in a known language; open the source file itself, or paste its code
run-no-entry = the code does not define { $entry }; keep the name that the judge gives
run-no-entries = the code does not define { $others } or { $last }; keep the name that the judge gives
run-several-problems = the code solves more than one problem; keep only one of the solutions
run-signature =
    the code cannot be called as the judge calls it. The judge expects:
      { $signature }
run-missing-library = the code needs { $library }, which the page does not have; do without it
run-loads-too-large = It takes too much memory.
run-no-judge = this is a whole program, but what it prints is not like the answer for any judge that snakekit knows; make it read only the input, and print the answer
run-several-judges = this whole program fits several judges, and their verdicts differ; the snakekit command lets you choose one
run-part-of-program = the code has HackerRank's quickestWayUp, but not the code round it that reads the input; copy all that the judge's editor holds
run-not-program = the code reads no input, but { $judge } takes a whole program, which reads the input and prints the answer
run-no-variant = This link is damaged: its judge takes no order of its own.
run-other-problem = This link is damaged: its judge sets another problem.
