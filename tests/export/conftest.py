import pytest
from beambook.figures.shapes import Label
from beambook.slides.slide import Deck, Paragraph, Slide


@pytest.fixture
def palette():
    return {
        "paper": "#ffffff",
        "ink": "#112233",
        "soft": "#778899",
        "tone0": "#ff0000",
        "tone1": "#0000ff",
    }


@pytest.fixture
def deck_of():
    """A function that makes a deck of one slide, with the given shapes as its body."""

    def make(*shapes, title="A deck"):
        slide = Slide(
            id="start",
            step=0,
            title=Label(40, 46, "A title", "tone1", bold=True, size=32),
            sentence=Paragraph("A sentence", ["A sentence"], 24),
            body=shapes,
            foot=[Label(40, 704, "A foot", "soft")],
            alt='An "alt" text',
            notes="Some notes",
        )
        return Deck(title=title, steps=range(1), slides=[slide])

    return make
