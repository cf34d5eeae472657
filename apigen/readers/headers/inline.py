"""Doxygen's markup inside a paragraph."""

import html
import re
from functools import lru_cache

from apigen.schema import Code, Emphasis, Inline, Link, Reference, inline_text

_NAME = r"[A-Za-z_]\w*(?:::[A-Za-z_]\w*)*"
_ARGUMENTS = r"(?:\((?:[^()]|\([^()]*\))*\))?"
_COMMAND = rf"""(?:(?P<style>[pcaeb]|em)\ (?P<word>(?:[^\s<\\]|\\[<>\#&@])+)
    | ref\ (?:::|\#)?(?P<target>[\w-]+(?=\ ")|{_NAME}){_ARGUMENTS}(?:\ "(?P<label>[^"]*)")?
    | link\ (?:::|\#)?(?P<linked>{_NAME}){_ARGUMENTS}(?P<caption>.{{0,400}}?)\\endlink
    | (?P<escaped>[\\@&$\#<>%".*/_|-])
    | (?P<newline>n\b))"""
_TAGS = "a|b|code|dd|div|dl|dt|em|i|li|ol|p|small|span|strong|sub|sup|t[dhrt]|u|ul"
# Each branch starts with a literal, which lets the search skip plain text quickly.
_MARKUP = re.compile(
    rf"""::(?P<symbol>{_NAME})(?P<call>\(\))?
    | \#(?<![\w&]\#)(?P<marked>(?=\w*(?:_|[a-z][A-Z])){_NAME})
    | \\{_COMMAND}
    | <(?: (?P<tag>(?i:b|strong|i|em|tt|code|c))>(?P<styled>.*?)</(?i:(?P=tag))>
         | a\ href="(?P<href>[^"]*)"[^>]*>(?P<anchor>.*?)</a>
         | (?P<break>(?i:br)\ ?/?>)
         | /?(?i:{_TAGS})>)
    | h(?P<url>ttps?://[^\s<>"]*[^\s<>".,;:)])
    | `(?P<code>[^`]+)`
    | \*(?<![\w*]\*)\*(?P<bold>\w[^*]*)\*\*(?!\w)
    | &(?P<entity>\#?\w+;)
    """,
    re.VERBOSE,
)
_AT_COMMAND = re.compile(r"(?<![\w\\])@(?=(?:[pcaeb]|em|ref|link) )|@(?=endlink)")
_STRAY_AT = re.compile(r"(?<!\S)@(?=[A-Z][a-z]* )")  # no command has a capital: "@The size"
_OWNER = re.compile(r"\w{1,200}$")
_STYLES = {"b": "bold", "strong": "bold", "p": "code", "c": "code", "tt": "code", "code": "code"}


def parse_inline(text: str) -> list[Inline]:
    """The parts of a paragraph, with its white space collapsed."""
    return list(_parse(text))


def plain(text: str) -> str:
    """The words of some marked-up text."""
    return inline_text(parse_inline(text))


@lru_cache(maxsize=512)  # stock notes and lists of statuses recur in hundreds of comments
def _parse(text: str) -> list[Inline]:
    text = " ".join(text.split())
    if "@" in text:
        text = _STRAY_AT.sub("", _AT_COMMAND.sub(r"\\", text))
    parts: list[Inline] = []
    words, done = "", 0
    for match in _MARKUP.finditer(text):
        words += text[done : match.start()]
        part, done = _part(match)
        if isinstance(part, str):
            words = words.rstrip() + part if part == " " else words + part
            done += part == " " and text[done : done + 1] == " "
            continue
        if match["symbol"] and words[-1:].isalnum() and (owner := _OWNER.search(words[-200:])):
            words = words.removesuffix(owner[0])
            part = Reference(f"{owner[0]}::{match['symbol']}", owner[0] + match[0])
        parts += (words if parts else words.lstrip(), part)
        words = ""
    words += text[done:]
    parts.append(words.rstrip() if parts else words.strip())
    return [part for part in parts if part != ""]


def _part(match: re.Match[str]) -> tuple[Inline, int]:
    """What some markup stands for, and where the text after it starts."""
    if name := match["symbol"]:
        return Reference(name, match[0][2:]), match.end()
    if match["word"]:
        word = _without_punctuation(match["word"])
        return _styled(match["style"], word), match.start("word") + len(word)
    return _other_part(match), match.end()


def _other_part(match: re.Match[str]) -> Inline:
    if match["target"]:
        return Reference(match["target"], match["label"] or match["target"])
    if match["linked"]:
        # NVRTC links each status to its enum; the status is the better target.
        caption = plain(match["caption"]) or match["linked"]
        is_name = caption.isidentifier() and "_" in caption
        return Reference(caption if is_name else match["linked"], caption)
    if match["marked"]:
        return Reference(match["marked"], match["marked"])
    if match["tag"]:
        return _styled(match["tag"].lower(), match["styled"])
    if match["href"]:
        return Link(match["href"], plain(match["anchor"]) or match["href"])
    if match["url"]:
        return Link(match[0], match[0])
    if match["code"]:
        return Code(match["code"].removeprefix("::"))
    if match["bold"]:
        return _styled("b", match["bold"])
    if match["entity"]:
        return html.unescape(match[0].replace("&tm;", "&trade;"))
    return " " if match["newline"] or match["break"] else match["escaped"] or ""


def _styled(style: str, text: str) -> Inline:
    words = text if text.isidentifier() else plain(text)
    if not words:
        return ""
    if _STYLES.get(style) != "code":
        return Emphasis(words, strong=style in _STYLES)
    is_link = text.startswith("::") and words.isidentifier()
    return Reference(words, words) if is_link else Code(words)


def _without_punctuation(word: str) -> str:
    """A command's argument, less the sentence's punctuation after it."""
    while len(word) > 1 and (
        word[-1] in ".,;:?!" or (word[-1] == ")" and word.count(")") > word.count("("))
    ):
        word = word[:-1]
    return word.removesuffix("'s")
