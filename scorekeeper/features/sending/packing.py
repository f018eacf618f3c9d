"""Packs the text of some games into few bytes, and those into a link. Unpacking trusts nothing that it is given."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from urllib.parse import unquote

from scorekeeper.core.refusal import Refusal

MOST_MEGABYTES = 2
"""The most that a code or a link may unpack to."""
MOST_UNPACKED = MOST_MEGABYTES * 1_000_000
LINK_ROUTE = "/receive/link/"
_IN_LINK = re.compile(rf"{LINK_ROUTE}([\w-]*)", re.ASCII)
_ADDED_ON_THE_WAY = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060]")
"""What mails and chats put into a link: line breaks, the signs of a quotation and of an escape, and invisible marks."""


def pack(text: str) -> bytes:
    stream = zlib.compressobj(9, strategy=zlib.Z_FILTERED)  # it ignores the short repeats that dice make by chance
    return stream.compress(text.encode()) + stream.flush()


def unpack(packed: bytes, cut: Refusal, damaged: Refusal) -> bytes:
    """Returns the text that was packed, still encoded, or raises one of these refusals. Surplus bytes are ignored.

    It stops as soon as the text is larger than `MOST_UNPACKED`.
    """
    stream = zlib.decompressobj()
    try:
        text = stream.decompress(packed, MOST_UNPACKED + 1)
    except zlib.error:
        raise damaged from None
    if len(text) > MOST_UNPACKED:
        raise Refusal("unpacks-too-large", most=MOST_MEGABYTES)
    if not stream.eof:
        raise cut
    return text


def link_to(site: str, text: str) -> str:
    """Returns a link to the offline site that holds the text after its `#`, which a browser sends to no host."""
    packed = pack(text)
    # Zeros make the link end in a letter. A chat may take a last =, - or _ for punctuation.
    packed += bytes(3 - len(packed) % 3)
    return f"{site}#{LINK_ROUTE}{urlsafe_b64encode(packed).decode()}"


def read_link(pasted: str) -> bytes:
    """Returns the text in a link, or raises a `Refusal`.

    The link may lie in a message or in another site's redirection, be broken over lines, or follow its shortened form.
    """
    found = _IN_LINK.findall(_ADDED_ON_THE_WAY.sub("", unquote(pasted)))
    if not found:
        raise Refusal("link-foreign")
    letters = max(found, key=len)
    return unpack(urlsafe_b64decode(letters[: len(letters) // 4 * 4]), Refusal("link-cut"), Refusal("link-damaged"))
