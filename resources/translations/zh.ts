<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>%1 is not a setting. Write settings as key=value, like %2=%3.</source>
        <translation>%1不是设置项。请按key=value的形式书写，如%2=%3。</translation>
    </message>
    <message>
        <source>It takes no value. Write just %1.</source>
        <translation>这个选项不带值，只写%1即可。</translation>
    </message>
    <message>
        <source>Its value is missing. Write %1 %2.</source>
        <translation>这个选项缺少值。请写成%1 %2。</translation>
    </message>
    <message>
        <source>Name a .riddle file, or a puzzle: %1.</source>
        <translation>请指定一个.riddle文件，或一道谜题：%1。</translation>
    </message>
    <message>
        <source>the method to use; “riddlescope list” names them</source>
        <translation>要使用的方法；可用“riddlescope list”查看</translation>
    </message>
    <message>
        <source>Can’t write the output: %1.</source>
        <translation>无法写入输出：%1。</translation>
    </message>
    <message>
        <source>Step %1; %2: %3</source>
        <translation>第%1步；%2：%3</translation>
    </message>
    <message>
        <source>%1. Ctrl+C stops.</source>
        <translation>%1。按Ctrl+C停止。</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that can be written. Use a name that ends in %2.</source>
        <translation>无法导出%1这种类型的文件。请使用以%2结尾的文件名。</translation>
    </message>
    <message>
        <source>Give either one step, or a range with --from and --to.</source>
        <translation>请只指定一步，或用--from和--to指定范围，二者选一。</translation>
    </message>
    <message>
        <source>Say where to write, like --out picture.png or --out slides.pdf.</source>
        <translation>请指定输出位置，如--out picture.png或--out slides.pdf。</translation>
    </message>
    <message>
        <source>A worksheet is a PDF file. Use a name that ends in .pdf.</source>
        <translation>练习单是PDF文件。请使用以.pdf结尾的文件名。</translation>
    </message>
    <message>
        <source>Draws a step as a picture, or a run as slides, an animation or a page.</source>
        <translation>把某一步画成图片，或把求解过程制成幻灯片、动画或网页。</translation>
    </message>
    <message>
        <source>the file to write: .png, .svg, .pdf, .gif, .mp4 or .html</source>
        <translation>要写入的文件：.png、.svg、.pdf、.gif、.mp4或.html</translation>
    </message>
    <message>
        <source>just this step (default for a picture: the last)</source>
        <translation>只导出这一步（图片默认为最后一步）</translation>
    </message>
    <message>
        <source>the first step (default: 0)</source>
        <translation>起始步（默认：0）</translation>
    </message>
    <message>
        <source>the last step (default: the end)</source>
        <translation>结束步（默认：最后一步）</translation>
    </message>
    <message>
        <source>which steps (default: all, or a long run’s key moments)</source>
        <translation>导出哪些步（默认：全部；过程较长时只取关键时刻）</translation>
    </message>
    <message>
        <source>the size in pixels (default: 1280x720)</source>
        <translation>尺寸，单位为像素（默认：1280x720）</translation>
    </message>
    <message>
        <source>how long a GIF or an MP4 stays on each step</source>
        <translation>GIF或MP4中每一步停留的时间</translation>
    </message>
    <message>
        <source>Written puzzles have no exercise format. Use “riddlescope solve FILE”.</source>
        <translation>自编谜题没有评测题格式。请使用“riddlescope solve FILE”。</translation>
    </message>
    <message>
        <source>%1 is one word too many. Write the puzzle, and at most one file.</source>
        <translation>%1是多余的。请只写谜题名，以及至多一个文件。</translation>
    </message>
    <message>
        <source>Reads an online judge’s input, from FILE or standard input, and prints the expected output.</source>
        <translation>从FILE或标准输入读取在线评测的输入，并给出应有的输出。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1到%2</translation>
    </message>
    <message>
        <source>%1 is one word too many. Write just “riddlescope list”.</source>
        <translation>%1是多余的。只写“riddlescope list”即可。</translation>
    </message>
    <message>
        <source>The gallery, whose ids can stand for a file:</source>
        <translation>题库（其中的id可以代替文件名）：</translation>
    </message>
    <message>
        <source>Lists every puzzle with its settings, ranges, defaults and algorithms.</source>
        <translation>列出所有谜题及其设置、取值范围、默认值和算法。</translation>
    </message>
    <message>
        <source>print one JSON object</source>
        <translation>输出一个JSON对象</translation>
    </message>
    <message>
        <source>the language, if not the system’s</source>
        <translation>语言；不指定则跟随系统</translation>
    </message>
    <message>
        <source>print this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>print the version</source>
        <translation>显示版本</translation>
    </message>
    <message>
        <source>These need no display. Each has its own --help.</source>
        <translation>以下命令不需要图形界面，各有自己的--help。</translation>
    </message>
    <message>
        <source>This puzzle has no boards to print. Leave the option out.</source>
        <translation>这道谜题没有可输出的棋盘。请去掉这个选项。</translation>
    </message>
    <message>
        <source>Prints the answer.</source>
        <translation>输出答案。</translation>
    </message>
    <message>
        <source>print every solution of the queens as rows of Q and .</source>
        <translation>用Q和.逐行输出皇后问题的每个解</translation>
    </message>
    <message>
        <source>Prints one narrated line for each step.</source>
        <translation>每一步输出一行解说。</translation>
    </message>
    <message>
        <source>begin at step N (default: 0, before anything has happened)</source>
        <translation>从第N步开始（默认：0，即一切尚未开始时）</translation>
    </message>
    <message>
        <source>print no more than N lines</source>
        <translation>最多输出N行</translation>
    </message>
    <message>
        <source>print one JSON object on each line</source>
        <translation>每行输出一个JSON对象</translation>
    </message>
    <message>
        <source>There is no display to open the window on (%1).
These work without one:
  riddlescope solve queens
  riddlescope export queens --out queens.png</source>
        <translation>没有可用来打开窗口的图形界面（%1）。
以下命令不需要图形界面：
  riddlescope solve queens
  riddlescope export queens --out queens.png</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>打开窗口。</translation>
    </message>
    <message>
        <source>open at step N</source>
        <translation>打开时定位到第N步</translation>
    </message>
    <message>
        <source>fill a screen with the scene</source>
        <translation>全屏显示画面</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>How many sheep have to cross.</source>
        <translation>有多少只羊要过河。</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>How many wolves have to cross.</source>
        <translation>有多少只狼要过河。</translation>
    </message>
    <message>
        <source>Boat holds</source>
        <translation>船的容量</translation>
    </message>
    <message>
        <source>How many animals the boat takes, besides the farmer.</source>
        <translation>除农夫外，船能载多少只动物。</translation>
    </message>
    <message>
        <source>In a tie, sheep</source>
        <translation>数量相等时，羊</translation>
    </message>
    <message>
        <source>What becomes of sheep that are left with just as many wolves.</source>
        <translation>羊与同样多的狼留在一起时会怎样。</translation>
    </message>
    <message>
        <source>Are eaten</source>
        <translation>会被吃掉</translation>
    </message>
    <message>
        <source>Are safe</source>
        <translation>平安无事</translation>
    </message>
    <message>
        <source>Rowing back</source>
        <translation>返程</translation>
    </message>
    <message>
        <source>Whether the farmer may bring animals back with him.</source>
        <translation>农夫返回时能否带上动物。</translation>
    </message>
    <message>
        <source>Always alone</source>
        <translation>总是独自返回</translation>
    </message>
    <message>
        <source>With animals</source>
        <translation>可带动物</translation>
    </message>
    <message>
        <source>Already across</source>
        <translation>已经过河</translation>
    </message>
    <message>
        <source>The sheep and the wolves that start on the far bank, like 2, 1.</source>
        <translation>一开始就在对岸的羊和狼的数量，如2, 1。</translation>
    </message>
    <message>
        <source>The farmer starts</source>
        <translation>农夫的起点</translation>
    </message>
    <message>
        <source>He can start on the far bank only if he may bring animals back.</source>
        <translation>只有允许带回动物时，农夫才能从对岸出发。</translation>
    </message>
    <message>
        <source>On the near bank</source>
        <translation>在此岸</translation>
    </message>
    <message>
        <source>On the far bank</source>
        <translation>在对岸</translation>
    </message>
    <message>
        <source>Sheep and wolves</source>
        <translation>羊与狼</translation>
    </message>
    <message>
        <source>Ferry %1 across in the fewest trips, with no sheep eaten.</source>
        <translation>用最少的趟数把%1运过河，不能让羊被吃掉。</translation>
    </message>
    <message>
        <source>Ferry the last %1 across in the fewest trips.</source>
        <translation>用最少的趟数把剩下的%1运过河。</translation>
    </message>
    <message>
        <source>A farmer has %1 to take over a river. His boat holds %2 besides himself.</source>
        <translation>农夫要把%1运过河。除他自己外，船上还能载%2。</translation>
    </message>
    <message numerus="yes">
        <source>%1 animals</source>
        <comment>%1 animal</comment>
        <translation>
            <numerusform>%1只动物</numerusform>
        </translation>
    </message>
    <message>
        <source>He may bring animals back with him.</source>
        <translation>他返回时可以带上动物。</translation>
    </message>
    <message>
        <source>He always rows back alone.</source>
        <translation>他总是独自划船返回。</translation>
    </message>
    <message>
        <source>Only trips to the far bank count.</source>
        <translation>只计算驶向对岸的趟数。</translation>
    </message>
    <message>
        <source>When he leaves a bank, any sheep on it must be at least as many as the wolves, or they are eaten.</source>
        <translation>他离开某一岸时，那里如果有羊，羊就不能比狼少，否则会被吃掉。</translation>
    </message>
    <message>
        <source>When he leaves a bank, any sheep on it must outnumber the wolves, or they are eaten.</source>
        <translation>他离开某一岸时，那里如果有羊，羊就必须比狼多，否则会被吃掉。</translation>
    </message>
    <message>
        <source>The searches draw a map with a square for each state: how many sheep and wolves are still on the near bank.</source>
        <translation>搜索时会画出一张图，每个方格代表一个状态，即此岸还有多少只羊、多少只狼。</translation>
    </message>
    <message>
        <source>He always rows back alone, so let him start on the near bank.</source>
        <translation>农夫总是独自返回，所以请让他从此岸出发。</translation>
    </message>
    <message>
        <source>There are %1 in all, and some must still be on the near bank.</source>
        <translation>总共有%1，其中必须还有一些留在此岸。</translation>
    </message>
    <message>
        <source>That leaves %1 alone with %2. Start where no sheep is eaten.</source>
        <translation>这样%1就会与%2单独待在一起。请从没有羊被吃掉的状态开始。</translation>
    </message>
    <message>
        <source>loads tried</source>
        <translation>已试载法</translation>
    </message>
    <message>
        <source>wolves, with twice as many sheep</source>
        <translation>狼的数量（羊是狼的两倍）</translation>
    </message>
    <message>
        <source>the number of sheep</source>
        <translation>羊的数量</translation>
    </message>
    <message>
        <source>the number of wolves</source>
        <translation>狼的数量</translation>
    </message>
    <message>
        <source>the size of the boat</source>
        <translation>船的容量</translation>
    </message>
    <message>
        <source>Each line has the sheep, the wolves and the size of the boat. The output is the fewest trips, or 0 if it can’t be done.</source>
        <translation>每行给出羊的数量、狼的数量和船的容量。输出最少趟数；如果无法过河，则输出0。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Twenty sheep</source>
        <translation>二十只羊</translation>
    </message>
    <message>
        <source>A small flock</source>
        <translation>一小群羊</translation>
    </message>
    <message>
        <source>A trap for greed</source>
        <translation>贪心的陷阱</translation>
    </message>
    <message>
        <source>No way across</source>
        <translation>无法过河</translation>
    </message>
    <message>
        <source>Every load</source>
        <translation>每种载法</translation>
    </message>
    <message>
        <source>New states only</source>
        <translation>只看新状态</translation>
    </message>
    <message>
        <source>Trips only</source>
        <translation>只看各趟</translation>
    </message>
    <message>
        <source>Skip to the plan</source>
        <translation>直接看方案</translation>
    </message>
    <message>
        <source>trips</source>
        <translation>趟数</translation>
    </message>
    <message>
        <source>still to cross</source>
        <translation>尚未过河</translation>
    </message>
    <message>
        <source>Sail</source>
        <translation>开船</translation>
    </message>
    <message>
        <source>Everybody is on the far bank, and no sheep was eaten.</source>
        <translation>全都到了对岸，没有一只羊被吃掉。</translation>
    </message>
    <message>
        <source>The sheep are eaten: %1 can’t hold off %2 without the farmer.</source>
        <translation>羊被吃掉了：农夫不在，%1抵挡不住%2。</translation>
    </message>
    <message>
        <source>The farmer rows away, and leaves %1 alone with %2.</source>
        <translation>农夫划船离开，留下%1与%2单独待在一起。</translation>
    </message>
    <message>
        <source>The farmer rows back alone.</source>
        <translation>农夫独自划船返回。</translation>
    </message>
    <message>
        <source>The farmer takes %1 across.</source>
        <translation>农夫把%1运过河。</translation>
    </message>
    <message>
        <source>The boat lands, so the far bank now has %1.</source>
        <translation>船靠岸了，对岸现在有%1。</translation>
    </message>
    <message>
        <source>The boat is full, with %1 aboard.</source>
        <translation>船上载着%1，已经满了。</translation>
    </message>
    <message>
        <source>The boat has %1 aboard, and room for %2 more.</source>
        <translation>船上载着%1，还有%2个空位。</translation>
    </message>
    <message>
        <source>Click any animals that are to come back, or sail without.</source>
        <translation>点击要带回的动物，或者不带动物直接开船。</translation>
    </message>
    <message>
        <source>Click animals to put them in the boat. It has room for %1.</source>
        <translation>点击动物，让它们上船。船上能载%1只。</translation>
    </message>
    <message>
        <source>There is no way across at all: every line of trips ends with sheep being eaten.</source>
        <translation>根本无法过河：无论怎样运，最后都会有羊被吃掉。</translation>
    </message>
    <message>
        <source>From here, every line of trips ends with sheep being eaten. Undo the last trip.</source>
        <translation>从这里起，无论怎样运，最后都会有羊被吃掉。请撤销上一趟。</translation>
    </message>
    <message>
        <source>Row back alone.</source>
        <translation>独自划船返回。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>带上%1。</translation>
    </message>
    <message>
        <source>That leaves %1 safely behind, and no other load gets everybody across sooner.</source>
        <translation>这样留下的%1是安全的，而且没有别的载法能更快地全部运完。</translation>
    </message>
    <message>
        <source>Load that</source>
        <translation>照此装船</translation>
    </message>
    <message>
        <source>You took %1.</source>
        <translation>你用了%1。</translation>
    </message>
    <message>
        <source>It can’t be done in fewer.</source>
        <translation>不可能更少了。</translation>
    </message>
    <message>
        <source>It can be done in %1.</source>
        <translation>其实只需%1。</translation>
    </message>
    <message>
        <source>Click animals to load the boat, and the boat to unload it.</source>
        <translation>点击动物可装船，点击船可卸下动物。</translation>
    </message>
    <message>
        <source>First decide the order in which the animals will board.</source>
        <translation>先确定动物上船的顺序。</translation>
    </message>
    <message>
        <source>The longest safe load at the head of the line is %1, so cut it off as trip %2.</source>
        <translation>从队首起，能安全运走的最长一段是%1，把它截下来作为第%2趟。</translation>
    </message>
    <message>
        <source>Even one animal from the head of the line is unsafe, so the method is stuck.</source>
        <translation>即使只从队首带走一只动物也不安全，这个方法走不下去了。</translation>
    </message>
    <message>
        <source>The method can’t change its line or take a trip back, so it gives up.</source>
        <translation>这个方法既不能重新排队，也不能撤回某一趟，只好放弃。</translation>
    </message>
    <message>
        <source>in line</source>
        <translation>排队中</translation>
    </message>
    <message>
        <source>trips planned</source>
        <translation>已安排趟数</translation>
    </message>
    <message>
        <source>An exact search finds a way in %1.</source>
        <translation>精确搜索能找到只需%1的方案。</translation>
    </message>
    <message>
        <source>An exact search finds no way across either.</source>
        <translation>精确搜索也找不到过河的方案。</translation>
    </message>
    <message>
        <source>The greedy method gets stuck.</source>
        <translation>贪心法走不下去了。</translation>
    </message>
    <message>
        <source>The greedy method takes %1.</source>
        <translation>贪心法用了%1。</translation>
    </message>
    <message>
        <source>An exact search does no better.</source>
        <translation>精确搜索也找不到更好的方案。</translation>
    </message>
    <message>
        <source>No wolf is waiting, so a sheep joins the line.</source>
        <translation>已经没有狼在等待，所以让一只羊入队。</translation>
    </message>
    <message>
        <source>With %1 waiting, the sheep lead by two or more, so a sheep joins the line.</source>
        <translation>还有%1在等待，羊比狼至少多两只，所以让一只羊入队。</translation>
    </message>
    <message>
        <source>With %1 waiting, the sheep don’t lead by two, so a wolf joins the line.</source>
        <translation>还有%1在等待，不满足“羊比狼至少多两只”，所以让一只狼入队。</translation>
    </message>
    <message>
        <source>for each trip of the plan:</source>
        <translation>对方案中的每一趟：</translation>
    </message>
    <message>
        <source>cross, land and row back</source>
        <translation>渡河、靠岸、返回</translation>
    </message>
    <message>
        <source>report the trips</source>
        <translation>报告趟数</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>广度优先</translation>
    </message>
    <message>
        <source>Look at every state that is one trip away, then two, and so on. The first plan found is the shortest.</source>
        <translation>先查看一趟能到达的所有状态，再查看两趟能到达的，依此类推。最先找到的方案就是最短的。</translation>
    </message>
    <message>
        <source>take the oldest</source>
        <translation>取出最早入队的</translation>
    </message>
    <message>
        <source>on queuing the goal: stop</source>
        <translation>目标入队时：停止</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>深度优先</translation>
    </message>
    <message>
        <source>Follow one line of trips to its end, then back up. Keep the best plan so far, and drop any line that can’t beat it.</source>
        <translation>沿着一条路线一趟趟走到底，再回退。记下目前最好的方案，不可能胜过它的路线一律舍弃。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Always go on from the most promising state: the least sum of trips made and full boatloads still to go. It finds the shortest plan with far less looking.</source>
        <translation>总是从最有希望的状态继续，即已走趟数与满载时还需趟数之和最小的状态。查看的状态少得多，也能找到最短方案。</translation>
    </message>
    <message>
        <source>take the most promising</source>
        <translation>取出最有希望的</translation>
    </message>
    <message>
        <source>on taking the goal: stop</source>
        <translation>取出目标时：停止</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>Line the animals up by a rule of thumb, then cut the line into the longest safe boatloads. It never looks back, so it can get stuck where there is a way.</source>
        <translation>按经验规则把动物排成一队，再把队伍截成尽量长的安全段，每段装一船。它从不回头，所以即使有解也可能走不下去。</translation>
    </message>
    <message>
        <source>line the animals up:</source>
        <translation>把动物排成一队：</translation>
    </message>
    <message>
        <source>a sheep if sheep lead by 2; else a wolf, if any is left</source>
        <translation>羊至少多2只则排羊；否则若还有狼则排狼</translation>
    </message>
    <message>
        <source>while the line has animals:</source>
        <translation>当队伍中还有动物时：</translation>
    </message>
    <message>
        <source>end = start + boat size</source>
        <translation>end = start + 船的容量</translation>
    </message>
    <message>
        <source>while unsafe: end -= 1</source>
        <translation>当不安全时：end -= 1</translation>
    </message>
    <message>
        <source>if end = start: give up</source>
        <translation>若end = start：放弃</translation>
    </message>
    <message>
        <source>cut off a load; start = end</source>
        <translation>截下一船；start = end</translation>
    </message>
    <message>
        <source>It never carries an animal back.</source>
        <translation>它从不把动物带回来。</translation>
    </message>
    <message>
        <source>Is it safe to take %1 across?</source>
        <translation>把%1运过河安全吗？</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>不安全</translation>
    </message>
    <message>
        <source>Write two numbers, the sheep and then the wolves, like 2, 1.</source>
        <translation>请写两个数，先写羊的数量，再写狼的数量，如2, 1。</translation>
    </message>
    <message>
        <source>%1s %2w</source>
        <comment>sheep and wolves on the near bank</comment>
        <translation>%1羊%2狼</translation>
    </message>
    <message>
        <source>From there, every load is unsafe, or as many animals have to come back.</source>
        <translation>从那里起，每种载法要么不安全，要么得带回同样多的动物。</translation>
    </message>
    <message>
        <source>From there, every load is unsafe.</source>
        <translation>从那里起，每种载法都不安全。</translation>
    </message>
    <message>
        <source>The near bank starts with %1. First search for a plan, trying out trips in the mind.</source>
        <translation>开始时此岸有%1。先在脑中一趟趟试运，搜索出一个方案。</translation>
    </message>
    <message numerus="yes">
        <source>The next %1 loads are all unsafe or lead nowhere better, so skip them.</source>
        <comment>The next load is unsafe or leads nowhere better, so skip it.</comment>
        <translation>
            <numerusform>接下来的%1种载法要么不安全，要么没有更好的结果，所以跳过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody is across after %1, and no state in the queue can do better.</source>
        <translation>经过%1，全部过了河，而且队列中的状态都不可能给出更好的方案。</translation>
    </message>
    <message>
        <source>There is no way across: at best, the near bank keeps %1.</source>
        <translation>无法过河：此岸最少也会剩下%1。</translation>
    </message>
    <message>
        <source>With no animals, no trip is needed.</source>
        <translation>没有动物，一趟也不用运。</translation>
    </message>
    <message>
        <source>It takes %1, and it can’t be done in fewer.</source>
        <translation>需要%1，不可能更少了。</translation>
    </message>
    <message>
        <source>Begin at the start, and try every load that the boat can take.</source>
        <translation>从初始状态出发，尝试船能装下的每种载法。</translation>
    </message>
    <message>
        <source>The most promising state has %1 on the near bank: %2 made, and at least %3 to go.</source>
        <translation>取出最有希望的状态：已运%2，此岸有%1，至少还要%3趟。</translation>
    </message>
    <message>
        <source>The oldest state in the queue has %1 on the near bank after %2. Try its loads.</source>
        <translation>取出最早入队的状态：已运%2，此岸有%1。试试它的各种载法。</translation>
    </message>
    <message numerus="yes">
        <source>%1 sheep</source>
        <comment>%1 sheep</comment>
        <translation>
            <numerusform>%1只羊</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wolves</source>
        <comment>%1 wolf</comment>
        <translation>
            <numerusform>%1只狼</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 trips</source>
        <comment>%1 trip</comment>
        <translation>
            <numerusform>%1趟</numerusform>
        </translation>
    </message>
    <message>
        <source>no animals</source>
        <translation>没有动物</translation>
    </message>
    <message>
        <source>Trip %1: %2</source>
        <translation>第%1趟：%2</translation>
    </message>
    <message>
        <source>Back with %1</source>
        <translation>带回%1</translation>
    </message>
    <message>
        <source>queue the start</source>
        <translation>初始状态入队</translation>
    </message>
    <message>
        <source>while the queue has states:</source>
        <translation>当队列中还有状态时：</translation>
    </message>
    <message>
        <source>for each load, fullest first:</source>
        <translation>对每种载法，从最满的起：</translation>
    </message>
    <message>
        <source>if unsafe: skip it</source>
        <translation>若不安全：跳过</translation>
    </message>
    <message>
        <source>if nothing new: skip it</source>
        <translation>若不是新状态：跳过</translation>
    </message>
    <message>
        <source>queue where it leads</source>
        <translation>到达的状态入队</translation>
    </message>
    <message>
        <source>explore(state):</source>
        <translation>探索(状态)：</translation>
    </message>
    <message>
        <source>if all across: keep as best</source>
        <translation>若全部过河：记为最佳</translation>
    </message>
    <message>
        <source>if it can’t beat best: skip</source>
        <translation>若无法胜过最佳：跳过</translation>
    </message>
    <message>
        <source>explore(where it leads)</source>
        <translation>探索(到达的状态)</translation>
    </message>
    <message>
        <source>back up</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>states found</source>
        <translation>已发现状态</translation>
    </message>
    <message>
        <source>states visited</source>
        <translation>已访问状态</translation>
    </message>
    <message>
        <source>There are no animals, so there is nothing to carry.</source>
        <translation>没有动物，也就没有什么要运的。</translation>
    </message>
    <message>
        <source>The plan takes %1. Now the farmer carries it out.</source>
        <translation>这个方案需要%1。现在农夫照着它来运。</translation>
    </message>
    <message>
        <source>Trip %1 of %2: the farmer takes %3 across.</source>
        <translation>第%1趟（共%2趟）：农夫把%3运过河。</translation>
    </message>
    <message>
        <source>The farmer brings %1 back.</source>
        <translation>农夫把%1带回来。</translation>
    </message>
    <message>
        <source>Nobody is left behind.</source>
        <translation>没有动物留下。</translation>
    </message>
    <message>
        <source>No sheep stays behind, so none can be eaten.</source>
        <translation>没有羊留下，也就不会有羊被吃掉。</translation>
    </message>
    <message>
        <source>No wolf stays behind, so the sheep are safe.</source>
        <translation>没有狼留下，所以羊是安全的。</translation>
    </message>
    <message>
        <source>Behind him, %1 can hold off %2.</source>
        <translation>他走后，%1抵挡得住%2。</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位数</translation>
    </message>
    <message>
        <source>Everybody aboard takes one.</source>
        <translation>船上每位乘客占一个座位。</translation>
    </message>
    <message>
        <source>Best means</source>
        <translation>最优标准</translation>
    </message>
    <message>
        <source>By time, a crossing takes as long as the slowest aboard.</source>
        <translation>按时间计算时，一次渡河的用时取决于船上最慢的那位。</translation>
    </message>
    <message>
        <source>Fewest crossings</source>
        <translation>渡河次数最少</translation>
    </message>
    <message>
        <source>Least time</source>
        <translation>用时最短</translation>
    </message>
    <message>
        <source>Boat carries</source>
        <translation>船的载重</translation>
    </message>
    <message>
        <source>The most that a load may weigh, if there is a limit.</source>
        <translation>如果有限重，一船最多能载多重。</translation>
    </message>
    <message>
        <source>How many of each kind start on the far bank, in the order of the cast.</source>
        <translation>每类角色一开始有多少在对岸，按角色表的顺序填写。</translation>
    </message>
    <message>
        <source>The boat starts</source>
        <translation>船的起点</translation>
    </message>
    <message>
        <source>The bank at which the boat lies at first.</source>
        <translation>船一开始停在哪一岸。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a name, its number</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>A crossing</source>
        <translation>过河问题</translation>
    </message>
    <message>
        <source>Get everybody across in the least time.</source>
        <translation>用最短的时间让大家全部过河。</translation>
    </message>
    <message>
        <source>Get everybody across in the fewest crossings.</source>
        <translation>用最少的渡河次数让大家全部过河。</translation>
    </message>
    <message numerus="yes">
        <source>The boat has %1 seats, and has to take %2 across.</source>
        <comment>The boat has %1 seat, and has to take %2 across.</comment>
        <translation>
            <numerusform>船上有%1个座位，要把%2送过河。</numerusform>
        </translation>
    </message>
    <message>
        <source>Anybody can row, and somebody has to.</source>
        <translation>谁都会划船，但船必须有人划。</translation>
    </message>
    <message>
        <source>Who can row: %1.</source>
        <translation>会划船的有：%1。</translation>
    </message>
    <message>
        <source>A crossing takes as many minutes as the slowest aboard: %1.</source>
        <translation>一次渡河要几分钟，取决于船上最慢的那位：%1。</translation>
    </message>
    <message>
        <source>The boat carries a weight of %1. The weights are: %2.</source>
        <translation>船的载重为%1。各自的重量为：%2。</translation>
    </message>
    <message>
        <source>Unsafe, ashore or aboard: %1</source>
        <translation>在岸上或船上都不安全：%1</translation>
    </message>
    <message>
        <source>Unsafe on a bank: %1</source>
        <translation>在岸上不安全：%1</translation>
    </message>
    <message>
        <source>Unsafe in the boat: %1</source>
        <translation>在船上不安全：%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a clause as a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Nobody can row. Give somebody rows = true.</source>
        <translation>没有人会划船。请给某个角色加上rows = true。</translation>
    </message>
    <message>
        <source>for each crossing of the plan:</source>
        <translation>对方案中的每次渡河：</translation>
    </message>
    <message>
        <source>cross and land</source>
        <translation>渡河并靠岸</translation>
    </message>
    <message>
        <source>report the cost</source>
        <translation>报告代价</translation>
    </message>
    <message>
        <source>Look at every state that is one crossing away, then two, and so on. Where time counts, go on from the state that is reached soonest: that is uniform-cost search.</source>
        <translation>先查看渡河一次能到达的所有状态，再查看两次能到达的，依此类推。如果按时间计算，就从最早到达的状态继续，这就是一致代价搜索。</translation>
    </message>
    <message>
        <source>take the nearest</source>
        <translation>取出离起点最近的</translation>
    </message>
    <message>
        <source>at the goal: stop</source>
        <translation>到达目标：停止</translation>
    </message>
    <message>
        <source>Follow one line of crossings to its end, then back up. Keep the best plan so far, and drop any line that can’t beat it.</source>
        <translation>沿着一条渡河路线走到底，再回退。记下目前最好的方案，不可能胜过它的路线一律舍弃。</translation>
    </message>
    <message>
        <source>Always go on from the most promising state: the least sum of the cost so far, and what the rest would cost if anybody could row and nothing were unsafe.</source>
        <translation>总是从最有希望的状态继续，即已花代价与剩余代价之和最小的状态。估计剩余代价时，假设谁都会划船，也没有任何危险。</translation>
    </message>
    <message>
        <source>Is it safe to send %1 over?</source>
        <translation>让%1过河安全吗？</translation>
    </message>
    <message>
        <source>Is it safe to send %1 back?</source>
        <translation>让%1返回安全吗？</translation>
    </message>
    <message>
        <source>Crossings only</source>
        <translation>只看渡河</translation>
    </message>
    <message>
        <source>seats in the boat</source>
        <translation>船上的座位数</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source>crossings</source>
        <translation>渡河次数</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a number, a crossing</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <comment>crossings or minutes</comment>
        <translation>累计%1</translation>
    </message>
    <message>
        <source>Everybody is on the far bank, and no rule was broken.</source>
        <translation>全都到了对岸，没有违反任何规则。</translation>
    </message>
    <message>
        <source>The boat takes %1 over.</source>
        <translation>船把%1送过去。</translation>
    </message>
    <message>
        <source>The boat brings %1 back.</source>
        <translation>船把%1带回来。</translation>
    </message>
    <message numerus="yes">
        <source>Click whoever is to get into the boat. It has %1 seats.</source>
        <comment>Click whoever is to get into the boat. It has %1 seat.</comment>
        <translation>
            <numerusform>要让谁上船，就点击谁。船上有%1个座位。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no way across at all: every line of crossings comes to a stop.</source>
        <translation>根本无法过河：每条渡河路线最后都走不通。</translation>
    </message>
    <message>
        <source>From here, there is no way across. Undo a crossing.</source>
        <translation>从这里起已无法全部过河。请撤销一次渡河。</translation>
    </message>
    <message>
        <source>Send %1. That breaks no rule, and no other load gets everybody across sooner.</source>
        <translation>让%1乘船。这不违反规则，而且没有别的载法能让大家更快过河。</translation>
    </message>
    <message>
        <source>It can’t be done better.</source>
        <translation>不可能更好了。</translation>
    </message>
    <message>
        <source>Click somebody to put them in the boat, or to take them out.</source>
        <translation>点击某个角色，让其上船或下船。</translation>
    </message>
    <message>
        <source>The near bank starts with %1. First search for a plan, trying out crossings in the mind.</source>
        <translation>开始时此岸有%1。先在脑中一次次试渡，搜索出一个方案。</translation>
    </message>
    <message>
        <source>%1 led nowhere, so back up.</source>
        <translation>%1，后面就走不通了，所以回退。</translation>
    </message>
    <message>
        <source>%1 can’t bring a better plan than the best so far, so back up.</source>
        <translation>%1，得不到比目前最佳方案更好的方案，所以回退。</translation>
    </message>
    <message numerus="yes">
        <source>Every safe crossing has been tried from all %1 states that can be reached.</source>
        <comment>There is no safe crossing from the start, which is the only state.</comment>
        <translation>
            <numerusform>能到达的状态共有%1个，所有安全的渡法都已试过。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sending %1 over</source>
        <translation>让%1过河</translation>
    </message>
    <message>
        <source>Sending %1 back</source>
        <translation>让%1返回</translation>
    </message>
    <message>
        <source>%1 won’t do.</source>
        <translation>%1不行。</translation>
    </message>
    <message>
        <source>%1 is safe, but leads to a state that has been found before, so skip it.</source>
        <translation>%1是安全的，但到达的状态之前已经找到过，所以跳过。</translation>
    </message>
    <message>
        <source>%1 is safe, but from there it can’t beat the best plan of %2.</source>
        <translation>%1是安全的，但接下去不可能胜过只需%2的最佳方案。</translation>
    </message>
    <message>
        <source>%1 is safe, and is a better way to a known state: %2, not %3.</source>
        <translation>%1是安全的，而且能更快到达一个已知状态：只需%2（原为%3）。</translation>
    </message>
    <message>
        <source>%1 is safe and leads somewhere new, so go on from there.</source>
        <translation>%1是安全的，而且到达了新状态，就从这里继续。</translation>
    </message>
    <message>
        <source>%1 is safe and leads somewhere new, so queue that state.</source>
        <translation>%1是安全的，而且到达了新状态，把这个状态加入队列。</translation>
    </message>
    <message>
        <source>Begin at the start, and try every load that somebody can row.</source>
        <translation>从初始状态出发，尝试每种有人划船的载法。</translation>
    </message>
    <message>
        <source>The most promising state has %1 across: %2 so far, and at least %3 to go.</source>
        <translation>取出最有希望的状态：经过%2，对岸有%1，至少还要%3。</translation>
    </message>
    <message>
        <source>The nearest state in the queue has %1 across, after %2. Try its loads.</source>
        <translation>取出队列中离起点最近的状态：经过%2，对岸有%1。试试它的各种载法。</translation>
    </message>
    <message>
        <source>As far as it gets</source>
        <translation>最远只能到这里</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>搜索中</translation>
    </message>
    <message>
        <source>Searching: what if…</source>
        <translation>搜索中：假如…</translation>
    </message>
    <message>
        <source>There is nobody to cross. Add a line like: %1</source>
        <translation>没有要过河的角色。请添加一行，例如：%1</translation>
    </message>
    <message>
        <source>The cast is past the limit, which is %1 kinds, and %2 ways to share them between the banks. Give those who are alike one name and a count.</source>
        <translation>角色表超出了上限：最多%1类角色，在两岸的分布方式最多%2种。请给相同的角色起同一个名字，并注明数量。</translation>
    </message>
    <message>
        <source>Give one number for each kind, in the order of the cast, and no more than there are: %1.</source>
        <translation>请按角色表的顺序为每类角色写一个数，且不能超过各自的总数：%1。</translation>
    </message>
    <message>
        <source>The boat can be filled in more than %1 ways, which is the limit. Use fewer seats, or fewer kinds.</source>
        <translation>船的载法超过了%1种的上限。请减少座位数或角色种类。</translation>
    </message>
    <message>
        <source>Give one number for each kind, of which there are at most %1.</source>
        <translation>请为每类角色写一个数，最多%1类。</translation>
    </message>
    <message>
        <source>The plan takes %1. Now it is carried out.</source>
        <translation>这个方案需要%1。现在照着它来渡河。</translation>
    </message>
    <message>
        <source>The boat lands, so the near bank now has %1.</source>
        <translation>船靠岸了，此岸现在有%1。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 takes %3 over, and leaves %4 behind.</source>
        <translation>第%1次渡河（共%2次）：%3前往对岸，此岸留下%4。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 brings %3 back, and leaves %4 across.</source>
        <translation>第%1次渡河（共%2次）：%3返回此岸，对岸留下%4。</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>用时%1。</translation>
    </message>
    <message>
        <source>A plan is found</source>
        <translation>找到了方案</translation>
    </message>
    <message>
        <source>Minute %1 of %2</source>
        <translation>第%1/%2分钟</translation>
    </message>
    <message>
        <source>Crossing %1 of %2</source>
        <translation>第%1/%2次渡河</translation>
    </message>
    <message>
        <source>It takes %1 at best.</source>
        <translation>最少需要%1。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 such plans.</source>
        <comment>There is only %1 such plan.</comment>
        <translation>
            <numerusform>这样的方案有%1个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more than 10^18 such plans.</source>
        <translation>这样的方案超过10^18个。</translation>
    </message>
    <message>
        <source>the farmer</source>
        <translation>农夫</translation>
    </message>
    <message numerus="yes">
        <source>%1 farmers</source>
        <comment>%1 farmer</comment>
        <translation>
            <numerusform>%1个农夫</numerusform>
        </translation>
    </message>
    <message>
        <source>the wolf</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>the goat</source>
        <translation>山羊</translation>
    </message>
    <message numerus="yes">
        <source>%1 goats</source>
        <comment>%1 goat</comment>
        <translation>
            <numerusform>%1只山羊</numerusform>
        </translation>
    </message>
    <message>
        <source>the cabbage</source>
        <translation>白菜</translation>
    </message>
    <message numerus="yes">
        <source>%1 cabbages</source>
        <comment>%1 cabbage</comment>
        <translation>
            <numerusform>%1棵白菜</numerusform>
        </translation>
    </message>
    <message>
        <source>the sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>the adult</source>
        <translation>大人</translation>
    </message>
    <message numerus="yes">
        <source>%1 adults</source>
        <comment>%1 adult</comment>
        <translation>
            <numerusform>%1个大人</numerusform>
        </translation>
    </message>
    <message>
        <source>the child</source>
        <translation>孩子</translation>
    </message>
    <message numerus="yes">
        <source>%1 children</source>
        <comment>%1 child</comment>
        <translation>
            <numerusform>%1个孩子</numerusform>
        </translation>
    </message>
    <message>
        <source>the man</source>
        <translation>男人</translation>
    </message>
    <message numerus="yes">
        <source>%1 men</source>
        <comment>%1 man</comment>
        <translation>
            <numerusform>%1个男人</numerusform>
        </translation>
    </message>
    <message>
        <source>the woman</source>
        <translation>女人</translation>
    </message>
    <message numerus="yes">
        <source>%1 women</source>
        <comment>%1 woman</comment>
        <translation>
            <numerusform>%1个女人</numerusform>
        </translation>
    </message>
    <message>
        <source>the boy</source>
        <translation>男孩</translation>
    </message>
    <message numerus="yes">
        <source>%1 boys</source>
        <comment>%1 boy</comment>
        <translation>
            <numerusform>%1个男孩</numerusform>
        </translation>
    </message>
    <message>
        <source>the girl</source>
        <translation>女孩</translation>
    </message>
    <message numerus="yes">
        <source>%1 girls</source>
        <comment>%1 girl</comment>
        <translation>
            <numerusform>%1个女孩</numerusform>
        </translation>
    </message>
    <message>
        <source>the missionary</source>
        <translation>传教士</translation>
    </message>
    <message numerus="yes">
        <source>%1 missionaries</source>
        <comment>%1 missionary</comment>
        <translation>
            <numerusform>%1个传教士</numerusform>
        </translation>
    </message>
    <message>
        <source>the cannibal</source>
        <translation>食人族</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannibals</source>
        <comment>%1 cannibal</comment>
        <translation>
            <numerusform>%1个食人族</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&#xa0;×&#xa0;%2</source>
        <translation>%1个%2</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>无人</translation>
    </message>
    <message numerus="yes">
        <source>%1 minutes</source>
        <comment>%1 minute</comment>
        <translation>
            <numerusform>%1分钟</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 crossings</source>
        <comment>%1 crossing</comment>
        <translation>
            <numerusform>%1次渡河</numerusform>
        </translation>
    </message>
    <message>
        <source>Over: %1</source>
        <translation>过河：%1</translation>
    </message>
    <message>
        <source>Back: %1</source>
        <translation>返回：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a crossing, its time</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>It is unsafe when %1.</source>
        <translation>当%1时不安全。</translation>
    </message>
    <message>
        <source>Nobody aboard can row.</source>
        <translation>船上没有人会划船。</translation>
    </message>
    <message>
        <source>That weighs %1, and the boat carries only %2.</source>
        <translation>总重为%1，而船的载重只有%2。</translation>
    </message>
    <message>
        <source>On the near bank: %1</source>
        <translation>在此岸，%1</translation>
    </message>
    <message>
        <source>On the far bank: %1</source>
        <translation>在对岸，%1</translation>
    </message>
    <message>
        <source>In the boat: %1</source>
        <translation>在船上，%1</translation>
    </message>
    <message>
        <source>The method “%1” (%2) can’t work with %3=%4.</source>
        <translation>方法“%1”（%2）不适用于%3=%4。</translation>
    </message>
    <message>
        <source>Leave it empty, or use another method.</source>
        <translation>请留空，或换一种方法。</translation>
    </message>
    <message>
        <source>Use %1=%2, or another method.</source>
        <translation>请使用%1=%2，或换一种方法。</translation>
    </message>
    <message>
        <source>the number of cases</source>
        <translation>数据组数</translation>
    </message>
    <message>
        <source>case %1 of %2</source>
        <translation>第%1组数据（共%2组）</translation>
    </message>
    <message>
        <source>There are more than %1 cases, which is the limit. Split the input.</source>
        <translation>数据超过了%1组的上限。请拆分输入。</translation>
    </message>
    <message numerus="yes">
        <source>Expected the end of the input after the %1 cases that it announces, but found %2.</source>
        <comment>Expected the end of the input after the %1 case that it announces, but found %2.</comment>
        <translation>
            <numerusform>输入声明了%1组数据，之后应当结束，却出现了%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第%1行</translation>
    </message>
    <message>
        <source>Choose a shorter range, such as steps %1 to %2.</source>
        <translation>请选择较短的范围，如第%1步到第%2步。</translation>
    </message>
    <message>
        <source>Choose a shorter range, such as steps %1 to %2, or only the key moments.</source>
        <translation>请选择较短的范围，如第%1步到第%2步，或只选关键时刻。</translation>
    </message>
    <message>
        <source>That makes more than %1 steps to show, which is the limit.</source>
        <translation>这样要显示的步数就超过了%1步的上限。</translation>
    </message>
    <message>
        <source>This run goes on for more than %1 steps, which is too long to show whole. Say at which step to stop.</source>
        <translation>求解过程超过%1步，太长了，无法完整显示。请指定在哪一步停止。</translation>
    </message>
    <message>
        <source>There is no step %1. This run has steps 0 to %2.</source>
        <translation>没有第%1步。这次求解过程只有第0步到第%2步。</translation>
    </message>
    <message>
        <source>The range ends before it begins. Use a step from %1 on.</source>
        <translation>范围的终点在起点之前。请使用第%1步或之后的某一步。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>另外%1个</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>Cram</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>放方块</translation>
    </message>
    <message>
        <source>Take turns to put down a %1 block. Whoever can’t, loses.</source>
        <translation>轮流放一个%1的方块，放不下的一方输。</translation>
    </message>
    <message>
        <source>Two players take turns to put a %1 block on free cells of the board.</source>
        <translation>两名玩家轮流在棋盘的空格上放一个%1的方块。</translation>
    </message>
    <message>
        <source>It may be turned.</source>
        <translation>方块可以旋转。</translation>
    </message>
    <message>
        <source>Whoever has no room for one loses.</source>
        <translation>谁没有地方可放，谁就输。</translation>
    </message>
    <message>
        <source>Click or drag on the board to fill or free cells.</source>
        <translation>在棋盘上点击或拖动，可填上或清空格子。</translation>
    </message>
    <message>
        <source>Probably too open to solve: draw some walls.</source>
        <translation>棋盘太空旷，可能解不出来：请画几道墙。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>博弈</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>The size of an empty board, like 4x4, or its rows, like 000/010, with 0 for free and 1 for taken. Up to %1 × %1.</source>
        <translation>空棋盘的大小，如4x4；或逐行写出，如000/010，0表示空格，1表示已占用。最大为%1×%1。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>The size of a block, which may be turned. 1x2 is the game of Cram.</source>
        <translation>方块的大小，方块可以旋转。1x2就是Cram游戏。</translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation>4×4棋盘</translation>
    </message>
    <message>
        <source>Two regions</source>
        <translation>两个区域</translation>
    </message>
    <message>
        <source>Many small rooms</source>
        <translation>许多小房间</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>每一步</translation>
    </message>
    <message>
        <source>First moves only</source>
        <translation>只看第一手</translation>
    </message>
    <message>
        <source>Results only</source>
        <translation>只看结果</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>columns, of 4 rows</source>
        <translation>列数（共4行）</translation>
    </message>
    <message>
        <source>the number of rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>the number of columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>row %1 of %2</source>
        <translation>第%1行（共%2行）</translation>
    </message>
    <message numerus="yes">
        <source>Expected %1 cells in %2, but found %3.</source>
        <comment>Expected %1 cell in %2, but found %3.</comment>
        <translation>
            <numerusform>%2应有%1格，实际却有%3格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise 1760 of the HDU judge. Each case is a line with the numbers of rows and columns, and then the rows, of 0 for free and 1 for taken. The output is Yes if the first player wins, or No.</source>
        <translation>HDU评测题1760。每组数据先用一行给出行数和列数，再逐行给出棋盘，0表示空格，1表示已占用。先手必胜则输出Yes，否则输出No。</translation>
    </message>
    <message>
        <source>To find the value of region %1, try every block in it.</source>
        <translation>为了求区域%1的值，把其中每种放法都试一遍。</translation>
    </message>
    <message>
        <source>The outlined piece is a new shape, so try every block in it too.</source>
        <translation>框出的部分是新形状，所以也要把其中每种放法都试一遍。</translation>
    </message>
    <message>
        <source>The outlined piece is a shape that is in the table, with the value %1.</source>
        <translation>框出部分的形状已在表中，值为%1。</translation>
    </message>
    <message>
        <source>With no move left the value is %1. Note it, and lift the block.</source>
        <translation>已无处可放，值为%1。记下它，再拿起方块。</translation>
    </message>
    <message>
        <source>What this block leaves has the value %1. Note it, and lift the block.</source>
        <translation>放下这个方块后，剩余部分的值为%1。记下它，再拿起方块。</translation>
    </message>
    <message>
        <source>That is the value of the outlined piece.</source>
        <translation>这就是框出部分的值。</translation>
    </message>
    <message>
        <source>The board’s value is %1.</source>
        <translation>整个棋盘的值为%1。</translation>
    </message>
    <message>
        <source>Player 1 is to move. First see whether the board falls into regions that can be solved apart.</source>
        <translation>轮到玩家1。先看棋盘能否分成几个区域，分别求解。</translation>
    </message>
    <message>
        <source>No block fits anywhere, so the board has no regions.</source>
        <translation>哪里都放不下方块，所以棋盘上没有区域。</translation>
    </message>
    <message>
        <source>The board is one region, though the blocks may cut it into pieces.</source>
        <translation>整个棋盘是一个区域，不过放上方块后可能被分成几部分。</translation>
    </message>
    <message>
        <source>The board splits into %1 regions. No block can reach from one into another, so each is a game of its own.</source>
        <translation>棋盘分成了%1个区域。方块不能跨区域放置，所以每个区域都是一个独立的游戏。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>试试%1。</translation>
    </message>
    <message>
        <source>It leaves no room for another there.</source>
        <translation>这样那里就再也放不下方块了。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves %1 separate pieces to play in.</source>
        <comment>It leaves %1 piece to play in.</comment>
        <translation>
            <numerusform>这样，还能放方块的独立部分有%1个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Region %1 is a shape that is in the table, so its value is %2.</source>
        <translation>区域%1的形状已在表中，所以它的值为%2。</translation>
    </message>
    <message>
        <source>That is the value of region %1.</source>
        <translation>这就是区域%1的值。</translation>
    </message>
    <message numerus="yes">
        <source>To make the xor 0, region %2 must go from value %3 to %4. There are %1 blocks that do that.</source>
        <comment>To make the xor 0, region %2 must go from value %3 to %4. There is %1 block that does that.</comment>
        <translation>
            <numerusform>要使异或和为0，区域%2的值必须从%3变为%4。有%1种放法可以做到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>SG值</translation>
    </message>
    <message>
        <source>Solve each region of the board by itself, and sum it up in one number. A shape is solved once, wherever it lies and however it is turned, so a large board of small regions takes no time.</source>
        <translation>单独求解棋盘的每个区域，并用一个数来概括它。同一形状不论位置和朝向，都只求解一次，所以棋盘再大，只要区域都很小，就能立刻解出。</translation>
    </message>
    <message>
        <source>value(cells):</source>
        <translation>value(cells):</translation>
    </message>
    <message>
        <source>split them into regions</source>
        <translation>把格子分成区域</translation>
    </message>
    <message>
        <source>for each region:</source>
        <translation>对每个区域：</translation>
    </message>
    <message>
        <source>if stored: use that; else</source>
        <translation>若已存则取用；否则</translation>
    </message>
    <message>
        <source>for each block that fits:</source>
        <translation>对每种可行的放法：</translation>
    </message>
    <message>
        <source>note value(the rest)</source>
        <translation>记下value(剩余部分)</translation>
    </message>
    <message>
        <source>store the mex of the notes</source>
        <translation>存入所记各值的mex</translation>
    </message>
    <message>
        <source>return the regions’ xor</source>
        <translation>返回各区域的异或和</translation>
    </message>
    <message>
        <source>find moves that make it 0</source>
        <translation>找出使它为0的走法</translation>
    </message>
    <message>
        <source>Played by itself, is the outlined part N or P?</source>
        <translation>单独来看，框出的部分是N还是P？</translation>
    </message>
    <message>
        <source>Click where the middle of your block should go.</source>
        <translation>点击你想放方块的位置，以方块中心为准。</translation>
    </message>
    <message>
        <source>%1 won’t do as a size. Write rows and columns like 2x3, each from 1 to %2.</source>
        <translation>%1不是有效的大小。请写出行数和列数，如2x3，两者都应在1到%2之间。</translation>
    </message>
    <message>
        <source>%1 is not a row of cells. Write 0 for free and 1 for taken, like 0010; or a size, like 5x5.</source>
        <translation>%1不是一行格子。请用0表示空格、1表示已占用，如0010；或写出大小，如5x5。</translation>
    </message>
    <message>
        <source>There is no board. Write a size like 4x4, or rows like 000/010.</source>
        <translation>还没有棋盘。请写出大小，如4x4；或逐行写出，如000/010。</translation>
    </message>
    <message>
        <source>The board is %1 × %2. Use at most %3 rows and %3 columns.</source>
        <translation>棋盘大小为%1×%2。请不要超过%3行、%3列。</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has %1 cells, but row 1 has %3. Make all rows as long.</source>
        <comment>Row %2 has %1 cell, but row 1 has %3. Make all rows as long.</comment>
        <translation>
            <numerusform>第%2行有%1格，而第1行有%3格。请让各行一样长。</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 puts a block at row %2, column %3.</source>
        <translation>玩家%1在第%2行第%3列放一个方块。</translation>
    </message>
    <message>
        <source>Player %1 puts a block across at row %2, column %3.</source>
        <translation>玩家%1在第%2行第%3列横放一个方块。</translation>
    </message>
    <message>
        <source>Player %1 puts a block upright at row %2, column %3.</source>
        <translation>玩家%1在第%2行第%3列竖放一个方块。</translation>
    </message>
    <message>
        <source>putting a block at row %1, column %2</source>
        <translation>在第%1行第%2列放一个方块</translation>
    </message>
    <message>
        <source>putting a block across at row %1, column %2</source>
        <translation>在第%1行第%2列横放一个方块</translation>
    </message>
    <message>
        <source>putting a block upright at row %1, column %2</source>
        <translation>在第%1行第%2列竖放一个方块</translation>
    </message>
    <message>
        <source>No block fits.</source>
        <translation>已经放不下方块了。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a block&apos;s row and column</comment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1, %2 across</source>
        <comment>a block&apos;s row and column</comment>
        <translation>%1,%2横</translation>
    </message>
    <message>
        <source>%1, %2 upright</source>
        <comment>a block&apos;s row and column</comment>
        <translation>%1,%2竖</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开局</translation>
    </message>
    <message>
        <source>%1 is too early. Use a date from %2 on.</source>
        <translation>%1太早了。请使用%2或之后的日期。</translation>
    </message>
    <message>
        <source>The calendar game</source>
        <translation>日历游戏</translation>
    </message>
    <message>
        <source>Move a day or a month on. Whoever reaches %1 wins.</source>
        <translation>把日期往后推一天或一个月，谁到达%1谁就赢。</translation>
    </message>
    <message>
        <source>Starting from %1, two players take turns to move the date: to the next day, or to the same day of the next month if there is one. Whoever reaches %2 wins, and no move may go past it.</source>
        <translation>从%1开始，两名玩家轮流把日期往后推：推到第二天，或推到下个月的同一天（如果有这一天）。谁到达%2谁就赢，但不能越过这一天。</translation>
    </message>
    <message>
        <source>Click a date to start the game there.</source>
        <translation>点击一个日期，让游戏从那天开始。</translation>
    </message>
    <message>
        <source>%1 is after the target, %2. Start on the target or before it.</source>
        <translation>%1晚于目标日期%2。请从目标当天或更早的日期开始。</translation>
    </message>
    <message>
        <source>With this target, the rule of odd and even is wrong for %1. Use a target like 2001-11-04, or work backwards (retrograde).</source>
        <translation>对于这个目标日期，奇偶规律在%1不成立。请改用2001-11-04这样的目标，或使用倒推法（retrograde）。</translation>
    </message>
    <message>
        <source>Exercise 1079 of the HDU judge. First the number of cases; then for each, a line with the year, month and day. The target is 4 November 2001. The output is YES if the first player wins, or NO.</source>
        <translation>HDU评测题1079。先给出数据组数；之后每组一行，给出年、月、日。目标日期是2001年11月4日。先手必胜则输出YES，否则输出NO。</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>一个日期</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>The date that the game starts on, from 1900-01-01, like 2001-09-29 or 29 September 2001.</source>
        <translation>游戏开始的日期，不早于1900-01-01，如2001-09-29或2001年9月29日。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标日期</translation>
    </message>
    <message>
        <source>The date that wins the game, up to 9999-12-31.</source>
        <translation>到达即获胜的日期，不晚于9999-12-31。</translation>
    </message>
    <message>
        <source>Five weeks</source>
        <translation>五周</translation>
    </message>
    <message>
        <source>Three years</source>
        <translation>三年</translation>
    </message>
    <message>
        <source>From 1900</source>
        <translation>从1900年起</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>每一天</translation>
    </message>
    <message>
        <source>Months only</source>
        <translation>只看各月</translation>
    </message>
    <message>
        <source>Years only</source>
        <translation>只看各年</translation>
    </message>
    <message>
        <source>years before 4 November 2001</source>
        <translation>2001年11月4日之前的年数</translation>
    </message>
    <message>
        <source>Is %1 N or P?</source>
        <translation>%1是N还是P？</translation>
    </message>
    <message>
        <source>Click one of the outlined dates.</source>
        <translation>请点击一个框出的日期。</translation>
    </message>
    <message>
        <source>%1 + %2 = %3</source>
        <translation>%1 + %2 = %3</translation>
    </message>
    <message>
        <source>month + day</source>
        <translation>月 + 日</translation>
    </message>
    <message>
        <source>exceptions</source>
        <translation>例外</translation>
    </message>
    <message>
        <source>There is no need to label every date. Add each date’s month and day, and see whether the sum is odd or even.</source>
        <translation>不必逐个标记日期。把日期的月和日相加，看和是奇数还是偶数就行了。</translation>
    </message>
    <message>
        <source>The target is odd: %1. Whoever is handed it has lost, so it is P.</source>
        <translation>目标日期的月、日之和是奇数：%1。谁接到它谁就已经输了，所以它是P。</translation>
    </message>
    <message>
        <source>A day on or a month on turns odd into even, and even into odd. From %1 (%2), both moves make the sum %3.</source>
        <translation>往后推一天或一个月，和就由奇变偶、由偶变奇。从%1（%2）出发，两种走法都使和变为%3。</translation>
    </message>
    <message>
        <source>So whoever has an even date can always hand over an odd one, and at last the target: even is N and odd is P. Only the ends of months need care.</source>
        <translation>所以，拿到和为偶数的日期，总能把和为奇数的日期留给对方，直到最后走到目标日期：偶数是N，奇数是P。只有月末需要留心。</translation>
    </message>
    <message>
        <source>The day after 30 June is even again, as after 30 April and 28 February. No harm: a month on is odd, so these are still N.</source>
        <translation>6月30日往后推一天，月、日之和仍是偶数，4月30日和2月28日也是如此。这不要紧：往后推一个月就得到奇数，所以它们仍是N。</translation>
    </message>
    <message>
        <source>%1 is odd (%2), but so is the next day (%3). Its player can hand over an odd date after all, so it is N.</source>
        <translation>%1的月、日之和是奇数（%2），但后一天的也是奇数（%3）。轮到的玩家仍能把和为奇数的日期留给对方，所以%1是N。</translation>
    </message>
    <message>
        <source>Nobody has to hand over those two dates. From the day before one, move a month on instead; from a month before, move a day on. So they are the only exceptions.</source>
        <translation>谁都不必把这两个日期留给对方：在它们的前一天，就改推一个月；在它们的前一个月，就改推一天。所以例外只有这两个。</translation>
    </message>
    <message>
        <source>The game starts on %1, one of the two exceptions, so it is N.</source>
        <translation>游戏从%1开始，这是两个例外之一，所以它是N。</translation>
    </message>
    <message>
        <source>The game starts on %1, and %2 is even, so it is N.</source>
        <translation>游戏从%1开始，%2是偶数，所以它是N。</translation>
    </message>
    <message>
        <source>The game starts on %1, and %2 is odd, so it is P.</source>
        <translation>游戏从%1开始，%2是奇数，所以它是P。</translation>
    </message>
    <message>
        <source>That is one of the two exceptions: an N date.</source>
        <translation>这是两个例外之一，是N日期。</translation>
    </message>
    <message>
        <source>That hands over an odd date, %1, which is P.</source>
        <translation>留给对方的这个日期，月、日之和是奇数（%1），所以是P。</translation>
    </message>
    <message>
        <source>Only an even date can be reached, here %1, which is N.</source>
        <translation>只能走到和为偶数的日期，这里是%1，它是N。</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>奇偶规律</translation>
    </message>
    <message>
        <source>Nearly every move changes month + day from odd to even or back, and the target is odd. So the player to move wins on even dates, and on the two odd dates whose next day is odd too.</source>
        <translation>几乎每走一步都会改变“月 + 日”的奇偶性，而目标日期的和是奇数。所以，遇到和为偶数的日期，或当天与后一天的和都是奇数的那两个日期，轮到的一方必胜。</translation>
    </message>
    <message>
        <source>sum = month + day</source>
        <translation>和 = 月 + 日</translation>
    </message>
    <message>
        <source>the target is odd, and P</source>
        <translation>目标的和为奇数，是P</translation>
    </message>
    <message>
        <source>a move flips odd and even</source>
        <translation>每走一步，奇偶互换</translation>
    </message>
    <message>
        <source>if the sum is even: N</source>
        <translation>若和为偶数：N</translation>
    </message>
    <message>
        <source>if 30 Sep or 30 Nov: N</source>
        <translation>若9月30日或11月30日：N</translation>
    </message>
    <message>
        <source>else: P</source>
        <translation>否则：P</translation>
    </message>
    <message>
        <source>apply this to the start</source>
        <translation>据此判断起始日期</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a day, a month&apos;s short name</comment>
        <translation>%2%1日</translation>
    </message>
    <message>
        <source>N dates</source>
        <translation>N日期</translation>
    </message>
    <message>
        <source>P dates</source>
        <translation>P日期</translation>
    </message>
    <message>
        <source>dates to go</source>
        <translation>剩余日期</translation>
    </message>
    <message>
        <source>Whether %1 wins depends on the dates that it can move to. So begin at the target, and work backwards.</source>
        <translation>%1是必胜态还是必败态，取决于从它能走到哪些日期。所以从目标日期开始倒推。</translation>
    </message>
    <message>
        <source>Whoever is handed %1 has lost, since the other player has just reached it. So it is P, with value 0.</source>
        <translation>谁接到%1谁就已经输了，因为对方刚刚到达了这一天。所以它是P，值为0。</translation>
    </message>
    <message>
        <source>A month on from %1 is past the target.</source>
        <translation>从%1往后推一个月，就越过了目标日期。</translation>
    </message>
    <message>
        <source>From %1 there is no such day a month on.</source>
        <translation>%1在下个月没有对应的那一天。</translation>
    </message>
    <message>
        <source>The next day is N, so this one is P, with value 0.</source>
        <translation>往后推一天是N，所以当前日期是P，值为0。</translation>
    </message>
    <message>
        <source>The next day is P, so this one is N, with value 1.</source>
        <translation>往后推一天是P，所以当前日期是N，值为1。</translation>
    </message>
    <message>
        <source>Both moves from %1 reach an N date, so it is P.</source>
        <translation>从%1出发，两种走法都走到N日期，所以它是P。</translation>
    </message>
    <message>
        <source>Both moves from %1 reach a P date, so it is N.</source>
        <translation>从%1出发，两种走法都走到P日期，所以它是N。</translation>
    </message>
    <message>
        <source>A day on from %1 is a P date, so it is N.</source>
        <translation>从%1往后推一天是P日期，所以%1是N。</translation>
    </message>
    <message>
        <source>A month on from %1 is a P date, so it is N.</source>
        <translation>从%1往后推一个月是P日期，所以%1是N。</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>倒推法</translation>
    </message>
    <message>
        <source>Both moves lead to later dates. Going back from the target one day at a time, those have always been labelled already, so each date takes one look.</source>
        <translation>两种走法都走向更晚的日期。从目标日期起逐天倒推，那些日期总是已经标好了，所以每个日期只需看一次。</translation>
    </message>
    <message>
        <source>the target is P, value 0</source>
        <translation>目标是P，值为0</translation>
    </message>
    <message>
        <source>for each date, backwards:</source>
        <translation>倒序处理每个日期：</translation>
    </message>
    <message>
        <source>look a day and a month on</source>
        <translation>看一天后和一个月后</translation>
    </message>
    <message>
        <source>N if either is P, else P; value = mex of their values</source>
        <translation>有P则为N，否则为P；值 = 两者的值的mex</translation>
    </message>
    <message>
        <source>Player %1 moves to %2.</source>
        <translation>玩家%1走到%2。</translation>
    </message>
    <message>
        <source>moving to %1</source>
        <translation>走到%1</translation>
    </message>
    <message>
        <source>The target has been reached.</source>
        <translation>已经到达目标日期。</translation>
    </message>
    <message>
        <source>report who wins, and how</source>
        <translation>报告谁赢、怎么赢</translation>
    </message>
    <message>
        <source>play out a best line</source>
        <translation>走一遍最优路线</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>跳到结果</translation>
    </message>
    <message>
        <source>moves made</source>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>You are Player %1, and the computer is Player %2.</source>
        <translation>你是玩家%1，电脑是玩家%2。</translation>
    </message>
    <message>
        <source>A label is for the position that the move leaves, with its Grundy value if it has one. To win, hand over a P.</source>
        <translation>标记表示走完这一步后留下的局面，有SG值的还会标出SG值。想赢，就把P留给对方。</translation>
    </message>
    <message>
        <source>Let it move at random</source>
        <translation>让它随机走</translation>
    </message>
    <message>
        <source>Make that move</source>
        <translation>就走这一步</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>轮到电脑了。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a move&apos;s number, the move</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>That threw the win away: %1 would have kept it.</source>
        <translation>这一步错失了胜机：%1本可以保住胜局。</translation>
    </message>
    <message>
        <source>Go back to move %1</source>
        <translation>回到第%1手</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>对手</translation>
    </message>
    <message>
        <source>A fallible computer makes half of its moves at random.</source>
        <translation>会失误的电脑有一半的时候随机走。</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>不失误的电脑</translation>
    </message>
    <message>
        <source>Fallible computer</source>
        <translation>会失误的电脑</translation>
    </message>
    <message>
        <source>A second person</source>
        <translation>另一个人</translation>
    </message>
    <message>
        <source>First to move</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>你的对手</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>轮到你了。</translation>
    </message>
    <message>
        <source>Player %1 is to move.</source>
        <translation>轮到玩家%1。</translation>
    </message>
    <message>
        <source>This position is P, so no move wins against best play. Try %1, and hope for a slip.</source>
        <translation>这个局面是必败态（P），只要对方不出错，怎么走都赢不了。试试%1，看对方会不会失误。</translation>
    </message>
    <message>
        <source>Player %1 wins.</source>
        <translation>玩家%1获胜。</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>电脑赢了。</translation>
    </message>
    <message>
        <source>You win.</source>
        <translation>你赢了。</translation>
    </message>
    <message>
        <source>You were never in a position to win. Try it with the other side moving first.</source>
        <translation>你始终没有获胜的机会。换另一方先走试试。</translation>
    </message>
    <message>
        <source>The winner never slipped, so Player %1 had no chance.</source>
        <translation>胜方从未失误，所以玩家%1毫无机会。</translation>
    </message>
    <message>
        <source>You could have won, but move %1 threw the win away.</source>
        <translation>你本来可以赢，但第%1手错失了胜机。</translation>
    </message>
    <message>
        <source>Player %1 could have won, but move %2 threw the win away.</source>
        <translation>玩家%1本来可以赢，但第%2手错失了胜机。</translation>
    </message>
    <message>
        <source>The table has reached its limit of %1 MB, with %2 positions.</source>
        <translation>表中已存有%2个局面，达到了%1 MB的上限。</translation>
    </message>
    <message>
        <source>in the table</source>
        <translation>表中已存</translation>
    </message>
    <message>
        <source>% of table used</source>
        <translation>表的使用率（%）</translation>
    </message>
    <message>
        <source>The values show no period within %1 entries, which is the limit. Use smaller heaps, or other amounts.</source>
        <translation>已算到%1项的上限，仍未发现这些值的周期。请把堆改小，或换一组可取数量。</translation>
    </message>
    <message>
        <source>winning moves</source>
        <translation>必胜走法</translation>
    </message>
    <message>
        <source>The xor of the values is %1.</source>
        <translation>各值的异或和为%1。</translation>
    </message>
    <message>
        <source>Each heap is a game of its own. So first build a table with the value of one heap of each size.</source>
        <translation>每一堆都是一个独立的游戏。所以先列一张表，算出各种大小的堆的值。</translation>
    </message>
    <message>
        <source>A heap of %1 has no move, so its value is 0.</source>
        <translation>石子数为%1的堆无法再取，所以值为0。</translation>
    </message>
    <message>
        <source>A heap of %1 has %2 moves.</source>
        <translation>石子数为%1的堆有%2种取法。</translation>
    </message>
    <message>
        <source>A heap of %1 can be cut to %2.</source>
        <translation>石子数为%1的堆，取一次后石子数可以变为%2。</translation>
    </message>
    <message>
        <source>A heap can be cut to every smaller size, so it goes on like this: a heap’s value is its size.</source>
        <translation>一堆的石子数可以减到任何更小的数，所以依此类推：堆的值就等于它的石子数。</translation>
    </message>
    <message numerus="yes">
        <source>From %2 on, the values repeat with period %3. They will for ever, since each depends only on the %1 before it, and those have already repeated.</source>
        <comment>From %2 on, the values repeat with period %3. An entry depends only on the one before it, so they repeat for ever.</comment>
        <translation>
            <numerusform>从%2起，这些值以%3为周期重复。每个值只取决于它前面的%1个值，而这些值已经重复，所以会一直重复下去。</numerusform>
        </translation>
    </message>
    <message>
        <source>Heap %1 has %2, so its value is %3.</source>
        <translation>第%1堆有%2颗，所以值为%3。</translation>
    </message>
    <message>
        <source>Heap %1 has %2 = %3 × %4 + %5. Whole periods change nothing, so it has the value of %5, which is %6.</source>
        <translation>第%1堆的石子数为%2 = %3 × %4 + %5。完整的周期不影响结果，所以它的值与石子数为%5时相同，是%6。</translation>
    </message>
    <message>
        <source>To make the xor 0, heap %1 must go from value %2 to %3.</source>
        <translation>要使异或和为0，第%1堆的值必须从%2变为%3。</translation>
    </message>
    <message>
        <source>No move does that.</source>
        <translation>没有哪种取法能做到。</translation>
    </message>
    <message>
        <source>Taking %1 does that.</source>
        <translation>取%1颗就能做到。</translation>
    </message>
    <message>
        <source>Give each size of heap a value, from the smallest up. A heap with value 2 then acts like an ordinary heap of 2, whatever amounts may be taken, so the xor rule works on the values.</source>
        <translation>从小到大，给每种大小的堆算出一个值。这样，不论允许取哪些数量，值为2的堆都相当于普通的2颗一堆，所以异或法则对这些值同样适用。</translation>
    </message>
    <message>
        <source>for size = 0, 1, 2…:</source>
        <translation>对size = 0, 1, 2…：</translation>
    </message>
    <message>
        <source>value = mex of its moves</source>
        <translation>值 = 各后继值的mex</translation>
    </message>
    <message>
        <source>stop when the pattern is sure</source>
        <translation>规律确定后停止</translation>
    </message>
    <message>
        <source>look up each heap’s value</source>
        <translation>查出每一堆的值</translation>
    </message>
    <message>
        <source>X = their xor; N if X is not 0</source>
        <translation>X = 其异或和；X非0则为N</translation>
    </message>
    <message>
        <source>if N, for each heap:</source>
        <translation>若为N，对每一堆：</translation>
    </message>
    <message>
        <source>find moves to (value xor X)</source>
        <translation>找通向(值 xor X)的走法</translation>
    </message>
    <message>
        <source>Grundy values hold only under normal play, where the last move wins.</source>
        <translation>SG值只适用于正常规则，即走最后一步的一方获胜。</translation>
    </message>
    <message>
        <source>Write the amount and then the heap, like 3 from 2.</source>
        <translation>请写明第几堆和数量，如“从第2堆取3个”。</translation>
    </message>
    <message>
        <source>Heap %1 has only %2.</source>
        <translation>第%1堆只有%2颗。</translation>
    </message>
    <message>
        <source>%1 is not one of the amounts allowed: %2.</source>
        <translation>不能取%1颗，可取的数量是：%2。</translation>
    </message>
    <message>
        <source>By itself, is a heap of %1 N or P?</source>
        <translation>单独来看，石子数为%1的堆是N还是P？</translation>
    </message>
    <message>
        <source>From which heap can Player 1 make a winning move?</source>
        <translation>玩家1从哪一堆取，可以走出必胜的一步？</translation>
    </message>
    <message>
        <source>Heap %1</source>
        <translation>第%1堆</translation>
    </message>
    <message>
        <source>Click a counter to take it and those to its right.</source>
        <translation>点击一颗石子，取走它和它右边的所有石子。</translation>
    </message>
    <message>
        <source>Or type a move, like 3 from 2</source>
        <translation>或输入走法，如“从第2堆取3个”</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>石子堆</translation>
    </message>
    <message>
        <source>The counters in each heap, like 3, 5, 1: up to %1 heaps of up to 10^18.</source>
        <translation>每堆的石子数，如3, 5, 1：最多%1堆，每堆最多10^18颗。</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>走最后一步的一方</translation>
    </message>
    <message>
        <source>Whoever has no move wins under misère play, and loses under normal play.</source>
        <translation>无法再走的一方，在反常规则下赢，在正常规则下输。</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>输（反常规则）</translation>
    </message>
    <message>
        <source>Wins (normal)</source>
        <translation>赢（正常规则）</translation>
    </message>
    <message>
        <source>Amounts allowed</source>
        <translation>可取数量</translation>
    </message>
    <message>
        <source>The amounts that a move may take, like 1, 2, 3. With none, any amount.</source>
        <translation>每次允许取的数量，如1, 2, 3。不填则不限。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Take turns to take %1 from one heap.</source>
        <translation>轮流从某一堆中取%1颗石子。</translation>
    </message>
    <message>
        <source>Take turns to take any amount from one heap.</source>
        <translation>轮流从某一堆中取任意多颗石子。</translation>
    </message>
    <message>
        <source>Take turns to take one of %1 allowed amounts from one heap.</source>
        <translation>轮流从某一堆中取石子，可取的数量有%1种。</translation>
    </message>
    <message>
        <source>The last move loses.</source>
        <translation>走最后一步的一方输。</translation>
    </message>
    <message>
        <source>The last move wins.</source>
        <translation>走最后一步的一方赢。</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>尼姆游戏</translation>
    </message>
    <message numerus="yes">
        <source>Two players have %1 heaps of counters before them.</source>
        <comment>Two players have %1 heap of counters before them.</comment>
        <translation>
            <numerusform>两名玩家面前有%1堆石子。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a heap for one less, or + for one more.</source>
        <translation>点击某一堆可减少一颗，点击+可增加一颗。</translation>
    </message>
    <message>
        <source>A search can take up to %1 counters in all. For more, use the method rule (any amount allowed) or grundy (normal play).</source>
        <translation>搜索最多只能处理总共%1颗石子。石子更多时，请使用方法rule（可取数量不限时）或grundy（正常规则时）。</translation>
    </message>
    <message>
        <source>the number of heaps</source>
        <translation>堆数</translation>
    </message>
    <message>
        <source>heap %1 of %2</source>
        <translation>第%1堆（共%2堆）</translation>
    </message>
    <message numerus="yes">
        <source>%1 heaps</source>
        <comment>%1 heap</comment>
        <translation>
            <numerusform>%1堆</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise 1907 of the HDU judge. First the number of cases; then for each, the number of heaps and their sizes. Whoever takes the last counter loses. The output is John if the first player wins, or Brother.</source>
        <translation>HDU评测题1907。先给出数据组数；之后每组给出堆数和各堆的大小。取走最后一颗石子的一方输。先手必胜则输出John，否则输出Brother。</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>三堆石子</translation>
    </message>
    <message>
        <source>The misère trap</source>
        <translation>反常规则的陷阱</translation>
    </message>
    <message>
        <source>Take 1, 3 or 4</source>
        <translation>取1、3或4颗</translation>
    </message>
    <message>
        <source>Twenty-one</source>
        <translation>二十一颗石子</translation>
    </message>
    <message>
        <source>100 huge heaps</source>
        <translation>100个超大堆</translation>
    </message>
    <message>
        <source>Main steps only</source>
        <translation>只看主要步骤</translation>
    </message>
    <message>
        <source>n, in heaps of n, n + 1 and n + 2</source>
        <translation>n（三堆分别为n、n + 1、n + 2颗）</translation>
    </message>
    <message>
        <source>There are %1 heaps. List from 1 to %2, like 3, 5, 1.</source>
        <translation>现在有%1堆。请列出1到%2堆，如3, 5, 1。</translation>
    </message>
    <message>
        <source>That is more than %1 amounts. List fewer, or none to allow any.</source>
        <translation>可取数量超过了%1种。请少列几种，或留空表示不限。</translation>
    </message>
    <message>
        <source>Player %1 takes %2 from heap %3.</source>
        <translation>玩家%1从第%3堆取走%2颗。</translation>
    </message>
    <message>
        <source>taking %1 from heap %2</source>
        <translation>从第%2堆取%1颗</translation>
    </message>
    <message>
        <source>No counter is left.</source>
        <translation>石子已经取完了。</translation>
    </message>
    <message>
        <source>No heap has enough left to take.</source>
        <translation>哪一堆剩下的石子都不够取了。</translation>
    </message>
    <message>
        <source>There are too many positions: use fewer or smaller heaps.</source>
        <translation>局面太多了：请减少堆数，或把堆改小。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>an amount, a heap</comment>
        <translation>第%2堆取%1</translation>
    </message>
    <message>
        <source>the column of %1s</source>
        <translation>位值为%1的那一列</translation>
    </message>
    <message>
        <source>the column of 2^%1</source>
        <translation>位值为2^%1的那一列</translation>
    </message>
    <message>
        <source>columns added</source>
        <translation>已加列数</translation>
    </message>
    <message>
        <source>Write each heap in binary, as a sum of different powers of two.</source>
        <translation>把每堆的石子数写成二进制，也就是写成若干个不同的2的幂之和。</translation>
    </message>
    <message>
        <source>The xor of the heaps is %1.</source>
        <translation>各堆的异或和为%1。</translation>
    </message>
    <message>
        <source>Every column is even, so by the rule the player to move loses.</source>
        <translation>每一列都有偶数个1，所以按照法则，轮到的一方必败。</translation>
    </message>
    <message>
        <source>That is not 0, so by the rule the player to move wins.</source>
        <translation>它不是0，所以按照法则，轮到的一方必胜。</translation>
    </message>
    <message>
        <source>To win, make every column even. The leftmost odd one is %1, so the move must be in a heap that has a 1 there.</source>
        <translation>想赢，就要让每一列都有偶数个1。有奇数个1的列中，最左边的是%1，所以必须从这一列为1的堆中取。</translation>
    </message>
    <message>
        <source>Heap %1 is empty, so it has no move.</source>
        <translation>第%1堆是空的，无法再取。</translation>
    </message>
    <message>
        <source>Heap %1 has a 0 in that column, so it would have to grow to make every column even.</source>
        <translation>第%1堆在这一列是0，要让每一列都有偶数个1，这一堆就得变大才行。</translation>
    </message>
    <message>
        <source>The trap: cutting heap %1 to %2 makes every column even, but leaves no heap larger than 1, where the rule flips. That move loses.</source>
        <translation>陷阱：把第%1堆的石子数减到%2，每一列确实都有偶数个1，但各堆都不超过1颗，这时法则要反过来。这样走会输。</translation>
    </message>
    <message>
        <source>Player 1 is to move. There is no need to search: the heaps’ sizes in binary tell who wins.</source>
        <translation>轮到玩家1。不必搜索：把各堆的大小写成二进制，就能看出谁赢。</translation>
    </message>
    <message numerus="yes">
        <source>%1 heaps have a 1 in %2.</source>
        <comment>%1 heap has a 1 in %2.</comment>
        <translation>
            <numerusform>有%1堆在%2上是1。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is even, so the xor has a 0 there.</source>
        <translation>1的个数是偶数，所以异或和的这一位是0。</translation>
    </message>
    <message>
        <source>That is odd, so the xor has a 1 there.</source>
        <translation>1的个数是奇数，所以异或和的这一位是1。</translation>
    </message>
    <message>
        <source>Here whoever takes the last counter loses. The rule holds all the same, since some heap is larger than 1.</source>
        <translation>这里取走最后一颗石子的一方输。但还有超过1颗的堆，所以法则照样成立。</translation>
    </message>
    <message>
        <source>The trap: no heap is larger than 1, so the rule flips. With an even number of single counters, Player 1 never has to take the last.</source>
        <translation>陷阱：各堆都不超过1颗，所以法则要反过来。单颗的石子有偶数堆，最后一颗轮不到玩家1取。</translation>
    </message>
    <message>
        <source>The trap: no heap is larger than 1, so the rule flips. With an odd number of single counters, Player 1 has to take the last, and loses.</source>
        <translation>陷阱：各堆都不超过1颗，所以法则要反过来。单颗的石子有奇数堆，玩家1不得不取最后一颗，因而会输。</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 leaves an odd number of single counters, so Player 2 gets the last one.</source>
        <translation>从第%2堆取%1颗后，剩下的每堆都只有1颗，且堆数是奇数，所以最后一颗归玩家2。</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 leaves %3, which flips its digit in each odd column and makes every column even.</source>
        <translation>从第%2堆取%1颗，剩下%3颗。在有奇数个1的各列上，这一堆的二进制位都取了反，于是每一列都有偶数个1。</translation>
    </message>
    <message>
        <source>That was the last counter.</source>
        <translation>这是最后一颗石子。</translation>
    </message>
    <message>
        <source>That leaves an odd number of single counters: a P position.</source>
        <translation>这样剩下的每堆都只有1颗，且堆数是奇数：必败态（P）。</translation>
    </message>
    <message>
        <source>That leaves an even number of single counters: an N position.</source>
        <translation>这样剩下的每堆都只有1颗，且堆数是偶数：必胜态（N）。</translation>
    </message>
    <message>
        <source>That makes every column even: a P position.</source>
        <translation>这样每一列都有偶数个1：必败态（P）。</translation>
    </message>
    <message>
        <source>Every move makes some column odd: an N position.</source>
        <translation>无论怎么走，总有一列会有奇数个1：必胜态（N）。</translation>
    </message>
    <message>
        <source>The xor rule</source>
        <translation>异或法则</translation>
    </message>
    <message>
        <source>If every column of the heaps in binary has an even number of 1s, any move spoils that, and the reply can always restore it. So those are the P positions. Under misère play, the winner changes course just once: to leave an odd number of single counters.</source>
        <translation>把各堆写成二进制，如果每一列都有偶数个1，那么任何走法都会打破这一点，而对方总能再把它恢复。所以这些局面就是必败态（P）。在反常规则下，胜方只需改变一次策略：留下奇数个只有1颗石子的堆。</translation>
    </message>
    <message>
        <source>write the heaps in binary</source>
        <translation>把各堆写成二进制</translation>
    </message>
    <message>
        <source>mark each odd column with 1</source>
        <translation>有奇数个1的列记为1</translation>
    </message>
    <message>
        <source>X = that xor; N if X is not 0</source>
        <translation>X = 该异或和；X非0则为N</translation>
    </message>
    <message>
        <source>misère: flip if no heap over 1</source>
        <translation>反常规则：各堆≤1则反转</translation>
    </message>
    <message>
        <source>if N: find X’s leftmost 1</source>
        <translation>若为N：找X最左边的1</translation>
    </message>
    <message>
        <source>for each heap:</source>
        <translation>对每一堆：</translation>
    </message>
    <message>
        <source>if 0 there: skip it</source>
        <translation>若该位为0：跳过</translation>
    </message>
    <message>
        <source>misère: mind the flip</source>
        <translation>反常规则：留意反转</translation>
    </message>
    <message>
        <source>cut it to (heap xor X)</source>
        <translation>减到(heap xor X)</translation>
    </message>
    <message>
        <source>The xor rule holds only if any amount may be taken.</source>
        <translation>只有可取数量不限时，异或法则才成立。</translation>
    </message>
    <message>
        <source>N: the mover wins</source>
        <translation>N：轮到的一方胜</translation>
    </message>
    <message>
        <source>P: the mover loses</source>
        <translation>P：轮到的一方败</translation>
    </message>
    <message>
        <source>Only 0 means P.</source>
        <translation>只有0才表示P。</translation>
    </message>
    <message>
        <source>Player %1 is to move. Is this position N or P?</source>
        <translation>轮到玩家%1。这个局面是N还是P？</translation>
    </message>
    <message>
        <source>moves tried</source>
        <translation>已试走法</translation>
    </message>
    <message>
        <source>repeats skipped</source>
        <translation>跳过的重复局面</translation>
    </message>
    <message>
        <source>solve(position):</source>
        <translation>solve(position):</translation>
    </message>
    <message>
        <source>if no move: the game is over</source>
        <translation>若无路可走：游戏结束</translation>
    </message>
    <message>
        <source>for each move:</source>
        <translation>对每种走法：</translation>
    </message>
    <message>
        <source>make it; solve what’s left</source>
        <translation>走一步；求解剩余局面</translation>
    </message>
    <message>
        <source>take it back</source>
        <translation>撤回这一步</translation>
    </message>
    <message>
        <source>if that was P: store N</source>
        <translation>若结果为P：存入N</translation>
    </message>
    <message>
        <source>if that was P: return N</source>
        <translation>若结果为P：返回N</translation>
    </message>
    <message>
        <source>store P</source>
        <translation>存入P</translation>
    </message>
    <message>
        <source>return P</source>
        <translation>返回P</translation>
    </message>
    <message>
        <source>Plain search</source>
        <translation>朴素搜索</translation>
    </message>
    <message>
        <source>Make a move, ask whether the other player can win from there, and take the move back. One move that leaves them lost settles a position, so the rest are skipped. Only at the start are all tried, to list every win.</source>
        <translation>走一步，看对方从那里能不能赢，再撤回这一步。只要有一种走法让对方必败，局面就有了结论，其余走法便可跳过。只在开局时才试遍所有走法，以便列出全部必胜走法。</translation>
    </message>
    <message>
        <source>if stored: return that</source>
        <translation>若已存：直接返回</translation>
    </message>
    <message>
        <source>Search with a memo</source>
        <translation>记忆化搜索</translation>
    </message>
    <message>
        <source>The same moves in another order lead to the same position. So store each result in a table as it is returned, and never solve a position twice.</source>
        <translation>同样的几步，换个顺序走，得到的局面相同。所以每返回一个结果就把它存入表中，同一局面绝不求解两次。</translation>
    </message>
    <message>
        <source>Now see whether Player %1 can win.</source>
        <translation>现在看玩家%1能不能赢。</translation>
    </message>
    <message>
        <source>So this position is N.</source>
        <translation>所以这个局面是必胜态（N）。</translation>
    </message>
    <message>
        <source>So this position is P.</source>
        <translation>所以这个局面是必败态（P）。</translation>
    </message>
    <message>
        <source>This position was solved at step %1, so skip it: it is N, and Player %2 wins.</source>
        <translation>这个局面在第%1步已经解过，直接跳过：它是N，玩家%2必胜。</translation>
    </message>
    <message>
        <source>This position was solved at step %1, so skip it: it is P, and Player %2 loses.</source>
        <translation>这个局面在第%1步已经解过，直接跳过：它是P，玩家%2必败。</translation>
    </message>
    <message>
        <source>That move left an N position, a win for Player %1, so take it back.</source>
        <translation>这一步留下的是必胜态（N），玩家%1会赢，所以撤回。</translation>
    </message>
    <message>
        <source>That move left Player %1 a P position. One such move is enough: this position is N, and Player %2 wins.</source>
        <translation>这一步给玩家%1留下了必败态（P）。这样的走法有一种就够了：当前局面是N，玩家%2必胜。</translation>
    </message>
    <message>
        <source>Every move from here leads to an N position, so this one is P: Player %1 loses.</source>
        <translation>从这里出发，每种走法都通向必胜态（N），所以当前局面是P：玩家%1必败。</translation>
    </message>
    <message>
        <source>So Player 1 would lose by %1: it leaves an N position.</source>
        <translation>所以玩家1如果%1就会输：留给对方的是必胜态（N）。</translation>
    </message>
    <message>
        <source>So Player 1 can win by %1: it leaves a P position.</source>
        <translation>所以玩家1只要%1就能赢：留给对方的是必败态（P）。</translation>
    </message>
    <message>
        <source>Player 1 is to move. Try each move in turn, looking for those that leave Player 2 with no way to win.</source>
        <translation>轮到玩家1。依次尝试每种走法，找出让玩家2无法取胜的那些。</translation>
    </message>
    <message>
        <source>The search stops here, with no answer.</source>
        <translation>搜索到此停止，没有得出答案。</translation>
    </message>
    <message>
        <source>The line goes on in the same way after these %1 moves.</source>
        <translation>这%1手之后，照同样的方式继续走下去。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有%1个</translation>
    </message>
    <message>
        <source>  %1</source>
        <comment>an indented line</comment>
        <translation>  %1</translation>
    </message>
    <message>
        <source>The Grundy value is %1.</source>
        <translation>SG值为%1。</translation>
    </message>
    <message>
        <source>The winning moves:</source>
        <translation>必胜走法：</translation>
    </message>
    <message>
        <source>A best line of play:</source>
        <translation>一条最优路线：</translation>
    </message>
    <message>
        <source>That leaves a P position.</source>
        <translation>这样就留下了必败态（P）。</translation>
    </message>
    <message>
        <source>Like every other move, it leaves an N position.</source>
        <translation>和其他所有走法一样，它留下的是必胜态（N）。</translation>
    </message>
    <message>
        <source>Who wins if both play their best, and with which first move?</source>
        <translation>如果双方都不失误，谁会获胜？第一手该怎么走？</translation>
    </message>
    <message>
        <source>A position is N if the Next player can win: some move leads to a P position. It is P if the Previous player can: every move leads to an N position.</source>
        <translation>如果接下来走的一方（Next）能赢，局面就是必胜态（N）：有某种走法通向P。如果刚走完的一方（Previous）能赢，局面就是必败态（P）：每种走法都通向N。</translation>
    </message>
    <message>
        <source>A position’s Grundy value is the smallest number missing (the mex) among the values that it can move to. Value 0 means P. Independent parts combine by xor: adding in binary with no carrying.</source>
        <translation>一个局面的SG值，是它走一步能到达的各局面的值中，没有出现的最小非负整数（mex）。值为0就是P。相互独立的部分用异或合并，也就是做不进位的二进制加法。</translation>
    </message>
    <message>
        <source>The start is a P position: Player 1 has no winning move, so Player 2 wins.</source>
        <translation>开局是必败态（P）：玩家1没有必胜走法，所以玩家2获胜。</translation>
    </message>
    <message>
        <source>The start is an N position: Player 1 has no move, and so wins.</source>
        <translation>开局是必胜态（N）：玩家1无路可走，因而获胜。</translation>
    </message>
    <message>
        <source>The start is an N position: Player 1 wins, with any of %1 moves.</source>
        <translation>开局是必胜态（N）：玩家1有%1种走法，任选一种都能获胜。</translation>
    </message>
    <message>
        <source>The start is an N position: Player 1 wins by %1.</source>
        <translation>开局是必胜态（N）：玩家1只要%1就能获胜。</translation>
    </message>
    <message>
        <source>Player 2 wins: Player 1 has no winning move.</source>
        <translation>玩家2获胜：玩家1没有必胜走法。</translation>
    </message>
    <message>
        <source>Player 1 wins, by having no move.</source>
        <translation>玩家1因无路可走而获胜。</translation>
    </message>
    <message>
        <source>Player 1 wins, with either of two first moves.</source>
        <translation>玩家1获胜，第一手有两种必胜走法。</translation>
    </message>
    <message>
        <source>Player 1 wins, with any of %1 first moves.</source>
        <translation>玩家1获胜，第一手有%1种必胜走法。</translation>
    </message>
    <message>
        <source>Player 1 wins, by first %1.</source>
        <translation>玩家1获胜，第一手是%1。</translation>
    </message>
    <message>
        <source>Player %1 can’t move, and under misère play that wins.</source>
        <translation>玩家%1无路可走，按反常规则获胜。</translation>
    </message>
    <message>
        <source>Player %1 can’t move, and loses.</source>
        <translation>玩家%1无路可走，输了。</translation>
    </message>
    <message>
        <source>The moves lead to %1 different values, and the smallest one missing is %2.</source>
        <translation>各种走法能到达%1个不同的值，未出现的最小非负整数是%2。</translation>
    </message>
    <message>
        <source>The only value reached is %1, so the smallest one missing is %2.</source>
        <translation>能到达的值只有%1，所以未出现的最小非负整数是%2。</translation>
    </message>
    <message>
        <source>The values reached are %1, so the smallest one missing is %2.</source>
        <translation>能到达的值有%1，所以未出现的最小非负整数是%2。</translation>
    </message>
    <message>
        <source>%1 xor %2</source>
        <translation>%1 xor %2</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>A value of 0 means a P position: the player to move loses.</source>
        <translation>值为0就是必败态（P）：轮到的一方必败。</translation>
    </message>
    <message>
        <source>That is not 0, so the player to move wins, by making it 0.</source>
        <translation>它不是0，所以轮到的一方只要把它变成0就能赢。</translation>
    </message>
    <message>
        <source>That makes the xor 0: a P position.</source>
        <translation>这样异或和就变成了0：必败态（P）。</translation>
    </message>
    <message>
        <source>Every move spoils an xor of 0, and this one makes it %1.</source>
        <translation>异或和为0时，无论怎么走都会使它不再为0，这一步把它变成了%1。</translation>
    </message>
    <message>
        <source>%1 says %2.</source>
        <translation>%1报出%2。</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第%1轮：%2</translation>
    </message>
    <message>
        <source>Nobody speaks.</source>
        <translation>没有人开口。</translation>
    </message>
    <message>
        <source>month</source>
        <comment>a variable’s name</comment>
        <translation>月</translation>
    </message>
    <message>
        <source>day</source>
        <comment>a variable’s name</comment>
        <translation>日</translation>
    </message>
    <message>
        <source>Written out, these hats make more than %1 combinations, which is the limit. Use fewer people or colours.</source>
        <translation>全部写出来，这些帽子的组合会超过%1种的上限。请减少人数或颜色。</translation>
    </message>
    <message>
        <source>There are no dates. Give at least one, like 9/1.</source>
        <translation>没有日期。请至少给出一个，如9/1。</translation>
    </message>
    <message>
        <source>%1. %2: “%3”</source>
        <translation>%1. %2：“%3”</translation>
    </message>
    <message>
        <source>%1’s birthday</source>
        <translation>%1的生日</translation>
    </message>
    <message>
        <source>%1 is told the month and %2 the day. Which date is it?</source>
        <translation>%1得知是几月，%2得知是几日。生日是哪一天？</translation>
    </message>
    <message>
        <source>%1 writes down some dates, one of which is the birthday, then whispers its month to %2 and its day to %3. Both reason perfectly and tell the truth.</source>
        <translation>%1写下一些日期，其中一个是生日，然后悄悄告诉%2是几月，告诉%3是几日。两人的推理都不会出错，而且都说真话。</translation>
    </message>
    <message>
        <source>Point at a date to see what each would think. Click to add or remove one.</source>
        <translation>指向一个日期，看看两人各自会怎么想。点击可添加或移除日期。</translation>
    </message>
    <message>
        <source>Strike out dates</source>
        <translation>划掉日期</translation>
    </message>
    <message>
        <source>Suppose that each date in turn is the birthday. If the speaker could not then have said what he did, strike the date out.</source>
        <translation>依次假设每个日期就是生日。如果这时发言者不可能说出那句话，就划掉这个日期。</translation>
    </message>
    <message>
        <source>left = all the dates</source>
        <translation>剩余 = 所有日期</translation>
    </message>
    <message>
        <source>for each statement:</source>
        <translation>对每条发言：</translation>
    </message>
    <message>
        <source>for each date left:</source>
        <translation>对每个剩余日期：</translation>
    </message>
    <message>
        <source>suppose it is the birthday</source>
        <translation>假设它就是生日</translation>
    </message>
    <message>
        <source>if he could say so: keep it</source>
        <translation>若他能这样说：保留</translation>
    </message>
    <message>
        <source>else: strike it out</source>
        <translation>否则：划掉</translation>
    </message>
    <message>
        <source>count the dates left</source>
        <translation>统计剩余日期</translation>
    </message>
    <message>
        <source>report what is left</source>
        <translation>报告剩下的可能</translation>
    </message>
    <message>
        <source>Each line is a list of dates. The output is the dates that are left after the three statements, or “no solution”.</source>
        <translation>每行是一组日期。输出三条发言之后剩下的日期，或“no solution”。</translation>
    </message>
    <message>
        <source>a list of dates</source>
        <translation>一组日期</translation>
    </message>
    <message>
        <source>Cheryl</source>
        <translation>谢丽尔</translation>
    </message>
    <message>
        <source>Teacher Zhang</source>
        <translation>张老师</translation>
    </message>
    <message>
        <source>Albert</source>
        <translation>阿尔伯特</translation>
    </message>
    <message>
        <source>Xiaoming</source>
        <translation>小明</translation>
    </message>
    <message>
        <source>Bernard</source>
        <translation>伯纳德</translation>
    </message>
    <message>
        <source>Xiaoqiang</source>
        <translation>小强</translation>
    </message>
    <message>
        <source>I don’t know, and I know that you don’t.</source>
        <translation>我不知道，而且我知道你也不知道。</translation>
    </message>
    <message>
        <source>I know that you don’t know.</source>
        <translation>我知道你不知道。</translation>
    </message>
    <message>
        <source>I didn’t know at first, but now I do.</source>
        <translation>本来我不知道，现在我知道了。</translation>
    </message>
    <message>
        <source>Then so do I.</source>
        <translation>那我也知道了。</translation>
    </message>
    <message>
        <source>The birthday</source>
        <translation>猜生日</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知识推理</translation>
    </message>
    <message>
        <source>Dates (month/day)</source>
        <translation>日期（月/日）</translation>
    </message>
    <message>
        <source>The possible birthdays, month first, like 9/1 or May 15.</source>
        <translation>可能的生日，月份在前，如9/1或5月15日。</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>发言者</translation>
    </message>
    <message>
        <source>In Cheryl’s story, the first speaker also says that he doesn’t know.</source>
        <translation>在谢丽尔的故事里，第一位发言者还会说自己不知道。</translation>
    </message>
    <message>
        <source>Xiaoming, Xiaoqiang</source>
        <translation>小明、小强</translation>
    </message>
    <message>
        <source>Albert, Bernard</source>
        <translation>阿尔伯特、伯纳德</translation>
    </message>
    <message>
        <source>Cheryl’s birthday</source>
        <translation>谢丽尔的生日</translation>
    </message>
    <message>
        <source>Every date</source>
        <translation>每个日期</translation>
    </message>
    <message>
        <source>Struck dates only</source>
        <translation>只看划掉的日期</translation>
    </message>
    <message>
        <source>Statements only</source>
        <translation>只看发言</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 possible dates. %2 is told only the month, and %3 only the day.</source>
        <comment>There is %1 possible date. %2 is told only the month, and %3 only the day.</comment>
        <translation>
            <numerusform>可能的日期有%1个。%2只知道是几月，%3只知道是几日。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Statement %2 leaves %1 of the %3 dates.</source>
        <comment>Statement %2 leaves %1 date of %3.</comment>
        <translation>
            <numerusform>第%2条发言后，%3个日期还剩%1个。</numerusform>
        </translation>
    </message>
    <message>
        <source>statements heard</source>
        <translation>已听发言</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>已划掉</translation>
    </message>
    <message>
        <source>dates left</source>
        <translation>剩余日期</translation>
    </message>
    <message>
        <source>No date fits: statement %1 removed the last one.</source>
        <translation>没有符合的日期：第%1条发言排除了最后一个。</translation>
    </message>
    <message>
        <source>The birthday is %1.</source>
        <translation>生日是%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 dates fit: %2.</source>
        <comment>%1 date fits: %2.</comment>
        <translation>
            <numerusform>有%1个日期符合：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates left at the start and after each statement: %1, %2, %3, %4</source>
        <translation>开始时及每条发言后剩余的日期数：%1、%2、%3、%4</translation>
    </message>
    <message>
        <source>%1 is sure that %2 doesn’t know. So every day in his month must be in another month too.</source>
        <translation>%1确信%2不知道。所以在他得知的那个月里，每个日期的“日”一定也出现在别的月份。</translation>
    </message>
    <message>
        <source>Now %2 knows. So of the dates that are left, just one is on the day that he was told.</source>
        <translation>现在%2知道了。所以剩下的日期中，只有一个的“日”与他得知的相符。</translation>
    </message>
    <message>
        <source>Now %1 knows too. So of the dates that are left, just one is in the month that he was told.</source>
        <translation>现在%1也知道了。所以剩下的日期中，只有一个在他得知的那个月。</translation>
    </message>
    <message>
        <source>%1 stays: every day in %2 is in another month too, so %3 could be sure that %4 doesn’t know.</source>
        <translation>保留%1：%2的每个“日”也都出现在别的月份，所以%3能确信%4不知道。</translation>
    </message>
    <message>
        <source>%1 goes: it is the only date in %2, so %3 would have known it.</source>
        <translation>划掉%1：它是%2唯一的日期，如果它是生日，%3早就知道了。</translation>
    </message>
    <message>
        <source>%1 goes: no other date is on %2, so %3 would have known it at once.</source>
        <translation>划掉%1：别的月份都没有%2，如果它是生日，%3立刻就会知道。</translation>
    </message>
    <message>
        <source>%1 goes too: told only %2, %3 would have to allow that it is %4, and that %5 knows.</source>
        <translation>%1也要划掉：%3只知道是%2，无法排除生日是%4，而那样%5就会知道。</translation>
    </message>
    <message>
        <source>%1 stays: told %2, %3 had no other date left, so he would know.</source>
        <translation>保留%1：得知是%2，%3已没有别的日期可选，所以他会知道。</translation>
    </message>
    <message>
        <source>%1 goes: told %2, %3 still couldn’t tell it from %4.</source>
        <translation>划掉%1：得知是%2，%3仍然分不清是它还是%4。</translation>
    </message>
    <message>
        <source>With these dates, the conversation could not have taken place.</source>
        <translation>如果是这些日期，这段对话就不可能发生。</translation>
    </message>
    <message>
        <source>Only one date lets all three statements be true.</source>
        <translation>只有一个日期能使三条发言都为真。</translation>
    </message>
    <message>
        <source>%1 and %2 both know the date, but those who only listened can’t tell.</source>
        <translation>%1和%2都知道了日期，但旁听的人无法确定。</translation>
    </message>
    <message>
        <source>Click every date on which statement %1 could not have been made, and then check.</source>
        <translation>选出所有与第%1条发言矛盾的日期，再按“检查”。</translation>
    </message>
    <message>
        <source>Which dates does statement %1 rule out?</source>
        <translation>第%1条发言排除了哪些日期？</translation>
    </message>
    <message numerus="yes">
        <source>%1 dates are wrong. For one:</source>
        <comment>%1 date is wrong.</comment>
        <translation>
            <numerusform>有%1个日期判断错了。例如：</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a date to strike it out, or to let it stay after all.</source>
        <translation>点击日期可将它划掉，或恢复保留。</translation>
    </message>
    <message numerus="yes">
        <source>%1 red hats</source>
        <comment>%1 red hat</comment>
        <translation>
            <numerusform>%1顶红帽子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 blue hats</source>
        <comment>%1 blue hat</comment>
        <translation>
            <numerusform>%1顶蓝帽子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 green hats</source>
        <comment>%1 green hat</comment>
        <translation>
            <numerusform>%1顶绿色帽子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 yellow hats</source>
        <comment>%1 yellow hat</comment>
        <translation>
            <numerusform>%1顶黄帽子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 white hats</source>
        <comment>%1 white hat</comment>
        <translation>
            <numerusform>%1顶白帽子</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 black hats</source>
        <comment>%1 black hat</comment>
        <translation>
            <numerusform>%1顶黑帽子</numerusform>
        </translation>
    </message>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>%1 is not a colour. List one colour for each person, like red, blue, red; or red:3 for three in a row.</source>
        <translation>%1不是颜色。请为每人列出一种颜色，如“红, 蓝, 红”；连续三人可写作“红:3”。</translation>
    </message>
    <message>
        <source>There are %1 hats. List from 1 to %2, one for each person.</source>
        <translation>现在有%1顶帽子。请列出1到%2顶，每人一顶。</translation>
    </message>
    <message>
        <source>%1 is not a colour with a number from 0 to %2. Write the supply like red:2, blue:2.</source>
        <translation>%1不是“颜色:数量”的形式（数量为0到%2）。备选帽子请写成“红:2, 蓝:2”这样。</translation>
    </message>
    <message>
        <source>The colour %1 is listed twice. Give each colour once.</source>
        <translation>颜色%1列出了两次。每种颜色请只写一次。</translation>
    </message>
    <message>
        <source>There are no hats. Write the supply like red:2, blue:2.</source>
        <translation>没有帽子。备选帽子请写成“红:2, 蓝:2”这样。</translation>
    </message>
    <message>
        <source>The supply has no %1 hat. Change the hat, or add to the supply.</source>
        <translation>备选帽子中没有%1的。请换一顶帽子，或增加备选帽子。</translation>
    </message>
    <message>
        <source>%1 people wear %2, but the supply has only %3 of that colour. Change a hat, or raise the supply.</source>
        <translation>有%1人的帽子是%2，但备选帽子中这种颜色只有%3顶。请换一顶帽子，或增加备选帽子。</translation>
    </message>
    <message>
        <source>%1 is more than there are people. Use a number from 0 to %2.</source>
        <translation>%1超过了总人数。请使用0到%2的数。</translation>
    </message>
    <message numerus="yes">
        <source>From %2, there are %1 possible line-ups. Nobody sees their own hat.</source>
        <comment>From %2, there is only %1 possible line-up.</comment>
        <translation>
            <numerusform>现有%2，可能的情形共%1种。谁也看不到自己的帽子。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1’s own hat could still be %2, so %1 will keep silent.</source>
        <translation>%1自己的帽子仍可能是%2，所以%1会保持沉默。</translation>
    </message>
    <message>
        <source>That was bound to happen in every line-up left, so nobody learns anything.</source>
        <translation>在剩下的每种情形中都必然如此，所以谁也没有得到新信息。</translation>
    </message>
    <message numerus="yes">
        <source>Round %2 leaves %1 line-ups.</source>
        <comment>Round %2 leaves %1 line-up.</comment>
        <translation>
            <numerusform>第%2轮后还剩%1种情形。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody has spoken, so the game is over.</source>
        <translation>所有人都已开口，游戏结束。</translation>
    </message>
    <message>
        <source>Asking again would bring the same silence, so the game is over.</source>
        <translation>再问下去也只会是同样的沉默，游戏结束。</translation>
    </message>
    <message>
        <source>round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>line-ups left</source>
        <translation>剩余情形</translation>
    </message>
    <message>
        <source>calls so far</source>
        <translation>已报颜色</translation>
    </message>
    <message numerus="yes">
        <source>%2 know in round %3.</source>
        <comment>%2 knows in round %3.</comment>
        <translation>
            <numerusform>%2在第%3轮知道答案。</numerusform>
        </translation>
    </message>
    <message>
        <source>By round %1, %2 know.</source>
        <translation>到第%1轮，%2已知道答案。</translation>
    </message>
    <message>
        <source>Nobody can ever name their colour.</source>
        <translation>谁也无法说出自己帽子的颜色。</translation>
    </message>
    <message numerus="yes">
        <source>%2 never know.</source>
        <comment>%2 never knows.</comment>
        <translation>
            <numerusform>%2永远无法知道。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sees %2.</source>
        <translation>%1看到%2。</translation>
    </message>
    <message>
        <source>The supply leaves only %2 for %1.</source>
        <translation>对照备选帽子，%1戴的只能是%2。</translation>
    </message>
    <message>
        <source>Round %1: nobody speaks.</source>
        <translation>第%1轮：没有人开口。</translation>
    </message>
    <message numerus="yes">
        <source>%2 say %3</source>
        <comment>%2 says %3</comment>
        <translation>
            <numerusform>%2报出%3</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1: %2.</source>
        <translation>第%1轮：%2。</translation>
    </message>
    <message>
        <source>Everybody hears the silence.</source>
        <translation>大家都注意到了这阵沉默。</translation>
    </message>
    <message numerus="yes">
        <source>%2 keep silent.</source>
        <comment>%2 keeps silent.</comment>
        <translation>
            <numerusform>%2保持沉默。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody knows which.</source>
        <translation>大家都知道剩下的是哪些。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: seeing %3 there, %2 would have known and said %4. But %2 kept silent.</source>
        <translation>划掉情形%1：那样%2会看到%3，就能知道答案并报出%4。但%2保持了沉默。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: seeing %3 there, %2 could not have been sure. But %2 spoke.</source>
        <translation>划掉情形%1：那样%2会看到%3，无法确定答案。但%2开口了。</translation>
    </message>
    <message numerus="yes">
        <source>%2 said %3, which rules out %1 line-ups where %2 couldn’t have.</source>
        <comment>%2 said %3, which rules out %1 line-up where %2 couldn’t have.</comment>
        <translation>
            <numerusform>%2报出了%3，由此排除%1种情形：那样戴时，%2不可能这样报。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 kept silent, which rules out %1 line-ups where %2 would have known.</source>
        <comment>%2 kept silent, which rules out %1 line-up where %2 would have known.</comment>
        <translation>
            <numerusform>%2保持沉默，由此排除%1种情形：那样戴时，%2本该知道答案。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people</source>
        <comment>%1 person</comment>
        <translation>
            <numerusform>%1个人</numerusform>
        </translation>
    </message>
    <message>
        <source>%1’s call in round %2</source>
        <translation>%1在第%2轮报出的颜色</translation>
    </message>
    <message>
        <source>%1’s silence in round %2</source>
        <translation>%1在第%2轮的沉默</translation>
    </message>
    <message>
        <source>%1 wears %2</source>
        <translation>%1戴的是%2</translation>
    </message>
    <message>
        <source>Hats, from A on</source>
        <translation>帽子（从A起）</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>备选帽子</translation>
    </message>
    <message>
        <source>Behind a wall</source>
        <translation>墙后人数</translation>
    </message>
    <message>
        <source>How many people, from A on, stand alone: unseen, and seeing nobody.</source>
        <translation>从A起有几个人单独站着：别人看不到他们，他们也看不到任何人。</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>站法</translation>
    </message>
    <message>
        <source>In a line each sees those in front; in a circle, all the others.</source>
        <translation>排成一列时，每人能看到前面的人；围成一圈时，能看到其他所有人。</translation>
    </message>
    <message>
        <source>In a line</source>
        <translation>排成一列</translation>
    </message>
    <message>
        <source>In a circle</source>
        <translation>围成一圈</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>提问方式</translation>
    </message>
    <message>
        <source>Whether a round asks everybody, or one person, from the last to A.</source>
        <translation>每轮是问所有人，还是从最后一人到A每轮问一人。</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>同时问</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>轮流问</translation>
    </message>
    <message>
        <source>Four hats</source>
        <translation>四顶帽子</translation>
    </message>
    <message>
        <source>A telling silence</source>
        <translation>会说话的沉默</translation>
    </message>
    <message>
        <source>Three wise men</source>
        <translation>三个智者</translation>
    </message>
    <message>
        <source>Muddy children</source>
        <translation>泥孩子</translation>
    </message>
    <message numerus="yes">
        <source>%1 hats</source>
        <comment>%1 hat</comment>
        <translation>
            <numerusform>%1顶帽子</numerusform>
        </translation>
    </message>
    <message>
        <source>Who can name the colour of their own hat, and when?</source>
        <translation>谁能说出自己帽子的颜色？在什么时候？</translation>
    </message>
    <message>
        <source>Everybody knows that the hats come from a supply of %1. Nobody can see their own.</source>
        <translation>大家都知道，帽子是从%1中选出的。谁也看不到自己的帽子。</translation>
    </message>
    <message>
        <source>Those in the circle all see each other.</source>
        <translation>围成一圈的人都能互相看到。</translation>
    </message>
    <message>
        <source>Those in the line see only the people in front.</source>
        <translation>排成一列的人只能看到前面的人。</translation>
    </message>
    <message>
        <source>Behind a wall, you neither see nor are seen.</source>
        <translation>在墙后的人看不到别人，别人也看不到他。</translation>
    </message>
    <message>
        <source>Each round asks one person, from the last to A.</source>
        <translation>每轮问一个人，从最后一人问到A。</translation>
    </message>
    <message>
        <source>Each round asks everybody at once.</source>
        <translation>每轮同时问所有人。</translation>
    </message>
    <message>
        <source>Think of black as a muddy face and white as a clean one. Having one white too few says “at least one of you is muddy”.</source>
        <translation>把黑色看作脸上有泥，白色看作脸上干净。白帽子比人数少一顶，就等于说“你们当中至少有一人脸上有泥”。</translation>
    </message>
    <message>
        <source>Strike out line-ups</source>
        <translation>划掉情形</translation>
    </message>
    <message>
        <source>List every line-up that the supply allows. After each round, strike out those in which somebody would have replied differently.</source>
        <translation>列出备选帽子能组成的所有情形。每轮过后，划掉那些会使某人作出不同回答的情形。</translation>
    </message>
    <message>
        <source>left = all possible line-ups</source>
        <translation>剩余 = 所有可能的情形</translation>
    </message>
    <message>
        <source>while a round can change things:</source>
        <translation>当再问一轮还可能有变化时：</translation>
    </message>
    <message>
        <source>for each person asked:</source>
        <translation>对每个被问的人：</translation>
    </message>
    <message>
        <source>if one colour fits: call it</source>
        <translation>若仅一种颜色符合：报出</translation>
    </message>
    <message>
        <source>else: keep silent</source>
        <translation>否则：保持沉默</translation>
    </message>
    <message>
        <source>everybody hears the replies</source>
        <translation>大家都听到回答</translation>
    </message>
    <message>
        <source>strike line-ups that don’t fit</source>
        <translation>划掉不符合的情形</translation>
    </message>
    <message>
        <source>everybody knows what is left</source>
        <translation>大家都知道还剩哪些</translation>
    </message>
    <message>
        <source>report who spoke, and when</source>
        <translation>报告谁在何时开口</translation>
    </message>
    <message>
        <source>four colours</source>
        <translation>四顶帽子的颜色</translation>
    </message>
    <message>
        <source>Expected four hats, two red and two blue, but found %1.</source>
        <translation>应有四顶帽子，两红两蓝，但读到的是%1。</translation>
    </message>
    <message>
        <source>A line has the colours of A’s to D’s hats: two red and two blue. The output is a line for each speaker, by round, and from D to A within a round.</source>
        <translation>每行给出A到D的帽子颜色：两红两蓝。每个开口的人输出一行，按轮次排列，同一轮内从D到A排列。</translation>
    </message>
    <message>
        <source>Conclusions only</source>
        <translation>只看结论</translation>
    </message>
    <message>
        <source>Rounds only</source>
        <translation>只看各轮</translation>
    </message>
    <message>
        <source>The hats are being handed out.</source>
        <translation>正在分发帽子。</translation>
    </message>
    <message>
        <source>rounds played</source>
        <translation>已进行轮数</translation>
    </message>
    <message>
        <source>That is a guess: from all that you have seen and heard, your hat could still be %1.</source>
        <translation>这只是猜测：根据你看到和听到的一切，你的帽子仍可能是%1。</translation>
    </message>
    <message>
        <source>In round %1 it is %2’s turn.</source>
        <translation>第%1轮轮到%2。</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>听回答</translation>
    </message>
    <message>
        <source>In round %1, do you know your colour?</source>
        <translation>第%1轮，你知道自己帽子的颜色吗？</translation>
    </message>
    <message>
        <source>Say %1</source>
        <translation>报出%1</translation>
    </message>
    <message>
        <source>Keep silent</source>
        <translation>保持沉默</translation>
    </message>
    <message>
        <source>Right: in your place, nobody could ever know.</source>
        <translation>答对了：处在你的位置，谁也无法知道。</translation>
    </message>
    <message>
        <source>Who speaks in round %1?</source>
        <translation>第%1轮谁会开口？</translation>
    </message>
    <message>
        <source>How many dates</source>
        <translation>日期个数</translation>
    </message>
    <message>
        <source>From 9 on, every statement strikes some out.</source>
        <translation>不少于9个时，每条发言都会划掉一些日期。</translation>
    </message>
    <message>
        <source>The statements have to be worked through first.</source>
        <translation>需要先把各条发言推演完。</translation>
    </message>
    <message>
        <source>statement</source>
        <translation>发言</translation>
    </message>
    <message>
        <source>failed checks</source>
        <translation>检查未通过次数</translation>
    </message>
    <message>
        <source>All correct.</source>
        <translation>全部正确。</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>下一条发言</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>There is nothing to change for this statement, so check it.</source>
        <translation>这条发言没有需要改动的地方，直接检查吧。</translation>
    </message>
    <message>
        <source>Possible where</source>
        <translation>限定条件</translation>
    </message>
    <message>
        <source>Which combinations are possible at all, like x &lt; y.</source>
        <translation>哪些组合才是可能的，如x &lt; y。</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>The variables that are asked for, if not all of them.</source>
        <translation>如果不是求全部变量，请写出所求的变量。</translation>
    </message>
    <message>
        <source>A puzzle of knowledge</source>
        <translation>知识推理题</translation>
    </message>
    <message>
        <source>A world is one way that things could be.</source>
        <translation>一个世界就是一种可能的情况。</translation>
    </message>
    <message>
        <source>Everybody knows all this, reasons perfectly and tells the truth.</source>
        <translation>这些大家都知道，而且人人推理都不会出错，都说真话。</translation>
    </message>
    <message>
        <source>Click a world to see why it goes or stays.</source>
        <translation>点击一个世界，看看它为什么被划掉或保留。</translation>
    </message>
    <message>
        <source>Strike out worlds</source>
        <translation>划掉世界</translation>
    </message>
    <message>
        <source>Suppose that each world in turn is the real one. If the speaker could not then have been sure of the claim, strike the world out. Many worlds go in groups, each with an example.</source>
        <translation>依次假设每个世界就是真实世界。如果这时发言者无法确信所说的命题，就划掉这个世界。世界较多时会成组划掉，每组举一个例子。</translation>
    </message>
    <message>
        <source>left = all possible worlds</source>
        <translation>剩余 = 所有可能世界</translation>
    </message>
    <message>
        <source>for each world left:</source>
        <translation>对每个剩余世界：</translation>
    </message>
    <message>
        <source>suppose it is the real one</source>
        <translation>假设它就是真实世界</translation>
    </message>
    <message>
        <source>if it could be said: keep it</source>
        <translation>若能这样说：保留</translation>
    </message>
    <message>
        <source>count the worlds left</source>
        <translation>统计剩余世界</translation>
    </message>
    <message>
        <source>worlds left</source>
        <translation>剩余世界</translation>
    </message>
    <message>
        <source>Click every card on which statement %1 could not have been made, and then check.</source>
        <translation>选出所有与第%1条发言矛盾的卡片，再按“检查”。</translation>
    </message>
    <message>
        <source>Which of the cards does statement %1 rule out?</source>
        <translation>第%1条发言排除了哪些卡片？</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards are wrong. For one:</source>
        <comment>%1 card is wrong.</comment>
        <translation>
            <numerusform>有%1张卡片判断错了。例如：</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card to strike it out, or to let it stay after all.</source>
        <translation>点击卡片可将它划掉，或恢复保留。</translation>
    </message>
    <message>
        <source>Every world</source>
        <translation>每个世界</translation>
    </message>
    <message>
        <source>Struck worlds only</source>
        <translation>只看划掉的世界</translation>
    </message>
    <message>
        <source>There, %1</source>
        <translation>在那个世界里，%1</translation>
    </message>
    <message>
        <source>Before statement %1, %2</source>
        <translation>在第%1条发言之前，%2</translation>
    </message>
    <message>
        <source>The other %1 parts of the claim were checked in the same way.</source>
        <translation>命题的其余%1个部分也用同样的方法检查过了。</translation>
    </message>
    <message>
        <source>%1 wherever a chain of doubts leads.</source>
        <translation>沿着“无法区分”的关系不论走到哪个世界，都有：%1。</translation>
    </message>
    <message>
        <source>%1, but a chain of doubts leads to %2.</source>
        <translation>%1，但沿着“无法区分”的关系可以走到%2。</translation>
    </message>
    <message>
        <source>True in %1 of %2.</source>
        <translation>在%2中，有%1个使它为真。</translation>
    </message>
    <message>
        <source>%1 goes at statement %2.</source>
        <translation>%1在第%2条发言时被划掉。</translation>
    </message>
    <message>
        <source>%1 stays at statement %2.</source>
        <translation>%1在第%2条发言时得以保留。</translation>
    </message>
    <message>
        <source>%1 is possible at the start.</source>
        <translation>%1在开始时是可能的。</translation>
    </message>
    <message>
        <source>%1 goes.</source>
        <translation>划掉%1。</translation>
    </message>
    <message>
        <source>%1 stays.</source>
        <translation>保留%1。</translation>
    </message>
    <message numerus="yes">
        <source>%1 worlds go, such as %2.</source>
        <comment>%1 world goes: %2.</comment>
        <translation>
            <numerusform>划掉%1个世界，例如%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Statement %1 could be made in every world that was left, so nobody learns anything.</source>
        <translation>第%1条发言在剩下的每个世界里都能说出，所以谁也没有得到新信息。</translation>
    </message>
    <message>
        <source>Statement %1 leaves %2 of the %3.</source>
        <translation>第%1条发言后，%3还剩%2个。</translation>
    </message>
    <message>
        <source>No world fits: “where” rules out every combination.</source>
        <translation>没有符合的世界：“where”排除了所有组合。</translation>
    </message>
    <message>
        <source>No world fits: statement %1 removed the last one.</source>
        <translation>没有符合的世界：第%1条发言排除了最后一个。</translation>
    </message>
    <message>
        <source>%1; or %2</source>
        <translation>%1；或%2</translation>
    </message>
    <message>
        <source>%1 answers fit: %2.</source>
        <translation>有%1个答案符合：%2。</translation>
    </message>
    <message>
        <source>At the start: %2</source>
        <translation>开始时：%2</translation>
    </message>
    <message>
        <source>After statement %1: %2</source>
        <translation>第%1条发言后：%2</translation>
    </message>
    <message numerus="yes">
        <source>Of the %2 combinations, %1 are possible worlds.</source>
        <comment>Of the %2 combinations, %1 is a possible world.</comment>
        <translation>
            <numerusform>在%2种组合中，有%1种是可能世界。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 possible worlds.</source>
        <comment>There is %1 possible world.</comment>
        <translation>
            <numerusform>共有%1个可能世界。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 says: “%2” So only the worlds stay in which %1 could be sure of that.</source>
        <translation>%1说：“%2”所以只保留%1能确信这一点的世界。</translation>
    </message>
    <message>
        <source>Everybody hears: “%1” So only the worlds stay in which that is true.</source>
        <translation>大家都听到：“%1”所以只保留这句话为真的世界。</translation>
    </message>
    <message>
        <source>After all that went before, “%1” could not have been said in any world.</source>
        <translation>有了前面的那些发言，“%1”在任何世界里都不可能说出。</translation>
    </message>
    <message>
        <source>Nothing is said, so the worlds are those that there were at the start.</source>
        <translation>没有任何发言，所以世界仍是开始时的那些。</translation>
    </message>
    <message>
        <source>%1 worlds are left, but they all give the same answer.</source>
        <translation>还剩%1个世界，但它们给出的答案都相同。</translation>
    </message>
    <message>
        <source>%1 worlds are left, and those who only listened can’t tell which is real.</source>
        <translation>还剩%1个世界，旁听的人无法确定哪个是真实的。</translation>
    </message>
    <message>
        <source>There are both [variables] and [worlds]. Keep one of them.</source>
        <translation>同时出现了[variables]和[worlds]。请只保留一个。</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one of them.</source>
        <translation>%1出现了两次。请只保留一个。</translation>
    </message>
    <message>
        <source>There are more than %1 variables, which is the limit.</source>
        <translation>变量超过了%1个的上限。</translation>
    </message>
    <message>
        <source>There are no values here. Write a range like &quot;1..9&quot;, or a list like [&quot;red&quot;, &quot;white&quot;].</source>
        <translation>这里没有取值。请写一个范围，如&quot;1..9&quot;，或一个列表，如[&quot;red&quot;, &quot;white&quot;]。</translation>
    </message>
    <message>
        <source>There are no variables. Add a line like: %1</source>
        <translation>没有变量。请添加一行，例如：%1</translation>
    </message>
    <message>
        <source>There are no worlds. Give at least one column and one row.</source>
        <translation>没有世界。请至少给出一列和一行。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 values. Give one for each column, which makes %2.</source>
        <comment>This row has %1 value. Give one for each column, which makes %2.</comment>
        <translation>
            <numerusform>这一行有%1个值。请为每列给出一个值，共%2个。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more than %1 people, which is the limit.</source>
        <translation>人数超过了%1人的上限。</translation>
    </message>
    <message>
        <source>That makes more than %1 statements, repeats included, which is the limit.</source>
        <translation>算上重复的，发言超过了%1条的上限。</translation>
    </message>
    <message>
        <source>With this many combinations, a claim can have up to %1 terms about knowledge. Split it, or use fewer values.</source>
        <translation>组合这么多时，一个命题最多只能有%1个关于知识的项。请拆分命题，或减少取值。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <comment>some work, and how much of it is done</comment>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Listing the worlds</source>
        <translation>正在列出世界</translation>
    </message>
    <message>
        <source>Trying the claim</source>
        <translation>正在检验命题</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>a variable&apos;s name</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>I know %2</source>
        <translation>我知道%2</translation>
    </message>
    <message>
        <source>I don’t know %2</source>
        <translation>我不知道%2</translation>
    </message>
    <message>
        <source>%1 knows %2</source>
        <translation>%1知道%2</translation>
    </message>
    <message>
        <source>%1 doesn’t know %2</source>
        <translation>%1不知道%2</translation>
    </message>
    <message>
        <source>I know that %2</source>
        <translation>我知道%2</translation>
    </message>
    <message>
        <source>I can’t be sure that %2</source>
        <translation>我不能确定%2</translation>
    </message>
    <message>
        <source>%1 knows that %2</source>
        <translation>%1知道%2</translation>
    </message>
    <message>
        <source>%1 can’t be sure that %2</source>
        <translation>%1不能确定%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 worlds</source>
        <comment>%1 world</comment>
        <translation>
            <numerusform>%1个世界</numerusform>
        </translation>
    </message>
    <message>
        <source>the sum %1</source>
        <translation>和为%1</translation>
    </message>
    <message>
        <source>the product %1</source>
        <translation>积为%1</translation>
    </message>
    <message>
        <source>that %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>whether %1</source>
        <translation>%1是否成立</translation>
    </message>
    <message>
        <source>I already knew that %2</source>
        <translation>我早就知道%2</translation>
    </message>
    <message>
        <source>%1 already knew that %2</source>
        <translation>%1早就知道%2</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>%1为真</translation>
    </message>
    <message>
        <source>%1 is false</source>
        <translation>%1为假</translation>
    </message>
    <message>
        <source>%1 only asks whether neither is 0. To know each, write commas: knows(…, %2).</source>
        <translation>%1只是在问两者是否都不为0。要表示知道每一个的值，请用逗号分隔：knows(…, %2)。</translation>
    </message>
    <message>
        <source>No variable is ever %1.</source>
        <translation>没有哪个变量会取值%1。</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>旁白</translation>
    </message>
    <message>
        <source>squares tried</source>
        <translation>已试格子</translation>
    </message>
    <message>
        <source>queens placed</source>
        <translation>已放皇后</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>解的个数</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <comment>a row and a column</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>Two of the fixed queens attack each other.</source>
        <translation>固定的皇后中有两个互相攻击。</translation>
    </message>
    <message>
        <source>The board is empty. Each row needs one queen, so fill the rows one at a time.</source>
        <translation>棋盘是空的。每行都要有一个皇后，所以一行一行地放。</translation>
    </message>
    <message>
        <source>The fixed queens stay where they are. Fill the other rows one at a time.</source>
        <translation>固定的皇后保持不动，其余各行一行一行地放。</translation>
    </message>
    <message>
        <source>No queen attacks row %1, column %2, so the square is safe.</source>
        <translation>没有皇后攻击第%1行第%2列，所以这一格是安全的。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is safe, so put a queen there and go on.</source>
        <translation>第%1行第%2列是安全的，在这里放一个皇后，然后继续。</translation>
    </message>
    <message>
        <source>Every row has a queen and none attacks another: this is solution %1.</source>
        <translation>每行都有皇后，而且互不攻击：这是第%1个解。</translation>
    </message>
    <message>
        <source>Row %1, column %2 won’t do: it shares a diagonal with the queen in row %3.</source>
        <translation>第%1行第%2列不行：它与第%3行的皇后在同一条对角线上。</translation>
    </message>
    <message>
        <source>Row %1, column %2 won’t do: the queens in rows %3 attack it.</source>
        <translation>第%1行第%2列不行：它受到多个皇后攻击，这些皇后的行号是%3。</translation>
    </message>
    <message>
        <source>Row %1, column %2 won’t do: it shares a column with the queen in row %3.</source>
        <translation>第%1行第%2列不行：它与第%3行的皇后在同一列。</translation>
    </message>
    <message>
        <source>That solution is recorded, so lift the queen in row %1 and look for another.</source>
        <translation>这个解已经记下，拿起第%1行的皇后，再找下一个。</translation>
    </message>
    <message>
        <source>Row %1 has no square left to try, so lift the queen in row %2.</source>
        <translation>第%1行已经没有格子可试，所以拿起第%2行的皇后。</translation>
    </message>
    <message>
        <source>Row %1 has no safe square, so lift the queen in row %2.</source>
        <translation>第%1行没有安全的格子，所以拿起第%2行的皇后。</translation>
    </message>
    <message>
        <source>Every possibility has been tried, and none fills the board.</source>
        <translation>所有可能都试过了，没有一种能放下全部皇后。</translation>
    </message>
    <message>
        <source>One solution was all that was asked for, so the search stops.</source>
        <translation>只要求找一个解，所以搜索到此结束。</translation>
    </message>
    <message>
        <source>Every possibility has been tried. The board shows the first solution again.</source>
        <translation>所有可能都试过了。棋盘上再次显示第一个解。</translation>
    </message>
    <message>
        <source>The first free bit left in row %1 is column %2, so put a queen there.</source>
        <translation>第%1行剩下的第一个空闲位是第%2列，在这里放一个皇后。</translation>
    </message>
    <message>
        <source>Together the three masks cover all of row %1, so it has no free square.</source>
        <translation>三个掩码合起来盖住了整个第%1行，所以这一行没有可放的格子。</translation>
    </message>
    <message numerus="yes">
        <source>Together the three masks leave %1 squares of row %2 free.</source>
        <comment>Together the three masks leave %1 square of row %2 free.</comment>
        <translation>
            <numerusform>三个掩码合起来，第%2行还剩%1格可放。</numerusform>
        </translation>
    </message>
    <message>
        <source>rows masked</source>
        <translation>已算掩码的行</translation>
    </message>
    <message>
        <source>Shifting bit masks</source>
        <translation>位掩码移位</translation>
    </message>
    <message>
        <source>Keep the attacked squares of a row as bits. The two diagonal masks shift by one with each row, and an attacked square is never even tried.</source>
        <translation>用二进制位记录一行中受攻击的格子。每换一行，两个对角线掩码各移一位，受攻击的格子连试都不用试。</translation>
    </message>
    <message>
        <source>place(cols, right, left):</source>
        <translation>place(cols, right, left):</translation>
    </message>
    <message>
        <source>if cols is full: record it</source>
        <translation>若cols已满：记录解</translation>
    </message>
    <message>
        <source>free = ~(cols | right | left)</source>
        <translation>free = ~(cols | right | left)</translation>
    </message>
    <message>
        <source>for each bit in free:</source>
        <translation>对free中每个bit：</translation>
    </message>
    <message>
        <source>put a queen on that bit</source>
        <translation>在该位放皇后</translation>
    </message>
    <message>
        <source>place(cols | bit, (right | bit) &gt;&gt; 1, (left | bit) &lt;&lt; 1)</source>
        <translation>place(cols | bit, (right | bit) &gt;&gt; 1, (left | bit) &lt;&lt; 1)</translation>
    </message>
    <message>
        <source>lift it</source>
        <translation>拿起它</translation>
    </message>
    <message>
        <source>report the solutions</source>
        <translation>报告所得的解</translation>
    </message>
    <message>
        <source>comparisons</source>
        <translation>比较次数</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has %1 squares left and no row has fewer, so fill it next.</source>
        <comment>Row %2 has only %1 square left, so fill it next.</comment>
        <translation>
            <numerusform>第%2行还剩%1格，没有哪一行比它更少，所以接下来放这一行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every square of row %1 is crossed out, so this is a dead end.</source>
        <translation>第%1行的格子全被划掉了，此路不通。</translation>
    </message>
    <message>
        <source>Put a queen on row %1, column %2, and cross out every square that it attacks.</source>
        <translation>在第%1行第%2列放一个皇后，并划掉它攻击的所有格子。</translation>
    </message>
    <message>
        <source>Nothing more can come of the queen in row %1, so lift it and bring back the squares that it crossed out.</source>
        <translation>第%1行的皇后放在这里已不会再有新结果，所以拿起它，并恢复被它划掉的格子。</translation>
    </message>
    <message>
        <source>rows counted</source>
        <translation>已统计的行</translation>
    </message>
    <message>
        <source>Fewest options first</source>
        <translation>可选格最少者优先</translation>
    </message>
    <message>
        <source>Cross out the squares that each queen attacks (forward checking), and fill the row with the fewest left. Dead ends show up early, so fewer queens are placed.</source>
        <translation>划掉每个皇后攻击的格子（前向检查），先放剩余格子最少的一行。这样能及早发现死路，放皇后的次数也就更少。</translation>
    </message>
    <message>
        <source>fill():</source>
        <translation>fill():</translation>
    </message>
    <message>
        <source>if no row is empty: record it</source>
        <translation>若没有空行：记录解</translation>
    </message>
    <message>
        <source>row = the one with fewest left</source>
        <translation>row = 剩余格子最少的行</translation>
    </message>
    <message>
        <source>if it has none: return</source>
        <translation>若一格不剩：返回</translation>
    </message>
    <message>
        <source>for each square left in row:</source>
        <translation>对row中剩余的每一格：</translation>
    </message>
    <message>
        <source>put a queen, cross out</source>
        <translation>放皇后，划掉格子</translation>
    </message>
    <message>
        <source>fill()</source>
        <translation>fill()</translation>
    </message>
    <message>
        <source>lift it, bring back</source>
        <translation>拿起它，恢复格子</translation>
    </message>
    <message>
        <source>Every solution has a mirror image, so the first queen need only try the left half of its row.</source>
        <translation>每个解都有一个镜像，所以第一个皇后只需试它那一行的左半边。</translation>
    </message>
    <message>
        <source>A mirror image would move the fixed queens, so the whole board has to be searched.</source>
        <translation>镜像会改变固定皇后的位置，所以必须搜索整个棋盘。</translation>
    </message>
    <message>
        <source>All three flags of row %1, column %2 are clear, so no queen attacks it.</source>
        <translation>第%1行第%2列的三个标记都未设置，所以没有皇后攻击它。</translation>
    </message>
    <message>
        <source>A queen in the middle column is its own mirror image, so now row 2 need only try the left half.</source>
        <translation>正中间一列的皇后与自己的镜像重合，所以这时第2行只需试左半边。</translation>
    </message>
    <message>
        <source>Every row has a queen: this is solution %1, and its mirror image is solution %2.</source>
        <translation>每行都有皇后了：这是第%1个解，它的镜像是第%2个解。</translation>
    </message>
    <message>
        <source>flag tests</source>
        <translation>标记检查次数</translation>
    </message>
    <message>
        <source>place(row):</source>
        <translation>place(row):</translation>
    </message>
    <message>
        <source>if a flag is set: skip it</source>
        <translation>若有标记：跳过</translation>
    </message>
    <message>
        <source>else the square is safe:</source>
        <translation>否则该格安全：</translation>
    </message>
    <message>
        <source>put a queen, set 3 flags</source>
        <translation>放皇后，设3个标记</translation>
    </message>
    <message>
        <source>place(row + 1)</source>
        <translation>place(row + 1)</translation>
    </message>
    <message>
        <source>lift it, clear 3 flags</source>
        <translation>拿起它，清除3个标记</translation>
    </message>
    <message>
        <source>Three flag arrays</source>
        <translation>三个标记数组</translation>
    </message>
    <message>
        <source>Keep a flag for every column and every diagonal. One look at three flags tells whether a square is attacked, however many queens there are.</source>
        <translation>为每一列和每条对角线各设一个标记。不论有多少皇后，只要看三个标记，就知道一个格子是否受攻击。</translation>
    </message>
    <message>
        <source>if row &gt; n: record a solution</source>
        <translation>若row &gt; n：记录一个解</translation>
    </message>
    <message>
        <source>for column in 1..n:</source>
        <translation>对1..n中每个column：</translation>
    </message>
    <message>
        <source>Mirror: half the board</source>
        <translation>镜像：只搜半边</translation>
    </message>
    <message>
        <source>Search with flags, but keep the first queen in the left half and count each solution with its mirror image. That halves the work.</source>
        <translation>用标记搜索，但第一个皇后只放在左半边，每个解都连同它的镜像一起计数。这样工作量就减少了一半。</translation>
    </message>
    <message>
        <source>if row &gt; n: record the board and its mirror image</source>
        <translation>若row &gt; n：记录棋盘及其镜像</translation>
    </message>
    <message>
        <source>for column in 1..n (the left half while the board is symmetric):</source>
        <translation>对1..n中每个column（棋盘对称时只取左半边）：</translation>
    </message>
    <message>
        <source>attacking pairs</source>
        <translation>互相攻击的对数</translation>
    </message>
    <message>
        <source>repairs</source>
        <translation>修复次数</translation>
    </message>
    <message>
        <source>fresh starts</source>
        <translation>重来次数</translation>
    </message>
    <message>
        <source>No solution was found. This method can’t tell whether there is one.</source>
        <translation>没有找到解。这种方法无法判断是否有解。</translation>
    </message>
    <message>
        <source>First give every row a queen, even if some are attacked. Then repair the board.</source>
        <translation>先给每行放一个皇后，即使有的受到攻击也没关系，然后再修复棋盘。</translation>
    </message>
    <message>
        <source>Nothing attacks row %1, column %2, so put a queen there.</source>
        <translation>第%1行第%2列不受攻击，在这里放一个皇后。</translation>
    </message>
    <message>
        <source>Row %1 has no safe square, so put its queen on column %2, where it is attacked least.</source>
        <translation>第%1行没有安全的格子，所以把皇后放在受攻击最少的第%2列。</translation>
    </message>
    <message numerus="yes">
        <source>The queen in row %2 is attacked by %1 others, so count the attacks on each square of its row.</source>
        <comment>The queen in row %2 is attacked by another, so count the attacks on each square of its row.</comment>
        <translation>
            <numerusform>第%2行的皇后受到另外%1个皇后的攻击，所以数一数这一行每格各受几个皇后攻击。</numerusform>
        </translation>
    </message>
    <message>
        <source>No square of row %1 is better than column %2, so the queen stays.</source>
        <translation>第%1行没有比第%2列更好的格子，所以皇后留在原处。</translation>
    </message>
    <message>
        <source>No square of row %1 has fewer attacks than column %2, so move the queen there.</source>
        <translation>第%1行没有哪一格比第%2列受的攻击更少，所以把皇后移到那里。</translation>
    </message>
    <message>
        <source>%1 repairs have not cleared the board, so start afresh.</source>
        <translation>修复了%1次仍有冲突，所以从头再来。</translation>
    </message>
    <message>
        <source>No queen is attacked any more, so this is a solution.</source>
        <translation>已经没有皇后受到攻击，所以这是一个解。</translation>
    </message>
    <message numerus="yes">
        <source>The board was solved with %1 repairs.</source>
        <comment>The board was solved with %1 repair.</comment>
        <translation>
            <numerusform>得到了一个解，修复次数为%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens still attack each other after %1 repairs, so give up.</source>
        <translation>修复%1次后仍有皇后互相攻击，只好放弃。</translation>
    </message>
    <message>
        <source>Min-conflicts repair</source>
        <translation>最小冲突修复</translation>
    </message>
    <message>
        <source>No backtracking: fill the board, then keep moving an attacked queen to the least attacked square of its row. It finds one solution, even for a thousand queens, but can’t prove that there is none.</source>
        <translation>不用回溯：先放好所有皇后，再不断把受攻击的皇后移到同一行中受攻击最少的格子。即使有一千个皇后，也能找到一个解，但无法证明无解。</translation>
    </message>
    <message>
        <source>for each row:</source>
        <translation>对每一行：</translation>
    </message>
    <message>
        <source>put a queen where attacks are fewest</source>
        <translation>在受攻击最少处放皇后</translation>
    </message>
    <message>
        <source>repeat up to %1 times:</source>
        <translation>最多重复%1次：</translation>
    </message>
    <message>
        <source>if none is attacked: solved</source>
        <translation>若都不受攻击：得解</translation>
    </message>
    <message>
        <source>if stuck for long: start afresh</source>
        <translation>若久无进展：从头再来</translation>
    </message>
    <message>
        <source>pick an attacked queen</source>
        <translation>选一个受攻击的皇后</translation>
    </message>
    <message>
        <source>move it where attacks are fewest</source>
        <translation>把它移到受攻击最少处</translation>
    </message>
    <message>
        <source>report the board, or give up</source>
        <translation>报告棋盘，或放弃</translation>
    </message>
    <message>
        <source>There is no solution that keeps the fixed queens.</source>
        <translation>保留这些固定的皇后就没有解。</translation>
    </message>
    <message>
        <source>There is no solution on the %1 × %1 board.</source>
        <translation>%1×%1的棋盘上没有解。</translation>
    </message>
    <message numerus="yes">
        <source>Here is a way to place %1 queens.</source>
        <comment>Here is a way to place %1 queen.</comment>
        <translation>
            <numerusform>这是%1个皇后的一种放法。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solutions keep the fixed queens.</source>
        <comment>%1 solution keeps the fixed queens.</comment>
        <translation>
            <numerusform>保留固定皇后的解有%1个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 solutions; %2 distinct, if turned and flipped boards count as one.</source>
        <comment>There is %1 solution.</comment>
        <translation>
            <numerusform>共有%1个解；如果把旋转、翻转后相同的算作一个，则本质不同的解有%2个。</numerusform>
        </translation>
    </message>
    <message>
        <source>One solution, as each row’s column: %1</source>
        <translation>其中一个解（各行皇后所在的列）：%1</translation>
    </message>
    <message>
        <source>The fixed queens at row %1, column %2 and row %3, column %4 attack each other, so there is nothing to search.</source>
        <translation>固定在第%1行第%2列和第%3行第%4列的皇后互相攻击，所以不必搜索了。</translation>
    </message>
    <message>
        <source>%1 is off the board. Rows and columns run from 1 to %2.</source>
        <translation>%1在棋盘之外。行号和列号应在1到%2之间。</translation>
    </message>
    <message>
        <source>%1 is not a square. Write row:column, like 1:3, 4:2.</source>
        <translation>%1不是一个格子。请按“行:列”的格式填写，如1:3, 4:2。</translation>
    </message>
    <message>
        <source>%1 is off the board. Rows and columns run from 1 to its size.</source>
        <translation>%1在棋盘之外。行号和列号应在1到棋盘大小之间。</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>The number of rows, columns and queens: up to %1, or %2 with min-conflicts.</source>
        <translation>行数、列数和皇后数：最大为%1，使用最小冲突修复时最大为%2。</translation>
    </message>
    <message>
        <source>Above %1, only min-conflicts works.</source>
        <translation>超过%1时，只能使用最小冲突修复。</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>寻找</translation>
    </message>
    <message>
        <source>Whether to find every solution, or stop at the first.</source>
        <translation>是找出所有解，还是找到第一个就停止。</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>所有解</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>一个解</translation>
    </message>
    <message>
        <source>Fixed queens</source>
        <translation>固定的皇后</translation>
    </message>
    <message>
        <source>Queens placed beforehand, as row:column, like 1:3, 4:2.</source>
        <translation>预先放好的皇后，格式为“行:列”，如1:3, 4:2。</translation>
    </message>
    <message>
        <source>Click the board</source>
        <translation>点击棋盘</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Decides the random choices. The same seed gives the same run.</source>
        <translation>决定各次随机选择。种子相同，求解过程就相同。</translation>
    </message>
    <message>
        <source>Eight queens</source>
        <translation>八皇后</translation>
    </message>
    <message numerus="yes">
        <source>%1 queens</source>
        <comment>%1 queen</comment>
        <translation>
            <numerusform>%1皇后</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %1 queens so that no two attack each other.</source>
        <comment>Place %1 queen on a board of one square.</comment>
        <translation>
            <numerusform>放置%1个皇后，使它们互不攻击。</numerusform>
        </translation>
    </message>
    <message>
        <source>A chess queen attacks every square in its row, in its column and on its two diagonals. The task is to put a queen in every row of the %1&#xa0;×&#xa0;%1 board, with none attacking another.</source>
        <translation>国际象棋中的皇后能攻击同一行、同一列和两条对角线上的所有格子。任务是在%1×%1棋盘的每一行放一个皇后，使它们互不攻击。</translation>
    </message>
    <message>
        <source>Click a square to fix a queen there.</source>
        <translation>点击一个格子，在那里固定一个皇后。</translation>
    </message>
    <message>
        <source>%1 is too large for this method. Use a size from 1 to %2, or min-conflicts for up to %3.</source>
        <translation>%1对这种方法来说太大了。请使用1到%2之间的大小，或改用最小冲突修复（min-conflicts，最大为%3）。</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>检查次数</translation>
    </message>
    <message>
        <source>board size</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>Exercise 2553 of the HDU judge. One board size on each line, until 0 or the end. The output is the number of solutions.</source>
        <translation>HDU评测题2553。每行一个棋盘大小，读到0或输入结束为止。输出解的个数。</translation>
    </message>
    <message>
        <source>a board size, or 0 to end</source>
        <translation>棋盘大小（或表示结束的0）</translation>
    </message>
    <message>
        <source>Four queens</source>
        <translation>四皇后</translation>
    </message>
    <message>
        <source>Two queens given</source>
        <translation>给定两个皇后</translation>
    </message>
    <message>
        <source>Placements only</source>
        <translation>只看放置</translation>
    </message>
    <message>
        <source>Solutions only</source>
        <translation>只看解</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 shares a diagonal with the one at row %3, column %4.</source>
        <translation>第%1行第%2列的皇后与第%3行第%4列的皇后在同一条对角线上。</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 shares a row with the one in column %4.</source>
        <translation>第%2列和第%4列的两个皇后同在第%1行。</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 shares a column with the one in row %3.</source>
        <translation>第%1行和第%3行的两个皇后同在第%2列。</translation>
    </message>
    <message>
        <source>In Play, the board can be up to %1 × %1. Make it smaller.</source>
        <translation>自己动手时，棋盘最大为%1×%1。请把它调小。</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>皇后数</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>completions</source>
        <translation>补全方式</translation>
    </message>
    <message numerus="yes">
        <source>Solved, in %1 moves.</source>
        <comment>Solved, in %1 move.</comment>
        <translation>
            <numerusform>解出来了，共用%1步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lift one of the two.</source>
        <translation>请拿起其中一个。</translation>
    </message>
    <message>
        <source>This board has no solution at all, wherever you put your queens.</source>
        <translation>这个棋盘根本没有解，皇后怎么放都不行。</translation>
    </message>
    <message>
        <source>Lift the queen at row %1, column %2: no solution has a queen there.</source>
        <translation>拿起第%1行第%2列的皇后：没有哪个解在这一格有皇后。</translation>
    </message>
    <message>
        <source>Lift the queen at row %1, column %2: no solution has it together with those that were there before it.</source>
        <translation>拿起第%1行第%2列的皇后：没有哪个解同时包含它和先前放好的那些皇后。</translation>
    </message>
    <message numerus="yes">
        <source>Try row %2, column %3. No row has fewer safe squares than its %1, and from this one the board can be completed.</source>
        <comment>Try row %2, column %3: it is the only safe square left in that row.</comment>
        <translation>
            <numerusform>试试第%2行第%3列。这一行有%1个安全的格子，没有哪一行比它更少，而且放在这一格可以补全棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every row has a queen, and none attacks another.</source>
        <translation>每行都有皇后，而且互不攻击。</translation>
    </message>
    <message>
        <source>Click a square to put a queen there. None may attack another.</source>
        <translation>点击格子放置皇后。皇后之间不能互相攻击。</translation>
    </message>
    <message>
        <source>Nothing attacks row %1, column %2.</source>
        <translation>第%1行第%2列不受攻击。</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 is lifted.</source>
        <translation>已拿起第%1行第%2列的皇后。</translation>
    </message>
    <message>
        <source>But row %1 has no safe square left, so a queen has to move.</source>
        <translation>但第%1行已经没有安全的格子，所以必须移动某个皇后。</translation>
    </message>
    <message>
        <source>The board can’t be completed from here.</source>
        <translation>照这样放下去，无法补全棋盘。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 ways to complete the board.</source>
        <comment>There is %1 way to complete the board.</comment>
        <translation>
            <numerusform>有%1种方式可以补全棋盘。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to put down or lift a queen. Drag to move one.</source>
        <translation>点击可放下或拿起皇后，拖动可移动皇后。</translation>
    </message>
    <message>
        <source>Mark attacked squares</source>
        <translation>标出受攻击的格子</translation>
    </message>
    <message>
        <source>Count the completions</source>
        <translation>统计补全方式</translation>
    </message>
    <message>
        <source>The queen in row %3 attacks row %1, column %2.</source>
        <translation>第%3行的皇后会攻击第%1行第%2列。</translation>
    </message>
    <message>
        <source>Row %1, column %2 has been tried already.</source>
        <translation>第%1行第%2列已经试过了。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is safe too, but the method tries squares from the left.</source>
        <translation>第%1行第%2列也是安全的，但这种方法是从左往右试的。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is safe, but in the half that the mirror method skips.</source>
        <translation>第%1行第%2列是安全的，但它在镜像法跳过的那半边。</translation>
    </message>
    <message>
        <source>Where in row %1 does the next queen go?</source>
        <translation>下一个皇后放在第%1行的哪一格？</translation>
    </message>
    <message>
        <source>Nowhere: back up</source>
        <translation>无处可放：回溯</translation>
    </message>
    <message>
        <source>Which square of row %1 is attacked least?</source>
        <translation>第%1行的哪一格受攻击最少？</translation>
    </message>
    <message numerus="yes">
        <source>Column %2 is attacked by %1 queens.</source>
        <comment>Column %2 is attacked by %1 queen.</comment>
        <translation>
            <numerusform>能攻击第%2列这一格的皇后数为%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a queen on row %1, column %2 without looking: the next call will check it.</source>
        <translation>先不检查，直接在第%1行第%2列放一个皇后：下一层调用会检查它。</translation>
    </message>
    <message>
        <source>No queen attacks the one on row %1, column %2, so this call carries on.</source>
        <translation>第%1行第%2列的皇后不受其他皇后攻击，所以这次调用继续进行。</translation>
    </message>
    <message>
        <source>That call returned at once, so take back the queen on row %1, column %2.</source>
        <translation>那次调用立刻返回了，所以撤回第%1行第%2列的皇后。</translation>
    </message>
    <message>
        <source>Place, then check</source>
        <translation>先放置，后检查</translation>
    </message>
    <message>
        <source>The shortest program: put a queen on every square in turn, and let the next call check it. It pays with a call for every square that fails.</source>
        <translation>最短的程序：依次在每一格放上皇后，交给下一层调用去检查。代价是每个不行的格子也要花一次调用。</translation>
    </message>
    <message>
        <source>if the last queen is attacked: return</source>
        <translation>若上一个皇后受攻击：返回</translation>
    </message>
    <message>
        <source>else it stays</source>
        <translation>否则保留它</translation>
    </message>
    <message>
        <source>put a queen</source>
        <translation>放皇后</translation>
    </message>
    <message>
        <source>Scan earlier queens</source>
        <translation>扫描已放的皇后</translation>
    </message>
    <message>
        <source>One loop and no recursion. Each square is compared with the queens already placed, one by one, so a test costs more the fuller the board is.</source>
        <translation>只用一个循环，不用递归。每一格都要与已放好的皇后逐个比较，所以棋盘越满，检查一次的代价就越大。</translation>
    </message>
    <message>
        <source>row = 1; while row &gt; 0:</source>
        <translation>row = 1；当row &gt; 0时：</translation>
    </message>
    <message>
        <source>column[row] += 1</source>
        <translation>column[row] += 1</translation>
    </message>
    <message>
        <source>if off the board: row -= 1</source>
        <translation>若超出棋盘：row -= 1</translation>
    </message>
    <message>
        <source>else if a queen attacks: skip</source>
        <translation>否则若受皇后攻击：跳过</translation>
    </message>
    <message>
        <source>put a queen; row += 1</source>
        <translation>放皇后；row += 1</translation>
    </message>
    <message>
        <source>This file has format %1, which is newer than this program. It reads format %2, so install a newer Riddlescope.</source>
        <translation>这个文件的格式版本是%1，而本程序只能读取格式%2。请安装新版Riddlescope。</translation>
    </message>
    <message>
        <source>There is no format %1. Write format = %2.</source>
        <translation>不存在格式%1。请写format = %2。</translation>
    </message>
    <message>
        <source>%1 is under a heading, so it belongs to that. Move it above the first heading.</source>
        <translation>%1写在节标题之下，因此属于那一节。请把它移到第一个节标题之前。</translation>
    </message>
    <message>
        <source>%1 is not a date. Write dates like 9/1, September 1 or 1 Sep.</source>
        <translation>%1不是日期。日期请写成9/1或9月1日这样。</translation>
    </message>
    <message>
        <source>%1 is not a date: the month comes first, from 1 to 12.</source>
        <translation>%1不是日期：月份应写在前面，范围是1到12。</translation>
    </message>
    <message>
        <source>%1 is not a date: the days of %2 run from 1 to %3.</source>
        <translation>%1不是日期：%2只有1日到%3日。</translation>
    </message>
    <message>
        <source>%1 is not a date that can be read. Put the year first, like 2001-09-29, or name the month, like 29 September 2001.</source>
        <translation>无法把%1识别为日期。请把年份写在前面，如2001-09-29或2001年9月29日。</translation>
    </message>
    <message>
        <source>%1 is not a date: in that year, the days of %2 run from 1 to %3.</source>
        <translation>%1不是日期：那一年的%2只有1日到%3日。</translation>
    </message>
    <message>
        <source>January</source>
        <translation>1月</translation>
    </message>
    <message>
        <source>February</source>
        <translation>2月</translation>
    </message>
    <message>
        <source>March</source>
        <translation>3月</translation>
    </message>
    <message>
        <source>April</source>
        <translation>4月</translation>
    </message>
    <message>
        <source>May</source>
        <translation>5月</translation>
    </message>
    <message>
        <source>June</source>
        <translation>6月</translation>
    </message>
    <message>
        <source>July</source>
        <translation>7月</translation>
    </message>
    <message>
        <source>August</source>
        <translation>8月</translation>
    </message>
    <message>
        <source>September</source>
        <translation>9月</translation>
    </message>
    <message>
        <source>October</source>
        <translation>10月</translation>
    </message>
    <message>
        <source>November</source>
        <translation>11月</translation>
    </message>
    <message>
        <source>December</source>
        <translation>12月</translation>
    </message>
    <message>
        <source>Jan</source>
        <translation>1月</translation>
    </message>
    <message>
        <source>Feb</source>
        <translation>2月</translation>
    </message>
    <message>
        <source>Mar</source>
        <translation>3月</translation>
    </message>
    <message>
        <source>Apr</source>
        <translation>4月</translation>
    </message>
    <message>
        <source>May</source>
        <comment>short</comment>
        <translation>5月</translation>
    </message>
    <message>
        <source>Jun</source>
        <translation>6月</translation>
    </message>
    <message>
        <source>Jul</source>
        <translation>7月</translation>
    </message>
    <message>
        <source>Aug</source>
        <translation>8月</translation>
    </message>
    <message>
        <source>Sep</source>
        <translation>9月</translation>
    </message>
    <message>
        <source>Oct</source>
        <translation>10月</translation>
    </message>
    <message>
        <source>Nov</source>
        <translation>11月</translation>
    </message>
    <message>
        <source>Dec</source>
        <translation>12月</translation>
    </message>
    <message>
        <source>the %1st</source>
        <comment>a day of the month</comment>
        <translation>%1日</translation>
    </message>
    <message>
        <source>the %1nd</source>
        <comment>a day of the month</comment>
        <translation>%1日</translation>
    </message>
    <message>
        <source>the %1rd</source>
        <comment>a day of the month</comment>
        <translation>%1日</translation>
    </message>
    <message>
        <source>the %1th</source>
        <comment>a day of the month</comment>
        <translation>%1日</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a date: the day&apos;s number, the month&apos;s name</comment>
        <translation>%2%1日</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <comment>a date: the day&apos;s number, the month&apos;s name, the year</comment>
        <translation>%3年%2%1日</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第%1行第%2列：%3</translation>
    </message>
    <message>
        <source>This computer has too little free memory for that. Try a smaller puzzle.</source>
        <translation>这台电脑的可用内存不足。请试试规模小一些的谜题。</translation>
    </message>
    <message>
        <source>%1 divides by zero.</source>
        <translation>%1的除数为零。</translation>
    </message>
    <message>
        <source>Rule that case out first, as in “x != 0 and 10 / x &gt; 1”.</source>
        <translation>请先排除这种情况，如“x != 0 and 10 / x &gt; 1”。</translation>
    </message>
    <message>
        <source>%1 overflows.</source>
        <translation>%1溢出了。</translation>
    </message>
    <message>
        <source>Keep every result within 9 × 10^18 of zero.</source>
        <translation>请让每个结果的绝对值都不超过9 × 10^18。</translation>
    </message>
    <message>
        <source>%1 is a text, where a number is needed.</source>
        <translation>%1是文本，而这里需要数。</translation>
    </message>
    <message>
        <source>%1 is a text, where true or false is needed.</source>
        <translation>%1是文本，而这里需要true或false。</translation>
    </message>
    <message>
        <source>A text can only be compared, with ==, != or in.</source>
        <translation>文本只能用==、!=或in来比较。</translation>
    </message>
    <message>
        <source>That happens with %1.</source>
        <translation>当%1时会出现这种情况。</translation>
    </message>
    <message>
        <source>Expected %1, but the input ends here.</source>
        <translation>此处应为%1，但输入已经结束。</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>此处应为%1。</translation>
    </message>
    <message>
        <source>Expected %1, but the line ends here.</source>
        <translation>此处应为%1，但这一行已经结束。</translation>
    </message>
    <message>
        <source>Expected the end of the line after %1, but found %2.</source>
        <translation>%1之后应当换行，却出现了%2。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>第%1行第%2列</translation>
    </message>
    <message>
        <source>%1 is unknown: no such name has been declared.</source>
        <translation>无法识别%1：没有声明过这个名字。</translation>
    </message>
    <message>
        <source>Each expression has its own quotation marks, like [&quot;x&quot;, &quot;y&quot;].</source>
        <translation>每个表达式要各用一对引号，如[&quot;x&quot;, &quot;y&quot;]。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是不是想写%1？</translation>
    </message>
    <message>
        <source>a sign like + or ==, “and”, “or”, or the end</source>
        <translation>+或==之类的符号、“and”、“or”或表达式的结尾</translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends.</source>
        <translation>此处应为%1，但表达式已经结束。</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>此处应为%1，却出现了%2。</translation>
    </message>
    <message>
        <source>The expression goes more than %1 levels deep, which is the limit.</source>
        <translation>表达式的嵌套超过了%1层的上限。</translation>
    </message>
    <message>
        <source>This text has no closing quotation mark. Write it like &apos;red&apos;.</source>
        <translation>这段文本缺少右引号。请写成&apos;red&apos;这样的形式。</translation>
    </message>
    <message>
        <source>a number, a name, a text or a bracket</source>
        <translation>数、名字、文本或括号</translation>
    </message>
    <message>
        <source>%1 is a person. Say what they know like this: knows(%2, %3).</source>
        <translation>%1是人物。要表示此人知道什么，请这样写：knows(%2, %3)。</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>请写成%1这样的形式。</translation>
    </message>
    <message>
        <source>%1 is about knowledge, so it can stand only in a claim.</source>
        <translation>%1涉及“知道”，所以只能用在命题（claim）中。</translation>
    </message>
    <message>
        <source>the name of a person</source>
        <translation>人物的名字</translation>
    </message>
    <message>
        <source>After the person come a comma and what is known.</source>
        <translation>人物后面应是逗号，然后是所知道的内容。</translation>
    </message>
    <message>
        <source>%1 has the wrong number of items in its brackets.</source>
        <translation>%1的括号中参数个数不对。</translation>
    </message>
    <message>
        <source>Use a whole number from %1 to %2.</source>
        <translation>请使用%1到%2之间的整数。</translation>
    </message>
    <message>
        <source>The number is missing.</source>
        <translation>没有填写数值。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1不是整数。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1超出了范围。</translation>
    </message>
    <message>
        <source>%1 looks like part of a larger number. In a list, commas and spaces separate the numbers, so write 1000 without them.</source>
        <translation>%1像是一个大数的一部分。列表用逗号和空格分隔各个数，所以1000这样的数中间不要加逗号或空格。</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no. Use %2 or %3.</source>
        <translation>%1既不表示“是”，也不表示“否”。请使用%2或%3。</translation>
    </message>
    <message>
        <source>%1 could mean %2. Type more of it.</source>
        <translation>%1可能指%2。请写得更完整些。</translation>
    </message>
    <message>
        <source>%1 is unknown.</source>
        <translation>无法识别%1。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>请使用%1。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of clauses</comment>
        <translation>%1，并且%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two whole sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Lists and tables go more than %1 levels deep here, which is the limit.</source>
        <translation>这里列表和表的嵌套超过了%1层的上限。</translation>
    </message>
    <message>
        <source>Each line is key = value, a heading like [cast], or a # comment.</source>
        <translation>每一行应是key = value、[cast]这样的节标题，或以#开头的注释。</translation>
    </message>
    <message>
        <source>This line’s key has been given before. Keep one of them or, if it begins another statement or rule, put a heading like [[says]] above it.</source>
        <translation>这一行的键前面已经出现过。请只保留一个；如果这是另一条发言或规则的开头，请在它上方加上[[says]]这样的节标题。</translation>
    </message>
    <message>
        <source>A backslash in a text has to be doubled.</source>
        <translation>文本中的反斜杠必须连写两个。</translation>
    </message>
    <message>
        <source>A text ends on its own line, with the quotation mark that it began with. For several lines, use three marks at each end.</source>
        <translation>文本必须在同一行内结束，且首尾引号相同。多行文本请在首尾各用三个引号。</translation>
    </message>
    <message>
        <source>Put a key with letters other than A to Z in quotation marks.</source>
        <translation>键中含有A到Z以外的文字（如汉字）时，请加上引号。</translation>
    </message>
    <message>
        <source>Put a range in quotation marks, like &quot;1..8&quot;.</source>
        <translation>范围要加引号，如&quot;1..8&quot;。</translation>
    </message>
    <message>
        <source>A list has commas between its items, and ends with ]. One that began on an earlier line may lack that.</source>
        <translation>列表的各项用逗号分隔，并以]结束。也可能是前面某行开始的列表没有写完整。</translation>
    </message>
    <message>
        <source>A table in braces has commas between its items, and stays on one line, like { count = 3, rows = true }.</source>
        <translation>花括号中的表用逗号分隔各项，且必须写在一行内，如{ count = 3, rows = true }。</translation>
    </message>
    <message>
        <source>A heading stands alone on its line, like [cast] or [[says]].</source>
        <translation>节标题要单独占一行，如[cast]或[[says]]。</translation>
    </message>
    <message>
        <source>That number is too large. Use at most 18 digits.</source>
        <translation>这个数太大了。最多只能有18位。</translation>
    </message>
    <message>
        <source>After = comes one value: a whole number, true, false, a text in quotation marks, or a list in square brackets.</source>
        <translation>=后面应是一个值：整数、true、false、加引号的文本，或方括号中的列表。</translation>
    </message>
    <message>
        <source>The text ends too soon.</source>
        <translation>文本没有写完就结束了。</translation>
    </message>
    <message>
        <source>%1 can’t be read.</source>
        <translation>无法解析%1。</translation>
    </message>
    <message>
        <source>The text is longer than %1 MB, which is the limit.</source>
        <translation>文本超过了%1 MB的上限。</translation>
    </message>
    <message>
        <source>%1 is missing. Add a line like: %2</source>
        <translation>缺少%1。请添加一行，例如：%2</translation>
    </message>
    <message>
        <source>A table belongs here: a heading in square brackets with key = value lines below it, or { key = value }.</source>
        <translation>这里应是一个表：方括号节标题，下面跟若干行key = value；或者写成{ key = value }。</translation>
    </message>
    <message>
        <source>One value belongs here, not a list or a table. Write a number, or a text in quotation marks.</source>
        <translation>这里应是单个值，不能是列表或表。请写一个数，或加引号的文本。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>A sheet to work on, and then the answer key.</source>
        <translation>一份练习单，后附答案。</translation>
    </message>
    <message>
        <source>One picture.</source>
        <translation>一张图片。</translation>
    </message>
    <message numerus="yes">
        <source>%1 key moments.</source>
        <comment>%1 key moment.</comment>
        <translation>
            <numerusform>%1个关键时刻。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps.</source>
        <comment>%1 step.</comment>
        <translation>
            <numerusform>%1步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The story and the rules</source>
        <translation>故事与规则</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the step before</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>%1 · step %2</source>
        <translation>%1 · 第%2步</translation>
    </message>
    <message>
        <source>Can’t make a temporary folder: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>图片（PNG）</translation>
    </message>
    <message>
        <source>Vector picture (SVG)</source>
        <translation>矢量图（SVG）</translation>
    </message>
    <message>
        <source>Slides (PDF)</source>
        <translation>幻灯片（PDF）</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>动画（GIF）</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>视频（MP4）</translation>
    </message>
    <message>
        <source>Page for students (HTML)</source>
        <translation>学生用网页（HTML）</translation>
    </message>
    <message>
        <source>%1 is not a size that can be drawn. Write it like 1280x720, with each side from %2 to %3.</source>
        <translation>%1不是可绘制的尺寸。请写成1280x720这样的形式，每边在%2到%3之间。</translation>
    </message>
    <message>
        <source>%1 won’t do as the seconds for a step. Use a number from 0.04 to 60, like 1.5.</source>
        <translation>%1不能用作每步的秒数。请使用0.04到60之间的数，如1.5。</translation>
    </message>
    <message>
        <source>Solving: %1 steps</source>
        <translation>正在求解：%1步</translation>
    </message>
    <message>
        <source>Drawing %1 of %2</source>
        <translation>正在绘制第%1张，共%2张</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a student</comment>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Answer, and why</source>
        <translation>答案及理由</translation>
    </message>
    <message>
        <source>It goes on; the program shows the rest.</source>
        <translation>后面还有，其余部分请在程序中查看。</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>这里只列出前%1个。</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>参考答案：%1</translation>
    </message>
    <message>
        <source>How it is found</source>
        <translation>解题过程</translation>
    </message>
    <message>
        <source>A puzzle of &amp;knowledge, from ranges</source>
        <translation>知识推理题：给出范围(&amp;K)</translation>
    </message>
    <message>
        <source>A puzzle of knowledge, from a &amp;list</source>
        <translation>知识推理题：逐项列出(&amp;L)</translation>
    </message>
    <message>
        <source>A &amp;crossing</source>
        <translation>过河问题(&amp;C)</translation>
    </message>
    <message>
        <source>Can’t read %1: %2.</source>
        <translation>无法读取%1：%2。</translation>
    </message>
    <message>
        <source>There is more than %1 MB in %2, which is the limit. Split it.</source>
        <translation>%2的内容超过了%1 MB的上限。请拆分。</translation>
    </message>
    <message>
        <source>The encoding of %1 is unknown. Save it as UTF-8 text.</source>
        <translation>无法识别%1的编码。请把它保存为UTF-8文本。</translation>
    </message>
    <message>
        <source>Can’t write “%1”: %2. Choose a folder that exists and can be written to.</source>
        <translation>无法写入“%1”：%2。请选择一个已存在且可写入的文件夹。</translation>
    </message>
    <message>
        <source>the standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>No space left on the disk</source>
        <translation>磁盘空间不足</translation>
    </message>
    <message>
        <source>The disk is read-only</source>
        <translation>磁盘是只读的</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>断点</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a command, its key</comment>
        <translation>%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>Family %2: %1 boards</source>
        <comment>Family %2: %1 board</comment>
        <translation>
            <numerusform>第%2类：%1个棋盘</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Space to go on to a question.</source>
        <translation>按空格键前进到下一个问题。</translation>
    </message>
    <message>
        <source>Score: %1 of %2.</source>
        <translation>得分：%1 / %2。</translation>
    </message>
    <message>
        <source>Space reveals the answer.</source>
        <translation>按空格键揭晓答案。</translation>
    </message>
    <message>
        <source>This is your position. Play takes you back to it.</source>
        <translation>这是你走出的局面。点击“动手”可回到这里继续。</translation>
    </message>
    <message numerus="yes">
        <source>%1 families</source>
        <comment>%1 family</comment>
        <translation>
            <numerusform>%1类</numerusform>
        </translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>前%1个</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再玩一次</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Thinking: %1 steps so far…</source>
        <translation>正在思考：已算%1步…</translation>
    </message>
    <message>
        <source>Stop thinking</source>
        <translation>停止思考</translation>
    </message>
    <message>
        <source>The computer can’t work this one out.</source>
        <translation>电脑算不出这个局面。</translation>
    </message>
    <message>
        <source>Think on</source>
        <translation>继续思考</translation>
    </message>
    <message>
        <source>key moments reached</source>
        <translation>已到达的关键时刻</translation>
    </message>
    <message>
        <source>Work so far, in %1</source>
        <translation>目前的工作量（%1）</translation>
    </message>
    <message>
        <source>Work by size, in %1 (log scale)</source>
        <translation>各规模的工作量（%1，对数刻度）</translation>
    </message>
    <message>
        <source>Click each one on the scene, or choose None.</source>
        <translation>请在画面上逐个点击，或选择“都不选”。</translation>
    </message>
    <message>
        <source>Click any others, and then check.</source>
        <translation>如果还有，请继续点击，然后检查。</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of the dates or people</comment>
        <translation>都不选</translation>
    </message>
    <message>
        <source>Click your answer within the outline.</source>
        <translation>请在框出的范围内点击你的答案。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>答对了！</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>不太对。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Changed for this method.</source>
        <translation>已为这个方法作了调整。</translation>
    </message>
    <message>
        <source>Enter shows a cursor on the scene, and Esc takes it away.</source>
        <translation>按Enter在画面上显示光标，按Esc收起。</translation>
    </message>
    <message>
        <source>Speed: %1 / s</source>
        <translation>速度：每秒%1步</translation>
    </message>
    <message>
        <source>%1. Esc stops.</source>
        <translation>%1。按Esc停止。</translation>
    </message>
    <message>
        <source>Working: step %1. Esc stops.</source>
        <translation>正在计算：第%1步。按Esc停止。</translation>
    </message>
    <message>
        <source>Breakpoint at step %1</source>
        <translation>在第%1步遇到断点</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第%1步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第%1步，共%2步</translation>
    </message>
    <message>
        <source>Step %1 of at least %2</source>
        <translation>第%1步，至少%2步</translation>
    </message>
    <message>
        <source>key moments</source>
        <translation>关键时刻</translation>
    </message>
    <message>
        <source>Working: %1 %2. Esc stops.</source>
        <comment>a number, its unit</comment>
        <translation>正在计算（%2：%1）。按Esc停止。</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <comment>two numbers, their unit</comment>
        <translation>%3：%1 / %2</translation>
    </message>
    <message>
        <source>%1 of at least %2 %3</source>
        <comment>two numbers, their unit</comment>
        <translation>%3：%1 / 至少%2</translation>
    </message>
    <message>
        <source>Level by work</source>
        <translation>按工作量对齐</translation>
    </message>
    <message>
        <source>Level by key moment</source>
        <translation>按关键时刻对齐</translation>
    </message>
    <message>
        <source>Told %1: it must be %2!</source>
        <translation>得知%1：一定是%2！</translation>
    </message>
    <message numerus="yes">
        <source>Told %2: any of %1 dates.</source>
        <comment>Told %2: %1 date.</comment>
        <translation>
            <numerusform>得知%2：有%1种可能。</numerusform>
        </translation>
    </message>
    <message>
        <source>Told %1: it could be %2.</source>
        <translation>得知%1：可能是%2。</translation>
    </message>
    <message>
        <source>knows the month</source>
        <translation>知道是几月</translation>
    </message>
    <message>
        <source>knows the day</source>
        <translation>知道是几日</translation>
    </message>
    <message>
        <source>Show only these dates</source>
        <translation>只显示这些日期</translation>
    </message>
    <message>
        <source>Show the whole year</source>
        <translation>显示全年</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Strike out %1</source>
        <translation>划掉%1</translation>
    </message>
    <message>
        <source>Let %1 stay</source>
        <translation>保留%1</translation>
    </message>
    <message>
        <source>The whole year has room to add any date</source>
        <translation>显示全年后可添加任意日期</translation>
    </message>
    <message>
        <source>Click to add %1</source>
        <translation>点击添加%1</translation>
    </message>
    <message>
        <source>Click to remove %1</source>
        <translation>点击移除%1</translation>
    </message>
    <message>
        <source>%1 is the only date, so it has to stay</source>
        <translation>%1是唯一的日期，必须保留</translation>
    </message>
    <message>
        <source>Click for %1</source>
        <translation>点击即可%1</translation>
    </message>
    <message>
        <source>Click or drag to fill cells</source>
        <translation>点击或拖动以填上格子</translation>
    </message>
    <message>
        <source>Click or drag to free cells</source>
        <translation>点击或拖动以清空格子</translation>
    </message>
    <message>
        <source>taken</source>
        <comment>of a cell</comment>
        <translation>已占用</translation>
    </message>
    <message>
        <source>Take away a row</source>
        <translation>减少一行</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>增加一行</translation>
    </message>
    <message>
        <source>Take away a column</source>
        <translation>减少一列</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>增加一列</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>值为%1</translation>
    </message>
    <message numerus="yes">
        <source>Values of %1 regions</source>
        <comment>Value of %1 region</comment>
        <translation>
            <numerusform>%1个区域的值</numerusform>
        </translation>
    </message>
    <message>
        <source>xor: %1</source>
        <translation>异或：%1</translation>
    </message>
    <message>
        <source>xor of the first %1: %2</source>
        <translation>前%1个的异或和：%2</translation>
    </message>
    <message>
        <source>Values that its moves reach</source>
        <translation>各走法能到达的值</translation>
    </message>
    <message>
        <source>Show month pages</source>
        <translation>显示月历</translation>
    </message>
    <message>
        <source>Show whole years</source>
        <translation>显示全年</translation>
    </message>
    <message>
        <source>Mon</source>
        <translation>一</translation>
    </message>
    <message>
        <source>Tue</source>
        <translation>二</translation>
    </message>
    <message>
        <source>Wed</source>
        <translation>三</translation>
    </message>
    <message>
        <source>Thu</source>
        <translation>四</translation>
    </message>
    <message>
        <source>Fri</source>
        <translation>五</translation>
    </message>
    <message>
        <source>Sat</source>
        <translation>六</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>日</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a month&apos;s name, a year</comment>
        <translation>%2年%1</translation>
    </message>
    <message>
        <source>mover wins</source>
        <translation>先手必胜</translation>
    </message>
    <message>
        <source>mover loses</source>
        <translation>先手必败</translation>
    </message>
    <message>
        <source>small number: month + day</source>
        <translation>小字：月 + 日</translation>
    </message>
    <message>
        <source>small number: Grundy value</source>
        <translation>小字：SG值</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>走到%1</translation>
    </message>
    <message>
        <source>Whole years show the pattern, and months the moves</source>
        <translation>全年视图看规律，月历看走法</translation>
    </message>
    <message>
        <source>Click to start on %1</source>
        <translation>点击即可从%1开始</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1 M</translation>
    </message>
    <message>
        <source>none</source>
        <comment>in a list</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Queens</source>
        <comment>on the board</comment>
        <translation>皇后</translation>
    </message>
    <message>
        <source>Attacking each other</source>
        <translation>互相攻击</translation>
    </message>
    <message>
        <source>In the boat, at the near bank</source>
        <translation>船上（停在此岸）</translation>
    </message>
    <message>
        <source>In the boat, at the far bank</source>
        <translation>船上（停在对岸）</translation>
    </message>
    <message>
        <source>Near bank</source>
        <translation>此岸</translation>
    </message>
    <message>
        <source>In the boat, on the water</source>
        <translation>船上（正在渡河）</translation>
    </message>
    <message>
        <source>Far bank</source>
        <translation>对岸</translation>
    </message>
    <message>
        <source>Some of the worlds</source>
        <translation>部分世界</translation>
    </message>
    <message>
        <source>The worlds</source>
        <translation>所有世界</translation>
    </message>
    <message>
        <source>spoke in round %1</source>
        <translation>在第%1轮开口</translation>
    </message>
    <message>
        <source>Heaps</source>
        <comment>their sizes</comment>
        <translation>各堆</translation>
    </message>
    <message>
        <source>Free columns in row %1</source>
        <translation>第%1行空格所在的列</translation>
    </message>
    <message>
        <source>The current date</source>
        <translation>当前日期</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>row %1 column %2</source>
        <translation>第%1行第%2列</translation>
    </message>
    <message>
        <source>Your crossings will be listed here.</source>
        <translation>你的每次渡河都会列在这里。</translation>
    </message>
    <message numerus="yes">
        <source>%1 best plans</source>
        <comment>%1 best plan</comment>
        <translation>
            <numerusform>%1个最佳方案</numerusform>
        </translation>
    </message>
    <message>
        <source>best plans</source>
        <translation>最佳方案</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>已访问</translation>
    </message>
    <message>
        <source>boat across</source>
        <translation>船在对岸</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>已入队</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未发现</translation>
    </message>
    <message>
        <source>Safe states, by who is across</source>
        <translation>安全状态（按谁已过河排列）</translation>
    </message>
    <message>
        <source>Safe states, from the start on</source>
        <translation>安全状态（从起点展开）</translation>
    </message>
    <message>
        <source>Too many states to draw. Those found, by how many are across:</source>
        <translation>状态太多，画不下。已发现的状态按过河数量统计：</translation>
    </message>
    <message>
        <source>Across, with the boat: %1</source>
        <translation>对岸（有船）：%1</translation>
    </message>
    <message>
        <source>Across, without the boat: %1</source>
        <translation>对岸（无船）：%1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1分</translation>
    </message>
    <message>
        <source>× %1</source>
        <translation>×%1</translation>
    </message>
    <message>
        <source>Put %1 back ashore</source>
        <translation>让%1回到岸上</translation>
    </message>
    <message>
        <source>Put %1 in the boat</source>
        <translation>让%1上船</translation>
    </message>
    <message>
        <source>N</source>
        <comment>the next player wins</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>P</source>
        <comment>the previous player wins</comment>
        <translation>P</translation>
    </message>
    <message>
        <source>Player %1 wins</source>
        <translation>玩家%1获胜</translation>
    </message>
    <message>
        <source>Player %1 to move</source>
        <translation>轮到玩家%1</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>尚未确定</translation>
    </message>
    <message>
        <source>Player %1 can win</source>
        <translation>玩家%1能赢</translation>
    </message>
    <message>
        <source>Player %1 will lose</source>
        <translation>玩家%1会输</translation>
    </message>
    <message>
        <source>Moves so far</source>
        <translation>走法记录</translation>
    </message>
    <message>
        <source>None</source>
        <comment>winning moves</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>A best line</source>
        <translation>最优路线</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>电脑赢了</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>轮到电脑</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>无走法</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>走法%1/%2</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves to try</source>
        <comment>%1 move to try</comment>
        <translation>
            <numerusform>%1种走法待试</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>after %1 earlier moves:</source>
        <comment>after %1 earlier move:</comment>
        <translation>
            <numerusform>此前已走%1手：</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat of step %1</source>
        <translation>与第%1步重复</translation>
    </message>
    <message>
        <source>smallest missing (mex): %1</source>
        <translation>未出现的最小值（mex）：%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number of hats, their colour</comment>
        <translation>%2%1顶</translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation>你是%1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第%1轮</translation>
    </message>
    <message>
        <source>Mine is %1!</source>
        <translation>我戴的是%1！</translation>
    </message>
    <message>
        <source>It must be %1</source>
        <translation>一定是%1</translation>
    </message>
    <message>
        <source>I can’t tell</source>
        <translation>无法确定</translation>
    </message>
    <message>
        <source>(silence)</source>
        <translation>（沉默）</translation>
    </message>
    <message>
        <source>Take %1’s place</source>
        <translation>扮演%1</translation>
    </message>
    <message>
        <source>Click to change %1’s hat</source>
        <translation>点击可更换%1的帽子</translation>
    </message>
    <message>
        <source>Line-ups still possible: %1 of %2</source>
        <translation>仍可能的情形：%1/%2</translation>
    </message>
    <message>
        <source>Outlined: those that fit what %1 sees.</source>
        <translation>带框的：与%1所见相符的情形。</translation>
    </message>
    <message>
        <source>A sample of %1.</source>
        <translation>抽样显示%1种。</translation>
    </message>
    <message>
        <source>Who knows which hat</source>
        <translation>谁知道哪顶帽子</translation>
    </message>
    <message>
        <source>%1 knows</source>
        <translation>%1知道</translation>
    </message>
    <message>
        <source>%1’s</source>
        <comment>somebody&apos;s hat</comment>
        <translation>%1的</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>%1 binary digits</source>
        <translation>%1个二进制位</translation>
    </message>
    <message>
        <source>xor</source>
        <translation>异或</translation>
    </message>
    <message>
        <source>No heap over 1: the rule flips</source>
        <translation>各堆都不超过1：法则反转</translation>
    </message>
    <message>
        <source>Take %1 from heap %2</source>
        <translation>从第%2堆取%1颗</translation>
    </message>
    <message>
        <source>all</source>
        <comment>of a heap</comment>
        <translation>全部</translation>
    </message>
    <message>
        <source>−%1</source>
        <translation>−%1</translation>
    </message>
    <message>
        <source>heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Add a heap</source>
        <translation>增加一堆</translation>
    </message>
    <message>
        <source>%1 from heap %2</source>
        <comment>a move</comment>
        <translation>第%2堆取%1颗</translation>
    </message>
    <message>
        <source>Click to start with one less in heap %1</source>
        <translation>点击可让第%1堆开局时少一颗</translation>
    </message>
    <message>
        <source>Start with one more in heap %1</source>
        <translation>让第%1堆开局时多一颗</translation>
    </message>
    <message>
        <source>Start with another heap</source>
        <translation>开局时多加一堆</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>周期%1</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>受攻击</translation>
    </message>
    <message>
        <source>tried already</source>
        <translation>已试过</translation>
    </message>
    <message>
        <source>mirror half: skipped</source>
        <translation>镜像半边：跳过</translation>
    </message>
    <message>
        <source>Click to free this queen</source>
        <translation>点击以取消固定这个皇后</translation>
    </message>
    <message>
        <source>Click to fix a queen here</source>
        <translation>点击以在此固定一个皇后</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>一个皇后</translation>
    </message>
    <message>
        <source>Click to lift this queen, or drag her</source>
        <translation>点击可拿起这个皇后，也可以拖动它</translation>
    </message>
    <message>
        <source>Click to put a queen here</source>
        <translation>点击以在此放一个皇后</translation>
    </message>
    <message>
        <source>Every queen is on the board: move one</source>
        <translation>皇后都已在棋盘上：请移动其中一个</translation>
    </message>
    <message>
        <source>The array column[row]</source>
        <translation>数组column[row]</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>攻击</translation>
    </message>
    <message>
        <source>no attack</source>
        <translation>不攻击</translation>
    </message>
    <message>
        <source>The calls that are open</source>
        <translation>尚未返回的调用</translation>
    </message>
    <message>
        <source>place(%1)</source>
        <translation>place(%1)</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第%1列</translation>
    </message>
    <message>
        <source>check fails</source>
        <translation>检查未过</translation>
    </message>
    <message>
        <source>check passes</source>
        <translation>检查通过</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Falling diagonals</source>
        <translation>主对角线方向</translation>
    </message>
    <message>
        <source>row − column + %1</source>
        <translation>行 − 列 + %1</translation>
    </message>
    <message>
        <source>Rising diagonals</source>
        <translation>副对角线方向</translation>
    </message>
    <message>
        <source>row + column</source>
        <translation>行 + 列</translation>
    </message>
    <message>
        <source>The masks for row %1</source>
        <translation>第%1行的掩码</translation>
    </message>
    <message>
        <source>The masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>cols: stays as it is</source>
        <translation>cols：保持不变</translation>
    </message>
    <message>
        <source>right: shifts right each row</source>
        <translation>right：每行右移一位</translation>
    </message>
    <message>
        <source>left: shifts left each row</source>
        <translation>left：每行左移一位</translation>
    </message>
    <message>
        <source>free: in none of the three</source>
        <translation>free：三者都未占用</translation>
    </message>
    <message>
        <source>Squares left in each row</source>
        <translation>各行剩余的格子</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>已放</translation>
    </message>
    <message>
        <source>Attacks on each square of row %1</source>
        <translation>第%1行各格所受的攻击数</translation>
    </message>
    <message>
        <source>Attacking pairs, repair by repair</source>
        <translation>每次修复后互相攻击的对数</translation>
    </message>
    <message>
        <source>Repair begins when the board is full.</source>
        <translation>皇后全部放好后开始修复。</translation>
    </message>
    <message>
        <source>trip %1</source>
        <translation>第%1趟</translation>
    </message>
    <message>
        <source>start</source>
        <comment>a pointer</comment>
        <translation>start</translation>
    </message>
    <message>
        <source>end</source>
        <comment>a pointer</comment>
        <translation>end</translation>
    </message>
    <message>
        <source>The line of animals, boarding from the left</source>
        <translation>动物排成一队，从左端上船</translation>
    </message>
    <message>
        <source>There is nobody to line up</source>
        <translation>没有动物需要排队</translation>
    </message>
    <message>
        <source>Near bank, after landing</source>
        <translation>此岸（靠岸后）</translation>
    </message>
    <message>
        <source>Far bank, after landing</source>
        <translation>对岸（靠岸后）</translation>
    </message>
    <message numerus="yes">
        <source>%1 trips so far</source>
        <comment>%1 trip so far</comment>
        <translation>
            <numerusform>已运%1趟</numerusform>
        </translation>
    </message>
    <message>
        <source>Trip %1 of %2</source>
        <translation>第%1/%2趟</translation>
    </message>
    <message>
        <source>Take more aboard</source>
        <translation>再多装一些</translation>
    </message>
    <message>
        <source>Put some back ashore</source>
        <translation>放一些回岸上</translation>
    </message>
    <message>
        <source>Put a sheep in the boat</source>
        <translation>让一只羊上船</translation>
    </message>
    <message>
        <source>Put a wolf in the boat</source>
        <translation>让一只狼上船</translation>
    </message>
    <message>
        <source>Unload the boat</source>
        <translation>全部下船</translation>
    </message>
    <message>
        <source>In the boat: %1 of %2</source>
        <translation>船上：%1/%2</translation>
    </message>
    <message>
        <source>wolves</source>
        <translation>狼</translation>
    </message>
    <message>
        <source>sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>unsafe</source>
        <translation>不安全</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>On the near bank, with the farmer</source>
        <translation>此岸（农夫在）</translation>
    </message>
    <message>
        <source>Animals left on the near bank</source>
        <translation>此岸剩下的动物</translation>
    </message>
    <message>
        <source>On the near bank, without him</source>
        <translation>此岸（农夫不在）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>nodes, solutions</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Some in which your claim holds</source>
        <translation>你的命题成立的部分世界</translation>
    </message>
    <message>
        <source>There is no world at all</source>
        <translation>一个世界也没有</translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation>剩余（共%1）</translation>
    </message>
    <message>
        <source>before any statement</source>
        <translation>尚无发言时</translation>
    </message>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>还没有人发言。</translation>
    </message>
    <message>
        <source>left</source>
        <comment>of worlds</comment>
        <translation>剩余</translation>
    </message>
    <message>
        <source>your claim holds</source>
        <translation>你的命题成立</translation>
    </message>
    <message>
        <source>struck out now</source>
        <translation>本次划掉</translation>
    </message>
    <message>
        <source>gone</source>
        <comment>of worlds</comment>
        <translation>排除</translation>
    </message>
    <message>
        <source>alike to the speaker</source>
        <translation>发言者无法区分</translation>
    </message>
    <message>
        <source>Cards show %1. A person can’t tell apart cards that are joined by their line, or by a chain of their lines.</source>
        <translation>卡片显示%1。被某人的连线直接或间接连起来的卡片，此人无法区分。</translation>
    </message>
    <message>
        <source>Hide the links</source>
        <translation>隐藏连线</translation>
    </message>
    <message>
        <source>Show who can’t tell which apart</source>
        <translation>显示谁分不清哪些世界</translation>
    </message>
    <message>
        <source>Why does %1 go or stay?</source>
        <translation>%1为什么被划掉或保留？</translation>
    </message>
    <message>
        <source>Links join the worlds that look alike to somebody</source>
        <translation>连线连接的是某人无法区分的世界</translation>
    </message>
    <message>
        <source>About Riddlescope</source>
        <translation>关于Riddlescope</translation>
    </message>
    <message>
        <source>Riddlescope %1 shows how classic reasoning puzzles get solved, step by step, forwards and backwards.

It is built with Qt %2.</source>
        <translation>Riddlescope %1一步步展示经典推理谜题的求解过程，可以前进，也可以后退。

本程序使用Qt %2构建。</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy an exercise’s input first.</source>
        <translation>剪贴板中没有文本。请先复制评测题的输入。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cases. Double-click one to watch it.</source>
        <comment>%1 case. Double-click it to watch.</comment>
        <translation>
            <numerusform>共%1组数据。双击一组即可观看。</numerusform>
        </translation>
    </message>
    <message>
        <source>Working on case %1 of %2.</source>
        <translation>正在计算第%1组（共%2组）。</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2.</source>
        <translation>已停止，完成了%1组（共%2组）。</translation>
    </message>
    <message>
        <source>The picture is copied, for pasting into slides.</source>
        <translation>图片已复制，可粘贴到幻灯片中。</translation>
    </message>
    <message>
        <source>That name ends in .%1, but this is to be a .%2 file. Change one of the two.</source>
        <translation>文件名以.%1结尾，但要导出的是.%2文件。请修改其中之一。</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>已保存为“%1”。</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>已停止，没有写入任何内容。</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>第几步</translation>
    </message>
    <message>
        <source>the one on screen</source>
        <translation>当前这一步</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>起始步</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>结束步</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>What suits the length</source>
        <translation>按长度自动选择</translation>
    </message>
    <message>
        <source>The main steps</source>
        <translation>主要步骤</translation>
    </message>
    <message>
        <source>The key moments</source>
        <translation>关键时刻</translation>
    </message>
    <message>
        <source>Seconds for each step</source>
        <translation>每步秒数</translation>
    </message>
    <message>
        <source>what suits the puzzle</source>
        <translation>按谜题自动选择</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>尺寸（像素）</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>It can’t be written out</source>
        <translation>无法展开成文本</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>未能打开文件</translation>
    </message>
    <message>
        <source>“%1” is not a .riddle file: %2</source>
        <translation>“%1”不是.riddle文件：%2</translation>
    </message>
    <message>
        <source>On the scene</source>
        <translation>在画面上</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>keys</comment>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>a key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Show it, or take what is under it</source>
        <translation>显示光标，或选中光标下的对象</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <comment>keys</comment>
        <translation>1到9</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>按下对应的按钮</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Every file</source>
        <translation>所有文件通用</translation>
    </message>
    <message>
        <source>comes first, with puzzle</source>
        <translation>与puzzle一起写在最前面</translation>
    </message>
    <message>
        <source>your own words</source>
        <translation>自拟的标题和故事</translation>
    </message>
    <message>
        <source>where it opens</source>
        <translation>打开时的方法和所在步</translation>
    </message>
    <message>
        <source>each with step, name and note</source>
        <translation>各含step、name和note</translation>
    </message>
    <message>
        <source>what is possible at all</source>
        <translation>哪些情况是可能的</translation>
    </message>
    <message>
        <source>the question, if not every variable</source>
        <translation>要问的变量，默认为全部</translation>
    </message>
    <message>
        <source>or list them: columns and rows</source>
        <translation>或逐项列出：columns和rows</translation>
    </message>
    <message>
        <source>who is given what: Ann = [&quot;x + y&quot;]</source>
        <translation>谁得知什么：Ann = [&quot;x + y&quot;]</translation>
    </message>
    <message>
        <source>claim, and perhaps who, text and repeat</source>
        <translation>claim；可选who、text和repeat</translation>
    </message>
    <message>
        <source>she knows it; with no who, it is just true</source>
        <translation>她知道此事；不写who则只表示此事为真</translation>
    </message>
    <message>
        <source>everybody aboard takes one</source>
        <translation>船上每个角色占一个座位</translation>
    </message>
    <message>
        <source>the most that a load may weigh</source>
        <translation>每船的载重上限</translation>
    </message>
    <message>
        <source>in the braces too; 1 and 0 unless given</source>
        <translation>也写在花括号内；默认为1和0</translation>
    </message>
    <message>
        <source>when, and perhaps text and place</source>
        <translation>when；可选text和place</translation>
    </message>
    <message>
        <source>a name is how many are there</source>
        <translation>名字表示该角色在场的数量</translation>
    </message>
    <message>
        <source>or &quot;boat&quot;, or &quot;banks&quot;, as usual</source>
        <translation>或&quot;boat&quot;，或&quot;banks&quot;（默认）</translation>
    </message>
    <message>
        <source>Expressions</source>
        <translation>表达式</translation>
    </message>
    <message>
        <source>numbers, texts and names</source>
        <translation>数、文本和名字</translation>
    </message>
    <message>
        <source>/ rounds down; % is what is over</source>
        <translation>/向下取整；%取余数</translation>
    </message>
    <message>
        <source>they chain: 1 &lt; x &lt; y</source>
        <translation>可以连写：1 &lt; x &lt; y</translation>
    </message>
    <message>
        <source>and x not in [1, 2]</source>
        <translation>还有x not in [1, 2]</translation>
    </message>
    <message>
        <source>they stop once the value is known</source>
        <translation>结果一旦确定就不再往下算</translation>
    </message>
    <message>
        <source>if p, then q</source>
        <translation>若p，则q</translation>
    </message>
    <message>
        <source>true counts as 1, and false as 0</source>
        <translation>true算作1，false算作0</translation>
    </message>
    <message>
        <source>In a claim</source>
        <translation>在命题中</translation>
    </message>
    <message>
        <source>Ann knows what x and y are</source>
        <translation>Ann知道x和y的值</translation>
    </message>
    <message>
        <source>Ann is sure that p is true</source>
        <translation>Ann确知p为真</translation>
    </message>
    <message>
        <source>all know p, and that all do, and so on</source>
        <translation>人人知道p，且知道人人知道，依此类推</translation>
    </message>
    <message>
        <source>p was true before anything was said</source>
        <translation>在任何人发言之前p为真</translation>
    </message>
    <message>
        <source>p was true before the last statement</source>
        <translation>在上一条发言之前p为真</translation>
    </message>
    <message>
        <source>Ann says</source>
        <translation>Ann说</translation>
    </message>
    <message>
        <source>“I don’t know x.”</source>
        <translation>“我不知道x。”</translation>
    </message>
    <message>
        <source>“I know that Ben doesn’t.”</source>
        <translation>“我知道Ben不知道。”</translation>
    </message>
    <message>
        <source>“I knew that already.”</source>
        <translation>“我早就知道了。”</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>quote a key that is not A to Z</source>
        <translation>键含A到Z以外的文字时要加引号</translation>
    </message>
    <message>
        <source>these have figures, and so do adult and child</source>
        <translation>这些名字配有图案，adult和child也有</translation>
    </message>
    <message>
        <source>Writing puzzles</source>
        <translation>编写谜题</translation>
    </message>
    <message>
        <source>The next step is too far off to show.</source>
        <translation>下一步太远，无法显示。</translation>
    </message>
    <message>
        <source>the colours (default: light)</source>
        <translation>配色（默认：light）</translation>
    </message>
    <message>
        <source>The encoding of %1 is unknown. Set the terminal to UTF-8.</source>
        <translation>无法识别%1的编码。请把终端设为UTF-8。</translation>
    </message>
    <message>
        <source>There are more than %1 travellers, which is the limit.</source>
        <translation>要过河的超过了%1个，这是上限。</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Put the year first, or name the month.</source>
        <translation>%1可能是%2，也可能是%3。请把年份写在最前面，或写明月份。</translation>
    </message>
    <message>
        <source>%1 could be in %2 or in %3. Give each day its month.</source>
        <translation>%1可能在%2，也可能在%3。请给每个日期写上月份。</translation>
    </message>
    <message>
        <source>%1 is not a date: there is no month %2. Put the year first, like 2001-09-29.</source>
        <translation>%1不是日期：没有%2月。请把年份写在最前面，如2001-09-29。</translation>
    </message>
    <message>
        <source>%1 names the wrong day of the week for that date. Correct one of them, or leave the weekday out.</source>
        <translation>%1中的星期与日期不符。请改正其中之一，或不写星期。</translation>
    </message>
    <message>
        <source>Riddlescope has met a fault of its own: %1</source>
        <translation>Riddlescope遇到了内部错误：%1</translation>
    </message>
    <message>
        <source>The file is larger than the system allows</source>
        <translation>文件超过了系统允许的大小</translation>
    </message>
    <message>
        <source>This method counts boards without making them. Use another method.</source>
        <translation>这种方法只计数，不生成棋盘。请换一种方法。</translation>
    </message>
    <message>
        <source>%1% counted, about %2 to go</source>
        <translation>已数完%1%，大约还需%2</translation>
    </message>
    <message>
        <source>%1% counted, too soon to tell how long it will take</source>
        <translation>已数完%1%，还无法估计所需时间</translation>
    </message>
    <message numerus="yes">
        <source>%1 seconds</source>
        <comment>%1 second</comment>
        <translation>
            <numerusform>%1秒</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 hours</source>
        <comment>%1 hour</comment>
        <translation>
            <numerusform>%1小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 days</source>
        <comment>%1 day</comment>
        <translation>
            <numerusform>%1天</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has reached its limit of %1 MB.</source>
        <translation>表已达到%1 MB的上限。</translation>
    </message>
    <message>
        <source>shapes searched</source>
        <translation>已搜索的形状</translation>
    </message>
    <message>
        <source>Answer only, fast</source>
        <translation>只求答案（快速）</translation>
    </message>
    <message>
        <source>Ask only whether a region has the value 0, then 1, and so on. One move that leaves a value shows that the region hasn’t got it, so most shapes are never valued.</source>
        <translation>只问一个区域的值是不是0，是不是1，依此类推。只要有一步能留下某个值，区域就不是这个值，所以大多数形状根本不必求值。</translation>
    </message>
    <message>
        <source>for k = 0, 1, 2…:</source>
        <translation>对k = 0, 1, 2…：</translation>
    </message>
    <message>
        <source>look for a move to value k</source>
        <translation>找一步能留下值k的走法</translation>
    </message>
    <message>
        <source>if none: the value is k</source>
        <translation>若没有：值就是k</translation>
    </message>
    <message>
        <source>The count is done.</source>
        <translation>计数完成。</translation>
    </message>
    <message>
        <source>The count is done. The board shows one solution.</source>
        <translation>计数完成。棋盘上是其中一个解。</translation>
    </message>
    <message>
        <source>Count only, fast</source>
        <translation>只计数（快速）</translation>
    </message>
    <message>
        <source>Never make a whole board. List the left halves and the right halves, and count the pairs that fit, hundreds at a time and on every core.</source>
        <translation>从不生成完整的棋盘。列出左半边和右半边的放法，用上所有核心，一次几百对地数出能配上的组合。</translation>
    </message>
    <message>
        <source>list ways to fill a quadrant</source>
        <translation>列出四分之一棋盘的放法</translation>
    </message>
    <message>
        <source>for each set of left rows:</source>
        <translation>对左半边的每组行：</translation>
    </message>
    <message>
        <source>join quadrants into halves</source>
        <translation>把四分之一拼成半边</translation>
    </message>
    <message>
        <source>count the halves that fit</source>
        <translation>数出能配上的半边</translation>
    </message>
    <message>
        <source>add up the counts</source>
        <translation>把各项计数相加</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>全部数完</translation>
    </message>
    <message>
        <source>Threads (0 for all cores)</source>
        <translation>线程数（0为全部核心）</translation>
    </message>
    <message>
        <source>How many threads the method “fast” uses; 0 for one on each core.</source>
        <translation>方法“fast”使用的线程数；0表示每个核心一个。</translation>
    </message>
    <message>
        <source>Most of the methods backtrack: when a row has no safe square, they lift the last queen and try its next square.</source>
        <translation>大多数方法都使用回溯：某一行没有安全的格子时，就拿起上一个皇后，试它的下一格。</translation>
    </message>
    <message>
        <source>Two do not: one repairs a full board, and one counts pairs of half-boards.</source>
        <translation>有两种方法不用回溯：一种修复摆满皇后的棋盘，一种数出能配对的半边棋盘。</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>目前%1个</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <comment>with a decimal point</comment>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Counting took %1.</source>
        <translation>计数用了%1。</translation>
    </message>
    <message numerus="yes">
        <source>Thread %2: %1 tasks done</source>
        <comment>Thread %2: %1 task done</comment>
        <translation>
            <numerusform>线程%2：已完成%1份</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is too open. Grundy values can solve regions of up to about 9 × 9, and the method “fast” up to 10 × 10.</source>
        <translation>棋盘太空旷。用SG值能求解的区域最大约为9×9，用方法“fast”最大为10×10。</translation>
    </message>
    <message numerus="yes">
        <source>%1 years</source>
        <comment>%1 year</comment>
        <translation>
            <numerusform>%1年</numerusform>
        </translation>
    </message>
    <message>
        <source>Probably too open for any method but “Answer only, fast”.</source>
        <translation>棋盘太空旷，多半只有“只求答案（快速）”能解。</translation>
    </message>
    <message>
        <source>%1 shapes searched, in %2% of the memory allowed</source>
        <translation>已搜索%1个形状，用了内存限额的%2%</translation>
    </message>
    <message>
        <source>This method shows no working: its first step gives the answer.</source>
        <translation>这种方法不展示过程：第一步就给出答案。</translation>
    </message>
    <message>
        <source>A task settles which half each row’s queen is in, and counts the left and right halves that fit.</source>
        <translation>每份工作先定下每行的皇后在哪半边，再数出互不冲突的左右配对。</translation>
    </message>
    <message>
        <source>A task fills the first rows, and tries the rest.</source>
        <translation>每份工作先放好前几行，再用回溯法数完其余各行。</translation>
    </message>
    <message>
        <source>A bar shows where its row’s queen may stand.</source>
        <translation>横条表示该行的皇后可以放的范围。</translation>
    </message>
    <message>
        <source>This method has no steps to predict.</source>
        <translation>这种方法没有可预测的步骤。</translation>
    </message>
    <message>
        <source>Winning first moves</source>
        <translation>必胜的第一手</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1 has no effect on the method %2, only on %3.</source>
        <translation>%1对方法%2不起作用，只对%3有效。</translation>
    </message>
    <message>
        <source>There are no animals to take across.</source>
        <translation>没有动物需要运过河。</translation>
    </message>
    <message>
        <source>A farmer has no animals to take over a river. His boat holds %2 besides himself.</source>
        <translation>农夫没有动物要运过河。除他自己外，船上还能载%2。</translation>
    </message>
    <message>
        <source>No other load gets everybody across sooner.</source>
        <translation>没有别的载法能更快地全部运完。</translation>
    </message>
    <message>
        <source>Nobody is left to take across.</source>
        <translation>已经全部在对岸，不必再渡河。</translation>
    </message>
    <message>
        <source>The times have no effect. For the quickest plan, set minimize = &quot;time&quot;.</source>
        <translation>各人的用时不起作用。要找最快的方案，请设置minimize = &quot;time&quot;。</translation>
    </message>
    <message>
        <source>The weights have no effect. Set max_weight to what the boat carries.</source>
        <translation>重量不起作用。请把max_weight设为船的载重。</translation>
    </message>
    <message>
        <source>max_weight has no effect. Give somebody in the cast a weight.</source>
        <translation>max_weight不起作用。请在cast中给出weight。</translation>
    </message>
    <message>
        <source>Nobody can row.</source>
        <translation>没有人会划船。</translation>
    </message>
    <message>
        <source>There is no way across, since nobody can row.</source>
        <translation>没有人会划船，所以无法过河。</translation>
    </message>
    <message>
        <source>There is no way across, since nobody on the boat’s bank can row.</source>
        <translation>船所在的岸上没有人会划船，所以无法过河。</translation>
    </message>
    <message>
        <source>%1 is part of the best plan so far. Back up, to try other loads.</source>
        <translation>%1是目前最佳方案中的一步。回退，再试别的载法。</translation>
    </message>
    <message>
        <source>%1 is safe, and then everybody is across after %2. Keep that plan, and look for a better one.</source>
        <translation>%1是安全的，这样经过%2就全部过河了。记下这个方案，再找更好的。</translation>
    </message>
    <message>
        <source>The next state has nobody across, after %1. Try its loads.</source>
        <translation>取出下一个状态：经过%1，对岸空无一人。试试它的各种载法。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 takes %3 over, and leaves nobody behind.</source>
        <translation>第%1次渡河（共%2次）：%3前往对岸，此岸就空了。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 brings %3 back, and leaves nobody across.</source>
        <translation>第%1次渡河（共%2次）：%3返回此岸，对岸就空了。</translation>
    </message>
    <message>
        <source>Expected nothing after the 0 that ends the input, but found %1. Take out either the 0 or what follows it.</source>
        <translation>表示输入结束的0之后不应再有内容，却出现了%1。请删去这个0，或删去它后面的内容。</translation>
    </message>
    <message>
        <source>Play could leave more than %1 shapes, which is the limit.</source>
        <translation>对局中可能出现的形状超过%1种，已超出上限。</translation>
    </message>
    <message>
        <source>The board is too open for %1&#xa0;×&#xa0;%2 blocks. Use a smaller board, or divide it with taken cells.</source>
        <translation>对%1×%2的方块来说，棋盘太空旷。请用小一些的棋盘，或用已占的格子把它隔开。</translation>
    </message>
    <message>
        <source>No heap has a 1 in %1, so the xor has a 0 there.</source>
        <translation>没有哪一堆在%1上是1，所以异或和的这一位是0。</translation>
    </message>
    <message>
        <source>%1 is too many hats. List from 1 to %2, one for each person.</source>
        <translation>%1表示的帽子太多了。请列出1到%2顶，每人一顶。</translation>
    </message>
    <message>
        <source>%1 can never equal %2.</source>
        <translation>%1永远不可能等于%2。</translation>
    </message>
    <message>
        <source>%1 and %2 count as two values. If they are one, spell them alike.</source>
        <translation>%1和%2算作两个不同的值。如果它们是同一个值，请统一写法。</translation>
    </message>
    <message>
        <source>There is no solution, since the fixed queens %1 and %2 attack each other.</source>
        <translation>固定的皇后%1和%2互相攻击，所以没有解。</translation>
    </message>
    <message>
        <source>%1 is neither a list of squares nor a whole board. Write row:column, like 1:3, 4:2; or one column for each of the %2 rows.</source>
        <translation>%1既不是格子的列表，也不是完整的棋盘。请按“行:列”书写，如1:3, 4:2；或依次写出全部%2行各自的列号。</translation>
    </message>
    <message>
        <source>%1 could mean %2. Write it in the same letter case.</source>
        <translation>%1可能指%2。请按原来的大小写书写。</translation>
    </message>
    <message>
        <source>%1 is a text, but every name here stands for a number. Write a number or a name, with no quotation marks.</source>
        <translation>%1是文本，但这里的名字都代表数。请写一个数或名字，不要加引号。</translation>
    </message>
    <message>
        <source>Use one of their values, like %1.</source>
        <translation>请使用变量的某个取值，如%1。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a pair</comment>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of three or more</comment>
        <translation>%1和%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>a pair</comment>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>the end of a list of three or more</comment>
        <translation>%1或%2</translation>
    </message>
    <message>
        <source>No font on this computer has the character “%1”, so it would be drawn as a box. Install one that does: Noto Sans for English, Noto Sans CJK for Chinese and Japanese.</source>
        <translation>这台电脑上没有包含字符“%1”的字体，它会被画成方框。请安装包含它的字体：英文用Noto Sans，中文和日文用Noto Sans CJK。</translation>
    </message>
    <message>
        <source>There is no space left in the temporary folder “%1”, where the video is made. Free some there, or export fewer steps.</source>
        <translation>制作视频所用的临时文件夹“%1”已没有剩余空间。请腾出一些空间，或少导出几步。</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1.</source>
        <translation>ffmpeg无法生成视频：%1。</translation>
    </message>
    <message>
        <source>It needs the H.264 encoder libx264. A GIF needs neither.</source>
        <translation>它需要H.264编码器libx264。GIF则两者都不需要。</translation>
    </message>
    <message>
        <source>The text has an error in the lines where this belongs. Correct that first.</source>
        <translation>这项修改所在的那几行文本有错误。请先改正。</translation>
    </message>
    <message>
        <source>Bookmarks are kept in the text, which has an error. Correct that first.</source>
        <translation>书签保存在文本中，而文本有错误。请先改正。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>要替换文件吗？</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>已有名为“%1”的文件。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>换个名称</translation>
    </message>
    <message>
        <source>The change was not made</source>
        <translation>修改未生效</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>文件未保存</translation>
    </message>
    <message>
        <source>Such a file would not open again, so shorten it.</source>
        <translation>这样的文件将无法再打开，请缩短它。</translation>
    </message>
    <message>
        <source>The file was not loaded again</source>
        <translation>文件未重新载入</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>其他程序修改了“%1”。</translation>
    </message>
    <message>
        <source>The file has changed, and was loaded again.</source>
        <translation>文件已被修改，已重新载入。</translation>
    </message>
    <message>
        <source>Is it safe to row back alone?</source>
        <translation>独自返回安全吗？</translation>
    </message>
    <message>
        <source>Is it safe to bring %1 back?</source>
        <translation>把%1带回来安全吗？</translation>
    </message>
    <message>
        <source>%1 is safe and empties the near bank, so queue that state.</source>
        <translation>%1是安全的，此岸就空了，把这个状态加入队列。</translation>
    </message>
    <message>
        <source>%1 is safe and leaves %2 on the near bank, so go on from there.</source>
        <translation>%1是安全的，此岸剩下%2，就从这里继续。</translation>
    </message>
    <message>
        <source>%1 is safe and leaves %2 on the near bank, so queue that state.</source>
        <translation>%1是安全的，此岸剩下%2，把这个状态加入队列。</translation>
    </message>
    <message>
        <source>%1 is safe, and then everybody is across after %2. Keep that plan, and look for a shorter one.</source>
        <translation>%1是安全的，这样用%2就全部运完了。记下这个方案，再找更短的。</translation>
    </message>
    <message>
        <source>Taking %1</source>
        <comment>in the boat</comment>
        <translation>带走%1</translation>
    </message>
    <message>
        <source>Rowing back alone</source>
        <translation>独自返回</translation>
    </message>
    <message>
        <source>Bringing %1 back</source>
        <translation>带回%1</translation>
    </message>
    <message>
        <source>%1 won’t do: it leaves %2 alone with %3 on the near bank.</source>
        <translation>%1不行：农夫走后，此岸只有%2和%3，羊会被吃掉。</translation>
    </message>
    <message>
        <source>%1 won’t do: it leaves %2 alone with %3 on the far bank.</source>
        <translation>%1不行：农夫走后，对岸只有%2和%3，羊会被吃掉。</translation>
    </message>
    <message>
        <source>No crossing is needed.</source>
        <translation>不需要渡河。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <comment>a hint</comment>
        <translation>试试%1。</translation>
    </message>
    <message>
        <source>%1 couldn’t tell it from %2.</source>
        <translation>%1，分不清是它还是%2。</translation>
    </message>
    <message>
        <source>%1 would know %2: nothing else fits.</source>
        <translation>%1，没有别的世界与此相符，所以能确定%2。</translation>
    </message>
    <message>
        <source>%1 would know %2: all %3 worlds that fit agree.</source>
        <translation>%1，相符的%3个世界给出的结论都相同，所以能确定%2。</translation>
    </message>
    <message>
        <source>%1 must allow %2.</source>
        <translation>%1，无法排除%2。</translation>
    </message>
    <message>
        <source>%1 allows %2 worlds, and in each of them %3.</source>
        <translation>%1，认为可能的世界有%2个，而在其中每个世界里，%3。</translation>
    </message>
    <message>
        <source>%1 allows %2.</source>
        <translation>%1，认为可能的有%2。</translation>
    </message>
    <message>
        <source>%1, given nothing,</source>
        <translation>%1没有得到任何信息</translation>
    </message>
    <message>
        <source>%1, given %2,</source>
        <translation>%1得知%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>the end of a list of clauses</comment>
        <translation>%1，或者%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of equations</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>given nothing</source>
        <translation>没有信息</translation>
    </message>
    <message>
        <source>or &quot;crossings&quot;; time if times are given</source>
        <translation>或&quot;crossings&quot;；给出time时默认按时间</translation>
    </message>
    <message>
        <source>With numbered steps and no minimize, this file counts crossings. For the quickest plan, set minimize = &quot;time&quot;.</source>
        <translation>这个文件有按编号指定的步骤而没有minimize，所以按渡河次数计算。要找最快的方案，请设置minimize = &quot;time&quot;。</translation>
    </message>
    <message>
        <source>The file has changed. Saving will ask what to keep.</source>
        <translation>文件已被修改。保存时会询问保留哪一份。</translation>
    </message>
    <message>
        <source>This puzzle has no exercise format. Use “riddlescope solve %1”.</source>
        <translation>这个谜题没有评测题格式。请使用“riddlescope solve %1”。</translation>
    </message>
    <message>
        <source>This position is too large to search. Start from a smaller one.</source>
        <translation>这个局面太大，无法搜索。请从较小的局面开始。</translation>
    </message>
    <message>
        <source>Only a file has bookmarks. Name a .riddle file first.</source>
        <translation>只有文件才有书签。请先给出一个 .riddle 文件。</translation>
    </message>
    <message>
        <source>%1 is a slide of text, with no puzzle. Choose another bookmark.</source>
        <translation>%1是文字页，没有谜题。请选择别的书签。</translation>
    </message>
    <message>
        <source>one bookmark of a file, by its number from 1 or its name</source>
        <translation>文件中的一个书签，用序号（从1开始）或名称指定</translation>
    </message>
    <message>
        <source>This method makes no search, so it has no tree. Choose one that does.</source>
        <translation>这个方法不进行搜索，所以没有搜索树。请选择一种搜索方法。</translation>
    </message>
    <message>
        <source>Name from two to four different methods to compare.</source>
        <translation>请给出两到四种不同的方法来比较。</translation>
    </message>
    <message>
        <source>show the search tree</source>
        <translation>显示搜索树</translation>
    </message>
    <message>
        <source>show two to four methods side by side</source>
        <translation>并排显示两到四种方法</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>文字页</translation>
    </message>
    <message>
        <source>%1 in a bookmark needs format = 2 at the top of the file.</source>
        <translation>要在书签中使用%1，文件开头须写 format = 2。</translation>
    </message>
    <message>
        <source>%1 belongs to a question. Add a line like: question = &quot;Why?&quot;</source>
        <translation>%1属于某个问题。请加上一行，例如：question = &quot;为什么？&quot;</translation>
    </message>
    <message>
        <source>%1 is the number of a choice. Add a line like: choices = [&quot;yes&quot;, &quot;no&quot;]</source>
        <translation>%1是选项的序号。请加上一行，例如：choices = [&quot;是&quot;, &quot;否&quot;]</translation>
    </message>
    <message>
        <source>A question takes from 2 to %1 choices.</source>
        <translation>一个问题可以有2到%1个选项。</translation>
    </message>
    <message>
        <source>This puzzle has only one method, so there is nothing to compare. Use mode = &quot;watch&quot;.</source>
        <translation>这个谜题只有一种方法，无从比较。请使用 mode = &quot;watch&quot;。</translation>
    </message>
    <message>
        <source>%1 needs a puzzle. Add a line like: puzzle = &quot;queens&quot;</source>
        <translation>%1需要一个谜题。请加上一行，例如：puzzle = &quot;queens&quot;</translation>
    </message>
    <message>
        <source>%1 is only for mode = &quot;compare&quot;.</source>
        <translation>%1只用于 mode = &quot;compare&quot;。</translation>
    </message>
    <message>
        <source>A bookmark takes either %1 or “source”. Keep one of them.</source>
        <translation>一个书签只能有%1或“source”之一。请只保留一个。</translation>
    </message>
    <message>
        <source>A lesson can have up to %1 different puzzles and settings, or fewer if they are long. Split it into several files.</source>
        <translation>一个课程最多有%1种不同的谜题和设置；文本较长时更少。请拆成几个文件。</translation>
    </message>
    <message>
        <source>This lesson has no puzzle of its own. Choose one of its %1 bookmarks, like --bookmark 2.</source>
        <translation>这个课程没有自己的谜题。请从它的%1个书签中选一个，例如 --bookmark 2。</translation>
    </message>
    <message>
        <source>This file has no bookmarks.</source>
        <translation>这个文件没有书签。</translation>
    </message>
    <message>
        <source>There is no bookmark %1.</source>
        <translation>没有书签%1。</translation>
    </message>
    <message>
        <source>Several bookmarks are called %1.</source>
        <translation>有多个书签名为%1。</translation>
    </message>
    <message>
        <source>Give a number from 1 to %1, or a name.</source>
        <translation>请给出1到%1的序号，或者名称。</translation>
    </message>
    <message>
        <source>The bookmarks still show the puzzle as it was.</source>
        <translation>书签显示的仍是修改前的谜题。</translation>
    </message>
    <message>
        <source>Measuring size %1…</source>
        <translation>正在测量规模%1…</translation>
    </message>
    <message>
        <source>Drawing the comparison…</source>
        <translation>正在绘制比较图…</translation>
    </message>
    <message numerus="yes">
        <source>%1 slides.</source>
        <comment>%1 slide.</comment>
        <translation>
            <numerusform>%1页幻灯片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the missed questions again</source>
        <translation>重做答错的题</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>The lesson makes more than %1 slides, which is the limit. Shorten the ranges of its bookmarks.</source>
        <translation>这个课程会生成超过%1页幻灯片，超出了上限。请缩短书签的范围。</translation>
    </message>
    <message>
        <source>Write the question itself.</source>
        <translation>请写出问题本身。</translation>
    </message>
    <message>
        <source>Say which choice is right.</source>
        <translation>请指明哪个选项正确。</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>About 15 minutes</source>
        <translation>约15分钟</translation>
    </message>
    <message>
        <source>You are at %1 of %2</source>
        <translation>已学到第%1页，共%2页</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a mode</comment>
        <translation>动手</translation>
    </message>
    <message>
        <source>Predict</source>
        <comment>a mode</comment>
        <translation>预测</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>a mode</comment>
        <translation>比较</translation>
    </message>
    <message>
        <source>Name a puzzle: %1.</source>
        <translation>请指定一个谜题：%1。</translation>
    </message>
    <message>
        <source>Only a worksheet has a key. Add --worksheet.</source>
        <translation>只有练习单才有参考答案。请加上--worksheet。</translation>
    </message>
    <message>
        <source>a PDF sheet to work on, and its answers in FILE-key.pdf</source>
        <translation>PDF练习单，答案另存为FILE-key.pdf</translation>
    </message>
    <message>
        <source>put a worksheet’s answers after it, in the same file</source>
        <translation>把答案附在练习单之后，存为同一个文件</translation>
    </message>
    <message>
        <source>Prints a .riddle file with a new task that has exactly one answer.</source>
        <translation>输出一个.riddle文件，内含一道答案唯一的新题。</translation>
    </message>
    <message>
        <source>Give either --count, like --count 30, or --names with a file of names.</source>
        <translation>请二选一：用--count给出份数（如--count 30），或用--names给出名单文件。</translation>
    </message>
    <message>
        <source>Say which folder to write into, like --out week-3.</source>
        <translation>请指定要写入的文件夹，如--out week-3。</translation>
    </message>
    <message>
        <source>Writes a different sheet for each student, the key, and questions for Moodle.</source>
        <translation>为每个学生生成一份不同的作业，以及参考答案和Moodle题目。</translation>
    </message>
    <message>
        <source>how many sheets, up to %1</source>
        <translation>份数，最多%1份</translation>
    </message>
    <message>
        <source>a text file with one student’s name on each line</source>
        <translation>每行一个学生姓名的文本文件</translation>
    </message>
    <message>
        <source>the folder to write into</source>
        <translation>要写入的文件夹</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>套题编号</translation>
    </message>
    <message>
        <source>The seed. The same number always gives the same tasks.</source>
        <translation>随机种子。同一个编号总是生成同样的题目。</translation>
    </message>
    <message>
        <source>%1: homework %2</source>
        <translation>%1：作业%2</translation>
    </message>
    <message>
        <source>The row of the block’s top left cell</source>
        <translation>方块左上角格子所在的行</translation>
    </message>
    <message>
        <source>The column of that cell</source>
        <translation>该格子所在的列</translation>
    </message>
    <message>
        <source>You move first, and have exactly one winning move. Find it.</source>
        <translation>你先走，必胜的走法恰好有一种。把它找出来。</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>胜方</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>玩家%1</translation>
    </message>
    <message>
        <source>The player to move loses on %1 of the dates.</source>
        <translation>其中有%1个日期是轮到谁走谁就输。</translation>
    </message>
    <message>
        <source>From the start to the target, mark each date on which the player to move loses. The target is one. How many are there, and who wins if Player 1 moves first?</source>
        <translation>从起始日期到目标日期，标出所有轮到谁走谁就输的日期，目标日期也算一个。一共有几个？如果玩家1先走，谁会赢？</translation>
    </message>
    <message>
        <source>The heap to take from</source>
        <translation>从第几堆取</translation>
    </message>
    <message>
        <source>The counters to take</source>
        <translation>取几颗</translation>
    </message>
    <message>
        <source>Strike out the dates that each statement rules out.</source>
        <translation>请划掉每句话排除的日期。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>始终不开口</translation>
    </message>
    <message>
        <source>in round %1</source>
        <translation>第%1轮</translation>
    </message>
    <message>
        <source>%1 calls out</source>
        <translation>%1说出颜色的时间</translation>
    </message>
    <message>
        <source>Give the round for each person, or say “never”.</source>
        <translation>请写出每个人在第几轮开口，或写“始终不开口”。</translation>
    </message>
    <message>
        <source>The queen’s column in row %1</source>
        <translation>第%1行的皇后所在的列</translation>
    </message>
    <message>
        <source>From row 1 down, the columns are %1.</source>
        <translation>从第1行往下，所在的列依次是%1。</translation>
    </message>
    <message>
        <source>Three are given, and must stay. There is exactly one way.</source>
        <translation>其中3个已经放好，不能移动。放法恰好有一种。</translation>
    </message>
    <message>
        <source>The fewest trips</source>
        <translation>最少的趟数</translation>
    </message>
    <message>
        <source>How many trips does it take, and what goes in the boat each time?</source>
        <translation>需要几趟？每趟船上装什么？</translation>
    </message>
    <message>
        <source>The answer key is “%1”.</source>
        <translation>参考答案是“%1”。</translation>
    </message>
    <message>
        <source>A sheet to work on. The answer key goes into a second file.</source>
        <translation>一份练习单。参考答案另存为一个文件。</translation>
    </message>
    <message>
        <source>The folder already has %1.</source>
        <translation>文件夹中已有%1。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第%1页，共%2页</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>练习单（PDF）</translation>
    </message>
    <message>
        <source>Line %1 is too long for a name. Write one name on each line, of up to %2 characters.</source>
        <translation>第%1行太长，不像是姓名。请每行写一个姓名，最多%2个字符。</translation>
    </message>
    <message>
        <source>There are more than %1 names. Split the class, and give each part its own seed.</source>
        <translation>姓名超过了%1个。请把班级分成几组，每组用不同的随机种子。</translation>
    </message>
    <message>
        <source>There are no names. Write one name on each line.</source>
        <translation>没有姓名。请每行写一个姓名。</translation>
    </message>
    <message>
        <source>Or just a number of sheets</source>
        <translation>或者只填份数</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Saved in “%1”. Hand out only sheets.pdf: the other files have the answers.</source>
        <translation>已保存到“%1”。只把sheets.pdf发给学生：其他文件都含有答案。</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>第%1题，共%2题</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1，第%2份</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>第%1份</translation>
    </message>
    <message>
        <source>Can’t make the folder %1. Choose a place that can be written to.</source>
        <translation>无法创建文件夹%1。请选择可写入的位置。</translation>
    </message>
    <message numerus="yes">
        <source>%1 different sheets, a separate key, and the questions for Moodle.</source>
        <comment>%1 sheet, a separate key, and the question for Moodle.</comment>
        <translation>
            <numerusform>%1份各不相同的作业、单独的参考答案和Moodle题目。</numerusform>
        </translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第%1道Moodle题目，共%2道</translation>
    </message>
    <message>
        <source>Some of the possibilities</source>
        <translation>部分可能的情况</translation>
    </message>
    <message>
        <source>The possibilities</source>
        <translation>可能的情况</translation>
    </message>
    <message>
        <source>The course, whose ids can stand for a file too:</source>
        <translation>内置课程（其中的id也可以代替文件名）：</translation>
    </message>
    <message>
        <source>The number of dates on which the player to move loses</source>
        <translation>轮到谁走谁就输的日期个数</translation>
    </message>
    <message>
        <source>In sight of %1</source>
        <translation>%1能看到的人</translation>
    </message>
    <message>
        <source>The answer is (%1).</source>
        <translation>答案是(%1)。</translation>
    </message>
    <message>
        <source>The picture can be played only in Riddlescope itself. Here, try it with pen and paper.</source>
        <translation>这道题只能在Riddlescope里动手玩。在这个页面上，请用纸笔试一试。</translation>
    </message>
    <message>
        <source>In the course, the puzzle stays as it is.</source>
        <translation>在课程中不能改动题目。</translation>
    </message>
    <message>
        <source>%1 is already the name of something else. Choose another.</source>
        <translation>%1已经是别的东西的名字了。请换一个。</translation>
    </message>
    <message>
        <source>[%1] can have up to %2 entries.</source>
        <translation>[%1] 最多只能有%2项。</translation>
    </message>
    <message>
        <source>%1 is not a list. Write it like [1, 2] or [[&quot;a&quot;, 1], [&quot;b&quot;, 2]].</source>
        <translation>%1不是列表。请写成 [1, 2] 或 [[&quot;a&quot;, 1], [&quot;b&quot;, 2]] 的样子。</translation>
    </message>
    <message>
        <source>The parameter %1 of this puzzle.</source>
        <translation>这个谜题的参数 %1。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>%1 can’t be defined. Write a name, like gap, or a name with arguments in quotation marks, like &quot;apart(p, q)&quot;.</source>
        <translation>无法定义%1。请写一个名字，如 gap；或者在引号里写带参数的名字，如 &quot;apart(p, q)&quot;。</translation>
    </message>
    <message>
        <source>%1 can’t be a name. Use letters, digits and _, beginning with a letter.</source>
        <translation>%1不能用作名字。请用字母、数字和 _，并以字母开头。</translation>
    </message>
    <message>
        <source>A table can’t be a value. Use a number, a text or a list.</source>
        <translation>表不能用作值。请用数字、文本或列表。</translation>
    </message>
    <message>
        <source>%1 has a negative power, but there are no fractions.</source>
        <translation>%1的指数是负数，但这里没有分数。</translation>
    </message>
    <message>
        <source>%1 gives the list %2, where a number is needed.</source>
        <translation>%1得到的是列表 %2，但这里需要数字。</translation>
    </message>
    <message>
        <source>%1 is %2, where a list is needed.</source>
        <translation>%1是 %2，但这里需要列表。</translation>
    </message>
    <message>
        <source>%1 gives the list %2, where one number or text is needed.</source>
        <translation>%1得到的是列表 %2，但这里需要单个数字或文本。</translation>
    </message>
    <message>
        <source>%1 can’t put %2 and %3 in order, since they are of different kinds.</source>
        <translation>%1无法比较 %2 和 %3 的大小，因为它们的类型不同。</translation>
    </message>
    <message>
        <source>The index %1 is %2, which is outside the list %3. The first item has the index 0.</source>
        <translation>下标%1是 %2，超出了列表 %3 的范围。第一项的下标是0。</translation>
    </message>
    <message>
        <source>%1 looks for %2, which is not in the list %3.</source>
        <translation>%1要找 %2，但它不在列表 %3 里。</translation>
    </message>
    <message>
        <source>%1 has an empty list to choose from.</source>
        <translation>%1要从空列表中选取。</translation>
    </message>
    <message>
        <source>%1 has a step of 0.</source>
        <translation>%1的步长是0。</translation>
    </message>
    <message>
        <source>%1 needs a list of %3 items, but gets %2.</source>
        <translation>%1需要一个有%3项的列表，得到的却是 %2。</translation>
    </message>
    <message>
        <source>%1 makes a list of more than %2 items, which is the limit.</source>
        <translation>%1生成的列表超过了%2项的上限。</translation>
    </message>
    <message>
        <source>At %1, the work for one state passes %2 operations, which is the limit.</source>
        <translation>在%1处，一个状态的计算量超过了%2次运算的上限。</translation>
    </message>
    <message>
        <source>With its definitions written out, the expression has more than %1 terms, which is the limit.</source>
        <translation>把定义展开后，这个表达式超过了%1项的上限。</translation>
    </message>
    <message>
        <source>This works on bits, before the comparisons do. Join comparisons with “and” or “or”, or add brackets.</source>
        <translation>这是按位运算，会先于比较进行。请用“and”或“or”连接比较，或者加上括号。</translation>
    </message>
    <message>
        <source>a name, as in “v in x”</source>
        <translation>一个名字，如“v in x”</translation>
    </message>
    <message>
        <source>“if”, “for”, or the end</source>
        <translation>“if”、“for”或结尾</translation>
    </message>
    <message>
        <source>%1 must be defined above this, and can’t use itself.</source>
        <translation>%1必须在前面定义，而且不能引用自己。</translation>
    </message>
    <message>
        <source>Show where each move leads</source>
        <translation>显示每种走法的结果</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>平局。</translation>
    </message>
    <message>
        <source>That was not the best: %1 would have kept the score at %2.</source>
        <translation>这不是最好的走法：%1本可以把得分保持在%2。</translation>
    </message>
    <message>
        <source>That threw the draw away: %1 would have kept it.</source>
        <translation>这一步错失了平局：%1本可以守住平局。</translation>
    </message>
    <message>
        <source>Neither player made a mistake.</source>
        <translation>双方都没有失误。</translation>
    </message>
    <message>
        <source>This position has come round again, so play can go on for ever.</source>
        <translation>这个局面又出现了，所以对局可以永远进行下去。</translation>
    </message>
    <message numerus="yes">
        <source>If the winner hurries and the loser holds out, it lasts %1 moves.</source>
        <comment>If the winner hurries and the loser holds out, it lasts %1 move.</comment>
        <translation>
            <numerusform>如果胜方尽快取胜、负方尽量拖延，对局共%1步。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best moves:</source>
        <translation>最佳走法：</translation>
    </message>
    <message>
        <source>A Grundy value is above %1, which is the limit.</source>
        <translation>有一个SG值超过了%1的上限。</translation>
    </message>
    <message>
        <source>With best play, the game is a draw.</source>
        <translation>双方都走最佳时，结果是平局。</translation>
    </message>
    <message>
        <source>With best play, the score is 0: a draw.</source>
        <translation>双方都走最佳时，得分是0，即平局。</translation>
    </message>
    <message>
        <source>With best play, the score is %1, and Player %2 wins.</source>
        <translation>双方都走最佳时，得分是%1，玩家%2获胜。</translation>
    </message>
    <message>
        <source>Player 1 gets that with any of %1 first moves.</source>
        <translation>玩家1有%1种第一手可以得到这个结果。</translation>
    </message>
    <message>
        <source>Player 1 gets that by %1.</source>
        <translation>玩家1只要%1就能得到这个结果。</translation>
    </message>
    <message>
        <source>There is no move at all, so there is nothing to add up.</source>
        <translation>根本没有可走的步，所以没有什么可加的。</translation>
    </message>
    <message>
        <source>The position is all one part, so its value is that part’s.</source>
        <translation>这个局面只有一个部分，所以它的值就是这个部分的值。</translation>
    </message>
    <message>
        <source>The position has %1 parts. A move changes only one, so each is a game of its own.</source>
        <translation>这个局面有%1个部分。每一步只改变其中一个，所以每个部分都是独立的游戏。</translation>
    </message>
    <message>
        <source>The value of %1 is not known yet, so try each of its moves.</source>
        <translation>%1的值还不知道，所以逐一尝试它的走法。</translation>
    </message>
    <message>
        <source>It leaves %1 parts.</source>
        <translation>它留下%1个部分。</translation>
    </message>
    <message>
        <source>With no move left the value is %1. Note it, and take the move back.</source>
        <translation>无步可走时值为%1。记下它，撤回这一步。</translation>
    </message>
    <message>
        <source>What this move leaves has the value %1. Note it, and take the move back.</source>
        <translation>这一步留下的局面的值是%1。记下它，撤回这一步。</translation>
    </message>
    <message>
        <source>The value of %1 is in the table: it is %2.</source>
        <translation>%1的值已在表中，是%2。</translation>
    </message>
    <message>
        <source>That is the value of %1.</source>
        <translation>这就是%1的值。</translation>
    </message>
    <message>
        <source>The value of the whole is %1.</source>
        <translation>整个局面的值是%1。</translation>
    </message>
    <message numerus="yes">
        <source>To make the xor 0, %2 must go from value %3 to %4. There are %1 moves that do that.</source>
        <comment>To make the xor 0, %2 must go from value %3 to %4. There is %1 move that does that.</comment>
        <translation>
            <numerusform>要使异或和为0，%2的值必须从%3变为%4。有%1种走法可以做到。</numerusform>
        </translation>
    </message>
    <message>
        <source>Player 1 is to move. Find the Grundy value of each part of the position.</source>
        <translation>轮到玩家1。求出局面中每个部分的SG值。</translation>
    </message>
    <message>
        <source>Sum up each part of the position in one number: the smallest that none of its moves leads to. The parts’ numbers combine by xor, so a sum of games is no harder than its parts.</source>
        <translation>用一个数概括局面的每个部分：它的走法到达不了的最小值。各部分的数用异或合并，所以组合游戏并不比它的各部分更难。</translation>
    </message>
    <message>
        <source>value(position):</source>
        <translation>value(局面):</translation>
    </message>
    <message>
        <source>split it into parts</source>
        <translation>分成各个部分</translation>
    </message>
    <message>
        <source>for each part:</source>
        <translation>对每个部分：</translation>
    </message>
    <message>
        <source>return the parts’ xor</source>
        <translation>返回各部分的异或和</translation>
    </message>
    <message>
        <source>cut-offs</source>
        <translation>剪枝次数</translation>
    </message>
    <message>
        <source>Are this position’s other moves cut off?</source>
        <translation>这个局面的其余走法会被剪掉吗？</translation>
    </message>
    <message>
        <source>What value does this position get?</source>
        <translation>这个局面的值是多少？</translation>
    </message>
    <message>
        <source>α is still below β, so the next move may matter.</source>
        <translation>α仍然小于β，所以下一种走法可能有影响。</translation>
    </message>
    <message>
        <source>That keeps the value at %1.</source>
        <translation>这样值保持为%1。</translation>
    </message>
    <message>
        <source>Player 1 is MAX, who wants a high value, and Player 2 is MIN, who wants a low one.</source>
        <translation>玩家1是MAX，希望值越大越好；玩家2是MIN，希望值越小越好。</translation>
    </message>
    <message>
        <source>Player 1 is MIN, who wants a low value, and Player 2 is MAX, who wants a high one.</source>
        <translation>玩家1是MIN，希望值越小越好；玩家2是MAX，希望值越大越好。</translation>
    </message>
    <message>
        <source>The value is the final score.</source>
        <translation>值就是最终得分。</translation>
    </message>
    <message>
        <source>A win for MAX is +1, a draw 0, and a loss −1.</source>
        <translation>MAX获胜记+1，平局记0，输了记−1。</translation>
    </message>
    <message>
        <source>Back up %1. That is no better for %2 than %3, so nothing changes.</source>
        <translation>把%1回传。对%2来说它不比%3好，所以没有变化。</translation>
    </message>
    <message>
        <source>Back up %1. That is the best so far for %2, so %3 = %1.</source>
        <translation>把%1回传。这是%2目前最好的结果，所以%3 = %1。</translation>
    </message>
    <message>
        <source>Back up %1. That is the best so far here for %2.</source>
        <translation>把%1回传。这是%2在这里目前最好的结果。</translation>
    </message>
    <message>
        <source>The window goes down with it: α = %1, β = %2.</source>
        <translation>窗口随之向下传：α = %1，β = %2。</translation>
    </message>
    <message>
        <source>So its value is %1.</source>
        <translation>所以它的值是%1。</translation>
    </message>
    <message>
        <source>Every move has been tried, and MAX takes the highest: %1.</source>
        <translation>所有走法都试过了，MAX取最大值：%1。</translation>
    </message>
    <message>
        <source>Every move has been tried, and MIN takes the lowest: %1.</source>
        <translation>所有走法都试过了，MIN取最小值：%1。</translation>
    </message>
    <message>
        <source>MAX gets at least %1 here, but MIN can already get %2 elsewhere, and so won’t come here. Cut off the other moves.</source>
        <translation>MAX在这里至少能得到%1，而MIN在别处已经能得到%2，所以不会走到这里。剪掉其余走法。</translation>
    </message>
    <message>
        <source>MIN gets at most %1 here, but MAX can already get %2 elsewhere, and so won’t come here. Cut off the other moves.</source>
        <translation>MIN在这里至多给出%1，而MAX在别处已经能得到%2，所以不会走到这里。剪掉其余走法。</translation>
    </message>
    <message>
        <source>The cut-offs showed only that %1 is no better. A second look finds that it is just as good.</source>
        <translation>剪枝只说明%1不会更好。再查一遍，发现它同样好。</translation>
    </message>
    <message>
        <source>The cut-offs showed only that %1 is no better. A second look finds that it is worse.</source>
        <translation>剪枝只说明%1不会更好。再查一遍，发现它更差。</translation>
    </message>
    <message>
        <source>value(position, α, β):</source>
        <translation>value(局面, α, β):</translation>
    </message>
    <message>
        <source>if it is over: return the score</source>
        <translation>若已结束：返回得分</translation>
    </message>
    <message>
        <source>make it; find its value</source>
        <translation>走这一步，求它的值</translation>
    </message>
    <message>
        <source>keep the best; MAX raises α, MIN lowers β</source>
        <translation>保留最优；MAX提高α，MIN降低β</translation>
    </message>
    <message>
        <source>MAX keeps the highest, MIN the lowest</source>
        <translation>MAX保留最大值，MIN保留最小值</translation>
    </message>
    <message>
        <source>if α ≥ β: cut off the rest</source>
        <translation>若 α ≥ β：剪掉其余走法</translation>
    </message>
    <message>
        <source>return the best</source>
        <translation>返回最优值</translation>
    </message>
    <message>
        <source>look again at possible ties</source>
        <translation>复查可能并列的走法</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>α-β 剪枝</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>极小化极大</translation>
    </message>
    <message>
        <source>Minimax with a window: α is what MAX can already get, and β what MIN can. Once they meet, the other moves of a position can’t change the result, and are cut off.</source>
        <translation>带窗口的极小化极大：α是MAX已经能得到的值，β是MIN已经能得到的值。两者一旦相遇，这个局面的其余走法就不会改变结果，可以剪掉。</translation>
    </message>
    <message>
        <source>Play out every line to its end, and back the values up the tree: MAX takes the highest, and MIN the lowest.</source>
        <translation>把每条路线都走到底，再把值沿着树向上回传：MAX取最大值，MIN取最小值。</translation>
    </message>
    <message>
        <source>An end has either a result or a score. Keep one of them.</source>
        <translation>一个 end 只能有 result 或 score 之一。请只保留一个。</translation>
    </message>
    <message>
        <source>This game has scores.</source>
        <translation>这个游戏有得分。</translation>
    </message>
    <message>
        <source>This game uses “turn”, so its players have different moves.</source>
        <translation>这个游戏用到了“turn”，所以双方的走法不同。</translation>
    </message>
    <message>
        <source>This game has an [[end]].</source>
        <translation>这个游戏有 [[end]]。</translation>
    </message>
    <message>
        <source>This game is under misère play.</source>
        <translation>这个游戏采用反常规则。</translation>
    </message>
    <message>
        <source>Several starts, and “leaves”, need an impartial game under normal play, with no [[end]].</source>
        <translation>多个 start 和“leaves”只适用于正常规则下、没有 [[end]] 的公平博弈。</translation>
    </message>
    <message>
        <source>The game has more than %1 moves in all, which is the limit.</source>
        <translation>这个游戏的走法总数超过了%1的上限。</translation>
    </message>
    <message>
        <source>A score must be from −10^15 to 10^15.</source>
        <translation>得分必须在 −10^15 到 10^15 之间。</translation>
    </message>
    <message>
        <source>Click or drag on the picture, or choose a move from the list.</source>
        <translation>在图上点击或拖动，或者从列表里选一种走法。</translation>
    </message>
    <message>
        <source>Look at where its moves lead. Is this position N or P?</source>
        <translation>看看它的走法通向哪里。这个局面是N还是P？</translation>
    </message>
    <message>
        <source>positions found</source>
        <translation>已找到的局面</translation>
    </message>
    <message>
        <source>positions labelled</source>
        <translation>已标记的局面</translation>
    </message>
    <message>
        <source>The ends</source>
        <translation>终局</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves to go</source>
        <comment>%1 move to go</comment>
        <translation>
            <numerusform>还差%1步</numerusform>
        </translation>
    </message>
    <message>
        <source>Outright wins</source>
        <translation>直接获胜</translation>
    </message>
    <message>
        <source>Score ±%1</source>
        <translation>得分 ±%1</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>At %1 the game is over, with a score of %2.</source>
        <translation>在%1，对局结束，得分是%2。</translation>
    </message>
    <message>
        <source>At %1 the game is over, and it is a draw.</source>
        <translation>在%1，对局结束，是平局。</translation>
    </message>
    <message>
        <source>At %1 the game is over, and the player to move has won: it is N.</source>
        <translation>在%1，对局结束，轮到走的一方获胜：它是必胜态（N）。</translation>
    </message>
    <message>
        <source>At %1 the game is over, and the player to move has lost: it is P.</source>
        <translation>在%1，对局结束，轮到走的一方输了：它是必败态（P）。</translation>
    </message>
    <message>
        <source>From %1, %2 wins with a score of %3, and no larger win is to be had.</source>
        <translation>从%1出发，%2能以%3的得分获胜，而且不可能赢得更多。</translation>
    </message>
    <message>
        <source>Every move from %1 loses. The least bad is %2, for a score of %3.</source>
        <translation>从%1出发每种走法都会输。损失最小的是%2，得分是%3。</translation>
    </message>
    <message>
        <source>From %1, %2 leaves a P position. So it is N.</source>
        <translation>从%1出发，%2会留下必败态（P）。所以它是必胜态（N）。</translation>
    </message>
    <message>
        <source>Every move from %1 leaves an N position. So it is P.</source>
        <translation>从%1出发的每种走法都留下必胜态（N）。所以它是必败态（P）。</translation>
    </message>
    <message numerus="yes">
        <source>The end is %1 moves away.</source>
        <comment>The end is %1 move away.</comment>
        <translation>
            <numerusform>离终局还有%1步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Who wins here depends on the positions that come later. So find them all, and work backwards from the ends.</source>
        <translation>这里谁赢取决于之后的局面。所以先把它们全找出来，再从终局倒推。</translation>
    </message>
    <message numerus="yes">
        <source>Play can reach %1 positions. None has a label yet.</source>
        <comment>Play can reach only %1 position.</comment>
        <translation>
            <numerusform>对局可以到达%1个局面，它们都还没有标记。</numerusform>
        </translation>
    </message>
    <message>
        <source>So far, %1 positions have been found.</source>
        <translation>到目前为止找到了%1个局面。</translation>
    </message>
    <message numerus="yes">
        <source>No more labels follow. From the %1 positions that are left, neither player can force a win: they are draws.</source>
        <comment>No more labels follow. From the %1 position that is left, neither player can force a win: it is a draw.</comment>
        <translation>
            <numerusform>再也推不出新的标记了。在剩下的%1个局面里，双方都无法强行获胜，所以是平局。</numerusform>
        </translation>
    </message>
    <message>
        <source>That keeps the score at %1.</source>
        <translation>这样得分保持为%1。</translation>
    </message>
    <message>
        <source>That keeps the draw.</source>
        <translation>这样守住了平局。</translation>
    </message>
    <message>
        <source>That is the quickest way to win.</source>
        <translation>这是最快的赢法。</translation>
    </message>
    <message>
        <source>Every move loses, and that one holds out longest.</source>
        <translation>每种走法都会输，这一步能拖得最久。</translation>
    </message>
    <message>
        <source>Retrograde analysis</source>
        <translation>逆向分析</translation>
    </message>
    <message>
        <source>Label the positions where the game ends, then those one move before them, and so on. It solves any game, even one with draws or endless play, and finds the quickest win.</source>
        <translation>先标记对局结束的局面，再标记它们前一步的局面，依此类推。它能解任何游戏，包括有平局或永不结束的游戏，还能找出最快的赢法。</translation>
    </message>
    <message>
        <source>find every position</source>
        <translation>找出所有局面</translation>
    </message>
    <message>
        <source>label the ends</source>
        <translation>标记终局</translation>
    </message>
    <message>
        <source>while a label follows:</source>
        <translation>只要还能推出标记：</translation>
    </message>
    <message>
        <source>N if a move leaves P; P if all leave N</source>
        <translation>有一步留下P则为N；全都留下N则为P</translation>
    </message>
    <message>
        <source>the rest are draws</source>
        <translation>其余都是平局</translation>
    </message>
    <message>
        <source>A position of this game can come round again, so play can go on for ever. Use retrograde, which counts that as a draw.</source>
        <translation>这个游戏的局面可能重复出现，所以对局可以永远进行下去。请用 retrograde，它把这种情况算作平局。</translation>
    </message>
    <message>
        <source>A position has more than %1 parts, which is the limit.</source>
        <translation>有一个局面超过了%1个部分的上限。</translation>
    </message>
    <message>
        <source>The method grundy solves a sum part by part, with far fewer.</source>
        <translation>方法 grundy 逐个部分求解，需要的状态少得多。</translation>
    </message>
    <message>
        <source>The method %1 needs every line of play to end.</source>
        <translation>方法 %1 要求每条路线都会结束。</translation>
    </message>
    <message>
        <source>A line of play is longer than %1 moves, which is this method’s limit.</source>
        <translation>有一条路线超过了%1步，这是此方法的上限。</translation>
    </message>
    <message>
        <source>Player %1 plays “%2”.</source>
        <translation>玩家%1走“%2”。</translation>
    </message>
    <message>
        <source>playing “%1”</source>
        <translation>走“%1”</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>没有可走的步了。</translation>
    </message>
    <message>
        <source>The game is over, with a score of %1.</source>
        <translation>对局结束，得分是%1。</translation>
    </message>
    <message>
        <source>The game is over, and it is a draw.</source>
        <translation>对局结束，是平局。</translation>
    </message>
    <message>
        <source>The game is over, and Player %1 has won.</source>
        <translation>对局结束，玩家%1获胜。</translation>
    </message>
    <message>
        <source>≥%1</source>
        <translation>≥%1</translation>
    </message>
    <message>
        <source>≤%1</source>
        <translation>≤%1</translation>
    </message>
    <message>
        <source>win</source>
        <comment>a value</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>loss</source>
        <comment>a value</comment>
        <translation>负</translation>
    </message>
    <message>
        <source>−%1</source>
        <comment>a negative number</comment>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第%1部分</translation>
    </message>
    <message>
        <source>A two-player game</source>
        <translation>双人游戏</translation>
    </message>
    <message>
        <source>Whoever has no move wins.</source>
        <translation>无步可走的人获胜。</translation>
    </message>
    <message>
        <source>Whoever has no move loses.</source>
        <translation>无步可走的人输。</translation>
    </message>
    <message>
        <source>Two players move in turn.</source>
        <translation>两名玩家轮流走。</translation>
    </message>
    <message>
        <source>Player 1 wants a high score, and Player 2 a low one.</source>
        <translation>玩家1希望得分高，玩家2希望得分低。</translation>
    </message>
    <message>
        <source>Win the game, or at least don’t lose it.</source>
        <translation>赢下对局，至少不要输。</translation>
    </message>
    <message>
        <source>Each move is made in one part of the position.</source>
        <translation>每一步只在局面的一个部分里走。</translation>
    </message>
    <message>
        <source>The method grundy needs an impartial game under normal play, with no [[end]].</source>
        <translation>方法 grundy 只适用于正常规则下、没有 [[end]] 的公平博弈。</translation>
    </message>
    <message>
        <source>Use retrograde, minimax or alpha-beta.</source>
        <translation>请用 retrograde、minimax 或 alpha-beta。</translation>
    </message>
    <message>
        <source>The method %1 knows only wins and losses.</source>
        <translation>方法 %1 只区分胜和负。</translation>
    </message>
    <message>
        <source>This game can end in a draw.</source>
        <translation>这个游戏可能以平局结束。</translation>
    </message>
    <message>
        <source>Whoever has no move</source>
        <translation>无步可走的人</translation>
    </message>
    <message>
        <source>Normal play, or misère play.</source>
        <translation>正常规则或反常规则。</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>输</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>赢</translation>
    </message>
    <message>
        <source>Branch and bound</source>
        <translation>分支限界</translation>
    </message>
    <message>
        <source>at the goal: keep as best</source>
        <translation>到达目标：记为最优</translation>
    </message>
    <message>
        <source>if beyond the bound: skip</source>
        <translation>若超出界限：跳过</translation>
    </message>
    <message>
        <source>raise the bound; start again</source>
        <translation>提高界限，重新开始</translation>
    </message>
    <message>
        <source>Always go on from the newest state, and back up only at a dead end. It needs little memory, but the first plan that it finds may be far from the best.</source>
        <translation>总是从最新的状态继续，走进死胡同才回溯。它占用的内存少，但找到的第一个方案可能远非最优。</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>迭代加深</translation>
    </message>
    <message>
        <source>Search depth first, but only up to a bound on the cost, and raise the bound until there is a plan. It repeats work, in return for the best plan and a small frontier.</source>
        <translation>做深度优先搜索，但代价不超过一个界限，再逐步提高界限直到找到方案。它会重复劳动，换来的是最优方案和很小的边界。</translation>
    </message>
    <message>
        <source>Greedy best first</source>
        <translation>贪心最佳优先</translation>
    </message>
    <message>
        <source>Always go on from the state that looks nearest to the goal, whatever it has cost so far. It is often quick, but its plan may not be the best.</source>
        <translation>总是从看起来离目标最近的状态继续，不管已经花了多少代价。它往往很快，但方案不一定最优。</translation>
    </message>
    <message>
        <source>take the lowest h</source>
        <translation>取出 h 最小的</translation>
    </message>
    <message>
        <source>Which of these states is expanded next?</source>
        <translation>接下来扩展的是哪个状态？</translation>
    </message>
    <message>
        <source>The search has noted %1 ways to reach a state, which is the limit.</source>
        <translation>搜索已记录了%1条到达状态的路径，达到了上限。</translation>
    </message>
    <message>
        <source>Use a smaller puzzle, or another method.</source>
        <translation>请用小一些的谜题，或者换一种方法。</translation>
    </message>
    <message>
        <source>largest frontier</source>
        <translation>最大边界</translation>
    </message>
    <message>
        <source>This plan takes %1. The method doesn’t promise the best.</source>
        <translation>这个方案需要%1。此方法不保证最优。</translation>
    </message>
    <message>
        <source>%1 leads to a state that has been found before, so skip it.</source>
        <translation>%1通向已经找到过的状态，跳过。</translation>
    </message>
    <message>
        <source>%1 would go beyond the bound of %2, so cut it off for now.</source>
        <translation>%1会超出%2的界限，暂时剪掉。</translation>
    </message>
    <message>
        <source>%1 can’t beat the best plan so far, of %2, so skip it.</source>
        <translation>%1不可能胜过目前%2的最优方案，跳过。</translation>
    </message>
    <message>
        <source>There is no plan within the bound. Raise it to %1, and start again.</source>
        <translation>界限之内没有方案。把界限提高到%1，重新开始。</translation>
    </message>
    <message>
        <source>Take the state that looks nearest to the goal, whatever it has cost: %1, with h = %2.</source>
        <translation>不管已花的代价，取出看起来离目标最近的状态：%1，h = %2。</translation>
    </message>
    <message>
        <source>That reaches the goal after %1, and no lower bound had a plan.</source>
        <translation>这样用%1到达目标，而更低的界限里都没有方案。</translation>
    </message>
    <message>
        <source>That reaches the goal after %1. Stop here, though a better plan may exist.</source>
        <translation>这样用%1到达目标。就此停止，不过可能还有更好的方案。</translation>
    </message>
    <message>
        <source>%1 led to no goal within the bound, so back up.</source>
        <translation>%1在界限之内没有通向目标，回溯。</translation>
    </message>
    <message>
        <source>%1 is part of the best plan so far. Back up, to try other moves.</source>
        <translation>%1是目前最优方案的一部分。回溯，试试别的走法。</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Choose a move.</source>
        <translation>请选一种走法。</translation>
    </message>
    <message>
        <source>The goal has been reached.</source>
        <translation>到达目标了。</translation>
    </message>
    <message>
        <source>There is no move from here.</source>
        <translation>从这里无步可走。</translation>
    </message>
    <message>
        <source>The goal can’t be reached from here.</source>
        <translation>从这里到不了目标。</translation>
    </message>
    <message>
        <source>A best plan from here begins with “%1”.</source>
        <translation>从这里出发的一个最优方案以“%1”开始。</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves</source>
        <comment>%1 move</comment>
        <translation>
            <numerusform>%1步</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 units of cost</source>
        <comment>%1 unit of cost</comment>
        <translation>
            <numerusform>%1单位代价</numerusform>
        </translation>
    </message>
    <message>
        <source>First search for a plan, trying out moves in the mind.</source>
        <translation>先在心里尝试各种走法，搜索一个方案。</translation>
    </message>
    <message>
        <source>The estimate h of the cost to go is %1.</source>
        <translation>剩余代价的估计 h 采用%1。</translation>
    </message>
    <message numerus="yes">
        <source>Every move has been tried from all %1 states that can be reached.</source>
        <comment>No move leads away from the start, which is the only state.</comment>
        <translation>
            <numerusform>从可以到达的全部%1个状态出发，每种走法都试过了。</numerusform>
        </translation>
    </message>
    <message>
        <source>Expand the start: try every move from it.</source>
        <translation>扩展起点：尝试从它出发的每种走法。</translation>
    </message>
    <message>
        <source>Expand %1, which has the lowest f: g = %2 so far, plus h = %3 to go, makes %4.</source>
        <translation>扩展 f 最小的%1：已花 g = %2，加上估计还需 h = %3，共%4。</translation>
    </message>
    <message>
        <source>Expand %1, which has waited longest in the queue. It was reached after %2.</source>
        <translation>扩展在队列里等得最久的%1。到达它用了%2。</translation>
    </message>
    <message>
        <source>Expand %1, which is the cheapest in the queue. It was reached after %2.</source>
        <translation>扩展队列里代价最小的%1。到达它用了%2。</translation>
    </message>
    <message>
        <source>%1 is a cheaper way to a known state: g = %2, not %3.</source>
        <translation>%1是到达已知状态的更省的路径：g = %2，而不是%3。</translation>
    </message>
    <message>
        <source>%1 leads to a new state, so push it and go on from there.</source>
        <translation>%1通向新状态，把它压入栈，从那里继续。</translation>
    </message>
    <message>
        <source>%1 leads to a new state, so add it to the frontier.</source>
        <translation>%1通向新状态，把它加入边界。</translation>
    </message>
    <message>
        <source>The start is already a goal.</source>
        <translation>起点已经是目标。</translation>
    </message>
    <message>
        <source>The state with the lowest f is a goal, reached after %1. That is the best, unless h has overestimated.</source>
        <translation>f 最小的状态是目标，到达它用了%1。只要 h 没有高估，这就是最优的。</translation>
    </message>
    <message>
        <source>%1 reaches a goal after %2. Keep that plan, and look for a better one.</source>
        <translation>%1用%2到达目标。保留这个方案，再找更好的。</translation>
    </message>
    <message>
        <source>%1 reaches a goal after %2, and no state in the frontier can do better.</source>
        <translation>%1用%2到达目标，边界里没有哪个状态能做得更好。</translation>
    </message>
    <message>
        <source>Move %1 of %2 is %3.</source>
        <translation>第%1步（共%2步）是%3。</translation>
    </message>
    <message>
        <source>The estimate is too high at %1: it says %2, but the goal is only %3 away.</source>
        <translation>估计在%1处偏高：它给出%2，但离目标其实只有%3。</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>第%1步，共%2步</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>假如：%1</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>没有方案</translation>
    </message>
    <message numerus="yes">
        <source>There is no plan: none of the %1 states that can be reached is a goal.</source>
        <comment>There is no plan: only the start can be reached, and it is not a goal.</comment>
        <translation>
            <numerusform>没有方案：可以到达的%1个状态都不是目标。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best plan takes %1.</source>
        <translation>最优方案需要%1。</translation>
    </message>
    <message>
        <source>This plan takes %1, but the best takes %2.</source>
        <translation>这个方案需要%1，而最优方案只需%2。</translation>
    </message>
    <message>
        <source>The best plan:</source>
        <translation>最优方案：</translation>
    </message>
    <message>
        <source>This plan takes %1. It is the best if the estimate is never too high; there are too many states to check that.</source>
        <translation>这个方案需要%1。如果估计从不偏高，它就是最优的；状态太多，无法验证这一点。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>The heuristic for A* and best first.</source>
        <translation>A* 和最佳优先所用的启发函数。</translation>
    </message>
    <message>
        <source>A search puzzle</source>
        <translation>搜索谜题</translation>
    </message>
    <message>
        <source>Reach the goal in the fewest moves.</source>
        <translation>用最少的步数到达目标。</translation>
    </message>
    <message>
        <source>Reach the goal at the least cost.</source>
        <translation>用最小的代价到达目标。</translation>
    </message>
    <message>
        <source>The goal is any state in which %1.</source>
        <translation>目标是满足 %1 的任何状态。</translation>
    </message>
    <message>
        <source>A search keeps a frontier of the states that it has found but not yet expanded. For each, g is the cost so far, h is an estimate of the cost to go, and f is g + h.</source>
        <translation>搜索维护一个边界，里面是已经找到但还没有扩展的状态。对每个状态，g 是已花的代价，h 是剩余代价的估计，f 是 g + h。</translation>
    </message>
    <message>
        <source>This method needs a second heuristic. Add one under [estimates].</source>
        <translation>此方法需要第二个启发函数。请在 [estimates] 下添加一个。</translation>
    </message>
    <message>
        <source>Does the search go on from this state?</source>
        <translation>搜索会从这个状态继续吗？</translation>
    </message>
    <message>
        <source>for each move of the plan:</source>
        <translation>对方案的每一步：</translation>
    </message>
    <message>
        <source>make it</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>take the lowest f = g + h</source>
        <translation>取出 f = g + h 最小的</translation>
    </message>
    <message>
        <source>Expand every state that is one move away, then two, and so on. Where costs differ, expand the cheapest first: that is uniform-cost search.</source>
        <translation>先扩展一步可达的所有状态，再扩展两步可达的，依此类推。代价不同时先扩展代价最小的，这就是一致代价搜索。</translation>
    </message>
    <message>
        <source>Always expand the state with the lowest f = g + h. The plan is the best if h never overestimates the cost to go.</source>
        <translation>总是扩展 f = g + h 最小的状态。只要 h 从不高估剩余代价，方案就是最优的。</translation>
    </message>
    <message>
        <source>A*, other estimate</source>
        <translation>A*（另一个估计）</translation>
    </message>
    <message>
        <source>A* with the next heuristic in the file, so that the two can be compared.</source>
        <translation>使用文件里下一个启发函数的 A*，以便比较两者。</translation>
    </message>
    <message>
        <source>Follow one line of moves to its end, then back up. Keep the best plan so far, and drop any line that can’t beat it.</source>
        <translation>沿一条路线走到底，然后回溯。保留目前最优的方案，舍弃不可能胜过它的路线。</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>每种走法</translation>
    </message>
    <message>
        <source>The plan only</source>
        <translation>只看方案</translation>
    </message>
    <message>
        <source>A picture can show up to %1 items.</source>
        <translation>一幅图最多能显示%1项。</translation>
    </message>
    <message>
        <source>Each place must be a name, or [name, x, y].</source>
        <translation>每个地点必须是一个名字，或 [名字, x, y]。</translation>
    </message>
    <message>
        <source>Each link must be [from, to] or [from, to, length].</source>
        <translation>每条连线必须是 [起点, 终点] 或 [起点, 终点, 长度]。</translation>
    </message>
    <message>
        <source>A map must have from 1 to %1 places.</source>
        <translation>地图必须有1到%1个地点。</translation>
    </message>
    <message>
        <source>This picture needs %1 here.</source>
        <translation>这种图在这里需要%1。</translation>
    </message>
    <message>
        <source>a list of numbers that are not negative</source>
        <translation>一个由非负数组成的列表</translation>
    </message>
    <message>
        <source>a size for each jug</source>
        <translation>每个水壶的容量</translation>
    </message>
    <message>
        <source>a list of lists</source>
        <translation>一个由列表组成的列表</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>一个大于0的数</translation>
    </message>
    <message>
        <source>a list of rows, or else a width</source>
        <translation>一个由行组成的列表，或者给出 width</translation>
    </message>
    <message>
        <source>Write one list of values for the state, like [[1, 2]].</source>
        <translation>请为状态写一个值的列表，如 [[1, 2]]。</translation>
    </message>
    <message>
        <source>This kind of puzzle needs format = 2.</source>
        <translation>这类谜题需要 format = 2。</translation>
    </message>
    <message>
        <source>The start has no variables. Add a line like: count = 0</source>
        <translation>start 里没有变量。请加一行，如：count = 0</translation>
    </message>
    <message>
        <source>“turn” is kept for you: it is 0 for the first player and 1 for the second. Leave it out of the start.</source>
        <translation>“turn”是自动维护的：先手为0，后手为1。请不要把它写在 start 里。</translation>
    </message>
    <message>
        <source>This “{” has no “}”. Write a value like {n}.</source>
        <translation>这个“{”没有对应的“}”。请把值写成 {n} 的样子。</translation>
    </message>
    <message>
        <source>A sentence can have up to %1 values.</source>
        <translation>一句话里最多能有%1个值。</translation>
    </message>
    <message>
        <source>A search has one start. Write [start] once.</source>
        <translation>搜索只有一个起点。请只写一次 [start]。</translation>
    </message>
    <message>
        <source>A move has either set or leaves. Keep one of them.</source>
        <translation>一个 move 只能有 set 或 leaves 之一。请只保留一个。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起始状态</translation>
    </message>
    <message>
        <source>The variables’ values, in place of [start], like [[1, 2]].</source>
        <translation>各变量的值，用来代替 [start]，如 [[1, 2]]。</translation>
    </message>
    <message>
        <source>%1 has grown too large: a state can have up to %2 items, in lists up to %3 deep.</source>
        <translation>%1变得太大了：一个状态最多有%2项，列表最多嵌套%3层。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <comment>an expression, its value</comment>
        <translation>%1是 %2。</translation>
    </message>
    <message>
        <source>A cost must be from 0 to 10^12.</source>
        <translation>代价必须在 0 到 10^12 之间。</translation>
    </message>
    <message>
        <source>That happens in the state %1.</source>
        <translation>这发生在状态 %1。</translation>
    </message>
    <message>
        <source>The move is %1, with %2.</source>
        <translation>走法是%1，其中 %2。</translation>
    </message>
    <message>
        <source>The move is %1.</source>
        <translation>走法是%1。</translation>
    </message>
    <message>
        <source>A state has more than %1 moves, which is the limit.</source>
        <translation>有一个状态的走法超过了%1种的上限。</translation>
    </message>
    <message>
        <source>%1 keeps growing, and has reached %2. Give it a bound, in a move’s “when”.</source>
        <translation>%1一直在增长，已经达到 %2。请在走法的“when”里给它一个界限。</translation>
    </message>
    <message>
        <source>There are more than %1 states, which is the limit.</source>
        <translation>状态数超过了%1的上限。</translation>
    </message>
    <message>
        <source>The states take more than %1 MB, which is the limit.</source>
        <translation>状态占用的内存超过了%1 MB的上限。</translation>
    </message>
    <message>
        <source>States and moves</source>
        <translation>状态与走法</translation>
    </message>
    <message>
        <source>the variables, with their first values</source>
        <translation>变量及其初始值</translation>
    </message>
    <message>
        <source>name and set, and perhaps for and when</source>
        <translation>name 和 set，可加 for 和 when</translation>
    </message>
    <message>
        <source>braces hold an expression</source>
        <translation>花括号里是表达式</translation>
    </message>
    <message>
        <source>one move for each; or a list of such clauses</source>
        <translation>每个值一种走法；也可以是这类子句的列表</translation>
    </message>
    <message>
        <source>all worked out from the old state</source>
        <translation>都根据旧状态计算</translation>
    </message>
    <message>
        <source>what to call a variable on screen</source>
        <translation>变量在屏幕上的名称</translation>
    </message>
    <message>
        <source>your own sentence for the answer</source>
        <translation>你自己写的答案句子</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图</translation>
    </message>
    <message>
        <source>as and value, and what the picture needs</source>
        <translation>as 和 value，以及这种图需要的键</translation>
    </message>
    <message>
        <source>a list of amounts, with sizes</source>
        <translation>水量的列表，配上 sizes</translation>
    </message>
    <message>
        <source>or &quot;row&quot;; &quot;stacks&quot; takes a list of lists</source>
        <translation>或 &quot;row&quot;；&quot;stacks&quot; 需要列表的列表</translation>
    </message>
    <message>
        <source>with width, and perhaps blank</source>
        <translation>配上 width，可加 blank</translation>
    </message>
    <message>
        <source>with links, and perhaps places</source>
        <translation>配上 links，可加 places</translation>
    </message>
    <message>
        <source>true in the states that are wanted</source>
        <translation>在想要的状态里为真</translation>
    </message>
    <message>
        <source>in a move; 1 unless given</source>
        <translation>写在 move 里；默认为1</translation>
    </message>
    <message>
        <source>named heuristics, for A* and best first</source>
        <translation>带名字的启发函数，用于 A* 和最佳优先</translation>
    </message>
    <message>
        <source>whoever has no move wins, instead of losing</source>
        <translation>无步可走的人获胜，而不是输</translation>
    </message>
    <message>
        <source>0 for the first player, and 1 for the second</source>
        <translation>先手为0，后手为1</translation>
    </message>
    <message>
        <source>when, and a result or a score</source>
        <translation>when，加上 result 或 score</translation>
    </message>
    <message>
        <source>or &quot;won&quot; or &quot;drawn&quot;, for the player to move</source>
        <translation>或 &quot;won&quot;、&quot;drawn&quot;，指轮到走的一方</translation>
    </message>
    <message>
        <source>the first player wants it high</source>
        <translation>先手希望它越高越好</translation>
    </message>
    <message>
        <source>instead of set: the parts that a move leaves</source>
        <translation>代替 set：这一步留下的各部分</translation>
    </message>
    <message>
        <source>several make a sum of games</source>
        <translation>写多个就是组合游戏</translation>
    </message>
    <message>
        <source>numbers, texts and lists, each with a field in the form</source>
        <translation>数字、文本和列表，各有一个表单输入框</translation>
    </message>
    <message>
        <source>as in Python</source>
        <translation>与 Python 相同</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>they count from 0</source>
        <translation>下标从0开始</translation>
    </message>
    <message>
        <source>join, and repeat</source>
        <translation>连接，重复</translation>
    </message>
    <message>
        <source>a comprehension</source>
        <translation>推导式</translation>
    </message>
    <message>
        <source>a changed copy</source>
        <translation>修改后的副本</translation>
    </message>
    <message>
        <source>whether all differ</source>
        <translation>是否两两不同</translation>
    </message>
    <message>
        <source>every choice of k items</source>
        <translation>选 k 项的所有组合</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>渡河</translation>
    </message>
    <message>
        <source>Knowledge: who knows what</source>
        <translation>知识推理：谁知道什么</translation>
    </message>
    <message>
        <source>Search: river crossings</source>
        <translation>搜索：渡河</translation>
    </message>
    <message>
        <source>Search: states and heuristics</source>
        <translation>搜索：状态与启发函数</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>回溯</translation>
    </message>
    <message>
        <source>Games: N, P and Grundy values</source>
        <translation>博弈：N、P 与 SG 值</translation>
    </message>
    <message>
        <source>Games: minimax and alpha-beta</source>
        <translation>博弈：极小化极大与 α-β 剪枝</translation>
    </message>
    <message>
        <source>A &amp;search puzzle</source>
        <translation>搜索谜题(&amp;S)</translation>
    </message>
    <message>
        <source>A two-player &amp;game</source>
        <translation>双人游戏(&amp;G)</translation>
    </message>
    <message>
        <source>D</source>
        <comment>a draw</comment>
        <translation>和</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得分 %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>平局</translation>
    </message>
    <message>
        <source>Whoever is to move can win</source>
        <translation>轮到走的一方能赢</translation>
    </message>
    <message>
        <source>Whoever is to move will lose</source>
        <translation>轮到走的一方会输</translation>
    </message>
    <message>
        <source>Best play gives a draw</source>
        <translation>最佳走法下是平局</translation>
    </message>
    <message>
        <source>Best first moves</source>
        <translation>最佳的第一手</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>谁占优势</translation>
    </message>
    <message>
        <source>Moves tried, turn by turn</source>
        <translation>每一轮试过的走法</translation>
    </message>
    <message>
        <source>a good move: the other side loses</source>
        <translation>好棋：对方会输</translation>
    </message>
    <message>
        <source>a bad move: the other side wins</source>
        <translation>坏棋：对方会赢</translation>
    </message>
    <message>
        <source>Nothing is left to play in.</source>
        <translation>已经没有可走的地方了。</translation>
    </message>
    <message>
        <source>α = %1, β = %2</source>
        <translation>α = %1，β = %2</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>已剪枝</translation>
    </message>
    <message>
        <source>The moves of MAX</source>
        <translation>MAX的走法</translation>
    </message>
    <message>
        <source>The moves of MIN</source>
        <translation>MIN的走法</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>draws</source>
        <comment>a move</comment>
        <translation>平局</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>%1步获胜</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>%1步告负</translation>
    </message>
    <message>
        <source>wins</source>
        <comment>a move</comment>
        <translation>胜</translation>
    </message>
    <message>
        <source>loses</source>
        <comment>a move</comment>
        <translation>负</translation>
    </message>
    <message>
        <source>%1 (xor %2)</source>
        <translation>%1（异或和 %2）</translation>
    </message>
    <message>
        <source>No label yet</source>
        <translation>尚未标记</translation>
    </message>
    <message>
        <source>Where its moves lead</source>
        <translation>它的走法通向哪里</translation>
    </message>
    <message>
        <source>So far it repeats every %1, from %2.</source>
        <translation>到目前为止，从%2起每%1个重复一次。</translation>
    </message>
    <message>
        <source>Only the lowest numbers are shown.</source>
        <translation>只显示最小的那些数。</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>The P positions in the table</source>
        <translation>表中的必败态（P）</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>栈</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>Priority queue</source>
        <translation>优先队列</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>已扩展</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>界限</translation>
    </message>
    <message>
        <source>%1 (g = %2, h = %3)</source>
        <translation>%1（g = %2，h = %3）</translation>
    </message>
    <message>
        <source>%1 (g = %2)</source>
        <translation>%1（g = %2）</translation>
    </message>
    <message numerus="yes">
        <source>Path: %1 moves</source>
        <comment>Path: %1 move</comment>
        <translation>
            <numerusform>路径：%1步</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag from one place to another, or choose from the list.</source>
        <translation>从一处拖到另一处，或者从列表里选。</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>The jugs</source>
        <translation>水壶</translation>
    </message>
    <message>
        <source>The stacks, from the bottom up</source>
        <translation>各堆，从下往上</translation>
    </message>
    <message>
        <source>The heaps</source>
        <translation>各堆</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>这一排</translation>
    </message>
    <message>
        <source>The grid, row by row</source>
        <translation>方格，逐行</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>地图上</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a cell</comment>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 is a text, so it needs quotation marks: &apos;%2&apos;. If it is all of a value, write &quot;&apos;%2&apos;&quot;.</source>
        <translation>%1是文本，需要加引号：&apos;%2&apos;。如果它就是整个值，请写成 &quot;&apos;%2&apos;&quot;。</translation>
    </message>
    <message>
        <source>The mistake that mattered most was move %1.</source>
        <translation>影响最大的失误是第%1手。</translation>
    </message>
    <message>
        <source>Player 1 is whoever moves now, and wants a low score.</source>
        <translation>现在轮到的一方记作玩家1，希望得分低。</translation>
    </message>
    <message>
        <source>A position’s value is the final score, if both play their best. MAX wants it high and MIN wants it low. A score above 0 counts as a win for MAX, and one below 0 for MIN.</source>
        <translation>一个局面的值，是双方都走最佳着法时的最终得分。MAX 希望它高，MIN 希望它低。得分大于 0 算 MAX 赢，小于 0 算 MIN 赢。</translation>
    </message>
    <message>
        <source>Working out the moves takes more than %1 operations, which is the limit.</source>
        <translation>计算各步走法超过了%1次运算的上限。</translation>
    </message>
    <message>
        <source>Choose a move from the list.</source>
        <translation>请从列表中选一步。</translation>
    </message>
    <message>
        <source>%1 is not a time limit. Write a number of seconds from 0.1 to 3600.</source>
        <translation>%1不是时间限制。请写0.1到3600之间的秒数。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Smallest failing input:</source>
        <translation>最小的出错输入：</translation>
    </message>
    <message>
        <source>The right output:</source>
        <translation>正确的输出：</translation>
    </message>
    <message>
        <source>Its output:</source>
        <translation>程序的输出：</translation>
    </message>
    <message>
        <source>Error messages:</source>
        <translation>错误信息：</translation>
    </message>
    <message>
        <source>To see why the right answer is right:</source>
        <translation>要看正确答案为什么正确，请运行：</translation>
    </message>
    <message>
        <source>Name either a program’s file, or after “--” the command that runs it.</source>
        <translation>请给出程序文件，或者在“--”之后给出运行它的命令，二者选一。</translation>
    </message>
    <message>
        <source>It is for files and folders, and doesn’t go with --json.</source>
        <translation>它只用于文件和文件夹，且不能与--json同用。</translation>
    </message>
    <message>
        <source>Runs your program on an exercise’s cases, and finds the smallest input on which it fails.</source>
        <translation>用评测题的数据运行你的程序，找出使它出错的最小输入。</translation>
    </message>
    <message>
        <source>the time limit for one run (default: 10)</source>
        <translation>每次运行的时间限制（默认：10）</translation>
    </message>
    <message>
        <source>print one JSON object for each program</source>
        <translation>为每个程序输出一个JSON对象</translation>
    </message>
    <message>
        <source>print a table for a spreadsheet</source>
        <translation>输出供电子表格使用的表</translation>
    </message>
    <message>
        <source>run your own queens program, and follow it</source>
        <translation>运行你自己的皇后程序，并跟踪它</translation>
    </message>
    <message>
        <source>the variable that holds its board (default: the likeliest)</source>
        <translation>存放棋盘的变量（默认：最可能的那个）</translation>
    </message>
    <message>
        <source>Only the built-in puzzles’ teaching methods come as programs. Use --code.</source>
        <translation>只有内置谜题的教学方法才有对应的程序。请使用--code。</translation>
    </message>
    <message>
        <source>show the pseudocode, or your program’s source</source>
        <translation>显示伪代码，或你的程序的源代码</translation>
    </message>
    <message>
        <source>show the method as a program</source>
        <translation>以程序的形式显示该方法</translation>
    </message>
    <message>
        <source>show the variables and the call stack</source>
        <translation>显示变量和调用栈</translation>
    </message>
    <message>
        <source>Only a queens program can be followed, and its only setting is n. Write it like: riddlescope queens n=6 --program queens.py</source>
        <translation>只能跟踪皇后程序，且它只有n这一项设置。写法如：riddlescope queens n=6 --program queens.py</translation>
    </message>
    <message>
        <source>Running: %1 steps so far.</source>
        <translation>正在运行：已有%1步。</translation>
    </message>
    <message>
        <source>No variable looks like a board: a list of columns, a grid, or pairs.</source>
        <translation>没有哪个变量像棋盘：列号的列表、二维表格或坐标对。</translation>
    </message>
    <message>
        <source>%1 doesn’t look like a board. Use %2.</source>
        <translation>%1不像棋盘。请使用%2。</translation>
    </message>
    <message>
        <source>all %1 %2</source>
        <translation>%2（全部%1组）</translation>
    </message>
    <message>
        <source>the first %1 of the %2 %3</source>
        <translation>%3（%2组中的前%1组）</translation>
    </message>
    <message numerus="yes">
        <source>%1 edge cases</source>
        <comment>%1 edge case</comment>
        <translation>
            <numerusform>%1组边界数据</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 random cases</source>
        <comment>%1 random case</comment>
        <translation>
            <numerusform>%1组随机数据</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 small cases again, out of order</source>
        <translation>打乱顺序重测的%1组小数据</translation>
    </message>
    <message>
        <source>It gave the right answer to %1.</source>
        <translation>以下数据全部答对：%1。</translation>
    </message>
    <message>
        <source>It printed nothing. It must read the standard input, and print its answer.</source>
        <translation>程序没有任何输出。它必须读取标准输入，并输出答案。</translation>
    </message>
    <message>
        <source>Only the capital letters differ, but a judge minds them.</source>
        <translation>只有大小写不同，但评测系统区分大小写。</translation>
    </message>
    <message>
        <source>It answers only some of the cases. It must go on to the end of the input.</source>
        <translation>程序只回答了一部分数据。它必须一直处理到输入结束。</translation>
    </message>
    <message>
        <source>It prints more after the right answer. Check how it finds the end of the input.</source>
        <translation>程序在正确答案之后还有输出。请检查它如何判断输入结束。</translation>
    </message>
    <message>
        <source>Print the answer alone, with no prompt or label before it.</source>
        <translation>请只输出答案，前面不要带提示语或标签。</translation>
    </message>
    <message>
        <source>It printed more than %1 MB, and was stopped. Look for a loop that doesn’t notice the end of the input.</source>
        <translation>程序的输出超过%1 MB，已被终止。请找找没有察觉输入结束的循环。</translation>
    </message>
    <message>
        <source>It ended with exit status %1, where a judge wants 0.</source>
        <translation>程序的退出状态是%1，而评测系统要求为0。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>答案错误</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>运行错误</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>编译错误</translation>
    </message>
    <message>
        <source>Mend the first of the compiler’s errors, and try again.</source>
        <translation>请先改正编译器报告的第一个错误，再试一次。</translation>
    </message>
    <message>
        <source>It was still running after %1 s. Look for a loop that never ends, or a search that repeats its work.</source>
        <translation>程序在%1秒后仍在运行。请找找死循环，或重复劳动的搜索。</translation>
    </message>
    <message>
        <source>It fails only when the input has several cases. Look for a counter, flag or table that is left over from one case to the next.</source>
        <translation>只有输入含多组数据时才出错。请找找从上一组数据遗留下来的计数器、标志或表。</translation>
    </message>
    <message>
        <source>This is the smallest failing input that was found. Work it through by hand, and compare.</source>
        <translation>这是找到的最小出错输入。请动手算一遍，再作比较。</translation>
    </message>
    <message>
        <source>Trying small cases…</source>
        <translation>正在测试小数据…</translation>
    </message>
    <message>
        <source>Trying edge cases…</source>
        <translation>正在测试边界数据…</translation>
    </message>
    <message>
        <source>Trying several cases at once…</source>
        <translation>正在同时测试多组数据…</translation>
    </message>
    <message>
        <source>Trying random cases…</source>
        <translation>正在测试随机数据…</translation>
    </message>
    <message>
        <source>It fails. Looking for the smallest input…</source>
        <translation>程序出错了。正在寻找最小的输入…</translation>
    </message>
    <message>
        <source>Comparing it with known mistakes…</source>
        <translation>正在与已知错误比较…</translation>
    </message>
    <message>
        <source>The queens in rows %1 and %2 share a diagonal.</source>
        <translation>第%1行和第%2行的皇后在同一条对角线上。</translation>
    </message>
    <message>
        <source>Two queens share row %1.</source>
        <translation>有两个皇后同在第%1行。</translation>
    </message>
    <message>
        <source>The queens in rows %1 and %2 share a column.</source>
        <translation>第%1行和第%2行的皇后在同一列。</translation>
    </message>
    <message>
        <source>Here it goes wrong.</source>
        <translation>错误就出在这里。</translation>
    </message>
    <message>
        <source>It accepts this board all the same.</source>
        <translation>程序却接受了这个棋盘。</translation>
    </message>
    <message>
        <source>It builds on them all the same.</source>
        <translation>程序却在此基础上继续放置。</translation>
    </message>
    <message>
        <source>It stops searching, but it never finds the solution %1.</source>
        <translation>程序停止了搜索，却始终没有找到解%1。</translation>
    </message>
    <message>
        <source>It gives up this position, which leads to the solution %1. It never finds that.</source>
        <translation>程序放弃了这个局面，而它通向解%1。这个解始终没有被找到。</translation>
    </message>
    <message>
        <source>It puts a queen on row %1, column %2.</source>
        <translation>程序在第%1行第%2列放上皇后。</translation>
    </message>
    <message>
        <source>That is a solution.</source>
        <translation>这是一个解。</translation>
    </message>
    <message>
        <source>She is attacked from row %1.</source>
        <translation>她受到第%1行皇后的攻击。</translation>
    </message>
    <message>
        <source>The program is about to run.</source>
        <translation>程序即将运行。</translation>
    </message>
    <message>
        <source>Nothing changes on the board.</source>
        <translation>棋盘没有变化。</translation>
    </message>
    <message>
        <source>Line %1 is next: %2</source>
        <translation>接下来是第%1行：%2</translation>
    </message>
    <message>
        <source>It calls %1.</source>
        <translation>调用%1。</translation>
    </message>
    <message>
        <source>%1 returns.</source>
        <translation>%1返回。</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1返回%2。</translation>
    </message>
    <message>
        <source>It lifts the queen from row %1, column %2.</source>
        <translation>程序拿走第%1行第%2列的皇后。</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>程序已结束。</translation>
    </message>
    <message>
        <source>Waiting for the program</source>
        <translation>正在等待程序</translation>
    </message>
    <message>
        <source>Judging its answer…</source>
        <translation>正在判定它的答案…</translation>
    </message>
    <message>
        <source>The board follows the lines “place ROW COLUMN” and “remove ROW COLUMN” that it prints.</source>
        <translation>棋盘跟随程序输出的“place 行 列”和“remove 行 列”变化。</translation>
    </message>
    <message>
        <source>This is your own program, recorded as it ran. Its rows and columns are numbered from 1 on the board, however it counts them.</source>
        <translation>这是你自己的程序的运行记录。无论程序如何编号，棋盘上的行和列都从1开始。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>你的程序</translation>
    </message>
    <message>
        <source>If its answer is wrong, Riddlescope finds the first step at which it built on two queens that attack each other, or gave up on a position that leads to a solution which it never finds.</source>
        <translation>如果答案错误，Riddlescope会找出它第一次出错的那一步：在两个互相攻击的皇后上继续放置，或者放弃了一个局面，而该局面通向它始终没有找到的解。</translation>
    </message>
    <message>
        <source>Every line</source>
        <translation>每一行</translation>
    </message>
    <message>
        <source>Go to the mistake</source>
        <translation>跳到出错处</translation>
    </message>
    <message>
        <source>Its answer is %1, but the right one is %2.</source>
        <translation>它的答案是%1，而正确答案是%2。</translation>
    </message>
    <message numerus="yes">
        <source>Its answer is right: there are %1 solutions.</source>
        <comment>Its answer is right: there is %1 solution.</comment>
        <translation>
            <numerusform>它的答案正确：共有%1个解。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 solutions that it prints are right.</source>
        <comment>The %1 solution that it prints is right.</comment>
        <translation>
            <numerusform>它输出的%1个解是正确的。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its output gives no count that can be judged. On the board, it reached %1 of the %2 solutions.</source>
        <translation>它的输出中没有可以判定的解数。在棋盘上，它找到了%2个解中的%1个。</translation>
    </message>
    <message numerus="yes">
        <source>The search built on no attack, and reached %1 solutions. So look at how it counts or prints them.</source>
        <comment>The search built on no attack, and reached %1 solution. So look at how it counts or prints them.</comment>
        <translation>
            <numerusform>搜索从未在有攻击的局面上继续，并找到了%1个解。所以请检查它如何计数或输出。</numerusform>
        </translation>
    </message>
    <message>
        <source>A count is judged only on boards of up to %1.</source>
        <translation>只有不超过%1的棋盘才判定解数。</translation>
    </message>
    <message>
        <source>It prints a board on which two queens attack each other.</source>
        <translation>它输出的棋盘上有两个皇后互相攻击。</translation>
    </message>
    <message>
        <source>It crashes on line %2: %1</source>
        <translation>程序在第%2行崩溃：%1</translation>
    </message>
    <message>
        <source>It crashes: %1</source>
        <translation>程序崩溃：%1</translation>
    </message>
    <message>
        <source>The program was stopped at the limit of %1 steps or %2 MB. Look for a loop that never ends, or use a smaller board.</source>
        <translation>程序达到%1步或%2 MB的上限，已被终止。请找找死循环，或改用小一些的棋盘。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a setting&apos;s name</comment>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>For brevity, it ignores %1.</source>
        <translation>为简洁起见，本程序不考虑%1。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a comment&apos;s sign, its words</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It always puts a block in the first place that it fits, and counts the blocks. The players choose, so every place must be tried.</source>
        <translation>它总是把方块放在第一个放得下的位置，然后数方块。位置是由玩家选择的，所以每个位置都要试。</translation>
    </message>
    <message>
        <source>It returns from a winning move without taking the block off again, so the search goes on with the wrong board.</source>
        <translation>它找到必胜着法后直接返回，没有把方块拿走，于是搜索在错误的棋盘上继续。</translation>
    </message>
    <message>
        <source>It says Yes whenever a block fits. A move wins only if the other player then loses.</source>
        <translation>只要放得下方块，它就回答Yes。只有使对方必败的着法才能取胜。</translation>
    </message>
    <message>
        <source>It counts the places where a block fits. They overlap, so their number doesn’t decide the game.</source>
        <translation>它数的是放得下方块的位置。这些位置互相重叠，个数并不能决定胜负。</translation>
    </message>
    <message>
        <source>It never puts a block on the last row or the last column. Look at where its loops end.</source>
        <translation>它从不把方块放到最后一行或最后一列。请检查循环在哪里结束。</translation>
    </message>
    <message>
        <source>It says Yes where the first player loses, and No where they win.</source>
        <translation>先手必败时它回答Yes，先手必胜时却回答No。</translation>
    </message>
    <message>
        <source>The exercise has boards of up to 50 cells, with up to 40 free. Wide open boards were left out, since a plain search is slow on them.</source>
        <translation>本题的棋盘最多50格，其中最多40格为空。大片空白的棋盘没有测试，因为朴素的搜索在这种棋盘上很慢。</translation>
    </message>
    <message>
        <source>boards of up to 9 cells</source>
        <translation>不超过9格的棋盘</translation>
    </message>
    <message>
        <source>It moves on a month even when that month has no such day, as from 31 January. Then only the move to the next day is allowed.</source>
        <translation>即使下个月没有这一天（如从1月31日出发），它也走到下个月。这时只能走到第二天。</translation>
    </message>
    <message>
        <source>Its parity rule has only one of the two exceptions, which are 30 September and 30 November.</source>
        <translation>它的奇偶规则只包含两个例外中的一个。两个例外是9月30日和11月30日。</translation>
    </message>
    <message>
        <source>It uses the parity of month + day without its exceptions. 30 September and 30 November win too, as the next day is also odd.</source>
        <translation>它使用“月 + 日”的奇偶性，却漏掉了例外。9月30日和11月30日也是必胜的，因为第二天也是奇数。</translation>
    </message>
    <message>
        <source>It says YES where the first player loses, and NO where they win.</source>
        <translation>先手必败时它回答YES，先手必胜时却回答NO。</translation>
    </message>
    <message>
        <source>The exercise has dates from 1 January 1900 to 4 November 2001.</source>
        <translation>本题的日期从1900年1月1日到2001年11月4日。</translation>
    </message>
    <message>
        <source>dates, going back from the target</source>
        <translation>从目标日往前数的日期</translation>
    </message>
    <message>
        <source>It solves normal play, but here whoever takes the last counter loses. That needs a special case: when every heap is 1, the xor rule is reversed.</source>
        <translation>它解的是正常规则，但这里取走最后一颗石子的一方输。这需要特殊处理：每堆都是1时，异或法则要反过来。</translation>
    </message>
    <message>
        <source>It reverses the xor rule in every position. That is right only when every heap is 1.</source>
        <translation>它在所有局面都把异或法则反过来。只有每堆都是1时才该这样。</translation>
    </message>
    <message>
        <source>It names the loser. John moves first, and the winner is wanted.</source>
        <translation>它输出的是输家。John先走，而题目要的是赢家。</translation>
    </message>
    <message>
        <source>Its special case is for a single heap of 1. It must cover any number of heaps of 1.</source>
        <translation>它只特殊处理了仅有一堆且为1的情形。任意多堆1都必须包括在内。</translation>
    </message>
    <message>
        <source>It lets Brother win whenever every heap is 1. John wins if there is an even number of them.</source>
        <translation>只要每堆都是1，它就判Brother赢。堆数为偶数时是John赢。</translation>
    </message>
    <message>
        <source>It reverses the xor rule if any heap is 1. That is right only when every heap is 1.</source>
        <translation>只要有一堆是1，它就把异或法则反过来。只有每堆都是1时才该这样。</translation>
    </message>
    <message>
        <source>The exercise has up to 474 cases, each with up to 47 heaps of 1 to 4,747.</source>
        <translation>本题最多474组数据，每组最多47堆，每堆1到4747颗。</translation>
    </message>
    <message>
        <source>positions with up to 9 counters</source>
        <translation>不超过9颗石子的局面</translation>
    </message>
    <message>
        <source>For the first statement, it strikes out only the dates whose day is unique. Their whole months must go, because the speaker knows only the month.</source>
        <translation>对第一句话，它只划掉了日子唯一的日期。说话者只知道月份，所以这些日期所在的整个月都必须划掉。</translation>
    </message>
    <message>
        <source>It has the first speaker say “I don’t know”, as in Cheryl’s story. Here he says only “I know that you don’t know”.</source>
        <translation>它像谢丽尔的故事那样，让第一位发言者说“我不知道”。这里他只说“我知道你不知道”。</translation>
    </message>
    <message>
        <source>It stops after the second statement.</source>
        <translation>它在第二句话之后就停了。</translation>
    </message>
    <message>
        <source>It prints only one date, where several may be left.</source>
        <translation>可能剩下多个日期，它却只输出一个。</translation>
    </message>
    <message>
        <source>Each list had up to 15 dates, in calendar order.</source>
        <translation>每个列表最多15个日期，按日历顺序排列。</translation>
    </message>
    <message>
        <source>patterns of up to 5 dates, among 3 months and 3 days</source>
        <translation>3个月份、3个日子中不超过5个日期的组合</translation>
    </message>
    <message>
        <source>The exercise has no others.</source>
        <translation>本题没有其他情形。</translation>
    </message>
    <message>
        <source>line-ups</source>
        <translation>各种情形</translation>
    </message>
    <message>
        <source>It stops at the first person who speaks. The others hear that call, and some of them can then speak too.</source>
        <translation>第一个人开口后它就停了。其他人听到了这句话，其中有人随后也能报出颜色。</translation>
    </message>
    <message>
        <source>It lists the speakers from A to D. They go by round, and from D to A within a round.</source>
        <translation>它按从A到D的顺序列出发言者。应当先按轮次，同一轮内从D到A。</translation>
    </message>
    <message>
        <source>It tests only one of the two diagonals. Queens attack along both: row + column must differ, and so must row − column.</source>
        <translation>它只检查了两条对角线中的一条。皇后沿两条都能攻击：“行 + 列”必须不同，“行 − 列”也必须不同。</translation>
    </message>
    <message>
        <source>It never finds an attack along a diagonal, so it counts every way to place rooks.</source>
        <translation>它从未发现对角线上的攻击，所以数的是车的所有放法。</translation>
    </message>
    <message>
        <source>It lets two queens share a column.</source>
        <translation>它允许两个皇后在同一列。</translation>
    </message>
    <message>
        <source>It looks for a diagonal attack only in the row just above. Every earlier queen must be tested.</source>
        <translation>它只在紧邻的上一行检查对角线攻击。之前的每个皇后都必须检查。</translation>
    </message>
    <message>
        <source>It never tests against the queen in the first row. Look at where the loop over the earlier rows begins or ends.</source>
        <translation>它从不与第一行的皇后比较。请检查遍历前面各行的循环从哪里开始、到哪里结束。</translation>
    </message>
    <message>
        <source>It numbers a diagonal by abs(row − column), which gives two different diagonals the same number. Use row − column + n − 1.</source>
        <translation>它用abs(行 − 列)给对角线编号，使两条不同的对角线得到同一个编号。请使用“行 − 列 + n − 1”。</translation>
    </message>
    <message>
        <source>It stops at the first solution, or fails to take a queen back after one.</source>
        <translation>它找到第一个解就停了，或者找到解后没有把皇后拿走。</translation>
    </message>
    <message>
        <source>It counts a solution and its turned and flipped copies as one. The exercise counts them all.</source>
        <translation>它把一个解及其旋转、翻转算作一个。本题要求全部计入。</translation>
    </message>
    <message>
        <source>It doubles the count for the left half, and so loses the middle column of an odd board.</source>
        <translation>它把左半边的解数加倍，因而漏掉了奇数棋盘的中间一列。</translation>
    </message>
    <message>
        <source>The exercise has boards of 1 to 10.</source>
        <translation>本题的棋盘大小为1到10。</translation>
    </message>
    <message>
        <source>boards up to 8 × 8</source>
        <translation>不超过8×8的棋盘</translation>
    </message>
    <message>
        <source>It loads greedily, and never takes a trip back. A load that is safe now can leave no way on, so the other loads must be searched too.</source>
        <translation>它贪心地装船，从不撤销任何一趟。眼下安全的装法可能导致无路可走，所以其他装法也必须搜索。</translation>
    </message>
    <message>
        <source>It looks at only one bank. After each trip, the sheep must be safe on both.</source>
        <translation>它只检查了一岸。每趟之后，两岸的羊都必须安全。</translation>
    </message>
    <message>
        <source>It counts a tie as safe. Sheep that are left with wolves must outnumber them.</source>
        <translation>它把数量相等当作安全。与狼留在一起的羊必须比狼多。</translation>
    </message>
    <message>
        <source>It tests the far bank after the last trip, but by then the farmer stays with the animals.</source>
        <translation>它在最后一趟之后还检查对岸，但那时农夫已经和动物在一起了。</translation>
    </message>
    <message>
        <source>It only counts boatloads, as if the wolves ate nothing.</source>
        <translation>它只数要装几船，好像狼什么都不吃。</translation>
    </message>
    <message>
        <source>It calls a bank with wolves and no sheep unsafe. There is nothing there to eat.</source>
        <translation>它把有狼无羊的岸当作不安全。那里并没有可吃的东西。</translation>
    </message>
    <message>
        <source>It counts the farmer’s trips back too. Only trips to the far bank count.</source>
        <translation>它把农夫的返程也算上了。只有去对岸的才算一趟。</translation>
    </message>
    <message>
        <source>It prints −1 where there is no way across. The exercise wants 0.</source>
        <translation>无法过河时它输出−1。本题要求输出0。</translation>
    </message>
    <message>
        <source>Each number was from 1 to 30.</source>
        <translation>每个数都在1到30之间。</translation>
    </message>
    <message>
        <source>cases whose numbers add up to 11 or less</source>
        <translation>各数之和不超过11的数据</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>已输出</translation>
    </message>
    <message>
        <source>Program %1 of %2.</source>
        <translation>第%1个程序，共%2个。</translation>
    </message>
    <message>
        <source>The program is copied. It runs as it is.</source>
        <translation>程序已复制，可以直接运行。</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>程序已被终止。</translation>
    </message>
    <message>
        <source>The program reads this as its input, unless it has a size of its own.</source>
        <translation>程序把它作为输入读取，除非程序自己规定了大小。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>A temporary folder can’t be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>“%1” can’t be started. Check that it is installed, and is a program.</source>
        <translation>无法启动“%1”。请确认它已安装，且是一个程序。</translation>
    </message>
    <message>
        <source>A program can be followed only if it is under %1 KB.</source>
        <translation>只能跟踪小于%1 KB的程序。</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s without a step.</source>
        <translation>程序%1秒没有任何进展，已被终止。</translation>
    </message>
    <message>
        <source>The program does not compile.
%1</source>
        <translation>程序无法编译。
%1</translation>
    </message>
    <message>
        <source>The program was stopped after %1 minutes, which is the limit.</source>
        <translation>程序运行达到%1分钟的上限，已被终止。</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>正在编译…</translation>
    </message>
    <message>
        <source>“%1” has no .py, .c, .cpp or .java file.</source>
        <translation>“%1”中没有.py、.c、.cpp或.java文件。</translation>
    </message>
    <message>
        <source>There are more than %1 programs, which is the limit. Check a smaller folder.</source>
        <translation>程序超过了%1个的上限。请检查小一些的文件夹。</translation>
    </message>
    <message>
        <source>The compiler was still at work after %1 s.</source>
        <translation>编译器在%1秒后仍未完成。</translation>
    </message>
    <message>
        <source>“%1” is neither an executable nor a .py, .c, .cpp or .java file. For another language, give the command that runs it: riddlescope check PUZZLE -- COMMAND</source>
        <translation>“%1”既不是可执行文件，也不是.py、.c、.cpp或.java文件。对于其他语言，请给出运行它的命令：riddlescope check PUZZLE -- COMMAND</translation>
    </message>
    <message>
        <source>She is attacked from rows %1.</source>
        <translation>她受到第%1行皇后的攻击。</translation>
    </message>
    <message>
        <source>The board follows the variable “%1”.</source>
        <translation>棋盘跟随变量“%1”变化。</translation>
    </message>
    <message>
        <source>All its answers point to one mistake.</source>
        <translation>它的所有答案都指向同一个错误。</translation>
    </message>
    <message>
        <source>A LeetCode class can be followed as it is. To be checked, it must import List, read the standard input, and print its answer.</source>
        <translation>LeetCode的类可以直接跟踪。要接受检查，它必须导入List、读取标准输入并输出答案。</translation>
    </message>
    <message numerus="yes">
        <source>It finds no solution, but there are %1.</source>
        <comment>It finds no solution, but there is %1.</comment>
        <translation>
            <numerusform>它没有找到解，但实际上有%1个。</numerusform>
        </translation>
    </message>
    <message>
        <source>It returns a board that doesn’t have one queen in each row.</source>
        <translation>它返回的棋盘并非每行恰有一个皇后。</translation>
    </message>
    <message>
        <source>%1 of the %2 programs are accepted.</source>
        <translation>%2个程序中有%1个通过。</translation>
    </message>
    <message>
        <source>With the announcement</source>
        <translation>有宣告</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>没有宣告</translation>
    </message>
    <message>
        <source>%1 should name people of [sees], like Ann, Player[0] or [Ann, Ben].</source>
        <translation>%1应当是[sees]中的人，例如Ann、Player[0]或[Ann, Ben]。</translation>
    </message>
    <message>
        <source>%1 must be the same in every world, since it decides who knows what. Use no variable in it.</source>
        <translation>%1决定了谁知道什么，所以必须在每个世界里都相同。请不要在其中使用变量。</translation>
    </message>
    <message>
        <source>%1 is a list of people, where one is needed. Pick one, like Player[0].</source>
        <translation>%1是一组人，而这里只需要一个人。请选一个，例如Player[0]。</translation>
    </message>
    <message>
        <source>%1 is only for mode = &quot;watch&quot;.</source>
        <translation>%1只适用于mode = &quot;watch&quot;。</translation>
    </message>
    <message>
        <source>any number of %1 hats</source>
        <translation>任意多顶%1帽子</translation>
    </message>
    <message>
        <source>any</source>
        <comment>number of hats</comment>
        <translation>任意</translation>
    </message>
    <message>
        <source>One colour for each person, up to %1: red, blue, green, yellow, white or black. black:100 is a hundred in a row.</source>
        <translation>每人一种颜色，最多%1人：红、蓝、绿、黄、白或黑。黑:100表示连续一百个。</translation>
    </message>
    <message>
        <source>The hats that exist, which everybody knows, like red:2, blue:any.</source>
        <translation>现有的帽子，人人都知道，例如红:2, 蓝:任意。</translation>
    </message>
    <message>
        <source>Announcement</source>
        <translation>宣告</translation>
    </message>
    <message>
        <source>Whether somebody first tells everybody that at least one of them has black or, if the supply has no black, its first colour.</source>
        <translation>是否先有人当众宣告：至少有一人是黑色；如果帽子里没有黑色，则是其中的第一种颜色。</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>With a supply of black and white, or of blue and green, the first colour can stand for mud or for blue eyes.</source>
        <translation>如果帽子是黑白两色或蓝绿两色，前一种颜色可以代表泥或蓝眼睛。</translation>
    </message>
    <message>
        <source>Hats</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Muddy faces</source>
        <translation>脸上的泥</translation>
    </message>
    <message>
        <source>Islanders’ eyes</source>
        <translation>岛民的眼睛</translation>
    </message>
    <message>
        <source>Three muddy children</source>
        <translation>三个泥孩子</translation>
    </message>
    <message>
        <source>A hundred muddy children</source>
        <translation>一百个泥孩子</translation>
    </message>
    <message>
        <source>Two hundred islanders</source>
        <translation>两百个岛民</translation>
    </message>
    <message>
        <source>Five children, not all clean</source>
        <translation>五个孩子，不全干净</translation>
    </message>
    <message>
        <source>The islanders</source>
        <translation>岛民</translation>
    </message>
    <message>
        <source>Who can tell whether their own face is muddy, and when?</source>
        <translation>谁能知道自己脸上有没有泥？什么时候？</translation>
    </message>
    <message>
        <source>Who can name the colour of their own eyes, and when?</source>
        <translation>谁能说出自己眼睛的颜色？什么时候？</translation>
    </message>
    <message>
        <source>The children have been playing, and no child can see their own face. In the settings, %1 means muddy.</source>
        <translation>孩子们刚玩耍回来，谁也看不见自己的脸。设置中的%1表示有泥。</translation>
    </message>
    <message>
        <source>The island has no mirrors, and nobody talks about eyes.</source>
        <translation>岛上没有镜子，也没有人谈论眼睛。</translation>
    </message>
    <message>
        <source>It is common knowledge that “%1” fits at most %2 of them.</source>
        <translation>“%1”的人至多%2个，这是公共知识。</translation>
    </message>
    <message>
        <source>%1 says, for all to hear: “%2”</source>
        <translation>%1当着大家的面说：“%2”</translation>
    </message>
    <message>
        <source>Whoever is sure calls the answer out. All hear the calls, and the silences too.</source>
        <translation>谁能确定，就报出答案。大家都听得到回答，也听得到沉默。</translation>
    </message>
    <message>
        <source>There is no announcement, so nobody will ever know.</source>
        <translation>没有宣告，所以永远不会有人知道。</translation>
    </message>
    <message>
        <source>Click somebody to see their thoughts.</source>
        <translation>点击某人，查看他的想法。</translation>
    </message>
    <message>
        <source>Click a person to see their thoughts, or a hat to change it.</source>
        <translation>点击某人查看他的想法，点击帽子换颜色。</translation>
    </message>
    <message>
        <source>Click a person to see their thoughts, or a face to change it.</source>
        <translation>点击某人查看他的想法，点击脸可以改变它。</translation>
    </message>
    <message>
        <source>These colours can be mixed in more than %1 ways, which is the limit for counting. Use fewer people or colours.</source>
        <translation>这些颜色的搭配超过%1种，这是按数目推理的上限。请减少人数或颜色。</translation>
    </message>
    <message>
        <source>Reason by counts</source>
        <translation>按数目推理</translation>
    </message>
    <message>
        <source>When everybody sees everybody, only how many have each colour matters. So follow the counts, and make each argument once for all who are alike.</source>
        <translation>如果人人都看得见其他所有人，那么重要的只是每种颜色各有多少人。所以只跟踪数目，对处境相同的人只论证一次。</translation>
    </message>
    <message>
        <source>left = all possible counts</source>
        <translation>剩余 = 所有可能的数目</translation>
    </message>
    <message>
        <source>for the people of each colour:</source>
        <translation>对每种颜色的人：</translation>
    </message>
    <message>
        <source>if one count fits: they call</source>
        <translation>若仅一个数目符合：报出</translation>
    </message>
    <message>
        <source>strike counts that don’t fit</source>
        <translation>划掉不符合的数目</translation>
    </message>
    <message>
        <source>Counts are enough only if everybody is in the same position.</source>
        <translation>只有当所有人处境相同时，光看数目才够用。</translation>
    </message>
    <message>
        <source>No child sees their own face.</source>
        <translation>每个孩子都看不见自己的脸。</translation>
    </message>
    <message>
        <source>Nobody sees their own eyes.</source>
        <translation>谁也看不见自己的眼睛。</translation>
    </message>
    <message>
        <source>Nobody sees their own hat.</source>
        <translation>谁也看不见自己的帽子。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 possible line-ups.</source>
        <comment>There is %1 possible line-up.</comment>
        <translation>
            <numerusform>共有%1种可能的情形。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody could see that already. Does it change anything?</source>
        <translation>这一点人人早已看见。它会改变什么吗？</translation>
    </message>
    <message>
        <source>%1 sees nobody.</source>
        <translation>%1看不见任何人。</translation>
    </message>
    <message>
        <source>That leaves both answers open, so %1 will keep silent.</source>
        <translation>两种答案都有可能，所以%1将保持沉默。</translation>
    </message>
    <message>
        <source>So %1: %2 rule out anything else.</source>
        <translation>所以%1：%2排除了其他可能。</translation>
    </message>
    <message>
        <source>So %1, or else the announcement would be false.</source>
        <translation>所以%1，否则宣告就是假的。</translation>
    </message>
    <message>
        <source>So %1, or else %2 couldn’t have said %4 in round %3.</source>
        <translation>所以%1，否则%2在第%3轮不可能报出%4。</translation>
    </message>
    <message>
        <source>So %1, or else %2 would have spoken in round %3.</source>
        <translation>所以%1，否则%2在第%3轮就会开口。</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 %2 children sees %3.</source>
        <comment>The %2 child sees %3.</comment>
        <translation>
            <numerusform>%1个%2的孩子，每人看见%3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 with %2 eyes sees %3.</source>
        <comment>The one with %2 eyes sees %3.</comment>
        <translation>
            <numerusform>%1个%2眼睛的人，每人看见%3。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 who wear %2 sees %3.</source>
        <comment>The one who wears %2 sees %3.</comment>
        <translation>
            <numerusform>%1个戴%2帽子的人，每人看见%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any other colour would give numbers that have been ruled out, so they know.</source>
        <translation>换成任何别的颜色，得到的数目都已被排除，所以他们知道了。</translation>
    </message>
    <message>
        <source>More than one colour gives numbers that are still possible, so they keep silent.</source>
        <translation>不止一种颜色得到的数目仍有可能，所以他们保持沉默。</translation>
    </message>
    <message>
        <source>The count could be %1 or %2, so they keep silent.</source>
        <translation>数目可能是%1或%2，所以他们保持沉默。</translation>
    </message>
    <message>
        <source>A count of %1 has been ruled out, so it is %2, and they know.</source>
        <translation>数目%1已被排除，所以是%2，他们知道了。</translation>
    </message>
    <message numerus="yes">
        <source>That rules out the %1 line-ups in which the announcement would be false.</source>
        <comment>That rules out the one line-up in which the announcement would be false.</comment>
        <translation>
            <numerusform>这排除了宣告为假的%1种情形。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If the count were %1, each of those %1 would see only %2, which has been ruled out, and so would know. Nobody spoke, so rung %1 goes.</source>
        <comment>If the count were 1, that one would see no other, and so would know. Nobody spoke, so rung 1 goes.</comment>
        <translation>
            <numerusform>假如数目是%1，这%1人每人就只看见%2个，而%2已被排除，他们就会知道。没有人开口，所以拿掉%1这一级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That rules out %1 line-ups in which somebody would have replied differently.</source>
        <comment>That rules out %1 line-up in which somebody would have replied differently.</comment>
        <translation>
            <numerusform>这排除了%1种情形，在那些情形里会有人作出不同的回答。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The announcement leaves %1 line-ups.</source>
        <comment>The announcement leaves %1 line-up.</comment>
        <translation>
            <numerusform>宣告之后还剩%1种情形。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now everybody knows everything.</source>
        <translation>现在人人都知道了一切。</translation>
    </message>
    <message>
        <source>Nobody can ever know.</source>
        <translation>永远没有人能知道。</translation>
    </message>
    <message>
        <source>That is a guess: all that you have seen and heard leaves both answers open.</source>
        <translation>这是在猜：根据你的所见所闻，两种答案都有可能。</translation>
    </message>
    <message>
        <source>“%1” can’t be right.</source>
        <translation>“%1”不可能是对的。</translation>
    </message>
    <message>
        <source>You could have been sure.</source>
        <translation>你本来可以确定的。</translation>
    </message>
    <message>
        <source>Set what you see against the supply.</source>
        <translation>把你看到的和现有的帽子对照一下。</translation>
    </message>
    <message>
        <source>Suppose each answer in turn: would the others have replied as they did?</source>
        <translation>依次假设每种答案：别人还会那样回答吗？</translation>
    </message>
    <message>
        <source>Suppose each answer in turn: does it fit %1?</source>
        <translation>依次假设每种答案：它符合%1吗？</translation>
    </message>
    <message>
        <source>In round %1, do you know whether you are muddy?</source>
        <translation>第%1轮，你知道自己脸上有没有泥吗？</translation>
    </message>
    <message numerus="yes">
        <source>Of the line-ups still possible, %1 fit what you see. You know only if they agree about %2.</source>
        <comment>Of the line-ups still possible, only %1 fits what you see. Look at %2 in it.</comment>
        <translation>
            <numerusform>在仍有可能的情形中，有%1种符合你的所见。只有它们对%2的说法一致，你才算知道。</numerusform>
        </translation>
    </message>
    <message>
        <source>Right: %1, and you knew it in round %2.</source>
        <translation>正确：%1，而且你在第%2轮就知道了。</translation>
    </message>
    <message>
        <source>Speak only when you are sure.</source>
        <translation>确定了再开口。</translation>
    </message>
    <message>
        <source>The announcement says that somebody has %1, but nobody does. Give it to somebody, or switch the announcement off.</source>
        <translation>宣告说有人是%1，但实际上没有。请给某人换上这种颜色，或者关掉宣告。</translation>
    </message>
    <message>
        <source>Part-way through handing out these hats, the supply can be in more than %1 states, which is the limit. Use fewer people or colours.</source>
        <translation>分发这些帽子的过程中，剩余的帽子可能有超过%1种状态，这是上限。请减少人数或颜色。</translation>
    </message>
    <message numerus="yes">
        <source>%1 more line-ups go.</source>
        <comment>%1 more line-up goes.</comment>
        <translation>
            <numerusform>还有%1种情形要划掉。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click each line-up in which somebody would have replied differently.</source>
        <translation>点击每一种会有人作出不同回答的情形。</translation>
    </message>
    <message>
        <source>Why does line-up %1 go? Click the person who would have replied differently there.</source>
        <translation>情形%1为什么要划掉？点击在那种情形下会作出不同回答的人。</translation>
    </message>
    <message>
        <source>It stays after all</source>
        <translation>还是留下它</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>就这些</translation>
    </message>
    <message>
        <source>Do the rest for me</source>
        <translation>剩下的替我做</translation>
    </message>
    <message>
        <source>Everybody would have replied just the same there, so it stays.</source>
        <translation>在那种情形下，每个人的回答都会完全一样，所以它留下。</translation>
    </message>
    <message>
        <source>Every line-up that is left fits the replies.</source>
        <translation>剩下的每种情形都符合大家的回答。</translation>
    </message>
    <message>
        <source>muddy</source>
        <translation>有泥</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>干净</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>muddy or clean</comment>
        <translation>%1脸上%2</translation>
    </message>
    <message>
        <source>%1 has %2 eyes</source>
        <translation>%1是%2眼睛</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 faces</source>
        <comment>%1 %2 face</comment>
        <translation>
            <numerusform>%1张%2的脸</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs of %2 eyes</source>
        <comment>%1 pair of %2 eyes</comment>
        <translation>
            <numerusform>%1双%2眼睛</numerusform>
        </translation>
    </message>
    <message>
        <source>How many are muddy</source>
        <translation>有泥的人数</translation>
    </message>
    <message>
        <source>How many have %1 eyes</source>
        <translation>%1眼睛的人数</translation>
    </message>
    <message>
        <source>How many wear %1</source>
        <translation>戴%1帽子的人数</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>主持人</translation>
    </message>
    <message>
        <source>The father</source>
        <translation>父亲</translation>
    </message>
    <message>
        <source>The visitor</source>
        <translation>访客</translation>
    </message>
    <message>
        <source>At least one of you is muddy.</source>
        <translation>你们当中至少有一人脸上有泥。</translation>
    </message>
    <message>
        <source>At least one of you has %1 eyes.</source>
        <translation>你们当中至少有一人是%1眼睛。</translation>
    </message>
    <message>
        <source>At least one of you wears %1.</source>
        <translation>你们当中至少有一人戴%1帽子。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: there the announcement would be false.</source>
        <translation>划掉情形%1：那样宣告就是假的。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: there %2 would have known without seeing anybody, and said %4. But %2 kept silent.</source>
        <translation>划掉情形%1：那样%2不用看任何人就能知道答案，并报出%4。但%2保持了沉默。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: there %6, but %2 said %5.</source>
        <translation>划掉情形%1：那样%6，但%2报出的是%5。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: seeing nobody, %2 could not have been sure there. But %2 spoke.</source>
        <translation>划掉情形%1：%2看不见任何人，那样就无法确定答案。但%2开口了。</translation>
    </message>
    <message>
        <source>the replies so far</source>
        <translation>到目前为止的回答</translation>
    </message>
    <message>
        <source>the announcement</source>
        <translation>宣告</translation>
    </message>
    <message numerus="yes">
        <source>at least %1 are %2</source>
        <comment>somebody is %2</comment>
        <translation>
            <numerusform>至少%1人脸上%2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %1 have %2 eyes</source>
        <comment>somebody has %2 eyes</comment>
        <translation>
            <numerusform>至少%1人是%2眼睛</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %1 wear %2</source>
        <comment>somebody wears %2</comment>
        <translation>
            <numerusform>至少%1人戴%2帽子</numerusform>
        </translation>
    </message>
    <message>
        <source>It is now common knowledge that %1.</source>
        <translation>现在，“%1”成了公共知识。</translation>
    </message>
    <message>
        <source>It is now common knowledge that the hats of %1 and %2 match.</source>
        <translation>现在，“%1和%2的帽子同色”成了公共知识。</translation>
    </message>
    <message>
        <source>It is now common knowledge that the hats of %1 and %2 differ.</source>
        <translation>现在，“%1和%2的帽子不同色”成了公共知识。</translation>
    </message>
    <message>
        <source>Describing these worlds takes an automaton with more than %1 transitions, which is the limit. Use fewer variables, or fewer values.</source>
        <translation>描述这些世界所需的自动机超过%1条转移，这是上限。请减少变量或取值。</translation>
    </message>
    <message>
        <source>Describing these worlds takes a decision diagram of more than %1 nodes, which is the limit. Use fewer variables, or fewer values.</source>
        <translation>描述这些世界所需的决策图超过%1个节点，这是上限。请减少变量或取值。</translation>
    </message>
    <message>
        <source>it is not true that %1</source>
        <translation>并非%1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>equal</comment>
        <translation>%1是%2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1不是%2</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1小于%2</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1至多是%2</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1大于%2</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1至少是%2</translation>
    </message>
    <message>
        <source>the number of %1 among %2</source>
        <translation>%2中%1的个数</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>%1之和</translation>
    </message>
    <message>
        <source>the product of %1</source>
        <translation>%1之积</translation>
    </message>
    <message>
        <source>the least of %1</source>
        <translation>%1中的最小值</translation>
    </message>
    <message>
        <source>the greatest of %1</source>
        <translation>%1中的最大值</translation>
    </message>
    <message>
        <source>the difference between %1</source>
        <translation>%1之差</translation>
    </message>
    <message>
        <source>%2 would know between them that %1</source>
        <translation>%2把信息合在一起就能知道%1</translation>
    </message>
    <message>
        <source>even between them, %2 can’t be sure that %1</source>
        <translation>%2即使把信息合在一起，也不能确定%1</translation>
    </message>
    <message>
        <source>it is common knowledge that %1</source>
        <translation>“%1”是公共知识</translation>
    </message>
    <message>
        <source>it is not common knowledge that %1</source>
        <translation>“%1”不是公共知识</translation>
    </message>
    <message>
        <source>it is common knowledge among %2 that %1</source>
        <translation>“%1”是%2之间的公共知识</translation>
    </message>
    <message>
        <source>it is not common knowledge among %2 that %1</source>
        <translation>“%1”不是%2之间的公共知识</translation>
    </message>
    <message>
        <source>as things stood one statement ago, %1</source>
        <translation>在上一条发言之前，%1</translation>
    </message>
    <message>
        <source>as things stood at the start, %1</source>
        <translation>在一开始，%1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>%1, and so on for all %2</source>
        <translation>%1，全部%2项都是如此</translation>
    </message>
    <message>
        <source>%1, or the like for one of the %2</source>
        <translation>%1，或者%2项中的某一项如此</translation>
    </message>
    <message>
        <source>for every %1 in %2, %3</source>
        <translation>对%2中的每个%1，%3</translation>
    </message>
    <message>
        <source>for some %1 in %2, %3</source>
        <translation>对%2中的某个%1，%3</translation>
    </message>
    <message>
        <source>%1 is among %2</source>
        <translation>%1在%2之中</translation>
    </message>
    <message>
        <source>%1 is not among %2</source>
        <translation>%1不在%2之中</translation>
    </message>
    <message>
        <source>%1 are both %2</source>
        <translation>%1都是%2</translation>
    </message>
    <message>
        <source>%1 are all %2</source>
        <translation>%1都是%2</translation>
    </message>
    <message>
        <source>%1 are not both %2</source>
        <translation>%1不都是%2</translation>
    </message>
    <message>
        <source>%1 are not all %2</source>
        <translation>%1不全是%2</translation>
    </message>
    <message>
        <source>if %1, then %2</source>
        <translation>如果%1，那么%2</translation>
    </message>
    <message>
        <source>%1, and yet %2</source>
        <translation>%1，然而%2</translation>
    </message>
    <message>
        <source>no value occurs twice in %1</source>
        <translation>%1中没有重复的值</translation>
    </message>
    <message>
        <source>a value occurs twice in %1</source>
        <translation>%1中有重复的值</translation>
    </message>
    <message>
        <source>Describing the worlds</source>
        <translation>正在描述各个世界</translation>
    </message>
    <message>
        <source>The real world, %1, is not one of the possible worlds. Change [actual], or “where”.</source>
        <translation>真实世界%1不在可能世界之中。请修改[actual]或“where”。</translation>
    </message>
    <message>
        <source>Statement %1 can’t be made in the real world, %2, so what follows has no meaning. Change the claim, or [actual].</source>
        <translation>第%1条发言在真实世界%2里不可能说出，所以后面的内容没有意义。请修改该断言或[actual]。</translation>
    </message>
    <message>
        <source>Statement %1</source>
        <translation>第%1条发言</translation>
    </message>
    <message>
        <source>Also, %1</source>
        <translation>另外，%1</translation>
    </message>
    <message>
        <source>What is told in private rules no world out.</source>
        <translation>私下告知的内容不会排除任何世界。</translation>
    </message>
    <message>
        <source>Between them, %1</source>
        <translation>%1把信息合在一起</translation>
    </message>
    <message>
        <source>And indeed, %1</source>
        <translation>而确实，%1</translation>
    </message>
    <message>
        <source>But %1</source>
        <translation>但是%1</translation>
    </message>
    <message>
        <source>%1, so %2 must tell the truth.</source>
        <translation>%1，所以%2必须说真话。</translation>
    </message>
    <message>
        <source>%1, so %2 must lie.</source>
        <translation>%1，所以%2必须说谎。</translation>
    </message>
    <message>
        <source>%1 would be %2</source>
        <translation>%1会是%2</translation>
    </message>
    <message>
        <source>%1: it is %2.</source>
        <translation>%1：它是%2。</translation>
    </message>
    <message>
        <source>%1 would know that %3: nothing else fits.</source>
        <translation>%1，没有别的世界与此相符，所以知道%3。</translation>
    </message>
    <message>
        <source>True in every world.</source>
        <translation>在每个世界里都为真。</translation>
    </message>
    <message>
        <source>True in no world.</source>
        <translation>在任何世界里都不为真。</translation>
    </message>
    <message>
        <source>True in %1, but not in all.</source>
        <translation>在%1里为真，但不是全部。</translation>
    </message>
    <message>
        <source>It holds in %1.</source>
        <translation>它在%1里成立。</translation>
    </message>
    <message>
        <source>It fails in %1.</source>
        <translation>它在%1里不成立。</translation>
    </message>
    <message>
        <source>There, the answer about %1 is different.</source>
        <translation>在那个世界里，关于%1的答案不同。</translation>
    </message>
    <message numerus="yes">
        <source>A chain of %1 doubts leads from %2 to %3.</source>
        <comment>%1 doubt leads from %2 to %3.</comment>
        <translation>
            <numerusform>一条%1环的疑问链从%2通向%3。</numerusform>
        </translation>
    </message>
    <message>
        <source>Doubt %1 of %2. Suppose that %3 is real.</source>
        <translation>第%1环，共%2环。假设%3是真实的。</translation>
    </message>
    <message numerus="yes">
        <source>This gives %1 values, but %2 takes %3.</source>
        <comment>This gives %1 value, but %2 takes %3.</comment>
        <translation>
            <numerusform>这里给出了%1个值，但%2需要%3个。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is never %2. Use one of its values, like %3.</source>
        <translation>%1不可能是%2。请使用它的某个取值，例如%3。</translation>
    </message>
    <message>
        <source>Nobody is named here. Write it like &quot;[Ann, Ben]&quot;.</source>
        <translation>这里没有指定任何人。请写成&quot;[Ann, Ben]&quot;这样。</translation>
    </message>
    <message>
        <source>A statement can’t have both %1 and %2. Keep one of them.</source>
        <translation>一条发言不能同时有%1和%2。请只保留一个。</translation>
    </message>
    <message>
        <source>%1 needs %2 in the same statement.</source>
        <translation>%1要求同一条发言里有%2。</translation>
    </message>
    <message>
        <source>%1 depends on the real world. Add a table [actual] with each variable’s real value.</source>
        <translation>%1取决于真实世界。请添加[actual]表，写出每个变量的真实取值。</translation>
    </message>
    <message>
        <source>A statement has one speaker. If several speak at once, leave “who” out.</source>
        <translation>一条发言只有一个发言人。如果几个人同时发言，请省略“who”。</translation>
    </message>
    <message>
        <source>This is not certain. The endless ranges had to be cut short, so only the answers are given that came out both with %1 values and with %2.</source>
        <translation>这个结果并不确定。无上限的范围不得不被截断，所以只给出取%1个值和取%2个值时都得到的答案。</translation>
    </message>
    <message>
        <source>This answer depends on the numbers ending at %1. If they have no end, write the range as &quot;%2..&quot;, with format = 2: the answer is then different.</source>
        <translation>这个答案依赖于数到%1为止。如果数没有上限，请把范围写成&quot;%2..&quot;，并设format = 2：那样答案就不同了。</translation>
    </message>
    <message>
        <source>Statement %1 could not have been made in the real world, %2.</source>
        <translation>第%1条发言在真实世界%2里不可能说出。</translation>
    </message>
    <message>
        <source>Infinitely many worlds go, such as %1.</source>
        <translation>无穷多个世界被划掉，例如%1。</translation>
    </message>
    <message>
        <source>No answer could be confirmed.</source>
        <translation>没有能够确认的答案。</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>答案：%1。</translation>
    </message>
    <message>
        <source>Infinitely many answers fit. In one, %2.</source>
        <translation>有无穷多个答案符合。其中之一：%2。</translation>
    </message>
    <message>
        <source>%1 answers fit. In one, %2.</source>
        <translation>有%1个答案符合。其中之一：%2。</translation>
    </message>
    <message>
        <source>There are infinitely many possible worlds.</source>
        <translation>可能世界有无穷多个。</translation>
    </message>
    <message>
        <source>This puzzle can’t be solved without an end to its ranges, so each is cut short after %1 values.</source>
        <translation>范围没有上限就无法求解这个谜题，所以每个范围只取前%1个值。</translation>
    </message>
    <message>
        <source>“%1” Everybody knows that this is told to %2, but nobody else learns its value.</source>
        <translation>“%1”人人都知道这件事告诉了%2，但别人不知道它的内容。</translation>
    </message>
    <message>
        <source>%1 says: “%2” That is the truth if %3, and otherwise a lie.</source>
        <translation>%1说：“%2”如果%3，这就是真话，否则就是谎话。</translation>
    </message>
    <message>
        <source>No world goes, but %1 may now be able to tell more of them apart.</source>
        <translation>没有世界被划掉，但%1现在也许能分清更多的世界。</translation>
    </message>
    <message>
        <source>Statement %1 leaves %2.</source>
        <translation>第%1条发言之后还剩%2。</translation>
    </message>
    <message>
        <source>Infinitely many worlds are left.</source>
        <translation>还剩无穷多个世界。</translation>
    </message>
    <message>
        <source>The chains of doubts go on beyond %1 links, so with an endless range this common knowledge can’t be worked out.</source>
        <translation>疑问链超过了%1环，所以在范围没有上限时，无法算出这项公共知识。</translation>
    </message>
    <message>
        <source>A variable with no upper end can only be added, subtracted, compared, multiplied by a fixed number, or taken % a small one.</source>
        <translation>没有上限的变量只能相加、相减、比较、乘以固定的数，或对较小的数取余。</translation>
    </message>
    <message>
        <source>There are too many worlds to list, and an expression falls into more than %1 cases, which is the limit. Use fewer variables or values, or only sums and comparisons.</source>
        <translation>世界太多，无法一一列出，而某个表达式要分成超过%1种情况，这是上限。请减少变量或取值，或者只用加减和比较。</translation>
    </message>
    <message>
        <source>The variables’ values take more than %1 binary digits in all, which is the limit. Use fewer variables, or fewer values.</source>
        <translation>各变量的取值总共需要超过%1个二进制位，这是上限。请减少变量或取值。</translation>
    </message>
    <message>
        <source>This needs format = 2 at the top of the file.</source>
        <translation>这需要在文件开头写format = 2。</translation>
    </message>
    <message>
        <source>With the items of lists, there are more than %1 variables, which is the limit.</source>
        <translation>算上列表中的各项，变量超过了%1个，这是上限。</translation>
    </message>
    <message>
        <source>%1&#xa0;=&#xa0;%2</source>
        <comment>an equation</comment>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>everybody else’s %1</source>
        <translation>其他所有人的%1</translation>
    </message>
    <message>
        <source>infinitely many worlds</source>
        <translation>无穷多个世界</translation>
    </message>
    <message>
        <source>everybody’s %1</source>
        <translation>每个人的%1</translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <comment>a person, something of theirs</comment>
        <translation>%1的%2</translation>
    </message>
    <message>
        <source>%1, and so on</source>
        <translation>%1，依此类推</translation>
    </message>
    <message>
        <source>who knows</source>
        <translation>知道的人</translation>
    </message>
    <message>
        <source>Everybody is told %1.</source>
        <translation>大家都得知了%1。</translation>
    </message>
    <message>
        <source>Only for %2: %1.</source>
        <translation>只告诉%2：%1。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4.</source>
        <translation>%1是%2，但必须在%3到%4之间。</translation>
    </message>
    <message>
        <source>The same rule holds for all %1.</source>
        <translation>全部%1人都是如此。</translation>
    </message>
    <message>
        <source>Everybody knows all this, and reasons perfectly.</source>
        <translation>这些人人都知道，而且人人推理都毫无差错。</translation>
    </message>
    <message>
        <source>Click a world to see why it goes or stays, or a person to see their thoughts.</source>
        <translation>点击世界查看它为何去留，点击人查看他的想法。</translation>
    </message>
    <message>
        <source>a range with no end</source>
        <translation>没有上限的范围</translation>
    </message>
    <message>
        <source>a list of variables; &quot;Child[n]&quot; is one of people</source>
        <translation>一组变量；&quot;Child[n]&quot;则是一组人</translation>
    </message>
    <message>
        <source>the real world</source>
        <translation>真实世界</translation>
    </message>
    <message>
        <source>its real value is told to all, or with “to”, to some</source>
        <translation>把它的真实值告诉所有人；加上“to”则只告诉部分人</translation>
    </message>
    <message>
        <source>said again until p is really true</source>
        <translation>反复说，直到p确实为真</translation>
    </message>
    <message>
        <source>where p is false, the speaker lies</source>
        <translation>p为假时，发言人说谎</translation>
    </message>
    <message>
        <source>the same among these people</source>
        <translation>同上，但限于这些人之间</translation>
    </message>
    <message>
        <source>they would know p if they pooled what they know</source>
        <translation>他们把信息合在一起就能知道p</translation>
    </message>
    <message>
        <source>Knowledge: crowds and secrets</source>
        <translation>知识推理：人群与秘密</translation>
    </message>
    <message>
        <source>No announcement</source>
        <translation>没有宣告</translation>
    </message>
    <message>
        <source>I am %1!</source>
        <translation>我脸上%1！</translation>
    </message>
    <message>
        <source>I must be %1</source>
        <translation>我脸上一定%1</translation>
    </message>
    <message>
        <source>Mine are %1!</source>
        <translation>我的是%1的！</translation>
    </message>
    <message>
        <source>Each goes from A on. The real one’s number is filled in.</source>
        <translation>每种都从A开始列出。真实情形的编号是实心的。</translation>
    </message>
    <message>
        <source>Outlined: those that the innermost thought allows.</source>
        <translation>加框的是最内层想法所允许的情形。</translation>
    </message>
    <message>
        <source>Each goes from A on.</source>
        <translation>每种都从A开始列出。</translation>
    </message>
    <message>
        <source>Who knows about whom</source>
        <translation>谁知道谁的情况</translation>
    </message>
    <message numerus="yes">
        <source>%1 line-ups fit.</source>
        <comment>%1 line-up fits.</comment>
        <translation>
            <numerusform>有%1种情形符合。</numerusform>
        </translation>
    </message>
    <message>
        <source>%2: at most %1</source>
        <translation>%2：至多%1人</translation>
    </message>
    <message>
        <source>This is what %1. Click somebody else to go deeper.</source>
        <translation>当前画面：%1。点击另一个人可以再深入一层。</translation>
    </message>
    <message>
        <source>Suppose that this line-up were the real one.</source>
        <translation>假设这种情形是真实的。</translation>
    </message>
    <message>
        <source>This is line-up %1.</source>
        <translation>这是情形%1。</translation>
    </message>
    <message>
        <source>Back to the real one</source>
        <translation>回到真实情形</translation>
    </message>
    <message>
        <source>Follow the doubts</source>
        <translation>顺着疑问走</translation>
    </message>
    <message>
        <source>Strike out line-up %1</source>
        <translation>划掉情形%1</translation>
    </message>
    <message>
        <source>hidden from you</source>
        <translation>你看不见</translation>
    </message>
    <message>
        <source>Click to change %1’s face</source>
        <translation>点击改变%1的脸</translation>
    </message>
    <message>
        <source>Switch the announcement off</source>
        <translation>关掉宣告</translation>
    </message>
    <message>
        <source>Switch the announcement on</source>
        <translation>打开宣告</translation>
    </message>
    <message>
        <source>Suppose that line-up %1 is the real one</source>
        <translation>假设情形%1是真实的</translation>
    </message>
    <message>
        <source>Open the thoughts of everybody who is marked, one within another</source>
        <translation>把所有被标记者的想法一层套一层地展开</translation>
    </message>
    <message>
        <source>%1: one rung for each count that is still possible.</source>
        <translation>%1：每个仍有可能的数目各占一级。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：从%2到%3</translation>
    </message>
    <message>
        <source>%1 sees</source>
        <translation>%1看到的</translation>
    </message>
    <message>
        <source>%1 thinks that %2</source>
        <translation>%1认为%2</translation>
    </message>
    <message>
        <source>%1 thinks that… (%3 more)… %2</source>
        <translation>%1认为……（还有%3层）……%2</translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>a heading</comment>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Close %1’s thoughts</source>
        <translation>收起%1的想法</translation>
    </message>
    <message>
        <source>See what %1 thinks that %2 sees</source>
        <translation>查看%1认为%2看到什么</translation>
    </message>
    <message>
        <source>See %1’s thoughts</source>
        <translation>查看%1的想法</translation>
    </message>
    <message>
        <source>Close all the thoughts</source>
        <translation>收起所有想法</translation>
    </message>
    <message>
        <source>Some that the innermost thought allows</source>
        <translation>最内层想法所允许的部分世界</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>real</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>Link by link</source>
        <translation>逐环查看</translation>
    </message>
    <message>
        <source>The whole chain</source>
        <translation>整条链</translation>
    </message>
    <message>
        <source>Next link</source>
        <translation>下一环</translation>
    </message>
    <message>
        <source>Explain doubt %1</source>
        <translation>解释第%1环</translation>
    </message>
    <message>
        <source>Stop supposing</source>
        <translation>不再假设</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Possible: %1.</source>
        <translation>可能：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The announcement rules out %1 line-ups.</source>
        <comment>The announcement rules out %1 line-up.</comment>
        <translation>
            <numerusform>宣告排除了%1种情形。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %2 rules out %1 line-ups.</source>
        <comment>Round %2 rules out %1 line-up.</comment>
        <translation>
            <numerusform>第%2轮排除了%1种情形。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a new line-up. Click somebody to take their place.</source>
        <translation>已换成新的情形。点击一个人，站到他的位置上。</translation>
    </message>
    <message>
        <source>Click somebody to take their place. If you have seen the line-up, shuffle it first.</source>
        <translation>点击一个人，站到他的位置上。如果你已经看过答案，请先打乱。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>In which round does somebody first speak?</source>
        <translation>第几轮才会有人开口？</translation>
    </message>
    <message>
        <source>In which round does somebody speak next?</source>
        <translation>下一次有人开口是第几轮？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>永远不会</translation>
    </message>
    <message>
        <source>In the real line-up: %1</source>
        <translation>在真实的情形中：%1</translation>
    </message>
    <message>
        <source>No: in line-up %1, %2 would see %3, and reply just the same.</source>
        <translation>不对：在情形%1中，%2会看到%3，回答也完全一样。</translation>
    </message>
    <message>
        <source>nobody is %1</source>
        <translation>没有人脸上%1</translation>
    </message>
    <message>
        <source>nobody has %1 eyes</source>
        <translation>没有人是%1眼睛</translation>
    </message>
    <message>
        <source>nobody wears %1</source>
        <translation>没有人戴%1帽子</translation>
    </message>
    <message>
        <source>“%1” holds for all</source>
        <translation>“%1”对所有人都成立</translation>
    </message>
    <message>
        <source>“%1” holds for none</source>
        <translation>“%1”对谁都不成立</translation>
    </message>
    <message>
        <source>“%1” holds for some</source>
        <translation>“%1”至少对一个成立</translation>
    </message>
    <message>
        <source>“%1” doesn’t hold for all</source>
        <translation>“%1”并非对所有人都成立</translation>
    </message>
    <message>
        <source>The same would have happened there.</source>
        <translation>在那里也会发生同样的事。</translation>
    </message>
    <message>
        <source>That is not what happened (%1).</source>
        <translation>实际情况并非如此（%1）。</translation>
    </message>
    <message>
        <source>%1 would know %2: the only other choice, %3, went at statement %4.</source>
        <translation>%1，就会知道%2：仅有的另一种可能%3已在第%4条发言时被排除。</translation>
    </message>
    <message>
        <source>Before statement %1: %2</source>
        <translation>第%1条发言之前：%2</translation>
    </message>
    <message>
        <source>“%1” Everybody learns this (%2). The worlds in which it would be different go.</source>
        <translation>“%1”所有人都得知了这一点（%2）。与此不符的世界被排除。</translation>
    </message>
    <message>
        <source>Only one world fits everything that was said.</source>
        <translation>只有一个世界与所有发言相符。</translation>
    </message>
    <message>
        <source>everybody else’s value of “%1”</source>
        <translation>其他所有人的“%1”的值</translation>
    </message>
    <message>
        <source>For how many “%1” holds</source>
        <translation>“%1”成立的人数</translation>
    </message>
    <message>
        <source>“%2” holds for nobody</source>
        <translation>“%2”对谁都不成立</translation>
    </message>
    <message>
        <source>“%2” holds for at least %1 of them</source>
        <translation>“%2”至少对%1人成立</translation>
    </message>
    <message>
        <source>%1 has nothing to go on at first.</source>
        <translation>%1起初没有任何线索。</translation>
    </message>
    <message>
        <source>%1 knows %2.</source>
        <translation>%1知道%2。</translation>
    </message>
    <message>
        <source>Listen to what is said. What can you tell about %1?</source>
        <translation>听听他们的发言。关于%1，你能推出什么？</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a numbered statement</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Then, %2</source>
        <translation>然后，%2</translation>
    </message>
    <message>
        <source>Again and again, %2</source>
        <translation>一次又一次，%2</translation>
    </message>
    <message>
        <source>Line-ups ruled out: %1 of %2</source>
        <translation>已排除的情形：%1种，共%2种</translation>
    </message>
    <message>
        <source>Each goes from A on. The supposed one’s number is filled in.</source>
        <translation>每种情形从A排起。假设的那一种，编号已涂黑。</translation>
    </message>
    <message>
        <source>In the supposed line-up, this is what %1.</source>
        <translation>假设的情形中的画面：%1。</translation>
    </message>
    <message>
        <source>Would %1 have replied differently?</source>
        <translation>%1的回答会不同吗？</translation>
    </message>
    <message>
        <source>The real number, %1, is marked.</source>
        <translation>已标出真实人数%1。</translation>
    </message>
    <message>
        <source>Perhaps %1!</source>
        <translation>也许%1！</translation>
    </message>
    <message>
        <source>Surely %1.</source>
        <translation>可以肯定%1。</translation>
    </message>
    <message>
        <source>knows %1</source>
        <comment>under a person&apos;s name</comment>
        <translation>知道%1</translation>
    </message>
    <message>
        <source>%1
%2</source>
        <comment>two lines</comment>
        <translation>%1
%2</translation>
    </message>
    <message>
        <source>The system ended it, with the error %1.</source>
        <translation>系统终止了它，错误代码为%1。</translation>
    </message>
    <message>
        <source>The system ended it, with signal %1.</source>
        <translation>系统用信号%1终止了它。</translation>
    </message>
    <message>
        <source>Look for an index outside its array, a recursion that never ends, a division by zero, or more than %1 GB of memory.</source>
        <translation>请检查是否有数组下标越界、无穷递归、除以零，或者内存超过%1 GB。</translation>
    </message>
    <message>
        <source>Can’t replace “%1”. If another program has it open, close it there, or else choose another name.</source>
        <translation>无法替换“%1”。如果它正在别的程序中打开，请先在那里关闭它，或者换一个名字。</translation>
    </message>
    <message>
        <source>This program needs %1, which was not found. Install %2, and put it on the PATH.</source>
        <translation>这个程序需要%1，但没有找到。请安装%2，并把它加入PATH。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: sudo apt install %1</source>
        <translation>在Debian或Ubuntu上：sudo apt install %1</translation>
    </message>
    <message>
        <source>The compiler “%1” fails even on an empty program:
%2</source>
        <translation>编译器“%1”连空程序都无法编译：
%2</translation>
    </message>
    <message>
        <source>the view %1</source>
        <comment>a world, with ? for what is hidden</comment>
        <translation>局面形如%1</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which was not found. Get it from ffmpeg.org, and put it on the PATH. The other formats work without it.</source>
        <translation>导出MP4需要ffmpeg程序，但没有找到。请从ffmpeg.org获取，并把它放到PATH中。其他格式不需要它。</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>搜索手册</translation>
    </message>
</context>
<context>
    <name>rs::ui::AskBox</name>
    <message>
        <source>A claim to try out</source>
        <translation>要检验的命题</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>提问</translation>
    </message>
    <message>
        <source>Clear the claim</source>
        <translation>清除命题</translation>
    </message>
    <message>
        <source>Any claim, like %1</source>
        <translation>任意命题，如%1</translation>
    </message>
    <message>
        <source>The worlds in which it holds light up.</source>
        <translation>命题成立的世界会亮起来。</translation>
    </message>
</context>
<context>
    <name>rs::ui::AudienceWindow</name>
    <message>
        <source>Riddlescope presentation</source>
        <translation>Riddlescope演示</translation>
    </message>
    <message>
        <source>The end of the lesson    Esc: leave</source>
        <translation>课程到此结束    Esc：退出</translation>
    </message>
</context>
<context>
    <name>rs::ui::BookmarkDialog</name>
    <message>
        <source>Bookmark</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>文字页</translation>
    </message>
    <message>
        <source>For the class</source>
        <translation>给学生看</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Text for the class</source>
        <translation>给学生看的文字</translation>
    </message>
    <message>
        <source>A note for yourself, which the class doesn’t see</source>
        <translation>给自己的备注，学生看不到</translation>
    </message>
    <message>
        <source>goes on to the next bookmark</source>
        <translation>转到下一个书签</translation>
    </message>
    <message>
        <source>plays to the end</source>
        <translation>播放到结尾</translation>
    </message>
    <message>
        <source>plays to the reading</source>
        <translation>播放到指定读数</translation>
    </message>
    <message>
        <source>plays to step</source>
        <translation>播放到指定步骤</translation>
    </message>
    <message>
        <source>a step at a time</source>
        <translation>每次一步</translation>
    </message>
    <message>
        <source>by main steps</source>
        <translation>按主要步骤</translation>
    </message>
    <message>
        <source>by key moments</source>
        <translation>按关键时刻</translation>
    </message>
    <message>
        <source>in one press</source>
        <translation>一次到位</translation>
    </message>
    <message>
        <source>From here, the clicker</source>
        <translation>从这里按翻页笔</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最后一步</translation>
    </message>
    <message>
        <source>How far one press goes</source>
        <translation>每按一次前进多少</translation>
    </message>
    <message>
        <source>Text to show beside the scene</source>
        <translation>显示在画面旁的文字</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>显示代码</translation>
    </message>
    <message>
        <source>Show the search tree</source>
        <translation>显示搜索树</translation>
    </message>
    <message>
        <source>Show the counters</source>
        <translation>显示计数</translation>
    </message>
    <message>
        <source>A question for the class</source>
        <translation>向学生提的问题</translation>
    </message>
    <message>
        <source>The choices, one on each line</source>
        <translation>选项，每行一个</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>正确选项</translation>
    </message>
    <message>
        <source>The reason, shown with the answer</source>
        <translation>理由，与答案一起显示</translation>
    </message>
    <message>
        <source>Show the variables</source>
        <translation>显示变量</translation>
    </message>
</context>
<context>
    <name>rs::ui::BookmarkMenu</name>
    <message>
        <source>&amp;Next bookmark</source>
        <translation>下一个书签(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous bookmark</source>
        <translation>上一个书签(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Change this bookmark…</source>
        <translation>修改此书签(&amp;C)…</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第%1步</translation>
    </message>
    <message>
        <source>Add a &amp;slide of text…</source>
        <translation>添加文字页(&amp;S)…</translation>
    </message>
    <message>
        <source>Add a &amp;question about the screen…</source>
        <translation>就当前画面添加问题(&amp;Q)…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Update from the screen</source>
        <translation>用当前画面更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>复制一份(&amp;D)</translation>
    </message>
    <message>
        <source>Move ear&amp;lier</source>
        <translation>前移(&amp;L)</translation>
    </message>
    <message>
        <source>Move la&amp;ter</source>
        <translation>后移(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>删除(&amp;R)</translation>
    </message>
    <message>
        <source>Go &amp;on in the lesson</source>
        <translation>课程前进(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go back in the lesson</source>
        <translation>课程后退(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Bookmark the screen…</source>
        <translation>为当前画面加书签(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>Na&amp;me the lesson…</source>
        <translation>给课程命名(&amp;M)…</translation>
    </message>
    <message>
        <source>Change bookmark %1</source>
        <translation>修改书签%1</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>&amp;Jump to</source>
        <translation>跳转到(&amp;J)</translation>
    </message>
</context>
<context>
    <name>rs::ui::CaseList</name>
    <message>
        <source>past a limit</source>
        <translation>超出上限</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>组号</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
</context>
<context>
    <name>rs::ui::CheckDialog</name>
    <message>
        <source>Programs (%1);;All files (*)</source>
        <translation>程序 (%1);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Follow it on the board</source>
        <translation>在棋盘上跟踪</translation>
    </message>
    <message>
        <source>Watch this case</source>
        <translation>观看这组数据</translation>
    </message>
    <message>
        <source>Check a program</source>
        <translation>检查程序</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Choose a &amp;program…</source>
        <translation>选择程序(&amp;P)…</translation>
    </message>
    <message>
        <source>A &amp;folder of them…</source>
        <translation>整个文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>An &amp;example with a bug…</source>
        <translation>带错误的示例(&amp;E)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Run and check every program in a folder</source>
        <translation>运行并检查文件夹中的每个程序</translation>
    </message>
    <message>
        <source>Save the example, to check it and mend it</source>
        <translation>保存示例，以便检查和修改</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Drop a program here</source>
        <translation>把程序拖到这里</translation>
    </message>
    <message>
        <source>It can be in Python, C, C++ or Java. It reads the input above, and prints its answers. Riddlescope looks for the smallest input on which it is wrong.

The program runs with your own rights, so check only programs that you trust.</source>
        <translation>程序可以用Python、C、C++或Java编写。它读取上述输入，并输出答案。Riddlescope会寻找使它出错的最小输入。

程序以你自己的权限运行，所以只检查你信任的程序。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>再次检查(&amp;A)</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>检查已停止。</translation>
    </message>
    <message>
        <source>The file has changed since this check.</source>
        <translation>这次检查之后，文件已被修改。</translation>
    </message>
    <message>
        <source>It is checked again whenever you save it.</source>
        <translation>每次保存后都会再次检查。</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表格 (*.csv)</translation>
    </message>
</context>
<context>
    <name>rs::ui::CodeActions</name>
    <message>
        <source>The code’s lan&amp;guage</source>
        <translation>代码的语言(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;next one</source>
        <translation>下一种(&amp;N)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>伪代码</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>保存程序</translation>
    </message>
</context>
<context>
    <name>rs::ui::CodeCard</name>
    <message>
        <source>Hide the code</source>
        <translation>隐藏代码</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>显示代码</translation>
    </message>
</context>
<context>
    <name>rs::ui::CodeView</name>
    <message>
        <source>Click a line to set a breakpoint: playing stops there.</source>
        <translation>点击一行即可设置断点，播放到那里会暂停。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
</context>
<context>
    <name>rs::ui::CompareCharts</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Copy as CSV</source>
        <translation>复制为CSV</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>A line ends where it took too long.</source>
        <translation>曲线在耗时过长处中止。</translation>
    </message>
    <message>
        <source>Measuring size %1…</source>
        <translation>正在测量规模%1…</translation>
    </message>
</context>
<context>
    <name>rs::ui::CompareView</name>
    <message>
        <source>Choose two to four methods. A fifth takes the place of the fourth.</source>
        <translation>请选择两到四种方法。再选第五种会替换第四种。</translation>
    </message>
    <message>
        <source>No other method can take these settings. Point at one above to see why.</source>
        <translation>其他方法都不适用于这些设置。把鼠标移到上方的方法上可查看原因。</translation>
    </message>
    <message>
        <source>With and without the announcement</source>
        <translation>有宣告与没有宣告</translation>
    </message>
</context>
<context>
    <name>rs::ui::CountDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The share that is counted</source>
        <translation>已数完的比例</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>重新计数</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stopped. The number above is only part of the count.</source>
        <translation>已停止。上面的数只是一部分。</translation>
    </message>
</context>
<context>
    <name>rs::ui::CountersView</name>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
</context>
<context>
    <name>rs::ui::Document</name>
    <message>
        <source>My lesson</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>My puzzle</source>
        <translation>我的谜题</translation>
    </message>
</context>
<context>
    <name>rs::ui::EditorPanel</name>
    <message>
        <source>Show me</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>语法参考</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Write it out, to change what is said and seen</source>
        <translation>展开成文本，以修改发言和各人所见</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>尚未保存</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1（已修改）</translation>
    </message>
    <message>
        <source>No errors. The scene follows as you type.</source>
        <translation>没有错误。画面会随输入更新。</translation>
    </message>
    <message>
        <source>Make the bookmarks follow the text</source>
        <translation>让书签跟随文本</translation>
    </message>
</context>
<context>
    <name>rs::ui::ExerciseDialog</name>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation>复制输出</translation>
    </message>
    <message>
        <source>Watch this case</source>
        <translation>观看这组数据</translation>
    </message>
    <message>
        <source>Exercise input</source>
        <translation>评测题输入</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>谜题</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Paste or type the input here.</source>
        <translation>请在这里粘贴或键入输入数据。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>各组数据</translation>
    </message>
    <message>
        <source>Open exercise input</source>
        <translation>打开评测题输入</translation>
    </message>
    <message>
        <source>Only the start of a long input is shown.</source>
        <translation>输入较长，只显示开头部分。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第%1行</translation>
    </message>
    <message>
        <source>The output is on the clipboard.</source>
        <translation>输出已复制到剪贴板。</translation>
    </message>
</context>
<context>
    <name>rs::ui::ExportActions</name>
    <message>
        <source>Ex&amp;port…</source>
        <translation>导出(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>复制图片(&amp;C)</translation>
    </message>
    <message>
        <source>A picture, slides, a worksheet, an animation or a page for students</source>
        <translation>图片、幻灯片、练习单、动画或学生用网页</translation>
    </message>
</context>
<context>
    <name>rs::ui::ExportDialog</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>rs::ui::ExportForm</name>
    <message>
        <source>The whole lesson</source>
        <translation>整个课程</translation>
    </message>
    <message>
        <source>Show the search tree</source>
        <translation>显示搜索树</translation>
    </message>
    <message>
        <source>Put the key in the same file</source>
        <translation>把答案放在同一个文件里</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>显示代码</translation>
    </message>
    <message>
        <source>Show the variables</source>
        <translation>显示变量</translation>
    </message>
</context>
<context>
    <name>rs::ui::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>题库(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Edit the &amp;text</source>
        <translation>编辑文本(&amp;T)</translation>
    </message>
    <message>
        <source>This birthday or these hats, &amp;written out</source>
        <translation>把当前的生日题或帽子题展开成文本(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Writing puzzles</source>
        <translation>编写谜题(&amp;W)</translation>
    </message>
    <message>
        <source>The whole language on one screen</source>
        <translation>一屏看完全部语法</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Playing the game through, to write down what is said…</source>
        <translation>正在推演整局游戏，以记下各人的发言…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Show a puzzle from another &amp;file…</source>
        <translation>显示另一个文件中的谜题(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>关闭课程(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Homework for a class…</source>
        <translation>给全班布置作业(&amp;H)…</translation>
    </message>
    <message>
        <source>Classic puzzles and games, grouped by idea</source>
        <translation>经典谜题和游戏，按思想分组</translation>
    </message>
</context>
<context>
    <name>rs::ui::FileController</name>
    <message>
        <source>Riddlescope files (*.riddle);;All files (*)</source>
        <translation>Riddlescope文件 (*.riddle);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Unsaved text</source>
        <translation>未保存的文本</translation>
    </message>
    <message>
        <source>Riddlescope ended last time before a new puzzle had been saved. Its text has been kept.</source>
        <translation>Riddlescope上次退出时，有一道新谜题尚未保存。它的文本已保留下来。</translation>
    </message>
    <message>
        <source>Riddlescope ended last time before the changes to “%1” had been saved. They have been kept.</source>
        <translation>Riddlescope上次退出时，对“%1”的修改尚未保存。这些修改已保留下来。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存的修改</translation>
    </message>
    <message>
        <source>“%1” has changes that have not been saved.</source>
        <translation>“%1”有尚未保存的修改。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>不保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Open a puzzle or a lesson</source>
        <translation>打开谜题或课程</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（位于%2）</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Save with the settings, the step and the bookmarks</source>
        <translation>连同设置、当前步和书签一起保存</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>保存到别处…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已被修改</translation>
    </message>
    <message>
        <source>“%1” has been changed outside this window, and what is here has not been saved. To keep both, save this version under another name.</source>
        <translation>“%1”已在本窗口之外被修改，而这里的内容尚未保存。要两份都保留，请把这一份另存为别的名称。</translation>
    </message>
    <message>
        <source>Keep both…</source>
        <translation>两份都保留…</translation>
    </message>
    <message>
        <source>Use the file’s version</source>
        <translation>改用文件中的内容</translation>
    </message>
    <message>
        <source>Overwrite the file</source>
        <translation>覆盖文件</translation>
    </message>
    <message>
        <source>The file of “%1” has been deleted or moved.</source>
        <translation>“%1”的文件已被删除或移走。</translation>
    </message>
    <message>
        <source>Show a puzzle, to bookmark it</source>
        <translation>显示谜题，以便加书签</translation>
    </message>
</context>
<context>
    <name>rs::ui::FollowPanel</name>
    <message>
        <source>The board is in</source>
        <translation>存放棋盘的变量</translation>
    </message>
    <message>
        <source>Check it…</source>
        <translation>检查它…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>再次运行</translation>
    </message>
</context>
<context>
    <name>rs::ui::GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>题库</translation>
    </message>
    <message>
        <source>Classic puzzles</source>
        <translation>经典谜题</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Search by name or idea</source>
        <translation>按名称或思想搜索</translation>
    </message>
    <message>
        <source>No puzzle matches. Try fewer words.</source>
        <translation>没有匹配的谜题。试试少用几个词。</translation>
    </message>
</context>
<context>
    <name>rs::ui::HomeworkDialog</name>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Save in a folder…</source>
        <translation>保存到文件夹…</translation>
    </message>
    <message>
        <source>The students</source>
        <translation>学生名单</translation>
    </message>
    <message>
        <source>Paste one name on each line</source>
        <translation>粘贴名单，每行一个姓名</translation>
    </message>
    <message>
        <source>Watch this one solved</source>
        <translation>观看这道题的解法</translation>
    </message>
    <message>
        <source>Choose a folder for the homework</source>
        <translation>选择保存作业的文件夹</translation>
    </message>
</context>
<context>
    <name>rs::ui::InputEditor</name>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
</context>
<context>
    <name>rs::ui::LessonCard</name>
    <message>
        <source>Try the missed questions again</source>
        <translation>重做答错的题</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>in the lesson</comment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>in the lesson</comment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>The lesson’s text</source>
        <translation>课程文字</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>the lesson</comment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
</context>
<context>
    <name>rs::ui::LessonStrip</name>
    <message>
        <source>Your note</source>
        <translation>你的备注</translation>
    </message>
    <message>
        <source>The lesson’s bookmarks</source>
        <translation>课程的书签</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
</context>
<context>
    <name>rs::ui::MainWindow</name>
    <message>
        <source>That could not be done</source>
        <translation>操作未能完成</translation>
    </message>
</context>
<context>
    <name>rs::ui::ModeActions</name>
    <message>
        <source>&amp;Watch</source>
        <translation>观看(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>动手(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比较(&amp;C)</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>预测(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Start &amp;again</source>
        <translation>重新开始(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Solve from here</source>
        <translation>从这里求解(&amp;S)</translation>
    </message>
    <message>
        <source>Watch a method solve it, step by step</source>
        <translation>观看一种方法如何一步步求解</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自己试一试</translation>
    </message>
    <message>
        <source>Race methods side by side, where the puzzle has more than one</source>
        <translation>谜题有多种方法时，让它们同场比赛</translation>
    </message>
    <message>
        <source>Stop before each decision, and ask what it will be</source>
        <translation>每次决策前暂停，先猜猜会怎么做</translation>
    </message>
    <message>
        <source>One step, and its reason</source>
        <translation>给出一步及其理由</translation>
    </message>
    <message>
        <source>Watch the solver go on from this position</source>
        <translation>观看程序从这个局面继续求解</translation>
    </message>
</context>
<context>
    <name>rs::ui::NotesPanel</name>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Recentre</source>
        <translation>重新居中</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Group by symmetry</source>
        <translation>按对称性分组</translation>
    </message>
    <message>
        <source>A family is a solution with all its turned and flipped copies.</source>
        <translation>一个解连同它旋转、翻转得到的所有解，归为一类（等价类）。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
</context>
<context>
    <name>rs::ui::OutputDialog</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The page to preview</source>
        <translation>要预览的页面</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>要替换已有的文件吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>保存到别处</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>rs::ui::PlayPanel</name>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>The story, and remarks</source>
        <translation>故事与说明</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>选择走法</translation>
    </message>
</context>
<context>
    <name>rs::ui::PlaybackActions</name>
    <message>
        <source>&amp;Play or pause</source>
        <translation>播放或暂停(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;revious key moment</source>
        <translation>上一个关键时刻(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next key moment</source>
        <translation>下一个关键时刻(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation>跳到开头(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>跳到结尾(&amp;E)</translation>
    </message>
    <message>
        <source>Step &amp;over</source>
        <translation>走完分支(&amp;O)</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>跳出分支(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation>跳到指定步(&amp;G)…</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>直接看结果</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>减速(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>加速(&amp;A)</translation>
    </message>
    <message>
        <source>Next level of &amp;detail</source>
        <translation>切换详细程度(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Clear breakpoints</source>
        <translation>清除断点(&amp;C)</translation>
    </message>
    <message>
        <source>Run to the end of the branch that begins here</source>
        <translation>运行到从这里开始的分支结束</translation>
    </message>
    <message>
        <source>Run to the end of the branch that this step is in</source>
        <translation>运行到这一步所在的分支结束</translation>
    </message>
</context>
<context>
    <name>rs::ui::Presentation</name>
    <message>
        <source>Pre&amp;sent</source>
        <translation>演示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;End the presentation</source>
        <translation>结束演示(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>黑屏(&amp;B)</translation>
    </message>
    <message>
        <source>Show the &amp;code</source>
        <translation>显示代码(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pen</source>
        <translation>画笔(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Laser pointer</source>
        <translation>激光笔(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;rase the pen’s marks</source>
        <translation>擦除笔迹(&amp;R)</translation>
    </message>
    <message>
        <source>Fill a screen with the scene</source>
        <translation>全屏显示画面</translation>
    </message>
    <message>
        <source>H: hint    PageUp: undo    B: blank    P: pen    L: pointer    ?: all keys    Esc: leave</source>
        <translation>H：提示    PageUp：撤销    B：黑屏    P：画笔    L：激光笔    ?：全部快捷键    Esc：退出</translation>
    </message>
    <message>
        <source>Present the lesson from its st&amp;art</source>
        <translation>从头演示课程(&amp;A)</translation>
    </message>
    <message>
        <source>Show the &amp;tree</source>
        <translation>显示搜索树(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Unfold all of the tree</source>
        <translation>展开整棵树(&amp;U)</translation>
    </message>
    <message>
        <source>Show the cou&amp;nters</source>
        <translation>显示计数(&amp;N)</translation>
    </message>
    <message>
        <source>PageDown: next    B: blank    C: code    T: tree    P: pen    L: pointer    ?: all keys    Esc: leave</source>
        <translation>PageDown：下一步    B：黑屏    C：代码    T：搜索树    P：画笔    L：激光笔    ?：全部快捷键    Esc：退出</translation>
    </message>
    <message>
        <source>Show the &amp;variables</source>
        <translation>显示变量(&amp;V)</translation>
    </message>
</context>
<context>
    <name>rs::ui::ReportView</name>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Smallest failing input</source>
        <translation>最小的出错输入</translation>
    </message>
    <message>
        <source>The right output</source>
        <translation>正确的输出</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>程序的输出</translation>
    </message>
    <message>
        <source>Error messages</source>
        <translation>错误信息</translation>
    </message>
</context>
<context>
    <name>rs::ui::SettingField</name>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>减一</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>加一</translation>
    </message>
</context>
<context>
    <name>rs::ui::Sidebar</name>
    <message>
        <source>Edit the text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>自己编题</translation>
    </message>
    <message>
        <source>%1 •</source>
        <comment>it has unsaved changes</comment>
        <translation>%1 •</translation>
    </message>
</context>
<context>
    <name>rs::ui::SolutionGallery</name>
    <message>
        <source>Solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>没有找到解。</translation>
    </message>
    <message>
        <source>Solutions collect here as they are found. Page Down goes to the next one.</source>
        <translation>找到的解会陆续列在这里。按Page Down跳到下一个。</translation>
    </message>
</context>
<context>
    <name>rs::ui::Stage</name>
    <message>
        <source>Scene</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Setting up the puzzle…</source>
        <translation>正在准备谜题…</translation>
    </message>
</context>
<context>
    <name>rs::ui::StartPage</name>
    <message>
        <source>See how puzzles get solved</source>
        <translation>看看谜题是怎样解开的</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>More, from the gallery…</source>
        <translation>题库中的更多谜题…</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Explore a puzzle</source>
        <translation>探索谜题</translation>
    </message>
    <message>
        <source>To make a lesson of your own, get anything on screen and press Ctrl+B.</source>
        <translation>想自己做一门课？把要讲的内容调到屏幕上，再按Ctrl+B。</translation>
    </message>
</context>
<context>
    <name>rs::ui::StepDialog</name>
    <message>
        <source>Go to step</source>
        <translation>跳到指定步</translation>
    </message>
    <message>
        <source>Step number, from 0 to %1:</source>
        <translation>第几步（0到%1）：</translation>
    </message>
    <message>
        <source>Step number:</source>
        <translation>第几步：</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>跳转</translation>
    </message>
</context>
<context>
    <name>rs::ui::TextEditor</name>
    <message>
        <source>The puzzle’s text</source>
        <translation>谜题文本</translation>
    </message>
</context>
<context>
    <name>rs::ui::ThreadsView</name>
    <message>
        <source>What each thread is working on</source>
        <translation>各线程正在做的工作</translation>
    </message>
</context>
<context>
    <name>rs::ui::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to any step. The marks are key moments: click one to go there.</source>
        <translation>可拖到任意一步。标记表示关键时刻，点击即可跳转。</translation>
    </message>
</context>
<context>
    <name>rs::ui::TransportBar</name>
    <message>
        <source>Level of detail</source>
        <translation>详细程度</translation>
    </message>
    <message>
        <source>What counts as one step when playing and stepping</source>
        <translation>播放和单步执行时，怎样算作一步</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Speed (− and +)</source>
        <translation>速度（−和+）</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Speed: flat out</source>
        <translation>速度：全速</translation>
    </message>
    <message>
        <source>Speed: 1 step in %1 s</source>
        <translation>速度：每步%1秒</translation>
    </message>
</context>
<context>
    <name>rs::ui::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>搜索树</translation>
    </message>
    <message>
        <source>Click a node to go to its step, or a triangle to unfold it. Drag to pan, and scroll to zoom.
A triangle shows how many nodes it holds and, in brackets, how many solutions.</source>
        <translation>点击节点可跳到对应的一步，点击三角形可将其展开。拖动可平移，滚动可缩放。
三角形上标有其中的节点数，括号内是解的个数。</translation>
    </message>
    <message>
        <source>This method makes no search, so it has no tree. Choose one that does.</source>
        <translation>这个方法不进行搜索，所以没有搜索树。请选择一种搜索方法。</translation>
    </message>
    <message>
        <source>Triangle: nodes (solutions) inside; click to unfold. Click a node for its step.</source>
        <translation>三角形：内含的节点数（解数），点击展开。点击节点跳到对应的一步。</translation>
    </message>
    <message>
        <source>Replaying the search…</source>
        <translation>正在重放搜索过程…</translation>
    </message>
</context>
<context>
    <name>rs::ui::VariablesView</name>
    <message>
        <source>Variables</source>
        <translation>变量</translation>
    </message>
</context>
<context>
    <name>rs::ui::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Puzzles and settings</source>
        <translation>谜题与设置(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Code and story</source>
        <translation>代码与故事(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>文字大小(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>放大文字(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>缩小文字(&amp;S)</translation>
    </message>
    <message>
        <source>Less &amp;motion</source>
        <translation>减少动画(&amp;M)</translation>
    </message>
    <message>
        <source>Ma&amp;gnify the scene</source>
        <translation>放大画面(&amp;G)</translation>
    </message>
    <message>
        <source>The co&amp;de</source>
        <translation>代码(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rs::ui::WindowContents</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>谜题(&amp;P)</translation>
    </message>
    <message>
        <source>More, from the gallery…</source>
        <translation>题库中的更多谜题…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>演示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Riddlescope</source>
        <translation>关于Riddlescope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Exercise input…</source>
        <translation>评测题输入(&amp;E)…</translation>
    </message>
    <message>
        <source>Open e&amp;xercise input…</source>
        <translation>打开评测题输入(&amp;X)…</translation>
    </message>
    <message>
        <source>Paste exercise &amp;input</source>
        <translation>粘贴评测题输入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>Start pa&amp;ge</source>
        <translation>起始页(&amp;G)</translation>
    </message>
    <message>
        <source>%1 – Riddlescope</source>
        <translation>%1 – Riddlescope</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>模式(&amp;M)</translation>
    </message>
    <message>
        <source>Chec&amp;k a program…</source>
        <translation>检查程序(&amp;K)…</translation>
    </message>
    <message>
        <source>Fo&amp;llow a queens program…</source>
        <translation>跟踪皇后程序(&amp;L)…</translation>
    </message>
    <message>
        <source>Run a queens program, and follow it</source>
        <translation>运行皇后程序并跟踪它</translation>
    </message>
</context>
<context>
    <name>rs::ui::Workspace</name>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
</context>
</TS>
