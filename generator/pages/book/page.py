"""The book as one page. It holds its style and its pictures, so the one file is enough."""

import re
from base64 import b64encode
from collections.abc import Sequence

from markupsafe import Markup

from ...mistake import printable
from ..extras import site_style
from ..inline import INLINE
from ..output import Output
from .linking import link_to
from .markup import written
from .parts import Part
from .pictures import OwnPicture, Slots

HEADING_TAG = re.compile(r"(</?h)([1-5])")


def _one_level_down(heading: re.Match[str]) -> str:
    """A chapter's headings now stand under its title, which is an <h2>."""
    return f"{heading[1]}{max(3, int(heading[2]) + 1)}"


def _body(output: Output, part: Part, slots: Slots) -> Markup:
    def embedded(picture: OwnPicture) -> Markup:
        image = picture.image
        source = f"data:{image.media_type};base64,{b64encode(image.content).decode()}"
        return output.theme.render(
            "book/image.html", name=source, kind="own", title=picture.description
        )

    html = HEADING_TAG.sub(_one_level_down, str(written(part.body)))
    return slots.filled(html, INLINE, embedded)


def book_page(output: Output, parts: Sequence[Part], slots: Slots) -> str:
    style = site_style(output).replace("</", "<\\/")  # which would end the element
    return output.theme.render(
        "book/page.html",
        title=printable(output.course.site.title),
        style=Markup(style),
        hosted=output.base_url,
        contents=[(link_to(part.anchor), part) for part in parts],
        parts=[(part, _body(output, part, slots)) for part in parts],
    )
