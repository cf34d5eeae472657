"""A report as SARIF 2.1.0, which code hosts show on the lines of a pull request."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from apigen.usercode.excerpts import Use

from .change import Change, Severity
from .report import Report, describe_breaks
from .rules import RULES

_Object = dict[str, object]
_LEVELS = {Severity.BREAKING: "error", Severity.DEPRECATION: "warning"}
_ESCAPES = str.maketrans({"[": "\\[", "]": "\\]", "{": "{{", "}": "}}"})


def as_sarif(report: Report) -> str:
    rules = [
        {"id": name, "shortDescription": {"text": RULES[name].description}}
        for name in sorted({change.rule for change in report.changes})
    ]
    gaps = [
        {"level": "note", "message": {"text": _plain(f"Not compared: {gap}")}}
        for gap in report.not_compared
    ]
    run = {
        "tool": {"driver": {"name": "apigen", "rules": rules}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": gaps}],
        "results": [result for change in report.changes for result in _results(change, report)],
    }
    schema = "https://json.schemastore.org/sarif-2.1.0.json"
    return json.dumps({"$schema": schema, "version": "2.1.0", "runs": [run]}, indent=2) + "\n"


def _results(change: Change, report: Report) -> Iterator[_Object]:
    """One for each line; without `--uses`, one for the symbol."""
    breaks = describe_breaks([change.breaks])
    text = f"From {report.old} to {report.new}, {change.subject} {change.message}."
    text += f" That {breaks}." if breaks else ""
    level = _LEVELS.get(change.severity, "note")
    uses: Sequence[Use | None] = change.uses
    for use in uses or [None]:
        certain = use is None or use.certain
        place = {"logicalLocations": [{"fullyQualifiedName": change.subject}]}
        yield {
            "ruleId": change.rule,
            "level": "warning" if level == "error" and not certain else level,
            "message": {"text": _plain(text if certain else f"Possible: {text}")},
            "locations": [{"physicalLocation": _location(use)} if use else place],
            "properties": {"breaks": change.breaks, "certain": certain},
        }


def _location(use: Use) -> _Object:
    """Hosts match paths from the repository's root, where CI runs."""
    path = Path(use.file)
    if path.is_relative_to(Path.cwd()):
        path = path.relative_to(Path.cwd())
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix(), errors="surrogateescape")
    return {"artifactLocation": {"uri": uri}, "region": {"startLine": use.line}}


def _plain(text: str) -> str:
    """In a message, square brackets would make a link, and braces a placeholder."""
    return text.translate(_ESCAPES)
