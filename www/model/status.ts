import { rules } from "./messages.js";
import type { Store } from "./store.js";

/** `unseen` is for a screen reader, when the counts and the buttons already show it. */
export type Tone = "plain" | "with-headline" | "unseen";

/** What the element tells its user: one status message, and any alerts. */
export class Status {
  private word: () => string;
  private said = 0;
  private saidAs: Tone = "with-headline";
  private aboutAttributes: string[] = [];
  /** It goes with the next change to the game. */
  private aboutTyping?: string;

  constructor(private readonly store: Store) {
    this.word = () => rules(store);
    store.whenSettled(() => {
      this.aboutTyping = undefined;
    });
  }

  get message(): string {
    return this.word();
  }

  get tone(): Tone {
    return this.saidAs;
  }

  /** How many messages there have been, so that one said twice is announced twice. */
  get messageCount(): number {
    return this.said;
  }

  get alerts(): readonly string[] {
    return this.aboutAttributes.concat(this.aboutTyping ?? []);
  }

  /** A function is worded when shown, so that it follows a change of labels. */
  say(message: string | (() => string), tone: Tone = "plain"): void {
    this.saidAs = tone;
    this.word = typeof message === "string" ? () => message : message;
    this.said++;
    this.store.listener.changed();
  }

  alertAboutAttributes(messages: string[]): void {
    this.aboutAttributes = messages;
    this.alertAboutTyping(undefined);
  }

  alertAboutTyping(message: string | undefined): void {
    this.aboutTyping = message;
    this.store.listener.changed();
  }

  dismissAlerts(): void {
    this.alertAboutAttributes([]);
  }
}
