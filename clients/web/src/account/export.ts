import { download } from '../app/download.js';
import { notify } from '../app/notices.js';
import { client } from '../app/session.js';
import { text } from '../text/index.js';

const FILE_NAME = 'ludus-matches.zip';

/** Saves each of the player's finished matches as a record, in one zip file. */
export async function exportMatches(): Promise<void> {
  const { zipOf } = await import('./zip.js');
  const records = new Map<string, string>();
  for await (const { match, record } of client.exportMatches()) {
    records.set(`${match}.ludus`, record);
  }
  if (records.size === 0) return notify(text.account.nothingToExport);
  download(FILE_NAME, zipOf(records));
  notify(text.account.exported({ count: records.size }));
}
