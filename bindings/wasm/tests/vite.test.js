// The installed package under Vite, whose dev server moves its scripts away from its module.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, test } from "node:test";

import { generate } from "sudokusmith";
import { build, createServer, preview } from "vite";

import { launch } from "./browser.js";
import { install } from "./project.js";

const LOOPBACK = { host: "127.0.0.1", port: 0 };
const MAKE_PUZZLE = `
  import { generate, init } from "sudokusmith";
  const made = init().then(() => generate({ seed: "vite" }).puzzles[0].puzzle, String);`;
const FILES = {
  "index.html": '<script type="module" src="/main.js"></script>',
  "worker.js": `${MAKE_PUZZLE} made.then(postMessage);`,
  "main.js": `${MAKE_PUZZLE}
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    const sent = new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    window.puzzles = Promise.all([made, sent]);`,
};

let project, browser, config;
before(async () => {
  project = install();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project.folder, name), text);
  config = { root: project.folder, logLevel: "error", server: LOOPBACK, preview: LOOPBACK };
  browser = await launch();
});
after(async () => {
  await browser.close();
  project.remove();
});

async function assertMakesPuzzles(server) {
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    const [{ puzzle }] = generate({ seed: "vite" }).puzzles;
    assert.deepEqual(await page.evaluate(() => window.puzzles), [puzzle, puzzle]);
  } finally {
    await server.close();
  }
}

test("init needs no address under the dev server, in a page or a worker", async () => {
  await assertMakesPuzzles(await (await createServer(config)).listen());
});

test("init needs no address in a bundle, in a page or a worker", async () => {
  await build(config);
  await assertMakesPuzzles(await preview(config));
});

test("a page fetches the one language that it loads", async () => {
  const script = `
    import { init, loadLanguage, techniques } from "sudokusmith";
    const title = () => techniques("player", "classic", "it")[1].title;
    window.titles = init().then(async () => [
      await Promise.resolve().then(title).catch(String),
      await loadLanguage("it").then(title),
    ]);`;
  writeFileSync(join(project.folder, "main.js"), script);
  await build(config);
  const [server, page, fetched] = [await preview(config), await browser.newPage(), []];
  try {
    page.on("request", (request) => fetched.push(/\/(\w\w)-[^/]*\.ftl$/.exec(request.url())?.[1]));
    await page.goto(server.resolvedUrls.local[0]);
    const [early, title] = await page.evaluate(() => window.titles);
    assert.match(early, /loadLanguage\("it"\)/);
    assert.deepEqual([title, fetched.filter(Boolean)], ["Singolo nascosto", ["it"]]);
  } finally {
    await server.close();
  }
});
