"""Run a Python script, and report its kernel launches and the device memory that it never freed.

usage: python trace_cuda.py SCRIPT [ARGUMENT]...
"""

import runpy
import sys
from collections import Counter
from pathlib import Path

from cuda_ctypes import Address
from cuda_ctypes import sanitizer as san

ALLOCATED = (
    san.SANITIZER_CBID_RESOURCE_DEVICE_MEMORY_ALLOC,
    san.SANITIZER_CBID_RESOURCE_MEMORY_ALLOC_ASYNC,
)
FREED = (
    san.SANITIZER_CBID_RESOURCE_DEVICE_MEMORY_FREE,
    san.SANITIZER_CBID_RESOURCE_MEMORY_FREE_ASYNC,
)
# Memory that the driver allocates for itself.
INTERNAL = (
    san.SANITIZER_MEMORY_FLAG_MODULE
    | san.SANITIZER_MEMORY_FLAG_CG_RUNTIME
    | san.SANITIZER_MEMORY_FLAG_CNP
)

launches: Counter[str] = Counter()
allocations: dict[int, int] = {}


def on_event(userdata: Address, domain: int, cbid: int, data: object) -> None:
    match data:
        case san.Sanitizer_LaunchData():
            grid = data.gridDim_x, data.gridDim_y, data.gridDim_z
            block = data.blockDim_x, data.blockDim_y, data.blockDim_z
            launches[f"{data.functionName}<<<{grid}, {block}>>>"] += 1
        case san.Sanitizer_ResourceMemoryData() if cbid in FREED:
            allocations.pop(data.address, None)
        case san.Sanitizer_ResourceMemoryData() if not data.flags & INTERNAL:
            allocations[data.address] = data.size


def main() -> None:
    del sys.argv[0]
    if not sys.argv:
        sys.exit(__doc__)
    sys.path[0] = str(Path(sys.argv[0]).parent)  # as if Python had been given the script

    # Subscribe before CUDA starts, or stream-ordered allocations go unreported.
    subscriber = san.sanitizerSubscribe(on_event, None)
    launch = san.SANITIZER_CBID_LAUNCH_BEGIN
    san.sanitizerEnableCallback(1, subscriber, san.SANITIZER_CB_DOMAIN_LAUNCH, launch)
    for cbid in ALLOCATED + FREED:
        san.sanitizerEnableCallback(1, subscriber, san.SANITIZER_CB_DOMAIN_RESOURCE, cbid)
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    finally:
        san.sanitizerUnsubscribe(subscriber)
        for kernel, count in launches.most_common():
            print(f"launched {count} times: {kernel}")
        for address, size in allocations.items():
            print(f"leaked {size} bytes at {address:#x}")


if __name__ == "__main__":
    main()
