import pytest
from beambook.figures.palette import light
from beambook.slides.pieces import Drawing, TextBox
from beambook.slides.slide import Deck, Slide
from beambook.slides.slide import title as heading
from beambook.slides.text import plain


@pytest.fixture
def palette():
    return light("#1763ad", "#b3123f") | {
        "paper": "#ffffff",
        "ink": "#112233",
        "soft": "#778899",
        "tone0": "#ff0000",
        "tone1": "#0000ff",
    }


@pytest.fixture
def deck_of():
    """A function that makes a deck of one slide, with the given shapes as its body."""

    def make(*shapes, title="A deck", pieces=(), language="en"):
        sentence = TextBox(40, 76, 1200, [plain("A sentence", 24)], is_body=True)
        drawings = [Drawing(shapes, 'An "alt" text')] if shapes else []
        slide = Slide(
            "start", heading("A title"), [sentence, *drawings, *pieces], [plain("Some notes", 18)]
        )
        return Deck(title, language, plain("A foot", 18, "soft"), [slide])

    return make
