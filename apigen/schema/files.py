"""The schema's JSON form."""

from typing import Any

import msgspec

from .consistency import contradictions
from .model import FORMAT, Api


class SchemaError(ValueError):
    """Some bytes are not a schema that this version can read."""


class _FormatOnly(msgspec.Struct):
    format: int


_DECODER = msgspec.json.Decoder(Api)


def encode(api: Api) -> bytes:
    """JSON with one record to a line, so that `diff` and `grep` work on it."""
    keys = msgspec.json.decode(msgspec.json.encode(api), type=dict[str, msgspec.Raw])
    lines = []
    for key, raw in keys.items():
        value = bytes(raw)
        if value.startswith(b"[{"):
            records = msgspec.json.decode(value, type=list[msgspec.Raw])
            value = b"[\n" + b",\n".join(map(bytes, records)) + b"\n]"
        lines.append(b'"%s": %s' % (key.encode(), value))
    return b"{\n" + b",\n".join(lines) + b"\n}\n"


def decode(data: bytes) -> Api:
    """Read and validate a schema file's contents."""
    data = data.removeprefix(b"\xef\xbb\xbf")
    try:
        found = msgspec.json.decode(data, type=_FormatOnly).format
        if found != FORMAT:
            advice = "Upgrade apigen" if found > FORMAT else "No apigen wrote that format"
            raise SchemaError(f"its format is {found}, and this apigen reads {FORMAT}. {advice}.")
        api = _DECODER.decode(data)
        if problem := next(contradictions(api), None):
            raise SchemaError(f"it contradicts itself: {problem}")
        return api
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise SchemaError(f"it is not a valid apigen schema: {error}") from None


def checked_copy(api: Api) -> Api:
    """A deep copy. Records are validated only as they are decoded, so this validates them."""
    return decode(msgspec.json.encode(api))


def json_schema() -> dict[str, Any]:
    """The JSON Schema that schema files satisfy."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **msgspec.json.schema(Api)}
