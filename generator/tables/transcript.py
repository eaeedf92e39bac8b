"""Any model as a source: its rows are written down as the searches ask for them."""

from collections.abc import Sequence

from ..search.model import Choice, Model, Tokens
from ..source import Leaves, Match, Values
from .table import Row, Table


class Transcript:
    match: Match = "prefix"
    values: Values = "ln"
    leaves: Leaves = "drop"
    recording = None
    finite = None

    def __init__(
        self, model: Model, name: str, title: str | None = None, prompt: Tokens = ()
    ) -> None:
        self.prompt = prompt
        self.model, self.name, self.title, self.end = model, name, title, model.end
        self._choices: dict[Tokens, Sequence[Choice]] = {}
        self._rows: dict[Tokens, Row] = {}

    def choices(self, tokens: Tokens) -> Sequence[Choice]:
        if tokens not in self._choices:
            self._choices[tokens] = self.model.choices(tokens)
            entries = {each.token: repr(each.log) for each in self._choices[tokens]}
            self._rows[tokens] = Row(
                len(self._rows) + 1, self.prompt + tokens, True, entries, self.values
            )
        return self._choices[tokens]

    def row(self, tokens: Tokens) -> Row:
        self.choices(tokens)
        return self._rows[tokens]

    @property
    def rows(self) -> list[Row]:
        return list(self._rows.values())

    @property
    def vocabulary(self) -> list[str]:
        return self.table().vocabulary

    def table(self) -> Table:
        """The rows asked for so far."""
        return Table(
            self.name, self.rows, self.title, None, self.match, self.values, self.prompt, self.end
        )
