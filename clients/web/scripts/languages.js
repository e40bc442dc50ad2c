// `npm run languages`. See docs/languages.md.

import { load } from './load.js';

process.exitCode = await (await load('commands')).run(process.argv.slice(2));
