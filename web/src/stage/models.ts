// The GLB of each avatar, from the files of `encode_members` in greta/export/glb.py.

export interface ModelEntry {
  file: string;
  /** Where its meshes were cut out, and the place in an earlier file that has them. */
  gap?: number;
  meshes?: { file: string; start: number; end: number };
}

export async function readModels(
  entries: ModelEntry[],
  read: (file: string) => Promise<ArrayBuffer | undefined>,
): Promise<ArrayBuffer[]> {
  const models = new Map<string, ArrayBuffer>();
  for (const { file, gap, meshes } of entries) {
    let bytes = (await read(file)) ?? new ArrayBuffer(0);
    const shared = meshes && models.get(meshes.file)?.slice(meshes.start, meshes.end);
    if (shared) bytes = await new Blob([bytes.slice(0, gap), shared, bytes.slice(gap)]).arrayBuffer();
    models.set(file, bytes);
  }
  return [...models.values()];
}
