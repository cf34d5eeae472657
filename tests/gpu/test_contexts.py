"""Contexts, their settings, and green contexts."""

from ctypes import c_int

from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import ADD_PTX, checked, cuda_python, launch, plus, read


def test_contexts_form_a_stack(context):
    other = cu.cuCtxCreate(None, cu.CU_CTX_SCHED_YIELD, 0)
    assert cu.cuCtxGetCurrent() == other != context
    assert cu.cuCtxGetId(other) != cu.cuCtxGetId(context)
    assert cu.cuCtxGetDevice() == cu.cuCtxGetDevice_v2(other) == 0
    assert cu.cuCtxGetApiVersion(other) >= 3020
    assert cu.cuCtxPopCurrent() == other
    assert cu.cuCtxGetCurrent() == context
    cu.cuCtxPushCurrent(other)
    assert cu.cuCtxGetCurrent() == other
    cu.cuCtxDestroy(other)
    assert cu.cuCtxGetCurrent() == context


def test_a_context_keeps_its_settings():
    other = cu.cuCtxCreate(cu.CUctxCreateParams(), cu.CU_CTX_SCHED_YIELD, 0)
    assert cu.cuCtxGetFlags() & cu.CU_CTX_SCHED_MASK == cu.CU_CTX_SCHED_YIELD
    cu.cuCtxSetFlags(cu.CU_CTX_SCHED_SPIN)
    cu.cuCtxSetLimit(cu.CU_LIMIT_STACK_SIZE, 2048)
    cu.cuCtxSetCacheConfig(cu.CU_FUNC_CACHE_PREFER_L1)
    assert cu.cuCtxGetFlags() & cu.CU_CTX_SCHED_MASK == cu.CU_CTX_SCHED_SPIN
    assert cu.cuCtxGetLimit(cu.CU_LIMIT_STACK_SIZE) == 2048
    assert cu.cuCtxGetCacheConfig() is cu.CU_FUNC_CACHE_PREFER_L1
    cu.cuCtxDestroy(other)


def test_the_primary_context_is_shared_and_counted(context):
    assert cu.cuDevicePrimaryCtxRetain(0) == context
    cu.cuDevicePrimaryCtxRelease(0)
    flags, active = cu.cuDevicePrimaryCtxGetState(0)
    assert active == 1
    cu.cuDevicePrimaryCtxSetFlags(0, cu.CU_CTX_SCHED_YIELD)
    assert rt.cudaGetDeviceFlags() & rt.cudaDeviceScheduleMask == rt.cudaDeviceScheduleYield
    rt.cudaSetDeviceFlags(flags)
    assert cu.cuDevicePrimaryCtxGetState(0) == (flags, 1)


def test_the_runtime_selects_the_primary_context(context):
    cu.cuCtxSetCurrent(None)
    assert not cu.cuCtxGetCurrent()
    rt.cudaInitDevice(0, 0, 0)
    rt.cudaSetDevice(0)
    assert (rt.cudaGetDevice(), cu.cuCtxGetCurrent()) == (0, context)


def test_the_driver_sees_the_runtimes_settings():
    stack, cache = rt.cudaDeviceGetLimit(rt.cudaLimitStackSize), rt.cudaDeviceGetCacheConfig()
    rt.cudaDeviceSetLimit(rt.cudaLimitStackSize, stack + 512)
    rt.cudaDeviceSetCacheConfig(rt.cudaFuncCachePreferShared)
    assert cu.cuCtxGetLimit(cu.CU_LIMIT_STACK_SIZE) == stack + 512
    assert cu.cuCtxGetCacheConfig() is cu.CU_FUNC_CACHE_PREFER_SHARED
    rt.cudaDeviceSetLimit(rt.cudaLimitStackSize, stack)
    rt.cudaDeviceSetCacheConfig(cache)


def test_support_for_affinity_equals_cuda_pythons():
    theirs = cuda_python("driver")
    kind = theirs.CUexecAffinityType.CU_EXEC_AFFINITY_TYPE_SM_COUNT
    assert cu.cuDeviceGetExecAffinitySupport(cu.CU_EXEC_AFFINITY_TYPE_SM_COUNT, 0) == checked(
        theirs.cuDeviceGetExecAffinitySupport(kind, 0)
    )


def test_an_event_covers_a_whole_context(context, add, numbers, stream):
    event = cu.cuEventCreate(cu.CU_EVENT_DISABLE_TIMING)
    launch(add, numbers, c_int(1), stream=stream)
    cu.cuCtxRecordEvent(context, event)
    cu.cuCtxWaitEvent(context, event)
    cu.cuCtxSynchronize_v2(context)
    assert cu.cuEventQuery(event) is True
    assert read(numbers) == plus(1)
    cu.cuEventDestroy(event)


def test_multiprocessors_split_into_groups_and_a_remainder(context):
    whole = cu.cuDeviceGetDevResource(0, cu.CU_DEV_RESOURCE_TYPE_SM)
    total = cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, 0)
    assert whole.sm.smCount == total
    assert cu.cuCtxGetDevResource(context, cu.CU_DEV_RESOURCE_TYPE_SM).sm.smCount == total
    _, possible, _ = cu.cuDevSmResourceSplitByCount(0, whole, 0, 8)
    groups, count, remainder = cu.cuDevSmResourceSplitByCount(possible + 3, whole, 0, 8)
    assert len(groups) == count == possible > 0
    assert sum(group.sm.smCount for group in groups) + remainder.sm.smCount == total


def test_a_kernel_runs_in_a_green_context(context, numbers):
    whole = cu.cuDeviceGetDevResource(0, cu.CU_DEV_RESOURCE_TYPE_SM)
    groups, _, _ = cu.cuDevSmResourceSplitByCount(1, whole, 0, 8)
    description = cu.cuDevResourceGenerateDesc(groups, 1)
    green = cu.cuGreenCtxCreate(description, 0, cu.CU_GREEN_CTX_DEFAULT_STREAM)
    share = cu.cuGreenCtxGetDevResource(green, cu.CU_DEV_RESOURCE_TYPE_SM)
    assert share.sm.smCount == groups[0].sm.smCount
    assert cu.cuGreenCtxGetId(green) != cu.cuCtxGetId(context)
    stream = cu.cuGreenCtxStreamCreate(green, cu.CU_STREAM_NON_BLOCKING, 0)
    assert cu.cuStreamGetGreenCtx(stream) == green
    assert cu.cuStreamGetCtx_v2(stream) == (context, green)

    cu.cuCtxSetCurrent(cu.cuCtxFromGreenCtx(green))
    module, event = cu.cuModuleLoad(ADD_PTX), cu.cuEventCreate(cu.CU_EVENT_DISABLE_TIMING)
    launch(cu.cuModuleGetFunction(module, "add"), numbers, c_int(3), stream=stream)
    cu.cuGreenCtxRecordEvent(green, event)
    cu.cuGreenCtxWaitEvent(green, event)
    cu.cuEventSynchronize(event)
    cu.cuEventDestroy(event)
    cu.cuModuleUnload(module)
    cu.cuStreamDestroy(stream)
    cu.cuCtxSetCurrent(context)
    cu.cuGreenCtxDestroy(green)
    assert read(numbers) == plus(3)
