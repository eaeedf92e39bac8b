"""Generated sentences that have to name the right thing, each on a page that needs it."""

import re
from pathlib import Path

import markup
import pytest
from support import beambook, soup, table_file, text


def lead(site, page):
    return text(soup(site / f"{page}.html").select_one(".lead"))


def test_a_loss_names_the_first_run_that_keeps_the_candidate(site):
    in_vain = "Width 2 keeps this candidate, but still misses the best sequence."
    finds = "Width 3 keeps this candidate, and goes on to find the best sequence."
    assert lead(site, "basics/k1/step-1").endswith(f"{in_vain} {finds}")
    assert lead(site, "basics/k2/step-3").endswith(f"room for only two. {finds}")


def test_a_refill_names_what_takes_the_free_place(site):
    said = lead(site, "endings/refill/step-2")
    assert said.endswith("final ranking. thank heavens takes a place that is now free.")


@pytest.mark.parametrize(
    ("page", "earlier"),
    [
        (
            "repetition/blocked/step-9",
            "would repeat likes to play. This phrase came once before:"
            " the prompt ends with likes to, and the sequence begins with play.",
        ),
        (
            "repetition-name/n2/step-1",
            "would repeat in New. This phrase came once before:"
            " I live in New York,… is in the prompt.",
        ),
    ],
)
def test_a_blocked_repeat_quotes_the_earlier_phrase(site, page, earlier):
    assert earlier in text(soup(site / f"{page}.html").main)


@pytest.mark.parametrize(("size", "step", "where"), [(1, 4, "step 2"), (2, 5, "steps 2 to 3")])
def test_a_repeat_within_the_sequence_names_the_steps(size, step, where):
    rows = {"go": {"x": 1}, "x": {"a": 1}, "a": {"b": 0.9, "c": 0.1}, "b": {"a": 0.9, "c": 0.1}}
    path = table_file(rows, prompt=["go"], steps=step)
    beambook("build", path, "--widths=1", "--no-repeat-ngram", size)
    said = text(soup(f"site/t/k1/step-{step}.html").main)
    assert f"The sequence already wrote this phrase, at {where}." in said


def test_a_recording_that_just_fills_the_beam_does_not_claim_that_nothing_is_cut(site):
    recorded = "Only the model’s 14 likeliest next tokens were recorded."
    page = soup(site / "curse/k14/step-1.html")
    assert text(page.h1) == "Beam 14, step 1: the top 14 tokens fill the beam"
    assert text(page.select_one(".lead")).startswith(f"{recorded} The beam has room for all 14")
    question = text(soup(site / "curse/k14/step-0.html").select_one(".question p"))
    assert question == "The beam has room for every candidate of step 1. Work out their scores."
    slide = soup(site / "curse/k14/slides.html").select_one("#step-1-extend")
    said = " ".join(map(text, slide.select("text")))
    assert f"{recorded} The beam has room for them all. What are their scores?" in said
    assert text(soup(site / "basics/k4/step-1.html").h1).endswith("nothing is cut")


def test_on_a_phone_a_colon_parts_each_label_from_its_number(site):
    answer = soup(site / "endings/normalised/step-5.html").select_one(".results tbody tr")
    labelled = [cell["data-label"] + text(cell) for cell in answer.select(".number")]
    assert labelled[2].startswith("Score ÷ length^alpha: −1.926")
    assert all(": " in cell for cell in labelled)


def test_the_word_answer_does_not_look_like_a_token(site):
    page = soup(site / "words/k2/step-2.html")
    cell = page.select_one(".results .answer .text")
    assert (text(cell), text(cell.small), cell.b) == ("ice cream ← answer", "← answer", None)
    assert text(page.select_one(".ranking .answer td:last-child")) == "← answer"


def test_a_pruning_rule_shows_the_number_that_it_tests(site):
    page = soup(site / "pruning/rpl/step-3.html")
    assert text(page.select_one(".lead")).endswith("must be above 0.255. Here 0.25 ≤ 0.255.")
    assert text(page.select_one(".rules li")).endswith("the cat hid. Here 0.25 ≤ 0.255.")
    slide = soup(site / "pruning/all-four/slides.html").select_one("#step-3-keep")
    assert "rpl (0.25 ≤ 0.255)" in text(slide)
    tested = soup(site / "pruning/all-four/step-3.html").select(".ranking .tested")
    assert list(map(text, tested)) == [
        "p of the last token: 0.25 ≤ 0.255",
        "rank among its parent’s children: 3 > 2",
        "score: −4.017 ≤ −3.604",
    ]
    said = lead(site, "curse/k14-pruned/step-1")
    assert "drops nine candidates: " in said
    assert said.endswith("The first has −3.447 ≤ −3.165.")


SIGNS = {
    r"\w·|·\w": "· marks a token that joins the token before it",
    "␣": "␣ stands for a space",
    "<unk>": "<unk> stands for text that the model has no token for",
    r"\\n": "\\n stands for a line break",
}


def check_signs(folder):
    """Gives the signs that occur."""
    occurring = set()
    for path in [folder / "data.html", *folder.glob("*/*.html")]:
        if path.name == "slides.html":
            continue
        page = markup.parse(path.read_text("utf-8")).main
        note = "".join(map(text, page.select(".signs")))
        rest = text(page).replace(note, "") if note else text(page)
        for sign, meaning in SIGNS.items():
            if re.search(sign, rest):
                occurring.add(sign)
                assert meaning in note, path
            elif sign == "<unk>":
                assert meaning not in note, path
    return occurring


def test_a_page_explains_the_signs_that_it_shows(site):
    lessons = ("curse", "translation", "repetition-empty")
    assert set().union(*(check_signs(site / lesson) for lesson in lessons)) == SIGNS.keys()
    assert not soup(site / "basics/k2/step-3.html").select(".signs")


def test_so_does_a_page_on_a_table_and_so_does_a_slide(site):
    beambook("build", table_file({"": {"New York": 0.7, "<unk>": 0.3}}), "--widths=1", "--seed=1")
    assert check_signs(Path("site/t")) == {"␣", "<unk>"}
    slide = soup(site / "curse/k14/slides.html").select_one("#step-1-rank")
    assert "␣ stands for a space." in " ".join(map(text, slide.select("text")))


def test_a_sheet_of_one_step_states_the_rule_and_not_what_it_blocks(site):
    sheet = soup(site / "repetition/blocked/worksheet.html")
    block = next(move for move in sheet.select(".moves li") if text(move).startswith("Block"))
    assert "a phrase of three tokens" in text(block)
    assert not block.select(".seq")
    assert "whose tokens are ·My cat likes to." in text(sheet.article)
    assert text(sheet.select_one(".rows tbody .seq")) == "play with her toys·. She likes to"
