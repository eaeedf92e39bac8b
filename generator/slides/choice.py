"""Which of a step's candidates a slide shows, when it has no room for them all."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from ..analysis.moment import Moment
from ..figures.selection import in_rank_order, misses, sprouts
from ..search.candidate import Candidate
from ..story.event import Event, told
from ..words.phrase import Text
from ..words.voice import Voice

FEWEST_LOSERS = 2  # or the list would answer the question of who survives


@dataclass(frozen=True)
class _Listener(Voice):
    """A voice that notes each sequence that it names."""

    named: list[Candidate] = field(default_factory=list)

    def name(self, candidate: Candidate) -> Text:
        self.named.append(candidate)
        return super().name(candidate)


def spoken_of(voice: Voice, moment: Moment, events: Sequence[Event]) -> list[Candidate]:
    """The lines that show what the events' sentences name. A parent's best child stands for it."""
    listener = _Listener(voice.say, voice.source, voice.names, voice.to)
    told(listener, moment.run, events)
    step = moment.step
    lines: list[Candidate] = []
    for sequence in listener.named:
        if sequence in step.parents:
            lines += islice((child for child in step.candidates if child.parent is sequence), 1)
        elif sequence in step.carried or sequence.parent in step.parents:
            lines.append(sequence)
    return lines


def _essential(moment: Moment, named: Iterable[Candidate]) -> Iterator[Candidate]:
    step, winner = moment.step, moment.run.winner
    if moment.any_loss:
        yield moment.any_loss
    if moment.is_last and winner in step.ranking:
        yield winner
    yield from (group.entries[0].candidate for group in step.groups)
    yield from named
    if moment.block_matters:
        yield from [new for new in sprouts(moment) if step.fate(new) == "blocked"][:1]


def most_needed(moment: Moment, named: Sequence[Candidate], most: int) -> list[Candidate]:
    """At most `most` of the step's lines, in the order of the ranking."""
    step = moment.step
    survivors = [*moment.survivors, *moment.held]
    essential = list(dict.fromkeys(_essential(moment, named)))
    losers = [line for line in essential if line not in survivors]
    wanted_losers = FEWEST_LOSERS
    if len(survivors) + FEWEST_LOSERS > most:  # some survivors are left out in any case
        wanted_losers = max(1, most // 3)
    near = [miss for miss in (*moment.pruned, *misses(moment, most)) if miss not in losers]
    by_need = [
        *essential,
        *near[: max(0, wanted_losers - len(losers))],
        *survivors,
        *moment.pruned,
        *step.carried,
        *step.ranking[:most],
        *sprouts(moment),
    ]
    chosen = set(list(dict.fromkeys(by_need))[:most])
    return [line for group in step.groups for line in in_rank_order(group, chosen)]
