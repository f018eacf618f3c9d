"""Packs the text of some games into few bytes, and those into a link. Unpacking trusts nothing that it is given."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from scorekeeper.core.refusal import Refusal

MOST_MEGABYTES = 2
"""The most that a code or a link may unpack to."""
MOST_UNPACKED = MOST_MEGABYTES * 1_000_000
LINK_ROUTE = "/receive/link/"
_IN_LINK = re.compile(rf"{LINK_ROUTE}([\w-]*)", re.ASCII)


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
    """Returns the text in a link, or raises a `Refusal`. The link may lie in a message, and be broken over lines."""
    found = _IN_LINK.search("".join(pasted.split()))
    if not found:
        raise Refusal("link-foreign")
    letters = found[1][: len(found[1]) // 4 * 4]
    return unpack(urlsafe_b64decode(letters), Refusal("link-cut"), Refusal("link-damaged"))
