// Runs the library's slow calls off the page's thread.

import { generateJson, grade, hint, init, type Options } from "../api/index.js";
import { isPossible } from "./possible.js";

const arePossible = (all: Options[]) => all.map(isPossible);
const calls = { arePossible, generateJson, grade, hint };
export type Calls = typeof calls;

export interface Question {
  name: keyof Calls;
  args: unknown[];
}
export type Answer = { value: unknown } | { error: Pick<Error, "name" | "message"> };

const ready = init();

async function answer({ name, args }: Question): Promise<Answer> {
  try {
    await ready;
    return { value: Reflect.apply(calls[name], undefined, args) };
  } catch (thrown) {
    const error = thrown as Error;
    return { error: { name: error.name, message: error.message } };
  }
}

onmessage = async ({ data }: MessageEvent<Question>) => {
  postMessage(await answer(data));
};
