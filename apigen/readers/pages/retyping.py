"""Rewriting the names inside types. Parsed types are shared, so none is changed in place."""

from collections.abc import Callable

from msgspec.structs import replace

from apigen.schema import Api, Array, CType, FunctionType, InlineRecord, Named, Pointer

Rewrite = Callable[[Named], CType]


def map_type(ctype: CType, rewrite: Rewrite) -> CType:
    match ctype:
        case Named():
            return rewrite(ctype)
        case Pointer():
            return replace(ctype, to=map_type(ctype.to, rewrite))
        case Array():
            return replace(ctype, of=map_type(ctype.of, rewrite))
        case FunctionType():
            params = [replace(each, type=map_type(each.type, rewrite)) for each in ctype.params]
            return replace(ctype, returns=map_type(ctype.returns, rewrite), params=params)
        case InlineRecord():
            fields = [replace(each, type=map_type(each.type, rewrite)) for each in ctype.fields]
            return replace(ctype, fields=fields)
    return ctype


def map_api_types(api: Api, rewrite: Rewrite) -> None:
    for typedef in api.typedefs:
        typedef.type = map_type(typedef.type, rewrite)
    for struct in api.structs:
        struct.fields = [replace(x, type=map_type(x.type, rewrite)) for x in struct.fields]
    for function in (each for outer in api.functions for each in (outer, *outer.overloads)):
        function.returns = map_type(function.returns, rewrite)
        function.params = [replace(x, type=map_type(x.type, rewrite)) for x in function.params]
