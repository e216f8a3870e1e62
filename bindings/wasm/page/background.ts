// The page's side of the worker.

import type { Answer, Calls } from "./worker.js";

/** Runs the library's calls one at a time, off the page's thread. */
export class Background {
  #idle: Worker | undefined;
  #busy: Worker | undefined;

  /** Stops the call that is running, if any is. Its promise never settles. */
  cancel(): void {
    this.#busy?.terminate();
    this.#busy = undefined;
  }

  /** Calls the library, in place of any call that is running. */
  ask<Name extends keyof Calls>(
    name: Name,
    ...args: Parameters<Calls[Name]>
  ): Promise<ReturnType<Calls[Name]>> {
    this.cancel();
    const worker =
      this.#idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    [this.#idle, this.#busy] = [undefined, worker];
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if (worker !== this.#busy) return;
        [this.#idle, this.#busy] = [worker, undefined];
        if ("error" in data) reject(Object.assign(new Error(), data.error));
        else resolve(data.value as ReturnType<Calls[Name]>);
      };
      worker.onerror = () => {
        reject(new Error("the generator could not be loaded"));
      };
      worker.postMessage({ name, args });
    });
  }
}

/** It makes the puzzle, and finds its hints. */
export const background = new Background();
