### What `check` found.

## Verdicts

check-passed = 通过了「{ $problem }」的 { GROUPED($cases) } 个用例（--seed { $seed }）。
check-passed-all = 通过了「{ $problem }」的 { GROUPED($cases) } 个用例，力扣可能给出的输入已全部覆盖。
check-wrong = 解答错误
check-misprint = 数值正确，但输出格式错误
check-crash = 执行出错
check-segfault = 执行出错（下标越界或无限递归）
check-recursion = 递归太深
check-time = 超出时间限制（运行 { $seconds } 秒仍没有答案）
check-stall = 等待 { $seconds } 秒仍没有答案
check-output = 超出输出限制（{ $mebibytes } MiB）
check-memory = 超出内存限制（{ GROUPED($mebibytes) } MiB）
check-on-game = { $verdict }：棋盘宽 { GROUPED($width) }、高 { GROUPED($height) }。
check-on-side = { $verdict }：n = { $side }。
check-on-matrix = { $verdict }：输入是这个 { $size } 的矩阵。
check-on-board = { $verdict }：输入是这个 { $size } 的棋盘。
check-on-sides = { $rows } 行 { $cols } 列时，{ $verdict }。
check-on-cell = n = { $side }、i = { $row }、j = { $col } 时，{ $verdict }。
check-on-start = { $rows } 行 { $cols } 列、从 ({ $row }, { $col }) 出发时，{ $verdict }。
check-on-numbers = 输入 { GROUPED($count) } 个数时，{ $verdict }。
check-on-boards = 连续输入 { $count } 个棋盘时，{ $verdict }。单独输入其中每一个都能通过。
check-for-judge = 按“{ $judge }”判题：{ $heading }
check-right-for = 能通过“{ $others }”，但不能通过“{ $judge }”：{ $heading }
check-use-judge = 如果它本来就是为那道题写的，请加上 { $flags }。
check-note = 注意：{ $note }
check-also-misprint = 它的输出格式不符合“{ $judge }”的要求。{ $wants }
check-wants-lines = 每一行单独输出一行。
check-wants-width = 每个数占 { $width } 个字符，靠右对齐，左边用空格补齐，数与数之间不再加别的字符。
check-wants-single-spaces = 相邻的数之间用一个空格分隔，行末不能有多余的空格。
check-wants-numbers = 只输出数字，数字之间用空格分隔。
check-first-failed = 「{ $problem }」在第 { GROUPED($case) } 个用例上首次出错（--seed { $seed }）。
check-own-failed = 「{ $problem }」在你给的输入上出错。
check-own-shrunk = 「{ $problem }」在你给的输入上出错。上面是由它缩小得到的输入，同样会出错。
check-own-passed = 你给的输入，代码答对了。
check-not-smallest = 更小的输入也可能出错。

## The input and the answers

check-earlier = 先运行：
check-input = 输入：
check-moves = 走法：
check-expected = 预期结果：
check-got = 实际输出：
check-returned-nothing = 代码在这里没有返回结果。
check-printed-nothing = 你的代码在这里没有输出答案。
check-wrong-length = 答案{ $path }应该有 { $expected } 项，而不是 { $got } 项。
check-wrong-item = 答案{ $path }应该是 { $expected }，而不是 { $got }。
check-move-leaves = 第 { $number } 步（{ $way }）走出了棋盘，游戏结束。
check-move-bites = 第 { $number } 步（{ $way }）咬到了自己，游戏结束。
check-move-eats = 第 { $number } 步（{ $way }）吃到了 { $cell } 的食物。
check-move-follows-tail = 第 { $number } 步（{ $way }）进入 { $cell }，蛇尾正好离开这一格，所以是安全的。
check-move-early = 第 { $number } 步（{ $way }）进入 { $cell }，那里的食物还没有出现。
check-move-no-food = 第 { $number } 步（{ $way }）进入 { $cell }，食物已经吃完了。
check-move-empty = 第 { $number } 步（{ $way }）进入空着的格子 { $cell }。
check-move-score = 这一步应该返回 { $expected }，而不是 { $got }。
check-no-route = 无论怎么掷，都到不了第 { $last } 格。
check-only-move = 最短路线：{ $words }。
check-best-route = 最短路线：

## Pictures

check-before-move = 第 { $number } 步之前
check-part-before-move = 第 { $number } 步之前：第 { $top } 至 { $bottom } 行，第 { $left } 至 { $right } 列
check-picture-right = 正确的
check-picture-yours = 你的
check-both-matrices = 两个矩阵（标出的是错误的格子）：
check-both-orders = 读取各格的顺序：
check-numbering = 你的代码给 { $size } 棋盘的编号：

## A slow solution

check-growth = 运行时间的增长：
check-size-moves = { GROUPED($moves) } 步
check-milliseconds = { GROUPED($milliseconds) } 毫秒
check-over-limit = 超出限制
check-growth-rate = 输入变为 { $input } 倍，时间却变为至少 { $time } 倍。正确解法的时间只随输入等比例增长。

## The code

check-printed = 代码的输出：
check-crashed-on = 在第 { $line } 行出错：
check-stuck-on = 被停止时正在运行第 { $line } 行：
check-your-code = 你的代码：
check-fix-change = 修改建议：改动第 { $line } 行。改后用新的用例完整检查，全部通过。
check-fix-add = 修改建议：在第 { $line } 行之后加一行。改后用新的用例完整检查，全部通过。
check-fix-remove = 修改建议：删去第 { $line } 行。改后用新的用例完整检查，全部通过。
check-lesson-astray = 正确的步骤（停在你的代码出错的地方）
check-lesson-jump = 正确的步骤（停在引出错误的第一个蛇或梯子）
check-lesson = 这个输入的正确步骤

## Causes: what goes wrong, then how to mend it

check-cause = 可能的原因：
cause-follows-chains =
    传送的终点上还有蛇或梯子时，你的代码又传送了一次。
    每掷一次骰子，最多只传送一次。
cause-endless-on-loop =
    你的代码在棋盘的环里一直打转。
    已经到过的格子，不要再从它继续搜索。
cause-rows-do-not-alternate =
    你的代码把每一行都从左到右编号了。
    每隔一行要从右到左编号。
cause-direction-from-top =
    你的代码是按从上往下数的行号来决定每一行的方向的。
    应该从下往上数：最下面一行总是从左到右。
cause-starts-at-top =
    你的代码以为方格 1 在左上角。
    起点在左下角，也就是矩阵的最后一行。
cause-wrong-numbering =
    你的代码给方格编号的顺序不对。
    第 1 格在左下角，最下面一行向右，之后每一行都掉头。
cause-skips-snakes =
    你的代码落在蛇头上时没有传送。
    落在蛇头上就必须滑下去，最短路线也可能要用到蛇。
cause-ignores-jumps =
    你的代码完全没有处理蛇和梯子。
    棋盘上的值不是 -1 时，这一步要停在那个值所指的格子。
cause-jump-is-a-move =
    你的代码把走蛇或梯子单独算成了一步。
    传送和掷骰属于同一步，所以要直接走到它的终点。
cause-jump-is-optional =
    落在蛇或梯子的起点时，你的代码还允许不传送。
    蛇和梯子必须走，所以只把它的终点加入队列。
cause-shared-seen-set =
    你的代码把骰子落到的方格和传送到达的方格记在了同一个已访问集合里。
    只检查并标记其中一种：要么是骰子落到的方格，要么是这一步最终停下的方格。
cause-marks-late =
    你的代码在方格出队时才标记已访问，所以同一个方格会多次入队。
    格子入队时就要标记。
cause-longest-roll =
    你的代码每次都选走得最远的点数（贪心）。
    较小的点数可能通向更好的梯子，所以要用 BFS 把每种点数都试到。
cause-depth-first =
    你的代码像栈一样先取最新加入的方格，成了 DFS。
    要先取最早加入的方格：BFS 才能找到最少掷骰次数。
cause-level-size-changes =
    循环每次都重新读取队列长度，所以遍历一层时，这一层的大小在变。
    在循环之前把长度存进变量，只取出这么多个格子。
cause-depth-limit =
    你的代码搜索到一定深度就放弃了。
    要一直搜到队列为空：最短路线的步数可能接近格子总数。
cause-miscounts-moves =
    你的代码算出的掷骰次数总是差 1。
    到第 1 格是 0 步，每掷一次骰子加 1 步。
cause-no-minus-one =
    到不了终点时，你的代码没有返回 -1。
    队列空了以后要返回 -1。
cause-bites-leaving-tail =
    你的代码还没移走蛇尾，就判断蛇是否撞到自己。
    没吃到食物时要先去掉蛇尾：蛇头可以进入那一格。
cause-never-bites =
    你的代码没有检测到蛇撞到自己。
    蛇尾移开后，按值判断新的蛇头是否在蛇身上。
cause-swaps-width-and-height =
    你的代码把宽和高弄反了。
    行数等于 height，列数等于 width。
cause-food-out-of-order =
    你的代码没有按顺序吃食物。
    棋盘上只有列表中第一个还没被吃掉的食物。
cause-past-last-food =
    最后一个食物吃完后，你的代码还在读食物列表。
    先判断还有没有食物，再去读它。
cause-never-eats =
    你的代码从来没有判断出蛇吃到了食物。
    请检查蛇头和食物是怎样比较的：要行对行，并且按值比较。列表永远不等于元组，两个数组比较的可能是引用。
cause-whole-board =
    你的代码为每一格都分配了空间，而 10,000×10,000 的棋盘有一亿格。
    蛇最多只占 51 格，用一个哈希集合记下这些格子就够了。
cause-misses-centre =
    你的代码还没走到中心就停了。
    只要还有格子就要继续：最后一圈可能只有一行、一列或一格。
cause-repeats-last-line =
    你的代码把最后一行或一列来回走了两遍。
    向左、向上走之前，先判断是否还剩一行或一列。
cause-turns-wrong-way =
    你的代码是按逆时针方向转的。
    顺序是右、下、左、上，行号向下增大。
cause-shared-rows =
    各行其实是同一个列表，写一行就等于写了所有行。
    要为每一行新建一个列表。
cause-marker-in-input =
    只有矩阵里含有某个特殊值（如 0 或 -1）时才出错。
    格子里可以是 -100 到 100 的任何值，所以不能用其中的值表示“已读”或“空”。
cause-equal-values =
    只有两个格子的值相同时才出错。
    要用行号和列号来区分格子，不能用格子的值。
cause-returns-nothing =
    你的代码对所有输入都没有返回结果。
    要用 return 返回答案，力扣不看打印出来的内容。
cause-prints-nothing =
    无论输入什么，你的代码都没有输出答案。
    请把答案打印到标准输出。
cause-unsigned-underflow =
    无符号数减到了 0 以下，变成了一个极大的数。
    先判断再做减法，或者用有符号类型保存边界。
cause-keeps-state =
    上一次调用的状态留了下来，所以这个输入单独运行时能通过。
    力扣也在同一个进程里运行所有用例：请重置全局变量和静态字段。
cause-unstable =
    同一个输入，每次得到的答案不一样。
    请检查随机数、未初始化的变量，以及数组越界读取。
