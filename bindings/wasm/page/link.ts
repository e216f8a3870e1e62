// The address's fragment, which names the puzzle on the screen.

import { localDay } from "../api/day.js";
import type { Options } from "../api/index.js";

/** Options of `generate` that it does not take as text. */
const NUMBERS = ["start", "engine", "maxAttempts"];

/** A link without a seed or a puzzle stands for one of today, and is rewritten to name it. */
export function currentLink(): URLSearchParams {
  const link = new URLSearchParams(location.hash.slice(1) || daily());
  if (!["seed", "puzzle", "draft"].some((name) => link.has(name))) link.set("seed", today());
  // A plus sign that is typed into an address arrives as a space.
  if (link.has("variant")) link.set("variant", link.get("variant")?.replaceAll(" ", "+") ?? "");
  rewrite(link.toString());
  return link;
}

/** Today's puzzle: of level 1 on a Monday, and rising to 7 on a Sunday. */
export function daily(): Record<string, string> {
  return { seed: "daily", level: "1-7", date: today() };
}

/** The day of a calendar's puzzle, or of one whose seed is a day. */
export function dayOf(link: URLSearchParams): Date | undefined {
  const text = link.get("date") ?? link.get("seed") ?? "";
  const day = new Date(`${text}T12:00`);
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(day.getTime()) ? day : undefined;
}

/** Opens the link, even if it is in the address already. */
export function follow(link: Record<string, string>): void {
  const before = location.hash;
  location.hash = new URLSearchParams(link).toString();
  if (location.hash === before) dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Changes the address alone, and leaves no trace of the old one for the Back button. */
export function rewrite(link: string): void {
  history.replaceState(null, "", `#${link}`);
}

/** The library checks them. */
export function optionsOf(link: URLSearchParams): Options {
  const options = Array.from(link, ([name, text]) => [
    // A saved game whose link has an `engine` must keep its puzzle.
    name === "engine" ? "key_number" : name,
    NUMBERS.includes(name) && /^\d+$/.test(text) ? Number(text) : text,
  ]);
  return Object.fromEntries(options) as Options;
}

function today(): string {
  return localDay(new Date());
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 8);
}
