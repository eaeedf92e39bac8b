"""Running `beambook check`."""

import json

from beambook.cli import main
from click.testing import CliRunner
from support import ROOT, soup, write


def check(*arguments):
    return CliRunner().invoke(main, ["check", *map(str, arguments)], catch_exceptions=False)


def check_all(sources, *options):
    """The exit status, and the JSON verdict on each source."""
    files = [write(f"class/{number}.py", source) for number, source in enumerate(sources)]
    run = check("--json", *options, *files)
    return run.exit_code, [json.loads(line) for line in run.stdout.splitlines()]


def linked(link):
    """The page of the course, or the part of it, that a link in the feedback opens."""
    address, _, anchor = link.partition("#")
    page = soup(ROOT / "site" / address)
    return page.find(id=anchor) if anchor else page.main
