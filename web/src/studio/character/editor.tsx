// The character editor: voice, looks, manner and usual expressivity.
import { useEffect, useState } from "preact/hooks";
import type { CharacterChoices, CharacterForm } from "../schema";
import { api, asRefused } from "../shell/api";
import { type FieldsProps, entryEditor } from "../shell/entry-page";
import { EXPRESSIVITY_KEYS, ExpressivitySlider } from "../shell/expressivity";
import { Choices, Group, SelectField, Slider, TextField } from "../shell/fields";
import { Preview } from "../shell/preview";
import { project } from "../shell/project";

const PARTS = ["all", "gesture", "face", "head", "gaze", "torso", "shoulder"];
const PART_LABELS = Object.fromEntries(PARTS.map((part) => [part, part === "all" ? "whole body" : part]));

function Fields({ entry, form, Sheet }: FieldsProps<CharacterForm>) {
  const [choices, setChoices] = useState<CharacterChoices>({ voices: [], avatars: [] });
  const [part, setPart] = useState("all");
  useEffect(() => {
    api<CharacterChoices>("GET", "character/choices").then(setChoices, (error) =>
      entry.refuse(asRefused(error)),
    );
  }, []);
  const { rests, names } = project();
  const baseline = form.at("baseline");
  const own = PARTS.slice(1).filter((each) =>
    Object.keys(baseline.value).some((key) => key.startsWith(`${each}.`)),
  );
  return (
    <>
      <Sheet>
        <div class="columns">
          <Group title="Voice">
            <TextField label="Voice" field={form.at("voice")} suggestions={choices.voices} />
            <TextField label="Language" field={form.at("language")} placeholder="en-US" />
            <SelectField label="Gender" field={form.at("gender")} options={["female", "male"]} />
            <Slider label="Rate" field={form.at("voice_rate")} min={0.5} max={2.5} />
            <Slider label="Pitch" field={form.at("voice_pitch")} min={0.5} max={2} />
          </Group>
          <Group title="Body and manner">
            <SelectField
              label="Avatar"
              hint="Shipped, or a GLB, VRM or FBX file in the project's avatars/ folder"
              field={form.at("avatar")}
              options={choices.avatars}
            />
            <SelectField label="Main hand" field={form.at("handedness")} options={["right", "left"]} />
            <SelectField label="Rest pose" field={form.at("rest")} options={rests} />
            <SelectField label="Mood" field={form.at("mood")} options={names.moods ?? []} />
            <Slider
              label="Stillness"
              hint="0 is lively and 1 a statue"
              field={form.at("stillness")}
              min={0}
              max={1}
            />
            <Slider
              label="Eye contact"
              hint="The share of phrases spoken without looking away"
              field={form.at("eye_contact")}
              min={0}
              max={1}
            />
          </Group>
        </div>
        <Group title="Baseline expressivity">
          <Choices label="Part of the body" options={PART_LABELS} value={part} set={setPart} />
          <div class="columns">
            {EXPRESSIVITY_KEYS.map((key) => (
              <ExpressivitySlider
                key={`${part}.${key}`}
                name={key}
                field={baseline.at(`${part}.${key}`, baseline.value[`all.${key}`] ?? 0)}
              />
            ))}
          </div>
          <p class="hint">
            {own.length > 0 &&
              `A part's own value wins over the whole body's. These have some: ${own.join(", ")}.`}
          </p>
        </Group>
      </Sheet>
      <Preview
        draft={entry}
        perform={(say) => entry.perform(say)}
        view="upper"
        words="Hello, *this is how I speak."
      />
    </>
  );
}

export const editor = entryEditor({
  kind: "character",
  title: "Characters",
  noun: "character",
  get first() {
    return project().character;
  },
  fresh: "my_character",
  Fields,
});
