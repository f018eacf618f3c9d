"""How entries name a row that a table added to its sheet.

The id is the typed name in double quotes, so it is never that of a built-in row or cell. The signs that the log and a
cell's name use as separators are escaped as in a URL. Part of the database format.
"""

import re
from urllib.parse import quote, unquote

_SEPARATOR = re.compile(r'[\s;@%"]')


def own_row_id(typed: str) -> str:
    return '"' + _SEPARATOR.sub(lambda sign: quote(sign[0]), typed) + '"'


def is_own_row(row: str) -> bool:
    return row.startswith('"')


def plain_name(row: str) -> str:
    """A table's own row as it was typed, and a built-in one as it is. A cell's column stays on the end."""
    return unquote(row.replace('"', ""))
