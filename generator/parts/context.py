"""What a placeholder may know of the page that it stands on, and of the course's lessons."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..addresses import relative
from ..analysis.lesson import Lesson
from ..analysis.moment import Moment
from ..analysis.run import Run
from ..words.catalogue import Catalogue
from ..words.voice import Voice


@dataclass(frozen=True)
class Context:
    say: Catalogue
    lessons: Sequence[Lesson]
    own_lesson: Lesson | None  # the one that the page is about
    folder: str  # of the page

    def lesson(self, *runs: Run) -> Lesson:
        """The lesson that has these runs. With none given, the page's own."""
        if not runs:
            if self.own_lesson is None:
                raise ValueError("this page is about no lesson. Name one in its field lesson.")
            return self.own_lesson
        for lesson in self.lessons:
            if all(run in lesson.every_run for run in runs):
                return lesson
        raise ValueError("it needs runs that have pages, all of one lesson.")

    def voice(self, *runs: Run) -> Voice:
        """A voice whose links lead from the page into that lesson."""
        lesson = self.lesson(*runs)
        return Voice.of(self.say, lesson.source, relative(self.folder, f"{lesson.name}/"))

    def moment(self, run: Run, step: int) -> Moment:
        """A step below 0 counts from the end."""
        moments = self.lesson(run).moments[run]
        if not -len(moments) <= step < len(moments):
            raise ValueError(f"there is no step {step}. That run has steps 0 to {run.last}.")
        return moments[step]
