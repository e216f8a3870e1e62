// The dialog in which a new puzzle is chosen. Nothing happens to the game until Play is pressed.

import { emptyGrid, type Givens, givens, type Rules } from "../api/index.js";
import { button, element, write } from "./dom.js";
import { catalogue, say } from "./language.js";
import { follow, randomSeed } from "./link.js";
import { fillRules, fillShapes, fillTargets, select, spelt } from "./menus.js";
import { offer } from "./offers.js";
import { gridOf, linkToDraft } from "./own.js";
import { openPasted } from "./paste.js";

const dialog = element("chooser", HTMLDialogElement);
const target = element("difficulty", HTMLSelectElement);
const shape = element("shape", HTMLSelectElement);
const rules = element("rules", HTMLElement);
const seed = element("seed", HTMLInputElement);
const keep = element("keep", HTMLInputElement);

const USUAL_TARGET = "level=3";
const TARGETS = [
  "level",
  "difficulty",
  "needs",
  "rating",
  "require",
  "hardest",
  "toolkit",
  "minutes",
];

/** The settings of the current link that no menu shows. */
let others = new URLSearchParams();
/** The player's difficulty. The menu leaves it only while the shape does not have it. */
let wanted = USUAL_TARGET;

shape.onchange = rules.onchange = keep.onchange = update;
target.onchange = () => {
  wanted = target.value;
  update();
};
element("request", HTMLFormElement).onsubmit = () => {
  const fields = Object.fromEntries(new URLSearchParams(linkWith(target.value)));
  follow({ seed: seed.value || randomSeed(), ...fields });
};
element("own", HTMLFormElement).onsubmit = async (event) => {
  event.preventDefault();
  if (await openPasted(chosenShape().variant)) dialog.close();
  else element("refusal", HTMLElement).scrollIntoView({ block: "nearest" });
};
button("type").onclick = () => {
  const grid = gridToType();
  dialog.close();
  if (grid) follow(linkToDraft(grid));
};

/** Opens it with the settings of a link. */
export function choose(link: Record<string, string>): void {
  fillTargets(target);
  fillShapes(shape);
  fillRules(rules);
  others = new URLSearchParams(link);
  const take = (names: string[]) => {
    const taken = Array.from(others).filter(([name]) => names.includes(name));
    for (const name of names) others.delete(name);
    return new URLSearchParams(taken);
  };
  take(["seed", "puzzle", "draft"]);
  const own = link.draft ? givens(gridOf(link.draft)) : undefined;
  const {
    size = String(own?.size ?? 9),
    variant = own?.variant ?? catalogue().variants[0]?.name ?? "",
  } = Object.fromEntries(take(["size", "variant"]));
  const [first = "", ...further] = variant.split("+");
  select(shape, new URLSearchParams({ size: String(parseInt(size)), variant: first }).toString());
  for (const box of boxes()) box.checked = further.includes(box.value);
  element("further", HTMLDetailsElement).open = further.length > 0;
  // The menu has each level under `level`, and each band under `difficulty`.
  const named = take(TARGETS)
    .toString()
    .replace(/^difficulty(?==\d$)/, "level");
  wanted = named.replace(/^level(?==[a-z]+$)/, "difficulty") || wanted;
  select(target, wanted);
  [seed.value, keep.checked] = ["", true];
  element("others", HTMLElement).hidden = others.size === 0;
  write("other-settings", say("keep", { settings: spelt(others) }));
  write("refusal", "");
  update();
  dialog.showModal();
}

function boxes(): HTMLInputElement[] {
  return Array.from(rules.querySelectorAll("input"));
}

/** With its further rules, in the library's order. */
function chosenShape(): { size: string; variant: Rules } {
  const { size = "", variant = "" } = Object.fromEntries(new URLSearchParams(shape.value));
  const further = boxes()
    .filter((box) => box.checked && !box.disabled)
    .map(({ value }) => value);
  const all = boxes().map(({ value }) => value);
  const names = all.filter((name) => name === variant || further.includes(name));
  return { size, variant: (names.join("+") || variant) as Rules };
}

function linkWith(targetLink: string): string {
  const pieces = [targetLink, new URLSearchParams(chosenShape()), keep.checked ? others : ""];
  return pieces.map(String).filter(Boolean).join("&");
}

/** None if the shape's drawing differs from puzzle to puzzle. */
function gridToType(): Givens | undefined {
  const { size, variant } = chosenShape();
  try {
    return emptyGrid(Number(size), variant);
  } catch {
    return undefined;
  }
}

function update(): void {
  const { variants } = catalogue();
  const { size, variant } = Object.fromEntries(new URLSearchParams(shape.value));
  for (const box of boxes()) {
    const sizes = variants.find(({ name }) => name === box.value)?.sizes;
    box.disabled = box.value === variant || !sizes?.includes(Number(size));
  }
  const names = chosenShape().variant.split("+");
  const sentences = variants.filter(({ name }) => names.includes(name)).map(({ rule }) => rule);
  write("rule", sentences.join(" "));
  button("type").disabled = !gridToType();
  offer(target, wanted, linkWith);
}
