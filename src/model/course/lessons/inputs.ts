import { map, merge, share, startWith, withLatestFrom, type Observable } from 'rxjs';
import type { Press } from '../../shared/mouse.ts';
import type { Layout } from '../../minefield.ts';
import type { Move } from '../../move.ts';
import type { Letters } from '../../marbles/letters.ts';
import type { Subscribing } from '../../marbles/subscriptions.ts';
import type { LessonContext } from './lesson.ts';

export const SUBSCRIPTIONS: Letters<Subscribing> = { '[': 'subscribe', ']': 'unsubscribe' };
export const TICKS: Letters<string> = { t: 'tick' };

/** Capitals go down, small letters up. */
export const BUTTONS: Letters<Press['kind']> = {
  L: 'left-down',
  l: 'left-up',
  R: 'right-down',
  r: 'right-up',
  M: 'middle-down',
  m: 'middle-up',
};

export function cellName(index: number): string {
  return String.fromCharCode('a'.charCodeAt(0) + index);
}

/** Each cell's index by its letter. */
export function cellsOf(layout: Layout): Letters<number> {
  return Object.fromEntries([...layout.join('')].map((_, index) => [cellName(index), index]));
}

/** A cell's letter reveals it, and its capital marks it. */
export function movesOf(layout: Layout): Letters<Move> {
  const cells = Object.entries(cellsOf(layout));
  return Object.fromEntries([
    ...cells.map(([name, cell]): [string, Move] => [name, { kind: 'reveal', cell }]),
    ...cells.map(([name, cell]): [string, Move] => [name.toUpperCase(), { kind: 'mark', cell }]),
  ]);
}

/** Sends the line `move$` to the game. */
export function playMoves({ game, input }: LessonContext): void {
  input<Move>('move$').subscribe((move) => game.play(move));
}

/** The lines `pointer$` and `button$` as the presses that a page would report. */
export function pressesOf({ input }: LessonContext): Observable<Press> {
  const pointer$ = input<number | null>('pointer$');
  return merge(
    pointer$.pipe(map((cell): Press => ({ kind: 'move', cell }))),
    input<Press['kind']>('button$').pipe(
      withLatestFrom(pointer$.pipe(startWith(null))),
      map(([kind, cell]): Press => ({ kind, cell })),
    ),
  ).pipe(share());
}
