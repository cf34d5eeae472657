"""In which releases a name exists, as what, and what changed on the way."""

from .releases import Release, oldest_first
from .timeline import History, Step

__all__ = ["History", "Release", "Step", "oldest_first"]
