import { readFileSync } from "node:fs";
import { downloaded, expect, ROOT, SHORTEST_3, test } from "./support.mjs";

const markedLine = (tower) => tower.panel.locator("pre [aria-current]");
const stack = (tower) => tower.panel.getByRole("list", { name: "Call stack" }).locator(".values");
const bars = (tower) => tower.element.getByRole("listbox", { name: /Call tree/ });

test("panels hold the solution back until asked, and then do not shift the board", async ({ open }) => {
  const tower = await open("panel=recursion");
  await tower.drag("AC");
  await expect(tower.panel).toContainText("def hanoi");
  await expect(tower.element.locator("[aria-current], .bars, .stack")).toHaveCount(0);
  await tower.tab("Moves").click();
  await expect(tower.panel.getByRole("listbox").getByRole("option")).toHaveText([/Start/, /Disk 1 from A to C/]);
  await tower.tab("Map").click();
  await expect(tower.panel).not.toContainText("shortest way");
  await tower.tab("Recursion").click();
  expect((await tower.options()).assisted).toBeUndefined();
  const before = await tower.element.locator("canvas").boundingBox();
  await tower.button("Show the solution").click();
  await expect(stack(tower)).toHaveCount(3);
  expect(await tower.element.locator("canvas").boundingBox()).toEqual(before);
  await tower.drag(SHORTEST_3.slice(3));
  await expect(tower.status).toHaveText(/with help/);
});

test("the tabs work by keyboard, and the panel closes", async ({ open }) => {
  const tower = await open();
  await tower.tab("Recursion").press("ArrowLeft");
  await expect(tower.tab("Map")).toBeFocused();
  await expect(tower.panel).toHaveAccessibleName("Map");
  await tower.button("Close panel").press("Enter");
  await expect(tower.panel).toHaveCount(0);
  await expect(tower.tab("Map")).toBeFocused();
});

test("stepping follows the listing shown, down through its base case and back", async ({ open }) => {
  const call = /hanoi\(n - 1, source, spare, target\)/;
  const lines = {
    python: [/def hanoi/, /def hanoi/, /return/, call, /move\(n/, /return/, /spare, target, source/, call],
    c: [/void hanoi/, /n == 1/, /move\(1/, call, /move\(n/],
  };
  for (const [code, expected] of Object.entries(lines)) {
    const tower = await open(`disks=2&code=${code}`);
    for (const line of expected) {
      await tower.button("Step into").click();
      await expect(markedLine(tower)).toHaveText(line);
    }
    for (const line of expected.toReversed()) {
      await expect(markedLine(tower)).toHaveText(line);
      await tower.button("Back").click();
    }
    await expect(markedLine(tower)).toHaveCount(0);
  }
});

test("the stack has real arguments, and the pegs have their roles", async ({ open }) => {
  const tower = await open("disks=4&move=6&panel=recursion");
  await expect(tower.panel.getByRole("listitem")).toHaveText([
    /n=4 source=A target=C spare=B\s+hanoi\(n - 1, source, spare, target\)\s+waits/,
    /n=3 source=A target=B spare=C\s+hanoi\(n - 1, spare, target, source\)\s+waits/,
    /n=2 source=C target=B spare=A\s+def hanoi/,
  ]);
  for (const [peg, role] of [
    ["A", /, spare peg:/],
    ["B", /, target peg:/],
    ["C", /, source, goal peg:/],
  ])
    await expect(tower.peg(peg)).toHaveAccessibleName(role);
  await expect(tower.panel).toContainText("is on A, so disk 2 can move from C to B");
});

test("step over carries the sub-tower across as one block, and step out finishes the call", async ({ open }) => {
  const tower = await open("disks=4&step=1");
  await tower.button("Step over").click();
  await expect.poll(() => tower.drawn()).toEqual([[4], [], []]);
  await tower.expectTowers("4/3,2,1/");
  await expect(stack(tower)).toHaveText(["n=4 source=A target=C spare=B"]);
  await tower.button("Step out").click();
  await tower.expectTowers("//4,3,2,1");
  expect([await tower.events("move"), (await tower.events("solved")).length]).toEqual([[], 1]);
});

test("off the textbook path it says so, shows the real plan and marks no line", async ({ open }) => {
  const tower = await open("played=AB&assisted=1&panel=recursion");
  await expect(tower.panel).toContainText("the solver made a new plan");
  await expect(tower.panel.locator(".plan li")).toHaveText([
    "Disk 1 from B to C",
    "Disk 2 from A to B",
    "Disk 1 from C to B",
    "Disk 3 from A to C",
    "2 disks from B to C",
  ]);
  await tower.button("Step into").click();
  await expect(markedLine(tower)).toHaveCount(0);
  await tower.button("Step back").click();
  await expect(tower.panel).toContainText("def hanoi");
});

test("the call tree lies on the scrubber's axis, and a click or a key goes to a call", async ({ open }) => {
  const tower = await open("disks=4&assisted=1&panel=recursion");
  await expect(bars(tower).getByRole("option")).toHaveCount(15);
  const bar = bars(tower).getByRole("option", { name: "3 disks from B to C" });
  const [whole, half] = [await bars(tower).boundingBox(), await bar.boundingBox()];
  expect([(half.x - whole.x) / whole.width, half.width / whole.width]).toEqual([
    expect.closeTo(8 / 15),
    expect.closeTo(7 / 15),
  ]);
  await bar.click();
  for (const [key, innermost, made] of [
    ["ArrowDown", "n=2 source=B target=A spare=C", 8n],
    ["ArrowRight", "n=2 source=A target=C spare=B", 12n],
    ["ArrowUp", "n=3 source=B target=C spare=A", 8n],
    ["ArrowLeft", "n=3 source=A target=B spare=C", 0n],
  ]) {
    await bars(tower).press(key);
    await expect(stack(tower).last()).toHaveText(innermost);
    expect(await tower.made()).toBe(made);
  }
});

test("at 64 disks the tree zooms, and the stack follows playback", async ({ open }) => {
  const tower = await open("disks=64&move=1&speed=8&panel=recursion");
  await expect(stack(tower)).toHaveText([/n=64/, /n=3/, /n=2/, /n=1/]);
  await expect(stack(tower).last()).toBeInViewport();
  await expect(tower.element).toContainText("only moves 1 to 31");
  await tower.call("seek", 2n ** 63n - 2n);
  await tower.button("Solve").click();
  await expect(tower.element).toContainText("only moves 9,223,372,036,854,775,809 to");
});

test("the move list draws only what is in view of 2^64 - 1 rows, and goes where it is told", async ({ open }) => {
  const tower = await open("disks=64&panel=moves&move=9223372036854775808");
  const list = tower.panel.getByRole("listbox");
  const selected = list.getByRole("option", { selected: true });
  await expect(selected).toHaveText(/9,223,372,036,854,775,808\s+Disk 64 from A to C/);
  await expect(selected).toBeInViewport();
  expect(await list.getByRole("option").count()).toBeLessThan(60);
  const firstId = await list.getAttribute("aria-activedescendant");
  await list.getByRole("option", { name: /775,810/ }).click();
  await expect(list).not.toHaveAttribute("aria-activedescendant", firstId);
  await expect(list).toHaveAttribute("aria-activedescendant", await selected.getAttribute("id"));
  expect(await tower.made()).toBe(2n ** 63n + 2n);
  for (let turn = 0; turn < 3; turn++) {
    const before = await list.getByRole("option").first().innerText();
    await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
    await expect(list.getByRole("option").first()).not.toHaveText(before, { useInnerText: true });
  }
  await list.press("End");
  await expect(selected).toHaveText(/18,446,744,073,709,551,615\s+Disk 1 from B to C/);
  await expect(selected).toBeInViewport();
  await expect(tower.panel).toContainText("hanoi solve --disks 64");
});

test("the move list marks wasted moves, and the bit that picks the disk only where one does", async ({ open }) => {
  const tower = await open("disks=4&panel=moves&played=AB.AC.BA&assisted=1");
  await tower.panel.getByLabel("Numbers in binary").check();
  const rows = tower.panel.getByRole("listbox").getByRole("option");
  await expect(rows.filter({ hasText: "wasted" })).toHaveText([/Disk 1 from B to A/]);
  await expect(rows.locator("mark")).toHaveCount(2);
  expect(
    await rows
      .nth(2)
      .locator("code")
      .evaluate((code) => code.innerHTML.replace(/<!--.*?-->/g, "")),
  ).toBe("000<mark>1</mark>0");
});

test("the move list downloads and copies the command's own formats", async ({ open, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tower = await open("panel=moves&assisted=1");
  const transcript = (name) => readFileSync(`${ROOT}/tests/data/transcripts/${name}-3.txt`, "utf8");
  await tower.panel.getByLabel("Format").selectOption("states");
  expect(String(await downloaded(page, tower.button("Download")))).toBe(transcript("states"));
  await tower.panel.getByLabel("Format").selectOption("letters");
  await tower.button("Copy").click();
  await expect(tower.status).toHaveText("Copied 7 moves.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(transcript("letters"));
  await tower.set({ labels: "letters" });
  await tower.panel.getByLabel("Format").selectOption("moves");
  expect(String(await downloaded(page, tower.button("Download")))).toMatch(/^Move disk A from 1 to 3\n/);
});

test("the map draws the graph and the detour, and a neighbour is a move", async ({ open }) => {
  const tower = await open("panel=map&played=AB&assisted=1");
  const count = async (name) => (await tower.panel.locator(`path.${name}`).getAttribute("d")).split("M").length - 1;
  expect([await count("dots"), await count("taken"), await count("way-on")]).toEqual([27, 1, 7]);
  await expect(tower.panel.getByRole("img")).toHaveAccessibleDescription(/27 positions.*Peg B: disk 1.*takes 7 moves/);
  await tower.panel.locator("circle.neighbour").first().click();
  await tower.expectTowers("3/1/2");
  await tower.button("Disk 1 from B to C").press("Enter");
  await tower.expectTowers("3//2,1");
  await tower.set({ disks: "64", played: "1000000" });
  await expect(tower.panel).toContainText("only the 4 smallest disks move");
  expect(await count("dots")).toBe(81);
  await tower.set({ pegs: "4", played: null });
  await expect(tower.panel).toContainText("no map for 4 pegs");
});

test("the map marks wasted moves, and a click on the path goes to the latest visit there", async ({ open, page }) => {
  const tower = await open("panel=map&played=AC.AB.BA.AB.CB.AC.BA.BC.AC");
  await expect(tower.panel.locator(".legend")).toContainText("wasted move");
  // The wasted move left the position after two moves, and the next came back to it.
  const { x, y } = await tower.panel.locator("path.wasted").evaluate((path) => {
    const { x, y } = path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
    return { x, y };
  });
  await page.mouse.click(x, y);
  expect([await tower.made(), (await tower.options()).played]).toEqual([4n, "AC.AB.BA.AB.CB.AC.BA.BC.AC"]);
  const start = await tower.centre(tower.panel.locator("rect.start"));
  await page.mouse.click(start.x, start.y);
  expect(await tower.made()).toBe(0n);
  await expect(tower.panel.locator(".legend")).not.toContainText("wasted move");
});

test("an element that gets ready before it is in the page draws its tree for the room that it then has", async ({
  embed,
}) => {
  const tower = await embed("<hanoi-tower></hanoi-tower>");
  await tower.element.evaluate(async (old) => {
    const element = document.createElement("hanoi-tower");
    for (const [name, value] of [
      ["disks", "5"],
      ["panel", "recursion"],
      ["assisted", "1"],
    ])
      element.setAttribute(name, value);
    await element.ready;
    old.replaceWith(element);
  });
  await expect(bars(tower).getByRole("option")).toHaveCount(31);
});
