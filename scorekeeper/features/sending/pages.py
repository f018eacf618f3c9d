"""Turns packed games into the pages of a QR code, and collects the games again from the pages that a camera caught.

The bytes are cut into blocks. Each page is the XOR of about half of them, chosen by the page's number, and no page is
shown twice. So any pages will do, about two more than there are blocks, and a missed one need not come again.
"""

import hashlib
import re
import struct
import zlib
from base64 import b32decode, b32encode
from io import BytesIO
from typing import NamedTuple

from scorekeeper.core.refusal import Refusal
from scorekeeper.features.sending.packing import MOST_UNPACKED, pack, unpack

PAGES_A_SECOND = 6
"""How fast the pages turn. A camera that decodes 15 frames a second gets two looks at each."""
BLOCK = 275
"""The most bytes in a block. Its page then just fits a QR code of 61 by 61 squares."""
MOST_PACKED = 100_000
"""The most bytes that go by code, which takes over a minute."""
FORMAT = 1
# A page is "SK1:" and then, in base 32, which a QR code holds compactly: its head, its block, and a CRC of both.
_PAGE = re.compile(r"SK(\d{1,4}):(.*)", re.ASCII | re.DOTALL)
_HEAD = struct.Struct(">IIH")
"""The two fields of the `Whole`, and the page's number."""
_NUMBERS = 2**16
_CRC = 4


class Whole(NamedTuple):
    """What every page says about all the bytes that are being sent."""

    checksum: int
    size: int

    @property
    def blocks(self) -> int:
        return -(-self.size // BLOCK)

    @property
    def block_size(self) -> int:
        return -(-self.size // self.blocks)

    def blocks_on(self, number: int) -> int:
        """Returns which blocks the page of this number combines, as a bit for each. There is at least one."""
        drawn = hashlib.shake_128(number.to_bytes(2)).digest(self.blocks // 8 + 2)
        return int.from_bytes(drawn) % ((1 << self.blocks) - 1) + 1


class Pages:
    """The endless pages that carry a text. A text that is too large for codes is refused."""

    def __init__(self, text: str) -> None:
        if len(text.encode()) > MOST_UNPACKED or len(packed := pack(text)) > MOST_PACKED:
            raise Refusal("too-much-for-codes")
        self.whole = Whole(zlib.crc32(packed), len(packed))
        size = self.whole.block_size
        self._blocks = [int.from_bytes(packed[at : at + size].ljust(size, b"\0")) for at in range(0, len(packed), size)]

    def page(self, number: int) -> str:
        number %= _NUMBERS
        block = _combined(self._blocks, self.whole.blocks_on(number))
        body = _HEAD.pack(*self.whole, number) + block.to_bytes(self.whole.block_size)
        return f"SK{FORMAT}:{b32encode(body + zlib.crc32(body).to_bytes(_CRC)).decode().rstrip('=')}"


def page_png(page: str) -> bytes:
    """Draws a page as a QR code, black on white, with one pixel for each square."""
    import segno  # late, since the offline app stores it after its first download

    picture = BytesIO()
    # Trying all eight masks takes most of segno's time, and packed bytes look alike under any.
    segno.make_qr(page, error="L", mask=0, boost_error=False).save(picture, kind="png")
    return picture.getvalue()


class Collector:
    """Collects the pages of one code, in any order, until they give its text."""

    def __init__(self) -> None:
        self._whole: Whole | None = None
        self._rows: dict[int, tuple[int, int]] = {}
        """Which blocks each useful page combines, and their XOR, by the last of those. No two have the same last."""

    @property
    def share(self) -> float:
        """How much of the code has been read, from 0 to 1."""
        return len(self._rows) / self._whole.blocks if self._whole else 0

    def take(self, page: str) -> bytes | None:
        """Takes a page, and returns the text, still encoded, once enough have come.

        A page that is refused leaves the others as they were.
        """
        whole, number, block = _read(page)
        if self._whole not in (None, whole):
            raise Refusal("code-mixed")
        self._whole, chosen = whole, whole.blocks_on(number)
        while known := self._rows.get(chosen.bit_length() - 1):
            chosen, block = chosen ^ known[0], block ^ known[1]
        if chosen:
            self._rows[chosen.bit_length() - 1] = chosen, block
        return self._text(whole) if len(self._rows) == whole.blocks else None

    def _text(self, whole: Whole) -> bytes:
        blocks: list[int] = []
        for _, (chosen, block) in sorted(self._rows.items()):
            blocks.append(block ^ _combined(blocks, chosen))
        packed = b"".join(block.to_bytes(whole.block_size) for block in blocks)
        return unpack(packed[: whole.size], Refusal("code-cut"), Refusal("code-damaged"))


def _combined(blocks: list[int], chosen: int) -> int:
    result = 0
    for at, block in enumerate(blocks):
        if chosen >> at & 1:
            result ^= block
    return result


def _read(page: str) -> tuple[Whole, int, int]:
    """Returns what a page says of the whole, its number and its block, or raises a `Refusal` that names its fault."""
    found = _PAGE.fullmatch(page)
    version = int(found[1]) if found else 0
    if not found or version != FORMAT:
        raise Refusal("code-newer" if version > FORMAT else "code-foreign")
    letters = found[2]
    try:
        # "A" is zero. Filling up with it reads a page that was cut at any letter.
        data = b32decode(letters + "A" * (-len(letters) % 8))[: len(letters) * 5 // 8]
    except ValueError:
        raise Refusal("code-damaged") from None
    if len(data) < _HEAD.size:
        raise Refusal("code-cut")
    checksum, size, number = _HEAD.unpack_from(data)
    whole, body = Whole(checksum, size), data[:-_CRC]
    missing = size and _HEAD.size + whole.block_size - len(body)
    if not size or missing or zlib.crc32(body).to_bytes(_CRC) != data[-_CRC:]:
        raise Refusal("code-cut" if missing > 0 else "code-damaged")
    if size > MOST_PACKED:
        raise Refusal("too-much-for-codes")
    return whole, number, int.from_bytes(body[_HEAD.size :])
