// A camera that glides after a framing, and that the viewer can turn and zoom.
import { MathUtils, PerspectiveCamera, Vector3 } from "three";
import type { Framing } from "./views";

/** A portrait lens: a wider one swells the nose and the near hand. */
const FIELD_OF_VIEW_DEG = 20;
/** Things more than this far in front of the subject are left out of the picture. */
const CLEAR_M = 1.8;
const GLIDE_S = 0.22;
/** How far the subject may get from the middle, as a share of the framing's width. */
const MAX_LAG = 0.2;

export class Camera {
  readonly lens = new PerspectiveCamera(FIELD_OF_VIEW_DEG);
  private shown: Framing | undefined;
  private goal: Vector3 | undefined;
  private own = { yaw: 0, pitch: 0, zoom: 1 };

  get yaw(): number {
    return (this.shown?.yaw ?? 0) + this.own.yaw;
  }

  /** Add the viewer's own turn, in radians, and zoom. */
  nudge(yaw: number, pitch: number, zoom = 1): void {
    this.own.yaw += yaw;
    this.own.pitch = MathUtils.clamp(this.own.pitch + pitch, -0.3, 1.1);
    this.own.zoom = MathUtils.clamp(this.own.zoom * zoom, 0.3, 4);
  }

  /** Drop the viewer's own turn and zoom, and glide on from where the camera is. */
  release(): void {
    if (this.shown) {
      this.shown.yaw += this.own.yaw;
      this.shown.pitch += this.own.pitch;
      this.shown.width *= this.own.zoom;
      this.shown.height *= this.own.zoom;
    }
    this.own = { yaw: 0, pitch: 0, zoom: 1 };
    this.goal = undefined;
  }

  /** Move for `elapsed` seconds towards a framing; Infinity cuts to it. True while there is way to go. */
  follow(goal: Framing, elapsed: number): boolean {
    const shown = (this.shown ??= { ...goal, target: goal.target.clone() });
    const share = 1 - Math.exp(-elapsed / GLIDE_S);
    const turn = MathUtils.euclideanModulo(goal.yaw - shown.yaw + Math.PI, 2 * Math.PI) - Math.PI;
    // The subject's own travel may not add to the lag past the limit; a change of view may.
    const allowed = Math.max(MAX_LAG * goal.width, shown.target.distanceTo(this.goal ?? goal.target));
    const lag = shown.target
      .sub(goal.target)
      .multiplyScalar(1 - share)
      .clampLength(0, allowed);
    const left = (lag.length() + Math.abs(goal.height - shown.height)) / goal.height + Math.abs(turn);
    lag.add(goal.target);
    this.goal = goal.target;
    shown.yaw += turn * share;
    for (const key of ["width", "height", "pitch"] as const) shown[key] += (goal[key] - shown[key]) * share;
    shown.clear = goal.clear;
    this.place(shown);
    return share < 1 && left > 1e-3;
  }

  private place({ target, width, height, pitch, clear = 0 }: Framing): void {
    const span = Math.max(height, width / this.lens.aspect) * this.own.zoom;
    const distance = span / 2 / Math.tan(MathUtils.degToRad(FIELD_OF_VIEW_DEG / 2));
    const polar = Math.max(0.05, Math.PI / 2 - pitch - this.own.pitch);
    this.lens.position.copy(new Vector3().setFromSphericalCoords(distance, polar, this.yaw).add(target));
    this.lens.lookAt(target);
    // A long lens stands far back, often outside a room: a wall must not hide the character.
    this.lens.near = Math.max(distance / 10, distance - Math.max(CLEAR_M, clear, width, span));
    this.lens.far = 2 * distance + 60;
    this.lens.updateProjectionMatrix();
  }
}
