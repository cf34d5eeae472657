"""Print the kernels launched, and exit with callbacks registered and nothing freed."""

import ctypes
import sys

from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt
from cuda_ctypes import sanitizer as san


def on_event(userdata, domain, cbid, data):
    if cbid is san.SANITIZER_CBID_LAUNCH_BEGIN:
        print(data.functionName)


san.sanitizerEnableAllDomains(1, san.sanitizerSubscribe(on_event, None))
pointer = rt.cudaMalloc(4)
cu.cuLogsRegisterCallback(lambda *_: None, None)
library = rt.cudaLibraryLoadFromFile(sys.argv[1], None, None, 0, None, None, 0)
add = rt.cudaLibraryGetKernel(library, "add")
rt.cudaLaunchKernel(add, (1,), (1,), [pointer, ctypes.c_int(1)], 0, rt.cudaStreamCreate())
