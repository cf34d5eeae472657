"""What each binding takes, checks, passes and returns, as typed records with no source text.

A plan is decided here once, from a function's roles. The back ends in `emit` only render it.
"""
