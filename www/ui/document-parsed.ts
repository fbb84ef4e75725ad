/** Resolves once all of the page's HTML has arrived, and its scripts with it. */
export async function documentParsed(): Promise<void> {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
}
