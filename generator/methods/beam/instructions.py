"""A worksheet's task, and every rule of beam search that its key uses."""

import math
from collections.abc import Iterator

from ...analysis.moment import Moment
from ...search.constraints import Constraints
from ...search.exact import near
from ...source import has_ends
from ...words import about
from ...words.constraints import to_apply
from ...words.fates import fate_word
from ...words.numbers import number, rounded, score
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from ...worksheets.plan import Instructions, WorksheetPlan
from ...worksheets.precision import Gap, Paper
from .pruning import lines_at
from .settings import BeamSettings


def blocking(voice: Voice, constraints: Constraints, places: int) -> list[Phrase]:
    say = voice.say
    tests: list[Text] = []
    if constraints.min_length:
        tests.append(say("test-min-length", n=constraints.min_length))
    if constraints.ngram:
        tests.append(say("test-no-repeat", n=constraints.ngram))
    said = [say("move-block", tests=say.series(tests))] if tests else []
    said += to_apply(say, constraints)
    if not said:
        return []
    if not tests:
        said.append(say("move-blocked-unranked"))
    rest = say("move-rescale", n=places) if constraints.rescales else say("move-drop")
    return [joined([*said, rest])]


class Instructor:
    def __init__(self, voice: Voice, plan: WorksheetPlan, settings: BeamSettings) -> None:
        self.voice = voice
        self.say = voice.say
        self.plan = plan
        self.settings = settings
        self.constraints = plan.run.truth.constraints
        self.places, self.slack = plan.precision
        self.can_end = has_ends(voice.source)
        self.finished_stay = settings.finish == "stay" and self.can_end

    def instructions(self) -> Instructions:
        extend = self.say("move-extend" if self.plan.excerpt else "move-start")
        block = blocking(self.voice, self.constraints, self.places)
        moves = [extend, *block, self.rank(), self._keep(), *self._thresholds()]
        if not self.plan.excerpt:
            moves += [self._stop(), self._results()]
        return Instructions(self._task(), moves, self._fates())

    def _task(self) -> list[Phrase]:
        voice, say, excerpt = self.voice, self.say, self.plan.excerpt
        if not excerpt:
            first = say("task", width=self.settings.width, n=self.settings.steps)
            return [joined([first, about.lookup(voice)])]
        first = say("task-excerpt", width=self.settings.width, step=excerpt.number)
        said = [first, *about.ends(voice)]
        if voice.source.recording and self.constraints.ngram and self.constraints.prompt:
            said.append(say("task-prompt", prompt=voice.names.jointed(self.constraints.prompt)))
        carried = []
        for sequence in excerpt.step.carried:
            who = voice.names.whole(sequence.tokens)
            carried.append(say("with-score", who=who, score=score(sequence.score, self.places)))
        if carried:
            said.append(say("task-carried", who=joined(carried, say("semicolon"))))
        return [joined(said), *about.pieces(voice)]

    def rank(self) -> Phrase:
        say = self.say
        if self.slack:
            said = [say("move-rank-slack", slack=score(self.slack, self.places))]
        else:
            said = [say("move-rank")]
        if self.finished_stay:
            said.append(say("move-carry"))
        if not self.plan.every_candidate:
            said.append(say("move-best-few"))
        if self.settings.mc:
            said.append(say("move-mc", n=self.settings.mc))
        return joined(said)

    def _keep(self) -> Phrase:
        say, width = self.say, self.settings.width
        if not self.can_end:
            return say("move-keep", n=width)
        if self.settings.finish == "refill":
            return say("move-keep-refill", n=width)
        if self.finished_stay:
            return say("move-keep-stay", n=width)
        if not self.plan.excerpt:
            return say("move-keep-shrink", n=width)
        room = self.plan.excerpt.step.room
        return say("move-keep-room", n=room, finished=width - room)

    def _note_on_slack(self) -> list[Phrase]:
        if not self.slack:
            return []
        return [self.say("move-thresholds-slack", slack=score(self.slack, self.places))]

    def _thresholds(self) -> list[Phrase]:
        say = self.say
        tests = [
            say(f"test-{rule}", value=number(value), log=score(-math.log(value), self.places))
            for rule, value in self.settings.rules.items()
            if rule != "mc"
        ]
        if not tests:
            return []
        said = [say("move-thresholds", tests=joined(tests, say("semicolon")))]
        if self.settings.rpl:
            said.append(say("move-highest"))
        if self.finished_stay:
            said.append(say("move-thresholds-stay"))
        return [joined([*said, *self._note_on_slack()])]

    def _stop(self) -> Phrase:
        said = self._stopping_rule()
        optimum = self.plan.run.truth.optimum
        if optimum and optimum.dead_ends:
            said.append(self.say("move-dead-ends"))
        return joined(said)

    def _stopping_rule(self) -> list[Phrase]:
        say, settings = self.say, self.settings
        if not self.can_end:
            return [say("move-stop")]
        if self.finished_stay:
            return [say("move-stop-stay")]
        if settings.stop == "count":
            return [say("move-stop-ends", n=settings.width)]
        if settings.stop == "top":
            return [say("move-stop-top", n=settings.width)]
        at_the_limit = settings.stop == "bound" and settings.alpha > 0
        length = number(settings.steps) if at_the_limit else say("move-this-step")
        alpha = number(settings.alpha)
        rule = say("move-stop-outlook", n=settings.width, length=length, alpha=alpha)
        return [rule, *self._note_on_slack()]

    def _results(self) -> Phrase:
        say = self.say
        said = [say("move-results-ends" if self.can_end else "move-results")]
        if self.finished_stay:
            said.append(say("move-results-stay"))
        if self.settings.alpha:
            message = "move-alpha-ends" if self.can_end else "move-alpha"
            said.append(say(message, alpha=number(self.settings.alpha)))
        else:
            said.append(say("move-by-score"))
        return joined(said)

    def _fates(self) -> Phrase:
        fates = ["kept", "finished", "cut"] if self.can_end else ["kept", "cut"]
        if self.finished_stay:
            fates += ["held", "pushed-out"]
        if self.constraints:
            fates.append("blocked")
        words = [fate_word(self.say, fate) for fate in (*fates, *self.settings.rules)]
        return self.say("sheet-fates", fates=self.say.series(words, either=True))


def threshold_gaps(paper: Paper, moment: Moment, settings: BeamSettings) -> Iterator[Gap]:
    """Between each threshold and each candidate that is held against it."""
    beam = moment.step.beam
    best, *others = beam
    for rule, line in lines_at(moment.step).items():
        value = settings.rules[rule]
        if rule == "rpl":
            true_line = max(candidate.choice.log for candidate in beam) + math.log(value)
            paper_line = max(map(paper.log, beam)) + rounded(math.log(value), paper.places)
            pairs = [(candidate.choice.log, paper.log(candidate)) for candidate in others]
        else:
            true_line = line
            paper_line = paper.score(best) / value if rule == "rp" else paper.score(best) - value
            pairs = [(candidate.score, paper.score(candidate)) for candidate in others]
        for truly, on_paper in pairs:
            if near(truly, true_line):
                yield Gap(abs(on_paper - paper_line), equal=True)
            elif truly > true_line:
                yield Gap(on_paper - paper_line, equal=False)
            else:
                yield Gap(paper_line - on_paper, equal=False)
