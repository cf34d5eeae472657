"""Reading a user's C, C++, CUDA, Python and Cython code, without its build or its compiler.

`codebase` is the files and their includes, and `scan` is that code as one release would compile it.
"""

from .codebase import mentioned_names

__all__ = ["mentioned_names"]
