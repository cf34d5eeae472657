"""Release numbers, such as 12.4 and 12.4.1."""


def numbers(release: str) -> tuple[int, ...]:
    """A release in a form that sorts. An empty one comes first."""
    return tuple(int(part) for part in release.split(".") if part)


def major_minor(release: str) -> str:
    """12.4 for 12.4.1."""
    return ".".join(release.split(".")[:2])


def from_macro(value: int) -> str:
    """12.4 for 12040, as NVIDIA's version macros have it."""
    return f"{value // 1000}.{value % 1000 // 10}"
