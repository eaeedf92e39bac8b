"""beambook: beam search, explained one step at a time."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .mistake import Mistake

if TYPE_CHECKING:
    from .api import beam_search, load_table, step_svg

__all__ = ["Mistake", "beam_search", "load_table", "step_svg"]


def __getattr__(name: str) -> Any:
    """The API is loaded at its first use, since the command line has none for it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(".api", __name__), name)


def __dir__() -> list[str]:
    return __all__
