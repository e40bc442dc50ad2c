// The service worker has no catalogue. The page leaves it these words, in the reader's language.

import type { PushPayload } from '@ludus/client';

export const WORDS_CACHE = 'ludus-words';

/** In a push's sentence, `{name}` stands for the opponent. */
export type WorkerWords = Record<PushPayload['event'] | 'language' | 'offline', string>;
