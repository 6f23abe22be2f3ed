// Renderer, lights, floor and camera around one avatar. It has no clock: its owner poses and draws.
import { DirectionalLight, Group, HemisphereLight, NeutralToneMapping, Scene, WebGLRenderer } from "three";
import type { Avatar } from "./avatar";
import { Camera } from "./camera";
import { createFloor } from "./floor";
import { ContactShadow } from "./shadow";
import { frame, travel } from "./views";

export class NoWebGL extends Error {}

export class Stage {
  readonly camera = new Camera();
  readonly gl: WebGL2RenderingContext;
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  private readonly lights = createLights();
  /** Its owner hides it on a transparent background, where only the shadow belongs. */
  readonly floor = createFloor();
  private readonly shadow = new ContactShadow();
  private avatar: Avatar | undefined;

  /** What is behind the canvas shows around the character. Throws NoWebGL if the browser has no 3D. */
  constructor(canvas: HTMLCanvasElement, multisamples = true) {
    // Asked for here because three.js would log errors.
    const gl = canvas.getContext("webgl2", { antialias: multisamples });
    if (!gl) throw new NoWebGL("the browser has no WebGL 2");
    this.gl = gl;
    this.renderer = new WebGLRenderer({ canvas, context: gl });
    this.renderer.setClearAlpha(0);
    this.renderer.toneMapping = NeutralToneMapping;
    this.scene.add(new HemisphereLight(0xffffff, 0xb09488, 1.5), this.lights, this.floor, this.shadow);
  }

  show(avatar: Avatar): void {
    if (avatar !== this.avatar) this.avatar?.dispose();
    this.avatar = avatar;
    this.scene.add(avatar.root);
  }

  /** Give the WebGL context back, of which a page may have only a few. */
  dispose(): void {
    this.avatar?.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** The size of the picture, in device pixels. */
  resize(width: number, height: number): void {
    this.renderer.setSize(width, height, false);
    this.camera.lens.aspect = width / height;
  }

  /** Draw the avatar's present pose, `elapsed` seconds after the last. True while the camera glides. */
  draw(view: string, elapsed = Infinity): boolean {
    if (!this.avatar) return false;
    this.avatar.swing(elapsed);
    const gliding = this.camera.follow(frame(view, this.avatar), elapsed);
    const landmarks = this.avatar.landmarks();
    // A floor that swayed with the body would change most of a video's pixels in every frame.
    this.floor.position.copy(travel(this.avatar)).add(this.avatar.rest.hips).setY(0.002);
    this.shadow.follow(landmarks, this.avatar.height);
    // The lights go round with the camera, so that every view is lit like the front.
    this.lights.rotation.y = this.camera.yaw;
    this.renderer.render(this.scene, this.camera.lens);
    return gliding;
  }
}

/** A warm key, a cool fill and a rim. */
function createLights(): Group {
  const lights = new Group();
  for (const [colour, strength, x, y, z] of [
    [0xfff6ee, 2.0, 1.5, 1.6, 3],
    [0xe8ecff, 0.55, -3, 0.2, 2],
    [0xffffff, 1.4, -1.9, 1.8, -3],
  ] as const) {
    const light = new DirectionalLight(colour, strength);
    light.position.set(x, y, z);
    lights.add(light);
  }
  return lights;
}
