// The request, as the address holds it and as the form shows it.

import type { Choices, Options } from "../api/index.js";
import { capitalized, element } from "./dom.js";

const difficulty = element("difficulty", HTMLSelectElement);
const shape = element("shape", HTMLSelectElement);
const seed = element("seed", HTMLInputElement);

/** The address's fragment holds options of `generate`, which the library checks. */
export function linkedOptions(): Options {
  const { start = "0", ...fields } = Object.fromEntries(linkedFields());
  return { ...fields, start: Number(start), count: 1, extras: ["minutes"] };
}

/** A link without a seed stands for today's puzzle, and is rewritten to name it. */
function linkedFields(): URLSearchParams {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("seed")) {
    fields.set("seed", today());
    history.replaceState(null, "", `#${fields.toString()}`);
  }
  return fields;
}

function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function showInForm(shown: Pick<Options, "difficulty" | "size" | "variant" | "seed">): void {
  choose(difficulty, shown.difficulty?.toString());
  choose(shape, `${shown.size ?? 9} ${shown.variant ?? "classic"}`);
  if (shown.seed !== undefined) seed.value = String(shown.seed);
}

/** A value that the menu lacks leaves it as it is. */
function choose(menu: HTMLSelectElement, value?: string): void {
  if (Array.from(menu.options).some((option) => option.value === value)) menu.value = value ?? "";
}

/** Fills the menus. From now on the form sets the address, and the address sets the puzzle. */
export function startForm({ difficulties, variants }: Choices): void {
  for (const { name, description } of difficulties) {
    const option = new Option(capitalized(name), name);
    option.title = description;
    difficulty.add(option);
  }
  for (const { name, sizes } of variants) {
    for (const size of sizes) shape.add(new Option(`${size}×${size} ${name}`, `${size} ${name}`));
  }
  showInForm({ difficulty: "medium" });
  difficulty.onchange = shape.onchange = follow;
  element("request", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    follow();
  };
  element("random", HTMLButtonElement).onclick = () => {
    seed.value = "";
    follow();
  };
}

function follow(): void {
  const [size = "9", variant = "classic"] = shape.value.split(" ");
  seed.value ||= Math.random().toString(36).slice(2, 8);
  const fields = { seed: seed.value, difficulty: difficulty.value, size, variant };
  location.hash = new URLSearchParams(fields).toString();
}
