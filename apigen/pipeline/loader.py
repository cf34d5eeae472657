"""Reading the sources of one run, under that run's profiles and overlays."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from apigen.apis import BUILT_IN, Profiles, with_overlays
from apigen.diagnostics import ApigenError, Reporter
from apigen.parallel import Workers
from apigen.schema import Api, Function
from apigen.sources import is_pinned, is_release
from apigen.sources.libraries import locate_apis
from apigen.sources.releases import add_packaged_pages

from .assembly import Request, assemble
from .schema_cache import remembered


def read_profiles(overlays: Sequence[str | PathLike[str]]) -> Profiles:
    """apigen's own profiles, with the files that `--overlay` names."""
    if not overlays:
        return BUILT_IN
    from ..apis.overlay_files import read_overlay

    return with_overlays([read_overlay(Path(each)) for each in overlays])


class Loader:
    """Reads sources, and keeps what it read until the user's overlays are checked against it."""

    def __init__(self, profiles: Profiles, reporter: Reporter, processes: int = 1) -> None:
        self.profiles = profiles
        self.reporter = reporter
        self.workers = Workers(processes)
        self._unchecked: list[Api] = []
        self._shared: dict[bytes, Function] | None = None

    def share_functions(self) -> None:
        """Decode once each function that releases have alike, for a caller that changes none."""
        self._shared = {}

    def load(
        self,
        source: str,
        *,
        docs: Sequence[str] = (),
        headers: Sequence[str] = (),
        apis: Collection[str] = (),
        prose: bool = True,
        bindings_only: bool = False,
    ) -> dict[str, Api]:
        """The APIs that a SOURCE holds, by name. `apigen.load` describes the options."""
        profiles, reporter = self.profiles, self.reporter
        request = Request(docs, headers, apis, prose, not bindings_only, profiles, self.workers)
        try:
            located = locate_apis(source, apis, profiles, reporter)
            if is_release(source) and prose:
                located = add_packaged_pages(located, apis, profiles, reporter)
            elif is_release(source):
                # The result must not depend on whether a download of pages succeeded.
                located = replace(located, pages=())
            is_published = is_release(source) or is_pinned(source)
            is_plain = is_published and not (docs or headers or profiles.overlays)
            if is_plain:
                shared = {} if self._shared is None else self._shared
                found = remembered(located, request, reporter, shared)
            else:
                found = assemble(located, request, reporter)
        finally:
            reporter.progress("")
        if profiles.overlays:
            from ..roles import correct_roles

            self._unchecked += found.values()
            # A schema file has roles already, and an API may have been renamed since it got them.
            for api in found.values():
                if profiles.overlays_for(api.api):
                    correct_roles(api, profiles)
        return found

    def check_overlays(self, *, strict: bool = True) -> None:
        """Refuse, or only report, each entry that suits nothing read since the last check."""
        read, self._unchecked = self._unchecked, []
        if not read:
            return
        from .overlays import overlay_problems

        problems = overlay_problems(read, self.profiles, self.reporter)
        if problems and strict:
            raise ApigenError("\n".join(problems))
        for problem in problems:
            self.reporter.warn(problem)
