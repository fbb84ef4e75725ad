import type { ScriptPlace } from "../api/study.js";

export function loadScript(file: string, { beside, nonce }: ScriptPlace): Promise<unknown> {
  return new Promise((onload, onerror) =>
    document.head.append(
      Object.assign(document.createElement("script"), { src: new URL(file, beside), nonce, onload, onerror }),
    ),
  );
}
