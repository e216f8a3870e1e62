// What the menus of the dialog for a new puzzle hold. Each option's value is a piece of a link.

import { techniques } from "../api/index.js";
import { create } from "./dom.js";
import { catalogue, language, say } from "./language.js";
import { optionsOf } from "./link.js";
import { isPossible } from "./possible.js";
import { shapeTitle } from "./wording.js";

/** Above it, a technique is too rare or too general to be practised. */
const LAST_PRACTISED = "als-xy-wing";
/** Below this size, a rule may leave no full grid. */
const ROOMY_SIZE = 8;

type Choice = [label: string, link: string, description?: string];

export function fillTargets(menu: HTMLSelectElement): void {
  const { levels, difficulties } = catalogue();
  const ladder = techniques("player", undefined, language());
  const practised = ladder.slice(2, ladder.findIndex(({ name }) => name === LAST_PRACTISED) + 1);
  // The library describes these two in English alone.
  const told = (description: string) => (language() === "en" ? description : "");
  menu.replaceChildren(
    group(
      say("levels"),
      levels.map((it) => [
        say("level", { level: it.level }),
        `level=${it.level}`,
        told(it.description),
      ]),
    ),
    group(
      say("bands"),
      difficulties.map((it) => [it.title, `difficulty=${it.name}`, told(it.description)]),
    ),
    group(
      say("techniques"),
      practised.map((it) => [it.title, `needs=${it.name}`, it.description]),
    ),
  );
}

export function fillShapes(menu: HTMLSelectElement): void {
  const groups = catalogue().variants.map(({ name, title, sizes }) => {
    const link = (size: number) => `size=${size}&variant=${name}`;
    const exists = (size: number) =>
      size >= ROOMY_SIZE || isPossible(optionsOf(new URLSearchParams(link(size))));
    return group(
      title,
      sizes.filter(exists).map((size) => [shapeTitle(size, [title]), link(size)]),
    );
  });
  menu.replaceChildren(...groups);
}

/** A box to tick for each rule but the plain one, which the library lists first. */
export function fillRules(list: HTMLElement): void {
  const labels = catalogue()
    .variants.slice(1)
    .map(({ name, title }) => {
      const label = create("label", "ticked");
      label.append(Object.assign(create("input", ""), { type: "checkbox", value: name }), title);
      return label;
    });
  list.replaceChildren(...labels);
}

/** What a link asks for joins the menu if it is not there. */
export function select(menu: HTMLSelectElement, link: string): void {
  const isListed = Array.from(menu.options).some(({ value }) => value === link);
  if (!isListed) menu.append(new Option(spelt(new URLSearchParams(link)), link));
  menu.value = link;
}

export function spelt(settings: URLSearchParams): string {
  return Array.from(settings, ([name, value]) => `${name} ${value}`).join(", ");
}

function group(label: string, all: Choice[]): HTMLOptGroupElement {
  const made = Object.assign(create("optgroup", ""), { label });
  for (const [text, link, title = ""] of all) {
    made.append(Object.assign(new Option(text, link), { title }));
  }
  return made;
}
