"""The figures of a whole run, each saved as a file and set in a panel."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, assert_never

from markupsafe import Markup

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..figures import map as maps
from ..figures import outline as outlines
from ..figures import race as races
from ..figures.shapes import Figure
from ..words import outcome
from ..words.phrase import Phrase, Text, joined, linked
from ..words.voice import Voice
from . import inline
from .output import Output

View = Literal["outline", "race", "map"]


class Panel(NamedTuple):
    title: str
    about: Text  # how to read it
    picture: Markup
    key: Sequence[inline.Key]
    foot: Phrase


class Views:
    def __init__(self, output: Output, lesson: Lesson) -> None:
        self.output, self.lesson = output, lesson
        self.voice = Voice.of(output.say, lesson.source)
        self._made: dict[tuple[View, Run], Figure | None] = {}

    def figure(self, view: View, run: Run) -> Figure | None:
        """None where the run is too large for that view, or its best sequence is unknown."""
        if (view, run) not in self._made:
            self._made[view, run] = self._draw(view, run)
        if figure := self._made[view, run]:
            self.output.figure(f"{self.lesson.name}/{run.name}/{view}.svg", figure)
        return figure

    def _draw(self, view: View, run: Run) -> Figure | None:
        voice, moments = self.voice, self.lesson.moments[run]
        match view:
            case "outline":
                return outlines.outline(voice, moments) if outlines.fits(run) else None
            case "race":
                if run.goal is None or not races.fits(run):
                    return None
                return races.race(voice, moments, run.goal, races.ceiling(self.lesson.runs))
            case "map":
                twin = self.lesson.unpruned(run)
                return maps.sequence_map(voice, run, twin) if maps.fits(run) else None
        assert_never(view)

    def panels(self, voice: Voice, wanted: Iterable[tuple[View, Run]], caption: str = "") -> Markup:
        """Panels of one kind share their key, and the note on how to read them."""
        say = voice.say
        drawn = [(view, run, f) for view, run in wanted if (f := self.figure(view, run))]
        if not drawn:
            return Markup()
        alike = len({view for view, _, _ in drawn}) == 1
        panels = []
        for view, run, figure in drawn:
            walk = say("see-it-happen" if run.loss else "walk-through")
            links = [
                linked(walk, voice.to.step(run.name, run.lost_at or 0)),
                linked(say("as-svg"), voice.to.file(run.name, f"{view}.svg")),
            ]
            about: Text = "" if alike else say(f"about-{view}")
            if view == "outline":
                about = outcome.in_brief(voice, run)
            key = [] if alike else inline.key(figure.key)
            panels.append(
                Panel(figure.title, about, inline.picture(figure), key, joined(links, " · "))
            )
        shared = inline.key([entry for _, _, figure in drawn for entry in figure.key] * alike)
        notes: list[Text] = [*filter(None, [caption]), *[say(f"about-{drawn[0][0]}")] * alike]
        placed: Markup = self.output.theme.parts.panels(panels, shared, joined(notes))
        return placed
