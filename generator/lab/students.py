"""Whose file is whose, by the names that Moodle and Canvas give to what they hand over."""

import re
from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

# A folder for each student, or else the start of each file's name.
MOODLE = re.compile(r"(?P<name>.+?)(_(?P<id>\d+))?_assignsubmission_[a-z]+_?(?P<file>.*)")
CANVAS = re.compile(
    r"(?P<name>[^_]+(_[^_\d]+)*?)(?P<late>_LATE)?_(?P<id>\d+|(?<=anon_)[^_]+)"
    r"_((?P<upload>\d+)_(?P<file>.+)|text\.html|link\.html)"
)
# Canvas numbers a file that is handed in again, as in helpers-1.py.
RESUBMITTED = re.compile(r"-\d+(?=\.py$)")


class Student(NamedTuple):
    name: str
    id: str = ""  # Moodle's number for the participant, or Canvas's for the user
    is_late: bool = False


class Owned(NamedTuple):
    student: Student
    own_name: str = ""  # of the file, if the platform has renamed it


def on_a_platform(names: Sequence[PurePosixPath]) -> dict[PurePosixPath, Owned]:
    """The owners of those files whose names are in a platform's form."""
    # A folder that holds everything is the class, even if its name is like cs101_2026_1_lab.
    folders = Counter(part for name in names for part in set(name.parent.parts))
    parts = {part for name in names for part in name.parts if folders[part] < len(names)}
    on_canvas = _canvas_names(parts)
    owners = {}
    for name in names:
        for part in name.parts:
            if owned := _on_moodle(part) or on_canvas.get(part):
                is_the_file = part == name.name
                owners[name] = owned if is_the_file else Owned(owned.student)
                break
    return owners


def _on_moodle(part: str) -> Owned | None:
    found = MOODLE.fullmatch(part)
    return Owned(Student(found["name"], found["id"] or ""), found["file"]) if found else None


def _canvas_names(parts: set[str]) -> dict[str, Owned]:
    """Names such as lab_1_2_ann.py have Canvas's form too, so the numbers must behave as its do.

    Each upload has a number of its own, and a class has more than one student.
    """
    matches = [found for part in parts if (found := CANVAS.fullmatch(part))]
    uploads = Counter(found["upload"] for found in matches)
    is_one_student = len({found["id"] for found in matches}) == 1
    if is_one_student and len(matches) > 2:
        return {}
    owners = {}
    for found in matches:
        if found["upload"] is None or uploads[found["upload"]] == 1:
            student = Student(found["name"], found["id"], is_late=bool(found["late"]))
            owners[found[0]] = Owned(student, RESUBMITTED.sub("", found["file"] or ""))
    return owners
