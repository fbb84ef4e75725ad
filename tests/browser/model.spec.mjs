// What the public element does not show: this uses the model through harness.mjs.
import { compileScript, wasmBuild } from "../../scripts/compile.mjs";
import { test as base, expect } from "./support.mjs";

const test = base.extend({
  mount: async ({ embed, site }, use) => {
    const { code } = await compileScript("tests/browser/harness.mjs", await wasmBuild("build/wasm"), {});
    const script = `<meta charset="utf-8"><script src="${site.add(code, { extension: ".js" })}"></script>`;
    await use((attributes) => embed(`<hanoi-tower ${attributes}></hanoi-tower>`, script));
  },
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
