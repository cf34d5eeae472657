"""What C is passed for an argument that it takes by value."""

from apigen.plan.values import Callback, Handle, Number, Record, Value

from ..code import Code


def render(kind: Value, name: str, code: Code) -> str:
    match kind:
        case Number(builtin):
            return code.convert(f"_in.{builtin.converter}", name)
        case Handle(ctype, also):
            classes = (code.stored(each) for each in (ctype, also) if each)
            return code.convert("_in.handle", name, *classes)
        case Record(ctype, as_integers):
            converter = "_composite.in_registers" if as_integers else "_composite.by_value"
            return code.convert(converter, name, code.stored(ctype))
        case Callback(ctype, stream, stream_type):
            if stream and stream_type:
                on = render(Handle(stream_type), stream, code), code.use("_library")
                return code.convert(f"{code.stored(ctype)}.once", name, *on)
            return code.convert("_composite.callback", name, code.stored(ctype))
