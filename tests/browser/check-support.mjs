/** Programs' outputs, and ways to hand them to the Check panel. */

/** What the textbook recursion prints. With `isFaulty`, its first call does not swap the target and the spare. */
function printed(disks, [from, to, spare], isFaulty) {
  if (disks === 0) return "";
  const before = printed(disks - 1, isFaulty ? [from, to, spare] : [from, spare, to], isFaulty);
  return `${before}Move disk ${disks} from ${from} to ${to}\n${printed(disks - 1, [spare, to, from], isFaulty)}`;
}

export const solution = (disks, pegs = "ACB") => printed(disks, pegs, false);
export const faulty = (disks) => printed(disks, "ACB", true);
export const CRASH = "Segmentation fault (core dumped)\n";

export const copies = (name, count, text) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}-${index}.txt`, text]));

/** Thirty outputs for 4 disks from A to C, by file name. Fourteen are right, and five more solve some other puzzle. */
export const CLASS = {
  ...copies("crashed", 1, solution(3, "ABC") + CRASH),
  ...copies("one-line", 1, solution(1)),
  ...copies("wrong-peg", 2, solution(4, "ABC")),
  ...copies("three-disks", 1, solution(3)),
  ...copies("faulty", 10, faulty(4)),
  ...copies("right", 14, solution(4)),
  ...copies("empty", 1, ""),
};

export const box = (tower) => tower.panel.getByRole("textbox");
export const picker = (tower) => tower.panel.getByLabel("Choose files");
export const headline = (tower) => tower.panel.getByRole("heading").first();
export const report = (tower) => tower.panel.locator(".report");
export const rows = (tower) => tower.panel.getByRole("listitem");
export const row = (tower, name) => rows(tower).filter({ hasText: name }).getByRole("button");
/** Whatever in the element is green. */
export const green = (tower) => tower.element.locator(".badge[data-standing=right], [data-solved]");

export async function checkText(tower, text) {
  await box(tower).fill(text);
  await tower.button("Check moves").click();
}

export function pick(tower, files) {
  const file = ([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  return picker(tower).setInputFiles(Object.entries(files).map(file));
}

/** A real paste, at the box's cursor. */
export async function paste(tower, text) {
  const { page } = tower;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(tower).press("ControlOrMeta+V");
}

/** Returns whether the drop was taken. If it was not, a browser would open the file. */
export function drop(target, files) {
  return target.evaluate((element, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    const isTaken = (type) =>
      !element.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, composed: true, cancelable: true }));
    return isTaken("dragover") && isTaken("drop");
  }, Object.entries(files));
}

/** Files are not read until the returned function is called, so a test can act in the middle of a check. */
export async function holdFiles(page) {
  await page.evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    const released = new Promise((resolve) => Object.assign(window, { releaseFiles: resolve }));
    Blob.prototype.arrayBuffer = function () {
      return released.then(() => arrayBuffer.call(this));
    };
  });
  return () => page.evaluate(() => window.releaseFiles());
}
