import { bytesToHex, randomBytes } from '@noble/hashes/utils';

/** 128 unpredictable bits in hex, for a nonce or a key. Browsers allow this over plain HTTP too. */
export function randomHex(): string {
  return bytesToHex(randomBytes(16));
}

/** Between half of `ms` and all of it, so that a crowd does not come back at one instant. */
export function jitter(ms: number): number {
  return (ms * (1 + Math.random())) / 2;
}
