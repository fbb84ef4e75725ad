/**
 * `types.ts` is a promise to users, so a change in Rust must not quietly change it. This fails the type checker when
 * a public type and the one generated from Rust differ in any field.
 */

import type * as Rust from "./from-rust.js";
import type * as Public from "./types.js";

type Fits<A, B> = [A, keyof A] extends [B, keyof B] ? true : false;
type Same<A, B> = Fits<A, B> | Fits<B, A>;
type AllTrue<Checks extends true[]> = Checks;

export type PublicTypesMatchRust = AllTrue<
  [
    Same<Public.Move, Rust.Move>,
    Same<Public.Call, Rust.Call>,
    Same<Public.Towers, Rust.Towers>,
    Same<Public.Report, Rust.Report>,
    Same<keyof Public.PuzzleOptions, Rust.PuzzleOption>,
  ]
>;
