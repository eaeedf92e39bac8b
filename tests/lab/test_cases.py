"""The tables on which a student's decoder is tried."""

import json
from hashlib import sha256

from beambook.lab.cases import cases


def test_the_cases_are_the_same_in_every_release():
    """Work that is marked again must get the same verdict."""
    assert len(cases()) == 103
    assert sha256(json.dumps(cases()).encode()).hexdigest()[:12] == "2ed339ca2991"
