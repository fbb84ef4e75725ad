import { pageWords } from "../words/page.js";

export interface Action {
  label: string;
  run(): void;
}

/**
 * Shows a message from the page itself above the element, until it is dismissed or another replaces it. The function
 * that it returns takes the message away.
 */
export function showNotice(message: string, ...actions: Action[]): () => void {
  document.querySelector("main > div.notice")?.remove();
  const element = document.querySelector("hanoi-tower");
  const notice = Object.assign(document.createElement("div"), { className: "notice" });
  const text = Object.assign(document.createElement("p"), { textContent: message });
  text.setAttribute("role", "alert");
  const button = ({ label, run }: Action): HTMLElement => {
    const onclick = (): void => {
      notice.remove();
      // The button that had the focus is gone.
      element?.focus();
      run();
    };
    return Object.assign(document.createElement("button"), { textContent: label, onclick });
  };
  const dismiss = { label: pageWords.dismiss, run: () => {} };
  notice.append(text, ...[...actions, dismiss].map(button));
  element?.before(notice);
  return () => notice.remove();
}
