let query: MediaQueryList | undefined;

export function prefersReducedMotion(): boolean {
  query ??= matchMedia("(prefers-reduced-motion: reduce)");
  return query.matches;
}
