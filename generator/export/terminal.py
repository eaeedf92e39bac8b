"""Runs and measurements as plain text, for the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..analysis.moment import Moment, moments
from ..analysis.run import Run
from ..analysis.sampled import SampledRun, rescaled
from ..figures.selection import lined_up, listed
from ..methods.beam.pruning import lines_at
from ..words import sampling, stopping
from ..words.catalogue import Catalogue
from ..words.fates import fate_word
from ..words.measured import arm_name
from ..words.numbers import addition, probability, score, threshold
from ..words.spelling import END_ISOLATE, ISOLATE, cells
from ..words.voice import Voice


def columns(rows: Sequence[Sequence[str]], left: tuple[int, ...]) -> list[str]:
    """The rows in columns, flush right but for those in `left`."""
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - cells(cell))
        return cell + padding if column in left else padding + cell

    return ["  " + "  ".join(map(padded, range(len(row)), row)).rstrip() for row in rows]


def _heading(say: Catalogue, names: str) -> list[str]:
    return [say.text(f"column-{each}").lower() for each in names.split()]


def _step(voice: Voice, moment: Moment) -> Iterator[str]:
    say, step, shown = voice.say, moment.step, lined_up(moment)
    name = voice.among([*shown, *step.dead_ends]).names.text
    fates = {
        each: fate_word(say, fate)
        for each in shown
        if (fate := step.fate(each)) in ("blocked", "held", "pushed-out")
    }
    yield say.text("step", step=step.number)
    for each in step.dead_ends:
        yield "  " + say.text("terminal-dead-end", who=name(each))
    rows = [
        (
            str(step.groups[0].places.get(each, "-")),
            name(each),
            "" if each in step.carried else probability(each.choice.log, 4),
            "" if each in step.carried else addition(each),
            score(each.score),
            fates.get(each) or step.fate(each),
        )
        for each in shown
    ]
    yield from columns([_heading(say, "rank candidate p sum score fate"), *rows], (1, 5))
    if hidden := len(step.candidates) - len(listed(moment)):
        yield "  " + say.text("terminal-more", n=hidden)
    for rule, line in lines_at(step).items():
        yield "  " + say.text("terminal-threshold", rule=rule, line=threshold(line, rule))
    if step.outlook:
        yield "  " + say.plain(stopping.comparison(voice, moment.run, step.outlook))
    yield ""


def run_text(say: Catalogue, run: Run) -> str:
    voice = Voice.of(say, run.source).among(each.candidate for each in run.trace.results)
    rows = [
        _heading(say, f"rank sequence score final {'product' if voice.weights else 'probability'}")
    ]
    for place, each in enumerate(run.results, 1):
        scores = score(each.score), score(each.final_score), probability(each.score)
        rows.append([str(place), str(voice.names.whole(each.tokens)), *scores])
    stop: str = "no-hope" if run.trace.ending == "no-hope" else run.trace.stop
    stop = "top" if stop == "finished" and run.settings.stop == "top" else stop
    lines = [
        *(line for moment in moments(run)[1:] for line in _step(voice, moment)),
        say.text(f"terminal-{stop}", n=run.nodes),
        *columns(rows, (1,)),
    ]
    if run.source.recording:
        lines += ["", say.text("terminal-answer", text=str(voice.output(run.answer.tokens)))]
    return plain(lines)


def samples_text(say: Catalogue, run: SampledRun) -> str:
    voice = Voice.of(say, run.source)
    rows = [_heading(say, f"sample sequence {'product' if voice.weights else 'probability'} draws")]
    for place, each in enumerate(run.samples, 1):
        name, chance = voice.names.whole(each.sequence.tokens), probability(each.sequence.score)
        draws = " ".join(score(draw.number) for draw in each.draws)
        rows.append([str(place), str(name), chance, draws])
    lines = [say.plain(sampling.settings(voice, run)), *columns(rows, (1, 3))]
    uneven = any(rescaled(draw.odds) for each in run.samples for draw in each.draws)
    return plain(lines + [say.text("terminal-rescaled")] * uneven)


def plain(lines: Sequence[str]) -> str:
    # Plain signs suit any terminal, and can be pasted into a calculator.
    signs = str.maketrans({"−": "-", ISOLATE: None, END_ISOLATE: None})
    return "\n".join(lines).translate(signs) + "\n"


def measurement_text(say: Catalogue, arms: Sequence[Mapping[str, Any]]) -> str:
    heading = _heading(say, "beam search mean-fan-out total seconds time-saved")
    heading += [say.text("column-bleu"), say.text("column-chrf"), *_heading(say, "changed copies")]
    rows = [
        [
            str(arm["width"]),
            say.plain(arm_name(say, arm)),
            *(str(arm[name] or "-") for name in ("mean_fan_out", "total_fan_out", "seconds")),
            f"{arm['time_saved']:.0%}",
            f"{arm['bleu']:.2f}",
            f"{arm['chrf']:.2f}",
            f"{arm['changed']:.0%}",
            str(arm["copies"]),
        ]
        for arm in arms
    ]
    return plain(columns([heading, *rows], (1,)))
