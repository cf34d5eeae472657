"""Which library the bindings need."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class LibrarySpec:
    """The fields are those of the schema's `library`. `oldest` starts a range of releases."""

    def __init__(
        self,
        api: str,
        release: str | None,
        linux: Sequence[str] = (),
        windows: Sequence[str] = (),
        compatible: str = "any",
        package: str | None = None,
        version_function: str | None = None,
        version_places: Sequence[int] = (),
        preload: Sequence[str] = (),
        oldest: str | None = None,
        version_by_part: bool = False,
        own_version: bool = False,
    ) -> None:
        self.api, self.release, self.linux, self.windows = api, release, linux, windows
        self.compatible, self.package, self.version_function = compatible, package, version_function
        self.version_places, self.preload, self.oldest = version_places, preload, oldest
        self.version_by_part, self.own_version = version_by_part, own_version

    def dating(self, version: tuple[int, int] | None) -> str:
        """What follows "the library is"."""
        number = ".".join(map(str, version or ()))
        if not number:
            return "for an unknown release"
        return f"version {number}" if self.own_version else f"for CUDA {number}"
