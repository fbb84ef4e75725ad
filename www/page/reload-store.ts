/** A record in the tab's session storage, which belongs to this entry of the browser's history. See docs/links.md. */

const PREFIX = "hanoi-tower:1:";
/** It names the record that the tab's own page, and no frame, wrote last. */
const LATEST = "hanoi-tower:latest";

/** The name is kept in the entry's state, so that a reload finds its record, and a new visit or another frame does not. */
function entryKey(): string {
  if (typeof history.state?.hanoiTower !== "string") {
    history.replaceState({ hanoiTower: nameBeforeReload() ?? Math.random().toString(36).slice(2) }, "");
  }
  return PREFIX + history.state.hanoiTower;
}

/** Chromium drops the entry's state if the address changes while a reload is on its way. */
function nameBeforeReload(): string | undefined {
  const [navigation] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const isReload = parent === window && navigation?.type === "reload";
  return isReload ? sessionStorage.getItem(LATEST)?.slice(PREFIX.length) : undefined;
}

/** A sandboxed frame, or a browser that blocks storage, throws at any of these steps. Then nothing is kept. */
function attempt<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

export class ReloadStore {
  private readonly key = attempt(() => sessionStorage && entryKey());

  get isAvailable(): boolean {
    return Boolean(this.key);
  }

  read(): unknown {
    const { key } = this;
    return key && attempt(() => JSON.parse(sessionStorage.getItem(key) ?? "") as unknown);
  }

  /** Returns whether it fitted. If need be, the records of pages that the tab has left make room. */
  write(record: object): boolean {
    const { key } = this;
    if (!key) return false;
    const text = JSON.stringify(record);
    const store = (): boolean => attempt(() => sessionStorage.setItem(key, text) ?? true) ?? false;
    if (parent === window) attempt(() => sessionStorage.setItem(LATEST, key));
    if (store()) return true;
    const others = Object.entries(sessionStorage).filter(([name]) => name.startsWith(PREFIX) && name !== key);
    for (const [name] of others) sessionStorage.removeItem(name);
    if (store()) return true;
    for (const [name, value] of others) sessionStorage.setItem(name, value);
    return false;
  }

  remove(): void {
    if (this.key) sessionStorage.removeItem(this.key);
  }
}
