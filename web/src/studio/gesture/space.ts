// Gesture space: outward, up and forward, in arm lengths.
import type { PoseForm } from "../schema";

export type Place = PoseForm["position"];
export type Side = "left" | "right";

/** What an arm can reach, and a little more. */
export const RANGES = [
  [-0.5, 1.3],
  [-0.55, 1.5],
  [-0.2, 1.1],
] as const;

export function moved(place: Place, by: readonly number[]): Place {
  return RANGES.map(([low, high], axis) => {
    const [from, step] = [place[axis] ?? 0, by[axis] ?? 0];
    const to = Math.min(Math.max(from + step, Math.min(low, from)), Math.max(high, from));
    return Math.abs(step) < 0.005 ? from : Number(to.toFixed(2));
  }) as Place;
}

/** The world's X of a step outward. */
export function outward(side: Side): number {
  return side === "left" ? 1 : -1;
}
