"""Fixtures for a real release's bindings, loaded against a stand-in library."""

import functools
import warnings
from types import SimpleNamespace

import pytest

from tests.helpers.packages import import_package, write_package
from tests.helpers.releases import include_folders
from tests.helpers.standin import StandIn, compile_standin

APIS = ("driver", "runtime", "sanitizer")


@pytest.fixture(scope="session")
def build(release, tmp_path_factory):
    """build("13.0") has that release's bindings, loaded against its stand-in library."""

    libraries = []

    @functools.cache
    def make(version):
        folder = write_package(release(version).values(), tmp_path_factory.mktemp("bindings"))
        include_dirs = include_folders(version)
        major, minor = map(int, version.split("."))
        library = StandIn(compile_standin(include_dirs, folder), major * 1000 + minor * 10)
        libraries.append(library)
        package = import_package(folder)
        with pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
            warnings.simplefilter("ignore", package.VersionWarning)
            for api in APIS:
                patch.setenv(f"CUDA_CTYPES_{api.upper()}_LIBRARY", str(library.path))
                package.library_path(api)
        return SimpleNamespace(
            folder=folder, include_dirs=include_dirs, library=library, package=package
        )

    yield make
    for library in libraries:
        library.unhook()


@pytest.fixture
def library(build):
    standin = build("13.0").library
    standin.reset()
    yield standin
    assert standin.failures == []


@pytest.fixture
def package(build, library):
    return build("13.0").package


@pytest.fixture
def cu(package):
    return package.driver


@pytest.fixture
def rt(package):
    return package.runtime


@pytest.fixture
def sanitizer(package):
    return package.sanitizer
