"""How the trees draw a node and an edge, and the key to them."""

import math
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from ..analysis.moment import Moment
from ..search.candidate import Candidate
from ..words.catalogue import Catalogue
from ..words.numbers import letter, probability, score
from ..words.voice import Voice
from .palette import tone
from .shapes import LINE_HEIGHT, Box, Colour, Dot, KeyEntry, Label, Line, Mark, Node, Point
from .text import text_width, wrapped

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
STAR = 14
HUB = 10  # the radius of a parent's letter
TAIL = 62  # the room after a candidate for its probability
MOST_PROMPT_LINES = 4


class Pill(NamedTuple):
    """A node in its place."""

    x: float
    y: float  # of its middle
    lines: Sequence[str]
    starred: bool = False

    @property
    def text_room(self) -> int:
        return max(12, *(text_width(line, True) for line in self.lines)) + 2 * PADDING

    @property
    def width(self) -> int:
        return self.text_room + STAR * self.starred

    @property
    def height(self) -> int:
        return HEIGHT + LINE_HEIGHT * (len(self.lines) - 1)

    @property
    def right(self) -> float:
        return self.x + self.width


def node(candidate: Candidate, drawn: Sequence[Mark]) -> Node:
    """One that is blocked was never built, so it has no id."""
    return Node(candidate.id or -bool(candidate.parent), drawn)


def look_now(moment: Moment, candidate: Candidate, decided: bool) -> Look:
    fate = moment.step.fate(candidate)
    if fate != "blocked" and not decided:
        return "open"
    return LOOK_OF_FATE.get(fate, "pruned")


def _outline(box: Box, look: Look, colour: Colour) -> Box | None:
    radius = 3 if look in ("finished", "done") else HEIGHT / 2
    match look:
        case "kept" | "finished" | "parent" | "trunk" | "done":
            return Box(*box[:4], radius, colour)
        case "open" | "abandoned" | "pruned":
            return Box(*box[:4], radius, "paper", colour, dashed=look == "pruned")
    return None


def draw(pill: Pill, look: Look, colour: Colour) -> list[Mark]:
    room = pill.text_room
    top = pill.y - pill.height / 2
    box = _outline(Box(pill.x, top, room + STAR * pill.starred, pill.height), look, colour)
    solid = box is not None and box.stroke is None
    ink: Colour = "paper" if solid else "ink" if look == "open" else "soft"
    drawn: list[Mark] = [box] if box else []
    for n, line in enumerate(pill.lines):
        y = top + HEIGHT / 2 + n * LINE_HEIGHT
        drawn.append(Label(pill.x + room / 2, y, line, ink, "middle", solid))
    if look == "blocked":
        drawn.append(Line([(pill.x + 3, pill.y - 10), (pill.x + 3, pill.y + 10)], "ink", 3.5))
        drawn.append(Line([(pill.x + 8, pill.y + 1), (pill.x + room - 6, pill.y + 1)], "soft", 1.2))
    if pill.starred:
        drawn.append(Label(pill.x + room + 1, pill.y, "★", ink if solid else "star", "middle"))
    return drawn


def hub(pill: Pill, place: int) -> list[Mark]:
    """A parent's letter, where its children fan out."""
    name, x = letter(place), pill.right + HUB + 1
    if len(name) == 1:
        disc: Mark = Dot(x, pill.y, HUB, "paper", tone(place))
    else:
        x += 6
        disc = Box(x - HUB - 6, pill.y - HUB, 2 * HUB + 12, 2 * HUB, HUB, "paper", tone(place))
    return [disc, Label(x, pill.y, name, tone(place), "middle", True)]


def route(parent: Pill, bend: float, child: Pill) -> list[Point]:
    """From inside `parent`, level as far as `bend`, and then over to `child`."""
    return [(parent.right - 4, parent.y), (bend, parent.y), (child.x + 2, child.y)]


def edge(points: Sequence[Point], share: float, look: Look, colour: Colour, now: bool) -> Line:
    """As thick as `share`, and faded where it leads to nothing that lives."""
    width = round(1 + 10 * share, 1)
    if look in FADED:
        return Line(points, colour if now else "grid", width, 0.3 if now else 1, smooth=True)
    return Line(points, colour if now else "line", width, 0.75 if now else 1, smooth=True)


def share(moment: Moment, candidate: Candidate) -> float:
    """A token's probability. Weights have no ceiling, so they are set against their row."""
    log = candidate.choice.log
    if moment.run.source.values == "weights" and candidate.parent:
        log -= max(each.log for each in moment.run.source.choices(candidate.parent.tokens))
    return math.exp(min(0, log))


def factor(say: Catalogue, moment: Moment, candidate: Candidate, look: Look, at: Point) -> Label:
    """What stands after a candidate: its token's probability, or the rule that dropped it."""
    if look == "pruned":
        return Label(*at, moment.step.fate(candidate), bold=True)
    if look == "blocked" or (look != "open" and moment.is_last and candidate is moment.run.winner):
        word = say.text("figure-blocked" if look == "blocked" else "figure-answer")
        return Label(at[0] - max(0, text_width(word, True) + 5 - TAIL), at[1], word, bold=True)
    log = candidate.choice.log
    if math.log(0.01) <= log < math.log(1000):
        return Label(*at, f"× {probability(log, 2)}", "soft")
    return Label(*at, f"< {score(0.01, 2)}" if log < 0 else "> 999", "soft")


def products(
    moment: Moment, ends: Sequence[tuple[Candidate, Point]], edge: float, rtl: bool
) -> list[Label]:
    """After each factor, the whole sequence's probability, if all of them fit before `edge`."""
    labels = [
        Label(
            x + TAIL - 2,
            y,
            (f"{probability(each.score)} ←" if rtl else f"→ {probability(each.score)}"),
            "ink" if each in moment.survivors else "soft",
        )
        for each, (x, y) in ends
        if moment.step.fate(each) != "blocked"
    ]
    fits = moment.number > 1 and all(each.x + text_width(each.text) <= edge for each in labels)
    return labels if fits else []


def ribbon(points: Sequence[Point]) -> Line:
    """A marker pen along the answer."""
    return Line(points, "marker", HEIGHT + 8, smooth=True)


def prompt_text(voice: Voice) -> str | None:
    prompt = voice.prompt()
    return str(prompt) if prompt else None


def root_lines(voice: Voice, room: float, bold: bool = True) -> list[str]:
    """The prompt, of which the end matters most, or else a word for the start."""
    lines = wrapped(prompt_text(voice) or voice.say.text("figure-start"), room, bold)
    if len(lines) > MOST_PROMPT_LINES:
        lines = ["…", *lines[1 - MOST_PROMPT_LINES :]]
    return list(map(voice.spell.directed, lines)) if voice.prompt() else lines


_KEYED: dict[Look, Colour] = {
    **{"open": "tone0", "kept": "tone0", "trunk": "ink", "finished": "tone0", "done": "ink"},
    **{"abandoned": "line", "pruned": "tone0"},
}


def key(
    say: Catalogue, looks: Collection[Look], star: bool, answer: bool, product: bool
) -> list[KeyEntry]:
    boxes = {look: _outline(Box(1, 1, 28, 16), look, _KEYED[look]) for look in _KEYED}
    entries = [
        KeyEntry([box], say.text(f"key-{look}"))
        for look, box in boxes.items()
        if box and look in looks
    ]
    if "cut" in looks:
        entries.append(KeyEntry([Line([(0, 9), (30, 9)], "tone0", 3, 0.3)], say.text("key-cut")))
    if "blocked" in looks:
        barrier = [Line([(0, 9), (22, 9)], "tone0", 3, 0.3), Line([(23, 0), (23, 18)], "ink", 3.5)]
        entries.append(KeyEntry(barrier, say.text("key-blocked")))
    entries.append(KeyEntry([Line([(0, 9), (30, 9)], "line", 8)], say.text("key-thickness")))
    disc: list[Mark] = [
        Dot(15, 9, 8.5, "paper", "tone0"),
        Label(15, 9, "A", "tone0", "middle", True, 14),
    ]
    entries.append(KeyEntry(disc, say.text("key-letter")))
    if product:
        entries.append(KeyEntry([Label(15, 9, "→", "ink", "middle")], say.text("key-product")))
    if star:
        entries.append(KeyEntry([Label(15, 9, "★", "star", "middle")], say.text("key-star")))
    if answer:
        entries.append(KeyEntry([Box(0, 0, 30, 18, 4, "marker")], say.text("key-answer")))
    return entries
