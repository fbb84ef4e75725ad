/** A frame in which the browser keeps workers from the page, its storage and the network. See docs/writing.md. */

/**
 * A site with a strict policy lists this script's hash, so its text must never change. It starts a worker from the text
 * that the page posts. The first port ends the worker or tells of its failure, and the worker gets the others.
 */
const BOOTSTRAP =
  'onmessage=({source:s,data:d,ports:[c,...p]})=>{if(s!==parent)return;const f=e=>c.postMessage(String(e.message||""));' +
  'try{const u=URL.createObjectURL(new Blob([d],{type:"text/javascript"})),w=new Worker(u);w.onerror=f;' +
  'c.onmessage=()=>{w.terminate();URL.revokeObjectURL(u)};w.postMessage(0,p)}catch(e){f({})}};parent.postMessage("hello","*")';

export const BOOTSTRAP_HASH = "sha256-YyUlJ/41yD6XNXDoE8JxOSfADCYs/rXYPBZlZzAR+iQ=";

const POLICY = `default-src 'none'; script-src '${BOOTSTRAP_HASH}' 'wasm-unsafe-eval'; worker-src blob:`;

/** A script that the site's policy refuses raises no event. The frame only loads, and then says nothing. */
const SILENCE_MS = 3000;

/** The site's policy keeps the frame's script, or its workers, from starting. */
export class SandboxRefused extends Error {}

export interface SandboxedWorker {
  end(): void;
  /** Rejects if the worker cannot start, or throws. It never resolves. */
  failure: Promise<never>;
}

let shared: Promise<Sandbox> | undefined;

export class Sandbox {
  private constructor(private readonly frame: HTMLIFrameElement) {}

  /** The page's one frame. If that could not be opened, or is gone, it tries another. */
  static shared(): Promise<Sandbox> {
    shared = shared?.then((known) => (known.isOpen ? known : Sandbox.open()), Sandbox.open) ?? Sandbox.open();
    return shared;
  }

  private static open(): Promise<Sandbox> {
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${BOOTSTRAP}</script>`;
    const listening = new AbortController();
    return new Promise<Sandbox>((resolve, reject) => {
      const { signal } = listening;
      const giveUp = (): void => {
        if (signal.aborted) return;
        frame.remove();
        reject(new SandboxRefused());
      };
      addEventListener("message", ({ source }) => source === frame.contentWindow && resolve(new Sandbox(frame)), {
        signal,
      });
      frame.addEventListener("load", () => setTimeout(giveUp, SILENCE_MS), { signal });
      // In the head it disturbs no layout, and outlasts the element.
      document.head.append(frame);
    }).finally(() => listening.abort());
  }

  /** A host that rewrites its head takes the frame away, and its workers with it. */
  get isOpen(): boolean {
    return this.frame.isConnected;
  }

  /** The worker's first message brings it `ports`. */
  startWorker(script: string, ports: MessagePort[]): SandboxedWorker {
    const { port1: control, port2 } = new MessageChannel();
    this.frame.contentWindow?.postMessage(script, "*", [port2, ...ports]);
    const failure = new Promise<never>((_, reject) => {
      // A worker that the policy refuses fails with no message.
      control.onmessage = ({ data }) => reject(data ? new Error(String(data)) : new SandboxRefused());
    });
    failure.catch(() => {});
    const end = (): void => {
      control.postMessage("end");
      control.close();
    };
    return { failure, end };
  }
}
