"""What pages say of a source."""

from ..mistake import printable
from ..source import Row
from .numbers import number
from .phrase import Phrase, Text, joined, styled
from .voice import Voice


def _how_rows_match(voice: Voice) -> Phrase:
    say = voice.say
    if voice.source.blank is not None:
        return say("lookup-frames", blank=voice.names.token(voice.source.blank))
    if voice.source.match == "position":
        return say("lookup-position")
    if voice.source.match == "prefix":
        return say("lookup-prefix")
    if all(len(row.context) <= 1 for row in voice.source.rows):
        return say("lookup-last")
    return say("lookup-suffix")


def lookup(voice: Voice) -> Phrase:
    """How to find the row that a sequence uses, and where a sequence begins and ends."""
    return joined([_how_rows_match(voice), *ends(voice)])


def ends(voice: Voice) -> list[Phrase]:
    """What stands before a sequence, and what finishes it."""
    say = voice.say
    said = []
    if voice.source.prompt:
        said.append(say("lookup-prompt", prompt=voice.names.whole(voice.source.prompt)))
    if voice.source.leaves == "finish":
        said.append(say("lookup-leaves"))
    if voice.source.end:
        tokens = [voice.names.token(token) for token in sorted(voice.source.end)]
        said.append(say("lookup-end", ends=say.series(tokens, either=True)))
    return said


def _model(voice: Voice, name: str, revision: str | None) -> Text:
    model = styled("strong", printable(name))
    if revision:
        return voice.say("model-revision", model=model, revision=printable(revision[:12]))
    return model


def _has_longer_rows(voice: Voice) -> bool:
    recording = voice.source.recording
    rows = voice.source.rows
    return recording is not None and any(len(row.entries) > recording.entries for row in rows)


def pieces(voice: Voice) -> list[Phrase]:
    """Where a recording's numbers come from, and what its tokens are."""
    say = voice.say
    if sound := voice.source.sound:
        file = styled("code", printable(sound.file))
        model = _model(voice, sound.model, sound.revision)
        return [say("recorded-sound", model=model, file=file, seconds=number(sound.seconds))]
    recording = voice.source.recording
    if recording is None:
        return []
    model = _model(voice, recording.model, recording.revision)
    text = styled("quote", printable(recording.input))
    message = "recorded-and-more" if _has_longer_rows(voice) else "recorded"
    said = [
        say(message, model=model, text=text, n=recording.entries),
        *own_rules(voice),
        say("pieces"),
    ]
    return [joined(said)]


def recorded_top(voice: Voice) -> list[Phrase]:
    """That a recording's rows are not the model's whole rows."""
    recording = voice.source.recording
    message = "recorded-top-and-more" if _has_longer_rows(voice) else "recorded-top"
    return [voice.say(message, n=recording.entries)] if recording else []


def _setting(name: str, value: object) -> Phrase:
    """A model's own setting, with its value if that is short."""
    text = f"{name}={value}" if len(str(value)) < 9 else name
    return styled("code", printable(text))


def own_rules(voice: Voice) -> list[Phrase]:
    """What was done to a recording's input and rows before the search saw them."""
    say = voice.say
    recording = voice.source.recording
    said = []
    if recording and recording.chat:
        said.append(say("recorded-chat"))
    if recording and recording.applied:
        settings = [_setting(name, value) for name, value in recording.applied.items()]
        said.append(say("recorded-applied", rules=say.series(settings)))
    return said


def source(voice: Voice) -> list[Phrase]:
    """The paragraphs that introduce a table or a recording."""
    say = voice.say
    rows = voice.source.rows
    said = [say("table-size", tokens=len(voice.source.vocabulary), rows=len(rows)), lookup(voice)]
    if voice.source.values == "counts":
        said.append(say("table-counts"))
    elif voice.source.values == "weights":
        said.append(say("table-weights"))
    if any(row.rest for row in rows):
        said.append(say("table-rest"))
    return [joined(said), *pieces(voice)]


def context(voice: Voice, row: Row) -> Text:
    """The heading of a row: the step or the tokens that it is used after."""
    say = voice.say
    if voice.source.blank is not None:
        return say("context-frame", frame=row.context[0])
    if voice.source.match == "position":
        return say("context-step", step=row.context[0])
    if not row.context:
        return say("the-start")
    tokens = voice.names.jointed(row.context)
    if row.anchored and voice.source.match == "suffix":
        return say("context-start", tokens=tokens)
    return tokens
