"""Which fonts are chosen, on a machine that has only the tiny fonts that a test makes."""

from pathlib import Path

import pytest
from beambook.export.decks import MissingFont
from support import write

pytest.importorskip("fontTools", reason="the slides extra is not installed")

from beambook.export import fonts
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


@pytest.fixture(autouse=True)
def _only_our_fonts(tmp_path, monkeypatch):
    monkeypatch.setenv("TEST_FONTS", str(tmp_path))
    monkeypatch.setattr(fonts, "FOLDERS", ["$TEST_FONTS/fonts", "$TEST_FONTS/absent"])
    Path("fonts/deeper").mkdir(parents=True)
    fonts.installed.cache_clear()
    yield
    fonts.installed.cache_clear()


def install(name, letters="a", outlines=True):
    builder = FontBuilder(1000, isTTF=outlines)
    builder.setupGlyphOrder([".notdef", "letter"])
    builder.setupCharacterMap({ord(letter): "letter" for letter in letters})
    if outlines:
        builder.setupGlyf({glyph: TTGlyphPen(None).glyph() for glyph in (".notdef", "letter")})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "letter": (500, 0)})
    builder.setupHorizontalHeader()
    builder.save(f"fonts/{name}")


def install_arial():
    install("arial.ttf")
    install("ARIALBD.TTF")


def fallbacks(text):
    return [path.stem for path in fonts.fonts_for(text).fallbacks]


def test_the_first_family_that_has_both_weights_is_used():
    for name in ("LiberationSans-Regular.ttf", "DejaVuSans.ttf", "DejaVuSans-Bold.ttf"):
        install(f"deeper/{name}")
    install_arial()
    chosen = fonts.fonts_for("a\u200e")
    assert (chosen.regular.name, chosen.bold.name) == ("arial.ttf", "ARIALBD.TTF")
    assert chosen.fallbacks == []


def test_a_letter_that_python_has_no_name_for_gets_a_font_too():
    install_arial()
    install("Tangut.ttf", "\U00017000")
    assert fallbacks("\U00017000") == ["Tangut"]


def test_with_no_family_the_message_names_a_package():
    with pytest.raises(MissingFont, match=r"^A PDF or PNG needs .* fonts-liberation\)\.$"):
        fonts.fonts_for("a")


@pytest.mark.parametrize("style", ["Bold", "Italic", "Oblique", "Mono", "Serif"])
def test_a_plain_font_comes_before_a_styled_one(style):
    install_arial()
    install(f"NotoSansHebrew-{style}.ttf", "אב")
    install("deeper/Plain.otf", "אב")
    assert fallbacks("אב") == ["Plain"]


def test_a_font_for_the_script_comes_first_and_then_a_broad_one():
    install_arial()
    install("Another.ttf", "★אあ")
    install("ASans-Regular.ttf", "★")
    install("segoeui.ttf", "★")
    install("seguisym.ttf", "★אあ")
    install("deeper/NotoSansHebrew-Regular.ttf", "א")
    install("deeper/OtherSansCJK-Regular.ttc", "あ")
    assert fallbacks("א") == ["NotoSansHebrew-Regular"]
    assert fallbacks("あ") == ["OtherSansCJK-Regular"]
    assert fallbacks("★あ") == ["seguisym"]


@pytest.mark.parametrize(
    ("letter", "suggestion"),
    [
        ("图", "Noto Sans CJK"),
        ("한", "Noto Sans CJK"),
        ("م", "Noto Sans Arabic"),
        ("ि", "Noto Sans Devanagari"),
        ("★", "Noto Sans Symbols 2"),
        ("\ue000", "Noto Sans Symbols 2"),
        ("🌀", "Noto Emoji"),
    ],
)
def test_a_letter_with_no_outlines_in_any_font_gets_a_suggestion(letter, suggestion):
    install_arial()
    install("OnlyPictures.ttf", letter, outlines=False)
    write("fonts/Broken.ttf", "not a font at all")
    with pytest.raises(MissingFont) as caught:
        fonts.fonts_for(letter)
    assert f"(U+{ord(letter):04X}). Install one, such as {suggestion}." in str(caught.value)
