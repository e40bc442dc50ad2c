// Redoes a finished match's rolls from its seed. docs/dice.md describes the scheme.

import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils';
import type { Dice, DiceProof, Side } from './protocol.js';

/** What `Api.match` and `Api.positions` both give. */
export interface DiceRecord {
  steps: string[];
  sides: string;
  dice: DiceProof | null;
  players?: Record<Side, { bot?: number } | null>;
}

/** What `Api.ruleSet` gives. */
export interface DiceRules {
  game: { dice?: Dice };
  blank_roll?: string;
}

/** What a client saw as the match went on. Rolls are keyed by their index among the steps. */
export interface DiceWitness {
  /** Each different commitment in the match's states. */
  commits: string[];
  /** The nonces of this client's acknowledged rolls. */
  nonces: Record<number, string>;
  /** The outcomes that were shown. */
  rolls: Record<number, string>;
}

export interface DiceFault {
  kind: 'no_proof' | 'commit_changed' | 'wrong_seed' | 'wrong_nonce' | 'bot_nonce' | 'wrong_roll';
  message: string;
  /** The index of the roll among the steps, where one is at fault. */
  step?: number;
}

export interface DiceCheck {
  ok: boolean;
  /** How many rolls the record holds. */
  rolls: number;
  /** How many of them were held to a nonce that this client drew. */
  ownNonces: number;
  faults: DiceFault[];
}

interface Roll {
  step: number;
  side: Side;
  outcome: string;
  nonce: string | null;
}

const UNBIASED_BYTES = 252;

export function isOutcome(step: string): boolean {
  return /^r\d+$/.test(step);
}

/** Checks a record's dice against its own proof, and against what a client saw, if one did. */
export function checkDice(record: DiceRecord, rules: DiceRules, witness?: DiceWitness): DiceCheck {
  const rolls = rollsOf(record);
  const faults = [
    ...proofFaults(record.dice, rolls, rules),
    ...botFaults(record, rolls),
    ...(witness ? witnessFaults(record, rolls, witness) : []),
  ];
  const ownNonces = rolls.filter((roll) => witness?.nonces[roll.step] === roll.nonce).length;
  return { ok: faults.length === 0, rolls: rolls.length, ownNonces, faults };
}

function rollsOf({ steps, sides, dice }: DiceRecord): Roll[] {
  const rolls: Roll[] = [];
  for (const [step, outcome] of steps.entries()) {
    if (!isOutcome(outcome)) continue;
    const side = sides[step] === 'w' ? 'white' : 'black';
    rolls.push({ step, side, outcome, nonce: dice?.nonces[rolls.length] ?? null });
  }
  return rolls;
}

function* proofFaults(
  proof: DiceProof | null,
  rolls: Roll[],
  rules: DiceRules,
): Iterable<DiceFault> {
  const { dice } = rules.game;
  if (!dice || !proof?.seed) {
    const message = dice ? 'the seed has not been revealed' : 'this game has no dice';
    yield { kind: 'no_proof', message };
    return;
  }
  const seed = /^[0-9a-f]{64}$/i.test(proof.seed) ? hexToBytes(proof.seed) : undefined;
  if (!seed || bytesToHex(sha256(seed)) !== proof.commit.toLowerCase()) {
    yield { kind: 'wrong_seed', message: 'the seed does not match the commitment' };
    return;
  }
  if (proof.nonces.length !== rolls.length) {
    const message = `there are ${proof.nonces.length} nonces for ${rolls.length} rolls`;
    yield { kind: 'wrong_nonce', message };
    return;
  }
  const latest = { white: '', black: '' };
  for (const [number, { step, side, outcome, nonce }] of rolls.entries()) {
    latest[side] = nonce ?? latest[side];
    const bytes = hmac(sha256, seed, utf8ToBytes(`${number}:${latest.white}:${latest.black}`));
    const due = outcomeOf([...bytes], dice, rules.blank_roll);
    if (outcome !== due) {
      yield faultAt(step, 'wrong_roll', `is ${outcome}, but the seed gives ${due}`);
    }
  }
}

function outcomeOf(bytes: number[], { count, faces }: Dice, blankRoll = 'r0'): string {
  if (faces === 2) {
    const total = bytes.slice(0, count).filter((byte) => byte % 2 === 1).length;
    return total === 0 ? blankRoll : `r${total}`;
  }
  const usable = bytes.filter((byte) => byte < UNBIASED_BYTES).slice(0, count);
  const shown = usable.map((byte) => (byte % faces) + 1).sort((a, b) => a - b);
  return `r${shown.join('')}`;
}

/** A built-in bot runs beside the seed, so with a nonce it could choose its rolls. */
function botFaults({ players }: DiceRecord, rolls: Roll[]): DiceFault[] {
  return rolls
    .filter(({ side, nonce }) => players?.[side]?.bot !== undefined && nonce !== null)
    .map(({ step }) => faultAt(step, 'bot_nonce', 'has a nonce from a built-in bot'));
}

function* witnessFaults(
  record: DiceRecord,
  rolls: Roll[],
  witness: DiceWitness,
): Iterable<DiceFault> {
  if (witness.commits.some((commit) => commit !== record.dice?.commit)) {
    yield { kind: 'commit_changed', message: 'the commitment changed during the match' };
  }
  const nonces = new Map(rolls.map(({ step, nonce }) => [step, nonce]));
  for (const [step, nonce] of Object.entries(witness.nonces)) {
    if (nonces.get(Number(step)) !== nonce) {
      yield faultAt(Number(step), 'wrong_nonce', 'was not rolled with the nonce that was sent');
    }
  }
  for (const [step, outcome] of Object.entries(witness.rolls)) {
    if (record.steps[Number(step)] !== outcome) {
      yield faultAt(Number(step), 'wrong_roll', `was shown as ${outcome}, but not recorded so`);
    }
  }
}

function faultAt(step: number, kind: DiceFault['kind'], text: string): DiceFault {
  return { kind, step, message: `step ${step + 1} ${text}` };
}
