### Every word of the generated pages. The syntax is Fluent's (projectfluent.org).
###
### Text may be marked as **strong**, `code`, ^(a power) or [a link]({ $link }).
### WORDS($n) spells a small number out, OPENING($n) does so with a capital, and ORDINAL($n) is
### its place: "two", "Two" and "2nd".

## Numbers and lists

count = { $n ->
    [0] no
    [1] one
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
   *[other] { $n }
}
ordinal-one = { $n }st
ordinal-two = { $n }nd
ordinal-few = { $n }rd
ordinal-other = { $n }th
about = about { $number }
quoted = “{ $text }”
full-stop = { $text }.
comma = ,{" "}
semicolon = ;{" "}
between-numbers = ,{" "}
list-and = { $most } and { $last }
list-or = { $most } or { $last }
between-clauses = ,{" "}
clauses-and = { $most } and { $last }
list-more = { $n ->
    [one] one other
   *[other] { WORDS($n) } others
}
interval = ({ $low } to { $high })
cell-label = { $heading }:{" "}

## Runs and their settings

run-width = Width { $width }
run-pruning = Width { $width } pruned
run-other = Width { $width } ({ $name })
run-subject = The run “{ $label }”
run-step = { $run }, step { $step }
greedy-search = Greedy search
rule-value = { $rule } { $value }
rules-none = none
settings = { $list }.
setting-steps = { WORDS($n) } { $n ->
    [one] step
   *[other] steps
}
setting-steps-at-most = at most { setting-steps }
setting-shrink = shrinking beam
setting-refill = refilled beam
setting-stay = finished sequences stay
setting-stop-estimate = stop by estimate
setting-stop-bound = stop by bound
setting-stop-top = stop when the top candidate finishes
setting-min-length = minimum length { $n }
setting-no-repeat = no repeated { $n }-gram
setting-rescale = rows rescaled
setting-alpha = alpha { $value }
the-start = the start
worth-probability = probability { $p }
worth-weights = product of weights { $p }
worth-final = { $chance } and final score { $final }
fate-kept = kept
fate-finished = finished
fate-cut = cut
fate-blocked = blocked
fate-held = stays
fate-ousted = pushed out
fate-answer = ←{"\u00A0"}answer

## A step's headline

step = Step { $step }
step-title = { $run }, step { $step }: { $headline }
step-tab = { $lesson } · { $title }
head-start = the empty sequence
head-lost = the best sequence is lost here
head-lost-last = the last of the best sequences is lost here
head-answer-unknown = the answer
head-answer-dead-end = the search runs into a dead end
head-answer-only = the only possible answer
head-answer-best = the answer is the best sequence
head-answer-joint-best = the answer is one of the best sequences
head-answer-rank = the answer is only the { ORDINAL($rank) } best
head-answer-cut-off = the answer is the best so far, but is unfinished
head-answer-worse = the answer is not the best
head-pruned = { $many ->
    [one] the rule { $rules } prunes
   *[other] the rules { $rules } prune
} { WORDS($n) } { $n ->
    [one] candidate
   *[other] candidates
}
head-finished = { $n ->
    [one] one sequence finishes
   *[other] { WORDS($n) } sequences finish
}
head-blocked = { $n ->
    [one] one token is blocked
   *[other] { WORDS($n) } tokens are blocked
}
head-ousted = { $n ->
    [one] one finished sequence is
   *[other] { WORDS($n) } finished sequences are
} pushed out
head-held = { $n ->
    [one] one finished sequence keeps its place
   *[other] { WORDS($n) } finished sequences keep their places
}
head-goes-on = { $n ->
    [one] one sequence has
   *[other] { WORDS($n) } sequences have
} finished, but the search goes on
head-dead-ends = { $n ->
    [one] one dead end
   *[other] { WORDS($n) } dead ends
}
head-tie = a tie for the last place
head-scrapes = the best sequence is almost cut
head-scrapes-one = a best sequence is almost cut
head-new-leader = first place goes to another branch
head-childless = { $n ->
    [one] one parent has
   *[other] { WORDS($n) } parents have
} no surviving child
head-all-survive = nothing is cut
head-recorded-fill = { $n ->
    [one] the top token fills
   *[other] the top { WORDS($n) } tokens fill
} the beam
head-greedy = greedy search takes “{ $token }”
head-first-cut = the first cut
head-leader = the top sequence adds “{ $token }”

## What happens at a step

start = The beam holds one sequence, with no tokens yet. Its probability is 1, so its score is ln 1 = 0.
start-weights = The beam holds one sequence, with no tokens yet. Its product of weights is 1, so its score is ln 1 = 0.
start-prompt = Each sequence comes after the prompt { $prompt }. The prompt does not count in the score or the length.
start-next = Step 1 extends the empty sequence by { $n ->
    [one] the only token
   *[other] each of the { WORDS($n) } tokens
} in [the start row]({ $link }). The beam then keeps { $width ->
    [one] only the best candidate
   *[other] at most { WORDS($width) } candidates
}.
start-next-allowed = Step 1 extends the empty sequence by { $n ->
    [one] the only other token
   *[other] each of the { WORDS($n) } other tokens
} in [the start row]({ $link }). The beam then keeps { $width ->
    [one] only the best candidate
   *[other] at most { WORDS($width) } candidates
}.
tally-start = The empty sequence gives { WORDS($n) } { $n ->
    [one] candidate
   *[other] candidates
}: { $fates }.
tally = { $parents ->
    [one] One sequence gives
   *[other] { OPENING($parents) } sequences give
} { WORDS($n) } { $n ->
    [one] candidate
   *[other] candidates
}: { $fates }.
tally-kept = { $n ->
    [one] one is kept
   *[other] { WORDS($n) } are kept
}
tally-finished = { $n ->
    [one] one finishes
   *[other] { WORDS($n) } finish
}
tally-pruned = { $n ->
    [one] one is pruned
   *[other] { WORDS($n) } are pruned
}
tally-cut = { $n ->
    [one] one is cut
   *[other] { WORDS($n) } are cut
}
the-candidates = { $n ->
    [one] the candidate
   *[other] { WORDS($n) } candidates:
} { $who }
pruned-mc = The rule **mc** drops { the-candidates }. A parent may keep only its best { $most ->
    [one] child
   *[other] { WORDS($most) } children
}.
pruned-rp = The rule **rp** drops { the-candidates }. A score must be above { $line }.
pruned-ap = The rule **ap** drops { the-candidates }. A score must be above { $line }.
pruned-rpl = The rule **rpl** drops { the-candidates }. The last token’s p must be above { $line }.
pruned-because = { $n ->
    [one] Here { $test }.
   *[other] The first has { $test }.
}
pruned-in-vain = The rule **mc** drops only candidates that would have been cut anyway.
finished = { $who } { $n ->
    [one] has an end token, so it is finished. It leaves the beam, and waits
   *[other] have end tokens, so they are finished. They leave the beam, and wait
} for the final ranking.
finished-stays = { $who } { $n ->
    [one] has an end token, so it is finished. It stays in the beam, but is
   *[other] have end tokens, so they are finished. They stay in the beam, but are
} not extended again.
refilled = { $who } { $n ->
    [one] takes a place that is
   *[other] take places that are
} now free.
held = { $who } finished earlier. { $n ->
    [one] Its old score is still high enough for a place
   *[other] Their old scores are still high enough for places
} in the beam.
ousted = { $who } finished earlier, but now { $n ->
    [one] ranks below the cut. It is
   *[other] rank below the cut. They are
} pushed out of the beam, and cannot come back.
blocked-early = The rule **min-length** blocks { $who }. An end token must have at least { WORDS($n) } other { $n ->
    [one] token
   *[other] tokens
} before it.
blocked-repeat = The rule **no-repeat-ngram** blocks { $who }. { $n ->
    [one] That candidate
   *[other] The first of them
} would repeat { $ngram }.
earlier-in-prompt = This phrase came once before: { $passage } is in the prompt.
earlier-across = This phrase came once before: the prompt ends with { $ending }, and the sequence begins with { $beginning }.
earlier-in-sequence = The sequence already wrote this phrase, at { $n ->
    [one] step { $first }
   *[other] steps { $first } to { $last }
}.
blocked-drop = The other tokens keep their probabilities.
blocked-rescale = The blocked probability is shared among the other tokens of the same row. So their ln p is higher than in the table.
goes-on = { $n ->
    [one] One sequence has
   *[other] { OPENING($n) } sequences have
} finished, which is enough for the results. But by this run’s stopping rule, { $who } might still become one of the results.
goes-on-top = { $n ->
    [one] One sequence has finished, but it did not rank first at its step.
   *[other] { OPENING($n) } sequences have finished, but none of them ranked first at its step.
} The unfinished { $who } is in first place, so the search goes on.
dead-ends-blocked = Every token that could follow { $who } is blocked. { $n ->
    [one] That sequence is a dead end, and leaves
   *[other] These sequences are dead ends, and leave
} the search.
late-ends = { $who } { $n ->
    [one] cannot take a free place, because it has an end token
   *[other] cannot take a free place, because they have end tokens
}. A candidate can finish only if it ranks { $room ->
    [one] first
   *[other] among the best { WORDS($room) }
}.
dead-ends = The table has nothing to follow { $who }. { $n ->
    [one] That sequence is a dead end, and leaves
   *[other] These sequences are dead ends, and leave
} the search.
tie-at-cut = { $first } and { $second } tie exactly at { $at }. There is room for only one of them, so the search takes the one that it made first.
tie = { $first } and { $second } tie exactly at { $at }. The candidate that was made first ranks higher.
scrapes = { $who } gets the last place in the beam. The best sequence begins like this, but the search does not know that.
scrapes-one = { $who } gets the last place in the beam. No other survivor can become a best sequence, but the search does not know that.
new-leader = { $leader } is now in first place. One step ago, its parent was behind { $former }.
childless-cut = No child of { $who } survives. The children of all parents compete for the same places.
childless = No child of { $who } survives.
all-survive = The beam has room for { WORDS($room) }, so { $n ->
    [one] the only candidate survives
    [2] both candidates survive
   *[other] all { WORDS($n) } candidates survive
}.
recorded-fill = The beam has room for { $n ->
    [one] the only candidate
    [2] both candidates
   *[other] all { WORDS($n) } candidates
}. The model’s other tokens are less likely, so the search would cut them.
recorded-top = Only the model’s { $n ->
    [one] likeliest next token was
   *[other] { WORDS($n) } likeliest next tokens were
} recorded.
greedy = Greedy search takes the likeliest token, { $token }, and never goes back to try another.
first-cut = Only { $who } { $n ->
    [one] is
   *[other] are
} kept. A candidate that is cut never comes back, even if it would have led to a good sequence.
leader = { $who } is in first place. Every parent has at least one child that survives.

## The best sequence, and the answer

the-best = the best sequence of all
the-best-final = the sequence with the best final score of all
a-best = one of the best sequences
a-best-final = one of the sequences with the best final score
lost-is = { $who } is { $best }.
lost-becomes = { $who } would have become { $goal }, which is { $best }.
lost-outranked = But this candidate ranks { ORDINAL($place) } here, and the beam has room for only { WORDS($room) }.
lost-below = But this candidate ranks { ORDINAL($place) } here, and the cut comes after the { ORDINAL($last) }.
lost-late = But this candidate ranks { ORDINAL($place) } here. A candidate can finish only if it ranks { $room ->
    [one] first
   *[other] among the best { WORDS($room) }
}.
lost-tied = But this candidate ties with { $rival } for the last place, and loses because it was made later.
lost-pruned = But the rule **{ $rule }** drops this candidate.
kept-elsewhere = [{ $run } keeps this candidate]({ $link }), and goes on to find { $ties ->
    [one] the best sequence
   *[other] a best sequence
}.
kept-in-vain = [{ $run } keeps this candidate]({ $link }), but still misses the best sequence.
narrower-keeps = [{ $run } keeps { $who }]({ $link }), and so finds a better answer than this wider beam.
narrower-wins = [{ $run } finds a better answer]({ $link }), with { $worth }.
answer = The answer is { $who }, with { $worth }.
answer-tie = This answer ties with { $other }, and wins because it was made first.
basis-cut-off = This answer is unfinished, because the run is limited to { setting-steps }. At the limit, the unfinished sequences enter the final ranking too.
basis-longest = The table’s branches have different lengths. Only the longest sequences count, and they have { WORDS($n) } { $n ->
    [one] token
   *[other] tokens
}.
basis-longest-allowed = Some sequences stop early, because every token that could follow them is blocked. Only the longest sequences count, and they have { WORDS($n) } { $n ->
    [one] token
   *[other] tokens
}.
basis-stuck = Nothing can follow this answer, and no sequence has finished. So the answer comes from the last beam.
field = { $n ->
    [2] the two sequences
   *[other] all { WORDS($n) } sequences
}
field-final = { field } by final score
standing-rank = This answer ranks { ORDINAL($rank) } of { $field }.
standing-joint = This answer ranks 1st of { $field }, in a tie with { $n ->
    [one] one other
   *[other] { WORDS($n) } others
}.
standing-worse = This answer is not the best of { $field }.
standing-only = This is the only possible answer.
standing-dead-end = This answer is a dead end: the table has nothing to follow it. A sequence counts only if it finishes or reaches the last step.
standing-blocked = This answer is a dead end: every token that could follow it is blocked. Only sequences that go further count.
only-allowed = Sequences with a blocked token do not count.
standing-short = This answer stops early, so it is a dead end: the table has no end token. Only the longest sequences count, and they have { WORDS($n) } tokens.
unknown-visited = The answer’s rank among all sequences is unknown, because only some rows were recorded.
unknown-large = The best sequence is unknown, because this table is too large to search in full.
best-is = The best is { $who }, with { $worth }.
best-is-one = One of the best is { $who }, with { $worth }.
missed-dropped = That sequence was [lost at step { $step }]({ $link }).
missed-left-start = That sequence begins with { $who }, which was [still in the beam]({ $link }) when the search stopped.
stop-limit = This run is limited to { setting-steps }.
stop-enough = The width is { $width }, so the search stops once { $width ->
    [one] one sequence has
   *[other] { WORDS($width) } sequences have
} finished. Now { $n ->
    [one] one has
   *[other] { WORDS($n) } have
} finished.
stop-top = The search stops once { $width ->
    [one] one sequence has finished, and a finished sequence
   *[other] { WORDS($width) } sequences have finished, and one of them
} has ranked first at its step. Both are now true.
stop-beam-finished = Every sequence in the beam has finished.
stop-blocked = Every token that could follow { $who } is blocked.
stop-dead-ends = The table has nothing to follow { $who }.
stop-all-finished = No sequence is left to extend, because every survivor has finished.

## Stop, or go on?

step-brief = { $step }
answers-figure = Each run’s answer, and the step after which it stops
answers-stop = { $run }: stops after step { $step }
answers-final = final score { $final }
outlook-heading = Stop, or go on?
outlook-now = The best unfinished sequence is { $who }. At its present length, its final score would be { $score } ÷ { $length }^({ $alpha }) = **{ $hope }**.
outlook-limit = The best unfinished sequence is { $who }. Suppose that it reaches the step limit, and its score does not fall. Its final score would be { $score } ÷ { $length }^({ $alpha }) = **{ $hope }**.
outlook-rival = **{ $final }**, the final score of the { $width ->
    [one] best
   *[other] { ORDINAL($width) } best
} finished sequence, { $who }
outlook-goes-on = That is better than { outlook-rival }. So the search goes on.
outlook-stops = That is not better than { outlook-rival }. So the search stops.
outlook-rounded = (The search uses more decimal places than are shown.)
outlook-title = { $run }, step { $step }: the best unfinished sequence, compared with the finished ones
outlook-line = to beat
outlook-axis = better final score →
outlook-on = ● unfinished, better: go on
outlook-off = ● unfinished, no better: stop

## The ranking

ranking-start = The beam before the first step
ranking-folded = { $n } more, all dropped
ranking-unlisted = { $n ->
    [one] One more candidate is
   *[other] { OPENING($n) } more candidates are
} dropped. [The trace]({ $link }) lists them all.
ties-note = A rank with = is an exact tie. The candidate that was made first ranks higher.
rounding = Scores are rounded after adding, so the last digit of a sum may differ by 1.
line = keep { $n }
line-room = room for { $n }
line-shrunk = { $line } (width { $width } − { $finished } finished)
line-refill = { $line } unfinished
line-empty = { $line }; { $n ->
    [one] one place stays empty
   *[other] { WORDS($n) } places stay empty
}
line-pruned = { $line }; pruning leaves { WORDS($n) } { $n ->
    [one] place
   *[other] places
} empty
finished-by = Finished by step { $step }
finished-item = { $who }, score { $score }, at [step { $step }]({ $link })
left-shrink = The beam loses one place for each finished sequence. Places left: { $width } − { $n } = **{ $left }**.
left-refill = When a sequence finishes, another candidate takes its place. So the width stays **{ $width }**. The search stops once { $width ->
    [one] one sequence has
   *[other] { WORDS($width) } sequences have
} finished.
left-outlook = When a sequence finishes, another candidate takes its place. So the width stays **{ $width }**. Once { $width ->
    [one] one sequence has
   *[other] { WORDS($width) } sequences have
} finished, the search goes on only while the best unfinished sequence might still become one of the results.
left-top = When a sequence finishes, another candidate takes its place. So the width stays **{ $width }**. The search stops once { $width ->
    [one] one sequence has finished, and a finished sequence
   *[other] { WORDS($width) } sequences have finished, and one of them
} has ranked first at its step.
left-stay = The width is **{ $width }**, and finished sequences stay in the beam. They are ranked again at every step, so better candidates can push them out.
final-ranking = The final ranking
result-finished = [finished at step { $step }]({ $link })
result-unfinished = [unfinished at step { $step }]({ $link })
results-beyond = { OPENING($pool) } sequences are in this ranking. The search returns { $n ->
    [one] the first
   *[other] the first { WORDS($n) }
}.
results-left = { $who } { $n ->
    [one] was still unfinished when the search stopped, so it is
   *[other] were still unfinished when the search stopped, so they are
} not in this ranking.
results-ousted = { $who } finished, but { $n ->
    [one] was pushed out of the beam, so it is
   *[other] were pushed out of the beam, so they are
} not in this ranking.
results-stuck = { $who } { $n ->
    [one] is a dead end, so it is
   *[other] are dead ends, so they are
} not in this ranking.

## Pruning

pruning-at = Pruning at step { $step }
working-mc = **mc { $n }.** A parent keeps only its best { $n ->
    [one] child
   *[other] { WORDS($n) } children
}.
working-rp = **rp { $value }.** Threshold = best score ÷ rp = { $best } ÷ { $value } = **{ $line }**.
working-ap = **ap { $value }.** Threshold = best score − ap = { $best } − { $value } = **{ $line }**.
working-rpl = **rpl { $value }.** Above the cut, the highest p of a last token is { $highest }. Threshold = { $value } × { $highest } = **{ $line }**.
working-rounded = (The best score is rounded here. More exactly, it is { $best }.)
working-drops = This rule drops { the-candidates }.
working-nothing = This rule drops nothing.
working-nothing-more = This rule drops nothing more.
tested-score = score: { $test }
tested-p = p of the last token: { $test }
tested-place = rank among its parent’s children: { $test }

## The question under a step

before-you-go-on = Before you go on
before-you-leave = Before you leave
show-answer = Show the answer
ask-start = Extend the empty sequence. Which { $width ->
    [one] candidate survives
   *[other] candidates survive
} step 1?
ask = Extend { $n ->
    [one] this sequence
   *[other] these { WORDS($n) } sequences
}. Which { $width ->
    [one] candidate survives
   *[other] candidates survive
} step { $step }?
ask-scores = The beam has room for every candidate of step { $step }. Work out { $n ->
    [one] the score
   *[other] their scores
}.
ask-stop = Why is there no step { $step }?
rows-elsewhere = The rows that you need are in [the table]({ $link }).
with-score = { $who }, score { $score }
reply = { $who }.
reply-kept = { $who } ({ $sum } = { $score })
reply-finished = { $who } ({ $sum } = { $score }, finished)
reply-see = [See step { $step }.]({ $link })
reason-all = { $n ->
    [one] There is only one candidate, so none is cut.
   *[other] There are only { WORDS($n) } candidates, so none is cut.
}
reason-cut = The { WORDS($n) } candidates are ranked together by score, and the beam has room for { WORDS($room) }.
reason-shrunk = The { WORDS($n) } candidates are ranked together by score. Each finished sequence has taken one place away, so the beam has room for only { WORDS($room) }.
reason-refilled = A finished sequence gives up its place, so { $who } { $n ->
    [one] survives
   *[other] survive
} too.
reason-tie = { $first } ties with { $second }, and wins because it was made first.

## Figures

figure-start = start
figure-blocked = blocked
figure-answer = answer
figure-never = never built
key-open = may come next
key-kept = kept
key-trunk = kept earlier
key-done = finished earlier
key-letter = a parent; its children take its colour
key-product = the whole sequence’s probability
key-drawn = { $drawn } of { $n } candidates are drawn
key-finished = finished
key-abandoned = kept, but no longer in the beam
key-pruned = pruned
key-cut = cut
key-blocked = blocked by a rule
key-thickness = thicker: a likelier next token
key-star = leads to the best sequence
key-answer = the answer
key-also = also in the beam
key-lost = not kept
key-beam = the beam
key-dropped = not kept
key-best = the best sequence
key-never = how it would have gone on
key-map-kept = kept
key-map-cut = built, but not kept
key-map-skipped = built only without pruning
key-map-unseen = never seen
built = { $n ->
    [one] One node
   *[other] { OPENING($n) } nodes
} built so far.
as-svg = Figure as SVG
open-step = Open this step
see-it-happen = See it happen
walk-through = Walk through it
tree-as-list = The tree as a list
family = After { $parent }: { $children }.
node = { $token } ({ $fate })
node-starred = { $token } ({ $fate }, leads to the best)
whole-title = All { WORDS($n) } sequences, with their probabilities
race-title = { $run }: the race
race-step = step
race-best = best
race-cut = cut here
race-ousted = pushed out here
race-pruned = pruned here
about-race = Each dot is a candidate, joined to its parent. The leader is the best candidate of a step. A dot at “half” is half as likely as the leader.
map-title = { $run }: the map, with { $built } of { $n } nodes built
map-best = ★ the best
about-map = Each box is a sequence, and shows its last token. A wider box is likelier. Each row is one step, and a sequence stands under its parent.
about-outline = Each column shows one step. The beam is above the dashed line, with the likeliest candidate of that step at the top.
outline-answer = The answer is { $who }, with { $worth }.
outline-dead-end = The answer, { $who }, is a dead end, and so does not count.
outline-best = The run misses { $who }, with { $worth }.
fortune-finds = { $run } finds the best sequence
fortune-finds-one = { $run } finds a best sequence
fortune-loses = { $run } loses the best sequence at step { $step }
fortune-loses-one = { $run } loses the last of the best sequences at step { $step }
fortune-stops = { $run } stops before it finds the best sequence
axis-title = { $run }, step { $step }: the thresholds
axis-score = score
axis-p = p of the last token
axis-caption = Each dot is a candidate above the cut. A rule drops the candidates on its line or to the left of it, but never the best candidate.
work-title = Nodes built against the answer’s probability
work-x = nodes built
work-y = probability of the answer
work-dead-end = { $runs }: dead end
work-final-title = Nodes built against the answer’s final score
work-final-x = nodes built
work-final-y = final score of the answer
quality-title = Translation quality against work
quality-x = work (total fan out)
quality-y = quality (BLEU)
fan-out-title = Fan out by step: how many sequences are extended
fan-out-total = total
runs-widths = Widths { $widths }
runs-and-others = { $run } and { $n ->
    [one] one other
   *[other] { WORDS($n) } others
}

## Tables of runs and of measurements

column-rank = Rank
column-candidate = Candidate
column-sequence = Sequence
column-p = p
column-sum = Parent + ln p
column-score = Score
column-final = Final score
column-division = Score ÷ length^(alpha)
column-probability = Probability
column-product = Product
column-fate = Status
column-ending = End
column-run = Run
column-answer = Answer
column-true-rank = True rank
column-nodes = Nodes built
column-thresholds = Thresholds
column-fan-out = Total fan out
column-work-saved = Work saved
column-beam = Beam
column-search = Search
column-mean-fan-out = Mean fan out
column-total = Total
column-seconds = Seconds
column-time-saved = Time saved
column-bleu = BLEU
column-chrf = chrF
column-copies = Copies
column-length-ratio = Length
column-changed = Changed
column-at = At
column-after = After
column-in-beam = In the beam
column-address = Address
column-shows = What it shows
answer-dead-end = (a dead end)
answer-none = no result
star-allowed = ★ No sequence is better, among those that the run allows.
rules-of-runs = The rule on the text ({ $rules }) holds for: { $runs }.
star = ★ No sequence is better.
star-final = ★ No sequence is better, by that run’s own final score.
unchanged = unchanged
changed = **changed:** { $answer }
measured-beam = Beam { $width }
tuned-beam = Beam { $width }, on the tuning sentences
column-verdict = Verdict
trial-unpruned = the baseline
trial-passes = passes
trial-chosen = **chosen**
trial-fails-bleu = fails: BLEU falls
trial-fails-changed = fails: too many outputs change
trial-fails-both = fails both tests
arm-none = no pruning
arm-generate = transformers’ generate
arm-ctranslate2-float32 = CTranslate2
arm-ctranslate2-int8 = CTranslate2, 8-bit
arm-int8 = { $rules }, 8-bit
arm-on-probabilities = rp on probabilities ({ $rules })
arm-beam = beam { $width }
arm-short-all = all four rules
arm-short-rp-on-probabilities = rp on probabilities

## What a lesson's runs show

found-only = Within { found-steps }, the only sequence that counts is { $who }, with { $worth }.
found-best = Within { found-steps }, there are { $n } possible answers. Of these, the best is { $who }, with { $worth }.
found-tied = Within { found-steps }, there are { $n } possible answers. Of these, { WORDS($ties) } tie for best. One is { $who }, with { $worth }.
found-steps = { WORDS($steps) } { $steps ->
    [one] step
   *[other] steps
}
found-outgrown = The shorter sequence { $who } is likelier, with { $worth }. But here each score is divided by the length, which favours long sequences.
found-uneven = The table’s branches have different lengths, and there is no end token. So only the longest sequences count, and they have { WORDS($n) } tokens. A shorter sequence, such as { $who }, is a dead end.
found-dead-end = Some sequences, such as { $who }, have no end token and nothing to follow them. They are dead ends, and do not count.
found-table-ends = The table ends after { found-steps }. A sequence that has no end token by then, such as { $who }, does not count.
found-cut-off = The limit of { found-steps } stops the best sequence before its end. Its likeliest complete form, { $who }, needs { WORDS($n) } steps.
found-never-whole = A higher limit does not help. Even with a limit of { found-steps }, the best sequence is still unfinished.
found-first = { $width ->
    [one] [Width 1]({ $link }) is enough: greedy search does as well as any wider beam.
   *[other] [Width { $width }]({ $link }) is the smallest width that finds a best sequence.
}
found-first-not-greedy = [Width 1]({ $link }) is enough. Here width 1 is not greedy search, because the search goes on after the first sequence has finished.
found-first-one = [Width 1]({ $link }) is enough to find a best sequence.
found-first-unshown = Width { $width } is the smallest width that finds a best sequence. This site has no pages for that width.
found-no-width = No width up to { $width } finds a best sequence. Whether a larger width finds one is unknown.
found-loses = { $run } [loses the best sequence at step { $step }]({ $link }).
found-loses-last = { $run } [loses the last of the best sequences at step { $step }]({ $link }).
found-stops = { $run } [stops at step { $step }]({ $link }), before it finds a best sequence.
found-setback = A wider beam does worse here: [width { $wide } finds a worse answer than width { $narrow }]({ $link }).
found-setback-dead-end = A wider beam does worse here: [width { $wide } runs into a dead end, and width { $narrow } does not]({ $link }).
found-no-setback = Among these widths, a wider beam never does worse than a narrower one.

## The table

data-title = The table: { $title }
data-description = Every row of the table behind “{ $lesson }”.
table-size = { $tokens } { $tokens ->
    [one] token
   *[other] tokens
} in { $rows } { $rows ->
    [one] row
   *[other] rows
}.
table-counts = A count divided by the sum of its row gives the probability p.
table-weights = The weights are used as they are, in place of probabilities.
table-rest = If a row adds up to less than 1, the rest is shown as “not listed”. The search never picks that rest, and the row is not rescaled.
lookup-position = Each step has its own row. The earlier tokens do not matter.
lookup-prefix = Each sequence has its own row, which is labelled with the whole sequence.
lookup-last = A sequence uses the row of its last token.
lookup-suffix = A sequence uses the row whose label matches its last tokens. If several labels match, the longest one counts.
lookup-prompt = The prompt { $prompt } goes before each sequence. The prompt does not count in the score or the length.
lookup-leaves = If the table has nothing to follow a token, that token counts as an end token.
lookup-end = The end token { $ends } finishes a sequence.
recorded = These numbers come from the model { $model }. Its input was { $text }. Each row holds only the model’s { $n ->
    [one] likeliest token
   *[other] { WORDS($n) } likeliest tokens
}.
recorded-chat = The model got the input as a user’s message, inside its chat template.
recorded-applied = The rows already obey the model’s own rules: { $rules }.
pieces-bytes = A mark such as `⟨e5⟩` shows bytes that are only part of a character.
model-revision = { $model } (revision `{ $revision }`)
pieces = A token is a word, or a piece of a word.
mark-joint = `·` marks a token that joins the token before it, with no space.
mark-space = `␣` stands for a space.
mark-line-break = `\n` stands for a line break.
mark-unknown = `{ $token }` stands for text that the model has no token for.
context-step = step { $step }
context-start = the start, then { $tokens }
entries-probabilities = Next token, its probability p, and ln p
entries-counts = Next token, its count, and ln p
entries-ln = Next token, its ln p, and p
entries-weights = Next token, its weight p, and ln p
entries-plain = Next token, and its number
entries-more = { $n } more, no likelier than these
nothing-follows = nothing: a dead end
rest = not listed: { $p }
rest-under = not listed: less than { $p }
used-at = Back to a step that uses this row: { $steps }.

## Worksheets

worksheet-title = { $lesson }, { $run }: worksheet
worksheet-description = A worksheet for doing this run on paper. { $settings }
answers-title = { $lesson }, { $run }: answers
answers-description = The answers to the worksheet. { $settings }
key-star-note = ★ marks the best sequence, and each candidate that leads to it.
key-excerpt = The worksheet asks only for [step { $step }]({ $link }).
key-rest = The rest of the run, which is not printed
sheet-name = Name:
sheet-fates = Under “Status”, write { $fates }.
sheet-shorten = If a candidate is too long for its cell, write only its parent’s rank and its new token.
sheet-results = The final ranking: rank 1 is the answer
task = Run beam search on the table below. Use width { $width }, and at most { setting-steps }.
task-excerpt = A beam search of width { $width } is about to take step { $step }. Work out only that step. The table lists the sequences in the beam, best first, and the tokens that may follow each.
task-carried = These sequences finished earlier, and are still in the beam: { $who }.
task-prompt = Each sequence comes after the prompt, whose tokens are { $prompt }.
move-start = **Extend.** Begin with the empty sequence, at score 0. At each step, take the kept sequences, best first. Extend each by every token in its row, in order. New score = old score + the printed ln p. (Your last digit may differ from ours.)
move-extend = **Extend.** Take the sequences from the top down. Extend each by every token in its row, in order. New score = old score + the printed ln p. (Your last digit may differ from ours.)
move-block = **Block** { $tests }. A blocked candidate gets no rank. If all of a sequence’s tokens are blocked, treat it as having no row.
test-min-length = every end token that has fewer than { WORDS($n) } { $n ->
    [one] token
   *[other] tokens
} before it (the prompt does not count)
test-no-repeat = every token that { $n ->
    [one] is already in its sequence or in the prompt
   *[other] would repeat a phrase of { WORDS($n) } tokens (look at the prompt and the sequence together)
}
move-drop = The other tokens keep their printed ln p.
move-rescale = In a row with a blocked token, divide each other p by (1 − the blocked p). Take the ln of the result, to { WORDS($n) } places, and use that instead of the printed ln p.
move-carry = Also rank each finished sequence that is still in the beam, at its old score.
move-rank = **Rank** all the candidates together, highest score first. If two tie, the one that you wrote first ranks higher.
move-rank-slack = **Rank** all the candidates together, highest score first. The logarithms are rounded, so scores that differ by { $slack } or less count as a tie. If two tie, the one that you wrote first ranks higher.
move-best-few = The grid is too short for all the candidates, so write down only the best ones.
move-mc = Before you rank, keep only each parent’s best { $n ->
    [one] child
   *[other] { $n } children
}. Its other children get the status mc, and no rank.
move-the-best = { $n ->
    [one] the best candidate
   *[other] the best { $n } candidates
}
move-keep = **Keep** { move-the-best }. Cut the rest.
move-keep-shrink = **Keep** { move-the-best }, but one fewer for each sequence that finished at an earlier step. Cut the rest. A kept candidate with an end token is finished: do not extend it.
move-keep-room = **Keep** { move-the-best }{ $finished ->
    [0] {""}
    [one] , because one sequence has finished already
   *[other] , because { WORDS($finished) } sequences have finished already
}. Cut the rest. A kept candidate with an end token is finished.
move-keep-refill = **Keep** { move-the-best }. A kept candidate with an end token is finished: do not extend it. For each one that finishes, also keep the next candidate that has no end token. Cut the rest.
move-keep-stay = **Keep** { move-the-best }. Cut the rest. A new kept candidate with an end token is finished: do not extend it. A sequence that finished earlier stays if it is kept. If not, it is pushed out.
move-thresholds = **Prune.** Test each kept candidate, except the best, by these rules in order: { $tests }. The first rule that is true drops the candidate, and becomes its status. The place stays empty for this step.
move-thresholds-stay = Leave the sequences that finished earlier out of these tests.
move-thresholds-slack = Numbers that differ by { $slack } or less count as equal.
test-rp = rp, if score ≤ best score ÷ { $value }
test-ap = ap, if score ≤ best score − { $value }
test-rpl = rpl, if ln p ≤ highest ln p − { $log } (that is, p ≤ { $value } × highest p)
move-highest = Here p is that of the last token. Take the highest from all that you kept, including the best.
move-stop = **Stop** after the last allowed step, or when nothing can be extended.
move-stop-ends = **Stop** once { $n ->
    [one] one sequence has
   *[other] { WORDS($n) } sequences have
} finished. Also stop after the last allowed step, or when nothing can be extended. You may not need every grid.
move-stop-stay = **Stop** when every sequence in the beam has finished. Also stop after the last allowed step, or when nothing can be extended. You may not need every grid.
move-stop-top = **Stop** once { $n ->
    [one] one sequence has finished, and a finished sequence
   *[other] { WORDS($n) } sequences have finished, and one of them
} had rank 1 at its step. Also stop after the last allowed step, or when nothing can be extended. You may not need every grid.
move-stop-outlook = **Stop** after the last allowed step, or when nothing can be extended. Once { $n ->
    [one] one sequence has
   *[other] { WORDS($n) } sequences have
} finished, also test after each step. Stop if the best kept score ÷ { $length }^({ $alpha }) ≤ the final score of the { $n ->
    [one] best
   *[other] { ORDINAL($n) } best
} finished sequence. You may not need every grid.
move-this-step = (the step’s number)
move-dead-ends = If a sequence has no row but others do, drop it.
move-results = **The results** are the sequences kept at the last step.
move-results-ends = **The results** are the finished sequences. Add the unfinished sequences that you kept last in two cases: if none has finished, or if you took the last allowed step.
move-results-stay = Leave out every sequence that was pushed out.
move-by-score = Rank the results by score.
move-alpha = Rank the results by final score = score ÷ length^(alpha), with alpha = { $alpha }.
move-alpha-ends = { move-alpha } The length includes the end token.

## Sampling

run-sampled = Sampled, { $filters }
setting-samples = { WORDS($n) } { $n ->
    [one] sample
   *[other] samples
}
setting-samples-first = { OPENING($n) } { $n ->
    [one] sample
   *[other] samples
}
setting-temperature = temperature { $value }
setting-heat = T = { $value }
setting-seed = seed { $seed }
head-drawn = the draw picks { $token }
head-agree = { $n ->
    [2] both
   *[other] all { WORDS($n) }
} samples are the same
head-all-differ = { $n ->
    [2] the two samples are different
   *[other] all { WORDS($n) } samples are different
}
head-ways = { WORDS($n) } samples give { WORDS($ways) } different sequences
sampled-start = { $n ->
    [one] One sample is drawn, one token at a time.
   *[other] { OPENING($n) } separate samples are drawn, one token at a time.
} Each token gets a part of the line from 0 to 1, and a likelier token gets a longer part. A random number, called a draw, then picks one token.
sampled-step = { $n ->
    [one] One sample draws
   *[other] { OPENING($n) } samples each draw
} a number from 0 to 1.
sampled-upset = { $n ->
    [one] Sample { $who } lands on a token that is not the likeliest. Greedy search would never take that token.
   *[other] Samples { $who } land on tokens that are not the likeliest. Greedy search would never take those tokens.
}
sampled-no-upset = Every draw lands on the likeliest token, or on one that ties with it.
sampled-finished = { $n ->
    [one] Sample { $who } has
   *[other] Samples { $who } have
} drawn an end token.
sampled-dead-end = The table has nothing to follow { $n ->
    [one] sample
   *[other] samples
} { $who }.
sampled-outcome = { $n ->
    [one] This is one sample. Another seed may give a different one.
   *[other] { OPENING($n) } samples give { WORDS($ways) } { $ways ->
        [one] sequence
       *[other] different sequences
    }. Sampling has no single answer: each sample is one output.
}
sampled-question = In sample { $sample }, which token comes after { $who }? The next draw is **{ $draw }**. Use this run’s settings.
sampled-last-question = Would a second run give the same samples?
sampled-last-reply = Yes, if it also uses seed { $seed }, because the seed decides the draws. Another seed gives other draws, and so may give other samples.
the-samples = The samples
span = { $low } to { $high }
draw-falls = The draw { $draw } falls in the range { $span }, which belongs to { $token }.
draw-lumped = { $n ->
    [one] one other
   *[other] { $n } others
}
draw-drops-many = The filter { $rule } { $value } drops { $n ->
    [one] one token
   *[other] { $n } tokens
}.
draw-among = { $n ->
    [one] Only one token is on the line.
   *[other] The line holds { $n } tokens, with the likeliest on the left.
}
entries-chances = Next token, and its chance after any temperature and filters
move-line-given = **Lay out** the tokens on a line from 0 to 1, in the order of the row. Each gets a range as long as its chance.
draw-before-model = the model’s own probabilities
task-sample-first = Draw the first token of { $n ->
    [one] one sample
   *[other] each of { WORDS($n) } samples
}. The row comes from a real model, so most of its tokens are only counted.
draw-rescaled = The row adds up to { $total }, so it is rescaled to add up to 1.
draw-sharpened = Temperature { $value } makes the likeliest tokens even likelier.
draw-flattened = Temperature { $value } makes the probabilities more equal.
draw-dropped = The filter **{ $rule }** { $value } drops { $who }.
draw-before = the row as it is in the table
draw-point = { $draw } → { $token }
draw-title = A line from 0 to 1, divided among the tokens: { $point }
draw-numbers = The numbers
draw-row = [This row in the table]({ $link })
odds-title = After { $who }
odds-title-start = At the start
odds-dropped = dropped
key-chance = chance of being drawn
key-listed = the table’s own probability
chances-title = The probability of each token
ranks-title = { $run }: the place of its answer at each step
ranks-axis = place in the ranking
ranks-within = a beam of width { $width } has room for this place
ranks-beyond = no room in that beam
column-token = Token
column-listed = In the row
column-chance = Chance
column-span = Range
column-sample = Sample
column-draws = Draws
task-sample = Draw { $samples } from the table below, each in at most { setting-steps }.
task-draws = The draws, in order: { $draws }.
move-row = **Look up** the row. If its numbers do not add up to 1, divide each by their sum.
move-temperature = **Temperature.** Raise each p to the power 1 ÷ { $value }, and divide each result by the sum of the results.
move-top-k = **Top-k.** Rank the tokens by p, and keep those up to rank { $value }. Divide each kept p by their sum. If two tie, the earlier one in the row ranks higher.
move-top-p = **Top-p.** Take tokens from the likeliest down, until their sum is at least { $value }. Keep only those, and divide each p by that sum. If two tie, take the earlier one in the row first.
move-min-p = **Min-p.** Keep the tokens whose p is at least { $value } × the highest p. Divide each kept p by their sum.
move-line = **Lay out** the tokens on a line from 0 to 1, in the order of the row. Each token’s part is as long as its p.
move-draw = **Draw.** Take the next number from the list. Add the token in whose part that number falls. Use up a number even if only one token is left. Repeat until the sample finishes, has no row or reaches the step limit. Then begin the next sample.
slide-sample = { $sample } draws { $draw }
slide-after = After { $who }:
slide-some-samples = This slide shows { $shown } of the { $n } samples.
slide-ask-draw = The line from 0 to 1 is divided among the tokens. Which token does each draw pick?
slide-line-title = Step { $step }: lay out the line
slide-draw-title = Step { $step }: draw
slide-line-alt = For each sample, a line from 0 to 1 with a part for each token.
terminal-rescaled = Some rows do not add up to 1. They were rescaled before the draw.
worked-row = **{ $row }:** { $working }
worked-temperature = At **temperature** { $value }, each p is raised to the power { $power }: { $powers }. These add up to { $total }, so each is divided by { $total }.
worked-top-k = The filter **top-k** { $value } keeps { $n ->
    [one] only the likeliest token
   *[other] the { WORDS($n) } likeliest tokens
}.
worked-top-p = The filter **top-p** { $value } adds up the probabilities, from the likeliest token down. { $n ->
    [one] The first p, { $sums }, already reaches { $value }, so only one token is kept.
   *[other] The running sums are { $sums }. The last sum reaches { $value }, so { WORDS($n) } tokens are kept.
}
worked-min-p = The filter **min-p** { $value } keeps each token whose probability is at least { $value } × { $highest } = { $least }.
worked-min-p-drops = The next token has only { $p }.
worked-divide = The tokens that are kept had { $total } together, so each probability is divided by { $total }.

## Exams

exam-title = Beam search
exam-title-sampling = Sampling
exam-key-title = { $title }: key
exam-key-about = { $settings } The seed is `{ $seed }`. Anyone who has this seed and the same options can rebuild this key.
exam-verdict = The answer is { $who }, with score **{ $score }**. Accept a score that differs by { $tolerance } or less.
exam-verdict-final = The answer is { $who }, with final score **{ $score }**. Accept a final score that differs by { $tolerance } or less.
exam-verdict-samples = The samples are { $who }. The highest chance at step 1 is **{ $score }**. Accept a chance that differs by { $tolerance } or less.
exam-edition = The exam is of **edition { $n }**. Keep this command, because no other file has the seed:
exam-variants = The variants
exam-points = Only the boxes are marked. Each is worth 1 point, { $n } in all.
exam-working = Space for your working. It is not marked.
exam-move-prune = **Prune.** Compare each kept candidate with the best of its step. Drop it if its score ≤ best score − { $value }. Its place stays empty for this step.
exam-move-draw = **Draw.** Take the sample’s next draw, even if only one token is left. Add the token in whose part it falls.
exam-draws = The draws of sample **{ $sample }** are { $draws }.
exam-three-decimals = Follow these rules for every token. Work with three decimals.
sample-step = Sample { $sample }, step { $step }
sheet-number = Student number:
box-beam = Beam after step { $step }
box-answer = Answer
box-score = Its score (3 decimals)
box-final = Its final score (3 decimals)
box-kept-first = Kept at step 1
box-chance = Highest chance at step 1 (a number)
box-kept = Kept for { $sample } at step { $step }
box-samples = The samples
boxes-plain = For a beam, write the whole sequences that you keep at that step, with commas between them.
boxes-endings = For a beam, write the whole sequences that you keep at that step, with commas between them. Include one that finishes at that step, but none that finished earlier.
boxes-pruning = For a beam, write the whole sequences that are left after pruning, with commas between them.
boxes-answer = The answer is the best result.
boxes-sampling = Under “Kept”, write the tokens that top-p keeps, with commas between them. A token’s chance is its p after top-p. Put commas between the samples too.
scheme-heading = The marking scheme
scheme-points = Each right box earns 1 point, so a sheet earns up to { $n }. A box is right only if nothing in it is missing, and nothing is extra. The quizzes give the same points.
scheme-order = Where a box has commas, what stands between them may come in any order.
scheme-end-token = A student may leave out the end tokens.
scheme-mistakes = Under each variant, the usual mistakes are listed with the boxes that they get wrong, and the points that they still earn.
column-box = Box
usual-mistakes = The usual mistakes
entries-p = Next token, and its probability p
column-right = Right entry
column-points = Points
column-wrong-boxes = The wrong boxes
column-after-temperature = New p
points-of = { $points } of { $most }
quiz-typing = Type one space between the tokens of a sequence.
quiz-or = Or:
column-variant = Variant
quiz-typing-score = Type the score in the form `{ $example }`, with a hyphen from your keyboard and a point. Do not use a comma, and do not copy the minus sign from the table.
quiz-typing-chance = Type the chance in the form `{ $example }`, with a point and three decimals. Do not use a comma.
column-mistake = A student who gives another answer may have done this
quiz-sequence = The answer, with spaces between its tokens:
quiz-score = Its score, to three decimals:
quiz-final = Its final score, to three decimals:
mistake-greedy = Only one sequence was kept at each step. That is greedy search.
mistake-one-child-per-parent = Each parent kept its own best child. All candidates must be ranked together, so the children of one parent can take every place.
mistake-last-token-only = Candidates were ranked by their last token alone. A score is the parent’s score plus ln p.
mistake-no-division = The results were ranked by their raw scores, and not divided by length.
mistake-no-pruning = The pruning rule was not applied.
mistake-never-draws = The likeliest token was always taken, and the draws were not used. That is greedy search.
mistake-no-temperature = The temperature was not applied.
mistake-no-top-p = Top-p was not applied, so every token was kept.
mistake-top-p-first = Top-p was applied before the temperature. The temperature comes first.
mistake-top-p-short = The token with which the sum reaches top-p was dropped. It must be kept.

## Checking a student’s decoder

mistake-adds-probabilities = Probabilities were added, but they have to be multiplied. Add their logarithms instead.
mistake-keeps-worst = The worst candidates were kept. Scores are negative. The closer to zero, the better, so sort from high to low.
mistake-one-step-short = The search takes one step too few. With steps=1, the result should be sequences of one token.
mistake-one-step-long = The search takes one step too many. With steps=1, the result should be sequences of one token.
mistake-too-narrow = The beam holds one sequence too few.
mistake-too-wide = The beam holds one sequence too many.
mistake-never-cuts = The beam is never cut, or is cut only at the end. At every step, keep only as many candidates as the width allows.
mistake-extends-finished = A sequence goes on past its end token. Never extend a sequence that ends with </s>.
mistake-drops-finished = Finished sequences get lost. They must still be there when the results are ranked.
mistake-wrong-scores = The sequences are right, but their scores are wrong. A score is a sum of natural logarithms: math.log(p).
mistake-wrong-order = The sequences are right, but their order is wrong. Return the best first.
mistake-only-the-best = Only the best sequence is returned. Return the whole beam.
mistake-wrong-shape = beam_search must return a list of (tokens, score) pairs, where tokens is a list or tuple of strings.
mistake-no-function = The file has no function beam_search(next_tokens, width, steps).
mistake-crashes = The program stops with an error.
mistake-never-returns = The program does not finish in time. Look for a loop that never ends.
mistake-unknown = The checker does not recognise this mistake. Compare the results below.
mistake-untouched = The function returns what the starter file returns. Write your code into it, and save the file.
mistake-wrong-context = The function does not get its tokens from the right row. Call next_tokens with all the tokens so far, and nothing else. Do not use the starter’s TABLE.
mistake-wrong-width = The result is better than a beam of this width can find. Keep only as many candidates as the argument width says.
check-context = next_tokens was called with { $context }
check-other-task = It has the function of another task. Add --task { $task }.
unmarked-archive = Only zips are opened. Unpack it yourself, and check the folder.
mistake-shared-list = The table cannot make a sequence that was returned. Usually, several candidates share one list, and append changes them all. Make a new sequence for each candidate.
mistake-repeats = The same sequence is returned twice. Check that a finished sequence is saved only once.
mistake-candidates-not-cleared = Unfinished sequences from earlier steps are still in the ranking. Begin each step with an empty list of candidates.
mistake-stops-early = An unfinished sequence is too short, so the search has stopped too soon. Check where your loop returns or breaks.
mistake-stops-at-first-end = The search stops as soon as one sequence finishes. The other sequences must go on.
mistake-stops-when-best-ends = The search stops as soon as the best sequence finishes. The other sequences must go on, because they are results too.
mistake-too-few-results = Too few sequences are returned. Return the finished ones and the last beam, up to the width.
mistake-wrong-key = The scores are right, but a worse candidate was kept over a better one. Sort by the score, and not by the tokens or anything else.
mistake-wrong-beam = The scores are right, but other candidates were kept than the handout says. Keep the best by score, and one fewer for each sequence that finished at an earlier step.
mistake-prunes-too-little = A candidate survives although its score is ap or more below the best of its step. Compare scores that are not yet divided by length.
mistake-prunes-too-much = A candidate is lost although its score is less than ap below the best of its step. Compare it only with the candidates of that step. A pruned place is empty for one step only.
mistake-scores-pile-up = Each score also holds the ln p of the siblings before it. Do not change the parent’s score inside the loop. Give each child a new variable.
mistake-normalises-too-early = Scores are divided by length too early. A search ranks by the plain sum of ln p. If the task asks for a division, do it once, after the last step.
mistake-length-without-end = The length must include the end token.
mistake-not-the-sum = A score does not follow from the sum of its tokens’ ln p. If the task asks for a final score, check the division too.
mistake-wrong-token = The chances are right, but the draw falls on another token. Lay out the kept tokens in the order of the row, and use one number for each token.
mistake-wrong-length = The sample has the wrong length. Draw one token for each number. Stop sooner only after </s>, and return that token too.
mistake-wrong-chances = A chance is wrong. The power is 1 / temperature. After the temperature, and again after top-p, divide by the sum so that the chances add up to 1.
convention-fill = fill: candidates are taken in order until the beam is full, and the finished ones among them are saved
check-all-pass = { $file }: all three stages pass.
check-no-function = The file has no function { $function }.
check-wrong-shape = { $function } must return a list of pairs, as the handout describes.
check-error-in-cell = Cell { $cell }, line { $line }: { $error }
check-astray-with = The first difference is at step { $step }, with { $arguments }, on this table:
check-wrong-score = "{ $who }" is returned with { $theirs }, but its tokens give { $ours }.
check-unmarked = { $file }: not marked. { $reason }
unmarked-package = It needs the package { $package }, which is not installed here. Install it, and check again. If that is a file of the student’s, it was not handed in.
unmarked-not-python = It is not a Python script or a notebook.
unmarked-helper = It does not have the task’s function, so it is taken for a helper of another file.
unmarked-litter = A system or an editor has added it, or it is hidden.
unmarked-empty = It holds no files.
unmarked-link = It is a link to a folder. Check that folder by its own name.
unmarked-cannot-open = It cannot be opened. Check its permissions.
unmarked-not-text = It is not UTF-8 text. Open it in an editor, and save it as UTF-8.
unmarked-bad-notebook = The notebook is damaged, or is older than format 4. Open it in Jupyter, and save it again.
unmarked-bad-zip = The zip is damaged, or needs a password. Unpack it yourself, and check the folder.
unmarked-too-large = It is too large, or lies inside too many zips. Take the solution out of it, and check that.
gradebook-late = Handed in late.
gradebook-not-counted = { $file } was tried too, and is no better.
gradescope-stage = Stage { $n }: { $stage }
convention-shrink = shrink: the beam narrows for each finished sequence
convention-refill = refill: a finished sequence’s place is refilled
convention-stay = stay: finished sequences stay in the beam
convention-vacate = vacate: a finished sequence’s place is empty for one step
convention-collect = collect: every candidate with an end token finishes, and the beam stays full
check-passed = { $file }: all three stages pass. Its convention is { $how }.
check-failed = { $file }: stage { $stage } of 3 fails: { $mistake }
check-error = { $error }
check-error-at = Line { $line }: { $error }
check-shape = The function returned { $returned }
check-astray = The first difference is at step { $step }, with width { $width }, on this table:
check-expected = expected
check-returned = returned
check-see = See this page of the course: { $link }

## A site for one table

site-title = Beam search, step by step
own-explainer = Explainer
own-description = How beam search works, shown on one table with a page for every width and step.
own-problem = A model writes a sequence one token at a time. It gives a probability to each token that could come next. Which whole sequence is likeliest? There are soon too many sequences to try them all.
own-problem-alpha = A model writes a sequence one token at a time. It gives a probability to each token that could come next. Which whole sequence is best? Here each score is divided by length^(alpha), so the best sequence may not be the likeliest. There are soon too many sequences to try them all.
own-idea = Greedy search takes the likeliest token each time. Beam search keeps the best few partial sequences, so a sequence that begins badly can still win. These sequences are called the **beam**. Their number is the beam’s **width**.
own-how = How it works
own-start = Start with the empty sequence, at score 0.
own-extend = Extend each sequence in the beam by every token that may follow it. The longer sequences are the candidates.
own-score = Score each candidate: take the score of its parent, the sequence that it extends, and add the logarithm of the new token’s probability.
own-rank = Rank all the candidates together. In a tie, the candidate that was made first ranks higher.
own-keep = Keep as many candidates as the width allows. Repeat from item 2, until the sequences end or the step limit is reached.
own-answer = When the search stops, the best sequence that it has found is the answer. A better sequence may exist, because a candidate that is cut never comes back.
own-findings = What happens on this table
own-lesson-description = Beam search on one table, with its runs side by side and a page for every step.
own-runs = Each run below searches [the same table]({ $link }). Pick a run to follow it step by step.
own-shown = What the runs show
own-work = Work and reward

## Around every page

tab = { $title } · { $site }
skip = Skip to the content
contents = Contents
site-map = Site map: every page and file
next-chapter = Next: { $title } →
back-to-chapter = ← Back to: { $title }
control-run = Run
control-width = Width
control-step = Step
control-turn = Previous and next
control-foot = Previous and next, at the end of the page
back-to-step = ← Step { $step }
on-to-step = Step { $step } →
back-to-lesson = ← Lesson
on-to-lesson = Lesson →
this-run = This run
to-steps = Step by step
to-run = The whole run on one page
to-worksheet = Worksheet
to-answers = Answers
to-trace = Trace as JSON
to-table = The table
to-compare = Compare the runs
to-lesson = Back to the lesson
run-title = { $lesson }, { $run }: all steps
run-description = The whole run on one page. { $settings }
run-abridged = This run is too long to show in full on one page. Each step’s heading leads to its own page.
data-abridged = This table is too large for one page. Of its { $n } rows, { $shown } are shown, each with its likeliest tokens. [The JSON file]({ $link }) has them all.
links-abridged = The pages and figures of single steps are too many to list. Each run’s first page leads to them.
links-title = Every address
links-description = Each page, figure and file of this site, with what it shows.
links-about = You can link to any of these from your own material. To link to one candidate, click its rank and copy the address, such as `step-1.html#c2`. To link to a row of a table, add the row’s number, as in `data.html#row-1`.
top-folder = The top folder
file-table = The table as JSON
file-trace = The run’s trace, as JSON
file-style = The style sheet
file-missing = The page for an address that does not exist
file-links = This list
file-sitemap = The sitemap, for search engines
file-own = A file that goes with the lessons
missing-title = No such page
missing-description = There is no page at this address.
missing = “{ $site }” has nothing at this address. Check the address for a typing mistake. The address of a step ends like `k2/step-3.html`.
missing-ways = Go to [the first page]({ $first }), or to [the list of every address]({ $links }).
missing-shorten = To find the first page, delete the address from its end, one part at a time, until a page appears.

## The terminal

terminal-dead-end = dead end: { $who }
terminal-more = and { $n } more, all dropped
terminal-threshold = { $rule } threshold: { $line }
terminal-built = Results: { WORDS($n) } nodes built
terminal-finished = { terminal-built }; stopped because as many sequences have finished as the beam is wide
terminal-no-hope = { terminal-built }; stopped because the best unfinished sequence fails the test above
terminal-top = { terminal-built }; stopped because enough sequences have finished, and one of them ranked first
terminal-exhausted = { terminal-built }; stopped because nothing can be extended
terminal-steps = { terminal-built }; stopped because the last step is reached
terminal-answer = Answer: { $text }

## Slides

slides-title = { $lesson }, { $run }
slides-page-title = { $deck }: slides
slides-description = The run as slides, with one slide for each part of a step. { $settings }
to-slides = Slides
to-slide = This step as slides
slide-foot = { $deck } · { $settings }
slide-move-extend = Extend
slide-move-rank = Rank
slide-move-keep = Keep
slide-task = We look for the best sequence, and keep { $n ->
    [one] only one
   *[other] up to { WORDS($n) }
} at each step.
slide-range = These slides show steps { $first } to { $last } of { $n }.
slide-entries = the next token, and its p
slide-chances = Next token, and its probability
slide-first-row = The likeliest first tokens
slide-start-alt = Tokens that may come next, each with a bar for its probability.
slide-extend-title = Step { $step }: extend
slide-extend-start = The empty sequence gives { WORDS($n) } { $n ->
    [one] candidate
   *[other] candidates
}.
slide-extend = { $parents ->
    [one] One sequence gives
   *[other] { OPENING($parents) } sequences give
} { WORDS($n) } { $n ->
    [one] candidate
   *[other] candidates
}.
slide-ask = The beam has room for { WORDS($n) }. Which { $n ->
    [one] candidate survives
   *[other] candidates survive
}?
slide-ask-pruned = The beam has room for { WORDS($n) }, and the pruning rules apply. Which { $n ->
    [one] candidate survives
   *[other] candidates survive
}?
slide-ask-scores = { $n ->
    [one] What is its score?
   *[other] The beam has room for them all. What are their scores?
}
slide-extend-alt = The search tree, and the new candidates with their sums: { $rows }.
slide-alt-row = { $who } ({ $detail })
slide-some = { $shown } of { $n }
slide-rank-title = Step { $step }: rank
slide-rank = { $n ->
    [one] There is only one candidate to rank.
   *[other] The children of all parents are ranked together, by score.
}
slide-rank-tie = In a tie, the candidate that was made first ranks higher.
slide-rank-alt = The search tree, and the candidates with their scores, best first: { $rows }.
slide-keep-title = Step { $step }: { $headline }
slide-line-unshown = { $line }; { $n } not shown
slide-keep-alt = The search tree, and the ranking with its cut line. { $tally } The survivors: { $who }.
slide-stop-title = Step { $step }: stop, or go on?
slide-carried = { $score }, from before
slide-carried-ask = The sequences that finished earlier compete too, which makes { WORDS($n) } in all.
slide-last-cut = the last cut
slide-answer-title = { $run }: { $headline }
slide-answer-alt = The final ranking: { $who }.
slide-race = The race: higher is likelier
slide-key-star = ★ leads to the best sequence.
slide-key-letter = A letter and a colour mark each parent and its children.
slide-rule-alpha = **Alpha { $value }:** final score = score ÷ length^({ $value }).
slide-rule-min-length = **Minimum length { $n }:** an end token is blocked until the sequence has that many tokens.
slide-rule-no-repeat = **No repeats:** a token is blocked if it would repeat a phrase of length { $n }.
slide-rule-mc = **mc { $value }:** drop a candidate if its rank among its parent’s children > { $value }.
slide-rule-rp = **rp { $value }:** drop a candidate if its score ≤ the best score ÷ { $value }.
slide-rule-ap = **ap { $value }:** drop a candidate if its score ≤ the best score − { $value }.
slide-rule-rpl = **rpl { $value }:** drop a candidate if its last token’s p ≤ { $value } × the highest such p in the beam.
slide-rule-temperature = **Temperature { $value }:** raise each p to the power 1 ÷ { $value }, and rescale to a sum of 1.
slide-rule-top-k = **Top-k:** keep the tokens up to rank { $value }, and rescale.
slide-rule-top-p = **Top-p:** keep the likeliest tokens until they add up to at least { $value }, and rescale.
slide-rule-min-p = **Min-p:** keep each token with p ≥ { $value } × the highest p, and rescale.
slide-back = ← Back
slide-on = Next →
slide-leave = Open this step’s page
slide-ask-title = { $n ->
    [one] Which one survives?
   *[other] Which { WORDS($n) } survive?
}
slide-ask-room = The beam has room for { WORDS($n) }. Take a minute, and ask your neighbour.
slide-ask-alt = The search tree, and the probability of each new candidate: { $rows }.
slide-survive-title = { $who } { $n ->
    [one] survives
   *[other] survive
}
algorithm-start = beam = [start]
algorithm-repeat = for each step:
algorithm-extend = extend each sequence
algorithm-score = add ln p to its score
algorithm-rank = rank them all
algorithm-keep = keep the k best
algorithm-return = return the best
notes-on = **{ $title }.** { $said }
notes-answer = **The answer:** { $said }.
notes-link = Notes
notes-title = { $deck }: slides with notes
notes-about = This lecture has { $n } { $n ->
    [one] slide
   *[other] slides
}. Each stands beside what the speaker says.
notes-length = The times in the notes add up to { $minutes } minutes.
notes-claims = The sign ✓ marks a statement that a program has tested against the numbers.
notes-present = Open the slides
notes-slide = Slide { $number }
notes-clock = minute { $first } to { $last }
column-part = Part
column-slides = Slides
column-minutes = Minutes
lectures = Lectures
chapter-decks = This lesson’s runs as slides:
slide-self = Slide { $number } of { $n }
file-slides-pptx = Slides for PowerPoint
file-slides-pdf = Slides as PDF

## Labels of figures

tree-omits = Not drawn: { $what }.
tree-omits-kept = { $n } more in the beam
tree-omits-finished = { $n ->
    [one] 1 finished sequence
   *[other] { $n } finished sequences
}
race-axis = probability, compared with each step’s leader
race-leader = leader
race-half = half
race-ahead = { $share } likelier
race-times = { $times } times as likely
race-far-ahead = far likelier
map-best-answer = ★ the best, and the answer
key-map-best = leads to the best sequence
key-map-lost = the search loses it here
key-work-saved = work that pruning saves
key-unpruned-bleu = BLEU without pruning
products-title = Each sequence’s probability, multiplied out

## The book

book-page = The book on one page
book-epub = E-book (EPUB)
book-description = Every chapter of the course on one page, to search, print or read offline.
file-book-page = The whole course on one page, ready to print
file-book-epub = The whole course as an e-book
book-about = This book holds every chapter of the course. The sign ✓ means that a program has checked the statement before it. A number in square brackets refers to the evidence in the part “Steps and tables”, at the back. You need that part only if you want to check a statement yourself.
book-hosted = The course’s website has every step of every search, with slides and worksheets: [{ $address }]({ $link })
book-chapter = { $number }. { $title }
book-answers = Answers to the exercises
book-exercise = Exercise { $number }
book-to-question = The question
book-to-answer = Go to the answer
book-evidence = Steps and tables
book-evidence-about = The chapters refer to these by their numbers. In a ranking, the letter before a candidate names its parent. A star marks a candidate that leads to the best sequence.
book-evidence-heading = { "[" }{ $number }] { $title }
book-after-label = :
book-see-evidence = { "[" }{ $number }]
book-see-chapter = (chapter { $number })
book-appendix = Appendix: { $title }
book-of-chapter = Chapter { $number }
axis-threshold = { $rule } threshold: { $value }

## Speech

lookup-frames = The table gives each token a probability in each frame of sound. The token { $blank } is the blank, which writes nothing.
context-frame = frame { $frame }
recorded-sound = These numbers come from the model { $model }. It listened to the file { $file }, which is { $seconds } seconds long.
speech-blank = blank
speech-empty = (empty)
speech-the-empty-text = the empty text
speech-frame = frame
speech-settings = Width { $width } on { $n } { $n ->
    [one] frame
   *[other] frames
}. The blank is { $blank }.
speech-settings-words = Only { $n ->
    [one] one word is
   *[other] { $n } words are
} allowed.
speech-head-start = the text is still empty
speech-start = Each step reads one frame. Each text in the beam has two sums: one for its paths that end in a blank, and one for its paths that end in a letter. At the start, the beam holds only the empty text. It has no letter yet, so its first sum is 1 and its second is 0.
speech-some-frames = Only { $shown } of the { $n } frames have a page: the last one, and frames in which the best text changes.
speech-head-answer = the answer is { $who }
speech-answer = The answer is { $who }, with a total of { $p }.
speech-whole-answer = The whole answer is { $who }.
speech-finds-best = No text is likelier.
speech-finds-best-allowed = No allowed text is likelier.
speech-misses-best = The search misses the likeliest text, which is { $who }, with probability { $p }.
speech-path-agrees = The likeliest path spells the answer too.
speech-path-differs = The likeliest path spells { $who }.
speech-stuck = The search stops here, because the list of words allows no candidate in frame { $frame }.
speech-unfinished = It stops in the middle of a word, because no candidate of the last frame ends on a listed word. A wider beam may help.
speech-head-merge = { WORDS($n) } ways lead to { $who }, so they merge
speech-merge = { OPENING($n) } ways lead to { $who }. They come from { $parents }. Their probabilities add up: { $sum } = { $p }.
speech-head-leader = the best text is now { $who }
speech-leader = After this frame, { $who } has the largest total in the beam, { $p }. Before it, the best text was { $earlier }.
speech-head-same = the best text is still { $who }
speech-same = A step does not have to add a token. The best text is still { $who }, and its total is now { $p }.
speech-head-forbidden = the list of words blocks { $who }
speech-forbidden = With a total of { $p }, { $who } would have been kept. But the list of words does not allow it.
speech-forbidden-end = With a total of { $p }, { $who } would have been kept. But this is the last frame, so a text must now consist of whole words from the list.
speech-double = The text { $who } has { $token } twice in a row. To get there from { $parent }, a path must end in a blank. Otherwise the two tokens merge into one.
speech-tie = There is a tie between { $winner } and { $who }. The one that was made first is kept.
speech-in-the-beam = In the beam
speech-before-frame = Before frame { $frame }
speech-after-frame = After frame { $frame }
speech-key-blank = paths that end in a blank
speech-key-token = paths that end in a letter
speech-key-folded = one or more frames that are almost surely blank
speech-key-path = one path
speech-key-many = several very unlikely paths
speech-key-likeliest = the likeliest path
speech-grid-title = The probability of each token in each frame, and the likeliest path
speech-bars-title = The likeliest texts, each as a bar made of its paths
speech-first-frames = The figure ends at frame { $last } of { $n }.
speech-column-text = Text
speech-column-blank = Ends in a blank
speech-column-token = Ends in a letter
speech-column-total = Total
speech-column-seen = Total found
speech-column-whole = Whole probability
speech-entries = Token, and its probability
speech-the-path = Likeliest path
speech-whole-note = A search adds up only the paths that it has kept, and the score is the natural logarithm of that total. The whole probability is the sum of all the text’s paths.
speech-sums-note = In each product, the first number comes from a text in the beam, and the second from { $frame }. Numbers are rounded to four digits.
speech-unlisted = { $n ->
    [one] One more candidate is
   *[other] { OPENING($n) } more candidates are
} not kept, and not listed.
speech-faint-ways = The figure leaves out ways that give less than 0.0001 of a total.
speech-abridged = In a long text, … stands for words that the best text has too.
speech-question = Here is frame { $frame }. Which text is the best after it, and what are its two sums?
speech-question-later = The next page is about frame { $frame }, which is shown here. Can you guess which text is the best after it?
speech-reply = The best is { $who }. Its paths that end in a blank give { $blank }. Its paths that end in a letter give { $token }. So its total is { $p }.
speech-question-last = Has the search added up all the paths of its answer?
speech-reply-all = Yes. Its total is the whole probability of that text.
speech-reply-nearly = Nearly. It has lost some paths, but they are too unlikely to change the first three digits.
speech-reply-part = No. It found { $seen }, and the whole probability is { $whole }. The other paths went through texts that were cut from the beam.
speech-question-stuck = What could get the search past this frame?
speech-reply-stuck = A wider beam may keep a text that can go on. It may also help to allow more texts.
speech-task = Find a likely text with a beam of width { $n }.
speech-task-frame = Work out the two sums and the total of each text in the last table, after frame { $frame }.
speech-rule-blank = A **blank** leaves a text as it is. Multiply the text’s total by the blank’s probability. These paths end in a blank.
speech-rule-repeat = If a token repeats the text’s **last token**, multiply its probability by each of the two sums. The paths that end in a letter keep the same text. The paths that end in a blank write that token a second time.
speech-rule-other = Any **other token** is added to the text. Multiply the text’s total by the token’s probability.
speech-rule-merge = **Merge:** add up all the products that lead to the same text. Keep those that end in a blank apart from those that end in a letter. The two sums together are the total.
speech-rule-words = Only these words are allowed: { $words }. Drop a text that cannot become a series of them. In the last frame, also drop a text that stops in the middle of a word.
speech-rule-keep = **Keep** the { $n ->
    [one] text with the largest total
   *[other] { WORDS($n) } texts with the largest totals
}, and go on to the next frame.
speech-rule-tie = In a tie, the text that you reached first ranks higher. Go through the beam from the best text down, and through a row from left to right.
speech-hint = For each frame, write down the texts that are kept, with the best first. Keep four digits of each number.
speech-given = Only the texts of the beam and the tokens of the frame that you need are given.
speech-found-same = { $runs }: the answer is { $who }, which the likeliest path spells too.
speech-found-likelier = { $runs }: the answer is { $who }. It is likelier than { $other }, which the likeliest path spells.
speech-found-less-likely = { $runs }: the answer is { $who }. It is less likely than { $other }, which the likeliest path spells.
speech-found-equal = { $runs }: the answer is { $who }. It is just as likely as { $other }, which the likeliest path spells.
speech-found-none = { $run }: the search does not reach a whole text that is allowed.
speech-found-best = Adding up every path shows that the best text is { $who }, with probability { $p }.
speech-slide-extend = Frame { $frame }: each text takes each token
speech-slide-ask = A blank or a repeated token can leave a text as it is. What does each candidate add up to?
speech-slide-key = Hollow blocks are paths that end in a blank. Filled blocks end in a letter.
speech-slide-title = Frame { $frame }: { $headline }
speech-slide-alt = The ways from the beam to these candidates: { $rows }.
speech-own-description = How beam search turns frames of sound into text, shown on one table.
speech-own-problem = A speech model cuts a sound into short frames, and gives each token a probability in each frame. A path takes one token from each frame. To read a path as a text, merge its repeats, and then drop its blanks. The line below is the likeliest path.
speech-own-keep = **Keep** the texts with the largest totals, as many as the width allows. Then go on to the next frame.
speech-own-paths = Many paths can spell the same text, and the probability of a text is the sum of all its paths. So the likeliest path does not always spell the likeliest text. The search keeps the best few texts, and adds up their paths as it goes.
speech-settings-pattern = The text must match { $what }.
speech-stuck-pattern = The search stops here, because no candidate of frame { $frame } can become an allowed text.
speech-unfinished-pattern = This text is not complete, because no candidate of the last frame is an allowed text. A wider beam may help.
speech-no-match = With a total of { $p }, { $who } would have been kept. But no text that begins like this can match the pattern.
speech-no-match-end = With a total of { $p }, { $who } would have been kept. But this is the last frame, so a text must now match the whole pattern.
speech-rule-pattern = Drop a text that can no longer match the regular expression { $what }. In the last frame, drop every text that does not match it.

## Groups

variety-label = Width { $width }, { $n } groups, penalty { $value }
variety-settings = There are { WORDS($n) } groups, with the penalty { $value }.
variety-group = Group { $number }
variety-group-room = Group { $number } (keep { $n })
variety-first = goes first
variety-waits = waits for its turn
variety-loses = { $value } for { $tokens }
variety-loses-each = { $value } per earlier use
variety-more-groups = Groups that are not drawn: { $n }
variety-key-bar = the probability, after the penalties. The number is score + penalty
variety-key-lost = the part that the penalties take away
variety-term-penalty = penalty
variety-head-start = every group begins with the empty sequence
variety-rule = There are { WORDS($groups) } groups, and each is a beam of width { $n }. In every step they go in turn. A candidate loses { $value } for each survivor of an earlier group that took the same token in that step.
variety-head-avoids = group { $group } avoids { $token }
variety-avoids = Group { $group } would have kept { $who }. But there is now a penalty for { $tokens }, so it keeps { $instead } instead.
variety-head-pays = group { $group } takes { $token } even with a penalty
variety-pays = The token { $token } has been taken already, so { $who } loses { $value } in this step. Group { $group } still keeps it.
variety-head-unaffected = no group has to avoid a token
variety-unaffected = Each group keeps what it would have kept if it had gone first.
variety-shared = Groups { $groups } now hold the same sequence, { $who }.
variety-head-results = { $n ->
    [one] the groups end with only one first token
   *[other] the results begin with { WORDS($n) } different tokens
}
variety-results = The results of all the groups are ranked together, without their penalties.
variety-repeats = More than one group has found the same sequence, so { $n ->
    [one] one result is a repeat
   *[other] { WORDS($n) } results are repeats
}.
variety-places-left = Each of these takes one place from its own group.
variety-ask = What does each group keep at step { $step }? A token costs { $value } for each survivor of an earlier group that takes it.
variety-parent = Group { $group }: { $who }, penalty{"\u00A0"}{ $penalty }
variety-task = A diverse beam search is about to take step { $step }. Work out only that step, one group after another.
variety-move-extend = **Extend** each sequence of the group by every token in its row, in order. New score = old score + the printed ln p.
variety-move-penalty = **Find the penalty.** Begin with the parent’s penalty. Subtract { $value } for each candidate that an earlier group has kept in this step, and that ends in the same token.
variety-move-rank = **Rank** the group’s candidates by score + penalty, highest first. If two tie, the one that you made first ranks higher.
variety-move-slack = The logarithms are rounded, so sums that differ by { $slack } or less count as a tie.
variety-move-keep = **Keep** as many as the group has room for. Then go on to the next group.
variety-hint = For each group, write down only its best few candidates.
variety-column-penalty = Penalty
variety-column-sum = Sum
variety-column-results = Different results
variety-column-first = Different first tokens
variety-column-tokens = Different tokens
variety-column-mean = Mean score
variety-slide-task = We look for varied sequences, with { WORDS($groups) } groups that each keep { WORDS($n) }.
variety-slide-extend = Step { $step }: each group has its own candidates
variety-slide-keep = Step { $step }: { $headline }
variety-slide-key = Each number is score + penalty. A penalty takes away the dashed part of a bar.
variety-slide-alt = The best candidates of each group, before the penalties of this step.
variety-slide-alt-kept = The best candidates of each group, with their penalties. The groups keep { $who }.
variety-own-description = How groups make the results of beam search more varied, shown on one table.
variety-own-problem = Beam search keeps the best few sequences at each step. They often share their beginning, so its results can be nearly the same.
variety-own-idea = Diverse beam search divides the width among groups, and each group is a beam of its own. In every step the groups go in turn. A candidate gets a penalty if an earlier group has just taken the same token. Here is the first step.

## Rules on the text

setting-words = { $n ->
    [one] one allowed word
   *[other] { $n } allowed words
}
setting-pattern = pattern { $what }
slide-rule-words = **Allowed words:** { $what }.
slide-rule-pattern = **Pattern:** the whole text must match { $what }.
head-blocked-pattern = the pattern blocks { $who }
head-blocked-words = the list of words blocks { $who }
blocked-no-match = The pattern blocks { $who }. No text that begins like this can match it.
blocked-unlisted = The list of words blocks { $who }. No text that begins like this has only listed words.
blocked-short-pattern = { $who } { $n ->
    [one] is
   *[other] are
} blocked, because the text would stop there, before it matches the whole pattern.
blocked-short-words = { $who } { $n ->
    [one] is
   *[other] are
} blocked, because the text would stop there, in the middle of a listed word.
head-answer-none = the search finds no allowed text
unmet-pattern = The search has no result, because it reaches no text that matches { $what }.
unmet-words = The search has no result, because it reaches no text that ends on a whole listed word.
unmet-why = The table has such a text, but the search has dropped its beginning. A wider beam can keep it.
unmet-why-unknown = A wider beam or more steps may help.
move-words = **Block** a token if the text could then not consist of these words alone: { $what }. Capital letters do not matter. { move-whole-text }
move-pattern = **Block** a token if the text could then no longer match the regular expression { $what }. { move-whole-text }
move-whole-text = A text stops at an end token, at step { $n }, or at a token that has no row. It must then be complete and allowed as it is. An end token is not part of the text.
move-blocked-unranked = A blocked candidate gets no rank. If all of a sequence’s tokens are blocked, treat it as having no row.
draw-tokens = { $n ->
    [one] one token
   *[other] { $n } tokens
}
draw-no-match = The pattern blocks { $who }.
draw-unlisted = The list of words blocks { $who }.
sampled-only-allowed = A blocked token gets no part of the line, so it cannot be drawn.
sampled-blocked = No allowed token can follow { $n ->
    [one] sample
   *[other] samples
} { $who }.
sampled-not-allowed = { $n ->
    [one] One sample stops before its text is
   *[other] { OPENING($n) } samples stop before their texts are
} complete and allowed, because every next token is blocked.
move-divide-the-allowed = Divide each other p by the sum of those that are left. If none is left, the sample stops.
last-beam = The last beam, which holds no allowed text
recorded-and-more = These numbers come from the model { $model }. Its input was { $text }. Each row holds the model’s { WORDS($n) } likeliest tokens. Some rows also hold less likely tokens, which a run with a rule needs.
recorded-top-and-more = Only the model’s { WORDS($n) } likeliest next tokens were recorded, and the tokens that a run with a rule needs.
recorded-fill-allowed = The beam has room for every candidate. The model’s other tokens are blocked, or less likely.
results-lacking = { $who } { $n ->
    [one] does not yet have what the run asks for, so it is
   *[other] do not yet have what the run asks for, so they are
} not in this ranking.
only-obeying = Only the sequences that this run’s settings allow are counted.

## Choosing by agreement

column-before-choice = Rank by score
slide-choice-title = The end: { $headline }
choosing-settings = The answer is chosen by agreement.
choosing-head-alone = there is only one result to choose from
choosing-head-result = result { $name } agrees most with the others
choosing-head-sample = sample { $name } agrees most with the others
choosing-alone = The answer is { $who }. There is nothing to compare it with.
choosing-chosen = The answer is { $who }. Its mean overlap with the others is { $mean }, and none of them has a higher one.
choosing-same = The search had ranked it first too.
choosing-differs = The search had ranked { $who } first, but its mean overlap is { $mean }.
choosing-tie = Another result has exactly the same mean as the answer. In a tie, the order of the search decides.
choosing-tie-samples = Another sample has exactly the same mean. In a tie, the one that was drawn first wins.
choosing-title = The overlap of every two results, and the mean of each line
choosing-results = Results, by score
choosing-samples = Samples
choosing-mean = mean
choosing-some = { $shown } of { $n } are shown. Each mean counts all the others.
choosing-key-cell = the overlap of two results, in percent
choosing-key-chosen = chosen: the highest mean
choosing-column-mean = Mean overlap
choosing-column-name = Result
choosing-column-units = Its { $units }
choosing-tokens = tokens
choosing-words = words
choosing-task = A decoder has made the { WORDS($n) } results below. Choose the one that agrees most with the others. End tokens are left out.
choosing-task-two = A decoder has made the { WORDS($n) } results below. Which of the first two agrees more with all the others? End tokens are left out.
choosing-move-shared = **Count** the { $units } that two results share. Their order does not matter. If both results have one of them twice, it counts twice.
choosing-move-overlap = **Overlap** = 2 × the shared { $units } ÷ the two lengths together. Write it in percent. Two empty results have 100.
choosing-move-mean = **Add up** each line, and divide by { $n }.
choosing-move-choose = **Choose** the highest mean. If two tie, the earlier line wins.
choosing-move-not-asked = The run then reorders its results by agreement. This sheet does not ask for that.
choosing-slide-rule = **Overlap** = 2 × the shared { $units } ÷ the two lengths together, in percent.
choosing-own-description = How to choose among the results of a search by their agreement, shown on one table.
choosing-own-problem = Beam search gives several results, and usually we take the likeliest. But that one can be quite unlike all the others.
choosing-own-idea = Here we choose the result that is most like the others. The **overlap** of two results tells how much of them is the same, in any order. The result with the highest mean overlap is the answer.
arm-agreement = chosen by agreement of words
arm-agreement-chrf = chosen by agreement in chrF

## Required words

key-same-parent = same colour: same parent
entries-others = { $n } more, which cannot survive
lineup-answer = answer · { $aside }
lineup-finished = finished · { $aside }
lineup-by-model = By probability
lineup-slide-extend = Step { $step }: the candidates, as the model ranks them
lineup-slide-alt = The candidates in one ranking, with a bar for each one’s probability.
lineup-slide-alt-kept = The candidates in their new order, with the cut. The survivors are { $who }.
setting-require = required: { $what }
slide-rule-require = **Required:** { $what }. A candidate’s bank is the number of required tokens that it has.
move-require = **Block** an end token unless its sequence has { $what }.
blocked-short-require = { $who } { $n ->
    [one] is
   *[other] are
} blocked, because only the top bank may take an end token.
unmet-require = The top bank stays empty, so the search has no result. It reaches no text that has { $what }.
steering-rule = Every result must have { $what }. Each candidate goes into a bank, from 0 to { $top }, by how many of the required tokens it has. Each bank keeps its best { $n ->
    [one] candidate
   *[other] { WORDS($n) } candidates
}.
steering-only-the-top = Only the top bank gives results.
steering-head-start = the empty sequence is in bank 0
steering-head-rescued = bank { $bank } keeps a candidate that a plain beam would cut
steering-rescued = In one ranking of all the candidates, { $who } would be { $place }, and width { $n } would cut it. But it competes only within bank { $bank }, and there it survives.
steering-head-top = a candidate reaches the top bank
steering-top = { $who } has { $what }, so it is in the top bank. That bank was empty until now.
steering-head-falls = a candidate falls back to a lower bank
steering-falls = { $who } does not go on with the phrase that its parent had begun. So it falls from bank { $before } to bank { $after }.
steering-head-empty = no candidate is in the top bank
steering-empty = No candidate of this step has { $what }. Each lower bank keeps its best.
steering-head-ordinary = the banks keep only the likeliest candidates
steering-ordinary = Every survivor of this step is also among the best of all the candidates. The top bank holds those that have { $what }.
steering-ask = Which bank does each candidate of step { $step } go into? What does each bank keep, at width { $n }?
steering-bank = Bank { $number }
steering-bank-all = Bank { $number }: has { $what }
steering-bank-some = Bank { $number }: has { $number } of the { $n } required tokens
steering-bank-none = Bank { $number }: still needs { $what }
steering-bank-room = Bank { $number } (keep { $n })
steering-of-all = overall { $place }
steering-places-left = Each of these takes one place from the top bank.
steering-task = A grid beam search is about to take step { $step }. Work out only that step.
steering-move-bank = **Find the bank** of each candidate. The required phrases are: { $phrases }. A whole phrase counts with all its tokens, wherever it stands. A part of a phrase counts only if it is the phrase’s beginning, and the candidate ends with it. Count only one such part, the longest.
move-rank-banks = **Rank** the candidates within each bank, highest score first. If two tie, the one that you made first ranks higher.
steering-move-keep = **Keep** as many as each bank has room for. Cut the rest.
steering-hint = For each bank, write down only its best few candidates. You may not need every line. A bank that is not listed gets no candidate.
steering-slide-task = We look for the best sequence that has { $what }, and keep up to { WORDS($n) } in each bank.
steering-own-description = How beam search finds a text that has required words, shown on one table.
steering-own-problem = Sometimes a text must contain a certain word. If the model finds that word unlikely, an ordinary beam cuts every candidate that has it.
steering-own-idea = Grid beam search sorts the candidates into **banks**, by how many of the required tokens they have. Each bank is a beam of its own, so a candidate competes only with those that have got equally far. Only the top bank gives results.
lineup-place = { ORDINAL($place) }
lineup-place-or-lower = { ORDINAL($place) } or lower
the-best-allowed = the best of the allowed sequences
field-allowed = the { WORDS($n) } allowed sequences
a-likely-token = a likely token
steering-move-bank-words = **Find the bank** of each candidate. Count how many of these it has: { $phrases }.

## Search with a judge

reasoning-settings = A judge ranks the candidates.
reasoning-settings-samples = A judge picks one sample.
reasoning-rule = At each step, a judge gives every candidate a value. The beam keeps { $n ->
    [one] the candidate with the highest value
   *[other] up to { WORDS($n) } candidates, with the highest values
}. The model’s score only decides between equal values.
reasoning-head-overrules = the judge disagrees with the model
reasoning-overrules = By the model’s scores, { $who } would be kept and { $other } would be cut. But the judge gives them { $value } and { $higher }, so it is the other way round.
reasoning-head-agrees = the judge keeps what the model would keep
reasoning-agrees = The candidates with the highest values are also the likeliest ones.
reasoning-all-survive = The beam has room for every candidate, so the judge only puts them in order.
reasoning-head-undecided = the model decides between two equal values
reasoning-undecided = The judge gives { $value } to both { $who } and { $other }. There is room for only one of them, so the likelier one survives.
reasoning-head-answer = the judge gives the answer the value { $value }
reasoning-head-sample = the judge picks sample { $name }
reasoning-answer = The answer is { $who }, with the value { $value } and { $worth }.
reasoning-answer-tie = It is not the only sequence with that value, so the model’s score decides.
reasoning-unfinished = { $n ->
    [one] One sample has
   *[other] { OPENING($n) } samples have
} no end token, so the judge does not see { $n ->
    [one] it
   *[other] them
}.
samples-left-out = { $n ->
        [one] One sample is
       *[other] { OPENING($n) } samples are
    } left out. The rule on the text blocks every way to complete { $n ->
        [one] it
       *[other] them
    }.
reasoning-calls = This run made { $model ->
    [one] one call
   *[other] { $model } calls
} to the model, and { $judge } to the judge.
reasoning-ask = The judge gives each candidate of step { $step } a value. The beam has room for { WORDS($n) }. What survives?
reasoning-by-judge = By the judge’s value
reasoning-final = The results, by the judge’s value
reasoning-pick = pick 1
reasoning-chance = model: { $p }
reasoning-sample-chance = sample { $name } · model: { $p }
reasoning-key-bar = in the figure: the judge’s value, with the model’s probability beside it
reasoning-column-value = Judge’s value
reasoning-column-model = Calls to the model
reasoning-column-judge = Calls to the judge
reasoning-entries = Next token, the judge’s value for the longer sequence, and ln p
reasoning-task = A beam search with a judge is about to take step { $step }. Work out only that step. The table lists the sequences in the beam, and the tokens that may follow each.
reasoning-move-rank = **Rank** all the candidates by the judge’s value, highest first. If two values are equal, the higher score goes first. If the scores differ by { $slack } or less, the one that you made first ranks higher.
reasoning-hint = Write the candidates down in their order, as far as the lines go. The bold numbers above are the judge’s values, and not probabilities.
reasoning-move-pick = **Pick** the sample with the highest value, and of equal values the likelier one. A sequence that is not listed has the value of its longest listed beginning, or else 0. The judge’s values are: { $values }.
reasoning-slide-rule = **Judge:** rank by the judge’s value. Between equal values, the model’s score decides.
reasoning-slide-task = We look for the sequence that a judge likes best, and keep { $n ->
    [one] only one
   *[other] up to { WORDS($n) }
} at each step.
reasoning-own-description = How a judge guides beam search, shown on one table.
reasoning-own-idea = The likeliest sequence is not always the right one. So here the model only suggests the next tokens. A **judge** gives each candidate a value, and the beam keeps those with the highest values. The search is only as good as its judge.
routes-title = What four searches visit on the same map
routes-breadth-first = Breadth-first search
routes-viterbi = Viterbi search
routes-a-star = A* search
routes-beam = Beam search, width { $width }
routes-counts = { $n ->
    [one] 1 visit
   *[other] { $n } visits
}, cost { $cost }
routes-key-visited = visited once
routes-key-often = darker: visited more often
routes-key-route = the route that it finds
reasoning-value = judge: { $value }
reasoning-move-finished = If some samples have an end token, pick only among those.
reasoning-sheet-pick = The sample that the judge picks
