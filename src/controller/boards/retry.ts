import { Game } from '../../model/game.ts';
import { startOf } from '../../model/records/replay.ts';
import type { Services } from '../services/services.ts';

/** The same mines again, from the cell where a no-guess or a shared board began. */
export function retryBoard({ session, games, inputs }: Services): void {
  const { game } = session;
  const { layout, rules, mode } = game.record;
  if (!layout) return games.startNew();
  const start = mode === 'no-guess' ? startOf(game.record) : games.startOf(game);
  session.adopt(Game.fromLayout(layout, inputs, rules));
  games.openStart(start ?? null);
}
