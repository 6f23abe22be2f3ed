"""The names of camera views, and the colour behind the character. web/src/stage/views.ts frames them."""

import re
from collections.abc import Collection

from greta.export.stage import Staging
from greta.model.diagnostics import Source, did_you_mean

SUBJECTS = ("face", "upper", "full", "hands", "scene")
GROUP_SUBJECTS = ("wide", "two-shot", "over-shoulder", "speaker")
ANGLES = ("front", "three-quarter", "side", "left", "back", "top")
DEFAULT_BACKGROUND = "#dde3ea"
_WITH_ALPHA = re.compile(r"(rgb|hsl)a\((.*),\s*(\d*\.?\d+)\s*\)")


def check_view(view: str, avatars: Collection[str] | None = None) -> str:
    """A view such as "upper", "upper:side" or "face@bob", in the spelling that the page knows.

    `avatars` are the IDs that may follow the @, once they are known.
    """
    shot, at, avatar = view.strip().partition("@")
    subject, _, angle = shot.lower().partition(":")
    subjects = (*SUBJECTS, *GROUP_SUBJECTS)
    for name, names, kind in ((subject, subjects, "view"), (angle or "front", ANGLES, "camera angle")):
        if name not in names:
            raise Source().error("unknown-view", f'no {kind} "{name}".{did_you_mean(name, names)}')
    if at and avatars is not None and avatar not in avatars:
        hint = did_you_mean(avatar, avatars) if avatars else " An @ chooses among several avatars."
        raise Source().error("unknown-avatar", f'no avatar "{avatar}" for the camera.{hint}')
    return (f"{subject}:{angle}" if angle else subject) + at + avatar


def is_for_several(view: str) -> bool:
    return "@" in view or check_view(view).partition(":")[0] in GROUP_SUBJECTS


def background_of(stage: Staging) -> str:
    """The colour that was asked for, else the scene's, else the default, as `check_background` gives it."""
    if not stage.background and stage.scene is not None and stage.scene.background is not None:
        return "#" + bytes(round(255 * channel) for channel in stage.scene.background).hex()
    return check_background(stage.background)


def check_background(colour: str) -> str:
    """A CSS colour as #rrggbb, or as #rrggbbaa if it is not opaque; the default for an empty one."""
    if not colour:
        return DEFAULT_BACKGROUND
    from PIL import ImageColor

    text = colour.strip().lower()
    # Pillow knows no "transparent", and takes the last number of rgba() to be of 255, not of 1.
    opacity = 1.0
    if text == "transparent":
        text = "#0000"
    elif parts := _WITH_ALPHA.fullmatch(text):
        text, opacity = f"{parts[1]}({parts[2]})", min(float(parts[3]), 1.0)
    try:
        channels = (*ImageColor.getrgb(text), round(255 * opacity))[:4]
    except (ValueError, OverflowError):
        advice = "Write a CSS name such as white, a code such as #00b140, or transparent."
        raise Source().error("unknown-colour", f'"{colour}" is not a colour. {advice}') from None
    return "#" + bytes(min(max(channel, 0), 255) for channel in channels).hex().removesuffix("ff")


def opacity_of(colour: str) -> float:
    return int(check_background(colour)[7:] or "ff", 16) / 255


def check_opaque(colour: str) -> str:
    """The colour as #rrggbb, for mp4, which has no alpha."""
    if opacity_of(colour) == 0:
        message = "mp4 cannot hold a transparent background. Use webm for the web, or mov for a video editor."
        raise Source().error("no-alpha", message)
    return check_background(colour)[:7]
