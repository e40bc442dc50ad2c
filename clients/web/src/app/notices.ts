// What the page tells its user: notices for the eye, and announcements for screen readers.

import { LudusError, type Reason } from '@ludus/client';
import { language, pick, refusals, text } from '../text/index.js';
import * as phrase from '../text/phrases.js';
import { Cell } from './cell.js';
import { route } from './routes.js';

export interface Message {
  id: number;
  text: string;
}

type Refusal = Pick<LudusError, 'code' | 'message' | 'reasons'>;

const NOTICE_MS = 7000;
/** Longer than a hint or an analysis takes on a quiet server. */
const UNREMARKED_WAIT_MS = 1000;
const ANNOUNCEMENTS_KEPT = 12;

export const notice = new Cell<Message | undefined>(undefined);
export const announcements = new Cell<Message[]>([]);
let nextId = 1;

route.follow(() => notice.set(undefined));

export function notify(words: string): void {
  const message = { id: nextId++, text: words };
  notice.set(message);
  setTimeout(() => notice.value === message && notice.set(undefined), NOTICE_MS);
}

/** Says that a request waits in one of the server's queues, once that takes a while. */
export async function inLine<Answer>(request: Promise<Answer>): Promise<Answer> {
  const message = { id: nextId++, text: text.link.inLine };
  const timer = setTimeout(() => notice.set(message), UNREMARKED_WAIT_MS);
  try {
    return await request;
  } finally {
    clearTimeout(timer);
    if (notice.value === message) notice.set(undefined);
  }
}

export function announce(words: string): void {
  const kept = announcements.value.slice(1 - ANNOUNCEMENTS_KEPT);
  announcements.set([...kept, { id: nextId++, text: words }]);
}

/** Each reason's `cause` is the one after it. Gives nothing unless all of them are known. */
function translated([reason, ...causes]: Reason[]): string | undefined {
  const words = reason && refusals[reason.id];
  if (!reason || typeof words !== 'function') return words as string | undefined;
  const cause = translated(causes);
  return 'cause' in reason.values && !cause ? undefined : words({ ...reason.values, cause });
}

/** A refusal as a clause, in the reader's language. */
export function clauseOf({ code, message, reasons }: Refusal): string {
  if (language.tag === 'en') return message;
  const general = pick(text.failures, code) ?? `${text.failures.unknown} (${message})`;
  return translated(reasons) ?? general;
}

/** A failure as a sentence. */
export function explain(error: unknown): string {
  if (!(error instanceof LudusError))
    return phrase.sentence(error instanceof Error ? error.message : String(error));
  if (error.code === 'unreachable') return text.link.unreachable;
  let { message, reasons } = error;
  // The server says which of several steps is at fault, but a player made only the last just now.
  if (error.code === 'illegal_move' && ['step_of_move', 'at_step'].includes(reasons[0]?.id ?? '')) {
    message = reasons[0]?.values['cause'] ?? message;
    reasons = reasons.slice(1);
  }
  const places = reasons.flatMap(({ values }) => Object.values(values));
  return phrase.sentence(clauseOf({ code: error.code, message, reasons }), places);
}

/** Lets a request run, and says why if it fails. Leaving a screen is no failure. */
export function attempt(request: Promise<unknown>): void {
  request.catch((error: unknown) => {
    if (!(error instanceof LudusError && error.code === 'closed')) notify(explain(error));
  });
}
