"""The types of the user's C and C++ expressions, as far as their declarations tell.

Each answer is a list, since branches, overloads and namespaces may give a name several meanings.
A standard container counts as a pointer to its items.
"""

import re
from collections.abc import Iterable, Set
from itertools import islice
from typing import NamedTuple

from .declarations import RECORDS, Declaration, Declarations, Spot, declared_in
from .release_names import Type
from .syntax import ancestors, text_of

ZERO, NULL, BRACES = Type("0"), Type("nullptr"), Type("{}")
_NUMBER = Type("int")
_LITERALS = {
    **dict.fromkeys(["char_literal", "true", "false", "sizeof_expression"], _NUMBER),
    **dict.fromkeys(
        ["unary_expression", "sized_type_specifier", "enum_specifier", "enumerator"], _NUMBER
    ),
    "string_literal": Type("char", depth=1),
    "null": NULL,
    "initializer_list": BRACES,
}
_NAMES = {"identifier", "type_identifier", "namespace_identifier", "primitive_type"}
# Nodes that have the type of one of their parts.
_SAME_AS = {
    "binary_expression": "left",
    "assignment_expression": "left",
    "comma_expression": "right",
    "update_expression": "argument",
    "cast_expression": "type",
    "compound_literal_expression": "type",
    "call_expression": "function",
}
_CONTAINER = re.compile(
    r"\w*(vector|array|deque|list|set|span|optional|_ptr|map)|make_(unique|shared)"
)
# A container's methods, by the pointers that their results have more than it.
_ITEM_METHODS = {
    **dict.fromkeys(["at", "front", "back", "value"], -1),
    **dict.fromkeys(["get", "data", "begin", "find"], 0),
}
_TRAILING = "trailing_return_type"
_MOST_STEPS = 120


class Own(NamedTuple):
    """A struct or class of the user's."""

    spot: Spot
    depth: int = 0


Types = list[Type | Own]


class TypeFinder:
    """Answers one question, in a bounded number of steps. `known` are the library's names."""

    def __init__(self, declarations: Declarations, known: Set[str]) -> None:
        self._declarations, self._known = declarations, known
        self._steps = 0
        self._following: list[Declaration] = []

    def type_of(self, spot: Spot | None) -> Types:
        """Of an expression, or of a type as it is written."""
        self._steps += 1
        found = self._type_of(spot) if spot and self._steps < _MOST_STEPS else []
        return found or [Type()]

    def owner_of(self, name: Spot) -> Types:
        """The record in which a field's name is looked up."""
        parent = name.at(name.node.parent or name.node)
        if parent.node.type == "field_designator" and (pair := parent.node.parent) and pair.parent:
            owners = self._initialized(name.at(pair.parent))
            for earlier in pair.children_by_field_name("designator"):
                if earlier.end_byte <= parent.node.start_byte and earlier.type == parent.node.type:
                    owners = self._members(owners, text_of(earlier.named_children[0]))
            return owners
        part = {"field_expression": "argument", "offsetof_expression": "type"}
        return self.type_of(parent.field(part.get(parent.node.type, "scope")))

    def _type_of(self, spot: Spot) -> Types:
        node, kind = spot.node, spot.node.type
        if kind == "number_literal":
            return [ZERO if text_of(node) == "0" else _NUMBER]
        if kind in _LITERALS:
            return [_LITERALS[kind]]
        if kind in _NAMES:
            return self._named(text_of(node), spot)
        if text_of(node.child_by_field_name("function")) == "std::move":
            return self.type_of(spot.at(node.children[-1].children[1]))
        if kind in _SAME_AS:
            return self.type_of(spot.field(_SAME_AS[kind]))
        if kind in RECORDS:
            return [Own(spot)] if spot.field("body") else self.type_of(spot.field("name"))
        match kind:
            case "parenthesized_expression" | "decltype" if node.named_children:
                return self.type_of(spot.at(node.named_children[-1]))
            case "conditional_expression":
                yes, no = spot.field("consequence"), spot.field("alternative")
                return self.type_of(yes) + self.type_of(no)
            case "field_expression":
                owners = self.type_of(spot.field("argument"))
                return self._members(owners, text_of(node.child_by_field_name("field")))
            case "qualified_identifier":
                return self._qualified(spot)
            case "template_type" | "template_function":
                return self._template(spot)
            case "this":
                return _deeper(self._enclosing_class(spot), 1)
        return self._indirect(spot)

    def _qualified(self, spot: Spot) -> Types:
        """Namespaces are not told apart, but classes are."""
        scope, name = spot.field("scope"), text_of(spot.node.child_by_field_name("name"))
        owners = self.type_of(scope)
        if name.endswith("iterator") and all(owner.depth for owner in owners):
            return owners
        holders = [owner for owner in owners if self._own_member(owner, name)]
        return self._members(holders, name) or self.type_of(spot.field("name"))

    def _indirect(self, spot: Spot) -> Types:
        match spot.node.type:
            case "pointer_expression" | "subscript_expression":
                is_address = text_of(spot.node.child_by_field_name("operator")) == "&"
                types = self.type_of(spot.field("argument"))
                return _deeper(types, 1 if is_address else -1)
            case "type_descriptor" | "new_expression":
                stars = text_of(spot.node.child_by_field_name("declarator")).count("*")
                is_new = spot.node.type == "new_expression"
                return _deeper(self.type_of(spot.field("type")), stars + is_new)
        return []

    def _named(self, name: str, spot: Spot) -> Types:
        if name in self._known or spot.node.type == "primitive_type":
            return [Type(name)]
        if (macro := spot.file.macro_at(spot.offset)) and name in (macro.parameters or ()):
            given = islice(self._declarations.arguments_for(macro, name), _MOST_STEPS)
            return [each for argument in given for each in self.type_of(argument)]
        if found := self._declarations.local(name, spot):
            return self._declared(found)
        if macros := self._declarations.macros(name, spot.file):
            return [each for _, macro in macros for each in self._expanded(macro.body or "", spot)]
        if spot.node.type == "identifier":
            members = self._members(self._enclosing_class(spot), name)
            if members := [each for each in members if isinstance(each, Own) or each.name]:
                return members
        return self._declared(self._declarations.outside(name, spot.file)) or [Type(name)]

    def _expanded(self, body: str, spot: Spot) -> Types:
        """Only of a macro that stands for one name or number."""
        self._steps += 10
        word = body.strip("() \t").removeprefix("struct ")
        if word.isidentifier() and self._steps < _MOST_STEPS:
            return self._named(word, spot) or [Type()]
        return [ZERO if word == "0" else _NUMBER if re.fullmatch(r"-?\d\w*", word) else Type()]

    def _declared(self, declarations: Iterable[Declaration]) -> Types:
        found: Types = []
        for each in declarations:
            if each not in self._following:  # as `typedef struct S S` would have it
                self._following.append(each)
                found += self._declared_type(each)
                self._following.pop()
        return found

    def _declared_type(self, declaration: Declaration) -> Types:
        spot, _, depth, value = declaration
        written = spot.field("type")
        if spot.node.type in (*RECORDS, "enum_specifier", "enumerator"):
            return self.type_of(spot)
        if not written or written.node.type != "placeholder_type_specifier":
            return _deeper(self.type_of(written), depth)
        declarator = spot.node.child_by_field_name("declarator")
        if declarator and (last := declarator.children[-1:]) and last[0].type == _TRAILING:
            return self.type_of(spot.at(last[0].children[-1]))
        if spot.node.type == "for_range_loop":
            return _deeper(self.type_of(spot.field("right")), -1)
        return [_NUMBER if x == ZERO else x for x in self.type_of(value and spot.at(value))]

    def _template(self, spot: Spot) -> Types:
        name = text_of(spot.node.child_by_field_name("name"))
        listed = spot.node.child_by_field_name("arguments")
        arguments = [spot.at(each) for each in listed.named_children] if listed else []
        if arguments and name.endswith("_cast"):
            return self.type_of(arguments[0])
        if arguments and _CONTAINER.fullmatch(name):
            return _deeper(self.type_of(arguments[-1 if name.endswith("map") else 0]), 1)
        return self.type_of(spot.field("name"))

    def _members(self, owners: Types, name: str) -> Types:
        found: Types = []
        for owner in owners:
            if owner.depth > 0 and name in _ITEM_METHODS and not self._own_member(owner, name):
                found += _deeper([owner], _ITEM_METHODS[name])
            elif isinstance(owner, Type) and name == "second":  # of a map's entry
                found.append(owner._replace(depth=0))
            elif isinstance(owner, Type):
                found.append(Type(owner.name, (*owner.members, name)))
            else:
                members = self._declared(self._own_member(owner, name))
                found += members or self._members(self._bases(owner), name) or [Type()]
        return found

    def _bases(self, record: Own) -> Types:
        clauses = (x for x in record.spot.node.children if x.type == "base_class_clause")
        names = [x for each in clauses for x in each.named_children if x.type != "access_specifier"]
        return [each for name in names for each in self.type_of(record.spot.at(name))]

    def holders(self, owners: Types, name: str) -> Types:
        """A class that lacks a member has it from a base, or through an `operator->` of its own."""
        found: Types = []
        for owner in owners:
            if isinstance(owner, Own) and not self._own_member(owner, name):
                found += self.holders(self._bases(owner), name) or [Type()]
            else:
                found.append(owner)
        return found

    def bases_for(self, name: Spot) -> Types:
        """The library's structs in which a name that stands alone in a method is looked up."""
        text = text_of(name.node)
        if name.node.type != "identifier" or self._declarations.local(text, name):
            return []
        holders = self.holders(self._enclosing_class(name), text)
        return [each for each in holders if isinstance(each, Type) and each.name in self._known]

    def _own_member(self, owner: Type | Own, name: str) -> list[Declaration]:
        body = owner.spot.field("body") if isinstance(owner, Own) else None
        if not body:
            return []
        inside = [
            each
            for each in declared_in(body.file, body.piece, name)
            if each.scope and each.scope.type == body.node.type
            if body.node.start_byte <= each.scope.start_byte < body.node.end_byte
        ]
        # The others are those of an anonymous union, or of a nested class.
        return [each for each in inside if each.scope == body.node] or inside

    def _enclosing_class(self, spot: Spot) -> Types:
        for node in ancestors(spot.node):
            if node.type in RECORDS:
                return [Own(spot.at(node))]
            name = spot.at(node).field("declarator") if node.type == "function_definition" else None
            while name and name.node.type.endswith("_declarator"):
                name = name.field("declarator") or spot.at(name.node.children[-1])
            scope = None
            while name and name.node.type == "qualified_identifier":
                scope, name = name.field("scope"), name.field("name")
            if scope:
                return [each for each in self.type_of(scope) if isinstance(each, Own)]
        return []

    def _initialized(self, braces: Spot) -> Types:
        """The type that a list in braces gives a value to."""
        parent = braces.at(braces.node.parent or braces.node)
        match parent.node.type:
            case "init_declarator":
                return self.type_of(parent.at(parent.node.parent or parent.node).field("type"))
            case "compound_literal_expression" | "assignment_expression":
                return self.type_of(parent)
            case "initializer_pair":
                last = parent.node.children_by_field_name("designator")[-1]
                if last.type == "field_designator":
                    name = braces.at(last.named_children[0])
                    return self._members(self.owner_of(name), text_of(name.node))
        return [Type()]


def _deeper(types: Types, levels: int) -> Types:
    """Going below a class of the user's calls an operator of its own, whose result is unknown."""
    return [
        Type()
        if isinstance(each, Own) and each.depth + levels < 0
        else each._replace(depth=each.depth + levels)
        for each in types
    ]
