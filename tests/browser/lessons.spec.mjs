// Both lessons from start to end, by touch and by keys: once rightly, and once taking every wrong choice first.
import { at, KeyStudent, TouchStudent } from "./study-support.mjs";
import { expect, expectAccessible, PHONE, SHORTEST_3, test } from "./support.mjs";

const third = (one, other) => "ABC".replace(one, "").replace(other, "");

/** The ways to answer. With `errs`, each first gives the wrong answers, and expects a reply to each. */
function answering(student, errs) {
  const wrongly = async (tries) => {
    for (const attempt of errs ? tries : []) {
      await student.reply.evaluate((box) => box.firstElementChild?.setAttribute("data-old", ""));
      await attempt();
      await expect(student.reply.locator(":not([data-old]).reply")).toHaveText(/^Not yet\. .{20}/);
    }
  };
  const drags = async (pairs) => {
    for (const [from, to] of pairs.split(" ")) await student.drag(from, to);
  };
  const peg = async (right, wrong = [..."ABC".replace(right, "")]) => {
    // Any sooner, a tap on the peg that was just right would count as half of a double tap.
    if (errs) await student.page.waitForTimeout(400);
    await wrongly(wrong.map((letter) => () => student.choosePeg(letter)));
    await student.choosePeg(right);
  };
  const option = async (right) => {
    const labels = await student.options.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent));
    const press = (index) => () => student.press(student.options.nth(index));
    await wrongly(labels.flatMap((label, index) => (right.test(label) ? [] : press(index))));
    await press(labels.findIndex((label) => right.test(label)))();
  };
  const typed = async (right, ...wrong) => {
    await wrongly([...wrong, "99"].map((text) => () => student.type(text)));
    await student.type(String(right));
  };
  const threeDrags = async () => {
    const [source, target] = [await student.pegWith(/disks/), await student.pegWith(/goal|target/)];
    const spare = third(source, target);
    const stages = [
      [source + spare, source + target],
      [source + target, spare + source, spare + target],
      [spare + target, spare + source, target + source],
    ];
    for (const [right, ...wrong] of stages) {
      const board = () => student.room.locator(".peg").evaluateAll((pegs) => pegs.map((each) => each.ariaLabel));
      const before = await board();
      for (const pair of errs ? wrong : []) {
        await wrongly([() => drags(pair)]);
        // A finger cannot take the disks until they are back.
        if (student instanceof TouchStudent) await expect.poll(board).toEqual(before);
      }
      await drags(right);
    }
  };
  const whereAreTheOthers = async () => {
    const [, from, to] = /from (\w) to (?:the goal, )?(\w)\./.exec(await student.room.locator("h2 + p").textContent());
    // Lifting the block first is as good as tapping its place.
    if (errs) await wrongly([() => student.choosePeg(to)]);
    else await student.choosePeg(from);
    await student.choosePeg(third(from, to));
  };
  const all =
    (...parts) =>
    async () => {
      for (const part of parts) await part();
    };
  return { drags, peg, option, typed, threeDrags, whereAreTheOthers, all };
}

/** For each step, its title and its tasks. Pegs that are written out are those of seed 7. */
function recursion(student, errs) {
  const { drags, peg, option, threeDrags, whereAreTheOthers, all } = answering(student, errs);
  const roles = (pegs) => all(...[...pegs].map((letter) => () => peg(letter)));
  const baseCase = async () => peg(await student.pegWith(/empty/), [await student.pegWith(/disks/)]);
  const build = async () => {
    const firstCall = errs ? ["target", "spare"] : ["spare", "target"];
    await student.build(
      [undefined, "0"],
      ["+ call", "n - 1", "source", ...firstCall],
      ["+ move", "source", "target"],
      ["+ call", "n - 1", "spare", "target", "source"],
    );
    await student.press(student.button("Run"));
    if (!errs) return;
    await expect(student.result).toContainText("Look at line 3");
    for (const [slot, choice] of [
      ["target: line 3, call, to", "spare"],
      ["spare: line 3, call, spare", "target"],
    ]) {
      await student.build([slot, choice]);
    }
    await student.press(student.button("Run"));
  };
  const ownPegs = async () => {
    const caller = await student.cards.first().textContent();
    const passed = /n - 1, (\w+), (\w+)/.exec(caller).slice(1);
    await roles(passed.map((name) => new RegExp(`${name}=(\\w)`).exec(caller)[1]))();
  };
  const choose = (pattern) => () => option(pattern);
  return [
    ["The rules", () => drags("AB AC BC"), () => drags(SHORTEST_3)],
    ["The largest disk", whereAreTheOthers],
    ["Use what you can already do", threeDrags, threeDrags],
    ["The block is the same puzzle", roles("ACB"), threeDrags, roles("ABC"), threeDrags, threeDrags],
    ["The base case", baseCase],
    ["Write it down", build],
    ["Calls wait", choose(/It waits/), choose(/n = 1 goes on/), choose(/n = 2 goes on/)],
    ["Each copy has its own values", all(choose(/n = 2/), ownPegs)],
    ["Break it", choose(/for ever/), choose(/disk 2 on disk 1/)],
  ];
}

function counting(student, errs) {
  const { option, typed, whereAreTheOthers, all } = answering(student, errs);
  const type = (...answers) => all(...answers.map((answer) => () => typed(...[answer].flat())));
  const choose = (...patterns) => all(...patterns.map((pattern) => () => option(pattern)));
  const bar = async () => {
    const ask = await student.ask.textContent();
    const [, source] = /(\w)→/.exec(await student.room.locator(".figure span").textContent());
    await option(ask.includes("disk 4") ? /Second/ : ask.includes(`from ${source}`) ? /First/ : /Third/);
  };
  const row = async () => typed(2 ** /(\d) disks/.exec(await student.ask.textContent())[1] - 1);
  return [
    ["Collect data", type(1, 3, 7), type([15, "13", "14"])],
    ["Three parts", all(bar, bar, bar, type([7, "3", "1"]))],
    ["The recurrence", type([2, "3"], 1), all(row, row)],
    ["Count by disk", type(1, 2, 4, 8)],
    ["A formula", type(["2**n - 1", "2n-1", "2^n"])],
    ["Why it always holds", choose(/^Suppose/, /2 × \(/, /− 2 \+ 1/, /= 2ⁿ − 1/)],
    ["Why no way is shorter", whereAreTheOthers, whereAreTheOthers],
    ["The legend", choose(/universe/), () => student.raceAtTopSpeed()],
    ["A new rule", type([2, "1"], [8, "3"]), type([3, "2", "6"], [2, "1"]), type(["3^n-1", "2^n-1"])],
  ];
}

// Playing by the rules, guessing and racing cannot lose marks.
const LESSONS = { recursion: [recursion, 56], counting: [counting, 57] };

for (const [input, Student, device] of [
  ["touch", TouchStudent, PHONE],
  ["keys", KeyStudent, {}],
]) {
  test.describe(`by ${input}`, () => {
    test.use(device);
    for (const [lesson, [script, scoreAfterErrors]] of Object.entries(LESSONS)) {
      for (const errs of [false, true]) {
        test(`${lesson}, ${errs ? "taking every wrong choice" : "rightly"}`, async ({ open, page }) => {
          test.setTimeout(240_000);
          await open(`panel=learn&lesson=${lesson}&progress=${at(lesson, 0)}`);
          const student = await new Student(page).ready();
          const steps = script(student, errs);
          for (const [title, ...tasks] of steps) {
            for (const task of tasks) {
              await expect(student.title).toHaveText(title);
              await expect(student.title).toHaveAccessibleDescription(/[.?]$/);
              await task();
              await expect(student.reply).toHaveText(/^\s*Correct\./);
              await expect(student.reply).toBeInViewport();
              await student.next();
            }
          }
          const score = errs ? scoreAfterErrors : 100;
          await expect(student.title).toHaveText(`Your score: ${score} of 100`);
          const scores = await student.scores();
          expect(scores.map(({ activity, finished }) => [activity, finished])).toEqual(
            steps.flatMap(([, ...tasks]) => tasks).map((_, index, all) => ["lesson", index === all.length - 1]),
          );
          expect([scores.at(-1).score, await student.tower.events("solved")]).toEqual([score, []]);
        });
      }
    }
  });
}

for (const theme of ["light", "dark"]) {
  test(`every kind of task passes axe, asked and answered, in the ${theme} theme`, async ({ open, page }) => {
    test.setTimeout(120_000);
    await page.setViewportSize(theme === "dark" ? PHONE.viewport : { width: 1200, height: 760 });
    await page.emulateMedia({ reducedMotion: "reduce" });
    const tower = await open(`panel=learn&theme=${theme}`);
    const student = await new KeyStudent(page).ready();
    for (const [lesson, task] of [
      ["recursion", 3],
      ["recursion", 11],
      ["recursion", 15],
      ["counting", 2],
      ["counting", 6],
      ["counting", 11],
    ]) {
      await tower.set({ lesson, progress: at(lesson, task) });
      await expectAccessible(page);
      await student.button("Show me").click();
      await expectAccessible(page);
    }
    await tower.set({ progress: at("counting", 15) });
    await expectAccessible(page);
  });
}
