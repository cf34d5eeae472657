"""The history as pages show it: a timeline for each symbol, and badges."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from apigen.diff import Change, Severity
from apigen.diff.report import Line, sections
from apigen.history import History

from .catalog import Catalog
from .outline import Entry

Outcome = Literal["since", "removed", "renamed", "changed", "noted", "present", "unknown"]

# What the diff's rules mean for the symbol or member that they name. Any other is "changed".
_OUTCOMES: dict[str, Outcome] = {
    **dict.fromkeys(["added", "field-added", "enumerator-added"], "since"),
    **dict.fromkeys(["removed", "field-removed", "enumerator-removed"], "removed"),
    **dict.fromkeys(["renamed", "name-folded"], "renamed"),
    **dict.fromkeys(["deprecated", "undeprecated", "errors-changed"], "noted"),
}
_ENDINGS = ("removed", "renamed")
_BRIEF_RULES = ("added", "removed", "deprecated")


class Event(NamedTuple):
    """A line of a symbol's history. `entry` is its page in that release, if it has one."""

    outcome: Outcome
    catalog: Catalog
    baseline: Catalog | None
    entry: Entry | None
    changes: Sequence[Change] = ()

    @property
    def badge(self) -> str:
        """Across a gap between releases, it does not say in which of them the event took place."""
        release = self.catalog.release
        if self.baseline is None or release.follows(self.baseline.release):
            words = "since" if self.outcome == "since" else f"{self.outcome} in"
            return f"{words} {release.label}"
        if self.outcome == "since":
            return f"since {release.label} (not in {self.baseline.release.label})"
        return f"{self.outcome} by {release.label}"

    @property
    def lines(self) -> list[Line]:
        """The changes in words, with a long run of members on one line."""
        brief = [each for each in self.changes if each.rule in _BRIEF_RULES and not each.member]
        rest = sections([each for each in self.changes if each not in brief])
        return [
            *(Line("", each.message, each.rule) for each in brief),
            *(line for section in rest for item in section.entries for line in item.lines),
        ]


class SiteHistory(History[Catalog]):
    def __init__(self, catalogs: Sequence[Catalog]) -> None:
        super().__init__(catalogs)
        self.catalogs = catalogs
        self._age = {catalog: number for number, catalog in enumerate(catalogs)}
        names = dict.fromkeys((e.api, e.name) for each in catalogs for e in each.entries.values())
        self._timelines = {(api, name): list(self._events(api, name)) for api, name in names}

    def totals(self, catalog: Catalog, *apis: str) -> dict[Severity, int]:
        """How many changes of each severity a release brought, to some APIs or to all."""
        steps = filter(None, (self.step(catalog, api) for api in apis or catalog.outlines))
        counts = Counter(change.severity for step in steps for change in step.changes)
        return {severity: counts[severity] for severity in Severity if counts[severity]}

    def timeline(self, entry: Entry) -> list[Event]:
        """A symbol's history, oldest first."""
        return self._timelines[entry.api, entry.name]

    def badges(self, catalog: Catalog, entry: Entry) -> list[Event]:
        """When the symbol came and last changed, as of one release, and when it went after it."""
        return self._as_of(catalog, self.timeline(entry))

    def member_badges(self, catalog: Catalog, entry: Entry) -> dict[str, list[Event]]:
        """The same for its fields or enumerators, by name."""
        timelines: dict[str, list[Event]] = defaultdict(list)
        for event in self.timeline(entry):
            for change in event.changes:
                if change.member:
                    outcome = _OUTCOMES.get(change.rule, "changed")
                    timelines[change.path or change.member].append(event._replace(outcome=outcome))
        return {name: self._as_of(catalog, events) for name, events in timelines.items()}

    def gone(self, catalog: Catalog) -> Iterator[tuple[Catalog, Entry]]:
        """Each symbol that was removed by this release, with the last release that has it."""
        for (api, name), events in self._timelines.items():
            past = [event for event in events if self._age[event.catalog] <= self._age[catalog]]
            last = past[-1].baseline if past and past[-1].outcome == "removed" else None
            if last and (entry := _own_entry(last, api, name)):
                yield last, entry

    def _as_of(self, catalog: Catalog, events: list[Event]) -> list[Event]:
        badges: list[Event] = []
        for event in events:
            if self._age[event.catalog] > self._age[catalog]:
                if event.outcome in _ENDINGS:
                    return [*badges, event]
            elif event.outcome == "since":
                badges = [event]
            elif event.outcome == "changed":
                badges = [*(badge for badge in badges if badge.outcome == "since"), event]
        return badges

    def _events(self, api: str, name: str) -> Iterator[Event]:
        shown = False
        for moment in self.moments(api, name):
            catalog, changes = moment.release, moment.changes
            entry = _own_entry(catalog, api, name)
            if moment.step and changes:
                yield Event(_outcome(changes), catalog, moment.step.old, entry, changes)
            elif bool(entry) != shown:
                yield Event("present" if entry else "unknown", catalog, None, entry)
            shown = bool(entry)


def _own_entry(catalog: Catalog, api: str, name: str) -> Entry | None:
    entry = catalog.entry(name, api)
    return entry if entry and (entry.api, entry.name) == (api, name) else None


def _outcome(changes: list[Change]) -> Outcome:
    outcomes = [(_OUTCOMES.get(change.rule, "changed"), change.member) for change in changes]
    for outcome, member in outcomes:
        if outcome in ("since", *_ENDINGS) and member is None:
            return outcome
    return "noted" if all(outcome == "noted" for outcome, _ in outcomes) else "changed"
