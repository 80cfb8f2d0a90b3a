import { EMPTY, map, merge, switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { endedGamesOf } from '../../model/shared/operators.ts';
import { bindPracticeMark } from '../../view/scores/practice.ts';
import { lazy, mountOnRequest, preload } from '../services/load.ts';
import type { ScoresNeeds } from './scores.ts';

const importResult = lazy(() => import('./result.ts'));
const importScores = lazy(() => import('./scores.ts'));

/** The practice mark, a finished game's figures and name box, and the "Scores" dialog. */
export function mountScores(needs: ScoresNeeds): Subscription {
  const { session, commands, load, results } = needs;
  const result$ = (game: Game): Observable<never> =>
    load(importResult, { keepTrying: true }).pipe(
      bindLatest(({ bindResult }) => bindResult(game, needs)),
    );
  return bindAll(
    bindPracticeMark(session.game$.pipe(switchMap((game) => game.practice$))),
    preload(session.turn$, load, importResult),
    endedGamesOf(session.game$)
      .pipe(switchMap((game) => (game ? result$(game) : EMPTY)))
      .subscribe(),
    mountOnRequest(
      merge(commands.on('scores'), results.on('backup').pipe(map(({ file }) => file))),
      load(importScores),
      ({ bindScores }, open$) => bindScores(open$, needs),
    ),
  );
}
