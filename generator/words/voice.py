"""What every sentence about one source needs: the catalogue, names for sequences, and addresses."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ..addresses import Addresses
from ..analysis.run import Run
from ..mistake import printable
from ..search.candidate import Candidate, once_each
from ..search.model import Tokens
from ..source import Source
from .catalogue import Catalogue
from .names import Names
from .numbers import number, probability, score
from .phrase import Phrase, Text, joined, styled
from .spelling import Spelling, spelling

MOST_NAMED = 4
NAMING_ROOM = 44  # letters; longer sequences are named in fewer numbers


@dataclass(frozen=True)
class Voice:
    say: Catalogue
    source: Source
    names: Names
    to: Addresses

    @classmethod
    def of(cls, say: Catalogue, source: Source, base: str = "../") -> "Voice":
        return cls(say, source, Names(spelling(source), ()), Addresses(base))

    def among(self, group: Iterable[Candidate]) -> "Voice":
        """A voice that abridges these sequences, as far as it can still tell them apart."""
        return replace(self, names=Names(self.spell, group))

    @property
    def spell(self) -> Spelling:
        return self.names.spell

    @property
    def weights(self) -> bool:
        return self.source.values == "weights"

    def name(self, candidate: Candidate) -> Text:
        return self.names(candidate) if candidate.parent else self.say("the-start")

    def few(self, candidates: Sequence[Candidate], either: bool = False) -> Text:
        """A list that names the first few different sequences, and counts the rest."""
        candidates = once_each(candidates)
        most = max(1, min(MOST_NAMED, NAMING_ROOM // len(str(self.name(candidates[0])))))
        if len(candidates) <= most + 1:
            return self.say.series([self.name(candidate) for candidate in candidates], either)
        names = [self.name(candidate) for candidate in candidates[:most]]
        rest = self.say("list-more", n=len(candidates) - most)
        return self.say.series([*names, rest], either)

    def output(self, tokens: Tokens) -> Phrase:
        """A whole sequence as its model's user would get it. If that is empty, its tokens."""
        recording = self.source.recording
        text = recording.text(tokens, self.source.end) if recording else ""
        if text:
            return styled("quote", printable(text))
        return self.names.whole(tokens)

    def prompt(self) -> Phrase | None:
        if recording := self.source.recording:
            return styled("quote", printable(recording.input))
        return self.names.whole(self.source.prompt) if self.source.prompt else None

    def worth(self, log: float, final_score: float | None = None) -> Phrase:
        """As in "with probability 0.026". A final score is given where it decides."""
        message = "worth-weights" if self.weights else "worth-probability"
        chance = self.say(message, p=probability(log))
        if final_score is None:
            return chance
        return self.say("worth-final", chance=chance, final=score(final_score))

    def subject(self, run: Run) -> Text:
        """A run's name, to begin a sentence with."""
        return run.label if run.by_width else self.say("run-subject", label=printable(run.label))


def rules(say: Catalogue, values: Mapping[str, float]) -> Phrase:
    """Pruning rules with their values, as a list."""
    named = [say("rule-value", rule=rule, value=number(value)) for rule, value in values.items()]
    return joined(named, say("between-numbers")) if named else say("rules-none")
