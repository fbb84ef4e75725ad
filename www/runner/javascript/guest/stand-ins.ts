/** Node's formatter looks at these as it loads, and QuickJS has neither. */
Object.assign(globalThis, { Atomics: {}, URL: class {} });
