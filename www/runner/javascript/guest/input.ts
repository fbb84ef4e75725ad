/** The ways in which JavaScript programs read their input. */

import { LEAVING, type Log } from "./log.js";
import type { Tasks } from "./tasks.js";

const MOST_MADE_UP = 20;

type Listener = (text?: string) => void;

export class Input {
  private readonly wasEmpty: boolean;
  private madeUp = 0;

  constructor(
    private readonly log: Log,
    private readonly tasks: Tasks,
    private readonly answers: string[],
  ) {
    this.wasEmpty = answers.length === 0;
  }

  /** A worker cannot wait for the student. So a question with no answer ends the run, and the page runs it again. */
  ask(prompt: unknown = ""): string {
    this.log.addText("print", String(prompt));
    const answer = this.answers.shift();
    if (answer === undefined && this.log.isMuted) return this.madeUpAnswer();
    if (answer === undefined) return this.log.leave("input");
    this.log.addText("read", answer);
    return answer;
  }

  /** A program that reads to the end gets the answers that there are, and is not asked for more. */
  readAll(): string {
    let text = this.wasEmpty ? this.ask() : "";
    while (this.answers.length > 0) text += `${this.ask()}\n`;
    return text;
  }

  /** Before a task's call, the program must get as far as its function. One that asks for ever is left. */
  private madeUpAnswer(): string {
    if (++this.madeUp > MOST_MADE_UP) throw LEAVING;
    return "1";
  }

  /** `process.stdin`. */
  stream(): object {
    const on = (event: string, listener: Listener): object => {
      if (event === "data") this.tasks.add(() => listener(this.readAll()));
      if (event === "readable") this.tasks.add(listener);
      if (event === "end") this.tasks.add(listener, 2);
      return stream;
    };
    const read = (): string | null => (this.answers.length > 0 || this.wasEmpty ? this.readAll() : null);
    const same = (): object => stream;
    const stream = { fd: 0, read, on, once: on, resume: same, pause: same, setEncoding: same, destroy: same };
    return stream;
  }

  /** What `readline.createInterface()` gives, with callbacks or with promises. */
  lineReader(): object {
    const onClose: Listener[] = [];
    let isClosed = false;
    const close = (): void => {
      isClosed = true;
      for (const listener of onClose.splice(0)) listener();
    };
    const question = (prompt: string, callback?: Listener): Promise<string> | undefined => {
      if (!callback) return new Promise((resolve) => question(prompt, resolve as Listener));
      this.tasks.add(() => callback(this.ask(prompt)));
      return undefined;
    };
    const hasLine = (): boolean => !isClosed && (this.answers.length > 0 || this.wasEmpty);
    const on = (event: string, listener: Listener): object => {
      if (event === "close") onClose.push(listener);
      if (event !== "line") return reader;
      this.tasks.add(() => {
        while (hasLine()) listener(this.ask());
        close();
      });
      return reader;
    };
    const next = async (): Promise<IteratorResult<string>> =>
      hasLine() ? { done: false, value: this.ask() } : { done: true, value: undefined };
    const reader = {
      question,
      on,
      once: on,
      close,
      pause() {},
      resume() {},
      prompt() {},
      setPrompt() {},
      [Symbol.asyncIterator]: () => ({ next }),
    };
    return reader;
  }
}
