// The ground around the character: a grid that stays put so that walking shows.
import { CircleGeometry, Mesh, ShaderMaterial } from "three";

export const RADIUS_M = 2.4;

export function createFloor(): Mesh {
  const material = new ShaderMaterial({
    transparent: true,
    depthWrite: false,
    vertexShader: `
      varying vec2 near, world;
      void main() {
        near = position.xz;
        world = (modelMatrix * vec4(position, 1.0)).xz;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
      }`,
    fragmentShader: `
      varying vec2 near, world;
      void main() {
        vec2 cell = world * 2.0 + 0.5;
        vec2 pixels = abs(fract(cell - 0.5) - 0.5) / fwidth(cell);
        float line = 1.0 - min(min(pixels.x, pixels.y), 1.0);
        float fade = 1.0 - smoothstep(0.3, ${RADIUS_M.toFixed(1)}, length(near));
        gl_FragColor = vec4(0.1, 0.13, 0.2, fade * (0.05 + 0.1 * line));
      }`,
  });
  const floor = new Mesh(new CircleGeometry(RADIUS_M, 16).rotateX(-Math.PI / 2), material);
  floor.renderOrder = -1;
  return floor;
}
