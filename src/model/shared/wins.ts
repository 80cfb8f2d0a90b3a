import type { Game } from '../game.ts';
import type { OpenGame } from './open-games.ts';

/** A win that counts does, and so does a first daily win that the ranking has given a ticket. */
export function asksForName({ game, standing, ticket }: OpenGame): boolean {
  return standing === 'daily' ? game.status === 'won' && ticket !== undefined : isCountedWin(game);
}

export function isCountedWin({ practice, status }: Game): boolean {
  return status === 'won' && !practice;
}
