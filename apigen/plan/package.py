"""What the APIs of one package share: handle classes, and types that one borrows from another."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from apigen.schema import Api, Enum, Named, Shape, Shapes, Struct, walk_fields

from .names import symbol_name


@dataclass
class HandleClass:
    """One opaque struct's handle; `names` are its typedefs in every API, and the first is its."""

    tag: str
    is_stream: bool
    names: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return symbol_name(self.names[0])

    @property
    def aliases(self) -> list[str]:
        return [symbol_name(name) for name in self.names[1:]]

    @property
    def c_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.names, self.tag.removesuffix("_st")]))


class Package:
    def __init__(self, apis: Sequence[Api]) -> None:
        self.apis = sorted(apis, key=lambda api: api.api)
        self.shapes = {api.api: Shapes(api) for api in self.apis}
        self.handles: dict[str, HandleClass] = {}
        self.addresses: list[str] = []
        for api in self.apis:
            self._collect_handles(api)
        # `CUdeviceptr` names the class, and `CUdeviceptr_v2` is an alias.
        self.addresses.sort(key=len)

    def _collect_handles(self, api: Api) -> None:
        shapes = self.shapes[api.api]
        for typedef in sorted(api.typedefs, key=lambda each: "const" in each.name):
            shape = shapes.shape(Named(typedef.name))
            if shape is Shape.ADDRESS and symbol_name(typedef.name) not in self.addresses:
                self.addresses.append(symbol_name(typedef.name))
            elif tag := shapes.handle_tag(typedef.type):
                is_stream = api.library is not None and tag == api.library.stream_tag
                handle = self.handles.setdefault(tag, HandleClass(tag, is_stream))
                if typedef.name not in handle.names:
                    handle.names.append(typedef.name)

    def lender(self, api: Api, declared: Struct | Enum) -> tuple[str, str] | None:
        """The module and the name under which another API defines this very type."""
        for other in self.apis:
            if other is api and declared.owner is None:
                return None
            found = self.shapes[other.api].target(Named(declared.tag or declared.name))
            if found and found is not declared and not found.owner and _same(found, declared):
                return symbol_name(other.api), symbol_name(found.name)
        return None


def _same(one: Struct | Enum, other: Struct | Enum) -> bool:
    return _essence(one) == _essence(other)


def _essence(declared: Struct | Enum) -> object:
    if isinstance(declared, Enum):
        return [(member.name, member.value) for member in declared.members]
    fields = [(each.path, each.offset, each.field.size) for each in walk_fields(declared.fields)]
    return declared.kind, declared.size, declared.align, fields
