/** The ways in which JavaScript programs read their input. */

import { record } from "../../protocol.js";
import { LEAVING, type Log } from "./log.js";
import type { Tasks } from "./tasks.js";

type Listener = (text?: string) => void;

export class Input {
  private readonly wasEmpty: boolean;

  constructor(
    private readonly log: Log,
    private readonly tasks: Tasks,
    private readonly answers: string[],
  ) {
    this.wasEmpty = answers.length === 0;
  }

  /** A worker cannot wait for the student, so the run ends at a question with no answer, and is made again with one. */
  ask(prompt: unknown = ""): string {
    this.log.addText("print", String(prompt));
    const answer = this.answers.shift();
    if (answer === undefined && this.log.isMuted) throw LEAVING;
    if (answer === undefined) return this.log.leave("input");
    this.log.add(record("read"));
    return answer;
  }

  /** A program that reads to the end gets the answers that there are, and is not asked for more. */
  readAll(): string {
    let text = this.wasEmpty ? this.ask() : "";
    while (this.answers.length > 0) text += `${this.ask()}\n`;
    return text;
  }

  /** `process.stdin`. */
  stream(): object {
    const on = (event: string, listener: Listener): object => {
      if (event === "data") this.tasks.add(() => listener(this.readAll()));
      if (event === "end") this.tasks.add(listener, 2);
      return stream;
    };
    const same = (): object => stream;
    const stream = { fd: 0, on, once: on, resume: same, pause: same, setEncoding: same, destroy: same };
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
      prompt() {},
      setPrompt() {},
      [Symbol.asyncIterator]: () => ({ next }),
    };
    return reader;
  }
}
