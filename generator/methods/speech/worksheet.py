"""A worksheet: the whole search on a small table, or else one frame of it."""

from collections.abc import Sequence
from itertools import pairwise

from ...analysis.moment import Moment
from ...parts import listing
from ...parts.worksheet import Blank, Worksheet
from ...search.trace import Step
from ...words import about
from ...words.catalogue import Catalogue
from ...words.constraints import as_typed
from ...words.phrase import Phrase, Text, joined
from ...words.voice import Voice
from .lines import namer_at, telling_ways
from .naming import chance
from .parts import without_logarithms
from .settings import SpeechSettings
from .texts import prefixes, ties

MOST_FRAMES = 6
MOST_CANDIDATES = 16  # of one frame
MOST_WORDS = 20
CLOSEST = 0.005  # a smaller lead, as a share, could be overturned by a student's rounding
TEXTS_OF_ONE_FRAME = 3
RULES = ("speech-rule-blank", "speech-rule-repeat", "speech-rule-other", "speech-rule-merge")


def _headings(say: Catalogue) -> list[Text]:
    names = (
        "speech-column-text",
        "speech-column-blank",
        "speech-column-token",
        "speech-column-total",
    )
    return [say(name) for name in names]


def _deciding_pairs(step: Step) -> list[tuple[float, float]]:
    """The scores of neighbours in the ranking, down to the first candidate that is cut."""
    return list(pairwise(candidate.score for candidate in step.ranking[: step.room + 1]))


def _can_be_ranked_by_hand(step: Step) -> bool:
    deciding = _deciding_pairs(step)
    is_clear = all(ties(above, under) or above - under > CLOSEST for above, under in deciding)
    return is_clear and step.nodes <= MOST_CANDIDATES


def worksheet(voice: Voice, moments: Sequence[Moment], settings: SpeechSettings) -> Worksheet:
    run = moments[0].run
    is_small = run.last <= MOST_FRAMES and len(settings.words or ()) <= MOST_WORDS
    is_whole = run.trace.pool[0].finished
    if is_small and is_whole and all(map(_can_be_ranked_by_hand, run.trace.steps)):
        return _whole_run(voice, run.trace.steps, settings)
    paged = (moments[number] for number in run.paged[1:])
    return _one_frame(voice, max(paged, key=_merging))


def _merging(moment: Moment) -> int:
    """How much there is to add up in the texts that a sheet would ask for."""
    asked = prefixes(moment.step.ranking[:TEXTS_OF_ONE_FRAME])
    return sum(len(telling_ways(prefix)) for prefix in asked)


def _whole_run(voice: Voice, steps: Sequence[Step], settings: SpeechSettings) -> Worksheet:
    say = voice.say
    moves: list[Phrase] = [say(rule) for rule in RULES]
    if settings.words:
        words = say.commas(voice.names.token(word) for word in settings.words)
        moves.append(say("speech-rule-words", words=words))
    if settings.pattern:
        moves.append(say("speech-rule-pattern", what=as_typed(settings.pattern)))
    keep = [say("speech-rule-keep", n=settings.width)]
    if any(_has_a_tie(step) for step in steps):
        keep.append(say("speech-rule-tie"))
    blanks = [
        Blank(
            "blank roomy two-sums",
            say("speech-after-frame", frame=step.number),
            _headings(say),
            [[""] * 4] * settings.width,
        )
        for step in steps
    ]
    return Worksheet(
        task=[
            joined([say("speech-task", n=settings.width), about.lookup(voice)]),
            say("speech-start"),
        ],
        moves=[*moves, joined(keep)],
        rows=without_logarithms(voice, listing.plain(voice, voice.source.rows)),
        hint=say("speech-hint"),
        blanks=blanks,
    )


def _has_a_tie(step: Step) -> bool:
    return any(ties(above, under) for above, under in _deciding_pairs(step))


def _one_frame(voice: Voice, moment: Moment) -> Worksheet:
    """It gives only the texts and the tokens that lead to the best few candidates."""
    say, step = voice.say, moment.step
    namer = namer_at(voice, moment)
    asked = prefixes(step.ranking[:TEXTS_OF_ONE_FRAME])
    ways = [way for prefix in asked for way in prefix.ways]
    parents = [
        parent for parent in prefixes(step.parents) if any(way.parent is parent for way in ways)
    ]
    beam = [
        [namer.label(parent.tokens), *map(chance, (parent.in_blank, parent.in_token, parent.score))]
        for parent in parents
    ]
    frame = without_logarithms(voice, listing.plain(voice, [voice.source.rows[step.number - 1]]))
    (row,) = frame.lines
    used = [voice.names.token(way.token) for way in ways]
    entries = [entry for entry in row.entries if entry.token in used]
    to_fill = sorted([namer.label(prefix.tokens), "", "", ""] for prefix in asked)
    number = step.number
    return Worksheet(
        task=[joined([say("speech-task-frame", frame=number), about.lookup(voice)])],
        moves=[say(rule) for rule in RULES],
        given=say("speech-given"),
        rows=frame._replace(lines=[row._replace(entries=entries)]),
        blanks=[
            Blank(
                "blank roomy sums-given",
                say("speech-before-frame", frame=number),
                _headings(say),
                beam,
            ),
            Blank(
                "blank roomy two-sums",
                say("speech-after-frame", frame=number),
                _headings(say),
                to_fill,
            ),
        ],
        only_step=number,
    )
