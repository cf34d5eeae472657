"""The overlays of the compilers, the linkers and NVML, against their real headers."""

import functools

import pytest

from apigen.emit.bindings import python_signatures, refused
from apigen.pipeline import load
from apigen.roles import provisional
from apigen.schema import spell
from tests.helpers.packages import compile_library, import_package, write_package
from tests.roles.test_overlays import unused_entries

NAMES = ["nvfatbin", "nvjitlink", "nvml", "nvrtc", "nvvm"]


@functools.cache
def releases(name):
    versions = ["12.4", "12.9", "13.0", "13.5"]
    versions += ["11.8"] if name not in ("nvfatbin", "nvjitlink") else []
    return [load(version, apis=[name], prose=False)[name] for version in versions]


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_every_function_is_settled_and_every_entry_used(name):
    seen = {}
    for api in releases(name):
        assert (provisional(api), refused(api)) == ([], [])
        for function in api.functions:
            kinds = [param.role and param.role.kind for param in function.params]
            key = function.name, *(spell(param.type) for param in function.params)
            assert seen.setdefault(key, kinds) == kinds, function.name
    assert list(unused_entries(name, releases(name))) == []


def test_nvml_sets_every_version_that_it_checks_and_folds_its_lists():
    nvml = load("13.0", apis=["nvml"], prose=False)["nvml"]
    versions = {s.name: s.fields[0].role for s in nvml.structs if s.fields[0].name == "version"}
    # The library writes these two, and does not read them.
    unset = {name for name, role in versions.items() if not (role and role.default)}
    assert unset == {"nvmlVgpuMetadata_t", "nvmlVgpuPgpuMetadata_t"}
    assert versions["nvmlMemory_v2_t"].default == 0x02000028  # as pynvml has it
    assert provisional(nvml) == []
    signature = python_signatures(nvml)["nvmlDeviceGetComputeRunningProcesses"]
    assert signature.endswith("HandleLike) -> list[nvmlProcessInfo_t]")


# What 12.4's header promises of three calls that need a vGPU host, or a Hopper.
STAND_IN = r"""
int nvmlSystemGetCudaDriverVersion(int *version) { *version = 12040; return 0; }
struct list { unsigned version, placementSize, count, *placementIds; };
int nvmlDeviceGetVgpuTypeSupportedPlacements(void *device, unsigned type, struct list *list) {
    if (!list->placementIds) return 2;
    list->count = 2, list->placementIds[0] = 4, list->placementIds[1] = 8;
    return 0;
}
int nvmlGetVgpuCompatibility(char *guest, char *host, unsigned *info) {
    info[0] = guest[300] + host[0];
    return 0;
}
struct metric { unsigned id, status; double value; char *shortName, *longName, *unit; };
struct metrics { unsigned version, count; void *one, *two; struct metric metrics[1]; };
int nvmlGpmMetricsGet(struct metrics *get) { get->metrics[0].unit = "MiB/s"; return 0; }
"""


@pytest.mark.slow
def test_nvml_calls_that_need_special_hardware(tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_CTYPES_NVML_LIBRARY", compile_library(tmp_path / "nvml.so", STAND_IN))
    apis = load("12.4", apis=["nvml"], prose=False)
    nvml = import_package(write_package(apis.values(), tmp_path)).nvml

    with pytest.raises(TypeError, match="pPlacementList"):
        nvml.nvmlDeviceGetVgpuTypeSupportedPlacements(1, 0)
    found = nvml.nvmlDeviceGetVgpuTypeSupportedPlacements(1, 0, {"placementIds": [0] * 8})
    assert found.placementIds == [4, 8]

    guest, host = bytearray(300) + b"\2", nvml.nvmlVgpuPgpuMetadata_t(version=1)
    assert nvml.nvmlGetVgpuCompatibility(guest, host).vgpuVmCompatibility == 3

    assert nvml.nvmlGpmMetricsGet({"numMetrics": 1}).metrics[0].metricInfo.unit == "MiB/s"
