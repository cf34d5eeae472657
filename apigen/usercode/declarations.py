"""Finding where the user's C and C++ declare a name."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from tree_sitter import Node

from .blanking import blank, spaces
from .codebase import CodeBase
from .preprocessor import Preprocessor
from .source import Macro, SourceFile, occurrences
from .syntax import Piece, ancestors, piece_span, piece_starts

RECORDS = {"struct_specifier", "class_specifier", "union_specifier"}
_PARAMETERS = {"parameter_declaration", "optional_parameter_declaration"}
_STATEMENTS = {"declaration", "field_declaration", "type_definition"}
_WITH_DECLARATORS = {*_PARAMETERS, *_STATEMENTS, "function_definition", "for_range_loop"}
_TEMPLATE_PARAMETERS = {"type_parameter_declaration", "optional_type_parameter_declaration"}
_SCOPES = {
    *("compound_statement", "for_statement", "for_range_loop", "if_statement", "while_statement"),
    *("function_definition", "lambda_expression", "catch_clause", "field_declaration_list"),
}
# Macros that the grammar cannot place: `API` in `class API Device {` and `API Device *find();`,
# and `BEGIN_NAMESPACE` on a line of its own.
_DECORATION = re.compile(
    rb"""\b[A-Z][A-Z\d_]{2,}
    (?= \s+ (?!const\s*[&*]|final\b) [A-Za-z_][\w:]*\b (?:<[^;(){}]{0,200}>)?
        (?:[\s*&]+[A-Za-z_]|\s*[:{])
      | [ \t]*\n \s*(?:class|struct|template|namespace|using|typedef)\b )""",
    re.VERBOSE,
)
_AROUND_A_MACRO = b"void _(){", b";}"


class Spot(NamedTuple):
    """A node, and where it is."""

    file: SourceFile
    piece: Piece
    node: Node

    @property
    def offset(self) -> int:
        return self.piece.start + self.node.start_byte

    def at(self, node: Node) -> "Spot":
        return self._replace(node=node)

    def field(self, name: str) -> "Spot | None":
        child = self.node.child_by_field_name(name)
        return child and self.at(child)


class Declaration(NamedTuple):
    """`spot` is the whole of it. Its declarator adds `depth` pointers. A global has no `scope`."""

    spot: Spot
    scope: Node | None
    depth: int = 0
    value: Node | None = None


class Declarations:
    """The code that one release compiles, parsed where a question needs it."""

    def __init__(self, code: CodeBase, preprocessor: Preprocessor) -> None:
        self._code, self._preprocessor = code, preprocessor
        self._dead_spans = cache(preprocessor.dead_spans)
        self.outside = lru_cache(maxsize=32)(self._outside)

    def spot(self, file: SourceFile, offset: int) -> Spot:
        if macro := file.macro_at(offset):
            before, after = _AROUND_A_MACRO
            body = (macro.body or "").encode()
            piece = Piece(before + body + after, macro.end - len(body) - len(before))
        else:
            piece = _piece_at(file, self._dead_spans(file), offset)
        return Spot(file, piece, piece.node_at(offset))

    def local(self, name: str, spot: Spot) -> list[Declaration]:
        """Those of the innermost block or class around a spot that declares the name."""
        here = spot.node.start_byte
        found = [
            (each.scope.start_byte, each)
            for each in declared_in(spot.file, spot.piece, name)
            if each.scope and each.scope.start_byte <= here < each.scope.end_byte
            if each.spot.node.start_byte <= here or each.scope.type == "field_declaration_list"
        ]
        innermost = max((start for start, _ in found), default=0)
        return [each for start, each in found if start == innermost]

    def macros(self, name: str, file: SourceFile) -> list[tuple[SourceFile, Macro]]:
        """Every definition that a file may see."""
        definers = set(self._code.definers.get(name, ()))
        for files in self._code.seen_from(file) if definers else ():
            found = [
                (each, macro)
                for each in files
                if each in definers
                for macro in each.macros[name]
                if macro.body is not None and self._preprocessor.reach(each, macro.start)
            ]
            if found:
                return found
        return []

    def arguments_for(self, macro: Macro, parameter: str) -> Iterator[Spot | None]:
        """What each compiled use of a macro gives it for a parameter."""
        index = (macro.parameters or []).index(parameter)
        for file in (each for each in self._code.holders(macro.name) if not each.is_python):
            for offset in occurrences(file.code, macro.name):
                around = file.macro_at(offset)
                is_its_definition = around and around.name == macro.name
                if is_its_definition or not self._preprocessor.reach(file, offset):
                    continue
                spot = self.spot(file, offset)
                listed = spot.node.next_sibling
                given = listed.named_children if listed and listed.type == "argument_list" else []
                yield spot.at(given[index]) if index < len(given) else None

    def _outside(self, name: str, file: SourceFile) -> list[Declaration]:
        """Those that no function holds, in the nearest files that have any."""
        for files in self._code.seen_from(file):
            holders = (each for each in files if each.has(name) and not each.is_python)
            if found := [each for holder in holders for each in self._global_in(holder, name)]:
                return found
        return []

    def _global_in(self, file: SourceFile, name: str) -> Iterator[Declaration]:
        if not _unqualified(file.code, name):
            return
        dead = self._dead_spans(file)
        code, starts = _compiled(file, dead)
        for start in dict.fromkeys(piece_span(starts, at)[0] for at in _unqualified(code, name)):
            for each in declared_in(file, _piece_at(file, dead, start), name):
                is_global = each.scope is None or _is_nested_type(each)
                if is_global and self._preprocessor.reach(file, each.spot.offset):
                    yield each


@lru_cache(maxsize=8)
def declared_in(file: SourceFile, piece: Piece, name: str) -> list[Declaration]:
    nodes = (piece.node_at(piece.start + at) for at in _unqualified(piece.code, name))
    return list(filter(None, (declaration_of(Spot(file, piece, node)) for node in nodes)))


def _unqualified(code: bytes, name: str) -> list[int]:
    """Where a name may be declared. Without this, `std` would have every header parsed."""
    found = (at for at in occurrences(code, name) if not code.startswith(b"::", at + len(name)))
    return [at for at in found if not code.endswith((b"::", b"namespace "), 0, at)]


def declaration_of(name: Spot) -> Declaration | None:
    """What a name's node declares, if it does."""
    node, depth, value = name.node, 0, None
    for parent in ancestors(node):
        if _names_it(parent, node):
            return Declaration(name.at(parent), _scope(parent))
        if parent.type == "structured_binding_declarator":
            return Declaration(name.at(parent), _scope(parent))
        if parent.type in _WITH_DECLARATORS and node in parent.children_by_field_name("declarator"):
            return Declaration(name.at(parent), _scope(parent), depth, value)
        inner = parent.child_by_field_name("declarator")
        if not parent.type.endswith("_declarator") or inner not in (None, node):
            break
        depth += parent.type in ("pointer_declarator", "array_declarator")
        node, value = parent, parent.child_by_field_name("value")
    return None


def _names_it(parent: Node, node: Node) -> bool:
    if parent.type in _TEMPLATE_PARAMETERS:
        return node == parent.named_children[0]
    has_body = parent.type in (*RECORDS, "enum_specifier") and parent.child_by_field_name("body")
    declares = has_body or parent.type in ("alias_declaration", "enumerator")
    return bool(declares) and node == parent.child_by_field_name("name")


def _scope(declaration: Node) -> Node | None:
    if declaration.type == "for_range_loop":
        return declaration
    is_parameter = declaration.type in _PARAMETERS | _TEMPLATE_PARAMETERS
    scopes = _SCOPES | _STATEMENTS | {"template_declaration"} if is_parameter else _SCOPES
    return next((each for each in ancestors(declaration) if each.type in scopes), None)


def _is_nested_type(declaration: Declaration) -> bool:
    """Code outside its class names it as `Class::Type`, and qualifiers are not followed."""
    in_class = declaration.scope is not None and declaration.scope.type == "field_declaration_list"
    types = (*RECORDS, "type_definition", "alias_declaration")
    return in_class and declaration.spot.node.type in types


_Spans = tuple[tuple[int, int], ...]


@lru_cache(maxsize=2)
def _compiled(file: SourceFile, dead: _Spans) -> tuple[bytes, list[int]]:
    """The code less its directives and dead branches, and where its pieces start."""
    code = bytearray(file.code)
    for start, end in (*dead, *((each.start, each.end) for each in file.directives)):
        blank(code, start, end)
    result = bytes(code)
    return result, piece_starts(result, python=False)


def _piece_at(file: SourceFile, dead: _Spans, offset: int) -> Piece:
    return _piece(file, dead, *piece_span(_compiled(file, dead)[1], offset))


@lru_cache(maxsize=12)
def _piece(file: SourceFile, dead: _Spans, start: int, end: int | None) -> Piece:
    code = _compiled(file, dead)[0][start:end]
    return Piece(_DECORATION.sub(spaces, code), start)
