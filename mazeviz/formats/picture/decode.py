"""From a file in any of Pillow's formats to the picture as it is seen: upright, and on white."""

import io
import re
import struct
import warnings
from typing import TYPE_CHECKING

import numpy as np

from mazeviz.drawings.maze import MAX_SIDE, MazeError

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_MEGAPIXELS = 40
_HEAD = 4096
_WRITTEN_AS_TEXT = re.compile(rb"P[1-6]\s+(?:#.*\s+)*\d+\s+\d+\s|#define \w*width|/\* XPM")
_UTF_16_OR_32 = (b"\xff\xfe", b"\xfe\xff", b"\0\0\xfe\xff")
_PNG, _PNG_SIZE = b"\x89PNG", struct.Struct(">16xII")
_SIGNATURES = (_PNG, b"\xff\xd8\xff", b"GIF8")


def may_be_a_picture(data: bytes) -> bool:
    """Tell whether some bytes may be a picture. Plain text is spared the import of Pillow."""
    is_binary = b"\0" in data[:_HEAD] and not data.startswith(_UTF_16_OR_32)
    return is_binary or data.startswith(_SIGNATURES) or bool(_WRITTEN_AS_TEXT.match(data, 0, _HEAD))


def decoded(data: bytes) -> "Image | None":
    """Return the picture in some bytes, or None if they are no picture."""
    from PIL import Image, ImageOps, UnidentifiedImageError

    Image.init()
    formats = [name for name in Image.ID if name != "EPS"]  # that is a program, which Ghostscript would run
    if data.startswith(_PNG) and len(data) >= _PNG_SIZE.size:
        _check_size(*_PNG_SIZE.unpack_from(data))
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=formats)
            _check_size(*image.size)
            return _on_white(ImageOps.exif_transpose(image))
    except MazeError:
        raise
    except Image.DecompressionBombError:
        raise _too_large() from None
    except Exception as error:  # each of Pillow's formats fails in its own ways
        if isinstance(error, UnidentifiedImageError) and not data.startswith(_SIGNATURES):
            return None
        raise MazeError("read.bad_picture") from None


def _check_size(width: int, height: int) -> None:
    if width * height > MAX_MEGAPIXELS * 10**6:
        raise _too_large()


def _too_large() -> MazeError:
    return MazeError("read.picture_too_large", megapixels=MAX_MEGAPIXELS, limit=MAX_SIDE)


def _on_white(image: "Image") -> "Image":
    from PIL import Image

    # Greys of any depth use a range of their own, such as 0 to 1. Converting would clip or lose it.
    if image.mode[0] in "IF" or (image.mode == "L" and np.asarray(image).max() < 32):
        shades = np.asarray(image, np.float32)
        is_clear = shades == image.info.get("transparency", np.nan)
        shades = shades - min(0, shades.min())
        image = Image.fromarray(
            np.where(is_clear, 255, shades * (255 / (shades.max() or 1))).astype(np.uint8)
        )
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")
