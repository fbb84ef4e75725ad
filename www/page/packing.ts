/** Files and long texts as gzip in base64, since storage takes only text, and only a few megabytes of it. */

export async function pack(content: Blob): Promise<string> {
  const packed = await new Response(content.stream().pipeThrough(new CompressionStream("gzip"))).blob();
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    Object.assign(reader, { onload: resolve, onerror: reject }).readAsDataURL(packed);
  });
  return String(reader.result).replace(/^.*?,/, "");
}

export function unpack(packed: string): Promise<Blob> {
  const bytes = Uint8Array.from(atob(packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
