from tests.sources.conftest import isolated, nowhere, out, server, toolkit  # noqa: F401
