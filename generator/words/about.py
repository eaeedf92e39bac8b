"""What pages say of a source."""

from ..mistake import printable
from ..source import Row
from .phrase import Phrase, Text, joined, styled
from .spelling import is_bytes
from .voice import Voice


def lookup(voice: Voice) -> Phrase:
    say, source = voice.say, voice.source
    by_last_token = source.match == "suffix" and all(len(r.context) <= 1 for r in source.rows)
    said = [say("lookup-last" if by_last_token else f"lookup-{source.match}")]
    return joined([*said, *ends(voice)])


def ends(voice: Voice) -> list[Phrase]:
    """What stands before a sequence, and what finishes it."""
    say, source, said = voice.say, voice.source, []
    if source.prompt:
        said.append(say("lookup-prompt", prompt=voice.names.whole(source.prompt)))
    if source.leaves == "finish":
        said.append(say("lookup-leaves"))
    if source.end:
        tokens = [voice.names.token(token) for token in sorted(source.end)]
        said.append(say("lookup-end", ends=say.series(tokens, either=True)))
    return said


def pieces(voice: Voice) -> list[Phrase]:
    """Where a recording's numbers come from, and how to read its tokens."""
    say, made = voice.say, voice.source.recording
    if made is None:
        return []
    model: Text = styled("strong", printable(made.model))
    if made.revision:
        model = say("model-revision", model=model, revision=printable(made.revision[:12]))
    text = styled("quote", printable(made.input))
    said = [say("recorded", model=model, text=text, n=made.entries), *own_rules(voice)]
    return [
        joined(
            [
                *said,
                say("pieces"),
                *[say("pieces-bytes")] * any(map(is_bytes, voice.source.vocabulary)),
            ]
        )
    ]


def own_rules(voice: Voice) -> list[Phrase]:
    """What was done to a recording's input and rows before the search saw them."""
    say, made = voice.say, voice.source.recording
    said = [say("recorded-chat")] if made and made.chat else []
    if made and made.applied:
        named = [
            styled("code", printable(f"{n}={x}" if len(str(x)) < 9 else n))
            for n, x in made.applied.items()
        ]
        said.append(say("recorded-applied", rules=say.series(named)))
    return said


def source(voice: Voice) -> list[Phrase]:
    say, listed = voice.say, voice.source
    said = [say("table-size", tokens=len(listed.vocabulary), rows=len(listed.rows)), lookup(voice)]
    if listed.values in ("counts", "weights"):
        said.append(say(f"table-{listed.values}"))
    if any(row.rest for row in listed.rows):
        said.append(say("table-rest"))
    return [joined(said), *pieces(voice)]


def context(voice: Voice, row: Row) -> Text:
    say, match = voice.say, voice.source.match
    if match == "position":
        return say("context-step", step=row.context[0])
    if not row.context:
        return say("the-start")
    tokens = voice.names.jointed(row.context)
    return say("context-start", tokens=tokens) if row.anchored and match == "suffix" else tokens
