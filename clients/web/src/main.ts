// What must be known before the rest of the page starts.

import { recoverToken } from './app/keepsake.js';
import { loadLanguage } from './app/language.js';

void Promise.all([recoverToken(), loadLanguage()]).then(() => import('./shell/start.js'));
