/** What the workers of both languages do: start from the keeper's kit, hold to the limits, and run jobs. */

import { type FromWorker, type Job, type Kit, type Limits, record, type Standing, type Start } from "../protocol.js";

export interface Outside {
  limits: Limits;
  /** Once the run has ended, it sends nothing more. */
  send(log: string, standing: Standing): void;
  hasEnded(): boolean;
  isOutOfTime(): boolean;
  /** Whether the memory's last try to grow was refused. */
  isOutOfMemory(): boolean;
}

export interface Interpreter {
  /** For later workers to start from, if the kit wants one. */
  snapshot?: Uint8Array;
  /** It ends by sending `done` or `halted`, or else by throwing. */
  run(job: Job): void;
}

const PAGE_BYTES = 65_536;

const nextMessage = <Message>(port: MessagePort): Promise<Message> =>
  new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  });

/** Neither interpreter keeps to a limit of its own. Both take a refusal to grow as being out of memory. */
function capMemory(mostBytes: number): () => boolean {
  const { grow } = WebAssembly.Memory.prototype;
  let wasRefused = false;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    wasRefused = this.buffer.byteLength + pages * PAGE_BYTES > mostBytes;
    if (wasRefused) throw new RangeError("Out of memory");
    return grow.call(this, pages);
  };
  return () => wasRefused;
}

export function serve(start: (outside: Outside, kit: Kit) => Promise<Interpreter>): void {
  const work = async (page: MessagePort, keeper: MessagePort): Promise<void> => {
    keeper.postMessage("ask");
    const [{ limits }, kit] = await Promise.all([nextMessage<Start>(page), nextMessage<Kit | string>(keeper)]);
    if (typeof kit === "string") throw kit;
    let hasEnded = false;
    let deadline = Number.POSITIVE_INFINITY;
    const startClock = (): void => {
      deadline = Date.now() + limits.seconds * 1000;
    };
    const outside: Outside = {
      limits,
      send(log, kind) {
        if (hasEnded) return;
        hasEnded = kind === "done" || kind === "halted";
        // Recording is slow, and must not use up the program's own time.
        if (kind === "recording-full") startClock();
        page.postMessage({ kind, log } satisfies FromWorker);
      },
      hasEnded: () => hasEnded,
      isOutOfTime: () => Date.now() > deadline,
      isOutOfMemory: capMemory(limits.memoryBytes),
    };
    const { snapshot, run } = await start(outside, kit);
    keeper.postMessage(snapshot, snapshot ? [snapshot.buffer] : []);
    keeper.close();
    page.onmessage = ({ data }: MessageEvent<Job>) => {
      startClock();
      hasEnded = false;
      try {
        run(data);
      } catch (error) {
        // A recursion inside a built-in can overflow the browser's own stack.
        if (/call stack|recursion/i.test(String(error))) outside.send(record("end", "recursion"), "halted");
      }
      outside.send(record("end", outside.isOutOfMemory() ? "memory" : "crashed"), "halted");
    };
    page.postMessage({ kind: "ready" } satisfies FromWorker);
  };
  self.onmessage = ({ ports: [page, keeper] }) => {
    if (!page || !keeper) return;
    work(page, keeper).catch((cause) =>
      page.postMessage({ kind: "failed", cause: String(cause) } satisfies FromWorker),
    );
  };
}
