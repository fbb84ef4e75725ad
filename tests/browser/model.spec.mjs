// What the public element cannot reach yet, or does not show: these use the model through harness.mjs.
import { readFileSync } from "node:fs";
import { compileScript, wasmBuild } from "../../scripts/compile.mjs";
import { test as base, expect, expectAccessible, ROOT } from "./support.mjs";

const test = base.extend({
  mount: async ({ embed, site }, use) => {
    const { code } = await compileScript("tests/browser/harness.mjs", await wasmBuild("build/wasm"), {});
    const script = `<meta charset="utf-8"><script src="${site.add(code, { extension: ".js" })}"></script>`;
    await use((attributes) => embed(`<hanoi-tower ${attributes}></hanoi-tower>`, script));
  },
});

// CPython's own trace of a program whose second call has its pegs in the wrong order. Its fifth move is illegal.
const TRACE = JSON.parse(readFileSync(`${ROOT}/tests/data/traces/second-call.json`, "utf8"));

async function openTrace(mount) {
  const tower = await mount('disks="5" panel="recursion" speed="8"');
  await tower.element.evaluate((element, trace) => element.openTrace(trace, { disks: 3 }), TRACE);
  return {
    tower,
    line: tower.panel.locator("pre [aria-current]"),
    stack: tower.panel.getByRole("listitem"),
    bars: tower.element.getByRole("listbox", { name: /Call tree/ }).getByRole("option"),
  };
}

test("the panel steps through a recorded program, up to the move that is refused and back", async ({ mount, page }) => {
  const { tower, line, stack } = await openTrace(mount);
  await expect(tower.panel.locator("pre")).toHaveText(TRACE.source);
  await tower.button("Step into").click();
  await expect(line).toHaveText(/def shift/);
  await tower.button("Step over").click();
  await expect(line).toHaveText(/shift\(n - 1, src, via, dst\)/);
  await tower.expectTowers("3,1/2/");
  for (let step = 0; step < 4; step++) await tower.button("Step into").click();

  await expect(tower.status).toHaveText(/not allowed. Disk 2 cannot go on C: it is larger than disk 1./);
  await expect(line).toHaveText(/move\(src, dst\)/);
  await expect(stack).toHaveText([
    /shift\s+n=3 src=A dst=C via=B\s+shift.*waits/,
    /shift\s+n=2 src=B dst=A via=C\s+shift.*waits/,
    /shift\s+n=1 src=B dst=C via=A\s+def shift/,
  ]);
  await expect(tower.button("Step into")).toHaveAttribute("aria-disabled", "true");
  await tower.expectTowers("3/2/1");
  await expectAccessible(page);

  for (let step = 0; step < 4; step++) await tower.button("Back").click();
  await expect(stack).toHaveText([/n=3 src=A dst=C via=B/]);
  await tower.expectTowers("3,1/2/");
});

test("the call tree and playback follow a recorded program", async ({ mount }) => {
  const { tower, stack, bars } = await openTrace(mount);
  await expect(bars).toHaveCount(4);
  await expect(bars.nth(1)).toHaveAccessibleName("shift(2, A, B, C), 3 moves");
  await bars.last().click();
  await expect(stack.last()).toHaveText(/n=1 src=C dst=A via=B/);
  await tower.expectTowers("3/2/1");
  await tower.button("Replay").click();
  await expect(tower.readout).toContainText("Move 4");
  await expect(tower.button("Solve")).toBeVisible();
  await tower.button("Step out").click();
  await expect(tower.status).toHaveText(/not allowed/);
  await tower.button("Solve").click();
  await expect(tower.status).toHaveText(/Solved/);
});

test("a closed panel asks nothing of the model", async ({ mount }) => {
  const tower = await mount('panel="none" speed="8"');
  await tower.element.evaluate((element) => {
    element.asked = new Set();
    for (const name of ["debugger", "checker", "queries"]) {
      const get = (part, member) => element.asked.add(`${name}.${member}`) && part[member];
      element.model[name] = new Proxy(element.model[name], { get });
    }
  });
  const asked = () => tower.element.evaluate((element) => [...element.asked]);
  await tower.button("Solve").click();
  await expect(tower.status).toHaveText(/Solved/);
  expect(await asked()).toEqual([]);
  await tower.tab("Moves").click();
  expect(await asked()).toContain("queries.moveRows");
  expect(await asked()).not.toContain("queries.map");
});
