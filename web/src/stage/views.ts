// What each named view looks at. The names are those of greta/export/views.py.
import { Box3, MathUtils, Vector3 } from "three";
import type { Avatar } from "./avatar";

/** As in greta/export/views.py. */
export const DEFAULT_BACKGROUND = "#dde3ea";

/** A camera's task: keep `width` by `height` metres around `target` in the picture. Angles in radians. */
export interface Framing {
  target: Vector3;
  width: number;
  height: number;
  yaw: number;
  pitch: number;
  /** Nothing is left out that is less far than this in front of the target. */
  clear?: number;
}

/** Yaw and added pitch in degrees. "side" is the character's right, where the close-up hand is. */
const ANGLES: Record<string, [number, number]> = {
  front: [0, 0],
  "three-quarter": [-38, 0],
  side: [-90, 0],
  left: [90, 0],
  back: [180, 0],
  top: [0, 65],
};

/** What a view for several people shows of one. */
export const ALONE: Record<string, string> = {
  wide: "full",
  "two-shot": "upper",
  "over-shoulder": "upper",
  speaker: "upper",
};

/** The parts of a view such as "upper", "upper:side" or "face@bob". */
export function parseView(view: string): { subject: string; angle: string; who: string } {
  const [shot = "", ...name] = view.split("@");
  const [subject = "", angle = ""] = shot.split(":");
  return { subject, angle, who: name.join("@") };
}

/** The framing of a view, for the avatar's present pose. That of the scene holds `everyone`. */
export function frame(view: string, avatar: Avatar, everyone = [avatar]): Framing {
  const { subject, angle } = parseView(view);
  return turned(
    subject === "scene" ? frameScene(everyone) : frameSubject(ALONE[subject] ?? subject, avatar),
    angle,
  );
}

export function turned(framing: Framing, angle: string): Framing {
  const [yaw, pitch] = ANGLES[angle] ?? [0, 0];
  framing.yaw += MathUtils.degToRad(yaw);
  framing.pitch += MathUtils.degToRad(pitch);
  return framing;
}

/** How far the hips are from their rest. A camera that followed every sway would hide it, so small moves do not count. */
export function travel(avatar: Avatar): Vector3 {
  return beyond(avatar.landmarks().hips.clone().sub(avatar.rest.hips), 0.1, 0.4);
}

function frameSubject(subject: string, avatar: Avatar): Framing {
  const { rest, height: tall } = avatar;
  const now = avatar.landmarks();
  const spot = travel(avatar);
  const yaw = now.heading * MathUtils.smoothstep(Math.abs(now.heading), 0.35, 0.9);
  const ground = new Vector3(rest.hips.x + spot.x, 0, rest.hips.z + spot.z);
  switch (subject) {
    case "face": {
      const target = beyond(now.face.clone().sub(rest.face), 0.01, 0.08).add(rest.face);
      target.y -= 0.005 * tall;
      return { target, width: 0.16 * avatar.faceScale, height: 0.205 * avatar.faceScale, yaw, pitch: 0 };
    }
    case "hands":
      return { target: now.hand, width: 0.15 * tall, height: 0.15 * tall, yaw, pitch: 0.05 };
    case "upper": {
      const target = ground.setY(0.745 * tall + spot.y);
      target.add(new Vector3(Math.sin(yaw), 0, Math.cos(yaw)).multiplyScalar(0.07 * tall));
      return { target, width: 0.72 * tall, height: 0.65 * tall, yaw, pitch: 0.03 };
    }
    default:
      // The full view keeps its bearing, so that a turn looks like a turn.
      return { target: ground.setY(0.52 * tall), width: 0.8 * tall, height: 1.2 * tall, yaw: 0, pitch: 0.1 };
  }
}

function frameScene(avatars: Avatar[]): Framing {
  const box = new Box3();
  for (const avatar of avatars) {
    const ground = travel(avatar).add(avatar.rest.hips).setY(0);
    box.union(avatar.props);
    box.expandByPoint(ground.clone().add(new Vector3(-0.5, 0, -0.5)));
    box.expandByPoint(ground.clone().add(new Vector3(0.5, avatar.height, 0.5)));
  }
  const size = box.getSize(new Vector3());
  const [width, height] = [1.1 * Math.hypot(size.x, size.z), 1.2 * size.y + 0.4 * size.z];
  return { target: box.getCenter(new Vector3()), width, height, yaw: -0.4, pitch: 0.28 };
}

/** Nothing of a shift shorter than `near`, all of one longer than `far`. */
export function beyond(shift: Vector3, near: number, far: number): Vector3 {
  return shift.multiplyScalar(MathUtils.smoothstep(shift.length(), near, far));
}
