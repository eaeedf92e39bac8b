"""Marking a class: a verdict on each program, and from those a mark for each student."""

import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from .diagnosis import Failed, LacksPackage, Passed, Verdict, diagnose, stages_passed
from .running import try_program
from .students import Student
from .submissions import File, Submissions
from .task import Task


class Tried(NamedTuple):
    file: File
    verdict: Verdict
    stages: list[str]  # that it passes; each is worth one point


class Mark(NamedTuple):
    student: Student
    tried: list[Tried]
    unmarked: list[File]  # each with its problem

    @property
    def counted(self) -> Tried | None:
        """The best file. One that could not run might be the best, unless another passes."""
        return max(self.tried, key=_merit, default=None)

    @property
    def points(self) -> int | None:
        """None if the student cannot be marked, which is not the same as 0."""
        if self.counted is None or isinstance(self.counted.verdict, LacksPackage):
            return None
        may_have_more = any(file.may_hide_a_solution for file in self.unmarked)
        if may_have_more and isinstance(self.counted.verdict, Failed):
            return None
        return len(self.counted.stages)


def _merit(tried: Tried) -> tuple[bool, bool, int, bool]:
    verdict = tried.verdict
    is_own_work = not (isinstance(verdict, Failed) and verdict.slip == "untouched")
    is_unknown = isinstance(verdict, LacksPackage)
    return isinstance(verdict, Passed), is_unknown, len(tried.stages), is_own_work


def mark_all(task: Task, submissions: Submissions, seconds: float) -> Iterator[Mark]:
    """Several students are marked at a time, and their marks come in order."""
    _ = task.cases  # made once, before the threads need them

    def mark(student: Student) -> Mark:
        return _mark(task, student, submissions[student], seconds)

    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        yield from pool.map(mark, submissions)
    finally:
        pool.shutdown(cancel_futures=True)


def _mark(task: Task, student: Student, files: Sequence[File], seconds: float) -> Mark:
    """Where some of the files have the function, the others are taken for their helpers."""
    has_a_solution = any(file.has_function for file in files)
    mark = Mark(student, [], [])
    for file in files:
        if file.program is None:
            mark.unmarked.append(file)
        elif has_a_solution and not file.has_function:
            mark.unmarked.append(file._replace(problem="unmarked-helper"))
        else:
            verdict = diagnose(task, try_program(task, file.program, seconds))
            mark.tried.append(Tried(file, verdict, stages_passed(task, verdict)))
    return mark
