"""What changed between two schemas of an API, and what that breaks."""

from apigen.usercode.excerpts import Use

from .change import Change, Comparison, Severity
from .comparing import compare, compare_sources
from .rules import RULES

__all__ = ["RULES", "Change", "Comparison", "Severity", "Use", "compare", "compare_sources"]
