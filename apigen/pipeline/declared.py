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
    # A release downloads only what no file has.
    for source in sorted(sources, key=is_release):
        material = locate_headers(source, wanting, reporter)
        others = [locate_headers(each, (), reporter) for each in sources if each != source]
        held = wanting.intersection(material.apis)
        if material.include_dirs and not (held or material.entry):
            continue
        material = material.including(others) if material.include_dirs else material
        folders = compiler_folders(material, reporter)
        if is_release(source):
            found = load(source, apis=held, prose=False, bindings_only=True, reporter=reporter)
        else:
            found = read_headers(replace(material, include_dirs=folders), held, reporter)
        for name in sorted(wanting & found.keys()):
            wanting.remove(name)
            yield found[name], material, folders
