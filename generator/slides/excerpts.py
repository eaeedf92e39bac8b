"""Steps of a run within a lecture: their moves, a question on them, or just their ranking."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, cast

from ..analysis.moment import Moment
from ..figures.bounds import bounds_of_all
from ..figures.nodes import TAIL, Telling
from ..figures.selection import sprouts
from ..figures.shapes import Colour, Figure, Label, Move, Shape
from ..figures.text import text_width
from ..parts.blocks import Ranking
from ..search.candidate import Candidate
from ..story.event import told
from ..story.outcome import Answer
from ..words.numbers import addition, probability, score
from ..words.phrase import Text
from ..words.tally import tally
from .blocks import Block, Laid, Room, if_it_fits
from .maker import ABOVE, Area, SlideMaker
from .moves import MOVES, StepSlides, shown_at, staged
from .pieces import CELL_PADDING, Drawing, Table, TableRow
from .slide import Slide
from .stage import MOST_LEAVES, Places, Shown, full_tree, living_trees, scales
from .text import Paragraph, Span

if TYPE_CHECKING:
    from ..methods.search import Search

LARGE_SCALES = (2.2, 2.0, 1.8)
FEWEST_RANKED = 4
# Each line of the algorithm: its message, how far it is indented, and the move that it belongs to.
ALGORITHM = (
    ("algorithm-start", 0, ""),
    ("algorithm-repeat", 0, ""),
    ("algorithm-extend", 2, "extend"),
    ("algorithm-score", 2, "extend"),
    ("algorithm-rank", 2, "rank"),
    ("algorithm-keep", 2, "keep"),
    ("algorithm-return", 0, ""),
)
ALGORITHM_PITCH = 54
GUTTER = 36

Tail = Callable[[Candidate, bool], str]  # given a candidate, and whether its step is decided


def _search(maker: SlideMaker) -> "Search":
    assert maker.run.method.grows_a_tree
    return cast("Search", maker.run.method)


def _product(candidate: Candidate, decided: bool) -> str:
    factor = probability(candidate.choice.log, 4)
    if candidate.step == 1 or not candidate.parent:
        return factor
    result = probability(candidate.score) if decided else "?"
    return f"{probability(candidate.parent.score, 4)} × {factor} = {result}"


def _sum(candidate: Candidate, decided: bool) -> str:
    return score(candidate.score) if decided else addition(candidate)


def _is_plain(moment: Moment) -> bool:
    """Whether a tree alone can show the contest: all who take part, and what they are ranked by."""
    step = moment.step
    (group, *other_groups) = step.groups
    is_ranked_by_score = not other_groups and not group.entries[0].terms
    takes_part_unseen = step.carried or step.blocked or len(step.candidates) > MOST_LEAVES
    return is_ranked_by_score and not takes_part_unseen and not moment.run.settings.rules


def _lone_tree(
    maker: SlideMaker, shown: Shown, area: Area, tail: Tail
) -> tuple[list[Shape], list[Shape]] | None:
    """The tree before and after the cut, with each candidate's arithmetic, if it fits."""
    moment = shown.moment
    if not _is_plain(moment):
        return None

    def telling(decided: bool) -> Telling:
        tails = {}
        for candidate in sprouts(moment):
            survives = decided and candidate in moment.survivors
            colour: Colour = "soft" if decided and not survives else "ink"
            tails[candidate] = Label(0, 0, tail(candidate, decided), colour, bold=survives)
        return Telling(decided, hindsight=moment.any_loss is not None, tails=tails)

    tails = [tail(new, decided) for new in sprouts(moment) for decided in (False, True)]
    tail_room = max(text_width(text, True) for text in tails)

    def drawings(scale: float) -> Iterator[Callable[[Telling], Figure]]:
        width = area.width - (tail_room - TAIL) * scale
        if tree := full_tree(maker, moment.number, area._replace(right=area.left + width), scale):
            yield partial(tree.figure, "", moment.number)
        for living in living_trees(maker, shown, width / scale):
            if len(living.leaves) < len(moment.step.candidates):
                break
            yield partial(living.figure, "")

    for scale in scales(maker, LARGE_SCALES):
        for draw in drawings(scale):
            before, after = (draw(telling(decided)).shapes for decided in (False, True))
            left, top, right, bottom = bounds_of_all([*before, *after])
            spare_width = area.width - (right - left) * scale
            spare_height = area.height - (bottom - top) * scale
            if spare_width >= 0 and spare_height >= 0:
                x = area.left + spare_width / 2 - left * scale
                move = Move(x, area.top + ABOVE * spare_height - top * scale, scale)
                return move(before), move(after)
    return None


def asking(maker: SlideMaker) -> list[Slide]:
    """Who survives the maker's one step: the question, and the answer."""
    search = _search(maker)
    if not search.has_one_ranking:
        first, *_, last = search.step_slides(maker)
        return [first, last]
    (step,) = staged(maker, search)
    moment = step.moment
    voice, say = step.voice, step.voice.say
    area = maker.body()
    trees = _lone_tree(maker, shown_at(maker, search, moment, area), area, _product)
    is_a_question = moment.has_contest and len(moment.survivors) == moment.step.room
    if trees is None or not is_a_question:
        return [step.extend(), step.keep()]
    before, after = trees
    room = moment.step.room
    story = search.story(moment, maker.lesson, hindsight=False)
    said: list[Text] = [tally(voice, moment, moment.step.groups)]
    if not isinstance(story.headline, Answer):
        said = list(told(voice, maker.run, story.lead))

    def worked(candidate: Candidate, decided: bool = True) -> Text:
        return say("slide-alt-row", who=voice.name(candidate), detail=_product(candidate, decided))

    def alt(decided: bool) -> str:
        as_made = sorted(moment.step.candidates, key=lambda made: made.id)
        rows = [worked(candidate, decided) for candidate in as_made]
        return say.text("slide-ask-alt", rows=say.commas(rows))

    question = maker.slide(
        f"step-{moment.number}-ask",
        moment.number,
        heading=say("slide-ask-title", n=room),
        said=[say("slide-ask-room", n=room)],
        body=[Drawing(before, alt(decided=False))],
        notes=[say("notes-answer", said=say.series(list(map(worked, moment.survivors))))],
        has_letters=True,
    )
    answer = maker.slide(
        f"step-{moment.number}-answer",
        moment.number,
        heading=say("slide-survive-title", who=voice.few(moment.survivors), n=room),
        said=said,
        body=[Drawing(after, alt(decided=True))],
        has_letters=True,
    )
    return [question, answer]


def _algorithm(maker: SlideMaker, move: str, area: Area) -> Table:
    """With the lines of this move lit."""
    rows = []
    for message, indent, its_move in ALGORITHM:
        is_lit = its_move == move
        text = " " * indent + maker.voice.say.text(message)
        line = Paragraph(
            (Span(text, "ink" if is_lit else "soft", mono=True),), max(24, maker.smallest)
        )
        rows.append(TableRow([line], ALGORITHM_PITCH, "marker" if is_lit else None))
    width = 2 * CELL_PADDING + 1 + max(row.cells[0].natural_width for row in rows)
    top = area.top + ABOVE * (area.height - ALGORITHM_PITCH * len(rows))
    return Table(area.left, top, [width], rows, has_heading=False)


def with_the_algorithm(maker: SlideMaker) -> Iterator[Slide]:
    """The moves of the maker's steps. The algorithm stands beside the tree, or beside the list."""
    search = _search(maker)
    whole = maker.body(search.step_rules(maker.voice))
    area = whole._replace(left=whole.left + _algorithm(maker, "", whole).width + GUTTER)
    for number in maker.steps:
        shown = shown_at(maker, search, maker.moments[number], area)
        trees = _lone_tree(maker, shown, area, _sum)
        instead = dict(zip(("extend", "keep"), trees or (), strict=False))
        step = StepSlides(maker, search, shown, Places(None, area), instead)
        for move, slide in zip(MOVES, step.all(), strict=False):
            lead, *others = slide.pieces
            yield slide._replace(pieces=[lead, _algorithm(maker, move, whole), *others])


@dataclass(frozen=True)
class RankingBlock(Block):
    ranking: Ranking

    called = "ranking"

    @property
    def stretches(self) -> bool:
        return True

    def laid(self, room: Room) -> Laid | None:
        voice, lesson, moment = self.ranking
        steps = range(moment.number, moment.number + 1)
        maker = SlideMaker(voice, lesson, moment.run, steps, room.smallest)
        search = _search(maker)
        area = Area(0, 0, room.width, room.height)
        shown = shown_at(maker, search, moment, area)
        listed = shown.listed
        is_too_short = listed.unshown and len(listed.sequences) < FEWEST_RANKED
        if is_too_short or not listed.names(room.width, room.smallest):
            return None
        drawing = StepSlides(maker, search, shown, Places(None, area)).ranking()
        _, top, _, bottom = bounds_of_all(drawing.shapes)
        return if_it_fits(Laid(bottom - top, [drawing]).at(0, -top), room)
