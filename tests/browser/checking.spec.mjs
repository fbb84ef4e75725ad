import { readFileSync } from "node:fs";
import { checkText, picker } from "./check-support.mjs";
import { expect, ROOT, test } from "./support.mjs";

const path = (name) => `${ROOT}/tests/data/move-lists/${name}.txt`;
const list = (name) => readFileSync(path(name), "utf8");
const markedLine = (tower) => tower.panel.getByRole("option", { selected: true });

test("a faulty list replays up to its fault, which is refused, explained and marked", async ({ open }) => {
  const tower = await open("disks=5&panel=check&speed=8");
  await checkText(tower, list("illegal-under-a-banner"));
  await expect(tower.panel).toContainText(/Illegal move.*second call/s);
  await expect(tower.status).toHaveText("Line 7 breaks a rule. The disk that it names is not on top of A.");
  await expect(markedLine(tower)).toHaveText(/7\s*fault\s*Move disk 1 from rod A to rod B/);
  await tower.expectTowers("3/2/1");
  await tower.panel.getByRole("option").nth(2).click();
  await tower.expectTowers("3,2//1");
  await tower.tab("Play").click();
  await tower.tab("Code").click();
  await expect(tower.panel.getByRole("textbox")).toHaveValue(list("illegal-under-a-banner"));
  await tower.button("Solve").click();
  await expect(tower.status).toHaveText(/Solved in 7 moves/);
});

test("a move that breaks a rule is seen to be tried, and comes back", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await checkText(tower, list("first-call-not-swapped"));
  await expect(tower.status).toHaveText("Line 2 breaks a rule. Disk 2 cannot go on C: it is larger than disk 1.");
  await expect.poll(() => tower.drawn(), { intervals: [50] }).toEqual([[3], [], [1]]);
  await tower.expectTowers("3,2//1");
});

test("the puzzle is guessed, or stated", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await tower.panel.getByLabel("3 disks from A to C").check();
  await picker(tower).setInputFiles(path("wrong-peg"));
  await expect(tower.status).toHaveText("The list ends here, before the goal.");
  await tower.panel.getByLabel("Guess from the moves").check();
  await expect(tower.status).toHaveText(/Is this the right puzzle/);
  expect(await tower.options()).toMatchObject({ goal: "B", played: "AB.AC.BC.AB.CA.CB.AB" });
});

test("UTF-16 reads as any text, markup stays text, and what cannot be read keeps the game", async ({ open, page }) => {
  const tower = await open("panel=check&disks=4&played=AB");
  const pick = (buffer) => picker(tower).setInputFiles({ name: "out.txt", mimeType: "text/plain", buffer });
  await checkText(tower, "<img src=x onerror=alert(1)>");
  await expect(tower.panel.getByRole("option")).toContainText("<img src=x");
  await expect(page.locator("img")).toHaveCount(0);
  await pick(readFileSync(`${ROOT}/build/wasm/hanoi_tower_bg.wasm`));
  await expect(tower.panel.locator("[aria-live]")).toHaveText(/binary/);
  await tower.button("Clear").click();
  await picker(tower).evaluate((input) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(2 ** 26 + 1)], "huge.txt"));
    input.files = transfer.files;
    input.dispatchEvent(new Event("change"));
  });
  await expect(tower.panel.locator("[aria-live]")).toHaveText(/64 MiB/);
  await tower.expectTowers("4,3,2/1/");
  await tower.button("Clear").click();
  await pick(Buffer.from(`\ufeff${list("chinese").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(tower.panel).toContainText("Optimal");
  await expect(tower.panel.getByRole("option").first()).toContainText("把第1个盘子从A移到C");
});

test("a million pasted moves are read in slices, and only the visible lines are drawn", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await tower.panel.getByRole("textbox").evaluate((field) => {
    const lines = [];
    const hanoi = (n, from, to, spare) => {
      if (n === 0) return;
      hanoi(n - 1, from, spare, to);
      lines.push(`Move disk ${n} from ${from} to ${to}`);
      hanoi(n - 1, spare, to, from);
    };
    hanoi(20, "A", "C", "B");
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", lines.join("\n"));
    // The times of the frames that were drawn while the work went on.
    window.drawnAt = [];
    const root = field.getRootNode();
    const note = () => {
      if (/Reading… \d+%/.test(root.textContent)) window.drawnAt.push(performance.now());
      requestAnimationFrame(note);
    };
    note();
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await expect(tower.status).toHaveText(/Solved in 1,048,575 moves/, { timeout: 45_000 });
  // However quick the machine is, the page must not have stood still for half of that time.
  const drawnAt = await tower.page.evaluate(() => window.drawnAt);
  const longestWait = Math.max(...drawnAt.slice(1).map((time, index) => time - drawnAt[index]));
  expect(drawnAt.length).toBeGreaterThan(2);
  expect(longestWait).toBeLessThan((drawnAt.at(-1) - drawnAt[0]) / 2);
  await expect(markedLine(tower)).toContainText("1048575");
  expect(await tower.panel.getByRole("option").count()).toBeLessThan(60);
});

test("samples and files leave the typed text alone, and Check moves is about the latest", async ({ open }) => {
  const tower = await open("rules=cyclic&panel=check");
  await tower.panel.getByRole("textbox").fill("my own text");
  await tower.button("A correct program").click();
  await expect(tower.panel).toContainText("Optimal");
  await picker(tower).setInputFiles([path("passive"), path("detour")]);
  await tower.button("Check moves").click();
  await expect(tower.panel.getByRole("listitem")).toHaveCount(2);
  await expect(tower.panel.getByRole("textbox")).toHaveValue("my own text");
});

test("on a phone, the diagnosis and the board are both in sight", async ({ open, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const tower = await open();
  for (const name of ["Code", "Check"]) await tower.tab(name).click();
  await checkText(tower, list("first-call-not-swapped"));
  await expect(tower.panel.getByText(/first call/)).toBeInViewport({ ratio: 0.95 });
  await expect(tower.element.locator("canvas")).toBeInViewport({ ratio: 0.95 });
});
