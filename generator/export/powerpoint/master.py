"""Our own empty presentation: a theme, a master, and layouts for the slides that a teacher adds."""

from collections.abc import Iterator
from typing import NamedTuple

from pptx.oxml.ns import nsdecls

from ...archive import stored
from ...figures.bounds import Bounds, bounds
from ...figures.palette import TONES, Palette
from ...slides import slide as canvas
from ...slides.slide import BOTTOM, COVER_LEFT, COVER_RIGHT, FOOT_Y, LEFT, RIGHT, TITLE_Y
from ...slides.text import INDENT
from .paints import ACCENTS
from .shapes import RECTANGLE
from .text import NO_INSETS
from .units import emus, place, type_size

FONT = "Arial"
BODY_SIZES = (32, 28, 24, 24, 24)  # for each level of a list
MIDDLE = canvas.WIDTH / 2
TITLE = (LEFT, TITLE_Y - 28, RIGHT, TITLE_Y + 28)
BODY = (LEFT, canvas.UNDER_TITLE, RIGHT, BOTTOM)
NUMBER_LEFT = RIGHT - canvas.NUMBER_ROOM
FOOT = (LEFT, FOOT_Y - 15, NUMBER_LEFT, FOOT_Y + 15)
NUMBER = (NUMBER_LEFT, FOOT_Y - 15, RIGHT, FOOT_Y + 15)
COVER_TITLE = (COVER_LEFT, canvas.COVER_TOP, COVER_RIGHT, canvas.ABOVE_THE_RULE)
COVER_TEXT = (COVER_LEFT, canvas.UNDER_THE_RULE, COVER_RIGHT, BOTTOM)
FIRST_MASTER_ID = 2**31
NAMESPACES = nsdecls("a", "p", "r")
OFFICE = "application/vnd.openxmlformats-officedocument"
RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
PACKAGE = "http://schemas.openxmlformats.org/package/2006"
NO_VIEWS = f"<p:viewPr {NAMESPACES}/>"
UNSTYLED_TABLE = (
    "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # the id of one of PowerPoint's own styles
)
SOFT = '<a:solidFill><a:schemeClr val="tx2"/></a:solidFill>'


class Place(NamedTuple):
    """A placeholder. What it does not set, it has from the master."""

    name: str
    kind: str  # its attributes
    frame: Bounds | None = None
    anchor: str = ""
    style: str = ""


class Layout(NamedTuple):
    kind: str
    name: str
    places: list[Place]
    has_rule: bool = False


def _unlisted(size: float, align: str = "l", fill: str = "") -> str:
    """The style of a placeholder whose text is no list."""
    return (
        f'<a:lvl1pPr marL="0" indent="0" algn="{align}"><a:buNone/>'
        f'<a:defRPr sz="{type_size(size)}">{fill}</a:defRPr></a:lvl1pPr>'
    )


def _on_the_master(foot_size: float) -> list[Place]:
    return [
        Place("Title", 'type="title"', TITLE, "ctr"),
        Place("Text", 'type="body" idx="1"', BODY, "t"),
        Place("Footer", 'type="ftr" idx="3"', FOOT, "ctr", _unlisted(foot_size, "l", SOFT)),
        Place("Number", 'type="sldNum" idx="4"', NUMBER, "ctr", _unlisted(foot_size, "r", SOFT)),
    ]


HEADING = Place("Title", 'type="title"')
AT_THE_FOOT = [Place("Footer", 'type="ftr" idx="11"'), Place("Number", 'type="sldNum" idx="12"')]
LARGE_TITLE = Place("Title", 'type="ctrTitle"', COVER_TITLE, "b", _unlisted(canvas.COVER_SIZES[0]))
SUBTITLE = Place("Subtitle", 'type="subTitle" idx="1"', COVER_TEXT, "t", _unlisted(BODY_SIZES[0]))
COLUMNS = [
    Place("Left", 'idx="1"', (LEFT, canvas.UNDER_TITLE, MIDDLE - 20, BOTTOM)),
    Place("Right", 'idx="2"', (MIDDLE + 20, canvas.UNDER_TITLE, RIGHT, BOTTOM)),
]
LAYOUTS = [
    Layout("title", "Title Slide", [LARGE_TITLE, SUBTITLE], has_rule=True),
    Layout("obj", "Title and Content", [HEADING, Place("Content", 'idx="1"'), *AT_THE_FOOT]),
    Layout("twoObj", "Two Content", [HEADING, *COLUMNS, *AT_THE_FOOT]),
    Layout("titleOnly", "Title Only", [HEADING, *AT_THE_FOOT]),
    Layout(
        "secHead",
        "Section Header",
        [LARGE_TITLE._replace(kind='type="title"'), *AT_THE_FOOT],
        has_rule=True,
    ),
]


def _placeholder(number: int, holder: Place, language: str) -> str:
    geometry = f"<a:xfrm>{place(holder.frame)}</a:xfrm>{RECTANGLE}" if holder.frame else ""
    body = "<a:bodyPr/>"
    if holder.anchor:
        body = f'<a:bodyPr {NO_INSETS} anchor="{holder.anchor}"><a:normAutofit/></a:bodyPr>'
    properties = f'<a:rPr lang="{language}"/>'
    # A new slide copies the footer's text. LibreOffice ignores the style of an empty one.
    words = " " if "ftr" in holder.kind else holder.name
    text = f"<a:r>{properties}<a:t>{words}</a:t></a:r>"
    if "sldNum" in holder.kind:
        text = slide_number("#", properties)
    return (
        f'<p:sp><p:nvSpPr><p:cNvPr id="{number}" name="{holder.name}"/><p:cNvSpPr>'
        f'<a:spLocks noGrp="1"/></p:cNvSpPr><p:nvPr><p:ph {holder.kind}/></p:nvPr></p:nvSpPr>'
        f"<p:spPr>{geometry}</p:spPr><p:txBody>{body}<a:lstStyle>{holder.style}</a:lstStyle>"
        f"<a:p>{text}</a:p></p:txBody></p:sp>"
    )


def slide_number(text: str, properties: str) -> str:
    """A field that PowerPoint keeps up to date."""
    any_id = "{B0EA3B00-0000-4000-8000-000000000001}"
    return f'<a:fld id="{any_id}" type="slidenum">{properties}<a:t>{text}</a:t></a:fld>'


def _shape_tree(places: list[Place], language: str, has_rule: bool = False) -> str:
    shapes = "".join(
        _placeholder(number, holder, language) for number, holder in enumerate(places, 3)
    )
    if has_rule:
        shapes += (
            '<p:sp><p:nvSpPr><p:cNvPr id="2" name="Rule"/><p:cNvSpPr/><p:nvPr userDrawn="1"/>'
            f"</p:nvSpPr><p:spPr><a:xfrm>{place(bounds(canvas.COVER_RULE))}</a:xfrm>{RECTANGLE}"
            '<a:solidFill><a:schemeClr val="accent1"/></a:solidFill></p:spPr></p:sp>'
        )
    return (
        '<p:spTree><p:nvGrpSpPr><p:cNvPr id="1" name=""/><p:cNvGrpSpPr/><p:nvPr/></p:nvGrpSpPr>'
        f"<p:grpSpPr/>{shapes}</p:spTree>"
    )


def _type(size: float, font: str, bold: bool = False) -> str:
    """`font` is mj for the theme's font for titles, and mn for its other one."""
    return (
        f'<a:defRPr sz="{type_size(size)}" b="{int(bold)}">'
        '<a:solidFill><a:schemeClr val="tx1"/></a:solidFill>'
        f'<a:latin typeface="+{font}-lt"/><a:ea typeface="+{font}-ea"/>'
        f'<a:cs typeface="+{font}-cs"/></a:defRPr>'
    )


def _list_levels() -> Iterator[str]:
    for level, size in enumerate(BODY_SIZES, 1):
        indent = emus(INDENT * size)
        yield (
            f'<a:lvl{level}pPr marL="{level * indent}" indent="{-indent}" algn="l">'
            f'<a:spcBef><a:spcPts val="{type_size(size / 2)}"/></a:spcBef>'
            '<a:buClr><a:schemeClr val="accent1"/></a:buClr><a:buFont typeface="Arial"/>'
            f'<a:buChar char="•"/>{_type(size, "mn")}</a:lvl{level}pPr>'
        )


def _plain_style(language: str) -> str:
    """For a text box that a teacher adds."""
    in_the_language = f'<a:defPPr><a:defRPr lang="{language}"/></a:defPPr>'
    return f"{in_the_language}<a:lvl1pPr>{_type(BODY_SIZES[-1], 'mn')}</a:lvl1pPr>"


def _master(language: str, foot_size: float) -> str:
    accents = " ".join(f'{name}="{name}"' for name in (*ACCENTS, "hlink", "folHlink"))
    layouts = "".join(
        f'<p:sldLayoutId id="{FIRST_MASTER_ID + number}" r:id="rId{number}"/>'
        for number in range(1, len(LAYOUTS) + 1)
    )
    title = _type(canvas.TITLE_SIZES[0], "mj", bold=True)
    return (
        f'<p:sldMaster {NAMESPACES}><p:cSld><p:bg><p:bgRef idx="1001"><a:schemeClr val="bg1"/>'
        f"</p:bgRef></p:bg>{_shape_tree(_on_the_master(foot_size), language)}</p:cSld>"
        f'<p:clrMap bg1="lt1" tx1="dk1" bg2="lt2" tx2="dk2" {accents}/>'
        f'<p:sldLayoutIdLst>{layouts}</p:sldLayoutIdLst><p:hf hdr="0" dt="0"/><p:txStyles>'
        f'<p:titleStyle><a:lvl1pPr algn="l"><a:buNone/>{title}</a:lvl1pPr></p:titleStyle>'
        f"<p:bodyStyle>{''.join(_list_levels())}</p:bodyStyle>"
        f"<p:otherStyle>{_plain_style(language)}</p:otherStyle></p:txStyles></p:sldMaster>"
    )


def _layout(layout: Layout, language: str) -> str:
    return (
        f'<p:sldLayout {NAMESPACES} type="{layout.kind}" preserve="1"><p:cSld name="{layout.name}">'
        f"{_shape_tree(layout.places, language, layout.has_rule)}</p:cSld>"
        "<p:clrMapOvr><a:masterClrMapping/></p:clrMapOvr></p:sldLayout>"
    )


def _theme(palette: Palette) -> str:
    colours = {"dk1": "ink", "lt1": "paper", "dk2": "soft", "lt2": "shade"}
    colours |= dict(zip(ACCENTS, TONES, strict=False))
    colours |= {"hlink": "tone0", "folHlink": "tone3"}
    values = {str(name): value.removeprefix("#").upper() for name, value in palette.items()}
    scheme = "".join(
        f'<a:{slot}><a:srgbClr val="{values[name]}"/></a:{slot}>' for slot, name in colours.items()
    )
    font = f'<a:latin typeface="{FONT}"/><a:ea typeface=""/><a:cs typeface="{FONT}"/>'
    fill = '<a:solidFill><a:schemeClr val="phClr"/></a:solidFill>'
    line = f'<a:ln w="{emus(1.5)}">{fill}</a:ln>'
    no_effect = "<a:effectStyle><a:effectLst/></a:effectStyle>"
    # The format asks for three of each: a subtle, a moderate and an intense one.
    return (
        f'<a:theme {nsdecls("a")} name="beambook"><a:themeElements>'
        f'<a:clrScheme name="beambook">{scheme}</a:clrScheme><a:fontScheme name="beambook">'
        f"<a:majorFont>{font}</a:majorFont><a:minorFont>{font}</a:minorFont></a:fontScheme>"
        f'<a:fmtScheme name="beambook"><a:fillStyleLst>{fill * 3}</a:fillStyleLst>'
        f"<a:lnStyleLst>{line * 3}</a:lnStyleLst>"
        f"<a:effectStyleLst>{no_effect * 3}</a:effectStyleLst>"
        f"<a:bgFillStyleLst>{fill * 3}</a:bgFillStyleLst></a:fmtScheme></a:themeElements></a:theme>"
    )


def _presentation(language: str) -> str:
    width = emus(canvas.WIDTH)
    height = emus(canvas.HEIGHT)
    return (
        f"<p:presentation {NAMESPACES}><p:sldMasterIdLst>"
        f'<p:sldMasterId id="{FIRST_MASTER_ID}" r:id="rId1"/></p:sldMasterIdLst>'
        f'<p:sldSz cx="{width}" cy="{height}"/><p:notesSz cx="6858000" cy="9144000"/>'
        f"<p:defaultTextStyle>{_plain_style(language)}</p:defaultTextStyle></p:presentation>"
    )


def _links(*targets: tuple[str, str]) -> str:
    links = "".join(
        f'<Relationship Id="rId{number}" Type="{RELATIONSHIPS}/{kind}" Target="/{part}"/>'
        for number, (kind, part) in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{PACKAGE}/relationships">{links}</Relationships>'


def empty_presentation(palette: Palette, language: str, foot_size: float) -> bytes:
    main = "officeDocument", "ppt/presentation.xml"
    master = "slideMaster", "ppt/slideMasters/slideMaster1.xml"
    theme = "theme", "ppt/theme/theme1.xml"
    properties = "presProps", "ppt/presProps.xml"
    views = "viewProps", "ppt/viewProps.xml"
    table_styles = "tableStyles", "ppt/tableStyles.xml"
    layouts = {
        ("slideLayout", f"ppt/slideLayouts/slideLayout{number}.xml"): _layout(layout, language)
        for number, layout in enumerate(LAYOUTS, 1)
    }
    parts = {
        main: _presentation(language),
        master: _master(language, foot_size),
        theme: _theme(palette),
        properties: f"<p:presentationPr {NAMESPACES}/>",
        views: NO_VIEWS,
        table_styles: f'<a:tblStyleLst {nsdecls("a")} def="{UNSTYLED_TABLE}"/>',
        **layouts,
    }
    links = {
        main: _links(master, theme, properties, views, table_styles),
        master: _links(*layouts, theme),
    }
    links |= dict.fromkeys(layouts, _links(master))
    files = {name: xml for (_, name), xml in parts.items()}
    files["_rels/.rels"] = _links(main)
    for (_, name), xml in links.items():
        folder, _, file = name.rpartition("/")
        files[f"{folder}/_rels/{file}.rels"] = xml
    files["[Content_Types].xml"] = _content_types(list(parts))
    return stored({name: xml.encode() for name, xml in files.items()})


def _content_types(parts: list[tuple[str, str]]) -> str:
    unusual = {"officeDocument": "presentationml.presentation.main", "theme": "theme"}
    types = ""
    for kind, name in parts:
        content = unusual.get(kind, f"presentationml.{kind}")
        types += f'<Override PartName="/{name}" ContentType="{OFFICE}.{content}+xml"/>'
    return f'<Types xmlns="{PACKAGE}/content-types">{types}</Types>'
