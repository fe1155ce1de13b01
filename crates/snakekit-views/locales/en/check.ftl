### What `check` found.

## Verdicts

check-passed = Passed { COUNT($cases, "case") } of { $problem }, with --seed { $seed }.
check-passed-all = Passed { COUNT($cases, "case") } of { $problem }, which cover every input that the judge can give.
check-wrong = Wrong answer
check-misprint = Right values in a wrong format
check-crash = Crash
check-segfault = Crash from a bad index or runaway recursion
check-recursion = Runaway recursion
check-time = No answer after { $seconds } s of work
check-stall = No answer after { $seconds } s of waiting
check-output = More than { $mebibytes } MiB of printing
check-memory = More than { GROUPED($mebibytes) } MiB of memory
check-on-game = { $verdict } on a game { GROUPED($width) } wide and { GROUPED($height) } high.
check-on-side = { $verdict } on n = { $side }.
check-on-matrix = { $verdict } on this { $size } matrix.
check-on-board = { $verdict } on this { $size } board.
check-on-sides = { $verdict } on { COUNT($rows, "row") } and { COUNT($cols, "column") }.
check-on-cell = { $verdict } on n = { $side }, i = { $row }, j = { $col }.
check-on-start = { $verdict } on { COUNT($rows, "row") } and { COUNT($cols, "column") }, from ({ $row }, { $col }).
check-on-numbers = { $verdict } on { COUNT($count, "number") }.
check-on-boards = { $verdict } on { $count } boards in a row. It passes each alone.
check-for-judge = For { $judge }: { $heading }
check-right-for = Right for { $others }, but not for { $judge }: { $heading }
check-use-judge = If that is its task, check it with { $flags }.
check-note = Note: { $note }
check-also-misprint = { $judge } would not take its format. { $wants }
check-wants-lines = Print each row on a line of its own.
check-wants-width = Print each number { $width } characters wide, with the spaces before it and nothing else between.
check-wants-single-spaces = Print one space between two numbers, and none at the end of a line.
check-wants-numbers = Print only the numbers, with spaces between them.
check-first-failed = { $problem } first failed on case { GROUPED($case) }, with --seed { $seed }.
check-own-failed = { $problem } failed on your own input.
check-own-shrunk = { $problem } failed on your own input. The one above is smaller, and fails too.
check-own-passed = It answers your own input rightly.
check-not-smallest = A smaller input may fail too.

## The input and the answers

check-earlier = Earlier:
check-input = Input:
check-moves = Moves:
check-expected = Expected:
check-got = Got:
check-returned-nothing = It returns nothing here.
check-printed-nothing = It prints no answer here.
check-wrong-length = The answer{ $path } should have { COUNT($expected, "item") }, not { $got }.
check-wrong-item = The answer{ $path } should be { $expected }, not { $got }.
check-move-leaves = Move { $number } ({ $way }) leaves the board, which ends the game.
check-move-bites = Move { $number } ({ $way }) bites the body, which ends the game.
check-move-eats = Move { $number } ({ $way }) eats the food on { $cell }.
check-move-follows-tail = Move { $number } ({ $way }) enters { $cell } as the tail leaves it, which is safe.
check-move-early = Move { $number } ({ $way }) enters { $cell }, whose food is not due yet.
check-move-no-food = Move { $number } ({ $way }) enters { $cell }, with no food left.
check-move-empty = Move { $number } ({ $way }) enters { $cell }, which is empty.
check-move-score = It should return { $expected }, not { $got }.
check-no-route = No rolls end on square { $last }.
check-only-move = The best route: { $words }.
check-best-route = The best route:

## Pictures

check-before-move = Before move { $number }
check-part-before-move = Before move { $number }: rows { $top } to { $bottom }, columns { $left } to { $right }
check-picture-right = Right
check-picture-yours = Yours
check-both-matrices = Both matrices, with the wrong cells marked:
check-both-orders = The order in which the cells are read:
check-numbering = How your code numbers the squares of a { $size } board:

## A slow solution

check-growth = How its time grows:
check-size-moves = { COUNT($moves, "move") }
check-milliseconds = { GROUPED($milliseconds) } ms
check-over-limit = over the limit
check-growth-rate = The input grows { $input } times, and the time { $time } times or more. A right solution's time grows only as fast as its input.

## The code

check-printed = It printed:
check-crashed-on = It crashed on line { $line }:
check-stuck-on = It was still running on line { $line }:
check-your-code = Your code:
check-fix-change = Fix: change line { $line }. It then passes a full check on new cases.
check-fix-add = Fix: add a line after line { $line }. It then passes a full check on new cases.
check-fix-remove = Fix: remove line { $line }. It then passes a full check on new cases.
check-lesson-astray = The right steps, from where yours goes astray
check-lesson-jump = The right steps, from the first jump that trips your code
check-lesson = The right steps on this input

## Causes: what goes wrong, then how to mend it

check-cause = Likely cause:
cause-follows-chains =
    a jump that ends on another jump takes that one too.
    Take at most one jump a move.
cause-endless-on-loop =
    the search goes round a loop of the board for ever.
    Never go on from a square that was reached before.
cause-rows-do-not-alternate =
    every row is numbered from left to right.
    Number every second row from right to left.
cause-direction-from-top =
    a row's direction is counted from the top row.
    Count from the bottom row, which always runs from left to right.
cause-starts-at-top =
    square 1 is taken to be at the top left.
    Start at the bottom left, in the last row of the matrix.
cause-wrong-numbering =
    the squares are numbered in another order.
    Square 1 is at the bottom left. The bottom row runs to the right, and each row after it turns back.
cause-skips-snakes =
    a snake is never followed back down the board.
    A roll that lands on a snake must take it, and the best route may need to.
cause-ignores-jumps =
    no snake or ladder is ever taken.
    Where the board has a number other than -1, the move ends on that square.
cause-jump-is-a-move =
    a snake or a ladder counts as a move of its own.
    It is a part of the move that lands on it, so go straight to the square where it ends.
cause-jump-is-optional =
    a move may also stay where a jump starts.
    A snake or a ladder must be taken, so queue only the square where it ends.
cause-shared-seen-set =
    one seen-set holds both the squares that rolls land on and those that jumps end on.
    Test and mark one kind only: the squares where rolls land, or those where moves end.
cause-marks-late =
    a square is marked only when it leaves the queue, so it enters many times.
    Mark each square as seen when it enters the queue.
cause-longest-roll =
    each move takes the roll that goes farthest.
    A shorter one may lead to a better ladder, so search them all, breadth first.
cause-depth-first =
    the newest square is taken first, as from a stack, so the search is depth first.
    Take the oldest square first: only a breadth-first search finds the fewest moves.
cause-level-size-changes =
    the level's size changes while it is walked, since the loop reads the queue's size on every pass.
    Save the size in a variable before the loop, and take only that many squares.
cause-depth-limit =
    the search gives up after a set number of moves.
    Search until the queue is empty: a route can take nearly a move for each square.
cause-miscounts-moves =
    the count of moves is always off by one.
    Square 1 is reached in 0 moves, and each roll adds one.
cause-no-minus-one =
    it does not return -1 where the last square cannot be reached.
    Return -1 once the queue is empty.
cause-bites-leaving-tail =
    the bite is tested before the tail leaves.
    Unless the snake eats, remove the tail first: the head may enter that cell.
cause-never-bites =
    the snake passes through its own body.
    Once the tail has left, test whether the new head is on the body, by value.
cause-swaps-width-and-height =
    width and height are swapped.
    There are as many rows as the height, and as many columns as the width.
cause-food-out-of-order =
    food is eaten out of order.
    Only the first uneaten item of the list is on the board.
cause-past-last-food =
    the list of food is read after its last item is eaten.
    Test that some food is left before looking at it.
cause-never-eats =
    the food is never eaten.
    See how the head is compared with the food: row with row, and by value. A list never equals a tuple, and two arrays may be compared by identity.
cause-whole-board =
    it makes room for every cell, and a board of 10,000 by 10,000 has 100 million.
    The snake has at most 51 cells, so a set of those cells is enough.
cause-misses-centre =
    the spiral stops before its centre.
    Go on while any cell is left: the last ring may be one row, column or cell.
cause-repeats-last-line =
    the last row or column is walked twice, there and back.
    Before walking left or up, test that a row or column is still left.
cause-turns-wrong-way =
    the spiral turns anticlockwise.
    Go right, down, left, up, with rows counted downwards.
cause-shared-rows =
    the rows are one list, so a write to one row shows in all of them.
    Make a new list for each row.
cause-marker-in-input =
    it fails only where the matrix holds one special value, such as 0 or -1.
    A cell may hold any value from -100 to 100, so none of those can stand for a cell that is read or empty.
cause-equal-values =
    it fails only where two cells hold the same value.
    Tell cells apart by their row and column, never by their value.
cause-returns-nothing =
    it returns nothing, on every input.
    Return the answer. The judge does not read what is printed.
cause-prints-nothing =
    it prints no answer, on every input.
    Print the answer to standard output.
cause-unsigned-underflow =
    an unsigned number went below 0, and wrapped round to a huge one.
    Test before subtracting, or keep the bounds in a signed type.
cause-keeps-state =
    state is kept between calls, so this input passes alone.
    The judge too runs its cases in one process: reset globals and static fields.
cause-unstable =
    the same input does not always get the same answer.
    Look for chance, a variable with no first value, or a read outside an array.
