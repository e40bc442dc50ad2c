// What must be known before the rest of the page starts.

import { recoverToken } from './app/keepsake.js';

void recoverToken().then(() => import('./shell/start.js'));
