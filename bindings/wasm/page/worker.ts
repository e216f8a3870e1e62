// Runs the library off the page's thread.

import { choices, generateJson, hint, init, shape } from "../api/index.js";

const calls = { choices, generateJson, hint, shape };
export type Calls = typeof calls;

export interface Question {
  name: keyof Calls;
  args: unknown[];
}
export type Answer = { value: unknown } | { error: string };

const ready = init();

async function answer({ name, args }: Question): Promise<Answer> {
  try {
    await ready;
    return { value: Reflect.apply(calls[name], undefined, args) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

onmessage = async ({ data }: MessageEvent<Question>) => {
  postMessage(await answer(data));
};
