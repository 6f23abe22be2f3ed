// Building and reading the page. Strings only ever become text nodes, so users' text stays text.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/** A button; `label` names it for tooltips and screen readers where its content does not. */
export function button(
  className: string,
  content: Node | string,
  onClick: () => void,
  label = "",
): HTMLButtonElement {
  const node = element("button", className, content);
  if (label) node.title = node.ariaLabel = label;
  node.addEventListener("click", (event) => {
    // After a click with the pointer, the space bar should play and pause, not click again.
    if (event.detail > 0) node.blur();
    onClick();
  });
  return node;
}

export function setPressed(node: HTMLElement, pressed: boolean): void {
  node.setAttribute("aria-pressed", String(pressed));
}

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(element("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000); // The browser may read it long after the click.
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index++) bytes[index] = letters.charCodeAt(index);
  return bytes;
}

/** The JSON that greta/export/page.py put in the page. */
export function embeddedData(): unknown {
  return JSON.parse(document.getElementById("data")?.textContent ?? "null");
}

/** A file that greta/export/page.py put in the page, as gzip in base 64. */
export async function embeddedFile(id: string): Promise<ArrayBuffer | undefined> {
  const holder = document.getElementById(id);
  if (!holder) return undefined;
  const bytes = fromBase64(holder.textContent);
  holder.remove();
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
