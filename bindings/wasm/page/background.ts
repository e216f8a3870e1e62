// The page's side of the worker.

import type { Answer, Calls } from "./worker.js";

let idle: Worker | undefined;
let busy: Worker | undefined;

/** Stops the call that is running, if any is. Its promise never settles. */
export function cancel(): void {
  busy?.terminate();
  busy = undefined;
}

/** Calls the library, in place of any call that is running. */
export function ask<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): Promise<ReturnType<Calls[Name]>> {
  cancel();
  const worker = idle ?? new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  [idle, busy] = [undefined, worker];
  return new Promise((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if (worker !== busy) return;
      [idle, busy] = [worker, undefined];
      if ("error" in data) reject(Object.assign(new Error(), data.error));
      else resolve(data.value as ReturnType<Calls[Name]>);
    };
    worker.onerror = () => {
      reject(new Error("the generator could not be loaded"));
    };
    worker.postMessage({ name, args });
  });
}
