"""Generated sentences that have to name the right thing, each on a page that needs it."""

from support import soup, text


def lead(site, page):
    return text(soup(site / f"{page}.html").select_one(".lead"))


def test_a_loss_names_the_first_run_that_keeps_the_candidate(site):
    in_vain = "Width 2 keeps this candidate, but still misses the best sequence."
    finds = "Width 3 keeps this candidate, and goes on to find the best sequence."
    assert lead(site, "basics/k1/step-1").endswith(f"{in_vain} {finds}")
    assert lead(site, "basics/k2/step-3").endswith(f"room for two. {finds}")


def test_a_refill_names_what_takes_the_free_place(site):
    said = lead(site, "endings/refill/step-2")
    assert said.endswith("finished list. thank heavens takes a place that is now free.")
