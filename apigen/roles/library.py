"""What holds for an API as a whole: its library, its status codes, and its typed callbacks."""

from collections import Counter
from fnmatch import fnmatchcase

from msgspec.structs import astuple, replace

from apigen.apis.overlay import DomainEntry, Overlay
from apigen.schema import (
    Api,
    Dispatch,
    DispatchCase,
    Enum,
    Function,
    Library,
    Result,
    Shapes,
)

from .counts import words
from .stated import Stated


def describe_library(api: Api, shapes: Shapes, stated: Library) -> Library:
    major = (api.version or "").partition(".")[0]

    def for_release(names: list[str]) -> list[str]:
        return [name.replace("MAJOR", major) for name in names if major or "MAJOR" not in name]

    valued = {each.name for enum in api.enums for each in enum.members if each.value is not None}
    status = stated.status or _status_enum(api, shapes)
    return replace(
        Library(*astuple(stated)),
        linux=for_release(stated.linux),
        windows=for_release(stated.windows),
        not_ready=stated.not_ready if stated.not_ready in valued else None,
        too_small=stated.too_small if stated.too_small in valued else None,
        status=status,
        name_function=stated.name_function or _describer(api, shapes, status, "name"),
        message_function=stated.message_function or _describer(api, shapes, status, "string"),
    )


def _status_enum(api: Api, shapes: Shapes) -> str | None:
    """The enum that most functions return, if its zero is called success.

    One that is named like the API comes before one of another library, which it only includes.
    """
    returned = (shapes.target(function.returns) for function in api.functions)
    counts = Counter(
        enum.name
        for enum in returned
        if isinstance(enum, Enum)
        and any(each.value == 0 and "success" in each.name.lower() for each in enum.members)
    )
    return max(
        counts,
        key=lambda name: (api.api.startswith(tuple(words(name)[:1])), counts[name]),
        default=None,
    )


def _describer(api: Api, shapes: Shapes, status: str | None, word: str) -> str | None:
    """The function that gives a status's name or string."""
    for function in api.functions:
        taken = [shapes.target(param.type) for param in function.params]
        is_text = shapes.builtin(shapes.pointee(function.returns)) == "char"
        takes_status = len(taken) == 1 and taken[0] is not None and taken[0].name == status
        if is_text and takes_status and word in words(function.name):
            return function.name
    return None


def result_of(function: Function, library: Library, stated: Stated) -> Result:
    overlay, returned = stated.overlay, stated.shapes.target(function.returns)
    is_status = returned and library.status and library.status in (returned.name, returned.tag)
    name = function.name
    destroys = name in overlay.destroys or name in overlay.undo.values()
    if name in overlay.negative_on_error:
        return Result("count")
    if not is_status or name in overlay.status_as_value:
        return Result("value", destroys=destroys)
    has_pointers = any(param.role and param.role.kind != "value" for param in function.params)
    if library.not_ready and overlay.means("query", function.name) and not has_pointers:
        return Result("query")
    tolerated = (each for glob, each in overlay.tolerated.items() if fnmatchcase(name, glob))
    log = overlay.logs.get(name)
    has_log = log in stated.functions or any(log == param.name for param in function.params)
    return Result(
        "status",
        name in overlay.outputs_on_error,
        overlay.undo.get(name),
        destroys,
        log if has_log else None,
        next((each for each in tolerated if each in stated.integers), None),
    )


def assign_dispatch(api: Api, overlay: Overlay) -> None:
    enums = {enum.name: enum for enum in api.enums}
    valued = {each.name for enum in api.enums for each in enum.members if each.value is not None}
    laid_out = {struct.name for struct in api.structs if struct.size is not None}

    def case(domain: str, entry: DomainEntry) -> DispatchCase:
        ids = next((enums[name] for name in entry.ids if name in enums), None)
        data_by_id = {
            member.name: struct
            for struct, patterns in entry.data_by_id.items()
            for member in (ids.members if ids and struct in laid_out else ())
            if member.name in valued and any(fnmatchcase(member.name, each) for each in patterns)
        }
        data = entry.data if entry.data in laid_out else None
        return DispatchCase(domain, ids.name if ids else None, data, data_by_id)

    for typedef in api.typedefs:
        if stated := overlay.dispatch.get(typedef.name):
            cases = [case(*item) for item in stated.domains.items() if item[0] in valued]
            typedef.dispatch = Dispatch(stated.domain, stated.id, stated.data, cases)
