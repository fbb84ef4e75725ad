import { expect, test } from "./support.mjs";

async function openDialog(open, query) {
  const tower = await open(query);
  await tower.button("Puzzle").click();
  return [tower, tower.element.getByRole("dialog")];
}

test("a move against the rules says why", async ({ open }) => {
  for (const [rules, why] of [
    ["cyclic", "Disks go only A to B, B to C and C to A."],
    ["adjacent", "No disk goes between A and C."],
  ]) {
    const tower = await open(`rules=${rules}`);
    await expect(tower.status).toContainText(why);
    await tower.drag("AC");
    await expect(tower.status).toHaveText(`A move from A to C is not allowed. ${why}`);
    await tower.expectTowers("3,2,1//");
  }
});

test("what is not proven is called best known, and no move there is called wasted", async ({ open }) => {
  const tower = await open("disks=12&pegs=5&speed=100&panel=moves&assisted=1");
  await tower.keys("AE");
  await expect(tower.readout).toContainText("to go (maybe fewer)");
  await tower.keys("EA");
  await expect(tower.readout).toContainText("47 to go (best known)");
  await expect(tower.element).not.toContainText("wasted");
  await tower.button("Solve").click();
  await expect(tower.status).toHaveText("Solved in 49 moves. That is 2 more than the fewest known. Played with help.");
});

test("the dialog compares the variants, and refuses by name what is not solved", async ({ open }) => {
  const [tower, dialog] = await openDialog(open, "disks=5&played=AC");
  await expect(dialog.getByRole("cell")).toHaveText(["31", "163", "242", "13", "11", "9", "9", "9"]);
  await dialog.getByLabel("Pegs").selectOption("5");
  await dialog.getByLabel("Rules").selectOption("cyclic");
  await tower.button("Start puzzle").click();
  await expect(dialog.getByRole("alert")).toHaveText(/^Rules: with 5 pegs/);
  await tower.button("Cancel").click();
  await tower.expectTowers("5,4,3,2//1");
});

test("the start and goal are arranged by dragging, tapping, keys or text", async ({ open, page }) => {
  const [tower, dialog] = await openDialog(open, "");
  const [start, goal] = ["start", "goal"].map((side) => dialog.getByRole("slider", { name: `Arrange the ${side}` }));
  await start.locator('[data-disk="3"]').dragTo(start.locator("div").nth(1));
  await start.locator('[data-disk="2"]').click();
  await start.locator("div").nth(2).click();
  await expect(dialog.getByLabel("Start as text")).toHaveValue("1/3/2");
  await dialog.getByLabel("Goal as text").fill("1,3//2");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("is on top of the smaller");
  await dialog.getByLabel("Goal as text").fill("b");
  await page.keyboard.press("Enter");
  for (const key of ["ArrowDown", "End"]) await goal.press(key);
  await expect(goal).toHaveAttribute("aria-valuetext", "Disk 2 on C");
  await goal.press("ArrowLeft");
  await expect(goal).toHaveAttribute("aria-valuetext", "Disk 2 on B");
  await goal.press("Home");
  await expect(goal).toHaveAttribute("aria-valuetext", "Disk 2 on A");
  await tower.button("Start puzzle").click();
  expect(await tower.options()).toMatchObject({ start: "1/3/2", goal: "2/3,1/" });
  await expect(tower.status).toContainText("Make it look like the goal");
  await expect(tower.peg("B")).toHaveAccessibleName("Peg B: disk 3; goal: disks 3, 1, bottom to top");
});

test("a scramble goes into the link as the position itself", async ({ open, page }) => {
  const [tower] = await openDialog(open, "disks=20");
  await tower.button("Scramble start").click();
  await tower.button("Start puzzle").click();
  await expect(page).toHaveURL(new RegExp(`start=${(await tower.towers()).join("/")}&`));
});

test("the presets are the puzzles that they name", async ({ open }) => {
  for (const [name, total] of [
    ["Reve's puzzle: 4 pegs", 33],
    ["The largest disk moves twice", 5],
    ["Visit every position", 26],
  ]) {
    const [tower] = await openDialog(open, "");
    await tower.button(name).click();
    await tower.button("Hint").click();
    await expect(tower.readout).toContainText(`of ${total}`);
  }
});

test("each variant steps through its own listing, and the map has only its moves", async ({ open }) => {
  const reves = await open("disks=4&pegs=4&move=3&panel=recursion");
  await expect(reves.panel.locator("pre [aria-current]")).toHaveText(/move\(source, target\)/);
  await expect(reves.panel.locator(".stack .values").nth(1)).toHaveText("n=3 source=A target=D spares=[C]");
  const adjacent = await open("disks=2&rules=adjacent&move=3&panel=recursion");
  await expect(adjacent.panel.locator("pre [aria-current]")).toHaveText(/move\(n, source, spare\)/);
  await adjacent.tab("Map").click();
  expect((await adjacent.panel.locator("path.edges").getAttribute("d")).match(/M/g)).toHaveLength(16);
});

test("another number of disks keeps the start and goal pegs", async ({ open }) => {
  const [tower, dialog] = await openDialog(open, "disks=4&goal=B");
  await dialog.getByLabel("Disks", { exact: true }).fill("5");
  await tower.button("Start puzzle").click();
  expect(await tower.options()).toMatchObject({ disks: "5", goal: "B" });
});

test("a disk picked up in the dialog is put down when the number of disks changes", async ({ open }) => {
  const tower = await open("disks=6");
  await tower.button("Puzzle").click();
  const dialog = tower.element.getByRole("dialog");
  const start = dialog.getByRole("slider", { name: "Arrange the start" });
  await start.locator('[data-disk="6"]').click();
  for (const [disks, position] of [
    ["3", "3,2,1//"],
    ["4", "4,3,2,1//"],
  ]) {
    await dialog.getByLabel("Disks", { exact: true }).fill(disks);
    await dialog.getByLabel("Disks", { exact: true }).press("Enter");
    await start.locator("div").nth(1).click();
    await expect(dialog.getByLabel("Start as text")).toHaveValue(position);
  }
});
