"""Chinese prose may break anywhere, so a page has to hold its tokens together."""

from pathlib import Path

from support import beambook, table_file

BROKEN = """() => [...document.querySelectorAll(".lead .seq")]
  .filter(token => token.getClientRects().length > 1)
  .map(token => token.textContent)"""


def test_a_short_token_stays_in_one_line(open_page):
    row = {"巧克力": 0.3, "冰淇淋": 0.25, "西红柿": 0.2, "矿泉水": 0.15, "三明治": 0.1}
    rows = {"": row, **{token: {"好吃": 1} for token in row}}
    beambook("build", table_file(rows), "--widths=4", "--language=zh")
    page = open_page()
    page.goto(Path("site/t/k4/step-1.html").resolve().as_uri())
    assert page.locator(".lead .seq").count() == 4
    for width in range(200, 330, 7):
        page.set_viewport_size({"width": width, "height": 667})
        assert page.evaluate(BROKEN) == []
