"""What a spreadsheet can leave in a cell that should hold a number."""

import re
from functools import lru_cache

ERROR = re.compile(r"#[A-ZÜ][A-ZÜ/0¡¿]+[!?]|#N/A|#NV|#{3,}|Err:\d{3}")
FORMULA = re.compile(r"=[-+'$]?[\w(].*")
MONTH = "(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])"
DATE_FORMS = (
    r"\d{4}-\d\d-\d\d(?:[ T]\d.*)?",
    r"\d{1,4}[/.]\d\d?[/.]\d{2,4}",
    rf"\d\d?(?:-|\. ){MONTH}(?:-\d{{2,4}})?",
    rf"{MONTH}-\d{{2,4}}",
    r"\d\d?月\d\d?日",
    r"\d\d?:\d\d:\d\d",
)
DATE = re.compile("|".join(DATE_FORMS), re.IGNORECASE)


@lru_cache(maxsize=2**14)  # a large table repeats its tokens
def damage(cell: str) -> str | None:
    """What has happened to the cell and how to mend it, as the end of a sentence. Or else None."""
    if ERROR.fullmatch(cell):
        return "a spreadsheet's error. Correct that cell."
    if FORMULA.fullmatch(cell):
        return (
            "a formula with no stored value. Open the file in a spreadsheet program, and save it"
            " again."
        )
    if DATE.fullmatch(cell):
        return "a date or a time. A spreadsheet turns 1/4 into a date, unless it is typed as =1/4."
    return None
