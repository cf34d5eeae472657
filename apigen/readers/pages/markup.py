"""Parsing HTML within the limits, and small questions about its elements."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TypeAlias

from lxml import etree

from apigen import limits
from apigen.diagnostics import ApigenError

Element: TypeAlias = etree._Element

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")

_TOO_DEEP = etree.XPath(f"boolean({'/*' * (limits.PAGE_NESTING + 1)})")
_NOT_TEXT = dict.fromkeys([0x200E, 0x200F, 0xAD, 0xFEFF]) | {0x200B: " "}
_SECTION_NUMBER = re.compile(r"^(\d+\.)+\s*")


def parse_html(text: str, path: Path) -> Element:
    """A page's tree, without comments, scripts and styles."""
    if text.count("<") > limits.PAGE_TAGS:
        raise ApigenError(f"{path} has more tags than the limit for a page, {limits.PAGE_TAGS:,}.")
    parser = etree.HTMLParser(
        encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True, collect_ids=False
    )
    root = etree.fromstring(text.encode(errors="replace"), parser)
    if root is None:
        return etree.Element("html")
    if _TOO_DEEP(root):
        raise ApigenError(f"{path} nests elements deeper than the limit, {limits.PAGE_NESTING}.")
    etree.strip_elements(root, "script", "style", with_tail=False)
    return root


def classes(element: Element) -> list[str]:
    return element.get("class", "").split()


def select(root: Element, tag: str, *names: str) -> Iterator[Element]:
    """The elements of a tag, at or under `root`, that have any of these classes."""
    wanted = set(names)
    return (each for each in root.iter(tag) if not wanted.isdisjoint(classes(each)))


def first(root: Element, tag: str, *names: str) -> Element | None:
    """The first element that `select` finds; any element of the tag if no class is named."""
    return next(select(root, tag, *names) if names else root.iter(tag), None)


def definitions(listing: Element) -> Iterator[tuple[Element, Element | None]]:
    """Each term of a definition list, with the definition that follows it."""
    for term in listing.iterchildren("dt"):
        after = term.getnext()
        yield term, after if after is not None and after.tag == "dd" else None


def visible(text: str) -> str:
    """Text without the zero-width characters that a page wrote as entities."""
    return text if text.isascii() else text.translate(_NOT_TEXT)


def raw_text(element: Element) -> str:
    return visible(etree.tostring(element, method="text", encoding="unicode", with_tail=False))


def text_of(element: Element | None) -> str:
    """An element's words, on one line."""
    return "" if element is None else " ".join(raw_text(element).split())


def code_of(element: Element) -> str:
    """The words of a declaration. Pages run them together, so every tag counts as a space."""
    return " ".join(visible(" ".join(element.itertext())).split())


def title_of(heading: Element | None) -> str:
    """A heading's words, without its section number."""
    return unnumbered(text_of(heading))


def unnumbered(title: str) -> str:
    return _SECTION_NUMBER.sub("", title)


def detach(element: Element) -> None:
    """Empty an element that has been read, so that the prose around it does not repeat it."""
    element.clear(keep_tail=True)
