// The character's contact shadow: soft patches on the ground, which cost far less than a shadow map.
import { Group, MathUtils, Mesh, PlaneGeometry, ShaderMaterial, type Vector3 } from "three";
import type { Landmarks } from "./avatar";

/** Above the floor's grid. */
const LEVEL_M = 0.003;
/** Half a patch's width and length as shares of body height, its opacity, and the lift that ends it. */
const SOLE = { width: 0.062, length: 0.085, opacity: 0.62, gone: 0.14 };
const BODY = { width: 0.3, length: 0.26, opacity: 0.5, gone: 1.1 };

export class ContactShadow extends Group {
  private readonly body = new Patch(BODY);
  /** Under the heel and the ball of each foot, so that a foot that rolls off the ground shows it. */
  private readonly soles = [0, 1].map(() => [new Patch(SOLE), new Patch(SOLE)] as const);

  constructor() {
    super();
    this.add(this.body, ...this.soles.flat());
  }

  dispose(): void {
    this.removeFromParent();
    for (const { geometry, material } of [this.body, ...this.soles.flat()]) {
      geometry.dispose();
      material.dispose();
    }
  }

  follow({ hips, heading, soles }: Landmarks, height: number): void {
    this.body.lieUnder(hips, heading, height);
    soles.forEach(([heel, ball], side) => {
      const bearing = Math.atan2(ball.x - heel.x, ball.z - heel.z);
      this.soles[side]?.[0].lieUnder(heel, bearing, height);
      this.soles[side]?.[1].lieUnder(ball, bearing, height);
    });
  }
}

class Patch extends Mesh<PlaneGeometry, ShaderMaterial> {
  private readonly opacity: { value: number };

  constructor(private readonly kind: typeof SOLE) {
    const opacity = { value: 0 };
    const material = new ShaderMaterial({
      transparent: true,
      depthWrite: false,
      uniforms: { opacity },
      vertexShader: `
        varying vec2 place;
        void main() {
          place = position.xz;
          gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
        }`,
      fragmentShader: `
        uniform float opacity;
        varying vec2 place;
        void main() {
          float inside = max(1.0 - dot(place, place), 0.0);
          gl_FragColor = vec4(0.05, 0.06, 0.1, opacity * inside * inside * inside);
        }`,
    });
    super(new PlaneGeometry(2, 2).rotateX(-Math.PI / 2), material);
    this.opacity = opacity;
    this.renderOrder = -0.5;
  }

  /** The higher the point, the wider and fainter its shadow. */
  lieUnder(point: Vector3, bearing: number, height: number): void {
    const { width, length, opacity, gone } = this.kind;
    const lift = MathUtils.clamp(point.y / height / gone, 0, 1);
    this.position.set(point.x, LEVEL_M, point.z);
    this.rotation.y = bearing;
    this.scale.set(width, 1, length).multiplyScalar(height * (1 + 0.6 * lift));
    this.opacity.value = opacity * (1 - lift) ** 2;
  }
}
