"""The arguments with which the user's C and C++ call a function."""

import re

from tree_sitter import Node

from .conditions import call_in_macro
from .declarations import Declarations, Spot
from .expressions import TypeFinder, Types
from .mentions import Mention
from .preprocessor import Preprocessor, Reach
from .release_names import ReleaseNames, Type
from .source import SourceFile
from .syntax import text_of

# With one of these among its tokens, a list's commas do not tell how many arguments it has.
_UNCOUNTABLE = {"{", "<", "#", "...", "__VA_ARGS__"}


class ArgumentFinder:
    def __init__(
        self, declarations: Declarations, preprocessor: Preprocessor, names: ReleaseNames
    ) -> None:
        self._declarations, self._preprocessor, self._names = declarations, preprocessor, names

    def of(self, mention: Mention) -> list[Types] | None:
        """None unless the name is called, with arguments that can be counted."""
        spot = self._declarations.spot(mention.file, mention.offset)
        listed = None if mention.form == "pasted" else _argument_list(spot.node)
        if listed is None:
            return self._from_a_macro(mention)
        arguments = [spot.at(each) for each in listed.named_children]
        if listed.has_error or not all(self._is_always_one(each, mention) for each in arguments):
            return None
        return [TypeFinder(self._declarations, self._names.known).type_of(x) for x in arguments]

    def _from_a_macro(self, mention: Mention) -> list[Types] | None:
        """As in `CALL(f, (a, b))`. They are counted, and their types stay unknown."""
        if not (invocation := mention.invocation):
            return None
        counts = set()
        for _, macro in self._declarations.macros(invocation.macro, mention.file):
            arguments = call_in_macro(invocation.word, macro, invocation.following)
            if arguments is None or any(
                _UNCOUNTABLE.intersection(each) or self._is_a_list(each[0], mention.file)
                for each in arguments
            ):
                return None
            counts.add(len(arguments))
        return [[Type()]] * counts.pop() if len(counts) == 1 else None

    def _is_always_one(self, argument: Spot, call: Mention) -> bool:
        node, file = argument.node, argument.file
        name = text_of(node.children[0] if node.type == "call_expression" else node)
        if node.type == "parameter_pack_expansion" or self._is_a_list(name, file):
            return False
        return self._preprocessor.reach_within(file, argument.offset, call.offset) is Reach.SURE

    def _is_a_list(self, name: str, file: SourceFile) -> bool:
        """Whether a name is a macro that may stand for several arguments."""
        bodies = (macro.body or "" for _, macro in self._declarations.macros(name, file))
        return name == "__VA_ARGS__" or any("," in re.sub(r"\(.*\)|\{.*\}", "", x) for x in bodies)


def _argument_list(name: Node) -> Node | None:
    while name.parent and _stands_for(name.parent, name):
        name = name.parent
    call = name.parent
    if call is None or call.type != "call_expression":
        return None
    return call.child_by_field_name("arguments")


def _stands_for(parent: Node, name: Node) -> bool:
    """`::f`, `api.f`, `f<T>` and `(f)` are called as `f` is."""
    parts = (parent.child_by_field_name(each) for each in ("name", "field"))
    return name in parts or parent.type == "parenthesized_expression"
