"""Doxygen's markup inside a paragraph."""

import html
import re

from apigen.schema import Code, Emphasis, Inline, Link, Reference

_NAME = r"[A-Za-z_]\w*(?:::[A-Za-z_]\w*)*"
_TAGS = "a|b|br|code|dd|div|dl|dt|em|i|li|ol|p|small|span|strong|sub|sup|t[dhrt]|u|ul"
_MARKUP = re.compile(
    rf"""(?=[\\@:<`*&hA-Z]|c[u])(?:
      ::(?P<symbol>{_NAME})(?P<call>\(\))?
    | (?<![\w\\])[\\@](?P<style>[pcaeb]|em)\ (?P<word>[^\s<\\]+)
    | [\\@]ref\ (?:::)?(?P<target>{_NAME})(?:\ "(?P<label>[^"]*)")?
    | \b(?P<member>[A-Za-z_]\w*::{_NAME})
    | <(?P<tag>(?i:b|strong|i|em|tt|code))>(?P<styled>.*?)</(?i:(?P=tag))>
    | <a\ href="(?P<href>[^"]*)"[^>]*>(?P<anchor>.*?)</a>
    | (?P<url>\bhttps?://[^\s<>"]*[^\s<>".,;:)])
    | `(?P<code>[^`]+)`
    | (?<![\w*])\*\*(?P<bold>\w[^*]*)\*\*(?!\w)
    | \\(?P<escaped>[\\@&$\#<>%".*/_|-])
    | (?P<entity>&\#?\w+;)
    | (?P<space>\\n\b|<(?i:br)\ ?/?>)
    | </?(?i:{_TAGS})>
    )""",
    re.VERBOSE,
)
_STYLES = {"b": "bold", "strong": "bold", "p": "code", "c": "code", "tt": "code", "code": "code"}
_SPACES = re.compile(r"  +")


def parse_inline(text: str) -> list[Inline]:
    """The parts of a paragraph, with its white space collapsed."""
    text = " ".join(text.split())
    parts: list[Inline] = []
    done = 0
    for match in _MARKUP.finditer(text):
        _append(parts, text[done : match.start()])
        part, done = _part(match)
        _append(parts, part)
    _append(parts, text[done:])
    if parts and isinstance(parts[-1], str):
        parts[-1] = parts[-1].rstrip()
    if parts and isinstance(parts[0], str):
        parts[0] = parts[0].lstrip()
    return [part for part in parts if part]


def plain(text: str) -> str:
    """The words of some marked-up text."""
    return "".join(part if isinstance(part, str) else part.text for part in parse_inline(text))


def _append(parts: list[Inline], part: Inline) -> None:
    if isinstance(part, str) and parts and isinstance(parts[-1], str):
        parts[-1] = _SPACES.sub(" ", parts[-1] + part)
    elif part:
        parts.append(part)


def _part(match: re.Match[str]) -> tuple[Inline, int]:
    """What some markup stands for, and where the text after it starts."""
    if match["word"]:
        word = _without_punctuation(match["word"])
        return _styled(match["style"], word), match.start("word") + len(word)
    return _whole_part(match), match.end()


def _whole_part(match: re.Match[str]) -> Inline:
    if name := match["symbol"] or match["member"]:
        return Reference(name, name + (match["call"] or ""))
    if match["target"]:
        return Reference(match["target"], match["label"] or match["target"])
    if match["tag"]:
        return _styled(match["tag"].lower(), match["styled"])
    if url := match["href"] or match["url"]:
        return Link(url, plain(match["anchor"] or "") or url)
    if match["code"]:
        return Code(match["code"].removeprefix("::"))
    if match["bold"]:
        return _styled("b", match["bold"])
    if match["entity"]:
        return html.unescape(match["entity"])
    return " " if match["space"] else match["escaped"] or ""


def _styled(style: str, text: str) -> Inline:
    words = text if text.isidentifier() else plain(text)
    if not words:
        return ""
    if _STYLES.get(style) != "code":
        return Emphasis(words, strong=style in _STYLES)
    return (
        Reference(words, words) if text.startswith("::") and words.isidentifier() else Code(words)
    )


def _without_punctuation(word: str) -> str:
    """A command's argument, less the sentence's punctuation after it."""
    while len(word) > 1 and (
        word[-1] in ".,;:?!" or (word[-1] == ")" and word.count(")") > word.count("("))
    ):
        word = word[:-1]
    return word.removesuffix("'s")
