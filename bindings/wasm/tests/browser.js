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
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function findChromium() {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.CHROMIUM ?? places.find(existsSync);
  if (!found) throw new Error("put chromium on PATH, or name a browser in CHROMIUM");
  return found;
}

export function launch() {
  return chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic"],
  });
}

export async function start() {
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
  const baseURL = `http://127.0.0.1:${server.address().port}`;
  const browser = await launch();
  const errors = [];
  return {
    /** Whatever a page has thrown. */
    errors,
    /** A first visit to the link with these fields. */
    async visit(fields, device = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const page = await browser.newPage({ baseURL, permissions, ...device });
      page.on("pageerror", (error) => errors.push(error));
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
