// Morphing and skinning in script. Without a graphics card, shaders take fifty times as long over them.
import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  DynamicDrawUsage,
  FrontSide,
  type InterleavedBufferAttribute,
  Material,
  Matrix4,
  Mesh,
  type Object3D,
  SkinnedMesh,
  type Vector4,
} from "three";

/** How finely triangles are sorted by depth. Cut-out hair lies in many close layers; other sorting only parts
 * front from back, since it also scatters the triangles that share a vertex. */
const DEPTH_STEPS = { cutOut: 256, solid: 8, blended: 1 };

/** How far a renderer may move a corner, as it rounds to sixteenths of a pixel or finer. */
const SNAP_PX = 1 / 16;

type Attribute = BufferAttribute | InterleavedBufferAttribute;

/** The vertices that a morph target moves, and how far: three numbers each. */
interface Shape {
  vertices: Uint32Array;
  offsets: Float32Array;
}

/** An attribute that a pose changes. */
interface Posed {
  rest: Float32Array;
  shapes: Shape[];
  now: BufferAttribute;
  isPoint: boolean;
}

/** Put a baked mesh in the place of each skinned one. */
export function bakeMeshes(root: Object3D): BakedMesh[] {
  const sources: SkinnedMesh[] = [];
  root.traverse((node) => {
    if (!(node instanceof SkinnedMesh)) return;
    const { geometry, material } = node as SkinnedMesh;
    // What glTF allows but avatars hardly have is left to the shaders.
    if (material instanceof Material && !geometry.morphAttributes.color) sources.push(node as SkinnedMesh);
  });
  return sources.map((source) => new BakedMesh(source));
}

/** A plain mesh that takes a skinned one's pose, and keeps only the triangles that a camera may see. */
export class BakedMesh {
  private readonly mesh: Mesh<BufferGeometry, Material>;
  private readonly posed: Posed[] = [];
  private readonly joints: Float32Array;
  private readonly weights: Float32Array;
  private readonly bones: Float32Array;
  private readonly triangles: Uint32Array;
  private readonly kept: BufferAttribute;
  /** For each triangle: its step of depth, or -1 if it cannot be seen. */
  private readonly depths: Int16Array;
  /** For each vertex: x, y and w in clip space, and a bit for each side of the picture that it is beyond. */
  private readonly projected: Float32Array;
  private readonly beyond: Uint8Array;
  private span = { near: 0, far: 0 };

  constructor(private readonly source: SkinnedMesh) {
    const { attributes, morphAttributes, index } = source.geometry;
    const geometry = new BufferGeometry();
    for (const [name, attribute] of Object.entries(attributes)) {
      if (name.startsWith("skin")) continue;
      const rest = floats(attribute);
      const now = new BufferAttribute(rest.slice(), attribute.itemSize);
      geometry.setAttribute(name, now);
      if (name !== "position" && name !== "normal" && name !== "tangent") continue;
      const shapes = name === "tangent" ? [] : (morphAttributes[name] ?? []).map(sparse);
      this.posed.push({ rest, shapes, now: now.setUsage(DynamicDrawUsage), isPoint: name === "position" });
    }
    const { count } = geometry.getAttribute("position");
    this.joints = floats(source.geometry.getAttribute("skinIndex"));
    this.weights = floats(source.geometry.getAttribute("skinWeight"));
    this.bones = new Float32Array(16 * source.skeleton.bones.length);
    this.triangles = index ? Uint32Array.from(index.array) : new Uint32Array(count).map((_, at) => at);
    this.kept = new BufferAttribute(this.triangles.slice(), 1).setUsage(DynamicDrawUsage);
    this.depths = new Int16Array(Math.floor(this.triangles.length / 3));
    this.projected = new Float32Array(3 * count);
    this.beyond = new Uint8Array(count);
    this.mesh = new Mesh(geometry.setIndex(this.kept), source.material as Material);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = source.renderOrder;
    // Blended meshes are drawn in the order of these spheres.
    geometry.boundingSphere = source.boundingSphere;
    source.layers.disableAll();
    source.add(this.mesh);
  }

  /** Call when the world matrices are up to date. */
  pose(): void {
    const { skeleton, bindMatrix, bindMatrixInverse, morphTargetInfluences = [] } = this.source;
    const matrix = new Matrix4();
    skeleton.bones.forEach((bone, index) => {
      matrix.multiplyMatrices(bindMatrixInverse, bone.matrixWorld);
      matrix.multiply(skeleton.boneInverses[index]!).multiply(bindMatrix);
      matrix.toArray(this.bones, 16 * index);
    });
    for (const posed of this.posed) {
      morph(posed, morphTargetInfluences);
      this.skin(posed);
      posed.now.needsUpdate = true;
    }
  }

  /** Choose and order the triangles for a camera. `viewport` is given if each pixel is sampled at its middle alone. */
  showTo(camera: Camera, viewport?: Vector4): void {
    const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
    this.project(matrix.multiply(this.source.matrixWorld));
    this.cull(viewport);
    this.sort();
  }

  private skin({ now, isPoint }: Posed): void {
    const { joints, weights, bones } = this;
    const { array, count, itemSize } = now;
    const w = isPoint ? 1 : 0;
    for (let vertex = 0; vertex < count; vertex++) {
      const at = itemSize * vertex;
      const x = array[at]!;
      const y = array[at + 1]!;
      const z = array[at + 2]!;
      let sumX = 0;
      let sumY = 0;
      let sumZ = 0;
      for (let slot = 4 * vertex; slot < 4 * vertex + 4; slot++) {
        const weight = weights[slot]!;
        if (weight === 0) continue;
        const m = 16 * (joints[slot]! | 0);
        sumX += weight * (bones[m]! * x + bones[m + 4]! * y + bones[m + 8]! * z + bones[m + 12]! * w);
        sumY += weight * (bones[m + 1]! * x + bones[m + 5]! * y + bones[m + 9]! * z + bones[m + 13]! * w);
        sumZ += weight * (bones[m + 2]! * x + bones[m + 6]! * y + bones[m + 10]! * z + bones[m + 14]! * w);
      }
      array[at] = sumX;
      array[at + 1] = sumY;
      array[at + 2] = sumZ;
    }
  }

  private project({ elements: m }: Matrix4): void {
    const { projected, beyond } = this;
    const points = this.mesh.geometry.getAttribute("position").array;
    let near = Infinity;
    let far = -Infinity;
    for (let vertex = 0, at = 0; vertex < beyond.length; vertex++, at += 3) {
      const x = points[at]!;
      const y = points[at + 1]!;
      const z = points[at + 2]!;
      const right = (projected[at] = m[0] * x + m[4] * y + m[8] * z + m[12]);
      const up = (projected[at + 1] = m[1] * x + m[5] * y + m[9] * z + m[13]);
      const w = (projected[at + 2] = m[3] * x + m[7] * y + m[11] * z + m[15]);
      beyond[vertex] = (right < -w ? 1 : 0) | (right > w ? 2 : 0) | (up < -w ? 4 : 0) | (up > w ? 8 : 0);
      if (w < near) near = w;
      if (w > far) far = w;
    }
    this.span = { near, far };
  }

  /** A software renderer shades all three corners of a triangle before it finds that it can drop it. */
  private cull(viewport?: Vector4): void {
    const { triangles, beyond, projected, depths } = this;
    const { side, transparent, alphaTest } = this.mesh.material;
    const mirrored = this.source.matrixWorld.determinant() < 0;
    const steps = DEPTH_STEPS[transparent ? "blended" : alphaTest > 0 ? "cutOut" : "solid"];
    const { near, far } = this.span;
    const stepsPerMetre = (steps - 1) / (far - near || 1);
    for (let triangle = 0; triangle < depths.length; triangle++) {
      const a = triangles[3 * triangle]!;
      const b = triangles[3 * triangle + 1]!;
      const c = triangles[3 * triangle + 2]!;
      const hidden =
        (beyond[a]! & beyond[b]! & beyond[c]!) !== 0 ||
        (side === FrontSide && isClockwise(projected, 3 * a, 3 * b, 3 * c) !== mirrored) ||
        (viewport !== undefined &&
          (fallsBetweenPixels(projected, 3 * a, 3 * b, 3 * c, 0, viewport.width) ||
            fallsBetweenPixels(projected, 3 * a, 3 * b, 3 * c, 1, viewport.height)));
      const depth = (projected[3 * a + 2]! + projected[3 * b + 2]! + projected[3 * c + 2]!) / 3;
      depths[triangle] = hidden ? -1 : (depth - near) * stepsPerMetre;
    }
  }

  /** Near triangles go first, so that the pixels they hide are not shaded. A counting sort. */
  private sort(): void {
    const { triangles, depths } = this;
    const kept = this.kept.array;
    const starts = new Uint32Array(DEPTH_STEPS.cutOut + 1);
    for (let at = 0; at < depths.length; at++) if (depths[at]! >= 0) starts[depths[at]! + 1]! += 3;
    for (let step = 1; step < starts.length; step++) starts[step]! += starts[step - 1]!;
    const count = starts.at(-1)!;
    for (let triangle = 0; triangle < depths.length; triangle++) {
      const step = depths[triangle]!;
      if (step < 0) continue;
      for (let corner = 0; corner < 3; corner++) kept[starts[step]!++] = triangles[3 * triangle + corner]!;
    }
    this.mesh.geometry.setDrawRange(0, count);
    this.mesh.visible = count > 0;
    this.kept.clearUpdateRanges();
    this.kept.addUpdateRange(0, count);
    this.kept.needsUpdate = true;
  }
}

/** By the determinant of the corners' (x, y, w), which holds behind the camera too. */
function isClockwise(p: Float32Array, a: number, b: number, c: number): boolean {
  const x = p[b + 1]! * p[c + 2]! - p[b + 2]! * p[c + 1]!;
  const y = p[b + 2]! * p[c]! - p[b]! * p[c + 2]!;
  const w = p[b]! * p[c + 1]! - p[b + 1]! * p[c]!;
  return p[a]! * x + p[a + 1]! * y + p[a + 2]! * w < 0;
}

/** Whether a triangle lies between the middles of two columns (axis 0) or two rows (axis 1), of `pixels`. */
function fallsBetweenPixels(
  p: Float32Array,
  a: number,
  b: number,
  c: number,
  axis: number,
  pixels: number,
): boolean {
  if (Math.min(p[a + 2]!, p[b + 2]!, p[c + 2]!) <= 0) return false;
  const first = p[a + axis]! / p[a + 2]!;
  const second = p[b + axis]! / p[b + 2]!;
  const third = p[c + axis]! / p[c + 2]!;
  const low = ((Math.min(first, second, third) + 1) * pixels) / 2 - SNAP_PX;
  const high = ((Math.max(first, second, third) + 1) * pixels) / 2 + SNAP_PX;
  return Math.floor(low + 0.5) === Math.floor(high + 0.5);
}

function morph({ rest, shapes, now: { array } }: Posed, influences: number[]): void {
  array.set(rest);
  shapes.forEach(({ vertices, offsets }, index) => {
    const weight = influences[index];
    if (!weight) return;
    for (let at = 0; at < vertices.length; at++) {
      for (let axis = 0; axis < 3; axis++)
        array[3 * vertices[at]! + axis]! += weight * offsets[3 * at + axis]!;
    }
  });
}

/** glTF's targets are offsets from the rest pose. */
function sparse(target: Attribute): Shape {
  const vertices: number[] = [];
  const offsets: number[] = [];
  for (let vertex = 0; vertex < target.count; vertex++) {
    if (!target.getX(vertex) && !target.getY(vertex) && !target.getZ(vertex)) continue;
    vertices.push(vertex);
    offsets.push(target.getX(vertex), target.getY(vertex), target.getZ(vertex));
  }
  return { vertices: Uint32Array.from(vertices), offsets: Float32Array.from(offsets) };
}

/** The values, however they are packed or interleaved. */
function floats(attribute: Attribute): Float32Array {
  const { count, itemSize } = attribute;
  const values = new Float32Array(count * itemSize);
  return values.map((_, at) => attribute.getComponent(Math.floor(at / itemSize), at % itemSize));
}
