"""The figures of a whole run, each saved as a file and set in a panel."""

from collections.abc import Iterable
from typing import Literal, assert_never

from ..analysis.lesson import Lesson
from ..analysis.run import Run
from ..figures import map as maps
from ..figures import outline as outlines
from ..figures import race as races
from ..figures.shapes import Figure
from ..parts.blocks import Panel, Panels
from ..words import outcome
from ..words.phrase import Phrase, linked, tools
from ..words.voice import Voice
from .output import Output

View = Literal["outline", "race", "map"]


def save_view(output: Output, lesson: Lesson, view: View, run: Run) -> Figure | None:
    """None where the run is too large for that view, or its best sequence is unknown."""
    figure = _draw(Voice.of(output.say, lesson.source), lesson, view, run)
    if figure:
        output.figure(f"{lesson.name}/{run.name}/{view}.svg", figure)
    return figure


def _draw(voice: Voice, lesson: Lesson, view: View, run: Run) -> Figure | None:
    moments = lesson.moments[run]
    match view:
        case "outline":
            return outlines.outline(voice, moments) if outlines.fits(run) else None
        case "race":
            if run.goal is None or not races.fits(run):
                return None
            return races.race(voice, moments, run.goal, races.ceiling(lesson.runs))
        case "map":
            return maps.sequence_map(voice, run, lesson.unpruned(run)) if maps.fits(run) else None
    assert_never(view)


def _links(voice: Voice, view: View, run: Run) -> Phrase:
    walk = voice.say("see-it-happen" if run.loss else "walk-through")
    to_step = linked(walk, voice.to.step(run.name, run.lost_at or 0))
    to_file = linked(voice.say("as-svg"), voice.to.file(run.name, f"{view}.svg"))
    return tools(to_step, to_file)


def view_panels(
    output: Output,
    voice: Voice,
    lesson: Lesson,
    wanted: Iterable[tuple[View, Run]],
    caption: str = "",
) -> Panels | None:
    """Panels of one kind share their key, and the note on how to read them."""
    drawn: list[tuple[View, Run, Figure]] = []
    for view, run in wanted:
        if figure := save_view(output, lesson, view, run):
            drawn.append((view, run, figure))
    if not drawn:
        return None
    kinds = {view for view, _, _ in drawn}
    panels = []
    for view, run, figure in drawn:
        panel = Panel(figure.title, "", figure, _links(voice, view, run))
        if len(kinds) > 1:
            panel = panel._replace(about=voice.say(f"about-{view}"), key=figure.key)
        if view == "outline":
            panel = panel._replace(about=outcome.in_brief(voice, run))
        panels.append(panel)
    if len(kinds) > 1:
        return Panels(panels, caption)
    key = [entry for _, _, figure in drawn for entry in figure.key]
    return Panels(panels, caption, key, about=voice.say(f"about-{kinds.pop()}"))
