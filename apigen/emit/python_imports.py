"""Giving a generated module the imports that its code uses, and no others."""

from collections.abc import Mapping

from .python_source import LINE_LENGTH, fit


class Imports:
    """`available` has the statement for each name that the module does not define itself."""

    def __init__(self, available: Mapping[str, str]) -> None:
        self._available = available
        self._used: set[str] = set()

    def use(self, name: str) -> str:
        """Declare that the module uses a name, which may be dotted, and return it."""
        self._used.add(name)
        return name

    def used_from(self, package: str) -> set[str]:
        """The dotted path inside a package of each name that is used, such as `inputs.uint32`."""
        found = set()
        for name in self._used:
            first, dot, rest = name.partition(".")
            match self._available.get(first, "").split():
                case ["from", home, "import", imported, *_] if package in home.split("."):
                    found.add(f"{home}.{imported}{dot}{rest}".partition(f"{package}.")[2])
        return found

    def statements(self) -> str:
        used = {name.partition(".")[0] for name in self._used}
        # Plain `from` imports of one module share a statement; any other stands alone.
        statements: dict[str, list[str]] = {}
        for name, statement in self._available.items():
            if name in used and statement.startswith("from") and " as " not in statement:
                statements.setdefault(statement.removesuffix(name), []).append(name)
            elif name in used:
                statements[statement] = []
        lines = [_statement(start, names) + "\n" for start, names in statements.items()]
        standard = [line for line in lines if not line.startswith("from .")]
        relative = [line for line in lines if line.startswith("from .")]
        return "\n".join("".join(group) for group in (standard, relative) if group)


def _statement(start: str, names: list[str]) -> str:
    line = start + ", ".join(names)
    return line if len(line) <= LINE_LENGTH or not names else fit(names, f"{start}(", ")")
