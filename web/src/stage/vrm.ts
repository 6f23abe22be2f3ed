// What a VRM adds to glTF for a viewer: toon materials, spring bones and the names of its bones.
// Its expressions and look-at arrive as morph weights and rotations, like any avatar's.
import { MToonMaterial, MToonMaterialLoaderPlugin } from "@pixiv/three-vrm-materials-mtoon";
import { VRMMaterialsV0CompatPlugin } from "@pixiv/three-vrm-materials-v0compat";
import { VRMSpringBoneLoaderPlugin, type VRMSpringBoneManager } from "@pixiv/three-vrm-springbone";
import type { Material } from "three";
import type { GLTF, GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { Springs } from "./springs";

/** MToon takes every lamp in full from any side, so the stage's lamps together would bleach it. */
const TOON_EXPOSURE = 0.55;

interface Extensions {
  VRM?: { humanoid?: { humanBones?: { bone: string; node: number }[] } };
  VRMC_vrm?: { humanoid: { humanBones: Record<string, { node: number }> } };
}

/** A loader that also reads VRM. Other files load as they did. */
export function withVrm(loader: GLTFLoader): GLTFLoader {
  return loader
    .register((parser) => new VRMMaterialsV0CompatPlugin(parser))
    .register((parser) => new MToonMaterialLoaderPlugin(parser))
    .register((parser) => new VRMSpringBoneLoaderPlugin(parser));
}

export function exposeToon(material: Material): void {
  if (!(material instanceof MToonMaterial)) return;
  material.color.multiplyScalar(TOON_EXPOSURE);
  material.shadeColorFactor.multiplyScalar(TOON_EXPOSURE);
}

export function springsOf(gltf: GLTF): Springs | undefined {
  const manager = gltf.userData.vrmSpringBoneManager as VRMSpringBoneManager | null;
  // As greta/export/glb.py names it.
  const holder = gltf.scene.children.findLast((node) => node.userData.name === "avatar") ?? gltf.scene;
  return manager?.joints.size ? new Springs(manager, gltf.scene, holder) : undefined;
}

/** Each declared bone's name in VRM's terms, by its node's index; empty for plain glTF. */
export function declaredBones(gltf: GLTF): Map<number, string> {
  const { VRM, VRMC_vrm } = (gltf.parser.json as { extensions?: Extensions }).extensions ?? {};
  const current = Object.entries(VRMC_vrm?.humanoid.humanBones ?? {});
  const bones = VRMC_vrm ? current.map(([bone, { node }]) => ({ bone, node })) : VRM?.humanoid?.humanBones;
  return new Map(bones?.map(({ bone, node }) => [node, bone]));
}
