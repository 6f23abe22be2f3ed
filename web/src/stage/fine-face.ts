// A small face drawn again with several samples a pixel. With one, teeth and lashes flicker, and no smoothing helps.
import { Vector3 } from "three";
import type { Avatar } from "./avatar";
import type { Stage } from "./stage";

/** From brows to chin, as a share of body height. */
const FACE_SIDE = 0.1;
/** The most samples along the face's side, which bounds the cost. A face of over half as many pixels is left. */
const MAX_SAMPLES = 260;
const MAX_SAMPLES_A_PIXEL = 3;

/** Redraw the face in `pixels`, the picture that the stage has just drawn. The canvas is spoilt. */
export function refineFace(stage: Stage, avatar: Avatar, pixels: Uint8Array): void {
  const { gl, renderer, scene } = stage;
  const { lens } = stage.camera;
  const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
  const { face } = avatar.landmarks();
  const up = new Vector3(0, FACE_SIDE * avatar.height, 0).applyQuaternion(lens.quaternion);
  const above = up.add(face).project(lens);
  const middle = face.project(lens);
  const side = Math.round(((above.y - middle.y) * height) / 2);
  const fineness = Math.min(Math.floor(Math.min(MAX_SAMPLES, width, height) / side), MAX_SAMPLES_A_PIXEL);
  const left = Math.round(((middle.x + 1) * width - side) / 2);
  const bottom = Math.round(((middle.y + 1) * height - side) / 2);
  const isInside = left >= 0 && bottom >= 0 && left + side <= width && bottom + side <= height;
  if (side < 1 || fineness < 2 || !isInside) return;

  const span = side * fineness;
  lens.setViewOffset(width, height, left, height - bottom - side, side, side);
  renderer.setViewport(0, 0, span, span);
  renderer.setScissor(0, 0, span, span);
  renderer.setScissorTest(true);
  renderer.render(scene, lens);
  renderer.setScissorTest(false);
  renderer.setViewport(0, 0, width, height);
  lens.clearViewOffset();

  const samples = new Uint8Array(4 * span * span);
  gl.readPixels(0, 0, span, span, gl.RGBA, gl.UNSIGNED_BYTE, samples);
  const sums = new Uint16Array(4 * side);
  for (let row = 0; row < side; row++) {
    sums.fill(0);
    for (let at = row * fineness * span; at < (row + 1) * fineness * span; at++) {
      const column = Math.floor((at % span) / fineness);
      for (let channel = 0; channel < 4; channel++) sums[4 * column + channel]! += samples[4 * at + channel]!;
    }
    const means = sums.map((sum) => Math.round(sum / fineness ** 2));
    pixels.set(means, 4 * ((bottom + row) * width + left));
  }
}
