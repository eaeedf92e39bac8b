"""The book as one page. It holds its style and its pictures, so the one file is enough."""

from base64 import b64encode
from collections.abc import Sequence
from copy import copy

from markupsafe import Markup

from ...mistake import printable
from ..extras import site_style
from ..inline import INLINE
from ..output import Output
from .images import own_images
from .linking import link_to
from .markup import written
from .parts import Part
from .pictures import Slots


def _body(output: Output, part: Part, slots: Slots) -> Markup:
    body = copy(part.body)
    for heading in body.select("h1, h2, h3, h4, h5"):  # they now stand under the part's title
        heading.name = f"h{max(3, int(heading.name[1]) + 1)}"
    for element, image in own_images(output, body):
        element["src"] = f"data:{image.media_type};base64,{b64encode(image.content).decode()}"
    return slots.filled(written(body), INLINE)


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
