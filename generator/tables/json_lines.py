"""Finding the line on which a value stands in valid JSON. Python's parser does not say."""

import json
import re
from bisect import bisect
from functools import cached_property

from .fields import Location

BETWEEN_VALUES = re.compile(r"[\s,:]*")
DECODER = json.JSONDecoder(parse_int=str)  # Python refuses to make an int of very many digits

Offsets = dict[int | str, int]  # where each member's value begins, under its key or index


class JsonLines:
    """The lines of the values in one JSON text. It scans only the parts that it is asked about."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._scanned: dict[int, Offsets] = {}

    def line(self, location: Location) -> int:
        """The line of the value at `location`, or of the nearest one that holds it."""
        offset = self._next_value(0)
        for key in location:
            if offset not in self._scanned:
                self._scanned[offset] = self._member_offsets(offset)
            offset = self._scanned[offset].get(key, offset)
        return bisect(self._line_ends, offset) + 1

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer("\n", self._text)]

    def _next_value(self, offset: int) -> int:
        """The first offset from here on that is no space, comma or colon."""
        found = BETWEEN_VALUES.match(self._text, offset)
        return found.end() if found else offset

    def _member_offsets(self, start: int) -> Offsets:
        """The members of the object or array that begins at `start`. Other values have none."""
        offsets: Offsets = {}
        bracket = self._text[start]
        if bracket not in "[{":
            return offsets
        offset = self._next_value(start + 1)
        while self._text[offset] not in "]}":
            key: int | str = len(offsets)
            if bracket == "{":
                key, key_end = DECODER.raw_decode(self._text, offset)
                offset = self._next_value(key_end)
            offsets[key] = offset
            _, value_end = DECODER.raw_decode(self._text, offset)
            offset = self._next_value(value_end)
        return offsets
