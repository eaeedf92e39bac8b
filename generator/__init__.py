"""beambook: beam search, explained one step at a time."""

# This file imports nothing at first, not even `typing`. The command line runs it before it can
# handle Ctrl+C, and has no use for the API.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from .api import beam_search, load_table, step_svg
    from .mistake import Mistake

__all__ = ["Mistake", "beam_search", "load_table", "step_svg"]


def __getattr__(name: str) -> object:
    from importlib import import_module

    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    module = import_module(".mistake" if name == "Mistake" else ".api", __name__)
    return getattr(module, name)


def __dir__() -> list[str]:
    return __all__
