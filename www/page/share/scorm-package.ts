import { strToU8, zipSync } from "fflate";
import type { Options } from "../../api/options.js";
import { pageWords } from "../../words/page.js";
import { isBare } from "../controls.js";
import { escapeHtml } from "../document.js";
import { scratchElement } from "./scratch.js";

const MOST_MINUTES_WATCHED = 10;
const DEFAULT_SPEED = 2;

/** A board alone cannot be skipped, so nobody would finish a long one. */
export async function whyTooLong(options: Options): Promise<string | undefined> {
  if (!isBare(options)) return undefined;
  const scratch = await scratchElement(options);
  try {
    scratch.seek(BigInt(Math.ceil(Number(options.speed ?? DEFAULT_SPEED) * 60 * MOST_MINUTES_WATCHED)));
    return pageWords.share.tooLongToWatch(MOST_MINUTES_WATCHED);
  } catch {
    // The timeline ends before then.
    return undefined;
  }
}

/** A SCORM 1.2 zip with one activity. */
export function scormPackage(page: string, title: string): Uint8Array<ArrayBuffer> {
  const manifest = `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="hanoi-tower" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeHtml(title)}</title>
      <item identifier="puzzle" identifierref="page" isvisible="true">
        <title>${escapeHtml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
  return zipSync({ "imsmanifest.xml": strToU8(manifest), "index.html": strToU8(page) }) as Uint8Array<ArrayBuffer>;
}
