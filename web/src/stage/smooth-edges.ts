// Morphological antialiasing (Reshetov, 2009): each stair of an edge is redrawn as the slope that it stands for.
// three.js's passes shade every pixel several times, which without a graphics card takes longer than the scene.

/** The least difference in a channel, of 255, that is an edge. */
const CONTRAST = 20;
/** The longest stair that is followed, in pixels. */
const REACH = 48;

/** Smooths RGBA pictures of one size. Their colours must be premultiplied by alpha. */
export class EdgeSmoother {
  private readonly before: Uint32Array;
  /** For each pixel, whether there is an edge between it and the next in its row, and in its column. */
  private readonly toRight: Uint8Array;
  private readonly toAbove: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.before = new Uint32Array(width * height);
    this.toRight = new Uint8Array(width * height);
    this.toAbove = new Uint8Array(width * height);
  }

  smooth(pixels: Uint32Array): void {
    const { width, height, before, toRight, toAbove } = this;
    before.set(pixels);
    toRight.fill(0);
    toAbove.fill(0);
    const betweenRows: number[] = [];
    const betweenColumns: number[] = [];
    // The last row and column keep no edges, so no stair runs on into the next line.
    for (let row = 0; row < height - 1; row++) {
      for (let at = row * width, end = at + width - 1; at < end; at++) {
        const pixel = before[at]!;
        if (pixel !== before[at + 1] && differ(pixel, before[at + 1]!)) {
          toRight[at] = 1;
          if (!toRight[at - width]) betweenColumns.push(at);
        }
        if (pixel !== before[at + width] && differ(pixel, before[at + width]!)) {
          toAbove[at] = 1;
          if (!toAbove[at - 1]) betweenRows.push(at);
        }
      }
    }
    for (const start of betweenRows) this.slope(pixels, start, 1, width, toAbove, toRight);
    for (const start of betweenColumns) this.slope(pixels, start, width, 1, toRight, toAbove);
  }

  /** Redraw the straight run of `edges` that begins at `start`. `along` and `across` are steps in the picture. */
  private slope(
    pixels: Uint32Array,
    start: number,
    along: number,
    across: number,
    edges: Uint8Array,
    crossings: Uint8Array,
  ): void {
    let length = 1;
    while (edges[start + length * along]) length++;
    // At each end, the outline turns to the far side (1), to the near side (-1), or neither.
    const turn = (at: number): number => (crossings[at + across] ?? 0) - (crossings[at] ?? 0);
    const first = turn(start - along);
    const last = turn(start + (length - 1) * along);
    const half = Math.min(length / 2, REACH);
    for (let step = 0; step < length; step++) {
      // The outline is half a pixel off the run at an end that turns, and meets it in the middle.
      const fromFirst = first * areaUnder(step, half);
      const fromLast = last * areaUnder(length - 1 - step, half);
      const toFar = Math.max(fromFirst, 0) + Math.max(fromLast, 0);
      const toNear = toFar - fromFirst - fromLast;
      const near = start + step * along;
      const far = near + across;
      if (toFar > 0) pixels[far] = mix(pixels[far]!, this.before[near]!, toFar);
      if (toNear > 0) pixels[near] = mix(pixels[near]!, this.before[far]!, toNear);
    }
  }
}

/** The area, in the pixel `step` from the end, under a line that falls from a half to nothing over `span`. */
function areaUnder(step: number, span: number): number {
  const from = Math.max(span - step, 0);
  const to = Math.max(span - step - 1, 0);
  return (from * from - to * to) / (4 * span);
}

function differ(a: number, b: number): boolean {
  return (
    Math.abs((a & 255) - (b & 255)) > CONTRAST ||
    Math.abs(((a >>> 8) & 255) - ((b >>> 8) & 255)) > CONTRAST ||
    Math.abs(((a >>> 16) & 255) - ((b >>> 16) & 255)) > CONTRAST ||
    Math.abs((a >>> 24) - (b >>> 24)) > CONTRAST
  );
}

function mix(a: number, b: number, share: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 32; shift += 8) {
    const own = (a >>> shift) & 255;
    mixed |= Math.round(own + share * (((b >>> shift) & 255) - own)) << shift;
  }
  return mixed;
}
