// A copy of the token in a cookie that the server sets. Safari deletes local storage after seven
// days without a visit, but leaves such a cookie.

import type { DeviceToken } from '@ludus/client';
import { IS_EXHIBIT, ROOT } from './routes.js';
import { recall, remember } from './storage.js';

function post(verb: string, token?: string): Promise<Response> {
  const headers: HeadersInit = token ? { Authorization: `Bearer ${token}` } : {};
  return fetch(`${ROOT.href}api/device/${verb}`, { method: 'POST', headers });
}

/** Puts the token back where local storage has lost it. */
export async function recoverToken(): Promise<void> {
  if (IS_EXHIBIT || recall('token') !== null || !document.cookie.includes('ludus-kept')) return;
  try {
    const { token } = (await (await post('recall')).json()) as DeviceToken;
    if (token) remember('token', token);
  } catch {
    // A new guest would take the cookie's place, so this waits until the server answers.
    await new Promise((resolve) => setTimeout(resolve, 3000));
    await recoverToken();
  }
}

/** The cookie lasts over a year from each visit. A failure is made good at the next. */
export function keepToken(token: string): void {
  if (!IS_EXHIBIT) post('keep', token).catch(() => undefined);
}
