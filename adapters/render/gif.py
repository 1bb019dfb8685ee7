"""Writes a GIF frame by frame. Pillow's `save_all` would hold every frame in memory."""

from collections.abc import Iterator

from PIL import GifImagePlugin, Image, ImageChops

_LEAVE_IN_PLACE = 1  # the disposal method that lets a frame store only what has changed
_TRAILER = b";"


def write_gif(frames: Iterator[Image.Image], delay: float) -> bytes:
    """An animation that plays once. The frames must share one size and one palette."""
    milliseconds = round(delay * 1000)

    def encoded(patch: Image.Image, offset: tuple[int, int]) -> list[bytes]:
        return GifImagePlugin.getdata(
            patch, offset, duration=milliseconds, disposal=_LEAVE_IN_PLACE
        )

    previous = next(frames)
    # A copy, since Pillow rewrites the image it is given. The duration selects GIF89a.
    header, _ = GifImagePlugin.getheader(previous.copy(), info={"duration": milliseconds})
    chunks = [*header, *encoded(previous, (0, 0))]
    for frame in frames:
        changed = ImageChops.subtract_modulo(frame, previous).getbbox() or (0, 0, 1, 1)
        chunks += encoded(frame.crop(changed), changed[:2])
        previous = frame
    return b"".join([*chunks, _TRAILER])
