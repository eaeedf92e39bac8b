"""The last slide of a search: its results, beside the race."""

from ..figures import race
from ..figures.shapes import PHONE_WIDTH, Label, Move, Shape
from ..mistake import printable
from ..parts.grid import score_heading
from ..story.outcome import Answer, verdict
from ..words.phrase import Phrase
from .lists import Item, ItemList, Listed, most_items
from .maker import LEAD_HEIGHT, Area, SlideMaker
from .pieces import Drawing
from .slide import RIGHT, Slide

MOST_RESULTS = 16
TALLEST_LEAD = 5 * LEAD_HEIGHT
RACE_SCALE = 1.3
RACE_LEFT = RIGHT - PHONE_WIDTH * RACE_SCALE
RACE_HEADING = 26


def answer_slide(maker: SlideMaker, why_it_stopped: Phrase) -> Slide:
    voice, run = maker.voice, maker.run
    say = voice.say
    said = verdict(voice, run)
    lead = maker.lead(said)
    if lead.text != maker.lead(said, TALLEST_LEAD).text:  # the verdict is never cut short
        lead = maker.lead(said, TALLEST_LEAD, largest=maker.smallest)
    rules = run.method.final_rules(voice)
    area = maker.body(rules, max(LEAD_HEIGHT, lead.height))
    answer, *others = run.trace.results[: min(MOST_RESULTS, most_items(area, maker.smallest, 0))]
    items = [
        Item(
            answer.candidate,
            answer.final_score,
            starred=bool(run.finds_best),
            marked=not run.unmet,
            note="" if run.unmet else say.text("figure-answer"),
        ),
        *(Item(other.candidate, other.final_score, faded=True) for other in others),
    ]
    shown = [item.candidate for item in items]
    listed = Listed(
        voice,
        shown,
        unshown=len(run.trace.results) - len(shown),
        heading=say.text(score_heading(run.settings.alpha)),
        longest_notes=[say.text("figure-answer")],
        cuts=0,
    )
    on_the_left = area._replace(right=RACE_LEFT - 30)
    beside = _race(maker, area) if listed.is_whole_in(on_the_left.width, maker.smallest) else []
    ranking = ItemList(listed, on_the_left if beside else area, maker.smallest).ranked(items)
    headline = Answer(run).headline(voice)
    return maker.slide(
        "answer",
        run.last,
        heading=say("slide-answer-title", run=printable(run.label), headline=headline),
        said=said,
        body=[Drawing([*ranking, *beside], say.text("slide-answer-alt", who=voice.few(shown)))],
        rules=rules,
        notes=[why_it_stopped],
        lead=lead,
    )


def _race(maker: SlideMaker, area: Area) -> list[Shape]:
    """At the right of the results, where there is one and it fits."""
    voice, run = maker.voice, maker.run
    if not run.goal or run.unmet or not race.fits(run):
        return []
    figure = race.race(voice, maker.moments, run.goal, race.ceiling([run]))
    if RACE_HEADING + figure.height * RACE_SCALE > area.height:
        return []
    words = voice.say.text("slide-race")
    heading = Label(RACE_LEFT, area.top + RACE_HEADING / 2, words, "soft", size=maker.smallest)
    return [heading, *Move(RACE_LEFT, area.top + RACE_HEADING, RACE_SCALE)(figure.shapes)]
