"""Any model as a source: its rows are written down as the searches ask for them."""

from collections.abc import Sequence

from ..search.model import Choice, Model, Tokens
from ..source import Leaves, Match, Values
from .table import Row, Table


class Transcript:
    """A model, and a row for each sequence that it has been asked about."""

    match: Match = "prefix"
    values: Values = "ln"
    leaves: Leaves = "drop"
    recording = None
    sound = None
    blank = None
    finite = None

    def __init__(
        self, model: Model, name: str, title: str | None = None, prompt: Tokens = ()
    ) -> None:
        self.model = model
        self.name = name
        self.title = title
        self.prompt = prompt
        self.end = model.end
        self._choices: dict[Tokens, Sequence[Choice]] = {}
        self._rows: dict[Tokens, Row] = {}

    def choices(self, tokens: Tokens) -> Sequence[Choice]:
        if tokens not in self._choices:
            choices = self.model.choices(tokens)
            self._choices[tokens] = choices
            self._rows[tokens] = Row(
                number=len(self._rows) + 1,
                context=self.prompt + tokens,
                anchored=True,
                entries={choice.token: repr(choice.log) for choice in choices},
                values=self.values,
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
            self.name,
            self.rows,
            title=self.title,
            match=self.match,
            values=self.values,
            prompt=self.prompt,
            end=self.end,
        )
