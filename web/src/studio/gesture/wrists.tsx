// Over the 3D view: the way that the wrist takes, and handles to drag it and the points of its way.
import type { PoseForm } from "../schema";
import { type Cursor, items } from "../shell/draft";
import { Handle, type Point } from "../shell/handle";
import { useScreen } from "../shell/preview";
import { project } from "../shell/project";
import { type Place, type Side, moved, outward } from "./space";

export function Wrists({ pose, index, side }: { pose: Cursor<PoseForm>; index: number; side: Side }) {
  const screen = useScreen();
  const { motion, clock } = screen;
  const [path, time] = [motion?.wrists[side], motion?.moments[index]];
  if (!motion || !path || time === undefined || !screen.viewport.avatar || clock.playing) return null;
  const { arm_origin: origin, arm_length: length } = project();
  const frame = (seconds = 0): number => Math.min(Math.round(seconds * motion.fps), path.length - 1);
  const senses = [outward(side), 1, 1];
  const handle = (place: Cursor<Place>, world: readonly number[], label: string, kind: string) => (
    <Handle
      key={label}
      label={label}
      class={kind}
      at={screen.project(world)}
      radius={kind ? 6 : 9}
      step={6}
      grab={() => {
        const from = place.value;
        return (shift: Point) => {
          const step = screen.unproject(world, shift).divideScalar(length).toArray();
          place.slide(
            moved(
              from,
              step.map((size, axis) => size * (senses[axis] ?? 1)),
            ),
          );
        };
      }}
    />
  );
  const inWorld = (place: Place) =>
    origin.map((at, axis) => at + (place[axis] ?? 0) * (senses[axis] ?? 1) * length);
  const stroke = path.slice(frame(motion.moments[0]), frame(motion.moments.at(-1)) + 1);
  return (
    <svg class="wrists">
      <polyline class="way" points={stroke.map((point) => screen.project(point)).join(" ")} />
      {items(pose.at("through")).map((point, at) =>
        handle(point, inWorld(point.value), `Point ${at + 1} in 3D`, "through"),
      )}
      {handle(pose.at("position"), path[frame(time)] ?? origin, "Wrist in 3D", "")}
    </svg>
  );
}
