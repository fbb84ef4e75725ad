/** Says why a game earns no score, and offers the ways from one game to another. None of them loses a game. */

import { scormWords as words } from "../../words/scorm.js";
import { type Action, showNotice } from "../notice.js";
import type { Snapshot, StudentGame } from "./student-game.js";
import type { Progress } from "./suspend-data.js";

export class GameNotices {
  private wasOnAssignedPuzzle = true;
  private withdrawOtherPuzzle?: () => void;
  private withdrawHelpNotice?: () => void;
  private readonly startOver: Action = { label: words.startOver, run: () => this.startAfresh() };

  constructor(
    private readonly game: StudentGame,
    /** The earlier moves can change while the element's options do not, and then it fires no event. */
    private readonly onReplaced: () => void,
  ) {}

  /** Says what is unusual about the game that has just been opened. */
  opened(wayBack?: Action): void {
    const { earlier, isOnAssignedPuzzle } = this.game;
    const more = wayBack ? [wayBack] : [];
    this.wasOnAssignedPuzzle = isOnAssignedPuzzle;
    if (!isOnAssignedPuzzle) this.withdrawOtherPuzzle = showNotice(words.otherPuzzle, this.startOver, ...more);
    else if (earlier) showNotice(words.resumedWithout(earlier.moves), this.startOver, ...more);
    else if (wayBack) showNotice(words.earlierGameOpen, wayBack);
  }

  changed(): void {
    const { isOnAssignedPuzzle } = this.game;
    if (!this.game.attempt()?.hadHelp) this.withdrawHelpNotice?.();
    if (isOnAssignedPuzzle) this.withdrawOtherPuzzle?.();
    else if (this.wasOnAssignedPuzzle) this.opened();
    this.wasOnAssignedPuzzle = isOnAssignedPuzzle;
  }

  solvedWithHelp(): void {
    this.withdrawHelpNotice = this.game.earlier
      ? showNotice(words.notScoredStartOver, this.startOver)
      : showNotice(words.notScored);
  }

  /** The course system has answered late, and the student may have begun without it. */
  savedGameFound(saved: Progress): void {
    const open = (): void => this.switchGame(() => this.game.open(saved));
    if (this.game.isFresh) open();
    else if (saved.earlierMoves || saved.options.played || saved.options.move) {
      showNotice(words.savedGameFound, { label: words.openSavedGame, run: open });
    }
  }

  private startAfresh(): void {
    const snapshot = this.game.snapshot();
    const hadMoves = this.game.earlier || snapshot.options.played;
    this.game.startOver();
    if (hadMoves) showNotice(words.startedOver, this.wayBackTo(snapshot, words.backToMyGame));
    this.onReplaced();
  }

  private switchGame(open: () => void): void {
    const wayBack = this.game.isFresh ? undefined : this.wayBackTo(this.game.snapshot(), words.backToOtherGame);
    open();
    this.opened(wayBack);
    this.onReplaced();
  }

  private wayBackTo(snapshot: Snapshot, label: string): Action {
    return { label, run: () => this.switchGame(() => this.game.restore(snapshot)) };
  }
}
