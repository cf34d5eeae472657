"""What a function's name and comments say about one of its pointer parameters."""

import re
from functools import cached_property

from apigen.schema import Function, Param, plain_text

# "Array" alone proves nothing: in CUDA it is also a kind of handle.
_ARRAY = re.compile(
    r"\b(arrays?|list|set|buffer) (of|to store|to return|containing|where)\b"
    r"|\b(output|optional|dimensional) array\b|\bone (entry )?per\b",
    re.IGNORECASE,
)
_CONTAINER = re.compile(
    r"^(\w+ ){0,4}(array|buffer|list|vector)\b|\b(for|of) each\b|\bdevice memory to\b",
    re.IGNORECASE,
)
_OUTPUT = re.compile(
    r"\b(returns?|returned(?! by| from)|stored?|output|retrieved|receives)\b|\bto create\b",
    re.IGNORECASE,
)
_NULLABLE = re.compile(r"\boptional|\b(may|can) (both )?be (null|0\b)|\bif null", re.IGNORECASE)
_GETTER = re.compile(r"Get|Query|Enumerate")
_PRODUCER = re.compile(r"Get|Query|Create|[Aa]lloc|Count|Register|Occupancy|Is[A-Z]")


class Evidence:
    def __init__(self, function: Function, param: Param) -> None:
        self._function, self._param = function, param
        self._text = plain_text(param.text)

    @cached_property
    def _body(self) -> str:
        return plain_text(self._function.body)

    @property
    def says_array(self) -> bool:
        name = re.escape(self._param.name or "?")
        return bool(_ARRAY.search(re.split(r"\. | See ", self._text)[0])) or (
            # Words like "array" and "result" are prose as often as they are a parameter's name.
            not re.search("rray", self._function.name)
            and bool(re.search(rf"\bthe {name} array\b|\b{name} is an array\b", self._body))
        )

    @property
    def mentions_container(self) -> bool:
        """Weaker than `says_array`: enough to doubt that a number is alone."""
        return bool(_CONTAINER.search(self._text))

    @property
    def says_output(self) -> bool:
        if self._param.direction is not None:
            return self._param.direction == "out"
        is_named_so = re.search(r"(_out|[a-z]Out)$|^(out|ph)[A-Z]", self._param.name or "")
        return bool(is_named_so or _OUTPUT.search(self._text))

    @property
    def says_nullable(self) -> bool:
        return bool(_NULLABLE.search(self._text))

    @property
    def null_asks_for_count(self) -> bool:
        return bool(re.search(r"(may|can) (both )?be NULL, in which case", self._body))

    @property
    def in_getter(self) -> bool:
        return bool(_GETTER.search(self._function.name))

    @property
    def in_producer(self) -> bool:
        """Whether the function's name, or the parameter's place, says that it makes something."""
        is_first = self._function.params[0] is self._param
        return self._param.direction is None and (
            is_first or bool(_PRODUCER.search(self._function.name))
        )
