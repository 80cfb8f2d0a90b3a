import { filter, map, startWith, switchMap, takeUntil, type Observable } from 'rxjs';
import type { MonoTypeOperatorFunction } from 'rxjs';
import type { Game } from '../game.ts';
import type { Session } from '../session.ts';

/**
 * The game, now and whenever what the player sees of it changes; null while it is out of sight.
 * A `switchMap` on this drops every answer that has gone stale. Here m is a move, w a wasted
 * click, p and r pause and resume, and v and b visit another scene and come back.
 *
 *     session    --m-w-p-r-v-b
 *     moments$   g-g---n-g-n-g
 */
export function momentsOf(session: Session): Observable<Game | null> {
  const change$ = session.turn$.pipe(
    filter(({ effect }) => effect.kind !== 'refused' && effect.kind !== 'wasted'),
  );
  return session.scene$.pipe(
    switchMap(() => change$.pipe(startWith(null))),
    map(() => session.game),
    map((game) => (game === session.scene && game.status !== 'paused' ? game : null)),
  );
}

/** Ends a stream when the session leaves the game that it has now. */
export function untilNewGame<T>(session: Session): MonoTypeOperatorFunction<T> {
  const { game } = session;
  return takeUntil(session.game$.pipe(filter((current) => current !== game)));
}

/** Whether the next reveal is safe wherever it is, because the mines will be laid around it. */
export function isProtected({ board, mode, rules }: Game): boolean {
  return board.layout === null && (mode === 'no-guess' || rules.firstClick !== 'none');
}
