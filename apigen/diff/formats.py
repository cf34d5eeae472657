"""A report as JSON, Markdown and HTML. The terminal's form is in `text`."""

import json
import re

import msgspec

from .report import Report

# An underscore inside a word is no markup, and names are full of them.
_MARKUP = re.compile(r"[\\`*\[\]<>&|~#$@]|(?<![A-Za-z0-9])_|_(?![A-Za-z0-9])")


def as_json(report: Report) -> str:
    document = {
        "old": report.old,
        "new": report.new,
        "changes": report.changes,
        "accepted": report.accepted,
        "not_compared": report.not_compared,
    }
    return json.dumps(msgspec.to_builtins(document), indent=2) + "\n"


def as_markdown(report: Report) -> str:
    return _render("report.md.jinja", report)


def as_html(report: Report) -> str:
    return _render("report.html.jinja", report)


def _render(template: str, report: Report) -> str:
    from apigen.templating import environment  # late: the other forms do without Jinja

    templates = environment("diff")
    templates.filters.update(words=_markdown_words, code=_markdown_code)
    return templates.get_template(template).render(report=report)


def _markdown_words(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def _markdown_code(text: str) -> str:
    text = " ".join(text.split())
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence, space = "`" * (longest + 1), " " if longest else ""
    return f"{fence}{space}{text}{space}{fence}"
