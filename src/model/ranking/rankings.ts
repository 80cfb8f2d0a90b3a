// Which rankings there are, and what each is called in the database and in an address.
import { isDate } from '../shared/dates.ts';
import type { MainPreset } from '../shared/presets.ts';

export type RankingId = MainPreset | `${MainPreset}/no-guess` | `daily/${string}`;

/** What a receipt says of its ranking. */
export type RankingName =
  | { readonly preset: MainPreset; readonly mode?: 'no-guess' }
  | { readonly preset: 'daily'; readonly date: string };

export function idOf(name: RankingName): RankingId {
  if (name.preset === 'daily') return `daily/${name.date}`;
  return name.mode ? `${name.preset}/${name.mode}` : name.preset;
}

export function nameOfId(id: RankingId): RankingName {
  const [preset, detail] = id.split('/') as [MainPreset | 'daily', string?];
  return preset === 'daily'
    ? { preset, date: detail! }
    : { preset, ...(detail && { mode: 'no-guess' }) };
}

/** Everybody holds this ticket without asking for it, because the daily board needs no server. */
export function dailyTicket(date: string): string {
  return `daily-${date}`;
}

/** Undefined unless it is a daily board's ticket. */
export function dateOnTicket(ticket: string): string | undefined {
  const date = ticket.slice(-10);
  return ticket === dailyTicket(date) && isDate(date) ? date : undefined;
}
