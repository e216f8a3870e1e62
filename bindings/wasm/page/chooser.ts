// The dialog in which a new puzzle is chosen. Nothing happens to the game until Play is pressed.

import { choices, type Options, type Rules, techniques } from "../api/index.js";
import { Background } from "./background.js";
import { button, element, write } from "./dom.js";
import { follow, optionsOf, randomSeed } from "./link.js";
import { TYPED } from "./opening.js";
import { isPossible, isSoonFound } from "./possible.js";
import { forget } from "./storage.js";
import { capitalized, shapeTitle, techniqueTitle } from "./wording.js";

/** Beyond this size, the letters of digits are also those of the keyboard's commands. */
const LARGEST_TYPED = 16;

const dialog = element("chooser", HTMLDialogElement);
// The value of each option of these two menus is a piece of a link.
const target = element("difficulty", HTMLSelectElement);
const shape = element("shape", HTMLSelectElement);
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
/** Above it, a technique is too rare or too general to be practised. */
const LAST_PRACTISED = "als-xy-wing";

/** The settings of the current link that no menu shows. */
let others = new URLSearchParams();
/** A search tells which levels a small shape has. It must hold up neither the menus nor the game. */
const trials = new Background();
/** Whether each link that was tried there is possible. */
const tried = new Map<string, boolean>();

export function startChooser(): void {
  const { levels, difficulties, variants } = choices();
  const ladder = techniques("player");
  const practised = ladder.slice(2, ladder.findIndex(({ name }) => name === LAST_PRACTISED) + 1);
  addGroup(
    target,
    "Levels",
    levels.map((it) => [`Level ${it.level}`, `level=${it.level}`, it.description]),
  );
  addGroup(
    target,
    "By the hardest step",
    difficulties.map((it) => [capitalized(it.name), `difficulty=${it.name}`, it.description]),
  );
  addGroup(
    target,
    "Practise a technique",
    practised.map((it) => [techniqueTitle(it.name), `needs=${it.name}`, it.description]),
  );
  for (const { name, sizes } of variants) {
    const options = sizes
      .filter((size) => size <= 9 || (size <= LARGEST_TYPED && isOfHouses(name)))
      .map((size): Choice => [shapeTitle(size, name), `size=${size}&variant=${name}`]);
    addGroup(
      shape,
      capitalized(name),
      options.filter(([, link]) => isOffered(link)),
    );
  }
  shape.onchange = target.onchange = keep.onchange = offerWhatWorks;
  element("request", HTMLFormElement).onsubmit = () => {
    follow({ seed: seed.value || randomSeed(), ...Object.fromEntries(chosen(target.value)) });
  };
  button("type").onclick = () => {
    dialog.close();
    forget(TYPED);
    follow({ puzzle: "" });
  };
}

/** Opens it with the settings of a link. */
export function choose(link: URLSearchParams): void {
  others = new URLSearchParams(link);
  const take = (names: string[]) => {
    const taken = Array.from(others).filter(([name]) => names.includes(name));
    for (const name of names) others.delete(name);
    return new URLSearchParams(taken);
  };
  take(["seed", "puzzle"]);
  const { size = "9", variant = plainRule() } = Object.fromEntries(take(["size", "variant"]));
  select(shape, new URLSearchParams({ size: String(parseInt(size)), variant }).toString());
  // The menu has each level under `level`, and each band under `difficulty`.
  const named = take(TARGETS)
    .toString()
    .replace(/^difficulty(?==\d$)/, "level");
  select(target, named.replace(/^level(?==[a-z]+$)/, "difficulty") || USUAL_TARGET);
  seed.value = "";
  keep.checked = true;
  element("others", HTMLElement).hidden = others.size === 0;
  write("other-settings", spelt(others));
  offerWhatWorks();
  dialog.showModal();
}

type Choice = [label: string, link: string, description?: string];

function addGroup(menu: HTMLSelectElement, label: string, all: Choice[]): void {
  const group = Object.assign(document.createElement("optgroup"), { label });
  for (const [text, link, title = ""] of all)
    group.append(Object.assign(new Option(text, link), { title }));
  menu.append(group);
}

/** What a link asks for joins the menu if it is not there. */
function select(menu: HTMLSelectElement, link: string): void {
  const isListed = Array.from(menu.options).some(({ value }) => value === link);
  if (!isListed) menu.append(new Option(spelt(new URLSearchParams(link)), link));
  menu.value = link;
}

function spelt(settings: URLSearchParams): string {
  return Array.from(settings, ([name, value]) => `${name} ${value}`).join(", ");
}

function chosen(targetLink: string): URLSearchParams {
  const kept = keep.checked ? others.toString() : "";
  return new URLSearchParams([targetLink, shape.value, kept].filter(Boolean).join("&"));
}

function isOffered(shapeLink: string): boolean {
  return isPossible(optionsOf(new URLSearchParams(shapeLink)));
}

/** The library cannot prove these hopeless, but most of them are. */
function isSeldomMet(options: Options): boolean {
  const { needs, difficulty, size, variant = plainRule() } = options;
  const isBeyondHard = ["expert", "master", "extreme"].includes(String(difficulty));
  if (needs) return Number(size) !== 9 || variant !== plainRule();
  if (isBeyondHard && Number(size) < 8 && !isOfHouses(variant)) return true;
  return Number(size) < 6 && !isSoonFound(options);
}

/** The library lists it first. */
function plainRule(): Rules {
  return choices().variants[0]?.name as Rules;
}

/** A rule that only says what the houses are has no techniques of its own. */
function isOfHouses(variant: Rules): boolean {
  return techniques("player", variant).length === techniques("player").length;
}

/** A level, or whatever came from a link. */
function needsTrial(option: HTMLOptionElement): boolean {
  return option.value.startsWith("level=") || option.parentElement === target;
}

/** What needs a trial stays on offer until that has failed. */
function offerWhatWorks(): void {
  const links = Array.from(target.options)
    .filter(needsTrial)
    .map(({ value }) => chosen(value))
    .filter((link) => !tried.has(link.toString()));
  showWhatWorks();
  target.ariaBusy = String(links.length > 0);
  if (links.length === 0) return;
  trials.ask("arePossible", links.map(optionsOf)).then(
    (answers) => {
      links.forEach((link, index) => tried.set(link.toString(), answers[index] ?? false));
      offerWhatWorks();
    },
    // Play then tells what is wrong.
    () => (target.ariaBusy = "false"),
  );
}

/** The nearest on the same scale, or else a band. */
function nearestTo(current: HTMLOptionElement): HTMLOptionElement | undefined {
  const offered = (name: string) =>
    Array.from(target.options).filter(
      (it) => it.value.startsWith(`${name}=`) && !it.disabled && it.parentElement !== target,
    );
  const [alike, bands] = [offered(current.value.split("=")[0] ?? ""), offered("difficulty")];
  const easier = alike.filter(({ index }) => index < current.index).at(-1);
  return easier ?? alike[0] ?? bands.find(({ text }) => text === "Medium") ?? bands[0];
}

/** Turns off the difficulties that the shape cannot have, and moves to the nearest that it can. */
function showWhatWorks(): void {
  for (const option of Array.from(target.options)) {
    const link = chosen(option.value);
    const options = optionsOf(link);
    option.disabled = needsTrial(option)
      ? tried.get(link.toString()) === false
      : isSeldomMet(options) || !isPossible(options);
  }
  const [current] = target.selectedOptions;
  const nearest = current?.disabled ? nearestTo(current) : undefined;
  if (nearest) nearest.selected = true;
  const [settled] = target.selectedOptions;
  button("play").disabled = settled?.disabled ?? true;
  write("about", settled?.disabled ? "These settings have no puzzle." : (settled?.title ?? ""));
}
