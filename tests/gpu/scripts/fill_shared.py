"""Write four sevens to another process's device memory. Arguments: a function, and its handles."""

import pickle
import sys

from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt


def driver(memory, event):
    pointer = cu.cuIpcOpenMemHandle(memory, cu.CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS)
    cu.cuEventSynchronize(cu.cuIpcOpenEventHandle(event))
    fill(pointer)
    cu.cuIpcCloseMemHandle(pointer)


def runtime(memory, event):
    pointer = rt.cudaIpcOpenMemHandle(memory, rt.cudaIpcMemLazyEnablePeerAccess)
    rt.cudaEventSynchronize(rt.cudaIpcOpenEventHandle(event))
    fill(pointer)
    rt.cudaIpcCloseMemHandle(pointer)


def driver_pool(descriptor, allocation):
    kind = cu.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
    pool = cu.cuMemPoolImportFromShareableHandle(descriptor, kind, 0)
    fill(cu.cuMemPoolImportPointer(pool, allocation))


def runtime_pool(descriptor, allocation):
    kind = rt.cudaMemHandleTypePosixFileDescriptor
    pool = rt.cudaMemPoolImportFromShareableHandle(descriptor, kind, 0)
    fill(rt.cudaMemPoolImportPointer(pool, allocation))


def fill(pointer):
    rt.cudaMemset(pointer, 7, 4)
    rt.cudaDeviceSynchronize()


rt.cudaSetDevice(0)
globals()[sys.argv[1]](*pickle.loads(bytes.fromhex(sys.argv[2])))
