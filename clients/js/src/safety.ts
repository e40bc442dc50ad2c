import type { Player, ReportChatRequest } from './protocol.js';
import type { Requests } from './requests.js';

export type ChatReport = Omit<ReportChatRequest, 'type' | 'id'>;

/** What a player can do about a nuisance. Players are named by their ids. */
export class Safety {
  readonly #requests: Requests;

  /** @internal */
  constructor(requests: Requests) {
    this.#requests = requests;
  }

  async block(player: string, blocked = true): Promise<void> {
    await this.#requests.ask({ type: 'block', player, blocked });
  }

  async blocked(): Promise<Player[]> {
    return (await this.#requests.ask<'blocked'>({ type: 'blocks' })).blocked;
  }

  /** Reports the name that a player has now. */
  async reportName(player: string, note?: string): Promise<void> {
    await this.#requests.ask({ type: 'report_player', player, note });
  }

  /** Reports the name on a line, or else on the player's seat. */
  async reportNameIn(report: ChatReport): Promise<void> {
    await this.#requests.ask({ ...report, type: 'report_name' });
  }

  async reportChat(report: ChatReport): Promise<void> {
    await this.#requests.ask({ ...report, type: 'report_chat' });
  }
}
