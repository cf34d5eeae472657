"""What changed between two schemas of an API, and what that breaks."""

from .change import Change, Comparison, Severity, Use
from .comparing import compare, compare_sources
from .rules import RULES

__all__ = ["RULES", "Change", "Comparison", "Severity", "Use", "compare", "compare_sources"]
