"""Each GPU's load, memory, temperature, power and processes, once a second.

It needs NVML's bindings: `apigen generate 13.0 --api nvml -o out && pip install ./out`.
"""

import argparse
import time
from collections.abc import Callable

from cuda_ctypes import CudaError, nvml

MIB = 1 << 20


def reading(read: Callable[[], object]) -> str:
    """Not every GPU has every sensor, and not every user may read it."""
    try:
        return str(read())
    except CudaError as error:
        if error.status in (nvml.NVML_ERROR_NOT_SUPPORTED, nvml.NVML_ERROR_NO_PERMISSION):
            return "-"
        raise


def describe(index: int) -> str:
    device = nvml.nvmlDeviceGetHandleByIndex(index)
    load = reading(lambda: nvml.nvmlDeviceGetUtilizationRates(device).gpu)
    used = reading(lambda: nvml.nvmlDeviceGetMemoryInfo_v2(device).used // MIB)
    total = reading(lambda: nvml.nvmlDeviceGetMemoryInfo_v2(device).total // MIB)
    heat = reading(lambda: nvml.nvmlDeviceGetTemperature(device, nvml.NVML_TEMPERATURE_GPU))
    power = reading(lambda: nvml.nvmlDeviceGetPowerUsage(device) // 1000)
    pids = reading(lambda: [each.pid for each in nvml.nvmlDeviceGetComputeRunningProcesses(device)])
    name = nvml.nvmlDeviceGetName(device)
    return f"{index} {name}  {load:>3}%  {used}/{total} MiB  {heat} C  {power} W  processes {pids}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="?", type=int, default=3)
    rounds = parser.parse_args().rounds
    nvml.nvmlInit()
    try:
        print(f"driver {nvml.nvmlSystemGetDriverVersion()}")
        for number in range(rounds):
            time.sleep(1 if number else 0)
            for index in range(nvml.nvmlDeviceGetCount()):
                print(describe(index))
    finally:
        nvml.nvmlShutdown()


if __name__ == "__main__":
    main()
