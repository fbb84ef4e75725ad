/** The bytes of a file that the build has deflated and written in base64. */
export function inflated(base64: string): Promise<ArrayBuffer> {
  const { readable, writable } = new DecompressionStream("deflate");
  const writer = writable.getWriter();
  // A failure to write also fails the read, which reports it.
  Promise.all([writer.write(decode(base64)), writer.close()]).catch(() => {});
  return new Response(readable).arrayBuffer();
}

function decode(text: string): Uint8Array<ArrayBuffer> {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return bytes;
}
