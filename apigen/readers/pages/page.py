"""What a format finds on a page: declarations as printed, and what is said of them."""

from dataclasses import dataclass, field
from pathlib import Path

from apigen.schema import Chapter, Group

from ..description import Description


@dataclass(slots=True)
class Excerpt:
    """One appearance of a declaration, as C text. The same one may appear many times.

    `members` are an enum's enumerators (`NAME = 1`) or a record's fields; the field `union {`
    opens a nested record, and `} name` closes it. `in_order` says that they are all there, in
    their true order. `anchor` is equal for appearances of one declaration, where the page has it.
    """

    text: str
    description: Description = field(default_factory=Description)
    group: str | None = None
    anchor: str | None = None
    members: list["Excerpt"] = field(default_factory=list)
    in_order: bool = False


@dataclass(slots=True)
class Page:
    """One file's contents.

    `manual` is the title of the document that the page is part of. `groups` are those that it
    describes, and `mentioned_groups` those that it only names. `aliases` are the names under
    which it links to a record's page, where they differ from the record's own.
    `unread_functions` counts those that it describes without a declaration that could be found.
    `subject` is the name in the title of a member's page, which may hold nothing else.
    """

    path: Path
    format: str
    manual: str = ""
    version: str | None = None
    excerpts: list[Excerpt] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    mentioned_groups: list[Group] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=list)
    aliases: dict[str, str] = field(default_factory=dict)
    linked_groups: set[str] = field(default_factory=set)
    cut: bool = False
    unread_functions: int = 0
    subject: str | None = None

    @property
    def is_blank(self) -> bool:
        """Whether it has no part of the reference, as a chapter or an index has none."""
        return not (self.excerpts or self.groups)
