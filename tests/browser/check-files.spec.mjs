import { mkdirSync, writeFileSync } from "node:fs";
import {
  CLASS,
  CRASH,
  copies,
  drop,
  faulty,
  green,
  headline,
  holdFiles,
  pick,
  report,
  row,
  rows,
  solution,
} from "./check-support.mjs";
import { expect, frames, test } from "./support.mjs";

test("a class is held to its commonest puzzle, which the heading names", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await pick(tower, CLASS);
  await expect(headline(tower)).toHaveText("14 of 30 solve 4 disks from A to C");
  await expect(headline(tower)).toBeInViewport({ ratio: 1 });
  await expect(green(tower)).toHaveCount(14);
  await expect(row(tower, "crashed-0")).toContainText("Crashed");
  await expect(row(tower, "one-line-0")).toContainText("Unfinished");
  await row(tower, "wrong-peg-0").click();
  await expect(report(tower)).toContainText("Does not solve 4 disks from A to C");
  await tower.expectTowers("/4,3,2,1/");
  await tower.panel.getByLabel("3 disks from A to C").check();
  await expect(headline(tower)).toHaveText("1 of 30 solves 3 disks from A to C");
});

for (const [name, files, expected, greens] of [
  [
    "stubs and crashes do not outvote a solution",
    { ...copies("a", 2, solution(1)), ...copies("b", 2, solution(2) + CRASH), c: solution(4) },
    "1 of 5 solves 4 disks from A to C",
    1,
  ],
  ["a tie goes to the chosen puzzle", { a: solution(4), b: solution(3) }, "1 of 2 solves 3 disks from A to C", 1],
  [
    "a tie goes against the spare peg",
    { a: solution(4, "ABC"), b: solution(4) },
    "1 of 2 solves 4 disks from A to C",
    1,
  ],
  [
    "a crash after the last move is not counted",
    { a: solution(4) + CRASH, b: solution(4) },
    "1 of 2 solves 4 disks from A to C",
    1,
  ],
  ["nothing may be readable", { a: "", b: "Hello" }, "None of the 2 files could be read", 0],
]) {
  test(`in a class, ${name}`, async ({ open }) => {
    const tower = await open("panel=check");
    await pick(tower, files);
    await expect(headline(tower)).toHaveText(expected);
    await expect(green(tower)).toHaveCount(greens);
  });
}

test("a class that ends on the spare peg is green only once that is stated", async ({ open }) => {
  const tower = await open("panel=check");
  await pick(tower, copies("a", 3, solution(4, "ABC")));
  await expect(headline(tower)).toHaveText("3 of 3 solve 4 disks from A to B");
  await expect(green(tower)).toHaveCount(0);
  await tower.button("4 disks from A to B").click();
  await expect(green(tower)).toHaveCount(3);
});

for (const [width, height] of [
  [1200, 760],
  [360, 740],
]) {
  test(`the files stay put when a row is clicked, at ${width} pixels`, async ({ open, page }) => {
    await page.setViewportSize({ width, height });
    const tower = await open("panel=check&speed=8");
    await pick(tower, { ...CLASS, [`${"long".repeat(40)}.txt`]: faulty(4) });
    await expect(headline(tower)).toContainText("of 31");
    await expect(headline(tower)).toBeInViewport({ ratio: 1 });
    for (const name of ["one-line-0", "faulty-0", "empty-0"]) {
      await row(tower, name).scrollIntoViewIfNeeded();
      const before = await row(tower, name).boundingBox();
      await row(tower, name).click();
      await expect(report(tower)).toContainText(name);
      await frames(page);
      expect(Math.abs((await row(tower, name).boundingBox()).y - before.y)).toBeLessThan(2);
      await expect(report(tower).getByRole("heading")).toBeInViewport();
    }
    const overflow = (box) => box.scrollWidth - box.clientWidth;
    expect([await tower.panel.evaluate(overflow), await tower.panel.getByRole("list").evaluate(overflow)]).toEqual([
      0, 0,
    ]);
  });
}

test("a further file is added, and one of the same name takes its place", async ({ open }) => {
  const tower = await open("panel=check");
  await drop(tower.panel, CLASS);
  await expect(headline(tower)).toContainText("14 of 30");
  await drop(tower.panel, { "late.txt": solution(4) });
  await expect(headline(tower)).toContainText("15 of 31");
  await expect(row(tower, "late.txt")).toBeInViewport();
  await drop(tower.panel, { "faulty-3.txt": solution(4) });
  await expect(headline(tower)).toContainText("16 of 31");
  await expect(tower.panel).toContainText("same name: faulty-3.txt");
  await tower.button("Clear").click();
  await expect(rows(tower)).toHaveCount(0);
  await expect(tower.status).not.toContainText("of 31");
});

test("a file that is dragged onto the board is checked", async ({ open, page }, { outputDir }) => {
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(`${outputDir}/out.txt`, solution(2));
  const tower = await open("panel=map&speed=8");
  const session = await page.context().newCDPSession(page);
  const place = await tower.centre(tower.peg("B"));
  const data = { items: [], files: [`${outputDir}/out.txt`], dragOperationsMask: 1 };
  const drag = (type) => session.send("Input.dispatchDragEvent", { type, ...place, data });
  await drag("dragEnter");
  await drag("dragOver");
  await expect(tower.element.getByText("Drop to check")).toBeVisible();
  await drag("drop");
  await expect(headline(tower)).toHaveText("Solves 2 disks from A to C");
  await expect(tower.element.getByText("Drop to check")).toBeHidden();
});

test("a drop beside the element is the host's, and an exercise neither checks one nor lets it open", async ({
  embed,
  page,
}) => {
  const tower = await embed('<hanoi-tower controls="hand" played="AB"></hanoi-tower>');
  const files = { "out.txt": solution(3) };
  expect(await drop(page.getByRole("heading", { name: "Course" }), files)).toBe(false);
  expect(await drop(tower.peg("A"), files)).toBe(true);
  await expect(tower.status).toHaveText("Files cannot be checked here.");
  await expect(tower.tab("Check")).toHaveCount(0);
  await tower.expectTowers("3,2/1/");
  await tower.set({ controls: null });
  expect(await drop(tower.peg("A"), files)).toBe(true);
  await expect(headline(tower)).toHaveText("Solves 3 disks from A to C");
});

test("a file's name cannot reorder text, or be markup", async ({ open }) => {
  const tower = await open("panel=check");
  await drop(tower.panel, { "a\u202etxt.exe": solution(3), "b\u200f\u061c": solution(3), "<b>שלום": faulty(3) });
  await expect(rows(tower).locator("bdi")).toHaveText(["a\ufffdtxt.exe", "b\ufffd\ufffd", "<b>שלום"]);
  await expect(headline(tower)).toContainText("2 of 3");
  await row(tower, "txt.exe").click();
  await expect(report(tower).locator("bdi")).toHaveText("a\ufffdtxt.exe");
});

test("a replay never changes the puzzle on offer", async ({ open }) => {
  const tower = await open("disks=4&panel=check&speed=8");
  await pick(tower, { ...copies("three", 2, solution(3)), four: solution(4) });
  await expect(headline(tower)).toContainText("2 of 3");
  await row(tower, "three-0").click();
  await tower.expectTowers("//3,2,1");
  await tower.button("Reset").click();
  await tower.panel.getByLabel("4 disks from A to C").check();
  await expect(headline(tower)).toHaveText("1 of 3 solves 4 disks from A to C");
});

test("a drop, a new puzzle and another tab in the middle of a check all count", async ({ open, page }) => {
  const tower = await open("disks=2&panel=check");
  const release = await holdFiles(page);
  await drop(tower.panel, CLASS);
  await expect(headline(tower)).toHaveText("Checking 30 files…");
  await row(tower, "one-line-0").click();
  await drop(tower.peg("A"), { "late.txt": solution(3) });
  await tower.button("More disks").click();
  await tower.tab("Play").click();
  await release();
  await tower.tab("Code").click();
  await expect(headline(tower)).toHaveText("2 of 31 solve 3 disks from A to C");
  await tower.expectTowers("3,2,1//");
});

test("Clear in the middle of a check calls it off", async ({ open, page }) => {
  const tower = await open("panel=check");
  const release = await holdFiles(page);
  await drop(tower.panel, { "out.txt": solution(4) });
  await tower.button("Clear").click();
  await release();
  await frames(page, 20);
  await expect(tower.panel).not.toContainText(/Reading|Solves/);
  await tower.expectTowers("3,2,1//");
});
