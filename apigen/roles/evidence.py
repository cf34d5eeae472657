"""What a function's name and comments say about one of its pointer parameters."""

import re
from functools import cached_property

from apigen.schema import Function, Param, Struct, plain_text

from .counts import words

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
_SEVERAL = re.compile(
    r"^(\w+ ){0,4}(matrix|values|(\d+|two|three|four|n) (byte|float|int|integer|element|item)s)\b"
    r"|\b\d ?x ?\d\b|^device pointer\b|\b(room|space) for\b"
    r"|\bat least \w+ (bytes|elements|entries|items|long)\b",
    re.IGNORECASE,
)
_OUTPUT = re.compile(
    r"\b(returns?|returned(?! by| from)|stored?|output|retrieved|receives)\b|\bto create\b",
    re.IGNORECASE,
)
_NULLABLE = re.compile(r"\boptional|\b(may|can) (both )?be (null|0\b)|\bif null", re.IGNORECASE)
_PARTLY_INPUT = re.compile(r"\(in(put)?\)|\bin/out\b|\bon entry\b|\bthe input\b", re.IGNORECASE)
_INPUT_FIELD = re.compile(r"\[in\b|(in|input)([/,] ?out)?\s*[-:]", re.IGNORECASE)
_NAMED_ARRAY = re.compile(r"\b(?=the (\w+) array\b|(\w+) is an array\b)")
_INDEXED = re.compile(r"\b(\w+)\[\w+\]")
_GETTER = re.compile(r"Get|Query|Enumerate")
_PRODUCER = re.compile(r"Get|Query|Create|[Aa]lloc|Count|Register|Occupancy|Is[A-Z]")
_TELLS = re.compile(r"(return|get|retrieve)s? |computes? the (\w+ ){0,2}time", re.IGNORECASE)
_BINARY = {"read", "recv", "receive", "write", "send", "data", "bytes", "binary", "blob"}
_TEXTUAL = {"text", "str", "string", "line", "name", "path", "log", "message", "version"}
_MAKING = {"get", "query", "create", "alloc", "malloc", "register"}
_ENDING = {"destroy", "free", "release", "close", "delete"}
_TELLING = {*_MAKING, "count", "version", "size", "is", "has", "open", "init"}


class Evidence:
    """What a parameter's name and comment suggest about its role.

    `says_*` is enough to choose a role, and `doubts_*` only to hold one back.
    """

    def __init__(self, function: Function, param: Param) -> None:
        self._function, self._param = function, param
        self._text = plain_text(param.text)

    @cached_property
    def _body(self) -> str:
        return plain_text(self._function.body)

    @property
    def says_array(self) -> bool:
        return bool(_ARRAY.search(re.split(r"\. | See ", self._text)[0])) or (
            # Words like "array" and "result" are prose as often as they are a parameter's name.
            not re.search("rray", self._function.name)
            and " array" in self._body
            and f"{self._param.name} " in self._body
            and any(self._param.name in each for each in _NAMED_ARRAY.findall(self._body))
        )

    @property
    def doubts_one_number(self) -> bool:
        """Weaker than `says_array`: enough to doubt that a number is alone, and on the host."""
        is_on_device = re.match(r"d_|dev_", self._param.name or "")
        said = f"{self._function.brief} {self._body} {self._text}"
        is_indexed = "[" in said and self._param.name in _INDEXED.findall(said)
        is_several = _CONTAINER.search(self._text) or _SEVERAL.search(self._text)
        return bool(is_on_device or is_indexed or is_several)

    @property
    def doubts_text_output(self) -> bool:
        """Whether writable characters may be read by the call too, or be bytes that hold a NUL."""
        named = {*words(self._function.name), *words(self._param.name)}
        is_binary = not _BINARY.isdisjoint(named) and _TEXTUAL.isdisjoint(named)
        return is_binary or self._param.direction in ("in", "inout")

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
    def in_destroyer(self) -> bool:
        named = words(self._function.name)
        return _MAKING.isdisjoint(named) and not _ENDING.isdisjoint(named)

    def in_producer(self, *, may_be_data: bool) -> bool:
        """Whether the function's name, or the parameter's place, says that it makes something.

        `scale(float *x)` also has its pointer first, so for what `may_be_data` that is not enough.
        """
        named = set(words(self._function.name))
        is_consumer = named.isdisjoint(_MAKING) and not named.isdisjoint({"set", *_ENDING})
        if self._param.direction is not None or is_consumer:
            return False
        if _PRODUCER.search(self._function.name):
            return True
        is_told = not named.isdisjoint({*_TELLING, *words(self._param.name)})
        is_told |= bool(_TELLS.match(self._function.brief or ""))
        return self._function.params[0] is self._param and (is_told or not may_be_data)

    def has_inputs(self, struct: Struct, ignoring: int) -> bool:
        """Whether the library reads some of a struct that it fills, besides its first fields."""
        texts = (plain_text(field.text) for field in struct.fields[ignoring:])
        return bool(_PARTLY_INPUT.search(self._text)) or any(map(_INPUT_FIELD.match, texts))
