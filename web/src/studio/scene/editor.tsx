// The environment editor: the scene's tree beside the 3D view, and errands for the agent.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Object3D } from "three";
import type { SceneAction, PreviewMotion, SceneForm, ObjectForm } from "../schema";
import { api, asRefused } from "../shell/api";
import { ask } from "../shell/dialog";
import { type FieldsProps, entryEditor } from "../shell/entry-page";
import { Choices } from "../shell/fields";
import { AgentFields, ThingFields, mentionsOf } from "./inspector";
import { Outline, useChoice, useFaulty, withAllBelow } from "./outline";
import { Picture, useLine, useWorkView } from "./parts";
import { Room } from "./room";
import { AGENT, copied, degreesOf, grouped, made } from "./things";
import { rounded } from "./work-view";

const TOOLS = { translate: "Move", rotate: "Rotate", scale: "Scale" };
const ERRANDS = { look: "Look at", point: "Point at", walk: "Walk to" } as const;
const SMALLEST_SCALE = 0.01;
type Tool = keyof typeof TOOLS;

function blank(): SceneForm {
  return { format: "yaml", things: [], agent_position: [0, 0, 0], agent_turn: 0, background: "" };
}

function dragged(form: SceneForm, node: Object3D, tool: Tool): SceneForm {
  const { key } = node.userData;
  const [position, rotation] = [rounded(node.position), degreesOf(node.quaternion)];
  if (key === AGENT)
    return { ...form, ...(tool === "rotate" ? { agent_turn: rotation[1] } : { agent_position: position }) };
  const scale = rounded(node.scale.clone().clampScalar(SMALLEST_SCALE, Infinity), 2);
  const change = { translate: { position }, rotate: { rotation }, scale: { scale } }[tool];
  return { ...form, things: form.things.map((each) => (each.key === key ? { ...each, ...change } : each)) };
}

function AddMenu({
  scene,
  meshes,
  add,
}: {
  scene: SceneForm;
  meshes: string[];
  add: (added: ObjectForm[]) => void;
}) {
  const shapes =
    scene.format === "xml" ? (["box"] as const) : (["box", "sphere", "cylinder", "plane"] as const);
  return (
    <select
      aria-label="Add an object"
      value=""
      onChange={({ currentTarget }) => {
        const [kind, ...file] = currentTarget.value.split(":");
        currentTarget.value = "";
        if (kind) add(made(scene, kind as "box", file.join(":")));
      }}
    >
      <option value="">Add…</option>
      {shapes.map((each) => (
        <option key={each}>{each}</option>
      ))}
      <option value="group">spot to look at</option>
      {scene.format === "yaml" &&
        meshes.map((each) => (
          <option key={each} value={`mesh:${each}`}>
            {each}
          </option>
        ))}
    </select>
  );
}

function Fields({ entry, form, Sheet }: FieldsProps<SceneForm>) {
  const scene = form.value;
  const things = form.at("things");
  const rows = [{ key: AGENT, parent: "", name: "The agent", kind: "" }, ...scene.things];
  const [chosen, choose] = useChoice(entry, rows);
  const keys = chosen.filter((key) => key !== AGENT);
  const index = scene.things.findIndex((each) => each.key === chosen.at(-1));
  const thing: ObjectForm | undefined = scene.things[index];
  const [tool, setTool] = useState<Tool>("translate");
  const [meshes, setMeshes] = useState<string[]>([]);
  const [notes, setNotes] = useState("");
  const [line, busy] = useLine();
  const shown = useWorkView((view) => new Room(view));
  const room = shown.model;

  const send = (action: SceneAction["action"]): void =>
    void line.run(async () => {
      const body: SceneAction = {
        form: action === "stand" ? blank() : form.value,
        action,
        target: thing?.key ?? "",
      };
      try {
        const motion = await api<PreviewMotion>("POST", "scene/errand", { body });
        await room?.play(motion);
        setNotes(motion.notes.join(" "));
      } catch (error) {
        entry.refuse(asRefused(error));
      }
    });
  const add = (added: ObjectForm[]): void => {
    things.set([...scene.things, ...added]);
    choose(added.slice(0, 1).map((each) => each.key));
  };
  const group = (): void => {
    const [holder, all] = grouped(scene.things, keys);
    things.set(all);
    choose([holder.key]);
  };
  const remove = async (): Promise<void> => {
    const gone = withAllBelow(scene.things, keys);
    const named = scene.things.filter((each) => gone.has(each.key) && each.name);
    const places = new Set(
      (await Promise.all(named.slice(0, 20).map((each) => mentionsOf(each.name)))).flat(),
    );
    if (
      places.size &&
      !(await ask("Delete it?", `It is a target in ${[...places].join(", ")}.`, { yes: "Delete" }))
    )
      return;
    things.set(things.value.filter((each) => !gone.has(each.key)));
  };

  useEffect(() => void api<string[]>("GET", "scene/meshes").then(setMeshes, () => setMeshes([])), [entry]);
  useLayoutEffect(() => {
    if (!room) return;
    const { view } = room;
    room.show(scene, chosen);
    const held = thing?.kind === "leaf" ? thing.parent : chosen.at(-1);
    const isAgent = held === AGENT;
    view.grab(isAgent && (scene.format === "xml" || tool === "scale") ? undefined : room.node(held));
    const turnsAgent = isAgent && tool === "rotate";
    Object.assign(view.gizmo, {
      mode: tool,
      showX: !turnsAgent,
      showZ: !turnsAgent,
      showY: turnsAgent || !isAgent,
    });
    view.gizmo.size = 0.8;
    view.onDrag = (node) => form.slide(dragged(form.value, node, tool));
    view.onClick = (event) => {
      // The first click takes the nearest named thing, such as a table; the next, the part of it.
      const hit = rows.find((each) => each.key === room.keyAt(event));
      const named = hit && !hit.name && hit.parent && !chosen.includes(hit.parent) ? hit.parent : hit?.key;
      choose([...(event.shiftKey ? chosen.filter((key) => key !== named) : []), ...(named ? [named] : [])]);
    };
  });
  useLayoutEffect(() => {
    room?.view.frame(room.bounds().expandByScalar(scene.things.length ? -0.15 : 0.6), "corner");
    if (room) send("stand");
  }, [room, entry]);
  useFaulty(entry, "things", scene.things, choose);

  const pick = (each: Tool) => () => setTool(each);
  const savedName = entry.opened?.form.things.find((each) => each.key === thing?.key)?.name ?? "";
  return (
    <>
      <Sheet>
        <div class="row wraps">
          <AddMenu scene={scene} meshes={meshes} add={add} />
          <button class="plain" disabled={!keys.length} title="Shift-click to choose several" onClick={group}>
            Group
          </button>
          <button
            class="plain"
            disabled={!thing}
            onClick={() => thing && add(copied(scene.things, thing.key))}
          >
            Duplicate
          </button>
          <button class="plain" disabled={!keys.length} title="Delete" onClick={() => void remove()}>
            Remove
          </button>
        </div>
        <div class="beside">
          <Outline
            label="Objects"
            several
            items={rows}
            chosen={chosen}
            choose={choose}
            remove={() => void remove()}
            tag={({ kind }) => kind}
          />
          <div class="inspector">
            {thing ? (
              <ThingFields form={form} index={index} meshes={meshes} savedName={savedName} />
            ) : chosen.length ? (
              <AgentFields form={form} />
            ) : (
              <p class="hint">Click an object in the tree or in the picture, or add one.</p>
            )}
          </div>
        </div>
      </Sheet>
      <Picture
        of={shown}
        keys={{ w: pick("translate"), e: pick("rotate"), r: pick("scale"), Delete: () => void remove() }}
        tools={<Choices label="Gizmo" options={TOOLS} value={tool} set={setTool} />}
      >
        <div class="row wraps" role="group" aria-label="Send the agent" aria-busy={busy}>
          {Object.entries(ERRANDS).map(([action, words]) => (
            <button key={action} class="primary" disabled={!thing} onClick={() => send(action as "look")}>
              {words} {thing?.name.slice(0, 16) || "it"}
            </button>
          ))}
          <button class="plain apart" onClick={() => send("stand")}>
            Back to the start
          </button>
        </div>
        <p class="hint">
          {notes || "Drag to look around, right-drag to pan, scroll to zoom. W, E and R choose the gizmo."}
          <br />
          {entry.opened?.own && `To perform in it: greta run FILE --scene ${entry.opened.file}`}
        </p>
      </Picture>
    </>
  );
}

export const editor = entryEditor<SceneForm>({
  kind: "scene",
  title: "Scenes",
  noun: "scene",
  first: "room",
  fresh: "my_scene",
  blank,
  Fields,
});
