"""The contact sheet: chosen frames of a recording, side by side in one picture."""

import io
from collections.abc import Sequence
from contextlib import closing

from PIL import Image, ImageDraw, ImageFont

from greta.export.capture import capture
from greta.export.stage import Output, Staging
from greta.export.views import background_of, opacity_of
from greta.model.diagnostics import Source
from greta.model.result import Recording

Cell = tuple[int, str, str]
"""A frame's index, a view such as "upper" or "face:side" (see `views`), and a label."""

MAX_SHEET_PIXELS = 200_000_000
_GAP_PX = 2
_LABEL_PX = 20
_FONT_PX = (13, 12, 11, 10, 9)


def render_sheet(
    recording: Recording,
    stage: Staging,
    cells: Sequence[Cell],
    *,
    columns: int = 6,
    cell_size: tuple[int, int] = (320, 300),
) -> bytes:
    """A PNG with the cells in rows, each over its label."""
    source, count = Source(recording.name), len(recording.bap)
    if not cells or columns < 1:
        raise source.error("empty-sheet", "a sheet needs at least one cell and one column.")
    for frame, _, _ in cells:
        if not 0 <= frame < count:
            raise source.error("no-frame", f"there is no frame {frame}; the last is {count - 1}.")
    columns = min(columns, len(cells))
    step_x, step_y = cell_size[0] + _GAP_PX, cell_size[1] + _LABEL_PX
    size = (columns * step_x - _GAP_PX, -(-len(cells) // columns) * step_y)
    if size[0] * size[1] > MAX_SHEET_PIXELS:
        message = f"the sheet is over the limit of {MAX_SHEET_PIXELS / 1e6:g} megapixels. Use fewer cells."
        raise source.error("limit", message)
    background = background_of(stage)
    sheet = Image.new("RGB", size, "white") if opacity_of(background) == 1 else Image.new("RGBA", size)
    shots = [(int(frame) / recording.fps, view) for frame, view, _ in cells]
    with closing(capture(Output(recording, stage), shots, cell_size, background)) as pictures:
        for index, picture in enumerate(pictures):
            x, y = index % columns * step_x, index // columns * step_y
            sheet.paste(picture, (x, y))
            sheet.paste(_label(cells[index][2], cell_size[0]), (x, y + cell_size[1]))
    content = io.BytesIO()
    sheet.save(content, "PNG", compress_level=3)
    return content.getvalue()


def _label(text: str, width: int) -> Image.Image:
    """A strip with the text in the largest size that fits; what still does not fit is cut off."""
    text = " ".join(text.split())[:200]
    fonts = [ImageFont.load_default(size) for size in _FONT_PX]
    font = next((font for font in fonts if font.getlength(text) <= width - 8), fonts[-1])
    strip = Image.new("RGB", (width, _LABEL_PX), "white")
    ImageDraw.Draw(strip).text((4, 2), text, "#1c2430", font)
    return strip
