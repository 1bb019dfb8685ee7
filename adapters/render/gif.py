"""Writes a GIF frame by frame. Pillow's `save_all` would hold every frame in memory."""

from collections.abc import Iterator

from PIL import GifImagePlugin, Image, ImageChops

_LEAVE_IN_PLACE = 1  # the disposal method that lets a frame store only what has changed
_ONE_PIXEL = (0, 0, 1, 1)  # what a frame stores if nothing has changed, since it cannot be empty
_END_OF_FILE = b";"


def write_gif(frames: Iterator[Image.Image], delay: float) -> bytes:
    """Returns an animation that plays once. The frames must share one size and one palette."""
    milliseconds = round(delay * 1000)

    def encode(patch: Image.Image, offset: tuple[int, int]) -> list[bytes]:
        return GifImagePlugin.getdata(
            patch, offset, duration=milliseconds, disposal=_LEAVE_IN_PLACE
        )

    first = next(frames)
    # Pillow rewrites the image it is given, so it gets a copy. The duration selects GIF89a.
    header, _ = GifImagePlugin.getheader(first.copy(), info={"duration": milliseconds})
    chunks = header + encode(first, offset=(0, 0))
    previous = first
    for frame in frames:
        changed_box = ImageChops.subtract_modulo(frame, previous).getbbox() or _ONE_PIXEL
        left, top, _right, _bottom = changed_box
        chunks += encode(frame.crop(changed_box), offset=(left, top))
        previous = frame
    chunks.append(_END_OF_FILE)
    return b"".join(chunks)
