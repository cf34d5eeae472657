"""In which releases a name exists, as what, and what changed on the way."""

from .releases import Release, oldest_first
from .timeline import History, Moment, Step

__all__ = ["History", "Moment", "Release", "Step", "oldest_first"]
