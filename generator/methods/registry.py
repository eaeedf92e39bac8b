"""Every method, and the choice among them."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from ..mistake import Mistake
from ..search.settings import Setting, Settings, check_value, declared
from ..search.trace import COMMON_FATES
from .beam.toolkits import LIKE, spelled_out
from .method import Method

# Each folder has a method.py that names its METHOD. Plain beam search has to come first.
FOLDERS = [
    "beam",
    "sampling",
]

METHODS: list[type[Method]] = [
    import_module(f".{folder}.method", __package__).METHOD for folder in FOLDERS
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


def method_for(settings: Settings) -> Method:
    """The method whose settings these are."""
    return next(method(settings) for method in METHODS if method.settings_class() is type(settings))


def search_settings(options: Mapping[str, Any], defaults: Mapping[str, Any]) -> Settings:
    """For the first search that takes all of `options`. It passes over defaults that it lacks."""
    options = spelled_out(options)
    for method in SEARCHES:
        kind = method.settings_class()
        if options.keys() <= declared(kind).keys():
            usable = {name: value for name, value in defaults.items() if name in declared(kind)}
            settings: Settings = kind(**(usable | options))
            return settings
    taken = [declared(method.settings_class()) for method in SEARCHES]
    special = [name for name in options if not all(name in names for names in taken)]
    raise Mistake(
        f"No method takes {' and '.join(special)} together. Leave out one of these settings."
    )
