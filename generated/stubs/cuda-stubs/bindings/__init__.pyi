# Written by apigen. Do not edit.

from _typeshed import Incomplete

__version__: str

# The package's other modules have no stubs here.
def __getattr__(name: str) -> Incomplete: ...
