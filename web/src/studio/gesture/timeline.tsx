// The phases in their order, with the poses of the stroke to choose, add, move and remove.
import type { GestureForm, PoseForm } from "../schema";
import type { Cursor } from "../shell/draft";
import { useScreen } from "../shell/preview";
import { moved } from "./space";

interface Props {
  form: Cursor<GestureForm>;
  index: number;
  choose: (index: number) => void;
}

/** The gesture with its poses in this order, for both hands. One that comes twice is new the second time. */
function arranged(form: GestureForm, order: number[]): GestureForm {
  const arrange = (poses: PoseForm[]): PoseForm[] =>
    order.flatMap((from, at) => {
      const pose = poses[from];
      if (!pose) return [];
      const isNew = order.indexOf(from) < at;
      const position = isNew && !pose.touch ? moved(pose.position, [0, 0.2, 0]) : pose.position;
      // The first pose has no way to it.
      return at && !isNew ? pose : { ...pose, position, path: [], through: [], seconds: null };
    });
  const accent = order.indexOf(form.accent ?? -1);
  return {
    ...form,
    poses: arrange(form.poses),
    other: arrange(form.other),
    accent: accent > 0 ? accent : null,
  };
}

export function Timeline({ form, index, choose }: Props) {
  const { clock, motion } = useScreen();
  const order = [...form.value.poses.keys()];
  const change = (next: number[], chosen: number): void => {
    form.set(arranged(form.value, next));
    choose(chosen);
  };
  const swap = (other: number): void => change(order.with(index, other).with(other, index), other);
  const phases = motion?.phases.some(({ name }) => name === "stroke")
    ? motion.phases
    : [{ name: "stroke", start: 0, end: motion?.duration ?? 0 }];
  return (
    <div class="timeline" role="group" aria-label="Phases">
      {phases.map(({ name, start, end }, at) => {
        const now = clock.time >= start - 1e-3 && clock.time <= end + 1e-3 ? " now" : "";
        const title = (
          <button
            class="title"
            title={
              name === "stroke" ? "The part that carries the meaning" : "Made for you, timed by the distance"
            }
            onClick={() => {
              clock.seek((start + end) / 2);
              clock.play(false);
            }}
          >
            {name} <span class="hint">{(end - start).toFixed(2)} s</span>
          </button>
        );
        return name !== "stroke" ? (
          <div key={name + at} class={`phase${now}`}>
            {title}
          </div>
        ) : (
          <div key={name} class={`phase stroke${now}`}>
            {title}
            <div class="chips">
              {order.map((each) => (
                <button key={each} class="chip" aria-pressed={each === index} onClick={() => choose(each)}>
                  Pose {each + 1}
                </button>
              ))}
              <span class="tools">
                <button class="chip" onClick={() => change(order.toSpliced(index, 0, index), index + 1)}>
                  Add pose
                </button>
                {(
                  [
                    ["←", "Move pose earlier", index > 0, () => swap(index - 1)],
                    ["→", "Move pose later", index < order.length - 1, () => swap(index + 1)],
                    [
                      "×",
                      "Remove pose",
                      order.length > 1,
                      () => change(order.toSpliced(index, 1), Math.max(index - 1, 0)),
                    ],
                  ] as const
                ).map(([sign, label, possible, act]) => (
                  <button
                    key={sign}
                    class="chip"
                    aria-label={label}
                    title={label}
                    disabled={!possible}
                    onClick={act}
                  >
                    {sign}
                  </button>
                ))}
              </span>
            </div>
          </div>
        );
      })}
    </div>
  );
}
