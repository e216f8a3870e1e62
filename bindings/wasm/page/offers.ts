// Which difficulties the chosen shape can have.

import { type Options, type Rules, techniques } from "../api/index.js";
import { Background } from "./background.js";
import { button, write } from "./dom.js";
import { catalogue, say } from "./language.js";
import { optionsOf } from "./link.js";

/** The library may search to find out. That must hold up neither the menus nor the game. */
const trials = new Background();
/** Whether each link that was tried there is possible. */
const tried = new Map<string, boolean>();

/**
 * Turns off the difficulties that cannot be had, and selects the `wanted` one or else the nearest.
 * Each stays on offer until its trial has failed. `linkWith` gives the whole link for a difficulty.
 */
export function offer(
  menu: HTMLSelectElement,
  wanted: string,
  linkWith: (target: string) => string,
): void {
  const all = Array.from(menu.options);
  const untried: string[] = [];
  for (const option of all) {
    const link = linkWith(option.value);
    const isListed = option.parentElement !== menu;
    option.disabled = tried.get(link) === false || (isListed && isSeldomMet(parsed(link)));
    if (!option.disabled && !tried.has(link)) untried.push(link);
  }
  const asked = all.find(({ value }) => value === wanted);
  const settled = asked?.disabled ? (nearestTo(asked, all) ?? asked) : asked;
  if (settled) settled.selected = true;
  button("play").disabled = settled?.disabled ?? true;
  write("about", settled?.disabled ? say("impossible") : (settled?.title ?? ""));

  menu.ariaBusy = String(untried.length > 0);
  trials.cancel();
  if (untried.length === 0) return;
  trials.ask("arePossible", untried.map(parsed).map(asTrial)).then(
    (answers) => {
      untried.forEach((link, index) => tried.set(link, answers[index] ?? false));
      offer(menu, wanted, linkWith);
    },
    // Play then tells what is wrong.
    () => (menu.ariaBusy = "false"),
  );
}

function parsed(link: string): Options {
  return optionsOf(new URLSearchParams(link));
}

/** On the smallest grids, a short search is quick and tells more than a check. */
function asTrial(options: Options): Options {
  const isSearched = Number(options.size) < 6 && options.difficulty;
  return isSearched ? { ...options, seed: "", count: 1, maxAttempts: 200 } : options;
}

/** The library cannot prove these hopeless, but most of them are. */
function isSeldomMet({ needs, difficulty, size, variant }: Options): boolean {
  if (needs) return Number(size) !== 9 || variant !== catalogue().variants[0]?.name;
  const isBeyondHard = ["expert", "master", "extreme"].includes(String(difficulty));
  return isBeyondHard && (Number(size) > 16 || (Number(size) < 8 && !isOfHouses(variant)));
}

/** A rule that only says what the houses are has no techniques of its own. */
function isOfHouses(variant?: Rules): boolean {
  return techniques("player", variant).length === techniques("player").length;
}

/** The nearest on the same scale, or else a level or a band. */
function nearestTo(
  wanted: HTMLOptionElement,
  all: HTMLOptionElement[],
): HTMLOptionElement | undefined {
  const offered = all.filter(({ disabled }) => !disabled);
  const alike = offered.filter(({ parentElement }) => parentElement === wanted.parentElement);
  const easier = alike.filter(({ index }) => index < wanted.index).at(-1);
  return easier ?? alike[0] ?? offered.find(({ value }) => value === "level=3") ?? offered[0];
}
