"""Writing schemas out. Each back end returns `Files`; only `output` touches the disk."""

# File contents by relative POSIX path.
Files = dict[str, str | bytes]
