// What must be known before the rest of the page starts.

import { Api } from '@ludus/client';
import { recoverToken } from './app/keepsake.js';
import { loadLanguage } from './app/language.js';
import { once } from './app/once.js';
import { FIRST_PATH, ROOT } from './app/routes.js';
import { language } from './text/index.js';

const words = loadLanguage();
// Nearly every screen needs the catalogue, so it travels beside the scripts and not after them.
if (FIRST_PATH[0] !== 'embed') void once('games', () => new Api(ROOT.href, language.tag).games());
void Promise.all([recoverToken(), words]).then(() => import('./shell/start.js'));
