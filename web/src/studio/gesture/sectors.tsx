// McNeill's gesture space from the front, and the same from the side, with a point for each pose.
import type { PoseForm } from "../schema";
import { type Cursor, items } from "../shell/draft";
import { Handle, type Point, pointOf } from "../shell/handle";
import { project } from "../shell/project";
import { type Place, type Side, moved, outward } from "./space";

interface Props {
  poses: Cursor<PoseForm[]>;
  index: number;
  side: Side;
  choose: (index: number) => void;
}

/** The drawings count hundredths of an arm length, with Y down. */
const SCALE = 100;
const SNAP = 0.045;
/** Name, half width, top and bottom of each ring. */
const RINGS = [
  ["extreme periphery", 112, -142, 54],
  ["periphery", 76, -78, 36],
  ["center", 37, -41, 15],
] as const;
const FRONT =
  "M-8-66v8Q-12-55-33-52Q-42-50-42-38L-30-20Q-24 5-31 30L-32 58H32L31 30Q24 5 30-20L42-38Q42-50 33-52Q12-55 8-58v-8Z";
const PROFILE = "M-7-66Q-20-45-14-15Q-10 5-18 30L-14 58H18Q24 15 22-5Q32-25 12-55L9-66Z";

export function Sectors(props: Props) {
  const flip = outward(props.side);
  return (
    <div class="sectors">
      <Drawing {...props} axis={0} sense={flip} box="-130 -152 260 212" label="From the front">
        <path class="figure" d={FRONT} />
        <ellipse class="figure" cy={-87} rx={17} ry={23} />
        {RINGS.map(([name, half, top, bottom]) => (
          <g key={name}>
            <rect class="ring" x={-half} y={top} width={2 * half} height={bottom - top} rx={6} />
            <text x={-flip * (half - 3)} y={top + 10} text-anchor={flip < 0 ? "end" : "start"}>
              {name}
            </text>
          </g>
        ))}
        {Object.entries(project().sectors).map(([name, [x, y]]) => (
          <circle key={name} class="sector" cx={flip * x * SCALE} cy={-y * SCALE} r={3}>
            <title>{name}</title>
          </circle>
        ))}
      </Drawing>
      <Drawing {...props} axis={2} sense={1} box="-28 -152 142 212" label="From the side">
        <path class="figure" d={PROFILE} />
        <path class="figure" d="M2-110a19 23 0 1 0 0 46q14 2 17-14l6-3-5-10q-2-19-18-19Z" />
        {Object.entries(project().distances)
          .slice(1)
          .map(([name, at]) => (
            <g key={name} transform={`translate(${at * SCALE} -142)`}>
              <path class="ring" d="M0 0V196" />
              <text transform="translate(3 2) rotate(90)">{name}</text>
            </g>
          ))}
      </Drawing>
    </div>
  );
}

interface DrawingProps extends Props {
  /** The axis that runs across the drawing, and which way. */
  axis: 0 | 2;
  sense: number;
  box: string;
  label: string;
  children: preact.ComponentChildren;
}

function Drawing({ poses, index, choose, axis, sense, box, label, children }: DrawingProps) {
  const all = items(poses);
  const pose = all[index] as Cursor<PoseForm>;
  const drawn = (place: Place): Point => [sense * place[axis] * SCALE, -place[1] * SCALE];
  const shifted = (place: Place, [x, y]: Point, snaps: boolean): Place => {
    const to = moved(place, [0, -y / SCALE, 0].with(axis, (sense * x) / SCALE));
    const near = ([side, height]: [number, number]) => Math.hypot(side - to[0], height - to[1]) < SNAP;
    const sector = snaps && axis === 0 ? Object.values(project().sectors).find(near) : undefined;
    return sector ? [...sector, to[2]] : to;
  };
  const dragging = (place: Cursor<Place>) => {
    const from = place.value;
    return (shift: Point, byPointer: boolean) => place.slide(shifted(from, shift, byPointer));
  };
  const put = (event: PointerEvent): void => {
    const from: Place = pose.value.touch ? [0.28, 0.1, 0.42] : pose.value.position;
    const [[x, y], [fromX, fromY]] = [pointOf(event), drawn(from)];
    pose.set({ ...pose.value, touch: "", position: shifted(from, [x - fromX, y - fromY], true) });
  };
  const way = poses.value.flatMap((each) => (each.touch ? [] : [...each.through, each.position]));
  // A later pose would cover the chosen one, as where a wave comes back.
  const isShown = (at: number): boolean => {
    const { touch, position } = poses.value[at] as PoseForm;
    const [[x, y], [chosenX, chosenY]] = [drawn(position), drawn(pose.value.position)];
    return !touch && (at <= index || Math.hypot(x - chosenX, y - chosenY) > 9);
  };
  const handles = all.map((each, at) => (
    <Handle
      key={at}
      label={`Pose ${at + 1}, ${label.toLowerCase()}`}
      class={at === index ? "" : "idle"}
      at={drawn(each.value.position)}
      radius={9}
      step={2}
      grab={() => {
        choose(at);
        return dragging(each.at("position"));
      }}
    >
      <text>{at + 1}</text>
    </Handle>
  ));
  return (
    <svg class="drawing" viewBox={box} role="group" aria-label={label} onPointerDown={put}>
      {children}
      <polyline class="way" points={way.map(drawn).join(" ")} />
      {handles.filter((_, at) => isShown(at))}
      {items(pose.at("through")).map((point, at) => (
        <Handle
          key={`through ${at}`}
          label={`Point ${at + 1}, ${label.toLowerCase()}`}
          class="through"
          at={drawn(point.value)}
          radius={6}
          step={2}
          grab={() => dragging(point)}
        />
      ))}
    </svg>
  );
}
