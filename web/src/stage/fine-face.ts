// A small face drawn again with four samples a pixel. With one, teeth and lashes flicker, and no smoothing helps.
import { Vector3, Vector4 } from "three";
import type { Avatar } from "./avatar";
import type { Stage } from "./stage";

/** From brows to chin, as a share of body height. */
const FACE_SIDE = 0.1;
/** A larger face needs no help, and would cost too much. */
const MAX_SIDE_PX = 90;
/** Each takes another pass over all the meshes. */
const MAX_FACES = 4;
/** Faces are drawn in these rows of the canvas above the picture, so that neither waits for the other to be read. */
export const FINE_FACE_ROWS = 2 * MAX_SIDE_PX;

/** A square of the picture, in pixels from its lower left corner, and its RGBA samples. */
export interface FineFace {
  left: number;
  bottom: number;
  side: number;
  /** Where it is drawn in the rows above the picture. */
  column: number;
  samples: Uint8Array;
}

/** Draw the small faces of the picture that the stage has just drawn. `readFineFace` gets their samples. */
export function drawFineFaces(stage: Stage, avatars: Avatar[]): FineFace[] {
  const faces: FineFace[] = [];
  let column = 0;
  for (const avatar of avatars) {
    const face = avatar.isShown && faces.length < MAX_FACES && drawFineFace(stage, avatar, column);
    if (!face) continue;
    faces.push(face);
    column += 2 * face.side;
  }
  return faces;
}

function drawFineFace(stage: Stage, avatar: Avatar, column: number): FineFace | undefined {
  const { renderer, scene } = stage;
  const { lens } = stage.camera;
  const { width, height } = renderer.getViewport(new Vector4());
  const { face } = avatar.landmarks();
  const up = new Vector3(0, FACE_SIDE * avatar.height, 0).applyQuaternion(lens.quaternion);
  const above = up.add(face).project(lens);
  const middle = face.project(lens);
  const side = Math.round(((above.y - middle.y) * height) / 2);
  const span = 2 * side;
  const left = Math.round(((middle.x + 1) * width - side) / 2);
  const bottom = Math.round(((middle.y + 1) * height - side) / 2);
  const isInside = left >= 0 && bottom >= 0 && left + side <= width && bottom + side <= height;
  if (side < 1 || side > MAX_SIDE_PX || column + span > width || !isInside) return;

  lens.setViewOffset(width, height, left, height - bottom - side, side, side);
  renderer.setViewport(column, height, span, span);
  renderer.autoClear = false;
  renderer.render(scene, lens);
  renderer.autoClear = true;
  renderer.setViewport(0, 0, width, height);
  lens.clearViewOffset();
  return { left, bottom, side, column, samples: new Uint8Array(4 * span * span) };
}

export function readFineFace({ side, column, samples }: FineFace, gl: WebGL2RenderingContext): void {
  const bottom = gl.drawingBufferHeight - FINE_FACE_ROWS;
  gl.readPixels(column, bottom, 2 * side, 2 * side, gl.RGBA, gl.UNSIGNED_BYTE, samples);
}

export function pasteFineFace(
  { left, bottom, side, samples }: FineFace,
  pixels: Uint8Array,
  width: number,
): void {
  const span = 2 * side;
  for (let row = 0; row < side; row++) {
    const target = 4 * ((bottom + row) * width + left);
    for (let at = 0; at < 4 * side; at++) {
      const lower = 8 * row * span + 2 * at - (at % 4);
      const upper = lower + 4 * span;
      const sum = samples[lower]! + samples[lower + 4]! + samples[upper]! + samples[upper + 4]!;
      pixels[target + at] = Math.round(sum / 4);
    }
  }
}
