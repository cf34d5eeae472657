"""Joining an API's pages to its headers: the pages' words, and the headers' ABI."""

from apigen.diagnostics import Reporter
from apigen.schema import Api, Finding, Function, Symbol
from apigen.schema.files import checked_copy

from .checks import Checker
from .documentation import adopt
from .matching import Matcher
from .outline import join_outline

__all__ = ["reconcile"]


def reconcile(headers: Api, pages: Api, reporter: Reporter) -> Api:
    """The headers' declarations with the pages' prose, and a finding for each disagreement."""
    api, pages = checked_copy(headers), checked_copy(pages)
    same_release = _check_release(api, pages, reporter)
    api.findings += pages.findings
    matcher = Matcher(api)
    checker = Checker(api, pages)
    cpp_only: list[Function] = []
    for documented in _in_order_of_weight(pages, matcher):
        declared = matcher.match(documented)
        if declared is not None and not declared.owner:
            api.findings += checker.compare(declared, documented)
            adopt(declared, documented, same_release=same_release)
        elif isinstance(documented, Function) and documented.cpp_only:
            cpp_only.append(documented)
        elif declared is None:
            api.findings += checker.undeclared(documented)
    if pages.provenance.complete:
        api.findings += checker.undocumented(matcher.unmatched())
    api.functions += cpp_only
    api.findings = list({(f.kind, f.symbol, f.member, f.message): f for f in api.findings}.values())
    join_outline(api, pages)
    api.docs_url = pages.docs_url or api.docs_url
    api.provenance.layouts = pages.provenance.layouts
    api.provenance.pages_version = pages.provenance.pages_version or pages.version
    api.provenance.prose = pages.provenance.prose or api.provenance.prose
    return api


def _check_release(api: Api, pages: Api, reporter: Reporter) -> bool:
    """Whether both may be of one release. Pages that state none are taken to be."""
    if not api.version or not pages.version or api.version == pages.version:
        return True
    message = (
        f"The {api.title} pages are of release {pages.version} and the headers of "
        f"{api.version}. The releases differ: declarations follow the headers, and the text may "
        "not fit them."
    )
    reporter.warn(message)
    api.findings.append(Finding("release-differs", None, message))
    return False


def _in_order_of_weight(pages: Api, matcher: Matcher) -> list[Symbol]:
    """Where two of the pages' symbols are one declaration, that of the same name comes last."""
    own = (symbol for symbol in pages.symbols() if not symbol.owner)
    return sorted(own, key=matcher.is_declared_by_name)
