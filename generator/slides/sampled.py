"""A sampled run's deck: the start, two slides for each step, and the samples."""

from collections.abc import Iterator, Sequence

from ..analysis.sampled import SampledRun, Turn
from ..figures.draws import draw_line
from ..figures.palette import tone
from ..figures.shapes import Label, Move, Shape
from ..figures.spread import PITCH, spread
from ..mistake import printable
from ..search.candidate import START
from ..words import about, sampling
from ..words.numbers import letter
from ..words.phrase import Text
from ..words.voice import Voice
from . import slide as canvas
from .opening import opening
from .slide import BODY_BOTTOM, BODY_TOP, FOOT_Y, LEFT, MOST_STEPS, RIGHT, SMALLEST, Deck, Slide

MOST_LINES, LINE_SCALE, GUTTER = 4, 1.35, 60
MOST_SAMPLES, TREE_SCALE = 12, 2.2


def _lines(voice: Voice, turns: Sequence[Turn], fallen: bool) -> Iterator[Shape]:
    across = 1 if len(turns) <= 2 else 2
    cell = (RIGHT - LEFT + GUTTER) / across - GUTTER
    for n, (place, draw) in enumerate(turns):
        x = LEFT + (cell + GUTTER) * (n % across)
        y = BODY_TOP + 20 + (BODY_BOTTOM - BODY_TOP) / 2 * (n // across)
        heading = voice.say.text(
            "slide-sample",
            sample=letter(place),
            who=voice.name(draw.sequence.parent or START),
            draw=sampling.drawn(draw),
        )
        yield Label(
            x, y, canvas.shortened(heading, cell, True, 22), tone(place), bold=True, size=22
        )
        line = draw_line(voice, draw, tone(place), fallen, int(cell / LINE_SCALE))
        yield from Move(x, y + 22, LINE_SCALE)(line.shapes)


def _tree(voice: Voice, run: SampledRun) -> list[Shape]:
    sequences = [each.tokens for each in run.results[:MOST_SAMPLES]]
    scale = min(TREE_SCALE, (BODY_BOTTOM - BODY_TOP) / (PITCH * len(set(sequences))))
    tree = spread(voice, "", sequences, True, int((RIGHT - LEFT) / scale))
    return Move(LEFT, BODY_TOP, scale)(tree.shapes)


def sampled_deck(voice: Voice, run: SampledRun, name: str, numbers: range | None = None) -> Deck:
    say, numbers = voice.say, numbers or range(1, min(run.last, MOST_STEPS) + 1)
    title = say.text("slides-title", lesson=printable(name), run=printable(run.label))
    foot = say.text("slide-foot", deck=title, settings=sampling.settings(voice, run))
    foot = canvas.shortened(foot, RIGHT - LEFT, False, SMALLEST)

    def slide(
        id: str, step: int, heading: Text, said: list[Text], body: list[Shape], *notes: Text
    ) -> Slide:
        """The first of the notes stands for the picture."""
        return Slide(
            id=id,
            step=step,
            title=canvas.title(say.plain(heading)),
            sentence=canvas.paragraph(list(map(say.plain, said))),
            body=body,
            foot=[Label(LEFT, FOOT_Y, foot, "soft", size=SMALLEST)],
            alt=say.plain(notes[0]),
            notes="\n".join(map(say.plain, [*said, *notes[1:]])),
        )

    said: list[Text] = [say("sampled-start", n=run.settings.count), about.lookup(voice)]
    if len(numbers) < run.last:
        said.insert(1, say("slide-range", first=numbers[0], last=numbers[-1], n=run.last))
    slides = [slide("start", 0, title, said, opening(voice), say("slide-start-alt"))]
    for n in numbers:
        every = run.turns(n)
        turns, near = every[:MOST_LINES], voice.among(run.so_far(max(1, n - 1)))
        some = [say("slide-some-samples", shown=len(turns), n=len(every))] * (turns != every)
        told = [sampling.explained(near, each.draw) for each in turns]
        asked: list[Text] = [say("slide-ask-draw"), *some]
        lines = list(_lines(near, turns, False))
        heading = say("slide-line-title", step=n)
        slides.append(
            slide(f"step-{n}-line", n, heading, asked, lines, say("slide-line-alt"), *told)
        )
        lead: list[Text] = [sampling.lead(voice, run, n), *some]
        lines, alt = list(_lines(near, turns, True)), " ".join(map(say.plain, told))
        slides.append(
            slide(f"step-{n}-draw", n, say("slide-draw-title", step=n), lead, lines, alt, *told)
        )
    count = run.settings.count
    said = [say("sampled-outcome", n=count, ways=run.different(run.last))]
    said += [say("slide-some-samples", shown=MOST_SAMPLES, n=count)] * (count > MOST_SAMPLES)
    alt = "; ".join(say.plain(voice.names.whole(each.tokens)) for each in run.results)
    slides.append(slide("answer", run.last, say("the-samples"), said, _tree(voice, run), alt))
    return Deck(title, numbers, slides)
