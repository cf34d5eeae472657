"""The roles of a callback's own parameters, which only an overlay gives."""

from apigen.apis.overlay import Overlay, entry_for
from apigen.schema import Api
from apigen.schema.declarations import parameters


def assign_callback_roles(api: Api, overlay: Overlay) -> None:
    for typedef in api.typedefs:
        for param in parameters(typedef):
            if entry := entry_for(overlay.params, typedef.name, param.name):
                param.role = entry.role()
