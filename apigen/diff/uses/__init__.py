"""Finding the lines of a code base that a change touches."""

from .matching import find_uses

__all__ = ["find_uses"]
