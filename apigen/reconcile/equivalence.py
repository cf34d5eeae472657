"""Whether a page's type is the header's, however each spells it."""

from apigen.schema import (
    BUILTINS,
    Api,
    Array,
    CType,
    FunctionType,
    InlineRecord,
    Named,
    Pointer,
    Typedef,
    TypeIndex,
    UnknownType,
)
from apigen.schema.types import STANDARD_TYPEDEFS

_DEEPEST = 50  # a page's typedefs can refer to each other in a circle


class Equivalence:
    """A name means what the headers say, so one wrong typedef is one finding and not hundreds."""

    def __init__(self, headers: Api, pages: Api) -> None:
        self._headers, self._pages = TypeIndex(headers), TypeIndex(pages)

    def same(self, declared: CType, documented: CType, depth: int = 0) -> bool:
        """What a page leaves unknown agrees with anything. `const` counts only behind a pointer."""
        ours, theirs = self._resolve(declared), self._resolve(documented)
        if depth > _DEEPEST or isinstance(ours, UnknownType) or isinstance(theirs, UnknownType):
            return True
        match ours, theirs:
            case Named(), Named():
                return self._identity(ours) == self._identity(theirs)
            case Pointer(to=a), Pointer(to=b) | Array(of=b, length=None, length_text=None):
                return self._is_const(a) == self._is_const(b) and self.same(a, b, depth + 1)
            case Array(of=a, length=length), Array(of=b, length=stated):
                return stated in (length, None) and self.same(a, b, depth + 1)
            case FunctionType() as f, FunctionType() as g if len(f.params) == len(g.params):
                pairs = [(p.type, q.type) for p, q in zip(f.params, g.params, strict=True)]
                return all(self.same(a, b, depth + 1) for a, b in [(f.returns, g.returns), *pairs])
        return isinstance(ours, InlineRecord) and isinstance(theirs, InlineRecord)

    def bits(self, ctype: CType) -> int | None:
        """The width of a type that is a plain number."""
        resolved = self._resolve(ctype)
        return 8 * BUILTINS.get(resolved.name, 0) or None if isinstance(resolved, Named) else None

    def _resolve(self, ctype: CType) -> CType:
        if not self._headers.declaration(ctype):
            typedef = self._pages.declaration(ctype)
            if isinstance(typedef, Typedef):
                ctype = typedef.type
        return self._headers.resolve(ctype)

    def _identity(self, named: Named) -> str:
        found = self._headers.declaration(named)
        return found.name if found else STANDARD_TYPEDEFS.get(named.name, named.name)

    def _is_const(self, ctype: CType) -> bool:
        return self._headers.is_const(self._resolve(ctype))
