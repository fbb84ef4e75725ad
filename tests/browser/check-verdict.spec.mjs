import { box, CRASH, checkText, faulty, green, headline, paste, report, solution } from "./check-support.mjs";
import { expect, frames, test } from "./support.mjs";

const listing = (tower) => tower.panel.getByRole("group", { name: "A program that prints these moves" });

test("a verdict's headline names its puzzle", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await checkText(tower, solution(4));
  await expect(headline(tower)).toHaveText("Solves 4 disks from A to C");
  await expect(report(tower)).toHaveAttribute("data-standing", "right");
  await checkText(tower, faulty(3));
  await expect(headline(tower)).toHaveText("Does not solve 3 disks from A to C");
  await expect(green(tower)).toHaveCount(0);
});

for (const [name, text, guess] of [
  ["one move", solution(1), "1 disk from A to C"],
  ["a tower on the spare peg", solution(3, "ABC"), "3 disks from A to B"],
  ["a crashed run", solution(2) + CRASH, "2 disks from A to C"],
]) {
  test(`nothing is green for ${name}, and one click states the puzzle`, async ({ open }) => {
    const tower = await open("disks=4&panel=check&speed=8");
    await checkText(tower, text);
    const doubt = text.endsWith(CRASH) ? "then crashes" : "but that may be the wrong puzzle";
    await expect(headline(tower)).toHaveText(`Solves ${guess}, ${doubt}`);
    await expect(tower.status).toHaveText(/The list ends here/);
    await expect(green(tower)).toHaveCount(0);
    await tower.button("4 disks from A to C").click();
    await expect(headline(tower)).toHaveText("Does not solve 4 disks from A to C");
    await expect(tower.panel).toBeFocused();
    await tower.panel.getByLabel("Guess from the moves").check();
    await tower.button(guess).click();
    await expect(tower.panel.getByRole("radio", { name: guess })).toBeChecked();
    await expect(report(tower)).toHaveAttribute("data-standing", text.endsWith(CRASH) ? "unsure" : "right");
  });
}

test("setting the disks beside the empty form states the puzzle", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await tower.button("More disks").click();
  await checkText(tower, solution(3));
  await expect(headline(tower)).toHaveText("Does not solve 4 disks from A to C");
  await expect(report(tower)).toContainText("a shortest solution for 3 disks");
});

test("changing the disks does not adopt the goal of a replayed list", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await checkText(tower, solution(4, "ABC"));
  await expect(headline(tower)).toContainText("Solves 4 disks from A to B");
  await tower.button("More disks").click();
  await tower.button("Fewer disks").click();
  await expect(headline(tower)).toHaveText("Does not solve 4 disks from A to C");
});

test("the browser draws the puzzle's radio buttons in the theme's scheme", async ({ open }) => {
  for (const theme of ["light", "dark"]) {
    const tower = await open(`panel=check&theme=${theme}`);
    await expect(tower.panel.getByLabel("Guess from the moves")).toHaveCSS("color-scheme", theme);
  }
});

test("a whole list that is pasted replaces the old one, and Undo brings that back", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await paste(tower, faulty(3));
  await expect(headline(tower)).toContainText("Does not solve");
  await box(tower).click();
  await paste(tower, solution(3));
  await expect(headline(tower)).toHaveText("Solves 3 disks from A to C");
  await expect(box(tower)).toHaveValue(solution(3));
  await box(tower).press("ControlOrMeta+Z");
  await expect(box(tower)).toHaveValue(faulty(3));
  await paste(tower, "[(1, 2), (1, 3), (2, 3)]");
  await expect(box(tower)).toHaveValue("[(1, 2), (1, 3), (2, 3)]");
});

test("a small paste goes in at the cursor, and a longer one over selected lines", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  const lines = solution(3).split(/(?<=\n)/);
  await box(tower).fill(lines.slice(0, 6).join(""));
  await paste(tower, lines[6]);
  await expect(headline(tower)).toHaveText("Solves 3 disks from A to C");
  await box(tower).evaluate((field, end) => field.setSelectionRange(0, end), 2 * lines[0].length);
  await paste(tower, `Hanoi\n${lines[0]}${lines[1]}`);
  await expect(box(tower)).toHaveValue(`Hanoi\n${solution(3)}`);
});

test("Clear stops a replay and brings the chosen puzzle back, and can be undone", async ({ open, page }) => {
  const tower = await open("disks=4&panel=check");
  await paste(tower, solution(5));
  await expect.poll(tower.made).toBeGreaterThan(0n);
  await tower.button("Clear").click();
  await expect(box(tower)).toHaveValue("");
  await expect(report(tower)).toHaveCount(0);
  await expect(tower.button("Solve")).toBeVisible();
  await tower.expectTowers("4,3,2,1//");
  await page.keyboard.press("ControlOrMeta+Z");
  await expect(box(tower)).toHaveValue(solution(5));
});

test("an edit removes the verdict", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await checkText(tower, faulty(3));
  await expect(tower.status).toHaveText(/breaks a rule/);
  await box(tower).press("Backspace");
  await expect(report(tower)).toHaveCount(0);
  await expect(tower.status).not.toHaveText(/breaks a rule/);
});

test("a new puzzle renews the verdict, and keeps the board", async ({ open, page }) => {
  const tower = await open("panel=check&speed=8");
  await checkText(tower, solution(3));
  await expect(headline(tower)).toHaveText("Solves 3 disks from A to C");
  await tower.button("More disks").click();
  await expect(headline(tower)).toHaveText("Does not solve 4 disks from A to C");
  await tower.tab("Play").click();
  await tower.set({ disks: "3", rules: "cyclic" });
  await tower.tab("Code").click();
  await expect(headline(tower)).toHaveText("Does not solve 3 disks from A to C under the cyclic rules");
  await frames(page, 30);
  expect(await tower.options()).not.toHaveProperty("played");
});

test("source code is told from output", async ({ open }) => {
  const tower = await open("panel=check");
  await paste(
    tower,
    'def hanoi(n, a, b, c):\n    if n == 0:\n        return\n    hanoi(n - 1, a, c, b)\n    print(a, "->", c)\n    hanoi(n - 1, b, a, c)\n\nhanoi(3, "A", "B", "C")\n',
  );
  await expect(report(tower)).toContainText("This is a program, not its output. Run it");
});

test("a paste of many short lines is checked, but stays out of the box", async ({ open }) => {
  const tower = await open("panel=check");
  await box(tower).fill("my own text");
  await paste(tower, "1 2\n2 1\n".repeat(7000));
  await expect(report(tower)).toContainText("14,000 moves");
  await expect(box(tower)).toHaveValue("");
  await tower.button("Check moves").click();
  await expect(report(tower)).toContainText("14,000 moves");
  await box(tower).press("ControlOrMeta+Z");
  await expect(box(tower)).toHaveValue("my own text");
});

test("the panel's words follow the labels", async ({ open }) => {
  const tower = await open("panel=check&speed=8");
  await checkText(tower, faulty(3));
  await expect(tower.status).toHaveText(/breaks a rule/);
  await tower.set({ labels: "letters" });
  await expect(headline(tower)).toHaveText("Does not solve 3 disks from 1 to 3");
  await expect(report(tower)).toContainText("disk B from 1 onto disk A on 3");
  await expect(listing(tower)).toContainText('hanoi(3, "1", "3", "2")');
  await expect(tower.status).toContainText("Disk B cannot go on 3");
  await expect(tower.panel.getByRole("radio", { name: "3 disks from 1 to 3" })).toBeVisible();
  await tower.button("Clear").click();
  await tower.button("A correct program").click();
  await expect(headline(tower)).toHaveText("Solves 3 disks from 1 to 3");
  await tower.button("A faulty program").click();
  await expect(listing(tower).locator("mark")).toHaveCount(1);
});

test("the faulty sample shows its listing, with the line marked, and one sentence", async ({ open }) => {
  const tower = await open("disks=5&panel=check");
  await tower.panel.getByLabel("5 disks from A to C").check();
  await tower.button("A faulty program").click();
  await expect(listing(tower).locator("mark")).toHaveText(/Faulty line:\s+hanoi\(n - 1, source, target, spare\)/);
  await expect(tower.panel.locator("[aria-live] p").filter({ hasText: "." })).toHaveText([/^The second call [^.]+\.$/]);
  await expect(tower.panel.getByLabel("5 disks from A to C")).toBeChecked();
});

test("an exercise gives a verdict on its own puzzle, and no diagnosis", async ({ open }) => {
  const tower = await open("panel=check");
  await checkText(tower, faulty(3));
  await expect(listing(tower).locator("mark")).toHaveCount(1);
  await tower.set({ controls: "hand" });
  await expect(report(tower)).toContainText("Illegal move");
  await expect(tower.panel).not.toContainText(/hanoi\(|call/);
  await checkText(tower, solution(2));
  await expect(headline(tower)).toHaveText("Does not solve 3 disks from A to C");
});
