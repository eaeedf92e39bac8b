### Chinese, in simplified characters. A language model wrote this translation. See en.ftl for the syntax.

## Numbers and lists

count = { $n }
ordinal-other = 第{ $n }
about = 约{ $number }
quoted = “{ $text }”
full-stop = { $text }。
comma = 、
semicolon = ；
between-numbers = ，
list-and = { $most }和{ $last }
list-or = { $most }或{ $last }
between-clauses = ，
clauses-and = { $most }，{ $last }
list-more = 另外{ $n }个
interval = （{ $low }至{ $high }）
cell-label = { $heading }：

## Runs and their settings

run-width = 束宽{ $width }
run-pruning = 束宽{ $width }（剪枝）
run-other = 束宽{ $width }（{ $name }）
run-subject = “{ $label }”这次搜索
run-step = { $run }，第{ $step }步
greedy-search = 贪心搜索
rule-value = { $rule } { $value }
rules-none = 无
settings = { $list }。
setting-steps = { $n }步
setting-steps-at-most = 最多{ setting-steps }
setting-shrink = 束逐渐收窄
setting-refill = 束随时补满
setting-stay = 已完成的序列留在束中
setting-stop-estimate = 按估计停止
setting-stop-bound = 按上界停止
setting-stop-top = 第一名完成时停止
setting-min-length = 最小长度{ $n }
setting-no-repeat = 不重复{ $n }元组
setting-rescale = 各行重新归一化
setting-alpha = α = { $value }
the-start = 起点
worth-probability = 概率为{ $p }
worth-weights = 权重之积为{ $p }
worth-final = { $chance }，最终得分为{ $final }
fate-kept = 保留
fate-finished = 完成
fate-cut = 淘汰
fate-blocked = 禁止
fate-held = 留下
fate-ousted = 挤出
fate-answer = ←{"\u00A0"}答案

## A step's headline

step = 第{ $step }步
step-title = { $run }，第{ $step }步：{ $headline }
step-tab = { $lesson } · { $title }
head-start = 空序列
head-lost = 最优序列在这里丢失
head-lost-last = 最后一个最优序列在这里丢失
head-answer-unknown = 答案
head-answer-dead-end = 搜索走进了死路
head-answer-only = 唯一可能的答案
head-answer-best = 答案就是最优序列
head-answer-joint-best = 答案是最优序列之一
head-answer-rank = 答案只排{ ORDINAL($rank) }
head-answer-cut-off = 答案目前最优，但尚未完成
head-answer-worse = 答案不是最优的
head-pruned = 规则 { $rules } 剪掉{ $n }个候选
head-finished = { $n }个序列完成
head-blocked = { $n }个词元被禁止
head-ousted = { $n }个已完成的序列被挤出
head-held = { $n }个已完成的序列保住了位置
head-goes-on = 已有{ $n }个序列完成，但搜索继续
head-dead-ends = { $n }条死路
head-tie = 最后一个位置出现并列
head-scrapes = 最优序列差点被淘汰
head-scrapes-one = 一个最优序列差点被淘汰
head-new-leader = 第一名换成了另一个分支
head-childless = { $n }个父序列没有留下后继
head-all-survive = 没有候选被淘汰
head-recorded-fill = 概率最大的{ $n }个词元占满了束
head-greedy = 贪心搜索选了“{ $token }”
head-first-cut = 第一次淘汰
head-leader = 排第一的序列接上“{ $token }”

## What happens at a step

start = 束中只有一个序列，还没有任何词元。它的概率是1，所以得分是 ln 1 = 0。
start-weights = 束中只有一个序列，还没有任何词元。它的权重之积是1，所以得分是 ln 1 = 0。
start-prompt = 每个序列前面都有提示{ $prompt }。提示不计入得分和长度。
start-next = 第1步用[起始行]({ $link })的{ $n }个词元扩展空序列。束中最多保留{ $width }个候选。
start-next-allowed = 第1步用[起始行]({ $link })其余的{ $n }个词元扩展空序列。束中最多保留{ $width }个候选。
tally-start = 空序列扩展出{ $n }个候选：{ $fates }。
tally = { $parents }个序列扩展出{ $n }个候选：{ $fates }。
tally-kept = 保留{ $n }个
tally-finished = 完成{ $n }个
tally-pruned = 剪掉{ $n }个
tally-cut = 淘汰{ $n }个
the-candidates = { $n ->
    [1] 候选
   *[other] { $n }个候选：
}{ $who }
pruned-mc = 规则 **mc** 剪掉{ the-candidates }。每个父序列只能保留最好的{ $most }个后继。
pruned-rp = 规则 **rp** 剪掉{ the-candidates }。得分必须高于{ $line }。
pruned-ap = 规则 **ap** 剪掉{ the-candidates }。得分必须高于{ $line }。
pruned-rpl = 规则 **rpl** 剪掉{ the-candidates }。最后一个词元的 p 必须高于{ $line }。
pruned-because = { $n ->
    [1] 而这里 { $test }。
   *[other] 以其中第一个为例：{ $test }。
}
pruned-in-vain = 规则 **mc** 剪掉的候选本来也会被淘汰。
finished = { $who }带有结束符，所以已经完成。完成的序列离开束，等待最终排名。
finished-stays = { $who }带有结束符，所以已经完成。完成的序列留在束中，但不再扩展。
refilled = { $who }补上了空出的位置。
held = { $who }此前已完成。原来的得分仍然够高，所以继续留在束中。
ousted = { $who }此前已完成，但现在排在淘汰线以下，因此被挤出束，不会再回来。
blocked-early = 规则 **min-length** 禁止{ $who }。结束符前面至少要有{ $n }个其他词元。
blocked-repeat = 规则 **no-repeat-ngram** 禁止{ $who }。{ $n ->
    [1] 这个候选
   *[other] 其中第一个候选
}会重复{ $ngram }。
earlier-in-prompt = 这段文字已经在提示中出现过：{ $passage }。
earlier-across = 这段文字出现过一次：提示以{ $ending }结尾，而序列以{ $beginning }开头。
earlier-in-sequence = 序列在{ $n ->
    [1] 第{ $first }步
   *[other] 第{ $first }至{ $last }步
}已经写过这段文字。
blocked-drop = 其他词元的概率不变。
blocked-rescale = 被禁止的概率分给同一行的其他词元，所以这些词元的 ln p 比表中的高。
goes-on = 已有{ $n }个序列完成，数量已经够了。但按这次搜索的停止规则，{ $who }仍有可能进入结果。
goes-on-top = 已有{ $n }个序列完成，但完成时都不是第一名。现在排第一的是未完成的{ $who }，所以搜索继续。
dead-ends-blocked = 能接在{ $who }后面的词元都被禁止了。这样的序列是死路，退出搜索。
late-ends = { $who }带有结束符，所以不能补位。候选只有{ $room ->
    [1] 排第一
   *[other] 排在前{ $room }名
}才能完成。
dead-ends = 表中没有词元可以接在{ $who }后面。这样的序列是死路，退出搜索。
tie-at-cut = { $first }和{ $second }得分完全相同，都是{ $at }。位置只剩一个，所以先生成的候选留下。
tie = { $first }和{ $second }得分完全相同，都是{ $at }。先生成的候选排在前面。
scrapes = { $who }得到了束中最后一个位置。最优序列正是这样开头的，但搜索并不知道。
scrapes-one = { $who }得到了束中最后一个位置。只有它还能变成最优序列，但搜索并不知道。
new-leader = 现在排第一的是{ $leader }。在上一步，它的父序列还排在{ $former }之后。
childless-cut = { $who }的后继都没有留下。所有父序列的后继争夺的是同一批位置。
childless = { $who }的后继都没有留下。
all-survive = 束中有{ $room }个位置，所以{ $n ->
    [1] 唯一的候选留下了
   *[other] { $n }个候选全部留下
}。
recorded-fill = 束容得下这{ $n }个候选。模型的其他词元概率更小，搜索会把它们淘汰。
recorded-top = 这里只记录了模型给出的概率最大的{ $n }个词元。
greedy = 贪心搜索选取概率最大的词元{ $token }，不会再回去尝试别的词元。
first-cut = 只保留{ $who }。被淘汰的候选不会再回来，即使它本来能变成很好的序列。
leader = { $who }排第一。每个父序列都至少有一个后继留下。

## The best sequence, and the answer

the-best = 所有序列中最优的一个
the-best-final = 最终得分最高的序列
a-best = 最优序列之一
a-best-final = 最终得分最高的序列之一
lost-is = { $who }是{ $best }。
lost-becomes = { $who }本可以变成{ $goal }，即{ $best }。
lost-outranked = 但这个候选在这里排{ ORDINAL($place) }，而束中只有{ $room }个位置。
lost-below = 但这个候选在这里排{ ORDINAL($place) }，而淘汰线划在{ ORDINAL($last) }名之后。
lost-late = 但这个候选在这里排{ ORDINAL($place) }。候选只有{ $room ->
    [1] 排第一
   *[other] 排在前{ $room }名
}才能完成。
lost-tied = 但这个候选与{ $rival }并列，争夺最后一个位置。它生成得较晚，所以出局。
lost-pruned = 但规则 **{ $rule }** 剪掉了这个候选。
kept-elsewhere = [{ $run }保留了这个候选]({ $link })，最终找到了最优序列。
kept-in-vain = [{ $run }保留了这个候选]({ $link })，但最终仍然错过了最优序列。
narrower-keeps = [{ $run }保留了{ $who }]({ $link })，所以它的答案比这个更宽的束还好。
narrower-wins = [{ $run }找到了更好的答案]({ $link })，{ $worth }。
answer = 答案是{ $who }，{ $worth }。
answer-tie = 这个答案与{ $other }并列，因为先生成而胜出。
basis-cut-off = 这个答案尚未完成，因为这次搜索最多走{ setting-steps }。到达上限时，未完成的序列也参加最终排名。
basis-longest = 表中各分支长短不一。只有最长的序列才算数，它们有{ $n }个词元。
basis-longest-allowed = 有些序列提前停下，因为能接在后面的词元都被禁止了。只有最长的序列才算数，它们有{ $n }个词元。
basis-stuck = 这个答案后面无词可接，也没有序列完成。所以答案取自最后一个束。
field = 全部{ WORDS($n) }个序列中
field-final = { field }按最终得分
standing-rank = 这个答案在{ $field }排{ ORDINAL($rank) }。
standing-joint = 这个答案在{ $field }排第1，与另外{ $n }个并列。
standing-worse = 这个答案在{ $field }不是最优的。
standing-only = 这是唯一可能的答案。
standing-dead-end = 这个答案是一条死路：表中没有词元可以接在它后面。序列只有完成或走到最后一步才算数。
standing-blocked = 这个答案是一条死路：能接在它后面的词元都被禁止了。只有走得更远的序列才算数。
only-allowed = 含有被禁词元的序列不算数。
standing-short = 这个答案提前停下，而表中没有结束符，所以它是死路。只有最长的序列才算数，它们有{ $n }个词元。
unknown-visited = 答案在所有序列中的名次未知，因为只记录了模型的一部分行。
unknown-large = 最优序列未知，因为这张表太大，无法穷举。
best-is = 最优序列是{ $who }，{ $worth }。
best-is-one = 最优序列之一是{ $who }，{ $worth }。
missed-dropped = 这个序列[在第{ $step }步丢失]({ $link })。
missed-left-start = 搜索停止时，这个序列的开头{ $who }[还在束中]({ $link })。
stop-limit = 这次搜索最多走{ setting-steps }。
stop-enough = 束宽是{ $width }，所以有{ $width }个序列完成时搜索就停止。现在已完成{ $n }个。
stop-top = 搜索停止有两个条件：已有{ $width }个序列完成，并且有序列以第一名完成。现在两个条件都满足了。
stop-beam-finished = 束中的序列都已完成。
stop-blocked = 能接在{ $who }后面的词元都被禁止了。
stop-dead-ends = 表中没有词元可以接在{ $who }后面。
stop-all-finished = 没有序列可以扩展了：留下的都已完成。

## Stop, or go on?

step-brief = { $step }
answers-figure = 每次搜索的答案，以及它在哪一步之后停止
answers-stop = { $run }在第{ $step }步后停止
answers-final = 最终得分{ $final }
outlook-heading = 停止还是继续？
outlook-now = 最好的未完成序列是{ $who }。按现在的长度，它的最终得分是 { $score } ÷ { $length }^({ $alpha }) = **{ $hope }**。
outlook-limit = 最好的未完成序列是{ $who }。假设它一直走到步数上限，得分不再下降，那么最终得分是 { $score } ÷ { $length }^({ $alpha }) = **{ $hope }**。
outlook-rival = **{ $final }**，即{ $who }的最终得分（它在已完成的序列中排{ ORDINAL($width) }）
outlook-goes-on = 这高于 { outlook-rival }。所以搜索继续。
outlook-stops = 这不高于 { outlook-rival }。所以搜索停止。
outlook-rounded = （搜索所用的小数位比这里显示的多。）
outlook-title = { $run }，第{ $step }步：最好的未完成序列与已完成序列的比较
outlook-line = 门槛
outlook-axis = 得分更好 →
outlook-on = ● 未完成且超过：继续
outlook-off = ● 未完成且未超过：停止

## The ranking

ranking-start = 第一步之前的束
ranking-folded = 另有{ $n }个，全部出局
ranking-unlisted = 另有{ $n }个候选出局。[搜索记录]({ $link })列出了全部。
ties-note = 名次带 = 表示得分完全相同。先生成的候选排在前面。
rounding = 得分是相加之后才舍入的，所以算式两边的末位可能相差1。
line = 保留{ $n }个
line-room = 有{ $n }个位置
line-shrunk = { $line }（束宽{ $width }，减去已完成的{ $finished }个）
line-refill = { $line }（不计已完成的）
line-empty = { $line }；空着{ $n }个
line-pruned = { $line }；剪枝空出{ $n }个
finished-by = 到第{ $step }步为止已完成的
finished-item = { $who }，得分{ $score }，完成于[第{ $step }步]({ $link })
left-shrink = 每完成一个序列，束就少一个位置。剩余位置：{ $width } − { $n } = **{ $left }**。
left-refill = 序列完成后，由其他候选补上它的位置，所以束宽仍是 **{ $width }**。有{ $width }个序列完成时，搜索停止。
left-outlook = 序列完成后，由其他候选补上它的位置，所以束宽仍是 **{ $width }**。有{ $width }个序列完成之后，只要最好的未完成序列还可能进入结果，搜索就继续。
left-top = 序列完成后，由其他候选补上它的位置，所以束宽仍是 **{ $width }**。有{ $width }个序列完成，并且有序列以第一名完成时，搜索停止。
left-stay = 束宽是 **{ $width }**，完成的序列留在束中。它们每一步都重新参加排名，所以可能被更好的候选挤出。
final-ranking = 最终排名
result-finished = [第{ $step }步完成]({ $link })
result-unfinished = [第{ $step }步仍未完成]({ $link })
results-beyond = 有{ $pool }个序列参加这次排名。搜索返回{ $n ->
    [1] 第一名
   *[other] 前{ $n }名
}。
results-left = { $who }在搜索停止时尚未完成，不参加排名。
results-ousted = { $who }虽已完成，但被挤出了束，不参加排名。
results-stuck = { $who }是死路，不参加排名。

## Pruning

pruning-at = 第{ $step }步的剪枝
working-mc = **mc { $n }。**每个父序列只保留最好的{ $n }个后继。
working-rp = **rp { $value }。**阈值 = 最高得分 ÷ rp = { $best } ÷ { $value } = **{ $line }**。
working-ap = **ap { $value }。**阈值 = 最高得分 − ap = { $best } − { $value } = **{ $line }**。
working-rpl = **rpl { $value }。**在淘汰线以上的候选中，最后一个词元的 p 最大为{ $highest }。阈值 = { $value } × { $highest } = **{ $line }**。
working-rounded = （这里的最高得分经过舍入，更精确的值是{ $best }。）
working-drops = 这条规则剪掉{ the-candidates }。
working-nothing = 这条规则没有剪掉候选。
working-nothing-more = 这条规则没有再剪掉别的候选。
tested-score = 得分：{ $test }
tested-p = 最后一个词元的 p：{ $test }
tested-place = 在同一父序列的后继中的名次：{ $test }

## The question under a step

before-you-go-on = 继续之前想一想
before-you-leave = 离开之前想一想
show-answer = 显示答案
ask-start = 扩展空序列。第1步之后哪些候选会留下？
ask = 扩展{ $n ->
    [1] 这个
   *[other] 这{ $n }个
}序列。第{ $step }步之后哪些候选会留下？
ask-scores = 束容得下第{ $step }步的所有候选。请算出得分。
ask-stop = 为什么没有第{ $step }步？
rows-elsewhere = 相应的行见[概率表]({ $link })。
with-score = { $who }，得分{ $score }
reply = { $who }。
reply-kept = { $who }（{ $sum } = { $score }）
reply-finished = { $who }（{ $sum } = { $score }，完成）
reply-see = [查看第{ $step }步。]({ $link })
reason-all = 只有{ $n }个候选，所以没有淘汰。
reason-cut = { $n }个候选一起按得分排名，束中有{ $room }个位置。
reason-shrunk = { $n }个候选一起按得分排名。每个已完成的序列占去一个位置，所以束中只剩{ $room }个位置。
reason-refilled = 完成的序列让出了位置，所以{ $who }也留下。
reason-tie = { $first }与{ $second }并列，因为先生成而胜出。

## Figures

figure-start = 起点
figure-blocked = 禁止
figure-answer = 答案
figure-never = 从未生成
key-open = 可以接在后面
key-kept = 保留
key-trunk = 此前保留
key-done = 此前完成
key-letter = 父序列；它的子序列与它同色
key-product = 整个序列的概率
key-drawn = 画出了{ $n }个候选中的{ $drawn }个
key-finished = 完成
key-abandoned = 曾保留，后来出局
key-pruned = 剪掉
key-cut = 淘汰
key-blocked = 被规则禁止
key-thickness = 越粗，该词元的概率越大
key-star = 通向最优序列
key-answer = 答案
key-also = 也在束中
key-lost = 出局
key-beam = 束
key-dropped = 出局
key-best = 最优序列
key-never = 它本来的走向
key-map-kept = 保留
key-map-cut = 生成后出局
key-map-skipped = 不剪枝才会生成
key-map-unseen = 从未见到
built = 至此已生成{ $n }个节点。
as-svg = SVG 格式的图
open-step = 打开这一步
see-it-happen = 看看它如何发生
walk-through = 逐步查看
tree-as-list = 用列表表示这棵树
family = { $parent }之后：{ $children }。
node = { $token }（{ $fate }）
node-starred = { $token }（{ $fate }，通向最优）
whole-title = 全部{ $n }个序列及其概率
race-title = { $run }：赛况
race-step = 步
race-best = 最优
race-cut = 在此淘汰
race-ousted = 在此挤出
race-pruned = 在此剪掉
about-race = 每个圆点是一个候选，与它的父序列相连。第一名是这一步最好的候选。位于“一半”的圆点，概率只有第一名的一半。
map-title = { $run }：全景图，{ $n }个节点中生成了{ $built }个
map-best = ★ 最优
about-map = 每个方框是一个序列，框内是它的最后一个词元。方框越宽，概率越大。每一行是一步，序列位于它的父序列之下。
about-outline = 每一列是一步之后的束，最好的在最上面，到虚线为止。
outline-answer = 答案是{ $who }，{ $worth }。
outline-dead-end = 答案{ $who }是一条死路，所以不算数。
outline-best = 这次搜索错过了{ $who }，{ $worth }。
fortune-finds = { $run }找到了最优序列
fortune-finds-one = { $run }找到了一个最优序列
fortune-loses = { $run }在第{ $step }步丢失最优序列
fortune-loses-one = { $run }在第{ $step }步丢失最后一个最优序列
fortune-stops = { $run }还没找到最优序列就停止了
axis-title = { $run }，第{ $step }步：阈值
axis-score = 得分
axis-p = 最后一个词元的 p
axis-caption = 每个圆点是淘汰线以上的一个候选。落在某条规则的线上或其左侧的候选会被剪掉，但第一名除外。
work-title = 生成的节点数与答案的概率
work-x = 生成的节点数
work-y = 答案的概率
work-dead-end = { $runs }：死路
work-final-title = 生成的节点数与答案的最终得分
work-final-x = 生成的节点数
work-final-y = 答案的最终得分
quality-title = 翻译质量与计算量
quality-x = 计算量（总扇出）
quality-y = 质量（BLEU）
fan-out-title = 各步的扇出：扩展了多少个序列
fan-out-total = 合计
runs-widths = 束宽{ $widths }
runs-and-others = { $run }和另外{ $n }个

## Tables of runs and of measurements

column-rank = 名次
column-candidate = 候选
column-sequence = 序列
column-p = p
column-sum = 父序列 + ln p
column-score = 得分
column-final = 最终得分
column-division = 得分 ÷ 长度^(α)
column-probability = 概率
column-product = 乘积
column-fate = 去留
column-ending = 结局
column-run = 搜索
column-answer = 答案
column-true-rank = 真实名次
column-nodes = 节点数
column-thresholds = 阈值
column-fan-out = 总扇出
column-work-saved = 节省的计算
column-beam = 束宽
column-search = 搜索方式
column-mean-fan-out = 平均扇出
column-total = 合计
column-seconds = 秒
column-time-saved = 节省的时间
column-bleu = BLEU
column-chrf = chrF
column-copies = 照抄
column-length-ratio = 长度比
column-changed = 有变化
column-at = 步骤
column-after = 上文
column-in-beam = 束中的序列
column-address = 地址
column-shows = 内容
answer-dead-end = （死路）
answer-none = 没有结果
star-allowed = ★ 在该次运行允许的序列中，没有更好的。
rules-of-runs = 对文本的规则（{ $rules }）适用于：{ $runs }。
star = ★ 没有更好的序列。
star-final = ★ 按该次搜索自己的最终得分，没有更好的序列。
unchanged = 不变
changed = **变为：**{ $answer }
measured-beam = 束宽{ $width }
tuned-beam = 束宽{ $width }，在调参句子上
column-verdict = 结论
trial-unpruned = 基准
trial-passes = 通过
trial-chosen = **选用**
trial-fails-bleu = 未通过：BLEU下降
trial-fails-changed = 未通过：变化太多
trial-fails-both = 两项均未通过
arm-none = 不剪枝
arm-generate = transformers 的 generate
arm-ctranslate2-float32 = CTranslate2
arm-ctranslate2-int8 = CTranslate2，8位
arm-int8 = { $rules }，8位
arm-on-probabilities = 按概率理解的 rp（{ $rules }）
arm-beam = 束宽{ $width }
arm-short-all = 全部四条规则
arm-short-rp-on-probabilities = 按概率理解的 rp

## What a lesson's runs show

found-only = 在{ found-steps }之内，唯一算数的序列是{ $who }，{ $worth }。
found-best = 在{ found-steps }之内，共有{ $n }个可能的答案。其中最优的是{ $who }，{ $worth }。
found-tied = 在{ found-steps }之内，共有{ $n }个可能的答案。其中{ $ties }个并列最优，例如{ $who }，{ $worth }。
found-steps = { $steps }步
found-outgrown = 较短的序列{ $who }更有可能，{ $worth }。但这里的得分要除以长度，这对长序列有利。
found-uneven = 各分支长短不一，而且没有结束符。所以只有最长的序列才算数，它们有{ $n }个词元。较短的序列是死路，例如{ $who }。
found-dead-end = 有些序列，例如{ $who }，既没有结束符，也无词可接。它们作为死路退出。
found-table-ends = 这张表在{ found-steps }之后结束。到那时还没有结束符的序列，例如{ $who }，不算数。
found-cut-off = { found-steps }的上限使最优序列没能写完。它最可能的完整形式是{ $who }，需要{ $n }步。
found-never-whole = 提高上限也没有用。即使上限是{ found-steps }，那时的最优序列仍会被截断。
found-first = { $width ->
    [1] [束宽1]({ $link })就够了：贪心搜索不比任何束宽差。
   *[other] [束宽{ $width }]({ $link })是能找到最优序列的最小束宽。
}
found-first-not-greedy = [束宽1]({ $link })就够了。这里它不是贪心搜索，因为第一个序列完成之后搜索还会继续。
found-first-one = [宽度 1]({ $link }) 就足以找到最佳序列。
found-first-unshown = 束宽{ $width }是能找到最优序列的最小束宽，这里没有它的页面。
found-no-width = 不超过{ $width }的束宽都找不到最优序列。更大的束宽能否找到，尚不清楚。
found-loses = { $run }[在第{ $step }步丢失了最优序列]({ $link })。
found-loses-last = { $run }[在第{ $step }步丢失了最后一个最优序列]({ $link })。
found-stops = { $run }[在第{ $step }步停止]({ $link })，没有找到最优序列。
found-setback = 更宽的束反而更差：[束宽{ $wide }的结果不如束宽{ $narrow }]({ $link })。
found-setback-dead-end = 更宽的束反而更差：[束宽{ $wide }走进了死路，束宽{ $narrow }却没有]({ $link })。
found-no-setback = 在这些束宽中，更宽的束从不比更窄的差。

## The table

data-title = 概率表：{ $title }
data-description = “{ $lesson }”所用概率表的每一行。
table-size = 共{ $tokens }个词元，{ $rows }行。
table-counts = 计数除以所在行的总和，就是概率 p。
table-weights = 权重按原样使用，代替概率。
table-rest = 一行之和不足1的部分显示为“未列出”。搜索从不选它，该行也不重新归一化。
lookup-position = 每一步有自己的一行，与前文无关。
lookup-prefix = 每个序列都有自己的一行，行首写着整个序列。
lookup-last = 序列使用它最后一个词元所在的行。
lookup-suffix = 序列使用行首与它最后几个词元相符的那一行。如果有几行相符，用最长的。
lookup-prompt = 每个序列前面都有提示{ $prompt }，提示不计入得分和长度。
lookup-leaves = 后面无词可接的词元算作结束符。
lookup-end = 结束符{ $ends }使序列结束。
recorded = 这些数字来自模型{ $model }，输入是{ $text }。每行只列出概率最大的{ $n }个词元。
recorded-chat = 文本作为用户消息，填入了模型的对话模板。
recorded-applied = 各行已经遵守模型自带的规则：{ $rules }。
pieces-bytes = `⟨e5⟩` 这样的记号表示几个字节，它们只是某个字符的一部分。
model-revision = { $model }（版本 `{ $revision }`）
pieces = 词元是一个词，或者词的一部分。
mark-joint = `·` 表示该词元紧接前一个词元，中间没有空格。
mark-space = `␣` 表示空格。
mark-line-break = `\n` 表示换行。
mark-unknown = `{ $token }` 表示模型的词表中没有的文字。
context-step = 第{ $step }步
context-start = 起点，然后是{ $tokens }
entries-probabilities = 下一个词元、概率 p 和 ln p
entries-counts = 下一个词元、计数和 ln p
entries-ln = 下一个词元、ln p 和 p
entries-weights = 下一个词元、权重 p 和 ln p
entries-plain = 下一个词元及其数值
entries-more = 另有{ $n }个，概率都不更大
nothing-follows = 无：死路
rest = 未列出：{ $p }
rest-under = 未列出：不足{ $p }
used-at = 回到用到这一行的步骤：{ $steps }。

## Worksheets

worksheet-title = { $lesson }，{ $run }：练习
worksheet-description = 在纸上完成这次运行。{ $settings }
answers-title = { $lesson }，{ $run }：答案
answers-description = 练习的答案。{ $settings }
key-star-note = ★ 表示最优序列，以及通向它的候选。
key-excerpt = 练习只要求[第{ $step }步]({ $link })。
key-rest = 其余步骤（不打印）
sheet-name = 姓名：
sheet-fates = 在“去留”一栏填写{ $fates }。
sheet-shorten = 如果格子里写不下一个候选，只写它的父序列的名次和新的词元即可。
sheet-results = 最终排名：第一名就是答案
task = 在下表上执行束搜索，束宽为{ $width }，最多{ setting-steps }。
task-excerpt = 一次束宽为{ $width }的束搜索即将进行第{ $step }步。请只完成这一步。下表按从好到差列出束中的序列，以及各自后面可以接的词元。
task-carried = 这些序列此前已完成，仍在束中：{ $who }。
task-prompt = 每个序列前面都有提示，它的词元是{ $prompt }。
move-start = **扩展。**从得分为0的空序列开始。每一步按从好到差的顺序取出保留的序列，用它所在行的每个词元依次扩展。新得分 = 原得分 + 表中的 ln p（末位可以与答案不同）。
move-extend = **扩展。**从上到下取出每个序列，用它所在行的每个词元依次扩展。新得分 = 原得分 + 表中的 ln p（末位可以与答案不同）。
move-block = **禁止**{ $tests }。被禁止的候选不参加排名。如果一个序列的词元全被禁止，就当作它没有对应的行。
test-min-length = 前面不足{ $n }个词元的结束符（不计提示）
test-no-repeat = { $n ->
    [1] 已在本序列或提示中出现过的词元
   *[other] 会使连续{ $n }个词元重复出现的词元（把提示和序列连起来看）
}
move-drop = 其他词元仍用表中的 ln p。
move-rescale = 如果一行有词元被禁止，把其余每个 p 除以（1 − 被禁止的 p），取其 ln 并保留{ $n }位小数，代替表中的值。
move-carry = 仍在束中的已完成序列，按原来的得分一起排名。
move-rank = **排名。**所有候选一起排，得分高的在前。得分相同时，先写下的在前。
move-rank-slack = **排名。**所有候选一起排，得分高的在前。对数经过舍入，所以相差不超过{ $slack }的得分算作相同。得分相同时，先写下的在前。
move-best-few = 表格写不下所有候选，只写最好的几个即可。
move-mc = 排名之前，每个父序列只留最好的{ $n }个后继。其余后继的去留记作 mc，不参加排名。
move-the-best = { $n ->
    [1] 最好的候选
   *[other] 最好的{ $n }个候选
}
move-keep = **保留**{ move-the-best }，淘汰其余的。
move-keep-shrink = **保留**{ move-the-best }，但此前每完成一个序列，就少留一个。淘汰其余的。保留的候选如果带有结束符，就算完成，不再扩展。
move-keep-room = **保留**{ move-the-best }{ $finished ->
    [0] {""}
   *[other] ，因为已有{ $finished }个序列完成
}。淘汰其余的。保留的候选如果带有结束符，就算完成。
move-keep-refill = **保留**{ move-the-best }。保留的候选如果带有结束符，就算完成，不再扩展。每完成一个，就再保留下一个没有结束符的候选。淘汰其余的。
move-keep-stay = **保留**{ move-the-best }，淘汰其余的。新保留的候选如果带有结束符，就算完成，不再扩展。此前完成的序列若被保留则留下，否则被挤出。
move-thresholds = **剪枝。**除第一名外，依次用以下规则检查每个保留的候选：{ $tests }。第一条成立的规则把它剪掉，并记作它的去留。空出的位置在这一步不再补上。
move-thresholds-stay = 剪枝不考虑此前完成的序列。
move-thresholds-slack = 相差不超过{ $slack }算作相等。
test-rp = rp，若得分 ≤ 最高得分 ÷ { $value }
test-ap = ap，若得分 ≤ 最高得分 − { $value }
test-rpl = rpl，若 ln p ≤ 最大的 ln p − { $log }（即 p ≤ { $value } × 最大的 p）
move-highest = 这里的 p 是最后一个词元的概率。最大值要在所有保留的候选中取，包括第一名。
move-stop = **停止。**步数用尽或无法扩展时停止。
move-stop-ends = **停止。**有{ $n }个序列完成、无法扩展或步数用尽时停止。表格不一定全部用到。
move-stop-stay = **停止。**束中的序列全部完成、无法扩展或步数用尽时停止。表格不一定全部用到。
move-stop-top = **停止。**有{ $n }个序列完成，并且有序列以第一名完成时停止。无法扩展或步数用尽时也停止。表格不一定全部用到。
move-stop-outlook = **停止。**无法扩展或步数用尽时停止。有{ $n }个序列完成之后，每一步还要检查：若保留的最高得分 ÷ { $length }^({ $alpha }) ≤ 已完成序列中排{ ORDINAL($n) }的最终得分，就停止。表格不一定全部用到。
move-this-step = （当前步数）
move-dead-ends = 其他序列继续时，没有对应行的序列退出。
move-results = **结果**是最后一步保留的序列。
move-results-ends = **结果**是已完成的序列。如果没有序列完成，或已到允许的最后一步，最后一步未完成的序列也算在内。
move-results-stay = 被挤出的序列不算。
move-by-score = 把结果按得分排名。
move-alpha = 把结果按最终得分排名：最终得分 = 得分 ÷ 长度^(α)，其中 α = { $alpha }。
move-alpha-ends = { move-alpha }长度包括结束符。

## Sampling

run-sampled = 采样，{ $filters }
setting-samples = { $n }个样本
setting-samples-first = { $n }个样本
setting-temperature = 温度{ $value }
setting-heat = T = { $value }
setting-seed = 随机种子{ $seed }
head-drawn = 随机数选中了{ $token }
head-agree = { $n }个样本完全一致
head-all-differ = { $n }个样本各不相同
head-ways = { $n }个样本给出{ $ways }种不同的序列
sampled-start = { $n ->
    [1] 抽取1个样本，每次一个词元。
   *[other] 分别抽取{ $n }个样本，每次一个词元。
}每个词元在从0到1的线段上占一段，概率越大，这一段越长。然后由一个随机数选出一个词元。
sampled-step = { $n ->
    [1] 样本抽取
   *[other] { $n }个样本各抽
}一个0到1之间的数。
sampled-upset = 样本{ $who }抽中的不是概率最大的词元，贪心搜索绝不会这样选。
sampled-no-upset = 每次都抽中了概率最大的词元。
sampled-finished = 样本{ $who }抽到了结束符。
sampled-dead-end = 表中没有词元可以接在样本{ $who }后面。
sampled-outcome = { $n ->
    [1] 这是一个样本。换一个随机种子，结果可能不同。
   *[other] { $n }个样本给出{ $ways }种序列。采样没有唯一的答案：每个样本都是一次输出。
}
sampled-question = 在样本{ $sample }中，{ $who }后面会接哪个词元？下一个随机数是 **{ $draw }**。请使用这次运行的设置。
sampled-last-question = 再运行一次，会得到同样的样本吗？
sampled-last-reply = 只要随机种子仍是{ $seed }就会，因为种子决定了随机数。换一个种子，随机数就不同，样本也可能不同。
the-samples = 样本
span = { $low }至{ $high }
draw-falls = 随机数{ $draw }落在{ $span }之间，这一段属于{ $token }。
draw-lumped = 另外{ $n }个
draw-drops-many = 过滤器{ $rule } { $value }去掉了{ $n }个词元。
draw-among = 线段上有{ $n }个词元，概率最大的在左边。
entries-chances = 下一个词元，及其经过温度和过滤之后的机会
move-line-given = 按这一行的顺序把词元**排**在从0到1的线段上。每个词元所占区间的长度等于它的机会。
draw-before-model = 模型自己的概率
task-sample-first = 为{ $n }个样本各抽取第一个词元。这一行来自真实的模型，所以大多数词元只给出个数。
draw-rescaled = 这一行之和为{ $total }，抽取前先归一化为1。
draw-sharpened = 温度{ $value }使概率大的词元更容易被抽中。
draw-flattened = 温度{ $value }使各词元的概率更接近。
draw-dropped = 过滤器 **{ $rule }** { $value }去掉了{ $who }。
draw-before = 表中原来的这一行
draw-point = { $draw } → { $token }
draw-title = 从0到1的线段，由各词元分占：{ $point }
draw-numbers = 具体数字
draw-row = [表中的这一行]({ $link })
odds-title = { $who }之后
odds-title-start = 起点处
odds-dropped = 去掉
key-chance = 被抽中的机会
key-listed = 表中原来的概率
chances-title = 每个词元的概率
ranks-title = { $run }：答案在每一步的名次
ranks-axis = 名次
ranks-within = 束宽为{ $width }时容得下这个名次
ranks-beyond = 容不下
column-token = 词元
column-listed = 行中占比
column-chance = 机会
column-span = 区间
column-sample = 样本
column-draws = 随机数
task-sample = 从下表抽取{ $samples }，每个最多{ setting-steps }。
task-draws = 随机数依次为：{ $draws }。
move-row = **查表。**如果这一行之和不是1，把每个数除以总和。
move-temperature = **温度。**把每个 p 取 1 ÷ { $value } 次方，再除以新的总和。
move-top-k = **Top-k。**保留概率最大的{ $value }个词元，再除以它们的和。概率相同时保留靠前的。
move-top-p = **Top-p。**按概率从大到小保留词元，直到总和达到{ $value }为止，再除以这个和。概率相同时保留靠前的。
move-min-p = **Min-p。**保留概率不小于 { $value } × 最大 p 的词元，再除以它们的和。
move-line = **排列。**按行中的顺序把词元排在从0到1的线段上，长度等于各自的 p。
move-draw = **抽取。**取列表中的下一个数，接上它落到的词元。即使只剩一个词元，也要用掉一个数。重复，直到样本结束、没有对应的行或步数用尽，然后才开始下一个样本。
slide-sample = { $sample } 抽到 { $draw }
slide-after = 在{ $who }之后：
slide-some-samples = 本页显示{ $n }个样本中的{ $shown }个。
slide-ask-draw = 各词元分占从0到1的线段。每个随机数落在哪个词元上？
slide-line-title = 第{ $step }步：排出线段
slide-draw-title = 第{ $step }步：抽取
slide-line-alt = 每个样本一条从0到1的线段，每个词元占一段。
terminal-rescaled = 有些行之和不是1，抽取前已归一化。
worked-row = **{ $row }：**{ $working }
worked-temperature = **温度**为{ $value }时，每个 p 取{ $power }次方：{ $powers }。再把每个结果除以它们的和{ $total }。
worked-top-k = 过滤器 **top-k** { $value }保留概率最大的{ $n }个词元。
worked-top-p = 过滤器 **top-p** { $value }从概率最大的词元开始累加 p。累计和依次为{ $sums }。此时达到{ $value }，所以保留{ $n }个词元。
worked-min-p = 过滤器 **min-p** { $value }保留 p 不小于 { $value } × { $highest } = { $least } 的词元。
worked-min-p-drops = 下一个词元只有{ $p }。
worked-divide = 再把保留的每个 p 除以它们的和{ $total }。

## Exams

exam-title = 束搜索
exam-title-sampling = 采样
exam-key-title = { $title }：答案
exam-key-about = { $settings }随机种子是 `{ $seed }`：任何人用它和同样的选项，都能重新生成这份答案。
exam-verdict = 答案是{ $who }，得分 **{ $score }**。误差不超过{ $tolerance }的都算对。
exam-verdict-final = 答案是{ $who }，最终得分 **{ $score }**。误差不超过{ $tolerance }的都算对。
exam-verdict-samples = 样本是{ $who }。第1步的最高机会是 **{ $score }**。误差不超过{ $tolerance }的都算对。
exam-edition = 这份试卷属于**第{ $n }版**。其他文件都没有随机种子，请保存好这条命令：
exam-variants = 各份试卷
exam-points = 只有下面的格计分，每格 1 分，共{ $n }分。
exam-working = 以下供演算，不计分。
exam-move-prune = **剪枝。**把每个保留的候选与这一步最好的候选比较。若它的得分 ≤ 最高得分 − { $value }，就把它剪掉。空出的位置在这一步不再补上。
exam-move-draw = **抽取。**取这个样本的下一个随机数（即使只剩一个词元），接上它落到的词元。
exam-draws = 样本 **{ $sample }** 的随机数是 { $draws }。
exam-three-decimals = 每个词元都按以下规则抽取。计算时保留三位小数。
sample-step = 样本 { $sample }，第{ $step }步
sheet-number = 学号：
box-beam = 第{ $step }步之后的束
box-answer = 答案
box-score = 它的得分（三位小数）
box-final = 它的最终得分（三位小数）
box-kept-first = 第1步保留的词元
box-chance = 第1步的最高机会（数值）
box-kept = { $sample } 在第{ $step }步保留的词元
box-samples = 各个样本
boxes-plain = 每个束请写出这一步保留的完整序列，用逗号隔开。
boxes-endings = 每个束请写出这一步保留的完整序列，用逗号隔开。在这一步结束的序列要写，更早结束的不写。
boxes-pruning = 每个束请写出剪枝后剩下的完整序列，用逗号隔开。
boxes-answer = 答案是最好的结果。
boxes-sampling = 请写出 top-p 保留的词元，用逗号隔开。词元的机会是它在 top-p 之后的 p。样本之间也用逗号隔开。
scheme-heading = 评分标准
scheme-points = 每答对一格得 1 分，每份试卷最多{ $n }分。一格中不多写也不少写才算对。在线测验的给分相同。
scheme-order = 一格中用逗号隔开的各项，顺序不限。
scheme-end-token = 学生可以不写结束词元。
scheme-mistakes = 每份试卷下面列出常见错误、因此写错的格，以及仍能得到的分数。
column-box = 格
usual-mistakes = 常见错误
entries-p = 下一个词元及其概率 p
column-right = 正确答案
column-points = 分数
column-wrong-boxes = 写错的格
column-after-temperature = 新的 p
points-of = { $points } / { $most }
quiz-typing = 一个序列的词元之间请输入一个空格。
quiz-or = 或者：
column-variant = 试卷
quiz-typing-score = 得分请按 `{ $example }` 的形式输入，用键盘上的连字符和小数点。不要用逗号，也不要从表中复制负号。
quiz-typing-chance = 机会请按 `{ $example }` 的形式输入，用小数点，保留三位小数。不要用逗号。
column-mistake = 给出其他答案的学生可能犯了这个错误
quiz-sequence = 答案（词元之间用空格隔开）：
quiz-score = 它的得分（保留三位小数）：
quiz-final = 它的最终得分（保留三位小数）：
mistake-greedy = 每一步只保留了一个序列。这是贪心搜索。
mistake-one-child-per-parent = 每个父序列各自保留了最好的后继。所有候选应当一起排名，一个父序列可以占据全部位置。
mistake-last-token-only = 候选只按最后一个词元排名。得分应是父序列的得分加上 ln p。
mistake-no-division = 结果按原始得分排名，没有除以长度。
mistake-no-pruning = 没有使用剪枝规则。
mistake-never-draws = 总是取最可能的词元，没有使用随机数。这是贪心搜索。
mistake-no-temperature = 没有使用温度。
mistake-no-top-p = 没有使用 top-p，所以保留了所有词元。
mistake-top-p-first = 先用了 top-p，后用了温度。应当先用温度。
mistake-top-p-short = 使总和达到 top-p 的那个词元被去掉了。它应当保留。

## Checking a student’s decoder

mistake-adds-probabilities = 概率被相加了。概率应当相乘，所以要相加的是它们的对数。
mistake-keeps-worst = 保留了最差的候选。得分是负数，越大越好，所以应从大到小排序。
mistake-one-step-short = 搜索少走了一步。steps=1 时应返回只有一个词元的序列。
mistake-one-step-long = 搜索多走了一步。steps=1 时应返回只有一个词元的序列。
mistake-too-narrow = 束中少了一个序列。
mistake-too-wide = 束中多了一个序列。
mistake-never-cuts = 束从未截短，或到最后才截短。每一步都应只保留最好的 width 个。
mistake-extends-finished = 有序列越过了结束符。序列以 </s> 结尾后，就不能再扩展。
mistake-drops-finished = 已完成的序列丢失了。给结果排名时它们必须还在。
mistake-wrong-scores = 序列是对的，得分不对。得分是自然对数之和：math.log(p)。
mistake-wrong-order = 序列是对的，顺序不对。最好的应排在最前面。
mistake-only-the-best = 只返回了最好的序列。应返回整个束。
mistake-wrong-shape = beam_search 必须返回由 (tokens, score) 组成的列表，其中 tokens 是字符串的列表或元组。
mistake-no-function = 文件中没有函数 beam_search(next_tokens, width, steps)。
mistake-crashes = 程序因出错而中止。
mistake-never-returns = 程序没有按时结束。请检查是否有死循环。
mistake-unknown = 这不是检查程序认识的错误，请比较下面的结果。
mistake-untouched = 函数返回的结果与初始文件相同。请写入你的代码并保存文件。
mistake-wrong-context = 函数没有从正确的行取词元。调用 next_tokens 时应传入到目前为止的全部词元，不多也不少。不要使用初始文件中的 TABLE。
mistake-wrong-width = 结果比这个宽度的束所能找到的更好。保留的候选数应由参数 width 决定。
check-context = 调用 next_tokens 时传入了 { $context }
check-other-task = 它有另一个任务的函数。请加上 --task { $task }。
unmarked-archive = 只能打开 zip 压缩包。请自行解压后检查文件夹。
mistake-shared-list = 返回的某个序列无法由这张表生成。通常是几个候选共用一个列表，append 把它们都改了。请为每个候选新建一个序列。
mistake-repeats = 同一个序列返回了两次。请检查已结束的序列是否只保存了一次。
mistake-candidates-not-cleared = 排名中还留着前几步未结束的序列。每一步都应从空的候选列表开始。
mistake-stops-early = 有未结束的序列太短，说明搜索停得太早。请检查循环在哪里 return 或 break。
mistake-stops-at-first-end = 只要有一个序列结束，搜索就停止了。其他序列还应继续。
mistake-stops-when-best-ends = 最好的序列一结束，搜索就停止了。其他序列也是结果，所以还应继续。
mistake-too-few-results = 返回的序列太少。应返回已结束的序列和最后的束，最多 width 个。
mistake-wrong-key = 得分是对的，但保留了较差的候选，丢掉了较好的。请按得分排序，不要按词元或别的东西排序。
mistake-wrong-beam = 得分是对的，但保留的候选与讲义要求的不同。请按得分保留最好的，每有一个先前结束的序列就少保留一个。
mistake-prunes-too-little = 有候选的得分比这一步的最高得分低了 ap 或更多，却仍被保留。请比较尚未除以长度的得分。
mistake-prunes-too-much = 有候选的得分比这一步的最高得分低不到 ap，却被丢掉了。只应与这一步的候选比较。剪枝空出的位置只空一步。
mistake-scores-pile-up = 每个得分还加上了排在前面的兄弟候选的 ln p。不要在循环里修改父序列的得分，请为每个后继使用新的变量。
mistake-normalises-too-early = 得分过早地除以了长度。搜索应按 ln p 之和排名。如果任务要求除以长度，只在最后一步之后除一次。
mistake-length-without-end = 长度必须包括结束词元。
mistake-not-the-sum = 有得分与其词元的 ln p 之和不符。如果任务要求最终得分，也请检查除法。
mistake-wrong-token = 机会是对的，但随机数应落在另一个词元上。请按行中的顺序排列保留的词元，每个词元用一个随机数。
mistake-wrong-length = 样本的长度不对。每个随机数抽一个词元。只有抽到 </s> 才提前停止，并且也要返回它。
mistake-wrong-chances = 有机会算错了。指数是 1 / temperature。使用温度之后和 top-p 之后，都要除以总和，使各机会之和为 1。
convention-fill = fill：依次取候选直到束满，其中已结束的另行保存
check-all-pass = { $file }：三个阶段全部通过。
check-no-function = 文件中没有函数 { $function }。
check-wrong-shape = { $function } 必须按讲义的要求返回由二元组组成的列表。
check-error-in-cell = 第{ $cell }个单元格，第{ $line }行：{ $error }
check-astray-with = 第一处差别出现在第{ $step }步，参数为 { $arguments }，所用的表是：
check-wrong-score = “{ $who }”返回的得分是 { $theirs }，而按它的词元应是 { $ours }。
check-unmarked = { $file }：未评分。{ $reason }
unmarked-package = 它需要软件包 { $package }，但这里没有安装。请安装后重新检查。如果那是学生自己的文件，则没有提交。
unmarked-not-python = 它不是 Python 脚本或笔记本。
unmarked-helper = 它没有任务要求的函数，所以被视为其他文件的辅助文件。
unmarked-litter = 它是系统或编辑器添加的，或是隐藏文件。
unmarked-empty = 其中没有文件。
unmarked-link = 它是指向文件夹的链接。请用那个文件夹本身的名字检查。
unmarked-cannot-open = 无法打开。请检查它的权限。
unmarked-not-text = 它不是 UTF-8 文本。请在编辑器中打开并另存为 UTF-8。
unmarked-bad-notebook = 笔记本已损坏，或格式早于第 4 版。请在 Jupyter 中打开并重新保存。
unmarked-bad-zip = 压缩包已损坏或需要密码。请自行解压后检查文件夹。
unmarked-too-large = 它太大，或嵌套在太多层压缩包里。请把解答单独取出再检查。
gradebook-late = 迟交。
gradebook-not-counted = 也检查了 { $file }，结果并不更好。
gradescope-stage = 第{ $n }阶段：{ $stage }
convention-shrink = shrink：每完成一个序列，束就收窄
convention-refill = refill：完成的序列空出的位置会补上
convention-stay = stay：已完成的序列留在束中
convention-vacate = vacate：完成的序列的位置空一步
convention-collect = collect：带结束符的候选都算完成，束始终是满的
check-passed = { $file }：三个阶段全部通过。采用的约定是 { $how }。
check-failed = { $file }：第{ $stage }阶段（共3个）未通过：{ $mistake }
check-error = { $error }
check-error-at = 第{ $line }行：{ $error }
check-shape = 它返回了 { $returned }
check-astray = 最早的偏差出现在第{ $step }步，束宽为{ $width }，所用的表如下：
check-expected = 应为
check-returned = 实为
check-see = 请看课程的这一页：{ $link }

## A site for one table

site-title = 束搜索，一步一步看
own-explainer = 原理
own-description = 用一张表说明束搜索如何工作，每种束宽、每一步都有一页。
own-problem = 模型每次写出一个词元，并为每个可能接在后面的词元给出概率。哪个完整序列的概率最大？逐一尝试的代价很快就高得无法承受。
own-problem-alpha = 模型每次写出一个词元，并为每个可能接在后面的词元给出概率。哪个完整序列最好？这里最好的不一定是概率最大的，因为每个得分都按长度作了调整：它要除以长度^(α)。逐一尝试的代价很快就高得无法承受。
own-idea = 贪心搜索每次都选概率最大的词元。束搜索则同时保留最好的几个部分序列，使开头较弱的序列也有机会胜出。这些序列叫作**束**，它们的个数叫作**束宽**。
own-how = 工作过程
own-start = 从得分为0的空序列开始。
own-extend = 用每个可以接在后面的词元，扩展束中的每个序列。得到的新序列叫作候选。
own-score = 给每个候选打分：父序列的得分，加上该词元概率的对数。
own-rank = 所有候选一起排名。得分相同时，先生成的在前。
own-keep = 按束宽保留最好的几个，再回到第2项，直到序列结束或步数用尽。
own-answer = 搜索停止时，已找到的最好的序列就是答案。更好的序列可能存在，因为被淘汰的候选不会再回来。
own-findings = 在这张表上会发生什么
own-lesson-description = 在一张表上做束搜索，各次搜索并排比较，每一步都有一页。
own-runs = 下面每次搜索用的都是[同一张表]({ $link })。选一个，一步一步地看。
own-shown = 这些搜索说明了什么
own-work = 代价与收获

## Around every page

tab = { $title } · { $site }
skip = 跳到正文
contents = 目录
site-map = 站点地图：所有页面和文件
next-chapter = 下一篇：{ $title } →
back-to-chapter = ← 返回：{ $title }
control-run = 搜索
control-width = 束宽
control-step = 步骤
control-turn = 后退与前进
control-foot = 后退与前进（页尾）
back-to-step = ← 第{ $step }步
on-to-step = 第{ $step }步 →
back-to-lesson = ← 课文
on-to-lesson = 课文 →
this-run = 这次运行
to-steps = 逐步查看
to-run = 在一页上看全过程
to-worksheet = 练习
to-answers = 答案
to-trace = JSON 格式的记录
to-table = 概率表
to-compare = 比较各次搜索
to-lesson = 回到课文
run-title = { $lesson }，{ $run }：全部步骤
run-description = 在一页上看全过程。{ $settings }
run-abridged = 这次运行太长，一页放不下。点击每一步的标题可以打开它自己的页面。
data-abridged = 这张表太大，一页放不下。全部{ $n }行中显示{ $shown }行，每行只列概率最大的词元。[JSON 文件]({ $link })包含全部内容。
links-abridged = 各步的页面和图太多，无法一一列出。可以从每次运行的首页进入。
links-title = 所有地址
links-description = 本站的每个页面、图和文件，以及它们的内容。
links-about = 你可以在自己的材料中链接到其中任何一个。要指向某个候选，请点击它的名次，地址形如 `step-1.html#c2`。要指向表中的某一行，请加上行号，如 `data.html#row-1`。
top-folder = 顶层文件夹
file-table = JSON 格式的概率表
file-trace = 这次运行的记录，JSON 格式
file-style = 样式表
file-missing = 地址不存在时显示的页面
file-links = 本列表
file-sitemap = 供搜索引擎使用的站点地图
file-own = 课文附带的文件
missing-title = 没有这个页面
missing-description = 这个地址没有页面。
missing = “{ $site }”在这个地址没有内容。请检查是否输错：某一步的地址形如 `k2/step-3.html`。
missing-ways = 前往[首页]({ $first })，或[所有地址的列表]({ $links })。
missing-shorten = 要找到首页，请从地址末尾逐段删除，直到出现页面。

## The terminal

terminal-dead-end = 死路：{ $who }
terminal-more = 另有{ $n }个，全部出局
terminal-threshold = { $rule } 阈值：{ $line }
terminal-built = 结果：生成了{ $n }个节点
terminal-finished = { terminal-built }；完成的序列数达到束宽，因此停止
terminal-no-hope = { terminal-built }；最好的未完成序列没有通过上面的检查，因此停止
terminal-top = { terminal-built }；已有足够的序列完成，且其中一个排第一，因此停止
terminal-exhausted = { terminal-built }；无法继续扩展，因此停止
terminal-steps = { terminal-built }；已到最后一步，因此停止
terminal-answer = 答案：{ $text }

## Slides

slides-title = { $lesson }，{ $run }
slides-page-title = { $deck }：幻灯片
slides-description = 用幻灯片演示这次运行，每一步的每个环节各占一页。{ $settings }
to-slides = 幻灯片
to-slide = 这一步的幻灯片
slide-foot = { $deck } · { $settings }
slide-move-extend = 扩展
slide-move-rank = 排名
slide-move-keep = 保留
slide-task = 我们要找最优序列，每一步最多保留{ $n }个。
slide-range = 这些幻灯片显示第{ $first }至{ $last }步，共{ $n }步。
slide-entries = 下一个词元及其 p
slide-chances = 下一个词元及其概率
slide-first-row = 最可能的第一个词元
slide-start-alt = 可以接在后面的词元，各用一根横条表示概率。
slide-extend-title = 第{ $step }步：扩展
slide-extend-start = 空序列扩展出{ $n }个候选。
slide-extend = { $parents }个序列扩展出{ $n }个候选。
slide-ask = 束中有{ $n }个位置。哪些候选会留下？
slide-ask-pruned = 束中有{ $n }个位置，还要使用剪枝规则。哪些候选会留下？
slide-ask-scores = { $n ->
    [1] 它的得分是多少？
   *[other] 束容得下所有候选。它们的得分各是多少？
}
slide-extend-alt = 搜索树，以及新的候选和它们的算式：{ $rows }。
slide-alt-row = { $who }（{ $detail }）
slide-some = { $n }个中的{ $shown }个
slide-rank-title = 第{ $step }步：排名
slide-rank = { $n ->
    [1] 只有一个候选。
   *[other] 不论父序列是谁，所有候选一起按得分排名。
}
slide-rank-tie = 得分相同时，先生成的候选在前。
slide-rank-alt = 搜索树，以及从好到差排列的候选和得分：{ $rows }。
slide-keep-title = 第{ $step }步：{ $headline }
slide-line-unshown = { $line }；{ $n }个未显示
slide-keep-alt = 搜索树，以及带淘汰线的排名。{ $tally }留下的是：{ $who }。
slide-stop-title = 第{ $step }步：停止还是继续？
slide-carried = { $score }（沿用）
slide-carried-ask = 先前已完成的序列也参与竞争，总共{ $n }个。
slide-last-cut = 最后一次淘汰
slide-answer-title = { $run }：{ $headline }
slide-answer-alt = 最终排名：{ $who }。
slide-race = 赛况：越高，概率越大
slide-key-star = ★ 表示通向最优序列。
slide-key-letter = 同一字母和颜色表示一个父序列及其子序列。
slide-rule-alpha = **α = { $value }：**最终得分 = 得分 ÷ 长度^({ $value })。
slide-rule-min-length = **最小长度 { $n }：**序列达到这么多词元之前，结束符被禁止。
slide-rule-no-repeat = **禁止重复：**若某词元会使长度为{ $n }的短语重复，则被禁止。
slide-rule-mc = **mc { $value }：**在同一父序列的子序列中名次 > { $value } 时剪掉。
slide-rule-rp = **rp { $value }：**得分 ≤ 最高得分 ÷ { $value } 时剪掉。
slide-rule-ap = **ap { $value }：**得分 ≤ 最高得分 − { $value } 时剪掉。
slide-rule-rpl = **rpl { $value }：**最后一个词元的 p ≤ { $value } × 线上候选中最高的 p 时剪掉。
slide-rule-temperature = **温度 { $value }：**把每个 p 取 1 ÷ { $value } 次方，再缩放到总和为 1。
slide-rule-top-k = **top-k：**保留前{ $value }个词元，再重新缩放。
slide-rule-top-p = **top-p：**从最可能的词元开始保留，直到总和至少为 { $value }，再重新缩放。
slide-rule-min-p = **min-p：**保留 p ≥ { $value } × 最高 p 的词元，再重新缩放。
slide-back = ← 上一页
slide-on = 下一页 →
slide-leave = 打开这一步的页面
slide-ask-title = 哪{ $n }个会留下？
slide-ask-room = 束中有{ $n }个位置。请用一分钟和邻座讨论。
slide-ask-alt = 搜索树，以及每个新候选的概率：{ $rows }。
slide-survive-title = 留下的是{ $who }
algorithm-start = 束 = [起点]
algorithm-repeat = 每一步：
algorithm-extend = 扩展每个序列
algorithm-score = 把 ln p 加到得分上
algorithm-rank = 全部一起排名
algorithm-keep = 保留最好的 k 个
algorithm-return = 返回最好的序列
notes-on = **{ $title }。**{ $said }
notes-answer = **答案：**{ $said }。
notes-link = 讲稿
notes-title = { $deck }：幻灯片和讲稿
notes-about = 本讲共{ $n }张幻灯片，每张旁边是讲稿。
notes-length = 讲稿中的时间共{ $minutes }分钟。
notes-claims = 符号 ✓ 表示该说法已由程序用数据检验。
notes-present = 打开幻灯片
notes-slide = 第{ $number }张
notes-clock = 第{ $first }至{ $last }分钟
column-part = 部分
column-slides = 幻灯片
column-minutes = 分钟
lectures = 讲座
chapter-decks = 本课各次运行的幻灯片：
slide-self = 第{ $number }张，共{ $n }张
file-slides-pptx = PowerPoint 幻灯片
file-slides-pdf = PDF 幻灯片

tree-omits = 未画出：{ $what }。
tree-omits-kept = 束中另外{ $n }个序列
tree-omits-finished = { $n }个已完成的序列
race-axis = 概率（与每一步的第一名相比）
race-leader = 第一名
race-half = 一半
race-ahead = 高出{ $share }
race-times = { $times }倍
race-far-ahead = 高出很多
map-best-answer = ★ 最优，也是答案
key-map-best = 通向最优序列
key-map-lost = 搜索在此丢掉它
key-work-saved = 剪枝节省的计算量
key-unpruned-bleu = 不剪枝时的 BLEU
products-title = 每个序列的概率及其乘法算式

book-page = 单页版全书
book-epub = 电子书（EPUB）
book-description = 课程的全部章节都在这一页上，可以搜索、打印或离线阅读。
file-book-page = 整个课程的单页版，可直接打印
file-book-epub = 整个课程的电子书
book-about = 本书包含课程的全部章节。符号 ✓ 表示它前面的说法已由程序核对。方括号中的数字指向书末“步骤与表”中的依据。只有想亲自核对某个说法时，才需要查看这一部分。
book-hosted = 课程网站上有每次搜索的每一步，还有幻灯片和练习纸：[{ $address }]({ $link })
book-chapter = { $number }. { $title }
book-answers = 练习答案
book-exercise = 练习{ $number }
book-to-question = 问题
book-to-answer = 查看答案
book-evidence = 步骤与表
book-evidence-about = 各章通过编号引用这里的内容。在排名中，候选前面的字母表示它的父序列。星号表示通向最优序列的候选。
book-evidence-heading = { "[" }{ $number }] { $title }
book-after-label = ：
book-see-evidence = { "[" }{ $number }]
book-see-chapter = （第{ $number }章）
book-appendix = 附录：{ $title }
book-of-chapter = 第{ $number }章
axis-threshold = { $rule } 阈值：{ $value }

## Speech

lookup-frames = 表中给出声音的每一帧里每个词元的概率。词元{ $blank }是空白符，它不写出任何内容。
context-frame = 第{ $frame }帧
recorded-sound = 这些数字来自模型{ $model }。它听的是文件{ $file }，时长{ $seconds }秒。
speech-blank = 空白
speech-empty = （空）
speech-the-empty-text = 空文本
speech-frame = 帧
speech-settings = 束宽{ $width }，{ $n }帧，空白符为{ $blank }。
speech-settings-words = 只允许{ $n }个词。
speech-head-start = 文本还是空的
speech-start = 每一步读入一帧。束中的每个文本有两个和：一个是以空白符结尾的路径之和，另一个是以字符结尾的路径之和。开始时束中只有空文本。它还没有字符，所以第一个和是1，第二个和是0。
speech-some-frames = { $n }帧中只有{ $shown }帧有页面：最后一帧，以及最优文本发生变化的帧。
speech-head-answer = 答案是{ $who }
speech-answer = 答案是{ $who }，总和为{ $p }。
speech-whole-answer = 完整的答案是{ $who }。
speech-finds-best = 没有概率更大的文本。
speech-finds-best-allowed = 允许的文本中没有概率更大的。
speech-misses-best = 搜索错过了概率最大的文本{ $who }，其概率为{ $p }。
speech-path-agrees = 概率最大的路径也拼出这个答案。
speech-path-differs = 概率最大的路径拼出{ $who }。
speech-stuck = 搜索到此停止，因为词表不允许第{ $frame }帧的任何候选。
speech-unfinished = 它停在一个词的中间，因为最后一帧没有候选以词表中的词结尾。加大束宽可能有帮助。
speech-head-merge = { $n }条路都通向{ $who }，于是合并
speech-merge = { $n }条路通向{ $who }，它们来自{ $parents }。把它们的概率相加：{ $sum } = { $p }。
speech-head-leader = 最优文本变为{ $who }
speech-leader = 这一帧之后，{ $who }的总和在束中最大，为{ $p }。此前的最优文本是{ $earlier }。
speech-head-same = 最优文本仍是{ $who }
speech-same = 一步不一定要添加词元。最优文本仍是{ $who }，其总和现在是{ $p }。
speech-head-forbidden = 词表禁止了{ $who }
speech-forbidden = { $who }的总和为{ $p }，本来会被保留，但词表不允许它。
speech-forbidden-end = { $who }的总和为{ $p }，本来会被保留。但这是最后一帧，文本现在必须由词表中完整的词组成。
speech-double = 文本{ $who }连续含有两个{ $token }。要从{ $parent }到达它，路径必须以空白符结尾，否则两个词元会合并成一个。
speech-tie = { $winner }和{ $who }并列。先生成的那个被保留。
speech-in-the-beam = 束中
speech-before-frame = 第{ $frame }帧之前
speech-after-frame = 第{ $frame }帧之后
speech-key-blank = 以空白符结尾的路径
speech-key-token = 以字符结尾的路径
speech-key-folded = 几乎肯定是空白符的一帧或多帧
speech-key-path = 一条路径
speech-key-many = 若干条概率很小的路径
speech-key-likeliest = 概率最大的路径
speech-grid-title = 每帧中各词元的概率，以及概率最大的路径
speech-bars-title = 概率最大的几个文本，每个文本的条形由它的各条路径组成
speech-first-frames = 图只画到第{ $last }帧，共{ $n }帧。
speech-column-text = 文本
speech-column-blank = 以空白符结尾
speech-column-token = 以字符结尾
speech-column-total = 总和
speech-column-seen = 找到的总和
speech-column-whole = 完整概率
speech-entries = 词元及其概率
speech-the-path = 概率最大的路径
speech-whole-note = 搜索只把它保留的路径相加，得分是这个总和的自然对数。完整概率是该文本所有路径之和。
speech-sums-note = 每个乘积中，第一个数来自束中的文本，第二个数来自{ $frame }。数字保留四位有效数字。
speech-unlisted = 另有{ $n }个候选未被保留，也未列出。
speech-faint-ways = 图中省略了不足总和0.0001的路。
speech-abridged = 长文本中的…表示最优文本中也有的词。
speech-question = 这是第{ $frame }帧。这一帧之后哪个文本最优？它的两个和是多少？
speech-question-later = 下一页讲的是这里列出的第{ $frame }帧。你能猜出这一帧之后哪个文本最优吗？
speech-reply = 最优的是{ $who }。以空白符结尾的路径得{ $blank }。以字符结尾的路径得{ $token }。所以总和是{ $p }。
speech-question-last = 搜索把答案的所有路径都加上了吗？
speech-reply-all = 是的。它的总和就是该文本的完整概率。
speech-reply-nearly = 几乎都加上了。它丢了一些路径，但这些路径概率太小，不影响前三位数字。
speech-reply-part = 没有。它找到{ $seen }，而完整概率是{ $whole }。其余路径经过的文本已被从束中舍弃。
speech-question-stuck = 怎样才能让搜索继续下去？
speech-reply-stuck = 更宽的束也许能保留一个可以继续的文本。允许更多的文本也可能有帮助。
speech-task = 用束宽为{ $n }的束搜索找出一个概率大的文本。
speech-task-frame = 求出最后一张表中每个文本在第{ $frame }帧之后的两个和与总和。
speech-rule-blank = **空白符**不改变文本。用文本的总和乘以空白符的概率。这些路径以空白符结尾。
speech-rule-repeat = 如果词元与文本的**最后一个词元**相同，就用它的概率分别乘两个和。以字符结尾的路径保持文本不变。以空白符结尾的路径把该词元再写一次。
speech-rule-other = **其他词元**接到文本后面。用文本的总和乘以该词元的概率。
speech-rule-merge = **合并：**把通向同一文本的乘积相加。以空白符结尾的和以字符结尾的分开计算。两个和加起来就是总和。
speech-rule-words = 只允许这些词：{ $words }。不可能由这些词组成的文本要丢弃。在最后一帧，停在词中间的文本也要丢弃。
speech-rule-keep = **保留**总和最大的{ $n }个文本，然后处理下一帧。
speech-rule-tie = 并列时，先得到的文本排在前面。束从最优文本往下处理，每行从左到右处理。
speech-hint = 写下每一帧保留的文本，最优的在前。每个数保留四位有效数字。
speech-given = 这里只给出你需要的束中文本和这一帧的词元。
speech-found-same = { $runs }：答案是{ $who }，概率最大的路径也拼出它。
speech-found-likelier = { $runs }：答案是{ $who }。它比概率最大的路径拼出的{ $other }概率更大。
speech-found-less-likely = { $runs }：答案是{ $who }。它比概率最大的路径拼出的{ $other }概率更小。
speech-found-equal = { $runs }：答案是{ $who }。它与概率最大的路径拼出的{ $other }概率相同。
speech-found-none = { $run }：搜索没有得到完整且被允许的文本。
speech-found-best = 把所有路径相加可知，最优文本是{ $who }，概率为{ $p }。
speech-slide-extend = 第{ $frame }帧：每个文本接每个词元
speech-slide-ask = 空白符或重复的词元可以不改变文本。每个候选的总和是多少？
speech-slide-key = 空心块是以空白符结尾的路径，实心块以字符结尾。
speech-slide-title = 第{ $frame }帧：{ $headline }
speech-slide-alt = 从束到这些候选的各条路：{ $rows }。
speech-own-description = 用一张表说明束搜索如何把声音的帧变成文本。
speech-own-problem = 语音模型把声音切成短帧，并给出每帧中每个词元的概率。一条路径从每帧取一个词元。把路径读成文本时，先合并重复的词元，再去掉空白符。下图的折线是概率最大的路径。
speech-own-keep = **保留**总和最大的文本，数量以束宽为限。然后处理下一帧。
speech-own-paths = 许多路径可以拼出同一个文本，文本的概率是它所有路径之和。所以概率最大的路径不一定拼出概率最大的文本。搜索保留最优的几个文本，并边走边把它们的路径相加。
speech-settings-pattern = 文本必须匹配{ $what }。
speech-stuck-pattern = 搜索到此停止，因为第{ $frame }帧没有候选能成为允许的文本。
speech-unfinished-pattern = 这个文本不完整，因为最后一帧没有候选是允许的文本。加大束宽可能有帮助。
speech-no-match = { $who }的总和为{ $p }，本来会被保留。但这样开头的文本不可能匹配模式。
speech-no-match-end = { $who }的总和为{ $p }，本来会被保留。但这是最后一帧，文本现在必须匹配整个模式。
speech-rule-pattern = 不可能再匹配正则表达式{ $what }的文本要丢弃。在最后一帧，不匹配它的文本都要丢弃。

## Groups

variety-label = 束宽{ $width }，{ $n }组，惩罚{ $value }
variety-settings = 共{ $n }组，惩罚为{ $value }。
variety-group = 第{ $number }组
variety-group-room = 第{ $number }组（保留{ $n }个）
variety-first = 最先选择
variety-waits = 等待轮到它
variety-loses = { $tokens }各{ $value }
variety-loses-each = 前面每选一次{ $value }
variety-more-groups = 未画出的组：{ $n }
variety-key-bar = 惩罚之后的概率。数字是得分加惩罚
variety-key-lost = 被惩罚去掉的部分
variety-term-penalty = 惩罚
variety-head-start = 每组都从空序列开始
variety-rule = 共有{ $groups }组，每组是一个束宽为{ $n }的束。每一步中各组依次选择。前面各组每有一个留下的序列在这一步选了同一个词元，候选就被扣{ $value }分。
variety-head-avoids = 第{ $group }组避开了{ $token }
variety-avoids = 第{ $group }组本来会保留{ $who }。但现在{ $tokens }有惩罚，所以它改为保留{ $instead }。
variety-head-pays = 尽管有惩罚，第{ $group }组也选了{ $token }
variety-pays = 词元{ $token }已被选过，所以{ $who }在这一步被扣{ $value }分。第{ $group }组仍然保留它。
variety-head-unaffected = 没有哪个组需要避开词元
variety-unaffected = 每组保留的，正是它最先选择时会保留的。
variety-shared = 第{ $groups }组现在有同一个序列{ $who }。
variety-head-results = 结果以{ $n }种不同的词元开头
variety-results = 所有组的结果放在一起排名，不计惩罚。
variety-repeats = 不止一个组找到了同一个序列，所以有{ $n }个结果是重复的。
variety-places-left = 每个已完成的序列占去它所在组的一个位置。
variety-ask = 第{ $step }步每组保留什么？前面各组每有一个留下的序列选了某个词元，该词元就扣{ $value }分。
variety-parent = 第{ $group }组：{ $who }，惩罚{ $penalty }
variety-task = 多样束搜索即将进行第{ $step }步。只计算这一步，一组一组地算。
variety-move-extend = 按顺序用每一行的每个词元**扩展**该组的每个序列。新得分 = 旧得分 + 印出的 ln p。
variety-move-penalty = **求惩罚。**从父序列的惩罚开始。前面各组在这一步每保留一个以同一词元结尾的候选，就再减{ $value }。
variety-move-rank = 按得分加惩罚从高到低给该组的候选**排名**。并列时，先生成的排在前面。
variety-move-slack = 对数经过四舍五入，所以相差不超过{ $slack }的和算作并列。
variety-move-keep = 该组有几个位置就**保留**几个。然后处理下一组。
variety-hint = 每组只需写下最优的几个候选。
variety-column-penalty = 惩罚
variety-column-sum = 和
variety-column-results = 不同的结果
variety-column-first = 不同的首词元
variety-column-tokens = 不同的词元
variety-column-mean = 平均得分
variety-slide-task = 我们用{ $groups }个组寻找多样的序列，每组保留{ $n }个。
variety-slide-extend = 第{ $step }步：每组有自己的候选
variety-slide-keep = 第{ $step }步：{ $headline }
variety-slide-key = 每个数字是得分加惩罚。条形的虚线部分是被惩罚去掉的。
variety-slide-alt = 每组最优的候选，尚未计入这一步的惩罚。
variety-slide-alt-kept = 每组最优的候选及其惩罚。各组保留{ $who }。
variety-own-description = 用一张表说明分组如何让束搜索的结果更多样。
variety-own-problem = 束搜索每一步保留最优的几个序列。它们常常有相同的开头，所以结果可能几乎一样。
variety-own-idea = 多样束搜索把束宽分给几个组，每组是一个独立的束。每一步中各组依次选择。如果前面的组刚选了同一个词元，候选就会受到惩罚。下面是第一步。

## Rules on the text

setting-words = 允许{ $n }个词
setting-pattern = 模式{ $what }
slide-rule-words = **允许的词：**{ $what }。
slide-rule-pattern = **模式：**整个文本必须匹配{ $what }。
head-blocked-pattern = 模式禁止了{ $who }
head-blocked-words = 词表禁止了{ $who }
blocked-no-match = 模式禁止{ $who }。这样开头的文本不可能匹配它。
blocked-unlisted = 词表禁止{ $who }。这样开头的文本不可能只含词表中的词。
blocked-short-pattern = { $who }被禁止，因为文本会在那里结束，却还没有匹配整个模式。
blocked-short-words = { $who }被禁止，因为文本会停在词表中某个词的中间。
head-answer-none = 搜索没有找到允许的文本
unmet-pattern = 搜索没有结果，因为它没有得到匹配{ $what }的文本。
unmet-words = 搜索没有结果，因为它没有得到以词表中完整的词结尾的文本。
unmet-why = 表中有这样的文本，但搜索丢弃了它的开头。更宽的束可以保留它。
unmet-why-unknown = 加大束宽或增加步数可能有帮助。
move-words = 如果加上某个词元后，文本不可能只由这些词组成，就**禁止**它：{ $what }。不区分大小写。{ move-whole-text }
move-pattern = 如果加上某个词元后，文本不可能再匹配正则表达式{ $what }，就**禁止**它。{ move-whole-text }
move-whole-text = 文本在结束符处、第{ $n }步或没有对应行的词元处结束。这时它本身必须完整且被允许。结束符不算文本的一部分。
move-blocked-unranked = 被禁止的候选不参加排名。如果一个序列的词元全被禁止，就当作它没有对应的行。
draw-tokens = { $n }个词元
draw-no-match = 模式禁止{ $who }。
draw-unlisted = 词表禁止{ $who }。
sampled-only-allowed = 被禁止的词元在线段上没有位置，所以不会被抽到。
sampled-blocked = 没有允许的词元可以接在样本{ $who }后面。
sampled-not-allowed = 有{ $n }个样本在文本完整且被允许之前就停止了，因为下一个词元全被禁止。
move-divide-the-allowed = 把其余每个 p 除以它们的总和。如果一个也不剩，这个样本就结束。
last-beam = 最后的束，其中没有允许的文本
recorded-and-more = 这些数字来自模型{ $model }，输入是{ $text }。每行列出概率最大的{ $n }个词元。有些行还列出了带规则的运行所需的、概率较小的词元。
recorded-top-and-more = 这里只记录了概率最大的{ $n }个词元，以及带规则的运行所需的词元。
recorded-fill-allowed = 束容得下所有候选。模型的其他词元或被禁止，或概率更小。
results-lacking = { $who }还不满足这次运行的要求，所以不在这个排名中。
only-obeying = 只计入这次运行的设置所允许的序列。

## Choosing by agreement

column-before-choice = 按得分的名次
slide-choice-title = 最后：{ $headline }
choosing-settings = 按一致性选择答案。
choosing-head-alone = 只有一个结果可选
choosing-head-result = 结果{ $name }与其他结果最一致
choosing-head-sample = 样本{ $name }与其他样本最一致
choosing-alone = 答案是{ $who }。没有别的结果可以比较。
choosing-chosen = 答案是{ $who }。它与其他结果的平均重叠度是{ $mean }，没有更高的。
choosing-same = 搜索本来也把它排在第一。
choosing-differs = 搜索本来把{ $who }排在第一，但它的平均重叠度是{ $mean }。
choosing-tie = 另一个结果的平均值与答案完全相同。并列时，按搜索的顺序决定。
choosing-tie-samples = 另一个样本的平均值完全相同。并列时，先抽到的胜出。
choosing-title = 每两个结果的重叠度，以及每行的平均值
choosing-results = 结果（按得分）
choosing-samples = 样本
choosing-mean = 平均
choosing-some = 共{ $n }个，显示{ $shown }个。平均值计入其他所有结果。
choosing-key-cell = 两个结果的重叠度（百分数）
choosing-key-chosen = 被选中：平均值最高
choosing-column-mean = 平均重叠度
choosing-column-name = 结果
choosing-column-units = 它的{ $units }
choosing-tokens = 词元
choosing-words = 词
choosing-task = 解码器得到了下面{ $n }个结果。请选出与其他结果最一致的一个。结束符已略去。
choosing-task-two = 解码器得到了下面{ $n }个结果。前两个中，哪一个与其他所有结果更一致？结束符已略去。
choosing-move-shared = **数一数**两个结果共有的{ $units }，不考虑顺序。如果某一个在两边都出现两次，就算两次。
choosing-move-overlap = **重叠度** = 2 × 共有的{ $units }数 ÷ 两者长度之和，写成百分数。两个空结果记为100。
choosing-move-mean = 把每一行**相加**，再除以{ $n }。
choosing-move-choose = **选择**平均值最高的。并列时，靠前的一行胜出。
choosing-move-not-asked = 之后还要按一致性给结果重新排序，本练习不要求这一步。
choosing-slide-rule = **重叠度** = 2 × 共有的{ $units }数 ÷ 两者长度之和（百分数）。
choosing-own-description = 用一张表说明如何按一致性从搜索结果中做选择。
choosing-own-problem = 束搜索给出多个结果，我们通常取概率最大的。但它可能与其他结果很不一样。
choosing-own-idea = 这里我们选与其他结果最相像的一个。两个结果的**重叠度**表示它们有多少是相同的，不考虑顺序。平均重叠度最高的结果就是答案。
arm-agreement = 按词的一致性选择
arm-agreement-chrf = 按 chrF 一致性选择

## Required words

key-same-parent = 颜色相同：父序列相同
entries-others = 另有{ $n }个，它们不会留下
lineup-answer = 答案 · { $aside }
lineup-finished = 已结束 · { $aside }
lineup-by-model = 按概率
lineup-slide-extend = 第{ $step }步：模型给候选排的名次
lineup-slide-alt = 候选排成一列，每个候选有一个表示概率的条。
lineup-slide-alt-kept = 候选的新顺序和淘汰线。留下的是{ $who }。
setting-require = 必须包含{ $what }
slide-rule-require = **必须包含：**{ $what }。候选所在的层就是它已有的必需词元数。
move-require = 序列还没有包含{ $what }时，**禁止**结束符。
blocked-short-require = { $who }被禁止，因为只有最高层可以选结束符。
unmet-require = 最高层一直是空的，所以搜索没有结果。它没有得到包含{ $what }的文本。
steering-rule = 每个结果都必须包含{ $what }。候选按已有的必需词元数分到第0层至第{ $top }层。每层保留最优的{ $n }个候选。
steering-only-the-top = 只有最高层给出结果。
steering-head-start = 空序列在第0层
steering-head-rescued = 第{ $bank }层保留了普通的束会淘汰的候选
steering-rescued = 如果所有候选一起排名，{ $who }排{ $place }，束宽{ $n }会把它淘汰。但它只在第{ $bank }层内竞争，所以留了下来。
steering-head-top = 有候选到达了最高层
steering-top = { $who }包含{ $what }，所以它在最高层。这一层此前是空的。
steering-head-falls = 有候选退回到较低的层
steering-falls = { $who }没有接着写父序列已经开始的短语，所以它从第{ $before }层退到第{ $after }层。
steering-head-empty = 最高层没有候选
steering-empty = 这一步没有候选包含{ $what }。较低的层各自保留最优的候选。
steering-head-ordinary = 各层只保留了概率最大的候选
steering-ordinary = 这一步留下的候选在所有候选中也是最优的。最高层是包含{ $what }的那些。
steering-ask = 第{ $step }步的每个候选进入哪一层？束宽为{ $n }时，每层保留什么？
steering-bank = 第{ $number }层
steering-bank-all = 第{ $number }层：已有{ $what }
steering-bank-some = 第{ $number }层：{ $n }个必需词元中已有{ $number }个
steering-bank-none = 第{ $number }层：还缺{ $what }
steering-bank-room = 第{ $number }层（保留{ $n }个）
steering-of-all = 总排名{ $place }
steering-places-left = 它们每个都占去最高层的一个位置。
steering-task = 网格束搜索即将进行第{ $step }步。只计算这一步。
steering-move-bank = **确定**每个候选所在的**层**。必需的短语是：{ $phrases }。完整的短语无论在哪里，它的词元都计入。短语的一部分只有在它是短语的开头、且位于候选末尾时才计入。这样的部分只算最长的一个。
move-rank-banks = 在每层内部按得分从高到低**排名**。并列时，先生成的排在前面。
steering-move-keep = 每层有几个位置就**保留**几个，其余淘汰。
steering-hint = 每层只需写下最优的几个候选，不一定用到每一行。没有列出的层没有候选。
steering-slide-task = 我们寻找包含{ $what }的最优序列，每层最多保留{ $n }个。
steering-own-description = 用一张表说明束搜索如何找到包含指定词的文本。
steering-own-problem = 有时文本必须包含某个词。如果模型认为这个词不太可能，普通的束会淘汰所有包含它的候选。
steering-own-idea = 网格束搜索按已有的必需词元数把候选分到不同的**层**。每层是一个独立的束，所以候选只与进度相同的候选竞争。只有最高层给出结果。
lineup-place = 第{ $place }
lineup-place-or-lower = 第{ $place }或更靠后
the-best-allowed = 允许的序列中最优的一个
field-allowed = { $n }个允许的序列
a-likely-token = 一个概率较大的词元
steering-move-bank-words = **确定**每个候选所在的**层**。数一数它含有下列词元中的几个：{ $phrases }。

## Search with a judge

reasoning-settings = 由评判者给候选排名。
reasoning-settings-samples = 由评判者选出一个样本。
reasoning-rule = 每一步，评判者给每个候选打一个分值。束最多保留分值最高的{ $n }个候选。只有分值相同时才看模型的得分。
reasoning-head-overrules = 评判者与模型意见不同
reasoning-overrules = 按模型的得分，{ $who }会被保留，{ $other }会被淘汰。但评判者给它们的分值是{ $value }和{ $higher }，所以结果正好相反。
reasoning-head-agrees = 评判者保留的与模型相同
reasoning-agrees = 分值最高的候选也是概率最大的。
reasoning-all-survive = 束容得下所有候选，所以评判者只是给它们排了顺序。
reasoning-head-undecided = 分值相同，由模型决定
reasoning-undecided = 评判者给{ $who }和{ $other }的分值都是{ $value }。位置只够一个，所以概率较大的留下。
reasoning-head-answer = 评判者给答案的分值是{ $value }
reasoning-head-sample = 评判者选中样本{ $name }
reasoning-answer = 答案是{ $who }，分值{ $value }，{ $worth }。
reasoning-answer-tie = 有这个分值的序列不止一个，所以看模型的得分。
reasoning-unfinished = 有{ $n }个样本没有结束符，所以评判者不看它们。
samples-left-out = 有 { $n } 个样本被排除，因为文本规则屏蔽了完成它们的每一条路。
reasoning-calls = 这次运行调用模型{ $model }次，调用评判者{ $judge }次。
reasoning-ask = 评判者给第{ $step }步的每个候选打分值。束有{ $n }个位置。哪些会留下？
reasoning-by-judge = 按评判者的分值
reasoning-final = 结果（按评判者的分值）
reasoning-pick = 选1个
reasoning-chance = 模型：{ $p }
reasoning-sample-chance = 样本{ $name } · 模型：{ $p }
reasoning-key-bar = 图中：评判者的分值，旁边是模型的概率
reasoning-column-value = 评判者的分值
reasoning-column-model = 调用模型次数
reasoning-column-judge = 调用评判者次数
reasoning-entries = 下一个词元、评判者给加长后序列的分值，以及 ln p
reasoning-task = 带评判者的束搜索即将进行第{ $step }步。只计算这一步。表中列出束里的序列，以及每个序列后面允许的词元。
reasoning-move-rank = 按评判者的分值从高到低给所有候选**排名**。分值相同时，得分高的在前。如果得分相差不超过{ $slack }，先生成的排在前面。
reasoning-hint = 按顺序写下候选，写满为止。上面的粗体数字是评判者的分值，不是概率。
reasoning-move-pick = **选出**分值最高的样本，分值相同时选概率较大的。没有列出的序列取其最长的已列出开头的分值，都没有则为0。评判者的分值是：{ $values }。
reasoning-slide-rule = **评判者：**按评判者的分值排名。分值相同时看模型的得分。
reasoning-slide-task = 我们寻找评判者最满意的序列，每一步最多保留{ $n }个。
reasoning-own-description = 用一张表说明评判者如何引导束搜索。
reasoning-own-idea = 概率最大的序列不一定是对的。所以在这里，模型只负责提出下一个词元。**评判者**给每个候选打一个分值，束保留分值最高的候选。搜索的好坏取决于评判者。
routes-title = 四种搜索在同一张地图上访问了哪些格子
routes-breadth-first = 广度优先搜索
routes-viterbi = 维特比搜索
routes-a-star = A* 搜索
routes-beam = 束搜索，束宽{ $width }
routes-counts = 访问{ $n }次，代价{ $cost }
routes-key-visited = 访问过一次
routes-key-often = 颜色越深，访问次数越多
routes-key-route = 找到的路线
reasoning-value = 评判者：{ $value }
reasoning-move-finished = 如果有样本带结束符，就只在这些样本中选。
reasoning-sheet-pick = 评判者选中的样本
