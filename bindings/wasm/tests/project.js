// The package as its users get it: packed, then installed in an empty project.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export function install() {
  const folder = mkdtempSync(join(tmpdir(), "sudokusmith-"));
  const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  // Packing would build again, and so empty dist/ while other tests read it.
  const tarball = join(
    folder,
    run("npm", "pack", "--silent", "--ignore-scripts", resolve()).trim(),
  );
  run("npm", "install", "--offline", "--no-audit", tarball);
  return { folder, tarball, run, remove: () => rmSync(folder, { recursive: true }) };
}
