// The model that frames name, fetched and posed between two frames.
import { type Object3D, Quaternion, Vector3 } from "three";
import type { Avatar } from "../stage/avatar";
import type { Api } from "./api";
import type { Frame, Pose } from "./protocol";

const RETRY_MS = 1000;

/** What keeps the model, such as a viewport. */
interface Holder {
  readonly avatar: Avatar | undefined;
  load(glb: Promise<ArrayBuffer>, advice: string): Promise<void>;
}

export class Figure {
  /** The ETag of the model on show, which a proxy may have added to. */
  private tag = "";
  private loading = false;
  /** The bones that open a mouth, each with its turn at rest. */
  private jaws: [Object3D, Quaternion][] = [];

  constructor(
    private readonly api: Api,
    private readonly holder: Holder,
    private readonly onLoad: () => void,
  ) {}

  /** Fetch the model of this frame, unless it is there or on its way. */
  prepare({ model }: Frame): void {
    if (model && !this.loading && !this.tag.includes(model)) void this.load(model);
  }

  /** False if the frames are for another model. With a `stillness` of 1 the face is at rest. */
  pose(before: Frame, after: Frame, share: number, stillness: number): boolean {
    const { avatar } = this.holder;
    if (!avatar || !before.pose || !before.model || !this.tag.includes(before.model)) return false;
    const next = (after.model === before.model && after.pose) || before.pose;
    blend(avatar, before.pose, next, share, 1 - stillness);
    for (const [jaw, rest] of this.jaws) jaw.quaternion.slerp(rest, stillness);
    return true;
  }

  private async load(model: string): Promise<void> {
    this.loading = true;
    const response = this.api.fetch(`${this.api.agent}/model.glb`);
    const bytes = response.then((answer) => answer.arrayBuffer());
    this.tag = "";
    await this.holder.load(bytes, "It will be tried again.");
    const jaws = this.holder.avatar?.nodes.filter((node) => /jaw|mandib/i.test(node.name)) ?? [];
    this.jaws = jaws.map((jaw) => [jaw, jaw.quaternion.clone()]);
    // A model that arrived and cannot be shown is not fetched again.
    this.tag = await bytes.then(
      async () => (await response).headers.get("ETag") ?? model,
      () => "",
    );
    this.onLoad();
    if (this.tag.includes(model)) this.loading = false;
    else setTimeout(() => (this.loading = false), RETRY_MS);
  }
}

function blend(avatar: Avatar, from: Pose, to: Pose, share: number, strength: number): void {
  const [turn, place] = [new Quaternion(), new Vector3()];
  for (const [index, values] of Object.entries(from.rotations)) {
    turn.fromArray(to.rotations[index] ?? values).normalize();
    avatar.nodes[Number(index)]?.quaternion.fromArray(values).normalize().slerp(turn, share);
  }
  for (const [index, values] of Object.entries(from.translations)) {
    place.fromArray(to.translations[index] ?? values);
    avatar.nodes[Number(index)]?.position.fromArray(values).lerp(place, share);
  }
  for (const [index, values] of Object.entries(from.weights)) {
    const next = to.weights[index] ?? values;
    for (const weights of avatar.weightsOf(Number(index))) {
      values.forEach(
        (value, target) => (weights[target] = strength * (value + share * ((next[target] ?? value) - value))),
      );
    }
  }
}
