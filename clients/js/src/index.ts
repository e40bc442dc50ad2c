export type { Account } from './account.js';
export { Api } from './api.js';
export type { ModerationList, RecordChoice, ReviewOptions } from './api.js';
export { Client } from './client.js';
export type {
  ClientEvents,
  ClientOptions,
  MatchTerms,
  SeekTerms,
  TournamentTerms,
} from './client.js';
export type { ClubEvents, ClubRoom, ClubSettings, HomeworkTerms, RoundTerms } from './club.js';
export { connect } from './connect.js';
export { checkDice } from './dice.js';
export type { DiceCheck, DiceFault, DiceRecord, DiceRules, DiceWitness } from './dice.js';
export { LudusError } from './error.js';
export type { ErrorCode } from './error.js';
export type { LinkStatus, Timing } from './link.js';
export type { Match, MatchEvents } from './match.js';
export type { Notices, PushKeys } from './notices.js';
export type { Progress, PuzzleWish } from './progress.js';
export type * from './protocol.js';
export type { ChatReport, Safety } from './safety.js';
export type { Socket, SocketClass } from './socket.js';
export { clubLink, invitationLink, parseInvitation } from './urls.js';
export type { Invitation } from './urls.js';
