// The Puzzle dialog never discards what was typed or arranged.

import { compileScript, wasmBuild } from "../../scripts/compile.mjs";
import { expect, expectAccessible, PHONE, test } from "./support.mjs";

function dialogOf(tower) {
  const box = tower.element.getByRole("dialog");
  const labels = { disks: "Disks", start: "Start as text", goal: "Goal as text" };
  const field = (name) => (name === "pegs" ? box.getByLabel("Pegs") : box.getByLabel(labels[name], { exact: true }));
  return {
    box,
    field,
    problem: box.getByRole("alert"),
    arranger: box.getByRole("slider", { name: "Arrange the start" }),
    open: () => tower.button("Puzzle").click(),
    async enter(name, text) {
      if (name === "pegs") return field(name).selectOption(text);
      await field(name).fill(text);
      await field(name).press("Enter");
    },
    async expectFields(values) {
      for (const [name, value] of Object.entries(values)) await expect(field(name), name).toHaveValue(value);
    },
  };
}

async function openDialog(open, query = "") {
  const tower = await open(query);
  const dialog = dialogOf(tower);
  await dialog.open();
  return [tower, dialog];
}

test("positions of two sizes are both kept, until one is mended", async ({ open }) => {
  const [tower, dialog] = await openDialog(open);
  await dialog.enter("start", "3,1/2/");
  await dialog.enter("goal", "/2,1/");
  await dialog.expectFields({ disks: "3", start: "3,1/2/", goal: "/2,1/" });
  await tower.button("Start puzzle").click();
  await expect(dialog.problem).toHaveText(/^Goal: .*number of disks, 3, but it has 2/);
  await dialog.enter("start", "1//2");
  await tower.button("Start puzzle").click();
  await tower.expectTowers("1//2");
  expect(await tower.options()).toMatchObject({ disks: "2", goal: "B" });
});

test("a position of another size, typed key by key, takes a plain tower along", async ({ open }) => {
  const [, dialog] = await openDialog(open, "goal=B");
  await dialog.field("start").clear();
  await dialog.field("start").pressSequentially("2,1//5,4");
  await expect(dialog.problem).toHaveCount(0);
  await dialog.field("start").pressSequentially("/3\n");
  await dialog.expectFields({ disks: "5", pegs: "4", start: "2,1//5,4/3", goal: "/5,4,3,2,1//" });
  await expect(dialog.problem).toHaveCount(0);
});

test("other numbers of pegs and disks keep the arrangement, and going back loses nothing", async ({ open }) => {
  const [, dialog] = await openDialog(open, "disks=4&pegs=4");
  await dialog.arranger.locator('[data-disk="4"]').dragTo(dialog.arranger.locator("div").nth(1));
  await dialog.arranger.locator('[data-disk="1"]').dragTo(dialog.arranger.locator("div").nth(3));
  for (const [name, value, start, goal] of [
    ["pegs", "5", "3,2/4//1/", "////4,3,2,1"],
    ["pegs", "3", "3,2/4/1", "//4,3,2,1"],
    ["disks", "5", "3,2/5,4/1", "//5,4,3,2,1"],
    ["disks", "99", "3,2/5,4/1", "//5,4,3,2,1"],
    ["disks", "2", "2//1", "//2,1"],
    ["pegs", "4", "2///1", "///2,1"],
    ["disks", "4", "3,2/4//1", "///4,3,2,1"],
  ]) {
    await dialog.enter(name, value);
    await dialog.expectFields({ [name]: value, start, goal });
  }
});

test("a refused text outlasts edits of every other field, and never starts a puzzle", async ({ open }) => {
  const [tower, dialog] = await openDialog(open, "played=AB");
  for (const refused of ["1,3//2", ""]) {
    await dialog.enter("start", refused);
    await dialog.enter("goal", "B");
    await tower.button("Scramble goal").click();
    await dialog.enter("pegs", "4");
    await dialog.enter("disks", "5");
    await tower.button("Start puzzle").click();
    await dialog.expectFields({ start: refused });
    await expect(dialog.problem).toHaveText(/^Start: /);
  }
  expect(await tower.made()).toBe(1n);
});

test("a tapped disk is put down by Cancel, Escape and a change of size", async ({ open, page }) => {
  const [tower, dialog] = await openDialog(open, "disks=6");
  const reopenAfter = (close) => () => close().then(dialog.open);
  for (const [interrupt, start] of [
    [reopenAfter(() => tower.button("Cancel").click()), "6,5,4,3,2,1//"],
    [reopenAfter(() => page.keyboard.press("Escape")), "6,5,4,3,2,1//"],
    [() => dialog.enter("pegs", "4"), "6,5,4,3,2,1///"],
    [() => dialog.enter("disks", "3"), "3,2,1///"],
  ]) {
    await dialog.arranger.locator('[data-disk="6"]').click();
    await expect(dialog.arranger.locator("[data-taken]")).toHaveCount(1);
    await interrupt();
    await dialog.arranger.locator("div").nth(1).click();
    await dialog.expectFields({ start });
  }
});

const DEVICES = {
  "low laptop": { viewport: { width: 1280, height: 640 } },
  "tall screen": { viewport: { width: 1440, height: 1100 } },
  phone: { ...PHONE, viewport: { width: 412, height: 840 } },
};

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(name, () => {
    test.use(device);

    test("Start puzzle stays where it is, so a mended position starts with one click", async ({ open, page }) => {
      const [tower, dialog] = await openDialog(open);
      const place = () => tower.centre(tower.button("Start puzzle"));
      const before = await place();
      await dialog.enter("start", "1,3//2");
      await expect(dialog.problem).toBeInViewport({ ratio: 1 });
      expect(await place()).toEqual(before);
      await dialog.field("start").fill("4,3,1//2");
      await (device.hasTouch ? page.touchscreen.tap(before.x, before.y) : page.mouse.click(before.x, before.y));
      await tower.expectTowers("4,3,1//2");
    });
  });
}

test("Escape keeps the draft, even half typed; with no edit the dialog follows the board", async ({ open, page }) => {
  const [tower, dialog] = await openDialog(open);
  await page.keyboard.press("Escape");
  await tower.button("More disks").click();
  await dialog.open();
  await dialog.expectFields({ disks: "4" });
  await dialog.field("goal").fill("4,1/");
  await page.keyboard.press("Escape");
  await expect(dialog.box).toBeHidden();
  await page.keyboard.press("Enter");
  await dialog.expectFields({ goal: "4,1/" });
  await expect(dialog.problem).toBeVisible();
});

for (const [leave, start] of [
  ["Cancel", "3,2,1//"],
  ["The largest disk moves twice", "3//2,1"],
]) {
  test(`after "${leave}" it shows the board's puzzle, and one click brings the edits back`, async ({ open, page }) => {
    const [tower, dialog] = await openDialog(open);
    const bringBack = tower.button("Bring back my edits");
    await dialog.enter("start", "4,1/3/2");
    await tower.button(leave).click();
    await expect(tower.button("Puzzle")).toBeFocused();
    // A visit with no edit must not push the edits out.
    await dialog.open();
    await tower.button("Cancel").click();
    await dialog.open();
    await dialog.expectFields({ start });
    if (leave === "Cancel") await expectAccessible(page);
    await bringBack.click();
    await dialog.expectFields({ disks: "4", start: "4,1/3/2" });
    await expect(dialog.arranger).toBeFocused();
    await tower.button("Start puzzle").click();
    await tower.expectTowers("4,1/3/2");
    await dialog.open();
    await dialog.expectFields({ start: "4,1/3/2" });
    await expect(bringBack).toHaveCount(0);
  });
}

test("notes that went through JSON open the dialog with its draft, except in an exercise", async ({ embed, site }) => {
  const { code } = await compileScript("tests/browser/harness.mjs", await wasmBuild("build/wasm"), {});
  const script = `<meta charset="utf-8"><script src="${site.add(code, { extension: ".js" })}"></script>`;
  const tower = await embed("<hanoi-tower></hanoi-tower>", script);
  const dialog = dialogOf(tower);
  await dialog.open();
  await dialog.enter("start", "3,1/2/");
  await dialog.enter("disks", "2");
  await dialog.field("goal").fill("2/");
  const saved = await tower.element.evaluate(({ controller }) => JSON.stringify(controller.notes));
  const reload = async (attributes) => {
    await embed(`<hanoi-tower ${attributes}></hanoi-tower>`, script);
    await tower.element.evaluate(({ controller }, notes) => {
      Object.assign(controller.notes, JSON.parse(notes));
      controller.changed();
    }, saved);
  };
  await reload("");
  await dialog.expectFields({ disks: "2", start: "1/2/", goal: "2/" });
  await dialog.enter("disks", "3");
  await dialog.expectFields({ start: "3,1/2/" });
  await reload('controls="hand"');
  await expect(dialog.box).toBeHidden();
});

test("a typed position comes back after Scramble, and after a second cancelled draft", async ({ open }) => {
  const tower = await open("");
  const start = tower.element.getByLabel("Start as text");
  await tower.button("Puzzle").click();
  await start.fill("6,2/4,1/5,3");
  for (const _ of [1, 2, 3]) await tower.button("Scramble start").click();
  await tower.button("Cancel").click();
  await tower.button("Puzzle").click();
  for (const _ of [1, 2]) await tower.button("Bring back my edits").click();
  await expect(start).toHaveValue("6,2/4,1/5,3");
});
