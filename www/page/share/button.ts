import type { HanoiTowerElement } from "../../api/element.js";
import { documentParsed } from "../../ui/document-parsed.js";
import { pageWords } from "../../words/page.js";

export function addShareButton(element: HanoiTowerElement): void {
  const button = Object.assign(document.createElement("button"), {
    slot: "actions",
    className: "quiet",
    textContent: pageWords.share.open,
  });
  button.setAttribute("aria-haspopup", "dialog");
  button.addEventListener("click", async () => {
    const hasResult = Boolean(
      element.shadowRoot?.querySelector(".study")?.shadowRoot?.querySelector("[data-has-result]"),
    );
    const game = { options: element.options(), towers: element.towers(), hasResult };
    // The dialog and its libraries do work as they load, which the first board should not wait for.
    const { ShareDialog } = await import("./dialog.js");
    // Its downloads are copies of this page, whose last script may still be on its way.
    await documentParsed();
    new ShareDialog(game).openAfter(element);
  });
  element.append(button);
}
