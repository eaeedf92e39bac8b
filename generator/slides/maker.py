"""What all the slides of one deck share: the run, the steps that are shown, and the foot."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..figures.shapes import Label, Shape, marks
from ..words import signs
from ..words.phrase import Phrase, Text
from ..words.voice import Voice
from .slide import FOOT_Y, LEFT, RIGHT, SMALLEST, Paragraph, Slide, paragraph, shortened, title

CORNER = 230  # the room at the right of the foot, for the names of a step's moves


@dataclass(frozen=True)
class SlideMaker:
    voice: Voice
    lesson: Lesson
    run: Run
    steps: range
    short_title: str  # to stand beside the settings

    @property
    def moments(self) -> Sequence[Moment]:
        return self.lesson.moments[self.run]

    @cached_property
    def _foot(self) -> Label:
        settings = self.run.method.settings_line(self.voice, self.run)
        text = self.voice.say.text("slide-foot", deck=self.short_title, settings=settings)
        room = RIGHT - LEFT - CORNER if self.run.method.searches else RIGHT - LEFT
        return Label(LEFT, FOOT_Y, shortened(text, room, False, SMALLEST), "soft", size=SMALLEST)

    def _signs(self, body: Sequence[Shape], sentences: Sequence[str]) -> list[Phrase]:
        """What explains the signs that a slide shows."""
        labels = [mark.text + mark.strong for mark in marks(body) if isinstance(mark, Label)]
        return signs.explained(self.voice, " ".join([*sentences, *labels]))

    def slide(
        self,
        id: str,
        step: int,
        *,
        heading: Text,
        said: Sequence[Text],
        body: Sequence[Shape],
        alt: Text,
        notes: Sequence[Text] = (),
        sentence: Paragraph | None = None,
        corner: Sequence[Label] = (),
    ) -> Slide:
        """As much of `said` as fits goes on the slide, and then what explains its signs.

        All of that goes before the `notes`.
        """
        plain = self.voice.say.plain
        sentences = [plain(text) for text in said]
        explained = [plain(text) for text in self._signs(body, sentences)]
        return Slide(
            id=id,
            step=step,
            title=title(plain(heading)),
            sentence=sentence or paragraph([*sentences, *explained]),
            body=body,
            foot=[self._foot, *corner],
            alt=plain(alt),
            notes="\n".join([*sentences, *explained, *map(plain, notes)]),
        )
