// A VRM's spring bones, which swing its hair and clothes. The same poses and times give the same swing.
import {
  VRMSpringBoneColliderShapeCapsule,
  VRMSpringBoneColliderShapeSphere,
  type VRMSpringBoneManager,
} from "@pixiv/three-vrm-springbone";
import { type Object3D, Vector3 } from "three";

const STEP_S = 1 / 60;
const SETTLING_STEPS = 60;
/** A longer pause between two poses, or a longer way, is a cut and not a movement. */
const CUT_S = 0.3;
const CUT_M = 0.25;

export class Springs {
  /** Where the chains hang from, and where each of those was at the last pose. */
  private readonly anchors = new Map<Object3D, Vector3>();

  /** `holder` scales and turns the avatar from the file's frame, in which its springs were tuned. */
  constructor(
    private readonly manager: VRMSpringBoneManager,
    private readonly root: Object3D,
    holder: Object3D,
  ) {
    const scale = holder.scale.y;
    const bones = new Set([...manager.joints].map((joint) => joint.bone));
    for (const { settings, bone } of manager.joints) {
      settings.hitRadius *= scale;
      settings.stiffness *= scale;
      settings.gravityPower *= scale;
      settings.gravityDir.applyQuaternion(holder.quaternion);
      if (bone.parent && !bones.has(bone.parent)) this.anchors.set(bone.parent, new Vector3(Infinity));
    }
    for (const { shape } of manager.colliders) {
      if (shape instanceof VRMSpringBoneColliderShapeSphere) shape.radius *= scale;
      if (shape instanceof VRMSpringBoneColliderShapeCapsule) shape.radius *= scale;
    }
  }

  /** Follow the present pose, `elapsed` seconds after the last. After a cut they hang at rest. */
  follow(elapsed: number): void {
    this.root.updateMatrixWorld();
    let cut = elapsed < 0 || elapsed > CUT_S;
    for (const [anchor, before] of this.anchors) {
      const now = new Vector3().setFromMatrixPosition(anchor.matrixWorld);
      cut ||= now.distanceTo(before) > CUT_M;
      before.copy(now);
    }
    if (cut) this.manager.reset();
    const steps = cut ? SETTLING_STEPS : Math.max(1, Math.round(elapsed / STEP_S));
    for (let step = 0; step < steps; step++) this.manager.update(cut ? STEP_S : elapsed / steps);
  }
}
