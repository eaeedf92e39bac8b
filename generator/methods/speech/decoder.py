"""CTC prefix beam search (Graves and others, 2006; Hannun and others, 2014)."""

from collections.abc import Hashable, Iterator, Mapping, Sequence

from ...search.candidate import FinalScore
from ...search.model import Choice
from ...search.trace import Constraint, Cut, Entry, Group, Result, Step, Trace
from ...source import Source
from .settings import SpeechSettings
from .texts import (
    EMPTY,
    NEVER,
    NOTHING,
    Key,
    Prefix,
    Spelled,
    Way,
    frames_of,
    ln_add,
    ln_sum,
    prefixes,
    ties,
)

# Of many candidates, a trace records the beam and the best of the cut, and counts the rest.
FEW_CANDIDATES = 16
BEST_CUT = 4

# The text that is reached, the token, the sum that it is multiplied by, and its own ln p.
Move = tuple[Key, str, float, float]


def moves(parent: Prefix, frame: Mapping[str, float], blank: str) -> Iterator[Move]:
    """Where each token of the frame leads, and from which of the parent's paths."""
    text = parent.text
    for token, log in frame.items():
        if token == blank:
            yield text.key, token, parent.score, log
        elif token != text.last:
            yield (text, token), token, parent.score, log
        else:
            # A repeat merges with the last token, unless a blank stands between them.
            if parent.in_token > NEVER:
                yield text.key, token, parent.in_token, log
            if parent.in_blank > NEVER:
                yield (text, token), token, parent.in_blank, log


def totals(beam: Sequence[Prefix], frame: Mapping[str, float], blank: str) -> dict[Key, float]:
    """All that leads to one text merges here. The texts are in the order of their making."""
    found: dict[Key, float] = {}
    for parent in beam:
        for key, _, held, log in moves(parent, frame, blank):
            found[key] = ln_add(found[key], held + log) if key in found else held + log
    return found


def ways_to(key: Key, beam: Sequence[Prefix], frame: Mapping[str, float], blank: str) -> list[Way]:
    """They are worked out again for the few texts that a trace records, and not kept for all."""
    before, last = key
    tokens = {token: log for token, log in frame.items() if token in (blank, last)}
    parents = [
        parent
        for parent in beam
        if parent.text is before or (parent.text.before is before and parent.text.last == last)
    ]
    return [
        Way(parent, token, held, log)
        for parent in parents
        for reached, token, held, log in moves(parent, tokens, blank)
        if reached == key
    ]


def best_first(scores: Sequence[float]) -> Iterator[int]:
    """The places of the scores. Of those that tie, the earlier goes first."""
    tied: list[int] = []
    for place in sorted(range(len(scores)), key=scores.__getitem__, reverse=True):
        if tied and not ties(scores[tied[0]], scores[place]):
            yield from sorted(tied)
            tied = []
        tied.append(place)
    yield from sorted(tied)


class _Search:
    def __init__(self, source: Source, settings: SpeechSettings) -> None:
        self.settings = settings
        self.rules = settings.text_rules(source)
        # A text that was cut can be made again, and has to meet its children that are still alive.
        self.texts: dict[Key, Spelled] = {NOTHING.key: NOTHING}
        self.recorded = 0

    def _states(self, key: Key) -> tuple[Hashable, ...]:
        before, token = key
        if not self.rules or before is None or token is None:
            return tuple(rule.start for rule in self.rules)
        states = self._states(before.key) if before is NOTHING else before.states
        return tuple(
            rule.after(state, token) for rule, state in zip(self.rules, states, strict=True)
        )

    def _blocked_by(self, key: Key, must_end: bool) -> Constraint | None:
        for rule, state in zip(self.rules, self._states(key), strict=True):
            is_allowed = rule.may_end(state) if must_end else rule.may_go_on(state)
            if not is_allowed:
                return rule.name
        return None

    def _prefix(self, number: int, key: Key, ways: Sequence[Way], score: float) -> Prefix:
        if key not in self.texts:
            self.texts[key] = Spelled(*key, self._states(key))
        blank = self.settings.blank
        in_blank = ln_sum([way.score for way in ways if way.token == blank])
        in_token = ln_sum([way.score for way in ways if way.token != blank])
        first = ways[0]
        self.recorded += 1
        return Prefix(
            id=self.recorded,
            parent=first.parent,
            choice=Choice(first.token, first.log),
            score=score,
            step=number,
            text=self.texts[key],
            in_blank=in_blank,
            in_token=in_token,
            ways=tuple(ways),
        )

    def step(
        self, number: int, beam: Sequence[Prefix], frame: Mapping[str, float], must_end: bool
    ) -> Step | None:
        """None if the rules allow no candidate."""
        width, blank = self.settings.width, self.settings.blank
        merged = totals(beam, frame, blank)
        keys = list(merged)
        scores = list(merged.values())

        def recorded(key: Key) -> Prefix:
            return self._prefix(number, key, ways_to(key, beam, frame, blank), merged[key])

        ranked: list[Prefix] = []
        blocked: list[Entry] = []  # only the best, and only if it would have been kept
        for place in best_first(scores):
            rule = self._blocked_by(keys[place], must_end)
            if rule is None:
                ranked.append(recorded(keys[place]))
            elif len(ranked) < width and not blocked:
                blocked.append(Entry(recorded(keys[place]), "blocked", rule))
            if len(ranked) == max(FEW_CANDIDATES, width + BEST_CUT):
                break
        if not ranked:
            return None
        group = _group(ranked, blocked, width)
        return Step(number, tuple(beam), (), (group,), unrecorded=len(merged) - len(ranked))


def _group(ranked: Sequence[Prefix], blocked: Sequence[Entry], width: int) -> Group:
    kept = ranked[:width]
    entries = [Entry(prefix, "kept", "ranked") for prefix in kept]
    for prefix in ranked[width:]:
        if ties(kept[-1].score, prefix.score):
            entries.append(Entry(prefix, "cut", "tied", rival=kept[-1]))
        else:
            entries.append(Entry(prefix, "cut", "outranked"))
    return Group(tuple(entries), Cut(width, tuple(kept)), blocked=tuple(blocked))


def search(source: Source, settings: SpeechSettings) -> Trace:
    """The results are unfinished if no text of the last frame obeys the rules."""
    searching = _Search(source, settings)
    frames = frames_of(source)
    beam = [EMPTY]
    steps: list[Step] = []
    finished = False
    for number, frame in enumerate(frames, 1):
        step = None
        if number == len(frames):
            step = searching.step(number, beam, frame, must_end=True)
            finished = step is not None
        if step is None:
            step = searching.step(number, beam, frame, must_end=False)
        if step is None:
            break
        steps.append(step)
        beam = prefixes(step.beam)
    pool = tuple(Result(FinalScore.of(prefix, 0), finished) for prefix in beam)
    return Trace(settings, tuple(steps), "limit" if finished else "dead-ends", pool)
