"""The words around a group's ranking."""

from ..analysis.moment import Moment
from ..search.trace import Entry, Group
from .catalogue import Catalogue
from .numbers import number, score, signed
from .phrase import Phrase, Text, joined, styled
from .voice import Voice


def labelled(voice: Voice, moment: Moment, group: Group, text: Phrase) -> Phrase:
    """`text`, after the group's name if it has one."""
    if not group.label:
        return text
    name = moment.run.method.group_name(voice.say, group)
    return joined([styled("strong", name), text], " · ")


def cut_line(voice: Voice, moment: Moment, group: Group, brief: bool = False) -> Phrase:
    return labelled(voice, moment, group, moment.run.method.cut_line(voice, moment, group, brief))


def sort_heading(say: Catalogue, moment: Moment) -> Text:
    """The names of the terms that a step ranks by. Nothing, if it ranks by the score alone."""
    terms = moment.step.groups[0].entries[0].terms
    names = [moment.run.method.term_name(say, term.name) for term in terms]
    return joined(names, " + ") if names else ""


def sort_sum(entry: Entry, places: int = 3) -> str:
    """The terms of an entry, added up."""
    if not entry.terms:
        return ""
    first, *others = entry.terms
    if not others:
        return number(first.value)
    addends = [score(first.value, places), *(signed(term.value, places) for term in others)]
    return f"{' '.join(addends)} = {score(entry.sort_key.score, places)}"
