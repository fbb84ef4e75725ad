// The notices that a built script must carry. Share copies the scripts, so a file beside them would not do.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** Of a package that offers a choice, the MIT licence is taken. */
const LICENCE_FILES = ["LICENSE-MIT", "LICENSE_MIT", "LICENSE", "LICENSE.md"];
/** The first words of the conditions of each licence that may be bundled. Any other needs a person to look at it. */
const CONDITIONS = /Permission\s+is\s+hereby\s+granted,\s+free|Redistribution and use in source and binary forms/;

const UNICODE_TOO = " AND Unicode-3.0";

/** A host may serve the script in any encoding. @param {string} text @returns {string} */
const asAscii = (text) => text.replaceAll("©", "(c)");

/** @typedef {{ name: string, copyright: string, conditions: string }} Notice */

/** @param {string} name @param {string} folder @returns {Notice} */
function noticeIn(name, folder) {
  const file = LICENCE_FILES.map((each) => join(folder, each)).find(existsSync);
  const text = file ? readFileSync(file, "utf8") : "";
  const start = text.search(CONDITIONS);
  if (start < 0) throw new Error(`${name} has no MIT or BSD licence in ${folder}, so it cannot be bundled unseen.`);
  const copyright =
    text
      .slice(0, start)
      .match(/^Copyright.*/gm)
      ?.join(" ") ?? "";
  return { name, copyright: asAscii(copyright).trim(), conditions: text.slice(start).replace(/\s+/g, " ").trim() };
}

/** The crates that are compiled into the wasm. Macros run only in the compiler. @returns {Notice[]} */
function crateNotices() {
  const cargo = (/** @type {string} */ words) =>
    execFileSync("cargo", words.split(" "), { encoding: "utf8", maxBuffer: 1 << 26 });
  const { packages } = JSON.parse(
    cargo("metadata --locked --format-version 1 --filter-platform wasm32-unknown-unknown"),
  );
  const linked = cargo(
    "tree --locked --target wasm32-unknown-unknown --edges normal,no-proc-macro --prefix none",
  ).split("\n");
  return packages
    .filter(({ name, version, source }) => source && linked.includes(`${name} v${version}`))
    .flatMap(({ name, license, manifest_path }) => {
      if (license.replace(UNICODE_TOO, "").includes(" AND ")) throw new Error(`${name} asks for ${license}.`);
      const folder = dirname(manifest_path);
      return [noticeIn(name, folder), ...(license.includes(UNICODE_TOO) ? [unicodeNotice(name, folder)] : [])];
    });
}

/** @param {string} name @param {string} folder @returns {Notice} */
function unicodeNotice(name, folder) {
  const conditions = asAscii(readFileSync(join(folder, "LICENSE-UNICODE"), "utf8"))
    .replace(/\s+/g, " ")
    .trim();
  return { name: `Unicode data, in ${name} and the Rust standard library`, copyright: "", conditions };
}

/** Cargo does not list Rust's own library, or the parts of it that others wrote. @param {Notice} mit @returns {Notice[]} */
const standardLibraryNotices = ({ conditions }) => [
  { name: "the Rust standard library", copyright: "Copyright (c) The Rust Project Contributors", conditions },
  { name: "hashbrown", copyright: "Copyright (c) 2016 Amanieu d'Antras", conditions },
];

/** @param {string[]} inputs The files that went into a script. @returns {string} A comment that minifiers keep. */
export function licenceComment(inputs) {
  const own = noticeIn("hanoi-tower", ".");
  const packages = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const notices = [
    own,
    ...[...packages].map((name) => noticeIn(name, join("node_modules", name))),
    ...(inputs.includes("wasm:#wasm-bytes") ? [...standardLibraryNotices(own), ...crateNotices()] : []),
  ];
  const sections = [...new Set(notices.map((notice) => notice.conditions))].map((conditions) => {
    const holders = notices.filter((notice) => notice.conditions === conditions);
    return `${holders.map(({ name, copyright }) => (copyright ? `${name}: ${copyright}` : name)).join("\n")}\n\n${conditions}`;
  });
  return `/*! This script holds the following, each under the licence that stands below its name.\n\n${sections.join("\n\n\n")}\n*/\n`;
}
