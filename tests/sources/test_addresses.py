"""Links to NVIDIA's pages. The expected addresses are those that public links to them use."""

import pytest

from apigen.schema import Api, Group, Provenance
from apigen.sources.addresses import add_links


@pytest.mark.parametrize(
    ("name", "group", "version", "ending"),
    [
        ("driver", "CUDA_CTX", "13.3", "13.3.0/cuda-driver-api/group__CUDA__CTX.html"),
        ("driver", "CUDA_MEM", "13.4", "-api/cuda_driver_api/group__CUDA__MEM.html"),
        ("runtime", "CUDART_EVENT", "14.0", "-api/cuda_runtime_api/group__CUDART__EVENT.html"),
    ],
)
def test_a_module_links_to_its_page_in_each_format_of_the_manual(name, group, version, ending):
    groups = [Group(group, "Title")]
    add_links(Api(api=name, version=version, title="T", provenance=Provenance(), groups=groups))
    assert groups[0].url.endswith(ending)
