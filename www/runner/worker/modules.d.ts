/** What the build supplies to the workers. */

/** Pyodide's list of packages, with none in it. */
declare module "#python-lock" {
  const json: string;
  export default json;
}

/** The script that runs inside QuickJS. */
declare module "#javascript-guest" {
  const code: string;
  export default code;
}

declare module "pyodide/pyodide.asm.mjs" {
  const create: NonNullable<Parameters<typeof import("pyodide").loadPyodide>[0]>["createPyodideModule"];
  export default create;
}
