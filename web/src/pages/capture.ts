// Draws the shots that greta/export/capture.py asks for, and posts each one's pixels back.
import { Avatar } from "../stage/avatar";
import { bakeMeshes } from "../stage/baked-mesh";
import { Stage } from "../stage/stage";

interface Job {
  size: [number, number];
  background: string;
  /** Seconds between shots, over which the camera glides; null if each shot stands alone. */
  interval: number | null;
  shots: [time: number, view: string][];
}

async function capture(): Promise<void> {
  const job = (await (await fetch("job.json")).json()) as Job;
  const [width, height] = job.size;
  const stage = new Stage(document.createElement("canvas"), job.background);
  const avatar = await Avatar.load(await (await fetch("model.glb")).arrayBuffer());
  const { gl } = stage;
  stage.show(avatar);
  const meshes = bakeMeshes(avatar.root);
  stage.scene.onBeforeRender = () => meshes.forEach((mesh) => mesh.update(stage.camera.lens));
  stage.resize(width, height);
  if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
    throw new Error("the picture is larger than the browser can draw");
  }
  const pixels = new Uint8Array(width * height * 4);
  let sent: Promise<unknown> = Promise.resolve();
  for (const [time, view] of job.shots) {
    avatar.seek(time);
    stage.draw(view, job.interval ?? Infinity);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    if (gl.isContextLost()) throw new Error("the browser lost its WebGL context");
    // One picture is on its way while the next is drawn; never two, which could change places.
    await sent;
    sent = fetch("picture", { method: "POST", body: pixels });
  }
  await sent;
}

capture()
  .catch((error) => fetch("failure", { method: "POST", body: error instanceof Error ? error.message : "" }))
  // Also when Python is gone, so that no browser is left behind.
  .finally(() => window.close())
  .catch(() => undefined);
