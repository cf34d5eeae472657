"""The one place that writes files."""

from .writing import Files, write_part, write_parts

__all__ = ["Files", "write_part", "write_parts"]
