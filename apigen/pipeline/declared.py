"""The headers of some APIs, each from the first of several sources that has it."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from apigen.diagnostics import Reporter
from apigen.schema import Api
from apigen.sources import Material, is_release
from apigen.sources.libraries import locate_headers
from apigen.sources.releases import compiler_folders

from . import load
from .reading import read_headers


def declared_in(
    sources: Sequence[str], apis: Collection[str], reporter: Reporter
) -> Iterator[tuple[Api, Material, list[Path]]]:
    """Those of `apis` that the sources have, with the source and a C compiler's include folders.

    All the sources lend each other their includes.
    """
    wanting = set(apis)
    # Alone, a release is not asked for more than `apis`, since that would be downloaded.
    lenders = [locate_headers(each, (), reporter) for each in sources] if len(sources) > 1 else []
    # Files come first, so that a release downloads only the libraries that no file has.
    for source in sorted(sources, key=is_release):
        material = locate_headers(source, wanting, reporter)
        held = wanting.intersection(material.apis)
        if material.include_dirs:  # `compiler_folders` refuses one with none
            if not (held or material.entry):
                continue
            material = material.including(lenders)
        folders = compiler_folders(material, reporter)
        if is_release(source):
            found = load(source, apis=held, prose=False, bindings_only=True, reporter=reporter)
        else:
            found = read_headers(replace(material, include_dirs=folders), held, reporter)
        for name in sorted(wanting & found.keys()):
            wanting.remove(name)
            yield found[name], material, folders
