"""Small helpers for writing the XML of a quiz."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring


def as_entities(text: str, characters: str) -> str:
    """The text with each of these characters written as an HTML entity, such as &#123; for {."""
    return re.sub(f"[{re.escape(characters)}]", lambda match: f"&#{ord(match[0])};", text)


def add(parent: Element, path: str, text: str | None = None, **attributes: str) -> Element:
    """Add new elements, each inside the one before, for a path such as "name/text".

    The innermost one gets the text and the attributes, and is returned.
    """
    element = parent
    for tag in path.split("/"):
        element = SubElement(element, tag)
    element.text = text
    element.attrib.update(attributes)
    return element


def document(root: Element) -> bytes:
    """The content of an indented XML file."""
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True)) + b"\n"
