"""What a search's worksheet holds. Nothing on it shows who survives the steps that it asks for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..analysis.moment import Moment
from ..analysis.run import Run
from ..parts import listing
from ..parts.grid import score_heading
from ..parts.worksheet import Blank, Worksheet
from ..source import Row, reachable
from ..words.phrase import Phrase, joined
from ..words.spelling import spelling
from ..words.voice import Voice
from .precision import OwnGaps, Precision, precision

MOST_ROWS = 60  # on a worksheet
MOST_SEARCHED = 2_000  # rows of a table in which the reachable ones are looked for
MOST_STEPS = 12
MOST_LINES = 24
SPARE_LINES = 4
# How many handwritten letters a candidate's cell holds, at 2.5 mm a letter.
LETTERS_IN_HALF = 10  # in a grid that takes half of the page's width
LETTERS_IN_FULL = 36
STEP_HEADINGS = ("column-candidate", "column-sum", "column-score", "column-rank", "column-fate")


@dataclass(frozen=True)
class WorksheetPlan:
    run: Run
    excerpt: Moment | None  # the one step that is asked for, where the whole run cannot be
    rows: list[Row]  # empty for an excerpt, which gives each parent's own
    entries: int  # how many of a row's top entries are printed
    lines: dict[int, int]  # how many empty lines each step gets
    every_candidate: bool  # whether there is a line for each, or for the best only
    precision: Precision
    # For each step, how long a candidate can be. Without this, all grids stand two abreast.
    letters: dict[int, int] = field(default_factory=dict)


class Instructions(NamedTuple):
    task: list[Phrase]  # its paragraphs
    moves: list[Phrase]
    fates: Phrase  # the words for the last column


def _all_rows(run: Run) -> list[Row]:
    """Every row that any width could use, if those fit a sheet. Fewer would betray survivors."""
    finite, optimum = run.source.finite, run.truth.optimum
    if not finite or not optimum or optimum.depth > MOST_STEPS or len(finite.rows) > MOST_SEARCHED:
        return []
    rows = sorted(reachable(finite, run.settings.steps), key=lambda row: row.number)
    return rows if len(rows) <= MOST_ROWS else []


def _interest(moment: Moment) -> tuple[int, ...]:
    """The step for which this is highest makes the best exercise."""
    a_rule_acts = bool(moment.pruned or moment.block_matters or moment.pushed_out)
    return a_rule_acts, moment.new_leader, bool(moment.cut), moment.step.fan_out, moment.number == 2


def plan(moments: Sequence[Moment], most_above_the_cut: int, own_gaps: OwnGaps) -> WorksheetPlan:
    run = moments[0].run
    rows = _all_rows(run)
    if rows and run.truth.optimum:
        excerpt = None
        asked = moments[1:]
        depth = run.truth.optimum.depth
        widest_row = max(len(row.choices) for row in rows)
        parents = [min(run.width, widest_row**done) for done in range(depth)]
        needed = {number: count * widest_row for number, count in enumerate(parents, 1)}
        barred = run.truth.constraints.most_barred(depth)
        if run.truth.constraints.rules:
            barred = widest_row
        # By the table alone, so that the size of a grid tells nothing of who survives.
        longest = max(len(token) for row in rows for token in row.tokens)
        letters = {number: number * (longest + 1) - 1 for number in needed}
    else:
        excerpt = max(moments[1:], key=_interest)
        asked = [excerpt]
        step = excerpt.step
        widest_row = max(len(run.source.choices(parent.tokens)) for parent in step.parents)
        needed = {step.number: len(step.ranking) + len(step.blocked)}
        blocked_children = Counter(entry.candidate.parent for entry in step.blocked)
        barred = max(blocked_children.values(), default=0)
        spell = spelling(run.source)
        letters = {step.number: max(len(spell.text(line.tokens)) for line in step.ranking)}
    best_few = most_above_the_cut + SPARE_LINES
    if max(needed.values()) <= max(MOST_LINES, best_few):
        return WorksheetPlan(
            run=run,
            excerpt=excerpt,
            rows=rows,
            entries=widest_row,
            lines=needed,
            every_candidate=True,
            precision=precision(asked, None, own_gaps),
            letters=letters,
        )
    return WorksheetPlan(
        run=run,
        excerpt=excerpt,
        rows=rows,
        entries=max(listing.MOST_ENTRIES, best_few + barred),
        lines={number: min(lines, best_few) for number, lines in needed.items()},
        every_candidate=False,
        precision=precision(asked, best_few, own_gaps),
        letters=letters,
    )


def printed(voice: Voice, planned: WorksheetPlan, instructions: Instructions) -> Worksheet:
    places = planned.precision.places
    if planned.excerpt and planned.excerpt.before:
        beam = planned.excerpt.before.kept
        # To find what is blocked, a student has to count tokens, or look for a repeat.
        every_token = bool(planned.run.truth.constraints)
        rows = listing.after(voice.among(beam), beam, planned.entries, places, every_token)
    else:
        rows = listing.tops(voice, planned.rows, planned.entries, places)
    hints = [instructions.fates]
    if any(letters > LETTERS_IN_FULL for letters in planned.letters.values()):
        hints.append(voice.say("sheet-shorten"))
    return Worksheet(
        task=instructions.task,
        moves=instructions.moves,
        rows=rows,
        blanks=_blanks(voice, planned),
        hint=joined(hints),
        places=places,
        only_step=planned.excerpt.number if planned.excerpt else None,
    )


def _blanks(voice: Voice, planned: WorksheetPlan) -> list[Blank]:
    say, run = voice.say, planned.run
    headings = [say(message) for message in STEP_HEADINGS]
    empty_line = [""] * len(headings)
    roomy = {number for number, letters in planned.letters.items() if letters > LETTERS_IN_HALF}
    blanks = []
    for number, lines in planned.lines.items():
        kind = "blank roomy" if number in roomy else "blank"
        blanks.append(Blank(kind, say("step", step=number), headings, [empty_line] * lines))
    if not planned.excerpt:
        headings = [
            say("column-sequence"),
            say(score_heading(run.settings.alpha)),
            say("column-rank"),
        ]
        ranks = [["", "", str(rank)] for rank in range(1, run.width + 1)]
        kind = "blank last roomy" if roomy else "blank last"
        blanks.append(Blank(kind, say("sheet-results"), headings, ranks))
    return blanks
