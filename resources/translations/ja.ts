<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>%1 is not a setting. Write settings as key=value, like %2=%3.</source>
        <translation>%1は設定ではありません。設定は%2=%3のように、key=valueの形で書いてください。</translation>
    </message>
    <message>
        <source>It takes no value. Write just %1.</source>
        <translation>値は指定できません。%1とだけ書いてください。</translation>
    </message>
    <message>
        <source>Its value is missing. Write %1 %2.</source>
        <translation>値がありません。%1 %2と書いてください。</translation>
    </message>
    <message>
        <source>Name a .riddle file, or a puzzle: %1.</source>
        <translation>.riddleファイルか、パズルの名前（%1）を指定してください。</translation>
    </message>
    <message>
        <source>the method to use; “riddlescope list” names them</source>
        <translation>使う解法（名前は「riddlescope list」で確認できます）</translation>
    </message>
    <message>
        <source>Can’t write the output: %1.</source>
        <translation>出力を書き込めません：%1。</translation>
    </message>
    <message>
        <source>Step %1; %2: %3</source>
        <translation>ステップ%1、%2：%3</translation>
    </message>
    <message>
        <source>%1. Ctrl+C stops.</source>
        <translation>%1。Ctrl+Cで停止します。</translation>
    </message>
    <message>
        <source>%1 is not a kind of file that can be written. Use a name that ends in %2.</source>
        <translation>%1は書き出せる種類のファイルではありません。名前の末尾を%2にしてください。</translation>
    </message>
    <message>
        <source>Give either one step, or a range with --from and --to.</source>
        <translation>ステップを1つ指定するか、--fromと--toで範囲を指定するか、どちらかにしてください。</translation>
    </message>
    <message>
        <source>Say where to write, like --out picture.png or --out slides.pdf.</source>
        <translation>--out picture.pngや--out slides.pdfのように、書き出し先を指定してください。</translation>
    </message>
    <message>
        <source>A worksheet is a PDF file. Use a name that ends in .pdf.</source>
        <translation>ワークシートはPDFファイルです。名前の末尾を.pdfにしてください。</translation>
    </message>
    <message>
        <source>Draws a step as a picture, or a run as slides, an animation or a page.</source>
        <translation>1つのステップを画像に、または実行をスライド、アニメーション、ページに書き出します。</translation>
    </message>
    <message>
        <source>the file to write: .png, .svg, .pdf, .gif, .mp4 or .html</source>
        <translation>書き出すファイル：.png、.svg、.pdf、.gif、.mp4、.htmlのいずれか</translation>
    </message>
    <message>
        <source>just this step (default for a picture: the last)</source>
        <translation>このステップだけ（画像の既定：最後のステップ）</translation>
    </message>
    <message>
        <source>the first step (default: 0)</source>
        <translation>最初のステップ（既定：0）</translation>
    </message>
    <message>
        <source>the last step (default: the end)</source>
        <translation>最後のステップ（既定：実行の終わり）</translation>
    </message>
    <message>
        <source>which steps (default: all, or a long run’s key moments)</source>
        <translation>対象のステップ（既定：すべて。長い実行では要所のみ）</translation>
    </message>
    <message>
        <source>the size in pixels (default: 1280x720)</source>
        <translation>ピクセル単位のサイズ（既定：1280x720）</translation>
    </message>
    <message>
        <source>how long a GIF or an MP4 stays on each step</source>
        <translation>GIFやMP4で各ステップを表示する時間</translation>
    </message>
    <message>
        <source>Written puzzles have no exercise format. Use “riddlescope solve FILE”.</source>
        <translation>テキストで書いたパズルには、演習問題の形式がありません。「riddlescope solve FILE」を使ってください。</translation>
    </message>
    <message>
        <source>%1 is one word too many. Write the puzzle, and at most one file.</source>
        <translation>%1は余分です。指定できるのは、パズルと、ファイル1つまでです。</translation>
    </message>
    <message>
        <source>Reads an online judge’s input, from FILE or standard input, and prints the expected output.</source>
        <translation>オンラインジャッジの入力をFILEまたは標準入力から読み、期待される出力を表示します。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1～%2</translation>
    </message>
    <message>
        <source>%1 is one word too many. Write just “riddlescope list”.</source>
        <translation>%1は余分です。「riddlescope list」とだけ書いてください。</translation>
    </message>
    <message>
        <source>The gallery, whose ids can stand for a file:</source>
        <translation>ギャラリー（IDをファイルの代わりに指定できます）：</translation>
    </message>
    <message>
        <source>Lists every puzzle with its settings, ranges, defaults and algorithms.</source>
        <translation>すべてのパズルを、設定、範囲、既定値、解法とともに一覧表示します。</translation>
    </message>
    <message>
        <source>print one JSON object</source>
        <translation>JSONオブジェクトを1つ出力する</translation>
    </message>
    <message>
        <source>the language, if not the system’s</source>
        <translation>言語（省略するとシステムの言語）</translation>
    </message>
    <message>
        <source>print this help</source>
        <translation>このヘルプを表示する</translation>
    </message>
    <message>
        <source>print the version</source>
        <translation>バージョンを表示する</translation>
    </message>
    <message>
        <source>These need no display. Each has its own --help.</source>
        <translation>これらはディスプレイなしで使えます。それぞれに--helpがあります。</translation>
    </message>
    <message>
        <source>This puzzle has no boards to print. Leave the option out.</source>
        <translation>このパズルには出力する盤面がありません。このオプションを外してください。</translation>
    </message>
    <message>
        <source>Prints the answer.</source>
        <translation>答えを出力します。</translation>
    </message>
    <message>
        <source>print every solution of the queens as rows of Q and .</source>
        <translation>クイーンのすべての解を「Q」と「.」の行で出力する</translation>
    </message>
    <message>
        <source>Prints one narrated line for each step.</source>
        <translation>各ステップの説明を1行ずつ出力します。</translation>
    </message>
    <message>
        <source>begin at step N (default: 0, before anything has happened)</source>
        <translation>ステップNから始める（既定：0、まだ何も起きていない状態）</translation>
    </message>
    <message>
        <source>print no more than N lines</source>
        <translation>出力をN行までにする</translation>
    </message>
    <message>
        <source>print one JSON object on each line</source>
        <translation>1行に1つずつJSONオブジェクトを出力する</translation>
    </message>
    <message>
        <source>There is no display to open the window on (%1).
These work without one:
  riddlescope solve queens
  riddlescope export queens --out queens.png</source>
        <translation>ウィンドウを開くディスプレイがありません（%1）。
次のコマンドはディスプレイなしで使えます：
  riddlescope solve queens
  riddlescope export queens --out queens.png</translation>
    </message>
    <message>
        <source>Opens the window.</source>
        <translation>ウィンドウを開きます。</translation>
    </message>
    <message>
        <source>open at step N</source>
        <translation>ステップNで開く</translation>
    </message>
    <message>
        <source>fill a screen with the scene</source>
        <translation>場面を全画面で表示する</translation>
    </message>
    <message>
        <source>Sheep</source>
        <translation>羊</translation>
    </message>
    <message>
        <source>How many sheep have to cross.</source>
        <translation>川を渡る羊の数です。</translation>
    </message>
    <message>
        <source>Wolves</source>
        <translation>オオカミ</translation>
    </message>
    <message>
        <source>How many wolves have to cross.</source>
        <translation>川を渡るオオカミの数です。</translation>
    </message>
    <message>
        <source>Boat holds</source>
        <translation>舟の定員</translation>
    </message>
    <message>
        <source>How many animals the boat takes, besides the farmer.</source>
        <translation>農夫のほかに舟に乗せられる動物の数です。</translation>
    </message>
    <message>
        <source>In a tie, sheep</source>
        <translation>同数のとき羊は</translation>
    </message>
    <message>
        <source>What becomes of sheep that are left with just as many wolves.</source>
        <translation>同じ数のオオカミと一緒に残された羊がどうなるかを選びます。</translation>
    </message>
    <message>
        <source>Are eaten</source>
        <translation>食べられる</translation>
    </message>
    <message>
        <source>Are safe</source>
        <translation>食べられない</translation>
    </message>
    <message>
        <source>Rowing back</source>
        <translation>帰りの舟</translation>
    </message>
    <message>
        <source>Whether the farmer may bring animals back with him.</source>
        <translation>農夫が動物を連れて戻れるかどうかを選びます。</translation>
    </message>
    <message>
        <source>Always alone</source>
        <translation>いつも1人</translation>
    </message>
    <message>
        <source>With animals</source>
        <translation>動物も乗せられる</translation>
    </message>
    <message>
        <source>Already across</source>
        <translation>渡り済みの数</translation>
    </message>
    <message>
        <source>The sheep and the wolves that start on the far bank, like 2, 1.</source>
        <translation>最初から向こう岸にいる羊とオオカミの数です（例：2, 1）。</translation>
    </message>
    <message>
        <source>The farmer starts</source>
        <translation>農夫の最初の位置</translation>
    </message>
    <message>
        <source>He can start on the far bank only if he may bring animals back.</source>
        <translation>向こう岸から始められるのは、動物を連れて戻れる場合だけです。</translation>
    </message>
    <message>
        <source>On the near bank</source>
        <translation>手前の岸</translation>
    </message>
    <message>
        <source>On the far bank</source>
        <translation>向こう岸</translation>
    </message>
    <message>
        <source>Sheep and wolves</source>
        <translation>羊とオオカミ</translation>
    </message>
    <message>
        <source>Ferry %1 across in the fewest trips, with no sheep eaten.</source>
        <translation>羊が食べられないように、%1を最少の回数で運ぶ。</translation>
    </message>
    <message>
        <source>Ferry the last %1 across in the fewest trips.</source>
        <translation>残りの%1を最少の回数で運ぶ。</translation>
    </message>
    <message>
        <source>A farmer has %1 to take over a river. His boat holds %2 besides himself.</source>
        <translation>農夫が%1を川の向こうへ運ぼうとしている。舟には、農夫のほかに%2を乗せられる。</translation>
    </message>
    <message numerus="yes">
        <source>%1 animals</source>
        <comment>%1 animal</comment>
        <translation>
            <numerusform>動物%1匹</numerusform>
        </translation>
    </message>
    <message>
        <source>He may bring animals back with him.</source>
        <translation>動物を連れて戻ってもよい。</translation>
    </message>
    <message>
        <source>He always rows back alone.</source>
        <translation>帰りはいつも農夫1人だ。</translation>
    </message>
    <message>
        <source>Only trips to the far bank count.</source>
        <translation>数えるのは向こう岸へ行く便だけ。</translation>
    </message>
    <message>
        <source>When he leaves a bank, any sheep on it must be at least as many as the wolves, or they are eaten.</source>
        <translation>農夫が岸を離れるとき、そこに残る羊はオオカミと同数以上でないと食べられてしまう。</translation>
    </message>
    <message>
        <source>When he leaves a bank, any sheep on it must outnumber the wolves, or they are eaten.</source>
        <translation>農夫が岸を離れるとき、そこに残る羊はオオカミより多くないと食べられてしまう。</translation>
    </message>
    <message>
        <source>The searches draw a map with a square for each state: how many sheep and wolves are still on the near bank.</source>
        <translation>探索では、1つの状態を1マスで表した地図を描く。状態とは、手前の岸に残っている羊とオオカミの数のことだ。</translation>
    </message>
    <message>
        <source>He always rows back alone, so let him start on the near bank.</source>
        <translation>帰りはいつも農夫1人なので、農夫は手前の岸から始めてください。</translation>
    </message>
    <message>
        <source>There are %1 in all, and some must still be on the near bank.</source>
        <translation>全部で%1です。手前の岸に少なくとも1匹は残してください。</translation>
    </message>
    <message>
        <source>That leaves %1 alone with %2. Start where no sheep is eaten.</source>
        <translation>これでは%1が%2と一緒に取り残されます。羊が食べられない状態から始めてください。</translation>
    </message>
    <message>
        <source>loads tried</source>
        <translation>試した乗せ方</translation>
    </message>
    <message>
        <source>wolves, with twice as many sheep</source>
        <translation>オオカミの数（羊はその2倍）</translation>
    </message>
    <message>
        <source>the number of sheep</source>
        <translation>羊の数</translation>
    </message>
    <message>
        <source>the number of wolves</source>
        <translation>オオカミの数</translation>
    </message>
    <message>
        <source>the size of the boat</source>
        <translation>舟の定員</translation>
    </message>
    <message>
        <source>Each line has the sheep, the wolves and the size of the boat. The output is the fewest trips, or 0 if it can’t be done.</source>
        <translation>各行に羊の数、オオカミの数、舟の定員を与えます。最少の便数を出力し、渡れないときは0を出力します。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>Twenty sheep</source>
        <translation>羊20匹</translation>
    </message>
    <message>
        <source>A small flock</source>
        <translation>小さな群れ</translation>
    </message>
    <message>
        <source>A trap for greed</source>
        <translation>貪欲法の落とし穴</translation>
    </message>
    <message>
        <source>No way across</source>
        <translation>渡れない例</translation>
    </message>
    <message>
        <source>Every load</source>
        <translation>すべての乗せ方</translation>
    </message>
    <message>
        <source>New states only</source>
        <translation>新しい状態のみ</translation>
    </message>
    <message>
        <source>Trips only</source>
        <translation>便のみ</translation>
    </message>
    <message>
        <source>Skip to the plan</source>
        <translation>手順へ進む</translation>
    </message>
    <message>
        <source>trips</source>
        <translation>便数</translation>
    </message>
    <message>
        <source>still to cross</source>
        <translation>渡っていない数</translation>
    </message>
    <message>
        <source>Sail</source>
        <translation>舟を出す</translation>
    </message>
    <message>
        <source>Everybody is on the far bank, and no sheep was eaten.</source>
        <translation>羊は1匹も食べられることなく、全員が向こう岸に到着。</translation>
    </message>
    <message>
        <source>The sheep are eaten: %1 can’t hold off %2 without the farmer.</source>
        <translation>羊が食べられてしまいました。農夫がいないと、%1は%2から身を守れません。</translation>
    </message>
    <message>
        <source>The farmer rows away, and leaves %1 alone with %2.</source>
        <translation>農夫が舟を出し、岸には%1と%2だけが残ります。</translation>
    </message>
    <message>
        <source>The farmer rows back alone.</source>
        <translation>農夫は1人で戻る。</translation>
    </message>
    <message>
        <source>The farmer takes %1 across.</source>
        <translation>農夫が%1を向こう岸へ運ぶ。</translation>
    </message>
    <message>
        <source>The boat lands, so the far bank now has %1.</source>
        <translation>舟が着いた。いま向こう岸にいるのは%1。</translation>
    </message>
    <message>
        <source>The boat is full, with %1 aboard.</source>
        <translation>%1が乗って、舟は満員です。</translation>
    </message>
    <message>
        <source>The boat has %1 aboard, and room for %2 more.</source>
        <translation>舟には%1が乗っています。空きはあと%2席です。</translation>
    </message>
    <message>
        <source>Click any animals that are to come back, or sail without.</source>
        <translation>連れて戻る動物をクリックするか、誰も乗せずに舟を出してください。</translation>
    </message>
    <message>
        <source>Click animals to put them in the boat. It has room for %1.</source>
        <translation>動物をクリックして舟に乗せてください。%1匹まで乗せられます。</translation>
    </message>
    <message>
        <source>There is no way across at all: every line of trips ends with sheep being eaten.</source>
        <translation>そもそも渡る方法がありません。どう運んでも、最後には羊が食べられてしまいます。</translation>
    </message>
    <message>
        <source>From here, every line of trips ends with sheep being eaten. Undo the last trip.</source>
        <translation>ここからは、どう運んでも羊が食べられてしまいます。直前の便を取り消しましょう。</translation>
    </message>
    <message>
        <source>Row back alone.</source>
        <translation>1人で戻りましょう。</translation>
    </message>
    <message>
        <source>Take %1.</source>
        <translation>%1を運びましょう。</translation>
    </message>
    <message>
        <source>That leaves %1 safely behind, and no other load gets everybody across sooner.</source>
        <translation>岸に%1を残しても安全ですし、これより早く全員を渡せる乗せ方はありません。</translation>
    </message>
    <message>
        <source>Load that</source>
        <translation>そのとおりに乗せる</translation>
    </message>
    <message>
        <source>You took %1.</source>
        <translation>%1で渡りきりました。</translation>
    </message>
    <message>
        <source>It can’t be done in fewer.</source>
        <translation>これより少なくはできません。</translation>
    </message>
    <message>
        <source>It can be done in %1.</source>
        <translation>最善の手順なら%1で済みます。</translation>
    </message>
    <message>
        <source>Click animals to load the boat, and the boat to unload it.</source>
        <translation>動物をクリックすると舟に乗せ、舟をクリックすると降ろします。</translation>
    </message>
    <message>
        <source>First decide the order in which the animals will board.</source>
        <translation>まず、動物を舟に乗せる順番を決める。</translation>
    </message>
    <message>
        <source>The longest safe load at the head of the line is %1, so cut it off as trip %2.</source>
        <translation>列の先頭から安全に乗せられるのは最大で%1なので、ここで区切って第%2便とする。</translation>
    </message>
    <message>
        <source>Even one animal from the head of the line is unsafe, so the method is stuck.</source>
        <translation>列の先頭の1匹だけを運んでも安全ではないので、この解法は行き詰まる。</translation>
    </message>
    <message>
        <source>The method can’t change its line or take a trip back, so it gives up.</source>
        <translation>この解法は列を並べ替えることも便を取り消すこともできないので、あきらめる。</translation>
    </message>
    <message>
        <source>in line</source>
        <translation>並んだ数</translation>
    </message>
    <message>
        <source>trips planned</source>
        <translation>決めた便数</translation>
    </message>
    <message>
        <source>An exact search finds a way in %1.</source>
        <translation>厳密な探索なら、%1で渡る方法が見つかる。</translation>
    </message>
    <message>
        <source>An exact search finds no way across either.</source>
        <translation>厳密な探索でも、渡る方法は見つからない。</translation>
    </message>
    <message>
        <source>The greedy method gets stuck.</source>
        <translation>貪欲法は行き詰まる。</translation>
    </message>
    <message>
        <source>The greedy method takes %1.</source>
        <translation>貪欲法では%1かかる。</translation>
    </message>
    <message>
        <source>An exact search does no better.</source>
        <translation>厳密な探索でも、これより少なくはならない。</translation>
    </message>
    <message>
        <source>No wolf is waiting, so a sheep joins the line.</source>
        <translation>待っているオオカミはいないので、羊を列に加える。</translation>
    </message>
    <message>
        <source>With %1 waiting, the sheep lead by two or more, so a sheep joins the line.</source>
        <translation>待っているのは%1で、羊が2匹以上多いので、羊を列に加える。</translation>
    </message>
    <message>
        <source>With %1 waiting, the sheep don’t lead by two, so a wolf joins the line.</source>
        <translation>待っているのは%1で、羊が2匹以上多いわけではないので、オオカミを列に加える。</translation>
    </message>
    <message>
        <source>for each trip of the plan:</source>
        <translation>手順の各便について：</translation>
    </message>
    <message>
        <source>cross, land and row back</source>
        <translation>渡って、降ろして、戻る</translation>
    </message>
    <message>
        <source>report the trips</source>
        <translation>便数を報告する</translation>
    </message>
    <message>
        <source>Breadth first</source>
        <translation>幅優先</translation>
    </message>
    <message>
        <source>Look at every state that is one trip away, then two, and so on. The first plan found is the shortest.</source>
        <translation>1便で行ける状態をすべて調べ、次に2便で行ける状態、と順に進める。最初に見つかる手順が最短だ。</translation>
    </message>
    <message>
        <source>take the oldest</source>
        <translation>キューの先頭を取り出す</translation>
    </message>
    <message>
        <source>on queuing the goal: stop</source>
        <translation>目標を追加したら終了</translation>
    </message>
    <message>
        <source>Depth first</source>
        <translation>深さ優先</translation>
    </message>
    <message>
        <source>Follow one line of trips to its end, then back up. Keep the best plan so far, and drop any line that can’t beat it.</source>
        <translation>1つの運び方を最後までたどってから引き返す。それまでの最善の手順を覚えておき、それを超えられない運び方は打ち切る。</translation>
    </message>
    <message>
        <source>A*</source>
        <translation>A*</translation>
    </message>
    <message>
        <source>Always go on from the most promising state: the least sum of trips made and full boatloads still to go. It finds the shortest plan with far less looking.</source>
        <translation>いつも最も有望な状態、つまり、ここまでの便数と、残りを満員で運ぶときの便数の和が最小の状態から進める。調べる量がずっと少なくても、最短の手順が見つかる。</translation>
    </message>
    <message>
        <source>take the most promising</source>
        <translation>最も有望な状態を取る</translation>
    </message>
    <message>
        <source>on taking the goal: stop</source>
        <translation>目標を取り出したら終了</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>貪欲法</translation>
    </message>
    <message>
        <source>Line the animals up by a rule of thumb, then cut the line into the longest safe boatloads. It never looks back, so it can get stuck where there is a way.</source>
        <translation>経験則で動物を1列に並べ、安全に乗せられるいちばん長いところで順に区切っていく。後戻りはしないので、渡る方法があっても行き詰まることがある。</translation>
    </message>
    <message>
        <source>line the animals up:</source>
        <translation>動物を1列に並べる：</translation>
    </message>
    <message>
        <source>a sheep if sheep lead by 2; else a wolf, if any is left</source>
        <translation>羊が2匹以上多ければ羊、でなければオオカミ（いれば）</translation>
    </message>
    <message>
        <source>while the line has animals:</source>
        <translation>列に動物がいる間：</translation>
    </message>
    <message>
        <source>end = start + boat size</source>
        <translation>end = start + 舟の定員</translation>
    </message>
    <message>
        <source>while unsafe: end -= 1</source>
        <translation>危険な間：end -= 1</translation>
    </message>
    <message>
        <source>if end = start: give up</source>
        <translation>end = startなら断念</translation>
    </message>
    <message>
        <source>cut off a load; start = end</source>
        <translation>1便分を切る; start = end</translation>
    </message>
    <message>
        <source>It never carries an animal back.</source>
        <translation>動物を連れて戻ることはない。</translation>
    </message>
    <message>
        <source>Is it safe to take %1 across?</source>
        <translation>%1を向こう岸へ運んでも安全ですか？</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Unsafe</source>
        <translation>危険</translation>
    </message>
    <message>
        <source>Write two numbers, the sheep and then the wolves, like 2, 1.</source>
        <translation>2, 1のように、羊、オオカミの順に2つの数を書いてください。</translation>
    </message>
    <message>
        <source>%1s %2w</source>
        <comment>sheep and wolves on the near bank</comment>
        <translation>羊%1狼%2</translation>
    </message>
    <message>
        <source>From there, every load is unsafe, or as many animals have to come back.</source>
        <translation>そこからは、どの乗せ方も危険か、運んだのと同じ数の動物を連れて戻ることになる。</translation>
    </message>
    <message>
        <source>From there, every load is unsafe.</source>
        <translation>そこからは、どの乗せ方も危険だ。</translation>
    </message>
    <message>
        <source>The near bank starts with %1. First search for a plan, trying out trips in the mind.</source>
        <translation>最初、手前の岸には%1がいる。まず頭の中で運び方を試して、手順を探す。</translation>
    </message>
    <message numerus="yes">
        <source>The next %1 loads are all unsafe or lead nowhere better, so skip them.</source>
        <comment>The next load is unsafe or leads nowhere better, so skip it.</comment>
        <translation>
            <numerusform>続く%1通りの乗せ方は、危険か、よりよい状態にならないので飛ばす。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody is across after %1, and no state in the queue can do better.</source>
        <translation>%1で全員が渡れた。キューのどの状態からも、これよりよくはならない。</translation>
    </message>
    <message>
        <source>There is no way across: at best, the near bank keeps %1.</source>
        <translation>渡る方法はない。どんなにうまく運んでも、手前の岸に%1が残る。</translation>
    </message>
    <message>
        <source>With no animals, no trip is needed.</source>
        <translation>動物がいないので、1便もいらない。</translation>
    </message>
    <message>
        <source>It takes %1, and it can’t be done in fewer.</source>
        <translation>%1かかり、これより少なくはできない。</translation>
    </message>
    <message>
        <source>Begin at the start, and try every load that the boat can take.</source>
        <translation>最初の状態から始めて、舟への乗せ方をすべて試す。</translation>
    </message>
    <message>
        <source>The most promising state has %1 on the near bank: %2 made, and at least %3 to go.</source>
        <translation>最も有望な状態では、手前の岸に%1がいる。ここまで%2で、あと少なくとも%3便かかる。</translation>
    </message>
    <message>
        <source>The oldest state in the queue has %1 on the near bank after %2. Try its loads.</source>
        <translation>キューの先頭は、%2を終えて手前の岸に%1がいる状態だ。ここからの乗せ方を試す。</translation>
    </message>
    <message numerus="yes">
        <source>%1 sheep</source>
        <comment>%1 sheep</comment>
        <translation>
            <numerusform>羊%1匹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 wolves</source>
        <comment>%1 wolf</comment>
        <translation>
            <numerusform>オオカミ%1匹</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 trips</source>
        <comment>%1 trip</comment>
        <translation>
            <numerusform>%1便</numerusform>
        </translation>
    </message>
    <message>
        <source>no animals</source>
        <translation>動物なし</translation>
    </message>
    <message>
        <source>Trip %1: %2</source>
        <translation>第%1便：%2</translation>
    </message>
    <message>
        <source>Back with %1</source>
        <translation>%1を連れて戻る</translation>
    </message>
    <message>
        <source>queue the start</source>
        <translation>初期状態をキューへ</translation>
    </message>
    <message>
        <source>while the queue has states:</source>
        <translation>キューに状態がある間：</translation>
    </message>
    <message>
        <source>for each load, fullest first:</source>
        <translation>各乗せ方を多い順に：</translation>
    </message>
    <message>
        <source>if unsafe: skip it</source>
        <translation>危険なら飛ばす</translation>
    </message>
    <message>
        <source>if nothing new: skip it</source>
        <translation>新しくなければ飛ばす</translation>
    </message>
    <message>
        <source>queue where it leads</source>
        <translation>行き先をキューへ</translation>
    </message>
    <message>
        <source>explore(state):</source>
        <translation>explore(状態):</translation>
    </message>
    <message>
        <source>if all across: keep as best</source>
        <translation>全員渡れば最善として記録</translation>
    </message>
    <message>
        <source>if it can’t beat best: skip</source>
        <translation>最善を超えないなら飛ばす</translation>
    </message>
    <message>
        <source>explore(where it leads)</source>
        <translation>explore(行き先)</translation>
    </message>
    <message>
        <source>back up</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>states found</source>
        <translation>見つけた状態</translation>
    </message>
    <message>
        <source>states visited</source>
        <translation>訪れた状態</translation>
    </message>
    <message>
        <source>There are no animals, so there is nothing to carry.</source>
        <translation>動物がいないので、運ぶものはない。</translation>
    </message>
    <message>
        <source>The plan takes %1. Now the farmer carries it out.</source>
        <translation>この手順は%1かかる。では、農夫が実際に運んでみる。</translation>
    </message>
    <message>
        <source>Trip %1 of %2: the farmer takes %3 across.</source>
        <translation>全%2便中の第%1便：農夫が%3を向こう岸へ運ぶ。</translation>
    </message>
    <message>
        <source>The farmer brings %1 back.</source>
        <translation>農夫が%1を連れて戻る。</translation>
    </message>
    <message>
        <source>Nobody is left behind.</source>
        <translation>岸には誰も残らない。</translation>
    </message>
    <message>
        <source>No sheep stays behind, so none can be eaten.</source>
        <translation>岸に羊は残らないので、食べられる心配はない。</translation>
    </message>
    <message>
        <source>No wolf stays behind, so the sheep are safe.</source>
        <translation>岸にオオカミは残らないので、羊は安全だ。</translation>
    </message>
    <message>
        <source>Behind him, %1 can hold off %2.</source>
        <translation>岸に残る%1は、%2から身を守れる。</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座席数</translation>
    </message>
    <message>
        <source>Everybody aboard takes one.</source>
        <translation>乗る者は誰でも1席を使います。</translation>
    </message>
    <message>
        <source>Best means</source>
        <translation>最善の基準</translation>
    </message>
    <message>
        <source>By time, a crossing takes as long as the slowest aboard.</source>
        <translation>時間を基準にすると、1回渡るのに、乗っている中で最も遅い者の時間がかかります。</translation>
    </message>
    <message>
        <source>Fewest crossings</source>
        <translation>最少の回数</translation>
    </message>
    <message>
        <source>Least time</source>
        <translation>最短の時間</translation>
    </message>
    <message>
        <source>Boat carries</source>
        <translation>舟の積載量</translation>
    </message>
    <message>
        <source>The most that a load may weigh, if there is a limit.</source>
        <translation>制限がある場合の、舟に積める重さの上限です。</translation>
    </message>
    <message>
        <source>How many of each kind start on the far bank, in the order of the cast.</source>
        <translation>最初から向こう岸にいる数を、種類ごとに登場順で指定します。</translation>
    </message>
    <message>
        <source>The boat starts</source>
        <translation>舟の最初の位置</translation>
    </message>
    <message>
        <source>The bank at which the boat lies at first.</source>
        <translation>最初に舟がある岸です。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a name, its number</comment>
        <translation>%1は%2</translation>
    </message>
    <message>
        <source>A crossing</source>
        <translation>川渡り</translation>
    </message>
    <message>
        <source>Get everybody across in the least time.</source>
        <translation>最短の時間で全員を渡す。</translation>
    </message>
    <message>
        <source>Get everybody across in the fewest crossings.</source>
        <translation>最少の回数で全員を渡す。</translation>
    </message>
    <message numerus="yes">
        <source>The boat has %1 seats, and has to take %2 across.</source>
        <comment>The boat has %1 seat, and has to take %2 across.</comment>
        <translation>
            <numerusform>%1席の舟で、%2を向こう岸へ渡さなければならない。</numerusform>
        </translation>
    </message>
    <message>
        <source>Anybody can row, and somebody has to.</source>
        <translation>舟は誰でもこげるが、必ず誰かがこがなければならない。</translation>
    </message>
    <message>
        <source>Who can row: %1.</source>
        <translation>舟をこげるのは%1。</translation>
    </message>
    <message>
        <source>A crossing takes as many minutes as the slowest aboard: %1.</source>
        <translation>1回渡るのに、乗っている中で最も遅い者の時間がかかる。それぞれの時間（分）は、%1。</translation>
    </message>
    <message>
        <source>The boat carries a weight of %1. The weights are: %2.</source>
        <translation>舟に積める重さは%1まで。それぞれの重さは、%2。</translation>
    </message>
    <message>
        <source>Unsafe, ashore or aboard: %1</source>
        <translation>岸でも舟でも危険：%1</translation>
    </message>
    <message>
        <source>Unsafe on a bank: %1</source>
        <translation>岸で危険：%1</translation>
    </message>
    <message>
        <source>Unsafe in the boat: %1</source>
        <translation>舟で危険：%1</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>a clause as a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Nobody can row. Give somebody rows = true.</source>
        <translation>舟をこげる者がいません。誰かにrows = trueを指定してください。</translation>
    </message>
    <message>
        <source>for each crossing of the plan:</source>
        <translation>手順の各回について：</translation>
    </message>
    <message>
        <source>cross and land</source>
        <translation>渡って降りる</translation>
    </message>
    <message>
        <source>report the cost</source>
        <translation>コストを報告</translation>
    </message>
    <message>
        <source>Look at every state that is one crossing away, then two, and so on. Where time counts, go on from the state that is reached soonest: that is uniform-cost search.</source>
        <translation>1回で行ける状態をすべて調べ、次に2回で行ける状態、と順に進める。時間を基準にするときは、最も早く着ける状態から進める。これを均一コスト探索という。</translation>
    </message>
    <message>
        <source>take the nearest</source>
        <translation>コスト最小を取る</translation>
    </message>
    <message>
        <source>at the goal: stop</source>
        <translation>目標に着けば終了</translation>
    </message>
    <message>
        <source>Follow one line of crossings to its end, then back up. Keep the best plan so far, and drop any line that can’t beat it.</source>
        <translation>1つの渡り方を最後までたどってから引き返す。それまでの最善の手順を覚えておき、それを超えられない渡り方は打ち切る。</translation>
    </message>
    <message>
        <source>Always go on from the most promising state: the least sum of the cost so far, and what the rest would cost if anybody could row and nothing were unsafe.</source>
        <translation>いつも最も有望な状態、つまり、ここまでのコストと、誰でも舟をこげて危険もないとしたときの残りのコストの和が最小の状態から進める。</translation>
    </message>
    <message>
        <source>Is it safe to send %1 over?</source>
        <translation>%1を向こう岸へ渡しても安全ですか？</translation>
    </message>
    <message>
        <source>Is it safe to send %1 back?</source>
        <translation>%1を手前の岸へ戻しても安全ですか？</translation>
    </message>
    <message>
        <source>Crossings only</source>
        <translation>渡る場面のみ</translation>
    </message>
    <message>
        <source>seats in the boat</source>
        <translation>舟の座席数</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>時間（分）</translation>
    </message>
    <message>
        <source>crossings</source>
        <translation>渡った回数</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a number, a crossing</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <comment>crossings or minutes</comment>
        <translation>ここまで%1</translation>
    </message>
    <message>
        <source>Everybody is on the far bank, and no rule was broken.</source>
        <translation>ルールを破ることなく、全員が向こう岸に到着。</translation>
    </message>
    <message>
        <source>The boat takes %1 over.</source>
        <translation>舟が%1を向こう岸へ運びます。</translation>
    </message>
    <message>
        <source>The boat brings %1 back.</source>
        <translation>舟が%1を乗せて戻ります。</translation>
    </message>
    <message numerus="yes">
        <source>Click whoever is to get into the boat. It has %1 seats.</source>
        <comment>Click whoever is to get into the boat. It has %1 seat.</comment>
        <translation>
            <numerusform>舟に乗せる者をクリックしてください。座席は%1席です。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no way across at all: every line of crossings comes to a stop.</source>
        <translation>そもそも渡る方法がありません。どう渡っても行き詰まります。</translation>
    </message>
    <message>
        <source>From here, there is no way across. Undo a crossing.</source>
        <translation>ここからは渡る方法がありません。1回分、元に戻しましょう。</translation>
    </message>
    <message>
        <source>Send %1. That breaks no rule, and no other load gets everybody across sooner.</source>
        <translation>%1を乗せましょう。ルールを破りませんし、これより早く全員を渡せる乗せ方はありません。</translation>
    </message>
    <message>
        <source>It can’t be done better.</source>
        <translation>これよりよい手順はありません。</translation>
    </message>
    <message>
        <source>Click somebody to put them in the boat, or to take them out.</source>
        <translation>クリックすると、舟に乗せたり降ろしたりできます。</translation>
    </message>
    <message>
        <source>The near bank starts with %1. First search for a plan, trying out crossings in the mind.</source>
        <translation>最初、手前の岸には%1がいる。まず頭の中で渡り方を試して、手順を探す。</translation>
    </message>
    <message>
        <source>%1 led nowhere, so back up.</source>
        <translation>%1は行き止まりだったので、引き返す。</translation>
    </message>
    <message>
        <source>%1 can’t bring a better plan than the best so far, so back up.</source>
        <translation>%1では今の最善よりよい手順にならないので、引き返す。</translation>
    </message>
    <message numerus="yes">
        <source>Every safe crossing has been tried from all %1 states that can be reached.</source>
        <comment>There is no safe crossing from the start, which is the only state.</comment>
        <translation>
            <numerusform>たどり着ける状態は%1個で、そこからの安全な渡り方は試し尽くした。</numerusform>
        </translation>
    </message>
    <message>
        <source>Sending %1 over</source>
        <translation>%1を向こう岸へ渡す案</translation>
    </message>
    <message>
        <source>Sending %1 back</source>
        <translation>%1を手前の岸へ戻す案</translation>
    </message>
    <message>
        <source>%1 won’t do.</source>
        <translation>%1はだめだ。</translation>
    </message>
    <message>
        <source>%1 is safe, but leads to a state that has been found before, so skip it.</source>
        <translation>%1は安全だが、すでに見つけた状態になるので飛ばす。</translation>
    </message>
    <message>
        <source>%1 is safe, but from there it can’t beat the best plan of %2.</source>
        <translation>%1は安全だが、そこからでは今の最善の%2よりよくならない。</translation>
    </message>
    <message>
        <source>%1 is safe, and is a better way to a known state: %2, not %3.</source>
        <translation>%1は安全で、すでに見つけた状態への近道になる。%3から%2に減る。</translation>
    </message>
    <message>
        <source>%1 is safe and leads somewhere new, so go on from there.</source>
        <translation>%1は安全で、新しい状態になるので、そこから先へ進む。</translation>
    </message>
    <message>
        <source>%1 is safe and leads somewhere new, so queue that state.</source>
        <translation>%1は安全で、新しい状態になるので、その状態をキューに入れる。</translation>
    </message>
    <message>
        <source>Begin at the start, and try every load that somebody can row.</source>
        <translation>最初の状態から始めて、こぎ手のいる乗せ方をすべて試す。</translation>
    </message>
    <message>
        <source>The most promising state has %1 across: %2 so far, and at least %3 to go.</source>
        <translation>最も有望な状態では、向こう岸に%1がいる。ここまで%2で、あと少なくとも%3かかる。</translation>
    </message>
    <message>
        <source>The nearest state in the queue has %1 across, after %2. Try its loads.</source>
        <translation>キューでコストが最小の状態では、向こう岸に%1がいる（ここまで%2）。ここからの乗せ方を試す。</translation>
    </message>
    <message>
        <source>As far as it gets</source>
        <translation>ここまでが限界</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>探索中</translation>
    </message>
    <message>
        <source>Searching: what if…</source>
        <translation>探索中：もしも…</translation>
    </message>
    <message>
        <source>There is nobody to cross. Add a line like: %1</source>
        <translation>川を渡る者がいません。次のような行を追加してください：%1</translation>
    </message>
    <message>
        <source>The cast is past the limit, which is %1 kinds, and %2 ways to share them between the banks. Give those who are alike one name and a count.</source>
        <translation>登場する者が上限（%1種類、両岸への分け方%2通り）を超えています。同じ性質の者は1つの名前にまとめて、数を指定してください。</translation>
    </message>
    <message>
        <source>Give one number for each kind, in the order of the cast, and no more than there are: %1.</source>
        <translation>種類ごとに1つずつ、登場順に数を書いてください。全体の数（%1）を超えてはいけません。</translation>
    </message>
    <message>
        <source>The boat can be filled in more than %1 ways, which is the limit. Use fewer seats, or fewer kinds.</source>
        <translation>舟の乗せ方が上限の%1通りを超えています。座席か種類を減らしてください。</translation>
    </message>
    <message>
        <source>Give one number for each kind, of which there are at most %1.</source>
        <translation>種類ごとに1つずつ数を書いてください。種類は最大%1個です。</translation>
    </message>
    <message>
        <source>The plan takes %1. Now it is carried out.</source>
        <translation>この手順は%1かかる。では、実際に渡ってみる。</translation>
    </message>
    <message>
        <source>The boat lands, so the near bank now has %1.</source>
        <translation>舟が着いた。いま手前の岸にいるのは%1。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 takes %3 over, and leaves %4 behind.</source>
        <translation>全%2回中の%1回目は、%3が向こう岸へ渡る。手前の岸に残るのは%4。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 brings %3 back, and leaves %4 across.</source>
        <translation>全%2回中の%1回目は、%3が手前の岸へ戻る。向こう岸に残るのは%4。</translation>
    </message>
    <message>
        <source>It takes %1.</source>
        <translation>これに%1かかる。</translation>
    </message>
    <message>
        <source>A plan is found</source>
        <translation>手順が見つかった</translation>
    </message>
    <message>
        <source>Minute %1 of %2</source>
        <translation>%2分中%1分</translation>
    </message>
    <message>
        <source>Crossing %1 of %2</source>
        <translation>%2回中%1回目</translation>
    </message>
    <message>
        <source>It takes %1 at best.</source>
        <translation>最善の手順で%1かかる。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 such plans.</source>
        <comment>There is only %1 such plan.</comment>
        <translation>
            <numerusform>そのような手順は%1通りある。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more than 10^18 such plans.</source>
        <translation>そのような手順は10^18通りより多い。</translation>
    </message>
    <message>
        <source>the farmer</source>
        <translation>農夫</translation>
    </message>
    <message numerus="yes">
        <source>%1 farmers</source>
        <comment>%1 farmer</comment>
        <translation>
            <numerusform>農夫%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the wolf</source>
        <translation>オオカミ</translation>
    </message>
    <message>
        <source>the goat</source>
        <translation>ヤギ</translation>
    </message>
    <message numerus="yes">
        <source>%1 goats</source>
        <comment>%1 goat</comment>
        <translation>
            <numerusform>ヤギ%1匹</numerusform>
        </translation>
    </message>
    <message>
        <source>the cabbage</source>
        <translation>キャベツ</translation>
    </message>
    <message numerus="yes">
        <source>%1 cabbages</source>
        <comment>%1 cabbage</comment>
        <translation>
            <numerusform>キャベツ%1個</numerusform>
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
            <numerusform>大人%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the child</source>
        <translation>子供</translation>
    </message>
    <message numerus="yes">
        <source>%1 children</source>
        <comment>%1 child</comment>
        <translation>
            <numerusform>子供%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the man</source>
        <translation>男性</translation>
    </message>
    <message numerus="yes">
        <source>%1 men</source>
        <comment>%1 man</comment>
        <translation>
            <numerusform>男性%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the woman</source>
        <translation>女性</translation>
    </message>
    <message numerus="yes">
        <source>%1 women</source>
        <comment>%1 woman</comment>
        <translation>
            <numerusform>女性%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the boy</source>
        <translation>男の子</translation>
    </message>
    <message numerus="yes">
        <source>%1 boys</source>
        <comment>%1 boy</comment>
        <translation>
            <numerusform>男の子%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the girl</source>
        <translation>女の子</translation>
    </message>
    <message numerus="yes">
        <source>%1 girls</source>
        <comment>%1 girl</comment>
        <translation>
            <numerusform>女の子%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the missionary</source>
        <translation>宣教師</translation>
    </message>
    <message numerus="yes">
        <source>%1 missionaries</source>
        <comment>%1 missionary</comment>
        <translation>
            <numerusform>宣教師%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>the cannibal</source>
        <translation>人食い</translation>
    </message>
    <message numerus="yes">
        <source>%1 cannibals</source>
        <comment>%1 cannibal</comment>
        <translation>
            <numerusform>人食い%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>%1&#xa0;×&#xa0;%2</source>
        <translation>%2×%1</translation>
    </message>
    <message>
        <source>nobody</source>
        <translation>誰もいない</translation>
    </message>
    <message numerus="yes">
        <source>%1 minutes</source>
        <comment>%1 minute</comment>
        <translation>
            <numerusform>%1分</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 crossings</source>
        <comment>%1 crossing</comment>
        <translation>
            <numerusform>%1回</numerusform>
        </translation>
    </message>
    <message>
        <source>Over: %1</source>
        <translation>行き：%1</translation>
    </message>
    <message>
        <source>Back: %1</source>
        <translation>帰り：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>a crossing, its time</comment>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>It is unsafe when %1.</source>
        <translation>%1のときは危険だ。</translation>
    </message>
    <message>
        <source>Nobody aboard can row.</source>
        <translation>乗っている中に、舟をこげる者がいない。</translation>
    </message>
    <message>
        <source>That weighs %1, and the boat carries only %2.</source>
        <translation>重さは%1になるが、舟には%2までしか積めない。</translation>
    </message>
    <message>
        <source>On the near bank: %1</source>
        <translation>手前の岸：%1</translation>
    </message>
    <message>
        <source>On the far bank: %1</source>
        <translation>向こう岸：%1</translation>
    </message>
    <message>
        <source>In the boat: %1</source>
        <translation>舟の中：%1</translation>
    </message>
    <message>
        <source>The method “%1” (%2) can’t work with %3=%4.</source>
        <translation>解法「%1」（%2）は、%3=%4では使えません。</translation>
    </message>
    <message>
        <source>Leave it empty, or use another method.</source>
        <translation>空にするか、別の解法を使ってください。</translation>
    </message>
    <message>
        <source>Use %1=%2, or another method.</source>
        <translation>%1=%2にするか、別の解法を使ってください。</translation>
    </message>
    <message>
        <source>the number of cases</source>
        <translation>ケースの数</translation>
    </message>
    <message>
        <source>case %1 of %2</source>
        <translation>ケース%1/%2</translation>
    </message>
    <message>
        <source>There are more than %1 cases, which is the limit. Split the input.</source>
        <translation>ケースの数が上限の%1件を超えています。入力を分けてください。</translation>
    </message>
    <message numerus="yes">
        <source>Expected the end of the input after the %1 cases that it announces, but found %2.</source>
        <comment>Expected the end of the input after the %1 case that it announces, but found %2.</comment>
        <translation>
            <numerusform>冒頭で示された%1件のケースで入力が終わるはずですが、続きに%2があります。</numerusform>
        </translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>Choose a shorter range, such as steps %1 to %2.</source>
        <translation>ステップ%1～%2など、もっと短い範囲を選んでください。</translation>
    </message>
    <message>
        <source>Choose a shorter range, such as steps %1 to %2, or only the key moments.</source>
        <translation>ステップ%1～%2など、もっと短い範囲を選ぶか、要所だけにしてください。</translation>
    </message>
    <message>
        <source>That makes more than %1 steps to show, which is the limit.</source>
        <translation>表示するステップの数が、上限の%1を超えます。</translation>
    </message>
    <message>
        <source>This run goes on for more than %1 steps, which is too long to show whole. Say at which step to stop.</source>
        <translation>この実行は%1ステップを超えるため、長すぎて全体を表示できません。どのステップで止めるか指定してください。</translation>
    </message>
    <message>
        <source>There is no step %1. This run has steps 0 to %2.</source>
        <translation>ステップ%1はありません。この実行のステップは0～%2です。</translation>
    </message>
    <message>
        <source>The range ends before it begins. Use a step from %1 on.</source>
        <translation>範囲の終わりが始まりより前になっています。%1以降のステップを指定してください。</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message>
        <source>Cram</source>
        <translation>クラム</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>Take turns to put down a %1 block. Whoever can’t, loses.</source>
        <translation>%1のブロックを交互に置く。置けなくなったほうが負け。</translation>
    </message>
    <message>
        <source>Two players take turns to put a %1 block on free cells of the board.</source>
        <translation>2人が交互に、盤の空きマスに%1のブロックを置く。</translation>
    </message>
    <message>
        <source>It may be turned.</source>
        <translation>ブロックは回転させてもよい。</translation>
    </message>
    <message>
        <source>Whoever has no room for one loses.</source>
        <translation>置く場所がなくなったほうが負け。</translation>
    </message>
    <message>
        <source>Click or drag on the board to fill or free cells.</source>
        <translation>盤をクリックまたはドラッグすると、マスを埋めたり空けたりできます。</translation>
    </message>
    <message>
        <source>Probably too open to solve: draw some walls.</source>
        <translation>空きが広すぎて、おそらく解けません。壁を描いてください。</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>盤</translation>
    </message>
    <message>
        <source>The size of an empty board, like 4x4, or its rows, like 000/010, with 0 for free and 1 for taken. Up to %1 × %1.</source>
        <translation>空の盤の大きさ（例：4x4）か、空きを0、埋まったマスを1で表した各行（例：000/010）です。最大%1×%1です。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>The size of a block, which may be turned. 1x2 is the game of Cram.</source>
        <translation>ブロックの大きさです。回転させて置くこともできます。1x2ならクラムというゲームになります。</translation>
    </message>
    <message>
        <source>Four by four</source>
        <translation>4×4</translation>
    </message>
    <message>
        <source>Two regions</source>
        <translation>2つの領域</translation>
    </message>
    <message>
        <source>Many small rooms</source>
        <translation>たくさんの小部屋</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>全ステップ</translation>
    </message>
    <message>
        <source>First moves only</source>
        <translation>初手のみ</translation>
    </message>
    <message>
        <source>Results only</source>
        <translation>結果のみ</translation>
    </message>
    <message>
        <source>steps</source>
        <translation>ステップ数</translation>
    </message>
    <message>
        <source>columns, of 4 rows</source>
        <translation>列数（4行の盤）</translation>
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
        <translation>%2行中の%1行目</translation>
    </message>
    <message numerus="yes">
        <source>Expected %1 cells in %2, but found %3.</source>
        <comment>Expected %1 cell in %2, but found %3.</comment>
        <translation>
            <numerusform>%2には%1個のマスが必要ですが、%3個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise 1760 of the HDU judge. Each case is a line with the numbers of rows and columns, and then the rows, of 0 for free and 1 for taken. The output is Yes if the first player wins, or No.</source>
        <translation>HDUジャッジの演習問題1760です。各ケースは、行数と列数を書いた1行と、空きを0、埋まったマスを1で表した盤の各行からなります。先手が勝つならYes、そうでなければNoを出力します。</translation>
    </message>
    <message>
        <source>To find the value of region %1, try every block in it.</source>
        <translation>領域%1の値を求めるため、ブロックの置き方をすべて試す。</translation>
    </message>
    <message>
        <source>The outlined piece is a new shape, so try every block in it too.</source>
        <translation>枠で囲んだ部分は新しい形なので、ここでも置き方をすべて試す。</translation>
    </message>
    <message>
        <source>The outlined piece is a shape that is in the table, with the value %1.</source>
        <translation>枠で囲んだ部分は表に登録済みの形で、値は%1。</translation>
    </message>
    <message>
        <source>With no move left the value is %1. Note it, and lift the block.</source>
        <translation>もう打てる手がないので値は%1。これを記録して、ブロックを取り除く。</translation>
    </message>
    <message>
        <source>What this block leaves has the value %1. Note it, and lift the block.</source>
        <translation>このブロックを置いた残りの値は%1。これを記録して、ブロックを取り除く。</translation>
    </message>
    <message>
        <source>That is the value of the outlined piece.</source>
        <translation>これが枠で囲んだ部分の値だ。</translation>
    </message>
    <message>
        <source>The board’s value is %1.</source>
        <translation>盤全体の値は%1。</translation>
    </message>
    <message>
        <source>Player 1 is to move. First see whether the board falls into regions that can be solved apart.</source>
        <translation>プレイヤー1の番。まず、盤が別々に解ける領域に分かれるかを調べる。</translation>
    </message>
    <message>
        <source>No block fits anywhere, so the board has no regions.</source>
        <translation>どこにもブロックを置けないので、この盤には領域がない。</translation>
    </message>
    <message>
        <source>The board is one region, though the blocks may cut it into pieces.</source>
        <translation>盤は1つの領域だ。ただし、ブロックを置くと分かれることもある。</translation>
    </message>
    <message>
        <source>The board splits into %1 regions. No block can reach from one into another, so each is a game of its own.</source>
        <translation>盤は%1個の領域に分かれる。領域をまたいでブロックは置けないので、それぞれが独立したゲームになる。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>%1を試す。</translation>
    </message>
    <message>
        <source>It leaves no room for another there.</source>
        <translation>そこにはもう次のブロックを置けない。</translation>
    </message>
    <message numerus="yes">
        <source>It leaves %1 separate pieces to play in.</source>
        <comment>It leaves %1 piece to play in.</comment>
        <translation>
            <numerusform>まだ置ける部分が%1か所残る。</numerusform>
        </translation>
    </message>
    <message>
        <source>Region %1 is a shape that is in the table, so its value is %2.</source>
        <translation>領域%1は表に登録済みの形なので、値は%2。</translation>
    </message>
    <message>
        <source>That is the value of region %1.</source>
        <translation>これが領域%1の値だ。</translation>
    </message>
    <message numerus="yes">
        <source>To make the xor 0, region %2 must go from value %3 to %4. There are %1 blocks that do that.</source>
        <comment>To make the xor 0, region %2 must go from value %3 to %4. There is %1 block that does that.</comment>
        <translation>
            <numerusform>XORを0にするには、領域%2の値を%3から%4にする必要がある。そうなる置き方は%1通りある。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grundy values</source>
        <translation>グランディ数</translation>
    </message>
    <message>
        <source>Solve each region of the board by itself, and sum it up in one number. A shape is solved once, wherever it lies and however it is turned, so a large board of small regions takes no time.</source>
        <translation>盤の領域を1つずつ解き、それぞれを1つの数で表す。同じ形は位置や向きが違っても一度しか解かないので、小さな領域ばかりなら大きな盤でもすぐに解ける。</translation>
    </message>
    <message>
        <source>value(cells):</source>
        <translation>value(cells):</translation>
    </message>
    <message>
        <source>split them into regions</source>
        <translation>マスを領域に分ける</translation>
    </message>
    <message>
        <source>for each region:</source>
        <translation>各領域について：</translation>
    </message>
    <message>
        <source>if stored: use that; else</source>
        <translation>保存済みなら使う。なければ</translation>
    </message>
    <message>
        <source>for each block that fits:</source>
        <translation>置ける各ブロックで：</translation>
    </message>
    <message>
        <source>note value(the rest)</source>
        <translation>value(残り)を記録</translation>
    </message>
    <message>
        <source>store the mex of the notes</source>
        <translation>記録した値のmexを保存</translation>
    </message>
    <message>
        <source>return the regions’ xor</source>
        <translation>全領域のXORを返す</translation>
    </message>
    <message>
        <source>find moves that make it 0</source>
        <translation>それを0にする手を探す</translation>
    </message>
    <message>
        <source>Played by itself, is the outlined part N or P?</source>
        <translation>枠で囲んだ部分だけで対戦すると、NとPのどちらですか？</translation>
    </message>
    <message>
        <source>Click where the middle of your block should go.</source>
        <translation>ブロックの中心を置きたい場所をクリックしてください。</translation>
    </message>
    <message>
        <source>%1 won’t do as a size. Write rows and columns like 2x3, each from 1 to %2.</source>
        <translation>%1は大きさとして使えません。行数と列数を2x3のように、それぞれ1から%2までで書いてください。</translation>
    </message>
    <message>
        <source>%1 is not a row of cells. Write 0 for free and 1 for taken, like 0010; or a size, like 5x5.</source>
        <translation>%1はマスの並びではありません。0010のように空きを0、埋まったマスを1で書くか、5x5のように大きさを書いてください。</translation>
    </message>
    <message>
        <source>There is no board. Write a size like 4x4, or rows like 000/010.</source>
        <translation>盤がありません。4x4のように大きさを書くか、000/010のように各行を書いてください。</translation>
    </message>
    <message>
        <source>The board is %1 × %2. Use at most %3 rows and %3 columns.</source>
        <translation>盤が%1×%2になっています。%3行、%3列以内にしてください。</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has %1 cells, but row 1 has %3. Make all rows as long.</source>
        <comment>Row %2 has %1 cell, but row 1 has %3. Make all rows as long.</comment>
        <translation>
            <numerusform>%2行目は%1マスですが、1行目は%3マスです。すべての行を同じ長さにしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 puts a block at row %2, column %3.</source>
        <translation>プレイヤー%1が%2行%3列にブロックを置く。</translation>
    </message>
    <message>
        <source>Player %1 puts a block across at row %2, column %3.</source>
        <translation>プレイヤー%1が%2行%3列に横向きのブロックを置く。</translation>
    </message>
    <message>
        <source>Player %1 puts a block upright at row %2, column %3.</source>
        <translation>プレイヤー%1が%2行%3列に縦向きのブロックを置く。</translation>
    </message>
    <message>
        <source>putting a block at row %1, column %2</source>
        <translation>%1行%2列にブロックを置く手</translation>
    </message>
    <message>
        <source>putting a block across at row %1, column %2</source>
        <translation>%1行%2列に横向きのブロックを置く手</translation>
    </message>
    <message>
        <source>putting a block upright at row %1, column %2</source>
        <translation>%1行%2列に縦向きのブロックを置く手</translation>
    </message>
    <message>
        <source>No block fits.</source>
        <translation>ブロックを置ける場所がない。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a block&apos;s row and column</comment>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>%1, %2 across</source>
        <comment>a block&apos;s row and column</comment>
        <translation>%1行%2列・横</translation>
    </message>
    <message>
        <source>%1, %2 upright</source>
        <comment>a block&apos;s row and column</comment>
        <translation>%1行%2列・縦</translation>
    </message>
    <message>
        <source>start</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>%1 is too early. Use a date from %2 on.</source>
        <translation>%1は早すぎます。%2以降の日付にしてください。</translation>
    </message>
    <message>
        <source>The calendar game</source>
        <translation>カレンダーゲーム</translation>
    </message>
    <message>
        <source>Move a day or a month on. Whoever reaches %1 wins.</source>
        <translation>日付を1日か1か月進める。%1に着いたほうが勝ち。</translation>
    </message>
    <message>
        <source>Starting from %1, two players take turns to move the date: to the next day, or to the same day of the next month if there is one. Whoever reaches %2 wins, and no move may go past it.</source>
        <translation>%1から始めて、2人が交互に日付を進める。進める先は、翌日か、翌月の同じ日（その日がある場合）。%2に着いたほうが勝ちで、その日を通り過ぎてはいけない。</translation>
    </message>
    <message>
        <source>Click a date to start the game there.</source>
        <translation>日付をクリックすると、その日からゲームを始めます。</translation>
    </message>
    <message>
        <source>%1 is after the target, %2. Start on the target or before it.</source>
        <translation>%1は目標日の%2より後です。目標日かそれより前から始めてください。</translation>
    </message>
    <message>
        <source>With this target, the rule of odd and even is wrong for %1. Use a target like 2001-11-04, or work backwards (retrograde).</source>
        <translation>この目標日では、%1に偶奇の規則が当てはまりません。2001-11-04のような目標日にするか、「後ろから解く」（retrograde）を使ってください。</translation>
    </message>
    <message>
        <source>Exercise 1079 of the HDU judge. First the number of cases; then for each, a line with the year, month and day. The target is 4 November 2001. The output is YES if the first player wins, or NO.</source>
        <translation>HDUジャッジの演習問題1079です。最初にケースの数、続いてケースごとに年、月、日を1行で与えます。目標日は2001年11月4日です。先手が勝つならYES、そうでなければNOを出力します。</translation>
    </message>
    <message>
        <source>a date</source>
        <translation>日付</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始日</translation>
    </message>
    <message>
        <source>The date that the game starts on, from 1900-01-01, like 2001-09-29 or 29 September 2001.</source>
        <translation>ゲームを始める日付です。1900-01-01以降の日付を、2001-09-29や29 September 2001のように書きます。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標日</translation>
    </message>
    <message>
        <source>The date that wins the game, up to 9999-12-31.</source>
        <translation>着いたら勝ちになる日付です。9999-12-31まで指定できます。</translation>
    </message>
    <message>
        <source>Five weeks</source>
        <translation>5週間</translation>
    </message>
    <message>
        <source>Three years</source>
        <translation>3年間</translation>
    </message>
    <message>
        <source>From 1900</source>
        <translation>1900年から</translation>
    </message>
    <message>
        <source>Every day</source>
        <translation>1日ごと</translation>
    </message>
    <message>
        <source>Months only</source>
        <translation>月ごと</translation>
    </message>
    <message>
        <source>Years only</source>
        <translation>年ごと</translation>
    </message>
    <message>
        <source>years before 4 November 2001</source>
        <translation>2001年11月4日までの年数</translation>
    </message>
    <message>
        <source>Is %1 N or P?</source>
        <translation>%1はNとPのどちらですか？</translation>
    </message>
    <message>
        <source>Click one of the outlined dates.</source>
        <translation>枠で囲まれた日付を1つクリックしてください。</translation>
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
        <translation>すべての日付を判定する必要はない。月と日の数を足して、和が奇数か偶数かを見ればよい。</translation>
    </message>
    <message>
        <source>The target is odd: %1. Whoever is handed it has lost, so it is P.</source>
        <translation>目標日の和は%1で、奇数。この日を渡されたほうは負けなので、Pだ。</translation>
    </message>
    <message>
        <source>A day on or a month on turns odd into even, and even into odd. From %1 (%2), both moves make the sum %3.</source>
        <translation>1日進めても1か月進めても、和の偶奇が入れ替わる。%1（%2）からは、どちらの手でも和は%3になる。</translation>
    </message>
    <message>
        <source>So whoever has an even date can always hand over an odd one, and at last the target: even is N and odd is P. Only the ends of months need care.</source>
        <translation>だから和が偶数の日を受け取った側は、いつでも和が奇数の日を渡せて、最後には目標日を渡せる。つまり和が偶数ならN、奇数ならPだ。注意がいるのは月末だけ。</translation>
    </message>
    <message>
        <source>The day after 30 June is even again, as after 30 April and 28 February. No harm: a month on is odd, so these are still N.</source>
        <translation>6月30日は和が偶数で、翌日も偶数だ。4月30日と2月28日も同じ。でも1か月進めれば奇数になるので、これらもやはりNだ。</translation>
    </message>
    <message>
        <source>%1 is odd (%2), but so is the next day (%3). Its player can hand over an odd date after all, so it is N.</source>
        <translation>%1は和が奇数（%2）だが、翌日も奇数（%3）だ。手番の側は和が奇数の日を渡せるので、この日はNになる。</translation>
    </message>
    <message>
        <source>Nobody has to hand over those two dates. From the day before one, move a month on instead; from a month before, move a day on. So they are the only exceptions.</source>
        <translation>この2つの日は、相手に渡さずにすむ。その前日からは1か月進め、1か月前からは1日進めればよい。だから例外はこの2つだけだ。</translation>
    </message>
    <message>
        <source>The game starts on %1, one of the two exceptions, so it is N.</source>
        <translation>開始日の%1は2つの例外の1つなので、Nだ。</translation>
    </message>
    <message>
        <source>The game starts on %1, and %2 is even, so it is N.</source>
        <translation>開始日は%1で、%2は偶数なので、Nだ。</translation>
    </message>
    <message>
        <source>The game starts on %1, and %2 is odd, so it is P.</source>
        <translation>開始日は%1で、%2は奇数なので、Pだ。</translation>
    </message>
    <message>
        <source>That is one of the two exceptions: an N date.</source>
        <translation>これは2つの例外の1つで、Nの日だ。</translation>
    </message>
    <message>
        <source>That hands over an odd date, %1, which is P.</source>
        <translation>これで和が奇数の日（%1）、つまりPを渡せる。</translation>
    </message>
    <message>
        <source>Only an even date can be reached, here %1, which is N.</source>
        <translation>進める先は和が偶数の日しかない。ここでは%1で、Nだ。</translation>
    </message>
    <message>
        <source>Odd and even</source>
        <translation>奇数と偶数</translation>
    </message>
    <message>
        <source>Nearly every move changes month + day from odd to even or back, and the target is odd. So the player to move wins on even dates, and on the two odd dates whose next day is odd too.</source>
        <translation>ほとんどの手で和「月 + 日」の偶奇が入れ替わり、目標日の和は奇数だ。だから手番の側が勝つのは、和が偶数の日と、和が奇数で翌日も奇数になる2つの日だ。</translation>
    </message>
    <message>
        <source>sum = month + day</source>
        <translation>和 = 月 + 日</translation>
    </message>
    <message>
        <source>the target is odd, and P</source>
        <translation>目標日は和が奇数でP</translation>
    </message>
    <message>
        <source>a move flips odd and even</source>
        <translation>1手で偶奇が入れ替わる</translation>
    </message>
    <message>
        <source>if the sum is even: N</source>
        <translation>和が偶数なら：N</translation>
    </message>
    <message>
        <source>if 30 Sep or 30 Nov: N</source>
        <translation>9月30日か11月30日：N</translation>
    </message>
    <message>
        <source>else: P</source>
        <translation>でなければ：P</translation>
    </message>
    <message>
        <source>apply this to the start</source>
        <translation>開始日に当てはめる</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a day, a month&apos;s short name</comment>
        <translation>%2%1日</translation>
    </message>
    <message>
        <source>N dates</source>
        <translation>Nの日</translation>
    </message>
    <message>
        <source>P dates</source>
        <translation>Pの日</translation>
    </message>
    <message>
        <source>dates to go</source>
        <translation>残りの日数</translation>
    </message>
    <message>
        <source>Whether %1 wins depends on the dates that it can move to. So begin at the target, and work backwards.</source>
        <translation>%1を渡された側が勝てるかどうかは、そこから進める日付で決まる。そこで、目標日から逆にたどる。</translation>
    </message>
    <message>
        <source>Whoever is handed %1 has lost, since the other player has just reached it. So it is P, with value 0.</source>
        <translation>%1を渡されたほうは負けだ。相手がちょうどそこに着いたからだ。よってPで、値は0。</translation>
    </message>
    <message>
        <source>A month on from %1 is past the target.</source>
        <translation>%1から1か月進めると、目標日を過ぎてしまう。</translation>
    </message>
    <message>
        <source>From %1 there is no such day a month on.</source>
        <translation>%1の翌月には同じ日がない。</translation>
    </message>
    <message>
        <source>The next day is N, so this one is P, with value 0.</source>
        <translation>翌日がNなので、この日はPで、値は0。</translation>
    </message>
    <message>
        <source>The next day is P, so this one is N, with value 1.</source>
        <translation>翌日がPなので、この日はNで、値は1。</translation>
    </message>
    <message>
        <source>Both moves from %1 reach an N date, so it is P.</source>
        <translation>%1からはどちらの手でもNの日に着くので、この日はPだ。</translation>
    </message>
    <message>
        <source>Both moves from %1 reach a P date, so it is N.</source>
        <translation>%1からはどちらの手でもPの日に着くので、この日はNだ。</translation>
    </message>
    <message>
        <source>A day on from %1 is a P date, so it is N.</source>
        <translation>%1は、翌日がPなのでNだ。</translation>
    </message>
    <message>
        <source>A month on from %1 is a P date, so it is N.</source>
        <translation>%1は、1か月後がPなのでNだ。</translation>
    </message>
    <message>
        <source>Work backwards</source>
        <translation>後ろから解く</translation>
    </message>
    <message>
        <source>Both moves lead to later dates. Going back from the target one day at a time, those have always been labelled already, so each date takes one look.</source>
        <translation>どちらの手も後の日付に進む。目標日から1日ずつさかのぼれば、進む先は必ず判定済みなので、どの日付も一度見るだけで決まる。</translation>
    </message>
    <message>
        <source>the target is P, value 0</source>
        <translation>目標日はP、値は0</translation>
    </message>
    <message>
        <source>for each date, backwards:</source>
        <translation>各日付を後ろから順に：</translation>
    </message>
    <message>
        <source>look a day and a month on</source>
        <translation>翌日と1か月後を見る</translation>
    </message>
    <message>
        <source>N if either is P, else P; value = mex of their values</source>
        <translation>どちらかがPならN、でなければP。値 = それらの値のmex</translation>
    </message>
    <message>
        <source>Player %1 moves to %2.</source>
        <translation>プレイヤー%1が日付を%2に進める。</translation>
    </message>
    <message>
        <source>moving to %1</source>
        <translation>%1に進める手</translation>
    </message>
    <message>
        <source>The target has been reached.</source>
        <translation>目標日に着いた。</translation>
    </message>
    <message>
        <source>report who wins, and how</source>
        <translation>勝者と勝ち方を示す</translation>
    </message>
    <message>
        <source>play out a best line</source>
        <translation>最善手順をたどる</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>結果へ進む</translation>
    </message>
    <message>
        <source>moves made</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>You are Player %1, and the computer is Player %2.</source>
        <translation>あなたはプレイヤー%1、コンピューターはプレイヤー%2です。</translation>
    </message>
    <message>
        <source>A label is for the position that the move leaves, with its Grundy value if it has one. To win, hand over a P.</source>
        <translation>ラベルは、その手を打った後の局面を表します。グランディ数があれば、それも示します。勝つには、相手にPを渡しましょう。</translation>
    </message>
    <message>
        <source>Let it move at random</source>
        <translation>ランダムに打たせる</translation>
    </message>
    <message>
        <source>Make that move</source>
        <translation>その手を打つ</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>コンピューターの番です。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a move&apos;s number, the move</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>That threw the win away: %1 would have kept it.</source>
        <translation>これで勝ちを逃した。%1なら勝ちを保てた。</translation>
    </message>
    <message>
        <source>Go back to move %1</source>
        <translation>%1手目に戻る</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>A fallible computer makes half of its moves at random.</source>
        <translation>「ミスをするコンピューター」は、手の半分をランダムに打ちます。</translation>
    </message>
    <message>
        <source>Perfect computer</source>
        <translation>完璧なコンピューター</translation>
    </message>
    <message>
        <source>Fallible computer</source>
        <translation>ミスをするコンピューター</translation>
    </message>
    <message>
        <source>A second person</source>
        <translation>人間（2人で対戦）</translation>
    </message>
    <message>
        <source>First to move</source>
        <translation>先手</translation>
    </message>
    <message>
        <source>You</source>
        <translation>あなた</translation>
    </message>
    <message>
        <source>Your opponent</source>
        <translation>相手</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>あなたの番です。</translation>
    </message>
    <message>
        <source>Player %1 is to move.</source>
        <translation>プレイヤー%1の番です。</translation>
    </message>
    <message>
        <source>This position is P, so no move wins against best play. Try %1, and hope for a slip.</source>
        <translation>この局面はPなので、相手が最善を尽くせばどの手でも勝てません。%1を試して、相手のミスを待ちましょう。</translation>
    </message>
    <message>
        <source>Player %1 wins.</source>
        <translation>プレイヤー%1の勝ちです。</translation>
    </message>
    <message>
        <source>The computer wins.</source>
        <translation>コンピューターの勝ちです。</translation>
    </message>
    <message>
        <source>You win.</source>
        <translation>あなたの勝ちです。</translation>
    </message>
    <message>
        <source>You were never in a position to win. Try it with the other side moving first.</source>
        <translation>勝てる局面は一度もありませんでした。先手と後手を入れ替えて試してみましょう。</translation>
    </message>
    <message>
        <source>The winner never slipped, so Player %1 had no chance.</source>
        <translation>勝った側が一度もミスをしなかったので、プレイヤー%1に勝ち目はありませんでした。</translation>
    </message>
    <message>
        <source>You could have won, but move %1 threw the win away.</source>
        <translation>勝てる対戦でしたが、%1手目で勝ちを逃しました。</translation>
    </message>
    <message>
        <source>Player %1 could have won, but move %2 threw the win away.</source>
        <translation>プレイヤー%1が勝てる対戦でしたが、%2手目で勝ちを逃しました。</translation>
    </message>
    <message>
        <source>The table has reached its limit of %1 MB, with %2 positions.</source>
        <translation>表が%2局面で上限の%1 MBに達しました。</translation>
    </message>
    <message>
        <source>in the table</source>
        <translation>表の登録数</translation>
    </message>
    <message>
        <source>% of table used</source>
        <translation>表の使用率（%）</translation>
    </message>
    <message>
        <source>The values show no period within %1 entries, which is the limit. Use smaller heaps, or other amounts.</source>
        <translation>上限の%1項目まで調べても、値に周期が見つかりません。山を小さくするか、取れる個数を変えてください。</translation>
    </message>
    <message>
        <source>winning moves</source>
        <translation>勝ち手</translation>
    </message>
    <message>
        <source>The xor of the values is %1.</source>
        <translation>値のXORは%1。</translation>
    </message>
    <message>
        <source>Each heap is a game of its own. So first build a table with the value of one heap of each size.</source>
        <translation>山はそれぞれが独立したゲームだ。そこでまず、山が1つのときの値を、大きさごとに表にする。</translation>
    </message>
    <message>
        <source>A heap of %1 has no move, so its value is 0.</source>
        <translation>石%1個の山には打てる手がないので、値は0。</translation>
    </message>
    <message>
        <source>A heap of %1 has %2 moves.</source>
        <translation>石%1個の山には%2通りの手がある。</translation>
    </message>
    <message>
        <source>A heap of %1 can be cut to %2.</source>
        <translation>石%1個の山から1手で残せる個数は%2。</translation>
    </message>
    <message>
        <source>A heap can be cut to every smaller size, so it goes on like this: a heap’s value is its size.</source>
        <translation>山はそれより小さいどの大きさにも減らせるので、この先も同じように続く。つまり、山の値はその大きさに等しい。</translation>
    </message>
    <message numerus="yes">
        <source>From %2 on, the values repeat with period %3. They will for ever, since each depends only on the %1 before it, and those have already repeated.</source>
        <comment>From %2 on, the values repeat with period %3. An entry depends only on the one before it, so they repeat for ever.</comment>
        <translation>
            <numerusform>石%2個の山から先は、値が周期%3で繰り返す。どの値も直前の%1個の値だけで決まり、その並びがすでに繰り返されているので、この先もずっと続く。</numerusform>
        </translation>
    </message>
    <message>
        <source>Heap %1 has %2, so its value is %3.</source>
        <translation>山%1は%2個なので、値は%3。</translation>
    </message>
    <message>
        <source>Heap %1 has %2 = %3 × %4 + %5. Whole periods change nothing, so it has the value of %5, which is %6.</source>
        <translation>山%1の個数は%2 = %3 × %4 + %5。周期の整数倍を除いても値は変わらないので、石%5個の山と同じで、値は%6。</translation>
    </message>
    <message>
        <source>To make the xor 0, heap %1 must go from value %2 to %3.</source>
        <translation>XORを0にするには、山%1の値を%2から%3にする必要がある。</translation>
    </message>
    <message>
        <source>No move does that.</source>
        <translation>そうなる手はない。</translation>
    </message>
    <message>
        <source>Taking %1 does that.</source>
        <translation>%1個取ればそうなる。</translation>
    </message>
    <message>
        <source>Give each size of heap a value, from the smallest up. A heap with value 2 then acts like an ordinary heap of 2, whatever amounts may be taken, so the xor rule works on the values.</source>
        <translation>山の大きさごとに、小さいほうから値をつける。取れる個数がどうであれ、値が2の山は普通のニムの石2個の山と同じようにふるまうので、値にXORの規則が使える。</translation>
    </message>
    <message>
        <source>for size = 0, 1, 2…:</source>
        <translation>大きさ = 0, 1, 2…:</translation>
    </message>
    <message>
        <source>value = mex of its moves</source>
        <translation>値 = 移る先の値のmex</translation>
    </message>
    <message>
        <source>stop when the pattern is sure</source>
        <translation>パターンが確定したら止める</translation>
    </message>
    <message>
        <source>look up each heap’s value</source>
        <translation>各山の値を表で調べる</translation>
    </message>
    <message>
        <source>X = their xor; N if X is not 0</source>
        <translation>X = 値のXOR、0でなければN</translation>
    </message>
    <message>
        <source>if N, for each heap:</source>
        <translation>Nなら各山について：</translation>
    </message>
    <message>
        <source>find moves to (value xor X)</source>
        <translation>(値 XOR X)にする手を探す</translation>
    </message>
    <message>
        <source>Grundy values hold only under normal play, where the last move wins.</source>
        <translation>グランディ数が使えるのは、最後の手を打った側が勝つ正規形だけです。</translation>
    </message>
    <message>
        <source>Write the amount and then the heap, like 3 from 2.</source>
        <translation>「山2から3個」のように、山の番号と個数を書いてください。</translation>
    </message>
    <message>
        <source>Heap %1 has only %2.</source>
        <translation>山%1には%2個しかありません。</translation>
    </message>
    <message>
        <source>%1 is not one of the amounts allowed: %2.</source>
        <translation>%1個は取れません。取れる個数は%2です。</translation>
    </message>
    <message>
        <source>By itself, is a heap of %1 N or P?</source>
        <translation>石%1個の山が1つだけのとき、NとPのどちらですか？</translation>
    </message>
    <message>
        <source>From which heap can Player 1 make a winning move?</source>
        <translation>プレイヤー1はどの山から取れば勝てますか？</translation>
    </message>
    <message>
        <source>Heap %1</source>
        <translation>山%1</translation>
    </message>
    <message>
        <source>Click a counter to take it and those to its right.</source>
        <translation>石をクリックすると、その石と、それより右の石を取ります。</translation>
    </message>
    <message>
        <source>Or type a move, like 3 from 2</source>
        <translation>手の入力もできます（例：山2から3個）</translation>
    </message>
    <message>
        <source>Heaps</source>
        <translation>山</translation>
    </message>
    <message>
        <source>The counters in each heap, like 3, 5, 1: up to %1 heaps of up to 10^18.</source>
        <translation>各山の石の数です（例：3, 5, 1）。山は%1個まで、石は各山10^18個までです。</translation>
    </message>
    <message>
        <source>The last move</source>
        <translation>最後の手</translation>
    </message>
    <message>
        <source>Whoever has no move wins under misère play, and loses under normal play.</source>
        <translation>打てる手がなくなった側は、逆形では勝ち、正規形では負けです。</translation>
    </message>
    <message>
        <source>Loses (misère)</source>
        <translation>負け（逆形）</translation>
    </message>
    <message>
        <source>Wins (normal)</source>
        <translation>勝ち（正規形）</translation>
    </message>
    <message>
        <source>Amounts allowed</source>
        <translation>取れる個数</translation>
    </message>
    <message>
        <source>The amounts that a move may take, like 1, 2, 3. With none, any amount.</source>
        <translation>1手で取れる個数です（例：1, 2, 3）。指定しなければ何個でも取れます。</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>何個でも</translation>
    </message>
    <message>
        <source>Take turns to take %1 from one heap.</source>
        <translation>交互に、1つの山から石を取る（個数は%1）。</translation>
    </message>
    <message>
        <source>Take turns to take any amount from one heap.</source>
        <translation>交互に、1つの山から石を好きなだけ取る。</translation>
    </message>
    <message>
        <source>Take turns to take one of %1 allowed amounts from one heap.</source>
        <translation>交互に、決められた%1通りの個数から選んで、1つの山から石を取る。</translation>
    </message>
    <message>
        <source>The last move loses.</source>
        <translation>最後の手を打ったほうが負け。</translation>
    </message>
    <message>
        <source>The last move wins.</source>
        <translation>最後の手を打ったほうが勝ち。</translation>
    </message>
    <message>
        <source>Nim</source>
        <translation>ニム</translation>
    </message>
    <message numerus="yes">
        <source>Two players have %1 heaps of counters before them.</source>
        <comment>Two players have %1 heap of counters before them.</comment>
        <translation>
            <numerusform>2人の前に、石の山が%1個ある。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a heap for one less, or + for one more.</source>
        <translation>山をクリックすると石が1個減り、+をクリックすると1個増えます。</translation>
    </message>
    <message>
        <source>A search can take up to %1 counters in all. For more, use the method rule (any amount allowed) or grundy (normal play).</source>
        <translation>探索で扱える石は合計%1個までです。それより多いときは、解法rule（何個でも取れる場合）かgrundy（正規形の場合）を使ってください。</translation>
    </message>
    <message>
        <source>the number of heaps</source>
        <translation>山の数</translation>
    </message>
    <message>
        <source>heap %1 of %2</source>
        <translation>%2個中%1番目の山</translation>
    </message>
    <message numerus="yes">
        <source>%1 heaps</source>
        <comment>%1 heap</comment>
        <translation>
            <numerusform>%1個の山</numerusform>
        </translation>
    </message>
    <message>
        <source>Exercise 1907 of the HDU judge. First the number of cases; then for each, the number of heaps and their sizes. Whoever takes the last counter loses. The output is John if the first player wins, or Brother.</source>
        <translation>HDUジャッジの演習問題1907です。最初にケースの数、続いてケースごとに山の数と各山の大きさを与えます。最後の石を取ったほうが負けです。先手が勝つならJohn、そうでなければBrotherを出力します。</translation>
    </message>
    <message>
        <source>Three heaps</source>
        <translation>3つの山</translation>
    </message>
    <message>
        <source>The misère trap</source>
        <translation>逆形の落とし穴</translation>
    </message>
    <message>
        <source>Take 1, 3 or 4</source>
        <translation>1個、3個、4個取り</translation>
    </message>
    <message>
        <source>Twenty-one</source>
        <translation>21ゲーム</translation>
    </message>
    <message>
        <source>100 huge heaps</source>
        <translation>巨大な山が100個</translation>
    </message>
    <message>
        <source>Main steps only</source>
        <translation>主なステップのみ</translation>
    </message>
    <message>
        <source>n, in heaps of n, n + 1 and n + 2</source>
        <translation>n（山はn個、n + 1個、n + 2個）</translation>
    </message>
    <message>
        <source>There are %1 heaps. List from 1 to %2, like 3, 5, 1.</source>
        <translation>山が%1個あります。3, 5, 1のように、各山の石の数を並べてください（山の数は1から%2まで）。</translation>
    </message>
    <message>
        <source>That is more than %1 amounts. List fewer, or none to allow any.</source>
        <translation>個数の指定が%1通りを超えています。指定を減らしてください。何も指定しなければ、何個でも取れます。</translation>
    </message>
    <message>
        <source>Player %1 takes %2 from heap %3.</source>
        <translation>プレイヤー%1が山%3から%2個取る。</translation>
    </message>
    <message>
        <source>taking %1 from heap %2</source>
        <translation>山%2から%1個取る手</translation>
    </message>
    <message>
        <source>No counter is left.</source>
        <translation>石はもう残っていない。</translation>
    </message>
    <message>
        <source>No heap has enough left to take.</source>
        <translation>取れるだけの石が残っている山はない。</translation>
    </message>
    <message>
        <source>There are too many positions: use fewer or smaller heaps.</source>
        <translation>局面が多すぎます。山を減らすか、小さくしてください。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <comment>an amount, a heap</comment>
        <translation>山%2から%1個</translation>
    </message>
    <message>
        <source>the column of %1s</source>
        <translation>%1の位</translation>
    </message>
    <message>
        <source>the column of 2^%1</source>
        <translation>2^%1の位</translation>
    </message>
    <message>
        <source>columns added</source>
        <translation>足した桁数</translation>
    </message>
    <message>
        <source>Write each heap in binary, as a sum of different powers of two.</source>
        <translation>各山の個数を2進数で、つまり異なる2の累乗の和として書く。</translation>
    </message>
    <message>
        <source>The xor of the heaps is %1.</source>
        <translation>山のXORは%1。</translation>
    </message>
    <message>
        <source>Every column is even, so by the rule the player to move loses.</source>
        <translation>どの位も1が偶数個なので、規則により手番の側が負ける。</translation>
    </message>
    <message>
        <source>That is not 0, so by the rule the player to move wins.</source>
        <translation>0ではないので、規則により手番の側が勝つ。</translation>
    </message>
    <message>
        <source>To win, make every column even. The leftmost odd one is %1, so the move must be in a heap that has a 1 there.</source>
        <translation>勝つには、どの位も1を偶数個にする。奇数個の位でいちばん左は%1なので、そこが1の山から取らなければならない。</translation>
    </message>
    <message>
        <source>Heap %1 is empty, so it has no move.</source>
        <translation>山%1は空なので、打てる手がない。</translation>
    </message>
    <message>
        <source>Heap %1 has a 0 in that column, so it would have to grow to make every column even.</source>
        <translation>山%1はその位が0なので、どの位も1を偶数個にするには、石を増やさなければならなくなる。</translation>
    </message>
    <message>
        <source>The trap: cutting heap %1 to %2 makes every column even, but leaves no heap larger than 1, where the rule flips. That move loses.</source>
        <translation>ここが落とし穴。山%1を%2個に減らすとどの位も1が偶数個になるが、石が2個以上ある山がなくなり、規則が逆転する。この手では負ける。</translation>
    </message>
    <message>
        <source>Player 1 is to move. There is no need to search: the heaps’ sizes in binary tell who wins.</source>
        <translation>プレイヤー1の番。探索はいらない。山の大きさを2進数で見れば、どちらが勝つかわかる。</translation>
    </message>
    <message numerus="yes">
        <source>%1 heaps have a 1 in %2.</source>
        <comment>%1 heap has a 1 in %2.</comment>
        <translation>
            <numerusform>%2が1の山は%1個ある。</numerusform>
        </translation>
    </message>
    <message>
        <source>That is even, so the xor has a 0 there.</source>
        <translation>偶数個なので、XORのこの位は0。</translation>
    </message>
    <message>
        <source>That is odd, so the xor has a 1 there.</source>
        <translation>奇数個なので、XORのこの位は1。</translation>
    </message>
    <message>
        <source>Here whoever takes the last counter loses. The rule holds all the same, since some heap is larger than 1.</source>
        <translation>ここでは最後の石を取ったほうが負けだ。それでも、石が2個以上ある山が残っているので、規則はそのまま成り立つ。</translation>
    </message>
    <message>
        <source>The trap: no heap is larger than 1, so the rule flips. With an even number of single counters, Player 1 never has to take the last.</source>
        <translation>ここが落とし穴。石が2個以上ある山がないので、規則が逆転する。石1個の山が偶数個なので、プレイヤー1は最後の石を取らずにすむ。</translation>
    </message>
    <message>
        <source>The trap: no heap is larger than 1, so the rule flips. With an odd number of single counters, Player 1 has to take the last, and loses.</source>
        <translation>ここが落とし穴。石が2個以上ある山がないので、規則が逆転する。石1個の山が奇数個なので、プレイヤー1が最後の石を取ることになり、負ける。</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 leaves an odd number of single counters, so Player 2 gets the last one.</source>
        <translation>山%2から%1個取ると、石1個の山が奇数個残るので、最後の石はプレイヤー2が取ることになる。</translation>
    </message>
    <message>
        <source>Taking %1 from heap %2 leaves %3, which flips its digit in each odd column and makes every column even.</source>
        <translation>山%2から%1個取ると%3個残る。1が奇数個だった位でこの山の数字が反転し、どの位も1が偶数個になる。</translation>
    </message>
    <message>
        <source>That was the last counter.</source>
        <translation>これが最後の石だった。</translation>
    </message>
    <message>
        <source>That leaves an odd number of single counters: a P position.</source>
        <translation>石1個の山が奇数個残る。必敗局面（P）だ。</translation>
    </message>
    <message>
        <source>That leaves an even number of single counters: an N position.</source>
        <translation>石1個の山が偶数個残る。必勝局面（N）だ。</translation>
    </message>
    <message>
        <source>That makes every column even: a P position.</source>
        <translation>これでどの位も1が偶数個になる。必敗局面（P）だ。</translation>
    </message>
    <message>
        <source>Every move makes some column odd: an N position.</source>
        <translation>どの手でも、どこかの位で1が奇数個になる。必勝局面（N）だ。</translation>
    </message>
    <message>
        <source>The xor rule</source>
        <translation>XORの規則</translation>
    </message>
    <message>
        <source>If every column of the heaps in binary has an even number of 1s, any move spoils that, and the reply can always restore it. So those are the P positions. Under misère play, the winner changes course just once: to leave an odd number of single counters.</source>
        <translation>山を2進数で書いて、どの位にも1が偶数個あるとき、どんな手もその状態を崩し、相手は次の手で必ずその状態に戻せる。だから、これが必敗局面（P）だ。逆形では、勝つ側は一度だけ方針を変えて、石1個の山を奇数個残す。</translation>
    </message>
    <message>
        <source>write the heaps in binary</source>
        <translation>各山を2進数で書く</translation>
    </message>
    <message>
        <source>mark each odd column with 1</source>
        <translation>1が奇数個の位に1を書く</translation>
    </message>
    <message>
        <source>X = that xor; N if X is not 0</source>
        <translation>X = そのXOR、0でなければN</translation>
    </message>
    <message>
        <source>misère: flip if no heap over 1</source>
        <translation>逆形：各山1個以下なら逆転</translation>
    </message>
    <message>
        <source>if N: find X’s leftmost 1</source>
        <translation>NならXの左端の1を探す</translation>
    </message>
    <message>
        <source>for each heap:</source>
        <translation>各山について：</translation>
    </message>
    <message>
        <source>if 0 there: skip it</source>
        <translation>そこが0なら飛ばす</translation>
    </message>
    <message>
        <source>misère: mind the flip</source>
        <translation>逆形：逆転に注意</translation>
    </message>
    <message>
        <source>cut it to (heap xor X)</source>
        <translation>(山 XOR X)個に減らす</translation>
    </message>
    <message>
        <source>The xor rule holds only if any amount may be taken.</source>
        <translation>XORの規則が使えるのは、何個でも取れる場合だけです。</translation>
    </message>
    <message>
        <source>N: the mover wins</source>
        <translation>N：手番の勝ち</translation>
    </message>
    <message>
        <source>P: the mover loses</source>
        <translation>P：手番の負け</translation>
    </message>
    <message>
        <source>Only 0 means P.</source>
        <translation>Pになるのは0のときだけです。</translation>
    </message>
    <message>
        <source>Player %1 is to move. Is this position N or P?</source>
        <translation>プレイヤー%1の番です。この局面はNとPのどちらですか？</translation>
    </message>
    <message>
        <source>moves tried</source>
        <translation>試した手</translation>
    </message>
    <message>
        <source>repeats skipped</source>
        <translation>省いた重複</translation>
    </message>
    <message>
        <source>solve(position):</source>
        <translation>solve(局面):</translation>
    </message>
    <message>
        <source>if no move: the game is over</source>
        <translation>手がなければゲーム終了</translation>
    </message>
    <message>
        <source>for each move:</source>
        <translation>各手について：</translation>
    </message>
    <message>
        <source>make it; solve what’s left</source>
        <translation>打って、残りを解く</translation>
    </message>
    <message>
        <source>take it back</source>
        <translation>手を戻す</translation>
    </message>
    <message>
        <source>if that was P: store N</source>
        <translation>それがPならNを保存</translation>
    </message>
    <message>
        <source>if that was P: return N</source>
        <translation>それがPならNを返す</translation>
    </message>
    <message>
        <source>store P</source>
        <translation>Pを保存</translation>
    </message>
    <message>
        <source>return P</source>
        <translation>Pを返す</translation>
    </message>
    <message>
        <source>Plain search</source>
        <translation>単純な探索</translation>
    </message>
    <message>
        <source>Make a move, ask whether the other player can win from there, and take the move back. One move that leaves them lost settles a position, so the rest are skipped. Only at the start are all tried, to list every win.</source>
        <translation>手を打ち、そこから相手が勝てるかを調べて、手を戻す。相手を負けにする手が1つあれば局面の判定は決まるので、残りの手は飛ばす。最初の局面だけは、勝ち手をすべて挙げるために全部試す。</translation>
    </message>
    <message>
        <source>if stored: return that</source>
        <translation>保存済みならそれを返す</translation>
    </message>
    <message>
        <source>Search with a memo</source>
        <translation>メモ化探索</translation>
    </message>
    <message>
        <source>The same moves in another order lead to the same position. So store each result in a table as it is returned, and never solve a position twice.</source>
        <translation>同じ手を違う順に打っても、同じ局面になる。そこで、結果を返すたびに表に保存し、同じ局面を二度と解かないようにする。</translation>
    </message>
    <message>
        <source>Now see whether Player %1 can win.</source>
        <translation>次に、プレイヤー%1が勝てるかを調べる。</translation>
    </message>
    <message>
        <source>So this position is N.</source>
        <translation>よって、この局面はNだ。</translation>
    </message>
    <message>
        <source>So this position is P.</source>
        <translation>よって、この局面はPだ。</translation>
    </message>
    <message>
        <source>This position was solved at step %1, so skip it: it is N, and Player %2 wins.</source>
        <translation>この局面はステップ%1で解いたので飛ばす。Nで、プレイヤー%2の勝ちだ。</translation>
    </message>
    <message>
        <source>This position was solved at step %1, so skip it: it is P, and Player %2 loses.</source>
        <translation>この局面はステップ%1で解いたので飛ばす。Pで、プレイヤー%2の負けだ。</translation>
    </message>
    <message>
        <source>That move left an N position, a win for Player %1, so take it back.</source>
        <translation>この手の後は必勝局面（N）で、プレイヤー%1が勝ってしまうので、手を戻す。</translation>
    </message>
    <message>
        <source>That move left Player %1 a P position. One such move is enough: this position is N, and Player %2 wins.</source>
        <translation>この手でプレイヤー%1に必敗局面（P）を渡せた。そういう手は1つあれば十分だ。この局面はNで、プレイヤー%2が勝つ。</translation>
    </message>
    <message>
        <source>Every move from here leads to an N position, so this one is P: Player %1 loses.</source>
        <translation>ここからはどの手も必勝局面（N）を渡してしまうので、この局面はP。プレイヤー%1の負けだ。</translation>
    </message>
    <message>
        <source>So Player 1 would lose by %1: it leaves an N position.</source>
        <translation>つまり、%1ではプレイヤー1が負ける。相手に必勝局面（N）を渡すからだ。</translation>
    </message>
    <message>
        <source>So Player 1 can win by %1: it leaves a P position.</source>
        <translation>つまり、%1でプレイヤー1は勝てる。相手に必敗局面（P）を渡すからだ。</translation>
    </message>
    <message>
        <source>Player 1 is to move. Try each move in turn, looking for those that leave Player 2 with no way to win.</source>
        <translation>プレイヤー1の番。手を順に試して、プレイヤー2の勝ち目をなくす手を探す。</translation>
    </message>
    <message>
        <source>The search stops here, with no answer.</source>
        <translation>答えが出ないまま、探索はここで止まる。</translation>
    </message>
    <message>
        <source>The line goes on in the same way after these %1 moves.</source>
        <translation>この%1手の後も、手順は同じように続く。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>ほか%1件</translation>
    </message>
    <message>
        <source>  %1</source>
        <comment>an indented line</comment>
        <translation>  %1</translation>
    </message>
    <message>
        <source>The Grundy value is %1.</source>
        <translation>グランディ数は%1。</translation>
    </message>
    <message>
        <source>The winning moves:</source>
        <translation>勝ち手：</translation>
    </message>
    <message>
        <source>A best line of play:</source>
        <translation>最善手順の一例：</translation>
    </message>
    <message>
        <source>That leaves a P position.</source>
        <translation>これで必敗局面（P）を渡す。</translation>
    </message>
    <message>
        <source>Like every other move, it leaves an N position.</source>
        <translation>ほかのどの手とも同じく、必勝局面（N）を渡すことになる。</translation>
    </message>
    <message>
        <source>Who wins if both play their best, and with which first move?</source>
        <translation>両者が最善を尽くすと、どちらが勝つか。最初の一手は何か。</translation>
    </message>
    <message>
        <source>A position is N if the Next player can win: some move leads to a P position. It is P if the Previous player can: every move leads to an N position.</source>
        <translation>次に打つ側（Next）が勝てる局面を必勝局面（N）という。Pに移る手が少なくとも1つある局面だ。直前に打った側（Previous）が勝てる局面を必敗局面（P）という。どの手でもNに移る局面だ。</translation>
    </message>
    <message>
        <source>A position’s Grundy value is the smallest number missing (the mex) among the values that it can move to. Value 0 means P. Independent parts combine by xor: adding in binary with no carrying.</source>
        <translation>局面のグランディ数とは、1手で移れる局面の値の中に現れない、0以上で最小の整数（mex）のことだ。値が0ならPになる。独立した部分の値は、XOR（繰り上がりのない2進数の足し算）でまとめる。</translation>
    </message>
    <message>
        <source>The start is a P position: Player 1 has no winning move, so Player 2 wins.</source>
        <translation>最初は必敗局面（P）。プレイヤー1に勝ち手はなく、プレイヤー2が勝つ。</translation>
    </message>
    <message>
        <source>The start is an N position: Player 1 has no move, and so wins.</source>
        <translation>最初は必勝局面（N）。プレイヤー1には打てる手がないので、勝ちとなる。</translation>
    </message>
    <message>
        <source>The start is an N position: Player 1 wins, with any of %1 moves.</source>
        <translation>最初は必勝局面（N）。プレイヤー1は%1通りの手のどれでも勝てる。</translation>
    </message>
    <message>
        <source>The start is an N position: Player 1 wins by %1.</source>
        <translation>最初は必勝局面（N）。プレイヤー1は%1で勝てる。</translation>
    </message>
    <message>
        <source>Player 2 wins: Player 1 has no winning move.</source>
        <translation>プレイヤー2の勝ち。プレイヤー1に勝ち手はない。</translation>
    </message>
    <message>
        <source>Player 1 wins, by having no move.</source>
        <translation>打てる手がないので、プレイヤー1の勝ち。</translation>
    </message>
    <message>
        <source>Player 1 wins, with either of two first moves.</source>
        <translation>プレイヤー1の勝ち。2通りの初手のどちらでも勝てる。</translation>
    </message>
    <message>
        <source>Player 1 wins, with any of %1 first moves.</source>
        <translation>プレイヤー1の勝ち。%1通りの初手のどれでも勝てる。</translation>
    </message>
    <message>
        <source>Player 1 wins, by first %1.</source>
        <translation>プレイヤー1の勝ち。最初に%1を選べばよい。</translation>
    </message>
    <message>
        <source>Player %1 can’t move, and under misère play that wins.</source>
        <translation>プレイヤー%1は打てる手がなく、逆形なので勝ちとなる。</translation>
    </message>
    <message>
        <source>Player %1 can’t move, and loses.</source>
        <translation>プレイヤー%1は打てる手がなく、負けとなる。</translation>
    </message>
    <message>
        <source>The moves lead to %1 different values, and the smallest one missing is %2.</source>
        <translation>移る先の値は%1種類あり、そこにない最小の数は%2。</translation>
    </message>
    <message>
        <source>The only value reached is %1, so the smallest one missing is %2.</source>
        <translation>移る先の値は%1だけなので、そこにない最小の数は%2。</translation>
    </message>
    <message>
        <source>The values reached are %1, so the smallest one missing is %2.</source>
        <translation>移る先の値は%1なので、そこにない最小の数は%2。</translation>
    </message>
    <message>
        <source>%1 xor %2</source>
        <translation>%1 XOR %2</translation>
    </message>
    <message>
        <source>%1 = %2</source>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>A value of 0 means a P position: the player to move loses.</source>
        <translation>値が0なら必敗局面（P）で、手番の側が負ける。</translation>
    </message>
    <message>
        <source>That is not 0, so the player to move wins, by making it 0.</source>
        <translation>0ではないので、手番の側はこれを0にすれば勝てる。</translation>
    </message>
    <message>
        <source>That makes the xor 0: a P position.</source>
        <translation>これでXORが0になる。必敗局面（P）だ。</translation>
    </message>
    <message>
        <source>Every move spoils an xor of 0, and this one makes it %1.</source>
        <translation>XORが0のときは、どの手を打っても0でなくなる。この手では%1になる。</translation>
    </message>
    <message>
        <source>%1 says %2.</source>
        <translation>%1は「%2」と言う。</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>第%1ラウンド：%2</translation>
    </message>
    <message>
        <source>Nobody speaks.</source>
        <translation>誰も答えない。</translation>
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
        <translation>この帽子を書き出すと、組み合わせが上限の%1通りを超えます。人数か色を減らしてください。</translation>
    </message>
    <message>
        <source>There are no dates. Give at least one, like 9/1.</source>
        <translation>日付がありません。9/1のように、少なくとも1つ指定してください。</translation>
    </message>
    <message>
        <source>%1. %2: “%3”</source>
        <translation>%1. %2：「%3」</translation>
    </message>
    <message>
        <source>%1’s birthday</source>
        <translation>%1の誕生日</translation>
    </message>
    <message>
        <source>%1 is told the month and %2 the day. Which date is it?</source>
        <translation>%1は月を、%2は日を知らされる。誕生日はどの日付だろう？</translation>
    </message>
    <message>
        <source>%1 writes down some dates, one of which is the birthday, then whispers its month to %2 and its day to %3. Both reason perfectly and tell the truth.</source>
        <translation>%1は、自分の誕生日を含むいくつかの日付を書き出し、%2には誕生日の月を、%3には日をこっそり教える。2人とも完璧に推論し、本当のことだけを言う。</translation>
    </message>
    <message>
        <source>Point at a date to see what each would think. Click to add or remove one.</source>
        <translation>日付にポインターを合わせると、2人がどう考えるかがわかります。クリックすると、日付を追加したり削除したりできます。</translation>
    </message>
    <message>
        <source>Strike out dates</source>
        <translation>日付を消していく</translation>
    </message>
    <message>
        <source>Suppose that each date in turn is the birthday. If the speaker could not then have said what he did, strike the date out.</source>
        <translation>それぞれの日付が誕生日だと順に仮定する。そのとき話し手がその発言をできないなら、その日付を消す。</translation>
    </message>
    <message>
        <source>left = all the dates</source>
        <translation>残り = すべての日付</translation>
    </message>
    <message>
        <source>for each statement:</source>
        <translation>各発言について：</translation>
    </message>
    <message>
        <source>for each date left:</source>
        <translation>残りの各日付で：</translation>
    </message>
    <message>
        <source>suppose it is the birthday</source>
        <translation>それが誕生日だと仮定する</translation>
    </message>
    <message>
        <source>if he could say so: keep it</source>
        <translation>そう言えるなら残す</translation>
    </message>
    <message>
        <source>else: strike it out</source>
        <translation>でなければ消す</translation>
    </message>
    <message>
        <source>count the dates left</source>
        <translation>残りの日付を数える</translation>
    </message>
    <message>
        <source>report what is left</source>
        <translation>残りを報告する</translation>
    </message>
    <message>
        <source>Each line is a list of dates. The output is the dates that are left after the three statements, or “no solution”.</source>
        <translation>各行に日付のリストを与えます。3つの発言の後に残る日付を出力し、残らなければ「no solution」を出力します。</translation>
    </message>
    <message>
        <source>a list of dates</source>
        <translation>日付のリスト</translation>
    </message>
    <message>
        <source>Cheryl</source>
        <translation>シェリル</translation>
    </message>
    <message>
        <source>Teacher Zhang</source>
        <translation>張先生</translation>
    </message>
    <message>
        <source>Albert</source>
        <translation>アルバート</translation>
    </message>
    <message>
        <source>Xiaoming</source>
        <translation>小明</translation>
    </message>
    <message>
        <source>Bernard</source>
        <translation>バーナード</translation>
    </message>
    <message>
        <source>Xiaoqiang</source>
        <translation>小強</translation>
    </message>
    <message>
        <source>I don’t know, and I know that you don’t.</source>
        <translation>僕は答えを知らないけど、君も知らないってことはわかるよ。</translation>
    </message>
    <message>
        <source>I know that you don’t know.</source>
        <translation>君がまだ答えを知らないってことは、僕にはわかるよ。</translation>
    </message>
    <message>
        <source>I didn’t know at first, but now I do.</source>
        <translation>最初はわからなかったけど、今わかったよ。</translation>
    </message>
    <message>
        <source>Then so do I.</source>
        <translation>それなら僕もわかった。</translation>
    </message>
    <message>
        <source>The birthday</source>
        <translation>誕生日</translation>
    </message>
    <message>
        <source>Knowledge</source>
        <translation>知識</translation>
    </message>
    <message>
        <source>Dates (month/day)</source>
        <translation>日付（月/日）</translation>
    </message>
    <message>
        <source>The possible birthdays, month first, like 9/1 or May 15.</source>
        <translation>誕生日の候補です。9/1やMay 15のように、月を先に書きます。</translation>
    </message>
    <message>
        <source>Speakers</source>
        <translation>話し手</translation>
    </message>
    <message>
        <source>In Cheryl’s story, the first speaker also says that he doesn’t know.</source>
        <translation>シェリルの話では、最初の話し手が、自分にもわからないと言います。</translation>
    </message>
    <message>
        <source>Xiaoming, Xiaoqiang</source>
        <translation>小明、小強</translation>
    </message>
    <message>
        <source>Albert, Bernard</source>
        <translation>アルバート、バーナード</translation>
    </message>
    <message>
        <source>Cheryl’s birthday</source>
        <translation>シェリルの誕生日</translation>
    </message>
    <message>
        <source>Every date</source>
        <translation>すべての日付</translation>
    </message>
    <message>
        <source>Struck dates only</source>
        <translation>消す日付のみ</translation>
    </message>
    <message>
        <source>Statements only</source>
        <translation>発言のみ</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 possible dates. %2 is told only the month, and %3 only the day.</source>
        <comment>There is %1 possible date. %2 is told only the month, and %3 only the day.</comment>
        <translation>
            <numerusform>候補の日付は%1個ある。%2は月だけを、%3は日だけを知らされる。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Statement %2 leaves %1 of the %3 dates.</source>
        <comment>Statement %2 leaves %1 date of %3.</comment>
        <translation>
            <numerusform>発言%2の後、%3個の日付のうち残るのは%1個。</numerusform>
        </translation>
    </message>
    <message>
        <source>statements heard</source>
        <translation>聞いた発言</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>消した数</translation>
    </message>
    <message>
        <source>dates left</source>
        <translation>残りの日付</translation>
    </message>
    <message>
        <source>No date fits: statement %1 removed the last one.</source>
        <translation>当てはまる日付はない。発言%1で最後の1つが消えた。</translation>
    </message>
    <message>
        <source>The birthday is %1.</source>
        <translation>誕生日は%1だ。</translation>
    </message>
    <message numerus="yes">
        <source>%1 dates fit: %2.</source>
        <comment>%1 date fits: %2.</comment>
        <translation>
            <numerusform>当てはまる日付は%1個：%2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates left at the start and after each statement: %1, %2, %3, %4</source>
        <translation>最初と各発言の後に残る日付の数：%1、%2、%3、%4</translation>
    </message>
    <message>
        <source>%1 is sure that %2 doesn’t know. So every day in his month must be in another month too.</source>
        <translation>%1は、%2にはわからないと確信している。つまり、知らされた月の候補は、どれも同じ日がほかの月にもあるはずだ。</translation>
    </message>
    <message>
        <source>Now %2 knows. So of the dates that are left, just one is on the day that he was told.</source>
        <translation>これで%2にはわかった。つまり、残った日付のうち、知らされた日に当てはまるものは1つだけだ。</translation>
    </message>
    <message>
        <source>Now %1 knows too. So of the dates that are left, just one is in the month that he was told.</source>
        <translation>これで%1にもわかった。つまり、残った日付のうち、知らされた月に当てはまるものは1つだけだ。</translation>
    </message>
    <message>
        <source>%1 stays: every day in %2 is in another month too, so %3 could be sure that %4 doesn’t know.</source>
        <translation>%1は残る。%2の候補はどれも同じ日がほかの月にもあるので、%3は、%4にはわからないと確信できる。</translation>
    </message>
    <message>
        <source>%1 goes: it is the only date in %2, so %3 would have known it.</source>
        <translation>%1は消える。%2の候補はこれだけなので、これが誕生日なら%3にはわかっていたはずだ。</translation>
    </message>
    <message>
        <source>%1 goes: no other date is on %2, so %3 would have known it at once.</source>
        <translation>%1は消える。%2の候補はほかにないので、これが誕生日なら%3にはすぐにわかったはずだ。</translation>
    </message>
    <message>
        <source>%1 goes too: told only %2, %3 would have to allow that it is %4, and that %5 knows.</source>
        <translation>%1も消える。%2とだけ知らされた%3は、誕生日が%4で、%5にはわかっているという可能性を捨てきれない。</translation>
    </message>
    <message>
        <source>%1 stays: told %2, %3 had no other date left, so he would know.</source>
        <translation>%1は残る。%2と知らされた%3にはほかの候補が残っていないので、わかるはずだ。</translation>
    </message>
    <message>
        <source>%1 goes: told %2, %3 still couldn’t tell it from %4.</source>
        <translation>%1は消える。%2と知らされた%3には、まだ%4と区別がつかない。</translation>
    </message>
    <message>
        <source>With these dates, the conversation could not have taken place.</source>
        <translation>これらの日付では、この会話は成り立たない。</translation>
    </message>
    <message>
        <source>Only one date lets all three statements be true.</source>
        <translation>3つの発言がすべて正しくなる日付は1つだけだ。</translation>
    </message>
    <message>
        <source>%1 and %2 both know the date, but those who only listened can’t tell.</source>
        <translation>%1と%2は2人とも日付がわかったが、聞いていただけの人にはわからない。</translation>
    </message>
    <message>
        <source>Click every date on which statement %1 could not have been made, and then check.</source>
        <translation>発言%1ができなかったはずの日付をすべてクリックして、答え合わせをしてください。</translation>
    </message>
    <message>
        <source>Which dates does statement %1 rule out?</source>
        <translation>発言%1で消えるのはどの日付ですか？</translation>
    </message>
    <message numerus="yes">
        <source>%1 dates are wrong. For one:</source>
        <comment>%1 date is wrong.</comment>
        <translation>
            <numerusform>%1個の日付が間違っています。たとえば：</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a date to strike it out, or to let it stay after all.</source>
        <translation>日付をクリックすると消せます。もう一度クリックすると元に戻ります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 red hats</source>
        <comment>%1 red hat</comment>
        <translation>
            <numerusform>赤い帽子%1個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 blue hats</source>
        <comment>%1 blue hat</comment>
        <translation>
            <numerusform>青い帽子%1個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 green hats</source>
        <comment>%1 green hat</comment>
        <translation>
            <numerusform>緑の帽子%1個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 yellow hats</source>
        <comment>%1 yellow hat</comment>
        <translation>
            <numerusform>黄色い帽子%1個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 white hats</source>
        <comment>%1 white hat</comment>
        <translation>
            <numerusform>白い帽子%1個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 black hats</source>
        <comment>%1 black hat</comment>
        <translation>
            <numerusform>黒い帽子%1個</numerusform>
        </translation>
    </message>
    <message>
        <source>red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>white</source>
        <translation>白</translation>
    </message>
    <message>
        <source>black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>%1 is not a colour. List one colour for each person, like red, blue, red; or red:3 for three in a row.</source>
        <translation>%1は色ではありません。red, blue, redのように、1人に1つずつ色を並べてください。3人続くならred:3とも書けます。</translation>
    </message>
    <message>
        <source>There are %1 hats. List from 1 to %2, one for each person.</source>
        <translation>帽子が%1個あります。1人に1個ずつ、1個から%2個までを並べてください。</translation>
    </message>
    <message>
        <source>%1 is not a colour with a number from 0 to %2. Write the supply like red:2, blue:2.</source>
        <translation>%1は、色と0から%2までの個数の組ではありません。用意する帽子は、red:2, blue:2のように書いてください。</translation>
    </message>
    <message>
        <source>The colour %1 is listed twice. Give each colour once.</source>
        <translation>%1が2回指定されています。どの色も1回だけ指定してください。</translation>
    </message>
    <message>
        <source>There are no hats. Write the supply like red:2, blue:2.</source>
        <translation>帽子がありません。用意する帽子を、red:2, blue:2のように書いてください。</translation>
    </message>
    <message>
        <source>The supply has no %1 hat. Change the hat, or add to the supply.</source>
        <translation>%1の帽子は用意されていません。帽子の色を変えるか、用意する帽子に加えてください。</translation>
    </message>
    <message>
        <source>%1 people wear %2, but the supply has only %3 of that colour. Change a hat, or raise the supply.</source>
        <translation>%1人が%2の帽子をかぶっていますが、この色は%3個しか用意されていません。帽子の色を変えるか、用意する数を増やしてください。</translation>
    </message>
    <message>
        <source>%1 is more than there are people. Use a number from 0 to %2.</source>
        <translation>%1は人数を超えています。0から%2までの数にしてください。</translation>
    </message>
    <message numerus="yes">
        <source>From %2, there are %1 possible line-ups. Nobody sees their own hat.</source>
        <comment>From %2, there is only %1 possible line-up.</comment>
        <translation>
            <numerusform>%2からできる並びは%1通り。自分の帽子は誰にも見えない。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1’s own hat could still be %2, so %1 will keep silent.</source>
        <translation>%1の帽子は%2で、本人にはまだ絞れないので、%1は黙っていることになる。</translation>
    </message>
    <message>
        <source>That was bound to happen in every line-up left, so nobody learns anything.</source>
        <translation>残っているどの並びでもこうなるので、新しい情報は得られない。</translation>
    </message>
    <message numerus="yes">
        <source>Round %2 leaves %1 line-ups.</source>
        <comment>Round %2 leaves %1 line-up.</comment>
        <translation>
            <numerusform>第%2ラウンドの後、並びは%1通り残る。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody has spoken, so the game is over.</source>
        <translation>全員が答えたので、ゲームは終わりだ。</translation>
    </message>
    <message>
        <source>Asking again would bring the same silence, so the game is over.</source>
        <translation>もう一度尋ねても同じ沈黙が続くだけなので、ゲームは終わりだ。</translation>
    </message>
    <message>
        <source>round</source>
        <translation>ラウンド</translation>
    </message>
    <message>
        <source>line-ups left</source>
        <translation>残りの並び</translation>
    </message>
    <message>
        <source>calls so far</source>
        <translation>答えた人数</translation>
    </message>
    <message numerus="yes">
        <source>%2 know in round %3.</source>
        <comment>%2 knows in round %3.</comment>
        <translation>
            <numerusform>%2は第%3ラウンドで色がわかる。</numerusform>
        </translation>
    </message>
    <message>
        <source>By round %1, %2 know.</source>
        <translation>第%1ラウンドまでに、%2が自分の色を知る。</translation>
    </message>
    <message>
        <source>Nobody can ever name their colour.</source>
        <translation>いつまでたっても、誰も自分の色を言い当てられない。</translation>
    </message>
    <message numerus="yes">
        <source>%2 never know.</source>
        <comment>%2 never knows.</comment>
        <translation>
            <numerusform>%2には最後までわからない。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 sees %2.</source>
        <translation>%1に見えるのは%2。</translation>
    </message>
    <message>
        <source>The supply leaves only %2 for %1.</source>
        <translation>用意された帽子のうち、%1の分として残るのは%2だけだ。</translation>
    </message>
    <message>
        <source>Round %1: nobody speaks.</source>
        <translation>第%1ラウンド：誰も答えない。</translation>
    </message>
    <message numerus="yes">
        <source>%2 say %3</source>
        <comment>%2 says %3</comment>
        <translation>
            <numerusform>%2が「%3」</numerusform>
        </translation>
    </message>
    <message>
        <source>Round %1: %2.</source>
        <translation>第%1ラウンド：%2と言う。</translation>
    </message>
    <message>
        <source>Everybody hears the silence.</source>
        <translation>この沈黙は全員に伝わる。</translation>
    </message>
    <message numerus="yes">
        <source>%2 keep silent.</source>
        <comment>%2 keeps silent.</comment>
        <translation>
            <numerusform>%2は黙っている。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody knows which.</source>
        <translation>どれが残ったかは全員が知っている。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: seeing %3 there, %2 would have known and said %4. But %2 kept silent.</source>
        <translation>並び%1は消える。この場合、%2に見えるのは%3なので、自分の色がわかって「%4」と言ったはずだ。でも%2は黙っていた。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: seeing %3 there, %2 could not have been sure. But %2 spoke.</source>
        <translation>並び%1は消える。この場合、%2に見えるのは%3なので、確信は持てなかったはずだ。でも%2は答えた。</translation>
    </message>
    <message numerus="yes">
        <source>%2 said %3, which rules out %1 line-ups where %2 couldn’t have.</source>
        <comment>%2 said %3, which rules out %1 line-up where %2 couldn’t have.</comment>
        <translation>
            <numerusform>%2は「%3」と言った。これで、%2がそう言えないはずの並び%1通りが消える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 kept silent, which rules out %1 line-ups where %2 would have known.</source>
        <comment>%2 kept silent, which rules out %1 line-up where %2 would have known.</comment>
        <translation>
            <numerusform>%2は黙っていた。これで、%2が自分の色を言えたはずの並び%1通りが消える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 people</source>
        <comment>%1 person</comment>
        <translation>
            <numerusform>%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>%1’s call in round %2</source>
        <translation>第%2ラウンドの%1の答え</translation>
    </message>
    <message>
        <source>%1’s silence in round %2</source>
        <translation>第%2ラウンドの%1の沈黙</translation>
    </message>
    <message>
        <source>%1 wears %2</source>
        <translation>%1の帽子は%2</translation>
    </message>
    <message>
        <source>Hats, from A on</source>
        <translation>帽子（Aから順に）</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>用意する帽子</translation>
    </message>
    <message>
        <source>Behind a wall</source>
        <translation>壁の向こう</translation>
    </message>
    <message>
        <source>How many people, from A on, stand alone: unseen, and seeing nobody.</source>
        <translation>Aから数えて何人が離れて立つかを指定します。その人たちは誰からも見えず、誰のことも見えません。</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>並び方</translation>
    </message>
    <message>
        <source>In a line each sees those in front; in a circle, all the others.</source>
        <translation>1列なら自分より前の人が、輪ならほかの全員が見えます。</translation>
    </message>
    <message>
        <source>In a line</source>
        <translation>1列に並ぶ</translation>
    </message>
    <message>
        <source>In a circle</source>
        <translation>輪になる</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>尋ね方</translation>
    </message>
    <message>
        <source>Whether a round asks everybody, or one person, from the last to A.</source>
        <translation>各ラウンドで全員に尋ねるか、最後の人からAへ1人ずつ尋ねるかを選びます。</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>全員同時に</translation>
    </message>
    <message>
        <source>In turns</source>
        <translation>1人ずつ順に</translation>
    </message>
    <message>
        <source>Four hats</source>
        <translation>4つの帽子</translation>
    </message>
    <message>
        <source>A telling silence</source>
        <translation>沈黙は語る</translation>
    </message>
    <message>
        <source>Three wise men</source>
        <translation>3人の賢者</translation>
    </message>
    <message>
        <source>Muddy children</source>
        <translation>泥だらけの子供</translation>
    </message>
    <message numerus="yes">
        <source>%1 hats</source>
        <comment>%1 hat</comment>
        <translation>
            <numerusform>%1個の帽子</numerusform>
        </translation>
    </message>
    <message>
        <source>Who can name the colour of their own hat, and when?</source>
        <translation>自分の帽子の色を言い当てられるのは誰で、いつだろう？</translation>
    </message>
    <message>
        <source>Everybody knows that the hats come from a supply of %1. Nobody can see their own.</source>
        <translation>帽子が%1の中から配られることは、全員が知っている。自分の帽子は誰にも見えない。</translation>
    </message>
    <message>
        <source>Those in the circle all see each other.</source>
        <translation>輪になった人は、互いに全員が見える。</translation>
    </message>
    <message>
        <source>Those in the line see only the people in front.</source>
        <translation>列に並んだ人には、自分より前の人だけが見える。</translation>
    </message>
    <message>
        <source>Behind a wall, you neither see nor are seen.</source>
        <translation>壁の向こうの人は、誰のことも見えず、誰からも見えない。</translation>
    </message>
    <message>
        <source>Each round asks one person, from the last to A.</source>
        <translation>各ラウンドでは、最後の人からAへ向かって1人ずつ尋ねる。</translation>
    </message>
    <message>
        <source>Each round asks everybody at once.</source>
        <translation>各ラウンドでは、全員に同時に尋ねる。</translation>
    </message>
    <message>
        <source>Think of black as a muddy face and white as a clean one. Having one white too few says “at least one of you is muddy”.</source>
        <translation>黒を泥のついた顔、白をきれいな顔と考えよう。白が人数より1つ少ないことが、「少なくとも1人には泥がついている」という知らせにあたる。</translation>
    </message>
    <message>
        <source>Strike out line-ups</source>
        <translation>並びを消していく</translation>
    </message>
    <message>
        <source>List every line-up that the supply allows. After each round, strike out those in which somebody would have replied differently.</source>
        <translation>用意された帽子でできる並びをすべて書き出す。ラウンドが終わるたびに、誰かの返答が違っていたはずのものを消す。</translation>
    </message>
    <message>
        <source>left = all possible line-ups</source>
        <translation>残り = 可能なすべての並び</translation>
    </message>
    <message>
        <source>while a round can change things:</source>
        <translation>ラウンドで変化がありうる間：</translation>
    </message>
    <message>
        <source>for each person asked:</source>
        <translation>尋ねられた各人で：</translation>
    </message>
    <message>
        <source>if one colour fits: call it</source>
        <translation>合う色が1つなら答える</translation>
    </message>
    <message>
        <source>else: keep silent</source>
        <translation>でなければ黙る</translation>
    </message>
    <message>
        <source>everybody hears the replies</source>
        <translation>全員が返答を聞く</translation>
    </message>
    <message>
        <source>strike line-ups that don’t fit</source>
        <translation>合わない並びを消す</translation>
    </message>
    <message>
        <source>everybody knows what is left</source>
        <translation>何が残ったかを全員が知る</translation>
    </message>
    <message>
        <source>report who spoke, and when</source>
        <translation>誰がいつ答えたか報告する</translation>
    </message>
    <message>
        <source>four colours</source>
        <translation>4つの色</translation>
    </message>
    <message>
        <source>Expected four hats, two red and two blue, but found %1.</source>
        <translation>帽子は赤2個、青2個の計4個のはずですが、%1になっています。</translation>
    </message>
    <message>
        <source>A line has the colours of A’s to D’s hats: two red and two blue. The output is a line for each speaker, by round, and from D to A within a round.</source>
        <translation>1行にAからDの帽子の色（赤2個、青2個）を与えます。答えた人を1行に1人ずつ、ラウンド順に、同じラウンド内ではDからAの順に出力します。</translation>
    </message>
    <message>
        <source>Conclusions only</source>
        <translation>結論のみ</translation>
    </message>
    <message>
        <source>Rounds only</source>
        <translation>ラウンドのみ</translation>
    </message>
    <message>
        <source>The hats are being handed out.</source>
        <translation>帽子を配っています。</translation>
    </message>
    <message>
        <source>rounds played</source>
        <translation>終えたラウンド</translation>
    </message>
    <message>
        <source>That is a guess: from all that you have seen and heard, your hat could still be %1.</source>
        <translation>それは当て推量です。見聞きしたことからは、あなたの帽子はまだ%1の可能性があります。</translation>
    </message>
    <message>
        <source>In round %1 it is %2’s turn.</source>
        <translation>第%1ラウンドは%2の番です。</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>聞く</translation>
    </message>
    <message>
        <source>In round %1, do you know your colour?</source>
        <translation>第%1ラウンドです。自分の色がわかりますか？</translation>
    </message>
    <message>
        <source>Say %1</source>
        <translation>「%1」と言う</translation>
    </message>
    <message>
        <source>Keep silent</source>
        <translation>黙っている</translation>
    </message>
    <message>
        <source>Right: in your place, nobody could ever know.</source>
        <translation>正解です。あなたの立場では、誰であっても最後までわかりません。</translation>
    </message>
    <message>
        <source>Who speaks in round %1?</source>
        <translation>第%1ラウンドで答えるのは誰ですか？</translation>
    </message>
    <message>
        <source>How many dates</source>
        <translation>日付の数</translation>
    </message>
    <message>
        <source>From 9 on, every statement strikes some out.</source>
        <translation>9個以上なら、どの発言でも日付がいくつか消えます。</translation>
    </message>
    <message>
        <source>The statements have to be worked through first.</source>
        <translation>先に発言を順に調べる必要があります。</translation>
    </message>
    <message>
        <source>statement</source>
        <translation>発言</translation>
    </message>
    <message>
        <source>failed checks</source>
        <translation>不正解の回数</translation>
    </message>
    <message>
        <source>All correct.</source>
        <translation>すべて正解です。</translation>
    </message>
    <message>
        <source>Next statement</source>
        <translation>次の発言</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>答え合わせ</translation>
    </message>
    <message>
        <source>There is nothing to change for this statement, so check it.</source>
        <translation>この発言では変えるところがないので、そのまま答え合わせをしましょう。</translation>
    </message>
    <message>
        <source>Possible where</source>
        <translation>組み合わせの条件</translation>
    </message>
    <message>
        <source>Which combinations are possible at all, like x &lt; y.</source>
        <translation>そもそもどの組み合わせが可能かを表す条件です（例：x &lt; y）。</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>問い</translation>
    </message>
    <message>
        <source>The variables that are asked for, if not all of them.</source>
        <translation>一部の変数だけを問う場合に、その変数を指定します。</translation>
    </message>
    <message>
        <source>A puzzle of knowledge</source>
        <translation>知識のパズル</translation>
    </message>
    <message>
        <source>A world is one way that things could be.</source>
        <translation>世界とは、ありうる状況の1つ1つのことだ。</translation>
    </message>
    <message>
        <source>Everybody knows all this, reasons perfectly and tells the truth.</source>
        <translation>全員が以上のことを知っていて、完璧に推論し、本当のことだけを言う。</translation>
    </message>
    <message>
        <source>Click a world to see why it goes or stays.</source>
        <translation>世界をクリックすると、それが消える理由や残る理由がわかります。</translation>
    </message>
    <message>
        <source>Strike out worlds</source>
        <translation>世界を消していく</translation>
    </message>
    <message>
        <source>Suppose that each world in turn is the real one. If the speaker could not then have been sure of the claim, strike the world out. Many worlds go in groups, each with an example.</source>
        <translation>それぞれの世界が現実だと順に仮定する。そのとき話し手がその命題を確信できないなら、その世界を消す。世界が多いときはまとめて消し、それぞれに例を1つ示す。</translation>
    </message>
    <message>
        <source>left = all possible worlds</source>
        <translation>残り = 可能なすべての世界</translation>
    </message>
    <message>
        <source>for each world left:</source>
        <translation>残りの各世界で：</translation>
    </message>
    <message>
        <source>suppose it is the real one</source>
        <translation>それが現実だと仮定する</translation>
    </message>
    <message>
        <source>if it could be said: keep it</source>
        <translation>そう言えるなら残す</translation>
    </message>
    <message>
        <source>count the worlds left</source>
        <translation>残りの世界を数える</translation>
    </message>
    <message>
        <source>worlds left</source>
        <translation>残りの世界</translation>
    </message>
    <message>
        <source>Click every card on which statement %1 could not have been made, and then check.</source>
        <translation>発言%1ができなかったはずのカードをすべてクリックして、答え合わせをしてください。</translation>
    </message>
    <message>
        <source>Which of the cards does statement %1 rule out?</source>
        <translation>発言%1で消えるのはどのカードですか？</translation>
    </message>
    <message numerus="yes">
        <source>%1 cards are wrong. For one:</source>
        <comment>%1 card is wrong.</comment>
        <translation>
            <numerusform>%1枚のカードが間違っています。たとえば：</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a card to strike it out, or to let it stay after all.</source>
        <translation>カードをクリックすると消せます。もう一度クリックすると元に戻ります。</translation>
    </message>
    <message>
        <source>Every world</source>
        <translation>すべての世界</translation>
    </message>
    <message>
        <source>Struck worlds only</source>
        <translation>消す世界のみ</translation>
    </message>
    <message>
        <source>There, %1</source>
        <translation>その世界では、%1</translation>
    </message>
    <message>
        <source>Before statement %1, %2</source>
        <translation>発言%1の前の時点で、%2</translation>
    </message>
    <message>
        <source>The other %1 parts of the claim were checked in the same way.</source>
        <translation>命題のほかの%1個の部分も、同じように確かめた。</translation>
    </message>
    <message>
        <source>%1 wherever a chain of doubts leads.</source>
        <translation>「かもしれない」の連鎖をどこまでたどっても、%1。</translation>
    </message>
    <message>
        <source>%1, but a chain of doubts leads to %2.</source>
        <translation>%1が、「かもしれない」の連鎖をたどると%2に行き着く。</translation>
    </message>
    <message>
        <source>True in %1 of %2.</source>
        <translation>%2のうち、成り立つのは%1個。</translation>
    </message>
    <message>
        <source>%1 goes at statement %2.</source>
        <translation>%1は発言%2で消える。</translation>
    </message>
    <message>
        <source>%1 stays at statement %2.</source>
        <translation>%1は発言%2の後も残る。</translation>
    </message>
    <message>
        <source>%1 is possible at the start.</source>
        <translation>%1は、最初の時点ではありうる。</translation>
    </message>
    <message>
        <source>%1 goes.</source>
        <translation>%1は消える。</translation>
    </message>
    <message>
        <source>%1 stays.</source>
        <translation>%1は残る。</translation>
    </message>
    <message numerus="yes">
        <source>%1 worlds go, such as %2.</source>
        <comment>%1 world goes: %2.</comment>
        <translation>
            <numerusform>%1個の世界が消える（例：%2）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Statement %1 could be made in every world that was left, so nobody learns anything.</source>
        <translation>残っていたどの世界でも発言%1はできたので、新しい情報は得られない。</translation>
    </message>
    <message>
        <source>Statement %1 leaves %2 of the %3.</source>
        <translation>発言%1の後、%3のうち残るのは%2個。</translation>
    </message>
    <message>
        <source>No world fits: “where” rules out every combination.</source>
        <translation>当てはまる世界はない。「where」の条件で、すべての組み合わせが除かれる。</translation>
    </message>
    <message>
        <source>No world fits: statement %1 removed the last one.</source>
        <translation>当てはまる世界はない。発言%1で最後の1つが消えた。</translation>
    </message>
    <message>
        <source>%1; or %2</source>
        <translation>%1、または%2</translation>
    </message>
    <message>
        <source>%1 answers fit: %2.</source>
        <translation>当てはまる答えは%1通り：%2。</translation>
    </message>
    <message>
        <source>At the start: %2</source>
        <translation>最初：%2</translation>
    </message>
    <message>
        <source>After statement %1: %2</source>
        <translation>発言%1の後：%2</translation>
    </message>
    <message numerus="yes">
        <source>Of the %2 combinations, %1 are possible worlds.</source>
        <comment>Of the %2 combinations, %1 is a possible world.</comment>
        <translation>
            <numerusform>%2通りの組み合わせのうち、可能な世界は%1個。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 possible worlds.</source>
        <comment>There is %1 possible world.</comment>
        <translation>
            <numerusform>可能な世界は%1個ある。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 says: “%2” So only the worlds stay in which %1 could be sure of that.</source>
        <translation>%1が「%2」と言う。だから、%1がそう確信できる世界だけが残る。</translation>
    </message>
    <message>
        <source>Everybody hears: “%1” So only the worlds stay in which that is true.</source>
        <translation>全員に「%1」と告げられる。だから、それが成り立つ世界だけが残る。</translation>
    </message>
    <message>
        <source>After all that went before, “%1” could not have been said in any world.</source>
        <translation>それまでの発言の後では、どの世界でも「%1」とは言えなかったはずだ。</translation>
    </message>
    <message>
        <source>Nothing is said, so the worlds are those that there were at the start.</source>
        <translation>発言がないので、世界は最初のままだ。</translation>
    </message>
    <message>
        <source>%1 worlds are left, but they all give the same answer.</source>
        <translation>世界は%1個残るが、どれでも答えは同じだ。</translation>
    </message>
    <message>
        <source>%1 worlds are left, and those who only listened can’t tell which is real.</source>
        <translation>世界は%1個残り、聞いていただけの人には、どれが現実かわからない。</translation>
    </message>
    <message>
        <source>There are both [variables] and [worlds]. Keep one of them.</source>
        <translation>[variables]と[worlds]の両方があります。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>%1 is given twice. Keep one of them.</source>
        <translation>%1が2回指定されています。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>There are more than %1 variables, which is the limit.</source>
        <translation>変数が上限の%1個を超えています。</translation>
    </message>
    <message>
        <source>There are no values here. Write a range like &quot;1..9&quot;, or a list like [&quot;red&quot;, &quot;white&quot;].</source>
        <translation>ここに値がありません。&quot;1..9&quot;のような範囲か、[&quot;red&quot;, &quot;white&quot;]のようなリストを書いてください。</translation>
    </message>
    <message>
        <source>There are no variables. Add a line like: %1</source>
        <translation>変数がありません。次のような行を追加してください：%1</translation>
    </message>
    <message>
        <source>There are no worlds. Give at least one column and one row.</source>
        <translation>世界がありません。列と行を少なくとも1つずつ指定してください。</translation>
    </message>
    <message numerus="yes">
        <source>This row has %1 values. Give one for each column, which makes %2.</source>
        <comment>This row has %1 value. Give one for each column, which makes %2.</comment>
        <translation>
            <numerusform>この行には値が%1個あります。各列に1個ずつ、計%2個を指定してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>There are more than %1 people, which is the limit.</source>
        <translation>人数が上限の%1人を超えています。</translation>
    </message>
    <message>
        <source>That makes more than %1 statements, repeats included, which is the limit.</source>
        <translation>繰り返しを含めると、発言が上限の%1個を超えます。</translation>
    </message>
    <message>
        <source>With this many combinations, a claim can have up to %1 terms about knowledge. Split it, or use fewer values.</source>
        <translation>組み合わせがこれだけ多いと、1つの命題に書ける知識の項は%1個までです。命題を分けるか、値を減らしてください。</translation>
    </message>
    <message>
        <source>%1: %2%</source>
        <comment>some work, and how much of it is done</comment>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Listing the worlds</source>
        <translation>世界を列挙中</translation>
    </message>
    <message>
        <source>Trying the claim</source>
        <translation>命題を確認中</translation>
    </message>
    <message>
        <source>the %1</source>
        <comment>a variable&apos;s name</comment>
        <translation>%1</translation>
    </message>
    <message>
        <source>I know %2</source>
        <translation>私は%2を知っている</translation>
    </message>
    <message>
        <source>I don’t know %2</source>
        <translation>私は%2を知らない</translation>
    </message>
    <message>
        <source>%1 knows %2</source>
        <translation>%1は%2を知っている</translation>
    </message>
    <message>
        <source>%1 doesn’t know %2</source>
        <translation>%1は%2を知らない</translation>
    </message>
    <message>
        <source>I know that %2</source>
        <translation>私は、%2ということを知っている</translation>
    </message>
    <message>
        <source>I can’t be sure that %2</source>
        <translation>私は、%2とは確信できない</translation>
    </message>
    <message>
        <source>%1 knows that %2</source>
        <translation>%1は、%2ということを知っている</translation>
    </message>
    <message>
        <source>%1 can’t be sure that %2</source>
        <translation>%1は、%2とは確信できない</translation>
    </message>
    <message numerus="yes">
        <source>%1 worlds</source>
        <comment>%1 world</comment>
        <translation>
            <numerusform>%1個の世界</numerusform>
        </translation>
    </message>
    <message>
        <source>the sum %1</source>
        <translation>和&#xa0;=&#xa0;%1</translation>
    </message>
    <message>
        <source>the product %1</source>
        <translation>積&#xa0;=&#xa0;%1</translation>
    </message>
    <message>
        <source>that %1</source>
        <translation>「%1」という事実</translation>
    </message>
    <message>
        <source>whether %1</source>
        <translation>『%1』が成り立つかどうか</translation>
    </message>
    <message>
        <source>I already knew that %2</source>
        <translation>私は、%2ということを前から知っていた</translation>
    </message>
    <message>
        <source>%1 already knew that %2</source>
        <translation>%1は、%2ということを前から知っていた</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>%1が成り立つ</translation>
    </message>
    <message>
        <source>%1 is false</source>
        <translation>%1は成り立たない</translation>
    </message>
    <message>
        <source>%1 only asks whether neither is 0. To know each, write commas: knows(…, %2).</source>
        <translation>%1では、どちらも0でないかどうかを問うだけになります。それぞれの値を知っていると書くには、knows(…, %2)のようにコンマで区切ってください。</translation>
    </message>
    <message>
        <source>No variable is ever %1.</source>
        <translation>%1という値をとる変数はありません。</translation>
    </message>
    <message>
        <source>Narrator</source>
        <translation>語り手</translation>
    </message>
    <message>
        <source>squares tried</source>
        <translation>試したマス</translation>
    </message>
    <message>
        <source>queens placed</source>
        <translation>置いた数</translation>
    </message>
    <message>
        <source>solutions</source>
        <translation>解の数</translation>
    </message>
    <message>
        <source>%1:%2</source>
        <comment>a row and a column</comment>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>Two of the fixed queens attack each other.</source>
        <translation>固定したクイーンのうち2個が攻撃し合っている。</translation>
    </message>
    <message>
        <source>The board is empty. Each row needs one queen, so fill the rows one at a time.</source>
        <translation>盤は空だ。どの行にもクイーンが1個必要なので、1行ずつ埋めていく。</translation>
    </message>
    <message>
        <source>The fixed queens stay where they are. Fill the other rows one at a time.</source>
        <translation>固定したクイーンは動かさない。ほかの行を1行ずつ埋めていく。</translation>
    </message>
    <message>
        <source>No queen attacks row %1, column %2, so the square is safe.</source>
        <translation>%1行%2列を攻撃するクイーンはないので、このマスは安全だ。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is safe, so put a queen there and go on.</source>
        <translation>%1行%2列は安全なので、クイーンを置いて先へ進む。</translation>
    </message>
    <message>
        <source>Every row has a queen and none attacks another: this is solution %1.</source>
        <translation>すべての行にクイーンがあり、どれも攻撃し合っていない。これが%1個目の解だ。</translation>
    </message>
    <message>
        <source>Row %1, column %2 won’t do: it shares a diagonal with the queen in row %3.</source>
        <translation>%1行%2列には置けない。%3行目のクイーンと同じ斜めの線上にある。</translation>
    </message>
    <message>
        <source>Row %1, column %2 won’t do: the queens in rows %3 attack it.</source>
        <translation>%1行%2列には置けない。行番号が%3のクイーンに攻撃される。</translation>
    </message>
    <message>
        <source>Row %1, column %2 won’t do: it shares a column with the queen in row %3.</source>
        <translation>%1行%2列には置けない。%3行目のクイーンと同じ列にある。</translation>
    </message>
    <message>
        <source>That solution is recorded, so lift the queen in row %1 and look for another.</source>
        <translation>この解は記録したので、%1行目のクイーンを取り除いて別の解を探す。</translation>
    </message>
    <message>
        <source>Row %1 has no square left to try, so lift the queen in row %2.</source>
        <translation>%1行目にはもう試すマスがないので、%2行目のクイーンを取り除く。</translation>
    </message>
    <message>
        <source>Row %1 has no safe square, so lift the queen in row %2.</source>
        <translation>%1行目には安全なマスがないので、%2行目のクイーンを取り除く。</translation>
    </message>
    <message>
        <source>Every possibility has been tried, and none fills the board.</source>
        <translation>すべての可能性を試したが、盤は完成しなかった。</translation>
    </message>
    <message>
        <source>One solution was all that was asked for, so the search stops.</source>
        <translation>解は1つ見つければよいので、探索を終える。</translation>
    </message>
    <message>
        <source>Every possibility has been tried. The board shows the first solution again.</source>
        <translation>すべての可能性を試した。盤には最初の解をもう一度示している。</translation>
    </message>
    <message>
        <source>The first free bit left in row %1 is column %2, so put a queen there.</source>
        <translation>%1行目に残る最初の空きビットは%2列目なので、そこにクイーンを置く。</translation>
    </message>
    <message>
        <source>Together the three masks cover all of row %1, so it has no free square.</source>
        <translation>3つのマスクを合わせると%1行目がすべて覆われるので、空きマスはない。</translation>
    </message>
    <message numerus="yes">
        <source>Together the three masks leave %1 squares of row %2 free.</source>
        <comment>Together the three masks leave %1 square of row %2 free.</comment>
        <translation>
            <numerusform>3つのマスクを合わせると、%2行目には空きマスが%1個残る。</numerusform>
        </translation>
    </message>
    <message>
        <source>rows masked</source>
        <translation>マスクした行</translation>
    </message>
    <message>
        <source>Shifting bit masks</source>
        <translation>ビットマスクのシフト</translation>
    </message>
    <message>
        <source>Keep the attacked squares of a row as bits. The two diagonal masks shift by one with each row, and an attacked square is never even tried.</source>
        <translation>行の中で攻撃されているマスをビットで持つ。斜めの2つのマスクは1行ごとに1ビットずつずれ、攻撃されているマスは試すことさえない。</translation>
    </message>
    <message>
        <source>place(cols, right, left):</source>
        <translation>place(cols, right, left):</translation>
    </message>
    <message>
        <source>if cols is full: record it</source>
        <translation>colsが満杯なら記録</translation>
    </message>
    <message>
        <source>free = ~(cols | right | left)</source>
        <translation>free = ~(cols | right | left)</translation>
    </message>
    <message>
        <source>for each bit in free:</source>
        <translation>freeの各bitで：</translation>
    </message>
    <message>
        <source>put a queen on that bit</source>
        <translation>そのbitにクイーンを置く</translation>
    </message>
    <message>
        <source>place(cols | bit, (right | bit) &gt;&gt; 1, (left | bit) &lt;&lt; 1)</source>
        <translation>place(cols | bit, (right | bit) &gt;&gt; 1, (left | bit) &lt;&lt; 1)</translation>
    </message>
    <message>
        <source>lift it</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>report the solutions</source>
        <translation>解を報告する</translation>
    </message>
    <message>
        <source>comparisons</source>
        <translation>比較回数</translation>
    </message>
    <message numerus="yes">
        <source>Row %2 has %1 squares left and no row has fewer, so fill it next.</source>
        <comment>Row %2 has only %1 square left, so fill it next.</comment>
        <translation>
            <numerusform>%2行目の残りは%1マスで、これより少ない行はないので、次はこの行を埋める。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every square of row %1 is crossed out, so this is a dead end.</source>
        <translation>%1行目のマスはすべて消されているので、行き止まりだ。</translation>
    </message>
    <message>
        <source>Put a queen on row %1, column %2, and cross out every square that it attacks.</source>
        <translation>%1行%2列にクイーンを置き、それが攻撃するマスをすべて消す。</translation>
    </message>
    <message>
        <source>Nothing more can come of the queen in row %1, so lift it and bring back the squares that it crossed out.</source>
        <translation>%1行目のクイーンではこれ以上進めないので、取り除いて、消したマスを元に戻す。</translation>
    </message>
    <message>
        <source>rows counted</source>
        <translation>数えた行</translation>
    </message>
    <message>
        <source>Fewest options first</source>
        <translation>候補の少ない順</translation>
    </message>
    <message>
        <source>Cross out the squares that each queen attacks (forward checking), and fill the row with the fewest left. Dead ends show up early, so fewer queens are placed.</source>
        <translation>各クイーンが攻撃するマスを消し（前方チェック）、残りのマスが最も少ない行を埋める。行き止まりが早く見つかるので、クイーンを置く回数が減る。</translation>
    </message>
    <message>
        <source>fill():</source>
        <translation>fill():</translation>
    </message>
    <message>
        <source>if no row is empty: record it</source>
        <translation>空の行がなければ記録</translation>
    </message>
    <message>
        <source>row = the one with fewest left</source>
        <translation>row = 残りが最も少ない行</translation>
    </message>
    <message>
        <source>if it has none: return</source>
        <translation>残りがなければ戻る</translation>
    </message>
    <message>
        <source>for each square left in row:</source>
        <translation>rowの残りの各マスで：</translation>
    </message>
    <message>
        <source>put a queen, cross out</source>
        <translation>置いて、マスを消す</translation>
    </message>
    <message>
        <source>fill()</source>
        <translation>fill()</translation>
    </message>
    <message>
        <source>lift it, bring back</source>
        <translation>外して、マスを戻す</translation>
    </message>
    <message>
        <source>Every solution has a mirror image, so the first queen need only try the left half of its row.</source>
        <translation>どの解にも鏡像があるので、最初のクイーンは行の左半分だけ試せばよい。</translation>
    </message>
    <message>
        <source>A mirror image would move the fixed queens, so the whole board has to be searched.</source>
        <translation>鏡像にすると固定したクイーンが動いてしまうので、盤全体を探索する必要がある。</translation>
    </message>
    <message>
        <source>All three flags of row %1, column %2 are clear, so no queen attacks it.</source>
        <translation>%1行%2列のフラグは3つとも立っていないので、どのクイーンにも攻撃されていない。</translation>
    </message>
    <message>
        <source>A queen in the middle column is its own mirror image, so now row 2 need only try the left half.</source>
        <translation>中央の列のクイーンは鏡像でも同じ位置なので、今度は2行目で左半分だけ試せばよい。</translation>
    </message>
    <message>
        <source>Every row has a queen: this is solution %1, and its mirror image is solution %2.</source>
        <translation>すべての行にクイーンがある。これが%1個目の解で、その鏡像が%2個目の解だ。</translation>
    </message>
    <message>
        <source>flag tests</source>
        <translation>フラグの確認</translation>
    </message>
    <message>
        <source>place(row):</source>
        <translation>place(row):</translation>
    </message>
    <message>
        <source>if a flag is set: skip it</source>
        <translation>フラグがあれば飛ばす</translation>
    </message>
    <message>
        <source>else the square is safe:</source>
        <translation>でなければ安全なマス：</translation>
    </message>
    <message>
        <source>put a queen, set 3 flags</source>
        <translation>置いて3フラグを立てる</translation>
    </message>
    <message>
        <source>place(row + 1)</source>
        <translation>place(row + 1)</translation>
    </message>
    <message>
        <source>lift it, clear 3 flags</source>
        <translation>外して3フラグを下ろす</translation>
    </message>
    <message>
        <source>Three flag arrays</source>
        <translation>3つのフラグ配列</translation>
    </message>
    <message>
        <source>Keep a flag for every column and every diagonal. One look at three flags tells whether a square is attacked, however many queens there are.</source>
        <translation>すべての列と斜めの線にフラグを用意する。クイーンがいくつあっても、3つのフラグを見るだけで、マスが攻撃されているかどうかがわかる。</translation>
    </message>
    <message>
        <source>if row &gt; n: record a solution</source>
        <translation>row &gt; nなら解を記録</translation>
    </message>
    <message>
        <source>for column in 1..n:</source>
        <translation>column = 1..nで：</translation>
    </message>
    <message>
        <source>Mirror: half the board</source>
        <translation>鏡像：盤の半分だけ</translation>
    </message>
    <message>
        <source>Search with flags, but keep the first queen in the left half and count each solution with its mirror image. That halves the work.</source>
        <translation>フラグを使って探索するが、最初のクイーンは左半分に限り、解はその鏡像と合わせて数える。これで手間が半分になる。</translation>
    </message>
    <message>
        <source>if row &gt; n: record the board and its mirror image</source>
        <translation>row &gt; nなら盤とその鏡像を記録</translation>
    </message>
    <message>
        <source>for column in 1..n (the left half while the board is symmetric):</source>
        <translation>column = 1..nで（盤が左右対称の間は左半分だけ）：</translation>
    </message>
    <message>
        <source>attacking pairs</source>
        <translation>攻撃し合う組</translation>
    </message>
    <message>
        <source>repairs</source>
        <translation>修正回数</translation>
    </message>
    <message>
        <source>fresh starts</source>
        <translation>やり直し</translation>
    </message>
    <message>
        <source>No solution was found. This method can’t tell whether there is one.</source>
        <translation>解は見つからなかった。この解法では、解があるかどうかはわからない。</translation>
    </message>
    <message>
        <source>First give every row a queen, even if some are attacked. Then repair the board.</source>
        <translation>攻撃されてもかまわず、まずすべての行にクイーンを置く。それから盤を修正していく。</translation>
    </message>
    <message>
        <source>Nothing attacks row %1, column %2, so put a queen there.</source>
        <translation>%1行%2列は攻撃されていないので、そこにクイーンを置く。</translation>
    </message>
    <message>
        <source>Row %1 has no safe square, so put its queen on column %2, where it is attacked least.</source>
        <translation>%1行目には安全なマスがないので、攻撃が最も少ない%2列目にクイーンを置く。</translation>
    </message>
    <message numerus="yes">
        <source>The queen in row %2 is attacked by %1 others, so count the attacks on each square of its row.</source>
        <comment>The queen in row %2 is attacked by another, so count the attacks on each square of its row.</comment>
        <translation>
            <numerusform>%2行目のクイーンはほかの%1個に攻撃されているので、この行の各マスが受ける攻撃を数える。</numerusform>
        </translation>
    </message>
    <message>
        <source>No square of row %1 is better than column %2, so the queen stays.</source>
        <translation>%1行目には%2列目よりよいマスがないので、クイーンは動かさない。</translation>
    </message>
    <message>
        <source>No square of row %1 has fewer attacks than column %2, so move the queen there.</source>
        <translation>%1行目には%2列目より攻撃の少ないマスがないので、クイーンをそこへ動かす。</translation>
    </message>
    <message>
        <source>%1 repairs have not cleared the board, so start afresh.</source>
        <translation>%1回修正しても攻撃がなくならないので、最初からやり直す。</translation>
    </message>
    <message>
        <source>No queen is attacked any more, so this is a solution.</source>
        <translation>攻撃されているクイーンがなくなったので、これが解だ。</translation>
    </message>
    <message numerus="yes">
        <source>The board was solved with %1 repairs.</source>
        <comment>The board was solved with %1 repair.</comment>
        <translation>
            <numerusform>%1回の修正で解けた。</numerusform>
        </translation>
    </message>
    <message>
        <source>Queens still attack each other after %1 repairs, so give up.</source>
        <translation>%1回修正してもクイーンが攻撃し合っているので、あきらめる。</translation>
    </message>
    <message>
        <source>Min-conflicts repair</source>
        <translation>最小衝突法による修正</translation>
    </message>
    <message>
        <source>No backtracking: fill the board, then keep moving an attacked queen to the least attacked square of its row. It finds one solution, even for a thousand queens, but can’t prove that there is none.</source>
        <translation>バックトラックはしない。まず盤を埋め、攻撃されているクイーンを、その行で攻撃が最も少ないマスへ動かすことを繰り返す。クイーンが1000個でも解を1つ見つけられるが、解がないことは証明できない。</translation>
    </message>
    <message>
        <source>for each row:</source>
        <translation>各行で：</translation>
    </message>
    <message>
        <source>put a queen where attacks are fewest</source>
        <translation>攻撃が最少のマスにクイーンを置く</translation>
    </message>
    <message>
        <source>repeat up to %1 times:</source>
        <translation>最大%1回繰り返す：</translation>
    </message>
    <message>
        <source>if none is attacked: solved</source>
        <translation>攻撃がなければ完成</translation>
    </message>
    <message>
        <source>if stuck for long: start afresh</source>
        <translation>長く行き詰まればやり直す</translation>
    </message>
    <message>
        <source>pick an attacked queen</source>
        <translation>攻撃されている1個を選ぶ</translation>
    </message>
    <message>
        <source>move it where attacks are fewest</source>
        <translation>攻撃が最少のマスへ動かす</translation>
    </message>
    <message>
        <source>report the board, or give up</source>
        <translation>盤を報告するか、あきらめる</translation>
    </message>
    <message>
        <source>There is no solution that keeps the fixed queens.</source>
        <translation>固定したクイーンを含む解はない。</translation>
    </message>
    <message>
        <source>There is no solution on the %1 × %1 board.</source>
        <translation>%1×%1の盤には解がない。</translation>
    </message>
    <message numerus="yes">
        <source>Here is a way to place %1 queens.</source>
        <comment>Here is a way to place %1 queen.</comment>
        <translation>
            <numerusform>これが%1個のクイーンの置き方の一例だ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 solutions keep the fixed queens.</source>
        <comment>%1 solution keeps the fixed queens.</comment>
        <translation>
            <numerusform>固定したクイーンを含む解は%1個ある。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 solutions; %2 distinct, if turned and flipped boards count as one.</source>
        <comment>There is %1 solution.</comment>
        <translation>
            <numerusform>解は%1個ある。回転や反転で重なるものを同じとみなすと%2種類。</numerusform>
        </translation>
    </message>
    <message>
        <source>One solution, as each row’s column: %1</source>
        <translation>解の一例（各行の列番号）：%1</translation>
    </message>
    <message>
        <source>The fixed queens at row %1, column %2 and row %3, column %4 attack each other, so there is nothing to search.</source>
        <translation>%1行%2列と%3行%4列に固定したクイーンが攻撃し合っているので、探索するまでもない。</translation>
    </message>
    <message>
        <source>%1 is off the board. Rows and columns run from 1 to %2.</source>
        <translation>%1は盤の外です。行と列は1から%2までです。</translation>
    </message>
    <message>
        <source>%1 is not a square. Write row:column, like 1:3, 4:2.</source>
        <translation>%1はマスの指定ではありません。1:3, 4:2のように「行:列」の形で書いてください。</translation>
    </message>
    <message>
        <source>%1 is off the board. Rows and columns run from 1 to its size.</source>
        <translation>%1は盤の外です。行と列は1から盤の大きさまでです。</translation>
    </message>
    <message>
        <source>Board size</source>
        <translation>盤の大きさ</translation>
    </message>
    <message>
        <source>The number of rows, columns and queens: up to %1, or %2 with min-conflicts.</source>
        <translation>行、列、クイーンの数です。最大%1、最小衝突法なら最大%2です。</translation>
    </message>
    <message>
        <source>Above %1, only min-conflicts works.</source>
        <translation>%1を超えると、最小衝突法しか使えません。</translation>
    </message>
    <message>
        <source>Look for</source>
        <translation>求める解</translation>
    </message>
    <message>
        <source>Whether to find every solution, or stop at the first.</source>
        <translation>すべての解を求めるか、最初の解で止めるかを選びます。</translation>
    </message>
    <message>
        <source>All solutions</source>
        <translation>すべての解</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>解を1つ</translation>
    </message>
    <message>
        <source>Fixed queens</source>
        <translation>固定するクイーン</translation>
    </message>
    <message>
        <source>Queens placed beforehand, as row:column, like 1:3, 4:2.</source>
        <translation>あらかじめ置いておくクイーンです。1:3, 4:2のように「行:列」の形で書きます。</translation>
    </message>
    <message>
        <source>Click the board</source>
        <translation>盤をクリック</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>乱数のシード</translation>
    </message>
    <message>
        <source>Decides the random choices. The same seed gives the same run.</source>
        <translation>ランダムな選択を決める値です。シードが同じなら、同じ実行になります。</translation>
    </message>
    <message>
        <source>Eight queens</source>
        <translation>8クイーン</translation>
    </message>
    <message numerus="yes">
        <source>%1 queens</source>
        <comment>%1 queen</comment>
        <translation>
            <numerusform>%1クイーン</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Place %1 queens so that no two attack each other.</source>
        <comment>Place %1 queen on a board of one square.</comment>
        <translation>
            <numerusform>%1個のクイーンを、どの2個も攻撃し合わないように置く。</numerusform>
        </translation>
    </message>
    <message>
        <source>A chess queen attacks every square in its row, in its column and on its two diagonals. The task is to put a queen in every row of the %1&#xa0;×&#xa0;%1 board, with none attacking another.</source>
        <translation>チェスのクイーンは、同じ行、同じ列、2本の斜めの線上にあるすべてのマスを攻撃する。%1×%1の盤のすべての行に、互いに攻撃し合わないようにクイーンを置くのが目標だ。</translation>
    </message>
    <message>
        <source>Click a square to fix a queen there.</source>
        <translation>マスをクリックすると、そこにクイーンを固定します。</translation>
    </message>
    <message>
        <source>%1 is too large for this method. Use a size from 1 to %2, or min-conflicts for up to %3.</source>
        <translation>%1はこの解法には大きすぎます。大きさを1から%2までにするか、%3まで扱える最小衝突法（min-conflicts）を使ってください。</translation>
    </message>
    <message>
        <source>checks</source>
        <translation>判定回数</translation>
    </message>
    <message>
        <source>board size</source>
        <translation>盤の大きさ</translation>
    </message>
    <message>
        <source>Exercise 2553 of the HDU judge. One board size on each line, until 0 or the end. The output is the number of solutions.</source>
        <translation>HDUジャッジの演習問題2553です。0または入力の終わりまで、1行に1つずつ盤の大きさを与えます。解の個数を出力します。</translation>
    </message>
    <message>
        <source>a board size, or 0 to end</source>
        <translation>盤の大きさ（終了なら0）</translation>
    </message>
    <message>
        <source>Four queens</source>
        <translation>4クイーン</translation>
    </message>
    <message>
        <source>Two queens given</source>
        <translation>クイーン2個を固定</translation>
    </message>
    <message>
        <source>Placements only</source>
        <translation>配置のみ</translation>
    </message>
    <message>
        <source>Solutions only</source>
        <translation>解のみ</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 shares a diagonal with the one at row %3, column %4.</source>
        <translation>%1行%2列のクイーンは、%3行%4列のクイーンと同じ斜めの線上にあります。</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 shares a row with the one in column %4.</source>
        <translation>%1行%2列のクイーンは、%4列目のクイーンと同じ行にあります。</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 shares a column with the one in row %3.</source>
        <translation>%1行%2列のクイーンは、%3行目のクイーンと同じ列にあります。</translation>
    </message>
    <message>
        <source>In Play, the board can be up to %1 × %1. Make it smaller.</source>
        <translation>自分で解ける盤は%1×%1までです。盤を小さくしてください。</translation>
    </message>
    <message>
        <source>queens</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>completions</source>
        <translation>完成のさせ方</translation>
    </message>
    <message numerus="yes">
        <source>Solved, in %1 moves.</source>
        <comment>Solved, in %1 move.</comment>
        <translation>
            <numerusform>%1手で解けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lift one of the two.</source>
        <translation>どちらか一方を取り除いてください。</translation>
    </message>
    <message>
        <source>This board has no solution at all, wherever you put your queens.</source>
        <translation>この盤には、クイーンをどう置いても解がありません。</translation>
    </message>
    <message>
        <source>Lift the queen at row %1, column %2: no solution has a queen there.</source>
        <translation>%1行%2列のクイーンを取り除きましょう。そこにクイーンを置く解はありません。</translation>
    </message>
    <message>
        <source>Lift the queen at row %1, column %2: no solution has it together with those that were there before it.</source>
        <translation>%1行%2列のクイーンを取り除きましょう。それより前に置いたクイーンと両立する解はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Try row %2, column %3. No row has fewer safe squares than its %1, and from this one the board can be completed.</source>
        <comment>Try row %2, column %3: it is the only safe square left in that row.</comment>
        <translation>
            <numerusform>%2行%3列を試しましょう。この行の安全なマスは%1個で、これより少ない行はありません。このマスに置けば盤を完成できます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every row has a queen, and none attacks another.</source>
        <translation>すべての行にクイーンがあり、どれも攻撃し合っていません。</translation>
    </message>
    <message>
        <source>Click a square to put a queen there. None may attack another.</source>
        <translation>マスをクリックしてクイーンを置いてください。互いに攻撃し合ってはいけません。</translation>
    </message>
    <message>
        <source>Nothing attacks row %1, column %2.</source>
        <translation>%1行%2列は攻撃されていません。</translation>
    </message>
    <message>
        <source>The queen at row %1, column %2 is lifted.</source>
        <translation>%1行%2列のクイーンを取り除きました。</translation>
    </message>
    <message>
        <source>But row %1 has no safe square left, so a queen has to move.</source>
        <translation>ただし、%1行目に安全なマスが残っていないので、どれかのクイーンを動かす必要があります。</translation>
    </message>
    <message>
        <source>The board can’t be completed from here.</source>
        <translation>ここからは盤を完成できません。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 ways to complete the board.</source>
        <comment>There is %1 way to complete the board.</comment>
        <translation>
            <numerusform>盤を完成させる方法は%1通りあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to put down or lift a queen. Drag to move one.</source>
        <translation>クリックでクイーンを置いたり取り除いたりできます。ドラッグで動かせます。</translation>
    </message>
    <message>
        <source>Mark attacked squares</source>
        <translation>攻撃されているマスを表示</translation>
    </message>
    <message>
        <source>Count the completions</source>
        <translation>完成のさせ方を数える</translation>
    </message>
    <message>
        <source>The queen in row %3 attacks row %1, column %2.</source>
        <translation>%1行%2列は、%3行目のクイーンに攻撃されています。</translation>
    </message>
    <message>
        <source>Row %1, column %2 has been tried already.</source>
        <translation>%1行%2列はすでに試しました。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is safe too, but the method tries squares from the left.</source>
        <translation>%1行%2列も安全ですが、この解法は左のマスから順に試します。</translation>
    </message>
    <message>
        <source>Row %1, column %2 is safe, but in the half that the mirror method skips.</source>
        <translation>%1行%2列は安全ですが、鏡像の解法では飛ばす側の半分にあります。</translation>
    </message>
    <message>
        <source>Where in row %1 does the next queen go?</source>
        <translation>次のクイーンは%1行目のどこに置きますか？</translation>
    </message>
    <message>
        <source>Nowhere: back up</source>
        <translation>置けないので戻る</translation>
    </message>
    <message>
        <source>Which square of row %1 is attacked least?</source>
        <translation>%1行目で攻撃が最も少ないマスはどれですか？</translation>
    </message>
    <message numerus="yes">
        <source>Column %2 is attacked by %1 queens.</source>
        <comment>Column %2 is attacked by %1 queen.</comment>
        <translation>
            <numerusform>%2列目を攻撃するクイーンは%1個です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a queen on row %1, column %2 without looking: the next call will check it.</source>
        <translation>確かめずに%1行%2列にクイーンを置く。判定は次の呼び出しに任せる。</translation>
    </message>
    <message>
        <source>No queen attacks the one on row %1, column %2, so this call carries on.</source>
        <translation>%1行%2列のクイーンはどのクイーンにも攻撃されていないので、この呼び出しは先へ進む。</translation>
    </message>
    <message>
        <source>That call returned at once, so take back the queen on row %1, column %2.</source>
        <translation>呼び出しがすぐに戻ってきたので、%1行%2列のクイーンを取り除く。</translation>
    </message>
    <message>
        <source>Place, then check</source>
        <translation>置いてから判定</translation>
    </message>
    <message>
        <source>The shortest program: put a queen on every square in turn, and let the next call check it. It pays with a call for every square that fails.</source>
        <translation>いちばん短いプログラム。すべてのマスに順にクイーンを置き、判定は次の呼び出しに任せる。そのかわり、置けないマスでも毎回呼び出しが起こる。</translation>
    </message>
    <message>
        <source>if the last queen is attacked: return</source>
        <translation>直前のクイーンが攻撃されたら戻る</translation>
    </message>
    <message>
        <source>else it stays</source>
        <translation>でなければそのまま</translation>
    </message>
    <message>
        <source>put a queen</source>
        <translation>置く</translation>
    </message>
    <message>
        <source>Scan earlier queens</source>
        <translation>既存のクイーンを走査</translation>
    </message>
    <message>
        <source>One loop and no recursion. Each square is compared with the queens already placed, one by one, so a test costs more the fuller the board is.</source>
        <translation>ループ1つだけで、再帰は使わない。各マスをすでに置いたクイーンと1個ずつ比べるので、盤が埋まるほど判定の手間が増える。</translation>
    </message>
    <message>
        <source>row = 1; while row &gt; 0:</source>
        <translation>row = 1; row &gt; 0の間：</translation>
    </message>
    <message>
        <source>column[row] += 1</source>
        <translation>column[row] += 1</translation>
    </message>
    <message>
        <source>if off the board: row -= 1</source>
        <translation>盤の外なら：row -= 1</translation>
    </message>
    <message>
        <source>else if a queen attacks: skip</source>
        <translation>盤内でも攻撃されたら飛ばす</translation>
    </message>
    <message>
        <source>put a queen; row += 1</source>
        <translation>置く; row += 1</translation>
    </message>
    <message>
        <source>This file has format %1, which is newer than this program. It reads format %2, so install a newer Riddlescope.</source>
        <translation>このファイルの形式は%1で、このプログラムが読める形式%2より新しいものです。新しいRiddlescopeをインストールしてください。</translation>
    </message>
    <message>
        <source>There is no format %1. Write format = %2.</source>
        <translation>形式%1はありません。format = %2と書いてください。</translation>
    </message>
    <message>
        <source>%1 is under a heading, so it belongs to that. Move it above the first heading.</source>
        <translation>%1は見出しの下にあるため、その見出しに属しています。最初の見出しより上に移してください。</translation>
    </message>
    <message>
        <source>%1 is not a date. Write dates like 9/1, September 1 or 1 Sep.</source>
        <translation>%1は日付ではありません。9/1、September 1、1 Sepのように書いてください。</translation>
    </message>
    <message>
        <source>%1 is not a date: the month comes first, from 1 to 12.</source>
        <translation>%1は日付ではありません。月を先に、1から12までで書いてください。</translation>
    </message>
    <message>
        <source>%1 is not a date: the days of %2 run from 1 to %3.</source>
        <translation>%1は日付ではありません。%2は1日から%3日までです。</translation>
    </message>
    <message>
        <source>%1 is not a date that can be read. Put the year first, like 2001-09-29, or name the month, like 29 September 2001.</source>
        <translation>%1は日付として読み取れません。2001-09-29のように年を先に書くか、29 September 2001のように月の名前を書いてください。</translation>
    </message>
    <message>
        <source>%1 is not a date: in that year, the days of %2 run from 1 to %3.</source>
        <translation>%1は日付ではありません。その年の%2は1日から%3日までです。</translation>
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
        <translation>%1行目、%2文字目：%3</translation>
    </message>
    <message>
        <source>This computer has too little free memory for that. Try a smaller puzzle.</source>
        <translation>コンピューターの空きメモリが足りません。もっと小さいパズルで試してください。</translation>
    </message>
    <message>
        <source>%1 divides by zero.</source>
        <translation>%1で、0による割り算が起きます。</translation>
    </message>
    <message>
        <source>Rule that case out first, as in “x != 0 and 10 / x &gt; 1”.</source>
        <translation>「x != 0 and 10 / x &gt; 1」のように、先にその場合を除いてください。</translation>
    </message>
    <message>
        <source>%1 overflows.</source>
        <translation>%1で、桁あふれが起きます。</translation>
    </message>
    <message>
        <source>Keep every result within 9 × 10^18 of zero.</source>
        <translation>どの計算結果も、絶対値が9 × 10^18以下になるようにしてください。</translation>
    </message>
    <message>
        <source>%1 is a text, where a number is needed.</source>
        <translation>%1は文字列ですが、ここには数が必要です。</translation>
    </message>
    <message>
        <source>%1 is a text, where true or false is needed.</source>
        <translation>%1は文字列ですが、ここにはtrueかfalseが必要です。</translation>
    </message>
    <message>
        <source>A text can only be compared, with ==, != or in.</source>
        <translation>文字列にできるのは、==、!=、inによる比較だけです。</translation>
    </message>
    <message>
        <source>That happens with %1.</source>
        <translation>これは%1のときに起きます。</translation>
    </message>
    <message>
        <source>Expected %1, but the input ends here.</source>
        <translation>%1が必要ですが、入力がここで終わっています。</translation>
    </message>
    <message>
        <source>Expected %1.</source>
        <translation>%1が必要です。</translation>
    </message>
    <message>
        <source>Expected %1, but the line ends here.</source>
        <translation>%1が必要ですが、行がここで終わっています。</translation>
    </message>
    <message>
        <source>Expected the end of the line after %1, but found %2.</source>
        <translation>%1のあとで行が終わるはずですが、%2があります。</translation>
    </message>
    <message>
        <source>line %1, column %2</source>
        <translation>%1行目、%2文字目</translation>
    </message>
    <message>
        <source>%1 is unknown: no such name has been declared.</source>
        <translation>%1は不明です。この名前は宣言されていません。</translation>
    </message>
    <message>
        <source>Each expression has its own quotation marks, like [&quot;x&quot;, &quot;y&quot;].</source>
        <translation>[&quot;x&quot;, &quot;y&quot;]のように、式を1つずつ引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>もしかして%1ですか？</translation>
    </message>
    <message>
        <source>a sign like + or ==, “and”, “or”, or the end</source>
        <translation>+や==などの記号、「and」、「or」、または式の終わり</translation>
    </message>
    <message>
        <source>Expected %1, but the expression ends.</source>
        <translation>%1が必要ですが、式が終わっています。</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <translation>%1が必要なところに、%2があります。</translation>
    </message>
    <message>
        <source>The expression goes more than %1 levels deep, which is the limit.</source>
        <translation>式の入れ子が、上限の%1段を超えています。</translation>
    </message>
    <message>
        <source>This text has no closing quotation mark. Write it like &apos;red&apos;.</source>
        <translation>この文字列には閉じる引用符がありません。&apos;red&apos;のように書いてください。</translation>
    </message>
    <message>
        <source>a number, a name, a text or a bracket</source>
        <translation>数、名前、文字列、または括弧</translation>
    </message>
    <message>
        <source>%1 is a person. Say what they know like this: knows(%2, %3).</source>
        <translation>%1は人です。その人が知っていることは、knows(%2, %3)のように書いてください。</translation>
    </message>
    <message>
        <source>Write it like %1.</source>
        <translation>%1のように書いてください。</translation>
    </message>
    <message>
        <source>%1 is about knowledge, so it can stand only in a claim.</source>
        <translation>%1は知識を表すので、命題（claim）の中でしか使えません。</translation>
    </message>
    <message>
        <source>the name of a person</source>
        <translation>人の名前</translation>
    </message>
    <message>
        <source>After the person come a comma and what is known.</source>
        <translation>人の名前のあとに、コンマと、知っている内容を書いてください。</translation>
    </message>
    <message>
        <source>%1 has the wrong number of items in its brackets.</source>
        <translation>%1の括弧内の項目の数が正しくありません。</translation>
    </message>
    <message>
        <source>Use a whole number from %1 to %2.</source>
        <translation>%1から%2までの整数にしてください。</translation>
    </message>
    <message>
        <source>The number is missing.</source>
        <translation>数がありません。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1は整数ではありません。</translation>
    </message>
    <message>
        <source>%1 is out of range.</source>
        <translation>%1は範囲外です。</translation>
    </message>
    <message>
        <source>%1 looks like part of a larger number. In a list, commas and spaces separate the numbers, so write 1000 without them.</source>
        <translation>%1は大きな数の一部のようです。リストではコンマと空白が数の区切りになるので、1000のように続けて書いてください。</translation>
    </message>
    <message>
        <source>%1 is neither yes nor no. Use %2 or %3.</source>
        <translation>%1は「はい」でも「いいえ」でもありません。%2か%3を使ってください。</translation>
    </message>
    <message>
        <source>%1 could mean %2. Type more of it.</source>
        <translation>%1は、%2のどれを指すのかわかりません。もう少し先まで入力してください。</translation>
    </message>
    <message>
        <source>%1 is unknown.</source>
        <translation>%1は不明です。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>%1を使ってください。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of clauses</comment>
        <translation>%1、かつ%2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two whole sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Lists and tables go more than %1 levels deep here, which is the limit.</source>
        <translation>リストやテーブルの入れ子が、ここで上限の%1段を超えています。</translation>
    </message>
    <message>
        <source>Each line is key = value, a heading like [cast], or a # comment.</source>
        <translation>各行には、key = value、[cast]のような見出し、#で始まるコメントのいずれかを書きます。</translation>
    </message>
    <message>
        <source>This line’s key has been given before. Keep one of them or, if it begins another statement or rule, put a heading like [[says]] above it.</source>
        <translation>この行のキーはすでに指定されています。どちらか一方だけを残してください。別の発言やルールの始まりなら、上に[[says]]のような見出しを付けてください。</translation>
    </message>
    <message>
        <source>A backslash in a text has to be doubled.</source>
        <translation>文字列の中のバックスラッシュは、2つ重ねて書いてください。</translation>
    </message>
    <message>
        <source>A text ends on its own line, with the quotation mark that it began with. For several lines, use three marks at each end.</source>
        <translation>文字列は、始めと同じ引用符で、同じ行のうちに閉じてください。複数行にするには、両端に引用符を3つずつ付けます。</translation>
    </message>
    <message>
        <source>Put a key with letters other than A to Z in quotation marks.</source>
        <translation>A～Z以外の文字を含むキーは、引用符で囲んでください。</translation>
    </message>
    <message>
        <source>Put a range in quotation marks, like &quot;1..8&quot;.</source>
        <translation>範囲は、&quot;1..8&quot;のように引用符で囲んでください。</translation>
    </message>
    <message>
        <source>A list has commas between its items, and ends with ]. One that began on an earlier line may lack that.</source>
        <translation>リストは項目をコンマで区切り、]で閉じます。前の行で始まったリストが閉じていないのかもしれません。</translation>
    </message>
    <message>
        <source>A table in braces has commas between its items, and stays on one line, like { count = 3, rows = true }.</source>
        <translation>波括弧のテーブルは、{ count = 3, rows = true }のように、項目をコンマで区切って1行に書いてください。</translation>
    </message>
    <message>
        <source>A heading stands alone on its line, like [cast] or [[says]].</source>
        <translation>見出しは、[cast]や[[says]]のように、それだけで1行にしてください。</translation>
    </message>
    <message>
        <source>That number is too large. Use at most 18 digits.</source>
        <translation>数が大きすぎます。18桁以内にしてください。</translation>
    </message>
    <message>
        <source>After = comes one value: a whole number, true, false, a text in quotation marks, or a list in square brackets.</source>
        <translation>=のあとには値を1つ書きます。整数、true、false、引用符で囲んだ文字列、角括弧で囲んだリストのいずれかです。</translation>
    </message>
    <message>
        <source>The text ends too soon.</source>
        <translation>テキストが途中で終わっています。</translation>
    </message>
    <message>
        <source>%1 can’t be read.</source>
        <translation>%1を読み取れません。</translation>
    </message>
    <message>
        <source>The text is longer than %1 MB, which is the limit.</source>
        <translation>テキストが上限の%1 MBを超えています。</translation>
    </message>
    <message>
        <source>%1 is missing. Add a line like: %2</source>
        <translation>%1がありません。次のような行を追加してください：%2</translation>
    </message>
    <message>
        <source>A table belongs here: a heading in square brackets with key = value lines below it, or { key = value }.</source>
        <translation>ここにはテーブルが必要です。角括弧の見出しの下にkey = valueの行を並べるか、{ key = value }と書いてください。</translation>
    </message>
    <message>
        <source>One value belongs here, not a list or a table. Write a number, or a text in quotation marks.</source>
        <translation>ここにはリストやテーブルではなく、値が1つ必要です。数か、引用符で囲んだ文字列を書いてください。</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>A sheet to work on, and then the answer key.</source>
        <translation>書き込み用のワークシートと、その解答です。</translation>
    </message>
    <message>
        <source>One picture.</source>
        <translation>画像1枚です。</translation>
    </message>
    <message numerus="yes">
        <source>%1 key moments.</source>
        <comment>%1 key moment.</comment>
        <translation>
            <numerusform>要所は%1か所です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 steps.</source>
        <comment>%1 step.</comment>
        <translation>
            <numerusform>%1ステップです。</numerusform>
        </translation>
    </message>
    <message>
        <source>The story and the rules</source>
        <translation>物語とルール</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>to the step before</comment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>step</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>%1 · step %2</source>
        <translation>%1 · ステップ%2</translation>
    </message>
    <message>
        <source>Can’t make a temporary folder: %1.</source>
        <translation>一時フォルダーを作れません：%1。</translation>
    </message>
    <message>
        <source>Picture (PNG)</source>
        <translation>画像（PNG）</translation>
    </message>
    <message>
        <source>Vector picture (SVG)</source>
        <translation>ベクター画像（SVG）</translation>
    </message>
    <message>
        <source>Slides (PDF)</source>
        <translation>スライド（PDF）</translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation>アニメーション（GIF）</translation>
    </message>
    <message>
        <source>Video (MP4)</source>
        <translation>動画（MP4）</translation>
    </message>
    <message>
        <source>Page for students (HTML)</source>
        <translation>生徒用ページ（HTML）</translation>
    </message>
    <message>
        <source>%1 is not a size that can be drawn. Write it like 1280x720, with each side from %2 to %3.</source>
        <translation>%1は描画できるサイズではありません。1280x720のように書き、各辺を%2～%3にしてください。</translation>
    </message>
    <message>
        <source>%1 won’t do as the seconds for a step. Use a number from 0.04 to 60, like 1.5.</source>
        <translation>%1は1ステップの秒数として使えません。1.5のように、0.04～60の数にしてください。</translation>
    </message>
    <message>
        <source>Solving: %1 steps</source>
        <translation>解いています：%1ステップ</translation>
    </message>
    <message>
        <source>Drawing %1 of %2</source>
        <translation>描画中：%1/%2</translation>
    </message>
    <message>
        <source>Name</source>
        <comment>of a student</comment>
        <translation>氏名</translation>
    </message>
    <message>
        <source>Answer, and why</source>
        <translation>答えとその理由</translation>
    </message>
    <message>
        <source>It goes on; the program shows the rest.</source>
        <translation>まだ続きます。残りはプログラムで見られます。</translation>
    </message>
    <message>
        <source>These are the first %1.</source>
        <translation>最初の%1個だけを示します。</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>解答：%1</translation>
    </message>
    <message>
        <source>How it is found</source>
        <translation>求め方</translation>
    </message>
    <message>
        <source>A puzzle of &amp;knowledge, from ranges</source>
        <translation>知識のパズル：範囲から(&amp;K)</translation>
    </message>
    <message>
        <source>A puzzle of knowledge, from a &amp;list</source>
        <translation>知識のパズル：リストから(&amp;L)</translation>
    </message>
    <message>
        <source>A &amp;crossing</source>
        <translation>川渡り(&amp;C)</translation>
    </message>
    <message>
        <source>Can’t read %1: %2.</source>
        <translation>%1を読み込めません：%2。</translation>
    </message>
    <message>
        <source>There is more than %1 MB in %2, which is the limit. Split it.</source>
        <translation>%2が上限の%1 MBを超えています。分割してください。</translation>
    </message>
    <message>
        <source>The encoding of %1 is unknown. Save it as UTF-8 text.</source>
        <translation>%1の文字コードがわかりません。UTF-8のテキストとして保存してください。</translation>
    </message>
    <message>
        <source>Can’t write “%1”: %2. Choose a folder that exists and can be written to.</source>
        <translation>「%1」に書き込めません：%2。書き込みのできる既存のフォルダーを選んでください。</translation>
    </message>
    <message>
        <source>the standard input</source>
        <translation>標準入力</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>そのファイルまたはフォルダーがありません</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>権限がありません</translation>
    </message>
    <message>
        <source>It is a folder</source>
        <translation>これはフォルダーです</translation>
    </message>
    <message>
        <source>No space left on the disk</source>
        <translation>ディスクに空きがありません</translation>
    </message>
    <message>
        <source>The disk is read-only</source>
        <translation>ディスクは読み取り専用です</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>ブレークポイント</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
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
            <numerusform>グループ%2：盤面%1個</numerusform>
        </translation>
    </message>
    <message>
        <source>Press Space to go on to a question.</source>
        <translation>Spaceを押すと、次の問いまで進みます。</translation>
    </message>
    <message>
        <source>Score: %1 of %2.</source>
        <translation>得点：%2問中%1問正解。</translation>
    </message>
    <message>
        <source>Space reveals the answer.</source>
        <translation>Spaceで答えを表示します。</translation>
    </message>
    <message>
        <source>This is your position. Play takes you back to it.</source>
        <translation>これはあなたの局面です。「挑戦」でここに戻れます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 families</source>
        <comment>%1 family</comment>
        <translation>
            <numerusform>%1グループ</numerusform>
        </translation>
    </message>
    <message>
        <source>the first %1</source>
        <translation>最初の%1個</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度挑戦</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>考え中…</translation>
    </message>
    <message>
        <source>Thinking: %1 steps so far…</source>
        <translation>考え中：現在%1ステップ…</translation>
    </message>
    <message>
        <source>Stop thinking</source>
        <translation>考えるのをやめる</translation>
    </message>
    <message>
        <source>The computer can’t work this one out.</source>
        <translation>この局面は、コンピューターには解ききれません。</translation>
    </message>
    <message>
        <source>Think on</source>
        <translation>さらに考える</translation>
    </message>
    <message>
        <source>key moments reached</source>
        <translation>到達した要所</translation>
    </message>
    <message>
        <source>Work so far, in %1</source>
        <translation>ここまでの作業量（%1）</translation>
    </message>
    <message>
        <source>Work by size, in %1 (log scale)</source>
        <translation>サイズ別の作業量（%1、対数目盛）</translation>
    </message>
    <message>
        <source>Click each one on the scene, or choose None.</source>
        <translation>当てはまるものを図からすべて選ぶか、「なし」を選んでください。</translation>
    </message>
    <message>
        <source>Click any others, and then check.</source>
        <translation>ほかにもあればクリックして、答え合わせをしてください。</translation>
    </message>
    <message>
        <source>None</source>
        <comment>of the dates or people</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Click your answer within the outline.</source>
        <translation>枠の中で答えをクリックしてください。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>続ける</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>正解！</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>残念。</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Changed for this method.</source>
        <translation>この解法に合わせて変更しました。</translation>
    </message>
    <message>
        <source>Enter shows a cursor on the scene, and Esc takes it away.</source>
        <translation>Enterで場面にカーソルを出し、Escで消します。</translation>
    </message>
    <message>
        <source>Speed: %1 / s</source>
        <translation>速さ：%1ステップ/秒</translation>
    </message>
    <message>
        <source>%1. Esc stops.</source>
        <translation>%1。Escで停止します。</translation>
    </message>
    <message>
        <source>Working: step %1. Esc stops.</source>
        <translation>処理中：ステップ%1。Escで停止します。</translation>
    </message>
    <message>
        <source>Breakpoint at step %1</source>
        <translation>ステップ%1のブレークポイント</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ステップ%1/%2</translation>
    </message>
    <message>
        <source>Step %1 of at least %2</source>
        <translation>ステップ%1/%2以上</translation>
    </message>
    <message>
        <source>key moments</source>
        <translation>要所</translation>
    </message>
    <message>
        <source>Working: %1 %2. Esc stops.</source>
        <comment>a number, its unit</comment>
        <translation>処理中（%2：%1）。Escで停止します。</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <comment>two numbers, their unit</comment>
        <translation>%3：%1/%2</translation>
    </message>
    <message>
        <source>%1 of at least %2 %3</source>
        <comment>two numbers, their unit</comment>
        <translation>%3：%1/%2以上</translation>
    </message>
    <message>
        <source>Level by work</source>
        <translation>作業量でそろえる</translation>
    </message>
    <message>
        <source>Level by key moment</source>
        <translation>要所でそろえる</translation>
    </message>
    <message>
        <source>Told %1: it must be %2!</source>
        <translation>%1なら、%2だ！</translation>
    </message>
    <message numerus="yes">
        <source>Told %2: any of %1 dates.</source>
        <comment>Told %2: %1 date.</comment>
        <translation>
            <numerusform>%2なら、候補は%1個。</numerusform>
        </translation>
    </message>
    <message>
        <source>Told %1: it could be %2.</source>
        <translation>%1なら、候補は%2。</translation>
    </message>
    <message>
        <source>knows the month</source>
        <translation>月を知る人</translation>
    </message>
    <message>
        <source>knows the day</source>
        <translation>日を知る人</translation>
    </message>
    <message>
        <source>Show only these dates</source>
        <translation>候補の日付だけ表示</translation>
    </message>
    <message>
        <source>Show the whole year</source>
        <translation>1年全体を表示</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>Strike out %1</source>
        <translation>%1を消す</translation>
    </message>
    <message>
        <source>Let %1 stay</source>
        <translation>%1を残す</translation>
    </message>
    <message>
        <source>The whole year has room to add any date</source>
        <translation>1年全体を表示すると、どの日付でも追加できます</translation>
    </message>
    <message>
        <source>Click to add %1</source>
        <translation>クリックで%1を追加</translation>
    </message>
    <message>
        <source>Click to remove %1</source>
        <translation>クリックで%1を削除</translation>
    </message>
    <message>
        <source>%1 is the only date, so it has to stay</source>
        <translation>日付は%1だけなので、削除できません</translation>
    </message>
    <message>
        <source>Click for %1</source>
        <translation>クリックで%1を選択</translation>
    </message>
    <message>
        <source>Click or drag to fill cells</source>
        <translation>クリックかドラッグで埋める</translation>
    </message>
    <message>
        <source>Click or drag to free cells</source>
        <translation>クリックかドラッグで空ける</translation>
    </message>
    <message>
        <source>taken</source>
        <comment>of a cell</comment>
        <translation>使用済み</translation>
    </message>
    <message>
        <source>Take away a row</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Add a row</source>
        <translation>行を追加</translation>
    </message>
    <message>
        <source>Take away a column</source>
        <translation>列を削除</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>列を追加</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>値%1</translation>
    </message>
    <message numerus="yes">
        <source>Values of %1 regions</source>
        <comment>Value of %1 region</comment>
        <translation>
            <numerusform>%1個の領域の値</numerusform>
        </translation>
    </message>
    <message>
        <source>xor: %1</source>
        <translation>XOR：%1</translation>
    </message>
    <message>
        <source>xor of the first %1: %2</source>
        <translation>最初の%1個のXOR：%2</translation>
    </message>
    <message>
        <source>Values that its moves reach</source>
        <translation>1手で移る先の値</translation>
    </message>
    <message>
        <source>Show month pages</source>
        <translation>月ごとに表示</translation>
    </message>
    <message>
        <source>Show whole years</source>
        <translation>年ごとに表示</translation>
    </message>
    <message>
        <source>Mon</source>
        <translation>月</translation>
    </message>
    <message>
        <source>Tue</source>
        <translation>火</translation>
    </message>
    <message>
        <source>Wed</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Thu</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Fri</source>
        <translation>金</translation>
    </message>
    <message>
        <source>Sat</source>
        <translation>土</translation>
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
        <translation>手番の勝ち</translation>
    </message>
    <message>
        <source>mover loses</source>
        <translation>手番の負け</translation>
    </message>
    <message>
        <source>small number: month + day</source>
        <translation>小さい数字：月 + 日</translation>
    </message>
    <message>
        <source>small number: Grundy value</source>
        <translation>小さい数字：グランディ数</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>%1に進める</translation>
    </message>
    <message>
        <source>Whole years show the pattern, and months the moves</source>
        <translation>年表示ではパターンが、月表示では手がわかります</translation>
    </message>
    <message>
        <source>Click to start on %1</source>
        <translation>クリックで%1から開始</translation>
    </message>
    <message>
        <source>%1 M</source>
        <comment>millions</comment>
        <translation>%1M</translation>
    </message>
    <message>
        <source>none</source>
        <comment>in a list</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Queens</source>
        <comment>on the board</comment>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>Attacking each other</source>
        <translation>互いに攻撃している</translation>
    </message>
    <message>
        <source>In the boat, at the near bank</source>
        <translation>舟の上（手前の岸）</translation>
    </message>
    <message>
        <source>In the boat, at the far bank</source>
        <translation>舟の上（向こう岸）</translation>
    </message>
    <message>
        <source>Near bank</source>
        <translation>手前の岸</translation>
    </message>
    <message>
        <source>In the boat, on the water</source>
        <translation>舟の上（川の途中）</translation>
    </message>
    <message>
        <source>Far bank</source>
        <translation>向こう岸</translation>
    </message>
    <message>
        <source>Some of the worlds</source>
        <translation>世界の一部</translation>
    </message>
    <message>
        <source>The worlds</source>
        <translation>世界の一覧</translation>
    </message>
    <message>
        <source>spoke in round %1</source>
        <translation>第%1ラウンドで答えた</translation>
    </message>
    <message>
        <source>Heaps</source>
        <comment>their sizes</comment>
        <translation>山</translation>
    </message>
    <message>
        <source>Free columns in row %1</source>
        <translation>%1行目の空いている列</translation>
    </message>
    <message>
        <source>The current date</source>
        <translation>いまの日付</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目標日</translation>
    </message>
    <message>
        <source>row %1 column %2</source>
        <translation>%1行%2列</translation>
    </message>
    <message>
        <source>Your crossings will be listed here.</source>
        <translation>渡った記録がここに並びます。</translation>
    </message>
    <message numerus="yes">
        <source>%1 best plans</source>
        <comment>%1 best plan</comment>
        <translation>
            <numerusform>最善手順%1通り</numerusform>
        </translation>
    </message>
    <message>
        <source>best plans</source>
        <translation>最善手順</translation>
    </message>
    <message>
        <source>visited</source>
        <translation>訪問済</translation>
    </message>
    <message>
        <source>boat across</source>
        <translation>舟は向こう</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>待機中</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未発見</translation>
    </message>
    <message>
        <source>Safe states, by who is across</source>
        <translation>安全な状態（渡った者別）</translation>
    </message>
    <message>
        <source>Safe states, from the start on</source>
        <translation>安全な状態（最初から順に）</translation>
    </message>
    <message>
        <source>Too many states to draw. Those found, by how many are across:</source>
        <translation>状態が多すぎて描けません。見つけた状態（渡った数別）：</translation>
    </message>
    <message>
        <source>Across, with the boat: %1</source>
        <translation>向こう岸（舟あり）：%1</translation>
    </message>
    <message>
        <source>Across, without the boat: %1</source>
        <translation>向こう岸（舟なし）：%1</translation>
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
        <translation>%1を岸に戻す</translation>
    </message>
    <message>
        <source>Put %1 in the boat</source>
        <translation>%1を舟に乗せる</translation>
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
        <translation>プレイヤー%1勝利</translation>
    </message>
    <message>
        <source>Player %1 to move</source>
        <translation>プレイヤー%1の番</translation>
    </message>
    <message>
        <source>Not known yet</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Player %1 can win</source>
        <translation>プレイヤー%1必勝</translation>
    </message>
    <message>
        <source>Player %1 will lose</source>
        <translation>プレイヤー%1必敗</translation>
    </message>
    <message>
        <source>Moves so far</source>
        <translation>これまでの手</translation>
    </message>
    <message>
        <source>None</source>
        <comment>winning moves</comment>
        <translation>なし</translation>
    </message>
    <message>
        <source>A best line</source>
        <translation>最善手順例</translation>
    </message>
    <message>
        <source>The computer wins</source>
        <translation>相手の勝ち</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>あなたの勝ち</translation>
    </message>
    <message>
        <source>The computer’s move</source>
        <translation>相手の番</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>no move</source>
        <translation>手なし</translation>
    </message>
    <message>
        <source>move %1 of %2</source>
        <translation>%2手中%1番目</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves to try</source>
        <comment>%1 move to try</comment>
        <translation>
            <numerusform>試す手は%1通り</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>after %1 earlier moves:</source>
        <comment>after %1 earlier move:</comment>
        <translation>
            <numerusform>これより前に%1手：</numerusform>
        </translation>
    </message>
    <message>
        <source>A repeat of step %1</source>
        <translation>ステップ%1と同じ</translation>
    </message>
    <message>
        <source>smallest missing (mex): %1</source>
        <translation>現れない最小値(mex)：%1</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a number of hats, their colour</comment>
        <translation>%2%1個</translation>
    </message>
    <message>
        <source>You are %1</source>
        <translation>あなたは%1</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>第%1ラウンド</translation>
    </message>
    <message>
        <source>Mine is %1!</source>
        <translation>私の帽子は%1だ！</translation>
    </message>
    <message>
        <source>It must be %1</source>
        <translation>%1のはずだ</translation>
    </message>
    <message>
        <source>I can’t tell</source>
        <translation>わからない</translation>
    </message>
    <message>
        <source>(silence)</source>
        <translation>（沈黙）</translation>
    </message>
    <message>
        <source>Take %1’s place</source>
        <translation>%1になる</translation>
    </message>
    <message>
        <source>Click to change %1’s hat</source>
        <translation>クリックで%1の帽子を変える</translation>
    </message>
    <message>
        <source>Line-ups still possible: %1 of %2</source>
        <translation>可能な並び：%2通り中%1通り</translation>
    </message>
    <message>
        <source>Outlined: those that fit what %1 sees.</source>
        <translation>枠付き：%1に見えるものと合う並び。</translation>
    </message>
    <message>
        <source>A sample of %1.</source>
        <translation>%1通りを抜粋。</translation>
    </message>
    <message>
        <source>Who knows which hat</source>
        <translation>誰がどの帽子を知るか</translation>
    </message>
    <message>
        <source>%1 knows</source>
        <translation>%1が知る</translation>
    </message>
    <message>
        <source>%1’s</source>
        <comment>somebody&apos;s hat</comment>
        <translation>%1の</translation>
    </message>
    <message>
        <source>value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>size</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>%1 binary digits</source>
        <translation>2進数で%1桁</translation>
    </message>
    <message>
        <source>xor</source>
        <translation>XOR</translation>
    </message>
    <message>
        <source>No heap over 1: the rule flips</source>
        <translation>どの山も1個以下：規則が逆転</translation>
    </message>
    <message>
        <source>Take %1 from heap %2</source>
        <translation>山%2から%1個取る</translation>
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
        <translation>山</translation>
    </message>
    <message>
        <source>Add a heap</source>
        <translation>山を追加</translation>
    </message>
    <message>
        <source>%1 from heap %2</source>
        <comment>a move</comment>
        <translation>山%2から%1個</translation>
    </message>
    <message>
        <source>Click to start with one less in heap %1</source>
        <translation>クリックで山%1を1個減らして開始</translation>
    </message>
    <message>
        <source>Start with one more in heap %1</source>
        <translation>山%1を1個増やして開始</translation>
    </message>
    <message>
        <source>Start with another heap</source>
        <translation>山を1つ増やして開始</translation>
    </message>
    <message>
        <source>period %1</source>
        <translation>周期%1</translation>
    </message>
    <message>
        <source>attacked</source>
        <translation>攻撃あり</translation>
    </message>
    <message>
        <source>tried already</source>
        <translation>試行済み</translation>
    </message>
    <message>
        <source>mirror half: skipped</source>
        <translation>鏡像の半分：省略</translation>
    </message>
    <message>
        <source>Click to free this queen</source>
        <translation>クリックで固定を解除</translation>
    </message>
    <message>
        <source>Click to fix a queen here</source>
        <translation>クリックでクイーンを固定</translation>
    </message>
    <message>
        <source>a queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>Click to lift this queen, or drag her</source>
        <translation>クリックで取り除く、ドラッグで動かす</translation>
    </message>
    <message>
        <source>Click to put a queen here</source>
        <translation>クリックでクイーンを置く</translation>
    </message>
    <message>
        <source>Every queen is on the board: move one</source>
        <translation>全部配置済み：どれかを動かしましょう</translation>
    </message>
    <message>
        <source>The array column[row]</source>
        <translation>配列column[row]</translation>
    </message>
    <message>
        <source>attacks</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>no attack</source>
        <translation>攻撃なし</translation>
    </message>
    <message>
        <source>The calls that are open</source>
        <translation>実行中の呼び出し</translation>
    </message>
    <message>
        <source>place(%1)</source>
        <translation>place(%1)</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1列目</translation>
    </message>
    <message>
        <source>check fails</source>
        <translation>判定で失敗</translation>
    </message>
    <message>
        <source>check passes</source>
        <translation>判定を通過</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Falling diagonals</source>
        <translation>右下がりの斜め</translation>
    </message>
    <message>
        <source>row − column + %1</source>
        <translation>行 − 列 + %1</translation>
    </message>
    <message>
        <source>Rising diagonals</source>
        <translation>右上がりの斜め</translation>
    </message>
    <message>
        <source>row + column</source>
        <translation>行 + 列</translation>
    </message>
    <message>
        <source>The masks for row %1</source>
        <translation>%1行目のマスク</translation>
    </message>
    <message>
        <source>The masks</source>
        <translation>マスク</translation>
    </message>
    <message>
        <source>cols: stays as it is</source>
        <translation>cols：そのまま</translation>
    </message>
    <message>
        <source>right: shifts right each row</source>
        <translation>right：1行ごとに右へシフト</translation>
    </message>
    <message>
        <source>left: shifts left each row</source>
        <translation>left：1行ごとに左へシフト</translation>
    </message>
    <message>
        <source>free: in none of the three</source>
        <translation>free：3つのどれにもない</translation>
    </message>
    <message>
        <source>Squares left in each row</source>
        <translation>各行の残りのマス</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>配置済</translation>
    </message>
    <message>
        <source>Attacks on each square of row %1</source>
        <translation>%1行目の各マスへの攻撃数</translation>
    </message>
    <message>
        <source>Attacking pairs, repair by repair</source>
        <translation>修正ごとの攻撃し合う組の数</translation>
    </message>
    <message>
        <source>Repair begins when the board is full.</source>
        <translation>盤が埋まると修正が始まる。</translation>
    </message>
    <message>
        <source>trip %1</source>
        <translation>第%1便</translation>
    </message>
    <message>
        <source>start</source>
        <comment>a pointer</comment>
        <translation>先頭</translation>
    </message>
    <message>
        <source>end</source>
        <comment>a pointer</comment>
        <translation>末尾</translation>
    </message>
    <message>
        <source>The line of animals, boarding from the left</source>
        <translation>動物の列（左から順に乗る）</translation>
    </message>
    <message>
        <source>There is nobody to line up</source>
        <translation>並ぶ動物がいない</translation>
    </message>
    <message>
        <source>Near bank, after landing</source>
        <translation>到着後の手前の岸</translation>
    </message>
    <message>
        <source>Far bank, after landing</source>
        <translation>到着後の向こう岸</translation>
    </message>
    <message numerus="yes">
        <source>%1 trips so far</source>
        <comment>%1 trip so far</comment>
        <translation>
            <numerusform>ここまで%1便</numerusform>
        </translation>
    </message>
    <message>
        <source>Trip %1 of %2</source>
        <translation>第%1便/%2便</translation>
    </message>
    <message>
        <source>Take more aboard</source>
        <translation>さらに乗せる</translation>
    </message>
    <message>
        <source>Put some back ashore</source>
        <translation>岸に戻す</translation>
    </message>
    <message>
        <source>Put a sheep in the boat</source>
        <translation>羊を舟に乗せる</translation>
    </message>
    <message>
        <source>Put a wolf in the boat</source>
        <translation>オオカミを舟に乗せる</translation>
    </message>
    <message>
        <source>Unload the boat</source>
        <translation>舟から降ろす</translation>
    </message>
    <message>
        <source>In the boat: %1 of %2</source>
        <translation>舟の中：%1/%2匹</translation>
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
        <translation>危険</translation>
    </message>
    <message>
        <source>safe</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>now</source>
        <translation>今</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>plan</source>
        <translation>手順</translation>
    </message>
    <message>
        <source>route</source>
        <translation>経路</translation>
    </message>
    <message>
        <source>On the near bank, with the farmer</source>
        <translation>手前の岸（農夫がいる）</translation>
    </message>
    <message>
        <source>Animals left on the near bank</source>
        <translation>手前の岸に残る動物</translation>
    </message>
    <message>
        <source>On the near bank, without him</source>
        <translation>手前の岸（農夫がいない）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <comment>nodes, solutions</comment>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Some in which your claim holds</source>
        <translation>命題が成り立つ世界の例</translation>
    </message>
    <message>
        <source>There is no world at all</source>
        <translation>世界は1つもない</translation>
    </message>
    <message>
        <source>left of %1</source>
        <translation>%1のうち残り</translation>
    </message>
    <message>
        <source>before any statement</source>
        <translation>発言の前</translation>
    </message>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>まだ発言はない。</translation>
    </message>
    <message>
        <source>left</source>
        <comment>of worlds</comment>
        <translation>残り</translation>
    </message>
    <message>
        <source>your claim holds</source>
        <translation>命題が成り立つ</translation>
    </message>
    <message>
        <source>struck out now</source>
        <translation>今回消去</translation>
    </message>
    <message>
        <source>gone</source>
        <comment>of worlds</comment>
        <translation>消去</translation>
    </message>
    <message>
        <source>alike to the speaker</source>
        <translation>話し手には区別不能</translation>
    </message>
    <message>
        <source>Cards show %1. A person can’t tell apart cards that are joined by their line, or by a chain of their lines.</source>
        <translation>カードは%1を表します。ある人の線で直接または間接につながったカードは、その人には区別できません。</translation>
    </message>
    <message>
        <source>Hide the links</source>
        <translation>線を隠す</translation>
    </message>
    <message>
        <source>Show who can’t tell which apart</source>
        <translation>誰が何を区別できないか表示</translation>
    </message>
    <message>
        <source>Why does %1 go or stay?</source>
        <translation>%1が消える、または残る理由は？</translation>
    </message>
    <message>
        <source>Links join the worlds that look alike to somebody</source>
        <translation>誰かにとって区別できない世界どうしを線で結びます</translation>
    </message>
    <message>
        <source>About Riddlescope</source>
        <translation>Riddlescopeについて</translation>
    </message>
    <message>
        <source>Riddlescope %1 shows how classic reasoning puzzles get solved, step by step, forwards and backwards.

It is built with Qt %2.</source>
        <translation>Riddlescope %1は、古典的な推理パズルが解かれていく様子を、進めたり戻したりしながら1ステップずつ見られるプログラムです。

Qt %2を使用しています。</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy an exercise’s input first.</source>
        <translation>クリップボードにテキストがありません。先に演習問題の入力をコピーしてください。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message numerus="yes">
        <source>%1 cases. Double-click one to watch it.</source>
        <comment>%1 case. Double-click it to watch.</comment>
        <translation>
            <numerusform>ケースは%1件です。ダブルクリックすると、解く様子を見られます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Working on case %1 of %2.</source>
        <translation>ケース%1/%2を計算中。</translation>
    </message>
    <message>
        <source>Stopped after %1 of %2.</source>
        <translation>%2件中%1件を終えたところで停止しました。</translation>
    </message>
    <message>
        <source>The picture is copied, for pasting into slides.</source>
        <translation>画像をコピーしました。スライドに貼り付けられます。</translation>
    </message>
    <message>
        <source>That name ends in .%1, but this is to be a .%2 file. Change one of the two.</source>
        <translation>名前は.%1で終わっていますが、書き出すのは.%2ファイルです。どちらかを変えてください。</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>「%1」として保存しました。</translation>
    </message>
    <message>
        <source>Stopped. Nothing was written.</source>
        <translation>停止しました。何も書き出していません。</translation>
    </message>
    <message>
        <source>Make</source>
        <translation>形式</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source>the one on screen</source>
        <translation>表示中のステップ</translation>
    </message>
    <message>
        <source>From step</source>
        <translation>開始ステップ</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>最初</translation>
    </message>
    <message>
        <source>To step</source>
        <translation>終了ステップ</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>最後</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>表示する内容</translation>
    </message>
    <message>
        <source>What suits the length</source>
        <translation>長さに合わせる</translation>
    </message>
    <message>
        <source>The main steps</source>
        <translation>主なステップ</translation>
    </message>
    <message>
        <source>The key moments</source>
        <translation>要所</translation>
    </message>
    <message>
        <source>Seconds for each step</source>
        <translation>1ステップの秒数</translation>
    </message>
    <message>
        <source>what suits the puzzle</source>
        <translation>パズルに合わせる</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>サイズ（ピクセル）</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>It can’t be written out</source>
        <translation>テキストにできません</translation>
    </message>
    <message>
        <source>The file was not opened</source>
        <translation>ファイルを開けませんでした</translation>
    </message>
    <message>
        <source>“%1” is not a .riddle file: %2</source>
        <translation>「%1」は.riddleファイルではありません：%2</translation>
    </message>
    <message>
        <source>On the scene</source>
        <translation>場面の中</translation>
    </message>
    <message>
        <source>Arrows</source>
        <comment>keys</comment>
        <translation>矢印キー</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>カーソルを動かす</translation>
    </message>
    <message>
        <source>Enter</source>
        <comment>a key</comment>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Show it, or take what is under it</source>
        <translation>カーソルを出す、またはその下のものを選ぶ</translation>
    </message>
    <message>
        <source>1 to 9</source>
        <comment>keys</comment>
        <translation>1～9</translation>
    </message>
    <message>
        <source>Press a button</source>
        <translation>ボタンを押す</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー操作</translation>
    </message>
    <message>
        <source>Every file</source>
        <translation>全ファイル共通</translation>
    </message>
    <message>
        <source>comes first, with puzzle</source>
        <translation>puzzleとともに先頭に書く</translation>
    </message>
    <message>
        <source>your own words</source>
        <translation>自由な文章</translation>
    </message>
    <message>
        <source>where it opens</source>
        <translation>開いたときの解法と位置</translation>
    </message>
    <message>
        <source>each with step, name and note</source>
        <translation>それぞれにstep、name、note</translation>
    </message>
    <message>
        <source>what is possible at all</source>
        <translation>そもそもありうる組み合わせ</translation>
    </message>
    <message>
        <source>the question, if not every variable</source>
        <translation>問う変数（省略するとすべて）</translation>
    </message>
    <message>
        <source>or list them: columns and rows</source>
        <translation>または列挙する：columnsとrows</translation>
    </message>
    <message>
        <source>who is given what: Ann = [&quot;x + y&quot;]</source>
        <translation>誰が何を知らされるか：Ann = [&quot;x + y&quot;]</translation>
    </message>
    <message>
        <source>claim, and perhaps who, text and repeat</source>
        <translation>claimと、必要ならwho、text、repeat</translation>
    </message>
    <message>
        <source>she knows it; with no who, it is just true</source>
        <translation>本人が知っている。whoなしなら単に真</translation>
    </message>
    <message>
        <source>everybody aboard takes one</source>
        <translation>乗るものはみな1席を使う</translation>
    </message>
    <message>
        <source>the most that a load may weigh</source>
        <translation>一度に積める重さの上限</translation>
    </message>
    <message>
        <source>in the braces too; 1 and 0 unless given</source>
        <translation>これも波括弧内に。既定は1と0</translation>
    </message>
    <message>
        <source>when, and perhaps text and place</source>
        <translation>whenと、必要ならtext、place</translation>
    </message>
    <message>
        <source>a name is how many are there</source>
        <translation>名前は、その場にいる数を表す</translation>
    </message>
    <message>
        <source>or &quot;boat&quot;, or &quot;banks&quot;, as usual</source>
        <translation>または&quot;boat&quot;、&quot;banks&quot;（既定）</translation>
    </message>
    <message>
        <source>Expressions</source>
        <translation>式</translation>
    </message>
    <message>
        <source>numbers, texts and names</source>
        <translation>数、文字列、名前</translation>
    </message>
    <message>
        <source>/ rounds down; % is what is over</source>
        <translation>/ は切り捨て、% は余り</translation>
    </message>
    <message>
        <source>they chain: 1 &lt; x &lt; y</source>
        <translation>つなげて書ける：1 &lt; x &lt; y</translation>
    </message>
    <message>
        <source>and x not in [1, 2]</source>
        <translation>x not in [1, 2]も使える</translation>
    </message>
    <message>
        <source>they stop once the value is known</source>
        <translation>値が決まれば残りは評価しない</translation>
    </message>
    <message>
        <source>if p, then q</source>
        <translation>pならばq</translation>
    </message>
    <message>
        <source>true counts as 1, and false as 0</source>
        <translation>trueは1、falseは0と数える</translation>
    </message>
    <message>
        <source>In a claim</source>
        <translation>命題の中で</translation>
    </message>
    <message>
        <source>Ann knows what x and y are</source>
        <translation>Annはxとyの値を知っている</translation>
    </message>
    <message>
        <source>Ann is sure that p is true</source>
        <translation>Annはpが真だと知っている</translation>
    </message>
    <message>
        <source>all know p, and that all do, and so on</source>
        <translation>全員がpを知り、そのことも全員が知り…</translation>
    </message>
    <message>
        <source>p was true before anything was said</source>
        <translation>誰も発言しないうちはpが真だった</translation>
    </message>
    <message>
        <source>p was true before the last statement</source>
        <translation>直前の発言の前にはpが真だった</translation>
    </message>
    <message>
        <source>Ann says</source>
        <translation>Annの発言</translation>
    </message>
    <message>
        <source>“I don’t know x.”</source>
        <translation>「xはわからない」</translation>
    </message>
    <message>
        <source>“I know that Ben doesn’t.”</source>
        <translation>「Benはxを知らないはずだ」</translation>
    </message>
    <message>
        <source>“I knew that already.”</source>
        <translation>「それは前から知っていた」</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>quote a key that is not A to Z</source>
        <translation>A～Z以外のキーは引用符で囲む</translation>
    </message>
    <message>
        <source>these have figures, and so do adult and child</source>
        <translation>これらとadult、childには絵がある</translation>
    </message>
    <message>
        <source>Writing puzzles</source>
        <translation>パズルの書き方</translation>
    </message>
    <message>
        <source>The next step is too far off to show.</source>
        <translation>次のステップは遠すぎて表示できません。</translation>
    </message>
    <message>
        <source>the colours (default: light)</source>
        <translation>配色（既定：light）</translation>
    </message>
    <message>
        <source>The encoding of %1 is unknown. Set the terminal to UTF-8.</source>
        <translation>%1の文字コードがわかりません。端末をUTF-8に設定してください。</translation>
    </message>
    <message>
        <source>There are more than %1 travellers, which is the limit.</source>
        <translation>渡る者が上限の%1を超えています。</translation>
    </message>
    <message>
        <source>%1 could mean %2 or %3. Put the year first, or name the month.</source>
        <translation>%1は%2とも%3とも読めます。年を先に書くか、月を明記してください。</translation>
    </message>
    <message>
        <source>%1 could be in %2 or in %3. Give each day its month.</source>
        <translation>%1は%2とも%3とも読めます。それぞれの日に月を付けてください。</translation>
    </message>
    <message>
        <source>%1 is not a date: there is no month %2. Put the year first, like 2001-09-29.</source>
        <translation>%1は日付ではありません。%2月はありません。2001-09-29のように年を先に書いてください。</translation>
    </message>
    <message>
        <source>%1 names the wrong day of the week for that date. Correct one of them, or leave the weekday out.</source>
        <translation>%1の曜日は日付と合いません。どちらかを直すか、曜日を省いてください。</translation>
    </message>
    <message>
        <source>Riddlescope has met a fault of its own: %1</source>
        <translation>Riddlescopeの内部でエラーが起きました：%1</translation>
    </message>
    <message>
        <source>The file is larger than the system allows</source>
        <translation>ファイルがシステムの許す大きさを超えています</translation>
    </message>
    <message>
        <source>This method counts boards without making them. Use another method.</source>
        <translation>この解法は盤面を作らずに数えます。別の解法を使ってください。</translation>
    </message>
    <message>
        <source>%1% counted, about %2 to go</source>
        <translation>%1%まで数えました。残りは約%2</translation>
    </message>
    <message>
        <source>%1% counted, too soon to tell how long it will take</source>
        <translation>%1%まで数えました。残り時間はまだわかりません</translation>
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
            <numerusform>%1時間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 days</source>
        <comment>%1 day</comment>
        <translation>
            <numerusform>%1日</numerusform>
        </translation>
    </message>
    <message>
        <source>The table has reached its limit of %1 MB.</source>
        <translation>表が上限の%1 MBに達しました。</translation>
    </message>
    <message>
        <source>shapes searched</source>
        <translation>調べた形</translation>
    </message>
    <message>
        <source>Answer only, fast</source>
        <translation>答えだけ（高速）</translation>
    </message>
    <message>
        <source>Ask only whether a region has the value 0, then 1, and so on. One move that leaves a value shows that the region hasn’t got it, so most shapes are never valued.</source>
        <translation>領域の値は0か、1か、と順に調べるだけ。ある値に移る手が1つでもあれば、領域の値はそれではないとわかるので、ほとんどの形は値を求めずに済む。</translation>
    </message>
    <message>
        <source>for k = 0, 1, 2…:</source>
        <translation>k = 0, 1, 2…について：</translation>
    </message>
    <message>
        <source>look for a move to value k</source>
        <translation>値kに移る手を探す</translation>
    </message>
    <message>
        <source>if none: the value is k</source>
        <translation>なければ：値はk</translation>
    </message>
    <message>
        <source>The count is done.</source>
        <translation>すべて数え終えた。</translation>
    </message>
    <message>
        <source>The count is done. The board shows one solution.</source>
        <translation>すべて数え終えた。盤には解の1つを示している。</translation>
    </message>
    <message>
        <source>Count only, fast</source>
        <translation>数えるだけ（高速）</translation>
    </message>
    <message>
        <source>Never make a whole board. List the left halves and the right halves, and count the pairs that fit, hundreds at a time and on every core.</source>
        <translation>盤面全体は作らない。左半分と右半分の置き方を挙げ、合う組を、すべてのコアで一度に数百組ずつ数える。</translation>
    </message>
    <message>
        <source>list ways to fill a quadrant</source>
        <translation>盤の4分の1の置き方を挙げる</translation>
    </message>
    <message>
        <source>for each set of left rows:</source>
        <translation>左半分の行の組ごとに：</translation>
    </message>
    <message>
        <source>join quadrants into halves</source>
        <translation>4分の1を半分に組む</translation>
    </message>
    <message>
        <source>count the halves that fit</source>
        <translation>合う半分の組を数える</translation>
    </message>
    <message>
        <source>add up the counts</source>
        <translation>数を合計する</translation>
    </message>
    <message>
        <source>Count all</source>
        <translation>すべて数える</translation>
    </message>
    <message>
        <source>Threads (0 for all cores)</source>
        <translation>スレッド数（0で全コア）</translation>
    </message>
    <message>
        <source>How many threads the method “fast” uses; 0 for one on each core.</source>
        <translation>解法「fast」が使うスレッド数。0ならコアごとに1つです。</translation>
    </message>
    <message>
        <source>Most of the methods backtrack: when a row has no safe square, they lift the last queen and try its next square.</source>
        <translation>多くの解法はバックトラックを使う。行に安全なマスがなければ、直前のクイーンを外して次のマスを試す。</translation>
    </message>
    <message>
        <source>Two do not: one repairs a full board, and one counts pairs of half-boards.</source>
        <translation>例外は、置き終えた盤を修正する解法と、盤の半分どうしの組を数える解法だ。</translation>
    </message>
    <message>
        <source>%1 so far</source>
        <translation>ここまで%1</translation>
    </message>
    <message>
        <source>%1 seconds</source>
        <comment>with a decimal point</comment>
        <translation>%1秒</translation>
    </message>
    <message>
        <source>Counting took %1.</source>
        <translation>数えるのに%1かかった。</translation>
    </message>
    <message numerus="yes">
        <source>Thread %2: %1 tasks done</source>
        <comment>Thread %2: %1 task done</comment>
        <translation>
            <numerusform>スレッド%2：%1個完了</numerusform>
        </translation>
    </message>
    <message>
        <source>The board is too open. Grundy values can solve regions of up to about 9 × 9, and the method “fast” up to 10 × 10.</source>
        <translation>盤の空きが広すぎます。「グランディ数」なら9×9程度まで、解法「fast」なら10×10までの領域を解けます。</translation>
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
        <translation>空きが広いので、おそらく「答えだけ（高速）」でしか解けません。</translation>
    </message>
    <message>
        <source>%1 shapes searched, in %2% of the memory allowed</source>
        <translation>調べた形：%1、メモリ使用量：上限の%2%</translation>
    </message>
    <message>
        <source>This method shows no working: its first step gives the answer.</source>
        <translation>この解法は途中経過を見せない。最初のステップで答えが出る。</translation>
    </message>
    <message>
        <source>A task settles which half each row’s queen is in, and counts the left and right halves that fit.</source>
        <translation>1つのタスクでは、各行のクイーンが左右どちらにあるかを決め、合う左半分と右半分の組を数えます。</translation>
    </message>
    <message>
        <source>A task fills the first rows, and tries the rest.</source>
        <translation>1つのタスクでは、最初の数行を置き、残りをバックトラックで調べます。</translation>
    </message>
    <message>
        <source>A bar shows where its row’s queen may stand.</source>
        <translation>横棒は、その行のクイーンを置ける範囲です。</translation>
    </message>
    <message>
        <source>This method has no steps to predict.</source>
        <translation>この解法には予想するステップがありません。</translation>
    </message>
    <message>
        <source>Winning first moves</source>
        <translation>勝てる初手</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>%1 has no effect on the method %2, only on %3.</source>
        <translation>%1は解法%2には効きません。効くのは%3だけです。</translation>
    </message>
    <message>
        <source>There are no animals to take across.</source>
        <translation>運ぶ動物はいない。</translation>
    </message>
    <message>
        <source>A farmer has no animals to take over a river. His boat holds %2 besides himself.</source>
        <translation>農夫には、川の向こうへ運ぶ動物がいない。舟には、農夫のほかに%2を乗せられる。</translation>
    </message>
    <message>
        <source>No other load gets everybody across sooner.</source>
        <translation>これより早く全員を渡せる乗せ方はありません。</translation>
    </message>
    <message>
        <source>Nobody is left to take across.</source>
        <translation>全員がもう向こう岸にいるので、渡る必要はない。</translation>
    </message>
    <message>
        <source>The times have no effect. For the quickest plan, set minimize = &quot;time&quot;.</source>
        <translation>timeの値は使われていません。最短時間の手順を探すには、minimize = &quot;time&quot;にしてください。</translation>
    </message>
    <message>
        <source>The weights have no effect. Set max_weight to what the boat carries.</source>
        <translation>weightの値は使われていません。舟に積める重さをmax_weightに指定してください。</translation>
    </message>
    <message>
        <source>max_weight has no effect. Give somebody in the cast a weight.</source>
        <translation>max_weightは使われていません。castの誰かにweightを指定してください。</translation>
    </message>
    <message>
        <source>Nobody can row.</source>
        <translation>舟をこげる者はいない。</translation>
    </message>
    <message>
        <source>There is no way across, since nobody can row.</source>
        <translation>舟をこげる者がいないので、渡る方法はない。</translation>
    </message>
    <message>
        <source>There is no way across, since nobody on the boat’s bank can row.</source>
        <translation>舟のある岸にこげる者がいないので、渡る方法はない。</translation>
    </message>
    <message>
        <source>%1 is part of the best plan so far. Back up, to try other loads.</source>
        <translation>%1は、今の最善の手順の一部だ。引き返して、ほかの乗せ方を試す。</translation>
    </message>
    <message>
        <source>%1 is safe, and then everybody is across after %2. Keep that plan, and look for a better one.</source>
        <translation>%1は安全で、これで全員が%2で渡り終える。この手順を覚えておき、もっとよいものを探す。</translation>
    </message>
    <message>
        <source>The next state has nobody across, after %1. Try its loads.</source>
        <translation>次の状態では、ここまで%1で、向こう岸には誰もいない。ここからの乗せ方を試す。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 takes %3 over, and leaves nobody behind.</source>
        <translation>全%2回中の%1回目は、%3が向こう岸へ渡る。手前の岸には誰も残らない。</translation>
    </message>
    <message>
        <source>Crossing %1 of %2 brings %3 back, and leaves nobody across.</source>
        <translation>全%2回中の%1回目は、%3が手前の岸へ戻る。向こう岸には誰も残らない。</translation>
    </message>
    <message>
        <source>Expected nothing after the 0 that ends the input, but found %1. Take out either the 0 or what follows it.</source>
        <translation>入力の終わりを表す0のあとに%1があります。この0か、そのあとの部分を消してください。</translation>
    </message>
    <message>
        <source>Play could leave more than %1 shapes, which is the limit.</source>
        <translation>対局で現れうる形が、上限の%1通りを超えます。</translation>
    </message>
    <message>
        <source>The board is too open for %1&#xa0;×&#xa0;%2 blocks. Use a smaller board, or divide it with taken cells.</source>
        <translation>%1×%2のブロックには、盤の空きが広すぎます。盤を小さくするか、埋まったマスで区切ってください。</translation>
    </message>
    <message>
        <source>No heap has a 1 in %1, so the xor has a 0 there.</source>
        <translation>%1が1の山はないので、XORのこの位は0。</translation>
    </message>
    <message>
        <source>%1 is too many hats. List from 1 to %2, one for each person.</source>
        <translation>%1では帽子が多すぎます。1人に1個ずつ、1個から%2個まで並べてください。</translation>
    </message>
    <message>
        <source>%1 can never equal %2.</source>
        <translation>%1が%2と等しくなることはありません。</translation>
    </message>
    <message>
        <source>%1 and %2 count as two values. If they are one, spell them alike.</source>
        <translation>%1と%2は別の値として扱われます。同じ値なら、表記をそろえてください。</translation>
    </message>
    <message>
        <source>There is no solution, since the fixed queens %1 and %2 attack each other.</source>
        <translation>固定したクイーン%1と%2が互いに攻撃し合うので、解はない。</translation>
    </message>
    <message>
        <source>%1 is neither a list of squares nor a whole board. Write row:column, like 1:3, 4:2; or one column for each of the %2 rows.</source>
        <translation>%1はマスのリストでも、盤全体でもありません。1:3, 4:2のように「行:列」で書くか、%2行すべての列番号を順に書いてください。</translation>
    </message>
    <message>
        <source>%1 could mean %2. Write it in the same letter case.</source>
        <translation>%1では、%2のどれを指すのかわかりません。大文字と小文字を合わせて書いてください。</translation>
    </message>
    <message>
        <source>%1 is a text, but every name here stands for a number. Write a number or a name, with no quotation marks.</source>
        <translation>%1は文字列ですが、ここでは名前はすべて数を表します。引用符を付けずに、数か名前を書いてください。</translation>
    </message>
    <message>
        <source>Use one of their values, like %1.</source>
        <translation>%1のような、変数の値のどれかを使ってください。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a pair</comment>
        <translation>%1と%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of three or more</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>a pair</comment>
        <translation>%1または%2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>the end of a list of three or more</comment>
        <translation>%1、または%2</translation>
    </message>
    <message>
        <source>No font on this computer has the character “%1”, so it would be drawn as a box. Install one that does: Noto Sans for English, Noto Sans CJK for Chinese and Japanese.</source>
        <translation>このコンピューターには文字「%1」を含むフォントがないため、四角で描かれてしまいます。この文字を含むフォント（英語はNoto Sans、中国語と日本語はNoto Sans CJK）をインストールしてください。</translation>
    </message>
    <message>
        <source>There is no space left in the temporary folder “%1”, where the video is made. Free some there, or export fewer steps.</source>
        <translation>動画を作る一時フォルダー「%1」に空きがありません。空きを作るか、書き出すステップを減らしてください。</translation>
    </message>
    <message>
        <source>ffmpeg could not make the video: %1.</source>
        <translation>ffmpegで動画を作れませんでした：%1。</translation>
    </message>
    <message>
        <source>It needs the H.264 encoder libx264. A GIF needs neither.</source>
        <translation>H.264エンコーダーのlibx264が必要です。GIFならどちらも要りません。</translation>
    </message>
    <message>
        <source>The text has an error in the lines where this belongs. Correct that first.</source>
        <translation>この変更を書き込む行にエラーがあります。先にそちらを直してください。</translation>
    </message>
    <message>
        <source>Bookmarks are kept in the text, which has an error. Correct that first.</source>
        <translation>しおりはテキストに保存されますが、テキストにエラーがあります。先にそちらを直してください。</translation>
    </message>
    <message>
        <source>Replace the file?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation>「%1」という名前のファイルがすでにあります。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Choose another name</source>
        <translation>別の名前にする</translation>
    </message>
    <message>
        <source>The change was not made</source>
        <translation>変更できませんでした</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>ファイルを保存できませんでした</translation>
    </message>
    <message>
        <source>Such a file would not open again, so shorten it.</source>
        <translation>このままでは次に開けなくなるので、短くしてください。</translation>
    </message>
    <message>
        <source>The file was not loaded again</source>
        <translation>ファイルを読み込み直せませんでした</translation>
    </message>
    <message>
        <source>Another program has changed “%1”.</source>
        <translation>「%1」がほかのプログラムで変更されました。</translation>
    </message>
    <message>
        <source>The file has changed, and was loaded again.</source>
        <translation>ファイルが変更されたので、読み込み直しました。</translation>
    </message>
    <message>
        <source>Is it safe to row back alone?</source>
        <translation>1人で戻っても安全ですか？</translation>
    </message>
    <message>
        <source>Is it safe to bring %1 back?</source>
        <translation>%1を連れて戻っても安全ですか？</translation>
    </message>
    <message>
        <source>%1 is safe and empties the near bank, so queue that state.</source>
        <translation>%1は安全で、手前の岸は空になる。この状態をキューに入れる。</translation>
    </message>
    <message>
        <source>%1 is safe and leaves %2 on the near bank, so go on from there.</source>
        <translation>%1は安全で、手前の岸にいるのは%2になる。そこから先へ進む。</translation>
    </message>
    <message>
        <source>%1 is safe and leaves %2 on the near bank, so queue that state.</source>
        <translation>%1は安全で、手前の岸にいるのは%2になる。この状態をキューに入れる。</translation>
    </message>
    <message>
        <source>%1 is safe, and then everybody is across after %2. Keep that plan, and look for a shorter one.</source>
        <translation>%1は安全で、これで全員が%2で渡り終える。この手順を覚えておき、もっと短いものを探す。</translation>
    </message>
    <message>
        <source>Taking %1</source>
        <comment>in the boat</comment>
        <translation>%1を運ぶ案</translation>
    </message>
    <message>
        <source>Rowing back alone</source>
        <translation>1人で戻る案</translation>
    </message>
    <message>
        <source>Bringing %1 back</source>
        <translation>%1を連れて戻る案</translation>
    </message>
    <message>
        <source>%1 won’t do: it leaves %2 alone with %3 on the near bank.</source>
        <translation>%1はだめだ。手前の岸に%2が%3と一緒に取り残される。</translation>
    </message>
    <message>
        <source>%1 won’t do: it leaves %2 alone with %3 on the far bank.</source>
        <translation>%1はだめだ。向こう岸に%2が%3と一緒に取り残される。</translation>
    </message>
    <message>
        <source>No crossing is needed.</source>
        <translation>渡る必要はない。</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <comment>a hint</comment>
        <translation>%1を試しましょう。</translation>
    </message>
    <message>
        <source>%1 couldn’t tell it from %2.</source>
        <translation>%1には、%2と区別がつかない。</translation>
    </message>
    <message>
        <source>%1 would know %2: nothing else fits.</source>
        <translation>%1には%2がわかる。当てはまる世界がほかにないからだ。</translation>
    </message>
    <message>
        <source>%1 would know %2: all %3 worlds that fit agree.</source>
        <translation>%1には%2がわかる。当てはまる%3個の世界すべてで一致するからだ。</translation>
    </message>
    <message>
        <source>%1 must allow %2.</source>
        <translation>%1は、%2の可能性を捨てきれない。</translation>
    </message>
    <message>
        <source>%1 allows %2 worlds, and in each of them %3.</source>
        <translation>%1から見てありうる世界は%2個で、そのどれでも、%3。</translation>
    </message>
    <message>
        <source>%1 allows %2.</source>
        <translation>%1から見てありうるのは、%2。</translation>
    </message>
    <message>
        <source>%1, given nothing,</source>
        <translation>何も知らされていない%1</translation>
    </message>
    <message>
        <source>%1, given %2,</source>
        <translation>%1（情報：%2）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <comment>the end of a list of clauses</comment>
        <translation>%1、または%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>the end of a list of equations</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>given nothing</source>
        <translation>情報なし</translation>
    </message>
    <message>
        <source>or &quot;crossings&quot;; time if times are given</source>
        <translation>または&quot;crossings&quot;。timeがあれば既定は時間</translation>
    </message>
    <message>
        <source>With numbered steps and no minimize, this file counts crossings. For the quickest plan, set minimize = &quot;time&quot;.</source>
        <translation>番号で指定したステップがあり、minimizeがないため、このファイルは渡る回数で数えます。最短時間の手順を探すには、minimize = &quot;time&quot;にしてください。</translation>
    </message>
    <message>
        <source>The file has changed. Saving will ask what to keep.</source>
        <translation>ファイルが変更されました。保存するときに、どちらを残すかを確認します。</translation>
    </message>
    <message>
        <source>This puzzle has no exercise format. Use “riddlescope solve %1”.</source>
        <translation>このパズルには、演習問題の形式がありません。「riddlescope solve %1」を使ってください。</translation>
    </message>
    <message>
        <source>This position is too large to search. Start from a smaller one.</source>
        <translation>この局面は大きすぎて探索できません。もっと小さい局面から始めてください。</translation>
    </message>
    <message>
        <source>Only a file has bookmarks. Name a .riddle file first.</source>
        <translation>しおりがあるのはファイルだけです。先に .riddle ファイルを指定してください。</translation>
    </message>
    <message>
        <source>%1 is a slide of text, with no puzzle. Choose another bookmark.</source>
        <translation>%1は文章だけのスライドで、パズルがありません。別のしおりを選んでください。</translation>
    </message>
    <message>
        <source>one bookmark of a file, by its number from 1 or its name</source>
        <translation>ファイルのしおりを、番号（1から）か名前で指定する</translation>
    </message>
    <message>
        <source>This method makes no search, so it has no tree. Choose one that does.</source>
        <translation>この解法は探索をしないので、探索木がありません。探索する解法を選んでください。</translation>
    </message>
    <message>
        <source>Name from two to four different methods to compare.</source>
        <translation>比較する解法を、重複なく2～4個指定してください。</translation>
    </message>
    <message>
        <source>show the search tree</source>
        <translation>探索木を表示する</translation>
    </message>
    <message>
        <source>show two to four methods side by side</source>
        <translation>2～4個の解法を並べて表示する</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>%1 in a bookmark needs format = 2 at the top of the file.</source>
        <translation>しおりで%1を使うには、ファイルの先頭を format = 2 にしてください。</translation>
    </message>
    <message>
        <source>%1 belongs to a question. Add a line like: question = &quot;Why?&quot;</source>
        <translation>%1は問題の一部です。次のような行を加えてください：question = &quot;なぜ？&quot;</translation>
    </message>
    <message>
        <source>%1 is the number of a choice. Add a line like: choices = [&quot;yes&quot;, &quot;no&quot;]</source>
        <translation>%1は選択肢の番号です。次のような行を加えてください：choices = [&quot;はい&quot;, &quot;いいえ&quot;]</translation>
    </message>
    <message>
        <source>A question takes from 2 to %1 choices.</source>
        <translation>選択肢は2～%1個にしてください。</translation>
    </message>
    <message>
        <source>This puzzle has only one method, so there is nothing to compare. Use mode = &quot;watch&quot;.</source>
        <translation>このパズルには解法が1つしかないので、比較できません。mode = &quot;watch&quot; を使ってください。</translation>
    </message>
    <message>
        <source>%1 needs a puzzle. Add a line like: puzzle = &quot;queens&quot;</source>
        <translation>%1にはパズルが必要です。次のような行を加えてください：puzzle = &quot;queens&quot;</translation>
    </message>
    <message>
        <source>%1 is only for mode = &quot;compare&quot;.</source>
        <translation>%1は mode = &quot;compare&quot; のときだけ使えます。</translation>
    </message>
    <message>
        <source>A bookmark takes either %1 or “source”. Keep one of them.</source>
        <translation>しおりに書けるのは%1か「source」の一方だけです。どちらかを消してください。</translation>
    </message>
    <message>
        <source>A lesson can have up to %1 different puzzles and settings, or fewer if they are long. Split it into several files.</source>
        <translation>1つのレッスンに入れられるパズルと設定は%1通りまでです（長いものがあれば、それより少なくなります）。ファイルを分けてください。</translation>
    </message>
    <message>
        <source>This lesson has no puzzle of its own. Choose one of its %1 bookmarks, like --bookmark 2.</source>
        <translation>このレッスン自体にはパズルがありません。%1個のしおりから、--bookmark 2 のように1つ選んでください。</translation>
    </message>
    <message>
        <source>This file has no bookmarks.</source>
        <translation>このファイルにはしおりがありません。</translation>
    </message>
    <message>
        <source>There is no bookmark %1.</source>
        <translation>%1というしおりはありません。</translation>
    </message>
    <message>
        <source>Several bookmarks are called %1.</source>
        <translation>%1という名前のしおりが複数あります。</translation>
    </message>
    <message>
        <source>Give a number from 1 to %1, or a name.</source>
        <translation>1～%1の番号か、名前を指定してください。</translation>
    </message>
    <message>
        <source>The bookmarks still show the puzzle as it was.</source>
        <translation>しおりは、編集前のパズルを表示します。</translation>
    </message>
    <message>
        <source>Measuring size %1…</source>
        <translation>サイズ%1を計測中…</translation>
    </message>
    <message>
        <source>Drawing the comparison…</source>
        <translation>比較を描画中…</translation>
    </message>
    <message numerus="yes">
        <source>%1 slides.</source>
        <comment>%1 slide.</comment>
        <translation>
            <numerusform>スライド%1枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Try the missed questions again</source>
        <translation>間違えた問題をもう一度</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>The lesson makes more than %1 slides, which is the limit. Shorten the ranges of its bookmarks.</source>
        <translation>このレッスンはスライドが上限の%1枚を超えます。しおりの範囲を短くしてください。</translation>
    </message>
    <message>
        <source>Write the question itself.</source>
        <translation>問題文を書いてください。</translation>
    </message>
    <message>
        <source>Say which choice is right.</source>
        <translation>どの選択肢が正解かを選んでください。</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>マニュアル（英語）</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>修了。</translation>
    </message>
    <message>
        <source>About 15 minutes</source>
        <translation>約15分</translation>
    </message>
    <message>
        <source>You are at %1 of %2</source>
        <translation>%2ページ中%1ページ目</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>次のしおり</translation>
    </message>
    <message>
        <source>Play</source>
        <comment>a mode</comment>
        <translation>挑戦</translation>
    </message>
    <message>
        <source>Predict</source>
        <comment>a mode</comment>
        <translation>予想</translation>
    </message>
    <message>
        <source>Compare</source>
        <comment>a mode</comment>
        <translation>比較</translation>
    </message>
    <message>
        <source>Name a puzzle: %1.</source>
        <translation>パズルを指定してください：%1。</translation>
    </message>
    <message>
        <source>Only a worksheet has a key. Add --worksheet.</source>
        <translation>解答が付くのはワークシートだけです。--worksheetを付けてください。</translation>
    </message>
    <message>
        <source>a PDF sheet to work on, and its answers in FILE-key.pdf</source>
        <translation>書き込み用のPDF。解答はFILE-key.pdfに出力</translation>
    </message>
    <message>
        <source>put a worksheet’s answers after it, in the same file</source>
        <translation>解答をワークシートの後ろに付けて1つのファイルにする</translation>
    </message>
    <message>
        <source>Prints a .riddle file with a new task that has exactly one answer.</source>
        <translation>答えがただ1つの新しい問題を.riddleファイルとして出力します。</translation>
    </message>
    <message>
        <source>Give either --count, like --count 30, or --names with a file of names.</source>
        <translation>--count 30のように枚数を指定するか、--namesで名簿ファイルを指定するか、どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>Say which folder to write into, like --out week-3.</source>
        <translation>--out week-3のように、出力先のフォルダーを指定してください。</translation>
    </message>
    <message>
        <source>Writes a different sheet for each student, the key, and questions for Moodle.</source>
        <translation>生徒ごとに異なる課題と、解答、Moodle用の問題を出力します。</translation>
    </message>
    <message>
        <source>how many sheets, up to %1</source>
        <translation>枚数（%1枚まで）</translation>
    </message>
    <message>
        <source>a text file with one student’s name on each line</source>
        <translation>1行に1人ずつ生徒の名前を書いたテキストファイル</translation>
    </message>
    <message>
        <source>the folder to write into</source>
        <translation>出力先のフォルダー</translation>
    </message>
    <message>
        <source>Set number</source>
        <translation>セット番号</translation>
    </message>
    <message>
        <source>The seed. The same number always gives the same tasks.</source>
        <translation>乱数のシードです。同じ番号からは必ず同じ問題ができます。</translation>
    </message>
    <message>
        <source>%1: homework %2</source>
        <translation>%1：宿題%2</translation>
    </message>
    <message>
        <source>The row of the block’s top left cell</source>
        <translation>ブロックの左上のマスの行</translation>
    </message>
    <message>
        <source>The column of that cell</source>
        <translation>そのマスの列</translation>
    </message>
    <message>
        <source>You move first, and have exactly one winning move. Find it.</source>
        <translation>あなたが先手で、勝てる手はちょうど1つです。その手を見つけましょう。</translation>
    </message>
    <message>
        <source>The winner</source>
        <translation>勝者</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー%1</translation>
    </message>
    <message>
        <source>The player to move loses on %1 of the dates.</source>
        <translation>手番の側が負ける日付は%1個。</translation>
    </message>
    <message>
        <source>From the start to the target, mark each date on which the player to move loses. The target is one. How many are there, and who wins if Player 1 moves first?</source>
        <translation>開始日から目標の日までのうち、手番の側が負ける日付すべてに印を付けましょう。目標の日もその1つです。全部でいくつありますか。また、プレイヤー1が先手のとき、勝つのはどちらですか。</translation>
    </message>
    <message>
        <source>The heap to take from</source>
        <translation>取る山の番号</translation>
    </message>
    <message>
        <source>The counters to take</source>
        <translation>取る石の数</translation>
    </message>
    <message>
        <source>Strike out the dates that each statement rules out.</source>
        <translation>それぞれの発言でありえなくなる日付を消していきましょう。</translation>
    </message>
    <message>
        <source>never</source>
        <translation>最後まで答えない</translation>
    </message>
    <message>
        <source>in round %1</source>
        <translation>第%1ラウンド</translation>
    </message>
    <message>
        <source>%1 calls out</source>
        <translation>%1が答えるとき</translation>
    </message>
    <message>
        <source>Give the round for each person, or say “never”.</source>
        <translation>1人ずつ、第何ラウンドで答えるか、または「最後まで答えない」と書きましょう。</translation>
    </message>
    <message>
        <source>The queen’s column in row %1</source>
        <translation>%1行目のクイーンの列</translation>
    </message>
    <message>
        <source>From row 1 down, the columns are %1.</source>
        <translation>1行目から順に、列は%1。</translation>
    </message>
    <message>
        <source>Three are given, and must stay. There is exactly one way.</source>
        <translation>3つはすでに置いてあり、動かせません。置き方はちょうど1通りです。</translation>
    </message>
    <message>
        <source>The fewest trips</source>
        <translation>最少の回数</translation>
    </message>
    <message>
        <source>How many trips does it take, and what goes in the boat each time?</source>
        <translation>何回で渡せますか。また、毎回ボートに何を乗せますか。</translation>
    </message>
    <message>
        <source>The answer key is “%1”.</source>
        <translation>解答は「%1」です。</translation>
    </message>
    <message>
        <source>A sheet to work on. The answer key goes into a second file.</source>
        <translation>書き込み用のワークシートです。解答は別のファイルになります。</translation>
    </message>
    <message>
        <source>The folder already has %1.</source>
        <translation>このフォルダーにはすでに%1があります。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1 / %2ページ</translation>
    </message>
    <message>
        <source>Worksheet (PDF)</source>
        <translation>ワークシート（PDF）</translation>
    </message>
    <message>
        <source>Line %1 is too long for a name. Write one name on each line, of up to %2 characters.</source>
        <translation>%1行目は名前には長すぎます。1行に1人ずつ、%2文字以内で書いてください。</translation>
    </message>
    <message>
        <source>There are more than %1 names. Split the class, and give each part its own seed.</source>
        <translation>名前が%1人分を超えています。クラスを分け、それぞれに別のシードを使ってください。</translation>
    </message>
    <message>
        <source>There are no names. Write one name on each line.</source>
        <translation>名前がありません。1行に1人ずつ書いてください。</translation>
    </message>
    <message>
        <source>Or just a number of sheets</source>
        <translation>または枚数だけ指定</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Saved in “%1”. Hand out only sheets.pdf: the other files have the answers.</source>
        <translation>「%1」に保存しました。配るのはsheets.pdfだけにしてください。ほかのファイルには答えが入っています。</translation>
    </message>
    <message>
        <source>Task %1 of %2</source>
        <translation>問題 %1 / %2</translation>
    </message>
    <message>
        <source>%1, sheet %2</source>
        <translation>%1、シート%2</translation>
    </message>
    <message>
        <source>Sheet %1</source>
        <translation>シート%1</translation>
    </message>
    <message>
        <source>Can’t make the folder %1. Choose a place that can be written to.</source>
        <translation>フォルダー%1を作成できません。書き込みのできる場所を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 different sheets, a separate key, and the questions for Moodle.</source>
        <comment>%1 sheet, a separate key, and the question for Moodle.</comment>
        <translation>
            <numerusform>それぞれ異なるシート%1枚と、別ファイルの解答、Moodle用の問題です。</numerusform>
        </translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>Moodleの問題 %1 / %2</translation>
    </message>
    <message>
        <source>Some of the possibilities</source>
        <translation>候補の一部</translation>
    </message>
    <message>
        <source>The possibilities</source>
        <translation>候補</translation>
    </message>
    <message>
        <source>The course, whose ids can stand for a file too:</source>
        <translation>コース（こちらのIDもファイルの代わりに指定できます）：</translation>
    </message>
    <message>
        <source>The number of dates on which the player to move loses</source>
        <translation>手番の側が負ける日付の数</translation>
    </message>
    <message>
        <source>In sight of %1</source>
        <translation>%1に見える人</translation>
    </message>
    <message>
        <source>The answer is (%1).</source>
        <translation>正解は(%1)です。</translation>
    </message>
    <message>
        <source>The picture can be played only in Riddlescope itself. Here, try it with pen and paper.</source>
        <translation>この図を動かせるのはRiddlescope本体だけです。ここでは紙と鉛筆で試してみましょう。</translation>
    </message>
    <message>
        <source>In the course, the puzzle stays as it is.</source>
        <translation>コースの中では、パズルは変更できません。</translation>
    </message>
    <message>
        <source>%1 is already the name of something else. Choose another.</source>
        <translation>%1はすでに別のものの名前です。ほかの名前にしてください。</translation>
    </message>
    <message>
        <source>[%1] can have up to %2 entries.</source>
        <translation>[%1] に書けるのは%2個までです。</translation>
    </message>
    <message>
        <source>%1 is not a list. Write it like [1, 2] or [[&quot;a&quot;, 1], [&quot;b&quot;, 2]].</source>
        <translation>%1はリストではありません。[1, 2] や [[&quot;a&quot;, 1], [&quot;b&quot;, 2]] のように書いてください。</translation>
    </message>
    <message>
        <source>The parameter %1 of this puzzle.</source>
        <translation>このパズルのパラメーター %1。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>%1 can’t be defined. Write a name, like gap, or a name with arguments in quotation marks, like &quot;apart(p, q)&quot;.</source>
        <translation>%1は定義できません。gap のような名前か、&quot;apart(p, q)&quot; のように引数つきの名前を引用符で囲んで書いてください。</translation>
    </message>
    <message>
        <source>%1 can’t be a name. Use letters, digits and _, beginning with a letter.</source>
        <translation>%1は名前にできません。文字で始め、文字、数字、_ を使ってください。</translation>
    </message>
    <message>
        <source>A table can’t be a value. Use a number, a text or a list.</source>
        <translation>テーブルは値にできません。数、文字列、リストのどれかを使ってください。</translation>
    </message>
    <message>
        <source>%1 has a negative power, but there are no fractions.</source>
        <translation>%1の指数が負ですが、分数は使えません。</translation>
    </message>
    <message>
        <source>%1 gives the list %2, where a number is needed.</source>
        <translation>%1はリスト %2 になりますが、ここには数が必要です。</translation>
    </message>
    <message>
        <source>%1 is %2, where a list is needed.</source>
        <translation>%1は %2 ですが、ここにはリストが必要です。</translation>
    </message>
    <message>
        <source>%1 gives the list %2, where one number or text is needed.</source>
        <translation>%1はリスト %2 になりますが、ここには数か文字列が1つ必要です。</translation>
    </message>
    <message>
        <source>%1 can’t put %2 and %3 in order, since they are of different kinds.</source>
        <translation>%1では %2 と %3 の順序を決められません。種類が違うためです。</translation>
    </message>
    <message>
        <source>The index %1 is %2, which is outside the list %3. The first item has the index 0.</source>
        <translation>添字%1は %2 で、リスト %3 の範囲外です。最初の要素の添字は0です。</translation>
    </message>
    <message>
        <source>%1 looks for %2, which is not in the list %3.</source>
        <translation>%1は %2 を探しますが、リスト %3 にはありません。</translation>
    </message>
    <message>
        <source>%1 has an empty list to choose from.</source>
        <translation>%1は空のリストから選ぼうとしています。</translation>
    </message>
    <message>
        <source>%1 has a step of 0.</source>
        <translation>%1の刻み幅が0です。</translation>
    </message>
    <message>
        <source>%1 needs a list of %3 items, but gets %2.</source>
        <translation>%1には要素が%3個のリストが必要ですが、%2 になっています。</translation>
    </message>
    <message>
        <source>%1 makes a list of more than %2 items, which is the limit.</source>
        <translation>%1の作るリストが、上限の%2個を超えます。</translation>
    </message>
    <message>
        <source>At %1, the work for one state passes %2 operations, which is the limit.</source>
        <translation>%1で、1つの状態の計算量が上限の%2回を超えます。</translation>
    </message>
    <message>
        <source>With its definitions written out, the expression has more than %1 terms, which is the limit.</source>
        <translation>定義を展開すると、この式は上限の%1項を超えます。</translation>
    </message>
    <message>
        <source>This works on bits, before the comparisons do. Join comparisons with “and” or “or”, or add brackets.</source>
        <translation>これはビット演算で、比較より先に計算されます。比較は「and」か「or」でつなぐか、かっこを付けてください。</translation>
    </message>
    <message>
        <source>a name, as in “v in x”</source>
        <translation>「v in x」のような名前</translation>
    </message>
    <message>
        <source>“if”, “for”, or the end</source>
        <translation>「if」、「for」、または式の終わり</translation>
    </message>
    <message>
        <source>%1 must be defined above this, and can’t use itself.</source>
        <translation>%1はこれより上で定義する必要があり、自分自身は使えません。</translation>
    </message>
    <message>
        <source>Show where each move leads</source>
        <translation>各手の結果を表示</translation>
    </message>
    <message>
        <source>It is a draw.</source>
        <translation>引き分けです。</translation>
    </message>
    <message>
        <source>That was not the best: %1 would have kept the score at %2.</source>
        <translation>これは最善ではない。%1なら得点を%2に保てた。</translation>
    </message>
    <message>
        <source>That threw the draw away: %1 would have kept it.</source>
        <translation>これで引き分けを逃した。%1なら引き分けを保てた。</translation>
    </message>
    <message>
        <source>Neither player made a mistake.</source>
        <translation>どちらにもミスはありませんでした。</translation>
    </message>
    <message>
        <source>This position has come round again, so play can go on for ever.</source>
        <translation>この局面がまた現れたので、対局は永遠に続きうる。</translation>
    </message>
    <message numerus="yes">
        <source>If the winner hurries and the loser holds out, it lasts %1 moves.</source>
        <comment>If the winner hurries and the loser holds out, it lasts %1 move.</comment>
        <translation>
            <numerusform>勝つ側が急ぎ、負ける側が粘ると、%1手で終わる。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best moves:</source>
        <translation>最善の手：</translation>
    </message>
    <message>
        <source>A Grundy value is above %1, which is the limit.</source>
        <translation>グランディ数が上限の%1を超えました。</translation>
    </message>
    <message>
        <source>With best play, the game is a draw.</source>
        <translation>双方が最善を尽くすと引き分けになる。</translation>
    </message>
    <message>
        <source>With best play, the score is 0: a draw.</source>
        <translation>双方が最善を尽くすと得点は0で、引き分けになる。</translation>
    </message>
    <message>
        <source>With best play, the score is %1, and Player %2 wins.</source>
        <translation>双方が最善を尽くすと得点は%1で、プレイヤー%2の勝ち。</translation>
    </message>
    <message>
        <source>Player 1 gets that with any of %1 first moves.</source>
        <translation>プレイヤー1は%1通りの初手のどれでもこの結果になる。</translation>
    </message>
    <message>
        <source>Player 1 gets that by %1.</source>
        <translation>プレイヤー1は%1でこの結果になる。</translation>
    </message>
    <message>
        <source>There is no move at all, so there is nothing to add up.</source>
        <translation>手がまったくないので、足し合わせるものはない。</translation>
    </message>
    <message>
        <source>The position is all one part, so its value is that part’s.</source>
        <translation>この局面は1つの部分だけなので、その部分の値が全体の値になる。</translation>
    </message>
    <message>
        <source>The position has %1 parts. A move changes only one, so each is a game of its own.</source>
        <translation>この局面には%1個の部分がある。1手で変わるのは1つだけなので、それぞれが独立したゲームだ。</translation>
    </message>
    <message>
        <source>The value of %1 is not known yet, so try each of its moves.</source>
        <translation>%1の値はまだわからないので、その手を1つずつ試す。</translation>
    </message>
    <message>
        <source>It leaves %1 parts.</source>
        <translation>%1個の部分が残る。</translation>
    </message>
    <message>
        <source>With no move left the value is %1. Note it, and take the move back.</source>
        <translation>手がなければ値は%1。これを記録して、手を戻す。</translation>
    </message>
    <message>
        <source>What this move leaves has the value %1. Note it, and take the move back.</source>
        <translation>この手の後の値は%1。これを記録して、手を戻す。</translation>
    </message>
    <message>
        <source>The value of %1 is in the table: it is %2.</source>
        <translation>%1の値は表にあり、%2だ。</translation>
    </message>
    <message>
        <source>That is the value of %1.</source>
        <translation>これが%1の値だ。</translation>
    </message>
    <message>
        <source>The value of the whole is %1.</source>
        <translation>全体の値は%1。</translation>
    </message>
    <message numerus="yes">
        <source>To make the xor 0, %2 must go from value %3 to %4. There are %1 moves that do that.</source>
        <comment>To make the xor 0, %2 must go from value %3 to %4. There is %1 move that does that.</comment>
        <translation>
            <numerusform>XORを0にするには、%2の値を%3から%4にする必要がある。そうなる手は%1通りある。</numerusform>
        </translation>
    </message>
    <message>
        <source>Player 1 is to move. Find the Grundy value of each part of the position.</source>
        <translation>プレイヤー1の番。局面の各部分のグランディ数を求める。</translation>
    </message>
    <message>
        <source>Sum up each part of the position in one number: the smallest that none of its moves leads to. The parts’ numbers combine by xor, so a sum of games is no harder than its parts.</source>
        <translation>局面の各部分を1つの数にまとめる。どの手でも到達できない最小の値だ。各部分の数はXORで合わせられるので、ゲームの和も部分と同じ手間で解ける。</translation>
    </message>
    <message>
        <source>value(position):</source>
        <translation>value(局面):</translation>
    </message>
    <message>
        <source>split it into parts</source>
        <translation>部分に分ける</translation>
    </message>
    <message>
        <source>for each part:</source>
        <translation>各部分について：</translation>
    </message>
    <message>
        <source>return the parts’ xor</source>
        <translation>各部分のXORを返す</translation>
    </message>
    <message>
        <source>cut-offs</source>
        <translation>枝刈りの回数</translation>
    </message>
    <message>
        <source>Are this position’s other moves cut off?</source>
        <translation>この局面の残りの手は枝刈りされますか？</translation>
    </message>
    <message>
        <source>What value does this position get?</source>
        <translation>この局面の値はいくつになりますか？</translation>
    </message>
    <message>
        <source>α is still below β, so the next move may matter.</source>
        <translation>αはまだβより小さいので、次の手が効くかもしれない。</translation>
    </message>
    <message>
        <source>That keeps the value at %1.</source>
        <translation>これで値は%1のままだ。</translation>
    </message>
    <message>
        <source>Player 1 is MAX, who wants a high value, and Player 2 is MIN, who wants a low one.</source>
        <translation>プレイヤー1は値を大きくしたいMAX、プレイヤー2は小さくしたいMINだ。</translation>
    </message>
    <message>
        <source>Player 1 is MIN, who wants a low value, and Player 2 is MAX, who wants a high one.</source>
        <translation>プレイヤー1は値を小さくしたいMIN、プレイヤー2は大きくしたいMAXだ。</translation>
    </message>
    <message>
        <source>The value is the final score.</source>
        <translation>値は最後の得点だ。</translation>
    </message>
    <message>
        <source>A win for MAX is +1, a draw 0, and a loss −1.</source>
        <translation>MAXの勝ちは+1、引き分けは0、負けは−1とする。</translation>
    </message>
    <message>
        <source>Back up %1. That is no better for %2 than %3, so nothing changes.</source>
        <translation>%1を上に返す。%2にとって%3より良くはないので、何も変わらない。</translation>
    </message>
    <message>
        <source>Back up %1. That is the best so far for %2, so %3 = %1.</source>
        <translation>%1を上に返す。%2にとってこれまでの最善なので、%3 = %1。</translation>
    </message>
    <message>
        <source>Back up %1. That is the best so far here for %2.</source>
        <translation>%1を上に返す。ここでは%2にとってこれまでの最善だ。</translation>
    </message>
    <message>
        <source>The window goes down with it: α = %1, β = %2.</source>
        <translation>窓も下に引き継ぐ。α = %1、β = %2。</translation>
    </message>
    <message>
        <source>So its value is %1.</source>
        <translation>よって値は%1。</translation>
    </message>
    <message>
        <source>Every move has been tried, and MAX takes the highest: %1.</source>
        <translation>すべての手を試した。MAXは最大の%1を選ぶ。</translation>
    </message>
    <message>
        <source>Every move has been tried, and MIN takes the lowest: %1.</source>
        <translation>すべての手を試した。MINは最小の%1を選ぶ。</translation>
    </message>
    <message>
        <source>MAX gets at least %1 here, but MIN can already get %2 elsewhere, and so won’t come here. Cut off the other moves.</source>
        <translation>ここでMAXは少なくとも%1を得るが、MINはほかで%2にできるので、ここには来ない。残りの手を枝刈りする。</translation>
    </message>
    <message>
        <source>MIN gets at most %1 here, but MAX can already get %2 elsewhere, and so won’t come here. Cut off the other moves.</source>
        <translation>ここでMINは%1以下にできるが、MAXはほかで%2を得られるので、ここには来ない。残りの手を枝刈りする。</translation>
    </message>
    <message>
        <source>The cut-offs showed only that %1 is no better. A second look finds that it is just as good.</source>
        <translation>枝刈りでは、%1がより良くはないことしかわからない。調べ直すと、同じくらい良い。</translation>
    </message>
    <message>
        <source>The cut-offs showed only that %1 is no better. A second look finds that it is worse.</source>
        <translation>枝刈りでは、%1がより良くはないことしかわからない。調べ直すと、より悪い。</translation>
    </message>
    <message>
        <source>value(position, α, β):</source>
        <translation>value(局面, α, β):</translation>
    </message>
    <message>
        <source>if it is over: return the score</source>
        <translation>終局なら得点を返す</translation>
    </message>
    <message>
        <source>make it; find its value</source>
        <translation>その手を指し、値を求める</translation>
    </message>
    <message>
        <source>keep the best; MAX raises α, MIN lowers β</source>
        <translation>最善を残す。MAXはαを上げ、MINはβを下げる</translation>
    </message>
    <message>
        <source>MAX keeps the highest, MIN the lowest</source>
        <translation>MAXは最大、MINは最小を残す</translation>
    </message>
    <message>
        <source>if α ≥ β: cut off the rest</source>
        <translation>α ≥ β なら残りを枝刈り</translation>
    </message>
    <message>
        <source>return the best</source>
        <translation>最善の値を返す</translation>
    </message>
    <message>
        <source>look again at possible ties</source>
        <translation>同点かもしれない手を調べ直す</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>アルファベータ法</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>ミニマックス法</translation>
    </message>
    <message>
        <source>Minimax with a window: α is what MAX can already get, and β what MIN can. Once they meet, the other moves of a position can’t change the result, and are cut off.</source>
        <translation>窓つきのミニマックス法。αはMAXがすでに得られる値、βはMINがすでに得られる値だ。両者が出会えば、その局面の残りの手は結果を変えないので枝刈りする。</translation>
    </message>
    <message>
        <source>Play out every line to its end, and back the values up the tree: MAX takes the highest, and MIN the lowest.</source>
        <translation>すべての手順を最後まで指し、値を木の上へ返す。MAXは最大を、MINは最小を選ぶ。</translation>
    </message>
    <message>
        <source>An end has either a result or a score. Keep one of them.</source>
        <translation>end に書けるのは result か score のどちらかです。片方だけ残してください。</translation>
    </message>
    <message>
        <source>This game has scores.</source>
        <translation>このゲームには得点があります。</translation>
    </message>
    <message>
        <source>This game uses “turn”, so its players have different moves.</source>
        <translation>このゲームは「turn」を使うので、2人の手が違います。</translation>
    </message>
    <message>
        <source>This game has an [[end]].</source>
        <translation>このゲームには [[end]] があります。</translation>
    </message>
    <message>
        <source>This game is under misère play.</source>
        <translation>このゲームは逆形（ミゼール）です。</translation>
    </message>
    <message>
        <source>Several starts, and “leaves”, need an impartial game under normal play, with no [[end]].</source>
        <translation>複数の start と「leaves」は、[[end]] のない正規形の不偏ゲームでしか使えません。</translation>
    </message>
    <message>
        <source>The game has more than %1 moves in all, which is the limit.</source>
        <translation>このゲームの手の総数が、上限の%1を超えます。</translation>
    </message>
    <message>
        <source>A score must be from −10^15 to 10^15.</source>
        <translation>得点は −10^15～10^15 にしてください。</translation>
    </message>
    <message>
        <source>Click or drag on the picture, or choose a move from the list.</source>
        <translation>図をクリックかドラッグするか、一覧から手を選びます。</translation>
    </message>
    <message>
        <source>Look at where its moves lead. Is this position N or P?</source>
        <translation>各手の行き先を見てください。この局面はNとPのどちらですか？</translation>
    </message>
    <message>
        <source>positions found</source>
        <translation>見つけた局面</translation>
    </message>
    <message>
        <source>positions labelled</source>
        <translation>判定した局面</translation>
    </message>
    <message>
        <source>The ends</source>
        <translation>終局</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves to go</source>
        <comment>%1 move to go</comment>
        <translation>
            <numerusform>あと%1手</numerusform>
        </translation>
    </message>
    <message>
        <source>Outright wins</source>
        <translation>完全な勝ち</translation>
    </message>
    <message>
        <source>Score ±%1</source>
        <translation>得点 ±%1</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>At %1 the game is over, with a score of %2.</source>
        <translation>%1で終局となり、得点は%2。</translation>
    </message>
    <message>
        <source>At %1 the game is over, and it is a draw.</source>
        <translation>%1で終局となり、引き分けだ。</translation>
    </message>
    <message>
        <source>At %1 the game is over, and the player to move has won: it is N.</source>
        <translation>%1で終局となり、手番の側の勝ち。これはNだ。</translation>
    </message>
    <message>
        <source>At %1 the game is over, and the player to move has lost: it is P.</source>
        <translation>%1で終局となり、手番の側の負け。これはPだ。</translation>
    </message>
    <message>
        <source>From %1, %2 wins with a score of %3, and no larger win is to be had.</source>
        <translation>%1からは、%2で得点%3の勝ちになる。これより大きくは勝てない。</translation>
    </message>
    <message>
        <source>Every move from %1 loses. The least bad is %2, for a score of %3.</source>
        <translation>%1からはどの手も負ける。最もましなのは%2で、得点は%3。</translation>
    </message>
    <message>
        <source>From %1, %2 leaves a P position. So it is N.</source>
        <translation>%1からは、%2でPの局面を渡せる。よってNだ。</translation>
    </message>
    <message>
        <source>Every move from %1 leaves an N position. So it is P.</source>
        <translation>%1からはどの手もNの局面を渡す。よってPだ。</translation>
    </message>
    <message numerus="yes">
        <source>The end is %1 moves away.</source>
        <comment>The end is %1 move away.</comment>
        <translation>
            <numerusform>終局まであと%1手。</numerusform>
        </translation>
    </message>
    <message>
        <source>Who wins here depends on the positions that come later. So find them all, and work backwards from the ends.</source>
        <translation>ここでの勝敗は、その後の局面で決まる。そこで局面をすべて見つけ、終局から逆にたどる。</translation>
    </message>
    <message numerus="yes">
        <source>Play can reach %1 positions. None has a label yet.</source>
        <comment>Play can reach only %1 position.</comment>
        <translation>
            <numerusform>到達できる局面は%1個。まだどれも判定していない。</numerusform>
        </translation>
    </message>
    <message>
        <source>So far, %1 positions have been found.</source>
        <translation>ここまでに%1個の局面が見つかった。</translation>
    </message>
    <message numerus="yes">
        <source>No more labels follow. From the %1 positions that are left, neither player can force a win: they are draws.</source>
        <comment>No more labels follow. From the %1 position that is left, neither player can force a win: it is a draw.</comment>
        <translation>
            <numerusform>これ以上は判定が進まない。残りの%1個の局面では、どちらも必勝にできないので引き分けだ。</numerusform>
        </translation>
    </message>
    <message>
        <source>That keeps the score at %1.</source>
        <translation>これで得点は%1のままだ。</translation>
    </message>
    <message>
        <source>That keeps the draw.</source>
        <translation>これで引き分けを保てる。</translation>
    </message>
    <message>
        <source>That is the quickest way to win.</source>
        <translation>これが最短の勝ち方だ。</translation>
    </message>
    <message>
        <source>Every move loses, and that one holds out longest.</source>
        <translation>どの手も負けるが、これが最も長く粘れる。</translation>
    </message>
    <message>
        <source>Retrograde analysis</source>
        <translation>後退解析</translation>
    </message>
    <message>
        <source>Label the positions where the game ends, then those one move before them, and so on. It solves any game, even one with draws or endless play, and finds the quickest win.</source>
        <translation>終局の局面を判定し、次にその1手前、と順にさかのぼる。引き分けや終わらない手順のあるゲームも解け、最短の勝ち方もわかる。</translation>
    </message>
    <message>
        <source>find every position</source>
        <translation>すべての局面を見つける</translation>
    </message>
    <message>
        <source>label the ends</source>
        <translation>終局を判定する</translation>
    </message>
    <message>
        <source>while a label follows:</source>
        <translation>判定が進む間：</translation>
    </message>
    <message>
        <source>N if a move leaves P; P if all leave N</source>
        <translation>Pを渡す手があればN、すべてNならP</translation>
    </message>
    <message>
        <source>the rest are draws</source>
        <translation>残りは引き分け</translation>
    </message>
    <message>
        <source>A position of this game can come round again, so play can go on for ever. Use retrograde, which counts that as a draw.</source>
        <translation>このゲームでは同じ局面がまた現れることがあり、対局が永遠に続きえます。それを引き分けとして扱う retrograde を使ってください。</translation>
    </message>
    <message>
        <source>A position has more than %1 parts, which is the limit.</source>
        <translation>局面の部分の数が、上限の%1を超えます。</translation>
    </message>
    <message>
        <source>The method grundy solves a sum part by part, with far fewer.</source>
        <translation>解法 grundy なら部分ごとに解くので、ずっと少なくて済みます。</translation>
    </message>
    <message>
        <source>The method %1 needs every line of play to end.</source>
        <translation>解法 %1 では、どの手順も終わる必要があります。</translation>
    </message>
    <message>
        <source>A line of play is longer than %1 moves, which is this method’s limit.</source>
        <translation>この解法の上限である%1手より長い手順があります。</translation>
    </message>
    <message>
        <source>Player %1 plays “%2”.</source>
        <translation>プレイヤー%1が「%2」を選ぶ。</translation>
    </message>
    <message>
        <source>playing “%1”</source>
        <translation>「%1」の手</translation>
    </message>
    <message>
        <source>No move is left.</source>
        <translation>もう手がない。</translation>
    </message>
    <message>
        <source>The game is over, with a score of %1.</source>
        <translation>終局。得点は%1。</translation>
    </message>
    <message>
        <source>The game is over, and it is a draw.</source>
        <translation>終局。引き分けだ。</translation>
    </message>
    <message>
        <source>The game is over, and Player %1 has won.</source>
        <translation>終局。プレイヤー%1の勝ちだ。</translation>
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
        <translation>勝</translation>
    </message>
    <message>
        <source>loss</source>
        <comment>a value</comment>
        <translation>負</translation>
    </message>
    <message>
        <source>−%1</source>
        <comment>a negative number</comment>
        <translation>−%1</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>部分%1</translation>
    </message>
    <message>
        <source>A two-player game</source>
        <translation>2人ゲーム</translation>
    </message>
    <message>
        <source>Whoever has no move wins.</source>
        <translation>手がなくなった人の勝ち。</translation>
    </message>
    <message>
        <source>Whoever has no move loses.</source>
        <translation>手がなくなった人の負け。</translation>
    </message>
    <message>
        <source>Two players move in turn.</source>
        <translation>2人が交互に手を指す。</translation>
    </message>
    <message>
        <source>Player 1 wants a high score, and Player 2 a low one.</source>
        <translation>プレイヤー1は得点を高く、プレイヤー2は低くしたい。</translation>
    </message>
    <message>
        <source>Win the game, or at least don’t lose it.</source>
        <translation>勝つこと。少なくとも負けないこと。</translation>
    </message>
    <message>
        <source>Each move is made in one part of the position.</source>
        <translation>1手は局面の1つの部分の中で指す。</translation>
    </message>
    <message>
        <source>The method grundy needs an impartial game under normal play, with no [[end]].</source>
        <translation>解法 grundy は、[[end]] のない正規形の不偏ゲームでしか使えません。</translation>
    </message>
    <message>
        <source>Use retrograde, minimax or alpha-beta.</source>
        <translation>retrograde、minimax、alpha-beta のどれかを使ってください。</translation>
    </message>
    <message>
        <source>The method %1 knows only wins and losses.</source>
        <translation>解法 %1 は勝ちと負けしか扱えません。</translation>
    </message>
    <message>
        <source>This game can end in a draw.</source>
        <translation>このゲームには引き分けがあります。</translation>
    </message>
    <message>
        <source>Whoever has no move</source>
        <translation>手がなくなった人</translation>
    </message>
    <message>
        <source>Normal play, or misère play.</source>
        <translation>正規形か、逆形（ミゼール）か。</translation>
    </message>
    <message>
        <source>Loses</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Branch and bound</source>
        <translation>分枝限定法</translation>
    </message>
    <message>
        <source>at the goal: keep as best</source>
        <translation>ゴールなら最善として残す</translation>
    </message>
    <message>
        <source>if beyond the bound: skip</source>
        <translation>上限を超えるなら飛ばす</translation>
    </message>
    <message>
        <source>raise the bound; start again</source>
        <translation>上限を上げてやり直す</translation>
    </message>
    <message>
        <source>Always go on from the newest state, and back up only at a dead end. It needs little memory, but the first plan that it finds may be far from the best.</source>
        <translation>常に最新の状態から進み、行き止まりでだけ戻る。メモリは少なくて済むが、最初に見つかる計画は最善にほど遠いこともある。</translation>
    </message>
    <message>
        <source>Iterative deepening</source>
        <translation>反復深化</translation>
    </message>
    <message>
        <source>Search depth first, but only up to a bound on the cost, and raise the bound until there is a plan. It repeats work, in return for the best plan and a small frontier.</source>
        <translation>深さ優先で探すが、コストに上限を設け、計画が見つかるまで上限を上げていく。同じ作業を繰り返す代わりに、最善の計画が得られ、フロンティアも小さい。</translation>
    </message>
    <message>
        <source>Greedy best first</source>
        <translation>貪欲最良優先</translation>
    </message>
    <message>
        <source>Always go on from the state that looks nearest to the goal, whatever it has cost so far. It is often quick, but its plan may not be the best.</source>
        <translation>それまでのコストを気にせず、常にゴールに最も近そうな状態から進む。たいてい速いが、計画が最善とは限らない。</translation>
    </message>
    <message>
        <source>take the lowest h</source>
        <translation>h が最小のものを取り出す</translation>
    </message>
    <message>
        <source>Which of these states is expanded next?</source>
        <translation>次に展開されるのはどの状態ですか？</translation>
    </message>
    <message>
        <source>The search has noted %1 ways to reach a state, which is the limit.</source>
        <translation>状態への経路の記録が、上限の%1件に達しました。</translation>
    </message>
    <message>
        <source>Use a smaller puzzle, or another method.</source>
        <translation>もっと小さいパズルか、別の解法を使ってください。</translation>
    </message>
    <message>
        <source>largest frontier</source>
        <translation>最大フロンティア</translation>
    </message>
    <message>
        <source>This plan takes %1. The method doesn’t promise the best.</source>
        <translation>この計画は%1かかる。この解法は最善を保証しない。</translation>
    </message>
    <message>
        <source>%1 leads to a state that has been found before, so skip it.</source>
        <translation>%1は発見済みの状態に着くので飛ばす。</translation>
    </message>
    <message>
        <source>%1 would go beyond the bound of %2, so cut it off for now.</source>
        <translation>%1は上限の%2を超えるので、今回は打ち切る。</translation>
    </message>
    <message>
        <source>%1 can’t beat the best plan so far, of %2, so skip it.</source>
        <translation>%1では、これまでの最善の%2に勝てないので飛ばす。</translation>
    </message>
    <message>
        <source>There is no plan within the bound. Raise it to %1, and start again.</source>
        <translation>上限の範囲に計画はない。上限を%1に上げてやり直す。</translation>
    </message>
    <message>
        <source>Take the state that looks nearest to the goal, whatever it has cost: %1, with h = %2.</source>
        <translation>コストは気にせず、ゴールに最も近そうな状態を取り出す。%1で、h = %2。</translation>
    </message>
    <message>
        <source>That reaches the goal after %1, and no lower bound had a plan.</source>
        <translation>これで%1でゴールに着く。これより低い上限では計画がなかった。</translation>
    </message>
    <message>
        <source>That reaches the goal after %1. Stop here, though a better plan may exist.</source>
        <translation>これで%1でゴールに着く。もっと良い計画があるかもしれないが、ここで止める。</translation>
    </message>
    <message>
        <source>%1 led to no goal within the bound, so back up.</source>
        <translation>%1は上限の範囲でゴールに着かなかったので戻る。</translation>
    </message>
    <message>
        <source>%1 is part of the best plan so far. Back up, to try other moves.</source>
        <translation>%1はこれまでの最善の計画の一部だ。戻ってほかの手を試す。</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>コスト</translation>
    </message>
    <message>
        <source>Choose a move.</source>
        <translation>手を選んでください。</translation>
    </message>
    <message>
        <source>The goal has been reached.</source>
        <translation>ゴールに着いた。</translation>
    </message>
    <message>
        <source>There is no move from here.</source>
        <translation>ここからは手がありません。</translation>
    </message>
    <message>
        <source>The goal can’t be reached from here.</source>
        <translation>ここからはゴールに着けません。</translation>
    </message>
    <message>
        <source>A best plan from here begins with “%1”.</source>
        <translation>ここからの最善の計画の1つは「%1」で始まります。</translation>
    </message>
    <message numerus="yes">
        <source>%1 moves</source>
        <comment>%1 move</comment>
        <translation>
            <numerusform>%1手</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 units of cost</source>
        <comment>%1 unit of cost</comment>
        <translation>
            <numerusform>コスト%1</numerusform>
        </translation>
    </message>
    <message>
        <source>First search for a plan, trying out moves in the mind.</source>
        <translation>まず頭の中で手を試して、計画を探す。</translation>
    </message>
    <message>
        <source>The estimate h of the cost to go is %1.</source>
        <translation>残りのコストの見積もり h には%1を使う。</translation>
    </message>
    <message numerus="yes">
        <source>Every move has been tried from all %1 states that can be reached.</source>
        <comment>No move leads away from the start, which is the only state.</comment>
        <translation>
            <numerusform>到達できる%1個の状態すべてで、どの手も試した。</numerusform>
        </translation>
    </message>
    <message>
        <source>Expand the start: try every move from it.</source>
        <translation>スタートを展開する。そこからの手をすべて試す。</translation>
    </message>
    <message>
        <source>Expand %1, which has the lowest f: g = %2 so far, plus h = %3 to go, makes %4.</source>
        <translation>f が最小の%1を展開する。ここまでの g = %2 と残りの h = %3 で、合わせて%4。</translation>
    </message>
    <message>
        <source>Expand %1, which has waited longest in the queue. It was reached after %2.</source>
        <translation>キューで最も長く待っている%1を展開する。ここまで%2。</translation>
    </message>
    <message>
        <source>Expand %1, which is the cheapest in the queue. It was reached after %2.</source>
        <translation>キューで最もコストの小さい%1を展開する。ここまで%2。</translation>
    </message>
    <message>
        <source>%1 is a cheaper way to a known state: g = %2, not %3.</source>
        <translation>%1は既知の状態へのより安い道だ。g は%3ではなく%2になる。</translation>
    </message>
    <message>
        <source>%1 leads to a new state, so push it and go on from there.</source>
        <translation>%1で新しい状態に着くので、スタックに積んでそこから進む。</translation>
    </message>
    <message>
        <source>%1 leads to a new state, so add it to the frontier.</source>
        <translation>%1で新しい状態に着くので、フロンティアに加える。</translation>
    </message>
    <message>
        <source>The start is already a goal.</source>
        <translation>スタートがすでにゴールだ。</translation>
    </message>
    <message>
        <source>The state with the lowest f is a goal, reached after %1. That is the best, unless h has overestimated.</source>
        <translation>f が最小の状態はゴールで、ここまで%1。h が過大評価していなければ、これが最善だ。</translation>
    </message>
    <message>
        <source>%1 reaches a goal after %2. Keep that plan, and look for a better one.</source>
        <translation>%1により%2でゴールに着く。この計画を残し、もっと良いものを探す。</translation>
    </message>
    <message>
        <source>%1 reaches a goal after %2, and no state in the frontier can do better.</source>
        <translation>%1により%2でゴールに着く。フロンティアのどの状態もこれより良くはできない。</translation>
    </message>
    <message>
        <source>Move %1 of %2 is %3.</source>
        <translation>全%2手の%1手目は%3。</translation>
    </message>
    <message>
        <source>The estimate is too high at %1: it says %2, but the goal is only %3 away.</source>
        <translation>見積もりが%1で大きすぎる。%2としているが、ゴールまでは%3しかない。</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>全%2手の%1手目</translation>
    </message>
    <message>
        <source>What if: %1</source>
        <translation>もしも：%1</translation>
    </message>
    <message>
        <source>No plan</source>
        <translation>計画なし</translation>
    </message>
    <message numerus="yes">
        <source>There is no plan: none of the %1 states that can be reached is a goal.</source>
        <comment>There is no plan: only the start can be reached, and it is not a goal.</comment>
        <translation>
            <numerusform>計画はない。到達できる%1個の状態は、どれもゴールではない。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best plan takes %1.</source>
        <translation>最善の計画は%1かかる。</translation>
    </message>
    <message>
        <source>This plan takes %1, but the best takes %2.</source>
        <translation>この計画は%1かかるが、最善は%2だ。</translation>
    </message>
    <message>
        <source>The best plan:</source>
        <translation>最善の計画：</translation>
    </message>
    <message>
        <source>This plan takes %1. It is the best if the estimate is never too high; there are too many states to check that.</source>
        <translation>この計画は%1かかる。見積もりが過大でなければ最善だが、状態が多すぎて確かめられない。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>見積もり</translation>
    </message>
    <message>
        <source>The heuristic for A* and best first.</source>
        <translation>A*と最良優先で使うヒューリスティック。</translation>
    </message>
    <message>
        <source>A search puzzle</source>
        <translation>探索パズル</translation>
    </message>
    <message>
        <source>Reach the goal in the fewest moves.</source>
        <translation>最少の手数でゴールに着く。</translation>
    </message>
    <message>
        <source>Reach the goal at the least cost.</source>
        <translation>最小のコストでゴールに着く。</translation>
    </message>
    <message>
        <source>The goal is any state in which %1.</source>
        <translation>ゴールは %1 となる状態すべて。</translation>
    </message>
    <message>
        <source>A search keeps a frontier of the states that it has found but not yet expanded. For each, g is the cost so far, h is an estimate of the cost to go, and f is g + h.</source>
        <translation>探索は、見つけたがまだ展開していない状態をフロンティアとして持つ。各状態の g はそこまでのコスト、h は残りのコストの見積もり、f は g + h だ。</translation>
    </message>
    <message>
        <source>This method needs a second heuristic. Add one under [estimates].</source>
        <translation>この解法には2つ目のヒューリスティックが必要です。[estimates] に追加してください。</translation>
    </message>
    <message>
        <source>Does the search go on from this state?</source>
        <translation>探索はこの状態から先へ進みますか？</translation>
    </message>
    <message>
        <source>for each move of the plan:</source>
        <translation>計画の各手について：</translation>
    </message>
    <message>
        <source>make it</source>
        <translation>その手を実行する</translation>
    </message>
    <message>
        <source>take the lowest f = g + h</source>
        <translation>f = g + h が最小のものを取り出す</translation>
    </message>
    <message>
        <source>Expand every state that is one move away, then two, and so on. Where costs differ, expand the cheapest first: that is uniform-cost search.</source>
        <translation>1手で着く状態をすべて展開し、次に2手、と続ける。コストが異なるときは安いものから展開する。これが均一コスト探索だ。</translation>
    </message>
    <message>
        <source>Always expand the state with the lowest f = g + h. The plan is the best if h never overestimates the cost to go.</source>
        <translation>常に f = g + h が最小の状態を展開する。h が残りのコストを過大評価しなければ、計画は最善になる。</translation>
    </message>
    <message>
        <source>A*, other estimate</source>
        <translation>A*（別の見積もり）</translation>
    </message>
    <message>
        <source>A* with the next heuristic in the file, so that the two can be compared.</source>
        <translation>ファイルの次のヒューリスティックを使うA*。2つを比べられる。</translation>
    </message>
    <message>
        <source>Follow one line of moves to its end, then back up. Keep the best plan so far, and drop any line that can’t beat it.</source>
        <translation>1つの手順を最後までたどってから戻る。それまでの最善の計画を残し、それに勝てない手順は捨てる。</translation>
    </message>
    <message>
        <source>Every move</source>
        <translation>すべての手</translation>
    </message>
    <message>
        <source>The plan only</source>
        <translation>計画のみ</translation>
    </message>
    <message>
        <source>A picture can show up to %1 items.</source>
        <translation>図に表示できるのは%1個までです。</translation>
    </message>
    <message>
        <source>Each place must be a name, or [name, x, y].</source>
        <translation>各地点は、名前か [名前, x, y] にしてください。</translation>
    </message>
    <message>
        <source>Each link must be [from, to] or [from, to, length].</source>
        <translation>各リンクは [始点, 終点] か [始点, 終点, 長さ] にしてください。</translation>
    </message>
    <message>
        <source>A map must have from 1 to %1 places.</source>
        <translation>地図の地点は1～%1個にしてください。</translation>
    </message>
    <message>
        <source>This picture needs %1 here.</source>
        <translation>この図では、ここに%1が必要です。</translation>
    </message>
    <message>
        <source>a list of numbers that are not negative</source>
        <translation>負でない数のリスト</translation>
    </message>
    <message>
        <source>a size for each jug</source>
        <translation>水差しごとの容量</translation>
    </message>
    <message>
        <source>a list of lists</source>
        <translation>リストのリスト</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>0より大きい数</translation>
    </message>
    <message>
        <source>a list of rows, or else a width</source>
        <translation>行のリスト、または width の指定</translation>
    </message>
    <message>
        <source>Write one list of values for the state, like [[1, 2]].</source>
        <translation>状態の値のリストを1つ、[[1, 2]] のように書いてください。</translation>
    </message>
    <message>
        <source>This kind of puzzle needs format = 2.</source>
        <translation>この種類のパズルには format = 2 が必要です。</translation>
    </message>
    <message>
        <source>The start has no variables. Add a line like: count = 0</source>
        <translation>start に変数がありません。count = 0 のような行を加えてください。</translation>
    </message>
    <message>
        <source>“turn” is kept for you: it is 0 for the first player and 1 for the second. Leave it out of the start.</source>
        <translation>「turn」は自動で管理されます。先手は0、後手は1です。start には書かないでください。</translation>
    </message>
    <message>
        <source>This “{” has no “}”. Write a value like {n}.</source>
        <translation>この「{」に対応する「}」がありません。値は {n} のように書いてください。</translation>
    </message>
    <message>
        <source>A sentence can have up to %1 values.</source>
        <translation>1つの文に入れられる値は%1個までです。</translation>
    </message>
    <message>
        <source>A search has one start. Write [start] once.</source>
        <translation>探索のスタートは1つです。[start] は1回だけ書いてください。</translation>
    </message>
    <message>
        <source>A move has either set or leaves. Keep one of them.</source>
        <translation>move に書けるのは set か leaves のどちらかです。片方だけ残してください。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>開始状態</translation>
    </message>
    <message>
        <source>The variables’ values, in place of [start], like [[1, 2]].</source>
        <translation>[start] の代わりに使う変数の値。例：[[1, 2]]。</translation>
    </message>
    <message>
        <source>%1 has grown too large: a state can have up to %2 items, in lists up to %3 deep.</source>
        <translation>%1が大きくなりすぎました。1つの状態の要素は%2個まで、リストの入れ子は%3段までです。</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <comment>an expression, its value</comment>
        <translation>%1は %2 です。</translation>
    </message>
    <message>
        <source>A cost must be from 0 to 10^12.</source>
        <translation>コストは 0～10^12 にしてください。</translation>
    </message>
    <message>
        <source>That happens in the state %1.</source>
        <translation>これは状態 %1 で起こります。</translation>
    </message>
    <message>
        <source>The move is %1, with %2.</source>
        <translation>手は%1で、%2 です。</translation>
    </message>
    <message>
        <source>The move is %1.</source>
        <translation>手は%1です。</translation>
    </message>
    <message>
        <source>A state has more than %1 moves, which is the limit.</source>
        <translation>1つの状態の手の数が、上限の%1を超えます。</translation>
    </message>
    <message>
        <source>%1 keeps growing, and has reached %2. Give it a bound, in a move’s “when”.</source>
        <translation>%1が増え続け、%2 に達しました。手の「when」で上限を付けてください。</translation>
    </message>
    <message>
        <source>There are more than %1 states, which is the limit.</source>
        <translation>状態の数が、上限の%1を超えます。</translation>
    </message>
    <message>
        <source>The states take more than %1 MB, which is the limit.</source>
        <translation>状態の使うメモリが、上限の%1 MBを超えます。</translation>
    </message>
    <message>
        <source>States and moves</source>
        <translation>状態と手</translation>
    </message>
    <message>
        <source>the variables, with their first values</source>
        <translation>変数と、その最初の値</translation>
    </message>
    <message>
        <source>name and set, and perhaps for and when</source>
        <translation>name と set。必要なら for と when</translation>
    </message>
    <message>
        <source>braces hold an expression</source>
        <translation>波かっこの中は式</translation>
    </message>
    <message>
        <source>one move for each; or a list of such clauses</source>
        <translation>値ごとに1つの手。こうした節のリストも可</translation>
    </message>
    <message>
        <source>all worked out from the old state</source>
        <translation>すべて元の状態から計算する</translation>
    </message>
    <message>
        <source>what to call a variable on screen</source>
        <translation>画面での変数の呼び名</translation>
    </message>
    <message>
        <source>your own sentence for the answer</source>
        <translation>答えを述べる自分の文</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>図</translation>
    </message>
    <message>
        <source>as and value, and what the picture needs</source>
        <translation>as と value、およびその図に必要なキー</translation>
    </message>
    <message>
        <source>a list of amounts, with sizes</source>
        <translation>量のリスト。sizes も書く</translation>
    </message>
    <message>
        <source>or &quot;row&quot;; &quot;stacks&quot; takes a list of lists</source>
        <translation>または &quot;row&quot;。&quot;stacks&quot; はリストのリスト</translation>
    </message>
    <message>
        <source>with width, and perhaps blank</source>
        <translation>width と、必要なら blank</translation>
    </message>
    <message>
        <source>with links, and perhaps places</source>
        <translation>links と、必要なら places</translation>
    </message>
    <message>
        <source>true in the states that are wanted</source>
        <translation>求める状態で真になる式</translation>
    </message>
    <message>
        <source>in a move; 1 unless given</source>
        <translation>move の中に書く。省略すると1</translation>
    </message>
    <message>
        <source>named heuristics, for A* and best first</source>
        <translation>A*と最良優先のための、名前つきヒューリスティック</translation>
    </message>
    <message>
        <source>whoever has no move wins, instead of losing</source>
        <translation>手がなくなった人が、負けではなく勝ちになる</translation>
    </message>
    <message>
        <source>0 for the first player, and 1 for the second</source>
        <translation>先手は0、後手は1</translation>
    </message>
    <message>
        <source>when, and a result or a score</source>
        <translation>when と、result か score</translation>
    </message>
    <message>
        <source>or &quot;won&quot; or &quot;drawn&quot;, for the player to move</source>
        <translation>または &quot;won&quot; か &quot;drawn&quot;。手番の側から見る</translation>
    </message>
    <message>
        <source>the first player wants it high</source>
        <translation>先手はこれを高くしたい</translation>
    </message>
    <message>
        <source>instead of set: the parts that a move leaves</source>
        <translation>set の代わり。手の後に残る各部分</translation>
    </message>
    <message>
        <source>several make a sum of games</source>
        <translation>複数書くとゲームの和になる</translation>
    </message>
    <message>
        <source>numbers, texts and lists, each with a field in the form</source>
        <translation>数、文字列、リスト。それぞれ入力欄ができる</translation>
    </message>
    <message>
        <source>as in Python</source>
        <translation>Pythonと同じ</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>they count from 0</source>
        <translation>添字は0から</translation>
    </message>
    <message>
        <source>join, and repeat</source>
        <translation>連結と繰り返し</translation>
    </message>
    <message>
        <source>a comprehension</source>
        <translation>内包表記</translation>
    </message>
    <message>
        <source>a changed copy</source>
        <translation>変更したコピー</translation>
    </message>
    <message>
        <source>whether all differ</source>
        <translation>すべて異なるかどうか</translation>
    </message>
    <message>
        <source>every choice of k items</source>
        <translation>k 個の選び方すべて</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Crossings</source>
        <translation>川渡り</translation>
    </message>
    <message>
        <source>Knowledge: who knows what</source>
        <translation>知識：誰が何を知っているか</translation>
    </message>
    <message>
        <source>Search: river crossings</source>
        <translation>探索：川渡り</translation>
    </message>
    <message>
        <source>Search: states and heuristics</source>
        <translation>探索：状態とヒューリスティック</translation>
    </message>
    <message>
        <source>Backtracking</source>
        <translation>バックトラック</translation>
    </message>
    <message>
        <source>Games: N, P and Grundy values</source>
        <translation>ゲーム：N、P、グランディ数</translation>
    </message>
    <message>
        <source>Games: minimax and alpha-beta</source>
        <translation>ゲーム：ミニマックス法とアルファベータ法</translation>
    </message>
    <message>
        <source>A &amp;search puzzle</source>
        <translation>探索パズル(&amp;S)</translation>
    </message>
    <message>
        <source>A two-player &amp;game</source>
        <translation>2人ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>D</source>
        <comment>a draw</comment>
        <translation>分</translation>
    </message>
    <message>
        <source>score %1</source>
        <translation>得点 %1</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Whoever is to move can win</source>
        <translation>手番の側が勝てる</translation>
    </message>
    <message>
        <source>Whoever is to move will lose</source>
        <translation>手番の側が負ける</translation>
    </message>
    <message>
        <source>Best play gives a draw</source>
        <translation>最善なら引き分け</translation>
    </message>
    <message>
        <source>Best first moves</source>
        <translation>最善の初手</translation>
    </message>
    <message>
        <source>Who was winning</source>
        <translation>形勢の推移</translation>
    </message>
    <message>
        <source>Moves tried, turn by turn</source>
        <translation>手番ごとに試した手</translation>
    </message>
    <message>
        <source>a good move: the other side loses</source>
        <translation>良い手：相手が負ける</translation>
    </message>
    <message>
        <source>a bad move: the other side wins</source>
        <translation>悪い手：相手が勝つ</translation>
    </message>
    <message>
        <source>Nothing is left to play in.</source>
        <translation>指せる場所は残っていない。</translation>
    </message>
    <message>
        <source>α = %1, β = %2</source>
        <translation>α = %1、β = %2</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>枝刈り</translation>
    </message>
    <message>
        <source>The moves of MAX</source>
        <translation>MAXの手</translation>
    </message>
    <message>
        <source>The moves of MIN</source>
        <translation>MINの手</translation>
    </message>
    <message>
        <source>The window</source>
        <translation>窓</translation>
    </message>
    <message>
        <source>draws</source>
        <comment>a move</comment>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>wins in %1</source>
        <translation>%1手で勝ち</translation>
    </message>
    <message>
        <source>loses in %1</source>
        <translation>%1手で負け</translation>
    </message>
    <message>
        <source>wins</source>
        <comment>a move</comment>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>loses</source>
        <comment>a move</comment>
        <translation>負け</translation>
    </message>
    <message>
        <source>%1 (xor %2)</source>
        <translation>%1（XOR %2）</translation>
    </message>
    <message>
        <source>No label yet</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Where its moves lead</source>
        <translation>各手の行き先</translation>
    </message>
    <message>
        <source>So far it repeats every %1, from %2.</source>
        <translation>ここまでは、%2から周期%1で繰り返している。</translation>
    </message>
    <message>
        <source>Only the lowest numbers are shown.</source>
        <translation>小さい数だけを表示しています。</translation>
    </message>
    <message>
        <source>(%1, %2)</source>
        <translation>(%1, %2)</translation>
    </message>
    <message>
        <source>The P positions in the table</source>
        <translation>表の中のPの局面</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>スタック</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>キュー</translation>
    </message>
    <message>
        <source>Priority queue</source>
        <translation>優先度つきキュー</translation>
    </message>
    <message>
        <source>Explored</source>
        <translation>展開済み</translation>
    </message>
    <message>
        <source>Bound</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>%1 (g = %2, h = %3)</source>
        <translation>%1（g = %2、h = %3）</translation>
    </message>
    <message>
        <source>%1 (g = %2)</source>
        <translation>%1（g = %2）</translation>
    </message>
    <message numerus="yes">
        <source>Path: %1 moves</source>
        <comment>Path: %1 move</comment>
        <translation>
            <numerusform>経路：%1手</numerusform>
        </translation>
    </message>
    <message>
        <source>Drag from one place to another, or choose from the list.</source>
        <translation>別の場所へドラッグするか、一覧から選びます。</translation>
    </message>
    <message>
        <source>Your moves</source>
        <translation>あなたの手</translation>
    </message>
    <message>
        <source>The jugs</source>
        <translation>水差し</translation>
    </message>
    <message>
        <source>The stacks, from the bottom up</source>
        <translation>積み重ね（下から順に）</translation>
    </message>
    <message>
        <source>The heaps</source>
        <translation>山</translation>
    </message>
    <message>
        <source>The row</source>
        <translation>列</translation>
    </message>
    <message>
        <source>The grid, row by row</source>
        <translation>盤（行ごと）</translation>
    </message>
    <message>
        <source>On the map</source>
        <translation>地図上</translation>
    </message>
    <message>
        <source>blank</source>
        <comment>a cell</comment>
        <translation>空き</translation>
    </message>
    <message>
        <source>%1 is a text, so it needs quotation marks: &apos;%2&apos;. If it is all of a value, write &quot;&apos;%2&apos;&quot;.</source>
        <translation>%1は文字列なので、引用符が必要です：&apos;%2&apos;。値の全体がこれなら &quot;&apos;%2&apos;&quot; と書きます。</translation>
    </message>
    <message>
        <source>The mistake that mattered most was move %1.</source>
        <translation>いちばん響いたミスは%1手目でした。</translation>
    </message>
    <message>
        <source>Player 1 is whoever moves now, and wants a low score.</source>
        <translation>いま手番の側がプレイヤー1で、得点を低くしたい。</translation>
    </message>
    <message>
        <source>A position’s value is the final score, if both play their best. MAX wants it high and MIN wants it low. A score above 0 counts as a win for MAX, and one below 0 for MIN.</source>
        <translation>局面の値とは、双方が最善を尽くしたときの最終得点です。MAX は高く、MIN は低くしたい。得点が 0 より大きければ MAX の勝ち、小さければ MIN の勝ちとします。</translation>
    </message>
    <message>
        <source>Working out the moves takes more than %1 operations, which is the limit.</source>
        <translation>手を求める計算が、上限の%1回を超えます。</translation>
    </message>
    <message>
        <source>Choose a move from the list.</source>
        <translation>一覧から手を選んでください。</translation>
    </message>
    <message>
        <source>%1 is not a time limit. Write a number of seconds from 0.1 to 3600.</source>
        <translation>%1は制限時間として使えません。0.1から3600までの秒数を書いてください。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Smallest failing input:</source>
        <translation>失敗する最小の入力：</translation>
    </message>
    <message>
        <source>The right output:</source>
        <translation>正しい出力：</translation>
    </message>
    <message>
        <source>Its output:</source>
        <translation>プログラムの出力：</translation>
    </message>
    <message>
        <source>Error messages:</source>
        <translation>エラーメッセージ：</translation>
    </message>
    <message>
        <source>To see why the right answer is right:</source>
        <translation>正しい答えの理由を見るには：</translation>
    </message>
    <message>
        <source>Name either a program’s file, or after “--” the command that runs it.</source>
        <translation>プログラムのファイルか、「--」の後にそれを実行するコマンドの、どちらか一方を指定してください。</translation>
    </message>
    <message>
        <source>It is for files and folders, and doesn’t go with --json.</source>
        <translation>これはファイルとフォルダー用で、--jsonとは一緒に使えません。</translation>
    </message>
    <message>
        <source>Runs your program on an exercise’s cases, and finds the smallest input on which it fails.</source>
        <translation>演習問題のケースであなたのプログラムを実行し、失敗する最小の入力を見つけます。</translation>
    </message>
    <message>
        <source>the time limit for one run (default: 10)</source>
        <translation>1回の実行の制限時間（既定：10）</translation>
    </message>
    <message>
        <source>print one JSON object for each program</source>
        <translation>プログラムごとにJSONオブジェクトを1つ出力する</translation>
    </message>
    <message>
        <source>print a table for a spreadsheet</source>
        <translation>表計算ソフト用の表を出力する</translation>
    </message>
    <message>
        <source>run your own queens program, and follow it</source>
        <translation>自作のクイーンのプログラムを実行して追跡する</translation>
    </message>
    <message>
        <source>the variable that holds its board (default: the likeliest)</source>
        <translation>盤を保持する変数（既定：最もそれらしいもの）</translation>
    </message>
    <message>
        <source>Only the built-in puzzles’ teaching methods come as programs. Use --code.</source>
        <translation>プログラムがあるのは、組み込みパズルの学習用の解法だけです。--codeを使ってください。</translation>
    </message>
    <message>
        <source>show the pseudocode, or your program’s source</source>
        <translation>擬似コード、またはあなたのプログラムのソースを表示する</translation>
    </message>
    <message>
        <source>show the method as a program</source>
        <translation>解法をプログラムとして表示する</translation>
    </message>
    <message>
        <source>show the variables and the call stack</source>
        <translation>変数とコールスタックを表示する</translation>
    </message>
    <message>
        <source>Only a queens program can be followed, and its only setting is n. Write it like: riddlescope queens n=6 --program queens.py</source>
        <translation>追跡できるのはクイーンのプログラムだけで、設定はnだけです。書き方の例：riddlescope queens n=6 --program queens.py</translation>
    </message>
    <message>
        <source>Running: %1 steps so far.</source>
        <translation>実行中：ここまで%1ステップ。</translation>
    </message>
    <message>
        <source>No variable looks like a board: a list of columns, a grid, or pairs.</source>
        <translation>盤らしい変数（列番号のリスト、二次元の表、座標の組）がありません。</translation>
    </message>
    <message>
        <source>%1 doesn’t look like a board. Use %2.</source>
        <translation>%1は盤には見えません。%2を使ってください。</translation>
    </message>
    <message>
        <source>all %1 %2</source>
        <translation>%2（全%1件）</translation>
    </message>
    <message>
        <source>the first %1 of the %2 %3</source>
        <translation>%3（%2件のうち最初の%1件）</translation>
    </message>
    <message numerus="yes">
        <source>%1 edge cases</source>
        <comment>%1 edge case</comment>
        <translation>
            <numerusform>境界ケース%1件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 random cases</source>
        <comment>%1 random case</comment>
        <translation>
            <numerusform>ランダムなケース%1件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 small cases again, out of order</source>
        <translation>順番を変えて再び与えた小さなケース%1件</translation>
    </message>
    <message>
        <source>It gave the right answer to %1.</source>
        <translation>次のすべてに正しく答えました：%1。</translation>
    </message>
    <message>
        <source>It printed nothing. It must read the standard input, and print its answer.</source>
        <translation>何も出力されませんでした。標準入力を読み、答えを出力する必要があります。</translation>
    </message>
    <message>
        <source>Only the capital letters differ, but a judge minds them.</source>
        <translation>違うのは大文字と小文字だけですが、ジャッジはそれを区別します。</translation>
    </message>
    <message>
        <source>It answers only some of the cases. It must go on to the end of the input.</source>
        <translation>一部のケースにしか答えていません。入力の終わりまで続ける必要があります。</translation>
    </message>
    <message>
        <source>It prints more after the right answer. Check how it finds the end of the input.</source>
        <translation>正しい答えの後に余分な出力があります。入力の終わりの判定を確かめてください。</translation>
    </message>
    <message>
        <source>Print the answer alone, with no prompt or label before it.</source>
        <translation>プロンプトやラベルを付けず、答えだけを出力してください。</translation>
    </message>
    <message>
        <source>It printed more than %1 MB, and was stopped. Look for a loop that doesn’t notice the end of the input.</source>
        <translation>出力が%1 MBを超えたため、停止しました。入力の終わりに気づかないループを探してください。</translation>
    </message>
    <message>
        <source>It ended with exit status %1, where a judge wants 0.</source>
        <translation>終了ステータスが%1でした。ジャッジが求めるのは0です。</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>不正解</translation>
    </message>
    <message>
        <source>Crashed</source>
        <translation>実行時エラー</translation>
    </message>
    <message>
        <source>Out of time</source>
        <translation>時間切れ</translation>
    </message>
    <message>
        <source>Does not compile</source>
        <translation>コンパイルエラー</translation>
    </message>
    <message>
        <source>Mend the first of the compiler’s errors, and try again.</source>
        <translation>コンパイラーの最初のエラーを直して、もう一度試してください。</translation>
    </message>
    <message>
        <source>It was still running after %1 s. Look for a loop that never ends, or a search that repeats its work.</source>
        <translation>%1秒たっても終わりませんでした。終わらないループや、同じ計算を繰り返す探索を探してください。</translation>
    </message>
    <message>
        <source>It fails only when the input has several cases. Look for a counter, flag or table that is left over from one case to the next.</source>
        <translation>入力に複数のケースがあるときだけ失敗します。前のケースから残っているカウンター、フラグ、表を探してください。</translation>
    </message>
    <message>
        <source>This is the smallest failing input that was found. Work it through by hand, and compare.</source>
        <translation>これが、見つかった中で最小の失敗する入力です。手で解いて比べてみてください。</translation>
    </message>
    <message>
        <source>Trying small cases…</source>
        <translation>小さなケースを試しています…</translation>
    </message>
    <message>
        <source>Trying edge cases…</source>
        <translation>境界ケースを試しています…</translation>
    </message>
    <message>
        <source>Trying several cases at once…</source>
        <translation>複数のケースをまとめて試しています…</translation>
    </message>
    <message>
        <source>Trying random cases…</source>
        <translation>ランダムなケースを試しています…</translation>
    </message>
    <message>
        <source>It fails. Looking for the smallest input…</source>
        <translation>失敗しました。最小の入力を探しています…</translation>
    </message>
    <message>
        <source>Comparing it with known mistakes…</source>
        <translation>よくある誤りと比べています…</translation>
    </message>
    <message>
        <source>The queens in rows %1 and %2 share a diagonal.</source>
        <translation>%1行と%2行のクイーンが同じ斜めの線上にある。</translation>
    </message>
    <message>
        <source>Two queens share row %1.</source>
        <translation>%1行にクイーンが2つある。</translation>
    </message>
    <message>
        <source>The queens in rows %1 and %2 share a column.</source>
        <translation>%1行と%2行のクイーンが同じ列にある。</translation>
    </message>
    <message>
        <source>Here it goes wrong.</source>
        <translation>ここで間違える。</translation>
    </message>
    <message>
        <source>It accepts this board all the same.</source>
        <translation>それでもプログラムはこの盤を受け入れる。</translation>
    </message>
    <message>
        <source>It builds on them all the same.</source>
        <translation>それでもプログラムはそのまま先へ進む。</translation>
    </message>
    <message>
        <source>It stops searching, but it never finds the solution %1.</source>
        <translation>探索を終えるが、解%1は最後まで見つけない。</translation>
    </message>
    <message>
        <source>It gives up this position, which leads to the solution %1. It never finds that.</source>
        <translation>解%1につながるこの局面をあきらめる。その解は最後まで見つからない。</translation>
    </message>
    <message>
        <source>It puts a queen on row %1, column %2.</source>
        <translation>%1行%2列にクイーンを置く。</translation>
    </message>
    <message>
        <source>That is a solution.</source>
        <translation>これは解だ。</translation>
    </message>
    <message>
        <source>She is attacked from row %1.</source>
        <translation>%1行のクイーンに攻撃されている。</translation>
    </message>
    <message>
        <source>The program is about to run.</source>
        <translation>これからプログラムを実行する。</translation>
    </message>
    <message>
        <source>Nothing changes on the board.</source>
        <translation>盤は変わらない。</translation>
    </message>
    <message>
        <source>Line %1 is next: %2</source>
        <translation>次は%1行目：%2</translation>
    </message>
    <message>
        <source>It calls %1.</source>
        <translation>%1を呼び出す。</translation>
    </message>
    <message>
        <source>%1 returns.</source>
        <translation>%1から戻る。</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1が%2を返す。</translation>
    </message>
    <message>
        <source>It lifts the queen from row %1, column %2.</source>
        <translation>%1行%2列のクイーンを取り除く。</translation>
    </message>
    <message>
        <source>The program has ended.</source>
        <translation>プログラムが終了した。</translation>
    </message>
    <message>
        <source>Waiting for the program</source>
        <translation>プログラムを待っています</translation>
    </message>
    <message>
        <source>Judging its answer…</source>
        <translation>答えを判定しています…</translation>
    </message>
    <message>
        <source>The board follows the lines “place ROW COLUMN” and “remove ROW COLUMN” that it prints.</source>
        <translation>盤は、プログラムが出力する「place 行 列」と「remove 行 列」に従って動く。</translation>
    </message>
    <message>
        <source>This is your own program, recorded as it ran. Its rows and columns are numbered from 1 on the board, however it counts them.</source>
        <translation>これは、あなたのプログラムの実行を記録したものだ。プログラムの数え方にかかわらず、盤の行と列は1から数える。</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>あなたのプログラム</translation>
    </message>
    <message>
        <source>If its answer is wrong, Riddlescope finds the first step at which it built on two queens that attack each other, or gave up on a position that leads to a solution which it never finds.</source>
        <translation>答えが間違っている場合、Riddlescopeは最初に間違えたステップを見つける。攻撃し合う2つのクイーンのまま先へ進んだところか、最後まで見つけない解につながる局面をあきらめたところだ。</translation>
    </message>
    <message>
        <source>Every line</source>
        <translation>すべての行</translation>
    </message>
    <message>
        <source>Go to the mistake</source>
        <translation>誤りへ移動</translation>
    </message>
    <message>
        <source>Its answer is %1, but the right one is %2.</source>
        <translation>答えは%1ですが、正しくは%2です。</translation>
    </message>
    <message numerus="yes">
        <source>Its answer is right: there are %1 solutions.</source>
        <comment>Its answer is right: there is %1 solution.</comment>
        <translation>
            <numerusform>答えは正しく、解は%1個です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The %1 solutions that it prints are right.</source>
        <comment>The %1 solution that it prints is right.</comment>
        <translation>
            <numerusform>出力した%1個の解は正しいです。</numerusform>
        </translation>
    </message>
    <message>
        <source>Its output gives no count that can be judged. On the board, it reached %1 of the %2 solutions.</source>
        <translation>出力に、判定できる解の個数がありません。盤の上では、%2個の解のうち%1個に達しました。</translation>
    </message>
    <message numerus="yes">
        <source>The search built on no attack, and reached %1 solutions. So look at how it counts or prints them.</source>
        <comment>The search built on no attack, and reached %1 solution. So look at how it counts or prints them.</comment>
        <translation>
            <numerusform>探索は攻撃を見逃さず、%1個の解に達した。数え方か出力のしかたを調べよう。</numerusform>
        </translation>
    </message>
    <message>
        <source>A count is judged only on boards of up to %1.</source>
        <translation>解の個数を判定するのは、%1以下の盤だけです。</translation>
    </message>
    <message>
        <source>It prints a board on which two queens attack each other.</source>
        <translation>2つのクイーンが攻撃し合う盤を出力しています。</translation>
    </message>
    <message>
        <source>It crashes on line %2: %1</source>
        <translation>%2行目で異常終了します：%1</translation>
    </message>
    <message>
        <source>It crashes: %1</source>
        <translation>異常終了します：%1</translation>
    </message>
    <message>
        <source>The program was stopped at the limit of %1 steps or %2 MB. Look for a loop that never ends, or use a smaller board.</source>
        <translation>上限の%1ステップまたは%2 MBに達したため、停止しました。終わらないループを探すか、盤を小さくしてください。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <comment>a setting&apos;s name</comment>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>For brevity, it ignores %1.</source>
        <translation>簡単のため、%1は考慮しない。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>a comment&apos;s sign, its words</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>It always puts a block in the first place that it fits, and counts the blocks. The players choose, so every place must be tried.</source>
        <translation>いつも最初に置ける場所にブロックを置き、その個数を数えています。場所はプレイヤーが選ぶので、すべて試す必要があります。</translation>
    </message>
    <message>
        <source>It returns from a winning move without taking the block off again, so the search goes on with the wrong board.</source>
        <translation>勝てる手を見つけると、ブロックを取り除かずに戻るため、探索が間違った盤のまま続きます。</translation>
    </message>
    <message>
        <source>It says Yes whenever a block fits. A move wins only if the other player then loses.</source>
        <translation>ブロックが置ければいつもYesと答えています。勝てるのは、その後で相手が負ける手だけです。</translation>
    </message>
    <message>
        <source>It counts the places where a block fits. They overlap, so their number doesn’t decide the game.</source>
        <translation>ブロックが置ける場所を数えています。場所は重なり合うので、その数では勝敗は決まりません。</translation>
    </message>
    <message>
        <source>It never puts a block on the last row or the last column. Look at where its loops end.</source>
        <translation>最後の行や最後の列にブロックを置いていません。ループの終わりを確かめてください。</translation>
    </message>
    <message>
        <source>It says Yes where the first player loses, and No where they win.</source>
        <translation>先手が負けるときにYes、勝つときにNoと答えています。</translation>
    </message>
    <message>
        <source>The exercise has boards of up to 50 cells, with up to 40 free. Wide open boards were left out, since a plain search is slow on them.</source>
        <translation>この問題の盤は最大50マスで、空きは最大40マスです。広く空いた盤は、単純な探索では遅いため除きました。</translation>
    </message>
    <message>
        <source>boards of up to 9 cells</source>
        <translation>9マス以下の盤</translation>
    </message>
    <message>
        <source>It moves on a month even when that month has no such day, as from 31 January. Then only the move to the next day is allowed.</source>
        <translation>1月31日のように翌月に同じ日がない場合にも、翌月へ進んでいます。その場合に許されるのは翌日へ進む手だけです。</translation>
    </message>
    <message>
        <source>Its parity rule has only one of the two exceptions, which are 30 September and 30 November.</source>
        <translation>偶奇の規則の2つの例外（9月30日と11月30日）のうち、1つしか扱っていません。</translation>
    </message>
    <message>
        <source>It uses the parity of month + day without its exceptions. 30 September and 30 November win too, as the next day is also odd.</source>
        <translation>「月 + 日」の偶奇を、例外なしで使っています。9月30日と11月30日も、翌日がやはり奇数なので勝ちです。</translation>
    </message>
    <message>
        <source>It says YES where the first player loses, and NO where they win.</source>
        <translation>先手が負けるときにYES、勝つときにNOと答えています。</translation>
    </message>
    <message>
        <source>The exercise has dates from 1 January 1900 to 4 November 2001.</source>
        <translation>この問題の日付は、1900年1月1日から2001年11月4日までです。</translation>
    </message>
    <message>
        <source>dates, going back from the target</source>
        <translation>目標日からさかのぼった日付</translation>
    </message>
    <message>
        <source>It solves normal play, but here whoever takes the last counter loses. That needs a special case: when every heap is 1, the xor rule is reversed.</source>
        <translation>正規形を解いていますが、ここでは最後の石を取ったほうが負けです。特別な場合が必要です：すべての山が1個なら、XORの規則は逆になります。</translation>
    </message>
    <message>
        <source>It reverses the xor rule in every position. That is right only when every heap is 1.</source>
        <translation>どの局面でもXORの規則を逆にしています。それが正しいのは、すべての山が1個のときだけです。</translation>
    </message>
    <message>
        <source>It names the loser. John moves first, and the winner is wanted.</source>
        <translation>負ける側を答えています。先手はJohnで、答えるのは勝つ側です。</translation>
    </message>
    <message>
        <source>Its special case is for a single heap of 1. It must cover any number of heaps of 1.</source>
        <translation>特別扱いしているのは、1個の山が1つだけの場合です。1個の山がいくつあっても扱う必要があります。</translation>
    </message>
    <message>
        <source>It lets Brother win whenever every heap is 1. John wins if there is an even number of them.</source>
        <translation>すべての山が1個なら、いつもBrotherの勝ちにしています。山の数が偶数ならJohnの勝ちです。</translation>
    </message>
    <message>
        <source>It reverses the xor rule if any heap is 1. That is right only when every heap is 1.</source>
        <translation>1個の山が1つでもあれば、XORの規則を逆にしています。それが正しいのは、すべての山が1個のときだけです。</translation>
    </message>
    <message>
        <source>The exercise has up to 474 cases, each with up to 47 heaps of 1 to 4,747.</source>
        <translation>この問題は最大474ケースで、各ケースの山は最大47個、各山の石は1個から4747個です。</translation>
    </message>
    <message>
        <source>positions with up to 9 counters</source>
        <translation>石が9個以下の局面</translation>
    </message>
    <message>
        <source>For the first statement, it strikes out only the dates whose day is unique. Their whole months must go, because the speaker knows only the month.</source>
        <translation>最初の発言で、日が1つしかない日付だけを消しています。話し手は月しか知らないので、その月全体を消す必要があります。</translation>
    </message>
    <message>
        <source>It has the first speaker say “I don’t know”, as in Cheryl’s story. Here he says only “I know that you don’t know”.</source>
        <translation>シェリルの話のように、最初の話し手が「わからない」と言ったことにしています。ここでは「君にわからないことはわかる」としか言いません。</translation>
    </message>
    <message>
        <source>It stops after the second statement.</source>
        <translation>2つ目の発言で止まっています。</translation>
    </message>
    <message>
        <source>It prints only one date, where several may be left.</source>
        <translation>日付が複数残ることもあるのに、1つしか出力していません。</translation>
    </message>
    <message>
        <source>Each list had up to 15 dates, in calendar order.</source>
        <translation>各リストの日付は最大15個で、日付順に並べました。</translation>
    </message>
    <message>
        <source>patterns of up to 5 dates, among 3 months and 3 days</source>
        <translation>3つの月と3つの日から選んだ5個以下の日付の組</translation>
    </message>
    <message>
        <source>The exercise has no others.</source>
        <translation>この問題に、これ以外のケースはありません。</translation>
    </message>
    <message>
        <source>line-ups</source>
        <translation>並び</translation>
    </message>
    <message>
        <source>It stops at the first person who speaks. The others hear that call, and some of them can then speak too.</source>
        <translation>最初に答えた人で止まっています。ほかの人はその答えを聞いて、続いて答えられることがあります。</translation>
    </message>
    <message>
        <source>It lists the speakers from A to D. They go by round, and from D to A within a round.</source>
        <translation>答えた人をAからDの順に並べています。正しくはラウンド順で、同じラウンドではDからAの順です。</translation>
    </message>
    <message>
        <source>It tests only one of the two diagonals. Queens attack along both: row + column must differ, and so must row − column.</source>
        <translation>2本の斜めのうち1本しか調べていません。クイーンは両方に沿って攻撃します。「行 + 列」も「行 − 列」も違っていなければなりません。</translation>
    </message>
    <message>
        <source>It never finds an attack along a diagonal, so it counts every way to place rooks.</source>
        <translation>斜めの攻撃をまったく見つけないため、ルークの置き方をすべて数えています。</translation>
    </message>
    <message>
        <source>It lets two queens share a column.</source>
        <translation>2つのクイーンが同じ列にあるのを許しています。</translation>
    </message>
    <message>
        <source>It looks for a diagonal attack only in the row just above. Every earlier queen must be tested.</source>
        <translation>斜めの攻撃を、すぐ上の行でしか調べていません。それまでのすべてのクイーンを調べる必要があります。</translation>
    </message>
    <message>
        <source>It never tests against the queen in the first row. Look at where the loop over the earlier rows begins or ends.</source>
        <translation>最初の行のクイーンと比べていません。前の行を調べるループの始めと終わりを確かめてください。</translation>
    </message>
    <message>
        <source>It numbers a diagonal by abs(row − column), which gives two different diagonals the same number. Use row − column + n − 1.</source>
        <translation>斜めの線にabs(行 − 列)で番号を付けているため、別々の2本が同じ番号になります。「行 − 列 + n − 1」を使ってください。</translation>
    </message>
    <message>
        <source>It stops at the first solution, or fails to take a queen back after one.</source>
        <translation>最初の解で止まっているか、解の後でクイーンを戻していません。</translation>
    </message>
    <message>
        <source>It counts a solution and its turned and flipped copies as one. The exercise counts them all.</source>
        <translation>解と、それを回転・反転したものを1つと数えています。この問題ではすべて数えます。</translation>
    </message>
    <message>
        <source>It doubles the count for the left half, and so loses the middle column of an odd board.</source>
        <translation>左半分の個数を2倍しているため、奇数の盤では中央の列が抜けます。</translation>
    </message>
    <message>
        <source>The exercise has boards of 1 to 10.</source>
        <translation>この問題の盤の大きさは1から10です。</translation>
    </message>
    <message>
        <source>boards up to 8 × 8</source>
        <translation>8×8以下の盤</translation>
    </message>
    <message>
        <source>It loads greedily, and never takes a trip back. A load that is safe now can leave no way on, so the other loads must be searched too.</source>
        <translation>貪欲に舟に乗せ、一度決めた便を取り消しません。今は安全な乗せ方でも行き詰まることがあるので、ほかの乗せ方も探索する必要があります。</translation>
    </message>
    <message>
        <source>It looks at only one bank. After each trip, the sheep must be safe on both.</source>
        <translation>片方の岸しか調べていません。各便の後、羊は両方の岸で安全でなければなりません。</translation>
    </message>
    <message>
        <source>It counts a tie as safe. Sheep that are left with wolves must outnumber them.</source>
        <translation>同数を安全としています。オオカミと一緒に残す羊は、オオカミより多くなければなりません。</translation>
    </message>
    <message>
        <source>It tests the far bank after the last trip, but by then the farmer stays with the animals.</source>
        <translation>最後の便の後にも向こう岸を調べていますが、そのときは農夫が動物と一緒にいます。</translation>
    </message>
    <message>
        <source>It only counts boatloads, as if the wolves ate nothing.</source>
        <translation>オオカミが何も食べないかのように、舟何杯分かを数えているだけです。</translation>
    </message>
    <message>
        <source>It calls a bank with wolves and no sheep unsafe. There is nothing there to eat.</source>
        <translation>オオカミだけで羊のいない岸を危険としています。そこには食べられるものがありません。</translation>
    </message>
    <message>
        <source>It counts the farmer’s trips back too. Only trips to the far bank count.</source>
        <translation>農夫の帰りも数えています。数えるのは向こう岸への便だけです。</translation>
    </message>
    <message>
        <source>It prints −1 where there is no way across. The exercise wants 0.</source>
        <translation>渡る方法がないときに−1を出力しています。この問題では0を出力します。</translation>
    </message>
    <message>
        <source>Each number was from 1 to 30.</source>
        <translation>どの数も1から30までです。</translation>
    </message>
    <message>
        <source>cases whose numbers add up to 11 or less</source>
        <translation>数の合計が11以下のケース</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>コールスタック</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>出力</translation>
    </message>
    <message>
        <source>Program %1 of %2.</source>
        <translation>全%2本中%1本目のプログラム。</translation>
    </message>
    <message>
        <source>The program is copied. It runs as it is.</source>
        <translation>プログラムをコピーしました。そのまま実行できます。</translation>
    </message>
    <message>
        <source>The program was stopped.</source>
        <translation>プログラムを停止しました。</translation>
    </message>
    <message>
        <source>The program reads this as its input, unless it has a size of its own.</source>
        <translation>プログラムが自分で大きさを決めていなければ、これを入力として読みます。</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>起動しています…</translation>
    </message>
    <message>
        <source>A temporary folder can’t be made: %1</source>
        <translation>一時フォルダーを作成できません：%1</translation>
    </message>
    <message>
        <source>“%1” can’t be started. Check that it is installed, and is a program.</source>
        <translation>「%1」を起動できません。インストールされているプログラムかどうか確かめてください。</translation>
    </message>
    <message>
        <source>A program can be followed only if it is under %1 KB.</source>
        <translation>追跡できるのは、%1 KB未満のプログラムだけです。</translation>
    </message>
    <message>
        <source>The program was stopped after %1 s without a step.</source>
        <translation>%1秒間1ステップも進まなかったため、プログラムを停止しました。</translation>
    </message>
    <message>
        <source>The program does not compile.
%1</source>
        <translation>プログラムをコンパイルできません。
%1</translation>
    </message>
    <message>
        <source>The program was stopped after %1 minutes, which is the limit.</source>
        <translation>上限の%1分に達したため、プログラムを停止しました。</translation>
    </message>
    <message>
        <source>Compiling…</source>
        <translation>コンパイルしています…</translation>
    </message>
    <message>
        <source>“%1” has no .py, .c, .cpp or .java file.</source>
        <translation>「%1」には、.py、.c、.cpp、.javaのファイルがありません。</translation>
    </message>
    <message>
        <source>There are more than %1 programs, which is the limit. Check a smaller folder.</source>
        <translation>プログラムが上限の%1本を超えています。もっと小さなフォルダーを調べてください。</translation>
    </message>
    <message>
        <source>The compiler was still at work after %1 s.</source>
        <translation>%1秒たってもコンパイルが終わりませんでした。</translation>
    </message>
    <message>
        <source>“%1” is neither an executable nor a .py, .c, .cpp or .java file. For another language, give the command that runs it: riddlescope check PUZZLE -- COMMAND</source>
        <translation>「%1」は実行ファイルでも、.py、.c、.cpp、.javaのファイルでもありません。ほかの言語では、実行するコマンドを指定してください：riddlescope check PUZZLE -- COMMAND</translation>
    </message>
    <message>
        <source>She is attacked from rows %1.</source>
        <translation>%1行のクイーンに攻撃されている。</translation>
    </message>
    <message>
        <source>The board follows the variable “%1”.</source>
        <translation>盤は変数「%1」に従って動く。</translation>
    </message>
    <message>
        <source>All its answers point to one mistake.</source>
        <translation>すべての答えが、1つの誤りを示しています。</translation>
    </message>
    <message>
        <source>A LeetCode class can be followed as it is. To be checked, it must import List, read the standard input, and print its answer.</source>
        <translation>LeetCodeのクラスは、そのまま追跡できます。チェックするには、Listをインポートし、標準入力を読んで答えを出力する必要があります。</translation>
    </message>
    <message numerus="yes">
        <source>It finds no solution, but there are %1.</source>
        <comment>It finds no solution, but there is %1.</comment>
        <translation>
            <numerusform>解を見つけませんが、実際には%1個あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It returns a board that doesn’t have one queen in each row.</source>
        <translation>各行にクイーンが1つずつになっていない盤を返しています。</translation>
    </message>
    <message>
        <source>%1 of the %2 programs are accepted.</source>
        <translation>%2本のプログラムのうち、%1本が正解です。</translation>
    </message>
    <message>
        <source>With the announcement</source>
        <translation>告知あり</translation>
    </message>
    <message>
        <source>Without it</source>
        <translation>告知なし</translation>
    </message>
    <message>
        <source>%1 should name people of [sees], like Ann, Player[0] or [Ann, Ben].</source>
        <translation>%1には、Ann、Player[0]、[Ann, Ben]のように[sees]の人を指定してください。</translation>
    </message>
    <message>
        <source>%1 must be the same in every world, since it decides who knows what. Use no variable in it.</source>
        <translation>%1は誰が何を知っているかを決めるので、どの世界でも同じでなければなりません。変数を使わないでください。</translation>
    </message>
    <message>
        <source>%1 is a list of people, where one is needed. Pick one, like Player[0].</source>
        <translation>%1は人のリストですが、ここには1人が必要です。Player[0]のように1人を選んでください。</translation>
    </message>
    <message>
        <source>%1 is only for mode = &quot;watch&quot;.</source>
        <translation>%1はmode = &quot;watch&quot;でのみ使えます。</translation>
    </message>
    <message>
        <source>any number of %1 hats</source>
        <translation>いくつでもある%1の帽子</translation>
    </message>
    <message>
        <source>any</source>
        <comment>number of hats</comment>
        <translation>任意</translation>
    </message>
    <message>
        <source>One colour for each person, up to %1: red, blue, green, yellow, white or black. black:100 is a hundred in a row.</source>
        <translation>1人に1色ずつ、%1人まで。赤、青、緑、黄、白、黒が使えます。黒:100で100人分になります。</translation>
    </message>
    <message>
        <source>The hats that exist, which everybody knows, like red:2, blue:any.</source>
        <translation>用意された帽子で、全員が知っています。例：赤:2, 青:任意</translation>
    </message>
    <message>
        <source>Announcement</source>
        <translation>告知</translation>
    </message>
    <message>
        <source>Whether somebody first tells everybody that at least one of them has black or, if the supply has no black, its first colour.</source>
        <translation>最初に、少なくとも1人が黒（黒がなければ最初の色）だと全員に告げるかどうか。</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>物語</translation>
    </message>
    <message>
        <source>With a supply of black and white, or of blue and green, the first colour can stand for mud or for blue eyes.</source>
        <translation>帽子が黒と白、または青と緑なら、前者の色で泥や青い目を表せます。</translation>
    </message>
    <message>
        <source>Hats</source>
        <translation>帽子</translation>
    </message>
    <message>
        <source>Muddy faces</source>
        <translation>顔の泥</translation>
    </message>
    <message>
        <source>Islanders’ eyes</source>
        <translation>島の住民の目</translation>
    </message>
    <message>
        <source>Three muddy children</source>
        <translation>泥だらけの3人</translation>
    </message>
    <message>
        <source>A hundred muddy children</source>
        <translation>泥だらけの100人</translation>
    </message>
    <message>
        <source>Two hundred islanders</source>
        <translation>島の住民200人</translation>
    </message>
    <message>
        <source>Five children, not all clean</source>
        <translation>5人（誰かに泥）</translation>
    </message>
    <message>
        <source>The islanders</source>
        <translation>島の住民</translation>
    </message>
    <message>
        <source>Who can tell whether their own face is muddy, and when?</source>
        <translation>自分の顔に泥があるかどうか、誰がいつわかるだろう？</translation>
    </message>
    <message>
        <source>Who can name the colour of their own eyes, and when?</source>
        <translation>自分の目の色を、誰がいつ言えるだろう？</translation>
    </message>
    <message>
        <source>The children have been playing, and no child can see their own face. In the settings, %1 means muddy.</source>
        <translation>遊んできた子供たちには、自分の顔が見えない。設定では%1が泥を表す。</translation>
    </message>
    <message>
        <source>The island has no mirrors, and nobody talks about eyes.</source>
        <translation>島には鏡がなく、誰も目の話をしない。</translation>
    </message>
    <message>
        <source>It is common knowledge that “%1” fits at most %2 of them.</source>
        <translation>「%1」は多くても%2人だということは、共有知識である。</translation>
    </message>
    <message>
        <source>%1 says, for all to hear: “%2”</source>
        <translation>%1が全員に聞こえるように言う。「%2」</translation>
    </message>
    <message>
        <source>Whoever is sure calls the answer out. All hear the calls, and the silences too.</source>
        <translation>確信した人は答えを言う。答えも沈黙も全員に伝わる。</translation>
    </message>
    <message>
        <source>There is no announcement, so nobody will ever know.</source>
        <translation>告知がないので、いつまでも誰にもわかりません。</translation>
    </message>
    <message>
        <source>Click somebody to see their thoughts.</source>
        <translation>人をクリックすると、その人の考えが見られます。</translation>
    </message>
    <message>
        <source>Click a person to see their thoughts, or a hat to change it.</source>
        <translation>人をクリックすると考えが見え、帽子をクリックすると色が変わります。</translation>
    </message>
    <message>
        <source>Click a person to see their thoughts, or a face to change it.</source>
        <translation>人をクリックすると考えが見え、顔をクリックすると切り替わります。</translation>
    </message>
    <message>
        <source>These colours can be mixed in more than %1 ways, which is the limit for counting. Use fewer people or colours.</source>
        <translation>色の内訳が、数で考える方法の上限である%1通りを超えます。人数か色を減らしてください。</translation>
    </message>
    <message>
        <source>Reason by counts</source>
        <translation>数で考える</translation>
    </message>
    <message>
        <source>When everybody sees everybody, only how many have each colour matters. So follow the counts, and make each argument once for all who are alike.</source>
        <translation>全員が互いに見えるなら、大事なのは各色の人数だけです。そこで数だけを追い、同じ立場の人については一度だけ論じます。</translation>
    </message>
    <message>
        <source>left = all possible counts</source>
        <translation>残り = 可能なすべての数</translation>
    </message>
    <message>
        <source>for the people of each colour:</source>
        <translation>各色の人たちについて:</translation>
    </message>
    <message>
        <source>if one count fits: they call</source>
        <translation>合う数が1つなら答える</translation>
    </message>
    <message>
        <source>strike counts that don’t fit</source>
        <translation>合わない数を消す</translation>
    </message>
    <message>
        <source>Counts are enough only if everybody is in the same position.</source>
        <translation>数だけで足りるのは、全員が同じ立場のときだけです。</translation>
    </message>
    <message>
        <source>No child sees their own face.</source>
        <translation>どの子にも自分の顔は見えない。</translation>
    </message>
    <message>
        <source>Nobody sees their own eyes.</source>
        <translation>誰にも自分の目は見えない。</translation>
    </message>
    <message>
        <source>Nobody sees their own hat.</source>
        <translation>誰にも自分の帽子は見えない。</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 possible line-ups.</source>
        <comment>There is %1 possible line-up.</comment>
        <translation>
            <numerusform>可能な並びは%1通りある。</numerusform>
        </translation>
    </message>
    <message>
        <source>Everybody could see that already. Does it change anything?</source>
        <translation>それは全員にもう見えていたことだ。何か変わるだろうか？</translation>
    </message>
    <message>
        <source>%1 sees nobody.</source>
        <translation>%1には誰も見えない。</translation>
    </message>
    <message>
        <source>That leaves both answers open, so %1 will keep silent.</source>
        <translation>どちらの可能性も残るので、%1は黙っている。</translation>
    </message>
    <message>
        <source>So %1: %2 rule out anything else.</source>
        <translation>だから%1。%2により、ほかの可能性は消える。</translation>
    </message>
    <message>
        <source>So %1, or else the announcement would be false.</source>
        <translation>だから%1。そうでなければ告知がうそになる。</translation>
    </message>
    <message>
        <source>So %1, or else %2 couldn’t have said %4 in round %3.</source>
        <translation>だから%1。そうでなければ、%2は第%3ラウンドで「%4」と言えなかったはずだ。</translation>
    </message>
    <message>
        <source>So %1, or else %2 would have spoken in round %3.</source>
        <translation>だから%1。そうでなければ、%2が第%3ラウンドで答えたはずだ。</translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 %2 children sees %3.</source>
        <comment>The %2 child sees %3.</comment>
        <translation>
            <numerusform>%2の%1人には、それぞれ%3が見える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 with %2 eyes sees %3.</source>
        <comment>The one with %2 eyes sees %3.</comment>
        <translation>
            <numerusform>目が%2の%1人には、それぞれ%3が見える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each of the %1 who wear %2 sees %3.</source>
        <comment>The one who wears %2 sees %3.</comment>
        <translation>
            <numerusform>帽子が%2の%1人には、それぞれ%3が見える。</numerusform>
        </translation>
    </message>
    <message>
        <source>Any other colour would give numbers that have been ruled out, so they know.</source>
        <translation>ほかの色だとすでに消えた数になるので、この人たちにはわかる。</translation>
    </message>
    <message>
        <source>More than one colour gives numbers that are still possible, so they keep silent.</source>
        <translation>まだありうる数になる色が複数あるので、この人たちは黙っている。</translation>
    </message>
    <message>
        <source>The count could be %1 or %2, so they keep silent.</source>
        <translation>数は%1かもしれず%2かもしれないので、この人たちは黙っている。</translation>
    </message>
    <message>
        <source>A count of %1 has been ruled out, so it is %2, and they know.</source>
        <translation>%1はすでに消えたので数は%2であり、この人たちにはわかる。</translation>
    </message>
    <message numerus="yes">
        <source>That rules out the %1 line-ups in which the announcement would be false.</source>
        <comment>That rules out the one line-up in which the announcement would be false.</comment>
        <translation>
            <numerusform>これで、告知がうそになる%1通りの並びが消える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>If the count were %1, each of those %1 would see only %2, which has been ruled out, and so would know. Nobody spoke, so rung %1 goes.</source>
        <comment>If the count were 1, that one would see no other, and so would know. Nobody spoke, so rung 1 goes.</comment>
        <translation>
            <numerusform>数が%1なら、その%1人には%2人しか見えず、%2はすでに消えているので、わかったはずだ。誰も答えなかったので、%1の段は外れる。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That rules out %1 line-ups in which somebody would have replied differently.</source>
        <comment>That rules out %1 line-up in which somebody would have replied differently.</comment>
        <translation>
            <numerusform>これで、誰かの返事が違ったはずの%1通りの並びが消える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The announcement leaves %1 line-ups.</source>
        <comment>The announcement leaves %1 line-up.</comment>
        <translation>
            <numerusform>告知の後、並びは%1通り残る。</numerusform>
        </translation>
    </message>
    <message>
        <source>Now everybody knows everything.</source>
        <translation>これで全員がすべてを知った。</translation>
    </message>
    <message>
        <source>Nobody can ever know.</source>
        <translation>いつまでも誰にもわからない。</translation>
    </message>
    <message>
        <source>That is a guess: all that you have seen and heard leaves both answers open.</source>
        <translation>それは当て推量です。見聞きしたことからは、どちらの可能性も残ります。</translation>
    </message>
    <message>
        <source>“%1” can’t be right.</source>
        <translation>「%1」ではありえません。</translation>
    </message>
    <message>
        <source>You could have been sure.</source>
        <translation>確信できたはずです。</translation>
    </message>
    <message>
        <source>Set what you see against the supply.</source>
        <translation>見えているものを、用意された帽子と比べましょう。</translation>
    </message>
    <message>
        <source>Suppose each answer in turn: would the others have replied as they did?</source>
        <translation>答えを1つずつ仮定してみましょう。ほかの人は同じ返事をしたでしょうか？</translation>
    </message>
    <message>
        <source>Suppose each answer in turn: does it fit %1?</source>
        <translation>答えを1つずつ仮定してみましょう。%1と合いますか？</translation>
    </message>
    <message>
        <source>In round %1, do you know whether you are muddy?</source>
        <translation>第%1ラウンドです。自分に泥があるかどうか、わかりますか？</translation>
    </message>
    <message numerus="yes">
        <source>Of the line-ups still possible, %1 fit what you see. You know only if they agree about %2.</source>
        <comment>Of the line-ups still possible, only %1 fits what you see. Look at %2 in it.</comment>
        <translation>
            <numerusform>まだありうる並びのうち、見えているものと合うのは%1通りです。それらが%2について一致するときだけ、わかったと言えます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Right: %1, and you knew it in round %2.</source>
        <translation>正解です。%1。第%2ラウンドでわかりました。</translation>
    </message>
    <message>
        <source>Speak only when you are sure.</source>
        <translation>確信したときだけ答えましょう。</translation>
    </message>
    <message>
        <source>The announcement says that somebody has %1, but nobody does. Give it to somebody, or switch the announcement off.</source>
        <translation>告知では誰かが%1ですが、該当する人がいません。誰かをその色にするか、告知をオフにしてください。</translation>
    </message>
    <message>
        <source>Part-way through handing out these hats, the supply can be in more than %1 states, which is the limit. Use fewer people or colours.</source>
        <translation>帽子を配る途中の残りの状態が、上限の%1通りを超えます。人数か色を減らしてください。</translation>
    </message>
    <message numerus="yes">
        <source>%1 more line-ups go.</source>
        <comment>%1 more line-up goes.</comment>
        <translation>
            <numerusform>消える並びがあと%1通りあります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click each line-up in which somebody would have replied differently.</source>
        <translation>誰かの返事が違ったはずの並びを、すべてクリックしてください。</translation>
    </message>
    <message>
        <source>Why does line-up %1 go? Click the person who would have replied differently there.</source>
        <translation>並び%1が消えるのはなぜですか？その場合に返事が違ったはずの人をクリックしてください。</translation>
    </message>
    <message>
        <source>It stays after all</source>
        <translation>やはり残す</translation>
    </message>
    <message>
        <source>That is all</source>
        <translation>これで全部</translation>
    </message>
    <message>
        <source>Do the rest for me</source>
        <translation>残りはおまかせ</translation>
    </message>
    <message>
        <source>Everybody would have replied just the same there, so it stays.</source>
        <translation>その場合も全員が同じ返事をしたはずなので、残ります。</translation>
    </message>
    <message>
        <source>Every line-up that is left fits the replies.</source>
        <translation>残っている並びは、どれも返事と合っています。</translation>
    </message>
    <message>
        <source>muddy</source>
        <translation>泥あり</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>泥なし</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>muddy or clean</comment>
        <translation>%1は%2である</translation>
    </message>
    <message>
        <source>%1 has %2 eyes</source>
        <translation>%1の目は%2である</translation>
    </message>
    <message numerus="yes">
        <source>%1 %2 faces</source>
        <comment>%1 %2 face</comment>
        <translation>
            <numerusform>%2の顔%1個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 pairs of %2 eyes</source>
        <comment>%1 pair of %2 eyes</comment>
        <translation>
            <numerusform>目が%2の人%1人</numerusform>
        </translation>
    </message>
    <message>
        <source>How many are muddy</source>
        <translation>泥のある人数</translation>
    </message>
    <message>
        <source>How many have %1 eyes</source>
        <translation>目が%1の人数</translation>
    </message>
    <message>
        <source>How many wear %1</source>
        <translation>帽子が%1の人数</translation>
    </message>
    <message>
        <source>The host</source>
        <translation>司会者</translation>
    </message>
    <message>
        <source>The father</source>
        <translation>父親</translation>
    </message>
    <message>
        <source>The visitor</source>
        <translation>旅人</translation>
    </message>
    <message>
        <source>At least one of you is muddy.</source>
        <translation>少なくとも1人に泥がついている。</translation>
    </message>
    <message>
        <source>At least one of you has %1 eyes.</source>
        <translation>少なくとも1人の目は%1だ。</translation>
    </message>
    <message>
        <source>At least one of you wears %1.</source>
        <translation>少なくとも1人の帽子は%1だ。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: there the announcement would be false.</source>
        <translation>並び%1は消える。この場合、告知がうそになる。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: there %2 would have known without seeing anybody, and said %4. But %2 kept silent.</source>
        <translation>並び%1は消える。この場合、%2は誰も見ずにわかって「%4」と言ったはずだ。でも%2は黙っていた。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: there %6, but %2 said %5.</source>
        <translation>並び%1は消える。この場合、%6。でも%2は「%5」と言った。</translation>
    </message>
    <message>
        <source>Line-up %1 goes: seeing nobody, %2 could not have been sure there. But %2 spoke.</source>
        <translation>並び%1は消える。この場合、誰も見えない%2は確信を持てなかったはずだ。でも%2は答えた。</translation>
    </message>
    <message>
        <source>the replies so far</source>
        <translation>これまでの返事</translation>
    </message>
    <message>
        <source>the announcement</source>
        <translation>告知</translation>
    </message>
    <message numerus="yes">
        <source>at least %1 are %2</source>
        <comment>somebody is %2</comment>
        <translation>
            <numerusform>少なくとも%1人が%2である</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %1 have %2 eyes</source>
        <comment>somebody has %2 eyes</comment>
        <translation>
            <numerusform>少なくとも%1人の目が%2である</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %1 wear %2</source>
        <comment>somebody wears %2</comment>
        <translation>
            <numerusform>少なくとも%1人の帽子が%2である</numerusform>
        </translation>
    </message>
    <message>
        <source>It is now common knowledge that %1.</source>
        <translation>これで、%1ことが共有知識になった。</translation>
    </message>
    <message>
        <source>It is now common knowledge that the hats of %1 and %2 match.</source>
        <translation>これで、%1と%2の帽子が同じ色であることが共有知識になった。</translation>
    </message>
    <message>
        <source>It is now common knowledge that the hats of %1 and %2 differ.</source>
        <translation>これで、%1と%2の帽子が違う色であることが共有知識になった。</translation>
    </message>
    <message>
        <source>Describing these worlds takes an automaton with more than %1 transitions, which is the limit. Use fewer variables, or fewer values.</source>
        <translation>これらの世界を表すオートマトンの遷移が、上限の%1個を超えます。変数か値を減らしてください。</translation>
    </message>
    <message>
        <source>Describing these worlds takes a decision diagram of more than %1 nodes, which is the limit. Use fewer variables, or fewer values.</source>
        <translation>これらの世界を表す決定図のノードが、上限の%1個を超えます。変数か値を減らしてください。</translation>
    </message>
    <message>
        <source>it is not true that %1</source>
        <translation>「%1」は成り立たない</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <comment>equal</comment>
        <translation>%1は%2である</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1は%2ではない</translation>
    </message>
    <message>
        <source>%1 is less than %2</source>
        <translation>%1は%2より小さい</translation>
    </message>
    <message>
        <source>%1 is at most %2</source>
        <translation>%1は%2以下である</translation>
    </message>
    <message>
        <source>%1 is more than %2</source>
        <translation>%1は%2より大きい</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1は%2以上である</translation>
    </message>
    <message>
        <source>the number of %1 among %2</source>
        <translation>%2の中の%1の個数</translation>
    </message>
    <message>
        <source>the sum of %1</source>
        <translation>%1の和</translation>
    </message>
    <message>
        <source>the product of %1</source>
        <translation>%1の積</translation>
    </message>
    <message>
        <source>the least of %1</source>
        <translation>%1の最小値</translation>
    </message>
    <message>
        <source>the greatest of %1</source>
        <translation>%1の最大値</translation>
    </message>
    <message>
        <source>the difference between %1</source>
        <translation>%1の差</translation>
    </message>
    <message>
        <source>%2 would know between them that %1</source>
        <translation>%2が知識を持ち寄れば、%1とわかる</translation>
    </message>
    <message>
        <source>even between them, %2 can’t be sure that %1</source>
        <translation>%2が知識を持ち寄っても、%1とは確信できない</translation>
    </message>
    <message>
        <source>it is common knowledge that %1</source>
        <translation>「%1」は共有知識である</translation>
    </message>
    <message>
        <source>it is not common knowledge that %1</source>
        <translation>「%1」は共有知識ではない</translation>
    </message>
    <message>
        <source>it is common knowledge among %2 that %1</source>
        <translation>「%1」は%2の間の共有知識である</translation>
    </message>
    <message>
        <source>it is not common knowledge among %2 that %1</source>
        <translation>「%1」は%2の間の共有知識ではない</translation>
    </message>
    <message>
        <source>as things stood one statement ago, %1</source>
        <translation>1つ前の発言の前の時点で、%1</translation>
    </message>
    <message>
        <source>as things stood at the start, %1</source>
        <translation>最初の時点で、%1</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>%1, and so on for all %2</source>
        <translation>%1。%2個すべてについて同様である</translation>
    </message>
    <message>
        <source>%1, or the like for one of the %2</source>
        <translation>%1か、%2個のどれかについて同様である</translation>
    </message>
    <message>
        <source>for every %1 in %2, %3</source>
        <translation>%2のすべての%1について、%3</translation>
    </message>
    <message>
        <source>for some %1 in %2, %3</source>
        <translation>%2のある%1について、%3</translation>
    </message>
    <message>
        <source>%1 is among %2</source>
        <translation>%1は%2に含まれる</translation>
    </message>
    <message>
        <source>%1 is not among %2</source>
        <translation>%1は%2に含まれない</translation>
    </message>
    <message>
        <source>%1 are both %2</source>
        <translation>%1はどちらも%2である</translation>
    </message>
    <message>
        <source>%1 are all %2</source>
        <translation>%1はすべて%2である</translation>
    </message>
    <message>
        <source>%1 are not both %2</source>
        <translation>%1の少なくとも一方は%2ではない</translation>
    </message>
    <message>
        <source>%1 are not all %2</source>
        <translation>%1のどれかは%2ではない</translation>
    </message>
    <message>
        <source>if %1, then %2</source>
        <translation>%1ならば、%2</translation>
    </message>
    <message>
        <source>%1, and yet %2</source>
        <translation>%1のに、%2</translation>
    </message>
    <message>
        <source>no value occurs twice in %1</source>
        <translation>%1に同じ値はない</translation>
    </message>
    <message>
        <source>a value occurs twice in %1</source>
        <translation>%1に同じ値がある</translation>
    </message>
    <message>
        <source>Describing the worlds</source>
        <translation>世界を記述しています</translation>
    </message>
    <message>
        <source>The real world, %1, is not one of the possible worlds. Change [actual], or “where”.</source>
        <translation>現実の世界%1が可能世界に含まれていません。[actual]か「where」を変更してください。</translation>
    </message>
    <message>
        <source>Statement %1 can’t be made in the real world, %2, so what follows has no meaning. Change the claim, or [actual].</source>
        <translation>発言%1は現実の世界%2では言えないため、その先に意味がありません。主張か[actual]を変更してください。</translation>
    </message>
    <message>
        <source>Statement %1</source>
        <translation>発言%1</translation>
    </message>
    <message>
        <source>Also, %1</source>
        <translation>また、%1</translation>
    </message>
    <message>
        <source>What is told in private rules no world out.</source>
        <translation>内緒で伝えられたことでは、どの世界も消えない。</translation>
    </message>
    <message>
        <source>Between them, %1</source>
        <translation>知識を持ち寄った%1</translation>
    </message>
    <message>
        <source>And indeed, %1</source>
        <translation>実際、%1</translation>
    </message>
    <message>
        <source>But %1</source>
        <translation>しかし、%1</translation>
    </message>
    <message>
        <source>%1, so %2 must tell the truth.</source>
        <translation>%1ので、%2は本当のことを言うはずだ。</translation>
    </message>
    <message>
        <source>%1, so %2 must lie.</source>
        <translation>%1ので、%2はうそをつくはずだ。</translation>
    </message>
    <message>
        <source>%1 would be %2</source>
        <translation>%1は%2になる</translation>
    </message>
    <message>
        <source>%1: it is %2.</source>
        <translation>%1。その値は%2だ。</translation>
    </message>
    <message>
        <source>%1 would know that %3: nothing else fits.</source>
        <translation>%1には、%3とわかる。当てはまる世界がほかにないからだ。</translation>
    </message>
    <message>
        <source>True in every world.</source>
        <translation>すべての世界で真です。</translation>
    </message>
    <message>
        <source>True in no world.</source>
        <translation>どの世界でも真ではありません。</translation>
    </message>
    <message>
        <source>True in %1, but not in all.</source>
        <translation>%1で真ですが、すべてではありません。</translation>
    </message>
    <message>
        <source>It holds in %1.</source>
        <translation>%1では成り立ちます。</translation>
    </message>
    <message>
        <source>It fails in %1.</source>
        <translation>%1では成り立ちません。</translation>
    </message>
    <message>
        <source>There, the answer about %1 is different.</source>
        <translation>その世界では、%1の答えが違う。</translation>
    </message>
    <message numerus="yes">
        <source>A chain of %1 doubts leads from %2 to %3.</source>
        <comment>%1 doubt leads from %2 to %3.</comment>
        <translation>
            <numerusform>%1個の疑いの連鎖が、%2から%3へ続く。</numerusform>
        </translation>
    </message>
    <message>
        <source>Doubt %1 of %2. Suppose that %3 is real.</source>
        <translation>疑い%1/%2。%3が現実だとしよう。</translation>
    </message>
    <message numerus="yes">
        <source>This gives %1 values, but %2 takes %3.</source>
        <comment>This gives %1 value, but %2 takes %3.</comment>
        <translation>
            <numerusform>値が%1個ありますが、%2には%3個必要です。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is never %2. Use one of its values, like %3.</source>
        <translation>%1が%2になることはありません。%3など、その値のどれかを使ってください。</translation>
    </message>
    <message>
        <source>Nobody is named here. Write it like &quot;[Ann, Ben]&quot;.</source>
        <translation>誰も指定されていません。&quot;[Ann, Ben]&quot;のように書いてください。</translation>
    </message>
    <message>
        <source>A statement can’t have both %1 and %2. Keep one of them.</source>
        <translation>1つの発言に%1と%2の両方は書けません。どちらか一方にしてください。</translation>
    </message>
    <message>
        <source>%1 needs %2 in the same statement.</source>
        <translation>%1には、同じ発言の中に%2が必要です。</translation>
    </message>
    <message>
        <source>%1 depends on the real world. Add a table [actual] with each variable’s real value.</source>
        <translation>%1は現実の世界によって決まります。[actual]の表を追加し、各変数の実際の値を書いてください。</translation>
    </message>
    <message>
        <source>A statement has one speaker. If several speak at once, leave “who” out.</source>
        <translation>1つの発言の話し手は1人です。何人かが同時に話す場合は「who」を省いてください。</translation>
    </message>
    <message>
        <source>This is not certain. The endless ranges had to be cut short, so only the answers are given that came out both with %1 values and with %2.</source>
        <translation>この結果は確実ではありません。終わりのない範囲を打ち切る必要があったため、値が%1個の場合と%2個の場合の両方で得られた答えだけを示します。</translation>
    </message>
    <message>
        <source>This answer depends on the numbers ending at %1. If they have no end, write the range as &quot;%2..&quot;, with format = 2: the answer is then different.</source>
        <translation>この答えは、数が%1で終わることに依存しています。終わりがないのなら、format = 2にして範囲を&quot;%2..&quot;と書いてください。答えが変わります。</translation>
    </message>
    <message>
        <source>Statement %1 could not have been made in the real world, %2.</source>
        <translation>発言%1は、現実の世界%2では言えなかったはずだ。</translation>
    </message>
    <message>
        <source>Infinitely many worlds go, such as %1.</source>
        <translation>%1など、無限個の世界が消える。</translation>
    </message>
    <message>
        <source>No answer could be confirmed.</source>
        <translation>確認できた答えはない。</translation>
    </message>
    <message>
        <source>The answer: %1.</source>
        <translation>答え：%1。</translation>
    </message>
    <message>
        <source>Infinitely many answers fit. In one, %2.</source>
        <translation>当てはまる答えは無限にある。その1つ：%2。</translation>
    </message>
    <message>
        <source>%1 answers fit. In one, %2.</source>
        <translation>当てはまる答えは%1個ある。その1つ：%2。</translation>
    </message>
    <message>
        <source>There are infinitely many possible worlds.</source>
        <translation>可能世界は無限にある。</translation>
    </message>
    <message>
        <source>This puzzle can’t be solved without an end to its ranges, so each is cut short after %1 values.</source>
        <translation>このパズルは範囲に終わりがないと解けないので、それぞれ%1個の値で打ち切る。</translation>
    </message>
    <message>
        <source>“%1” Everybody knows that this is told to %2, but nobody else learns its value.</source>
        <translation>「%1」これが%2に伝えられることは全員が知っているが、ほかの人には中身がわからない。</translation>
    </message>
    <message>
        <source>%1 says: “%2” That is the truth if %3, and otherwise a lie.</source>
        <translation>%1が言う。「%2」%3なら本当で、そうでなければうそである。</translation>
    </message>
    <message>
        <source>No world goes, but %1 may now be able to tell more of them apart.</source>
        <translation>消える世界はないが、%1はより多くの世界を見分けられるようになったかもしれない。</translation>
    </message>
    <message>
        <source>Statement %1 leaves %2.</source>
        <translation>発言%1の後、%2が残る。</translation>
    </message>
    <message>
        <source>Infinitely many worlds are left.</source>
        <translation>無限個の世界が残っている。</translation>
    </message>
    <message>
        <source>The chains of doubts go on beyond %1 links, so with an endless range this common knowledge can’t be worked out.</source>
        <translation>疑いの連鎖が%1個を超えて続くため、終わりのない範囲ではこの共有知識を求められません。</translation>
    </message>
    <message>
        <source>A variable with no upper end can only be added, subtracted, compared, multiplied by a fixed number, or taken % a small one.</source>
        <translation>上限のない変数にできるのは、足し算、引き算、比較、定数倍、小さい数での剰余だけです。</translation>
    </message>
    <message>
        <source>There are too many worlds to list, and an expression falls into more than %1 cases, which is the limit. Use fewer variables or values, or only sums and comparisons.</source>
        <translation>世界が多すぎて列挙できず、式の場合分けも上限の%1通りを超えます。変数か値を減らすか、和と比較だけを使ってください。</translation>
    </message>
    <message>
        <source>The variables’ values take more than %1 binary digits in all, which is the limit. Use fewer variables, or fewer values.</source>
        <translation>変数の値に必要な2進数の桁数が、合計で上限の%1を超えます。変数か値を減らしてください。</translation>
    </message>
    <message>
        <source>This needs format = 2 at the top of the file.</source>
        <translation>これには、ファイルの先頭にformat = 2が必要です。</translation>
    </message>
    <message>
        <source>With the items of lists, there are more than %1 variables, which is the limit.</source>
        <translation>リストの要素を含めると、変数が上限の%1個を超えます。</translation>
    </message>
    <message>
        <source>%1&#xa0;=&#xa0;%2</source>
        <comment>an equation</comment>
        <translation>%1 = %2</translation>
    </message>
    <message>
        <source>everybody else’s %1</source>
        <translation>ほかの全員の%1</translation>
    </message>
    <message>
        <source>infinitely many worlds</source>
        <translation>無限個の世界</translation>
    </message>
    <message>
        <source>everybody’s %1</source>
        <translation>全員の%1</translation>
    </message>
    <message>
        <source>%1’s %2</source>
        <comment>a person, something of theirs</comment>
        <translation>%1の%2</translation>
    </message>
    <message>
        <source>%1, and so on</source>
        <translation>%1など</translation>
    </message>
    <message>
        <source>who knows</source>
        <translation>わかる人</translation>
    </message>
    <message>
        <source>Everybody is told %1.</source>
        <translation>全員に%1が知らされる。</translation>
    </message>
    <message>
        <source>Only for %2: %1.</source>
        <translation>%2だけに：%1。</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4.</source>
        <translation>%1は%2ですが、%3から%4まででなければなりません。</translation>
    </message>
    <message>
        <source>The same rule holds for all %1.</source>
        <translation>%1人全員について同様である。</translation>
    </message>
    <message>
        <source>Everybody knows all this, and reasons perfectly.</source>
        <translation>全員がこれらすべてを知っていて、完璧に推論する。</translation>
    </message>
    <message>
        <source>Click a world to see why it goes or stays, or a person to see their thoughts.</source>
        <translation>世界をクリックすると消える・残る理由が、人をクリックすると考えが見られます。</translation>
    </message>
    <message>
        <source>a range with no end</source>
        <translation>終わりのない範囲</translation>
    </message>
    <message>
        <source>a list of variables; &quot;Child[n]&quot; is one of people</source>
        <translation>変数のリスト。&quot;Child[n]&quot;なら人のリスト</translation>
    </message>
    <message>
        <source>the real world</source>
        <translation>現実の世界</translation>
    </message>
    <message>
        <source>its real value is told to all, or with “to”, to some</source>
        <translation>実際の値を全員に、「to」があれば一部の人に伝える</translation>
    </message>
    <message>
        <source>said again until p is really true</source>
        <translation>pが実際に真になるまで繰り返す</translation>
    </message>
    <message>
        <source>where p is false, the speaker lies</source>
        <translation>pが偽なら、話し手はうそをつく</translation>
    </message>
    <message>
        <source>the same among these people</source>
        <translation>同じことを、この人たちの間で</translation>
    </message>
    <message>
        <source>they would know p if they pooled what they know</source>
        <translation>知識を持ち寄ればpとわかる</translation>
    </message>
    <message>
        <source>Knowledge: crowds and secrets</source>
        <translation>知識：群衆と秘密</translation>
    </message>
    <message>
        <source>No announcement</source>
        <translation>告知なし</translation>
    </message>
    <message>
        <source>I am %1!</source>
        <translation>私は%1だ！</translation>
    </message>
    <message>
        <source>I must be %1</source>
        <translation>私は%1のはずだ</translation>
    </message>
    <message>
        <source>Mine are %1!</source>
        <translation>私の目は%1だ！</translation>
    </message>
    <message>
        <source>Each goes from A on. The real one’s number is filled in.</source>
        <translation>どれもAから順。現実の並びは番号が塗られている。</translation>
    </message>
    <message>
        <source>Outlined: those that the innermost thought allows.</source>
        <translation>枠付きは、いちばん内側の考えでありうる並び。</translation>
    </message>
    <message>
        <source>Each goes from A on.</source>
        <translation>どれもAから順。</translation>
    </message>
    <message>
        <source>Who knows about whom</source>
        <translation>誰が誰について知っているか</translation>
    </message>
    <message numerus="yes">
        <source>%1 line-ups fit.</source>
        <comment>%1 line-up fits.</comment>
        <translation>
            <numerusform>合う並びは%1通り。</numerusform>
        </translation>
    </message>
    <message>
        <source>%2: at most %1</source>
        <translation>%2：%1人まで</translation>
    </message>
    <message>
        <source>This is what %1. Click somebody else to go deeper.</source>
        <translation>表示中：%1。別の人をクリックすると、さらに深く進みます。</translation>
    </message>
    <message>
        <source>Suppose that this line-up were the real one.</source>
        <translation>この並びが現実だとしよう。</translation>
    </message>
    <message>
        <source>This is line-up %1.</source>
        <translation>これは並び%1です。</translation>
    </message>
    <message>
        <source>Back to the real one</source>
        <translation>現実に戻る</translation>
    </message>
    <message>
        <source>Follow the doubts</source>
        <translation>疑いをたどる</translation>
    </message>
    <message>
        <source>Strike out line-up %1</source>
        <translation>並び%1を消す</translation>
    </message>
    <message>
        <source>hidden from you</source>
        <translation>あなたには見えない</translation>
    </message>
    <message>
        <source>Click to change %1’s face</source>
        <translation>クリックして%1の顔を切り替える</translation>
    </message>
    <message>
        <source>Switch the announcement off</source>
        <translation>告知をオフにする</translation>
    </message>
    <message>
        <source>Switch the announcement on</source>
        <translation>告知をオンにする</translation>
    </message>
    <message>
        <source>Suppose that line-up %1 is the real one</source>
        <translation>並び%1が現実だと仮定する</translation>
    </message>
    <message>
        <source>Open the thoughts of everybody who is marked, one within another</source>
        <translation>印のある全員の考えを、入れ子にして開く</translation>
    </message>
    <message>
        <source>%1: one rung for each count that is still possible.</source>
        <translation>%1：まだありうる数ごとに1段。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3</source>
        <translation>%1：%2から%3まで</translation>
    </message>
    <message>
        <source>%1 sees</source>
        <translation>%1に見えるもの</translation>
    </message>
    <message>
        <source>%1 thinks that %2</source>
        <translation>%1が考える「%2」</translation>
    </message>
    <message>
        <source>%1 thinks that… (%3 more)… %2</source>
        <translation>%1が考える…（さらに%3段）…%2</translation>
    </message>
    <message>
        <source>%1:</source>
        <comment>a heading</comment>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Close %1’s thoughts</source>
        <translation>%1の考えを閉じる</translation>
    </message>
    <message>
        <source>See what %1 thinks that %2 sees</source>
        <translation>%2に見えると%1が考えるものを見る</translation>
    </message>
    <message>
        <source>See %1’s thoughts</source>
        <translation>%1の考えを見る</translation>
    </message>
    <message>
        <source>Close all the thoughts</source>
        <translation>すべての考えを閉じる</translation>
    </message>
    <message>
        <source>Some that the innermost thought allows</source>
        <translation>いちばん内側の考えでありうる世界の一部</translation>
    </message>
    <message>
        <source>supposed</source>
        <translation>仮定</translation>
    </message>
    <message>
        <source>real</source>
        <translation>現実</translation>
    </message>
    <message>
        <source>Link by link</source>
        <translation>1つずつたどる</translation>
    </message>
    <message>
        <source>The whole chain</source>
        <translation>連鎖の全体</translation>
    </message>
    <message>
        <source>Next link</source>
        <translation>次の疑い</translation>
    </message>
    <message>
        <source>Explain doubt %1</source>
        <translation>疑い%1を説明する</translation>
    </message>
    <message>
        <source>Stop supposing</source>
        <translation>仮定をやめる</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Possible: %1.</source>
        <translation>ありうるのは%1。</translation>
    </message>
    <message numerus="yes">
        <source>The announcement rules out %1 line-ups.</source>
        <comment>The announcement rules out %1 line-up.</comment>
        <translation>
            <numerusform>告知で%1通りの並びが消える。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Round %2 rules out %1 line-ups.</source>
        <comment>Round %2 rules out %1 line-up.</comment>
        <translation>
            <numerusform>第%2ラウンドで%1通りの並びが消える。</numerusform>
        </translation>
    </message>
    <message>
        <source>It is a new line-up. Click somebody to take their place.</source>
        <translation>新しい並びになりました。誰かをクリックして、その人の立場になってください。</translation>
    </message>
    <message>
        <source>Click somebody to take their place. If you have seen the line-up, shuffle it first.</source>
        <translation>誰かをクリックして、その人の立場になってください。並びを見てしまった場合は、先にシャッフルしてください。</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>シャッフル</translation>
    </message>
    <message>
        <source>In which round does somebody first speak?</source>
        <translation>最初に誰かが答えるのは第何ラウンドでしょう？</translation>
    </message>
    <message>
        <source>In which round does somebody speak next?</source>
        <translation>次に誰かが答えるのは第何ラウンドでしょう？</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>いつまでも答えない</translation>
    </message>
    <message>
        <source>In the real line-up: %1</source>
        <translation>本当の並びでは：%1</translation>
    </message>
    <message>
        <source>No: in line-up %1, %2 would see %3, and reply just the same.</source>
        <translation>違います。並び%1では、%2に見えるのは%3で、返事は同じになります。</translation>
    </message>
    <message>
        <source>nobody is %1</source>
        <translation>誰も%1ではない</translation>
    </message>
    <message>
        <source>nobody has %1 eyes</source>
        <translation>誰の目も%1ではない</translation>
    </message>
    <message>
        <source>nobody wears %1</source>
        <translation>誰の帽子も%1ではない</translation>
    </message>
    <message>
        <source>“%1” holds for all</source>
        <translation>「%1」がすべてについて成り立つ</translation>
    </message>
    <message>
        <source>“%1” holds for none</source>
        <translation>「%1」がどれについても成り立たない</translation>
    </message>
    <message>
        <source>“%1” holds for some</source>
        <translation>「%1」がどれかについて成り立つ</translation>
    </message>
    <message>
        <source>“%1” doesn’t hold for all</source>
        <translation>「%1」が成り立たないものがある</translation>
    </message>
    <message>
        <source>The same would have happened there.</source>
        <translation>そこでも同じことが起こったはずだ。</translation>
    </message>
    <message>
        <source>That is not what happened (%1).</source>
        <translation>実際はそうではなかった（%1）。</translation>
    </message>
    <message>
        <source>%1 would know %2: the only other choice, %3, went at statement %4.</source>
        <translation>%1には%2がわかるはずだ。もう1つの候補%3は、発言%4で消えている。</translation>
    </message>
    <message>
        <source>Before statement %1: %2</source>
        <translation>発言%1の前：%2</translation>
    </message>
    <message>
        <source>“%1” Everybody learns this (%2). The worlds in which it would be different go.</source>
        <translation>「%1」全員がこれを知る（%2）。そうならない世界は消える。</translation>
    </message>
    <message>
        <source>Only one world fits everything that was said.</source>
        <translation>すべての発言と合う世界は1つだけだ。</translation>
    </message>
    <message>
        <source>everybody else’s value of “%1”</source>
        <translation>ほかの全員の「%1」の値</translation>
    </message>
    <message>
        <source>For how many “%1” holds</source>
        <translation>「%1」が成り立つ人数</translation>
    </message>
    <message>
        <source>“%2” holds for nobody</source>
        <translation>「%2」は誰にも当てはまらない</translation>
    </message>
    <message>
        <source>“%2” holds for at least %1 of them</source>
        <translation>「%2」は少なくとも%1人に当てはまる</translation>
    </message>
    <message>
        <source>%1 has nothing to go on at first.</source>
        <translation>%1には、初めは何の手がかりもない。</translation>
    </message>
    <message>
        <source>%1 knows %2.</source>
        <translation>%1は%2を知っている。</translation>
    </message>
    <message>
        <source>Listen to what is said. What can you tell about %1?</source>
        <translation>発言を聞いてください。%1について何がわかりますか。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <comment>a numbered statement</comment>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>Then, %2</source>
        <translation>それから、%2</translation>
    </message>
    <message>
        <source>Again and again, %2</source>
        <translation>何度も、%2</translation>
    </message>
    <message>
        <source>Line-ups ruled out: %1 of %2</source>
        <translation>消えた並び：%2通り中%1通り</translation>
    </message>
    <message>
        <source>Each goes from A on. The supposed one’s number is filled in.</source>
        <translation>それぞれAから順に並びます。仮定した並びの番号は塗りつぶしてあります。</translation>
    </message>
    <message>
        <source>In the supposed line-up, this is what %1.</source>
        <translation>仮定した並びで表示中：%1。</translation>
    </message>
    <message>
        <source>Would %1 have replied differently?</source>
        <translation>%1の返事は違っていたでしょうか？</translation>
    </message>
    <message>
        <source>The real number, %1, is marked.</source>
        <translation>本当の人数%1に印があります。</translation>
    </message>
    <message>
        <source>Perhaps %1!</source>
        <translation>「%1」かもしれない！</translation>
    </message>
    <message>
        <source>Surely %1.</source>
        <translation>確かに、%1。</translation>
    </message>
    <message>
        <source>knows %1</source>
        <comment>under a person&apos;s name</comment>
        <translation>情報：%1</translation>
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
        <translation>システムがエラー%1でプログラムを終了させました。</translation>
    </message>
    <message>
        <source>The system ended it, with signal %1.</source>
        <translation>システムがシグナル%1でプログラムを終了させました。</translation>
    </message>
    <message>
        <source>Look for an index outside its array, a recursion that never ends, a division by zero, or more than %1 GB of memory.</source>
        <translation>配列の範囲外の添字、終わらない再帰、ゼロ除算、%1 GBを超えるメモリーの使用がないか調べてください。</translation>
    </message>
    <message>
        <source>Can’t replace “%1”. If another program has it open, close it there, or else choose another name.</source>
        <translation>「%1」を置き換えられません。ほかのプログラムで開いている場合はそちらで閉じるか、別の名前を選んでください。</translation>
    </message>
    <message>
        <source>This program needs %1, which was not found. Install %2, and put it on the PATH.</source>
        <translation>このプログラムには%1が必要ですが、見つかりません。%2をインストールして、PATHに追加してください。</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu: sudo apt install %1</source>
        <translation>DebianやUbuntuでは：sudo apt install %1</translation>
    </message>
    <message>
        <source>The compiler “%1” fails even on an empty program:
%2</source>
        <translation>コンパイラー「%1」は、空のプログラムでも失敗します：
%2</translation>
    </message>
    <message>
        <source>the view %1</source>
        <comment>a world, with ? for what is hidden</comment>
        <translation>見え方 %1</translation>
    </message>
    <message>
        <source>MP4 needs the program ffmpeg, which was not found. Get it from ffmpeg.org, and put it on the PATH. The other formats work without it.</source>
        <translation>MP4にはffmpegというプログラムが必要ですが、見つかりませんでした。ffmpeg.orgから入手して、PATHに追加してください。ほかの形式はffmpegなしで使えます。</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>マニュアルを検索</translation>
    </message>
</context>
<context>
    <name>rs::ui::AskBox</name>
    <message>
        <source>A claim to try out</source>
        <translation>試したい命題</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>調べる</translation>
    </message>
    <message>
        <source>Clear the claim</source>
        <translation>命題を消す</translation>
    </message>
    <message>
        <source>Any claim, like %1</source>
        <translation>任意の命題（例：%1）</translation>
    </message>
    <message>
        <source>The worlds in which it holds light up.</source>
        <translation>その命題が成り立つ世界が光ります。</translation>
    </message>
</context>
<context>
    <name>rs::ui::AudienceWindow</name>
    <message>
        <source>Riddlescope presentation</source>
        <translation>Riddlescopeの投影</translation>
    </message>
    <message>
        <source>The end of the lesson    Esc: leave</source>
        <translation>レッスンはここまでです    Esc：終了</translation>
    </message>
</context>
<context>
    <name>rs::ui::BookmarkDialog</name>
    <message>
        <source>Bookmark</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>スライド</translation>
    </message>
    <message>
        <source>For the class</source>
        <translation>生徒に見せる</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>見出し</translation>
    </message>
    <message>
        <source>Text for the class</source>
        <translation>生徒に見せる文章</translation>
    </message>
    <message>
        <source>A note for yourself, which the class doesn’t see</source>
        <translation>自分用のメモ（生徒には見えません）</translation>
    </message>
    <message>
        <source>goes on to the next bookmark</source>
        <translation>次のしおりへ進む</translation>
    </message>
    <message>
        <source>plays to the end</source>
        <translation>最後まで進める</translation>
    </message>
    <message>
        <source>plays to the reading</source>
        <translation>指定の値まで進める</translation>
    </message>
    <message>
        <source>plays to step</source>
        <translation>指定のステップまで進める</translation>
    </message>
    <message>
        <source>a step at a time</source>
        <translation>1ステップずつ</translation>
    </message>
    <message>
        <source>by main steps</source>
        <translation>主なステップごと</translation>
    </message>
    <message>
        <source>by key moments</source>
        <translation>要所ごと</translation>
    </message>
    <message>
        <source>in one press</source>
        <translation>一度に</translation>
    </message>
    <message>
        <source>From here, the clicker</source>
        <translation>ここからクリッカーを押すと</translation>
    </message>
    <message>
        <source>Last step</source>
        <translation>最後のステップ</translation>
    </message>
    <message>
        <source>How far one press goes</source>
        <translation>1回で進む量</translation>
    </message>
    <message>
        <source>Text to show beside the scene</source>
        <translation>画面の横に表示する文章</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>コードを表示</translation>
    </message>
    <message>
        <source>Show the search tree</source>
        <translation>探索木を表示</translation>
    </message>
    <message>
        <source>Show the counters</source>
        <translation>カウンターを表示</translation>
    </message>
    <message>
        <source>A question for the class</source>
        <translation>生徒への問題</translation>
    </message>
    <message>
        <source>The choices, one on each line</source>
        <translation>選択肢（1行に1つ）</translation>
    </message>
    <message>
        <source>The right choice</source>
        <translation>正解</translation>
    </message>
    <message>
        <source>The reason, shown with the answer</source>
        <translation>理由（答えと一緒に表示）</translation>
    </message>
    <message>
        <source>Show the variables</source>
        <translation>変数を表示</translation>
    </message>
</context>
<context>
    <name>rs::ui::BookmarkMenu</name>
    <message>
        <source>&amp;Next bookmark</source>
        <translation>次のしおり(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous bookmark</source>
        <translation>前のしおり(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Change this bookmark…</source>
        <translation>このしおりを変更(&amp;C)…</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>ステップ%1</translation>
    </message>
    <message>
        <source>Add a &amp;slide of text…</source>
        <translation>文章のスライドを追加(&amp;S)…</translation>
    </message>
    <message>
        <source>Add a &amp;question about the screen…</source>
        <translation>この画面についての問題を追加(&amp;Q)…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>編集(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Update from the screen</source>
        <translation>今の画面で更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>複製(&amp;D)</translation>
    </message>
    <message>
        <source>Move ear&amp;lier</source>
        <translation>前へ移動(&amp;L)</translation>
    </message>
    <message>
        <source>Move la&amp;ter</source>
        <translation>後ろへ移動(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>削除(&amp;R)</translation>
    </message>
    <message>
        <source>Go &amp;on in the lesson</source>
        <translation>レッスンを進める(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Go back in the lesson</source>
        <translation>レッスンを戻す(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Bookmark the screen…</source>
        <translation>この画面にしおりを付ける(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Lesson</source>
        <translation>レッスン(&amp;L)</translation>
    </message>
    <message>
        <source>Na&amp;me the lesson…</source>
        <translation>レッスンに名前を付ける(&amp;M)…</translation>
    </message>
    <message>
        <source>Change bookmark %1</source>
        <translation>しおり%1の変更</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>レッスンのタイトル</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前を変更</translation>
    </message>
    <message>
        <source>&amp;Jump to</source>
        <translation>ジャンプ(&amp;J)</translation>
    </message>
</context>
<context>
    <name>rs::ui::CaseList</name>
    <message>
        <source>past a limit</source>
        <translation>上限超過</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>出力</translation>
    </message>
</context>
<context>
    <name>rs::ui::CheckDialog</name>
    <message>
        <source>Programs (%1);;All files (*)</source>
        <translation>プログラム (%1);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Save the table…</source>
        <translation>表を保存…</translation>
    </message>
    <message>
        <source>Follow it on the board</source>
        <translation>盤の上で追跡</translation>
    </message>
    <message>
        <source>Watch this case</source>
        <translation>このケースを見る</translation>
    </message>
    <message>
        <source>Check a program</source>
        <translation>プログラムのチェック</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>プログラム</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>進み具合</translation>
    </message>
    <message>
        <source>Choose a &amp;program…</source>
        <translation>プログラムを選ぶ(&amp;P)…</translation>
    </message>
    <message>
        <source>A &amp;folder of them…</source>
        <translation>フォルダーごと(&amp;F)…</translation>
    </message>
    <message>
        <source>An &amp;example with a bug…</source>
        <translation>バグのある例(&amp;E)…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Run and check every program in a folder</source>
        <translation>フォルダー内のすべてのプログラムを実行してチェック</translation>
    </message>
    <message>
        <source>Save the example, to check it and mend it</source>
        <translation>例を保存して、チェックと修正をする</translation>
    </message>
    <message>
        <source>Python (*.py)</source>
        <translation>Python (*.py)</translation>
    </message>
    <message>
        <source>Drop a program here</source>
        <translation>ここにプログラムをドロップ</translation>
    </message>
    <message>
        <source>It can be in Python, C, C++ or Java. It reads the input above, and prints its answers. Riddlescope looks for the smallest input on which it is wrong.

The program runs with your own rights, so check only programs that you trust.</source>
        <translation>Python、C、C++、Javaが使えます。プログラムは上の入力を読み、答えを出力します。Riddlescopeは、間違える最小の入力を探します。

プログラムはあなた自身の権限で動くので、信頼できるものだけをチェックしてください。</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>Check &amp;again</source>
        <translation>もう一度チェック(&amp;A)</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>チェックを停止しました。</translation>
    </message>
    <message>
        <source>The file has changed since this check.</source>
        <translation>このチェックの後で、ファイルが変更されました。</translation>
    </message>
    <message>
        <source>It is checked again whenever you save it.</source>
        <translation>保存するたびに、もう一度チェックします。</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>表を保存</translation>
    </message>
    <message>
        <source>Tables (*.csv)</source>
        <translation>表 (*.csv)</translation>
    </message>
</context>
<context>
    <name>rs::ui::CodeActions</name>
    <message>
        <source>The code’s lan&amp;guage</source>
        <translation>コードの言語(&amp;G)</translation>
    </message>
    <message>
        <source>The &amp;next one</source>
        <translation>次の言語(&amp;N)</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Pseudocode</source>
        <translation>擬似コード</translation>
    </message>
    <message>
        <source>Save the program</source>
        <translation>プログラムを保存</translation>
    </message>
</context>
<context>
    <name>rs::ui::CodeCard</name>
    <message>
        <source>Hide the code</source>
        <translation>コードを隠す</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>コードを表示</translation>
    </message>
</context>
<context>
    <name>rs::ui::CodeView</name>
    <message>
        <source>Click a line to set a breakpoint: playing stops there.</source>
        <translation>行をクリックするとブレークポイントが設定され、再生がそこで止まります。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>コード</translation>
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
        <translation>CSVでコピー</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>コピーしました。</translation>
    </message>
    <message>
        <source>A line ends where it took too long.</source>
        <translation>時間がかかりすぎたところで、線は途切れます。</translation>
    </message>
    <message>
        <source>Measuring size %1…</source>
        <translation>サイズ%1を計測中…</translation>
    </message>
</context>
<context>
    <name>rs::ui::CompareView</name>
    <message>
        <source>Choose two to four methods. A fifth takes the place of the fourth.</source>
        <translation>解法を2～4個選んでください。5個目を選ぶと、4個目と入れ替わります。</translation>
    </message>
    <message>
        <source>No other method can take these settings. Point at one above to see why.</source>
        <translation>この設定で使える解法はほかにありません。上の解法にポインターを合わせると、理由が表示されます。</translation>
    </message>
    <message>
        <source>With and without the announcement</source>
        <translation>告知のありとなし</translation>
    </message>
</context>
<context>
    <name>rs::ui::CountDialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The share that is counted</source>
        <translation>数え終えた割合</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>数え直す</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stopped. The number above is only part of the count.</source>
        <translation>停止しました。上の数は途中までの数です。</translation>
    </message>
</context>
<context>
    <name>rs::ui::CountersView</name>
    <message>
        <source>Counters</source>
        <translation>カウンター</translation>
    </message>
</context>
<context>
    <name>rs::ui::Document</name>
    <message>
        <source>My lesson</source>
        <translation>マイレッスン</translation>
    </message>
    <message>
        <source>My puzzle</source>
        <translation>マイパズル</translation>
    </message>
</context>
<context>
    <name>rs::ui::EditorPanel</name>
    <message>
        <source>Show me</source>
        <translation>場所を表示</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>リファレンス</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隠す</translation>
    </message>
    <message>
        <source>Write it out, to change what is said and seen</source>
        <translation>テキストにして、発言や見えるものを変える</translation>
    </message>
    <message>
        <source>Not saved yet</source>
        <translation>未保存</translation>
    </message>
    <message>
        <source>%1, changed</source>
        <translation>%1（変更あり）</translation>
    </message>
    <message>
        <source>No errors. The scene follows as you type.</source>
        <translation>エラーはありません。入力に合わせて場面が変わります。</translation>
    </message>
    <message>
        <source>Make the bookmarks follow the text</source>
        <translation>しおりをテキストに合わせる</translation>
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
        <translation>出力をコピー</translation>
    </message>
    <message>
        <source>Watch this case</source>
        <translation>このケースを見る</translation>
    </message>
    <message>
        <source>Exercise input</source>
        <translation>演習問題の入力</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開く…</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>例</translation>
    </message>
    <message>
        <source>Paste or type the input here.</source>
        <translation>入力をここに貼り付けるか、打ち込んでください。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>ケース</translation>
    </message>
    <message>
        <source>Open exercise input</source>
        <translation>演習問題の入力を開く</translation>
    </message>
    <message>
        <source>Only the start of a long input is shown.</source>
        <translation>入力が長いため、先頭だけを表示しています。</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>%1行目</translation>
    </message>
    <message>
        <source>The output is on the clipboard.</source>
        <translation>出力をクリップボードにコピーしました。</translation>
    </message>
</context>
<context>
    <name>rs::ui::ExportActions</name>
    <message>
        <source>Ex&amp;port…</source>
        <translation>書き出し(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy the picture</source>
        <translation>画像をコピー(&amp;C)</translation>
    </message>
    <message>
        <source>A picture, slides, a worksheet, an animation or a page for students</source>
        <translation>画像、スライド、ワークシート、アニメーション、生徒用ページ</translation>
    </message>
</context>
<context>
    <name>rs::ui::ExportDialog</name>
    <message>
        <source>Export…</source>
        <translation>書き出し…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>書き出し</translation>
    </message>
</context>
<context>
    <name>rs::ui::ExportForm</name>
    <message>
        <source>The whole lesson</source>
        <translation>レッスン全体</translation>
    </message>
    <message>
        <source>Show the search tree</source>
        <translation>探索木を表示</translation>
    </message>
    <message>
        <source>Put the key in the same file</source>
        <translation>解答を同じファイルに入れる</translation>
    </message>
    <message>
        <source>Show the code</source>
        <translation>コードを表示</translation>
    </message>
    <message>
        <source>Show the variables</source>
        <translation>変数を表示</translation>
    </message>
</context>
<context>
    <name>rs::ui::FileActions</name>
    <message>
        <source>&amp;New</source>
        <translation>新規(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>ギャラリー(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Edit the &amp;text</source>
        <translation>テキストを編集(&amp;T)</translation>
    </message>
    <message>
        <source>This birthday or these hats, &amp;written out</source>
        <translation>いまの誕生日や帽子のパズルをテキストに(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Writing puzzles</source>
        <translation>パズルの書き方(&amp;W)</translation>
    </message>
    <message>
        <source>The whole language on one screen</source>
        <translation>書き方のすべてを1画面で</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近使ったファイル(&amp;R)</translation>
    </message>
    <message>
        <source>Playing the game through, to write down what is said…</source>
        <translation>発言を書き取るため、ゲームを最後まで進めています…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Show a puzzle from another &amp;file…</source>
        <translation>別のファイルのパズルを表示(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Close the lesson</source>
        <translation>レッスンを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Homework for a class…</source>
        <translation>クラスの宿題(&amp;H)…</translation>
    </message>
    <message>
        <source>Classic puzzles and games, grouped by idea</source>
        <translation>考え方ごとにまとめた定番のパズルとゲーム</translation>
    </message>
</context>
<context>
    <name>rs::ui::FileController</name>
    <message>
        <source>Riddlescope files (*.riddle);;All files (*)</source>
        <translation>Riddlescopeのファイル (*.riddle);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Unsaved text</source>
        <translation>未保存のテキスト</translation>
    </message>
    <message>
        <source>Riddlescope ended last time before a new puzzle had been saved. Its text has been kept.</source>
        <translation>前回、新しいパズルを保存する前にRiddlescopeが終了しました。そのテキストは残っています。</translation>
    </message>
    <message>
        <source>Riddlescope ended last time before the changes to “%1” had been saved. They have been kept.</source>
        <translation>前回、「%1」の変更を保存する前にRiddlescopeが終了しました。変更内容は残っています。</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Throw it away</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>次回また確認する</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>未保存の変更</translation>
    </message>
    <message>
        <source>“%1” has changes that have not been saved.</source>
        <translation>「%1」には保存されていない変更があります。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>保存しない</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Open a puzzle or a lesson</source>
        <translation>パズルやレッスンを開く</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>まだありません</translation>
    </message>
    <message>
        <source>Save with the settings, the step and the bookmarks</source>
        <translation>設定、ステップ、しおりと一緒に保存</translation>
    </message>
    <message>
        <source>Save elsewhere…</source>
        <translation>別の場所に保存…</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>ファイルが変更されています</translation>
    </message>
    <message>
        <source>“%1” has been changed outside this window, and what is here has not been saved. To keep both, save this version under another name.</source>
        <translation>「%1」がこのウィンドウの外で変更されましたが、ここでの内容はまだ保存されていません。両方を残すには、こちらを別の名前で保存してください。</translation>
    </message>
    <message>
        <source>Keep both…</source>
        <translation>両方残す…</translation>
    </message>
    <message>
        <source>Use the file’s version</source>
        <translation>ファイルの内容を使う</translation>
    </message>
    <message>
        <source>Overwrite the file</source>
        <translation>ファイルを上書き</translation>
    </message>
    <message>
        <source>The file of “%1” has been deleted or moved.</source>
        <translation>「%1」のファイルは削除されたか、移動されました。</translation>
    </message>
    <message>
        <source>Show a puzzle, to bookmark it</source>
        <translation>しおりを付けるパズルを表示</translation>
    </message>
</context>
<context>
    <name>rs::ui::FollowPanel</name>
    <message>
        <source>The board is in</source>
        <translation>盤を持つ変数</translation>
    </message>
    <message>
        <source>Check it…</source>
        <translation>チェックする…</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Run it again</source>
        <translation>もう一度実行</translation>
    </message>
</context>
<context>
    <name>rs::ui::GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>ギャラリー</translation>
    </message>
    <message>
        <source>Classic puzzles</source>
        <translation>名作パズル</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Search by name or idea</source>
        <translation>名前や考え方で検索</translation>
    </message>
    <message>
        <source>No puzzle matches. Try fewer words.</source>
        <translation>一致するパズルがありません。語を減らしてみてください。</translation>
    </message>
</context>
<context>
    <name>rs::ui::HomeworkDialog</name>
    <message>
        <source>Homework</source>
        <translation>宿題</translation>
    </message>
    <message>
        <source>Save in a folder…</source>
        <translation>フォルダーに保存…</translation>
    </message>
    <message>
        <source>The students</source>
        <translation>生徒</translation>
    </message>
    <message>
        <source>Paste one name on each line</source>
        <translation>1行に1人ずつ名前を貼り付け</translation>
    </message>
    <message>
        <source>Watch this one solved</source>
        <translation>この問題の解き方を見る</translation>
    </message>
    <message>
        <source>Choose a folder for the homework</source>
        <translation>宿題を保存するフォルダーを選択</translation>
    </message>
</context>
<context>
    <name>rs::ui::InputEditor</name>
    <message>
        <source>Input</source>
        <translation>入力</translation>
    </message>
</context>
<context>
    <name>rs::ui::LessonCard</name>
    <message>
        <source>Try the missed questions again</source>
        <translation>間違えた問題をもう一度</translation>
    </message>
    <message>
        <source>Back</source>
        <comment>in the lesson</comment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Next</source>
        <comment>in the lesson</comment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>The lesson’s text</source>
        <translation>レッスンの文章</translation>
    </message>
    <message>
        <source>Finish</source>
        <comment>the lesson</comment>
        <translation>終了</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>答えを見る</translation>
    </message>
</context>
<context>
    <name>rs::ui::LessonStrip</name>
    <message>
        <source>Your note</source>
        <translation>自分用のメモ</translation>
    </message>
    <message>
        <source>The lesson’s bookmarks</source>
        <translation>レッスンのしおり</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編集</translation>
    </message>
</context>
<context>
    <name>rs::ui::MainWindow</name>
    <message>
        <source>That could not be done</source>
        <translation>実行できませんでした</translation>
    </message>
</context>
<context>
    <name>rs::ui::ModeActions</name>
    <message>
        <source>&amp;Watch</source>
        <translation>見る(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>挑戦(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>Pre&amp;dict</source>
        <translation>予想(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>ヒント(&amp;H)</translation>
    </message>
    <message>
        <source>Start &amp;again</source>
        <translation>最初から(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Solve from here</source>
        <translation>ここから解く(&amp;S)</translation>
    </message>
    <message>
        <source>Watch a method solve it, step by step</source>
        <translation>解法が解いていく様子を、1ステップずつ見ます</translation>
    </message>
    <message>
        <source>Try it yourself</source>
        <translation>自分で解いてみます</translation>
    </message>
    <message>
        <source>Race methods side by side, where the puzzle has more than one</source>
        <translation>解法が複数あるパズルで、解法を並べて競わせます</translation>
    </message>
    <message>
        <source>Stop before each decision, and ask what it will be</source>
        <translation>判断の手前で毎回止まり、どうなるかを予想します</translation>
    </message>
    <message>
        <source>One step, and its reason</source>
        <translation>次の一手と、その理由を示します</translation>
    </message>
    <message>
        <source>Watch the solver go on from this position</source>
        <translation>この局面から続きを解く様子を見ます</translation>
    </message>
</context>
<context>
    <name>rs::ui::NotesPanel</name>
    <message>
        <source>Story</source>
        <translation>物語</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Recentre</source>
        <translation>中央に戻す</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>Group by symmetry</source>
        <translation>対称性でまとめる</translation>
    </message>
    <message>
        <source>A family is a solution with all its turned and flipped copies.</source>
        <translation>1つの解と、それを回転・反転したものすべてを、1つのグループとします。</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>解</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>すべて展開</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
</context>
<context>
    <name>rs::ui::OutputDialog</name>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>The page to preview</source>
        <translation>プレビューするページ</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>既存のファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置き換える</translation>
    </message>
    <message>
        <source>Save elsewhere</source>
        <translation>別の場所に保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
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
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>The story, and remarks</source>
        <translation>物語と補足</translation>
    </message>
    <message>
        <source>Choose a move</source>
        <translation>手を選ぶ</translation>
    </message>
</context>
<context>
    <name>rs::ui::PlaybackActions</name>
    <message>
        <source>&amp;Play or pause</source>
        <translation>再生／一時停止(&amp;P)</translation>
    </message>
    <message>
        <source>S&amp;top</source>
        <translation>停止(&amp;T)</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>1ステップ戻る(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;forward</source>
        <translation>1ステップ進む(&amp;F)</translation>
    </message>
    <message>
        <source>P&amp;revious key moment</source>
        <translation>前の要所(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next key moment</source>
        <translation>次の要所(&amp;N)</translation>
    </message>
    <message>
        <source>Go to the &amp;start</source>
        <translation>最初へ(&amp;S)</translation>
    </message>
    <message>
        <source>Go to the &amp;end</source>
        <translation>最後へ(&amp;E)</translation>
    </message>
    <message>
        <source>Step &amp;over</source>
        <translation>枝の最後へ(&amp;O)</translation>
    </message>
    <message>
        <source>Step o&amp;ut</source>
        <translation>枝を抜ける(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Go to step…</source>
        <translation>ステップへ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>Skip to the result</source>
        <translation>結果まで飛ばす</translation>
    </message>
    <message>
        <source>S&amp;lower</source>
        <translation>遅く(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;aster</source>
        <translation>速く(&amp;A)</translation>
    </message>
    <message>
        <source>Next level of &amp;detail</source>
        <translation>次の詳しさ(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Clear breakpoints</source>
        <translation>ブレークポイントをすべて解除(&amp;C)</translation>
    </message>
    <message>
        <source>Run to the end of the branch that begins here</source>
        <translation>ここから始まる枝の終わりまで進みます</translation>
    </message>
    <message>
        <source>Run to the end of the branch that this step is in</source>
        <translation>このステップを含む枝の終わりまで進みます</translation>
    </message>
</context>
<context>
    <name>rs::ui::Presentation</name>
    <message>
        <source>Pre&amp;sent</source>
        <translation>投影(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;End the presentation</source>
        <translation>投影を終了(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Blank the screen</source>
        <translation>画面を暗転(&amp;B)</translation>
    </message>
    <message>
        <source>Show the &amp;code</source>
        <translation>コードを表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pen</source>
        <translation>ペン(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Laser pointer</source>
        <translation>レーザーポインター(&amp;L)</translation>
    </message>
    <message>
        <source>E&amp;rase the pen’s marks</source>
        <translation>ペンの書き込みを消す(&amp;R)</translation>
    </message>
    <message>
        <source>Fill a screen with the scene</source>
        <translation>場面を全画面で表示します</translation>
    </message>
    <message>
        <source>H: hint    PageUp: undo    B: blank    P: pen    L: pointer    ?: all keys    Esc: leave</source>
        <translation>H：ヒント    PageUp：元に戻す    B：暗転    P：ペン    L：ポインター    ?：キー一覧    Esc：終了</translation>
    </message>
    <message>
        <source>Present the lesson from its st&amp;art</source>
        <translation>レッスンを最初から発表(&amp;A)</translation>
    </message>
    <message>
        <source>Show the &amp;tree</source>
        <translation>探索木を表示(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Unfold all of the tree</source>
        <translation>木をすべて展開(&amp;U)</translation>
    </message>
    <message>
        <source>Show the cou&amp;nters</source>
        <translation>カウンターを表示(&amp;N)</translation>
    </message>
    <message>
        <source>PageDown: next    B: blank    C: code    T: tree    P: pen    L: pointer    ?: all keys    Esc: leave</source>
        <translation>PageDown：次へ    B：暗転    C：コード    T：探索木    P：ペン    L：ポインター    ?：キー一覧    Esc：終了</translation>
    </message>
    <message>
        <source>Show the &amp;variables</source>
        <translation>変数を表示(&amp;V)</translation>
    </message>
</context>
<context>
    <name>rs::ui::ReportView</name>
    <message>
        <source>Not checked</source>
        <translation>未チェック</translation>
    </message>
    <message>
        <source>Smallest failing input</source>
        <translation>失敗する最小の入力</translation>
    </message>
    <message>
        <source>The right output</source>
        <translation>正しい出力</translation>
    </message>
    <message>
        <source>Its output</source>
        <translation>プログラムの出力</translation>
    </message>
    <message>
        <source>Error messages</source>
        <translation>エラーメッセージ</translation>
    </message>
</context>
<context>
    <name>rs::ui::SettingField</name>
    <message>
        <source>Your own</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>One less</source>
        <translation>1つ減らす</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>1つ増やす</translation>
    </message>
</context>
<context>
    <name>rs::ui::Sidebar</name>
    <message>
        <source>Edit the text</source>
        <translation>テキストを編集</translation>
    </message>
    <message>
        <source>Write your own</source>
        <translation>自分で作る</translation>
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
        <translation>解は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Solutions collect here as they are found. Page Down goes to the next one.</source>
        <translation>見つかった解がここに並びます。Page Downで次の解へ進みます。</translation>
    </message>
</context>
<context>
    <name>rs::ui::Stage</name>
    <message>
        <source>Scene</source>
        <translation>場面</translation>
    </message>
    <message>
        <source>Setting up the puzzle…</source>
        <translation>パズルを準備しています…</translation>
    </message>
</context>
<context>
    <name>rs::ui::StartPage</name>
    <message>
        <source>See how puzzles get solved</source>
        <translation>パズルの解き方を見てみよう</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>続きから：%1</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>ファイルを開く…</translation>
    </message>
    <message>
        <source>More, from the gallery…</source>
        <translation>ギャラリーでもっと見る…</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学ぶ</translation>
    </message>
    <message>
        <source>Explore a puzzle</source>
        <translation>パズルを試す</translation>
    </message>
    <message>
        <source>To make a lesson of your own, get anything on screen and press Ctrl+B.</source>
        <translation>自分のレッスンを作るには、見せたい画面を出してCtrl+Bを押します。</translation>
    </message>
</context>
<context>
    <name>rs::ui::StepDialog</name>
    <message>
        <source>Go to step</source>
        <translation>ステップへ移動</translation>
    </message>
    <message>
        <source>Step number, from 0 to %1:</source>
        <translation>ステップ番号（0～%1）：</translation>
    </message>
    <message>
        <source>Step number:</source>
        <translation>ステップ番号：</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>移動</translation>
    </message>
</context>
<context>
    <name>rs::ui::TextEditor</name>
    <message>
        <source>The puzzle’s text</source>
        <translation>パズルのテキスト</translation>
    </message>
</context>
<context>
    <name>rs::ui::ThreadsView</name>
    <message>
        <source>What each thread is working on</source>
        <translation>各スレッドが処理中のタスク</translation>
    </message>
</context>
<context>
    <name>rs::ui::TimelineBar</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>Drag to any step. The marks are key moments: click one to go there.</source>
        <translation>ドラッグで好きなステップへ移動できます。印は要所で、クリックするとそこへ移動します。</translation>
    </message>
</context>
<context>
    <name>rs::ui::TransportBar</name>
    <message>
        <source>Level of detail</source>
        <translation>詳しさ</translation>
    </message>
    <message>
        <source>What counts as one step when playing and stepping</source>
        <translation>再生やコマ送りで、何を1ステップとするか</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Speed (− and +)</source>
        <translation>速さ（−と+）</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>しおり</translation>
    </message>
    <message>
        <source>Speed: flat out</source>
        <translation>速さ：最速</translation>
    </message>
    <message>
        <source>Speed: 1 step in %1 s</source>
        <translation>速さ：%1秒に1ステップ</translation>
    </message>
</context>
<context>
    <name>rs::ui::TreeView</name>
    <message>
        <source>Search tree</source>
        <translation>探索木</translation>
    </message>
    <message>
        <source>Click a node to go to its step, or a triangle to unfold it. Drag to pan, and scroll to zoom.
A triangle shows how many nodes it holds and, in brackets, how many solutions.</source>
        <translation>ノードをクリックするとそのステップへ移動し、三角形をクリックすると展開します。ドラッグで移動、スクロールで拡大・縮小できます。
三角形には、中のノードの数と、括弧内に解の数が表示されます。</translation>
    </message>
    <message>
        <source>This method makes no search, so it has no tree. Choose one that does.</source>
        <translation>この解法は探索をしないので、探索木がありません。探索をする解法を選んでください。</translation>
    </message>
    <message>
        <source>Triangle: nodes (solutions) inside; click to unfold. Click a node for its step.</source>
        <translation>三角形：中のノード数（解の数）。クリックで展開。ノードをクリックでそのステップへ。</translation>
    </message>
    <message>
        <source>Replaying the search…</source>
        <translation>探索を再現しています…</translation>
    </message>
</context>
<context>
    <name>rs::ui::VariablesView</name>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
</context>
<context>
    <name>rs::ui::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Puzzles and settings</source>
        <translation>パズルと設定(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Code and story</source>
        <translation>コードと物語(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>レイアウトを元に戻す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Text size</source>
        <translation>文字の大きさ(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Larger text</source>
        <translation>文字を大きく(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Smaller text</source>
        <translation>文字を小さく(&amp;S)</translation>
    </message>
    <message>
        <source>Less &amp;motion</source>
        <translation>動きを減らす(&amp;M)</translation>
    </message>
    <message>
        <source>Ma&amp;gnify the scene</source>
        <translation>場面を拡大(&amp;G)</translation>
    </message>
    <message>
        <source>The co&amp;de</source>
        <translation>コード(&amp;D)</translation>
    </message>
</context>
<context>
    <name>rs::ui::WindowContents</name>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>パズル(&amp;P)</translation>
    </message>
    <message>
        <source>More, from the gallery…</source>
        <translation>ギャラリーでもっと見る…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>実行(&amp;R)</translation>
    </message>
    <message>
        <source>Pre&amp;sent</source>
        <translation>投影(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Keys</source>
        <translation>キー操作(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Riddlescope</source>
        <translation>Riddlescopeについて(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Exercise input…</source>
        <translation>演習問題の入力(&amp;E)…</translation>
    </message>
    <message>
        <source>Open e&amp;xercise input…</source>
        <translation>演習問題の入力を開く(&amp;X)…</translation>
    </message>
    <message>
        <source>Paste exercise &amp;input</source>
        <translation>演習問題の入力を貼り付け(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>Start pa&amp;ge</source>
        <translation>スタートページ(&amp;G)</translation>
    </message>
    <message>
        <source>%1 – Riddlescope</source>
        <translation>%1 – Riddlescope</translation>
    </message>
    <message>
        <source>&amp;Mode</source>
        <translation>モード(&amp;M)</translation>
    </message>
    <message>
        <source>Chec&amp;k a program…</source>
        <translation>プログラムをチェック(&amp;K)…</translation>
    </message>
    <message>
        <source>Fo&amp;llow a queens program…</source>
        <translation>クイーンのプログラムを追跡(&amp;L)…</translation>
    </message>
    <message>
        <source>Run a queens program, and follow it</source>
        <translation>クイーンのプログラムを実行して追跡</translation>
    </message>
</context>
<context>
    <name>rs::ui::Workspace</name>
    <message>
        <source>Next step</source>
        <translation>次のステップ</translation>
    </message>
</context>
</TS>
