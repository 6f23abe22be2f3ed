"""The names of camera views, and the colour behind the character. web/src/stage/views.ts frames them."""

from greta.export.stage import Staging
from greta.model.diagnostics import Source, did_you_mean

SUBJECTS = ("face", "upper", "full", "hands", "scene")
ANGLES = ("front", "three-quarter", "side", "left", "back", "top")
DEFAULT_BACKGROUND = "#dde3ea"


def check_view(view: str) -> str:
    """A view such as "upper" or "upper:side", in the spelling that the page knows."""
    subject, _, angle = view.strip().lower().partition(":")
    for name, names, kind in ((subject, SUBJECTS, "view"), (angle or "front", ANGLES, "camera angle")):
        if name not in names:
            raise Source().error("unknown-view", f'no {kind} "{name}".{did_you_mean(name, names)}')
    return f"{subject}:{angle}" if angle else subject


def background_of(stage: Staging) -> str:
    """The colour that was asked for, else the scene's, else the default, as #rrggbb."""
    if not stage.background and stage.scene is not None and stage.scene.background is not None:
        return "#" + bytes(round(255 * channel) for channel in stage.scene.background).hex()
    return check_background(stage.background)


def check_background(colour: str) -> str:
    """A CSS colour as #rrggbb; the default for an empty one."""
    if not colour:
        return DEFAULT_BACKGROUND
    from PIL import ImageColor

    try:
        channels = ImageColor.getrgb(colour.strip())[:3]
    except ValueError:
        message = f'"{colour}" is not a colour. Write a CSS name such as white, or a code such as #00b140.'
        raise Source().error("unknown-colour", message) from None
    return "#" + "".join(f"{min(channel, 255):02x}" for channel in channels)
