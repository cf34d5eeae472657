"""Every function of both layers, against a library that gcc built from the real headers."""

import ctypes
import inspect
import keyword
import random
import struct

import pytest

from apigen.emit.bindings import refused
from apigen.schema import BUILTINS, Shape, Shapes
from tests.helpers.standin import PER_THREAD, c_symbols

RELEASES = [
    "13.0",
    *(pytest.param(each, marks=pytest.mark.slow) for each in ("11.8", "12.9", "13.5")),
]
APIS = ["driver", "runtime", "sanitizer"]

# With per-thread streams C gets a static function for this one, and the library has no symbol.
STATIC_WRAPPER = "cuGetProcAddress"


def sample(ctype, shapes, module, chance):
    """A value that uses all of its type's width, and the bytes that C should get for it."""
    shape, builtin = shapes.shape(ctype), shapes.builtin(ctype)
    if shape is Shape.RECORD:
        kind = getattr(module, shapes.target(ctype).name)
        data = chance.randbytes(ctypes.sizeof(kind))
        return kind.from_buffer_copy(data), data
    if shape is Shape.REAL:
        value = chance.randrange(1, 1 << 20) / 8
        return value, struct.pack("f" if builtin == "float" else "d", value)
    size = BUILTINS[builtin] if shape in (Shape.INTEGER, Shape.ENUM) else 8
    is_signed = shape in (Shape.INTEGER, Shape.ENUM) and not builtin.startswith(("u", "size_t"))
    data = (chance.getrandbits(8 * size) | 1 << 8 * size - 1).to_bytes(size, "little")
    return int.from_bytes(data, "little", signed=is_signed), data


@pytest.mark.parametrize("per_thread", [False, True], ids=["legacy", "per-thread"])
@pytest.mark.parametrize("name", APIS)
@pytest.mark.parametrize("version", RELEASES)
def test_raw_reaches_the_symbol_that_c_does_with_each_argument_intact(
    build, release, version, name, per_thread
):
    built, api = build(version), release(version)[name]
    module, shapes, chance = getattr(built.package, name), Shapes(api), random.Random(0)
    functions = [function for function in api.functions if not function.cpp_only]
    flags = [PER_THREAD] if per_thread else []
    symbols = c_symbols(built.include_dirs, name, [each.name for each in functions], *flags)
    built.library.reset()
    built.library.on.clear()
    built.package.use_per_thread_default_stream(per_thread)
    try:
        for function in functions:
            samples = [sample(param.type, shapes, module, chance) for param in function.params]
            getattr(module.raw, function.name)(*(value for value, _ in samples))
            received = built.library.last
            assert received.raw == [data for _, data in samples], function.name
            expected = symbols[function.name]
            if function.name == STATIC_WRAPPER:
                expected = expected.removesuffix("_ptsz")
            assert received.symbol == expected
    finally:
        built.package.use_per_thread_default_stream(False)
    assert len(built.library.calls) == len(functions) > 20


def plain_input(param, shapes, module):
    role = param.role
    if role and role.selector is None and role.kind in ("array", "callback", "kernel_arguments"):
        return [0] * role.length.plus if role.length and not role.length.param else None
    if role and role.kind == "string":
        return "text"
    target = shapes.pointee(param.type) if role and role.kind == "in" else param.type
    if shapes.shape(target) is Shape.RECORD:
        return getattr(module, shapes.target(target).name)()
    return 0


@pytest.mark.parametrize("name", APIS)
@pytest.mark.parametrize("version", RELEASES)
def test_every_checked_function_can_be_called_by_keyword(build, release, version, name):
    built, api = build(version), release(version)[name]
    module, shapes = getattr(built.package, name), Shapes(api)
    built.library.reset()
    for function in (each for each in api.functions if not each.cpp_only):
        checked = getattr(module, function.name)
        params = {p.name + "_" * keyword.iskeyword(p.name): p for p in function.params}
        arguments = {
            each: plain_input(params[each], shapes, module)
            for each in inspect.signature(checked).parameters
        }
        for role in (param.role for param in function.params if param.role):
            if role.kind in ("variant_in", "variant_out"):
                arguments[role.selector] = getattr(module, role.variants[-1].when)
            elif role.kind == "variant_array":
                arguments[role.selector] = []
        if "cuPointerSetAttribute" in function.name:
            arguments["attribute"] = module.CU_POINTER_ATTRIBUTE_SYNC_MEMOPS
        checked(**arguments)
        assert built.library.last.symbol == function.symbol
        assert len(built.library.last.raw) == len(function.params)
    assert built.library.failures == []


def test_a_struct_is_returned_by_value(library, rt):
    library.on["cudaCreateChannelDesc"] = lambda *values: struct.pack("5i", *values)
    assert rt.cudaCreateChannelDesc(8, 16, 0, 32, 2) == rt.cudaChannelFormatDesc(8, 16, 0, 32, 2)


def test_raw_returns_the_status_and_writes_through_references(library, cu):
    def create(stream, flags):
        ctypes.c_void_p.from_address(stream).value = 0xBEEF
        return 2

    library.on["cuStreamCreate"] = create
    for reference in (ctypes.byref, ctypes.pointer, lambda stream: stream):
        stream = cu.CUstream()
        assert cu.raw.cuStreamCreate(reference(stream), 0) is cu.CUDA_ERROR_OUT_OF_MEMORY
        assert stream == cu.CUstream(0xBEEF)


@pytest.mark.parametrize("version", ["11.8", "12.9", "13.0", "13.5"])
def test_no_function_of_a_real_release_is_refused(release, version):
    assert [name for api in release(version).values() for name in refused(api)] == []


def test_raw_takes_a_void_pointer_by_reference_as_ctypes_does(library, rt):
    pointer = ctypes.c_void_p(0x7000)
    rt.raw.cudaMalloc(pointer, 8)
    assert library.last.values[0] == ctypes.addressof(pointer)
