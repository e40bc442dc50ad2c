import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Catalogue } from '../../../js/src/protocol.js';
import { faultsOf, sourcesOf, sourcesPath } from './check.js';
import { gameTexts, lessonTexts } from './extract.js';
import { folderOf, nest, pathOf, readCatalogue, translatedTags } from './folders.js';
import { typeOf } from './messages.js';

const USAGE = `Usage: npm run languages -- COMMAND

  check [TAG…]   list what is wrong with these languages, or with all
  accept TAG…    note that they follow the English as it is now, and check them
  extract URL    copy the games' English from a running server, and the lessons' from their files
  types          write the types of the interface's messages, for tsc`;

function writeJson(path: string, content: object): void {
  writeFileSync(path, `${JSON.stringify(content, null, 2)}\n`);
}

function check(tags: string[]): number {
  const faults = tags.flatMap((tag) => faultsOf(readCatalogue('en'), readCatalogue(tag)));
  for (const fault of faults) console.error(fault);
  return faults.length > 0 ? 1 : 0;
}

async function extract(server: string): Promise<void> {
  const games = gameTexts((await (await fetch(`${server}/api/games`)).json()) as Catalogue);
  for (const [name, texts] of Object.entries({ games, lessons: lessonTexts() })) {
    writeJson(join(folderOf('en'), `${name}.json`), nest(Object.entries(texts)));
  }
}

function writeTypes(): void {
  const types = nest(
    Object.entries(readCatalogue('en').interface).map(([key, text]) => [key, typeOf(text)]),
  );
  const body = JSON.stringify(types, null, 2).replace(/: "(.*)"/g, ': $1');
  const source = `import type { Value } from './format.js';\n\nexport interface Messages ${body}\n`;
  writeFileSync(pathOf('clients/web/src/text/messages.d.ts'), source);
}

/** Gives the exit status. */
export async function run([command, ...words]: string[]): Promise<number> {
  if (command === 'check') return check(words.length > 0 ? words : translatedTags());
  if (command === 'accept' && words.length > 0) {
    for (const tag of words) writeJson(sourcesPath(tag), sourcesOf(readCatalogue('en')));
    return check(words);
  }
  if (command === 'extract' && words[0]) await extract(words[0]);
  else if (command === 'types') writeTypes();
  else {
    console.error(USAGE);
    return 2;
  }
  return 0;
}
