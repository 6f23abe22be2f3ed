// A scene's things and the agent, in a WorkView.
import {
  AnimationClip,
  AnimationMixer,
  Box3,
  Box3Helper,
  BoxGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  LoopOnce,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  OctahedronGeometry,
  PlaneGeometry,
  QuaternionKeyframeTrack,
  SphereGeometry,
  Vector3,
  VectorKeyframeTrack,
} from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { fromBase64 } from "../../dom";
import { Avatar } from "../../stage/avatar";
import type { PreviewMotion, SceneForm, ObjectForm } from "../schema";
import { send } from "../shell/api";
import { inOrder } from "./outline";
import { AGENT, turnOf } from "./things";
import type { WorkView } from "./work-view";

const SHAPES = {
  box: new BoxGeometry(),
  sphere: new SphereGeometry(0.5, 24, 16),
  cylinder: new CylinderGeometry(0.5, 0.5, 1, 24),
  plane: new PlaneGeometry().rotateX(-Math.PI / 2),
  spot: new OctahedronGeometry(0.04),
};
/** Greta's leaves that are no objects, as in greta/scene/environment.py. */
const NOT_DRAWN = /^(light|color|debug)\./i;
/** Floors and skies are larger than this, and would leave the rest tiny if the view held them. */
const LARGEST_FRAMED_M = 15;

export function floats(base64: string): Float32Array<ArrayBuffer> {
  return new Float32Array(fromBase64(base64).buffer);
}

export class Room {
  private readonly nodes = new Map<string, Group>();
  private readonly agent = new Group();
  private readonly outlines = new Group();
  private readonly materials = new Map<string, MeshLambertMaterial>();
  private shown = "";
  private chosen: string[] = [];
  private avatar: { mark: string; loaded: Promise<Avatar> } | undefined;
  private playing: (() => boolean) | undefined;

  constructor(readonly view: WorkView) {
    this.agent.userData.key = AGENT;
    view.content.add(this.agent, this.outlines);
    view.onFrame = () => this.playing?.() ?? false;
  }

  node(key: string | undefined): Object3D | undefined {
    return key === AGENT ? this.agent : this.nodes.get(key ?? "");
  }

  keyAt(event: MouseEvent): string | undefined {
    const caster = this.view.ray(event);
    const [hit] = caster.intersectObjects(
      this.view.content.children.filter((each) => each.userData.key && each !== this.agent),
    );
    const body = caster.ray.intersectBox(this.boxOf(AGENT), new Vector3());
    if (body && body.distanceTo(caster.ray.origin) < (hit?.distance ?? Infinity)) return AGENT;
    let part: Object3D | null | undefined = hit?.object;
    while (part && !part.userData.key) part = part.parent;
    return part?.userData.key as string | undefined;
  }

  show(form: SceneForm, chosen: string[]): void {
    const { nodes, view } = this;
    const shown = JSON.stringify([form, chosen], (key, value: unknown) => (key === "name" ? "" : value));
    if (shown === this.shown) return;
    this.shown = shown;
    const keys = new Set(form.things.map((thing) => thing.key));
    const holders = new Set(form.things.map((thing) => thing.parent));
    for (const [key, node] of nodes) if (!keys.has(key) && nodes.delete(key)) node.removeFromParent();
    for (const [thing] of inOrder(form.things)) {
      const node = nodes.get(thing.key) ?? new Group();
      nodes.set(thing.key, node);
      const parent = nodes.get(thing.parent) ?? view.content;
      if (node.parent !== parent) parent.add(node);
      node.position.set(...thing.position);
      node.quaternion.copy(turnOf(thing.rotation));
      node.scale.set(...thing.scale);
      const looks = JSON.stringify([
        thing.kind,
        thing.size,
        thing.colour,
        thing.asset,
        holders.has(thing.key),
      ]);
      if (looks === node.userData.looks) continue;
      (node.userData.body as Object3D | undefined)?.removeFromParent();
      const body = this.bodyOf(thing, holders.has(thing.key));
      node.add(body).userData = { key: thing.key, looks, body };
    }
    this.agent.position.set(...form.agent_position);
    this.agent.quaternion.copy(turnOf([0, form.agent_turn, 0]));
    view.content.updateMatrixWorld(true);
    view.setBackground(form.background);
    this.chosen = chosen;
    for (const outline of this.outlines.children) (outline as Box3Helper).dispose();
    this.outlines.clear();
    for (const key of chosen)
      this.outlines.add(new Box3Helper(this.boxOf(key).expandByScalar(0.004), 0x2f5fd8));
    view.redraw();
  }

  bounds(): Box3 {
    const all = this.boxOf(AGENT);
    const middle = all.getCenter(new Vector3());
    for (const node of this.nodes.values()) {
      const box = new Box3().setFromObject(node.userData.body as Object3D);
      if (Math.max(box.min.distanceTo(middle), box.max.distanceTo(middle)) < LARGEST_FRAMED_M) all.union(box);
    }
    return all;
  }

  chosenBounds(): Box3 {
    const box = this.chosen.reduce((all, key) => all.union(this.boxOf(key)), new Box3());
    return box.isEmpty() ? box : box.expandByScalar(0.3);
  }

  /** Play it once, and stay at its end. */
  async play(motion: PreviewMotion): Promise<void> {
    if (this.avatar?.mark !== motion.avatar) {
      const glb = send("GET", "avatar", { query: { mark: motion.avatar } });
      const loaded = glb.then(async (response) => Avatar.load(await response.arrayBuffer()));
      this.avatar = { mark: motion.avatar, loaded };
    }
    const avatar = await this.avatar.loaded;
    this.agent.clear().add(avatar.root);
    const values = floats(motion.values);
    const tracks = motion.tracks.flatMap(({ node, path, width, start, frames }) => {
      const times = Array.from({ length: frames }, (_, frame) => frame / motion.fps);
      const [rows, name] = [values.slice(start, start + frames * width), avatar.nodes[node]?.uuid];
      if (path === "rotation") return [new QuaternionKeyframeTrack(`${name}.quaternion`, times, rows)];
      return path === "translation" ? [new VectorKeyframeTrack(`${name}.position`, times, rows)] : [];
    });
    const mixer = new AnimationMixer(avatar.root);
    const action = mixer
      .clipAction(new AnimationClip("", motion.duration, tracks))
      .setLoop(LoopOnce, 1)
      .play();
    const began = performance.now();
    action.paused = true;
    this.playing = () => {
      action.time = Math.min((performance.now() - began) / 1000, motion.duration);
      mixer.update(0);
      return action.time < motion.duration;
    };
    this.view.redraw();
  }

  private boxOf(key: string): Box3 {
    const node = this.node(key);
    if (key === AGENT)
      return new Box3(new Vector3(-0.22, 0, -0.15), new Vector3(0.22, 1.7, 0.15)).applyMatrix4(
        this.agent.matrixWorld,
      );
    return node ? new Box3().setFromObject(node) : new Box3();
  }

  private bodyOf({ kind, size, colour, asset }: ObjectForm, holds: boolean): Object3D {
    const [x, y, z] = size;
    if (kind === "mesh") return this.meshOf(asset);
    if (kind === "group" || (kind === "leaf" && (NOT_DRAWN.test(asset) || !(x * y || y * z || z * x))))
      return holds ? new Group() : new Mesh(SHAPES.spot, this.material("#e0a100"));
    const shape = kind === "leaf" ? (y ? "box" : "plane") : kind;
    const body = new Mesh(SHAPES[shape], this.material(colour || "#b3b3b3"));
    body.scale.set(x, shape === "plane" ? 1 : y, z);
    if (kind === "leaf") body.position.set(x / 2, y / 2, z / 2);
    return body;
  }

  private meshOf(file: string): Object3D {
    const body = new Group().add(new Mesh(SHAPES.spot, this.material("#e0a100")));
    send("GET", "scene/mesh", { query: { file } })
      .then(async (response) => new GLTFLoader().parseAsync(await response.arrayBuffer(), ""))
      .then(
        ({ scene }) => body.clear().add(scene) && this.view.redraw(),
        () => undefined, // The marker stays, and the server says why at the field.
      );
    return body;
  }

  private material(color: string): MeshLambertMaterial {
    const material = this.materials.get(color) ?? new MeshLambertMaterial({ color, side: DoubleSide });
    this.materials.set(color, material);
    return material;
  }
}
