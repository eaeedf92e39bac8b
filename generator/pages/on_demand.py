"""A site that renders only the part that is asked for, so that an edit shows at once."""

from ..archive import as_bytes
from ..course.course import Course
from ..mistake import Mistake
from .jobs import Job, jobs
from .output import Output
from .site import BOOK, finish, render_site, write_book
from .site_map import SITE_MAPS


class SiteOnDemand:
    """Any of its methods raises `Mistake` where a build would."""

    def __init__(self, course: Course, base_url: str) -> None:
        if course.problems:
            render_site(course)  # which reports them, with all the others that it finds
        self.output = Output(course, base_url)
        self.waiting = jobs(course)
        self.is_finished = False
        self.has_written_book = False

    def file(self, address: str) -> bytes | None:
        for job in [job for job in self.waiting if address.startswith(job.addresses)]:
            self._do(job)
        # A lesson's charts are saved by whichever chapter shows them.
        needs_the_rest = address in (*SITE_MAPS, *BOOK) or address.endswith(".svg")
        while address not in self.output.files and needs_the_rest and not self.is_finished:
            self.do_a_little()
        if address in BOOK and self.output.course.has_book and not self.has_written_book:
            with self.output.say.in_use():
                write_book(self.output)
            self.has_written_book = True
        found = self.output.files.get(address)
        return as_bytes(found.content) if found else None

    def do_a_little(self) -> None:
        """The next job that nobody has asked for. After the last, it checks the links."""
        if self.waiting:
            self._do(self.waiting[0])
            return
        with self.output.say.in_use():
            finish(self.output, with_book=False)  # it is slow, and would hold up the next edit
        self.is_finished = True

    def _do(self, job: Job) -> None:
        with self.output.say.in_use():
            job.write(self.output)
        if self.output.problems:
            raise Mistake(self.output.problems)
        self.waiting.remove(job)
