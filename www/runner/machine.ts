/** One worker in the sandbox, as the page sees it. Nothing that it says is trusted. */

import { type FromWorker, type Job, type Limits, record, type Start } from "./protocol.js";
import type { Sandbox, SandboxedWorker } from "./sandbox.js";

/** The worker keeps the time itself. The page's own clock is for a program that hangs inside a built-in. */
const GRACE_MS = 500;
/** More than the limits let an honest worker send. */
const LONGEST_LOG = 64 << 20;

export class Machine {
  /** Rejects if the runtime cannot start. */
  readonly ready: Promise<void>;
  private readonly port: MessagePort;
  private readonly worker: SandboxedWorker;
  private hasEnded = false;
  /** Ends the run under way, with one of the log's endings. */
  private cutShort?: (ending: string) => void;

  /** `keeper` leads to the runtime's files. */
  constructor(
    sandbox: Sandbox,
    script: string,
    keeper: MessagePort,
    private readonly limits: Limits,
  ) {
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    this.worker = sandbox.startWorker(script, [port2, keeper]);
    port1.postMessage({ limits } satisfies Start);
    this.ready = new Promise((resolve, reject) => {
      port1.onmessage = ({ data }: MessageEvent<FromWorker>) =>
        data.kind === "failed" ? reject(new Error(data.cause)) : resolve();
      this.worker.failure.catch(reject);
    });
    Promise.all([this.ready, this.worker.failure]).catch(() => this.end("crashed"));
  }

  get isUsable(): boolean {
    return !this.hasEnded;
  }

  /** Resolves to the run's log, however the run ends. Call it once the machine is ready. */
  run(job: Job): Promise<string> {
    return new Promise((resolve) => {
      let log = "";
      let clock: number | undefined;
      let mayRestartClock = true;
      const startClock = (): void => {
        clearTimeout(clock);
        clock = setTimeout(() => this.end("time"), this.limits.seconds * 1000 + GRACE_MS);
      };
      const finish = (): void => {
        clearTimeout(clock);
        this.port.onmessage = null;
        this.cutShort = undefined;
        resolve(log);
      };
      this.cutShort = (ending) => {
        log += record("end", ending);
        finish();
      };
      this.port.onmessage = ({ data }: MessageEvent<{ kind?: unknown; log?: unknown } | null>) => {
        if (typeof data?.log !== "string") return;
        if (log.length + data.log.length > LONGEST_LOG) return this.end("output");
        log += data.log;
        if (data.kind === "recording-full" && mayRestartClock) {
          mayRestartClock = false;
          startClock();
        }
        if (data.kind === "done" || data.kind === "halted") finish();
        if (data.kind === "halted") this.end();
      };
      startClock();
      if (this.hasEnded) this.cutShort("stopped");
      else this.port.postMessage(job);
    });
  }

  end(ending = "stopped"): void {
    this.cutShort?.(ending);
    this.hasEnded = true;
    this.worker.end();
    this.port.close();
  }
}
