// A win to race: taken from its record, and carried by `…&beat=45120&pace=1.00i0zz.3`.
import { readPace, writePace } from '../formats/pace.ts';
import type { GameRecord } from '../record.ts';
import { resampled, splitsOf } from '../records/splits.ts';
import type { Rival } from './open-games.ts';

/** A link has to suit a chat, and a saved game is written at every move. */
const MOST_SPLITS = { link: 32, save: 400 };

export function paceOf(win: GameRecord, keptIn: keyof typeof MOST_SPLITS): string {
  const splits = splitsOf(win);
  return writePace(resampled(splits, Math.min(splits.length, MOST_SPLITS[keptIn])));
}

/** What a link to a board ends in, to be a race. */
export function rivalAsLink({ beatMs, pace }: Rival): string {
  return beatMs === undefined ? '' : `&beat=${beatMs}${pace ? `&pace=${pace}` : ''}`;
}

/** The rival in a link that was pasted, and not followed. */
export function rivalInText(text: string): Rival {
  return rivalInLink(new URLSearchParams(/&(beat|pace)=\S*/.exec(text)?.[0]));
}

/** Throws an error that names the cause. */
export function rivalInLink(link: URLSearchParams): Rival {
  const [beat, pace] = [link.get('beat')?.trim(), link.get('pace')?.trim()];
  if (beat === undefined && pace === undefined) return {};
  if (beat === undefined) throw new RangeError('A pace needs its time to beat, as "&beat=45120".');
  if (!/^\d{1,10}$/.test(beat)) {
    throw new RangeError(
      `The time to beat must be a whole number of milliseconds, not "${beat.slice(0, 40)}".`,
    );
  }
  // Read now, so that a bad link is refused before it takes the board.
  if (pace !== undefined) readPace(pace, Number(beat));
  return { beatMs: Number(beat), pace };
}
