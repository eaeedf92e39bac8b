"""What all the slides of one run share: the steps that are shown, the size of type, and the key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..figures.shapes import Figure, Label, Move, Shape, marks
from ..words import signs
from ..words.phrase import Phrase, Text, joined
from ..words.spelling import GAP
from ..words.voice import Voice
from .pieces import Drawing, Piece, TextBox
from .slide import BOTTOM, LEFT, RIGHT, SMALLEST, UNDER_TITLE, Slide, title
from .text import LEADING, Paragraph, Span, spans_of

LEAD_SIZES = (28, 24, 22, 20, SMALLEST)
LEAD_HEIGHT = 68  # two lines of a middling size, or three of the smallest
AIR = 8  # above and under the body
ABOVE = 0.4  # the part of the spare height that is left above a figure


class Area(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def placed(self, figure: Figure, scale: float) -> list[Shape]:
        """The figure's shapes at that scale, in the middle and a little above it."""
        left = self.left + (self.width - figure.width * scale) / 2
        top = self.top + ABOVE * max(0, self.height - figure.height * scale)
        return Move(left, top, scale)(figure.shapes)


def _labels(pieces: Sequence[Piece]) -> list[str]:
    drawings = [piece for piece in pieces if isinstance(piece, Drawing)]
    every_mark = [mark for drawing in drawings for mark in marks(drawing.shapes)]
    return [mark.text + mark.strong for mark in every_mark if isinstance(mark, Label)]


@dataclass(frozen=True)
class SlideMaker:
    voice: Voice
    lesson: Lesson
    run: Run
    steps: range
    smallest: int = SMALLEST  # the size of type

    @property
    def moments(self) -> Sequence[Moment]:
        return self.lesson.moments[self.run]

    def _at_the_bottom(self, rules: Sequence[Text], key: Sequence[Text] = ()) -> TextBox:
        """A line for each rule, and one for the key."""
        say = self.voice.say
        lines = [spans_of(say, rule) for rule in rules]
        if key:
            lines.append(spans_of(say, joined(key), Span("", "soft")))
        box = TextBox(LEFT, 0, RIGHT - LEFT, [Paragraph(line, self.smallest) for line in lines])
        return box._replace(y=BOTTOM - box.height)

    def body(self, rules: Sequence[Text] = (), lead_height: float = LEAD_HEIGHT) -> Area:
        """What is left under the lead, and above the rules and one line of key."""
        bottom = self._at_the_bottom(rules).y - self.smallest * LEADING - AIR
        return Area(LEFT, UNDER_TITLE + lead_height + AIR, RIGHT, bottom)

    def lead(
        self, sentences: Sequence[Text], room: float = LEAD_HEIGHT, largest: int = LEAD_SIZES[0]
    ) -> TextBox:
        """As many whole sentences as fit in the height `room`, or else a part of the first one."""
        sizes = [size for size in LEAD_SIZES if self.smallest <= size <= largest]
        for count in range(len(sentences), 0, -1):
            spans = spans_of(self.voice.say, joined(sentences[:count]))
            for size in sizes:
                box = TextBox(LEFT, UNDER_TITLE, RIGHT - LEFT, [Paragraph(spans, size)], True)
                if box.height <= room:
                    return box
        size = self.smallest
        lines = Paragraph(spans, size).lines(RIGHT - LEFT - 2 * size)
        beginning: list[Span] = []
        for line in lines[: int(room // (size * LEADING))]:
            beginning += [*line, Span("\n")]
        beginning[-1] = Span(GAP)
        return box._replace(paragraphs=[Paragraph(tuple(beginning), size)])

    def _key(self, lead: TextBox, body: Sequence[Piece], has_letters: bool) -> list[Phrase]:
        """What explains the signs that a slide shows, with the most puzzling first."""
        say = self.voice.say
        labels = _labels(body)
        key = [say("slide-key-star")] if "★" in labels else []
        key += signs.explained(self.voice, " ".join([lead.text, *labels]))
        return [*key, say("slide-key-letter")] if has_letters else key

    def _one_line_of(self, key: Sequence[Phrase]) -> list[Phrase]:
        shown: list[Phrase] = []
        for sentence in key:
            if self._at_the_bottom((), [*shown, sentence]).height <= self.smallest * LEADING:
                shown.append(sentence)
        return shown

    def slide(
        self,
        id: str,
        step: int,
        *,
        heading: Text,
        said: Sequence[Text],
        body: Sequence[Piece],
        rules: Sequence[Text] = (),
        notes: Sequence[Text] = (),
        lead: TextBox | None = None,
        has_letters: bool = False,
    ) -> Slide:
        """As much of `said` as fits goes under the title. All of it goes before the `notes`."""
        say = self.voice.say
        lead = lead or self.lead(said)
        key = self._key(lead, body, has_letters)
        below = self._at_the_bottom(rules, self._one_line_of(key))
        pieces = [lead, *body, below] if below.paragraphs else [lead, *body]
        spoken = [joined(said), *notes, *([joined(key)] if key else [])]
        return Slide(
            id=id,
            title=title(say.plain(heading)),
            pieces=pieces,
            notes=[Paragraph(spans_of(say, text), SMALLEST) for text in spoken],
            page=self.voice.to.step(self.run.name, self.run.page_for(step)),
        )
