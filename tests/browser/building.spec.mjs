// The Build tab. Its verdicts are tested in Rust.
import { KeyStudent, Student, TEXTBOOK, TouchStudent } from "./study-support.mjs";
import { test as base, expect, expectAccessible, PHONE } from "./support.mjs";

const test = base.extend({
  build: ({ open, page }, use) =>
    use(async (draft, Kind = Student) => {
      await open(`panel=build${draft ? `&progress=v1_build.${draft}.0` : ""}`);
      return new Kind(page).ready();
    }),
});

for (const [input, Kind, device] of [
  ["tapping", TouchStudent, PHONE],
  ["keys", KeyStudent, {}],
]) {
  test.describe(`by ${input} alone`, () => {
    test.use(device);
    test("lines are added, filled, reordered and removed, and a base case with a move passes", async ({ build }) => {
      const student = await build("", Kind);
      await expect(student.room.locator(".editor code")).toHaveText([/def hanoi/, /if n ==\s*: return/]);
      await student.build(
        [undefined, "1"],
        ["+ move", "source", "target"],
        ["+ move", "spare", "spare"],
        ["+ call", "n - 1", "spare", "target", "source"],
        ["+ call", "n - 1", "source", "spare", "target"],
        ["+ move in the base case", "source", "target"],
        ["spare: line 5, move, from"],
        ["Remove line"],
        ["n - 1: line 6, call, disks"],
        ["Move line up"],
        ["Move line up"],
        ["Run"],
      );
      await expect(student.result).toHaveText(/With 3 disks, it takes 7 moves.*works for 1 to 5 disks/);
      await expect(student.result).toBeInViewport();
      await student.expectBoard("//3,2,1");
      expect(await student.scores()).toEqual([{ activity: "build", score: 100, finished: true }]);
    });
  });
}

test("a wrong version runs up to its refused move, with its fault marked, and can be stepped through", async ({
  build,
  page,
}) => {
  const student = await build("b0-c1012-m01-c1210");
  await student.button("Run").click();
  await expect(student.result).toHaveText(/With 2 disks, the 2nd move puts disk 2 on disk 1\. Look at line 3/);
  await expect(student.room.locator("[data-faulty]")).toHaveText(/Faulty line:\s*3/);
  await expect(student.room.locator(".editor [aria-current]")).toHaveText(/4\s*move/);
  await student.expectBoard("2//1");
  await expectAccessible(page);

  await student.button("Back").click();
  await student.room.getByRole("option", { name: /^1 disk/ }).click();
  await expect(student.cards).toHaveText([/n=2 source=A target=C.*waits/s, /n=1 source=A target=C/]);
  await student.expectBoard("2,1//");
  await student.button("1 disk: right").click();
  await student.expectBoard("//1");
  expect(await student.scores()).toEqual([{ activity: "build", score: 20, finished: false }]);
});

test("a version that never stops is shown going down below zero", async ({ build }) => {
  const student = await build("c1021-m01-c1210");
  await student.button("Run").click();
  await expect(student.result).toHaveText(/the calls never stop.*no base case/);
  await expect(student.cards).toHaveText([1, 0, -1, -2, -3, -4].map((n) => new RegExp(`n=${n} `)));
  await expect(student.cards.last()).toBeInViewport();
});

test("Run with a blank opens the blank, and scores nothing", async ({ build }) => {
  const student = await build("b0-c1021-m0x");
  await student.button("Run").click();
  await expect(student.result).toHaveText(/Fill every blank/);
  await expect(student.room.locator(".palette button").first()).toBeFocused();
  expect(await student.scores()).toEqual([]);
});

test("a change halfway through a run stops it, and a reload and a visit to Check lose nothing", async ({
  build,
  page,
}) => {
  const student = await build(TEXTBOOK);
  await student.button("Run").click();
  await student.expectBoard("3/2/1");
  await student.build(["0: line 2, base case", "1"]);
  await expect(student.result).toContainText("Last run.");
  await student.expectBoard("3,2,1//");
  await student.button("Run").click();

  await student.tower.tab("Build").press("ArrowRight");
  await expect(student.tower.tab("Write")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(student.tower.tab("Check")).toBeFocused();
  await page.keyboard.press("Home");
  await expect(student.tower.tab("Build")).toBeFocused();
  await page.reload();
  await expect(student.result).toHaveText(/With 1 disk, nothing moves/);
});
