"""Applying a user's overlays to an API that has its roles already, as a schema file's has."""

import msgspec
from msgspec.structs import replace

from apigen.apis import LibraryEntry
from apigen.apis.given import Data, given_for, merged
from apigen.apis.overlay import Overlay
from apigen.schema import Api, Function, Library, Result, Shapes

from .accesses import assign_accesses
from .callbacks import assign_callback_roles
from .fields import assign_field_roles
from .library import assign_dispatch, describe_library, result_of
from .operands import element_types
from .params import assign_param_roles
from .stated import Stated


def correct_roles(api: Api) -> None:
    """What the overlays do not mention stays, since the comments that it came from may be gone."""
    library: Data = msgspec.to_builtins(api.library or Library())
    data: Data = {}
    for given in given_for(api.api):
        library = merged(library, given.profile.get("library", {}))
        data = merged(data, given.overlay, joins_lists=True)
    overlay = msgspec.convert(data, Overlay)
    for typedef in api.typedefs:
        typedef.address |= typedef.name in overlay.addresses
    shapes, old_status = Shapes(api), api.library and api.library.status
    api.library = describe_library(api, shapes, msgspec.convert(library, LibraryEntry))
    api.library.queries = overlay.queries or api.library.queries
    api.library.elements |= element_types(api, overlay)
    assign_dispatch(api, overlay)
    assign_callback_roles(api, overlay)
    stated = Stated(api, shapes, overlay)
    for struct in api.structs:
        assign_field_roles(struct, stated)
    assign_param_roles(stated)
    assign_accesses(api, stated)
    for function in api.functions:
        is_named = function.name in (*overlay.status_as_value, *overlay.negative_on_error)
        if is_named or api.library.status != old_status:
            function.result = result_of(function, api.library, stated)
        elif function.result and function.result.kind != "query":
            function.result = _with_stated(function, function.result, api.library, stated)


def _with_stated(function: Function, result: Result, library: Library, stated: Stated) -> Result:
    fresh = msgspec.structs.asdict(result_of(function, library, stated))
    return replace(result, **{k: value for k, value in fresh.items() if value and k != "kind"})
