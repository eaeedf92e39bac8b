"""A step's candidates as a ranked table, with its sums, bars and cut line."""

import math
from itertools import pairwise
from typing import NamedTuple

from markupsafe import Markup

from ..analysis.moment import Moment
from ..analysis.story import tally
from ..figures.palette import letter, tone
from ..figures.selection import essential, listed, misses
from ..search.exact import tie
from ..search.trace import START, Candidate
from ..words import rules, steps
from ..words.numbers import probability, rounds_oddly, score, terms
from ..words.phrase import Phrase, Text
from ..words.voice import Voice
from .inline import html

NEAR_MISSES = 2  # that stay in view when the rest is folded away
FEWEST_FOLDED = 3
LONG_NAME = 44  # letters; past this the bars give way to the text


class Line(NamedTuple):
    id: int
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


class Ranking(NamedTuple):
    classes: str
    caption: Phrase
    chance: Text  # the heading over the bars
    lines: list[Line]
    folded: Phrase | None
    unlisted: Phrase | None
    notes: list[Phrase]


def _ranks(moment: Moment, shown: list[Candidate]) -> dict[Candidate, str]:
    """A rank that only the order of making decides is marked with =."""
    ranked = [each for each in shown if each in moment.places]
    tied = {c for pair in pairwise(ranked) if tie(*pair) for c in pair}
    return {each: f"{moment.places[each]}{'=' * (each in tied)}" for each in ranked}


def ranking(voice: Voice, moment: Moment, places: int = 3) -> Ranking:
    say, step, run, shown = voice.say, moment.step, moment.run, listed(moment)
    in_view = essential(moment).union(misses(moment, NEAR_MISSES))
    folded = {each for each in shown if each not in in_view}
    folded = folded if len(folded) >= FEWEST_FOLDED else set()
    ranks, leader = _ranks(moment, shown), step.candidates[0].score
    parents = {each: n for n, each in enumerate(step.parents)}
    rows = {each: row.number for each in parents if (row := run.source.row(each.tokens))}
    answer = run.winner if moment.is_last else None
    lines = []
    for each in shown:
        fate, parent = step.fate(each), each.parent or START
        verdict = say.text(f"fate-{fate}") if fate in ("kept", "finished", "cut") else fate
        before, log = terms(each, places)
        lines.append(
            Line(
                id=each.id,
                fate=fate,
                classes=tone(parents[parent])
                + " folded" * (each in folded)
                + " answer" * (each is answer),
                rank=ranks.get(each, "–"),
                letter=letter(parents[parent]),
                sequence=html(voice.names.with_newest(each)),
                star=each in run.starred,
                before=before,
                log=log,
                row=voice.to.row(rows[parent]),
                score=score(each.score, places),
                bar=round(100 * math.exp(each.score - leader)),
                probability=probability(each.score),
                verdict=say.text("figure-answer") if each is answer else verdict,
                cut_line=rules.cut_line(voice, moment) if each is step.beam[-1] else None,
            )
        )
    unlisted = len(step.candidates) - len(shown)
    notes = [say("ties-note")] * any(rank.endswith("=") for rank in ranks.values())
    notes += [say("rounding")] * any(rounds_oddly(each, places) for each in shown)
    long = len(voice.names.text(shown[0])) > LONG_NAME
    return Ranking(
        classes="ranked long" if long else "ranked",
        caption=steps.tally(voice, tally(moment)),
        chance=say("column-product" if voice.weights else "column-probability"),
        lines=lines,
        folded=say("ranking-folded", n=len(folded) + unlisted) if folded else None,
        unlisted=say("ranking-unlisted", n=unlisted, link=voice.to.file(run.name, "trace.json"))
        if unlisted
        else None,
        notes=notes,
    )
