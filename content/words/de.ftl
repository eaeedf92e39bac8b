### German. A language model wrote this translation. See en.ftl for the syntax.

## Numbers and lists

count = { $n ->
    [0] keine
    [1] eins
    [2] zwei
    [3] drei
    [4] vier
    [5] fünf
    [6] sechs
    [7] sieben
    [8] acht
    [9] neun
   *[other] { $n }
}
ordinal-other = { $n }.
about = etwa { $number }
quoted = „{ $text }“
full-stop = { $text }.
comma = ,{" "}
semicolon = ;{" "}
between-numbers = ;{" "}
list-and = { $most } und { $last }
list-or = { $most } oder { $last }
between-clauses = ,{" "}
clauses-and = { $most } und { $last }
list-more = { $n ->
    [one] eine weitere
   *[other] { WORDS($n) } weitere
}
interval = ({ $low } bis { $high })
cell-label = { $heading }:{" "}

## Runs and their settings

run-width = Breite { $width }
run-pruning = Breite { $width } mit Pruning
run-other = Breite { $width } ({ $name })
run-subject = Der Lauf „{ $label }“
run-step = { $run }, Schritt { $step }
greedy-search = Greedy-Suche
rule-value = { $rule } { $value }
rules-none = keine
settings = { $list }.
setting-steps = { $n ->
    [one] ein Schritt
   *[other] { WORDS($n) } Schritte
}
setting-steps-at-most = höchstens { setting-steps }
setting-shrink = schrumpfender Beam
setting-refill = aufgefüllter Beam
setting-stay = fertige Folgen bleiben
setting-stop-estimate = Halt nach Schätzung
setting-stop-bound = Halt nach Schranke
setting-stop-top = Halt, wenn der beste Kandidat fertig wird
setting-min-length = Mindestlänge { $n }
setting-no-repeat = kein { $n }-Gramm doppelt
setting-rescale = Zeilen neu normiert
setting-alpha = Alpha { $value }
the-start = Start
worth-probability = Wahrscheinlichkeit { $p }
worth-weights = Gewichtsprodukt { $p }
worth-final = { $chance } und Endscore { $final }
fate-kept = behalten
fate-finished = fertig
fate-cut = verworfen
fate-blocked = gesperrt
fate-held = bleibt
fate-ousted = verdrängt
fate-answer = ←{"\u00A0"}Antwort

## A step's headline

step = Schritt { $step }
step-title = { $run }, Schritt { $step }: { $headline }
step-tab = { $lesson } · { $title }
head-start = die leere Folge
head-lost = Hier geht die beste Folge verloren
head-lost-last = Hier geht die letzte der besten Folgen verloren
head-answer-unknown = die Antwort
head-answer-dead-end = Die Suche gerät in eine Sackgasse
head-answer-only = die einzig mögliche Antwort
head-answer-best = Die Antwort ist die beste Folge
head-answer-joint-best = Die Antwort ist eine der besten Folgen
head-answer-rank = Die Antwort kommt nur auf den { ORDINAL($rank) } Platz
head-answer-cut-off = Die Antwort ist bisher die beste, aber unfertig
head-answer-worse = Die Antwort ist nicht die beste
head-pruned = { $many ->
    [one] Die Regel { $rules } streicht
   *[other] Die Regeln { $rules } streichen
} { $n ->
    [one] einen
   *[other] { WORDS($n) }
} Kandidaten
head-finished = { $n ->
    [one] Eine Folge wird
   *[other] { OPENING($n) } Folgen werden
} fertig
head-blocked = { $n ->
    [one] Ein Token ist
   *[other] { OPENING($n) } Tokens sind
} gesperrt
head-ousted = { $n ->
    [one] Eine fertige Folge wird
   *[other] { OPENING($n) } fertige Folgen werden
} verdrängt
head-held = { $n ->
    [one] Eine fertige Folge behält ihren Platz
   *[other] { OPENING($n) } fertige Folgen behalten ihre Plätze
}
head-goes-on = { $n ->
    [one] Eine Folge ist
   *[other] { OPENING($n) } Folgen sind
} fertig, doch die Suche geht weiter
head-dead-ends = { $n ->
    [one] eine Sackgasse
   *[other] { WORDS($n) } Sackgassen
}
head-tie = Gleichstand um den letzten Platz
head-scrapes = Die beste Folge wird fast verworfen
head-scrapes-one = Eine der besten Folgen wird fast verworfen
head-new-leader = Ein anderer Zweig liegt jetzt vorn
head-childless = { $n ->
    [one] Ein Vorgänger bleibt
   *[other] { OPENING($n) } Vorgänger bleiben
} ohne Nachfolger
head-all-survive = Nichts wird verworfen
head-recorded-fill = { $n ->
    [one] Das beste Token füllt
   *[other] Die { WORDS($n) } besten Tokens füllen
} den Beam
head-greedy = Die Greedy-Suche nimmt „{ $token }“
head-first-cut = der erste Schnitt
head-leader = Die vorderste Folge wird um „{ $token }“ verlängert

## What happens at a step

start = Der Beam enthält eine Folge, noch ohne Tokens. Ihre Wahrscheinlichkeit ist 1, ihr Score also ln 1 = 0.
start-weights = Der Beam enthält eine Folge, noch ohne Tokens. Ihr Gewichtsprodukt ist 1, ihr Score also ln 1 = 0.
start-prompt = Vor jeder Folge steht der Prompt { $prompt }. Der Prompt zählt weder zum Score noch zur Länge.
start-next = Schritt 1 verlängert die leere Folge um { $n ->
    [one] das einzige Token
   *[other] jedes der { WORDS($n) } Tokens
} in [der Startzeile]({ $link }). Der Beam behält dann { $width ->
    [one] nur den besten Kandidaten
   *[other] höchstens { WORDS($width) } Kandidaten
}.
start-next-allowed = Schritt 1 verlängert die leere Folge um { $n ->
    [one] das einzige andere Token
   *[other] jedes der { WORDS($n) } anderen Tokens
} in [der Startzeile]({ $link }). Der Beam behält dann { $width ->
    [one] nur den besten Kandidaten
   *[other] höchstens { WORDS($width) } Kandidaten
}.
tally-start = Aus der leeren Folge { $n ->
    [one] entsteht ein Kandidat
   *[other] entstehen { WORDS($n) } Kandidaten
}: { $fates }.
tally = Aus { $parents ->
    [one] einer Folge
   *[other] { WORDS($parents) } Folgen
} { $n ->
    [one] entsteht ein Kandidat
   *[other] entstehen { WORDS($n) } Kandidaten
}: { $fates }.
tally-kept = { $n ->
    [one] einer wird
   *[other] { WORDS($n) } werden
} behalten
tally-finished = { $n ->
    [one] einer wird
   *[other] { WORDS($n) } werden
} fertig
tally-pruned = { $n ->
    [one] einer wird
   *[other] { WORDS($n) } werden
} gestrichen
tally-cut = { $n ->
    [one] einer wird
   *[other] { WORDS($n) } werden
} verworfen
the-candidates = { $n ->
    [one] den Kandidaten
   *[other] { WORDS($n) } Kandidaten:
} { $who }
pruned-mc = Die Regel **mc** streicht { the-candidates }. Ein Vorgänger darf nur { $most ->
    [one] seinen besten
   *[other] seine { WORDS($most) } besten
} Nachfolger behalten.
pruned-rp = Die Regel **rp** streicht { the-candidates }. Ein Score muss über { $line } liegen.
pruned-ap = Die Regel **ap** streicht { the-candidates }. Ein Score muss über { $line } liegen.
pruned-rpl = Die Regel **rpl** streicht { the-candidates }. Das p des letzten Tokens muss über { $line } liegen.
pruned-because = { $n ->
    [one] Hier gilt { $test }.
   *[other] Für den ersten von ihnen gilt { $test }.
}
pruned-in-vain = Die Regel **mc** streicht nur Kandidaten, die ohnehin verworfen würden.
finished = { $who } { $n ->
    [one] hat ein Endtoken und ist damit fertig. Die Folge verlässt den Beam und wartet
   *[other] haben Endtokens und sind damit fertig. Die Folgen verlassen den Beam und warten
} auf die Endrangfolge.
finished-stays = { $who } { $n ->
    [one] hat ein Endtoken und ist damit fertig. Die Folge bleibt im Beam, wird
   *[other] haben Endtokens und sind damit fertig. Die Folgen bleiben im Beam, werden
} aber nicht mehr verlängert.
refilled = { $who } { $n ->
    [one] rückt auf einen frei gewordenen Platz
   *[other] rücken auf frei gewordene Plätze
} nach.
held = { $who } { $n ->
    [one] ist schon fertig. Der alte Score reicht noch für einen Platz
   *[other] sind schon fertig. Die alten Scores reichen noch für Plätze
} im Beam.
ousted = { $who } { $n ->
    [one] ist schon fertig, liegt nun aber unter dem Schnitt. Die Folge wird aus dem Beam verdrängt und kommt
   *[other] sind schon fertig, liegen nun aber unter dem Schnitt. Die Folgen werden aus dem Beam verdrängt und kommen
} nicht zurück.
blocked-early = Die Regel **min-length** sperrt { $who }. Vor einem Endtoken { $n ->
    [one] muss mindestens ein anderes Token
   *[other] müssen mindestens { WORDS($n) } andere Tokens
} stehen.
blocked-repeat = Die Regel **no-repeat-ngram** sperrt { $who }. { $n ->
    [one] Dieser Kandidat
   *[other] Der erste dieser Kandidaten
} würde { $ngram } wiederholen.
earlier-in-prompt = Das kam schon einmal vor, denn { $passage } steht im Prompt.
earlier-across = Das kam schon einmal vor: Der Prompt endet mit { $ending }, und die Folge beginnt mit { $beginning }.
earlier-in-sequence = Das steht schon in der Folge, aus { $n ->
    [one] Schritt { $first }
   *[other] den Schritten { $first } bis { $last }
}.
blocked-drop = Die anderen Tokens behalten ihre Wahrscheinlichkeiten.
blocked-rescale = Die gesperrte Wahrscheinlichkeit wird auf die anderen Tokens derselben Zeile verteilt. Ihr ln p ist also höher als in der Tabelle.
goes-on = { $n ->
    [one] Eine Folge ist
   *[other] { OPENING($n) } Folgen sind
} fertig, das genügt für die Ergebnisse. Nach der Halteregel dieses Laufs könnte { $who } aber noch unter die Ergebnisse kommen.
goes-on-top = { $n ->
    [one] Eine Folge ist fertig, stand in ihrem Schritt aber nicht an erster Stelle.
   *[other] { OPENING($n) } Folgen sind fertig, aber keine stand in ihrem Schritt an erster Stelle.
} Vorn liegt die unfertige Folge { $who }, also geht die Suche weiter.
dead-ends-blocked = Jedes Token, das auf { $who } folgen könnte, ist gesperrt. { $n ->
    [one] Diese Folge ist eine Sackgasse und scheidet
   *[other] Diese Folgen sind Sackgassen und scheiden
} aus.
late-ends = { $who } { $n ->
    [one] hat ein Endtoken und rückt
   *[other] haben Endtokens und rücken
} deshalb nicht nach. Fertig werden kann ein Kandidat nur { $room ->
    [one] auf dem ersten Platz
   *[other] auf den ersten { WORDS($room) } Plätzen
}.
dead-ends = Die Tabelle hat keine Fortsetzung für { $who }. { $n ->
    [one] Diese Folge ist eine Sackgasse und scheidet
   *[other] Diese Folgen sind Sackgassen und scheiden
} aus.
tie-at-cut = { $first } und { $second } liegen mit { $at } genau gleichauf. Es ist nur ein Platz frei, also nimmt die Suche den Kandidaten, den sie zuerst erzeugt hat.
tie = { $first } und { $second } liegen mit { $at } genau gleichauf. Der zuerst erzeugte Kandidat steht vorn.
scrapes = { $who } bekommt den letzten Platz im Beam. So beginnt die beste Folge, aber das weiß die Suche nicht.
scrapes-one = { $who } bekommt den letzten Platz im Beam. Nur daraus kann noch eine der besten Folgen werden, aber das weiß die Suche nicht.
new-leader = { $leader } steht jetzt an erster Stelle. Einen Schritt zuvor lag der Vorgänger noch hinter { $former }.
childless-cut = Kein Nachfolger von { $who } überlebt. Die Nachfolger aller Vorgänger konkurrieren um dieselben Plätze.
childless = Kein Nachfolger von { $who } überlebt.
all-survive = Der Beam hat { $room ->
    [one] einen Platz
   *[other] { WORDS($room) } Plätze
}, also { $n ->
    [one] überlebt der einzige Kandidat
    [2] überleben beide Kandidaten
   *[other] überleben alle { WORDS($n) } Kandidaten
}.
recorded-fill = Der Beam hat Platz für { $n ->
    [one] den einzigen Kandidaten
    [2] beide Kandidaten
   *[other] alle { WORDS($n) } Kandidaten
}. Die übrigen Tokens des Modells sind weniger wahrscheinlich, also würde die Suche sie verwerfen.
recorded-top = Aufgezeichnet { $n ->
    [one] wurde nur das wahrscheinlichste nächste Token
   *[other] wurden nur die { WORDS($n) } wahrscheinlichsten nächsten Tokens
} des Modells.
greedy = Die Greedy-Suche nimmt das wahrscheinlichste Token, { $token }, und probiert nie ein anderes.
first-cut = Nur { $who } { $n ->
    [one] wird
   *[other] werden
} behalten. Ein verworfener Kandidat kommt nie zurück, auch wenn er zu einer guten Folge geführt hätte.
leader = { $who } steht an erster Stelle. Von jedem Vorgänger überlebt mindestens ein Nachfolger.

## The best sequence, and the answer

the-best = die beste aller Folgen
the-best-final = die Folge mit dem besten Endscore
a-best = eine der besten Folgen
a-best-final = eine der Folgen mit dem besten Endscore
lost-is = { $who } ist { $best }.
lost-becomes = Aus { $who } wäre { $goal } geworden, { $best }.
lost-outranked = Dieser Kandidat steht hier aber auf dem { ORDINAL($place) } Platz, und der Beam hat nur { $room ->
    [one] einen Platz
   *[other] { WORDS($room) } Plätze
}.
lost-below = Dieser Kandidat steht hier aber auf dem { ORDINAL($place) } Platz, und der Schnitt liegt hinter dem { ORDINAL($last) } Platz.
lost-late = Dieser Kandidat steht hier aber auf dem { ORDINAL($place) } Platz. Fertig werden kann ein Kandidat nur { $room ->
    [one] auf dem ersten Platz
   *[other] auf den ersten { WORDS($room) } Plätzen
}.
lost-tied = Dieser Kandidat liegt aber mit { $rival } gleichauf. Er verliert den letzten Platz, weil er später erzeugt wurde.
lost-pruned = Die Regel **{ $rule }** streicht diesen Kandidaten aber.
kept-elsewhere = [{ $run } behält diesen Kandidaten]({ $link }) und findet am Ende { $ties ->
    [one] die beste Folge
   *[other] eine der besten Folgen
}.
kept-in-vain = [{ $run } behält diesen Kandidaten]({ $link }), verfehlt die beste Folge aber trotzdem.
narrower-keeps = [{ $run } behält { $who }]({ $link }) und findet daher eine bessere Antwort als dieser breitere Beam.
narrower-wins = [{ $run } findet eine bessere Antwort]({ $link }), mit { $worth }.
answer = Die Antwort ist { $who }, mit { $worth }.
answer-tie = Diese Antwort liegt mit { $other } gleichauf und gewinnt, weil sie zuerst erzeugt wurde.
basis-cut-off = Diese Antwort ist unfertig, denn der Lauf hat eine Grenze: { setting-steps }. An der Grenze kommen auch die unfertigen Folgen in die Endrangfolge.
basis-longest = Die Zweige der Tabelle sind ungleich lang. Es zählen nur die längsten Folgen, mit { $n ->
    [one] einem Token
   *[other] { WORDS($n) } Tokens
}.
basis-longest-allowed = Manche Folgen enden früh, weil jedes Token gesperrt ist, das folgen könnte. Nur die längsten zählen, mit { $n ->
    [one] einem Token
   *[other] { WORDS($n) } Tokens
}.
basis-stuck = Auf diese Antwort kann nichts folgen, und keine Folge ist fertig. Also stammt die Antwort aus dem letzten Beam.
field = { $n ->
    [2] den beiden Folgen
   *[other] allen { WORDS($n) } Folgen
}
field-final = { field } nach Endscore
standing-rank = Diese Antwort steht unter { $field } auf dem { ORDINAL($rank) } Platz.
standing-joint = Diese Antwort steht unter { $field } auf dem 1. Platz, gleichauf mit { $n ->
    [one] einer
   *[other] { WORDS($n) }
} anderen.
standing-worse = Diese Antwort ist unter { $field } nicht die beste.
standing-only = Das ist die einzig mögliche Antwort.
standing-dead-end = Diese Antwort ist eine Sackgasse: Die Tabelle hat keine Fortsetzung für sie. Eine Folge zählt nur, wenn sie fertig wird oder den letzten Schritt erreicht.
standing-blocked = Diese Antwort ist eine Sackgasse: Jedes Token, das folgen könnte, ist gesperrt. Es zählen nur Folgen, die weiter kommen.
only-allowed = Folgen mit einem gesperrten Token zählen nicht.
standing-short = Diese Antwort endet früh und ist damit eine Sackgasse, denn die Tabelle hat kein Endtoken. Es zählen nur die längsten Folgen, mit { WORDS($n) } Tokens.
unknown-visited = Der Rang der Antwort unter allen Folgen ist unbekannt, denn nur ein Teil der Zeilen des Modells wurde aufgezeichnet.
unknown-large = Die beste Folge ist unbekannt, denn diese Tabelle ist zu groß für eine vollständige Suche.
best-is = Die beste ist { $who }, mit { $worth }.
best-is-one = Eine der besten ist { $who }, mit { $worth }.
missed-dropped = Diese Folge ging [in Schritt { $step } verloren]({ $link }).
missed-left-start = Der Anfang dieser Folge, { $who }, war [noch im Beam]({ $link }), als die Suche anhielt.
stop-limit = Dieser Lauf hat eine Grenze: { setting-steps }.
stop-enough = Die Breite ist { $width }, also hält die Suche an, sobald { $width ->
    [one] eine Folge fertig ist
   *[other] { WORDS($width) } Folgen fertig sind
}. Jetzt { $n ->
    [one] ist eine
   *[other] sind { WORDS($n) }
} fertig.
stop-top = Die Suche hält an, sobald { $width ->
    [one] eine Folge fertig ist und eine fertige Folge
   *[other] { WORDS($width) } Folgen fertig sind und eine davon
} in ihrem Schritt an erster Stelle stand. Beides ist jetzt der Fall.
stop-beam-finished = Alle Folgen im Beam sind fertig.
stop-blocked = Jedes Token, das auf { $who } folgen könnte, ist gesperrt.
stop-dead-ends = Die Tabelle hat keine Fortsetzung für { $who }.
stop-all-finished = Es gibt nichts mehr zu verlängern, denn alle verbliebenen Folgen sind fertig.

## Stop, or go on?

step-brief = { $step }
answers-figure = Die Antwort jedes Laufs und der Schritt, nach dem er anhält
answers-stop = { $run } hält nach Schritt { $step }
answers-final = Endscore { $final }
outlook-heading = Anhalten oder weiter?
outlook-now = Die beste unfertige Folge ist { $who }. Bei ihrer jetzigen Länge wäre ihr Endscore { $score } ÷ { $length }^({ $alpha }) = **{ $hope }**.
outlook-limit = Die beste unfertige Folge ist { $who }. Angenommen, sie erreicht die Schrittgrenze, ohne dass ihr Score sinkt. Dann wäre ihr Endscore { $score } ÷ { $length }^({ $alpha }) = **{ $hope }**.
outlook-rival = **{ $final }**, der Endscore von { $who } (Platz { $width } der fertigen Folgen)
outlook-goes-on = Das ist besser als { outlook-rival }. Also geht die Suche weiter.
outlook-stops = Das ist nicht besser als { outlook-rival }. Also hält die Suche an.
outlook-rounded = (Die Suche rechnet mit mehr Stellen, als hier stehen.)
outlook-title = { $run }, Schritt { $step }: die beste unfertige Folge im Vergleich mit den fertigen
outlook-line = Hürde
outlook-axis = besser →
outlook-on = ● unfertig, vorn: weiter
outlook-off = ● unfertig, nicht vorn: Halt

## The ranking

ranking-start = Der Beam vor dem ersten Schritt
ranking-folded = { $n } weitere, alle ausgeschieden
ranking-unlisted = { $n ->
    [one] Ein weiterer Kandidat scheidet
   *[other] { OPENING($n) } weitere Kandidaten scheiden
} aus. [Das Protokoll]({ $link }) nennt alle.
ties-note = Ein Rang mit = ist ein genauer Gleichstand. Der zuerst erzeugte Kandidat steht vorn.
rounding = Scores werden nach dem Addieren gerundet, daher kann die letzte Ziffer einer Summe um 1 abweichen.
line = { $n } behalten
line-room = Platz für { $n }
line-shrunk = { $line } (Breite { $width } − { $finished } fertig)
line-refill = { $line } (ohne fertige)
line-empty = { $line }; { $n ->
    [one] ein Platz bleibt
   *[other] { WORDS($n) } Plätze bleiben
} leer
line-pruned = { $line }; Pruning lässt { $n ->
    [one] einen Platz
   *[other] { WORDS($n) } Plätze
} leer
finished-by = Fertig bis Schritt { $step }
finished-item = { $who }, Score { $score }, in [Schritt { $step }]({ $link })
left-shrink = Für jede fertige Folge verliert der Beam einen Platz. Verbleibende Plätze: { $width } − { $n } = **{ $left }**.
left-refill = Wird eine Folge fertig, rückt ein anderer Kandidat nach. Die Breite bleibt also **{ $width }**. Die Suche hält an, sobald { $width ->
    [one] eine Folge fertig ist
   *[other] { WORDS($width) } Folgen fertig sind
}.
left-outlook = Wird eine Folge fertig, rückt ein anderer Kandidat nach. Die Breite bleibt also **{ $width }**. Sobald { $width ->
    [one] eine Folge fertig ist
   *[other] { WORDS($width) } Folgen fertig sind
}, geht die Suche nur weiter, solange die beste unfertige Folge noch unter die Ergebnisse kommen könnte.
left-top = Wird eine Folge fertig, rückt ein anderer Kandidat nach. Die Breite bleibt also **{ $width }**. Die Suche hält an, sobald { $width ->
    [one] eine Folge fertig ist und eine fertige Folge
   *[other] { WORDS($width) } Folgen fertig sind und eine davon
} in ihrem Schritt an erster Stelle stand.
left-stay = Die Breite ist **{ $width }**, und fertige Folgen bleiben im Beam. Sie werden in jedem Schritt neu eingeordnet, sodass bessere Kandidaten sie verdrängen können.
final-ranking = Die Endrangfolge
result-finished = [fertig in Schritt { $step }]({ $link })
result-unfinished = [unfertig in Schritt { $step }]({ $link })
results-beyond = In dieser Rangfolge stehen { WORDS($pool) } Folgen. Die Suche liefert { $n ->
    [one] die erste
   *[other] die ersten { WORDS($n) }
}.
results-left = { $who } { $n ->
    [one] war am Ende der Suche noch unfertig und fehlt
   *[other] waren am Ende der Suche noch unfertig und fehlen
} daher in dieser Rangfolge.
results-ousted = { $who } { $n ->
    [one] war fertig, wurde aber aus dem Beam verdrängt und fehlt
   *[other] waren fertig, wurden aber aus dem Beam verdrängt und fehlen
} daher in dieser Rangfolge.
results-stuck = { $who } { $n ->
    [one] ist eine Sackgasse und fehlt
   *[other] sind Sackgassen und fehlen
} daher in dieser Rangfolge.

## Pruning

pruning-at = Pruning in Schritt { $step }
working-mc = **mc { $n }.** Ein Vorgänger behält nur { $n ->
    [one] seinen besten
   *[other] seine { WORDS($n) } besten
} Nachfolger.
working-rp = **rp { $value }.** Schwelle = bester Score ÷ rp = { $best } ÷ { $value } = **{ $line }**.
working-ap = **ap { $value }.** Schwelle = bester Score − ap = { $best } − { $value } = **{ $line }**.
working-rpl = **rpl { $value }.** Über dem Schnitt ist das höchste p eines letzten Tokens { $highest }. Schwelle = { $value } × { $highest } = **{ $line }**.
working-rounded = (Der beste Score ist hier gerundet. Genauer ist er { $best }.)
working-drops = Diese Regel streicht { the-candidates }.
working-nothing = Diese Regel streicht nichts.
working-nothing-more = Diese Regel streicht nichts weiter.
tested-score = Score: { $test }
tested-p = p des letzten Tokens: { $test }
tested-place = Rang unter den Nachfolgern seines Vorgängers: { $test }

## The question under a step

before-you-go-on = Bevor Sie weitergehen
before-you-leave = Zum Schluss
show-answer = Antwort zeigen
ask-start = Verlängern Sie die leere Folge. { $width ->
    [one] Welcher Kandidat überlebt
   *[other] Welche Kandidaten überleben
} Schritt 1?
ask = Verlängern Sie { $n ->
    [one] diese Folge
   *[other] diese { WORDS($n) } Folgen
}. { $width ->
    [one] Welcher Kandidat überlebt
   *[other] Welche Kandidaten überleben
} Schritt { $step }?
ask-scores = Der Beam hat Platz für jeden Kandidaten von Schritt { $step }. Berechnen Sie { $n ->
    [one] den Score
   *[other] die Scores
}.
ask-stop = Warum gibt es keinen Schritt { $step }?
rows-elsewhere = Die Zeilen dazu stehen in [der Tabelle]({ $link }).
with-score = { $who }, Score { $score }
reply = { $who }.
reply-kept = { $who } ({ $sum } = { $score })
reply-finished = { $who } ({ $sum } = { $score }, fertig)
reply-see = [Zu Schritt { $step }.]({ $link })
reason-all = { $n ->
    [one] Es gibt nur einen Kandidaten, also wird keiner verworfen.
   *[other] Es gibt nur { WORDS($n) } Kandidaten, also wird keiner verworfen.
}
reason-cut = Die { WORDS($n) } Kandidaten werden gemeinsam nach Score geordnet, und der Beam hat { $room ->
    [one] einen Platz
   *[other] { WORDS($room) } Plätze
}.
reason-shrunk = Die { WORDS($n) } Kandidaten werden gemeinsam nach Score geordnet. Jede fertige Folge hat einen Platz gekostet, also hat der Beam nur noch { $room ->
    [one] einen Platz
   *[other] { WORDS($room) } Plätze
}.
reason-refilled = Eine fertige Folge gibt ihren Platz frei, also { $n ->
    [one] überlebt
   *[other] überleben
} auch { $who }.
reason-tie = { $first } liegt mit { $second } gleichauf und gewinnt als der zuerst erzeugte Kandidat.

## Figures

figure-start = Start
figure-blocked = gesperrt
figure-answer = Antwort
figure-never = nie erzeugt
key-open = kann folgen
key-kept = behalten
key-trunk = früher behalten
key-done = früher fertig
key-letter = ein Vorgänger; seine Kinder haben seine Farbe
key-product = Wahrscheinlichkeit der ganzen Folge
key-drawn = { $drawn } von { $n } Kandidaten sind gezeichnet
key-finished = fertig
key-abandoned = behalten, später ausgeschieden
key-pruned = gestrichen
key-cut = verworfen
key-blocked = von einer Regel gesperrt
key-thickness = dicker: wahrscheinlicheres Token
key-star = führt zur besten Folge
key-answer = die Antwort
key-also = auch im Beam
key-lost = ausgeschieden
key-beam = der Beam
key-dropped = ausgeschieden
key-best = die beste Folge
key-never = wie es weitergegangen wäre
key-map-kept = behalten
key-map-cut = erzeugt, dann ausgeschieden
key-map-skipped = nur ohne Pruning erzeugt
key-map-unseen = nie gesehen
built = Bisher { $n ->
    [one] ist ein
   *[other] sind { WORDS($n) }
} Knoten erzeugt.
as-svg = Abbildung als SVG
open-step = Diesen Schritt öffnen
see-it-happen = Ansehen, wie es passiert
walk-through = Schritt für Schritt ansehen
tree-as-list = Der Baum als Liste
family = Nach { $parent }: { $children }.
node = { $token } ({ $fate })
node-starred = { $token } ({ $fate }, führt zur besten)
whole-title = Alle { WORDS($n) } Folgen mit ihren Wahrscheinlichkeiten
race-title = { $run }: das Rennen
race-step = Schritt
race-best = beste
race-cut = hier verworfen
race-ousted = hier verdrängt
race-pruned = hier gestrichen
about-race = Jeder Punkt ist ein Kandidat und mit seinem Vorgänger verbunden. Die Spitze ist der beste Kandidat eines Schritts. Ein Punkt bei „halb“ ist halb so wahrscheinlich wie die Spitze.
map-title = { $run }: die Karte, { $built } von { $n } Knoten erzeugt
map-best = ★ die beste
about-map = Jedes Kästchen ist eine Folge und zeigt ihr letztes Token. Ein breiteres Kästchen ist wahrscheinlicher. Jede Reihe ist ein Schritt, und eine Folge steht unter ihrem Vorgänger.
about-outline = Jede Spalte ist der Beam nach einem Schritt, die beste Folge oben, bis zur gestrichelten Linie.
outline-answer = Die Antwort ist { $who }, mit { $worth }.
outline-dead-end = Die Antwort, { $who }, ist eine Sackgasse und zählt daher nicht.
outline-best = Der Lauf verfehlt { $who }, mit { $worth }.
fortune-finds = { $run } findet die beste Folge
fortune-finds-one = { $run } findet eine der besten Folgen
fortune-loses = { $run } verliert die beste Folge in Schritt { $step }
fortune-loses-one = { $run } verliert die letzte der besten Folgen in Schritt { $step }
fortune-stops = { $run } hält an, ohne die beste Folge zu finden
axis-title = { $run }, Schritt { $step }: die Schwellen
axis-score = Score
axis-p = p des letzten Tokens
axis-caption = Jeder Punkt ist ein Kandidat über dem Schnitt. Eine Regel streicht die Kandidaten auf ihrer Linie oder links davon, aber nie den besten.
work-title = Erzeugte Knoten und Wahrscheinlichkeit der Antwort
work-x = erzeugte Knoten
work-y = Wahrscheinlichkeit der Antwort
work-dead-end = { $runs }: Sackgasse
work-final-title = Erzeugte Knoten und Endscore der Antwort
work-final-x = erzeugte Knoten
work-final-y = Endscore der Antwort
quality-title = Übersetzungsqualität und Aufwand
quality-x = Aufwand (Fan-out)
quality-y = Qualität (BLEU)
fan-out-title = Fan-out je Schritt: wie viele Folgen verlängert werden
fan-out-total = Summe
runs-widths = Breiten { $widths }
runs-and-others = { $run } und { $n ->
    [one] ein weiterer
   *[other] { WORDS($n) } weitere
}

## Tables of runs and of measurements

column-rank = Rang
column-candidate = Kandidat
column-sequence = Folge
column-p = p
column-sum = Vorher + ln p
column-score = Score
column-final = Endscore
column-division = Score ÷ Länge^(Alpha)
column-probability = Wahrsch.
column-product = Produkt
column-fate = Status
column-ending = Ende
column-run = Lauf
column-answer = Antwort
column-true-rank = Wahrer Rang
column-nodes = Knoten
column-thresholds = Schwellen
column-fan-out = Fan-out insgesamt
column-work-saved = Aufwand gespart
column-beam = Beam
column-search = Suche
column-mean-fan-out = Mittlerer Fan-out
column-total = Summe
column-seconds = Sekunden
column-time-saved = Zeit gespart
column-bleu = BLEU
column-chrf = chrF
column-copies = Kopien
column-length-ratio = Länge
column-changed = Geändert
column-at = In
column-after = Nach
column-in-beam = Im Beam
column-address = Adresse
column-shows = Inhalt
answer-dead-end = (eine Sackgasse)
answer-none = kein Ergebnis
star-allowed = ★ Unter den Folgen, die der Lauf erlaubt, ist keine besser.
rules-of-runs = Die Regel für den Text ({ $rules }) gilt für: { $runs }.
star = ★ Keine Folge ist besser.
star-final = ★ Keine Folge ist besser, gemessen am Endscore des jeweiligen Laufs.
unchanged = unverändert
changed = **geändert:** { $answer }
measured-beam = Beam { $width }
tuned-beam = Beam { $width }, auf den Sätzen zum Einstellen
column-verdict = Urteil
trial-unpruned = der Vergleichswert
trial-passes = besteht
trial-chosen = **gewählt**
trial-fails-bleu = scheitert: BLEU sinkt
trial-fails-changed = scheitert: zu viele Ausgaben ändern sich
trial-fails-both = scheitert an beiden Tests
arm-none = ohne Pruning
arm-generate = generate aus transformers
arm-ctranslate2-float32 = CTranslate2
arm-ctranslate2-int8 = CTranslate2, 8 Bit
arm-int8 = { $rules }, 8 Bit
arm-on-probabilities = rp auf Wahrscheinlichkeiten ({ $rules })
arm-beam = Beam { $width }
arm-short-all = alle vier Regeln
arm-short-rp-on-probabilities = rp auf p statt Score

## What a lesson's runs show

found-only = In { found-steps } zählt nur eine Folge: { $who }, mit { $worth }.
found-best = In { found-steps } gibt es { $n } mögliche Antworten. Die beste davon ist { $who }, mit { $worth }.
found-tied = In { found-steps } gibt es { $n } mögliche Antworten. Davon teilen sich { WORDS($ties) } den ersten Platz. Eine ist { $who }, mit { $worth }.
found-steps = { $steps ->
    [one] einem Schritt
   *[other] { WORDS($steps) } Schritten
}
found-outgrown = Die kürzere Folge { $who } ist wahrscheinlicher, mit { $worth }. Hier wird der Score aber durch die Länge geteilt, und das begünstigt lange Folgen.
found-uneven = Die Zweige sind ungleich lang. Ohne Endtoken zählen nur die längsten Folgen, mit { WORDS($n) } Tokens. Eine kürzere, etwa { $who }, scheidet als Sackgasse aus.
found-dead-end = Manche Folgen, etwa { $who }, haben weder ein Endtoken noch eine Fortsetzung. Sie scheiden als Sackgassen aus.
found-table-ends = Die Tabelle endet nach { found-steps }. Eine Folge, die bis dahin kein Endtoken hat, etwa { $who }, zählt nicht.
found-cut-off = Die Grenze von { found-steps } stoppt die beste Folge vor ihrem Ende. Ihre wahrscheinlichste vollständige Form, { $who }, braucht { WORDS($n) } Schritte.
found-never-whole = Eine höhere Grenze hilft nicht. Selbst bei einer Grenze von { found-steps } ist die beste Folge noch unfertig.
found-first = { $width ->
    [one] [Breite 1]({ $link }) genügt: Die Greedy-Suche ist so gut wie jeder breitere Beam.
   *[other] [Breite { $width }]({ $link }) ist die kleinste Breite, die eine beste Folge findet.
}
found-first-not-greedy = [Breite 1]({ $link }) genügt. Das ist hier keine Greedy-Suche, denn die Suche geht weiter, nachdem die erste Folge fertig ist.
found-first-one = [Breite 1]({ $link }) genügt, um eine beste Folge zu finden.
found-first-unshown = Breite { $width } ist die kleinste Breite, die eine beste Folge findet. Für diese Breite gibt es hier keine Seiten.
found-no-width = Keine Breite bis { $width } findet eine beste Folge. Ob eine größere es tut, ist unbekannt.
found-loses = { $run } [verliert die beste Folge in Schritt { $step }]({ $link }).
found-loses-last = { $run } [verliert die letzte der besten Folgen in Schritt { $step }]({ $link }).
found-stops = { $run } [hält in Schritt { $step } an]({ $link }), ohne eine beste Folge zu finden.
found-setback = Ein breiterer Beam ist hier schlechter: [Breite { $wide } findet eine schlechtere Antwort als Breite { $narrow }]({ $link }).
found-setback-dead-end = Ein breiterer Beam ist schlechter: [Breite { $wide } gerät anders als Breite { $narrow } in eine Sackgasse]({ $link }).
found-no-setback = Unter diesen Breiten ist ein breiterer Beam nie schlechter als ein schmalerer.

## The table

data-title = Die Tabelle: { $title }
data-description = Jede Zeile der Tabelle hinter „{ $lesson }“.
table-size = { $tokens } { $tokens ->
    [one] Token
   *[other] Tokens
} in { $rows } { $rows ->
    [one] Zeile
   *[other] Zeilen
}.
table-counts = Eine Häufigkeit, geteilt durch die Summe ihrer Zeile, ergibt die Wahrscheinlichkeit p.
table-weights = Die Gewichte werden unverändert anstelle von Wahrscheinlichkeiten verwendet.
table-rest = Ist die Summe einer Zeile kleiner als 1, steht der Rest als „nicht aufgeführt“ da. Die Suche wählt diesen Rest nie, und die Zeile wird nicht neu normiert.
lookup-position = Jeder Schritt hat seine eigene Zeile. Die früheren Tokens spielen keine Rolle.
lookup-prefix = Jede Folge hat ihre eigene Zeile, die mit der ganzen Folge beschriftet ist.
lookup-last = Für eine Folge gilt die Zeile ihres letzten Tokens.
lookup-suffix = Für eine Folge gilt die Zeile, deren Beschriftung zu ihren letzten Tokens passt. Passen mehrere, gilt die längste.
lookup-prompt = Der Prompt { $prompt } steht vor jeder Folge. Er zählt weder zum Score noch zur Länge.
lookup-leaves = Ein Token ohne Fortsetzung gilt als Endtoken.
lookup-end = Das Endtoken { $ends } beendet eine Folge.
recorded = Diese Zahlen stammen vom Modell { $model } mit der Eingabe { $text }. Jede Zeile enthält nur { $n ->
    [one] das wahrscheinlichste Token
   *[other] die { WORDS($n) } wahrscheinlichsten Tokens
}.
recorded-chat = Der Text wurde als Nachricht in die Chat-Vorlage des Modells eingesetzt.
recorded-applied = Die Zeilen befolgen schon die eigenen Regeln des Modells: { $rules }.
pieces-bytes = Eine Angabe wie `⟨e5⟩` zeigt Bytes, die nur ein Teil eines Zeichens sind.
model-revision = { $model } (Revision `{ $revision }`)
pieces = Ein Token ist ein Wort oder ein Stück eines Worts.
mark-joint = `·` markiert ein Token, das ohne Leerzeichen am vorigen hängt.
mark-space = `␣` steht für ein Leerzeichen.
mark-line-break = `\n` steht für einen Zeilenumbruch.
mark-unknown = `{ $token }` steht für Text, für den das Modell kein Token hat.
context-step = Schritt { $step }
context-start = Start, dann { $tokens }
entries-probabilities = Nächstes Token, seine Wahrscheinlichkeit p und ln p
entries-counts = Nächstes Token, seine Häufigkeit und ln p
entries-ln = Nächstes Token, sein ln p und p
entries-weights = Nächstes Token, sein Gewicht p und ln p
entries-plain = Nächstes Token und seine Zahl
entries-more = { $n ->
    [one] ein weiteres, nicht
   *[other] { $n } weitere, keines
} wahrscheinlicher
nothing-follows = nichts: eine Sackgasse
rest = nicht aufgeführt: { $p }
rest-under = nicht aufgeführt: weniger als { $p }
used-at = Zurück zu einem Schritt, der diese Zeile nutzt: { $steps }.

## Worksheets

worksheet-title = { $lesson }, { $run }: Arbeitsblatt
worksheet-description = Der Lauf zum Rechnen auf Papier. { $settings }
answers-title = { $lesson }, { $run }: Lösung
answers-description = Die Lösung zum Arbeitsblatt. { $settings }
key-star-note = ★ markiert die beste Folge und jeden Kandidaten, der zu ihr führt.
key-excerpt = Das Arbeitsblatt fragt nur nach [Schritt { $step }]({ $link }).
key-rest = Der übrige Lauf, der nicht mitgedruckt wird
sheet-name = Name:
sheet-fates = Schreiben Sie unter „Status“: { $fates }.
sheet-shorten = Passt ein Kandidat nicht in sein Feld, schreiben Sie nur den Rang seines Vorgängers und sein neues Token.
sheet-results = Die Endrangfolge: Rang 1 ist die Antwort
task = Führen Sie die Beam-Suche auf der Tabelle unten aus: Breite { $width }, höchstens { setting-steps }.
task-excerpt = Eine Beam-Suche der Breite { $width } steht vor Schritt { $step }. Führen Sie nur diesen Schritt aus. Die Tabelle nennt die Folgen im Beam, die beste zuerst, und die Tokens, die jeweils folgen können.
task-carried = Diese Folgen sind schon fertig und noch im Beam: { $who }.
task-prompt = Vor jeder Folge steht der Prompt, mit den Tokens { $prompt }.
move-start = **Verlängern.** Beginnen Sie mit der leeren Folge und Score 0. Verlängern Sie in jedem Schritt die behaltenen Folgen, die beste zuerst, der Reihe nach um jedes Token ihrer Zeile. Neuer Score = alter Score + gedrucktes ln p. (Die letzte Ziffer darf von der Lösung abweichen.)
move-extend = **Verlängern** Sie die Folgen von oben nach unten, der Reihe nach um jedes Token ihrer Zeile. Neuer Score = alter Score + gedrucktes ln p. (Die letzte Ziffer darf von der Lösung abweichen.)
move-block = **Sperren** Sie { $tests }. Ein gesperrter Kandidat bekommt keinen Rang. Sind alle Tokens einer Folge gesperrt, gilt sie als Folge ohne Zeile.
test-min-length = jedes Endtoken mit weniger als { $n ->
    [one] einem Token
   *[other] { WORDS($n) } Tokens
} davor (der Prompt zählt nicht)
test-no-repeat = jedes Token, das { $n ->
    [one] schon in seiner Folge oder im Prompt steht
   *[other] eine Kette von { WORDS($n) } Tokens wiederholen würde (betrachten Sie Prompt und Folge zusammen)
}
move-drop = Die anderen Tokens behalten ihr gedrucktes ln p.
move-rescale = Teilen Sie in einer Zeile mit gesperrtem Token jedes andere p durch (1 − das gesperrte p). Nehmen Sie davon den ln, auf { WORDS($n) } Stellen, statt des gedruckten ln p.
move-carry = Ordnen Sie auch jede fertige Folge ein, die noch im Beam ist, mit ihrem alten Score.
move-rank = **Ordnen** Sie alle Kandidaten gemeinsam, den höchsten Score zuerst. Bei Gleichstand steht der zuerst notierte vorn.
move-rank-slack = **Ordnen** Sie alle Kandidaten gemeinsam, den höchsten Score zuerst. Die Logarithmen sind gerundet, daher gelten Scores mit einem Abstand bis { $slack } als gleich. Bei Gleichstand steht der zuerst notierte vorn.
move-best-few = Das Raster reicht nicht für alle Kandidaten. Notieren Sie nur die besten.
move-mc = Lassen Sie vorher jedem Vorgänger nur { $n ->
    [one] seinen besten
   *[other] seine { $n } besten
} Nachfolger. Die übrigen bekommen den Status mc und keinen Rang.
move-the-best = { $n ->
    [one] den besten Kandidaten
   *[other] die { $n } besten Kandidaten
}
move-keep = **Behalten** Sie { move-the-best }. Verwerfen Sie den Rest.
move-keep-shrink = **Behalten** Sie { move-the-best }, aber einen weniger für jede schon fertige Folge. Verwerfen Sie den Rest. Ein behaltener Kandidat mit Endtoken ist fertig und wird nie verlängert.
move-keep-room = **Behalten** Sie { move-the-best }{ $finished ->
    [0] {""}
    [one] , da eine Folge schon fertig ist
   *[other] , da { WORDS($finished) } Folgen schon fertig sind
}. Verwerfen Sie den Rest. Ein behaltener Kandidat mit Endtoken ist fertig.
move-keep-refill = **Behalten** Sie { move-the-best }. Ein behaltener Kandidat mit Endtoken ist fertig und wird nie verlängert. Behalten Sie für jeden solchen auch den nächsten Kandidaten ohne Endtoken. Verwerfen Sie den Rest.
move-keep-stay = **Behalten** Sie { move-the-best }. Verwerfen Sie den Rest. Ein neuer behaltener Kandidat mit Endtoken ist fertig und wird nie verlängert. Eine schon fertige Folge bleibt, wenn sie behalten wird. Sonst wird sie verdrängt.
move-thresholds = **Streichen.** Prüfen Sie jeden behaltenen Kandidaten außer dem besten der Reihe nach an diesen Regeln: { $tests }. Die erste Regel, die zutrifft, streicht ihn und wird sein Status. Sein Platz bleibt in diesem Schritt leer.
move-thresholds-stay = Schon fertige Folgen bleiben dabei außer Betracht.
move-thresholds-slack = Ein Abstand bis { $slack } gilt als gleich.
test-rp = rp, wenn Score ≤ bester Score ÷ { $value }
test-ap = ap, wenn Score ≤ bester Score − { $value }
test-rpl = rpl, wenn ln p ≤ höchstes ln p − { $log } (also p ≤ { $value } × höchstes p)
move-highest = Dabei ist p das des letzten Tokens. Für das höchste zählen alle behaltenen Kandidaten, auch der beste.
move-stop = **Halten** Sie nach dem letzten erlaubten Schritt an, oder wenn sich nichts verlängern lässt.
move-stop-ends = **Halten** Sie an, sobald { $n ->
    [one] eine Folge fertig ist
   *[other] { WORDS($n) } Folgen fertig sind
}, sich nichts verlängern lässt oder kein Schritt mehr erlaubt ist. Vielleicht brauchen Sie nicht jedes Raster.
move-stop-stay = **Halten** Sie an, sobald alle Folgen im Beam fertig sind, sich nichts verlängern lässt oder kein Schritt mehr erlaubt ist. Vielleicht brauchen Sie nicht jedes Raster.
move-stop-top = **Halten** Sie an, sobald { $n ->
    [one] eine Folge fertig ist und eine fertige Folge
   *[other] { WORDS($n) } Folgen fertig sind und eine davon
} in ihrem Schritt Rang 1 hatte. Halten Sie auch an, wenn sich nichts verlängern lässt oder kein Schritt mehr erlaubt ist. Vielleicht brauchen Sie nicht jedes Raster.
move-stop-outlook = **Halten** Sie an, wenn sich nichts verlängern lässt oder kein Schritt mehr erlaubt ist. Sobald { $n ->
    [one] eine Folge fertig ist
   *[other] { WORDS($n) } Folgen fertig sind
}, halten Sie auch an, wenn nach einem Schritt gilt: bester behaltener Score ÷ { $length }^({ $alpha }) ≤ Endscore der fertigen Folge auf dem { ORDINAL($n) } Platz. Vielleicht brauchen Sie nicht jedes Raster.
move-this-step = (Nummer des Schritts)
move-dead-ends = Eine Folge ohne Zeile scheidet aus, wenn andere weitergehen.
move-results = **Die Ergebnisse** sind die Folgen, die im letzten Schritt behalten werden.
move-results-ends = **Die Ergebnisse** sind die fertigen Folgen. Die zuletzt behaltenen unfertigen kommen dazu, wenn keine fertig ist oder kein Schritt mehr erlaubt ist.
move-results-stay = Lassen Sie verdrängte Folgen weg.
move-by-score = Ordnen Sie die Ergebnisse nach Score.
move-alpha = Ordnen Sie die Ergebnisse nach Endscore = Score ÷ Länge^(Alpha), mit Alpha = { $alpha }.
move-alpha-ends = { move-alpha } Das Endtoken zählt zur Länge.

## Sampling

run-sampled = Sampling, { $filters }
setting-samples = { $n ->
    [one] eine Stichprobe
   *[other] { WORDS($n) } Stichproben
}
setting-samples-first = { $n ->
    [one] Eine Stichprobe
   *[other] { OPENING($n) } Stichproben
}
setting-temperature = Temperatur { $value }
setting-heat = T = { $value }
setting-seed = Seed { $seed }
head-drawn = Die Zufallszahl wählt { $token }
head-agree = { $n ->
    [2] Beide
   *[other] Alle { WORDS($n) }
} Stichproben sind gleich
head-all-differ = { $n ->
    [2] Die beiden
   *[other] Alle { WORDS($n) }
} Stichproben sind verschieden
head-ways = { OPENING($n) } Stichproben ergeben { WORDS($ways) } verschiedene Folgen
sampled-start = { $n ->
    [one] Eine Stichprobe wird gezogen, Token für Token.
   *[other] { OPENING($n) } Stichproben werden gezogen, jede für sich und Token für Token.
} Jedes Token bekommt einen Abschnitt der Strecke von 0 bis 1, je wahrscheinlicher, desto länger. Eine Zufallszahl wählt dann ein Token aus.
sampled-step = { $n ->
    [one] Eine Stichprobe zieht
   *[other] { OPENING($n) } Stichproben ziehen je
} eine Zahl von 0 bis 1.
sampled-upset = { $n ->
    [one] Stichprobe { $who } trifft
   *[other] Die Stichproben { $who } treffen
} nicht das wahrscheinlichste Token. Das täte die Greedy-Suche nie.
sampled-no-upset = Jede Zahl trifft das wahrscheinlichste Token oder ein ebenso wahrscheinliches.
sampled-finished = { $n ->
    [one] Stichprobe { $who } hat
   *[other] Die Stichproben { $who } haben
} ein Endtoken gezogen.
sampled-dead-end = Die Tabelle hat keine Fortsetzung für { $n ->
    [one] Stichprobe
   *[other] die Stichproben
} { $who }.
sampled-outcome = { $n ->
    [one] Das ist eine Stichprobe. Ein anderer Seed kann eine andere ergeben.
   *[other] { OPENING($n) } Stichproben ergeben { $ways ->
        [one] eine Folge
       *[other] { WORDS($ways) } verschiedene Folgen
    }. Beim Sampling gibt es nicht die eine Antwort: Jede Stichprobe ist eine Ausgabe.
}
sampled-question = Welches Token folgt in Stichprobe { $sample } auf { $who }? Die nächste Zufallszahl ist **{ $draw }**. Verwenden Sie die Einstellungen dieses Laufs.
sampled-last-question = Ergäbe ein zweiter Lauf dieselben Stichproben?
sampled-last-reply = Ja, wenn er auch den Seed { $seed } verwendet, denn der Seed legt die Zufallszahlen fest. Ein anderer Seed ergibt andere Zahlen und damit vielleicht andere Stichproben.
the-samples = Die Stichproben
span = { $low } bis { $high }
draw-falls = Die Zahl { $draw } fällt in den Abschnitt { $span }, der zu { $token } gehört.
draw-lumped = { $n ->
    [one] ein weiteres
   *[other] { $n } weitere
}
draw-drops-many = Der Filter { $rule } { $value } verwirft { $n ->
    [one] ein Token
   *[other] { $n } Tokens
}.
draw-among = { $n ->
    [one] Auf der Strecke liegt nur ein Token.
   *[other] Auf der Strecke liegen { $n } Tokens, das wahrscheinlichste links.
}
entries-chances = Nächstes Token und seine Chance nach Temperatur und Filtern
move-line-given = **Legen** Sie die Tokens in der Reihenfolge der Zeile auf eine Strecke von 0 bis 1. Jedes bekommt einen Abschnitt, der so lang ist wie seine Chance.
draw-before-model = die Wahrscheinlichkeiten des Modells
task-sample-first = Ziehen Sie das erste Token jeder Stichprobe (Anzahl: { $n }). Die Zeile stammt von einem echten Modell, deshalb werden die meisten ihrer Tokens nur gezählt.
draw-rescaled = Die Zeile hat die Summe { $total } und wird zum Ziehen auf 1 normiert.
draw-sharpened = Temperatur { $value } macht die wahrscheinlichsten Tokens noch wahrscheinlicher.
draw-flattened = Temperatur { $value } gleicht die Wahrscheinlichkeiten einander an.
draw-dropped = Der Filter **{ $rule }** { $value } streicht { $who }.
draw-before = die Zeile, wie sie in der Tabelle steht
draw-point = { $draw } → { $token }
draw-title = Eine Strecke von 0 bis 1, auf die Tokens verteilt: { $point }
draw-numbers = Die Zahlen
draw-row = [Diese Zeile in der Tabelle]({ $link })
odds-title = Nach { $who }
odds-title-start = Am Start
odds-dropped = gestrichen
key-chance = Chance, gezogen zu werden
key-listed = Wahrscheinlichkeit laut Tabelle
chances-title = Die Wahrscheinlichkeit jedes Tokens
ranks-title = { $run }: der Rang der Antwort in jedem Schritt
ranks-axis = Rang
ranks-within = ein Beam der Breite { $width } hat Platz für diesen Rang
ranks-beyond = kein Platz in diesem Beam
column-token = Token
column-listed = In der Zeile
column-chance = Chance
column-span = Abschnitt
column-sample = Stichprobe
column-draws = Zufallszahlen
task-sample = Ziehen Sie { $samples } aus der Tabelle unten (je höchstens { setting-steps }).
task-draws = Die Zufallszahlen, der Reihe nach: { $draws }.
move-row = **Schlagen** Sie die Zeile nach. Ist ihre Summe nicht 1, teilen Sie jede Zahl durch die Summe.
move-temperature = **Temperatur.** Nehmen Sie jedes p hoch 1 ÷ { $value }, und teilen Sie jedes Ergebnis durch die Summe der Ergebnisse.
move-top-k = **Top-k.** Ordnen Sie die Tokens nach p, und behalten Sie alle bis Rang { $value }. Teilen Sie jedes behaltene p durch deren Summe. Bei Gleichstand steht das frühere Token der Zeile vorn.
move-top-p = **Top-p.** Nehmen Sie Tokens vom wahrscheinlichsten abwärts, bis ihre Summe mindestens { $value } ist. Behalten Sie nur diese, und teilen Sie jedes p durch die Summe. Bei Gleichstand kommt das frühere Token der Zeile zuerst.
move-min-p = **Min-p.** Behalten Sie die Tokens, deren p mindestens { $value } × das höchste p ist. Teilen Sie jedes behaltene p durch deren Summe.
move-line = **Legen** Sie die Tokens in der Reihenfolge der Zeile auf die Strecke von 0 bis 1. Der Abschnitt eines Tokens ist so lang wie sein p.
move-draw = **Ziehen.** Nehmen Sie die nächste Zahl der Liste. Hängen Sie das Token an, in dessen Abschnitt sie fällt. Verbrauchen Sie auch dann eine Zahl, wenn nur ein Token übrig ist. Wiederholen Sie das, bis die Stichprobe fertig ist, keine Zeile hat oder die Schrittgrenze erreicht. Beginnen Sie dann die nächste Stichprobe.
slide-sample = { $sample } zieht { $draw }
slide-after = Nach { $who }:
slide-some-samples = Diese Folie zeigt { $shown } der { $n } Stichproben.
slide-ask-draw = Die Tokens teilen sich die Strecke von 0 bis 1. Welches Token wählt jede Zahl?
slide-line-title = Schritt { $step }: die Strecke aufteilen
slide-draw-title = Schritt { $step }: ziehen
slide-line-alt = Für jede Stichprobe eine Strecke von 0 bis 1 mit einem Abschnitt je Token.
terminal-rescaled = Manche Zeilen haben nicht die Summe 1. Sie wurden zum Ziehen normiert.
worked-row = **{ $row }:** { $working }
worked-temperature = Bei **Temperatur** { $value } wird jedes p hoch { $power } genommen: { $powers }. Die Summe ist { $total }, und jedes Ergebnis wird durch sie geteilt.
worked-top-k = Der Filter **top-k** { $value } behält { $n ->
    [one] nur das wahrscheinlichste Token
   *[other] die { WORDS($n) } wahrscheinlichsten Tokens
}.
worked-top-p = Der Filter **top-p** { $value } addiert die p, vom wahrscheinlichsten Token abwärts. { $n ->
    [one] Schon das erste p, { $sums }, erreicht { $value }, also bleibt nur ein Token.
   *[other] Die Zwischensummen sind { $sums }. Die letzte erreicht { $value }, also bleiben { WORDS($n) } Tokens.
}
worked-min-p = Der Filter **min-p** { $value } behält jedes Token, dessen p mindestens { $value } × { $highest } = { $least } ist.
worked-min-p-drops = Das nächste Token hat nur { $p }.
worked-divide = Was bleibt, ergibt zusammen { $total }, also wird jedes p durch { $total } geteilt.

## Exams

exam-title = Beam-Suche
exam-title-sampling = Sampling
exam-key-title = { $title }: Lösungen
exam-key-about = { $settings } Der Seed ist `{ $seed }`: Mit ihm und denselben Optionen lassen sich diese Lösungen nachbauen.
exam-verdict = Die Antwort ist { $who }, mit Score **{ $score }**. Ein Score darf um { $tolerance } davon abweichen.
exam-verdict-final = Die Antwort ist { $who }, mit Endscore **{ $score }**. Ein Endscore darf um { $tolerance } davon abweichen.
exam-verdict-samples = Die Stichproben sind { $who }. Die höchste Chance in Schritt 1 ist **{ $score }**. Sie darf um { $tolerance } davon abweichen.
exam-edition = Die Klausur gehört zu **Ausgabe { $n }**. Bewahren Sie diesen Befehl auf, denn keine andere Datei enthält den Seed:
exam-variants = Die Varianten
exam-points = Nur die Felder zählen: je 1 Punkt, zusammen { $n }.
exam-working = Platz für Ihre Rechnung. Sie wird nicht bewertet.
exam-move-prune = **Streichen.** Vergleichen Sie jeden behaltenen Kandidaten mit dem besten seines Schritts. Streichen Sie ihn, wenn sein Score ≤ bester Score − { $value }. Sein Platz bleibt in diesem Schritt leer.
exam-move-draw = **Ziehen.** Nehmen Sie die nächste Zufallszahl der Stichprobe, auch wenn nur ein Token übrig ist. Hängen Sie das Token an, in dessen Abschnitt sie fällt.
exam-draws = Die Zufallszahlen von Stichprobe **{ $sample }** sind { $draws }.
exam-three-decimals = Befolgen Sie die Regeln für jedes Token, mit drei Nachkommastellen.
sample-step = Stichprobe { $sample }, Schritt { $step }
sheet-number = Matrikelnummer:
box-beam = Beam nach Schritt { $step }
box-answer = Antwort
box-score = Score der Antwort (3 Stellen)
box-final = Endscore der Antwort (3 Stellen)
box-kept-first = Behalten in Schritt 1
box-chance = Höchste Chance in Schritt 1 (Zahl)
box-kept = Behalten für { $sample } in Schritt { $step }
box-samples = Die Stichproben
boxes-plain = Schreiben Sie als Beam die ganzen Folgen, die Sie in diesem Schritt behalten, durch Kommas getrennt.
boxes-endings = Schreiben Sie als Beam die ganzen Folgen, die Sie in diesem Schritt behalten, durch Kommas getrennt. Dazu zählt eine, die in diesem Schritt fertig wird, aber keine früher fertige.
boxes-pruning = Schreiben Sie als Beam die ganzen Folgen, die nach dem Streichen übrig sind, durch Kommas getrennt.
boxes-answer = Die Antwort ist das beste Ergebnis.
boxes-sampling = Schreiben Sie unter „Behalten“ die Tokens, die Top-p behält, durch Kommas getrennt. Die Chance eines Tokens ist sein p nach Top-p. Trennen Sie auch die Stichproben durch Kommas.
scheme-heading = Das Bewertungsschema
scheme-points = Jedes richtige Feld bringt 1 Punkt, ein Blatt also bis zu { $n }. Ein Feld ist nur richtig, wenn nichts fehlt und nichts zu viel ist. Die Online-Tests geben dieselben Punkte.
scheme-order = Was in einem Feld durch Kommas getrennt ist, darf in jeder Reihenfolge stehen.
scheme-end-token = Die End-Tokens dürfen weggelassen werden.
scheme-mistakes = Unter jeder Variante stehen die üblichen Fehler, mit den Feldern, die sie falsch machen, und den Punkten, die sie noch bringen.
column-box = Feld
usual-mistakes = Die üblichen Fehler
entries-p = Nächstes Token und seine Wahrscheinlichkeit p
column-right = Richtiger Eintrag
column-points = Punkte
column-wrong-boxes = Die falschen Felder
column-after-temperature = Neues p
points-of = { $points } von { $most }
quiz-typing = Tippen Sie ein Leerzeichen zwischen die Tokens einer Folge.
quiz-or = Oder:
column-variant = Variante
quiz-typing-score = Tippen Sie den Score in der Form `{ $example }`, mit dem Bindestrich der Tastatur und einem Punkt. Verwenden Sie kein Komma, und kopieren Sie das Minuszeichen nicht aus der Tabelle.
quiz-typing-chance = Tippen Sie die Chance in der Form `{ $example }`, mit einem Punkt und drei Nachkommastellen. Verwenden Sie kein Komma.
column-mistake = Hinter einer anderen Antwort kann dieser Fehler stecken
quiz-sequence = Die Antwort, mit Leerzeichen zwischen den Tokens:
quiz-score = Ihr Score, auf drei Nachkommastellen:
quiz-final = Ihr Endscore, auf drei Nachkommastellen:
mistake-greedy = In jedem Schritt wurde nur eine Folge behalten. Das ist die Greedy-Suche.
mistake-one-child-per-parent = Jeder Vorgänger behielt seinen besten Nachfolger. Alle Kandidaten werden aber gemeinsam geordnet, sodass ein Vorgänger alle Plätze bekommen kann.
mistake-last-token-only = Die Kandidaten wurden nur nach ihrem letzten Token geordnet. Ein Score ist der Score des Vorgängers plus ln p.
mistake-no-division = Die Ergebnisse wurden nach ihren Scores geordnet, ohne durch die Länge zu teilen.
mistake-no-pruning = Die Pruning-Regel wurde nicht angewendet.
mistake-never-draws = Es wurde immer das wahrscheinlichste Token genommen, ohne die Zufallszahlen. Das ist die Greedy-Suche.
mistake-no-temperature = Die Temperatur wurde nicht angewendet.
mistake-no-top-p = Top-p wurde nicht angewendet, sodass alle Tokens blieben.
mistake-top-p-first = Top-p wurde vor der Temperatur angewendet. Die Temperatur kommt zuerst.
mistake-top-p-short = Das Token, mit dem die Summe Top-p erreicht, wurde gestrichen. Es muss bleiben.

## Checking a student’s decoder

mistake-adds-probabilities = Die Wahrscheinlichkeiten wurden addiert, müssen aber multipliziert werden. Addieren Sie stattdessen ihre Logarithmen.
mistake-keeps-worst = Die schlechtesten Kandidaten wurden behalten. Scores sind negativ. Je näher an null, desto besser. Sortieren Sie also absteigend.
mistake-one-step-short = Die Suche macht einen Schritt zu wenig. Mit steps=1 sollte sie Folgen aus einem Token liefern.
mistake-one-step-long = Die Suche macht einen Schritt zu viel. Mit steps=1 sollte sie Folgen aus einem Token liefern.
mistake-too-narrow = Der Beam enthält eine Folge zu wenig.
mistake-too-wide = Der Beam enthält eine Folge zu viel.
mistake-never-cuts = Der Beam wird nie oder erst am Ende gekürzt. Behalten Sie in jedem Schritt nur so viele Kandidaten, wie die Breite erlaubt.
mistake-extends-finished = Eine Folge geht nach ihrem Endtoken weiter. Endet sie auf </s>, darf sie nie verlängert werden.
mistake-drops-finished = Fertige Folgen gehen verloren. Sie müssen noch da sein, wenn die Ergebnisse geordnet werden.
mistake-wrong-scores = Die Folgen stimmen, ihre Scores nicht. Ein Score ist eine Summe natürlicher Logarithmen: math.log(p).
mistake-wrong-order = Die Folgen stimmen, ihre Reihenfolge nicht. Liefern Sie die beste zuerst.
mistake-only-the-best = Nur die beste Folge wird geliefert. Liefern Sie den ganzen Beam.
mistake-wrong-shape = beam_search muss eine Liste von Paaren (tokens, score) liefern, mit tokens als Liste oder Tupel von Strings.
mistake-no-function = Die Datei hat keine Funktion beam_search(next_tokens, width, steps).
mistake-crashes = Das Programm bricht mit einem Fehler ab.
mistake-never-returns = Das Programm wird nicht rechtzeitig fertig. Suchen Sie nach einer Schleife, die nie endet.
mistake-unknown = Das ist keiner der Fehler, die die Prüfung kennt. Vergleichen Sie die Ergebnisse unten.
mistake-untouched = Die Funktion liefert dasselbe wie die Vorlage. Schreiben Sie Ihren Code hinein, und speichern Sie die Datei.
mistake-wrong-context = Die Funktion nimmt ihre Tokens nicht aus der richtigen Zeile. Rufen Sie next_tokens mit allen bisherigen Tokens auf, und mit nichts sonst. Verwenden Sie nicht TABLE aus der Vorlage.
mistake-wrong-width = Das Ergebnis ist besser, als ein Beam dieser Breite es finden kann. Behalten Sie nur so viele Kandidaten, wie das Argument width angibt.
check-context = next_tokens wurde mit { $context } aufgerufen
check-other-task = Sie hat die Funktion einer anderen Aufgabe. Geben Sie --task { $task } an.
unmarked-archive = Nur Zip-Archive werden geöffnet. Entpacken Sie es selbst, und prüfen Sie den Ordner.
mistake-shared-list = Die Tabelle kann eine der gelieferten Folgen nicht erzeugen. Meist teilen sich mehrere Kandidaten eine Liste, und append ändert sie alle. Bilden Sie für jeden Kandidaten eine neue Folge.
mistake-repeats = Dieselbe Folge wird zweimal geliefert. Prüfen Sie, ob eine fertige Folge nur einmal gespeichert wird.
mistake-candidates-not-cleared = Unfertige Folgen aus früheren Schritten stehen noch in der Rangfolge. Beginnen Sie jeden Schritt mit einer leeren Kandidatenliste.
mistake-stops-early = Eine unfertige Folge ist zu kurz, die Suche hat also zu früh angehalten. Prüfen Sie, wo Ihre Schleife return oder break ausführt.
mistake-stops-at-first-end = Die Suche hält an, sobald eine Folge fertig ist. Die anderen Folgen müssen weiterlaufen.
mistake-stops-when-best-ends = Die Suche hält an, sobald die beste Folge fertig ist. Die anderen Folgen müssen weiterlaufen, denn auch sie sind Ergebnisse.
mistake-too-few-results = Es werden zu wenige Folgen geliefert. Liefern Sie die fertigen und den letzten Beam, bis zur Breite.
mistake-wrong-key = Die Scores stimmen, aber ein schlechterer Kandidat wurde einem besseren vorgezogen. Sortieren Sie nach dem Score, nicht nach den Tokens oder etwas anderem.
mistake-wrong-beam = Die Scores stimmen, aber es wurden andere Kandidaten behalten als verlangt. Behalten Sie die mit dem besten Score, und einen weniger für jede früher fertige Folge.
mistake-prunes-too-little = Ein Kandidat bleibt, obwohl sein Score um ap oder mehr unter dem besten seines Schritts liegt. Vergleichen Sie Scores, die noch nicht durch die Länge geteilt sind.
mistake-prunes-too-much = Ein Kandidat fehlt, obwohl sein Score weniger als ap unter dem besten seines Schritts liegt. Vergleichen Sie ihn nur mit den Kandidaten dieses Schritts. Ein gestrichener Platz bleibt nur einen Schritt leer.
mistake-scores-pile-up = Jeder Score enthält auch ln p der Geschwister davor. Ändern Sie den Score des Vorgängers nicht in der Schleife. Geben Sie jedem Nachfolger eine neue Variable.
mistake-normalises-too-early = Die Scores werden zu früh durch die Länge geteilt. Eine Suche ordnet nach der bloßen Summe von ln p. Verlangt die Aufgabe eine Division, so teilen Sie einmal, nach dem letzten Schritt.
mistake-length-without-end = Die Länge muss das End-Token mitzählen.
mistake-not-the-sum = Ein Score folgt nicht aus der Summe von ln p seiner Tokens. Verlangt die Aufgabe einen Endscore, so prüfen Sie auch die Division.
mistake-wrong-token = Die Chancen stimmen, aber die Zahl fällt auf ein anderes Token. Legen Sie die behaltenen Tokens in der Reihenfolge der Zeile aus, und nehmen Sie für jedes Token eine Zahl.
mistake-wrong-length = Die Stichprobe hat die falsche Länge. Ziehen Sie für jede Zahl ein Token. Halten Sie nur nach </s> früher an, und liefern Sie auch dieses Token.
mistake-wrong-chances = Eine Chance ist falsch. Der Exponent ist 1 / temperature. Teilen Sie nach der Temperatur und nochmals nach Top-p durch die Summe, damit die Chancen zusammen 1 ergeben.
convention-fill = fill: Kandidaten werden der Reihe nach genommen, bis der Beam voll ist, und die fertigen darunter gespeichert
check-all-pass = { $file }: Alle drei Stufen sind bestanden.
check-no-function = Die Datei hat keine Funktion { $function }.
check-wrong-shape = { $function } muss eine Liste von Paaren liefern, wie im Aufgabenblatt beschrieben.
check-error-in-cell = Zelle { $cell }, Zeile { $line }: { $error }
check-astray-with = Der erste Unterschied liegt in Schritt { $step }, mit { $arguments }, auf dieser Tabelle:
check-wrong-score = „{ $who }“ wird mit { $theirs } geliefert, aber die Tokens ergeben { $ours }.
check-unmarked = { $file }: nicht bewertet. { $reason }
unmarked-package = Es braucht das Paket { $package }, das hier nicht installiert ist. Installieren Sie es, und prüfen Sie erneut. Ist es eine eigene Datei, so wurde sie nicht abgegeben.
unmarked-not-python = Es ist kein Python-Skript und kein Notebook.
unmarked-helper = Es enthält die Funktion der Aufgabe nicht und gilt daher als Hilfsdatei.
unmarked-litter = Ein System oder Editor hat es hinzugefügt, oder es ist versteckt.
unmarked-empty = Es enthält keine Dateien.
unmarked-link = Es ist ein Link auf einen Ordner. Prüfen Sie diesen unter seinem eigenen Namen.
unmarked-cannot-open = Es lässt sich nicht öffnen. Prüfen Sie die Zugriffsrechte.
unmarked-not-text = Es ist kein UTF-8-Text. Öffnen Sie es in einem Editor, und speichern Sie es als UTF-8.
unmarked-bad-notebook = Das Notebook ist beschädigt oder älter als Format 4. Öffnen Sie es in Jupyter, und speichern Sie es erneut.
unmarked-bad-zip = Das Zip-Archiv ist beschädigt oder braucht ein Passwort. Entpacken Sie es selbst, und prüfen Sie den Ordner.
unmarked-too-large = Es ist zu groß oder liegt in zu vielen Zip-Archiven. Nehmen Sie die Lösung heraus, und prüfen Sie diese.
gradebook-late = Verspätet abgegeben.
gradebook-not-counted = { $file } wurde auch geprüft und ist nicht besser.
gradescope-stage = Stufe { $n }: { $stage }
convention-shrink = shrink: Der Beam schrumpft mit jeder fertigen Folge
convention-refill = refill: Der Platz einer fertigen Folge wird neu besetzt
convention-stay = stay: Fertige Folgen bleiben im Beam
convention-vacate = vacate: Der Platz einer fertigen Folge bleibt einen Schritt lang leer
convention-collect = collect: Jeder Kandidat mit Endtoken wird fertig, und der Beam bleibt voll
check-passed = { $file }: Alle drei Stufen sind bestanden. Die Konvention ist { $how }.
check-failed = { $file }: Stufe { $stage } von 3 schlägt fehl: { $mistake }
check-error = { $error }
check-error-at = Zeile { $line }: { $error }
check-shape = Geliefert wurde { $returned }
check-astray = Die erste Abweichung liegt in Schritt { $step }, bei Breite { $width }, auf dieser Tabelle:
check-expected = erwartet
check-returned = geliefert
check-see = Siehe diese Seite des Kurses: { $link }

## A site for one table

site-title = Beam-Suche, Schritt für Schritt
own-explainer = Erklärung
own-description = Wie die Beam-Suche arbeitet, gezeigt an einer Tabelle, mit einer Seite für jede Breite und jeden Schritt.
own-problem = Ein Modell schreibt eine Folge Token für Token und gibt jedem Token, das als nächstes kommen könnte, eine Wahrscheinlichkeit. Welche ganze Folge ist am wahrscheinlichsten? Alle zu probieren wird schnell zu teuer.
own-problem-alpha = Ein Modell schreibt eine Folge Token für Token und gibt jedem Token, das als nächstes kommen könnte, eine Wahrscheinlichkeit. Welche ganze Folge ist die beste? Das muss hier nicht die wahrscheinlichste sein, denn jeder Score wird an die Länge angepasst: Er wird durch Länge^(Alpha) geteilt. Alle Folgen zu probieren wird schnell zu teuer.
own-idea = Die Greedy-Suche nimmt jedes Mal das wahrscheinlichste Token. Die Beam-Suche behält mehrere gute Teilfolgen, sodass auch eine Folge mit schwachem Anfang noch gewinnen kann. Diese Teilfolgen heißen **Beam**. Ihre Anzahl ist die **Breite** des Beams.
own-how = So geht es
own-start = Beginnen Sie mit der leeren Folge und Score 0.
own-extend = Verlängern Sie jede Folge im Beam um jedes Token, das folgen kann. Die längeren Folgen sind die Kandidaten.
own-score = Bewerten Sie jeden Kandidaten: Nehmen Sie den Score seines Vorgängers, und addieren Sie den Logarithmus der Wahrscheinlichkeit des neuen Tokens.
own-rank = Ordnen Sie alle Kandidaten gemeinsam. Bei Gleichstand steht der zuerst erzeugte vorn.
own-keep = Behalten Sie so viele Kandidaten, wie die Breite erlaubt. Wiederholen Sie ab Punkt 2, bis die Folgen enden oder die Schrittgrenze erreicht ist.
own-answer = Wenn die Suche anhält, ist die beste gefundene Folge die Antwort. Es kann eine bessere geben, denn ein verworfener Kandidat kommt nie zurück.
own-findings = Was auf dieser Tabelle passiert
own-lesson-description = Die Beam-Suche auf einer Tabelle, mit den Läufen nebeneinander und einer Seite für jeden Schritt.
own-runs = Jeder Lauf unten durchsucht [dieselbe Tabelle]({ $link }). Wählen Sie einen, um ihn Schritt für Schritt zu verfolgen.
own-shown = Was die Läufe zeigen
own-work = Aufwand und Ertrag

## Around every page

tab = { $title } · { $site }
skip = Zum Inhalt springen
contents = Inhalt
site-map = Übersicht: alle Seiten und Dateien
next-chapter = Weiter: { $title } →
back-to-chapter = ← Zurück zu: { $title }
control-run = Lauf
control-width = Breite
control-step = Schritt
control-turn = Zurück und weiter
control-foot = Noch einmal zurück und weiter
back-to-step = ← Schritt { $step }
on-to-step = Schritt { $step } →
back-to-lesson = ← Lektion
on-to-lesson = Lektion →
this-run = Dieser Lauf
to-steps = Schritt für Schritt
to-run = Der ganze Lauf auf einer Seite
to-worksheet = Arbeitsblatt
to-answers = Lösung
to-trace = Protokoll als JSON
to-table = Die Tabelle
to-compare = Läufe vergleichen
to-lesson = Zurück zur Lektion
run-title = { $lesson }, { $run }: alle Schritte
run-description = Der ganze Lauf auf einer Seite. { $settings }
run-abridged = Dieser Lauf ist zu lang für eine Seite. Die Überschrift jedes Schritts führt zu dessen eigener Seite.
data-abridged = Diese Tabelle ist zu groß für eine Seite. Von ihren { $n } Zeilen stehen hier { $shown }, jede mit ihren wahrscheinlichsten Tokens. [Die JSON-Datei]({ $link }) enthält alle.
links-abridged = Die Seiten und Abbildungen einzelner Schritte sind zu viele für diese Liste. Die erste Seite jedes Laufs führt zu ihnen.
links-title = Alle Adressen
links-description = Jede Seite, Abbildung und Datei dieser Website mit ihrem Inhalt.
links-about = Auf all das können Sie aus eigenem Material verlinken. Für einen Kandidaten folgen Sie dem Link auf seinem Rang, wie in `step-1.html#c2`. Für eine Tabellenzeile hängen Sie ihre Nummer an, wie in `data.html#row-1`.
top-folder = Der oberste Ordner
file-table = Die Tabelle als JSON
file-trace = Das Protokoll des Laufs als JSON
file-style = Das Stylesheet
file-missing = Die Seite für eine Adresse, die es nicht gibt
file-links = Diese Liste
file-sitemap = Die Sitemap für Suchmaschinen
file-own = Eine Datei zu den Lektionen
missing-title = Seite nicht gefunden
missing-description = Unter dieser Adresse gibt es keine Seite.
missing = „{ $site }“ hat unter dieser Adresse nichts. Prüfen Sie sie auf Tippfehler: Die Adresse eines Schritts endet wie `k2/step-3.html`.
missing-ways = Gehen Sie zur [ersten Seite]({ $first }) oder zur [Liste aller Adressen]({ $links }).
missing-shorten = Um die erste Seite zu finden, kürzen Sie die Adresse von hinten Stück für Stück, bis eine Seite erscheint.

## The terminal

terminal-dead-end = Sackgasse: { $who }
terminal-more = und { $n ->
    [one] ein weiterer, ausgeschieden
   *[other] { $n } weitere, alle ausgeschieden
}
terminal-threshold = Schwelle { $rule }: { $line }
terminal-built = Ergebnisse: { WORDS($n) } Knoten erzeugt
terminal-finished = { terminal-built }; angehalten, weil so viele Folgen fertig sind, wie der Beam breit ist
terminal-no-hope = { terminal-built }; angehalten, weil die beste unfertige Folge den Test oben nicht besteht
terminal-top = { terminal-built }; angehalten, weil genug Folgen fertig sind und eine davon an erster Stelle stand
terminal-exhausted = { terminal-built }; angehalten, weil sich nichts verlängern lässt
terminal-steps = { terminal-built }; angehalten, weil der letzte Schritt erreicht ist
terminal-answer = Antwort: { $text }

## Slides

slides-title = { $lesson }, { $run }
slides-page-title = { $deck }: Folien
slides-description = Der Lauf als Folien, mit einer Folie für jeden Teil eines Schritts. { $settings }
to-slides = Folien
to-slide = Dieser Schritt als Folien
slide-foot = { $deck } · { $settings }
slide-move-extend = Verlängern
slide-move-rank = Ordnen
slide-move-keep = Behalten
slide-task = Wir suchen die beste Folge und behalten in jedem Schritt { $n ->
    [one] nur eine
   *[other] bis zu { WORDS($n) }
}.
slide-range = Diese Folien zeigen die Schritte { $first } bis { $last } von { $n }.
slide-entries = das nächste Token und sein p
slide-chances = Nächstes Token und seine Wahrscheinlichkeit
slide-first-row = Die wahrscheinlichsten ersten Tokens
slide-start-alt = Tokens, die folgen können, jedes mit einem Balken für seine Wahrscheinlichkeit.
slide-extend-title = Schritt { $step }: verlängern
slide-extend-start = Aus der leeren Folge { $n ->
    [one] entsteht ein Kandidat
   *[other] entstehen { WORDS($n) } Kandidaten
}.
slide-extend = Aus { $parents ->
    [one] einer Folge
   *[other] { WORDS($parents) } Folgen
} { $n ->
    [one] entsteht ein Kandidat
   *[other] entstehen { WORDS($n) } Kandidaten
}.
slide-ask = Der Beam hat { $n ->
    [one] einen Platz. Welcher Kandidat überlebt?
   *[other] { WORDS($n) } Plätze. Welche Kandidaten überleben?
}
slide-ask-pruned = Der Beam hat { $n ->
    [one] einen Platz, und die Pruning-Regeln gelten. Welcher Kandidat überlebt?
   *[other] { WORDS($n) } Plätze, und die Pruning-Regeln gelten. Welche Kandidaten überleben?
}
slide-ask-scores = { $n ->
    [one] Welchen Score hat er?
   *[other] Der Beam hat Platz für alle. Welche Scores haben sie?
}
slide-extend-alt = Der Suchbaum und die neuen Kandidaten mit ihren Summen: { $rows }.
slide-alt-row = { $who } ({ $detail })
slide-some = { $shown } von { $n }
slide-rank-title = Schritt { $step }: ordnen
slide-rank = { $n ->
    [one] Es gibt nur einen Kandidaten zu ordnen.
   *[other] Alle Kandidaten werden gemeinsam nach Score geordnet, unabhängig von ihrem Vorgänger.
}
slide-rank-tie = Bei Gleichstand steht der zuerst erzeugte Kandidat vorn.
slide-rank-alt = Der Suchbaum und die Kandidaten mit ihren Scores, der beste zuerst: { $rows }.
slide-keep-title = Schritt { $step }: { $headline }
slide-line-unshown = { $line }; { $n } nicht gezeigt
slide-keep-alt = Der Suchbaum und die Rangfolge mit ihrem Schnitt. { $tally } Es überleben: { $who }.
slide-stop-title = Schritt { $step }: anhalten oder weiter?
slide-carried = { $score }, von vorher
slide-carried-ask = Mit den fertigen Folgen sind das { WORDS($n) }, die um die Plätze konkurrieren.
slide-last-cut = der letzte Schnitt
slide-answer-title = { $run }: { $headline }
slide-answer-alt = Die Endrangfolge: { $who }.
slide-race = Das Rennen: höher ist wahrscheinlicher
slide-key-star = ★ führt zur besten Folge.
slide-key-letter = Buchstabe und Farbe kennzeichnen einen Vorgänger und seine Kinder.
slide-rule-alpha = **Alpha { $value }:** Endscore = Score ÷ Länge^({ $value }).
slide-rule-min-length = **Mindestlänge { $n }:** Ein Endtoken ist gesperrt, bis die Folge so viele Token hat.
slide-rule-no-repeat = **Keine Wiederholung:** Ein Token ist gesperrt, wenn es eine Wendung der Länge { $n } wiederholen würde.
slide-rule-mc = **mc { $value }:** streichen, wenn der Rang unter den Kindern des Vorgängers > { $value }.
slide-rule-rp = **rp { $value }:** streichen, wenn Score ≤ bester Score ÷ { $value }.
slide-rule-ap = **ap { $value }:** streichen, wenn Score ≤ bester Score − { $value }.
slide-rule-rpl = **rpl { $value }:** streichen, wenn p des letzten Tokens ≤ { $value } × das höchste solche p über der Linie.
slide-rule-temperature = **Temperatur { $value }:** jedes p hoch 1 ÷ { $value } nehmen und auf die Summe 1 umrechnen.
slide-rule-top-k = **Top-k:** die Token bis Rang { $value } behalten und umrechnen.
slide-rule-top-p = **Top-p:** die wahrscheinlichsten Token behalten, bis ihre Summe mindestens { $value } ist, und umrechnen.
slide-rule-min-p = **Min-p:** jedes Token mit p ≥ { $value } × höchstes p behalten und umrechnen.
slide-back = ← Zurück
slide-on = Weiter →
slide-leave = Die Seite dieses Schritts öffnen
slide-ask-title = { $n ->
    [one] Welcher Kandidat überlebt?
   *[other] Welche { WORDS($n) } überleben?
}
slide-ask-room = Zahl der Plätze im Beam: { $n }. Nehmen Sie sich eine Minute, und besprechen Sie es zu zweit.
slide-ask-alt = Der Suchbaum und die Wahrscheinlichkeit jedes neuen Kandidaten: { $rows }.
slide-survive-title = { $who } { $n ->
    [one] überlebt
   *[other] überleben
}
algorithm-start = Beam = [Start]
algorithm-repeat = in jedem Schritt:
algorithm-extend = erweitere jede Folge
algorithm-score = addiere ln p zum Score
algorithm-rank = sortiere alle
algorithm-keep = behalte die k besten
algorithm-return = gib die beste zurück
notes-on = **{ $title }.** { $said }
notes-answer = **Die Antwort:** { $said }.
notes-link = Notizen
notes-title = { $deck }: Folien mit Notizen
notes-about = Zahl der Folien: { $n }. Neben jeder Folie steht, was dazu gesagt wird.
notes-length = Die Zeiten in den Notizen ergeben zusammen { $minutes } Minuten.
notes-claims = Das Zeichen ✓ steht bei Aussagen, die ein Programm an den Zahlen geprüft hat.
notes-present = Folien öffnen
notes-slide = Folie { $number }
notes-clock = Minute { $first } bis { $last }
column-part = Teil
column-slides = Folien
column-minutes = Minuten
lectures = Vorlesungen
chapter-decks = Die Läufe dieser Lektion als Folien:
slide-self = Folie { $number } von { $n }
file-slides-pptx = Folien für PowerPoint
file-slides-pdf = Folien als PDF

tree-omits = Nicht gezeichnet: { $what }.
tree-omits-kept = { $n } weitere im Beam
tree-omits-finished = { $n ->
    [one] 1 fertige Folge
   *[other] { $n } fertige Folgen
}
race-axis = Wahrscheinlichkeit im Vergleich zum Führenden
race-leader = Spitze
race-half = halb
race-ahead = um { $share } höher
race-times = { $times }-mal so hoch
race-far-ahead = viel höher
map-best-answer = ★ die beste, und die Antwort
key-map-best = führt zur besten Folge
key-map-lost = hier gibt die Suche sie auf
key-work-saved = Aufwand, den das Pruning spart
key-unpruned-bleu = BLEU ohne Pruning
products-title = Die Wahrscheinlichkeit jeder Folge, ausmultipliziert

book-page = Das Buch auf einer Seite
book-epub = E-Book (EPUB)
book-description = Alle Kapitel des Kurses auf einer Seite, zum Durchsuchen, Drucken und Lesen ohne Netz.
file-book-page = Der ganze Kurs auf einer Seite, bereit zum Drucken
file-book-epub = Der ganze Kurs als E-Book
book-about = Dieses Buch enthält alle Kapitel des Kurses. Das Zeichen ✓ bedeutet, dass ein Programm die Aussage davor geprüft hat. Eine Zahl in eckigen Klammern verweist auf den Beleg im Teil „Schritte und Tabellen“ am Ende. Diesen Teil brauchen Sie nur, wenn Sie eine Aussage selbst prüfen möchten.
book-hosted = Die Website des Kurses zeigt jeden Schritt jeder Suche, mit Folien und Arbeitsblättern: [{ $address }]({ $link })
book-chapter = { $number }. { $title }
book-answers = Lösungen der Aufgaben
book-exercise = Aufgabe { $number }
book-to-question = Die Frage
book-to-answer = Zur Lösung
book-evidence = Schritte und Tabellen
book-evidence-about = Die Kapitel verweisen mit diesen Nummern hierher. In einer Rangliste nennt der Buchstabe vor einem Kandidaten seinen Vorgänger. Ein Stern markiert einen Kandidaten, der zur besten Folge führt.
book-evidence-heading = { "[" }{ $number }] { $title }
book-after-label = :
book-see-evidence = { "[" }{ $number }]
book-see-chapter = (Kapitel { $number })
book-appendix = Anhang: { $title }
book-of-chapter = Kapitel { $number }
axis-threshold = Schwelle von { $rule }: { $value }

## Speech

lookup-frames = Die Tabelle gibt jedem Token in jedem Frame des Tons eine Wahrscheinlichkeit. Das Token { $blank } ist das Blank, das nichts schreibt.
context-frame = Frame { $frame }
recorded-sound = Diese Zahlen stammen vom Modell { $model }. Es hat die Datei { $file } gehört, die { $seconds } Sekunden lang ist.
speech-blank = Blank
speech-empty = (leer)
speech-the-empty-text = der leere Text
speech-frame = Frame
speech-settings = Breite { $width } bei { $n } { $n ->
    [one] Frame
   *[other] Frames
}. Das Blank ist { $blank }.
speech-settings-words = Nur { $n ->
    [one] ein Wort ist
   *[other] { $n } Wörter sind
} erlaubt.
speech-head-start = der Text ist noch leer
speech-start = Jeder Schritt liest einen Frame. Jeder Text im Beam hat zwei Summen: eine für seine Pfade, die mit einem Blank enden, und eine für seine Pfade, die mit einem Zeichen enden. Am Anfang enthält der Beam nur den leeren Text. Er hat noch kein Zeichen, also ist seine erste Summe 1 und seine zweite 0.
speech-some-frames = Nur { $shown } der { $n } Frames haben eine Seite: der letzte, und Frames, in denen sich der beste Text ändert.
speech-head-answer = die Antwort ist { $who }
speech-answer = Die Antwort ist { $who }, mit der Gesamtsumme { $p }.
speech-whole-answer = Die ganze Antwort ist { $who }.
speech-finds-best = Kein Text ist wahrscheinlicher.
speech-finds-best-allowed = Kein erlaubter Text ist wahrscheinlicher.
speech-misses-best = Die Suche verfehlt den wahrscheinlichsten Text. Das ist { $who }, mit der Wahrscheinlichkeit { $p }.
speech-path-agrees = Auch der wahrscheinlichste Pfad ergibt die Antwort.
speech-path-differs = Das Ergebnis des wahrscheinlichsten Pfads ist { $who }.
speech-stuck = Die Suche endet hier, weil die Wortliste in Frame { $frame } keinen Kandidaten erlaubt.
speech-unfinished = Sie bricht mitten in einem Wort ab, weil kein Kandidat des letzten Frames mit einem Wort der Liste endet. Ein breiterer Beam kann helfen.
speech-head-merge = { WORDS($n) } Wege verschmelzen, ihr Ziel ist { $who }
speech-merge = { OPENING($n) } Wege haben dasselbe Ziel ({ $who }). Ihr Ursprung: { $parents }. Ihre Wahrscheinlichkeiten werden addiert: { $sum } = { $p }.
speech-head-leader = der beste Text ist jetzt { $who }
speech-leader = Nach diesem Frame hat { $who } die größte Gesamtsumme im Beam, { $p }. Davor war { $earlier } der beste Text.
speech-head-same = der beste Text ist weiterhin { $who }
speech-same = Ein Schritt muss kein Token anfügen. Der beste Text ist weiterhin { $who }, und seine Gesamtsumme ist jetzt { $p }.
speech-head-forbidden = { $who } ist durch die Wortliste gesperrt
speech-forbidden = Mit der Gesamtsumme { $p } wäre { $who } behalten worden. Aber die Wortliste erlaubt das nicht.
speech-forbidden-end = Mit der Gesamtsumme { $p } wäre { $who } behalten worden. Aber dies ist der letzte Frame, also muss ein Text jetzt aus ganzen Wörtern der Liste bestehen.
speech-double = Der Text { $who } enthält { $token } zweimal hintereinander. Von { $parent } aus führt nur ein Pfad dorthin, der mit einem Blank endet. Sonst verschmelzen die beiden Tokens zu einem.
speech-tie = Gleichauf liegen { $winner } und { $who }. Behalten wird, was zuerst erzeugt wurde.
speech-in-the-beam = Im Beam
speech-before-frame = Vor Frame { $frame }
speech-after-frame = Nach Frame { $frame }
speech-key-blank = Pfade, die mit einem Blank enden
speech-key-token = Pfade, die mit einem Zeichen enden
speech-key-folded = ein oder mehrere Frames, die fast sicher Blank sind
speech-key-path = ein Pfad
speech-key-many = mehrere sehr unwahrscheinliche Pfade
speech-key-likeliest = der wahrscheinlichste Pfad
speech-grid-title = Die Wahrscheinlichkeit jedes Tokens in jedem Frame, und der wahrscheinlichste Pfad
speech-bars-title = Die wahrscheinlichsten Texte, jeder als Balken aus seinen Pfaden
speech-first-frames = Die Abbildung endet bei Frame { $last } von { $n }.
speech-column-text = Text
speech-column-blank = Endet mit Blank
speech-column-token = Endet mit Zeichen
speech-column-total = Gesamt
speech-column-seen = Gefundene Summe
speech-column-whole = Ganze Wahrscheinlichkeit
speech-entries = Token und seine Wahrscheinlichkeit
speech-the-path = Wahrscheinlichster Pfad
speech-whole-note = Eine Suche addiert nur die Pfade, die sie behalten hat, und der Score ist der natürliche Logarithmus dieser Summe. Die ganze Wahrscheinlichkeit ist die Summe aller Pfade des Textes.
speech-sums-note = In jedem Produkt stammt die erste Zahl von einem Text im Beam und die zweite aus { $frame }. Die Zahlen sind auf vier Ziffern gerundet.
speech-unlisted = Weitere Kandidaten, die nicht behalten und nicht aufgeführt werden: { $n }.
speech-faint-ways = Die Abbildung lässt Wege weg, die weniger als 0,0001 einer Gesamtsumme ausmachen.
speech-abridged = In einem langen Text steht … für Wörter, die auch der beste Text hat.
speech-question = Hier ist Frame { $frame }. Welcher Text ist danach der beste, und was sind seine zwei Summen?
speech-question-later = Die nächste Seite behandelt Frame { $frame }, der hier steht. Können Sie erraten, welcher Text danach der beste ist?
speech-reply = Der beste ist { $who }. Seine Pfade, die mit einem Blank enden, ergeben { $blank }. Seine Pfade, die mit einem Zeichen enden, ergeben { $token }. Die Gesamtsumme ist also { $p }.
speech-question-last = Hat die Suche alle Pfade ihrer Antwort addiert?
speech-reply-all = Ja. Ihre Gesamtsumme ist die ganze Wahrscheinlichkeit dieses Textes.
speech-reply-nearly = Fast. Sie hat einige Pfade verloren, aber die sind zu unwahrscheinlich, um die ersten drei Ziffern zu ändern.
speech-reply-part = Nein. Sie hat { $seen } gefunden, und die ganze Wahrscheinlichkeit ist { $whole }. Die übrigen Pfade führten durch Texte, die aus dem Beam gestrichen wurden.
speech-question-stuck = Was könnte die Suche über diesen Frame hinaus bringen?
speech-reply-stuck = Ein breiterer Beam behält vielleicht einen Text, der weitergehen kann. Es kann auch helfen, mehr Texte zu erlauben.
speech-task = Finden Sie mit einem Beam der Breite { $n } einen wahrscheinlichen Text.
speech-task-frame = Berechnen Sie für jeden Text der letzten Tabelle die zwei Summen und die Gesamtsumme nach Frame { $frame }.
speech-rule-blank = Ein **Blank** lässt einen Text, wie er ist. Multiplizieren Sie die Gesamtsumme des Textes mit der Wahrscheinlichkeit des Blanks. Diese Pfade enden mit einem Blank.
speech-rule-repeat = Wiederholt ein Token das **letzte Token** des Textes, so multiplizieren Sie seine Wahrscheinlichkeit mit jeder der beiden Summen. Die Pfade, die mit einem Zeichen enden, behalten denselben Text. Die Pfade, die mit einem Blank enden, schreiben das Token ein zweites Mal.
speech-rule-other = Jedes **andere Token** wird an den Text angefügt. Multiplizieren Sie die Gesamtsumme des Textes mit der Wahrscheinlichkeit des Tokens.
speech-rule-merge = **Verschmelzen:** Addieren Sie alle Produkte, die zum selben Text führen. Halten Sie die mit Blank am Ende getrennt von denen mit Zeichen am Ende. Beide Summen zusammen sind die Gesamtsumme.
speech-rule-words = Nur diese Wörter sind erlaubt: { $words }. Verwerfen Sie einen Text, aus dem keine Folge dieser Wörter werden kann. Verwerfen Sie im letzten Frame auch einen Text, der mitten in einem Wort abbricht.
speech-rule-keep = **Behalten** Sie die Texte mit den größten Gesamtsummen (Zahl der Plätze: { $n }), und gehen Sie zum nächsten Frame.
speech-rule-tie = Bei Gleichstand steht der Text höher, den Sie zuerst erreicht haben. Gehen Sie den Beam vom besten Text abwärts durch, und eine Zeile von links nach rechts.
speech-hint = Notieren Sie für jeden Frame die behaltenen Texte, den besten zuerst. Behalten Sie vier Ziffern jeder Zahl.
speech-given = Angegeben sind nur die Texte des Beams und die Tokens des Frames, die Sie brauchen.
speech-found-same = { $runs }: Die Antwort ist { $who }, wie beim wahrscheinlichsten Pfad.
speech-found-likelier = { $runs }: Die Antwort ist { $who }. Sie ist wahrscheinlicher als { $other }, das Ergebnis des wahrscheinlichsten Pfads.
speech-found-less-likely = { $runs }: Die Antwort ist { $who }. Sie ist weniger wahrscheinlich als { $other }, das Ergebnis des wahrscheinlichsten Pfads.
speech-found-equal = { $runs }: Die Antwort ist { $who }. Sie ist genauso wahrscheinlich wie { $other }, das Ergebnis des wahrscheinlichsten Pfads.
speech-found-none = { $run }: Die Suche erreicht keinen vollständigen Text, der erlaubt ist.
speech-found-best = Addiert man alle Pfade, so ist der beste Text { $who }, mit der Wahrscheinlichkeit { $p }.
speech-slide-extend = Frame { $frame }: Jeder Text nimmt jedes Token
speech-slide-ask = Ein Blank oder ein wiederholtes Token kann einen Text lassen, wie er ist. Welche Summe hat jeder Kandidat?
speech-slide-key = Hohle Blöcke sind Pfade, die mit einem Blank enden. Gefüllte enden mit einem Zeichen.
speech-slide-title = Frame { $frame }: { $headline }
speech-slide-alt = Die Wege vom Beam zu diesen Kandidaten: { $rows }.
speech-own-description = Wie die Beam-Suche aus Frames eines Tons Text macht, gezeigt an einer Tabelle.
speech-own-problem = Ein Spracherkenner teilt einen Ton in kurze Frames und gibt jedem Token in jedem Frame eine Wahrscheinlichkeit. Ein Pfad nimmt aus jedem Frame ein Token. Um einen Pfad als Text zu lesen, verschmilzt man seine Wiederholungen und lässt dann die Blanks weg. Die Linie unten ist der wahrscheinlichste Pfad.
speech-own-keep = **Behalten** Sie die Texte mit den größten Gesamtsummen, so viele, wie die Breite erlaubt. Gehen Sie dann zum nächsten Frame.
speech-own-paths = Viele Pfade können denselben Text ergeben, und die Wahrscheinlichkeit eines Textes ist die Summe aller seiner Pfade. Der wahrscheinlichste Pfad ergibt also nicht immer den wahrscheinlichsten Text. Die Suche behält die besten Texte und addiert unterwegs ihre Pfade.
speech-settings-pattern = Der Text muss zu { $what } passen.
speech-stuck-pattern = Die Suche endet hier, weil aus keinem Kandidaten von Frame { $frame } ein erlaubter Text werden kann.
speech-unfinished-pattern = Dieser Text ist unvollständig, weil kein Kandidat des letzten Frames ein erlaubter Text ist. Ein breiterer Beam kann helfen.
speech-no-match = Mit der Gesamtsumme { $p } wäre { $who } behalten worden. Aber kein Text, der so beginnt, kann zum Muster passen.
speech-no-match-end = Mit der Gesamtsumme { $p } wäre { $who } behalten worden. Aber dies ist der letzte Frame, also muss ein Text jetzt zum ganzen Muster passen.
speech-rule-pattern = Verwerfen Sie einen Text, der nicht mehr zum regulären Ausdruck { $what } passen kann. Verwerfen Sie im letzten Frame jeden Text, der nicht dazu passt.

## Groups

variety-label = Breite { $width }, { $n } Gruppen, Abzug { $value }
variety-settings = Zahl der Gruppen: { $n }, Abzug: { $value }.
variety-group = Gruppe { $number }
variety-group-room = Gruppe { $number } ({ $n } behalten)
variety-first = wählt zuerst
variety-waits = wartet noch
variety-loses = { $value } für { $tokens }
variety-loses-each = { $value } je frühere Wahl
variety-more-groups = Nicht gezeichnete Gruppen: { $n }
variety-key-bar = die Wahrscheinlichkeit nach den Abzügen. Die Zahl ist Score + Abzug
variety-key-lost = der Teil, den die Abzüge wegnehmen
variety-term-penalty = Abzug
variety-head-start = jede Gruppe beginnt mit der leeren Sequenz
variety-rule = Es gibt { $groups } Gruppen, und jede ist ein Beam der Breite { $n }. In jedem Schritt wählen sie nacheinander. Ein Kandidat verliert { $value } für jeden Überlebenden einer früheren Gruppe, der in diesem Schritt dasselbe Token genommen hat.
variety-head-avoids = Gruppe { $group } meidet { $token }
variety-avoids = Gruppe { $group } hätte { $who } behalten. Aber jetzt gibt es einen Abzug für { $tokens }, also behält sie stattdessen { $instead }.
variety-head-pays = Gruppe { $group } nimmt { $token } trotz des Abzugs
variety-pays = Das Token { $token } wurde schon genommen, also verliert { $who } in diesem Schritt { $value }. Gruppe { $group } behält den Kandidaten trotzdem.
variety-head-unaffected = keine Gruppe muss ein Token meiden
variety-unaffected = Jede Gruppe behält, was sie auch behalten hätte, wenn sie zuerst gewählt hätte.
variety-shared = Die Gruppen { $groups } enthalten jetzt dieselbe Sequenz, { $who }.
variety-head-results = { $n ->
    [one] am Ende bleibt nur ein erstes Token
   *[other] die Ergebnisse beginnen mit { $n } verschiedenen Tokens
}
variety-results = Die Ergebnisse aller Gruppen werden gemeinsam geordnet, ohne ihre Abzüge.
variety-repeats = Mehrere Gruppen haben dieselbe Sequenz gefunden. Zahl der doppelten Ergebnisse: { $n }.
variety-places-left = Jede davon nimmt ihrer eigenen Gruppe einen Platz weg.
variety-ask = Was behält jede Gruppe in Schritt { $step }? Ein Token kostet { $value } für jeden Überlebenden einer früheren Gruppe, der es nimmt.
variety-parent = Gruppe { $group }: { $who }, Abzug{"\u00A0"}{ $penalty }
variety-task = Eine Diverse Beam Search steht vor Schritt { $step }. Berechnen Sie nur diesen Schritt, eine Gruppe nach der anderen.
variety-move-extend = **Erweitern** Sie jede Sequenz der Gruppe der Reihe nach um jedes Token ihrer Zeile. Neuer Score = alter Score + das gedruckte ln p.
variety-move-penalty = **Bestimmen Sie den Abzug.** Beginnen Sie mit dem Abzug des Vorgängers. Ziehen Sie { $value } ab für jeden Kandidaten, den eine frühere Gruppe in diesem Schritt behalten hat und der mit demselben Token endet.
variety-move-rank = **Ordnen** Sie die Kandidaten der Gruppe nach Score + Abzug, den höchsten zuerst. Bei Gleichstand steht der zuerst erzeugte höher.
variety-move-slack = Die Logarithmen sind gerundet, deshalb gelten Summen, die sich um höchstens { $slack } unterscheiden, als gleich.
variety-move-keep = **Behalten** Sie so viele, wie die Gruppe Plätze hat. Gehen Sie dann zur nächsten Gruppe.
variety-hint = Notieren Sie für jede Gruppe nur ihre besten Kandidaten.
variety-column-penalty = Abzug
variety-column-sum = Summe
variety-column-results = Verschiedene Ergebnisse
variety-column-first = Verschiedene erste Tokens
variety-column-tokens = Verschiedene Tokens
variety-column-mean = Mittlerer Score
variety-slide-task = Wir suchen verschiedenartige Sequenzen, mit { $groups } Gruppen der Breite { $n }.
variety-slide-extend = Schritt { $step }: Jede Gruppe hat eigene Kandidaten
variety-slide-keep = Schritt { $step }: { $headline }
variety-slide-key = Jede Zahl ist Score + Abzug. Ein Abzug nimmt den gestrichelten Teil eines Balkens weg.
variety-slide-alt = Die besten Kandidaten jeder Gruppe, vor den Abzügen dieses Schritts.
variety-slide-alt-kept = Die besten Kandidaten jeder Gruppe, mit ihren Abzügen. Die Gruppen behalten { $who }.
variety-own-description = Wie Gruppen die Ergebnisse der Beam-Suche vielfältiger machen, gezeigt an einer Tabelle.
variety-own-problem = Die Beam-Suche behält in jedem Schritt die besten Sequenzen. Oft haben sie denselben Anfang, deshalb können die Ergebnisse fast gleich sein.
variety-own-idea = Diverse Beam Search verteilt die Breite auf Gruppen, und jede Gruppe ist ein eigener Beam. In jedem Schritt wählen die Gruppen nacheinander. Ein Kandidat bekommt einen Abzug, wenn eine frühere Gruppe gerade dasselbe Token genommen hat. Hier ist der erste Schritt.

## Rules on the text

setting-words = { $n ->
    [one] ein erlaubtes Wort
   *[other] { $n } erlaubte Wörter
}
setting-pattern = Muster { $what }
slide-rule-words = **Erlaubte Wörter:** { $what }.
slide-rule-pattern = **Muster:** Der ganze Text muss zu { $what } passen.
head-blocked-pattern = das Muster sperrt { $who }
head-blocked-words = die Wortliste sperrt { $who }
blocked-no-match = Das Muster sperrt { $who }. Kein Text, der so beginnt, kann dazu passen.
blocked-unlisted = Die Wortliste sperrt { $who }. Kein Text, der so beginnt, besteht nur aus Wörtern der Liste.
blocked-short-pattern = { $who } { $n ->
    [one] ist
   *[other] sind
} gesperrt, weil der Text dort enden würde, bevor er zum ganzen Muster passt.
blocked-short-words = { $who } { $n ->
    [one] ist
   *[other] sind
} gesperrt, weil der Text dort mitten in einem Wort der Liste enden würde.
head-answer-none = die Suche findet keinen erlaubten Text
unmet-pattern = Die Suche hat kein Ergebnis, weil sie keinen Text erreicht, der zu { $what } passt.
unmet-words = Die Suche hat kein Ergebnis, weil sie keinen Text erreicht, der mit einem ganzen Wort der Liste endet.
unmet-why = Die Tabelle enthält einen solchen Text, aber die Suche hat seinen Anfang verworfen. Ein breiterer Beam kann ihn behalten.
unmet-why-unknown = Ein breiterer Beam oder mehr Schritte können helfen.
move-words = **Sperren** Sie ein Token, wenn der Text danach nicht mehr nur aus diesen Wörtern bestehen kann: { $what }. Großschreibung spielt keine Rolle. { move-whole-text }
move-pattern = **Sperren** Sie ein Token, wenn der Text danach nicht mehr zum regulären Ausdruck { $what } passen kann. { move-whole-text }
move-whole-text = Ein Text endet bei einem Endtoken, in Schritt { $n } oder bei einem Token ohne Zeile. Dann muss er so, wie er ist, vollständig und erlaubt sein. Ein Endtoken gehört nicht zum Text.
move-blocked-unranked = Ein gesperrter Kandidat bekommt keinen Rang. Sind alle Tokens einer Folge gesperrt, gilt sie als Folge ohne Zeile.
draw-tokens = { $n ->
    [one] ein Token
   *[other] { $n } Tokens
}
draw-no-match = Das Muster sperrt { $who }.
draw-unlisted = Die Wortliste sperrt { $who }.
sampled-only-allowed = Ein gesperrtes Token bekommt keinen Teil der Strecke und kann nicht gezogen werden.
sampled-blocked = Kein erlaubtes Token kann auf { $n ->
    [one] die Stichprobe
   *[other] die Stichproben
} { $who } folgen.
sampled-not-allowed = { $n ->
    [one] Eine Stichprobe endet, bevor ihr Text vollständig und erlaubt ist
   *[other] { $n } Stichproben enden, bevor ihre Texte vollständig und erlaubt sind
}, weil jedes nächste Token gesperrt ist.
move-divide-the-allowed = Teilen Sie jedes andere p durch die Summe der übrigen. Bleibt keines übrig, endet die Stichprobe.
last-beam = Der letzte Beam, der keinen erlaubten Text enthält
recorded-and-more = Diese Zahlen stammen vom Modell { $model } mit der Eingabe { $text }. Jede Zeile enthält die { $n } wahrscheinlichsten Tokens des Modells. Manche Zeilen enthalten auch weniger wahrscheinliche Tokens, die ein Lauf mit einer Regel braucht.
recorded-top-and-more = Aufgezeichnet wurden nur die { $n } wahrscheinlichsten nächsten Tokens des Modells und die Tokens, die ein Lauf mit einer Regel braucht.
recorded-fill-allowed = Der Beam hat Platz für jeden Kandidaten. Die anderen Tokens des Modells sind gesperrt oder weniger wahrscheinlich.
results-lacking = { $who } { $n ->
    [one] erfüllt noch nicht, was der Lauf verlangt, und steht
   *[other] erfüllen noch nicht, was der Lauf verlangt, und stehen
} daher nicht in dieser Rangliste.
only-obeying = Gezählt werden nur die Folgen, die die Einstellungen dieses Laufs erlauben.

## Choosing by agreement

column-before-choice = Rang nach Score
slide-choice-title = Das Ende: { $headline }
choosing-settings = Die Antwort wird nach Übereinstimmung gewählt.
choosing-head-alone = es steht nur ein Ergebnis zur Wahl
choosing-head-result = Ergebnis { $name } stimmt am meisten mit den anderen überein
choosing-head-sample = Stichprobe { $name } stimmt am meisten mit den anderen überein
choosing-alone = Die Antwort ist { $who }. Es gibt nichts, womit man sie vergleichen könnte.
choosing-chosen = Die Antwort ist { $who }. Ihre mittlere Überlappung mit den anderen ist { $mean }, und keine davon hat eine höhere.
choosing-same = Auch die Suche hatte sie auf den ersten Rang gesetzt.
choosing-differs = Die Suche hatte { $who } auf den ersten Rang gesetzt, aber dessen mittlere Überlappung ist { $mean }.
choosing-tie = Ein anderes Ergebnis hat genau denselben Mittelwert wie die Antwort. Bei Gleichstand entscheidet die Reihenfolge der Suche.
choosing-tie-samples = Eine andere Stichprobe hat genau denselben Mittelwert. Bei Gleichstand gewinnt die zuerst gezogene.
choosing-title = Die Überlappung von je zwei Ergebnissen und der Mittelwert jeder Zeile
choosing-results = Ergebnisse, nach Score
choosing-samples = Stichproben
choosing-mean = Mittel
choosing-some = { $shown } von { $n } sind gezeigt. Jedes Mittel zählt alle anderen.
choosing-key-cell = die Überlappung zweier Ergebnisse, in Prozent
choosing-key-chosen = gewählt: das höchste Mittel
choosing-column-mean = Mittlere Überlappung
choosing-column-name = Ergebnis
choosing-column-units = Seine { $units }
choosing-tokens = Tokens
choosing-words = Wörter
choosing-task = Ein Decoder hat die { $n } Ergebnisse unten erzeugt. Wählen Sie das, das am meisten mit den anderen übereinstimmt. Endtokens sind weggelassen.
choosing-task-two = Ein Decoder hat die { $n } Ergebnisse unten erzeugt. Welches der ersten beiden stimmt mehr mit allen anderen überein? Endtokens sind weggelassen.
choosing-move-shared = **Zählen** Sie die { $units }, die zwei Ergebnisse gemeinsam haben. Die Reihenfolge spielt keine Rolle. Kommt eines in beiden zweimal vor, zählt es zweimal.
choosing-move-overlap = **Überlappung** = 2 × die gemeinsamen { $units } ÷ beide Längen zusammen. Schreiben Sie sie in Prozent. Zwei leere Ergebnisse haben 100.
choosing-move-mean = **Addieren** Sie jede Zeile und teilen Sie durch { $n }.
choosing-move-choose = **Wählen** Sie das höchste Mittel. Bei Gleichstand gewinnt die frühere Zeile.
choosing-move-not-asked = Der Lauf ordnet seine Ergebnisse danach nach Übereinstimmung. Danach fragt dieses Blatt nicht.
choosing-slide-rule = **Überlappung** = 2 × die gemeinsamen { $units } ÷ beide Längen zusammen, in Prozent.
choosing-own-description = Wie man unter den Ergebnissen einer Suche nach Übereinstimmung wählt, gezeigt an einer Tabelle.
choosing-own-problem = Beam Search liefert mehrere Ergebnisse, und meist nehmen wir das wahrscheinlichste. Aber dieses kann ganz anders sein als alle übrigen.
choosing-own-idea = Hier wählen wir das Ergebnis, das den anderen am ähnlichsten ist. Die **Überlappung** zweier Ergebnisse sagt, wie viel von ihnen gleich ist, in beliebiger Reihenfolge. Das Ergebnis mit der höchsten mittleren Überlappung ist die Antwort.
arm-agreement = nach Übereinstimmung der Wörter gewählt
arm-agreement-chrf = nach Übereinstimmung in chrF gewählt

## Required words

key-same-parent = gleiche Farbe: gleicher Vorgänger
entries-others = { $n } weitere, die nicht überleben können
lineup-answer = Antwort · { $aside }
lineup-finished = fertig · { $aside }
lineup-by-model = Nach Wahrscheinlichkeit
lineup-slide-extend = Schritt { $step }: die Kandidaten, wie das Modell sie ordnet
lineup-slide-alt = Die Kandidaten in einer Rangliste, mit einem Balken für jede Wahrscheinlichkeit.
lineup-slide-alt-kept = Die Kandidaten in ihrer neuen Reihenfolge, mit dem Schnitt. Es überleben { $who }.
setting-require = verlangt: { $what }
slide-rule-require = **Verlangt:** { $what }. Die Bank eines Kandidaten ist die Zahl der verlangten Tokens, die er hat.
move-require = **Sperren** Sie ein Endtoken, solange seine Folge nicht { $what } enthält.
blocked-short-require = { $who } { $n ->
    [one] ist
   *[other] sind
} gesperrt, weil nur die oberste Bank ein Endtoken nehmen darf.
unmet-require = Die oberste Bank bleibt leer, also hat die Suche kein Ergebnis. Sie erreicht keinen Text, der { $what } enthält.
steering-rule = Jedes Ergebnis muss { $what } enthalten. Jeder Kandidat kommt in eine Bank von 0 bis { $top }, je nachdem, wie viele der verlangten Tokens er hat. Jede Bank behält { $n ->
    [one] ihren besten Kandidaten
   *[other] ihre besten { $n } Kandidaten
}.
steering-only-the-top = Nur die oberste Bank liefert Ergebnisse.
steering-head-start = die leere Folge ist in Bank 0
steering-head-rescued = Bank { $bank } behält einen Kandidaten, den ein gewöhnlicher Beam verwerfen würde
steering-rescued = In einer Rangliste aller Kandidaten hätte { $who } { $place }, und Breite { $n } würde das verwerfen. Aber es tritt nur in Bank { $bank } an, und dort überlebt es.
steering-head-top = ein Kandidat erreicht die oberste Bank
steering-top = { $who } enthält { $what } und ist daher in der obersten Bank. Diese Bank war bisher leer.
steering-head-falls = ein Kandidat fällt in eine tiefere Bank zurück
steering-falls = { $who } setzt die Wortgruppe nicht fort, die sein Vorgänger begonnen hatte. Es fällt also von Bank { $before } in Bank { $after }.
steering-head-empty = kein Kandidat ist in der obersten Bank
steering-empty = Kein Kandidat dieses Schritts enthält { $what }. Jede tiefere Bank behält ihre besten.
steering-head-ordinary = die Bänke behalten nur die wahrscheinlichsten Kandidaten
steering-ordinary = Jeder Überlebende dieses Schritts gehört auch zu den besten aller Kandidaten. Die oberste Bank enthält die mit { $what }.
steering-ask = In welche Bank kommt jeder Kandidat von Schritt { $step }? Was behält jede Bank bei Breite { $n }?
steering-bank = Bank { $number }
steering-bank-all = Bank { $number }: hat { $what }
steering-bank-some = Bank { $number }: hat { $number } der { $n } verlangten Tokens
steering-bank-none = Bank { $number }: braucht noch { $what }
steering-bank-room = Bank { $number } (behalte { $n })
steering-of-all = insgesamt { $place }
steering-places-left = Jede davon nimmt der obersten Bank einen Platz.
steering-task = Eine Grid Beam Search steht vor Schritt { $step }. Berechnen Sie nur diesen Schritt.
steering-move-bank = **Bestimmen Sie die Bank** jedes Kandidaten. Die verlangten Wortgruppen sind: { $phrases }. Eine ganze Wortgruppe zählt mit allen ihren Tokens, wo sie auch steht. Ein Teil zählt nur, wenn er der Anfang einer Wortgruppe ist und der Kandidat damit endet. Zählen Sie nur einen solchen Teil, den längsten.
move-rank-banks = **Ordnen** Sie die Kandidaten innerhalb jeder Bank, den höchsten Score zuerst. Bei Gleichstand steht der zuerst erzeugte höher.
steering-move-keep = **Behalten** Sie so viele, wie jede Bank Plätze hat. Verwerfen Sie den Rest.
steering-hint = Notieren Sie für jede Bank nur ihre besten Kandidaten. Vielleicht brauchen Sie nicht jede Zeile. Eine Bank, die nicht aufgeführt ist, bekommt keinen Kandidaten.
steering-slide-task = Wir suchen die beste Folge, die { $what } enthält, und behalten bis zu { $n } in jeder Bank.
steering-own-description = Wie Beam Search einen Text mit verlangten Wörtern findet, gezeigt an einer Tabelle.
steering-own-problem = Manchmal muss ein Text ein bestimmtes Wort enthalten. Hält das Modell dieses Wort für unwahrscheinlich, verwirft ein gewöhnlicher Beam jeden Kandidaten, der es enthält.
steering-own-idea = Grid Beam Search verteilt die Kandidaten auf **Bänke**, je nachdem, wie viele der verlangten Tokens sie haben. Jede Bank ist ein eigener Beam, also tritt ein Kandidat nur gegen solche an, die gleich weit gekommen sind. Nur die oberste Bank liefert Ergebnisse.
lineup-place = Rang { $place }
lineup-place-or-lower = Rang { $place } oder tiefer
the-best-allowed = die beste der erlaubten Folgen
field-allowed = den { $n } erlaubten Folgen
a-likely-token = ein wahrscheinliches Token
steering-move-bank-words = **Bestimmen Sie die Bank** jedes Kandidaten. Zählen Sie, wie viele hiervon er hat: { $phrases }.

## Search with a judge

reasoning-settings = Ein Bewerter ordnet die Kandidaten.
reasoning-settings-samples = Ein Bewerter wählt eine Stichprobe.
reasoning-rule = In jedem Schritt gibt ein Bewerter jedem Kandidaten einen Wert. Der Beam behält { $n ->
    [one] den Kandidaten mit dem höchsten Wert
   *[other] bis zu { $n } Kandidaten, die mit den höchsten Werten
}. Der Score des Modells entscheidet nur bei gleichen Werten.
reasoning-head-overrules = der Bewerter widerspricht dem Modell
reasoning-overrules = Nach den Scores des Modells würde { $who } behalten und { $other } verworfen. Aber der Bewerter gibt ihnen { $value } und { $higher }, also ist es umgekehrt.
reasoning-head-agrees = der Bewerter behält, was das Modell behalten würde
reasoning-agrees = Die Kandidaten mit den höchsten Werten sind auch die wahrscheinlichsten.
reasoning-all-survive = Der Beam hat Platz für jeden Kandidaten, also bringt der Bewerter sie nur in eine Reihenfolge.
reasoning-head-undecided = das Modell entscheidet zwischen zwei gleichen Werten
reasoning-undecided = Der Bewerter gibt { $who } und { $other } denselben Wert { $value }. Es ist nur für eines Platz, also überlebt das wahrscheinlichere.
reasoning-head-answer = der Bewerter gibt der Antwort den Wert { $value }
reasoning-head-sample = der Bewerter wählt Stichprobe { $name }
reasoning-answer = Die Antwort ist { $who }, mit dem Wert { $value } und { $worth }.
reasoning-answer-tie = Es ist nicht die einzige Folge mit diesem Wert, also entscheidet der Score des Modells.
reasoning-unfinished = { $n ->
    [one] Eine Stichprobe hat
   *[other] { $n } Stichproben haben
} kein Endtoken, daher sieht der Bewerter sie nicht.
samples-left-out = { $n ->
        [one] Eine Stichprobe bleibt
       *[other] { $n } Stichproben bleiben
    } außen vor. Die Regel für den Text sperrt jeden Weg, sie zu vollenden.
reasoning-calls = Dieser Lauf hat das Modell { $model }-mal aufgerufen und den Bewerter { $judge }-mal.
reasoning-ask = Der Bewerter gibt jedem Kandidaten von Schritt { $step } einen Wert. Der Beam hat Platz für { $n }. Was überlebt?
reasoning-by-judge = Nach dem Wert des Bewerters
reasoning-final = Die Ergebnisse, nach dem Wert des Bewerters
reasoning-pick = wähle 1
reasoning-chance = Modell: { $p }
reasoning-sample-chance = Stichprobe { $name } · Modell: { $p }
reasoning-key-bar = in der Abbildung: der Wert des Bewerters, daneben die Wahrscheinlichkeit des Modells
reasoning-column-value = Wert des Bewerters
reasoning-column-model = Aufrufe des Modells
reasoning-column-judge = Aufrufe des Bewerters
reasoning-entries = Nächstes Token, der Wert des Bewerters für die längere Folge und ln p
reasoning-task = Eine Beam Search mit Bewerter steht vor Schritt { $step }. Berechnen Sie nur diesen Schritt. Die Tabelle zeigt die Folgen im Beam und die Tokens, die jeweils folgen dürfen.
reasoning-move-rank = **Ordnen** Sie alle Kandidaten nach dem Wert des Bewerters, den höchsten zuerst. Bei gleichen Werten steht der höhere Score vorn. Unterscheiden sich die Scores um höchstens { $slack }, steht der zuerst erzeugte höher.
reasoning-hint = Notieren Sie die Kandidaten in ihrer Reihenfolge, so weit die Zeilen reichen. Die fetten Zahlen oben sind die Werte des Bewerters, keine Wahrscheinlichkeiten.
reasoning-move-pick = **Wählen** Sie die Stichprobe mit dem höchsten Wert, bei gleichen Werten die wahrscheinlichere. Eine Folge, die nicht aufgeführt ist, hat den Wert ihres längsten aufgeführten Anfangs, sonst 0. Die Werte des Bewerters sind: { $values }.
reasoning-slide-rule = **Bewerter:** Ordne nach dem Wert des Bewerters. Bei gleichen Werten entscheidet der Score des Modells.
reasoning-slide-task = Wir suchen die Folge, die ein Bewerter am besten findet, und behalten in jedem Schritt { $n ->
    [one] nur eine
   *[other] bis zu { $n }
}.
reasoning-own-description = Wie ein Bewerter die Beam Search lenkt, gezeigt an einer Tabelle.
reasoning-own-idea = Die wahrscheinlichste Folge ist nicht immer die richtige. Deshalb schlägt das Modell hier nur die nächsten Tokens vor. Ein **Bewerter** gibt jedem Kandidaten einen Wert, und der Beam behält die mit den höchsten Werten. Die Suche ist nur so gut wie ihr Bewerter.
routes-title = Was vier Suchen auf derselben Karte besuchen
routes-breadth-first = Breitensuche
routes-viterbi = Viterbi-Suche
routes-a-star = A*-Suche
routes-beam = Beam Search, Breite { $width }
routes-counts = { $n ->
    [one] 1 Besuch
   *[other] { $n } Besuche
}, Kosten { $cost }
routes-key-visited = einmal besucht
routes-key-often = dunkler: öfter besucht
routes-key-route = der gefundene Weg
reasoning-value = Bewerter: { $value }
reasoning-move-finished = Haben einige Stichproben ein Endtoken, wählen Sie nur unter diesen.
reasoning-sheet-pick = Die Stichprobe, die der Bewerter wählt
