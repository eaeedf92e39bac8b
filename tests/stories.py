"""What a step's page has to say, from the oracle alone."""

import math
import re
from functools import cache
from itertools import pairwise

import oracle
from support import text

WORDS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
RULES = ("mc", "rp", "ap", "rpl")
SURVIVING = ("kept", "finished")
VERDICTS = {"held": "stays", "ousted": "pushed out"}
LETTERS = "ABCDEFGHIJKLMNOP"


def words(count):
    return WORDS[count] if count < 10 else f"{count:,}"


def ordinal(place):
    ending = "th" if 10 < place % 100 < 14 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place:,}{ending}"


def counted(count, one, many):
    return f"{words(count)} {one if count == 1 else many}"


def listed(items):
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def bare(shown):
    return re.sub(r"[\s·␣]", "", shown)


def names(shown, tokens):
    """Whether `shown`, in which … stands for anything, is the sequence `tokens`."""
    shown = bare(shown)
    whole = bare("".join(tokens).replace("\n", r"\n"))
    if "…" not in shown:
        return shown == whole
    return re.fullmatch(".*".join(map(re.escape, shown.split("…"))), whole) is not None


def is_probability(shown, score):
    mantissa, _, power = shown.partition(" × 10")
    power = power.translate(str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789"))
    return math.isclose(float(mantissa) * 10 ** int(power or 0), math.exp(score), rel_tol=0.006)


def says(said, *parts):
    """Whether `said` holds these words and sequences, one straight after another."""
    said = bare(said)

    def pattern(part):
        if isinstance(part, str):
            return re.escape(bare(part))
        whole = bare("".join(part).replace("\n", r"\n"))
        return re.escape(whole) if whole in said else "(.+?)"

    def matches(start):
        found = compiled.match(said, start)
        return found and all(map(names, found.groups(), abridged))

    abridged = [part for part in parts if pattern(part) == "(.+?)"]
    compiled = re.compile("".join(map(pattern, parts)))
    return any(map(matches, range(len(said)))) if abridged else bool(compiled.search(said))


class Facts:
    def __init__(self, lesson, run):
        self.lesson = lesson
        self.settings = lesson.settings(run)
        self.run = run
        self.width, self.alpha = self.settings["width"], self.settings["alpha"]
        self.steps, self.results = lesson.search(run)
        self.row = lesson.allowed(run)
        self.stop = self.settings.get("stop", "count")
        self.last = len(self.steps)
        self.answer = self.results[0]
        self.by_tokens = {node.tokens: node for nodes in self.steps for node in nodes}
        self.everything = lesson.everything(run)
        self.finals = {n.tokens: oracle.final(n, self.alpha) for n in self.everything or ()}
        top = max(self.finals.values(), default=0)
        self.bests = [tokens for tokens, final in self.finals.items() if oracle.ties(final, top)]
        # The checks ask for these again at every row and node, of every page that shows a step.
        self.blocked = cache(self.blocked)
        self.finished = cache(self.finished)
        self.parents = cache(self.parents)
        self.ranked = cache(self.ranked)
        self.shown = cache(self.shown)

    def having(self, step, *fates):
        return [node for node in self.steps[step - 1] if node.fate in fates]

    def finished(self, step):
        ever = (node for n in range(1, step + 1) for node in self.having(n, "finished"))
        return [node for node in ever if node.ousted > step]

    def carried(self, step):
        return self.finished(step - 1) if self.settings["finish"] == "stay" else []

    def held(self, step):
        return [node for node in self.carried(step) if node.ousted > step]

    def ousted(self, step):
        return [node for node in self.carried(step) if node.ousted == step]

    def fate(self, node, step):
        return (
            "held"
            if node in self.held(step)
            else "ousted"
            if node in self.ousted(step)
            else node.fate
        )

    def anchor(self, node, step):
        if not node.id:
            return None
        return f"c{node.id}-at-{step}" if node in self.carried(step) else f"c{node.id}"

    def beam(self, step):
        """All above the cut."""
        return [
            node for node in self.ranked(step) if self.fate(node, step) not in ("cut", "ousted")
        ]

    def refilled(self, step):
        """The survivors that rank below the room."""
        beam = self.having(step, *SURVIVING, *RULES[1:])
        return [node for node in beam[self.room(step) :] if node.fate in SURVIVING]

    def blocked(self, step):
        scores = {
            tokens: self.by_tokens[tokens].score if tokens else 0 for tokens in self.live(step)
        }
        return oracle.in_order(
            oracle.Node(0, (*tokens, token), log, score + log, "blocked")
            for tokens, score in scores.items()
            for token, log in self.lesson.row(tokens).items()
            if token not in self.row(tokens)
        )

    def lined_up(self, step):
        """A ranking's rows, each with its fate."""
        nodes = oracle.in_order(self.steps[step - 1] + self.carried(step)) + self.blocked(step)
        nodes.sort(key=lambda node: -round(node.score, 9))
        return [(node, self.fate(node, step)) for node in nodes]

    def shown(self, step):
        """Over 30 candidates, a ranking leaves out all that are cut but the nearest six."""
        crowded = len(self.steps[step - 1]) > 30
        left_out = self.having(step, "cut")[6:] if crowded else []
        return [each for each in self.lined_up(step) if each[0] not in left_out], len(left_out)

    def block_matters(self, step):
        best = self.blocked(step)[:1]
        beats = best and best[0].score > self.beam(step)[-1].score + oracle.SLACK
        return bool(best) and (beats or not self.having(step, "cut"))

    def hope(self, step):
        """What the stopping rule compares after `step`, if it compares anything."""
        live = self.having(step, "kept")
        finished = self.finished(step)
        steps = self.settings["steps"]
        if (
            self.stop in ("estimate", "bound")
            and live
            and finished[self.width - 1 :]
            and step < steps
        ):
            return oracle.hope(live, finished, step, self.width, steps, self.alpha, self.stop)
        return None

    def check_outlook(self, shown, step, places):
        assert bool(shown) == bool(self.hope(step))
        if shown:
            self.check_comparison(text(shown.p), step, places)
            goes_on = "So the search goes on" in text(shown.p)
            line = float(re.search(r"M([\d.]+)", shown.select_one("[stroke-dasharray]")["d"])[1])
            at = float(shown.circle["cx"])
            assert at >= line if goes_on else at <= line
            assert ("unfinished, better: go on" in text(shown.svg)) == goes_on

    def check_comparison(self, said, step, places=3):
        hope, to_beat = self.hope(step)
        found = re.search(r"= (\S+\d)\. That is (better|not better) than (\S+), the final", said)
        for shown, value in ((found[1], hope), (found[3], to_beat)):
            assert abs(float(shown.replace("−", "-")) - value) < 0.5001 * 10**-places
        goes_on = hope > to_beat + oracle.SLACK
        assert (found[2] == "better") == goes_on == ("So the search goes on" in said)

    def room(self, step):
        if self.settings["finish"] == "shrink":
            return self.width - len(self.finished(step - 1))
        return self.width

    def live(self, step):
        """The sequences that go into `step`, best first."""
        return [node.tokens for node in self.having(step - 1, "kept")] if step > 1 else [()]

    def parents(self, step):
        return [tokens for tokens in self.live(step) if self.row(tokens)]

    def parent_place(self, node):
        parents = self.parents(len(node.tokens))
        return parents.index(node.tokens[:-1]) if node.tokens[:-1] in parents else None

    def ranked(self, step):
        nodes = oracle.in_order(self.steps[step - 1] + self.carried(step))
        return [node for node in nodes if node.fate != "mc"]

    def rank(self, node, step):
        ranked = self.ranked(step)
        if node not in ranked:
            return "–"
        tied = sum(oracle.ties(node.score, other.score) for other in ranked) > 1
        return f"{ranked.index(node) + 1}{'=' * tied}"

    def starred(self, tokens):
        return any(best[: len(tokens)] == tokens for best in self.bests)

    def marks_answer(self, node, step):
        return step == self.last and node.tokens == self.answer.tokens

    def lost_at(self):
        for step in range(1, self.last + 1) if self.bests else ():
            held = [*self.having(step, "kept"), *self.finished(step)]
            if not any(self.starred(node.tokens) for node in held):
                return step
        return None

    def tally(self, step):
        counts = [
            (len(self.having(step, "kept")), "is kept", "are kept"),
            (len(self.having(step, "finished")), "finishes", "finish"),
            (len(self.having(step, *RULES)), "is pruned", "are pruned"),
            (len(self.having(step, "cut")), "is cut", "are cut"),
        ]
        grown = counted(len(self.parents(step)), "sequence gives", "sequences give").capitalize()
        made = counted(len(self.steps[step - 1]), "candidate", "candidates")
        fates = listed([counted(*each) for each in counts if each[0]])
        return f"{grown if step > 1 else 'The empty sequence gives'} {made}: {fates}."

    def cut_line(self, step):
        room = self.room(step)
        refills = self.settings["finish"] == "refill"
        empty = room - len(self.having(step, *SURVIVING[: 2 - refills])) - len(self.held(step))
        said = f"room for {room}" if empty else f"keep {room}"
        if refills and self.having(step, "finished"):
            said += " unfinished"
        if room < self.width:
            said += f" (width {self.width} − {self.width - room} finished)"
        crowded = len(self.steps[step - 1]) >= room and not self.having(step, "finished")
        if empty and crowded:
            return f"{said}; pruning leaves {counted(empty, 'place', 'places')} empty"
        if empty > 0:
            said += f"; {counted(empty, 'place stays', 'places stay')} empty"
        return said

    def true_rank(self):
        if self.answer.tokens not in self.finals:
            return None
        mine = self.finals[self.answer.tokens]
        return 1 + sum(final > mine + oracle.SLACK for final in self.finals.values())

    def _cut_off(self):
        """Whether the limit ends an answer that has an end ahead of it, or may have."""
        if len(self.answer.tokens) < self.settings["steps"] or self.answer.fate == "finished":
            return False
        ahead = {self.answer.tokens[-1]}
        for _ in self.lesson.rows:
            ahead |= {following for token in ahead for following in self.lesson.row((token,))}
        stops = [token for token in ahead if not self.lesson.row((token,))]
        return bool(self.lesson.end or (stops and self.lesson.row(self.answer.tokens)))

    def _last_headline(self):
        if self.everything is None:
            return "the answer"
        if self.true_rank() is None:
            return "the search runs into a dead end"
        if self.true_rank() > 1:
            return f"the answer is only the {ordinal(self.true_rank())} best"
        if self._cut_off():
            return "the answer is the best so far, but is unfinished"
        if len(self.everything) == 1:
            return "the only possible answer"
        return "the answer is " + (
            "one of the best sequences" if self.bests[1:] else "the best sequence"
        )

    def _pruning_matters(self, step):
        room = self.room(step)
        end = self.lesson.end
        nodes = oracle.in_order(self.steps[step - 1] + self.carried(step))
        going = [node for node in nodes if node.tokens[-1] not in end][:room]
        by_width = nodes[:room]
        if self.settings["finish"] == "refill":
            by_width += going
        return self.having(step, *RULES[1:]) or any(node.fate == "mc" for node in by_width)

    def tie_at_cut(self, step):
        ranked = self.ranked(step)
        beam = self.beam(step)
        for node in self.having(step, "cut"):
            rival = ranked[self.room(step) - 1] if node.tokens[-1] in self.lesson.end else beam[-1]
            if oracle.ties(node.score, rival.score) and rival.fate in SURVIVING:
                return rival, node
        return None

    def scrapes(self, step):
        held = [*self.having(step, "kept"), *self.finished(step)] if step else []
        beam = self.beam(step) if step else []
        starred = [node for node in held if self.starred(node.tokens)]
        close = len(beam) > 1 and self.having(step, "cut") and step < self.last
        return bool(close) and starred == beam[-1:] and beam[-1].fate == "kept"

    def new_leader(self, step):
        leader = self.ranked(step)[0]
        if step == 1 or leader in self.carried(step):
            return False
        parent = self.by_tokens[leader.tokens[:-1]]
        return not oracle.ties(parent.score, self.having(step - 1, "kept")[0].score)

    def childless(self, step):
        fertile = {node.tokens[:-1] for node in self.having(step, *SURVIVING)}
        return [tokens for tokens in self.parents(step) if tokens not in fertile]

    def fills_with_recorded(self, step):
        survivors = self.having(step, *SURVIVING)
        fills = len(self.steps[step - 1]) == len(survivors) >= self.room(step)
        return fills and "recording" in self.lesson.table

    def headline(self, step, hindsight=True):
        """A pattern: the first of these that is true."""
        rules = [rule for rule in RULES if self.having(step, rule)]
        dropped = counted(len(self.having(step, *RULES)), "candidate", "candidates")
        finishing = len(self.having(step, "finished"))
        dead = len(self.live(step)) - len(self.parents(step))
        lost = "the last of the best sequences" if self.bests[1:] else "the best sequence"
        held, ousted, done = (len(f(step)) for f in (self.held, self.ousted, self.finished))
        choices = [
            (step == self.lost_at(), f"{lost} is lost here"),
            (step == self.last, self._last_headline()),
            (
                self._pruning_matters(step),
                f"the rule{'s' if len(rules) > 1 else ''} {listed(rules or [''])}"
                f" prune{'s' if len(rules) == 1 else ''} {dropped}",
            ),
            (
                self.block_matters(step),
                counted(len(self.blocked(step)), "token is", "tokens are") + " blocked",
            ),
            (
                ousted,
                counted(ousted, "finished sequence is", "finished sequences are") + " pushed out",
            ),
            (
                done >= self.width,
                counted(done, "sequence has", "sequences have")
                + " finished, but the search goes on",
            ),
            (finishing, counted(finishing, "sequence finishes", "sequences finish")),
            (dead, counted(dead, "dead end", "dead ends")),
            (self.tie_at_cut(step), "a tie for the last place"),
            (
                hindsight and self.scrapes(step) and not self.scrapes(step - 1),
                f"{'a' if self.bests[1:] else 'the'} best sequence is almost cut",
            ),
            (self.new_leader(step), "first place goes to another branch"),
            (
                self.childless(step),
                counted(len(self.childless(step)), "parent has", "parents have")
                + " no surviving child",
            ),
            (
                held,
                counted(
                    held,
                    "finished sequence keeps its place",
                    "finished sequences keep their places",
                ),
            ),
            (
                self.fills_with_recorded(step),
                f"the top {words(self.room(step))} tokens fill the beam",
            ),
            (not self.having(step, "cut", *RULES), "nothing is cut"),
            (self.width == 1 and not self.finished(self.last - 1), "greedy search takes “(.+)”"),
            (step == 1, "the first cut"),
            (True, "the top sequence adds “(.+)”"),
        ]
        return next(pattern for true, pattern in choices if true)

    def check_words(self, part, step):
        heading = text(part.select_one("h1, h2")).partition(f", step {step}: ")[2]
        found = re.fullmatch(self.headline(step), heading)
        assert found, (heading, self.headline(step))
        assert all(names(token, self.steps[step - 1][0].tokens[-1:]) for token in found.groups())
        said = " ".join(map(text, part.select(".lead, .events li")))
        assert ("was behind" in said) == self.new_leader(step)
        assert ("No child of" in said) == bool(self.childless(step))
        goes = (
            "not extended again" if self.settings["finish"] == "stay" else "for the final ranking"
        )
        assert (goes in said) == bool(self.having(step, "finished"))
        refilled = self.refilled(step)
        assert ("now free" in said) == bool(refilled)
        if len(refilled) == 1:
            assert says(said, refilled[0].tokens, "takes a place that is now free")
        assert ("pushed out of the beam" in said) == bool(self.ousted(step))
        assert bool(re.search("old scores?", said)) == bool(self.held(step))
        assert bool(re.search("(min-length|no-repeat-ngram) blocks", said)) == bool(
            self.blocked(step)
        )
        assert ("The answer is" in said) == (step == self.last)
        for first, second, _ in re.findall(r"(?:^|\. )([^.]+) and ([^.]+) tie exactly(.)", said):
            pairs = [
                pair
                for pair in pairwise(self.ranked(step))
                if oracle.ties(*(n.score for n in pair))
            ]
            pairs += filter(None, [self.tie_at_cut(step)])
            assert any(names(first, a.tokens) and names(second, b.tokens) for a, b in pairs)
        for room in re.findall(r"[Tt]he beam has room for (?:only )?(\w+)[,.]", said):
            assert room == words(self.room(step))
        if re.search(r"so (the only|both|all \w+) candidates? survive", said):
            assert not self.having(step, "cut", *RULES)
        for rule in RULES if self._pruning_matters(step) else ():
            assert (f"The rule {rule} drops" in said) == bool(self.having(step, rule))
        if step == self.lost_at():
            self._check_loss(said, step)
        if step == self.last:
            self.check_verdict(said, told_of_loss=step == self.lost_at())

    def _check_loss(self, said, step):
        lost = next(node for node, _ in self.lined_up(step) if self.starred(node.tokens))
        goals = [best for best in self.bests if best[:step] == lost.tokens]
        if goals == [lost.tokens]:
            assert says(said, lost.tokens, " is ")
        else:
            assert any(
                says(said, lost.tokens, "would have become", goal, ", which is") for goal in goals
            )
        if lost.fate in RULES:
            assert f"But the rule {lost.fate} drops this candidate" in said
        elif "But this candidate ties with" in said:
            assert self.rank(lost, step).endswith("=")
        else:
            place = ordinal(int(self.rank(lost, step).rstrip("=")))
            assert f"But this candidate ranks {place} here" in said
        for width, then in re.findall(r"Width (\d+) keeps this candidate, (and|but)", said):
            steps, results = self.lesson.search(self.run, width=int(width))
            fates = {node.tokens: node.fate for nodes in steps for node in nodes}
            assert fates[lost.tokens] in SURVIVING
            assert (results[0].tokens in self.bests) == (then == "and")

    def check_verdict(self, said, told_of_loss=False):
        answer = self.answer
        rank = self.true_rank()
        end = self.lesson.end
        shown = [t for t in answer.tokens if t not in end or self.everything is not None]
        shown = shown or answer.tokens
        assert says(said, "The answer is", shown, ", with probability")
        chance = re.search(r"The answer is .+?, with probability ([\d.]+\d( × 10⁻\w+)?)", said)[1]
        assert is_probability(chance, answer.score)
        assert ("is unknown" in said) == (self.everything is None)
        cause = "every token" if self.lesson.row(answer.tokens) else "the table"
        assert (f"a dead end: {cause}" in said) == (self.everything is not None and rank is None)
        if rank and len(self.everything) > 1:
            field = "the two" if len(self.everything) == 2 else f"all {words(len(self.everything))}"
            assert f"This answer ranks {ordinal(rank)} of {field} sequences" in said
            assert ("in a tie with" in said) == (rank == 1 and len(self.bests) > 1)
        if end and rank and answer.tokens[-1] not in end:
            assert (
                "This answer is unfinished" in said
                or "no sequence has finished" in said
                or "different lengths" in said
                or "Some sequences stop early" in said
            )
        if self.bests and rank != 1 and not told_of_loss:
            (named,) = (best for best in self.bests if says(said, "best is", best, ", with"))
            lost = re.search(r"lost at step (\d+)", said)
            assert (int(lost[1]) if lost else None) == self.lost_at()
            step = self.lost_at() or self.last
            assert (self.fate(self.by_tokens[named[:step]], step) in SURVIVING) == (lost is None)

    def check_reply(self, page, step):
        said = text(page.select_one(".question details"))
        survivors = self.having(step, *SURVIVING)
        listed = survivors[: said.count(" = ")]
        assert listed == survivors or f"and {words(len(survivors) - 8)} other" in said
        assert len(listed) >= min(8, len(survivors)) and said.count(" = ") == len(listed)
        for node in listed:
            assert says(said, node.tokens, "(")
            assert f"= {node.score - 1e-10:z.3f}".replace("-", "−") in said
        assert ("gives up its place" in said) == bool(self.refilled(step))
        assert ("none is cut" in said) <= (not self.having(step, "cut"))
        assert ("would cut them" in said) == self.fills_with_recorded(step)
        assert re.search("ranked together|none is cut|The rule|would cut them", said)

    def check_stop(self, said):
        finished = len(self.finished(self.last))
        live = self.having(self.last, "kept")
        topped = any(nodes[0].fate == "finished" for nodes in self.steps)
        hope = self.hope(self.last)
        if live and self.last == self.settings["steps"]:
            assert f"limited to {counted(self.last, 'step', 'steps')}" in said
        elif hope and hope[0] <= hope[1] + oracle.SLACK:
            self.check_comparison(said, self.last)
        elif finished >= self.width and self.settings["finish"] == "stay":
            assert "Every sequence in the beam has finished" in said
        elif finished >= self.width and (self.stop == "count" or (self.stop == "top" and topped)):
            assert f"once {counted(self.width, 'sequence has', 'sequences have')} finished" in said
            now = (
                "Both are now true"
                if self.stop == "top"
                else f"Now {counted(finished, 'has', 'have')} finished."
            )
            assert now in said
        elif not live:
            assert re.search("every survivor has finished|in the beam has finished", said)
        elif any(self.lesson.row(node.tokens) for node in live):
            assert re.search("Every token that could follow .+ is blocked", said)
        else:
            assert "nothing to follow" in said
