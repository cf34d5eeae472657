"""Whether C or C++ has its own meaning for a name of the library's, as compatibility layers do."""

import re
from collections.abc import Set

from .calls import Answer
from .conditions import invoke
from .declarations import Declaration, Declarations, declaration_of
from .mentions import Mention
from .preprocessor import Preprocessor, Reach
from .source import SourceFile
from .syntax import ancestors

_PROTOTYPES = ("declaration", "field_declaration")
_QUALIFIER = re.compile(r"(\w+|>)::$")
_OPEN_CALL = re.compile(r"(\w+)\s*(\((?:[^()]*,)?)$")


class OwnNames:
    def __init__(self, declarations: Declarations, preprocessor: Preprocessor) -> None:
        self._declarations, self._preprocessor = declarations, preprocessor

    def is_own(self, mention: Mention, known: Set[str]) -> Answer:
        """`known` are the library's names."""
        macros = self._declarations.macros(mention.name, mention.file)
        answers = [self._stands(file, macro.start, mention) for file, macro in macros]
        qualifier = _QUALIFIER.search(mention.before)
        is_member = mention.before.endswith((".", "->"))
        if is_member or (qualifier and qualifier[1] not in known) or self._is_consumed(mention):
            return max([Answer.MAYBE, *answers])
        return max([self._is_declared(mention), *answers])

    def _is_declared(self, mention: Mention) -> Answer:
        spot = self._declarations.spot(mention.file, mention.offset)
        from_the_top = mention.before.endswith("::")
        found = [] if from_the_top else self._declarations.local(mention.name, spot)
        answers = [Answer.MAYBE if declaration_of(spot) else Answer.NO]
        for each in found or self._declarations.outside(mention.name, mention.file):
            in_namespace = each.scope is None and _is_in_a_namespace(each)
            if not (in_namespace and from_the_top):
                most = Answer.MAYBE if in_namespace or _only_repeats(each) else Answer.YES
                answers.append(min(most, self._stands(each.spot.file, each.spot.offset, mention)))
        return max(answers)

    def _stands(self, file: SourceFile, offset: int, mention: Mention) -> Answer:
        """Whether a definition holds for a mention: not if only some builds have it, as for HIP."""
        if file is mention.file:
            reach = self._preprocessor.reach_within(file, offset, mention.offset)
        else:
            reach = self._preprocessor.reach(file, offset)
        if reach is Reach.OPTIONAL:
            innermost = next(file.branches_at(offset), None)
            is_for_this_release = innermost and self._preprocessor.tests_version(innermost)
            return Answer.YES if is_for_this_release else Answer.NO
        return Answer.YES if reach is Reach.SURE else Answer.MAYBE

    def _is_consumed(self, mention: Mention) -> bool:
        """Whether it is given to a macro that only pastes it or quotes it, as a loader does."""
        if not (call := _OPEN_CALL.search(mention.before)):
            return False
        macros = self._declarations.macros(call[1], mention.file)
        given = f"{call[2]} {mention.written})"
        results = [" ".join(invoke(macro, given)) for _, macro in macros if macro.parameters]
        as_it_is = re.compile(rf"(?<!# )\b({mention.written}|__VA_ARGS__)\b")
        return bool(results) and not any(map(as_it_is.search, results))


def _only_repeats(declaration: Declaration) -> bool:
    """A prototype or a pointer to a function may still stand for what the library once had."""
    return declaration.spot.node.type in _PROTOTYPES and declaration.value is None


def _is_in_a_namespace(declaration: Declaration) -> bool:
    around = ancestors(declaration.spot.node)
    return any(x.type == "namespace_definition" and x.child_by_field_name("name") for x in around)
