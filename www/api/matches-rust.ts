/**
 * `types.ts` is a promise to users, so a change in Rust must not quietly change it. This fails the type checker when
 * a public type and the one generated from Rust differ in any field.
 */

import type * as Rust from "./from-rust.js";
import type * as Public from "./types.js";

type Fits<A, B> = [A, keyof A] extends [B, keyof B] ? true : false;
type Same<A, B> = Fits<A, B> | Fits<B, A>;
type Holds<Check extends true> = Check;

export type MoveMatches = Holds<Same<Public.Move, Rust.Move>>;
export type CallMatches = Holds<Same<Public.Call, Rust.Call>>;
export type TowersMatch = Holds<Same<Public.Towers, Rust.Towers>>;
export type ReportMatches = Holds<Same<Public.Report, Rust.Report>>;
export type PuzzleOptionsMatch = Holds<Same<keyof Public.PuzzleOptions, Rust.PuzzleOption>>;
