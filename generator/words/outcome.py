"""A run's answer in a few words, and what a sequence is worth to it."""

from ..analysis.run import Run
from ..search.candidate import Candidate, normalised
from .constraints import unmet
from .phrase import Phrase, joined
from .voice import Voice


def worth(voice: Voice, run: Run, sequence: Candidate) -> Phrase:
    """The sequence's probability, and its final score if the run ranks by that."""
    alpha = run.settings.alpha
    final = normalised(sequence.score, len(sequence.tokens), alpha) if alpha else None
    return voice.worth(sequence.score, final)


def in_brief(voice: Voice, run: Run) -> Phrase:
    """The run's answer, and the best sequence if the run misses it."""
    say = voice.say
    found = voice.output(run.answer.tokens)
    if run.unmet:
        said = unmet(voice, run)[:1]
    elif run.complete:
        said = [say("outline-answer", who=found, worth=worth(voice, run, run.winner))]
    else:
        said = [say("outline-dead-end", who=found)]
    if run.goal and not run.finds_best:
        best = voice.names.whole(run.goal.tokens)
        said.append(say("outline-best", who=best, worth=worth(voice, run, run.goal)))
    return joined(said)


def last_seen(voice: Voice, run: Run, candidate: Candidate) -> str:
    """The address of the candidate's row, in the last ranking that lists it."""
    return voice.to.candidate(run.name, candidate, run.pushed_out.get(candidate))
