// The npm package, installed into an empty folder.
import { execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { pathToFileURL } from "node:url";
import { expect, ROOT, test } from "./support.mjs";

const run = (command, cwd, env) =>
  execSync(command, { cwd, encoding: "utf8", env: { ...process.env, ...env }, stdio: "pipe" });

const SOLVE = `
import "hanoi-tower";
import "hanoi-tower/learn";
import init, { Hanoi, check } from "hanoi-tower/engine";
await init();
const game = new Hanoi({ disks: 4 });
while (game.next_move());
console.log(JSON.stringify(game.towers()), check("A -> C").verdict);`;

const TYPED = `
import "hanoi-tower/learn";
import type { HanoiTowerElement } from "hanoi-tower";
import { Hanoi, type Move } from "hanoi-tower/engine";
const element: HanoiTowerElement = document.createElement("hanoi-tower");
element.addEventListener("hanoi-solved", ({ detail }) => detail.moves + 1n);
export const move: Move | undefined = new Hanoi(3).hint();
// @ts-expect-error: a count is a bigint
export const count: number = new Hanoi(3).moves_left();`;

/** Each works from a copy of the checkout, because `prepare` would rebuild dist under the other tests. */
const SOURCES = {
  "a tarball": (copy) => {
    run(`cp -R dist package.json README.md LICENSE "${copy}"`, ROOT);
    run("npm pkg delete scripts.prepare && npm pack", copy);
    return `${copy}/hanoi-tower-*.tgz`;
  },
  git: (copy) => {
    run(`git ls-files --cached --others --exclude-standard | tar cf - -T - | tar xf - -C "${copy}"`, ROOT);
    run("git init -q && git add -A && git -c user.name=Test -c user.email=test@example.com commit -qm Copy", copy);
    return `git+${pathToFileURL(copy)}`;
  },
};

for (const [name, prepare] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it solves in Node, has types, and shows the element in a bundled page`, async ({
    embed,
    site,
  }) => {
    test.setTimeout(900_000);
    const [copy, app] = [mkdtempSync(`${tmpdir()}/hanoi-copy-`), mkdtempSync(`${tmpdir()}/hanoi-app-`)];
    const files = {
      "package.json": '{"type":"module"}',
      "solve.js": SOLVE,
      "typed.ts": TYPED,
      "page.js": 'import "hanoi-tower"; import "hanoi-tower/learn";',
    };
    for (const [file, text] of Object.entries(files)) writeFileSync(`${app}/${file}`, text);
    // A shared target folder spares the git install from compiling the dependencies again.
    run(`npm install ${prepare(copy)}`, app, { CARGO_TARGET_DIR: `${ROOT}/target/git-install` });

    expect(run("node solve.js", app)).toBe("[[],[],[4,3,2,1]] optimal\n");
    run(`"${ROOT}/node_modules/.bin/tsc" --strict --noEmit --module nodenext --target es2022 typed.ts`, app);
    run(`"${ROOT}/node_modules/.bin/esbuild" page.js --bundle --outfile=bundle.js`, app);
    const bundle = site.add(readFileSync(`${app}/bundle.js`), { extension: ".js" });
    const tower = await embed('<hanoi-tower disks="2"></hanoi-tower>', `<script src="${bundle}"></script>`);
    await tower.expectTowers("2,1//");
    await tower.set({ panel: "build" });
    await expect(tower.button("Run")).toBeVisible();
    for (const folder of [copy, app]) rmSync(folder, { recursive: true });
  });
}
