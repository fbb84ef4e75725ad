// What the build makes: types that follow Rust, scripts that old browsers can read, and their licences.
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parse } from "acorn";
import { expect, ROOT, test } from "./support.mjs";

const read = (path) => readFileSync(`${ROOT}/${path}`, "utf8");
const inlineScripts = () =>
  [...read("dist/index.html").matchAll(/<script[^>]*>(.*?)<\/script>/gs)].map(([, code]) => code);

test("nothing that crosses the wasm boundary is `any`", () => {
  // What follows the exports describes the raw module, which only the generated bindings call.
  const [exports] = read("build/wasm/hanoi_tower.d.ts").split("export type InitInput");
  const code = exports.replace(/\/\*.*?\*\//gs, "");
  expect(code).toContain("state(): State;");
  expect(code.split("\n").filter((line) => /\bany\b/.test(line))).toEqual([]);
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("a name that changes in Rust fails the type checker", ({}, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  const settings = {
    extends: `${ROOT}/tsconfig.json`,
    compilerOptions: { paths: { "#wasm": ["./wasm.d.ts"] }, noEmit: true, emitDeclarationOnly: false },
  };
  writeFileSync(`${outputDir}/tsconfig.json`, JSON.stringify(settings));
  const passesWithout = (name) => {
    writeFileSync(`${outputDir}/wasm.d.ts`, read("build/wasm/hanoi_tower.d.ts").replaceAll(name, "renamed"));
    return spawnSync(`${ROOT}/node_modules/.bin/tsc`, ["--project", outputDir]).status === 0;
  };
  const names = ["noSuchName", "isAssisted", "first_wasted", "rodTop", "must-clear", "autoplay", "mark_call"];
  expect(names.filter(passesWithout)).toEqual(["noSuchName"]);
});

test("each script carries the notices and conditions of what is in it", () => {
  const words = (text) => text.replace(/\s+/g, " ").trim();
  const noticeOf = (script) => words(/^\/\*!(.*?)\*\//s.exec(script)[1]);
  const [page, element] = inlineScripts();
  const [own, lit, fflate] = ["LICENSE", "node_modules/lit-html/LICENSE", "node_modules/fflate/LICENSE"].map(read);
  const crates = ["wasm-bindgen: Copyright", "tsify: Copyright", "serde", "Rust standard library", "UNICODE LICENSE"];
  for (const [script, licences, names] of [
    [read("dist/engine.mjs"), [own], crates],
    [read("dist/hanoi.js"), [own, lit], crates],
    [read("dist/hanoi-learn.js"), [own, lit], crates],
    [element, [own, lit], crates],
    [page, [own, lit, fflate], []],
  ]) {
    // Each licence is a title and then paragraphs, the copyright first.
    const paragraphs = licences.flatMap((licence) => licence.split(/\n\s*\n/).slice(1));
    for (const needed of [...paragraphs, ...names]) expect(noticeOf(script)).toContain(words(needed));
  }
});

test.describe("a browser that is too old gets a sentence", () => {
  const SENTENCE = /too old.*Safari 16\.4/;

  test("Safari 14 can read the scripts, and anything can read the last", () => {
    const [page, element, last, learn] = inlineScripts();
    for (const [code, ecmaVersion] of [
      [page, 2020],
      [element, 2020],
      [learn, 2020],
      [last, 3],
    ]) {
      expect(() => parse(code, { ecmaVersion })).not.toThrow();
    }
  });

  test("where it lacks what Safari 16.4 brought", async ({ page, site }) => {
    await page.addInitScript(() => {
      delete window.DecompressionStream;
      if (location.search.includes("sheets")) {
        for (const owner of [Document, ShadowRoot]) delete owner.prototype.adoptedStyleSheets;
        window.CSSStyleSheet = undefined;
      }
    });
    for (const query of ["", "sheets"]) {
      await page.goto(site.page(query));
      await expect(page.getByRole("alert")).toHaveText(SENTENCE);
    }
  });

  test("where it cannot read the element's script", async ({ page, site }) => {
    await page.goto(site.add(read("dist/index.html").replace("</script>\n<script id=", "</script>\n<script type=")));
    await expect(page.getByRole("alert")).toHaveText(SENTENCE);
  });
});

test("with no native base64 decoder, the wasm still loads", async ({ open, page }) => {
  await page.addInitScript(() => delete Uint8Array.fromBase64);
  await (await open("played=AC")).expectTowers("3,2//1");
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a test's needs from this pattern
test("the set-up replaces tools of the wrong version, from their lock files", ({}, { outputDir }) => {
  // It looks in its own tool folder first, so stand-ins there hide the machine's tools.
  const bin = `${outputDir}/cargo/bin`;
  mkdirSync(bin, { recursive: true });
  const standIns = {
    "wasm-pack": "echo wasm-pack 0.13.1",
    "wasm-bindgen": "echo wasm-bindgen 0.2.99",
    cargo: `echo "$*" >> "${outputDir}/calls"`,
    ...Object.fromEntries(["micromamba", "mamba", "conda"].map((name) => [name, "exit 1"])),
  };
  for (const [name, script] of Object.entries(standIns)) {
    writeFileSync(`${bin}/${name}`, `#!/bin/sh\n${script}\n`);
    chmodSync(`${bin}/${name}`, 0o755);
  }
  const { status } = spawnSync(`${ROOT}/scripts/setup.sh`, ["test"], {
    env: { ...process.env, HANOI_TOOLS: outputDir },
  });
  const installs = readFileSync(`${outputDir}/calls`, "utf8").match(/^install .*/gm);
  expect([status, installs]).toEqual([
    0,
    [
      expect.stringMatching(/--locked .* wasm-bindgen-cli@0\.2\.\d+$/),
      expect.stringMatching(/--locked .* wasm-pack@0\.14/),
    ],
  ]);
});
