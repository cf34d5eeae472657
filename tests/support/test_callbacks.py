import ctypes
import gc
import subprocess
import sys
import threading
import weakref
from ctypes import c_int, c_size_t, c_void_p

import pytest


def registered(library, cu, function):
    cu.cuUserObjectCreate(None, function, 1, 0)
    return library.last.values[2]


def test_a_callback_fires_from_another_thread_after_a_collection(library, cu):
    fired = []
    address = registered(library, cu, lambda data: fired.append((data, threading.get_ident())))
    gc.collect()
    library.call_on_thread(address, 42)
    library.call_on_thread(address, 43)
    assert [data for data, _ in fired] == [42, 43]
    assert threading.get_ident() not in [thread for _, thread in fired]


class Counter:
    """Equal to every other, and unhashable, as a dataclass may be."""

    def __eq__(self, other):
        return True

    def __call__(self, data):
        self.data = data

    method = __call__


def test_there_is_one_thunk_for_each_callable(library, cu):
    one, other, items = Counter(), Counter(), []
    pairs = [(one, one), (one.method, one.method), (items.append, items.append)]
    assert all(registered(library, cu, a) == registered(library, cu, b) for a, b in pairs)
    distinct = [one, other, one.method, other.method, items.append, items.extend]
    assert len({registered(library, cu, each) for each in distinct}) == len(distinct)


def test_a_callable_lives_until_it_is_released(library, package, cu):
    counter = Counter()
    alive = weakref.ref(counter)
    registered(library, cu, counter)
    del counter
    gc.collect()
    assert package.release_callback(alive())
    gc.collect()
    assert alive() is None
    assert not package.release_callback(print)


def test_a_callback_in_a_struct_outlives_the_struct(library, cu):
    fired = []
    params = cu.CUDA_HOST_NODE_PARAMS(fn=fired.append)
    assert params.fn == fired.append
    address = c_void_p.from_buffer_copy(params).value
    del params
    gc.collect()
    library.call_on_thread(address, 1)
    assert fired == [1]


@pytest.mark.parametrize("error", [ZeroDivisionError, SystemExit])
def test_an_exception_is_reported_and_c_gets_a_defined_result(library, cu, capsys, error):
    def shared_memory(block_size):
        if block_size:
            raise error
        return 1 << 40

    cu.cuOccupancyMaxPotentialBlockSize(1, shared_memory, 0, 0)
    thunk = ctypes.CFUNCTYPE(c_size_t, c_int)(library.last.values[3])
    assert (thunk(0), thunk(1)) == (1 << 40, 0)
    assert error.__name__ in capsys.readouterr().err


def test_what_cannot_be_called_is_refused(library, cu):
    with pytest.raises(TypeError, match="fn must be callable"):
        cu.cuLaunchHostFunc(None, "print", None)


def test_a_sanitizer_callback_gets_its_domain_id_and_data_typed(library, sanitizer):
    seen = []
    subscriber = sanitizer.sanitizerSubscribe(lambda *arguments: seen.append(arguments), None)
    thunk = ctypes.CFUNCTYPE(None, c_void_p, c_int, c_int, c_void_p)(library.last.values[1])
    sanitizer.sanitizerUnsubscribe(subscriber)
    launch = sanitizer.Sanitizer_LaunchData(functionName="add", gridDim_x=7)
    memory = sanitizer.Sanitizer_ResourceMemoryData(size=4096)
    resource = sanitizer.SANITIZER_CB_DOMAIN_RESOURCE
    allocated = sanitizer.SANITIZER_CBID_RESOURCE_DEVICE_MEMORY_ALLOC
    thunk(None, sanitizer.SANITIZER_CB_DOMAIN_LAUNCH, 1, ctypes.addressof(launch))
    thunk(None, resource, allocated, ctypes.addressof(memory))
    thunk(None, resource, 9999, 0x1234)
    launch.gridDim_x = 0

    (_, domain, identifier, data), allocation, unknown = seen
    assert domain is sanitizer.SANITIZER_CB_DOMAIN_LAUNCH
    assert identifier is sanitizer.SANITIZER_CBID_LAUNCH_BEGIN
    assert (data.functionName, data.gridDim_x) == ("add", 7)
    assert allocation[2] is allocated
    assert allocation[3] == memory
    assert unknown[2:] == (9999, 0x1234)


@pytest.mark.parametrize("ending", ["", "sanitizer.sanitizerUnsubscribe(subscriber)"])
def test_a_subscriber_is_unsubscribed_once_before_python_exits(build, ending):
    built = build("13.0")
    script = f"""
import atexit, os
from tests.helpers.standin import StandIn
library = StandIn(os.environ["CUDA_CTYPES_SANITIZER_LIBRARY"], 13000)
atexit.register(lambda: print(*(call.symbol for call in library.calls)))
from cuda_ctypes import sanitizer
subscriber = sanitizer.sanitizerSubscribe(print, None)
{ending}
"""
    environment = {
        "PYTHONPATH": f"{built.folder}:{__file__.partition('/tests/')[0]}",
        "CUDA_CTYPES_SANITIZER_LIBRARY": str(built.library.path),
    }
    done = subprocess.run(
        [sys.executable, "-c", script], env=environment, capture_output=True, text=True
    )
    assert done.stdout.split() == ["sanitizerSubscribe", "sanitizerUnsubscribe"], done.stderr


def test_kept_callback_data_never_reads_memory_that_the_library_took_back(library, sanitizer):
    seen = []

    def keep(_, domain, identifier, data):
        seen.append((data, data.copy(), data.symbolName))

    subscriber = sanitizer.sanitizerSubscribe(keep, None)
    thunk = ctypes.CFUNCTYPE(None, c_void_p, c_int, c_int, c_void_p)(library.last.values[1])
    sanitizer.sanitizerUnsubscribe(subscriber)
    name, lent = ctypes.create_string_buffer(b"lent"), sanitizer.Sanitizer_CallbackData()
    for field in (type(lent).functionName, type(lent).symbolName):
        c_void_p.from_buffer(lent, field.offset).value = ctypes.addressof(name)
    thunk(None, sanitizer.SANITIZER_CB_DOMAIN_DRIVER_API, 1, ctypes.addressof(lent))
    name.value = b"gone"

    [(data, copy, symbol_inside)] = seen
    assert data.functionName == copy.functionName == symbol_inside == "lent"
    assert "functionName='lent'" in repr(data)
    for kept in (data, copy):
        with pytest.raises(ValueError, match="inside the callback"):
            _ = kept.symbolName
