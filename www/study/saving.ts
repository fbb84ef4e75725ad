import type { Study } from "#wasm";
import type { Complaint, Lesson } from "../api/from-rust.js";
import type { StudyHost, StudySettings } from "../api/study.js";

export const freshSeed = (): number => Math.floor(Math.random() * 1e6);

/** Keeps the study and the element's `lesson` and `progress` options in step, in both directions. */
export class Saving {
  /** The options as the element has them. */
  private known?: StudySettings;
  private complaints: Partial<Record<"lesson" | "progress", string>> = {};

  constructor(
    private readonly study: Study,
    private readonly host: StudyHost,
  ) {}

  get alerts(): string[] {
    return Object.values(this.complaints).filter(Boolean);
  }

  /** Returns whether the study has changed. */
  follow(settings: StudySettings): boolean {
    const { study, known } = this;
    const { panel, lesson, progress, labels } = settings;
    const isNew = (name: keyof StudySettings): boolean => !known || known[name] !== settings[name];
    this.known = settings;
    if (isNew("progress")) this.complain("progress", study.load(progress ?? ""));
    if (!(["panel", "lesson", "progress", "labels"] as const).some(isNew)) return false;
    if (panel === "build") study.open_build(labels);
    this.complain("lesson", panel === "build" ? undefined : study.open_lesson(lesson, labels, freshSeed()));
    return true;
  }

  /** `lesson` is the one in view. This replaces any bad option, so its alert goes. */
  save(lesson: Lesson | undefined): void {
    this.complaints = {};
    if (lesson) this.set("lesson", lesson);
    this.set("progress", this.study.progress());
  }

  private set(name: "lesson" | "progress", value: string): void {
    if (!this.known || this.known[name] === value) return;
    this.known = { ...this.known, [name]: value };
    this.host.setOption(name, value);
  }

  private complain(name: "lesson" | "progress", error: Complaint): void {
    const isNews = error?.message !== this.complaints[name];
    this.complaints[name] = error?.message;
    // A handler may set the options again, which must not happen halfway through following them.
    if (error && isNews) queueMicrotask(() => this.host.emit("hanoi-error", error));
  }
}
