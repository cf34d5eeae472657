"""What parameters and results are for. Bindings and stubs derive their signatures from these."""

from .base import Record


class Role(Record):
    """What one parameter is for."""

    kind: str = "in"
