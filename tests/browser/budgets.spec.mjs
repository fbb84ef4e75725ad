import { execFileSync, execSync } from "node:child_process";
import { dice, someMoves } from "./seeded.mjs";
import { expect, ROOT, test } from "./support.mjs";

test("hanoi.js gzips to at most 220,000 bytes", () => {
  expect(execSync("gzip -9 < dist/hanoi.js", { cwd: ROOT }).length).toBeLessThanOrEqual(220_000);
});

test("100,000 hand moves open on 4 and 5 pegs within ten times as long as on 8", async ({ embed }) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  const timeToOpen = async (disks, pegs) => {
    const towers = Array.from({ length: pegs }, (_, peg) =>
      peg ? [] : Array.from({ length: disks }, (_, at) => disks - at),
    );
    const played = someMoves(dice(7), { options: {}, towers }, 100_000).join(".");
    return tower.element.evaluate(
      (element, options) => {
        const timed = () => {
          element.setAttribute("played", "");
          element.moves_made();
          const start = performance.now();
          for (const [name, value] of Object.entries(options)) element.setAttribute(name, value);
          return element.moves_made() === 100_000n ? performance.now() - start : Number.NaN;
        };
        // A busy machine only ever adds time.
        return Math.min(timed(), timed(), timed());
      },
      { disks, pegs, played },
    );
  };
  const onEight = await timeToOpen(10, 8);
  for (const [disks, pegs] of [
    [10, 4],
    [8, 5],
  ]) {
    expect(await timeToOpen(disks, pegs), `${pegs} pegs`).toBeLessThan(10 * onEight);
  }
});

/** Runs wherever the wasm will, before it loads. `wasmMemory` is then its memory, which it keeps private. */
function noteWasmMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(module, imports) {
      super(module, imports);
      globalThis.wasmMemory = this.exports.memory;
    }
  };
}

test("a loop that makes 200,000 games grows the memory only a few times", () => {
  // Each growth can cost V8 a collection over every game so far, which is what would make the loop quadratic.
  // `make bench` times it.
  const loop = `(${noteWasmMemory})();
    const { default: init, Hanoi } = await import("./dist/engine.mjs");
    await init();
    const sizes = new Set();
    for (let game = 0; game < 200_000; game++) new Hanoi(10).next_move() && sizes.add(wasmMemory.buffer.byteLength);
    console.log(String(sizes.size));`;
  const growths = Number(execFileSync("node", ["--input-type=module", "--eval", loop], { cwd: ROOT }));
  expect(growths).toBeGreaterThan(0);
  expect(growths).toBeLessThan(60);
});

const DENSEST = [Buffer.from("AB\nBA\n"), /after 2,097,152 moves/];
for (const [name, files] of Object.entries({
  "one file after another": [DENSEST, [Buffer.from("汉诺塔\n"), /No moves were found/], DENSEST],
  "a file that triples as it is decoded": [[Buffer.from([0x80]), /No moves were found/]],
})) {
  test(`checking ${name} takes at most four times the text in wasm memory`, async ({ open, page }) => {
    // Too many moves for `played`, whose text takes up to 8 MB besides, whatever the size of the file.
    const BYTES = 6 << 20;
    await page.addInitScript(noteWasmMemory);
    const tower = await open("panel=check");
    const memory = () => page.evaluate(() => wasmMemory.buffer.byteLength);
    const before = await memory();
    for (const [unit, outcome] of files) {
      const file = { name: "out.txt", mimeType: "text/plain", buffer: Buffer.alloc(BYTES, unit) };
      await tower.panel.getByLabel("Choose files").setInputFiles(file);
      await expect(tower.panel.locator(".report")).toHaveText(outcome, { timeout: 45_000 });
      expect((await memory()) - before).toBeLessThanOrEqual(4 * BYTES);
    }
  });
}

test("paused, hidden or scrolled away, an element asks for no frames and no timers", async ({ embed, page }) => {
  await page.addInitScript(() => {
    window.requests = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const request = window[name];
      window[name] = (...values) => ++window.requests && request(...values);
    }
  });
  const tower = await embed(
    '<hanoi-tower disks="20" panel="recursion"></hanoi-tower><div style="height:3000px"></div>',
  );
  const requestsInAWhile = async () => {
    const before = await page.evaluate(() => window.requests);
    await page.waitForTimeout(600);
    return (await page.evaluate(() => window.requests)) - before;
  };
  const hideTab = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await expect.poll(requestsInAWhile).toBe(0);
  await tower.button("Solve").click();
  for (const setAway of [
    (isAway) => page.evaluate((top) => scrollTo(0, top), isAway ? 2000 : 0),
    (isAway) => tower.set({ hidden: isAway ? "" : null }),
    hideTab,
  ]) {
    await setAway(true);
    await expect.poll(requestsInAWhile).toBe(0);
    await setAway(false);
    await expect.poll(requestsInAWhile).toBeGreaterThan(5);
  }
  await tower.button("Pause").click();
  await expect.poll(requestsInAWhile).toBe(0);
});
