"""Use bindings that were made from pages alone, and print what came of it as JSON."""

import array
import ctypes
import json
import sys
from pathlib import Path

from cuda_ctypes import driver as cu
from cuda_ctypes import sanitizer as san


def launch(ptx):
    values = array.array("i", range(64))
    pointer = cu.cuMemAlloc(256)
    cu.cuMemcpyHtoD(pointer, values, 256)
    add = cu.cuModuleGetFunction(cu.cuModuleLoadData(Path(ptx).read_text()), "add")
    cu.cuLaunchKernel(add, 1, 1, 1, 64, 1, 1, 0, None, [pointer, ctypes.c_int(5)], None)
    cu.cuMemcpyDtoH(values, pointer, 256)
    cu.cuMemFree(pointer)
    return {"release": cu.RELEASE, "pointer": pointer, "values": list(values)}


def streams():
    stream, finished = cu.cuStreamCreate(0), []
    handle = san.sanitizerGetStreamHandle(cu.cuCtxGetCurrent(), stream)
    cu.cuLaunchHostFunc(stream, finished.append, 2)
    san.sanitizerStreamSynchronize(handle)
    return {
        "release": san.RELEASE,
        "finished": list(finished),
        "stream": int(stream),
        "found": int(san.sanitizerGetStream(handle)),
    }


if sys.argv[1] == "streams":
    san.sanitizerSubscribe(lambda *_: None, None)
cu.cuInit(0)
cu.cuCtxCreate(0, cu.cuDeviceGet(0))
print(json.dumps(globals()[sys.argv[1]](*sys.argv[2:])))
