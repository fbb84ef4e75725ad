export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address only after the click has been handled.
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

/** Whether it worked: a sandboxed frame may refuse the clipboard, and a plain http page has none. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
