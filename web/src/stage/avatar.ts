// A GLB from greta.export.glb: the character, the scene's objects and one clip.
import {
  type AnimationAction,
  AnimationMixer,
  Box3,
  LoopOnce,
  type Material,
  Mesh,
  type Object3D,
  Quaternion,
  SkinnedMesh,
  Texture,
  Vector3,
} from "three";
import { GLTFLoader, type GLTF } from "three/addons/loaders/GLTFLoader.js";
import type { Springs } from "./springs";
import { declaredBones, exposeToon, springsOf, withVrm } from "./vrm";

// H-Anim, then Mixamo and Ready Player Me, then VRM; in lower case with only letters and digits.
const BONES = {
  hips: /humanoidroot$|hips$|pelvis$/,
  head: /skullbase$|head$/,
  wrist: /rwrist$|righthand$|rhand$|handr$/,
  knuckle: /rmiddle1$|righthandmiddle1$|rightmiddleproximal$/,
  leftFoot: /lankle$|leftfoot$|lfoot$|footl$/,
  rightFoot: /rankle$|rightfoot$|rfoot$|footr$/,
};
/** How far the middle of the face is below the crown, as a share of body height. */
const FACE_BELOW_CROWN = 0.075;
/** The same for a cartoon's large head, as a share of the crown's height above the head's bone. */
const LARGE_FACE_BELOW_CROWN = 0.62;
const LARGE_HEADS_TALL = 6.5;
/** How far the heel and the ball of a foot are in front of its ankle, as shares of body height. */
const SOLE_AHEAD = [0, 0.07] as const;

/** Where the parts that the camera and the shadow follow are. Metres, in the world. */
export interface Landmarks {
  hips: Vector3;
  face: Vector3;
  hand: Vector3;
  /** The heel and the ball of each foot. */
  soles: [Vector3, Vector3][];
  /** The body's turn about Y, in radians; 0 faces +Z. */
  heading: number;
}

export class Avatar {
  readonly root: Object3D;
  readonly height: number;
  /** The height of a person whose head is as large. */
  readonly faceScale: number;
  readonly rest: Landmarks;
  /** The box around the scene's objects; empty if there are none. */
  readonly props = new Box3();
  isShown = true;
  private readonly bones: Record<"hips" | "head" | "wrist" | "knuckle", Object3D>;
  private readonly faceInHead: Vector3;
  private readonly feet: { bone: Object3D; heel: Vector3; ball: Vector3 }[];
  private readonly hipsAtRest: Quaternion;
  private readonly action: AnimationAction | undefined;
  private readonly springs: Springs | undefined;
  /** The seconds of the clip that have been passed since the springs last moved. */
  private passed = 0;

  static async load(glb: ArrayBuffer): Promise<Avatar> {
    const gltf = await withVrm(new GLTFLoader()).parseAsync(glb, "");
    ((await gltf.parser.getDependencies("material")) as Material[]).forEach(exposeToon);
    return new Avatar(gltf, (await gltf.parser.getDependencies("node")) as Object3D[]);
  }

  /** `nodes` are in the order of the file. */
  private constructor(
    gltf: GLTF,
    readonly nodes: Object3D[],
  ) {
    this.root = gltf.scene;
    this.root.updateMatrixWorld(true);
    const body = new Box3();
    const joints = new Set<Object3D>();
    this.root.traverse((node) => {
      // The file's own name: the loader renames nodes whose names clash.
      if (node.userData.name === "scene" && this.props.isEmpty()) this.props.setFromObject(node);
      if (node instanceof SkinnedMesh) {
        // Bounds are those of the rest pose, which a gesture or a walk leaves.
        node.frustumCulled = false;
        body.expandByObject(node);
        node.skeleton.bones.forEach((bone) => joints.add(bone));
      }
    });
    const declared = [...declaredBones(gltf)];
    const find = (pattern: RegExp, otherwise: Object3D): Object3D =>
      nodes[declared.find(([, name]) => pattern.test(name.toLowerCase()))?.[0] ?? -1] ??
      [...joints].find((joint) => pattern.test(joint.name.toLowerCase().replace(/[^a-z0-9]/g, ""))) ??
      otherwise;
    const hips = find(BONES.hips, [...joints][0] ?? this.root);
    const wrist = find(BONES.wrist, hips);
    this.bones = { hips, wrist, head: find(BONES.head, hips), knuckle: find(BONES.knuckle, wrist) };
    this.height = body.isEmpty() ? 1.7 : body.max.y;
    const face = position(this.bones.head);
    const skull = this.bones.head === hips ? 0 : this.height - face.y;
    this.faceScale = Math.max(this.height, LARGE_HEADS_TALL * skull);
    face.y = this.height - Math.max(this.height * FACE_BELOW_CROWN, LARGE_FACE_BELOW_CROWN * skull);
    this.faceInHead = this.bones.head.worldToLocal(face.add(new Vector3(0, 0, 0.03)));
    this.feet = [BONES.leftFoot, BONES.rightFoot].map((pattern) => {
      const bone = find(pattern, hips);
      const onSole = (ahead: number): Vector3 =>
        bone.worldToLocal(
          position(bone)
            .setY(0)
            .add(new Vector3(0, 0, ahead * this.height)),
        );
      return { bone, heel: onSole(SOLE_AHEAD[0]), ball: onSole(SOLE_AHEAD[1]) };
    });
    this.hipsAtRest = hips.getWorldQuaternion(new Quaternion()).invert();
    this.rest = this.landmarks();
    this.springs = springsOf(gltf);
    const clip = gltf.animations[0];
    this.action = clip && new AnimationMixer(this.root).clipAction(clip).setLoop(LoopOnce, 1).play();
  }

  /** Take the clip's pose at a time in seconds. Outside the clip, its first or last pose holds. */
  seek(time: number): void {
    if (!this.action) return;
    // Paused, the action neither loops nor ends; it only applies the time that it is given.
    this.action.paused = true;
    this.passed += time - this.action.time;
    this.action.time = time;
    this.action.getMixer().update(0);
  }

  /** Let hair and clothes follow the pose, `elapsed` seconds after the last; at Infinity they hang still. */
  swing(elapsed: number): void {
    // With a clip they keep its time, so they pause and slow down with it.
    this.springs?.follow(this.action && elapsed < Infinity ? this.passed : elapsed);
    this.passed = 0;
  }

  /** Whether the body is drawn. The scene's objects always are. */
  setShown(isShown: boolean): void {
    this.isShown = isShown;
    for (const child of this.root.children) child.visible = isShown || child.userData.name === "scene";
  }

  /** The morph weights of a node's mesh: one list for each of its primitives. */
  weightsOf(index: number): number[][] {
    const node = this.nodes[index];
    const parts = node ? [node, ...node.children.filter((child) => !this.nodes.includes(child))] : [];
    return parts.flatMap((part) =>
      part instanceof Mesh && part.morphTargetInfluences ? [part.morphTargetInfluences] : [],
    );
  }

  /** Free the graphics memory, which garbage collection does not. */
  dispose(): void {
    this.root.removeFromParent();
    this.root.traverse((node) => {
      if (node instanceof SkinnedMesh) node.skeleton.dispose();
      if (!(node instanceof Mesh)) return;
      const { geometry, material } = node as Mesh;
      geometry.dispose();
      for (const each of [material].flat()) {
        for (const value of Object.values(each)) if (value instanceof Texture) value.dispose();
        each.dispose();
      }
    });
  }

  landmarks(): Landmarks {
    const { hips, head, knuckle } = this.bones;
    const turn = hips.getWorldQuaternion(new Quaternion()).multiply(this.hipsAtRest);
    const forward = new Vector3(0, 0, 1).applyQuaternion(turn);
    return {
      hips: position(hips),
      face: head.localToWorld(this.faceInHead.clone()),
      hand: position(knuckle),
      soles: this.feet.map(({ bone, heel, ball }) => [
        bone.localToWorld(heel.clone()),
        bone.localToWorld(ball.clone()),
      ]),
      heading: Math.atan2(forward.x, forward.z),
    };
  }
}

function position(node: Object3D): Vector3 {
  return node.getWorldPosition(new Vector3());
}
