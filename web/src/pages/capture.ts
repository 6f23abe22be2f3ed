// Draws the shots that greta/export/capture.py asks for, and posts each one's pixels back.
import { LinearMipmapNearestFilter, Mesh, type Object3D, Texture, Vector4 } from "three";
import { Avatar } from "../stage/avatar";
import { bakeMeshes } from "../stage/baked-mesh";
import {
  drawFineFaces,
  FINE_FACE_ROWS,
  type FineFace,
  pasteFineFace,
  readFineFace,
} from "../stage/fine-face";
import type { Speaker } from "../stage/cuts";
import { type ModelEntry, readModels } from "../stage/models";
import { EdgeSmoother } from "../stage/smooth-edges";
import { Stage } from "../stage/stage";

interface Job {
  size: [number, number];
  /** #rrggbb or #rrggbbaa. */
  background: string;
  /** Seconds between shots, over which the camera glides; null if each shot stands alone. */
  interval: number | null;
  shots: [time: number, view: string][];
  /** Seconds that the shots and the words count, and the clips lack. */
  skipped: number;
  models: ModelEntry[];
  speakers: Speaker[];
}

async function capture(): Promise<void> {
  const job = (await (await fetch("job.json")).json()) as Job;
  const [width, height] = job.size;
  // In software, multisampling takes three times as long: fine for a few stills, but not for a film.
  const smoother = job.interval !== null && drawsInSoftware() ? new EdgeSmoother(width, height) : undefined;
  const stage = new Stage(document.createElement("canvas"), !smoother);
  const opacity = parseInt(job.background.slice(7) || "ff", 16) / 255;
  stage.renderer.setClearColor(job.background.slice(0, 7), opacity);
  stage.floor.visible = opacity > 0;
  const glbs = await readModels(job.models, async (file) => (await fetch(file)).arrayBuffer());
  const avatars = await Promise.all(glbs.map((glb) => Avatar.load(glb)));
  const { gl } = stage;
  for (const avatar of avatars) avatar.seek(0);
  stage.show(...avatars);
  stage.coverage.setSpeakers(job.speakers);
  if (smoother) sampleTexturesOnce(stage.scene);
  const baked = avatars.map((avatar) => ({ avatar, meshes: bakeMeshes(avatar.root) }));
  let isPosed = false;
  stage.scene.onBeforeRender = () => {
    const meshes = baked.flatMap((each) => (each.avatar.isShown ? each.meshes : []));
    if (!isPosed) meshes.forEach((mesh) => mesh.pose());
    isPosed = true;
    const viewport = smoother && stage.renderer.getViewport(new Vector4());
    meshes.forEach((mesh) => mesh.showTo(stage.camera.lens, viewport));
  };
  stage.resize(width, height);
  const rows = smoother ? height + FINE_FACE_ROWS : height;
  stage.renderer.setSize(width, rows, false);
  stage.renderer.setViewport(0, 0, width, height);
  if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== rows) {
    throw new Error("the picture is larger than the browser can draw");
  }
  const pixels = new Uint8Array(width * height * 4);
  const picture = new Uint32Array(pixels.buffer);
  const before = new Uint32Array(width * height);
  let faces: FineFace[] = [];
  const send = async (): Promise<void> => {
    smoother?.smooth(picture);
    for (const face of faces) pasteFineFace(face, pixels, width);
    const body = changedPart(picture, before, width);
    before.set(picture);
    // Until its answer is read, the browser keeps a request's body.
    await (await fetch("picture", { method: "POST", body })).text();
  };
  for (const [index, [time, view]] of job.shots.entries()) {
    for (const avatar of avatars) avatar.seek(time - job.skipped);
    isPosed = false;
    stage.draw(view, job.interval ?? Infinity, time);
    gl.flush();
    const nextFaces = smoother ? drawFineFaces(stage, avatars) : [];
    gl.flush();
    // The last picture is finished and sent while this one is drawn.
    const sent = index > 0 ? send() : undefined;
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    faces = nextFaces;
    for (const face of faces) readFineFace(face, gl);
    if (gl.isContextLost()) throw new Error("the browser lost its WebGL context");
    await sent;
  }
  await send();
}

/** The box around the pixels that differ, as left, top, width and height, and then its rows from the bottom. */
function changedPart(now: Uint32Array, before: Uint32Array, width: number): Uint32Array<ArrayBuffer> {
  const height = now.length / width;
  let [left, right, bottom, top] = [width, 0, height, 0];
  for (let row = 0; row < height; row++) {
    const start = row * width;
    let first = 0;
    while (first < width && now[start + first] === before[start + first]) first++;
    if (first === width) continue;
    let end = width;
    while (now[start + end - 1] === before[start + end - 1]) end--;
    [left, right, bottom, top] = [
      Math.min(left, first),
      Math.max(right, end),
      Math.min(bottom, row),
      row + 1,
    ];
  }
  if (top === 0) return new Uint32Array(4);
  const part = new Uint32Array(4 + (right - left) * (top - bottom));
  part.set([left, height - top, right - left, top - bottom]);
  for (let row = bottom; row < top; row++) {
    part.set(now.subarray(row * width + left, row * width + right), 4 + (row - bottom) * (right - left));
  }
  return part;
}

/** From the nearest mipmap alone. In software, each further sample of a texture is costly. */
function sampleTexturesOnce(root: Object3D): void {
  root.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    for (const value of Object.values((node as Mesh).material)) {
      if (!(value instanceof Texture) || !value.generateMipmaps) continue;
      value.minFilter = LinearMipmapNearestFilter;
      value.anisotropy = 1;
    }
  });
}

function drawsInSoftware(): boolean {
  const gl = document.createElement("canvas").getContext("webgl2");
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? String(gl?.getParameter(names.UNMASKED_RENDERER_WEBGL)) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return /swiftshader|llvmpipe|softpipe|basic render|software/i.test(name);
}

capture()
  .catch((error) => fetch("failure", { method: "POST", body: error instanceof Error ? error.message : "" }))
  // Also when Python is gone, so that no browser is left behind.
  .finally(() => window.close())
  .catch(() => undefined);
