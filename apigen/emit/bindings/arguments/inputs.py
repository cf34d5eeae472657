"""What C is passed for a pointer to what the caller supplies."""

from apigen.plan import inputs

from ..code import Code


def render(kind: inputs.Input, name: str, code: Code) -> str:
    match kind:
        case inputs.Memory(space, size, writable):
            needed = code.size(size) if size else None
            if space != "pointer":
                return code.convert(f"_in.{space}", name, needed, writable=writable)
            converter = "writable" if writable else "readable" if size else "anything"
            return code.convert(f"_in.{converter}", name, needed)
        case inputs.Image(size):
            return code.convert("_in.image", name, code.size(size) if size else None)
        case inputs.String():
            return code.convert("_in.string", name)
        case inputs.KernelArguments():
            return code.convert("_kernel.packed", name)
        case inputs.LaunchExtra():
            return code.convert("_kernel.extra", name)
        case inputs.Reference(item):
            return code.convert("_composite.reference", name, code.stored(item))
        case inputs.Items(item, size, optional):
            codec = code.stored(item) if item else code.use("_composite.OPTION")
            return code.convert("_composite.array", name, codec, code.size(size), optional=optional)
        case inputs.Strings(size, optional):
            return code.convert("_composite.strings", name, code.size(size), optional=optional)
        case inputs.Blocks(item, size, sizes, writable):
            described = code.stored(item), code.size(size), sizes
            return code.convert("_composite.blocks", name, *described, writable=writable)
        case inputs.RawPointer(item, is_single, writable):
            items = "1" if is_single else None
            return code.convert("_in.pointer", name, code.holder(item), items, writable=writable)
