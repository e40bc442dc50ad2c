import { LudusError } from './error.js';

export interface Invitation {
  match: string;
  /** Absent when only an id was given. */
  server?: string;
}

const MATCH_ID = /^[\w-]{1,64}$/;
const MATCH_PATH = /^(.*)\/m\/([\w-]{1,64})\/*$/;

function parseUrl(text: string): URL | undefined {
  const withScheme = text.includes('://') ? text : `http://${text}`;
  try {
    const url = new URL(withScheme.replace(/^ws/i, 'http'));
    return /^https?:$/.test(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The HTTP address of a server, with its sub-path if it has one, and no final slash. */
export function serverUrl(address: string): string {
  const url = parseUrl(address.trim());
  if (!url) {
    throw new LudusError('bad_url', `"${address}" is not an address like https://example.org`);
  }
  const path = url.pathname.replace(/\/+$/, '');
  const namesSocket = /^\s*wss?:/i.test(address);
  return url.origin + (namesSocket ? path.replace(/\/ws$/, '') : path);
}

export function socketUrl(server: string): string {
  return `${server.replace(/^http/, 'ws')}/ws`;
}

export function invitationLink(server: string, match: string): string {
  return `${serverUrl(server)}/m/${match}`;
}

export function clubLink(server: string, club: string): string {
  return `${serverUrl(server)}/c/${club}`;
}

/** Reads an invitation link or a match's id. Anything else gives undefined. */
export function parseInvitation(text: string): Invitation | undefined {
  const trimmed = text.trim();
  if (MATCH_ID.test(trimmed)) return { match: trimmed };
  const url = parseUrl(trimmed);
  const [, path, match] = (url && MATCH_PATH.exec(url.pathname)) ?? [];
  if (!url || !match || trimmed.startsWith('/')) return undefined;
  return { match, server: `${url.origin}${path}` };
}
