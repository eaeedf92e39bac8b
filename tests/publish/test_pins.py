import tomllib
from importlib.metadata import requires
from pathlib import Path

import pytest
from beambook import Mistake
from beambook.publish.pins import CONSTRAINTS, runtime_pins
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from support import ROOT, beambook

LOCK = """\
deep==1                 # via middle
for-tests==2            # via beambook (pyproject.toml)
middle==3 ; os_name == 'nt'  # via for-tests, top-one
only-for-tests==4       # via for-tests
top-one==5              # via beambook (pyproject.toml)
"""


def pins_for_this_python(lines):
    versions = {}
    for line in lines:
        pin = Requirement(line.partition("#")[0])
        if not pin.marker or pin.marker.evaluate():
            versions[canonicalize_name(pin.name)] = str(pin.specifier).removeprefix("==")
    return versions


def test_a_build_needs_its_dependencies_and_theirs_but_no_extra():
    pins = runtime_pins(["Top.One>=1", 'for-tests; extra == "test"'], LOCK)
    assert pins == ["deep==1", "middle==3 ; os_name == 'nt'", "top-one==5"]


@pytest.mark.parametrize("marker", ["extra=='slides'", "sys_platform == 'another'"])
def test_what_slides_or_another_system_need_is_pinned_too(marker):
    assert runtime_pins([f"deep; {marker}"], LOCK) == ["deep==1"]


def test_a_dependency_with_no_pin_is_refused():
    with pytest.raises(Mistake, match=r"no pinned version for other\. .* make pins"):
        runtime_pins(["top-one", "other>=2"], LOCK)


def test_the_pins_follow_pyproject():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    pins = pins_for_this_python(CONSTRAINTS.read_text("utf-8").splitlines())
    for wanted in map(Requirement, [*project["dependencies"], *extras["test"], *extras["dev"]]):
        assert pins[canonicalize_name(wanted.name)] in wanted.specifier, "run make pins UPGRADE="


def test_a_new_project_pins_all_that_beambook_declares_and_no_tool():
    beambook("new", "mine")
    _, _, *lines = Path("mine/.github/beambook/requirements.txt").read_text("utf-8").splitlines()
    pins = pins_for_this_python(lines)
    for wanted in map(Requirement, requires("beambook")):
        if not wanted.marker:
            assert pins[canonicalize_name(wanted.name)] in wanted.specifier
    assert "pydantic-core" in pins
    assert "pytest" not in pins
