"""Runs and measurements as plain text, for the terminal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..analysis.moment import Moment, moments
from ..analysis.run import Run
from ..mistake import printable
from .formats import addition, plural, probability, score, threshold
from .spelling import END_ISOLATE, ISOLATE, cells, spelling

STOPS = {
    "finished": "as many sequences have finished as the beam is wide",
    "exhausted": "nothing can be extended",
    "steps": "the last step is reached",
}


def _table(rows: Sequence[Sequence[str]], left: tuple[int, ...]) -> list[str]:
    """The rows in columns, flush right but for those in `left`."""
    widths = [max(map(cells, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        padding = " " * (widths[column] - cells(cell))
        return cell + padding if column in left else padding + cell

    return ["  " + "  ".join(map(padded, range(len(row)), row)).rstrip() for row in rows]


def _step(moment: Moment) -> Iterator[str]:
    spell, step = spelling(moment.run.table), moment.step
    yield f"Step {step.number}"
    for each in step.dead_ends:
        yield f"  dead end: {spell.short(each.tokens)}"
    rows = [
        (
            str(moment.places.get(each, "-")),
            spell.short(each.tokens),
            probability(each.choice.log, 4),
            addition(each),
            score(each.score),
            step.fate(each),
        )
        for each in moment.shown
    ]
    yield from _table([("rank", "candidate", "p", "parent + ln p", "score", "fate"), *rows], (1, 5))
    if moment.hidden:
        yield f"  and {moment.hidden:,} more, all dropped"
    for rule, line in step.thresholds.items():
        yield f"  {rule} threshold: {threshold(line, rule)}"
    yield ""


def run_text(run: Run) -> str:
    table, spell = run.table, spelling(run.table)
    rows = [["rank", "sequence", "score", "final score", "probability"]]
    if table.values == "weights":
        rows[0][-1] = "product"
    for place, each in enumerate(run.results, 1):
        scores = score(each.score), score(each.final_score), probability(each.score)
        rows.append([str(place), spell.whole(each.tokens), *scores])
    lines = [
        *(line for moment in moments(run)[1:] for line in _step(moment)),
        f"Results: {plural(run.nodes, 'node')} built; stopped because {STOPS[run.trace.stop]}",
        *_table(rows, (1,)),
    ]
    if table.recording:
        lines.append(f"\nAnswer: {printable(table.recording.text(run.answer.tokens, table.end))}")
    # Plain signs suit any terminal, and can be pasted into a calculator.
    plain = str.maketrans({"−": "-", ISOLATE: None, END_ISOLATE: None})
    return "\n".join(lines).translate(plain) + "\n"


def measurement_text(arms: Sequence[Mapping[str, Any]]) -> str:
    heading = ["beam", "search", "mean fan out", "total", "seconds", "time saved"]
    heading += ["BLEU", "chrF", "changed"]
    rows = [
        [
            str(arm["width"]),
            " ".join(f"{rule} {value:g}" for rule, value in arm["rules"].items()) or arm["name"],
            *(str(arm[name] or "-") for name in ("mean_fan_out", "total_fan_out", "seconds")),
            f"{arm['time_saved']:.0%}",
            f"{arm['bleu']:.2f}",
            f"{arm['chrf']:.2f}",
            f"{arm['changed']:.0%}",
        ]
        for arm in arms
    ]
    return "\n".join(_table([heading, *rows], (1,))) + "\n"
