// Another agent in the world of a session's own. It has its own socket, and plays on the session's clock.
import { Avatar } from "../stage/avatar";
import type { Api } from "./api";
import { Chronicle } from "./chronicle";
import { Connection } from "./connection";
import { Figure } from "./figure";
import { FrameQueue } from "./frames";
import type { Playout } from "./playout";
import type { Incoming, Place } from "./protocol";

export interface NeighbourListener {
  /** Its model has come, or it has another place. */
  changed(): void;
  planned(): void;
}

export class Neighbour {
  readonly chronicle = new Chronicle();
  avatar: Avatar | undefined;
  /** The model that has had a frame, and may be shown. */
  posed: Avatar | undefined;
  private readonly frames = new FrameQueue();
  private readonly figure: Figure;
  private readonly connection: Connection;

  constructor(
    public place: Place,
    api: Api,
    private readonly playout: Playout,
    private readonly listener: NeighbourListener,
  ) {
    this.figure = new Figure(api, this, () => undefined);
    // The session's own socket tells when it has gone, or when the server has.
    const ignore = (): void => undefined;
    const received = (message: Incoming): void => this.receive(message);
    this.connection = new Connection(api, { opened: ignore, refused: ignore, lost: ignore, received }, false);
  }

  /** For its figure. Without a model it is still heard. */
  async load(glb: Promise<ArrayBuffer>): Promise<void> {
    try {
      this.avatar = await Avatar.load(await glb);
      // The objects are those of the session's own model.
      this.avatar.root.children.findLast((node) => node.userData.name === "scene")?.removeFromParent();
      this.avatar.props.makeEmpty();
    } catch (error) {
      console.warn(`The agent "${this.place.id}" cannot be shown:`, error);
    }
  }

  pose(time: number): void {
    const { avatar, place } = this;
    const frames = this.frames.around(time);
    if (!avatar || !frames || !this.figure.pose(...frames, 0)) return;
    const { position, rotation } = avatar.root;
    const [x, z] = place.position;
    if (avatar === this.posed && position.x === x && position.z === z && rotation.y === place.heading) return;
    position.set(x, 0, z);
    rotation.y = place.heading;
    this.posed = avatar;
    this.listener.changed();
  }

  close(): void {
    this.connection.close();
  }

  private receive(message: Incoming): void {
    if (message.type === "audio") this.playout.addSound(message, this.place.id);
    else if (message.type === "frame") {
      this.frames.add(message);
      this.frames.dropBefore(this.playout.time);
      this.figure.prepare(message);
    } else if (message.type === "feedback" && this.chronicle.follow(message)) this.listener.planned();
  }
}
