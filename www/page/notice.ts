import { pageWords } from "../words/page.js";

export interface Action {
  label: string;
  run(): void;
}

/** Shows a message from the page itself above the element, until it is dismissed or another replaces it. */
export function showNotice(message: string, action?: Action): void {
  document.querySelector("main > div.notice")?.remove();
  const element = document.querySelector("hanoi-tower");
  const notice = Object.assign(document.createElement("div"), { className: "notice" });
  const text = Object.assign(document.createElement("p"), { textContent: message });
  text.setAttribute("role", "alert");
  const button = ({ label, run }: Action): HTMLElement => {
    const onclick = (): void => {
      notice.remove();
      run();
    };
    return Object.assign(document.createElement("button"), { textContent: label, onclick });
  };
  const dismiss = { label: pageWords.dismiss, run: () => element?.focus() };
  notice.append(text, ...(action ? [action, dismiss] : [dismiss]).map(button));
  element?.before(notice);
}
