// Generated from protocol/schema.json by `npm run generate`. Do not edit.

/**
 * What a client sends on the WebSocket.
 */
export type Request =
  | HelloRequest
  | PingRequest
  | RenameRequest
  | TransferRequest
  | MatchesRequest
  | CreateRequest
  | JoinRequest
  | WatchRequest
  | UnwatchRequest
  | HistoryRequest
  | RoutesRequest
  | MoveRequest
  | HintRequest
  | ResignRequest
  | AbortRequest
  | ClaimRequest
  | OfferRequest
  | AcceptRequest
  | DeclineRequest
  | SayRequest
  | MuteRequest
  | SeekRequest
  | UnseekRequest
  | WatchLobbyRequest
  | UnwatchLobbyRequest
  | OpenClubRequest
  | WatchClubRequest
  | UnwatchClubRequest
  | StartRoundRequest
  | EndRoundRequest
  | RemoveMemberRequest
  | CloseClubRequest
  | RegisterRequest
  | SignInRequest
  | SignOutRequest
  | ChangePasswordRequest
  | DeleteAccountRequest
  | BecomeBotRequest
  | DeclineChallengeRequest
  | FinishStepRequest
  | FinishPuzzleRequest
  | NextPuzzleRequest
  | ProgressRequest
  | EnterCodeRequest
  | SetClubRequest
  | RenewCodeRequest
  | NameMemberRequest
  | AddPupilsRequest
  | SetHostRequest
  | SetResultRequest
  | AddResultRequest
  | NewSeasonRequest
  | SetHomeworkRequest
  | DropHomeworkRequest
  | AnnounceRequest
  | SetEntryRequest
  | ClearInboxRequest
  | SubscribePushRequest
  | UnsubscribePushRequest
  | BlockRequest
  | BlocksRequest
  | ReportPlayerRequest
  | ReportNameRequest
  | ReportChatRequest;
export type RequestId = string | number;
/**
 * Text in any script, without control characters.
 */
export type Name = string;
export type TimeControl = LiveControl | CorrespondenceControl;
/**
 * Resent with the same key, a request makes nothing more and gets the same answer.
 */
export type Key = string;
export type MatchId = string;
export type OfferKind = 'draw' | 'takeback' | 'rematch';
export type ClubName = string;
export type Password = string;
/**
 * Members have their own names, wait until a host approves theirs, or are dealt Roman ones.
 */
export type NamePolicy = 'own' | 'approved' | 'roman';
/**
 * Who has won. With none the game counts for nothing.
 */
export type Verdict = 'white' | 'black' | 'draw' | 'none';
export type HomeworkKind = 'lesson' | 'puzzles';
export type TournamentSystem = 'arena' | 'swiss';
/**
 * Only those who are in, and watch the tournament to play, are paired. One who does not come to a match is paused.
 */
export type Participation = 'in' | 'paused' | 'out';
/**
 * What the server sends on the WebSocket.
 */
export type ServerMessage =
  | Ok
  | ErrorMessage
  | Welcome
  | State
  | Spectators
  | Chat
  | Muted
  | Seeks
  | Paired
  | Lobby
  | Club
  | ClubClosed
  | You
  | Challenges
  | News
  | Desk
  | Standing
  | Inbox
  | ChatDeleted;
export type Status = 'waiting' | 'playing' | 'finished';
/**
 * Whether an account is a person's or a program's. A guest has none.
 */
export type AccountKind = 'person' | 'bot';
export type Side = 'white' | 'black';
/**
 * A dux is never captured. A bound piece cannot move, and may be removed.
 */
export type PieceMark = 'dux' | 'bound';
export type AttemptVerdict = 'open' | 'wrong' | 'done';

/**
 * Must come first. A token resumes an identity, a code from transfer brings one from another device, and with neither a guest is made. A name renames the player.
 */
export interface HelloRequest {
  type: 'hello';
  id?: RequestId;
  protocol: 1;
  name?: Name;
  token?: string;
  code?: string;
}
/**
 * Does nothing but get its ok.
 */
export interface PingRequest {
  type: 'ping';
  id?: RequestId;
}
/**
 * Changes the player's name, in unfinished matches too.
 */
export interface RenameRequest {
  type: 'rename';
  id?: RequestId;
  name: Name;
}
/**
 * The ok carries a one-time code for hello on another device, and expires_in_ms.
 */
export interface TransferRequest {
  type: 'transfer';
  id?: RequestId;
}
/**
 * The ok carries the player's unfinished matches.
 */
export interface MatchesRequest {
  type: 'matches';
  id?: RequestId;
}
/**
 * Opens a match and watches it. The ok carries match.
 */
export interface CreateRequest {
  type: 'create';
  id?: RequestId;
  /**
   * A rule set's id.
   */
  rules: string;
  /**
   * The creator's side; by lot if absent.
   */
  side?: 'white' | 'black' | 'both';
  /**
   * With a bot or both seats: it is aborted a minute after it is left, can be aborted at any time, and is in no history.
   */
  fleeting?: boolean;
  listed?: boolean;
  /**
   * The level of a built-in bot.
   */
  bot?: number;
  clock?: TimeControl;
  key?: Key;
  /**
   * Lists it in this club, which the connection must watch, and nowhere else.
   */
  club?: string;
  /**
   * For accounts. It takes no side and no bot.
   */
  rated?: boolean;
  /**
   * The name of an account to challenge. The free seat is kept for it.
   */
  opponent?: string;
  /**
   * A setup to begin from. Such a match is never rated.
   */
  from?: string;
}
/**
 * Time for the whole match, and what each turn adds.
 */
export interface LiveControl {
  initial_ms: number;
  increment_ms?: number;
}
/**
 * Days for each turn.
 */
export interface CorrespondenceControl {
  days: number;
}
/**
 * Takes the free seat and watches. In one's own match it only watches.
 */
export interface JoinRequest {
  type: 'join';
  id?: RequestId;
  match: MatchId;
}
/**
 * Starts a match's states, beginning with the current one.
 */
export interface WatchRequest {
  type: 'watch';
  id?: RequestId;
  match: MatchId;
}
/**
 * Stops a match's states.
 */
export interface UnwatchRequest {
  type: 'unwatch';
  id?: RequestId;
  match: MatchId;
}
/**
 * The ok carries steps and sides from the ply since, and the current seq.
 */
export interface HistoryRequest {
  type: 'history';
  id?: RequestId;
  match: MatchId;
  since?: number;
}
/**
 * The ok carries the combined moves that are open, and the seq they hold for.
 */
export interface RoutesRequest {
  type: 'routes';
  id?: RequestId;
  match: MatchId;
}
/**
 * Plays step, or all of steps; exactly one of the two is given.
 */
export interface MoveRequest {
  type: 'move';
  id?: RequestId;
  match: MatchId;
  seq: number;
  step?: string;
  /**
   * @minItems 1
   * @maxItems 32
   */
  steps?: string[];
  nonce?: string;
}
/**
 * On one's turn against a bot. The ok carries step, and the seq it holds for.
 */
export interface HintRequest {
  type: 'hint';
  id?: RequestId;
  match: MatchId;
}
/**
 * Gives up. A match that still waits for its guest is aborted.
 */
export interface ResignRequest {
  type: 'resign';
  id?: RequestId;
  match: MatchId;
}
/**
 * Ends an abortable match with no result.
 */
export interface AbortRequest {
  type: 'abort';
  id?: RequestId;
  match: MatchId;
}
/**
 * Ends a match whose opponent has been away for the grace period.
 */
export interface ClaimRequest {
  type: 'claim';
  id?: RequestId;
  match: MatchId;
  outcome: 'win' | 'draw';
}
/**
 * Replaces the player's earlier offer. The ok carries offer, and match once a rematch exists.
 */
export interface OfferRequest {
  type: 'offer';
  id?: RequestId;
  match: MatchId;
  kind: OfferKind;
  key?: Key;
}
/**
 * Accepts the opponent's offer with this id. For a rematch the ok carries match.
 */
export interface AcceptRequest {
  type: 'accept';
  id?: RequestId;
  match: MatchId;
  offer: number;
}
/**
 * Declines the opponent's offer, or withdraws one's own.
 */
export interface DeclineRequest {
  type: 'decline';
  id?: RequestId;
  match: MatchId;
  offer: number;
}
/**
 * Says a line in the sender's room of a match that it watches. The ok carries line.
 */
export interface SayRequest {
  type: 'chat';
  id?: RequestId;
  match: MatchId;
  text: string;
  key?: Key;
}
/**
 * Stops or resumes the opponent's chat lines in this match.
 */
export interface MuteRequest {
  type: 'mute';
  id?: RequestId;
  match: MatchId;
  muted: boolean;
}
/**
 * Asks for any opponent on these terms. The ok carries seek; paired follows when one is found.
 */
export interface SeekRequest {
  type: 'seek';
  id?: RequestId;
  /**
   * A rule set's id.
   */
  rules: string;
  clock?: TimeControl;
  key?: Key;
  /**
   * For accounts.
   */
  rated?: boolean;
}
/**
 * Withdraws a seek.
 */
export interface UnseekRequest {
  type: 'unseek';
  id?: RequestId;
  seek: string;
}
/**
 * Starts one page of the lobby, in place of any other. Pages count from 0.
 */
export interface WatchLobbyRequest {
  type: 'watch_lobby';
  id?: RequestId;
  page?: number;
}
/**
 * Stops the lobby's updates.
 */
export interface UnwatchLobbyRequest {
  type: 'unwatch_lobby';
  id?: RequestId;
}
/**
 * Opens a private club, with this player as its host. The ok carries club.
 */
export interface OpenClubRequest {
  type: 'open_club';
  id?: RequestId;
  name: ClubName;
  key?: Key;
}
/**
 * Starts a club's messages, in place of any other club's. With play, the player is present for pairing; that is the default for all but the host.
 */
export interface WatchClubRequest {
  type: 'watch_club';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  play?: boolean;
}
/**
 * Stops the club's messages.
 */
export interface UnwatchClubRequest {
  type: 'unwatch_club';
  id?: RequestId;
}
/**
 * For the host: pairs all who are present and have no unfinished match from a round. The odd one out plays a bot, by default of level 2. The ok carries round.
 */
export interface StartRoundRequest {
  type: 'start_round';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  /**
   * A rule set's id.
   */
  rules: string;
  clock?: TimeControl;
  /**
   * The level of a built-in bot.
   */
  bot?: number;
  key?: Key;
  /**
   * A setup from which each match starts.
   */
  from?: string;
  system?: 'swiss' | 'round_robin';
}
/**
 * For the host: aborts the unfinished matches of all rounds up to this one.
 */
export interface EndRoundRequest {
  type: 'end_round';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  round: number;
}
/**
 * For the host: shuts a player out of the club, and takes them off its score table.
 */
export interface RemoveMemberRequest {
  type: 'remove_member';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  player: string;
}
/**
 * For the host: deletes the club. Its matches go on.
 */
export interface CloseClubRequest {
  type: 'close_club';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
}
/**
 * Turns this guest into an account.
 */
export interface RegisterRequest {
  type: 'register';
  id?: RequestId;
  name: Name;
  password: Password;
  key?: Key;
}
/**
 * The ok carries a new token for the account. This socket's player does not change.
 */
export interface SignInRequest {
  type: 'sign_in';
  id?: RequestId;
  name: string;
  password: string;
}
/**
 * Revokes this device's token, or every device's, and closes their sockets.
 */
export interface SignOutRequest {
  type: 'sign_out';
  id?: RequestId;
  everywhere?: boolean;
}
/**
 * Also signs out every other device.
 */
export interface ChangePasswordRequest {
  type: 'change_password';
  id?: RequestId;
  password: string;
  new_password: Password;
  key?: Key;
}
/**
 * Forfeits unfinished matches, frees the name and closes every socket.
 */
export interface DeleteAccountRequest {
  type: 'delete_account';
  id?: RequestId;
  password: string;
}
/**
 * Marks this account as a program's, for good.
 */
export interface BecomeBotRequest {
  type: 'become_bot';
  id?: RequestId;
}
/**
 * Aborts a challenge that waits for you.
 */
export interface DeclineChallengeRequest {
  type: 'decline_challenge';
  id?: RequestId;
  match: MatchId;
}
/**
 * Notes that a lesson's step is done.
 */
export interface FinishStepRequest {
  type: 'finish_step';
  id?: RequestId;
  rules: string;
  step: string;
}
/**
 * Notes how a puzzle went. The first result stands. The ok has solved, as it counts, and rating.
 */
export interface FinishPuzzleRequest {
  type: 'finish_puzzle';
  id?: RequestId;
  rules: string;
  puzzle: string;
  solved: boolean;
}
/**
 * Chooses a puzzle that suits you. The ok has puzzle and rating.
 */
export interface NextPuzzleRequest {
  type: 'next_puzzle';
  id?: RequestId;
  rules: string;
  theme?: string;
  /**
   * A puzzle's id to avoid.
   */
  skip?: string;
}
/**
 * What you have done. The ok has lessons and puzzles, oldest first.
 */
export interface ProgressRequest {
  type: 'progress';
  id?: RequestId;
}
/**
 * Takes a club's code, its hosts' key, which makes the sender a host, or a pupil's card. The ok carries club, and for a card the pupil's token.
 */
export interface EnterCodeRequest {
  type: 'enter_code';
  id?: RequestId;
  code: string;
}
/**
 * For a host: changes the settings that are given.
 */
export interface SetClubRequest {
  type: 'set_club';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  locked?: boolean;
  names?: NamePolicy;
  chat?: boolean;
  hints?: boolean;
  analysis?: boolean;
  /**
   * Whether rounds pair bots' accounts too.
   */
  bots?: boolean;
}
/**
 * For a host: replaces the club's code, the hosts' key or a player's card.
 */
export interface RenewCodeRequest {
  type: 'renew_code';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  kind: 'door' | 'key' | 'card';
  /**
   * A player's id.
   */
  player?: string;
  key?: Key;
}
/**
 * For a host: approves a member's name, or gives them another. It then holds in this club, whatever they call themselves.
 */
export interface NameMemberRequest {
  type: 'name_member';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  /**
   * A player's id.
   */
  player: string;
  name?: Name;
}
/**
 * For a host: makes a member and a card for each name that has none yet.
 */
export interface AddPupilsRequest {
  type: 'add_pupils';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  /**
   * A name on each line.
   */
  list: string;
}
/**
 * For a host: makes a member a host too, or dismisses a host, which renews the key.
 */
export interface SetHostRequest {
  type: 'set_host';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  /**
   * A player's id.
   */
  player: string;
  host: boolean;
}
/**
 * For a host: corrects a board's result, or ends its match with this one.
 */
export interface SetResultRequest {
  type: 'set_result';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  round: number;
  /**
   * Its place among the round's, from 0.
   */
  board: number;
  verdict: Verdict;
}
/**
 * For a host: adds a game from a real board to the latest round.
 */
export interface AddResultRequest {
  type: 'add_result';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  /**
   * A player's id.
   */
  white: string;
  /**
   * A player's id.
   */
  black: string;
  verdict: Verdict;
  key?: Key;
}
/**
 * For a host: stores the results so far, and starts the table and the rounds afresh.
 */
export interface NewSeasonRequest {
  type: 'new_season';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  key?: Key;
}
/**
 * For a host.
 */
export interface SetHomeworkRequest {
  type: 'set_homework';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  kind: HomeworkKind;
  /**
   * A rule set's id.
   */
  rules: string;
  /**
   * The ids of 1 to 30 of a course's steps, or of puzzles.
   */
  items: string[];
  key?: Key;
}
/**
 * For a host.
 */
export interface DropHomeworkRequest {
  type: 'drop_homework';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  homework: number;
}
/**
 * For an account: announces a tournament. The ok carries club.
 */
export interface AnnounceRequest {
  type: 'announce';
  id?: RequestId;
  name: ClubName;
  system: TournamentSystem;
  /**
   * A rule set's id.
   */
  rules: string;
  clock: TimeControl;
  /**
   * In milliseconds since 1970. A time that has passed means now.
   */
  starts_at: number;
  /**
   * For an arena.
   */
  minutes?: number;
  /**
   * For a Swiss.
   */
  rounds?: number;
  rated?: boolean;
  key?: Key;
  /**
   * Whether bots' accounts may enter.
   */
  bots?: boolean;
}
/**
 * Enters a tournament, pauses, or withdraws.
 */
export interface SetEntryRequest {
  type: 'set_entry';
  id?: RequestId;
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  entry: Participation;
}
/**
 * Forgets the results that you have not looked at.
 */
export interface ClearInboxRequest {
  type: 'clear_inbox';
  id?: RequestId;
}
/**
 * Web Push for this device, in place of any earlier subscription.
 */
export interface SubscribePushRequest {
  type: 'subscribe_push';
  id?: RequestId;
  endpoint: string;
  /**
   * In base64url.
   */
  p256dh: string;
  /**
   * In base64url.
   */
  auth: string;
}
/**
 * Ends the pushes to this device.
 */
export interface UnsubscribePushRequest {
  type: 'unsubscribe_push';
  id?: RequestId;
}
/**
 * Keeps a player from reaching you. They are not told.
 */
export interface BlockRequest {
  type: 'block';
  id?: RequestId;
  /**
   * The player's id.
   */
  player: string;
  /**
   * False lifts the block.
   */
  blocked: boolean;
}
/**
 * Lists those whom you have blocked.
 */
export interface BlocksRequest {
  type: 'blocks';
  id?: RequestId;
}
/**
 * Reports a player's name to the moderators.
 */
export interface ReportPlayerRequest {
  type: 'report_player';
  id?: RequestId;
  /**
   * The player's id.
   */
  player: string;
  note?: string;
}
/**
 * Reports a player's name as it stands in a match: on a line, or else on their seat.
 */
export interface ReportNameRequest {
  type: 'report_name';
  id?: RequestId;
  match: MatchId;
  /**
   * The player's id.
   */
  player: string;
  /**
   * The n of one line.
   */
  line?: number;
  note?: string;
}
/**
 * Reports what a player has said in a match.
 */
export interface ReportChatRequest {
  type: 'report_chat';
  id?: RequestId;
  match: MatchId;
  /**
   * The player's id.
   */
  player: string;
  /**
   * The n of one line.
   */
  line?: number;
  note?: string;
}
/**
 * A request succeeded. Each request says which other fields it gets.
 */
export interface Ok {
  type: 'ok';
  id: RequestId;
  match?: MatchId;
  seq?: number;
  step?: string;
  steps?: string[];
  /**
   * Who took each step: w or b.
   */
  sides?: string;
  routes?: Route[];
  offer?: number;
  seek?: string;
  line?: number;
  code?: string;
  expires_in_ms?: number;
  matches?: MatchSummary[];
  /**
   * A club's id, which is as secret as its link.
   */
  club?: string;
  round?: number;
  /**
   * For sign_in and a card: say hello with it on a new socket.
   */
  token?: string;
  solved?: boolean;
  /**
   * On the scale of puzzles' difficulty.
   */
  rating?: number;
  puzzle?: string;
  lessons?: FinishedStep[];
  puzzles?: PuzzleResult[];
  /**
   * For blocks, under the names that they had when blocked.
   */
  blocked?: Player[];
}
/**
 * Steps of one turn that carry one piece further than any of them alone.
 */
export interface Route {
  /**
   * The whole way: 7-21.
   */
  move: string;
  steps: string[];
  /**
   * The ids of the places where it hits.
   */
  hits: string[];
}
/**
 * A match in a list. Only its own players get turn and offers.
 */
export interface MatchSummary {
  match: MatchId;
  /**
   * A rule set's id.
   */
  rules: string;
  status: Status;
  players: {
    white: Occupant | null;
    black: Occupant | null;
  };
  spectators: number;
  /**
   * Milliseconds since 1970.
   */
  created_at: number;
  time_control?: TimeControl;
  turn?: Side;
  result?: Result;
  /**
   * Absent unless true.
   */
  rated?: boolean;
  invited?: Player;
  /**
   * The setup from which it began. Absent for the usual start.
   */
  from?: string;
  offers?: Offer[];
  /**
   * Of its club, if it counts for the standings.
   */
  round?: number;
}
/**
 * Who holds a seat.
 */
export interface Occupant {
  id: string;
  name: Name;
  /**
   * The level of a built-in bot.
   */
  bot?: number;
  account?: AccountKind;
  strength?: Strength;
}
/**
 * A player's rating as a rated match began.
 */
export interface Strength {
  rating: number;
  provisional: boolean;
  /**
   * Once the match has been rated.
   */
  change?: number;
}
export interface Result {
  outcome: 'win' | 'draw' | 'void';
  winner: Side | null;
  /**
   * The game's own, or resigned, timeout, agreed, abandoned, aborted, adjudicated or too-long. On a club's board also entered or bye. From a record that gives none: unstated.
   */
  reason: string;
}
export interface Player {
  id: string;
  name: Name;
  account?: AccountKind;
}
export interface Offer {
  id: number;
  kind: OfferKind;
  by: Side;
}
export interface FinishedStep {
  rules: string;
  step: string;
  at: number;
}
export interface PuzzleResult {
  rules: string;
  puzzle: string;
  solved: boolean;
  difficulty: number;
  at: number;
}
/**
 * A request was refused, and changed nothing. Also the body of every HTTP error.
 */
export interface ErrorMessage {
  type: 'error';
  id?: RequestId;
  code: string;
  message: string;
  /**
   * With the code bad_setup, the name of the impossibility.
   */
  fault?: string;
  /**
   * What message says, for other languages. Where a reason has the value cause, the next reason is that cause. Mistakes that only a program makes have none.
   */
  reasons?: Reason[];
}
export interface Reason {
  /**
   * A key of languages/en/refusals.json.
   */
  id: string;
  values: {
    [k: string]: string;
  };
}
/**
 * The answer to hello.
 */
export interface Welcome {
  type: 'welcome';
  protocol: 1;
  limits: Limits;
  player: Player;
  /**
   * The secret that resumes this identity.
   */
  token: string;
  /**
   * The player's unfinished matches.
   */
  matches: MatchId[];
  seeks: OwnSeek[];
  /**
   * Those that the player hosts or has been paired in.
   */
  clubs: ClubSummary[];
  /**
   * Whether this server allows chat.
   */
  chat: boolean;
  /**
   * The base of invitation links, where the operator has set one.
   */
  public_url?: string;
  /**
   * Those that wait for this player. Accept one with join.
   */
  challenges: MatchSummary[];
  inbox?: Notice[];
  /**
   * The VAPID public key in base64url, if the server can push.
   */
  push_key?: string;
  /**
   * This device has a subscription to Web Push.
   */
  pushing?: boolean;
  moderator?: boolean;
}
export interface Limits {
  message_bytes: number;
  name_chars: number;
  chat_chars: number;
  steps_per_move: number;
  matches_per_player: number;
  seeks_per_player: number;
  watched_per_connection: number;
  requests_per_second: number;
  lobby_page_size: number;
}
export interface OwnSeek {
  seek: string;
  /**
   * A rule set's id.
   */
  rules: string;
  clock?: TimeControl;
  /**
   * Absent unless true.
   */
  rated?: boolean;
}
export interface ClubSummary {
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  name: ClubName;
  host: Player;
}
/**
 * Something that waits for you: in the match of summary, or in a tournament that is about to start.
 */
export interface Notice {
  kind: 'turn' | 'result' | 'offer' | 'challenge' | 'tournament';
  summary?: MatchSummary;
  tournament?: Tournament;
}
/**
 * A club that is public and runs by itself.
 */
export interface Tournament {
  /**
   * Its id, for watch_club and set_entry.
   */
  club: string;
  name: ClubName;
  system: TournamentSystem;
  /**
   * A rule set's id.
   */
  rules: string;
  clock: TimeControl;
  rated: boolean;
  /**
   * In milliseconds since 1970.
   */
  starts_at: number;
  /**
   * Of an arena.
   */
  minutes?: number;
  /**
   * Of a Swiss.
   */
  rounds?: number;
  status: Status;
  players: number;
  /**
   * Bots' accounts may enter.
   */
  bots?: boolean;
}
/**
 * A match's whole state.
 */
export interface State {
  type: 'state';
  match: MatchId;
  /**
   * A rule set's id.
   */
  rules: string;
  /**
   * Orders a match's states.
   */
  rev: number;
  /**
   * Grows by one with each step and each takeback.
   */
  seq: number;
  /**
   * The steps that stand.
   */
  ply: number;
  status: Status;
  players: {
    white: Seat | null;
    black: Seat | null;
  };
  turn: Side | null;
  legal: string[];
  last: string | null;
  /**
   * What the steps of this turn and the one before did.
   */
  recent: GameEvent[];
  position: Position;
  result?: Result;
  time_control?: TimeControl;
  clock?: Clock;
  dice?: DiceCommitment;
  /**
   * At most one from each side.
   */
  offers?: Offer[];
  /**
   * Present until each side has had a turn, or is committed.
   */
  abortable?: boolean;
  /**
   * Until each side has had a turn: those who have seen their dice, and so may not abort.
   */
  committed?: Side[];
  /**
   * Present if quick pairing made the match, until each side has had a turn.
   */
  paired?: boolean;
  /**
   * The time left for a first turn.
   */
  abort_in_ms?: number;
  outlook?: Outlook;
  /**
   * The sides that may ask for a takeback.
   */
  can_take_back?: Side[];
  /**
   * The opponent is away: this side may claim after in_ms.
   */
  claim?: {
    by: Side;
    in_ms: number;
  };
  rematch?: MatchId;
  /**
   * A club's id, which is as secret as its link.
   */
  club?: string;
  /**
   * Absent unless true.
   */
  rated?: boolean;
  invited?: Player;
  /**
   * The setup from which it began. Absent for the usual start.
   */
  from?: string;
  /**
   * Of its club, if it counts for the standings.
   */
  round?: number;
  /**
   * What its club has turned off: chat, hints, analysis.
   */
  forbids?: string[];
}
export interface Seat {
  id: string;
  name: Name;
  /**
   * Some connection of this player watches the match.
   */
  present: boolean;
  /**
   * The level of a built-in bot.
   */
  bot?: number;
  account?: AccountKind;
  strength?: Strength;
  /**
   * The account is gone. Absent unless true.
   */
  deleted?: boolean;
}
/**
 * One thing that a step did. For captured and hit, from is where the opponent's piece stood.
 */
export interface GameEvent {
  /**
   * The ply once the step was played.
   */
  ply: number;
  side: Side;
  kind:
    | 'placed'
    | 'moved'
    | 'borne_off'
    | 'captured'
    | 'hit'
    | 'rolled'
    | 'again'
    | 'passed'
    | 'bound'
    | 'freed';
  /**
   * A place's id.
   */
  from?: string;
  /**
   * A place's id.
   */
  to?: string;
  /**
   * The distances rolled, or passed.
   */
  dice?: number[];
  /**
   * A clause for players, with again and passed.
   */
  why?: string;
  /**
   * The same as an id. With again: mill, rosette or capture. With passed: zero, exact_roll, exact_die, no_landing or closed.
   */
  cause?: string;
  /**
   * With a move by leaps: where it touched down on its way, if anywhere.
   */
  via?: string[];
  /**
   * With bound and freed: the piece's place.
   */
  at?: string;
  /**
   * With placed or moved: the winning line, or the mills that earn a removal. Each is its places' ids, from end to end.
   */
  lines?: string[][];
}
export interface Position {
  white: Pieces;
  black: Pieces;
  /**
   * The kind of step that comes next.
   */
  action: 'place' | 'move' | 'remove' | 'roll';
  /**
   * The distances rolled and not yet played.
   */
  dice: number[];
}
/**
 * Where one side's pieces are. Each is counted once.
 */
export interface Pieces {
  /**
   * How many stand on each occupied place, by the place's id.
   */
  places: {
    [k: string]: number;
  };
  marks?: PieceMarks;
  /**
   * Waiting to be placed or to enter.
   */
  hand: number;
  /**
   * Knocked off, and bound to enter first.
   */
  hit: number;
  /**
   * Captured, or borne off in a race.
   */
  off: number;
}
/**
 * The pieces that are set apart, by their places' ids.
 */
export interface PieceMarks {
  [k: string]: PieceMark;
}
/**
 * The time left as the state was made.
 */
export interface Clock {
  white_ms: number;
  black_ms: number;
  running: Side | null;
  /**
   * After an outage: how long the clock waits for the player to return.
   */
  held_ms?: number;
}
/**
 * The seed's SHA-256 and, once the match has finished, the seed.
 */
export interface DiceCommitment {
  commit: string;
  seed?: string;
}
/**
 * An ending that moves without a capture are about to bring. Without a winner it would be a draw.
 */
export interface Outlook {
  winner?: Side;
  /**
   * Until the game's limit, counting both sides'. Told from 20 down.
   */
  moves_left?: number;
  /**
   * The legal steps that would bring a position about for the third time.
   */
  repeating?: string[];
}
/**
 * How many watch a match without a seat; 0 until this says otherwise.
 */
export interface Spectators {
  type: 'spectators';
  match: MatchId;
  count: number;
}
/**
 * New chat lines. After watch, and when a match ends, the earlier ones that this reader may see.
 */
export interface Chat {
  type: 'chat';
  match: MatchId;
  lines: ChatLine[];
}
export interface ChatLine {
  /**
   * Grows with each line of a match, so that a client can drop repeats.
   */
  n: number;
  room: 'players' | 'spectators';
  author: Player;
  text: string;
}
/**
 * Tells a player whether they have muted their opponent; false until this says otherwise.
 */
export interface Muted {
  type: 'muted';
  match: MatchId;
  muted: boolean;
}
/**
 * The player's open seeks, whenever they change.
 */
export interface Seeks {
  type: 'seeks';
  seeks: OwnSeek[];
}
/**
 * A seek became a match, which the player should now watch. Repeated after hello until both sides have played.
 */
export interface Paired {
  type: 'paired';
  seek: string;
  match: MatchId;
}
/**
 * One page of the listed matches, newest first.
 */
export interface Lobby {
  type: 'lobby';
  page: number;
  pages: number;
  open: MatchSummary[];
  live: MatchSummary[];
  open_count: number;
  live_count: number;
  seeks: SeekPool[];
  featured: MatchSummary | null;
  /**
   * The first few that have not finished, if there are any.
   */
  tournaments?: Tournament[];
}
/**
 * How many wait for an opponent on these terms.
 */
export interface SeekPool {
  /**
   * A rule set's id.
   */
  rules: string;
  clock?: TimeControl;
  count: number;
  /**
   * Absent unless true.
   */
  rated?: boolean;
}
/**
 * A club's whole state.
 */
export interface Club {
  type: 'club';
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  name: ClubName;
  host: Player;
  /**
   * How many rounds have been started.
   */
  round: number;
  /**
   * Best first.
   */
  members: ClubMember[];
  /**
   * Of the latest round.
   */
  pairings: Pairing[];
  open: MatchSummary[];
  live: MatchSummary[];
  classroom?: Classroom;
  tournament?: Tournament1;
}
/**
 * A row of the score table. A win is 1 point and a draw a half.
 */
export interface ClubMember {
  id: string;
  name: Name;
  /**
   * Here, and willing to be paired.
   */
  present: boolean;
  points: number;
  wins: number;
  draws: number;
  losses: number;
  /**
   * Their unfinished match from a round.
   */
  match?: string;
  account?: AccountKind;
  /**
   * By points, then wins, then opponents_points. Equals share one.
   */
  rank?: number;
  opponents_points?: number;
  entry?: Participation;
}
/**
 * A match of a club's round.
 */
export interface Pairing {
  match: MatchId;
  players: {
    white: Occupant;
    black: Occupant;
  };
  result?: Result;
  /**
   * For set_result.
   */
  board?: number;
  /**
   * Those who are not at this unfinished match.
   */
  away?: Side[];
  /**
   * Who has yet to play a first turn, and forfeits in forfeit_in_ms.
   */
  awaited?: 'white' | 'black';
  forfeit_in_ms?: number;
}
/**
 * What a club has and a tournament does not.
 */
export interface Classroom {
  /**
   * For enter_code.
   */
  code: string;
  hosts: Player[];
  season: number;
  /**
   * Only members and hosts may come in.
   */
  locked: boolean;
  names: NamePolicy;
  chat: boolean;
  /**
   * During rounds.
   */
  hints: boolean;
  /**
   * During rounds.
   */
  analysis: boolean;
  homework: Homework[];
  /**
   * How many pairs of the latest round had met before.
   */
  repeats: number;
  /**
   * Rounds pair bots' accounts too.
   */
  bots?: boolean;
}
export interface Homework {
  homework: number;
  kind: HomeworkKind;
  /**
   * A rule set's id.
   */
  rules: string;
  /**
   * The ids of a course's steps, or of puzzles.
   */
  items: string[];
}
/**
 * A club that is public and runs by itself.
 */
export interface Tournament1 {
  /**
   * Its id, for watch_club and set_entry.
   */
  club: string;
  name: ClubName;
  system: TournamentSystem;
  /**
   * A rule set's id.
   */
  rules: string;
  clock: TimeControl;
  rated: boolean;
  /**
   * In milliseconds since 1970.
   */
  starts_at: number;
  /**
   * Of an arena.
   */
  minutes?: number;
  /**
   * Of a Swiss.
   */
  rounds?: number;
  status: Status;
  players: number;
  /**
   * Bots' accounts may enter.
   */
  bots?: boolean;
}
/**
 * The club's messages have stopped, because it is gone or its host removed this player.
 */
export interface ClubClosed {
  type: 'club_closed';
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  reason: 'closed' | 'removed';
}
/**
 * Your name or account has changed.
 */
export interface You {
  type: 'you';
  player: Player;
}
/**
 * All the challenges that wait for you, whenever they change.
 */
export interface Challenges {
  type: 'challenges';
  challenges: MatchSummary[];
}
/**
 * Of a match between you and another person, on the connections that do not watch it. A declined challenge is told on all.
 */
export interface News {
  type: 'news';
  event: 'began' | 'declined' | 'offered' | 'ended';
  summary: MatchSummary;
}
/**
 * What only a club's hosts are shown. It comes ahead of each club message.
 */
export interface Desk {
  type: 'desk';
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  /**
   * For enter_code: it makes anyone a host.
   */
  key: string;
  pupils: Pupil[];
}
/**
 * A member, as a host sees them.
 */
export interface Pupil {
  id: string;
  name: Name;
  /**
   * Their name waits for approval.
   */
  pending: boolean;
  /**
   * The code of their card, if they are from a class list.
   */
  card?: string;
  /**
   * How many items, in the order of the club's homework.
   */
  homework: {
    done: number;
    solved: number;
  }[];
}
/**
 * Your own row in a tournament, whenever it changes. It has no member once you are not in the table.
 */
export interface Standing {
  type: 'standing';
  /**
   * A club's id, which is as secret as its link.
   */
  club: string;
  member?: ClubMember;
}
/**
 * All that waits for you, whenever that changes.
 */
export interface Inbox {
  type: 'inbox';
  notices: Notice[];
}
/**
 * A moderator has deleted these lines.
 */
export interface ChatDeleted {
  type: 'chat_deleted';
  match: MatchId;
  lines: number[];
}
/**
 * A commitment, with each roll's nonce.
 */
export interface DiceProof {
  commit: string;
  seed?: string;
  nonces: (string | null)[];
}
export interface Place {
  id: string;
  /**
   * Of its centre, from the left. Neighbours are at least one unit apart.
   */
  x: number;
  /**
   * From the top.
   */
  y: number;
  /**
   * What each side's steps call it. A side that cannot go here is absent.
   */
  names: {
    white?: string;
    black?: string;
  };
  /**
   * rosette, or the letter cut into the board here.
   */
  mark?: string;
}
export interface Board {
  layout: 'points' | 'squares' | 'rows';
  /**
   * The greatest x.
   */
  width: number;
  /**
   * The greatest y.
   */
  height: number;
  places: Place[];
  /**
   * Each runs through the places it lists. One that ends where it began is a ring.
   */
  lines: string[][];
  /**
   * On a race board, the places that each side passes, in order.
   */
  tracks?: {
    white: string[];
    black: string[];
  };
}
/**
 * Two-sided dice show 0 or 1, and their outcome is r and the total. Six-sided dice give r and their digits, ascending.
 */
export interface Dice {
  count: number;
  faces: number;
}
export interface Parameter {
  name: string;
  /**
   * Its letter in the pattern.
   */
  symbol: string;
  min: number;
  max: number;
  usual: number;
  note?: string;
}
/**
 * A game on the shelf.
 */
export interface GameEntry {
  id: string;
  aliases: string[];
  name: string;
  other_names: string[];
  kind: 'duel' | 'hunt' | 'race';
  summary: string;
  /**
   * How to win, in one short line.
   */
  goal?: string;
  /**
   * Its family's id.
   */
  family?: string;
  history: string;
  minutes: number;
  complexity: number;
  dice?: Dice;
  /**
   * The id with its parameters: latrunculi:CxR:N.
   */
  pattern?: string;
  parameters: Parameter[];
  board: Board;
  /**
   * Whether it can be played rated.
   */
  rated: boolean;
}
/**
 * One way to play a family's game.
 */
export interface Reconstruction {
  rules: string;
  /**
   * Short, and enough within its family.
   */
  name: string;
  /**
   * Who proposed it.
   */
  by: string;
  /**
   * What sets it apart.
   */
  difference: string;
  minutes: number;
}
/**
 * The rule sets for one ancient game.
 */
export interface Family {
  id: string;
  name: string;
  /**
   * The usual one first.
   */
  reconstructions: Reconstruction[];
}
/**
 * GET /api/games/RULES/family
 */
export interface FamilyPage {
  id: string;
  name: string;
  /**
   * The usual one first.
   */
  reconstructions: Reconstruction[];
  /**
   * What is known of the ancient game, in Markdown.
   */
  page: string;
  blocks: PageBlock[];
}
/**
 * A part of a rules page.
 */
export interface PageBlock {
  kind: 'title' | 'heading' | 'paragraph' | 'numbers' | 'bullets' | 'fence';
  /**
   * One, or in a list one for each item. None in a fence.
   */
  lines: PageSpan[][];
  /**
   * What follows a fence's opening marks. A diagram has: board RULES STEP…
   */
  info?: string;
  /**
   * What a fence holds.
   */
  text?: string;
  /**
   * A diagram's rule set.
   */
  rules?: string;
  /**
   * A diagram's position.
   */
  setup?: string;
}
/**
 * A run of text in one style. It is never HTML. A link's text is its https address.
 */
export interface PageSpan {
  kind: 'text' | 'strong' | 'em' | 'code' | 'link';
  text: string;
}
/**
 * GET /api/games
 */
export interface Catalogue {
  /**
   * In shelf order.
   */
  families?: Family[];
  games: GameEntry[];
}
/**
 * One side's part of an arrangement. The pieces that it does not mention are off.
 */
export interface ArrangedPieces {
  /**
   * How many stand on each occupied place, by the place's id.
   */
  places: {
    [k: string]: number;
  };
  marks?: PieceMarks;
  hand?: number;
  hit?: number;
  /**
   * Ignored.
   */
  off?: number;
}
/**
 * A position as data, in place of from. A frame's position with a turn is one.
 */
export interface Arrangement {
  white: ArrangedPieces;
  black: ArrangedPieces;
  turn: Side;
  /**
   * With remove, a removal is due. The others follow from the rest, and are ignored.
   */
  action?: 'place' | 'move' | 'remove' | 'roll';
  /**
   * The distances rolled and not yet played.
   */
  dice?: number[];
  /**
   * The count towards the limit on moves.
   */
  quiet_moves?: number;
}
/**
 * What an arrangement may hold. A side may stand on the places for which it has a name.
 */
export interface Editor {
  /**
   * The most that a side has.
   */
  pieces: number;
  /**
   * The most on one place.
   */
  stack: number;
  /**
   * Whether a hand can be set.
   */
  hand: boolean;
  /**
   * Pieces that are nowhere else are off. If not, they are in hand.
   */
  off: boolean;
  mark?: PieceMark;
  /**
   * Whether there can be hit pieces.
   */
  hit: boolean;
  /**
   * Whether a removal can be due.
   */
  removal: boolean;
  /**
   * Up to count distances can be left to play, each from 1 to faces.
   */
  dice?: {
    count: number;
    faces: number;
  };
  /**
   * The limit on moves, if there is one.
   */
  quiet_moves?: number;
}
/**
 * GET /api/games/RULES. The entry's board is that of this rule set.
 */
export interface RuleSet {
  /**
   * A rule set's id.
   */
  rules: string;
  game: GameEntry;
  start: Position;
  /**
   * The rules for players, in Markdown.
   */
  page: string;
  /**
   * The same page, read into blocks, for a client that has no Markdown reader.
   */
  blocks?: PageBlock[];
  /**
   * With two-sided dice, the outcome when all show 0.
   */
  blank_roll?: string;
  editor?: Editor;
}
/**
 * GET /api/matches/ID
 */
export interface MatchReport {
  match: MatchId;
  /**
   * A rule set's id.
   */
  rules: string;
  status: Status;
  players: {
    white: Occupant | null;
    black: Occupant | null;
  };
  steps: string[];
  /**
   * Who took each step: w or b.
   */
  sides: string;
  result: Result | null;
  dice: DiceProof | null;
  /**
   * Milliseconds since 1970.
   */
  created_at: number;
  time_control?: TimeControl;
  /**
   * Absent unless true.
   */
  rated?: boolean;
  /**
   * The setup from which it began. Absent for the usual start.
   */
  from?: string;
}
/**
 * GET /api/players/ID/matches, newest first.
 */
export interface PastMatches {
  matches: MatchSummary[];
  next: number | null;
}
/**
 * One step of a tree.
 */
export interface TreeNode {
  step: string;
  /**
   * The index of an earlier node. Absent for a step from the start.
   */
  parent?: number;
  side?: Side;
  /**
   * The comment that opens a variation.
   */
  before?: string;
  comment?: string;
  /**
   * As in PGN: 1 to 6 are !, ?, !!, ??, !? and ?!.
   */
  glyphs?: number[];
}
/**
 * A game with its variations and comments. Of the nodes that share a parent, the first is the main line.
 */
export interface GameTree {
  /**
   * Before the first step.
   */
  comment?: string;
  nodes: TreeNode[];
}
/**
 * A tag that only describes a game, such as Event or Date.
 */
export interface RecordTag {
  name: string;
  value: string;
}
/**
 * One of the games in a file of several.
 */
export interface ListedGame {
  /**
   * Its name in a zip.
   */
  file?: string;
  rules?: string;
  names: {
    white?: string;
    black?: string;
  };
  /**
   * As the record has it.
   */
  date?: string;
  steps: string[];
  result: Result | null;
  /**
   * Why it cannot be read. It then has no rules and no steps.
   */
  refusal?: string;
}
/**
 * POST /api/records: a game to write as a record.
 */
export interface RecordQuery {
  /**
   * A rule set's id.
   */
  rules: string;
  /**
   * The setup that it starts from.
   */
  from?: string;
  tree: GameTree;
  names?: {
    white?: string;
    black?: string;
  };
  /**
   * Counts only if the main line does not end the game.
   */
  result?: Result | null;
  tags?: RecordTag[];
}
/**
 * POST /api/positions: a record, with rules if it names none; or rules with steps.
 */
export interface PositionsQuery {
  record?: string;
  /**
   * A rule set's id.
   */
  rules?: string;
  steps?: string[];
  /**
   * The first ply wanted.
   */
  since?: number;
  /**
   * Which game of a record that has several, from 1.
   */
  game?: number;
  /**
   * A setup, from which the steps are played.
   */
  from?: string;
  arrangement?: Arrangement;
}
/**
 * A game at one ply, and what the step that led there did.
 */
export interface Frame {
  ply: number;
  turn: Side | null;
  legal: string[];
  events: GameEvent[];
  position: Position;
  /**
   * The position as a line of text, which from takes.
   */
  setup: string;
  /**
   * The count towards the limit on moves, unless it is 0.
   */
  quiet_moves?: number;
}
/**
 * The frames from since on, at most 1,000 at a time.
 */
export interface Positions {
  /**
   * A rule set's id.
   */
  rules: string;
  steps: string[];
  /**
   * Who took each step: w or b.
   */
  sides: string;
  /**
   * From a record.
   */
  names: {
    white?: string;
    black?: string;
  };
  result: Result | null;
  dice: DiceProof | null;
  frames: Frame[];
  /**
   * The combined moves that are open after the last step, if any are.
   */
  routes?: Route[];
  tree?: GameTree;
  tags?: RecordTag[];
  /**
   * Which of `games` this is, from 1.
   */
  game?: number;
  /**
   * If the file has several, and the query chose none.
   */
  games?: ListedGame[];
  /**
   * The setup from which it began. Absent for the usual start.
   */
  from?: string;
}
/**
 * POST /api/analysis
 */
export interface AnalysisQuery {
  /**
   * A rule set's id.
   */
  rules: string;
  steps?: string[];
  /**
   * How long to think.
   */
  ms?: number;
  /**
   * A setup, from which the steps are played.
   */
  from?: string;
}
export interface StepValue {
  step: string;
  /**
   * White's expected score, 0 to 1.
   */
  value: number;
  exact: boolean;
}
/**
 * Each legal step's value, best first for the side to play. When a roll is due these are its outcomes, and best is roll.
 */
export interface AnalysisReport {
  /**
   * A rule set's id.
   */
  rules: string;
  turn: Side;
  best: string;
  /**
   * White's expected score, 0 to 1.
   */
  value: number;
  exact: boolean;
  depth: number;
  nodes: number;
  steps: StepValue[];
}
/**
 * POST /api/review: a finished match's id, or a record, or rules with steps.
 */
export interface ReviewQuery {
  match?: string;
  record?: string;
  /**
   * A rule set's id.
   */
  rules?: string;
  steps?: string[];
  /**
   * Which game of a record that has several, from 1.
   */
  game?: number;
  /**
   * A setup, from which the steps are played.
   */
  from?: string;
}
/**
 * A step that gave up enough to be worth telling. The better step is exact if the loss is too.
 */
export interface StepFault {
  severity: 'inaccuracy' | 'mistake' | 'blunder';
  better: StepValue;
}
export interface StepReview {
  step: string;
  /**
   * White's expected score after the step.
   */
  value: number;
  exact: boolean;
  side: Side;
  /**
   * For a roll: what it was worth to its side over the mean roll.
   */
  luck?: number;
  /**
   * Where there was a choice: what the best step was worth to its side over this one.
   */
  loss?: number;
  fault?: StepFault;
}
/**
 * One side's sums over a game. Only a game with dice has luck.
 */
export interface ReviewTotals {
  luck?: number;
  loss: number;
  choices: number;
  inaccuracies: number;
  mistakes: number;
  blunders: number;
}
/**
 * A game step by step. Also what ludus review --json prints.
 */
export interface ReviewReport {
  /**
   * A rule set's id.
   */
  rules: string;
  /**
   * White's expected score at the start.
   */
  value: number;
  exact: boolean;
  steps: StepReview[];
  totals: {
    white: ReviewTotals;
    black: ReviewTotals;
  };
  /**
   * The setup from which it began. Absent for the usual start.
   */
  from?: string;
}
/**
 * How many of a game's steps are reviewed. While review is null, ask again.
 */
export interface ReviewProgress {
  done: number;
  total: number;
  review: ReviewReport | null;
  /**
   * Only while the review waits its turn: about how many from the same address come first.
   */
  ahead?: number;
}
/**
 * What ludus solve --json prints.
 */
export interface SolveReport {
  /**
   * A rule set's id.
   */
  rules: string;
  /**
   * White's expected score at the start.
   */
  value: number;
  positions: number;
  /**
   * The table's file. Rota needs none.
   */
  table?: string;
}
/**
 * GET /healthz
 */
export interface Health {
  status: 'ok';
  version: string;
}
/**
 * Glicko-2.
 */
export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
  games: number;
  /**
   * The deviation is over 110.
   */
  provisional: boolean;
}
export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}
/**
 * GET /api/players/NAME.
 */
export interface Profile {
  id: string;
  name: Name;
  account: AccountKind;
  /**
   * Milliseconds since 1970.
   */
  registered_at: number;
  /**
   * By rule set. Each rated game's usual one is always there.
   */
  ratings: {
    [k: string]: Rating;
  };
  /**
   * By rule set, of all finished matches, rated or not.
   */
  results: {
    [k: string]: Tally;
  };
}
/**
 * The rating after this many games.
 */
export interface RatingPoint {
  games: number;
  /**
   * Milliseconds since 1970.
   */
  at: number;
  rating: number;
}
/**
 * GET /api/players/NAME/ratings, oldest first.
 */
export interface RatingHistory {
  rules: string;
  points: RatingPoint[];
  /**
   * The rating before the first match.
   */
  start?: number;
}
export interface Leader {
  id: string;
  name: Name;
  rating: Rating;
}
/**
 * GET /api/leaderboards/RULES: established ratings first, then provisional ones.
 */
export interface Leaderboard {
  rules: string;
  players: Leader[];
}
export interface ExportedMatch {
  match: MatchId;
  record: string;
}
/**
 * GET /api/players/ID/export, newest first.
 */
export interface ExportPage {
  matches: ExportedMatch[];
  next: number | null;
}
export interface StepOutline {
  id: string;
  title: string;
}
export interface PartOutline {
  title: string;
  steps: StepOutline[];
}
export interface CourseOutline {
  rules: string;
  parts: PartOutline[];
  /**
   * The course that this one builds on.
   */
  after?: string;
}
/**
 * GET /api/lessons
 */
export interface Courses {
  courses: CourseOutline[];
}
/**
 * POST /api/lessons/attempts
 */
export interface AttemptQuery {
  rules: string;
  step: string;
  /**
   * The learner's own steps so far.
   */
  moves?: string[];
}
/**
 * A lesson's step after some moves. Its positions include the replies, and what punishes a wrong move.
 */
export interface Attempt {
  verdict: AttemptVerdict;
  /**
   * What to do, why the last move is wrong, or what has been learnt.
   */
  text: string;
  side: Side;
  positions: Positions;
  hint?: string;
  /**
   * One right step.
   */
  answer?: string;
  /**
   * Places to point out.
   */
  shown?: string[];
}
export interface PuzzleEntry {
  rules: string;
  id: string;
  /**
   * From the start to the puzzle.
   */
  steps: string[];
  goal: 'win' | 'gain' | 'save' | 'guard' | 'roll';
  /**
   * The solver's own, or with save and guard the opponent's.
   */
  turns: number;
  /**
   * To be won, or kept.
   */
  pieces: number;
  /**
   * Every right first step.
   */
  solutions: string[];
  difficulty: number;
  themes: string[];
  /**
   * False where the answer is an estimate.
   */
  exact: boolean;
  /**
   * With dice: the solver's, after the best play.
   */
  chance?: number;
  /**
   * After the second best.
   */
  next_chance?: number;
}
/**
 * GET /api/puzzles/RULES
 */
export interface PuzzlePage {
  puzzles: PuzzleEntry[];
  /**
   * On all pages.
   */
  count: number;
}
export interface PuzzleSetEntry {
  rules: string;
  count: number;
  themes: string[];
}
/**
 * It changes at midnight UTC.
 */
export interface DailyPuzzle {
  rules: string;
  id: string;
  side: Side;
  position: Position;
}
/**
 * GET /api/puzzles
 */
export interface PuzzleSets {
  sets: PuzzleSetEntry[];
  daily: DailyPuzzle;
}
/**
 * POST /api/puzzles/RULES/attempts
 */
export interface PuzzleQuery {
  puzzle: string;
  /**
   * The solver's own steps so far.
   */
  moves?: string[];
}
/**
 * A puzzle after some moves. Its frames begin a little before it, and include the replies and any refutation.
 */
export interface PuzzleAttempt {
  verdict: AttemptVerdict;
  puzzle: PuzzleEntry;
  side: Side;
  positions: Positions;
  turns_left: number;
  /**
   * One right step.
   */
  answer?: string;
  /**
   * What a wrong play of a roll leaves the solver.
   */
  chance?: number;
}
export interface TournamentList {
  /**
   * The unfinished ones, soonest first.
   */
  coming: Tournament[];
  /**
   * The latest, newest first.
   */
  past: Tournament[];
}
/**
 * A seat is null for a bye, or if its player was removed.
 */
export interface BoardResult {
  match?: MatchId;
  players: {
    white: Occupant | null;
    black: Occupant | null;
  };
  result?: Result;
}
export interface RoundResults {
  round: number;
  /**
   * A rule set's id.
   */
  rules?: string;
  boards: BoardResult[];
}
/**
 * A club's season, or a tournament.
 */
export interface Results {
  club: string;
  name: ClubName;
  season: number;
  /**
   * Best first.
   */
  members: ClubMember[];
  /**
   * Newest first. Of a tournament only the latest.
   */
  rounds: RoundResults[];
  tournament?: Tournament;
}
/**
 * What a push says, once decrypted.
 */
export interface PushPayload {
  match: MatchId;
  event: 'turn' | 'low_time' | 'began' | 'challenge';
  rules: string;
  /**
   * A name.
   */
  opponent: string;
  /**
   * The matches in your inbox.
   */
  waiting: MatchId[];
}
/**
 * GET /api/showcase: finished public matches.
 */
export interface Showcase {
  recent: MatchSummary[];
  notable: MatchSummary[];
}
/**
 * For how many days things are stored.
 */
export interface Retention {
  unused_guests: number;
  aborted_matches: number;
  notices: number;
  reports: number;
  clubs: number;
}
/**
 * GET /api/site.
 */
export interface SiteInfo {
  name: string;
  contact?: string;
  imprint?: PageBlock[];
  privacy?: PageBlock[];
  retention: Retention;
}
/**
 * POST /api/device/recall.
 */
export interface DeviceToken {
  token: string | null;
}
/**
 * POST /api/moderation.
 */
export interface Order {
  /**
   * The last three are for the operator alone.
   */
  measure:
    | 'ban'
    | 'unban'
    | 'rename'
    | 'silence'
    | 'delete_chat'
    | 'end_match'
    | 'close_club'
    | 'close_report'
    | 'appoint'
    | 'dismiss'
    | 'reset_password';
  /**
   * The id of a player, a match, a club or a report, or an account's name.
   */
  subject: string;
  /**
   * For rename. Without it, one is made up.
   */
  name?: string;
  /**
   * For silence. 0 lifts it.
   */
  minutes?: number;
  /**
   * For delete_chat: only this line.
   */
  line?: number;
  /**
   * For delete_chat: only this player's lines.
   */
  author?: string;
  /**
   * For the log.
   */
  note?: string;
}
export interface OrderReceipt {
  /**
   * As the log has it.
   */
  done: string;
}
export interface PlayerEntry {
  id: string;
  name: string;
  account?: AccountKind;
  seen_at: number;
  banned: boolean;
  moderator: boolean;
  silenced_until?: number;
}
export interface ClubListing {
  club: string;
  name: string;
  host: Player;
  members: number;
  tournament: boolean;
}
/**
 * With the names and the chat as they were.
 */
export interface ReportEntry {
  report: string;
  at: number;
  closed: boolean;
  reporter: Player;
  accused: Player;
  note?: string;
  match?: MatchId;
  line?: number;
  chat: ChatLine[];
}
/**
 * Without by, it was the operator.
 */
export interface LogEntry {
  at: number;
  by?: Player;
  done: string;
  note?: string;
}
/**
 * GET /api/moderation/LIST, newest first.
 */
export interface ModerationPage {
  players?: PlayerEntry[];
  matches?: MatchSummary[];
  clubs?: ClubListing[];
  reports?: ReportEntry[];
  chat?: ChatLine[];
  log?: LogEntry[];
  more: boolean;
}
