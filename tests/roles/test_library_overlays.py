"""The overlays of the compilers, the linkers and NVML, against their real headers."""

import functools

import pytest

from apigen.apis.overlay import overlay_for
from apigen.emit.bindings import python_signatures, refused
from apigen.pipeline import load
from apigen.roles import provisional
from apigen.schema import spell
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
    assert list(unused_entries(overlay_for(name), releases(name))) == []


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
