# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Library Management."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support import text as _text
from .._support.lazy import composites as _composite
from .._support.lazy import options as _options
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def cuLibraryLoadData(
    code,
    jitOptions,
    jitOptionsValues,
    numJitOptions,
    libraryOptions,
    libraryOptionValues,
    numLibraryOptions,
):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_PTX,
            CUDA_ERROR_UNSUPPORTED_PTX_VERSION, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_NO_BINARY_FOR_GPU, CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND,
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, CUDA_ERROR_JIT_COMPILER_NOT_FOUND,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuLibraryLoadData(CUlibrary *library, const void *code, CUjit_option
            *jitOptions, void **jitOptionsValues, unsigned int numJitOptions, CUlibraryOption
            *libraryOptions, void **libraryOptionValues, unsigned int numLibraryOptions)

    Symbol: cuLibraryLoadData

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    numJitOptions = _in.count(numJitOptions, "numJitOptions")
    numLibraryOptions = _in.count(numLibraryOptions, "numLibraryOptions")
    library = _in.null(_handles.CUlibrary)
    code = _in.image(code, "code")
    status = _c.cuLibraryLoadData(
        ctypes.byref(library),
        code,
        _composite.array(jitOptions, "jitOptions", _api.CUjit_option, numJitOptions),
        _options.values(jitOptionsValues, "jitOptionsValues", numJitOptions, jitOptions, {3: 4, 5: 6}),
        _in.uint32(numJitOptions, "numJitOptions"),
        _composite.array(libraryOptions, "libraryOptions", _api.CUlibraryOption, numLibraryOptions),
        _composite.array(libraryOptionValues, "libraryOptionValues", _composite.OPTION, numLibraryOptions),
        _in.uint32(numLibraryOptions, "numLibraryOptions"),
    )
    if status:
        raise _library.error(status, "cuLibraryLoadData")
    _library.retention.retain(library, code)
    return library


def cuLibraryLoadFromFile(
    fileName,
    jitOptions,
    jitOptionsValues,
    numJitOptions,
    libraryOptions,
    libraryOptionValues,
    numLibraryOptions,
):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_PTX,
            CUDA_ERROR_UNSUPPORTED_PTX_VERSION, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_NO_BINARY_FOR_GPU, CUDA_ERROR_SHARED_OBJECT_SYMBOL_NOT_FOUND,
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, CUDA_ERROR_JIT_COMPILER_NOT_FOUND,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuLibraryLoadFromFile(CUlibrary *library, const char *fileName,
            CUjit_option *jitOptions, void **jitOptionsValues, unsigned int numJitOptions,
            CUlibraryOption *libraryOptions, void **libraryOptionValues, unsigned int
            numLibraryOptions)

    Symbol: cuLibraryLoadFromFile

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    numJitOptions = _in.count(numJitOptions, "numJitOptions")
    numLibraryOptions = _in.count(numLibraryOptions, "numLibraryOptions")
    library = _in.null(_handles.CUlibrary)
    status = _c.cuLibraryLoadFromFile(
        ctypes.byref(library),
        _in.string(fileName, "fileName"),
        _composite.array(jitOptions, "jitOptions", _api.CUjit_option, numJitOptions),
        _options.values(jitOptionsValues, "jitOptionsValues", numJitOptions, jitOptions, {3: 4, 5: 6}),
        _in.uint32(numJitOptions, "numJitOptions"),
        _composite.array(libraryOptions, "libraryOptions", _api.CUlibraryOption, numLibraryOptions),
        _composite.array(libraryOptionValues, "libraryOptionValues", _composite.OPTION, numLibraryOptions),
        _in.uint32(numLibraryOptions, "numLibraryOptions"),
    )
    if status:
        raise _library.error(status, "cuLibraryLoadFromFile")
    return library


def cuLibraryUnload(library):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuLibraryUnload(CUlibrary library)

    Symbol: cuLibraryUnload

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    _kept = _library.retention.kept_with(library)
    status = _c.cuLibraryUnload(_in.handle(library, "library", _handles.CUlibrary))
    if status:
        raise _library.error(status, "cuLibraryUnload")
    _library.retention.forget(_kept)


def cuLibraryGetKernel(library, name):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuLibraryGetKernel(CUkernel *pKernel, CUlibrary library, const char *name)

    Symbol: cuLibraryGetKernel

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    pKernel = _in.null(_handles.CUkernel)
    status = _c.cuLibraryGetKernel(
        ctypes.byref(pKernel),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.string(name, "name"),
    )
    if status:
        raise _library.error(status, "cuLibraryGetKernel")
    return pKernel


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_uint),
    _table.handle(_handles.CUlibrary),
))
def cuLibraryGetKernelCount(lib):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuLibraryGetKernelCount(unsigned int *count, CUlibrary lib)

    Symbol: cuLibraryGetKernelCount

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    count = ctypes.c_uint()
    status = _c.cuLibraryGetKernelCount(
        ctypes.byref(count),
        _in.handle(lib, "lib", _handles.CUlibrary),
    )
    if status:
        raise _library.error(status, "cuLibraryGetKernelCount")
    return count.value


def cuLibraryEnumerateKernels(numKernels, lib):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuLibraryEnumerateKernels(CUkernel *kernels, unsigned int numKernels,
            CUlibrary lib)

    Symbol: cuLibraryEnumerateKernels

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    numKernels = _in.capacity(numKernels, "numKernels")
    kernels = _composite.room(_handles.CUkernel, numKernels)
    status = _c.cuLibraryEnumerateKernels(
        kernels,
        _in.uint32(numKernels, "numKernels"),
        _in.handle(lib, "lib", _handles.CUlibrary),
    )
    if status:
        raise _library.error(status, "cuLibraryEnumerateKernels")
    return _composite.filled(kernels)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmodule),
    _table.handle(_handles.CUlibrary),
))
def cuLibraryGetModule(library):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_FOUND,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_CONTEXT_IS_DESTROYED

    C signature:
        CUresult cuLibraryGetModule(CUmodule *pMod, CUlibrary library)

    Symbol: cuLibraryGetModule

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    pMod = _in.null(_handles.CUmodule)
    status = _c.cuLibraryGetModule(
        ctypes.byref(pMod),
        _in.handle(library, "library", _handles.CUlibrary),
    )
    if status:
        raise _library.error(status, "cuLibraryGetModule")
    return pMod


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUfunction),
    _table.handle(_handles.CUkernel),
))
def cuKernelGetFunction(kernel):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_FOUND,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_CONTEXT_IS_DESTROYED

    C signature:
        CUresult cuKernelGetFunction(CUfunction *pFunc, CUkernel kernel)

    Symbol: cuKernelGetFunction

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    pFunc = _in.null(_handles.CUfunction)
    status = _c.cuKernelGetFunction(
        ctypes.byref(pFunc),
        _in.handle(kernel, "kernel", _handles.CUkernel),
    )
    if status:
        raise _library.error(status, "cuKernelGetFunction")
    return pFunc


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUlibrary),
    _table.handle(_handles.CUkernel),
))
def cuKernelGetLibrary(kernel):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuKernelGetLibrary(CUlibrary *pLib, CUkernel kernel)

    Symbol: cuKernelGetLibrary

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    pLib = _in.null(_handles.CUlibrary)
    status = _c.cuKernelGetLibrary(
        ctypes.byref(pLib),
        _in.handle(kernel, "kernel", _handles.CUkernel),
    )
    if status:
        raise _library.error(status, "cuKernelGetLibrary")
    return pLib


def cuLibraryGetGlobal(library, name):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_FOUND,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_CONTEXT_IS_DESTROYED

    C signature:
        CUresult cuLibraryGetGlobal(CUdeviceptr *dptr, size_t *bytes, CUlibrary library,
            const char *name)

    Symbol: cuLibraryGetGlobal

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    dptr = ctypes.c_uint64()
    bytes = ctypes.c_size_t()
    status = _c.cuLibraryGetGlobal(
        ctypes.byref(dptr),
        ctypes.byref(bytes),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.string(name, "name"),
    )
    if status:
        raise _library.error(status, "cuLibraryGetGlobal")
    return (_handles.CUdeviceptr(dptr.value), bytes.value)


def cuLibraryGetManaged(library, name):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuLibraryGetManaged(CUdeviceptr *dptr, size_t *bytes, CUlibrary library,
            const char *name)

    Symbol: cuLibraryGetManaged

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    dptr = ctypes.c_uint64()
    bytes = ctypes.c_size_t()
    status = _c.cuLibraryGetManaged(
        ctypes.byref(dptr),
        ctypes.byref(bytes),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.string(name, "name"),
    )
    if status:
        raise _library.error(status, "cuLibraryGetManaged")
    return (_handles.CUdeviceptr(dptr.value), bytes.value)


def cuLibraryGetUnifiedFunction(library, symbol):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuLibraryGetUnifiedFunction(void **fptr, CUlibrary library, const char
            *symbol)

    Symbol: cuLibraryGetUnifiedFunction

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    fptr = ctypes.c_void_p()
    status = _c.cuLibraryGetUnifiedFunction(
        ctypes.byref(fptr),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.string(symbol, "symbol"),
    )
    if status:
        raise _library.error(status, "cuLibraryGetUnifiedFunction")
    return _handles.Address(fptr.value or 0)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.handle(_handles.CUkernel),
    _table.number(ctypes.c_int),
))
def cuKernelGetAttribute(attrib, kernel, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuKernelGetAttribute(int *pi, CUfunction_attribute attrib, CUkernel kernel,
            CUdevice dev)

    Symbol: cuKernelGetAttribute

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    pi = ctypes.c_int()
    status = _c.cuKernelGetAttribute(
        ctypes.byref(pi),
        _in.uint32(attrib, "attrib"),
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuKernelGetAttribute")
    return pi.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
    _table.handle(_handles.CUkernel),
    _table.number(ctypes.c_int),
))
def cuKernelSetAttribute(attrib, val, kernel, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuKernelSetAttribute(CUfunction_attribute attrib, int val, CUkernel kernel,
            CUdevice dev)

    Symbol: cuKernelSetAttribute

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    status = _c.cuKernelSetAttribute(
        _in.uint32(attrib, "attrib"),
        _in.int32(val, "val"),
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuKernelSetAttribute")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUkernel),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cuKernelSetCacheConfig(kernel, config, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuKernelSetCacheConfig(CUkernel kernel, CUfunc_cache config, CUdevice dev)

    Symbol: cuKernelSetCacheConfig

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    status = _c.cuKernelSetCacheConfig(
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.uint32(config, "config"),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuKernelSetCacheConfig")


def cuKernelGetName(hfunc):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuKernelGetName(const char **name, CUkernel hfunc)

    Symbol: cuKernelGetName

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    name = ctypes.c_char_p()
    status = _c.cuKernelGetName(ctypes.byref(name), _in.handle(hfunc, "hfunc", _handles.CUkernel))
    if status:
        raise _library.error(status, "cuKernelGetName")
    return _text.decode(name.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUkernel),
    _table.number(ctypes.c_size_t),
    _table.out(ctypes.c_size_t),
    _table.out(ctypes.c_size_t),
))
def cuKernelGetParamInfo(kernel, paramIndex):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuKernelGetParamInfo(CUkernel kernel, size_t paramIndex, size_t
            *paramOffset, size_t *paramSize)

    Symbol: cuKernelGetParamInfo

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    paramOffset = ctypes.c_size_t()
    paramSize = ctypes.c_size_t()
    status = _c.cuKernelGetParamInfo(
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.uint64(paramIndex, "paramIndex"),
        ctypes.byref(paramOffset),
        ctypes.byref(paramSize),
    )
    if status:
        raise _library.error(status, "cuKernelGetParamInfo")
    return (paramOffset.value, paramSize.value)
