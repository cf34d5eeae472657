"""The entries of a user's overlay that had no effect on any API, and why."""

from collections.abc import Collection, Iterator, Sequence
from fnmatch import filter as matching

import msgspec

from apigen.apis.given import GivenOverlay
from apigen.apis.overlay import Overlay, RoleEntry
from apigen.apis.overlay_files import mistake, suggestion
from apigen.schema import Api, Shapes, walk_fields
from apigen.schema.checks import Access
from apigen.schema.declarations import parameters

from .accesses import lacking, owners_of
from .stated import Stated

_NAMING_FUNCTIONS = (
    "status_as_value",
    "outputs_on_error",
    "negative_on_error",
    "destroys",
    "undo",
    "logs",
)
_TAKING_GLOBS = ("tolerated", "elements")
_LIBRARY_SYMBOLS = ("status", "not_ready", "too_small", "name_function", "message_function")


def unapplied(given: GivenOverlay, apis: Sequence[Api]) -> Iterator[str]:
    overlay = msgspec.convert(given.overlay, Overlay)
    readers = [Stated(api, Shapes(api), overlay) for api in apis]
    typedefs = (typedef for api in apis for typedef in api.typedefs)
    of_callbacks = [f"{each.name}.{param.name}" for each in typedefs for param in parameters(each)]
    for key, entry in overlay.params.items():
        if not matching(of_callbacks, key) and (problem := _param_problem(key, entry, readers)):
            yield mistake(given.path, ["params", key], problem)
    for key, entry in overlay.fields.items():
        if problem := _field_problem(key, entry, apis, readers):
            yield mistake(given.path, ["fields", key], problem)
    for key, accesses in overlay.accesses.items():
        problems = (_access_problem(key, each, apis, readers) for each in accesses)
        if problem := next(filter(None, problems), None):
            yield mistake(given.path, ["accesses", key], problem)
    for keys, name, known in _named(given, overlay, apis):
        if name not in known and not (keys[0] in _TAKING_GLOBS and matching(known, name)):
            yield mistake(given.path, keys, f"there is no {name}{suggestion(name, known)}")


def _no_match(key: str, paths: Collection[str]) -> str:
    owner = key.partition(".")[0] + "."
    near = [path for path in paths if path.startswith(owner)] or paths
    return f"it matches nothing{suggestion(key, near)}"


def _param_problem(key: str, entry: RoleEntry, readers: list[Stated]) -> str | None:
    """None if the entry suits any parameter that it matches."""
    paths: list[str] = []
    problems = []
    for stated in readers:
        params = {f"{f.name}.{p.name}": (f, p) for f in stated.functions.values() for p in f.params}
        paths += params
        for function, param in (params[path] for path in matching(params, key)):
            problems.append(
                stated.wrong_shape(entry, param) or stated.misfit(entry, function, param)
            )
    if not problems:
        return _no_match(key, paths)
    return problems[0] if all(problems) else None


def _field_problem(
    key: str, entry: RoleEntry, apis: Sequence[Api], readers: list[Stated]
) -> str | None:
    paths: list[str] = []
    for api, stated in zip(apis, readers, strict=True):
        for struct in api.structs:
            fields = [each.field for each in walk_fields(struct.fields)]
            own = {f"{name}.{f.name}": f for name in stated.names_of(struct) for f in fields}
            paths += own
            roles = (stated.field(struct, own[path], fields) for path in matching(own, key))
            if any(role and (role.default is not None or not entry.constant) for role in roles):
                return None
    if matching(paths, key):
        return "it names a field or a constant that is not there, or does not suit the field's type"
    return _no_match(key, paths)


def _access_problem(
    key: str, access: Access, apis: Sequence[Api], readers: list[Stated]
) -> str | None:
    lacks = [
        lacking(access, owner, stated)
        for api, stated in zip(apis, readers, strict=True)
        for owner in owners_of(key, api)
    ]
    if not lacks:
        return _no_match(key, [each.name for api in apis for each in owners_of("*", api)])
    return f"there is no {lacks[0][0]}" if all(lacks) else None


def _named(
    given: GivenOverlay, overlay: Overlay, apis: Sequence[Api]
) -> Iterator[tuple[list[str], str, set[str]]]:
    """Each other name that the overlay uses, with its key and the names that it may be."""
    functions = {function.name for api in apis for function in api.functions}
    params = {each.name or "" for api in apis for f in api.functions for each in f.params}
    symbols = {symbol.name for api in apis for symbol in api.symbols()}
    symbols |= {member.name for api in apis for enum in api.enums for member in enum.members}
    for key in _NAMING_FUNCTIONS:
        yield from (([key], name, functions) for name in getattr(overlay, key))
    yield from ((["undo", key], name, functions) for key, name in overlay.undo.items())
    yield from ((["logs", key], name, functions | params) for key, name in overlay.logs.items())
    for key, status in overlay.tolerated.items():
        yield from ((["tolerated", key], *each) for each in [(key, functions), (status, symbols)])
    for element, names in overlay.elements.items():
        yield from ((["elements", element], name, symbols) for name in names)
    for key in ("addresses", "variants", "dispatch"):
        yield from (([key], name, symbols) for name in getattr(overlay, key))
    for enum, cases in overlay.variants.items():
        yield from ((["variants", enum], name, symbols) for name in cases)
    library = given.profile.get("library", {})
    yield from ((["library", k], library[k], symbols) for k in _LIBRARY_SYMBOLS if k in library)
