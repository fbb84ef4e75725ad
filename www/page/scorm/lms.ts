/** Finding and calling a course system's SCORM 1.2 API. */

type Method = "LMSInitialize" | "LMSGetValue" | "LMSSetValue" | "LMSCommit" | "LMSFinish";
type Api = Record<Method, (...values: string[]) => unknown>;

const MOST_PARENTS = 50;

function findUpFrom(start: Window | null): Api | undefined {
  let frame = start;
  for (let hops = 0; frame && hops <= MOST_PARENTS; hops++) {
    try {
      const { API } = frame as Window & { API?: Api };
      if (API?.LMSInitialize) return API;
    } catch {
      // A frame from another origin hides its fields, but one above it may not.
    }
    frame = frame.parent === frame ? null : frame.parent;
  }
  return undefined;
}

function findApi(): Api | undefined {
  try {
    return findUpFrom(window) ?? findUpFrom(opener) ?? findUpFrom(top?.opener ?? null);
  } catch {
    return undefined;
  }
}

/** A course system that throws or refuses must not stop the game. */
export class Lms {
  private constructor(private readonly api: Api) {}

  /** `undefined` outside a course system. */
  static connect(): Lms | undefined {
    const api = findApi();
    const lms = api && new Lms(api);
    return lms?.call("LMSInitialize", "") === "true" ? lms : undefined;
  }

  get(name: string): string {
    return this.call("LMSGetValue", name);
  }

  /** Returns whether all was accepted. */
  save(values: Record<string, string>): boolean {
    const answers = Object.entries(values).map(([name, value]) => this.call("LMSSetValue", name, value));
    return [...answers, this.call("LMSCommit", "")].every((answer) => answer === "true");
  }

  finish(): void {
    this.call("LMSFinish", "");
  }

  private call(method: Method, ...values: string[]): string {
    try {
      return String(this.api[method](...values) ?? "");
    } catch {
      return "";
    }
  }
}
