// Serves dist/ on the loopback address and opens it in headless Chromium.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import { chromium } from "playwright-core";

const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".json": "application/json",
  ".ftl": "text/plain",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export function findBrowser(name, variable) {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, name));
  const found = process.env[variable] ?? places.find(existsSync);
  if (!found) throw new Error(`put ${name} on PATH, or name a browser in ${variable}`);
  return found;
}

export const CHROMIUM = {
  executablePath: findBrowser("chromium", "CHROMIUM"),
  args: ["--disable-gpu", "--disable-quic"],
};

export function launch() {
  return chromium.launch(CHROMIUM);
}

export async function serve() {
  const server = createServer(async ({ url }, response) => {
    const path = url === "/" ? "/index.html" : url;
    try {
      const body = await readFile(new URL(`../dist${path}`, import.meta.url));
      response.writeHead(200, { "content-type": TYPES[extname(path)] }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { server, baseURL: `http://127.0.0.1:${server.address().port}` };
}

export async function start() {
  const { server, baseURL } = await serve();
  const browser = await launch();
  const errors = [];
  return {
    /** Whatever a page has thrown. */
    errors,
    /** A first visit to the link with these fields. `prepare` runs in the page before it starts. */
    async visit(fields, device = {}, prepare = () => {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ baseURL, permissions, ...device });
      context.setDefaultTimeout(15_000);
      context.on("weberror", (error) => errors.push(error.error()));
      await context.addInitScript(prepare);
      const page = await context.newPage();
      await page.goto(`/#${new URLSearchParams(fields)}`);
      await page.locator("#notice", { hasText: "Loading" }).waitFor({ state: "detached" });
      return page;
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    async stop() {
      await browser.close();
      server.close();
    },
  };
}
