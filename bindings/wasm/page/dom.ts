/** The page's element with this id. */
export function element<T extends HTMLElement>(id: string, kind: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

export function button(id: string): HTMLButtonElement {
  return element(id, HTMLButtonElement);
}

/** All words reach the page through here or a field's value, so none can become markup. */
export function write(id: string, text: string): void {
  const target = element(id, HTMLElement);
  // A screen reader would read even the same text out again.
  if (target.textContent !== text) target.textContent = text;
}

export function setProperties(target: HTMLElement, properties: Record<string, number>): void {
  for (const [name, value] of Object.entries(properties)) {
    target.style.setProperty(`--${name}`, String(value));
  }
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text = "",
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}
