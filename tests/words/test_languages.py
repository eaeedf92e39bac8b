import json
import re
from pathlib import Path

import markup
import pytest
from beambook.course.language import catalogue
from beambook.figures.trees import Trees
from beambook.slides.deck import deck
from beambook.words.voice import Voice
from fluent.syntax import parse
from layouts import faults, random_lesson, slide_figures
from support import (
    BASICS,
    ROOT,
    beambook,
    contents,
    random_case,
    refusal,
    soup,
    table_file,
    text,
    write,
)

OTHERS = sorted({path.stem for path in (ROOT / "content/words").glob("*.ftl")} - {"en"})
# Names of rules, files and formulas, and the tokens of the tables below.
UNTRANSLATED = {
    *"mc rp ap rpl ln min length no repeat ngram top step html data row svg json s".split(),  # noqa: SIM905
    *("index", "k", "slides", "worksheet", "answers", "trace", "table", "style", "css", "links"),
    *("outline", "race", "map", "work", "axis", "sampled", "prose"),
}


def messages(language):
    """Each message's variables and marks."""
    source = (ROOT / f"content/words/{language}.ftl").read_text("utf-8")
    entries = [each for each in parse(source).body if hasattr(each, "id")]
    assert len(entries) == len({each.id.name for each in entries})
    return {e.id.name: source[e.span.start : e.span.end].partition("=")[2] for e in entries}


@pytest.mark.parametrize("language", OTHERS)
def test_a_translation_has_every_message_no_other_and_loses_no_value(language):
    english, own = (
        {id: text for id, text in messages(each).items() if not id.startswith("ordinal-")}
        for each in ("en", language)
    )
    assert own.keys() == english.keys()
    for id, source in english.items():
        given, used = (set(re.findall(r"\$\w+", each)) for each in (source, own[id]))
        shown = set(re.findall(r"(\$\w+)\)? \}", source))
        assert shown <= used <= given, id
        assert own[id].count("](") == source.count("]("), id


def texts(page):
    return page.xpath("//text()[not(parent::style)]")


def test_a_chinese_site_has_no_english_and_no_space_after_a_full_stop():
    found = set()
    for seed in (1, 3, 4, 21):
        rows, options = random_case(seed)
        beambook("build", table_file(rows, values="counts"), *options, "--seed=1", "--language=zh")
        for path in [*Path("site").rglob("*.html"), *Path("site").rglob("*.svg")]:
            page = markup.parse(path.read_text("utf-8"))
            for paragraph in page.xpath("//p | //li | //*[name()='text']"):
                assert not re.search("。 +[^ ]", paragraph.get_text()), path
            labels = page.xpath("//@aria-label | //*[@name='description']/@content")
            found.update(re.findall(r"[a-z]{2,}", " ".join([*texts(page), *labels]).lower()))
    assert found <= UNTRANSLATED
    assert soup("site/index.html").html["lang"] == "zh"


def test_chinese_joins_clauses_with_a_comma():
    beambook("build", BASICS, "--widths=2", "--language=zh")
    caption = soup("site/probability-tree-v1/k2/step-2.html").select_one(".ranking caption")
    assert text(caption) == "2个序列扩展出8个候选：保留2个，淘汰6个。"  # noqa: RUF001


@pytest.mark.parametrize("finish", ["shrink", "refill", "stay"])
def test_german_has_a_singular_for_one_and_says_sie(finish):
    rows = {"": {"a": 0.5, "</s>": 0.3, "b": 0.2}, "a": {"</s>": 0.6, "a": 0.4}, "b": {"</s>": 1}}
    options = ["--widths=1", "--mc=1", "--top-k=1", "--count=1", "--finish", finish]
    beambook("build", table_file(rows), *options, "--language=de")
    said = " ".join(text(soup(path).body) for path in Path("site").rglob("*.html"))
    assert "Behalten Sie den besten Kandidaten" in said
    assert re.findall(r"(?:die|besten|seine) 1\b(?!,\d)|\beins\b", said) == []
    assert re.findall(r"(?i)\b(?:du|behalte|beginne|verlängere|bewerte|ordne|gehe)\b", said) == []


def test_german_numbers_are_on_the_pages_and_never_in_json():
    table = ROOT / "data/probability-tree.v1.json"
    for language in ("de", "en"):
        beambook(
            "build", table, "--widths=2", "--ap=1.5", "--language", language, "--out", language
        )
    german = contents("de")
    english = contents("en")
    assert german.keys() == english.keys()
    assert all(german[name] == english[name] for name in german if name.endswith(".json"))
    for name in (
        each for each in german if each.endswith((".html", ".svg")) and each != "404.html"
    ):
        shown = " ".join(texts(markup.parse(german[name].decode())))
        assert not re.search(r"\d\.\d(?!\d\d(?!\d))|[^\d.]0\.\d", shown), name
    said = text(soup("de/probability-tree-v1/k2/step-5.html").main)
    assert "unter allen 1.024 Folgen auf dem 2. Platz" in said
    assert "Wahrscheinlichkeit 0,0218" in said


@pytest.mark.parametrize("language", OTHERS)
@pytest.mark.parametrize("seed", [0, 2, 5, 8])
def test_labels_fit_in_each_language(language, seed):
    lesson = random_lesson(seed)
    say = catalogue(language=language)
    voice = Voice.of(say, lesson.source)
    (run, moments) = next(iter(lesson.moments.items()))
    with say.in_use():
        figures = slide_figures(deck(voice, lesson, run, "A", range(run.last, run.last + 1)))
        tree = Trees(voice, moments).draw("", run.last)
        figures += [tree.wide, tree.narrow]
    assert [fault for figure in figures for fault in faults(figure)] == []


def test_an_exam_follows_the_language_and_its_files_for_programs_do_not():
    for language in ("de", "en"):
        beambook("exam", "--count=2", "--seed", 10**12, "--out", language, "--language", language)
    assert "Führen Sie die Beam-Suche" in text(soup("de/sheets.html").main)
    assert re.search(r"NUMERICAL:=-\d\.\d{3}:0\.003", Path("de/moodle.xml").read_text("utf-8"))
    assert contents("de")["key.csv"] == contents("en")["key.csv"]


def test_a_project_can_override_a_language_or_bring_its_own():
    table_file({"": {"a": 0.6, "b": 0.4}})
    write("content/site.yml", "schema_version: 2\nlanguage: de\n")
    write("content/words/de.ftl", "step = Zug { $step }\ncontrol-step = Zug\n")
    assert "Warning" not in beambook("build", "t.json").stderr
    assert "Zug 0 1" in soup("site/t/k1/step-1.html").get_text(" ", strip=True)
    assert "Choose one of de, en, zh" in refusal("build", "t.json", "--language=fr")
    write("content/words/fr.ftl", "control-step = Étape\n")
    assert "English is used instead" in beambook("build", "t.json", "--language=fr").stderr
    page = soup("site/t/k1/step-1.html")
    assert (page.html["lang"], "Étape" in page.text, "−0,511" in page.text) == ("fr", True, True)
    assert json.loads(Path("site/t/k1/trace.json").read_bytes())["results"][0]["score"] < -0.51
