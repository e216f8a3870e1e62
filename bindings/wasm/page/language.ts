// The language of the page and its hints: the player's choice, or else the browser's.

import { type Choices, choices, loadLanguage } from "../api/index.js";
import { element, write } from "./dom.js";
import { ENGLISH } from "./english.js";
import { loadChosenLanguage, saveChosenLanguage } from "./storage.js";

export type Word = keyof typeof ENGLISH;

const menu = element("language", HTMLSelectElement);
let [code, words] = ["en", ENGLISH];
let listed: Choices | undefined;

export function language(): string {
  return code;
}

/** What the library offers, in this language. It takes milliseconds to list, so it is kept. */
export function catalogue(): Choices {
  return (listed ??= choices(code));
}

export function say(word: Word, values: Record<string, string | number> = {}): string {
  return words[word].replace(/\{(\w+)\}/g, (_, slot: string) => String(values[slot]));
}

/** `onChange` is called whenever the player has chosen another. */
export async function startLanguage(onChange: () => void): Promise<void> {
  menu.onchange = async () => {
    saveChosenLanguage(menu.value);
    await speak(menu.value);
    onChange();
  };
  const offered = Array.from(menu.options, ({ value }) => value);
  const wanted = [loadChosenLanguage(), ...navigator.languages.map((tag) => tag.slice(0, 2))];
  await speak(wanted.find((each) => offered.includes(each)) ?? "en");
}

/** If its files cannot be fetched, the language stays as it is. */
async function speak(wanted: string): Promise<void> {
  const files = Promise.all([wordsOf(wanted), loadLanguage(wanted)]);
  const [fetched] = await files.catch(() => [undefined]);
  if (fetched) [code, words, listed] = [wanted, fetched, undefined];
  document.documentElement.lang = menu.value = code;
  write("code", code.toUpperCase());
  for (const [attribute, property] of [
    ["data-text", "textContent"],
    ["data-label", "ariaLabel"],
    ["data-label", "title"],
    ["data-placeholder", "placeholder"],
  ] as const) {
    for (const target of document.querySelectorAll(`[${attribute}]`)) {
      Reflect.set(target, property, say(target.getAttribute(attribute) as Word));
    }
  }
}

async function wordsOf(wanted: string): Promise<typeof ENGLISH> {
  if (wanted === "en") return ENGLISH;
  return (await (await fetch(`languages/${wanted}.json`)).json()) as typeof ENGLISH;
}
