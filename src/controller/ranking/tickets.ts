import { Refusal, type Admission, type Ticket } from '../../model/ranking/protocol.ts';
import { DAY_MS } from '../../model/ranking/week.ts';
import type { RankingApi } from './api.ts';

/** One for this game, and one for a restart that comes before the server can answer. */
const POOL_SIZE = 2;
/** A first click may be waiting. */
const timeoutMs = 4000;

/** Tickets fetched ahead, so that a first click seldom waits for the network. */
export class TicketPool {
  readonly #api: RankingApi;
  #tickets: Promise<Ticket>[] = [];
  #admission: Promise<void> | undefined;
  #secret = '';
  #renewAt = 0;

  constructor(api: RankingApi) {
    this.#api = api;
  }

  /** Resolves once there is a ticket in hand, and otherwise rejects with the reason. */
  async fill(): Promise<void> {
    await this.#dropStale();
    this.#order();
    await this.#tickets[0];
  }

  async take(): Promise<Ticket> {
    await this.#dropStale();
    const ticket = this.#tickets.shift() ?? this.#fetch();
    this.#order();
    return ticket;
  }

  /** Somebody else's tickets are of no use, and old ones leave too little time to send a result. */
  async #dropStale(): Promise<void> {
    const { secret } = await this.#api.identity.read();
    if (secret === this.#secret && Date.now() < this.#renewAt) return;
    this.#tickets = [];
    this.#admission = undefined;
    this.#secret = secret;
    this.#renewAt = Date.now() + DAY_MS;
  }

  #order(): void {
    while (this.#tickets.length < POOL_SIZE) {
      const ticket = this.#fetch();
      this.#tickets.push(ticket);
      ticket.catch(() => (this.#tickets = this.#tickets.filter((other) => other !== ticket)));
    }
  }

  async #fetch(): Promise<Ticket> {
    try {
      await (this.#admission ??= this.#admit());
      return await this.#api.ask<Ticket>('POST', 'tickets', { timeoutMs });
    } catch (error) {
      this.#admission = undefined;
      throw error;
    }
  }

  /** Asking for a ticket would tell this too, but browsers log a refusal as an error. */
  async #admit(): Promise<void> {
    const { signIn, signedIn } = await this.#api.ask<Admission>('GET', 'session', { timeoutMs });
    if (signIn && !signedIn) throw new Refusal('sign-in-needed', 'Sign in to play ranked games.');
  }
}
