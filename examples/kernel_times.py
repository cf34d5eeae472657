"""Run a Python script, and report the time that each of its kernels took on the GPU.

usage: python kernel_times.py SCRIPT [ARGUMENT]...

It needs CUPTI's bindings: `apigen generate 13.0 --api driver --api cupti -o out`.
"""

import runpy
import sys
from collections import defaultdict
from pathlib import Path

from cuda_ctypes import cupti

KERNELS = cupti.CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL

nanoseconds = defaultdict(list)


def buffer_requested(buffer, size, max_records):
    buffer[0] = bytearray(1 << 20)


def buffer_completed(context, stream_id, buffer, size, valid_size):
    record = None
    while record := cupti.cuptiActivityGetNextRecord(buffer, valid_size, record):
        if record.kind == KERNELS:
            nanoseconds[record.name].append(record.end - record.start)


def main():
    del sys.argv[0]
    if not sys.argv:
        sys.exit(__doc__)
    sys.path[0] = str(Path(sys.argv[0]).parent)  # as if Python had been given the script

    cupti.cuptiActivityRegisterCallbacks(buffer_requested, buffer_completed)
    cupti.cuptiActivityEnable(KERNELS)
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    finally:
        cupti.cuptiActivityDisable(KERNELS)
        cupti.cuptiActivityFlushAll(cupti.CUPTI_ACTIVITY_FLAG_FLUSH_FORCED)
        for name, times in sorted(nanoseconds.items(), key=lambda each: -sum(each[1])):
            print(f"{sum(times) / 1000:12.1f} us {len(times):6} times  {name}")


if __name__ == "__main__":
    main()
