// Runs the library's slow calls off the page's thread.

import {
  generateJson,
  grade,
  type Grid,
  init,
  loadLanguage,
  type Options,
  type PuzzleError,
  solve,
  stagedHint,
  type StagedStep,
} from "../api/index.js";
import { isPossible } from "./possible.js";

const arePossible = (all: Options[]) => all.map(isPossible);

async function hint(grid: Grid, position: Grid, language: string): Promise<StagedStep[]> {
  await loadLanguage(language);
  return stagedHint(grid, position, { language });
}

const calls = { arePossible, generateJson, grade, hint, solve };
export type Calls = typeof calls;

export interface Question {
  name: keyof Calls;
  args: unknown[];
}
export type Thrown = Pick<Error, "name" | "message"> &
  Partial<Pick<PuzzleError, "status" | "clash">>;
export type Answer = { value: unknown } | { error: Thrown };

async function answer({ name, args }: Question): Promise<Answer> {
  try {
    // It does nothing once it has worked, and tries again until then.
    await init().catch(() =>
      Promise.reject(new DOMException("it could not be loaded", "LoadError")),
    );
    return { value: await Reflect.apply(calls[name], undefined, args) };
  } catch (thrown) {
    const { name, message, status, clash } = thrown as Thrown;
    return { error: { name, message, status, clash } };
  }
}

onmessage = async ({ data }: MessageEvent<Question>) => {
  postMessage(await answer(data));
};
