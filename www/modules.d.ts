/** What the build supplies. */

declare module "*.css" {
  const text: string;
  export default text;
}

/** The wasm, deflated and in base64. */
declare module "#wasm-bytes" {
  const base64: string;
  export default base64;
}

interface Uint8ArrayConstructor {
  /** Only newer browsers have it. */
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
