"""Doxygen 1.5, with details either on the group's page or on a page for each member."""

from itertools import takewhile
from pathlib import Path

from lxml import etree

from apigen.schema import plain_text

from ...description import Description
from ..declarations import is_identifier
from ..markup import Element, detach, first, select, text_of
from ..page import Page
from ..prose import read_siblings
from . import doxygen
from .common import version_in

NAME = "classic"


def read(root: Element, path: Path) -> Page | None:
    content = _content(root)
    if content is None:
        return None
    manual, _, subject = text_of(first(root, "title")).partition(": ")
    page = Page(path, NAME, manual=manual)
    # A member's page lists its siblings, which it does not declare.
    for siblings in list(select(content, "div", "navtab")):
        detach(siblings)
    heading = first(content, "h1")
    if heading is None:
        trail = first(root, "div", "navpath", "nav")
        parent = None if trail is None else first(trail, "a")
        doxygen.read_content(page, doxygen.Frame("", parent, content, Description()))
        page.subject = subject if is_identifier(subject) else None
        return page
    title, parent = _split_heading(heading)
    chapter = next((link.get("name") for link in heading.iterchildren("a")), None)
    detach(heading)
    doxygen.read_content(page, doxygen.Frame(title, parent, content, _overview(content, heading)))
    if title.endswith(" Documentation"):
        page.version = version_in(text_of(first(content, "h3")))
    elif chapter:
        doxygen.read_chapter(page, chapter, title, content)
    return page


def _content(root: Element) -> Element | None:
    content = first(root, "div", "contents")
    if content is not None and first(root, "div", "navigation", "tabs") is not None:
        return content
    has_summary = first(root, "td", "memItemLeft", "memTemplItemLeft") is not None
    if has_summary or first(root, "div", "memitem") is not None:
        return first(root, "body") if content is None else content
    return None


def _split_heading(heading: Element) -> tuple[str, Element | None]:
    """The title, and the link to the parent group that is set small below it."""
    small = heading.find("small")
    if small is None:
        return text_of(heading), None
    return text_of(heading).removesuffix(text_of(small)).strip(), first(small, "a")


def _overview(content: Element, heading: Element) -> Description:
    """Both texts lie loose: the brief after the title, and the details after their heading."""
    details = next((h for h in content.iter("h2") if text_of(h) == "Detailed Description"), None)
    overview = doxygen.describe(None if details is None else _gather(details))
    opening = list(takewhile(_precedes_more, heading.itersiblings()))
    after = (opening[-1] if opening else heading).getnext()
    if after is not None and after.tag == "a":
        overview.brief = plain_text(read_siblings([heading, *opening])) or None
    return overview


def _precedes_more(element: Element) -> bool:
    return element.tag not in ("p", "table", "hr") and text_of(element) != "More..."


def _gather(heading: Element) -> Element:
    """Move what follows a heading, up to the next rule, into a box of its own."""
    box = etree.Element("div")
    box.extend([heading, *takewhile(lambda each: each.tag != "hr", heading.itersiblings())])
    detach(heading)
    return box
