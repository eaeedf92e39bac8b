"""What a lesson's prose can compute and show of a table of frames."""

from dataclasses import dataclass

from ...analysis.lesson import Lesson
from ...analysis.sequence import Seq
from ...figures.shapes import PHONE_WIDTH
from ...mistake import quoted
from ...parts.blocks import Illustration, Twins
from ...parts.context import Context
from ...search.candidate import START
from ...search.model import Choice, Tokens
from ...source import Source, letters_of
from ...words.phrase import Text, joined
from ...words.voice import Voice
from . import bars, grid
from .texts import NEVER, frames_of
from .witnesses import MOST_PATHS, every_path, likeliest_path, spelled_by, whole_text

MOST_COLUMNS = 120


def _with_frames(source: Source) -> Source:
    if source.blank is None:
        raise ValueError("it needs a table of frames. Give the lesson a blank.")
    return source


def _as_sequence(source: Source, path: Tokens) -> Seq:
    frames = frames_of(source)
    if len(path) != len(frames):
        raise ValueError(f"a path needs one token for each of the {len(frames)} frames")
    candidate = START
    for number, (token, frame) in enumerate(zip(path, frames, strict=True), 1):
        if token not in frame:
            raise ValueError(f"frame {number} does not have the token {quoted(token)}")
        candidate = candidate.then(Choice(token, frame[token]))
    return Seq(path, candidate.score, candidate, source, 0)


def _tokens(source: Source, given: object) -> Tokens:
    """Text stands for its letters. Longer tokens are given as a list."""
    if isinstance(given, Seq):
        return given.tokens
    if isinstance(given, str) and (letters := letters_of(source)):
        tokens = {written: token for token, written in letters.written.items()}
        return tuple(tokens.get(letter, letter) for letter in given)
    if isinstance(given, list | tuple):
        return tuple(map(str, given))
    raise ValueError("it needs a text, a list of tokens or a sequence")


@dataclass(frozen=True)
class SpeechValues:
    lesson: Lesson

    @property
    def _source(self) -> Source:
        return _with_frames(self.lesson.source)

    def path(self, tokens: object = None) -> Seq:
        """With no tokens given, the likeliest path."""
        path = (
            likeliest_path(self._source).tokens if tokens is None else _tokens(self._source, tokens)
        )
        return _as_sequence(self._source, path)

    def spelled(self, path: object) -> Seq:
        """The text that a path spells, with its whole probability."""
        return self.whole(spelled_by(_tokens(self._source, path), self._source.blank))

    def whole(self, text: object) -> Seq:
        """The text, with its whole probability."""
        found = whole_text(self._source, _tokens(self._source, text))
        if found.score == NEVER:
            raise ValueError("no path of this table spells that text")
        return found

    def paths(self, text: object) -> list[Seq]:
        """Those that spell the text, the likeliest first."""
        by_text = every_path(self._source)
        if by_text is None:
            raise ValueError(f"this table has more than {MOST_PATHS:,} paths")
        return [
            _as_sequence(self._source, path.tokens)
            for path in by_text.get(_tokens(self._source, text), ())
        ]


@dataclass(frozen=True)
class SpeechFigures:
    context: Context

    def _voice(self, table: object) -> Voice:
        """With no table given, that of the page's lesson."""
        if table is None:
            table = self.context.lesson().source
        source = next(
            (lesson.source for lesson in self.context.lessons if lesson.source is table), None
        )
        if source is None:
            raise ValueError("it needs the table of a lesson, as in speech.table.")
        return Voice.of(self.context.say, _with_frames(source))

    def frames(
        self, table: object = None, first: int = 1, last: int = 0, caption: str = ""
    ) -> Illustration:
        """The likeliest path goes through them."""
        voice = self._voice(table)
        path = likeliest_path(voice.source).tokens
        last = last or len(path)
        if not 1 <= first <= last <= len(path):
            raise ValueError(f"this table has the frames 1 to {len(path)}.")
        columns = grid.columns_of(voice, path, range(first, last + 1))
        said: list[Text] = [caption]
        if len(columns) > MOST_COLUMNS:
            last_shown = columns[MOST_COLUMNS].number - 1
            said.append(voice.say("speech-first-frames", last=last_shown, n=len(path)))
        wide = grid.grid(voice, columns[:MOST_COLUMNS], grid.WIDE)
        narrow = grid.grid(voice, columns[:MOST_COLUMNS], PHONE_WIDTH)
        return Illustration(Twins(wide, narrow), joined(said), "whole")

    def path_bars(self, table: object = None, caption: str = "") -> Illustration | None:
        """None if the table has too many paths."""
        voice = self._voice(table)
        by_text = every_path(voice.source)
        if by_text is None:
            return None
        wide = bars.path_bars(voice, by_text, bars.WIDE)
        narrow = bars.path_bars(voice, by_text, PHONE_WIDTH)
        return Illustration(Twins(wide, narrow), caption, "whole")
