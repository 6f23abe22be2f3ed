// Framings of several people. All shots of a pair are from one side of the line between them.
import { MathUtils, Vector3 } from "three";
import type { Avatar } from "./avatar";
import { beyond, type Framing } from "./views";

/** Where someone stands or sits. */
export interface Spot {
  /** Of an upright body that does not sway. */
  face: Vector3;
  heading: number;
  /** Their height when they stand. */
  tall: number;
}

/** From further away, a partner's shoulder is not in the picture. */
const SHOULDER_REACH_M = 2.6;
/** Across the picture, between the face and the head that it is seen past. */
const PAST_HEAD_M = 0.58;
/** How high a picture is for each metre from the camera, whose lens is of 20°. */
const HEIGHT_PER_M = 0.353;
const UP = new Vector3(0, 1, 0);

/** The feet of someone who stands are still, and so are the hips of someone who sits. */
export function spotOf(avatar: Avatar): Spot {
  const { rest, height: tall } = avatar;
  const { hips, soles, heading } = avatar.landmarks();
  const base = new Vector3();
  for (const [heel] of soles) base.addScaledVector(heel, 1 / soles.length);
  base.setY(rest.hips.y);
  const face = beyond(hips.sub(base), 0.1, 0.25).add(base);
  face.y += rest.face.y - rest.hips.y;
  return { face, heading, tall };
}

/** The level direction to a camera at this yaw. */
export function towards(yaw: number): Vector3 {
  return new Vector3(Math.sin(yaw), 0, Math.cos(yaw));
}

/** 1 if the pair is best seen from the left of the way from `a` to `b`, else -1: where both face, or the front. */
export function sideOf(a: Spot, b: Spot): number {
  const left = towards(bearing(a, b) + Math.PI / 2);
  const openness = towards(a.heading).add(towards(b.heading)).dot(left);
  return Math.sign(Math.abs(openness) > 0.3 ? openness : left.dot(towards(-0.3))) || 1;
}

/** The yaw from which nobody hides another, and most faces are seen. */
export function bestYaw(spots: Spot[]): number {
  const [a, b] = spots;
  if (a && b && spots.length === 2) return bearing(a, b) + (sideOf(a, b) * Math.PI) / 2;
  const merit = (yaw: number): number => {
    const across = spots.map(({ face }) => face.dot(towards(yaw + Math.PI / 2))).sort((x, y) => x - y);
    const gaps = across.slice(1).map((place, index) => Math.min(place - (across[index] ?? 0), 0.7));
    const backs = spots.map(({ heading }) => Math.min(Math.cos(heading - yaw), 0.3));
    return 4 * Math.min(...gaps) + backs.reduce((sum, each) => sum + each) + 0.1 * Math.cos(yaw + 0.3);
  };
  const yaws = Array.from({ length: 36 }, (_, step) => MathUtils.degToRad(10 * step));
  return yaws.reduce((best, yaw) => (merit(yaw) > merit(best) ? yaw : best));
}

/** Everyone from head to foot. */
export function frameWide(spots: Spot[], yaw: number): Framing {
  const across = extent(spots, towards(yaw + Math.PI / 2));
  const deep = extent(spots, towards(yaw));
  const top = Math.max(...spots.map(({ face, tall }) => Math.max(face.y + 0.1 * tall, 0.85 * tall)));
  const target = across.middle.add(deep.middle).setY(0.5 * top);
  // Those in front look larger, and stand lower in the picture.
  const [width, height] = [across.size + 1.4 + 0.3 * deep.size, 1.24 * top + 0.24 * deep.size];
  return { target, width, height, yaw, pitch: 0.14, clear: deep.size / 2 + 1.8 };
}

/** Both from the hips up. */
export function frameTwo(a: Spot, b: Spot, side: number): Framing {
  const tall = Math.max(a.tall, b.tall);
  const [top, bottom] = [
    Math.max(a.face.y, b.face.y) + 0.16 * tall,
    Math.min(a.face.y, b.face.y) - 0.45 * tall,
  ];
  const middle = a.face.clone().lerp(b.face, 0.5);
  const target = middle.setY((top + bottom) / 2);
  const yaw = bearing(a, b) + (side * Math.PI) / 2;
  return { target, width: apart(a, b) + 0.9, height: top - bottom, yaw, pitch: 0.04 };
}

/** The subject from where the partner sees them, with room on the side to which they look.
 * It has no `clear` if the partner is too far away or aside to be in it. */
export function frameOverShoulder(subject: Spot, partner: Spot, side: number): Framing {
  const distance = Math.max(apart(subject, partner), 0.1);
  const line = bearing(subject, partner);
  // Of two who stand side by side, the camera comes round to the front.
  const turned = Math.acos(Math.cos(subject.heading - line));
  const past = Math.asin(MathUtils.clamp(PAST_HEAD_M / distance, 0.2, 0.7));
  const yaw = line + side * Math.max(past, turned > 2.2 ? 0 : turned - 0.6);
  const isNear =
    distance < SHOULDER_REACH_M && distance * Math.abs(Math.sin(yaw - line)) < 1.25 * PAST_HEAD_M;
  const height = Math.max(0.58 * subject.tall, isNear ? HEIGHT_PER_M * (distance + 1.4) : 0);
  const room = towards(yaw).applyAxisAngle(UP, (-side * Math.PI) / 2);
  const target = subject.face
    .clone()
    .addScaledVector(room, 0.18)
    .addScaledVector(UP, -0.23 * height);
  const pitch = (isNear ? 0.9 : 0.3) * Math.atan2(partner.face.y - subject.face.y, distance) + 0.09;
  return { target, width: 1.3 * height, height, yaw, pitch, clear: isNear ? distance + 0.7 : undefined };
}

/** Whether someone who is not in the shot would stand between it and the camera. */
export function isInTheWay({ face }: Spot, { target, yaw, width }: Framing): boolean {
  const offset = face.clone().sub(target);
  const aside = Math.abs(offset.dot(towards(yaw + Math.PI / 2)));
  return offset.dot(towards(yaw)) > 0.35 && aside < width / 2 + 0.5;
}

export function apart(a: Spot, b: Spot): number {
  return Math.hypot(b.face.x - a.face.x, b.face.z - a.face.z);
}

function bearing(from: Spot, to: Spot): number {
  return Math.atan2(to.face.x - from.face.x, to.face.z - from.face.z);
}

function extent(spots: Spot[], axis: Vector3): { middle: Vector3; size: number } {
  const places = spots.map(({ face }) => face.dot(axis));
  const [low, high] = [Math.min(...places), Math.max(...places)];
  return { middle: axis.multiplyScalar((low + high) / 2), size: high - low };
}
