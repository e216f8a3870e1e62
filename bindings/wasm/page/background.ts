// The page's side of the worker.

import { PuzzleError } from "../api/index.js";
import type { Answer, Calls, Thrown } from "./worker.js";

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
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    this.cancel();
    const worker =
      this.#idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    [this.#idle, this.#busy] = [undefined, worker];
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Answer>) => {
        if (worker !== this.#busy) return;
        [this.#idle, this.#busy] = [worker, undefined];
        if ("error" in data) reject(revived(data.error));
        else resolve(data.value as Awaited<ReturnType<Calls[Name]>>);
      };
      worker.onerror = () => {
        reject(revived({ name: "LoadError", message: "it could not be loaded" }));
      };
      worker.postMessage({ name, args });
    });
  }
}

/** An error loses its class on its way from a worker. */
function revived({ name, message, status, clash }: Thrown): Error {
  return status
    ? new PuzzleError(message, status, [], clash)
    : Object.assign(new Error(message), { name });
}

/** It makes the puzzle, and finds its hints. */
export const background = new Background();
