"""Opening a photo: its size, its position, and its pixels the right way up."""

import struct
import warnings
from io import BytesIO
from pathlib import Path

from PIL import ExifTags, Image, ImageOps

from cityprint.errors import InputError

# `check_size` applies the study's own limit instead.
Image.MAX_IMAGE_PIXELS = None
warnings.filterwarnings("ignore", module=r"PIL\.TiffImagePlugin")

# Pillow would also hand a file that holds PostScript to Ghostscript, whatever its name.
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "AVIF")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, TypeError, struct.error)


def check_size(path: Path, max_megapixels: float) -> None:
    """Reads the header alone. A photo without a readable one is set aside later."""
    try:
        with Image.open(path, formats=_FORMATS) as photo:
            width, height = photo.size
    except _DAMAGE:
        return
    if width * height > max_megapixels * 1e6:
        raise InputError(
            f"{path.name} has {width:,} × {height:,} pixels, and the limit is {max_megapixels:g} "
            "megapixels. Shrink or remove it, or raise `imagery.max_megapixels`."
        )


def position(path: Path) -> dict[str, float]:
    """`lon` and `lat` from EXIF, or nothing. Cameras write 0, 0 when they have no fix."""
    tags = ExifTags.GPS
    try:
        with Image.open(path, formats=_FORMATS) as photo:
            # A PNG's own `getexif` would decode the pixels, to look behind them.
            gps = Image.Image.getexif(photo).get_ifd(ExifTags.IFD.GPSInfo)
        lon = _degrees(gps[tags.GPSLongitude], gps[tags.GPSLongitudeRef])
        lat = _degrees(gps[tags.GPSLatitude], gps[tags.GPSLatitudeRef])
    except (*_DAMAGE, KeyError, ZeroDivisionError):
        return {}
    return {"lon": lon, "lat": lat} if abs(lon) <= 180 and abs(lat) <= 90 and (lon or lat) else {}


def _degrees(parts: tuple[float, ...], hemisphere: str) -> float:
    sign = -1 if str(hemisphere).upper().startswith(("S", "W")) else 1
    return sign * sum(float(part) / 60**place for place, part in enumerate(parts))


def decode(content: bytes, least_side: int) -> Image.Image | None:
    """Upright RGB, or None if damaged. A JPEG is decoded at the least scale that is enough."""
    try:
        photo = Image.open(BytesIO(content), formats=_FORMATS)
        photo.draft("RGB", (least_side, least_side))
        upright = ImageOps.exif_transpose(photo)
        if upright.mode.startswith("I;16"):
            # `convert` would clip 16-bit grey to white.
            upright = upright.convert("I").point(lambda value: value / 257)
        return upright.convert("RGB")
    except _DAMAGE:
        return None
