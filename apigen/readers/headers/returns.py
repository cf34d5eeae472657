"""A comment's return section, as the statuses that it lists and whatever else it says."""

import re
from collections.abc import Collection

from apigen.schema import ItemList, Paragraph, Prose, Reference, ReturnValue, plain_text

from ..description import NAME, Description, take

_WORD = re.compile(NAME)
_OPENING = re.compile(rf"({NAME})(?:$| (?:[-:] )?|: )")


def list_statuses(doc: Description, statuses: Collection[str]) -> None:
    """Move the statuses that a return section names to the comment's return values.

    A paragraph or a list item that opens with its only status is that status's text.
    """
    values: list[ReturnValue] = []
    others: Prose = []
    for block in doc.returns_text:
        items: list[Prose] = block.items if isinstance(block, ItemList) else [[block]]
        left = [item for item in items if not _add_values(values, item, statuses)]
        if left:
            others.append(ItemList(left, block.ordered) if isinstance(block, ItemList) else block)
    doc.return_values[:0] = values
    doc.returns_text = others


def _add_values(values: list[ReturnValue], item: Prose, statuses: Collection[str]) -> bool:
    """Add the statuses that an item names, and tell whether they hold all that it says."""
    words = _WORD.findall(plain_text(item))
    named = [word for word in words if word in statuses]
    opening, text = take(item, _OPENING)
    if opening and named == [opening[1]] and (len(words) == 1 or words[1] not in _linked(item)):
        values.append(ReturnValue(opening[1], text))
        return True
    is_list = bool(statuses) and {*words} <= {*named, *_linked(item)}
    values += map(ReturnValue, words if is_list else named)
    return is_list


def _linked(item: Prose) -> set[str]:
    parts = (part for block in item if isinstance(block, Paragraph) for part in block.content)
    return {part.target for part in parts if isinstance(part, Reference)}
