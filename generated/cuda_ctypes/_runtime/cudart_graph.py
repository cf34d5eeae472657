# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Graph Management."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import launches as _launches
from .._support.lazy import tables as _table
from .._support.lazy import variants as _variants
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.CUgraph), _table.number(ctypes.c_uint)))
def cudaGraphCreate(flags):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorMemoryAllocation

    C signature:
        cudaError_t cudaGraphCreate(cudaGraph_t *pGraph, unsigned int flags)

    Symbol: cudaGraphCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pGraph = _in.null(_handles.CUgraph)
    status = _c.cudaGraphCreate(ctypes.byref(pGraph), _in.uint32(flags, "flags"))
    if status:
        raise _library.error(status, "cudaGraphCreate")
    return pGraph


def cudaGraphAddKernelNode(graph, pDependencies, numDependencies, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDeviceFunction

    C signature:
        cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphAddKernelNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    pNodeParams = _composite.reference(pNodeParams, "pNodeParams", _api.cudaKernelNodeParams)
    status = _c.cudaGraphAddKernelNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        pNodeParams,
    )
    if status:
        raise _launches.struct_failure(
            _library.error(status, "cudaGraphAddKernelNode"),
            pNodeParams,
        )
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaKernelNodeParams),
))
def cudaGraphKernelNodeGetParams(node):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDeviceFunction

    C signature:
        cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, struct
            cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphKernelNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNodeParams = _api.cudaKernelNodeParams()
    status = _c.cudaGraphKernelNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(pNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphKernelNodeGetParams")
    return pNodeParams


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaKernelNodeParams),
    failure=lambda _error, /, pNodeParams, **_: _launches.struct_failure(_error, pNodeParams),
))
def cudaGraphKernelNodeSetParams(node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle,
            cudaErrorMemoryAllocation

    C signature:
        cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const struct
            cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphKernelNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNodeParams = _composite.reference(pNodeParams, "pNodeParams", _api.cudaKernelNodeParams)
    status = _c.cudaGraphKernelNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        pNodeParams,
    )
    if status:
        raise _launches.struct_failure(
            _library.error(status, "cudaGraphKernelNodeSetParams"),
            pNodeParams,
        )


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.handle(_handles.CUgraphNode),
))
def cudaGraphKernelNodeCopyAttributes(hDst, hSrc):
    """Raises:
        CudaError: cudaErrorInvalidContext

    C signature:
        cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hDst, cudaGraphNode_t
            hSrc)

    Symbol: cudaGraphKernelNodeCopyAttributes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphKernelNodeCopyAttributes(
        hDst if type(hDst) is _handles.CUgraphNode else _in.handle(hDst, "hDst", _handles.CUgraphNode),
        hSrc if type(hSrc) is _handles.CUgraphNode else _in.handle(hSrc, "hSrc", _handles.CUgraphNode),
    )
    if status:
        raise _library.error(status, "cudaGraphKernelNodeCopyAttributes")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.number(ctypes.c_uint),
    _table.out(_api.cudaLaunchAttributeValue),
))
def cudaGraphKernelNodeGetAttribute(hNode, attr):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t hNode,
            cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value_out)

    Symbol: cudaGraphKernelNodeGetAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    value_out = _api.cudaLaunchAttributeValue()
    status = _c.cudaGraphKernelNodeGetAttribute(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(attr, "attr"),
        ctypes.byref(value_out),
    )
    if status:
        raise _library.error(status, "cudaGraphKernelNodeGetAttribute")
    return value_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.number(ctypes.c_uint),
    _table.struct(_api.cudaLaunchAttributeValue),
))
def cudaGraphKernelNodeSetAttribute(hNode, attr, value):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t hNode,
            cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *value)

    Symbol: cudaGraphKernelNodeSetAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphKernelNodeSetAttribute(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(attr, "attr"),
        _composite.reference(value, "value", _api.cudaLaunchAttributeValue),
    )
    if status:
        raise _library.error(status, "cudaGraphKernelNodeSetAttribute")


def cudaGraphAddMemcpyNode(graph, pDependencies, numDependencies, pCopyParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaMemcpy3DParms *pCopyParams)

    Symbol: cudaGraphAddMemcpyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddMemcpyNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _composite.reference(pCopyParams, "pCopyParams", _api.cudaMemcpy3DParms),
    )
    if status:
        raise _library.error(status, "cudaGraphAddMemcpyNode")
    return pGraphNode


def cudaGraphAddMemcpyNodeToSymbol(
    graph,
    pDependencies,
    numDependencies,
    symbol,
    src,
    count,
    offset,
    kind,
):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const void
            *symbol, const void *src, size_t count, size_t offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphAddMemcpyNodeToSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    count = _in.count(count, "count")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddMemcpyNodeToSymbol(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _in.readable(symbol, "symbol", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphAddMemcpyNodeToSymbol")
    return pGraphNode


def cudaGraphAddMemcpyNodeFromSymbol(
    graph,
    pDependencies,
    numDependencies,
    dst,
    symbol,
    count,
    offset,
    kind,
):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *pGraphNode,
            cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies,
            void *dst, const void *symbol, size_t count, size_t offset, enum cudaMemcpyKind
            kind)

    Symbol: cudaGraphAddMemcpyNodeFromSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    count = _in.count(count, "count")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddMemcpyNodeFromSymbol(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _in.writable(dst, "dst", count),
        _in.readable(symbol, "symbol", count),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphAddMemcpyNodeFromSymbol")
    return pGraphNode


def cudaGraphAddMemcpyNode1D(graph, pDependencies, numDependencies, dst, src, count, kind):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, void *dst, const void
            *src, size_t count, enum cudaMemcpyKind kind)

    Symbol: cudaGraphAddMemcpyNode1D

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    count = _in.count(count, "count")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddMemcpyNode1D(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _in.writable(dst, "dst", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphAddMemcpyNode1D")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaMemcpy3DParms),
))
def cudaGraphMemcpyNodeGetParams(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, struct
            cudaMemcpy3DParms *pNodeParams)

    Symbol: cudaGraphMemcpyNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNodeParams = _api.cudaMemcpy3DParms()
    status = _c.cudaGraphMemcpyNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(pNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphMemcpyNodeGetParams")
    return pNodeParams


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaMemcpy3DParms),
))
def cudaGraphMemcpyNodeSetParams(node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const struct
            cudaMemcpy3DParms *pNodeParams)

    Symbol: cudaGraphMemcpyNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphMemcpyNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _composite.reference(pNodeParams, "pNodeParams", _api.cudaMemcpy3DParms),
    )
    if status:
        raise _library.error(status, "cudaGraphMemcpyNodeSetParams")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.memory(_in.readable, count=3),
    _table.memory(_in.readable, count=3),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaGraphMemcpyNodeSetParamsToSymbol(node, symbol, src, count, offset, kind):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void
            *symbol, const void *src, size_t count, size_t offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphMemcpyNodeSetParamsToSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    count = _in.count(count, "count")
    status = _c.cudaGraphMemcpyNodeSetParamsToSymbol(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.readable(symbol, "symbol", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphMemcpyNodeSetParamsToSymbol")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.memory(_in.writable, count=3),
    _table.memory(_in.readable, count=3),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaGraphMemcpyNodeSetParamsFromSymbol(node, dst, symbol, count, offset, kind):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *dst,
            const void *symbol, size_t count, size_t offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphMemcpyNodeSetParamsFromSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    count = _in.count(count, "count")
    status = _c.cudaGraphMemcpyNodeSetParamsFromSymbol(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst", count),
        _in.readable(symbol, "symbol", count),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphMemcpyNodeSetParamsFromSymbol")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.memory(_in.writable, count=3),
    _table.memory(_in.readable, count=3),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaGraphMemcpyNodeSetParams1D(node, dst, src, count, kind):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *dst, const
            void *src, size_t count, enum cudaMemcpyKind kind)

    Symbol: cudaGraphMemcpyNodeSetParams1D

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    count = _in.count(count, "count")
    status = _c.cudaGraphMemcpyNodeSetParams1D(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphMemcpyNodeSetParams1D")


def cudaGraphAddMemsetNode(graph, pDependencies, numDependencies, pMemsetParams):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaMemsetParams *pMemsetParams)

    Symbol: cudaGraphAddMemsetNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddMemsetNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _composite.reference(pMemsetParams, "pMemsetParams", _api.cudaMemsetParams),
    )
    if status:
        raise _library.error(status, "cudaGraphAddMemsetNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaMemsetParams),
))
def cudaGraphMemsetNodeGetParams(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, struct
            cudaMemsetParams *pNodeParams)

    Symbol: cudaGraphMemsetNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNodeParams = _api.cudaMemsetParams()
    status = _c.cudaGraphMemsetNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(pNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphMemsetNodeGetParams")
    return pNodeParams


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaMemsetParams),
))
def cudaGraphMemsetNodeSetParams(node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const struct
            cudaMemsetParams *pNodeParams)

    Symbol: cudaGraphMemsetNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphMemsetNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _composite.reference(pNodeParams, "pNodeParams", _api.cudaMemsetParams),
    )
    if status:
        raise _library.error(status, "cudaGraphMemsetNodeSetParams")


def cudaGraphAddHostNode(graph, pDependencies, numDependencies, pNodeParams):
    """Raises:
        CudaError: cudaErrorNotSupported, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphAddHostNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddHostNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _composite.reference(pNodeParams, "pNodeParams", _api.cudaHostNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphAddHostNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaHostNodeParams),
))
def cudaGraphHostNodeGetParams(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, struct
            cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphHostNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNodeParams = _api.cudaHostNodeParams()
    status = _c.cudaGraphHostNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(pNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphHostNodeGetParams")
    return pNodeParams


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaHostNodeParams),
))
def cudaGraphHostNodeSetParams(node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const struct
            cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphHostNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphHostNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _composite.reference(pNodeParams, "pNodeParams", _api.cudaHostNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphHostNodeSetParams")


def cudaGraphAddChildGraphNode(graph, pDependencies, numDependencies, childGraph):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaGraph_t
            childGraph)

    Symbol: cudaGraphAddChildGraphNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddChildGraphNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(childGraph, "childGraph", _handles.CUgraph),
    )
    if status:
        raise _library.error(status, "cudaGraphAddChildGraphNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_handles.CUgraph),
))
def cudaGraphChildGraphNodeGetGraph(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t
            *pGraph)

    Symbol: cudaGraphChildGraphNodeGetGraph

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pGraph = _in.null(_handles.CUgraph)
    status = _c.cudaGraphChildGraphNodeGetGraph(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(pGraph),
    )
    if status:
        raise _library.error(status, "cudaGraphChildGraphNodeGetGraph")
    return pGraph


def cudaGraphAddEmptyNode(graph, pDependencies, numDependencies):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies)

    Symbol: cudaGraphAddEmptyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddEmptyNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
    )
    if status:
        raise _library.error(status, "cudaGraphAddEmptyNode")
    return pGraphNode


def cudaGraphAddEventRecordNode(graph, pDependencies, numDependencies, event):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaEvent_t
            event)

    Symbol: cudaGraphAddEventRecordNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddEventRecordNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaGraphAddEventRecordNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_handles.CUevent),
))
def cudaGraphEventRecordNodeGetEvent(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t
            *event_out)

    Symbol: cudaGraphEventRecordNodeGetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    event_out = _in.null(_handles.CUevent)
    status = _c.cudaGraphEventRecordNodeGetEvent(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(event_out),
    )
    if status:
        raise _library.error(status, "cudaGraphEventRecordNodeGetEvent")
    return event_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.handle(_handles.CUevent),
))
def cudaGraphEventRecordNodeSetEvent(node, event):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t
            event)

    Symbol: cudaGraphEventRecordNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphEventRecordNodeSetEvent(
        node if type(node) is _handles.CUgraphNode else _in.handle(node, "node", _handles.CUgraphNode),
        event if type(event) is _handles.CUevent else _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaGraphEventRecordNodeSetEvent")


def cudaGraphAddEventWaitNode(graph, pDependencies, numDependencies, event):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaEvent_t
            event)

    Symbol: cudaGraphAddEventWaitNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddEventWaitNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaGraphAddEventWaitNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_handles.CUevent),
))
def cudaGraphEventWaitNodeGetEvent(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t
            *event_out)

    Symbol: cudaGraphEventWaitNodeGetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    event_out = _in.null(_handles.CUevent)
    status = _c.cudaGraphEventWaitNodeGetEvent(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(event_out),
    )
    if status:
        raise _library.error(status, "cudaGraphEventWaitNodeGetEvent")
    return event_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.handle(_handles.CUevent),
))
def cudaGraphEventWaitNodeSetEvent(node, event):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)

    Symbol: cudaGraphEventWaitNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphEventWaitNodeSetEvent(
        node if type(node) is _handles.CUgraphNode else _in.handle(node, "node", _handles.CUgraphNode),
        event if type(event) is _handles.CUevent else _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaGraphEventWaitNodeSetEvent")


def cudaGraphAddExternalSemaphoresSignalNode(graph, pDependencies, numDependencies, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddExternalSemaphoresSignalNode(cudaGraphNode_t *pGraphNode,
            cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies,
            const struct cudaExternalSemaphoreSignalNodeParams *nodeParams)

    Symbol: cudaGraphAddExternalSemaphoresSignalNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddExternalSemaphoresSignalNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _composite.reference(nodeParams, "nodeParams", _api.cudaExternalSemaphoreSignalNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphAddExternalSemaphoresSignalNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaExternalSemaphoreSignalNodeParams),
))
def cudaGraphExternalSemaphoresSignalNodeGetParams(hNode):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(cudaGraphNode_t hNode,
            struct cudaExternalSemaphoreSignalNodeParams *params_out)

    Symbol: cudaGraphExternalSemaphoresSignalNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    params_out = _api.cudaExternalSemaphoreSignalNodeParams()
    status = _c.cudaGraphExternalSemaphoresSignalNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        ctypes.byref(params_out),
    )
    if status:
        raise _library.error(status, "cudaGraphExternalSemaphoresSignalNodeGetParams")
    return params_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaExternalSemaphoreSignalNodeParams),
))
def cudaGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(cudaGraphNode_t hNode,
            const struct cudaExternalSemaphoreSignalNodeParams *nodeParams)

    Symbol: cudaGraphExternalSemaphoresSignalNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExternalSemaphoresSignalNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _composite.reference(nodeParams, "nodeParams", _api.cudaExternalSemaphoreSignalNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphExternalSemaphoresSignalNodeSetParams")


def cudaGraphAddExternalSemaphoresWaitNode(graph, pDependencies, numDependencies, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddExternalSemaphoresWaitNode(cudaGraphNode_t *pGraphNode,
            cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies,
            const struct cudaExternalSemaphoreWaitNodeParams *nodeParams)

    Symbol: cudaGraphAddExternalSemaphoresWaitNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddExternalSemaphoresWaitNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _composite.reference(nodeParams, "nodeParams", _api.cudaExternalSemaphoreWaitNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphAddExternalSemaphoresWaitNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaExternalSemaphoreWaitNodeParams),
))
def cudaGraphExternalSemaphoresWaitNodeGetParams(hNode):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(cudaGraphNode_t hNode,
            struct cudaExternalSemaphoreWaitNodeParams *params_out)

    Symbol: cudaGraphExternalSemaphoresWaitNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    params_out = _api.cudaExternalSemaphoreWaitNodeParams()
    status = _c.cudaGraphExternalSemaphoresWaitNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        ctypes.byref(params_out),
    )
    if status:
        raise _library.error(status, "cudaGraphExternalSemaphoresWaitNodeGetParams")
    return params_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaExternalSemaphoreWaitNodeParams),
))
def cudaGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(cudaGraphNode_t hNode,
            const struct cudaExternalSemaphoreWaitNodeParams *nodeParams)

    Symbol: cudaGraphExternalSemaphoresWaitNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExternalSemaphoresWaitNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _composite.reference(nodeParams, "nodeParams", _api.cudaExternalSemaphoreWaitNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphExternalSemaphoresWaitNodeSetParams")


def cudaGraphAddMemAllocNode(graph, pDependencies, numDependencies, nodeParams):
    """Raises:
        CudaError: cudaErrorCudartUnloading, cudaErrorInitializationError,
            cudaErrorNotSupported, cudaErrorInvalidValue, cudaErrorOutOfMemory

    C signature:
        cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, struct
            cudaMemAllocNodeParams *nodeParams)

    Symbol: cudaGraphAddMemAllocNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddMemAllocNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _composite.reference(nodeParams, "nodeParams", _api.cudaMemAllocNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphAddMemAllocNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaMemAllocNodeParams),
))
def cudaGraphMemAllocNodeGetParams(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, struct
            cudaMemAllocNodeParams *params_out)

    Symbol: cudaGraphMemAllocNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    params_out = _api.cudaMemAllocNodeParams()
    status = _c.cudaGraphMemAllocNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(params_out),
    )
    if status:
        raise _library.error(status, "cudaGraphMemAllocNodeGetParams")
    return params_out


def cudaGraphAddMemFreeNode(graph, pDependencies, numDependencies, dptr):
    """Raises:
        CudaError: cudaErrorCudartUnloading, cudaErrorInitializationError,
            cudaErrorNotSupported, cudaErrorInvalidValue, cudaErrorOutOfMemory

    C signature:
        cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, void *dptr)

    Symbol: cudaGraphAddMemFreeNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphAddMemFreeNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _in.uint64(numDependencies, "numDependencies"),
        _in.writable(dptr, "dptr"),
    )
    if status:
        raise _library.error(status, "cudaGraphAddMemFreeNode")
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_handles.Address),
))
def cudaGraphMemFreeNodeGetParams(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *dptr_out)

    Symbol: cudaGraphMemFreeNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    dptr_out = ctypes.c_void_p()
    status = _c.cudaGraphMemFreeNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(dptr_out),
    )
    if status:
        raise _library.error(status, "cudaGraphMemFreeNodeGetParams")
    return _handles.Address(dptr_out.value or 0)


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_int)))
def cudaDeviceGraphMemTrim(device):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceGraphMemTrim(int device)

    Symbol: cudaDeviceGraphMemTrim

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaDeviceGraphMemTrim(_in.int32(device, "device"))
    if status:
        raise _library.error(status, "cudaDeviceGraphMemTrim")


def _cudaDeviceGetGraphMemAttribute_types():
    return {
        _api.cudaGraphMemAttrUsedMemCurrent: ctypes.c_uint64,
        _api.cudaGraphMemAttrUsedMemHigh: ctypes.c_uint64,
        _api.cudaGraphMemAttrReservedMemCurrent: ctypes.c_uint64,
        _api.cudaGraphMemAttrReservedMemHigh: ctypes.c_uint64,
    }


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.variant(_cudaDeviceGetGraphMemAttribute_types(), 1),
))
def cudaDeviceGetGraphMemAttribute(device, attr):
    """Raises:
        CudaError: cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaDeviceGetGraphMemAttribute(int device, enum
            cudaGraphMemAttributeType attr, void *value)

    Symbol: cudaDeviceGetGraphMemAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    value = _variants.cell("cudaDeviceGetGraphMemAttribute", _cudaDeviceGetGraphMemAttribute_types, attr, "attr")
    status = _c.cudaDeviceGetGraphMemAttribute(
        _in.int32(device, "device"),
        _in.uint32(attr, "attr"),
        value,
    )
    if status:
        raise _library.error(status, "cudaDeviceGetGraphMemAttribute")
    return value.get()


def _cudaDeviceSetGraphMemAttribute_types():
    return {
        _api.cudaGraphMemAttrUsedMemCurrent: ctypes.c_uint64,
        _api.cudaGraphMemAttrUsedMemHigh: ctypes.c_uint64,
        _api.cudaGraphMemAttrReservedMemCurrent: ctypes.c_uint64,
        _api.cudaGraphMemAttrReservedMemHigh: ctypes.c_uint64,
    }


def cudaDeviceSetGraphMemAttribute(device, attr, value):
    """Raises:
        CudaError: cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaDeviceSetGraphMemAttribute(int device, enum
            cudaGraphMemAttributeType attr, void *value)

    Symbol: cudaDeviceSetGraphMemAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    value = _variants.cell("cudaDeviceSetGraphMemAttribute", _cudaDeviceSetGraphMemAttribute_types, attr, "attr").set(value, "value")
    status = _c.cudaDeviceSetGraphMemAttribute(
        _in.int32(device, "device"),
        _in.uint32(attr, "attr"),
        value,
    )
    if status:
        raise _library.error(status, "cudaDeviceSetGraphMemAttribute")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUgraph),
    _table.handle(_handles.CUgraph),
))
def cudaGraphClone(originalGraph):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorMemoryAllocation

    C signature:
        cudaError_t cudaGraphClone(cudaGraph_t *pGraphClone, cudaGraph_t originalGraph)

    Symbol: cudaGraphClone

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pGraphClone = _in.null(_handles.CUgraph)
    status = _c.cudaGraphClone(
        ctypes.byref(pGraphClone),
        _in.handle(originalGraph, "originalGraph", _handles.CUgraph),
    )
    if status:
        raise _library.error(status, "cudaGraphClone")
    return pGraphClone


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUgraphNode),
    _table.handle(_handles.CUgraphNode),
    _table.handle(_handles.CUgraph),
))
def cudaGraphNodeFindInClone(originalNode, clonedGraph):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *pNode, cudaGraphNode_t
            originalNode, cudaGraph_t clonedGraph)

    Symbol: cudaGraphNodeFindInClone

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNode = _in.null(_handles.CUgraphNode)
    status = _c.cudaGraphNodeFindInClone(
        ctypes.byref(pNode),
        _in.handle(originalNode, "originalNode", _handles.CUgraphNode),
        _in.handle(clonedGraph, "clonedGraph", _handles.CUgraph),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeFindInClone")
    return pNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.out(_api.cudaGraphNodeType),
))
def cudaGraphNodeGetType(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, enum cudaGraphNodeType
            *pType)

    Symbol: cudaGraphNodeGetType

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pType = ctypes.c_uint()
    status = _c.cudaGraphNodeGetType(
        _in.handle(node, "node", _handles.CUgraphNode),
        ctypes.byref(pType),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeGetType")
    return _api.cudaGraphNodeType(pType.value)


def cudaGraphGetNodes(graph):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t
            *numNodes)

    Symbol: cudaGraphGetNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numNodes = ctypes.c_size_t()
    status = _c.cudaGraphGetNodes(
        _in.handle(graph, "graph", _handles.CUgraph),
        None,
        ctypes.byref(numNodes),
    )
    if status:
        raise _library.error(status, "cudaGraphGetNodes")
    nodes = _composite.room(_handles.CUgraphNode, numNodes.value)
    status = _c.cudaGraphGetNodes(
        _in.handle(graph, "graph", _handles.CUgraph),
        nodes,
        ctypes.byref(numNodes),
    )
    if status:
        raise _library.error(status, "cudaGraphGetNodes")
    return _composite.filled(nodes, numNodes.value)


def cudaGraphGetRootNodes(graph):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t *pRootNodes,
            size_t *pNumRootNodes)

    Symbol: cudaGraphGetRootNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNumRootNodes = ctypes.c_size_t()
    status = _c.cudaGraphGetRootNodes(
        _in.handle(graph, "graph", _handles.CUgraph),
        None,
        ctypes.byref(pNumRootNodes),
    )
    if status:
        raise _library.error(status, "cudaGraphGetRootNodes")
    pRootNodes = _composite.room(_handles.CUgraphNode, pNumRootNodes.value)
    status = _c.cudaGraphGetRootNodes(
        _in.handle(graph, "graph", _handles.CUgraph),
        pRootNodes,
        ctypes.byref(pNumRootNodes),
    )
    if status:
        raise _library.error(status, "cudaGraphGetRootNodes")
    return _composite.filled(pRootNodes, pNumRootNodes.value)


def cudaGraphGetEdges(graph):
    """Raises:
        CudaError: cudaErrorLossyQuery, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from,
            cudaGraphNode_t *to, cudaGraphEdgeData *edgeData, size_t *numEdges)

    Symbol: cudaGraphGetEdges

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numEdges = ctypes.c_size_t()
    status = _c.cudaGraphGetEdges(
        _in.handle(graph, "graph", _handles.CUgraph),
        None,
        None,
        None,
        ctypes.byref(numEdges),
    )
    if status:
        raise _library.error(status, "cudaGraphGetEdges")
    from_ = _composite.room(_handles.CUgraphNode, numEdges.value)
    to = _composite.room(_handles.CUgraphNode, numEdges.value)
    edgeData = _composite.room(_api.cudaGraphEdgeData, numEdges.value)
    status = _c.cudaGraphGetEdges(
        _in.handle(graph, "graph", _handles.CUgraph),
        from_,
        to,
        edgeData,
        ctypes.byref(numEdges),
    )
    if status:
        raise _library.error(status, "cudaGraphGetEdges")
    return (
        _composite.filled(from_, numEdges.value),
        _composite.filled(to, numEdges.value),
        _composite.filled(edgeData, numEdges.value),
    )


def cudaGraphNodeGetDependencies(node):
    """Raises:
        CudaError: cudaErrorLossyQuery, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t
            *pDependencies, cudaGraphEdgeData *edgeData, size_t *pNumDependencies)

    Symbol: cudaGraphNodeGetDependencies

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNumDependencies = ctypes.c_size_t()
    status = _c.cudaGraphNodeGetDependencies(
        _in.handle(node, "node", _handles.CUgraphNode),
        None,
        None,
        ctypes.byref(pNumDependencies),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeGetDependencies")
    pDependencies = _composite.room(_handles.CUgraphNode, pNumDependencies.value)
    edgeData = _composite.room(_api.cudaGraphEdgeData, pNumDependencies.value)
    status = _c.cudaGraphNodeGetDependencies(
        _in.handle(node, "node", _handles.CUgraphNode),
        pDependencies,
        edgeData,
        ctypes.byref(pNumDependencies),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeGetDependencies")
    return (
        _composite.filled(pDependencies, pNumDependencies.value),
        _composite.filled(edgeData, pNumDependencies.value),
    )


def cudaGraphNodeGetDependentNodes(node):
    """Raises:
        CudaError: cudaErrorLossyQuery, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t
            *pDependentNodes, cudaGraphEdgeData *edgeData, size_t *pNumDependentNodes)

    Symbol: cudaGraphNodeGetDependentNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNumDependentNodes = ctypes.c_size_t()
    status = _c.cudaGraphNodeGetDependentNodes(
        _in.handle(node, "node", _handles.CUgraphNode),
        None,
        None,
        ctypes.byref(pNumDependentNodes),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeGetDependentNodes")
    pDependentNodes = _composite.room(_handles.CUgraphNode, pNumDependentNodes.value)
    edgeData = _composite.room(_api.cudaGraphEdgeData, pNumDependentNodes.value)
    status = _c.cudaGraphNodeGetDependentNodes(
        _in.handle(node, "node", _handles.CUgraphNode),
        pDependentNodes,
        edgeData,
        ctypes.byref(pNumDependentNodes),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeGetDependentNodes")
    return (
        _composite.filled(pDependentNodes, pNumDependentNodes.value),
        _composite.filled(edgeData, pNumDependentNodes.value),
    )


def cudaGraphAddDependencies(graph, from_, to, edgeData, numDependencies):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
            const cudaGraphNode_t *to, const cudaGraphEdgeData *edgeData, size_t
            numDependencies)

    Symbol: cudaGraphAddDependencies

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    status = _c.cudaGraphAddDependencies(
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(from_, "from_", _handles.CUgraphNode, numDependencies),
        _composite.array(to, "to", _handles.CUgraphNode, numDependencies),
        _composite.array(edgeData, "edgeData", _api.cudaGraphEdgeData, numDependencies, optional=True),
        _in.uint64(numDependencies, "numDependencies"),
    )
    if status:
        raise _library.error(status, "cudaGraphAddDependencies")


def cudaGraphRemoveDependencies(graph, from_, to, edgeData, numDependencies):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t
            *from, const cudaGraphNode_t *to, const cudaGraphEdgeData *edgeData, size_t
            numDependencies)

    Symbol: cudaGraphRemoveDependencies

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    status = _c.cudaGraphRemoveDependencies(
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(from_, "from_", _handles.CUgraphNode, numDependencies),
        _composite.array(to, "to", _handles.CUgraphNode, numDependencies),
        _composite.array(edgeData, "edgeData", _api.cudaGraphEdgeData, numDependencies, optional=True),
        _in.uint64(numDependencies, "numDependencies"),
    )
    if status:
        raise _library.error(status, "cudaGraphRemoveDependencies")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUgraphNode)))
def cudaGraphDestroyNode(node):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node)

    Symbol: cudaGraphDestroyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphDestroyNode(_in.handle(node, "node", _handles.CUgraphNode))
    if status:
        raise _library.error(status, "cudaGraphDestroyNode")


def cudaGraphInstantiate(graph, flags=0):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphInstantiate(cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
            unsigned long long flags = 0)

    Symbol: cudaGraphInstantiate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pGraphExec = _in.null(_handles.CUgraphExec)
    status = _c.cudaGraphInstantiate(
        ctypes.byref(pGraphExec),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaGraphInstantiate", pGraphExec)
    return pGraphExec


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUgraphExec),
    _table.handle(_handles.CUgraph),
    _table.number(ctypes.c_ulonglong),
))
def cudaGraphInstantiateWithFlags(graph, flags=0):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *pGraphExec, cudaGraph_t
            graph, unsigned long long flags = 0)

    Symbol: cudaGraphInstantiateWithFlags

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pGraphExec = _in.null(_handles.CUgraphExec)
    status = _c.cudaGraphInstantiateWithFlags(
        ctypes.byref(pGraphExec),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaGraphInstantiateWithFlags")
    return pGraphExec


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUgraphExec),
    _table.handle(_handles.CUgraph),
    _table.struct(_api.cudaGraphInstantiateParams),
))
def cudaGraphInstantiateWithParams(graph, instantiateParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t *pGraphExec, cudaGraph_t
            graph, cudaGraphInstantiateParams *instantiateParams)

    Symbol: cudaGraphInstantiateWithParams or, with per-thread default streams,
    cudaGraphInstantiateWithParams_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pGraphExec = _in.null(_handles.CUgraphExec)
    status = _c.cudaGraphInstantiateWithParams(
        ctypes.byref(pGraphExec),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.reference(instantiateParams, "instantiateParams", _api.cudaGraphInstantiateParams),
    )
    if status:
        raise _library.error(status, "cudaGraphInstantiateWithParams")
    return pGraphExec


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.out(ctypes.c_ulonglong),
))
def cudaGraphExecGetFlags(graphExec):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t graphExec, unsigned long long
            *flags)

    Symbol: cudaGraphExecGetFlags

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    flags = ctypes.c_ulonglong()
    status = _c.cudaGraphExecGetFlags(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        ctypes.byref(flags),
    )
    if status:
        raise _library.error(status, "cudaGraphExecGetFlags")
    return flags.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaKernelNodeParams),
    failure=lambda _error, /, pNodeParams, **_: _launches.struct_failure(_error, pNodeParams),
))
def cudaGraphExecKernelNodeSetParams(hGraphExec, node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphExecKernelNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pNodeParams = _composite.reference(pNodeParams, "pNodeParams", _api.cudaKernelNodeParams)
    status = _c.cudaGraphExecKernelNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        pNodeParams,
    )
    if status:
        raise _launches.struct_failure(
            _library.error(status, "cudaGraphExecKernelNodeSetParams"),
            pNodeParams,
        )


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaMemcpy3DParms),
))
def cudaGraphExecMemcpyNodeSetParams(hGraphExec, node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaMemcpy3DParms *pNodeParams)

    Symbol: cudaGraphExecMemcpyNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecMemcpyNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _composite.reference(pNodeParams, "pNodeParams", _api.cudaMemcpy3DParms),
    )
    if status:
        raise _library.error(status, "cudaGraphExecMemcpyNodeSetParams")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.memory(_in.readable, count=4),
    _table.memory(_in.readable, count=4),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec, node, symbol, src, count, offset, kind):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t
            offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphExecMemcpyNodeSetParamsToSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    count = _in.count(count, "count")
    status = _c.cudaGraphExecMemcpyNodeSetParamsToSymbol(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.readable(symbol, "symbol", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphExecMemcpyNodeSetParamsToSymbol")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.memory(_in.writable, count=4),
    _table.memory(_in.readable, count=4),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec, node, dst, symbol, count, offset, kind):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset,
            enum cudaMemcpyKind kind)

    Symbol: cudaGraphExecMemcpyNodeSetParamsFromSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    count = _in.count(count, "count")
    status = _c.cudaGraphExecMemcpyNodeSetParamsFromSymbol(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst", count),
        _in.readable(symbol, "symbol", count),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphExecMemcpyNodeSetParamsFromSymbol")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.memory(_in.writable, count=4),
    _table.memory(_in.readable, count=4),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaGraphExecMemcpyNodeSetParams1D(hGraphExec, node, dst, src, count, kind):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, void *dst, const void *src, size_t count, enum cudaMemcpyKind
            kind)

    Symbol: cudaGraphExecMemcpyNodeSetParams1D

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    count = _in.count(count, "count")
    status = _c.cudaGraphExecMemcpyNodeSetParams1D(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    if status:
        raise _library.error(status, "cudaGraphExecMemcpyNodeSetParams1D")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaMemsetParams),
))
def cudaGraphExecMemsetNodeSetParams(hGraphExec, node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaMemsetParams *pNodeParams)

    Symbol: cudaGraphExecMemsetNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecMemsetNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _composite.reference(pNodeParams, "pNodeParams", _api.cudaMemsetParams),
    )
    if status:
        raise _library.error(status, "cudaGraphExecMemsetNodeSetParams")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaHostNodeParams),
))
def cudaGraphExecHostNodeSetParams(hGraphExec, node, pNodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphExecHostNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecHostNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _composite.reference(pNodeParams, "pNodeParams", _api.cudaHostNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphExecHostNodeSetParams")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.handle(_handles.CUgraph),
))
def cudaGraphExecChildGraphNodeSetParams(hGraphExec, node, childGraph):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, cudaGraph_t childGraph)

    Symbol: cudaGraphExecChildGraphNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecChildGraphNodeSetParams(
        hGraphExec if type(hGraphExec) is _handles.CUgraphExec else _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        node if type(node) is _handles.CUgraphNode else _in.handle(node, "node", _handles.CUgraphNode),
        childGraph if type(childGraph) is _handles.CUgraph else _in.handle(childGraph, "childGraph", _handles.CUgraph),
    )
    if status:
        raise _library.error(status, "cudaGraphExecChildGraphNodeSetParams")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.handle(_handles.CUevent),
))
def cudaGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t hNode, cudaEvent_t event)

    Symbol: cudaGraphExecEventRecordNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecEventRecordNodeSetEvent(
        hGraphExec if type(hGraphExec) is _handles.CUgraphExec else _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        hNode if type(hNode) is _handles.CUgraphNode else _in.handle(hNode, "hNode", _handles.CUgraphNode),
        event if type(event) is _handles.CUevent else _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaGraphExecEventRecordNodeSetEvent")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.handle(_handles.CUevent),
))
def cudaGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t hNode, cudaEvent_t event)

    Symbol: cudaGraphExecEventWaitNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecEventWaitNodeSetEvent(
        hGraphExec if type(hGraphExec) is _handles.CUgraphExec else _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        hNode if type(hNode) is _handles.CUgraphNode else _in.handle(hNode, "hNode", _handles.CUgraphNode),
        event if type(event) is _handles.CUevent else _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaGraphExecEventWaitNodeSetEvent")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaExternalSemaphoreSignalNodeParams),
))
def cudaGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(cudaGraphExec_t
            hGraphExec, cudaGraphNode_t hNode, const struct
            cudaExternalSemaphoreSignalNodeParams *nodeParams)

    Symbol: cudaGraphExecExternalSemaphoresSignalNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecExternalSemaphoresSignalNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _composite.reference(nodeParams, "nodeParams", _api.cudaExternalSemaphoreSignalNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphExecExternalSemaphoresSignalNodeSetParams")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaExternalSemaphoreWaitNodeParams),
))
def cudaGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(cudaGraphExec_t
            hGraphExec, cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams
            *nodeParams)

    Symbol: cudaGraphExecExternalSemaphoresWaitNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecExternalSemaphoresWaitNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _composite.reference(nodeParams, "nodeParams", _api.cudaExternalSemaphoreWaitNodeParams),
    )
    if status:
        raise _library.error(status, "cudaGraphExecExternalSemaphoresWaitNodeSetParams")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.number(ctypes.c_uint),
))
def cudaGraphNodeSetEnabled(hGraphExec, hNode, isEnabled):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t
            hNode, unsigned int isEnabled)

    Symbol: cudaGraphNodeSetEnabled

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphNodeSetEnabled(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(isEnabled, "isEnabled"),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeSetEnabled")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.out(ctypes.c_uint),
))
def cudaGraphNodeGetEnabled(hGraphExec, hNode):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t
            hNode, unsigned int *isEnabled)

    Symbol: cudaGraphNodeGetEnabled

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    isEnabled = ctypes.c_uint()
    status = _c.cudaGraphNodeGetEnabled(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        ctypes.byref(isEnabled),
    )
    if status:
        raise _library.error(status, "cudaGraphNodeGetEnabled")
    return isEnabled.value


def cudaGraphExecUpdate(hGraphExec, hGraph):
    """Raises:
        CudaError: cudaErrorGraphExecUpdateFailure

    C signature:
        cudaError_t cudaGraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph,
            cudaGraphExecUpdateResultInfo *resultInfo)

    Symbol: cudaGraphExecUpdate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    resultInfo = _api.cudaGraphExecUpdateResultInfo()
    status = _c.cudaGraphExecUpdate(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        ctypes.byref(resultInfo),
    )
    if status:
        raise _library.error(status, "cudaGraphExecUpdate", resultInfo)
    return resultInfo


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUstream),
))
def cudaGraphUpload(graphExec, stream):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream)

    Symbol: cudaGraphUpload or, with per-thread default streams, cudaGraphUpload_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphUpload(
        graphExec if type(graphExec) is _handles.CUgraphExec else _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        stream if type(stream) is _handles.CUstream else _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cudaGraphUpload")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUstream),
))
def cudaGraphLaunch(graphExec, stream):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream)

    Symbol: cudaGraphLaunch or, with per-thread default streams, cudaGraphLaunch_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphLaunch(
        graphExec if type(graphExec) is _handles.CUgraphExec else _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        stream if type(stream) is _handles.CUstream else _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cudaGraphLaunch")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUgraphExec)))
def cudaGraphExecDestroy(graphExec):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec)

    Symbol: cudaGraphExecDestroy

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphExecDestroy(_in.handle(graphExec, "graphExec", _handles.CUgraphExec))
    if status:
        raise _library.error(status, "cudaGraphExecDestroy")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUgraph)))
def cudaGraphDestroy(graph):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphDestroy(cudaGraph_t graph)

    Symbol: cudaGraphDestroy

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphDestroy(_in.handle(graph, "graph", _handles.CUgraph))
    if status:
        raise _library.error(status, "cudaGraphDestroy")


def cudaGraphDebugDotPrint(graph, path, flags):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorOperatingSystem

    C signature:
        cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char *path, unsigned int
            flags)

    Symbol: cudaGraphDebugDotPrint

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphDebugDotPrint(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.string(path, "path"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaGraphDebugDotPrint")


def cudaUserObjectCreate(ptr, destroy, initialRefcount, flags):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaUserObjectCreate(cudaUserObject_t *object_out, void *ptr,
            cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)

    Symbol: cudaUserObjectCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    object_out = _in.null(_handles.CUuserObject)
    status = _c.cudaUserObjectCreate(
        ctypes.byref(object_out),
        _in.anything(ptr, "ptr"),
        _composite.callback(destroy, "destroy", _callbacks.cudaHostFn_t),
        _in.uint32(initialRefcount, "initialRefcount"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaUserObjectCreate")
    return object_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUuserObject),
    _table.number(ctypes.c_uint),
))
def cudaUserObjectRetain(object, count=1):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count = 1)

    Symbol: cudaUserObjectRetain

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaUserObjectRetain(
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    if status:
        raise _library.error(status, "cudaUserObjectRetain")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUuserObject),
    _table.number(ctypes.c_uint),
))
def cudaUserObjectRelease(object, count=1):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaUserObjectRelease(cudaUserObject_t object, unsigned int count = 1)

    Symbol: cudaUserObjectRelease

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaUserObjectRelease(
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    if status:
        raise _library.error(status, "cudaUserObjectRelease")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraph),
    _table.handle(_handles.CUuserObject),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
))
def cudaGraphRetainUserObject(graph, object, count=1, flags=0):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphRetainUserObject(cudaGraph_t graph, cudaUserObject_t object,
            unsigned int count = 1, unsigned int flags = 0)

    Symbol: cudaGraphRetainUserObject

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphRetainUserObject(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaGraphRetainUserObject")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraph),
    _table.handle(_handles.CUuserObject),
    _table.number(ctypes.c_uint),
))
def cudaGraphReleaseUserObject(graph, object, count=1):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGraphReleaseUserObject(cudaGraph_t graph, cudaUserObject_t object,
            unsigned int count = 1)

    Symbol: cudaGraphReleaseUserObject

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    status = _c.cudaGraphReleaseUserObject(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    if status:
        raise _library.error(status, "cudaGraphReleaseUserObject")


def cudaGraphAddNode(graph, pDependencies, dependencyData, numDependencies, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDeviceFunction,
            cudaErrorNotSupported

    C signature:
        cudaError_t cudaGraphAddNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const
            cudaGraphNode_t *pDependencies, const cudaGraphEdgeData *dependencyData, size_t
            numDependencies, struct cudaGraphNodeParams *nodeParams)

    Symbol: cudaGraphAddNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    pGraphNode = _in.null(_handles.CUgraphNode)
    nodeParams = _composite.reference(nodeParams, "nodeParams", _api.cudaGraphNodeParams)
    status = _c.cudaGraphAddNode(
        ctypes.byref(pGraphNode),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(pDependencies, "pDependencies", _handles.CUgraphNode, numDependencies),
        _composite.array(dependencyData, "dependencyData", _api.cudaGraphEdgeData, numDependencies, optional=True),
        _in.uint64(numDependencies, "numDependencies"),
        nodeParams,
    )
    if status:
        raise _launches.struct_failure(_library.error(status, "cudaGraphAddNode"), nodeParams)
    return pGraphNode


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaGraphNodeParams),
    failure=lambda _error, /, nodeParams, **_: _launches.struct_failure(_error, nodeParams),
))
def cudaGraphNodeSetParams(node, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDeviceFunction,
            cudaErrorNotSupported

    C signature:
        cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams
            *nodeParams)

    Symbol: cudaGraphNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    nodeParams = _composite.reference(nodeParams, "nodeParams", _api.cudaGraphNodeParams)
    status = _c.cudaGraphNodeSetParams(_in.handle(node, "node", _handles.CUgraphNode), nodeParams)
    if status:
        raise _launches.struct_failure(_library.error(status, "cudaGraphNodeSetParams"), nodeParams)


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.CUgraphNode),
    _table.struct(_api.cudaGraphNodeParams),
    failure=lambda _error, /, nodeParams, **_: _launches.struct_failure(_error, nodeParams),
))
def cudaGraphExecNodeSetParams(graphExec, node, nodeParams):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDeviceFunction,
            cudaErrorNotSupported

    C signature:
        cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t graphExec, cudaGraphNode_t
            node, struct cudaGraphNodeParams *nodeParams)

    Symbol: cudaGraphExecNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    nodeParams = _composite.reference(nodeParams, "nodeParams", _api.cudaGraphNodeParams)
    status = _c.cudaGraphExecNodeSetParams(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        nodeParams,
    )
    if status:
        raise _launches.struct_failure(
            _library.error(status, "cudaGraphExecNodeSetParams"),
            nodeParams,
        )


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_ulonglong),
    _table.handle(_handles.CUgraph),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
))
def cudaGraphConditionalHandleCreate(graph, defaultLaunchValue=0, flags=0):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle
            *pHandle_out, cudaGraph_t graph, unsigned int defaultLaunchValue = 0, unsigned int
            flags = 0)

    Symbol: cudaGraphConditionalHandleCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    pHandle_out = ctypes.c_ulonglong()
    status = _c.cudaGraphConditionalHandleCreate(
        ctypes.byref(pHandle_out),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.uint32(defaultLaunchValue, "defaultLaunchValue"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaGraphConditionalHandleCreate")
    return pHandle_out.value
