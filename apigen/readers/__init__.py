"""Turning pages and headers into the schema."""
