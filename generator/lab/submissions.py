"""What each student has handed in: the programs to mark, and the files that are not marked."""

import os
import shutil
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby, takewhile
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..mistake import Mistake
from .programs import SUFFIXES, Program, Unreadable, read_program
from .students import Student, on_a_platform
from .unpacking import LITTER_PROBLEM, Found, Unpacker

NOBODY = Student("")  # has the files that belong to no student
PLAIN_TEXT = ("", ".txt")  # such a file is a program if it has the function
OTHER_ARCHIVES = (".7z", ".rar", ".tar", ".gz", ".tgz", ".bz2", ".xz")
# A file with one of these problems was never meant as a solution.
HARMLESS = (LITTER_PROBLEM, "unmarked-not-python", "unmarked-helper", "unmarked-empty")
FEWEST_IN_A_CLASS = 3  # solutions in a folder


class File(NamedTuple):
    """A file that was handed in. It has a program, or else the message that says why not."""

    shown: str  # its name in a report
    name: PurePosixPath  # within the class
    path: Path
    program: Program | None
    problem: str | None
    has_function: bool = False

    @property
    def may_hide_a_solution(self) -> bool:
        return self.problem is not None and self.problem not in HARMLESS


Submissions = dict[Student, list[File]]


def gather(given: Sequence[Path], function: str, scratch: Path) -> Submissions:
    """Each student's files, from the given files, folders and zips. `scratch` is for copies."""
    absent = [path for path in given if not path.exists()]
    if absent:
        raise Mistake(f"{path}: there is no Python file here. Check the name." for path in absent)
    unpacker = Unpacker(scratch)
    files = []
    for path, name in _named(given).items():
        for found in unpacker.files_in(path, PurePosixPath()):
            files.append(_file(path, name, found, function))

    submissions: Submissions = defaultdict(list)
    litter = [file for file in files if file.problem == LITTER_PROBLEM]
    files = [file for file in files if file.problem != LITTER_PROBLEM]
    owners = on_a_platform([file.name for file in files])
    folders: dict[Student, Path] = defaultdict(unpacker.new_folder)
    for file in files:
        if owned := owners.get(file.name):
            if owned.own_name and file.program:
                file = _renamed(file, file.program, folders[owned.student] / owned.own_name)
            submissions[owned.student].append(file)
    submissions |= _by_place([file for file in files if file.name not in owners])
    if litter:
        submissions[NOBODY] += litter
    return dict(submissions)


def _named(given: Sequence[Path]) -> dict[Path, PurePosixPath]:
    """Each path's name within the folder that holds them all."""
    whole = {path: Path(os.path.abspath(path)) for path in given}  # noqa: PTH100, to keep links
    shared = _shared_length([path.parent.parts for path in whole.values()])
    return {path: PurePosixPath(*full.parts[shared:]) for path, full in whole.items()}


def _shared_length(folders: Sequence[Sequence[str]]) -> int:
    """How many of their first parts the folders have in common."""
    shared = takewhile(lambda parts: len(set(parts)) == 1, zip(*folders, strict=False))
    return len(list(shared))


def _file(given: Path, given_name: PurePosixPath, found: Found, function: str) -> File:
    shown = str(given / found.name)
    file = File(shown, given_name / found.name, found.path, None, found.problem)
    if found.problem:
        return file
    suffix = found.path.suffix.lower()
    if suffix in OTHER_ARCHIVES:
        return file._replace(problem="unmarked-archive")
    is_python = suffix in SUFFIXES
    if not (is_python or suffix in PLAIN_TEXT or found.path == given):
        return file._replace(problem="unmarked-not-python")
    try:
        program = read_program(found.path)
    except Unreadable as error:
        return file._replace(problem=str(error) if is_python else "unmarked-not-python")
    if is_python or program.has(function):
        return file._replace(program=program, has_function=program.has(function))
    return file._replace(problem="unmarked-not-python")


def _renamed(file: File, program: Program, path: Path) -> File:
    """A copy under the name that the student gave it, so that their other files can import it."""
    if path.exists() or path.suffix != program.path.suffix:
        return file
    shutil.copyfile(program.path, path)
    return file._replace(program=program._replace(path=path))


def _by_place(files: Sequence[File]) -> Submissions:
    """The files by student, where no platform names them: each file or folder is one student's."""
    places: dict[tuple[str, ...], list[File]] = defaultdict(list)
    helpers = []
    for place, own in _places(files, depth=0):
        if len(own) == 1 and own[0].name.parts == place and _is_a_helper(own[0], files):
            helpers.append(own[0]._replace(program=None, problem="unmarked-helper"))
            continue
        *folders, last = place
        is_a_file = own[0].path.is_file() and own[0].name.parts == place
        if is_a_file or last.lower().endswith(".zip"):
            last = PurePosixPath(last).stem
        places[(*folders, last)] += own

    shared = _shared_length([place[:-1] for place in places])
    submissions = {Student("/".join(place[shared:])): own for place, own in places.items()}
    return {**submissions, NOBODY: helpers} if helpers else submissions


def _places(files: Sequence[File], depth: int) -> list[tuple[tuple[str, ...], list[File]]]:
    """Each file or folder at this depth, with its files. Folders of classes are opened.

    Folders side by side are of one kind, so most of them decide for all.
    """
    groups = [list(group) for _, group in groupby(files, lambda file: file.name.parts[: depth + 1])]
    solutions = [sum(file.has_function for file in group) for group in groups]
    large = sum(1 for count in solutions if count >= FEWEST_IN_A_CLASS)
    small = sum(1 for count in solutions if 0 < count < FEWEST_IN_A_CLASS)
    is_what_was_given = depth == 0 and len(groups) == 1
    are_classes = is_what_was_given or large >= max(1, small)
    places = []
    for group in groups:
        is_a_folder = len(group[0].name.parts) > depth + 1
        if is_a_folder and are_classes:
            places += _places(group, depth + 1)
        else:
            places.append((group[0].name.parts[: depth + 1], group))
    return places


def _is_a_helper(file: File, others: Sequence[File]) -> bool:
    """Whether it has no solution, and a file beside it imports it."""
    if file.has_function or file.program is None:
        return False
    beside = [other.program for other in others if other.name.parent == file.name.parent]
    return any(program.imports(file.name.stem) for program in beside if program)
