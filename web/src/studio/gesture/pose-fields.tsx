// The numbers and words of one pose: its place, and its hand.
import type { PoseForm } from "../schema";
import type { Cursor } from "../shell/draft";
import { CheckField, Group, SelectField, Slider } from "../shell/fields";
import { project } from "../shell/project";
import { type Place, RANGES } from "./space";

const AXES = [
  ["Outward", "side"],
  ["Height", "height"],
  ["Forward", "distance"],
] as const;
const WAYS: [string, Place][] = [
  ["up", [0, 1, 0]],
  ["down", [0, -1, 0]],
  ["forward", [0, 0, 1]],
  ["back", [0, 0, -1]],
  ["inward", [-1, 0, 0]],
  ["outward", [1, 0, 0]],
];
/** The six ways, and those halfway between two of them. */
const DIRECTIONS = new Map([
  ...WAYS,
  ...WAYS.flatMap(([first, a], at) =>
    WAYS.slice(at - (at % 2) + 2).map(([second, b]): [string, Place] => [
      `${first} and ${second}`,
      a.map((part, axis) => (part + (b[axis] ?? 0)) * 0.7071) as Place,
    ]),
  ),
]);
const FREE = "as comes easily";

function directionName(vector: Place | null): string {
  if (!vector) return FREE;
  const likeness = ([, way]: [string, Place]) =>
    way.reduce((sum, part, at) => sum + part * (vector[at] ?? 0), 0);
  const nearest = [...DIRECTIONS].reduce((best, each) => (likeness(each) > likeness(best) ? each : best));
  return likeness(nearest) > 0.9995 ? nearest[0] : `about ${nearest[0]}`;
}

/** Degrees outward from straight ahead, and up from level. */
function anglesOf(direction: Cursor<Place>): Cursor<[number, number]> {
  const degree = Math.PI / 180;
  return direction.through(
    ([x, y, z]) => [
      Math.round(Math.atan2(x, z) / degree),
      Math.round(Math.atan2(y, Math.hypot(x, z)) / degree),
    ],
    ([turn, tilt]) => {
      const level = Math.cos(tilt * degree);
      const parts = [
        Math.sin(turn * degree) * level,
        Math.sin(tilt * degree),
        Math.cos(turn * degree) * level,
      ];
      return parts.map((part) => Number(part.toFixed(4))) as Place;
    },
  );
}

export function PlaceFields({ pose }: { pose: Cursor<PoseForm> }) {
  const { sectors, touch_spots, touching_parts } = project();
  const { touch, position } = pose.value;
  const sector = Object.entries(sectors).find(([, [x, y]]) => x === position[0] && y === position[1]);
  const place = pose.through(
    () => ({ touch: touch ? `touching the ${touch}` : (sector?.[0] ?? "between sectors") }),
    ({ touch: name }, old): PoseForm => {
      const at = sectors[name];
      if (at) return { ...old, touch: "", position: [...at, touch ? 0.42 : position[2]] };
      return { ...old, touch: name.split(" ").at(-1) ?? "", position: [0, 0, 0], through: [] };
    },
  );
  const places = [...Object.keys(sectors), ...touch_spots.map((spot) => `touching the ${spot}`)];
  return (
    <>
      <SelectField label="Sector" field={place.at("touch")} options={places} />
      {touch && <SelectField label="With the" field={pose.at("using")} options={touching_parts} />}
      {AXES.map(([label], axis) => {
        const [min, max] = touch ? [-0.4, 0.4] : (RANGES[axis] ?? [0, 1]);
        const hint = touch ? "Arm lengths from the spot" : "In arm lengths";
        return (
          <Slider key={label} {...{ label, hint, min, max }} field={pose.at("position").at(axis as 0)} />
        );
      })}
    </>
  );
}

export function HandFields({ pose, poses }: { pose: Cursor<PoseForm>; poses: Cursor<PoseForm[]> }) {
  const { shape, palm, fingers, wrist, openness } = pose.value;
  const direction = (key: "palm" | "fingers") =>
    pose
      .through(
        (value) => ({ [key]: value.wrist ? "by the wrist's angles" : directionName(value[key]) }),
        (names, old): PoseForm => ({ ...old, wrist: null, [key]: DIRECTIONS.get(names[key] ?? "") ?? null }),
      )
      .at(key, "");
  const options = [FREE, ...DIRECTIONS.keys()];
  const everywhere = () =>
    poses.set(poses.value.map((each) => ({ ...each, shape, palm, fingers, wrist, openness })));
  return (
    <Group title="The hand">
      <SelectField label="Hand shape" field={pose.at("shape")} options={project().names.hands ?? []} />
      <SelectField label="Palm faces" field={direction("palm")} options={options} />
      <SelectField label="Fingers point" field={direction("fingers")} options={options} />
      <Slider
        label="Openness"
        hint="The elbow's lift in degrees"
        field={pose.at("openness")}
        min={-20}
        max={80}
        step={1}
      />
      <details>
        <summary>Finer control</summary>
        <div class="stack tight">
          {(["palm", "fingers"] as const).map(
            (key) =>
              pose.value[key] &&
              (["turn", "tilt"] as const).map((name, at) => (
                <Slider
                  key={key + name}
                  label={`${key === "palm" ? "Palm" : "Fingers"} ${name}`}
                  field={anglesOf(pose.at(key, [0, 0, 1])).at(at as 0)}
                  min={at ? -89 : -180}
                  max={at ? 89 : 180}
                  step={1}
                />
              )),
          )}
          {wrist &&
            ["Supination", "Extension", "Deviation"].map((label, at) => (
              <Slider
                key={label}
                label={label}
                field={pose.at("wrist", wrist).at(at as 0)}
                min={-90}
                max={90}
                step={1}
              />
            ))}
          {AXES.map(([label, axis]) => (
            <CheckField
              key={axis}
              label={`${label} stays, whatever the size`}
              field={pose.at("fixed").through(
                (fixed) => fixed.includes(axis),
                (on, fixed) =>
                  AXES.map(([, each]) => each).filter((each) => (each === axis ? on : fixed.includes(each))),
              )}
            />
          ))}
          <button class="plain" onClick={everywhere}>
            Use this hand in every pose
          </button>
        </div>
      </details>
    </Group>
  );
}
