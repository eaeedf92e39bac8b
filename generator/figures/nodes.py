"""How the trees draw a node and an edge, and the key to them."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from ..analysis.moment import Moment
from ..search.candidate import Candidate
from ..words.catalogue import Catalogue
from ..words.numbers import letter, probability, score
from ..words.voice import Voice
from .bounds import right_edge
from .shapes import LINE_HEIGHT, Box, Colour, Dot, KeyEntry, Label, Line, Mark, Node, Point
from .text import text_width, wrapped

# How a node is drawn, which tells what has become of its candidate.
Look = Literal[
    "open",  # a candidate whose fate is not shown yet
    "kept",
    "finished",
    "cut",
    "pruned",
    "blocked",
    "parent",  # extended at this step
    "trunk",  # on the way to a parent
    "done",  # finished at an earlier step
    "abandoned",
]
FADED: tuple[Look, ...] = ("cut", "pruned", "blocked", "abandoned")
LOOK_OF_FATE: dict[str, Look] = {
    "kept": "kept",
    "finished": "finished",
    "cut": "cut",
    "blocked": "blocked",
}
HEIGHT = 23
PADDING = 9
STAR = 14  # the room for a star after a token
HUB = 10  # the radius of a parent's letter
TAIL = 62  # the room after a candidate for its probability
PRODUCT_ROOM = 84  # after that, for the probability of the whole sequence
MOST_PROMPT_LINES = 4
NEVER_BUILT = -1  # stands for the id of a blocked candidate


class Telling(NamedTuple):
    """How much a tree tells of its step."""

    decided: bool = True  # whether it shows who survives
    hindsight: bool = True  # whether it marks the new candidates that lead to the best sequence
    # Words to stand after the new candidates, in place of their probabilities. A label's place
    # is ignored.
    tails: Mapping[Candidate, Label] | None = None

    @property
    def shows_stars(self) -> bool:
        return self.decided and self.hindsight

    @property
    def shows_outcomes(self) -> bool:
        return self.decided and self.tails is None

    def tail(self, candidate: Candidate, at: Point) -> Label:
        if self.tails is None:
            return _factor(candidate, at)
        x, y = at
        return self.tails[candidate]._replace(x=x, y=y)


class Pill(NamedTuple):
    """The rounded box that holds a node's text, and where it stands."""

    x: float
    y: float  # of its middle
    lines: Sequence[str]
    starred: bool = False

    @property
    def text_room(self) -> int:
        return max(12, *(text_width(line, True) for line in self.lines)) + 2 * PADDING

    @property
    def width(self) -> int:
        return self.text_room + STAR if self.starred else self.text_room

    @property
    def height(self) -> int:
        return HEIGHT + LINE_HEIGHT * (len(self.lines) - 1)

    @property
    def right(self) -> float:
        return self.x + self.width


def node(candidate: Candidate, marks: Sequence[Mark]) -> Node:
    """The marks as one group, which carries the candidate's id."""
    if candidate.parent and not candidate.id:
        return Node(NEVER_BUILT, marks)
    return Node(candidate.id, marks)


def look_now(moment: Moment, candidate: Candidate, decided: bool) -> Look:
    """The look of a candidate at the step that made it."""
    fate = moment.step.fate(candidate)
    if fate != "blocked" and not decided:
        return "open"
    return LOOK_OF_FATE.get(fate, "pruned")


def _box(x: float, y: float, width: int, height: int, look: Look, colour: Colour) -> Box | None:
    """The box behind a node's text. Those that are cut or blocked have none."""
    radius = 3 if look in ("finished", "done") else HEIGHT / 2
    match look:
        case "kept" | "finished" | "parent" | "trunk" | "done":
            return Box(x, y, width, height, radius, colour)
        case "open" | "abandoned" | "pruned":
            return Box(x, y, width, height, radius, "paper", colour, dashed=look == "pruned")
    return None


def draw(pill: Pill, look: Look, colour: Colour) -> list[Mark]:
    room = pill.text_room
    height = pill.height
    top = pill.y - height / 2
    width = room + STAR if pill.starred else room  # `pill.width` would measure the text again
    box = _box(pill.x, top, width, height, look, colour)
    is_solid = box is not None and box.stroke is None
    ink: Colour = "soft"
    if is_solid:
        ink = "paper"
    elif look == "open":
        ink = "ink"
    marks: list[Mark] = [box] if box else []
    for row, line in enumerate(pill.lines):
        y = top + HEIGHT / 2 + row * LINE_HEIGHT
        marks.append(Label(pill.x + room / 2, y, line, ink, "middle", is_solid))
    if look == "blocked":
        barrier = Line([(pill.x + 3, pill.y - 10), (pill.x + 3, pill.y + 10)], "ink", 3.5)
        strike = Line([(pill.x + 8, pill.y + 1), (pill.x + room - 6, pill.y + 1)], "soft", 1.2)
        marks += [barrier, strike]
    if pill.starred:
        marks.append(Label(pill.x + room + 1, pill.y, "★", ink if is_solid else "star", "middle"))
    return marks


def hub(pill: Pill, place: int, colour: Colour) -> list[Mark]:
    """A parent's letter in a ring, where its children fan out."""
    name = letter(place)
    x = pill.right + HUB + 1
    if len(name) == 1:
        ring: Mark = Dot(x, pill.y, HUB, "paper", colour)
    else:
        x += 6
        ring = Box(x - HUB - 6, pill.y - HUB, 2 * HUB + 12, 2 * HUB, HUB, "paper", colour)
    return [ring, Label(x, pill.y, name, colour, "middle", True)]


def route(parent: Pill, bend: float, child: Pill) -> list[Point]:
    """An edge's points: from inside `parent`, level as far as `bend`, and then over to `child`."""
    return [(parent.right - 4, parent.y), (bend, parent.y), (child.x + 2, child.y)]


def edge(points: Sequence[Point], share: float, look: Look, colour: Colour, is_new: bool) -> Line:
    """The line to a node: thicker for a larger `share`, and faded if the node is out."""
    width = round(1 + 10 * share, 1)
    is_faded = look in FADED
    if is_new:
        return Line(points, colour, width, 0.3 if is_faded else 0.75, smooth=True)
    return Line(points, "grid" if is_faded else "line", width, smooth=True)


def share(moment: Moment, candidate: Candidate) -> float:
    """The last token's probability. A weight has no limit, so it is divided by its row's best."""
    source = moment.run.source
    log = candidate.choice.log
    if source.values == "weights" and candidate.parent:
        log -= max(choice.log for choice in source.choices(candidate.parent.tokens))
    return math.exp(min(0, log))


def _factor(candidate: Candidate, at: Point) -> Label:
    """What stands after a new candidate: its token's probability."""
    log = candidate.choice.log
    if log < math.log(0.01):
        return Label(*at, f"< {score(0.01, 2)}", "soft")
    if log < math.log(1000):
        return Label(*at, f"× {probability(log, 2)}", "soft")
    return Label(*at, "> 999", "soft")


def _products(
    moment: Moment, ys: Mapping[Candidate, float], x: float, right: float, rtl: bool
) -> list[Label]:
    """The probability of each whole sequence, from `x`, if all of them end before `right`."""
    if moment.number <= 1:  # a product of one factor would only repeat it
        return []
    labels = []
    for candidate, y in ys.items():
        if moment.step.fate(candidate) == "blocked":
            continue
        chance = probability(candidate.score)
        text = f"{chance} ←" if rtl else f"→ {chance}"
        if x + text_width(text) > right:
            return []
        labels.append(Label(x, y, text, "ink" if candidate in moment.survivors else "soft"))
    return labels


def _remark(say: Catalogue, moment: Moment, candidate: Candidate) -> str:
    look = look_now(moment, candidate, decided=True)
    if look == "pruned":
        return moment.step.fate(candidate)
    if look == "blocked":
        return say.text("figure-blocked")
    if candidate is moment.answer:
        return say.text("figure-answer")
    return ""


def _remarks(
    say: Catalogue, moment: Moment, ys: Mapping[Candidate, float], x: float, right: float
) -> list[Label]:
    """A word for each unusual fate, where it fits. The key explains these fates too."""
    labels = []
    for candidate, y in ys.items():
        word = _remark(say, moment, candidate)
        if word and x + text_width(word, True) <= right:
            labels.append(Label(x, y, word, bold=True))
    return labels


class Outcomes(NamedTuple):
    """What stands after the factors, once a step is decided."""

    products: Sequence[Label] = ()
    remarks: Sequence[Label] = ()

    @property
    def labels(self) -> list[Label]:
        return [*self.products, *self.remarks]


def outcomes(
    voice: Voice, moment: Moment, ys: Mapping[Candidate, float], factors_x: float, right: float
) -> Outcomes:
    x = factors_x + TAIL - 2
    whole = _products(moment, ys, x, right, voice.spell.rtl)
    if whole:
        x = max(map(right_edge, whole)) + 8
    return Outcomes(whole, _remarks(voice.say, moment, ys, x, right))


def ribbon(points: Sequence[Point]) -> Line:
    """The stroke of a marker pen along the answer."""
    return Line(points, "marker", HEIGHT + 8, smooth=True)


def root_lines(voice: Voice, room: float, bold: bool = True) -> list[str]:
    """The prompt, or else a word for the start. Of a long prompt, only the end is kept."""
    prompt = voice.prompt()
    text = str(prompt) if prompt else ""
    lines = wrapped(text or voice.say.text("figure-start"), room, bold)
    if len(lines) > MOST_PROMPT_LINES:
        lines = ["…", *lines[1 - MOST_PROMPT_LINES :]]
    if prompt:
        return [voice.spell.directed(line) for line in lines]
    return lines


# The looks that have a box, in the key's order, each with its colour and its message.
_BOXES_IN_KEY: tuple[tuple[Look, Colour, str], ...] = (
    ("open", "tone0", "key-open"),
    ("kept", "tone0", "key-kept"),
    ("trunk", "ink", "key-trunk"),
    ("finished", "tone0", "key-finished"),
    ("done", "ink", "key-done"),
    ("abandoned", "line", "key-abandoned"),
    ("pruned", "tone0", "key-pruned"),
)


def _key_to_looks(say: Catalogue, looks: Collection[Look]) -> Iterator[KeyEntry]:
    for look, colour, message in _BOXES_IN_KEY:
        if look in looks and (box := _box(1, 1, 28, 16, look, colour)):
            yield KeyEntry([box], say.text(message))
    if "cut" in looks:
        yield KeyEntry([Line([(0, 9), (30, 9)], "tone0", 3, 0.3)], say.text("key-cut"))
    if "blocked" in looks:
        faded_edge = Line([(0, 9), (22, 9)], "tone0", 3, 0.3)
        barrier = Line([(23, 0), (23, 18)], "ink", 3.5)
        yield KeyEntry([faded_edge, barrier], say.text("key-blocked"))


def key(
    say: Catalogue, looks: Collection[Look], star: bool, answer: bool, product: bool
) -> list[KeyEntry]:
    """The key to a tree. It explains only the looks and signs that the tree has."""
    ring = Dot(15, 9, 8.5, "paper", "tone0")
    first_letter = Label(15, 9, "A", "tone0", "middle", bold=True, size=14)
    entries = [
        *_key_to_looks(say, looks),
        KeyEntry([Line([(0, 9), (30, 9)], "line", 8)], say.text("key-thickness")),
        KeyEntry([ring, first_letter], say.text("key-letter")),
    ]
    if product:
        entries.append(KeyEntry([Label(15, 9, "→", "ink", "middle")], say.text("key-product")))
    if star:
        entries.append(KeyEntry([Label(15, 9, "★", "star", "middle")], say.text("key-star")))
    if answer:
        entries.append(KeyEntry([Box(0, 0, 30, 18, 4, "marker")], say.text("key-answer")))
    return entries
