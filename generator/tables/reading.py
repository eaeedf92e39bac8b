"""What a command tells the user about a table that it has read: a summary, and warnings."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from ..mistake import at, quoted
from ..search.settings import MAX_STEPS
from ..source import reachable
from .draft import MOST_NOTES, NEGATED, WHOLE_SEQUENCES, Draft, context_name
from .fields import did_you_mean
from .table import Row, Table

MOST_WARNINGS = 10  # of each kind
MOST_SPELLINGS = 5000  # tokens to compare with a mistyped one, which is slow
# Tokens that are no end tokens by default, but that their author may have meant as one.
END_WORDS = ("end", "eos", "stop", "fin", "ende", "$", "#")
BLANK_NAMES = ("<pad>", "[pad]", "<blank>", "<blk>")
MOST_REST_OF_A_FRAME = 0.1
NAMED_IN_THE_SUMMARY = ("logits", "log10", "log2", *NEGATED)  # though a table holds them as ln


@dataclass(frozen=True)
class Reading:
    """A table, and the draft that knows where in the file each part of it stands."""

    table: Table
    draft: Draft

    def summary(self) -> str:
        """One line that says how the file was read."""
        table = self.table
        if table.blank is not None:
            return self._summary_of_frames(table.blank)
        start = table.row(())
        start_line = self.draft.line(start) if start else None
        noun = "rows" if len(table.rows) > 1 else "row"
        ends = ", ".join(quoted(token) for token in sorted(table.end))

        stated = self.draft.heading.values
        kind = stated if stated in NAMED_IN_THE_SUMMARY else table.values
        parts = [f"{len(table.rows):,} {noun} of {kind}"]
        if self.draft.columns:
            parts.append(f"columns: {self.draft.columns}")
        parts.append(self.draft.way_round or f"match: {table.match}")
        if table.prompt:
            parts.append(f"prompt: {quoted(' '.join(table.prompt))}")
        parts.append(f"start row: line {start_line}")
        parts.append(f"end tokens: {ends or 'none'}")
        if table.leaves == "finish":
            parts.append("leaves: finish")
        return self._in_a_line(parts)

    def _summary_of_frames(self, blank: str) -> str:
        table = self.table
        values = self.draft.heading.values or table.values
        noun = "frames" if len(table.rows) > 1 else "frame"
        parts = [
            f"{len(table.rows):,} {noun} of {len(table.vocabulary):,} tokens",
            *filter(None, [self.draft.way_round]),
            f"values: {values}",
            f"blank: {quoted(blank)}",
        ]
        return self._in_a_line(parts)

    def _in_a_line(self, parts: list[str]) -> str:
        sheet = "" if self.draft.sheet is None else f", sheet {quoted(self.draft.sheet)}"
        return " ".join([f"Read {self.draft.path}{sheet}: {'; '.join(parts)}.", *self.unused()])

    def unused(self) -> list[str]:
        """A sentence about the parts of the file that are not in the table, if there are any."""
        parts = self.draft.left_out
        more = [f"{len(parts) - MOST_NOTES:,} more"] if len(parts) > MOST_NOTES else []
        return [f"Not in the table: {'; '.join([*parts[:MOST_NOTES], *more])}."] if parts else []

    def warnings(self) -> list[str]:
        """What had to be guessed, and what looks like a typo."""
        if self.table.blank is not None:  # every frame is reached, and no token is a dead end
            return [*self._notes(), *islice(self._thin_frames(), 1)]
        return [
            *self._notes(),
            *islice(self._dead_ends(), MOST_WARNINGS),
            *self._unreached_rows(),
            *self._unused_end_tokens(),
            *self._unnamed_blank(),
        ]

    def _notes(self) -> Iterator[str]:
        yield from self.draft.notes[:MOST_NOTES]
        more = len(self.draft.notes) - MOST_NOTES
        if more > 0:
            yield at(self.draft.path, None, f"there are {more:,} more warnings about this file.")

    def _thin_frames(self) -> Iterator[str]:
        for row in self.table.rows:
            if row.rest > MOST_REST_OF_A_FRAME:
                problem = (
                    f"frame {row.context[0]} sums to only {1 - row.rest:.2g}. It is used as it is."
                    " Check that no token is missing."
                )
                yield at(self.draft.path, self.draft.line(row), problem)

    def _unnamed_blank(self) -> Iterator[str]:
        tokens = self.table.vocabulary if self.table.match == "position" else ()
        for token in tokens:
            if token.lower() in BLANK_NAMES:
                advice = f"If the rows are frames of speech, use --blank {quoted(token)}."
                yield at(self.draft.path, None, f"{quoted(token)} is read as a word. {advice}")

    def _dead_ends(self) -> Iterator[str]:
        """A warning for each token that has no row, where sequences are meant to finish."""
        table = self.table
        if table.match != "suffix" or table.leaves == "finish":
            return
        with_row = {row.context[-1] for row in table.rows if row.context and row.entries}
        settled = with_row | table.end
        for row in table.rows:
            for token in row.tokens:
                if token in settled:
                    continue
                settled.add(token)
                if table.end or token.lower().strip("<>[]_") in END_WORDS:
                    yield self._dead_end(row, token)

    def _dead_end(self, row: Row, token: str) -> str:
        problem = f"{quoted(token)} has no row and is not an end token, so it is a dead end."
        guess = did_you_mean(token, sorted(self.table.end))
        fix = guess or " If it ends a sequence, name it with --end."
        return at(self.draft.path, self.draft.line(row, token), problem + fix)

    def _unreached_rows(self) -> Iterator[str]:
        reached = reachable(self.table, MAX_STEPS)
        unreached = [row for row in self.table.rows if row.tokens and row not in reached]
        for row in unreached[:MOST_WARNINGS]:
            problem = f"no sequence reaches the row for {context_name(row.context)}."
            yield at(self.draft.path, self.draft.line(row), problem + self._why_unreached(row))
        more = len(unreached) - MOST_WARNINGS
        if more > 0:
            yield at(
                self.draft.path, None, f"there are {more:,} more rows that no sequence reaches."
            )

    def _why_unreached(self, row: Row) -> str:
        if not self.table.end.isdisjoint(row.context):
            return " Its context contains an end token, and a sequence stops there."
        if self.draft.has_phrases:
            return f" Check the spelling of its context.{WHOLE_SEQUENCES}"
        vocabulary = self.table.vocabulary
        unknown = next((token for token in row.context if token not in vocabulary), None)
        guess = "" if unknown is None else did_you_mean(unknown, vocabulary[:MOST_SPELLINGS])
        return guess or " Check the spelling of its context."

    def _unused_end_tokens(self) -> Iterator[str]:
        # A recording holds only the likeliest tokens, and the end may never be among them.
        if self.table.recording:
            return
        for token in sorted(self.table.end.difference(self.table.vocabulary)):
            problem = f"no row lists the end token {quoted(token)}. Check its spelling."
            yield at(self.draft.path, None, problem)
