// The installed package under Node and the type checker.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";

import { choices } from "sudokusmith";

import { install } from "./project.js";

const { folder, tarball, run, remove } = install();
after(remove);

const compile = (...files) =>
  run(resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", ...files);

test("it is under 1.1 MB", (t) => {
  const { size } = statSync(tarball);
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 1_100_000);
});

test("the manual's examples pass the type checker and run", () => {
  const manuals = ["README.md", "../../docs/web.md"].map((file) => readFileSync(file, "utf8"));
  const examples = [...manuals.join("").matchAll(/```js\n(.*?)```/gs)];
  assert.ok(examples.length > 1);
  const names = examples.map(([, code], index) => {
    writeFileSync(join(folder, `example${index}.ts`), code);
    return `example${index}`;
  });
  compile(...names.map((name) => `${name}.ts`));
  for (const name of names) assert.notEqual(run("node", `${name}.js`), "");
});

test("the Profile type has exactly the library's settings", () => {
  const fields = Object.fromEntries(choices().settings.map(({ name }) => [name, true]));
  const source = `
    import type { Profile } from "sudokusmith";
    export const fields: Record<keyof Profile, boolean> = ${JSON.stringify(fields)};`;
  writeFileSync(join(folder, "settings.ts"), source);
  assert.doesNotThrow(() => compile("settings.ts"));
});

test("the Variant type has exactly the library's variants", () => {
  const names = Object.fromEntries(choices().variants.map(({ name }) => [name, true]));
  const source = `import type { Variant } from "sudokusmith";
    export const all: Record<Variant, true> = ${JSON.stringify(names)};`;
  writeFileSync(join(folder, "variants.ts"), source);
  assert.doesNotThrow(() => compile("variants.ts"));
});

test("without Node's entry, the module is loaded by init", () => {
  const script = `
    import assert from "node:assert";
    import { readFileSync } from "node:fs";
    import { generate, init } from "./node_modules/sudokusmith/dist/api/index.js";
    assert.throws(generate, /await init/);
    await init(readFileSync(new URL(import.meta.resolve("sudokusmith/sudokusmith.wasm"))));
    console.log(generate({ count: 3 }).puzzles.length);`;
  assert.equal(run("node", "--input-type=module", "--eval", script), "3\n");
});
