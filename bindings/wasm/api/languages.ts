// Only English is in the module. Each other language is a file of its own, loaded on request.

import { files } from "./addresses.js";
import { InputError } from "./errors.js";
import { call } from "./module.js";

/** The text of each language's file, by its code. */
export const loaded = new Map<string, string>();

/** Fetches one of the languages that come with the package. In Node they need no loading. */
export async function loadLanguage(code: string): Promise<void> {
  if (code === "en" || loaded.has(code)) return;
  const address = files.get(code);
  if (!address) throw unknown(code);
  const response = await fetch(address());
  if (!response.ok) throw new Error(`cannot fetch ${response.url}: ${response.status}`);
  loaded.set(code, await response.text());
}

/** Takes a language of your own from the text of its `.ftl` file, and gives its code. */
export function addLanguage(text: string): string {
  if (typeof text !== "string") throw new InputError("a language must be the text of its file");
  const code = call(({ proofread }) => proofread(text));
  loaded.set(code, text);
  return code;
}

/** What the module takes for a language. */
export function textOf(code?: string | null): string | undefined {
  const text = loaded.get(code ?? "en");
  if (text !== undefined || (code ?? "en") === "en") return text;
  if (!files.has(code ?? "")) throw unknown(code);
  throw new InputError(`this language is not loaded yet: \`await loadLanguage("${code}")\` first`);
}

function unknown(code: unknown): InputError {
  const known = new Set(["en", ...files.keys(), ...loaded.keys()]);
  return new InputError(
    `unknown language \`${String(code)}\`; choose from ${[...known].join(", ")}`,
  );
}
