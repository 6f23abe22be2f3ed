// A tree kept as a flat list in which each item names its parent: walking it, showing it, choosing in it.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Entry } from "../shell/entry";

export interface Item {
  key: string;
  parent: string;
  name: string;
}

/** Depth first, each with its depth. */
export function inOrder<T extends Item>(items: T[], under = ""): [T, number][] {
  const held = new Map<string, T[]>();
  for (const item of items) if (!held.get(item.parent)?.push(item)) held.set(item.parent, [item]);
  const walk = (key: string, depth: number): [T, number][] =>
    (held.get(key) ?? []).flatMap((item) => [[item, depth] as [T, number], ...walk(item.key, depth + 1)]);
  return walk(under, 0);
}

/** These keys, and those of all that they hold. */
export function withAllBelow(items: Item[], keys: string[]): Set<string> {
  return new Set(keys.flatMap((key) => [key, ...inOrder(items, key).map(([item]) => item.key)]));
}

export function freshKey(): string {
  return `new ${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
}

/** The chosen keys, the last of them foremost. A save gives new keys, but keeps the order. */
export function useChoice(entry: Entry<unknown>, items: Item[]): [string[], (keys: string[]) => void] {
  const [, update] = useState({});
  const state = useRef({ entry, opened: entry.opened, items, keys: [] as string[] }).current;
  if (state.entry !== entry) state.keys = [];
  else if (state.opened !== entry.opened) {
    const [before, after] = [state.items, items].map((each) => inOrder(each).map(([item]) => item.key));
    state.keys = state.keys.map((key) => after?.[before?.indexOf(key) ?? -1] ?? key);
  }
  Object.assign(state, { entry, opened: entry.opened, items });
  const choose = (keys: string[]): void => {
    state.keys = keys;
    update({});
  };
  return [state.keys.filter((key) => items.some((item) => item.key === key)), choose];
}

/** Chooses the item that the server finds fault with. `field` is their list's name in the form. */
export function useFaulty(
  entry: Entry<unknown>,
  field: string,
  items: Item[],
  choose: (keys: string[]) => void,
): void {
  useEffect(() => {
    const [name, index] = entry.problem?.field.split(".") ?? [];
    const faulty = name === field && items[Number(index)];
    if (faulty) choose([faulty.key]);
  }, [entry.problem]);
}

interface Props<T> {
  label: string;
  items: T[];
  chosen: string[];
  choose: (keys: string[]) => void;
  remove: () => void;
  /** A word after the name. */
  tag: (item: T) => string;
  several?: boolean;
}

export function Outline<T extends Item>({ label, items, chosen, choose, remove, tag, several }: Props<T>) {
  const [flipped, setFlipped] = useState<string[]>([]);
  const box = useRef<HTMLDivElement>(null);
  const current = chosen.at(-1);
  const parents = new Map(items.map((item) => [item.key, item.parent]));
  const holders = new Set(parents.values());
  const above = (key = ""): string[] =>
    parents.get(key) ? [parents.get(key) ?? "", ...above(parents.get(key))] : [];
  const revealed = above(current);
  const isOpen = (key: string): boolean => !flipped.includes(key) || revealed.includes(key);
  const rows = inOrder(items).filter(([item]) => above(item.key).every(isOpen));
  const fold = (key: string, shut: boolean): void => {
    setFlipped([...flipped.filter((each) => each !== key), ...(shut ? [key] : [])]);
    choose([key]);
  };
  const pick = (key: string, adds: boolean): void => {
    const others = adds && several ? chosen.filter((each) => each !== key) : [];
    choose(adds && several && chosen.includes(key) ? others : [...others, key]);
  };
  const at = rows.findIndex(([item]) => item.key === current);
  const press = (event: KeyboardEvent): void => {
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: rows.length - 1 }[event.key];
    if (to !== undefined) pick((rows[to] ?? rows[at] ?? rows[0])?.[0].key ?? "", event.shiftKey);
    else if (event.key === "Delete" || event.key === "Backspace") remove();
    else if (current && /^Arrow(Left|Right)$/.test(event.key)) fold(current, event.key === "ArrowLeft");
    else return;
    event.preventDefault();
  };
  useEffect(() => box.current?.children[at]?.scrollIntoView({ block: "nearest" }), [current]);
  return (
    <div
      class="outline"
      role="tree"
      aria-label={label}
      aria-multiselectable={several}
      aria-activedescendant={at < 0 ? undefined : `row-${at}`}
      tabIndex={0}
      ref={box}
      onKeyDown={press}
    >
      {rows.map(([item, depth], index) => (
        <div
          key={item.key}
          id={`row-${index}`}
          role="treeitem"
          aria-label={item.name || `unnamed ${tag(item)}`}
          aria-level={depth + 1}
          aria-selected={chosen.includes(item.key)}
          aria-expanded={holders.has(item.key) ? isOpen(item.key) : undefined}
          style={{ "--depth": depth }}
          onClick={(event) => pick(item.key, event.shiftKey || event.ctrlKey || event.metaKey)}
        >
          <i
            onClick={(event) => {
              event.stopPropagation();
              fold(item.key, isOpen(item.key));
            }}
          />
          {item.name} <small>{tag(item)}</small>
        </div>
      ))}
    </div>
  );
}
