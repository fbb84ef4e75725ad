import { drop } from "./check-support.mjs";
import { expect, frames, PHONE, SHORTEST_3, test } from "./support.mjs";

const tabs = (tower) => tower.element.getByRole("tab");

// The same moves are the solver's way to C, and wrong for B. So whatever differs between those two games, other than
// the goal itself, gives the solution away.
for (const [name, use] of Object.entries({ laptop: {}, phone: PHONE })) {
  test.describe(`on a ${name}`, () => {
    test.use(use);

    test("right and wrong moves look and read the same, in every tab", async ({ open, page }) => {
      const watch = async (query) => {
        await page.emulateMedia({ reducedMotion: "reduce" });
        const tower = await open(`panels=recursion,moves,map&${query}`);
        const seen = [];
        const look = async () => {
          await frames(page);
          const markup = await tower.element.locator(".app").innerHTML();
          const reading = await tower.element.ariaSnapshot();
          // The goal is named in the pegs' own markup and names, and in the first message.
          seen.push(
            markup.replace(/<button[^>]*class="peg.*?<\/button>|<!--.*?-->|Move the tower to \w/gs, ""),
            reading.replace(/, goal peg| goal|Move the tower to \w/g, ""),
            await tower.drawn(),
          );
        };
        for (const pair of SHORTEST_3.split(" ").slice(0, 4)) {
          await tower.keys(pair);
          await look();
        }
        for (const tab of ["Recursion", "Map", "Moves"]) {
          await tower.tab(tab).click();
          await look();
        }
        await tower.panel.getByLabel("Numbers in binary").check();
        await tower.button("Step back").click();
        await look();
        return seen;
      };
      expect(await watch("controls=hand&goal=B")).toEqual(await watch("controls=hand&goal=C"));
      // Outside an exercise, the same comparison does find differences.
      if (name === "laptop") expect(await watch("goal=B")).not.toEqual(await watch("goal=C"));
    });
  });
}

test("an exercise offers only the Moves tab, unless its author names another", async ({ open }) => {
  await expect(tabs(await open("controls=hand"))).toHaveText(["Moves"]);
  const tower = await open("controls=hand&panel=recursion");
  await tower.tab("Moves").click();
  await expect(tabs(tower)).toHaveText(["Recursion", "Moves"]);
  await tower.tab("Recursion").click();
  await expect(tower.panel).toContainText("def hanoi");
});

test("panels chooses the tabs, and a dropped file opens no other", async ({ open, embed }) => {
  const tower = await open("panels=map,moves");
  await expect(tabs(tower)).toHaveText(["Moves", "Map"]);
  await drop(tower.element, { "out.txt": "A -> C" });
  await expect(tower.status).toHaveText("Files cannot be checked here.");
  await tower.set({ panels: "none" });
  await expect(tabs(tower)).toHaveCount(0);
  await expect(tabs(await embed('<hanoi-tower panels="check"></hanoi-tower>'))).toHaveText(["Play", "Code"]);
});

test("a bad controls value gives an error and an exercise, in Share too", async ({ open, page }) => {
  const tower = await open("controls=hand.");
  await expect(tower.alert).toContainText('controls="hand."');
  await expect(tabs(tower)).toHaveText(["Moves"]);
  await expect(tower.button("Hint")).toHaveCount(0);
  await tower.button("Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(/controls=hand&/);
  await expect(page.getByRole("dialog").getByRole("combobox")).toHaveCount(0);
});
