"""Correcting a schema read from pages alone, with what the overlay knows and the pages do not."""

from apigen.apis.overlay import Overlay
from apigen.schema import (
    Api,
    CType,
    Enum,
    Finding,
    Named,
    Pointer,
    Shape,
    Shapes,
    Typedef,
    spell,
    walk_type,
)
from apigen.schema.index import definition
from apigen.schema.versions import numbers

# The owner of a declaration that the pages use and do not show.
SUPPLIED = "overlay"


def correct_pages(api: Api, overlay: Overlay, status: str | None) -> None:
    _correct_typedefs(api, overlay)
    _supply_missing_types(api, overlay, status)
    if overlay.page_corrections.extra_star_on_enums:
        _drop_extra_stars(api)
    _state_symbols(api, overlay)


def _written_type(text: str) -> CType:
    if text.endswith("*"):
        return Pointer(_written_type(text.removesuffix("*").strip()))
    if text.startswith("struct "):
        return Named(text.removeprefix("struct "), keyword="struct")
    return Named(text)


def _correct_typedefs(api: Api, overlay: Overlay) -> None:
    shapes = Shapes(api)
    for typedef in api.typedefs:
        stated = overlay.page_corrections.types.get(typedef.name)
        printed = shapes.builtin(typedef.type)
        # A handle that a page shows as a number was one in that release.
        is_number = stated and not stated.endswith("*") and isinstance(typedef.type, Named)
        if stated and is_number and printed and printed != stated:
            message = f"the pages print {printed}; on 64-bit systems it is {stated}"
            api.findings.append(Finding("page-corrected", typedef.name, message))
            typedef.type = _written_type(stated)


def _supply_missing_types(api: Api, overlay: Overlay, status: str | None) -> None:
    shapes = Shapes(api)
    missing = {
        part.name: None
        for function in api.functions
        for part in walk_type(definition(function))
        if isinstance(part, Named) and shapes.declaration(part) is None
    }
    for name in missing:
        if name in overlay.page_corrections.types:
            ctype = _written_type(overlay.page_corrections.types[name])
            api.typedefs.append(Typedef(name=name, type=ctype, owner=SUPPLIED))
        elif name == status:
            api.enums.append(Enum(name=name, owner=SUPPLIED))


def _drop_extra_stars(api: Api) -> None:
    shapes = Shapes(api)
    for function in api.functions:
        for param in function.params:
            match param.type:
                case Pointer(to=Pointer(to=target) as inner) if shapes.shape(target) is Shape.ENUM:
                    message = f"the pages print {spell(param.type)} for {spell(inner)}"
                    api.findings.append(
                        Finding("page-corrected", function.name, message, param.name)
                    )
                    param.type = inner


def _state_symbols(api: Api, overlay: Overlay) -> None:
    if api.version is None:
        return
    suffixes = {
        name: stated.suffix
        for stated in overlay.page_corrections.symbols
        if numbers(stated.first)[:2] <= numbers(api.version)[:2] <= numbers(stated.last)[:2]
        for name in stated.functions
    }
    for function in api.functions:
        if function.name in suffixes:
            function.symbol = function.name + suffixes[function.name]
