"""What each parameter, field and result is for: inferred, then completed by the API's overlay."""

from apigen.apis import profiles
from apigen.apis.overlay import overlay_for
from apigen.schema import Api, Library, Shapes

from .accesses import assign_accesses
from .callbacks import assign_callback_roles
from .fields import assign_field_roles
from .library import assign_dispatch, describe_library, result_of
from .operands import element_types
from .pages import correct_pages
from .params import assign_param_roles
from .stated import Stated

__all__ = ["assign_roles", "provisional"]


def assign_roles(api: Api) -> None:
    """Give an API its roles, in place. Python signatures come from these, not from prose."""
    overlay = overlay_for(api.api)
    stated = profile.library if (profile := profiles().get(api.api)) else Library()
    if not api.provenance.headers:
        correct_pages(api, overlay, stated.status)
    for typedef in api.typedefs:
        typedef.address = typedef.name in overlay.addresses
    shapes = Shapes(api)
    api.library = describe_library(api, shapes, stated)
    api.library.queries = overlay.queries
    api.library.elements = element_types(api, overlay)
    assign_dispatch(api, overlay)
    assign_callback_roles(api, overlay)
    entries = Stated(api, shapes, overlay)
    for struct in api.structs:
        assign_field_roles(struct, entries)
    assign_param_roles(entries)
    assign_accesses(api, entries)
    for function in api.functions:
        function.result = result_of(function, api.library, entries)


def provisional(api: Api) -> list[str]:
    """The functions with a pointer whose role is unsure, so that their signature may change."""
    return [
        function.name
        for function in api.functions
        if any(param.role and param.role.kind == "unsure" for param in function.params)
    ]
