import type { HanoiTowerElement } from "../../api/element.js";
import { pageWords } from "../../words/page.js";
import type { ShareDialog } from "./dialog.js";

/** The dialog and its libraries do work as they load, which the first board should not wait for. */
export function addShareButton(element: HanoiTowerElement): void {
  let dialog: Promise<ShareDialog> | undefined;
  const button = Object.assign(document.createElement("button"), {
    slot: "actions",
    textContent: pageWords.share.open,
  });
  button.setAttribute("aria-haspopup", "dialog");
  button.addEventListener("click", async () => {
    dialog ??= import("./dialog.js").then(({ ShareDialog }) => new ShareDialog(element));
    (await dialog).open();
  });
  element.append(button);
}
