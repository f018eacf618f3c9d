"""Carrying a user's text, such as a title or a search, in a route's query."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

# Flutter undoes the usual escapes in the address bar, so after a reload these signs would cut the text short.
_SIGN = re.compile("[#%&+~]")
_ESCAPED_SIGN = re.compile("~(23|25|26|2B|7E)")


def with_query(path: str, fields: Mapping[str, object]) -> str:
    """The route of a path with these fields. Empty ones are left out."""
    given = {name: _SIGN.sub(lambda sign: f"~{ord(sign[0]):X}", str(value)) for name, value in fields.items() if value}
    return f"{path}?{urlencode(given)}" if given else path


def read_query(query: str) -> dict[str, str]:
    return {name: _ESCAPED_SIGN.sub(lambda code: chr(int(code[1], 16)), value) for name, value in parse_qsl(query)}
