// A rig's way to and from the user's own disk.
import { useRef } from "preact/hooks";
import { saveFile } from "../../dom";
import type { RigForm } from "../schema";
import { type Opened, Refused, type Unsaved, api, asRefused, send } from "../shell/api";
import type { Entry } from "../shell/entry";
import { go } from "../shell/place";
import { refreshProject } from "../shell/project";

/** The server's limit on a request. */
const LARGEST_UPLOAD = 5e6;

export function unsaved(entry: Entry<RigForm>): Unsaved<RigForm> {
  return { ...entry.value, original: entry.model ?? null, say: "" };
}

async function load(file: File): Promise<void> {
  if (file.size > LARGEST_UPLOAD)
    throw new Refused(`${file.name} is over 5 MB. Copy it into the project's folder, then reload this page.`);
  const opened = await api<Opened<RigForm>>("POST", "rig/file", { query: { name: file.name }, body: file });
  await refreshProject();
  go("rig", opened.name);
}

async function download(entry: Entry<RigForm>): Promise<void> {
  const answer = await send("POST", "rig/export", { body: unsaved(entry) });
  saveFile(await answer.blob(), `${entry.value.name}.glb`);
}

export function FileButtons({ entry }: { entry: Entry<RigForm> }) {
  const picker = useRef<HTMLInputElement>(null);
  const refuse = (error: unknown): void => entry.refuse(asRefused(error));
  return (
    <>
      <button
        class="plain apart"
        title="glTF, VRM, FBX, Collada, BVH or OBJ"
        onClick={() => picker.current?.click()}
      >
        Load a mesh or rig…
      </button>
      <input
        type="file"
        hidden
        accept=".glb,.gltf,.vrm,.vrma,.fbx,.dae,.zae,.bvh,.obj"
        ref={picker}
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0])
            void load(input.files[0])
              .catch(refuse)
              .finally(() => (input.value = ""));
        }}
      />
      <button
        class="plain"
        title="Download it, with the pose as an animation"
        onClick={() => void download(entry).catch(refuse)}
      >
        Export glTF
      </button>
    </>
  );
}
