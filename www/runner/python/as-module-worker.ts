/** Pyodide refuses a classic worker, which it knows by this function. A module worker cannot start in the sandbox. */
Object.assign(globalThis, { importScripts: undefined });
