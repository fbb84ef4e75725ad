/** The values that cross from Rust. Their types are generated from its structs by the build. */

export type * from "#wasm";
