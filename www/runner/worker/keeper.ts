/** A compiled module cannot leave the sandbox, so this long-lived worker holds it, and gives it to each new machine. */

import { inflated } from "../../ui/inflate.js";
import type { Kit } from "../protocol.js";

let unpacked: Promise<Pick<Kit, "module" | "library">> | undefined;
let snapshot: Uint8Array | undefined;

async function unpack({ wasm = "", library }: Record<string, string>): Promise<Pick<Kit, "module" | "library">> {
  const unpacking = library === undefined ? undefined : inflated(library);
  return { module: await WebAssembly.compile(await inflated(wasm)), library: await unpacking };
}

/** The page's first message brings the runtime's files. Each brings the port of a machine. */
function onMachine({ data: files, ports: [machine] }: MessageEvent<Record<string, string>>): void {
  // Someone is waiting for the first machine, so the snapshot is left to the second.
  const wantsSnapshot = unpacked !== undefined && !snapshot;
  unpacked ??= unpack(files);
  const kit = unpacked.then((parts): Kit => ({ ...parts, snapshot, wantsSnapshot }), String);
  if (!machine) return;
  // The machine asks first, because a module that is sent before the port has arrived is lost on the way.
  machine.onmessage = async () => {
    // It takes one reply, which the machine sends before any program has run in it.
    machine.onmessage = ({ data }) => {
      snapshot ??= data;
      machine.close();
    };
    machine.postMessage(await kit);
  };
}

self.onmessage = ({ ports: [page] }) => {
  if (page) page.onmessage = onMachine;
};
