"""A NumPy file as a grid of cells, and the tokens that are given apart from it."""

import json
import re
from pathlib import Path

from ..mistake import Mistake, at
from ..text import read_text
from .sheets.cells import StoredGrid

NUMBERED = re.compile(r"(?P<token>.+?)[ \t](?P<place>\d{1,9})")  # as Kaldi lists its tokens


def array_grid(path: Path) -> StoredGrid:
    try:
        import numpy
    except ImportError:
        raise Mistake(f"{path}: to read a .npy file, install NumPy: pip install numpy") from None
    try:
        with path.open("rb") as file:
            array = numpy.lib.format.read_array(file, allow_pickle=False)
    except OSError as error:
        raise Mistake(at(path, None, f"cannot read this file ({error.strerror}).")) from error
    except (ValueError, MemoryError) as error:
        problem = "this is not an array of numbers, as numpy.save writes it. Save it again."
        raise Mistake(at(path, None, problem)) from error
    if array.ndim == 3 and 1 in array.shape:  # a batch of one sound
        array = array.squeeze(array.shape.index(1))
    if array.ndim != 2 or array.dtype.kind not in "fiu" or not array.size:
        raise Mistake(
            f"{path}: this array has the shape {array.shape} and the type {array.dtype}. Save the"
            " numbers of one sound, as frames by tokens."
        )
    if array.dtype.kind != "f":  # or a line such as 0, 1, 2 would pass for a header
        array = array.astype(float)
    return StoredGrid(array.astype(str).tolist())


def given_tokens(given: str, folder: Path) -> list[str]:
    """From a file, or else from a list with commas between the tokens."""
    path = folder / given
    if "," in given and path.suffix not in (".txt", ".json"):
        return given.split(",")
    text = read_text(path)
    if path.suffix == ".json":
        return _json_tokens(path, text)
    lines = text.rstrip("\n").split("\n")
    numbered = [NUMBERED.fullmatch(line) for line in lines]
    if all(numbered):
        places = {found["token"]: int(found["place"]) for found in numbered if found}
        return sorted(places, key=places.__getitem__)
    return lines


def _json_tokens(path: Path, text: str) -> list[str]:
    """A list of tokens, or the number of each token, as in a model's vocab.json."""
    try:
        tokens = json.loads(text)
    except json.JSONDecodeError as error:
        raise Mistake(at(path, error.lineno, f"this is not valid JSON ({error.msg}).")) from error
    if isinstance(tokens, dict) and all(isinstance(place, int) for place in tokens.values()):
        return sorted(tokens, key=tokens.__getitem__)
    if isinstance(tokens, list) and all(isinstance(token, str) for token in tokens):
        return tokens
    problem = 'this must be a list of tokens, or the number of each, as in {"a": 0, "b": 1}.'
    raise Mistake(at(path, None, problem))
