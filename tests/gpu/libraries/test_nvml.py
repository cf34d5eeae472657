"""NVML's getters: against pynvml, and with guard bytes. Nothing here changes a GPU's settings."""

import contextlib
import ctypes
import inspect
import json
import re
from pathlib import Path

import cuda_ctypes
import pytest
from cuda_ctypes import CudaError, UnavailableError, nvml

from tests.gpu.helpers import EXAMPLES

SCHEMA = json.loads((Path(cuda_ctypes.__file__).parents[1] / "schema/nvml.json").read_bytes())
GETTERS = {
    each["name"]: each["params"]
    for each in SCHEMA["functions"]
    # Taking a sample has no output, and NVML crashes on the null sample that it would get here.
    if re.search("(?<!Sample)Get|Query|DeviceIs|OnSame", each["name"])
}
GUARD = b"\xa5" * 256
C_SIZES = {"char": 1, "int": 4, "unsigned int": 4, "unsigned long": 8, "unsigned long long": 8}
# These change from one call to the next.
RESTLESS = re.compile("Energy|Throughput|PowerUsage|Samples|Violation|Utilization|RunningProcess")
# pynvml rearranges what these give.
RESHAPED = re.compile("[VP]gpu|RetiredPages|Thermal")


@pytest.fixture(scope="module")
def device(primary_context):
    nvml.nvmlInit()
    yield nvml.nvmlDeviceGetHandleByIndex(0)
    nvml.nvmlShutdown()


def is_device(param):
    return param["type"].get("name") == "nvmlDevice_t"


def plain_arguments(name, device):
    """Device 0, a few slots for a set, and zero, or nothing, for everything else that is needed."""
    params = {param["name"]: param for param in GETTERS[name]}
    for each in inspect.signature(getattr(nvml, name)).parameters.values():
        kind = params[each.name].get("role", {}).get("kind")
        if each.default is not each.empty:
            return
        if is_device(params[each.name]):
            yield device
        elif kind:
            yield {"string": "", "memory": bytearray(4096), "inout_array": []}.get(
                kind, 4096 if each.name == "bufferSize" else {}
            )
        else:
            yield 4 if each.name.endswith("SetSize") else 0


def same(ours, theirs):
    """pynvml has ctypes structs, plain objects, lists and arrays, and bytes for some text."""
    if isinstance(ours, ctypes.Structure | ctypes.Union):
        fields = [name for name in dir(type(ours)) if hasattr(getattr(type(ours), name), "offset")]
        if isinstance(theirs, int | str | bytes | list):  # just the fields that hold the answer
            values = [getattr(ours, name) for name in fields if name != "version"]
            wanted = theirs if isinstance(theirs, list) else [theirs]
            return all(any(same(value, each) for value in values) for each in wanted)
        shared = [name for name in fields if name != "version" and hasattr(theirs, name)]
        pairs = [(getattr(ours, name), getattr(theirs, name)) for name in shared]
        return bool(pairs) and all(same(a, b) for a, b in pairs if b is not None)
    if isinstance(ours, str):
        return ours == (theirs.decode() if isinstance(theirs, bytes) else theirs)
    if isinstance(ours, cuda_ctypes.Handle):
        return int(ours) == (ctypes.cast(theirs, ctypes.c_void_p).value or 0)
    if isinstance(ours, list | tuple | ctypes.Array):
        ours = [each for each in ours if each is not nvml.NVML_PSTATE_UNKNOWN]
        theirs = list(theirs) if hasattr(theirs, "__len__") else [theirs]
        return len(ours) == len(theirs) and all(map(same, ours, theirs))
    return [ours] == theirs or ours == getattr(theirs, "value", theirs)


def compare(pynvml, name, device):
    """Whether both give the same; None where pynvml has no such call, or it fails there."""
    ours = list(plain_arguments(name, device))
    handle = pynvml.nvmlDeviceGetHandleByIndex(0)
    theirs = [handle if each is device else each for each in ours]
    theirs += [0] if name == "nvmlDeviceGetTemperatureV" else []
    for _ in range(3):
        try:
            if name == "nvmlDeviceGetMemoryInfo_v2":
                expected = pynvml.nvmlDeviceGetMemoryInfo(handle, version=pynvml.nvmlMemory_v2)
            else:
                expected = getattr(pynvml, name)(*theirs)
        except (AttributeError, TypeError, pynvml.NVMLError):
            return None
        try:
            found = getattr(nvml, name)(*ours)
        except CudaError as error:
            found = error
            continue
        if same(found, expected):
            return True
    print(f"{name}: {found!r}, and pynvml has {expected}")
    return False


def test_at_least_80_getters_give_what_pynvml_gives(device):
    pynvml = pytest.importorskip("pynvml")
    pynvml.nvmlInit()
    names = [name for name in GETTERS if re.match("nvml(Device|System|Get)", name)]
    outcomes = {name: compare(pynvml, name, device) for name in names if not RESHAPED.search(name)}
    equal = [name for name, outcome in outcomes.items() if outcome]
    print(f"{len(equal)} getters equal pynvml's")
    assert [
        n for n, outcome in outcomes.items() if outcome is False and not RESTLESS.search(n)
    ] == []
    assert len(equal) >= 80
    assert {"nvmlDeviceGetMemoryInfo_v2", "nvmlDeviceGetTemperatureV"} <= set(equal)


def item_of(param):
    """The bytes that one item behind a pointer starts as."""
    name = param["type"]["to"]["name"]
    kind = getattr(nvml, name, None)
    if isinstance(kind, type) and issubclass(kind, ctypes.Structure | ctypes._SimpleCData):
        return bytes(memoryview(kind()))
    return bytes(C_SIZES.get(name, 4))  # the others are enums


def call_with_guards(name, device, count):
    """Give each pointer just the room that its role says; `count` is that of a counted list."""
    params, arguments, guarded = GETTERS[name], [], []
    lengths = {each.get("role", {}).get("length", {}).get("param"): each for each in params}

    def number(param):
        role = param.get("role", {})
        is_counted = lengths.get(param["name"], {}).get("role", {}).get("kind") == "fill"
        return count if is_counted else role.get("default", 4 if param["name"] in lengths else 0)

    for param in params:
        role = param.get("role", {})
        if "to" not in param["type"] or role["kind"] == "string":
            arguments.append(
                device if is_device(param) else b"" if "to" in param["type"] else number(param)
            )
            continue
        start = item_of(param)
        if length := role.get("length"):
            by = [number(each) for each in params if each["name"] == length.get("param")]
            start *= by[0] if by else length["plus"]
        elif param["name"] in lengths:
            start = number(param).to_bytes(len(start), "little")
        guarded.append((param, bytearray(start + GUARD)))
        arguments.append(guarded[-1][1] if start else None)
    status = getattr(nvml.raw, name)(*arguments)
    assert [param["name"] for param, room in guarded if not room.endswith(GUARD)] == []
    counts = (room for param, room in guarded if param["role"]["kind"] == "fill_count")
    return status, int.from_bytes(next(counts, b"")[:4], "little")


@pytest.mark.parametrize("name", GETTERS)
def test_a_getter_stays_within_its_outputs_and_is_given_its_version(device, name):
    with contextlib.suppress(UnavailableError):  # the driver is older than the headers
        _, count = call_with_guards(name, device, 0)
        call_with_guards(name, device, count)
        try:
            getattr(nvml, name)(*plain_arguments(name, device))
        except CudaError as error:
            assert error.status != nvml.NVML_ERROR_ARGUMENT_VERSION_MISMATCH
            assert error.status != nvml.NVML_ERROR_INSUFFICIENT_SIZE


def test_field_values_agree_with_their_getters(device):
    (value,) = nvml.nvmlDeviceGetFieldValues(device, 1, [{"fieldId": nvml.NVML_FI_DEV_ECC_CURRENT}])
    assert value.nvmlReturn == nvml.NVML_SUCCESS
    assert value.value.uiVal == nvml.nvmlDeviceGetEccMode(device)[0]


def test_the_monitor(device, run_python):
    assert f"0 {nvml.nvmlDeviceGetName(device)}" in run_python(EXAMPLES / "gpu_monitor.py", 1)
