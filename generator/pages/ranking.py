"""A step's candidates as a ranked table, with its sums, bars and cut line."""

import math
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from ..addresses import anchor
from ..analysis.moment import Moment
from ..figures.outlook import outlook
from ..figures.palette import tone
from ..figures.selection import essential, lined_up, listed, misses
from ..methods.beam.settings import RULES
from ..search.candidate import START, Candidate
from ..search.exact import tie
from ..words import rules, stopping
from ..words.fates import fate_id
from ..words.numbers import letter, probability, rounds_oddly, score, terms
from ..words.phrase import Phrase, Text
from ..words.tally import tally
from ..words.voice import Voice
from .inline import html, picture

NEAR_MISSES = 2  # that stay in view when the rest is folded away
FEWEST_FOLDED = 3
LONG_NAME = 44  # letters; past this the bars give way to the text


class Line(NamedTuple):
    anchor: str  # one that is blocked has none
    fate: str
    classes: str
    rank: str
    letter: str
    sequence: Markup
    star: bool
    before: str  # the parent's score
    log: str
    row: str  # the address of the table's row
    score: str
    bar: int  # as a percentage of the leader's
    probability: str
    verdict: str
    cut_line: Phrase | None  # what is drawn below this line


class StopTest(NamedTuple):
    picture: Markup
    said: Phrase


class Ranking(NamedTuple):
    classes: str
    caption: Phrase
    chance: Text  # the heading over the bars
    lines: list[Line]
    folded: Phrase | None
    unlisted: Phrase | None
    notes: list[Phrase]
    stop_test: StopTest | None


def _ranks(moment: Moment, shown: list[Candidate]) -> dict[Candidate, str]:
    """A rank that only the order of making decides is marked with =."""
    ranked = [each for each in shown if each in moment.step.groups[0].places]
    tied = {c for pair in pairwise(ranked) if tie(*pair) for c in pair}
    return {each: f"{moment.step.groups[0].places[each]}{'=' * (each in tied)}" for each in ranked}


def _stop_test(voice: Voice, moment: Moment, places: int) -> StopTest | None:
    if not (seen := moment.step.outlook):
        return None
    said = stopping.comparison(voice, moment.run, seen, places)
    return StopTest(picture(outlook(voice, moment, seen)), said)


def ranking(voice: Voice, moment: Moment, places: int = 3, anchors: bool = True) -> Ranking:
    say, step, run, shown = voice.say, moment.step, moment.run, lined_up(moment)
    made = set(listed(moment))
    in_view = essential(moment).union(misses(moment, NEAR_MISSES))
    folded = made - in_view if len(made - in_view) >= FEWEST_FOLDED else set()
    ranks = _ranks(moment, shown)
    parents = {each: n for n, each in enumerate(step.parents)}
    extended = (*step.parents, *step.dead_ends)
    rows = {each: row.number for each in extended if (row := run.source.row(each.tokens))}
    answer = run.winner if moment.is_last else None
    lines = []
    for each in shown:
        fate = fate_id(step.fate(each))
        parent, carried = each.parent or START, each in step.carried
        verdict = fate if fate in RULES else say.text(f"fate-{fate}")
        before, log = ("", "") if carried else terms(each, places)
        place = parents.get(parent)
        lines.append(
            Line(
                anchor=anchor(each, moment.number) if anchors and each.id else "",
                fate=fate,
                classes=("orphan" if place is None else tone(place))
                + " folded" * (each in folded)
                + " answer" * (each is answer),
                rank=ranks.get(each, "–"),
                letter="" if place is None else letter(place),
                sequence=html(voice.names(each) if carried else voice.names.with_newest(each)),
                star=each in run.starred,
                before=before,
                log=log,
                row="" if carried else voice.to.row(rows[parent]),
                score=score(each.score, places),
                bar=round(100 * math.exp(each.score - shown[0].score)),
                probability=probability(each.score),
                verdict=say.text("figure-answer") if each is answer else verdict,
                cut_line=rules.cut_line(voice, moment) if each is step.groups[0].last_in else None,
            )
        )
    unlisted = len(step.candidates) - len(made)
    notes = [say("ties-note")] * any(rank.endswith("=") for rank in ranks.values())
    notes += [say("rounding")] * any(
        rounds_oddly(each, places) for each in shown if each not in step.carried
    )
    long = len(voice.names.text(shown[0])) > LONG_NAME
    return Ranking(
        classes="ranked long" if long else "ranked",
        caption=tally(voice, moment),
        chance=say("column-product" if voice.weights else "column-probability"),
        lines=lines,
        folded=say("ranking-folded", n=len(folded) + unlisted) if folded else None,
        unlisted=say("ranking-unlisted", n=unlisted, link=voice.to.file(run.name, "trace.json"))
        if unlisted
        else None,
        notes=notes,
        stop_test=_stop_test(voice, moment, places),
    )
