/** Finding a course system's SCORM 1.2 API. */

export type Method = `LMS${"Initialize" | "GetValue" | "SetValue" | "Commit" | "Finish" | "GetLastError"}`;

/** The window that holds the API. Moodle's also has `M.scorm_api`. */
export interface Host {
  API: Record<Method, (...values: string[]) => unknown>;
  M?: { scorm_api?: unknown };
}

const MOST_PARENTS = 50;

function findUpFrom(start: Window | null): Host | undefined {
  let frame = start;
  for (let hops = 0; frame && hops <= MOST_PARENTS; hops++) {
    try {
      const { API, M } = frame as Window & Partial<Host>;
      if (API?.LMSInitialize) return { API, M };
    } catch {
      // A frame from another origin hides its fields, but one above it may not.
    }
    frame = frame.parent === frame ? null : frame.parent;
  }
  return undefined;
}

export function findApi(): Host | undefined {
  try {
    return findUpFrom(window) ?? findUpFrom(opener) ?? findUpFrom(top?.opener ?? null);
  } catch {
    return undefined;
  }
}
