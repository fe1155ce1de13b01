### In the web app, these replace the messages of the same names, which fit only the command.

check-passed = 通过了「{ $problem }」的 { GROUPED($cases) } 个用例。
check-first-failed = 「{ $problem }」在第 { GROUPED($case) } 个用例上首次出错。
check-use-judge = 如果它本来就是为那道题写的，就不需要修改。
check-search-skipped = 还没有找完修改方法。
check-see-lesson = 请对照“学习”里的讲解，检查你的思路。
run-unknown-language = { $name } 不是已知语言的代码；请打开源文件本身，或者直接粘贴代码
run-no-entry = 代码里没有定义 { $entry }；请保留力扣给出的名称
run-no-entries = 代码里没有定义 { $others } 或 { $last }；请保留力扣给出的名称
run-several-problems = 代码里有多道题的解答；请只保留一道
run-signature =
    代码无法按力扣的方式调用。力扣要求的声明是：
      { $signature }
run-missing-library = 代码需要 { $library }，但网页里没有；请不要使用它
run-loads-too-large = 它占用的内存太多了。
run-no-judge = 这是一个完整的程序，但它的输出不像任何一道已知题目的答案；请让它只读取题目的输入，并输出答案
run-several-judges = 这个完整的程序同时符合几道题目，而它们的结果不同；用 snakekit 命令可以指定其中一道
run-part-of-program = 代码里只有 HackerRank 的 quickestWayUp 函数，缺少读取输入的部分；请复制该网站编辑器里的全部内容
run-not-program = 代码没有读取输入，而「{ $judge }」要求的是完整的程序：自己读取输入，再输出答案
run-no-variant = 链接已损坏：这道题不能自定义填数顺序。
run-other-problem = 链接已损坏：评测系统和题目对不上。
