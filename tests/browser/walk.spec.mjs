// A seeded random walk through the real page, in any order that a person could think of.
import { faulty, solution } from "./check-support.mjs";
import { dice, times } from "./seeded.mjs";
import { expect, frames, PHONE, test } from "./support.mjs";

/** `WALKS=200 npx playwright test walk` goes further afield. */
const WALKS = Number(process.env.WALKS ?? 4);
const STEPS = 45;
const LINKS = [
  "played=AC.AB.CA.AB.AC.BA.BC.AC&move=2",
  "controls=hand&panel=check&played=AB",
  "start=3,1/2/&goal=B&panel=moves",
  "disks=64&rules=cyclic&played=AB.BC&panel=map",
];
const MOST_KEPT = 10;

/** Each takes the tower and the dice, and does nothing if its control is not there. */
const ACTIONS = {
  async move(tower, { pick }) {
    const stacks = await tower.towers();
    const top = (peg) => stacks[peg].at(-1) ?? 99;
    const pairs = stacks.flatMap((_, from) => stacks.flatMap((_, to) => (top(from) < top(to) ? [[from, to]] : [])));
    const pair = pick(pairs).map((peg) => "ABCDEFGH"[peg]);
    await tower.peg("A").scrollIntoViewIfNeeded();
    await pick([tower.drag, tower.keys]).call(tower, pair.join(""));
  },
  key: (tower, { pick }) =>
    tower.peg("B").press(pick(["Control+z", "Control+z", "Control+y", "Escape", "Enter", "Digit1", "ArrowLeft"])),
  button: (tower, random) => pressOne(tower.element.locator(".app button:not(.peg, [aria-haspopup])"), random),
  tab: (tower, random) => pressOne(tower.element.getByRole("tab"), random),
  row: (tower, random) => pressOne(tower.element.locator(".bars [role=option], .list [role=option], svg.map"), random),
  async scrub(tower, { pick }) {
    const scrubber = tower.element.getByLabel("Timeline", { exact: true });
    if (await scrubber.count()) await scrubber.press(pick(["Home", "End", "ArrowLeft", "ArrowLeft"]));
  },
  async check(tower, { pick }) {
    if (!(await tower.tab("Code").count())) return;
    for (const name of ["Code", "Check"]) await tower.tab(name).press("Enter");
    await tower.panel.getByRole("textbox").fill(pick([solution(3), solution(2), faulty(3), "nonsense"]));
    await tower.button("Check moves").press("Enter");
  },
  async dialog(tower, { pick }) {
    if (!(await tower.button("Puzzle").count())) return;
    await tower.button("Puzzle").click();
    await tower.button(pick(["Scramble start", "Scramble goal"])).click();
    await tower.button(pick(["Start puzzle", "Start puzzle", "Cancel", "One direction only"])).click();
    await tower.page.keyboard.press("Escape");
  },
  async share(tower) {
    await tower.button("Share").click();
    await tower.page.getByRole("button", { name: "Close", exact: true }).click();
  },
  async reload(tower) {
    await tower.page.reload();
    await tower.ready();
  },
};
const CHOICES = [...Object.keys(ACTIONS), ...times(4, () => "move"), ...times(5, () => "button"), "row", "key"];

/** The press goes to the middle of the control, whatever lies over it and even if it is switched off. */
async function pressOne(controls, { below }) {
  const shown = controls.filter({ visible: true });
  const count = await shown.count();
  if (count) await shown.nth(below(count)).click({ force: true });
}

/** Where an action has opened Learn or Build, presses some of their buttons and goes back to Play. */
async function visitStudy(tower, random) {
  const study = tower.element.locator(".study");
  if (!(await study.count())) return;
  const buttons = study.locator(".room button");
  await expect(buttons.first()).toBeVisible();
  for (let press = 0; press < 8; press++) await pressOne(buttons, random);
  await expectAddressReopens(tower);
  await tower.tab("Play").click();
}

/** Waits for any check, and stops any playback. */
async function settle(tower) {
  await frames(tower.page, 2);
  await expect(tower.element.getByText(/^Reading…/)).toHaveCount(0);
  await tower.button("Pause").evaluateAll((buttons) => buttons[0]?.click());
  await frames(tower.page, 2);
}

const puzzleOf = ({ disks, pegs, rules, start, goal }) => [disks, pegs, rules, start, goal].join("&");

/** Whether `game` has the puzzle and every hand move of `earlier`. */
function continues(game, earlier) {
  const handMoves = (earlier.played ?? "").replace(/\.?\d+$/, "");
  return puzzleOf(game) === puzzleOf(earlier) && (game.played ?? "").startsWith(handMoves);
}

/** Presses "Back to my game" until each of `works` has been on the board. */
async function bringsBack(tower, works) {
  let missing = works;
  for (let press = 0; press <= MOST_KEPT && (await tower.button("Back to my game").count()); press++) {
    await tower.button("Back to my game").press("Enter");
    const game = await tower.options();
    missing = missing.filter((work) => !continues(game, work));
    if (missing.length === 0) return true;
  }
  return false;
}

/** The address, read by another element, gives the same options and position with no complaint. */
async function expectAddressReopens(tower) {
  const reopened = () =>
    tower.element.evaluate(async (element) => {
      const other = document.createElement("hanoi-tower");
      other.setAttribute("data-on-page", "");
      const errors = [];
      other.addEventListener("hanoi-error", ({ detail }) => errors.push(detail.message));
      for (const [name, value] of new URLSearchParams(location.search)) other.setAttribute(name, value);
      await other.ready;
      // Until something changes, the address is the link that was opened, which need not name a panel.
      const view = (each) => JSON.stringify([{ panel: element.options().panel, ...each.options() }, each.towers()]);
      return { errors, isSame: view(other) === view(element) };
    });
  await expect.poll(reopened, { intervals: [50] }).toEqual({ errors: [], isSame: true });
}

for (let seed = 0; seed < WALKS; seed++) {
  test.describe(`walk ${seed}`, () => {
    test.use(seed % 3 === 2 ? PHONE : {});

    test("nothing fails, no game is lost, and the address reopens it", async ({ open }) => {
      test.slow();
      const random = dice(1883 + seed * 7919);
      const tower = await open(LINKS[seed % LINKS.length]);
      const trail = [];
      // Each game that the walker has worked on, as it stood then.
      let works = [await tower.options()];
      let hasUndone = false;
      for (let step = 0; step < STEPS; step++) {
        const before = await tower.options();
        const name = random.pick(CHOICES);
        await ACTIONS[name](tower, random);
        await visitStudy(tower, random);
        await settle(tower);
        const after = await tower.options();
        trail.push(`${name}: ${new URLSearchParams(after)}`);
        await expect(tower.alert, trail.join("\n")).toHaveCount(0);
        await expectAddressReopens(tower);
        if (name === "reload") expect(after, trail.join("\n")).toEqual(before);

        const isHandMove = ["move", "key"].includes(name) && after.played !== before.played;
        const leftBehind = works.filter((work) => continues(before, work) && !continues(after, work));
        if (isHandMove && hasUndone) works = works.filter((work) => !leftBehind.includes(work));
        else if (leftBehind.length) expect(await bringsBack(tower, leftBehind), trail.join("\n")).toBe(true);
        if (isHandMove || (name === "dialog" && `${after.start}${after.goal}`.includes("/"))) works.push(after);
        const isJump = ["scrub", "row"].includes(name) && after.move !== before.move;
        hasUndone = !isHandMove && !isJump && (hasUndone || /^Undone/.test(await tower.status.textContent()));
      }
    });
  });
}
