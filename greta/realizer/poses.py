"""What the lexemes of a BML 1.0 posture mean for each part of the body."""

from collections.abc import Sequence
from dataclasses import fields, replace
from typing import Any

from greta.characters.character import Character
from greta.library.entries import Gesture, Movement
from greta.model.diagnostics import did_you_mean
from greta.model.frozen import frozen
from greta.realizer.stances import LEG_POSES, STANCES, Footing

Rest = tuple[Gesture, int]
"""A rest pose, and which of its two hands an arm takes."""

_HEAD_LEANS = {"leaning_forward": "forward", "leaning_backward": "back"}


@frozen
class BodyPose:
    """An arm without a rest of its own lies as its stance has it."""

    stance: str = "standing"
    left_leg: str = "legs_neutral"
    right_leg: str = "legs_neutral"
    left_arm: Rest | None = None
    right_arm: Rest | None = None
    torso: Movement | None = None
    head: Movement | None = None

    def changed(self, parts: dict[str, Any]) -> "BodyPose":
        return replace(self, **parts)


class UnknownPoseError(Exception):
    """Its text says which, and what there is."""


def pose_parts(poses: Sequence[tuple[str, str]], character: Character) -> dict[str, Any]:
    """The fields of a BodyPose that these set. A pose for one limb wins over one for both."""
    parts: dict[str, Any] = {}
    for part, lexeme in sorted(poses, key=lambda pose: (pose[0] != "wholebody", "_" in pose[0])):
        meant = _meaning(part, lexeme.lower(), character)
        within = {name: value for name, value in meant.items() if _covers(part, name)}
        if not within:
            known = STANCES if part == "stance" else _lexemes(part, character)
            kind = "stance" if part == "stance" else f"pose of {part.upper()}"
            raise UnknownPoseError(f'"{lexeme}" is no {kind}.{did_you_mean(lexeme, map(str.upper, known))}')
        parts |= within
    return parts


def leading_side(gesture: Gesture, character: Character) -> str:
    side = gesture.leads if gesture.hands == "both" else gesture.hands
    return character.manner.handedness if side == "dominant" else side


def rest_of(gesture: Gesture, side: str, character: Character) -> Rest:
    return gesture, int(side != leading_side(gesture, character))


def stance_rest(footing: Footing, character: Character) -> Gesture:
    gestures, seat = character.libraries.gestures, footing.seat
    rest = gestures.get(f"rest_{footing.stance}") or character.manner.rest
    if not seat:
        return rest
    from greta.realizer.seated import hands_on_desk, resting_on

    if hands_on_desk(seat, character.body.skeleton):
        rest = gestures.get("rest_desk") or rest
    return resting_on(rest, seat, character.body)


def _covers(part: str, name: str) -> bool:
    if part == "wholebody":
        return True
    return name.endswith(part.removesuffix("s"))


def _meaning(part: str, lexeme: str, character: Character) -> dict[str, Any]:
    libraries = character.libraries
    if lexeme in STANCES:
        return {"stance": lexeme}
    if lexeme in LEG_POSES:
        return {"left_leg": lexeme, "right_leg": lexeme}
    if lexeme == "arms_neutral":
        return {"left_arm": None, "right_arm": None}
    if lexeme == "neutral":
        return {field.name: field.default for field in fields(BodyPose) if field.name != "stance"}
    gesture = libraries.gestures.get(lexeme)
    if gesture is not None and gesture.kind == "rest":
        return {f"{side}_arm": rest_of(gesture, side, character) for side in ("left", "right")}
    name, shelf = ("head", libraries.head) if part == "head" else ("torso", libraries.torso)
    movement = shelf.get(lexeme) or (shelf.get(_HEAD_LEANS.get(lexeme, "")) if part == "head" else None)
    return {name: movement} if movement else {}


def _lexemes(part: str, character: Character) -> list[str]:
    libraries = character.libraries
    arms = ["arms_neutral", *(n for g in libraries.gestures if g.kind == "rest" for n in (g.name, *g.also))]
    if part == "wholebody":
        return [*arms, *LEG_POSES, *libraries.torso.names]
    return list(libraries.head.names) if part == "head" else arms if "arm" in part else list(LEG_POSES)
