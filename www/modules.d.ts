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

/** The bytes of each runtime's file. */
declare module "#runtime-sizes" {
  const sizes: Record<"python" | "javascript", number>;
  export default sizes;
}

interface Uint8ArrayConstructor {
  /** Only newer browsers have it. */
  fromBase64?(text: string): Uint8Array<ArrayBuffer>;
}
