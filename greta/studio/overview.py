"""What all editors share: the project, the words to choose from, and the avatar."""

from collections.abc import Mapping
from typing import Literal

from fastapi import APIRouter, Response

from greta.body.arm import arm_of
from greta.export.glb import start_glb
from greta.library import sectors
from greta.library.entries import MODALITIES
from greta.mpeg4.fap import FAPS
from greta.studio.common.messages import Payload
from greta.studio.common.refusals import NotFound, api_router
from greta.studio.common.workspace import NO_PROJECT, Workspace
from greta.studio.libraries.hand import LIMITS


class FapInfo(Payload):
    number: int
    name: str
    unit: str


class Overview(Payload):
    project: str
    """The name of its folder."""
    cannot_save: str
    """Why, if there is no project."""
    character: str
    characters: list[str]
    faults: list[str]
    """Why the character does not load as it is written."""
    broken_files: list[str]
    """Faults of its files that only a text editor can mend."""
    handedness: Literal["left", "right"]
    arm_origin: tuple[float, float, float]
    arm_length: float
    """Gesture space in the world, in metres."""
    names: dict[str, list[str]]
    """Of the entries of each modality, and of "hands", "moods" and "intentions"."""
    rests: list[str]
    units: dict[str, str]
    """What each action unit does."""
    faps: list[FapInfo]
    sectors: Mapping[str, tuple[float, float]]
    distances: Mapping[str, float]
    touch_spots: list[str]
    touching_parts: list[str]
    finger_limits: Mapping[str, Mapping[str, tuple[float, float]]]


def router(workspace: Workspace) -> APIRouter:
    routes = api_router()

    @routes.get("/overview")
    def overview(character: str = "") -> Overview:
        with workspace.lock:
            chosen = workspace.character(character)
            faults, broken_files = workspace.faults(chosen), workspace.broken_files(chosen)
        libraries, arm = chosen.libraries, arm_of(chosen.body)
        units = sorted(libraries.action_units, key=lambda unit: int(unit.name))
        # Greta's units do not say what they do; ours of the same number may.
        shipped = (u for file in chosen.library_files for u in file.sections.get("action_units", ()))
        means = {unit.name: unit.means for unit in shipped if unit.means}
        return Overview(
            project=workspace.folder.name if workspace.folder else "",
            cannot_save="" if workspace.folder else NO_PROJECT,
            character=chosen.name,
            characters=list(chosen.settings.known),
            faults=faults,
            broken_files=broken_files,
            handedness=chosen.manner.handedness,
            arm_origin=tuple(arm.origin),
            arm_length=arm.length,
            names={
                kind: sorted((entry.name for entry in libraries.of(kind)), key=str.lower)
                for kind in (*MODALITIES, "hands", "moods", "intentions")
            },
            rests=[gesture.name for gesture in libraries.gestures if gesture.kind == "rest"],
            units={unit.name: means.get(unit.name, "") for unit in units},
            faps=[FapInfo(number=fap.number, name=fap.name, unit=fap.unit) for fap in FAPS[2:]],
            sectors=sectors.SECTORS,
            distances=sectors.DISTANCES,
            touch_spots=list(sectors.TOUCH_SPOTS),
            touching_parts=list(sectors.TOUCHING_PARTS),
            finger_limits=LIMITS,
        )

    @routes.get("/avatar", response_class=Response)
    def avatar(mark: str, character: str = "") -> Response:
        with workspace.lock:
            if mark not in workspace.avatars:
                workspace.avatar(workspace.character(character))
            if (found := workspace.avatars.get(mark)) is None:
                raise NotFound("The avatar has changed. Reload the page.")
        builder, _ = start_glb(found)
        return Response(builder.encode(), media_type="model/gltf-binary")

    return routes
