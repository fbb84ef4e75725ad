// A lesson or Build in a course system.
import { DATA, SCORE, STATUS, test } from "./scorm-support.mjs";
import { at, Student, TEXTBOOK } from "./study-support.mjs";
import { expect } from "./support.mjs";

const LESSON = 'panel="learn" panels="learn" lesson="recursion"';
const saved = (progress, more = "") => ({ [STATUS]: "incomplete", [DATA]: `v=1&progress=${progress}${more}` });
const studentOf = ({ page, frame }) => new Student(page, frame).ready();

test("a lesson reports its score so far as incomplete, and resumes in the middle of a task", async ({ visit }) => {
  const first = await visit({ attributes: LESSON });
  let student = await studentOf(first);
  await expect(first.status).toContainText("No score yet");
  await student.tower.drag("AB AC BC");
  await expect(first.status).toHaveText("Score so far: 6 of 100. Recorded.");
  await student.next();
  await student.tower.drag("AC");
  const stored = await first.leave();
  expect([stored[STATUS], stored[SCORE]]).toEqual(["incomplete", "6"]);

  student = await studentOf(await visit({ attributes: LESSON, stored, query: "panel=check&progress=v1" }));
  await student.expectBoard("3,2//1");
});

test("the last task completes it, and starting again keeps the best score", async ({ visit }) => {
  const course = await visit({ attributes: LESSON, stored: saved(at("recursion", 17), "&best=94") });
  const student = await studentOf(course);
  await student.button("Try to put disk 2 on disk 1").click();
  await expect.poll(course.grade).toEqual(["completed", "100"]);
  await student.next();
  await student.room.getByText("Start again", { exact: true }).click();
  await student.button("Yes, erase my answers and start again").click();
  await student.button("Show me").click();
  const stored = await course.leave();
  expect([stored[STATUS], stored[SCORE]]).toEqual(["completed", "100"]);
  expect(stored[DATA]).toMatch(/^v=1&progress=v1_recursion\.\d+\.0\.s\.0\.0\.\.bx\.0&best=100&finished=1$/);
});

test("only the activity that was set counts", async ({ visit }) => {
  const course = await visit({
    attributes: 'panel="learn" panels="learn,build" lesson="recursion"',
    stored: saved(`v1_build.${TEXTBOOK}.0`),
  });
  const student = await studentOf(course);
  await student.room.getByLabel("Lesson").selectOption("counting");
  for (const answer of ["1", "3", "7"]) await student.type(answer);
  await course.tower.tab("Code").click();
  await student.button("Run").click();
  await course.tower.tab("Play").click();
  await course.tower.keys("AC AB CB AC BA BC AC");
  expect((await student.scores()).map(({ activity }) => activity)).toEqual(["lesson", "build", "puzzle"]);
  expect((await course.leave())[SCORE]).toBeUndefined();
});

test("Build records its mark, and a refused one is sent again", async ({ visit }) => {
  const course = await visit({
    attributes: 'panel="build" panels="build"',
    stored: saved("v1_build.b0-c1022-m01-c1210.0"),
  });
  const student = await studentOf(course);
  await student.button("Run").click();
  await expect.poll(course.grade).toEqual(["incomplete", "40"]);
  await course.setFaults({ LMSCommit: "refuse" });
  await student.build(["spare: line 3, call, spare", "target"], ["Run"]);
  await expect(course.alert).toHaveText("Score: 100 of 100. Not recorded yet.");
  await course.setFaults({});
  await course.retry.click();
  await expect.poll(course.grade).toEqual(["completed", "100"]);
});

test("saved work that comes late is kept, and offered", async ({ visit }) => {
  const stored = saved(at("recursion", 10), "&best=56");
  const course = await visit({ attributes: LESSON, stored, faults: { LMSInitialize: "refuse" } });
  const student = await studentOf(course);
  await student.button("Show me").click();
  await expect(course.alert).toContainText("Score so far: 0");
  await course.setFaults({});
  await course.retry.click();
  await expect(course.status).toHaveText("Score so far: 56 of 100. Recorded.");
  expect((await course.stored())[DATA]).toBe(stored[DATA]);
  await course.choose("Open saved work");
  await expect(student.title).toHaveText("The base case");
  await course.choose("Back to my other work");
  await expect(student.title).toHaveText("The rules");
});

test("work that is done while the course system is down outlasts its late answer", async ({ visit }) => {
  const attributes = 'panel="build" panels="build"';
  const glance = await visit({ attributes });
  await studentOf(glance);
  expect((await glance.leave())[DATA]).toBeUndefined();

  const course = await visit({ attributes, stored: saved("v1_build.b2.0"), faults: { LMSInitialize: "refuse" } });
  const student = await studentOf(course);
  await student.build([undefined, "0"], ["+ move", "source", "target"]);
  await course.setFaults({});
  await course.retry.click();
  await expect(course.notice).toContainText("earlier visit");
  await student.button("Run").click();
  await expect.poll(course.grade).toEqual(["incomplete", "20"]);
  expect((await course.leave())[DATA]).toBe("v=1&progress=v1_build.b0-m01.1&best=20");
});

test("a puzzle's package keeps work in Learn, and does not score it", async ({ visit }) => {
  const course = await visit({ attributes: 'disks="3" panel="none"' });
  await course.tower.tab("Learn").click();
  const student = await studentOf(course);
  await student.tower.drag("AB AC BC");
  const stored = await course.leave();
  expect([stored[SCORE], stored[DATA]]).toEqual([
    undefined,
    expect.stringMatching(/progress=v1_recursion\.\d+\.0\.f\./),
  ]);
});
