/** The line above the element that says what the score is, and whether it is recorded. */

import type { HanoiTowerElement } from "../../api/element.js";
import { scormWords } from "../../words/scorm.js";
import type { Standing } from "./course.js";

const words = scormWords.line;

export interface Scores {
  /** Of the game on the board, if it is won. */
  current?: number;
  /** The best that the student has earned. */
  best?: number;
  /** What the course system holds. */
  held?: number;
  /** The task is not finished, so the score may still rise. */
  isPartial?: boolean;
}

const TROUBLES: Standing[] = ["not-recording", "score-refused", "progress-refused"];

export class ScoreLine {
  private readonly line = Object.assign(document.createElement("div"), { className: "score-line" });
  private readonly status = paragraph("status");
  private readonly alert = paragraph("alert");
  private readonly retry = Object.assign(document.createElement("button"), { textContent: words.retry });

  constructor(
    private readonly element: HanoiTowerElement,
    /** Says how to earn a score. */
    private readonly invitation: string,
    onRetry: () => void,
  ) {
    this.retry.addEventListener("click", onRetry);
    this.line.append(this.status);
    element.before(this.line);
  }

  show(standing: Standing, scores: Scores): void {
    const { status, alert, retry } = this;
    const text = this.sentences(standing, scores).filter(Boolean).join(" ");
    const isTrouble = TROUBLES.includes(standing);
    say(status, isTrouble ? "" : text);
    say(alert, isTrouble ? text : "");
    if (!isTrouble) alert.remove();
    else if (!alert.isConnected) status.after(alert);
    // The button stays during a retry, so that it keeps the focus if that fails.
    if (isTrouble && !retry.isConnected) this.line.append(retry);
    if (!isTrouble && standing !== "sending") {
      if (document.activeElement === retry) this.element.focus();
      retry.remove();
    }
  }

  private sentences(standing: Standing, { current, best, held, isPartial }: Scores): (string | false)[] {
    const highest = Math.max(best ?? -1, held ?? -1);
    const isBelowBest = current !== undefined && current < highest;
    const score = highest >= 0 && (isBelowBest ? words.belowBest(current, highest) : words.score(highest, isPartial));
    switch (standing) {
      case "recording":
        return score ? [score, words.recorded] : [this.invitation];
      case "sending":
        return [score, words.sending];
      case "score-refused":
        return [score, words.notRecorded];
      case "progress-refused":
        return score ? [score, words.recordedWithoutMoves] : [words.progressRefused];
      case "not-recording":
        return score ? [score, words.notRecording] : [words.notRecording, words.workMayBeLost];
      case "no-credit":
        return [
          current !== undefined && words.current(current),
          words.noCredit,
          held !== undefined && words.held(held),
        ];
    }
  }
}

function paragraph(role: "status" | "alert"): HTMLElement {
  const element = document.createElement("p");
  element.setAttribute("role", role);
  return element;
}

/** A screen reader repeats a text that is written again. */
function say(region: HTMLElement, text: string): void {
  if (region.textContent !== text) region.textContent = text;
}
