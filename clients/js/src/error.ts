import type { Reason } from './protocol.js';

/** The server's codes, then the library's own. A newer server may send others. */
export type ErrorCode =
  | 'bad_request'
  | 'unknown_match'
  | 'not_a_player'
  | 'finished'
  | 'stale'
  | 'not_your_turn'
  | 'illegal_move'
  | 'bad_setup'
  | 'bad_token'
  | 'bad_code'
  | 'banned'
  | 'unknown_rules'
  | 'match_full'
  | 'unknown_offer'
  | 'unknown_seek'
  | 'unknown_club'
  | 'unknown_player'
  | 'name_taken'
  | 'bad_password'
  | 'not_allowed'
  | 'rate_limited'
  | 'unavailable'
  | 'not_found'
  | 'bad_url'
  | 'unreachable'
  | 'bad_response'
  | 'queue_full'
  | 'closed'
  | (string & {});

/** Every failure that the library reports. Branch on `code`, and show `message`. */
export class LudusError extends Error {
  override readonly name = 'LudusError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    /** The refused request had been sent before, and that time it may have taken effect. */
    readonly resent = false,
    /** With `bad_setup`, the name of the impossibility. */
    readonly fault?: string,
    /** What `message` says, as ids and values, for other languages. */
    readonly reasons: Reason[] = [],
  ) {
    super(message);
  }
}

/** Whether a refusal could have been caused by the same request's own earlier success. */
export function mayBeEcho(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof LudusError && error.resent && codes.includes(error.code);
}
