"""The codes in Duelhall's own links: unpadded base64url of a zlib stream."""

import base64
import re
import zlib

from duelhall.cards.lists.listing import MOST_BYTES
from duelhall.errors import DuelhallError


def pack(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        raise DuelhallError(f"This is too large for a link: the limit is {MOST_BYTES // 10**6} MB.")
    return base64.urlsafe_b64encode(zlib.compress(data, 9)).decode().rstrip("=")


def unpack(code: str, *, exactly: bool = False) -> bytes:
    """Raises ValueError if it is cut off or damaged, or with `exactly` if more follows. It may have been wrapped."""
    code, inflater = re.sub(r"[^\w-]", "", code), zlib.decompressobj()
    try:
        # The stream knows its own end and checksum, so words that follow it do no harm.
        data = inflater.decompress(base64.urlsafe_b64decode(code + "A" * (-len(code) % 4)), MOST_BYTES + 1)
    except zlib.error as error:
        raise ValueError(error) from error
    if len(data) > MOST_BYTES:
        raise DuelhallError(f"This link unpacks to more than {MOST_BYTES // 10**6} MB, which is the limit.")
    if not inflater.eof or (exactly and inflater.unused_data.strip(b"\0")):
        raise ValueError("the stream does not end there")
    return data
