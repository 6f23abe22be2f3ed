"""Rigs."""

import base64
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from numpy.typing import ArrayLike

from greta.characters.file_store import stamp
from greta.geometry.rotation import to_quaternion
from greta.studio.entry_api import entry_router
from greta.studio.messages import Message, Opened, Trial
from greta.studio.refusals import api_router
from greta.studio.rig_bench import Bench, solve
from greta.studio.rig_form import RigForm, skeleton_of
from greta.studio.rig_store import RigStore
from greta.studio.workspace import Workspace

_BENCHES_KEPT = 2


class RigMesh(Message):
    """At rest, in the world. Each array is little-endian and in base 64."""

    vertices: str
    """Three 32-bit floats each."""
    triangles: str
    """Three 32-bit integers each."""
    joints: str
    """Four 16-bit indices into the form's joints for each vertex."""
    weights: str
    """Four 32-bit floats for each vertex."""


class RigPose(Message):
    """Each joint in the world."""

    positions: list[tuple[float, float, float]]
    rotations: list[tuple[float, float, float, float]]
    errors: list[float]
    """How far each target is missed, in metres."""
    reached: list[bool]


def _packed(values: ArrayLike, kind: str) -> str:
    return base64.b64encode(np.asarray(values).astype(kind).tobytes()).decode()


def _meshes(bench: Bench, form: RigForm) -> list[RigMesh]:
    rest, meshes = skeleton_of(form.joints).forward(), []
    for skin in bench.skins(form):
        joints, weights = (np.pad(table, ((0, 0), (0, 3))) for table in (skin.joints, skin.weights))
        largest = np.argsort(weights, axis=1)[:, :-5:-1]
        joints, weights = (np.take_along_axis(table, largest, axis=1) for table in (joints, weights))
        mesh = RigMesh(
            vertices=_packed(skin.deform(*rest), "<f4"),
            triangles=_packed(skin.triangles, "<u4"),
            joints=_packed(joints, "<u2"),
            weights=_packed(weights / weights.sum(axis=1, keepdims=True), "<f4"),
        )
        meshes.append(mesh)
    return meshes


def router(workspace: Workspace) -> APIRouter:
    routes = api_router()

    @lru_cache(_BENCHES_KEPT)
    def read(path: Path | None, _stamp: object) -> Bench:
        return Bench.of(path)

    store = partial(RigStore, workspace, lambda path: read(path, path and stamp(path)))

    @routes.post("/rig/meshes")
    def meshes(trial: Trial[RigForm]) -> list[RigMesh]:
        return _meshes(store().bench(trial.original), trial.form)

    @routes.post("/rig/pose")
    def pose(form: RigForm) -> RigPose:
        solution = solve(form) if form.targets else None
        positions, rotations = skeleton_of(form.joints).forward(solution.rotations if solution else None)
        return RigPose(
            positions=positions.tolist(),
            rotations=to_quaternion(rotations).tolist(),
            errors=solution.errors.tolist() if solution else [],
            reached=solution.reached.tolist() if solution else [],
        )

    @routes.post("/rig/export", response_class=Response)
    def export(trial: Trial[RigForm]) -> Response:
        data = store().bench(trial.original).encode(trial.form, posed=True)
        return Response(data, media_type="model/gltf-binary")

    @routes.post("/rig/file")
    async def take_in(request: Request, name: str) -> Opened[RigForm]:
        def locked(data: bytes) -> Opened[RigForm]:
            with workspace.lock:
                return store().take_in(name, data)

        return await run_in_threadpool(locked, await request.body())

    routes.include_router(entry_router(workspace, "rig", RigForm, store))
    return routes
