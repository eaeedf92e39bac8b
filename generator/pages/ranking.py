"""A group's candidates as a ranked table, with its sums, bars and cut line."""

import math
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from ..addresses import anchor
from ..analysis.moment import Moment
from ..figures.families import parent_tones
from ..figures.outlook import outlook
from ..figures.selection import essential, lined_up_in, misses
from ..figures.shapes import Figure
from ..parts.grid import NOTHING, chance_heading
from ..search.candidate import START, Candidate
from ..search.trace import Group
from ..words import groups, stopping
from ..words.fates import fate_id, fate_word
from ..words.numbers import addends, letter, probability, rounds_oddly, score
from ..words.phrase import Phrase, Text, joined
from ..words.tally import tally
from ..words.voice import Voice
from .inline import html
from .theme import Theme

NEAR_MISSES = 2  # that stay in view when the rest is folded away
FEWEST_FOLDED = 3
LONG_NAME = 44  # letters; past this the bars give way to the text


class RankingLine(NamedTuple):
    anchor: str  # one that is blocked has none
    fate: str
    classes: str
    rank: str
    letter: str  # its parent's
    sequence: Markup
    star: bool
    before: str  # the parent's score
    log: str
    row: str  # the address of the table's row
    score: str
    bar: int  # as a percentage of the highest in the step
    probability: str
    terms: str  # what it is ranked by, if that is not its score
    verdict: str
    failed_test: Text  # by which a rule pruned it
    cut_line: Phrase | None  # what is drawn below this line


class StopTest(NamedTuple):
    picture: Figure
    said: Phrase


class Ranking(NamedTuple):
    classes: str
    caption: Phrase
    chance: Text  # the heading over the bars
    terms: Text  # the heading over the terms, if there are any
    lines: list[RankingLine]
    folded: Phrase | None
    unlisted: Phrase | None
    notes: Text
    stop_test: StopTest | None


def rankings(
    theme: Theme, voice: Voice, moment: Moment, places: int = 3, anchors: bool = True
) -> Markup:
    """The tables of all the step's groups that have a cut, or else the method's own tables."""
    method = moment.run.method
    if not method.grows_a_tree:
        return Markup().join(map(theme.parts.grid, method.tables(voice, moment)))
    if not moment.number:
        return Markup(theme.parts.start(anchors))
    ranked = [group for group in moment.step.groups if group.cut]
    tables = [_Ranker(voice, moment, group, places, anchors).ranking() for group in ranked]
    return Markup("\n").join(theme.parts.ranking(table) for table in tables)


class _Ranker:
    def __init__(
        self, voice: Voice, moment: Moment, group: Group, places: int, anchors: bool
    ) -> None:
        self.voice = voice
        self.moment = moment
        self.group = group
        self.places = places
        self.anchors = anchors
        self.shown = lined_up_in(moment, group)
        self.highest = max(
            candidate.score
            for other in moment.step.groups
            for candidate in lined_up_in(moment, other)
        )
        self.parent_places = {parent: place for place, parent in enumerate(moment.step.parents)}
        self.ranks = self._ranks()
        # Neither carried nor blocked.
        self.built = {line for line in self.shown if line.id and line not in moment.step.carried}
        foldable = self.built - essential(moment) - set(misses(moment, NEAR_MISSES))
        self.folded = foldable if len(foldable) >= FEWEST_FOLDED else set()

    def _ranks(self) -> dict[Candidate, str]:
        """A rank that only the order of making decides is marked with =."""
        places = self.group.places
        ranks = {line: str(places[line]) for line in self.shown if line in places}
        for pair in pairwise(list(ranks)):
            if self.moment.level(*pair):
                ranks |= {tied: f"{places[tied]}=" for tied in pair}
        return ranks

    def ranking(self) -> Ranking:
        voice, moment, group = self.voice, self.moment, self.group
        say = voice.say
        made = [entry for entry in group.entries if not entry.is_carried]
        unlisted = len(made) - len(self.built)
        to_trace = voice.to.file(moment.run.name, "trace.json")
        is_long = len(voice.names.text(self.shown[0])) > LONG_NAME
        return Ranking(
            classes="ranked long" if is_long else "ranked",
            caption=groups.labelled(voice, moment, group, tally(voice, moment, [group])),
            chance=say(chance_heading(voice)),
            terms=groups.sort_heading(say, moment),
            lines=[self._line(candidate) for candidate in self.shown],
            folded=say("ranking-folded", n=len(self.folded) + unlisted) if self.folded else None,
            unlisted=say("ranking-unlisted", n=unlisted, link=to_trace) if unlisted else None,
            notes=self._notes(),
            stop_test=self._stop_test(),
        )

    def _line(self, candidate: Candidate) -> RankingLine:
        voice, moment = self.voice, self.moment
        entry = moment.step.entry(candidate)
        parent = candidate.parent or START
        place = self.parent_places.get(parent)
        is_answer = candidate is moment.answer
        classes: list[str] = [parent_tones(moment.step).get(parent, "orphan")]
        if candidate in self.folded:
            classes.append("folded")
        if is_answer:
            classes.append("answer")
        if entry.is_carried:  # this step adds nothing to it
            name = voice.names(candidate)
            before = log = to_row = ""
        else:
            name = voice.names.with_newest(candidate)
            before, log = addends(candidate, self.places)
            row = voice.source.row(parent.tokens)
            to_row = voice.to.row(row.number) if row else ""
        failed = moment.run.method.failed_test(voice, moment, candidate, self.places)
        is_last_in = candidate is self.group.last_in
        return RankingLine(
            anchor=anchor(candidate, moment.number) if self.anchors and candidate.id else "",
            fate=fate_id(entry.fate),
            classes=" ".join(classes),
            rank=self.ranks.get(candidate, NOTHING),
            letter="" if place is None else letter(place),
            sequence=html(name),
            star=candidate in moment.run.starred,
            before=before,
            log=log,
            row=to_row,
            score=score(candidate.score, self.places),
            bar=round(100 * math.exp(candidate.score - self.highest)),
            probability=probability(candidate.score),
            terms=groups.sort_sum(entry, self.places),
            verdict=voice.say.text("fate-answer")
            if is_answer
            else fate_word(voice.say, entry.fate),
            failed_test=failed.labelled if failed else "",
            cut_line=groups.cut_line(voice, moment, self.group) if is_last_in else None,
        )

    def _notes(self) -> Text:
        notes = []
        if any(rank.endswith("=") for rank in self.ranks.values()):
            notes.append(self.voice.say("ties-note"))
        with_a_sum = [line for line in self.shown if line not in self.moment.step.carried]
        if any(rounds_oddly(candidate, self.places) for candidate in with_a_sum):
            notes.append(self.voice.say("rounding"))
        return joined(notes) if notes else ""

    def _stop_test(self) -> StopTest | None:
        """It stands under the step's last ranking."""
        step = self.moment.step
        if step.outlook is None or self.group is not step.groups[-1]:
            return None
        said = stopping.comparison(self.voice, self.moment.run, step.outlook, self.places)
        return StopTest(outlook(self.voice, self.moment, step.outlook), said)
