import { strToU8, zipSync } from 'fflate';
import { notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';

const FILE_NAME = 'ludus-matches.zip';
const DOWNLOAD_MS = 60_000;

/** Saves each of the player's finished matches as a record, in one zip file. */
export async function exportMatches(): Promise<void> {
  const files: Record<string, Uint8Array> = {};
  for await (const { match, record } of client.exportMatches()) {
    files[`${match}.ludus`] = strToU8(record);
  }
  const count = Object.keys(files).length;
  if (count === 0) return notify(text.account.nothingToExport);
  const href = URL.createObjectURL(new Blob([new Uint8Array(zipSync(files))]));
  Object.assign(document.createElement('a'), { href, download: FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  notify(text.account.exported(count));
}
