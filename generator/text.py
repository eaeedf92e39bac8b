"""A user's text file, read whole."""

from pathlib import Path

from .mistake import Mistake, at


def read_text(path: Path, encoding: str = "utf-8") -> str:
    """The file's text, without a byte-order mark. A file that cannot be read is a `Mistake`."""
    try:
        return path.read_text(encoding=encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        line = None
        if isinstance(error, UnicodeDecodeError):
            line = error.object.count(b"\n", 0, error.start) + 1
        raise Mistake(not_text(path, line, encoding)) from error
    except LookupError as error:
        raise Mistake(
            f"--encoding {encoding}: there is no such text encoding. Try utf-8, cp1252 or utf-16."
        ) from error
    except OSError as error:
        raise Mistake(
            f"{path}: cannot read this file ({error.strerror}). Check its name."
        ) from error


def not_text(path: Path, line: int | None, encoding: str) -> str:
    """The message for a file that is not text in this encoding."""
    problem = (
        f"this is not {encoding.upper()} text. Save the file as UTF-8 (in Excel, choose CSV UTF-8)."
        " If the file is a table, you can name its encoding instead: --encoding cp1252, or"
        " --encoding utf-16."
    )
    return at(path, line, problem)
