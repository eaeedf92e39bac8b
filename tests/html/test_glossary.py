from support import beambook, soup, table_file, text, write


def test_a_lesson_links_the_first_use_of_each_term():
    table_file({"": {"a": 1}}, "data/t.json")
    terms = "terms: {beam: [beam, beams], search: [beam search]}"
    write("content/index.md", f"---\n{terms}\n---\n## Beam\n\n## Search\n\nA beam.\n")
    body = "## A beam\n\n`beam`, [a beam](data.html), sunbeams. Beam search has **beams**, a beam."
    write("content/lessons/mine.md", f"---\ntitle: Mine\ntable: t.json\n---\n{body}\n")
    beambook("build")
    links = soup("site/mine/index.html").select("a.term")
    assert [(text(a), a["href"]) for a in links] == [
        ("Beam search", "../index.html#search"),
        ("beams", "../index.html#beam"),
    ]


def test_the_course_s_glossary_gives_the_other_names(site):
    said = text(soup(site / "glossary.html").article).lower()
    for name in ("hypothesis", "beam size", "eos", "logits", "softmax", "length penalty"):
        assert name in said
    assert all(soup(path).select("a.term") for path in site.glob("*/index.html"))
    assert all(soup(site / f"{name}.html").select("a.term") for name in ("index", "code"))
    assert not soup(site / "glossary.html").select("a.term")
