import { safe_name } from "#wasm";
import type { PuzzleView } from "../api/from-rust.js";
import type { Frozen } from "../api/frozen.js";
import type { CheckMemory, Sample } from "../api/memory.js";
import type { PuzzleOptions } from "../api/types.js";
import { type ClassMarks, classHeadline, markClass, optionsForGuessing } from "./check-class.js";
import { type Content, type OnProgress, runCheck } from "./check-job.js";
import { CheckReplay } from "./check-replay.js";
import type { Playback } from "./playback.js";
import { optionsOf } from "./puzzle-options.js";
import type { Status } from "./status.js";
import type { Store } from "./store.js";
import type { Timeline } from "./timeline.js";

export type ShownList = Omit<CheckReplay, "start" | "attach" | "free">;

export interface ListedFile {
  /** Safe to show. */
  readonly name: string;
  readonly content: File;
}

/** What is being checked: one text, one sample, or any number of files. */
export interface Subject {
  readonly text?: string;
  readonly sample?: Sample;
  readonly files: readonly ListedFile[];
}

/** What there is to show of the latest check. */
export interface CheckState extends Subject {
  /** For two files or more, once they are all checked. */
  readonly classMarks?: ClassMarks;
  /** The names of the files whose place the latest ones took. */
  readonly replaced?: readonly string[];
  /** The list that is open. `index` is its place among the files. */
  readonly shown?: { readonly index: number; readonly list: ShownList };
  /** How far the check under way has come. */
  readonly percent?: number;
}

const NOTHING: Subject = { files: [] };

const listed = (content: File): ListedFile => ({ name: safe_name(content.name), content });

/** Checks pasted text or files, and puts one of them on the board. No verdict outlives its text or its puzzle. */
export class Checker {
  private current: CheckState = NOTHING;
  private hasStated = false;
  private replay?: CheckReplay;
  private latestJob = 0;
  /** Whether the puzzle could be changed when the latest check began. */
  private couldChangePuzzle = true;

  constructor(
    private readonly store: Store,
    private readonly status: Status,
    private readonly timeline: Timeline,
    private readonly playback: Playback,
  ) {
    store.whenPuzzleChosen((by) => {
      // Whoever sets a puzzle beside the form or a verdict wants the verdict for that puzzle.
      if ((by === "player" || this.hasOwnLists) && store.state.settings.panel === "check") this.hasStated = true;
      this.renew(false);
    });
    store.whenRefreshed(() => {
      if (this.current !== NOTHING && this.couldChangePuzzle !== store.state.can.changePuzzle) this.renew(false);
    });
  }

  get state(): CheckState {
    return this.current;
  }

  get chosenPuzzle(): Frozen<PuzzleView> {
    return this.store.chosenPuzzle;
  }

  /** Whether lists are held to `chosenPuzzle`. Otherwise theirs is guessed. */
  get isStated(): boolean {
    return this.hasStated || !this.store.state.can.changePuzzle;
  }

  private get hasOwnLists(): boolean {
    return this.current.text !== undefined || this.current.files.length > 0;
  }

  checkText(text: string): void {
    void this.check({ text, files: [] }, true);
  }

  checkSample(sample: Sample): void {
    void this.check({ sample, files: [] }, true);
  }

  /** A file takes the place of an earlier one of the same name, so that a mended output can be dropped again. */
  addFiles(added: readonly File[]): void {
    if (added.length === 0) return;
    const fresh = added.map(listed);
    const replaced: string[] = [];
    const kept = this.current.files.map((file) => {
      const index = fresh.findIndex(({ content }) => content.name === file.content.name);
      if (index < 0) return file;
      replaced.push(file.name);
      return fresh.splice(index, 1)[0] ?? file;
    });
    void this.check({ files: [...kept, ...fresh] }, true);
    this.update({ replaced });
  }

  /** Checks the same lists again, and replays a single one. */
  checkAgain(): void {
    const { text, sample, files } = this.current;
    void this.check({ text, sample, files }, true);
  }

  setStated(isStated: boolean): void {
    this.hasStated = isStated;
    this.renew(true);
  }

  /** Makes this the chosen puzzle, and holds the lists to it. */
  statePuzzle(puzzle: Frozen<PuzzleView>): void {
    this.takeListOffBoard();
    this.store.session.start_puzzle(optionsOf(puzzle));
    this.timeline.gameReplaced();
    this.setStated(true);
  }

  /** Forgets the lists. If one is on the board, the chosen puzzle comes back. */
  clear(): void {
    const hadVerdict = this.current.classMarks ?? this.current.shown;
    this.takeListOffBoard();
    this.begin(NOTHING);
    if (hadVerdict) this.timeline.sayWhereabouts();
  }

  /** Opens one of several files, once they are all checked. */
  async show(index: number, replays = true): Promise<void> {
    const { files, classMarks } = this.current;
    const file = files[index];
    if (!file || !classMarks) return;
    await this.open(file.content, classMarks.puzzle ? optionsOf(classMarks.puzzle) : {}, replays, index);
  }

  remember(): CheckMemory {
    const { text, sample, files, shown } = this.current;
    return {
      text,
      sample,
      files: files.map(({ content }) => content),
      isStated: this.hasStated,
      shown: shown?.index,
      movesOnBoard: this.replay?.isOnBoard ? Number(this.store.state.recorded) : undefined,
    };
  }

  /** Checks the lists from before a reload. The game is already back, so nothing is replayed. */
  async resume({ text, sample, files, isStated, shown = -1, movesOnBoard }: CheckMemory): Promise<void> {
    const { puzzle } = this.store;
    this.hasStated = isStated;
    await this.check({ text, sample, files: files.map(listed) }, false);
    await this.show(shown, false);
    if (puzzle === this.store.puzzle && movesOnBoard === Number(this.store.state.recorded)) this.replay?.attach();
  }

  private takeListOffBoard(): void {
    if (!this.replay?.isOnBoard) return;
    this.store.session.return_to_chosen_puzzle();
    this.timeline.gameReplaced();
  }

  /** The puzzle has changed. A sample has no use for another, so it goes. */
  private renew(replays: boolean): void {
    const { text, files } = this.current;
    void this.check(this.hasOwnLists ? { text, files } : NOTHING, replays);
  }

  /** Unless it `replays`, it leaves the game on the board. */
  private async check(subject: Subject, replays: boolean): Promise<void> {
    this.begin(subject);
    const { chosenPuzzle, isStated } = this;
    const { text, sample, files } = subject;
    if (files.length > 1) {
      const contents = files.map(({ content }) => content);
      const isWanted = this.startJob();
      const classMarks = await markClass(contents, chosenPuzzle, isStated, isWanted);
      if (!classMarks || !isWanted(100)) return;
      this.update({ classMarks, percent: undefined });
      if (replays) this.status.say(() => `${classHeadline(this.store.labels, classMarks)}.`, "unseen");
      return;
    }
    const content = text ?? sample?.content ?? files[0]?.content;
    const options = sample?.puzzle ?? (isStated ? optionsOf(chosenPuzzle) : optionsForGuessing(chosenPuzzle));
    if (content !== undefined) await this.open(content, options, replays, 0);
  }

  private async open(content: Content, options: PuzzleOptions, replays: boolean, index: number): Promise<void> {
    const isWanted = this.startJob();
    const result = await runCheck(content, options, replays, isWanted);
    if (!result || !isWanted(100)) return result?.list?.free();
    this.close();
    const isInDoubt = this.current.classMarks?.isInDoubt ?? result.mark.mayBeForAnotherPuzzle;
    this.replay = new CheckReplay(this.store, this.status, this.timeline, result, isInDoubt);
    this.update({ shown: { index, list: this.replay }, percent: undefined });
    if (replays) this.replay.start(this.playback);
  }

  /** Calls off the work under way, and takes down its verdict. */
  private begin(subject: Subject): void {
    this.latestJob++;
    this.couldChangePuzzle = this.store.state.can.changePuzzle;
    this.close();
    this.current = subject;
    this.store.listener.changed();
  }

  /** A later job takes over from an earlier one. */
  private startJob(): OnProgress {
    const job = ++this.latestJob;
    return (exactly) => {
      const percent = Math.floor(exactly);
      if (job === this.latestJob && percent !== this.current.percent) this.update({ percent });
      return job === this.latestJob;
    };
  }

  private close(): void {
    if (this.replay?.isOnBoard) this.playback.pause();
    this.replay?.free();
    this.replay = undefined;
  }

  private update(changes: Partial<CheckState>): void {
    this.current = { ...this.current, ...changes };
    this.store.listener.changed();
  }
}
