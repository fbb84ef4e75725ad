/** Hands out fresh machines for one language. All elements on a page share it. */

import type { ProgramLanguage, Runtime } from "../api/runtimes.js";
import type { ScriptPlace } from "../api/study.js";
import { loadRuntime } from "./load.js";
import { Machine } from "./machine.js";
import type { Limits } from "./protocol.js";
import { Sandbox } from "./sandbox.js";

const runners = new Map<ProgramLanguage, Promise<Runner>>();

export class Runner {
  private readonly keeper: MessagePort;
  /** Until the keeper has been given them. */
  private files?: Runtime["files"];
  private spare?: Machine;

  private constructor(
    private readonly sandbox: Sandbox,
    private readonly runtime: Runtime,
    private readonly limits: Limits,
  ) {
    const { port1, port2 } = new MessageChannel();
    sandbox.startWorker(runtime.keeper, [port2]);
    this.keeper = port1;
    this.files = runtime.files;
  }

  /** Rejects with `RuntimeMissing` or `SandboxRefused`. The next call tries again. */
  static for(
    language: ProgramLanguage,
    place: ScriptPlace,
    limits: Limits,
    onProgress: (share: number) => void,
  ): Promise<Runner> {
    const open = async (): Promise<Runner> => {
      const [sandbox, runtime] = await Promise.all([Sandbox.shared(), loadRuntime(language, place, onProgress)]);
      return new Runner(sandbox, runtime, limits);
    };
    const runner = runners.get(language)?.then((known) => (known.sandbox.isOpen ? known : open()), open) ?? open();
    runners.set(language, runner);
    return runner;
  }

  /** A machine in which nothing has run. It may not be ready yet. The caller ends it. */
  take(): Machine {
    const { spare } = this;
    this.spare = undefined;
    return spare?.isUsable ? spare : this.start();
  }

  /** Call when there is time to spare, so that the next run need not wait. */
  prepareSpare(): void {
    this.spare ??= this.start();
  }

  private start(): Machine {
    const { port1, port2 } = new MessageChannel();
    this.keeper.postMessage(this.files, [port1]);
    this.files = undefined;
    return new Machine(this.sandbox, this.runtime.worker, port2, this.limits);
  }
}
