"""Every method, and the choice among them."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache
from importlib import import_module
from os import PathLike
from pathlib import Path
from typing import Any

from ..mistake import Mistake
from ..search.settings import Setting, SettingError, Settings, check_value, declared
from ..search.trace import COMMON_FATES
from .beam.toolkits import LIKE, spelled_out
from .method import Method
from .reranked import Reranked

# Each folder has a method.py that names its METHOD, or its RERANKING of other methods' results, or
# both. Plain beam search has to come first.
FOLDERS = [
    "beam",
    "sampling",
    "speech",
    "variety",
    "steering",
    "choosing",
    "reasoning",
]

_MODULES = [import_module(f".{folder}.method", __package__) for folder in FOLDERS]
METHODS: list[type[Method]] = [module.METHOD for module in _MODULES if hasattr(module, "METHOD")]
RERANKINGS: list[type[Reranked]] = [
    module.RERANKING for module in _MODULES if hasattr(module, "RERANKING")
]
SEARCHES = [method for method in METHODS if method.searches]
FATES = (*COMMON_FATES, *dict.fromkeys(rule for method in METHODS for rule in method.rule_names))

# The settings of all searches, by name.
SEARCH_SETTINGS: dict[str, Setting] = {
    name: setting
    for method in SEARCHES
    for name, setting in declared(method.settings_class()).items()
}
# All but the width, which every way of asking for a run takes apart from the rest.
SEARCH_OPTIONS = {name: setting for name, setting in SEARCH_SETTINGS.items() if name != "width"}
SEARCH_OPTIONS["like"] = LIKE


def check_option(name: str, value: object) -> None:
    check_value(name, value, SEARCH_OPTIONS[name].range)


@cache
def _reranked(reranking: type[Reranked], method: type[Method]) -> type[Method]:
    return type(method.__name__, (reranking, method), {})


def method_for(settings: Settings) -> Method:
    """The method whose settings these are, with the last ranking that they ask for."""
    method = next(method for method in METHODS if method.settings_class() is type(settings))
    for reranking in RERANKINGS:
        if getattr(settings, reranking.setting, None):
            method = _reranked(reranking, method)
    return method(settings)


def in_folder(options: Mapping[str, Any], folder: Path) -> dict[str, Any]:
    """The options, with the name of each file taken to be within `folder`."""
    files = {name: folder / value for name, value in options.items() if _is_a_file(name, value)}
    return {**options, **files}


def _is_a_file(name: str, value: object) -> bool:
    is_read = name in SEARCH_SETTINGS and SEARCH_SETTINGS[name].read is not None
    return is_read and isinstance(value, str | PathLike)


def with_files_read(options: Mapping[str, Any]) -> dict[str, Any]:
    read = dict(options)
    for name, setting in SEARCH_SETTINGS.items():
        if setting.read and _is_a_file(name, options.get(name)):
            read[name] = setting.read(Path(options[name]))
    return read


def _check_complete(kind: type, values: Mapping[str, Any], options: Mapping[str, Any]) -> None:
    for field in fields(kind):
        if field.default is MISSING and field.name not in values:
            own = [name for name in options if name not in declared(SEARCHES[0].settings_class())]
            raise Mistake(f"The setting {' and '.join(own)} needs the setting {field.name} too.")


def search_settings(options: Mapping[str, Any], defaults: Mapping[str, Any]) -> Settings:
    """For the first search that takes all of `options`. It passes over defaults that it lacks."""
    spelled = with_files_read(spelled_out(options))
    try:
        return _for_the_first_search(spelled, defaults)
    except SettingError as error:
        if error.name in options or error.name not in spelled:
            raise
        raise Mistake(f"{error} It comes from the setting like, so leave that out.") from None


def _for_the_first_search(options: dict[str, Any], defaults: Mapping[str, Any]) -> Settings:
    for method in SEARCHES:
        kind = method.settings_class()
        if options.keys() <= declared(kind).keys():
            usable = {name: value for name, value in defaults.items() if name in declared(kind)}
            _check_complete(kind, usable | options, options)
            settings: Settings = kind(**(usable | options))
            return settings
    taken = [declared(method.settings_class()) for method in SEARCHES]
    special = [name for name in options if not all(name in names for names in taken)]
    raise Mistake(
        f"No method takes {' and '.join(special)} together. Leave out one of these settings."
    )
