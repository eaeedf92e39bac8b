"""The last slide of a search: its results, beside the race."""

from collections.abc import Sequence

from ..figures import race
from ..figures.shapes import Label, Move, Shape
from ..figures.text import text_width
from ..mistake import printable
from ..parts.grid import score_heading
from ..search.trace import Result
from ..story.outcome import Answer, verdict
from ..words.phrase import Phrase
from .lists import HEADING, LETTER, STAR, SUM_ROOM, Area, Item, ItemList
from .maker import SlideMaker
from .slide import BODY_BOTTOM, BODY_TOP, LEFT, RIGHT, SENTENCE_TOP, SMALLEST, Slide, paragraph

MOST_RESULTS = 8
RACE_SCALE = 1.3
RACE_LEFT = RIGHT - race.WIDTH * RACE_SCALE


def answer_slide(maker: SlideMaker, why_it_stopped: Phrase) -> Slide:
    voice, run = maker.voice, maker.run
    say = voice.say
    said = verdict(voice, run)
    sentence = paragraph([say.plain(text) for text in said], room=BODY_BOTTOM - BODY_TOP - 100)
    top = max(BODY_TOP, SENTENCE_TOP + sentence.height + 12)
    results = run.trace.results[:MOST_RESULTS]
    beside = _race(maker, top, results)
    area = Area(LEFT, top, RACE_LEFT - 30 if beside else RIGHT, BODY_BOTTOM)
    answer, *others = results[: area.most_items]
    items = [
        Item(
            answer.candidate,
            answer.final_score,
            starred=bool(run.finds_best),
            marked=True,
            note=say.text("figure-answer"),
        ),
        *(Item(other.candidate, other.final_score, faded=True) for other in others),
    ]
    shown = [item.candidate for item in items]
    listed = ItemList(
        voice,
        area,
        shown,
        unshown=len(run.trace.results) - len(shown),
        heading=say.text(score_heading(run.settings.alpha)),
        longest_notes=[say.text("fate-finished")],
    )
    headline = Answer(run).headline(voice)
    return maker.slide(
        "answer",
        run.last,
        heading=say("slide-answer-title", run=printable(run.label), headline=headline),
        said=said,
        body=[*listed.ranked(items), *beside],
        alt=say("slide-answer-alt", who=voice.few(shown)),
        notes=[why_it_stopped],
        sentence=sentence,
    )


def _race(maker: SlideMaker, top: float, results: Sequence[Result]) -> list[Shape]:
    """At the right of the results, where there is one and they leave room for it."""
    voice, run = maker.voice, maker.run
    if not run.goal or not race.fits(run):
        return []
    name_room = RACE_LEFT - LEFT - LETTER - STAR - SUM_ROOM - 90
    names = [voice.spell.text(result.tokens) for result in results]
    if any(text_width(name, True, SMALLEST) > name_room for name in names):
        return []
    figure = race.race(voice, maker.moments, run.goal, race.ceiling([run]))
    if top + HEADING + figure.height * RACE_SCALE > BODY_BOTTOM:
        return []
    words = voice.say.text("slide-race")
    heading = Label(RACE_LEFT, top + HEADING / 2 - 2, words, "soft", size=SMALLEST)
    return [heading, *Move(RACE_LEFT, top + HEADING, RACE_SCALE)(figure.shapes)]
