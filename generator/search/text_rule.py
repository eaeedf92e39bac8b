"""A rule about the whole text that a sequence writes. It follows the text token by token."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import reduce
from typing import ClassVar, Generic, TypeVar

from .model import Tokens
from .trace import Constraint

State = TypeVar("State", bound=Hashable)
Written = Callable[[str], str]  # what a token adds to a text


def as_a_word(token: str) -> str:
    return f"{token} "


def as_a_piece(token: str) -> str:
    """A real model's tokens carry their own spaces."""
    return token


class TextRule(ABC, Generic[State]):
    """Its *state* is all that it has to remember of the text so far."""

    name: ClassVar[Constraint]
    start: State
    remembers_everything: ClassVar[bool] = False  # so that no two texts share a state

    @property
    @abstractmethod
    def given(self) -> Sequence[str]:
        """What the user asked for, as pages quote it."""

    @property
    def awaited(self) -> frozenset[str]:
        """Tokens that a search needs in every row, however unlikely they are."""
        return frozenset()

    @abstractmethod
    def after(self, state: State, token: str) -> State: ...

    @abstractmethod
    def may_go_on(self, state: State) -> bool:
        """Whether the text obeys the rule, or a longer one still could."""

    @abstractmethod
    def may_end(self, state: State) -> bool: ...

    def state(self, tokens: Tokens) -> State:
        return reduce(self.after, tokens, self.start)

    def allows(self, tokens: Tokens) -> bool:
        """Whether these tokens, as a whole text, obey the rule."""
        return self.may_end(self.state(tokens))
