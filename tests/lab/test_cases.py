"""The tables on which a student's function is tried."""

import json
from dataclasses import astuple
from hashlib import sha256

import pytest
from beambook.lab.tasks import TASKS


@pytest.mark.parametrize(
    ("name", "count", "digest"),
    [
        ("beam-search", 270, "5e880357de29"),
        ("pruning", 315, "72d9c99e2dc3"),
        ("top-p", 285, "8db3b0fd07af"),
    ],
)
def test_the_cases_are_the_same_in_every_release(name, count, digest):
    """Work that is marked again must get the same verdict."""
    cases = [astuple(case) for case in TASKS[name].cases]
    assert (len(cases), sha256(json.dumps(cases).encode()).hexdigest()[:12]) == (count, digest)
