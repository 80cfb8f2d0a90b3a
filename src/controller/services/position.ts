// Loaded on demand, by the features through which a file or a paste arrives.
import { catchError, defer, filter, map, merge, Observable, of, switchMap } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { refuse } from '../../model/checks.ts';
import {
  Contradiction,
  readPositionText,
  type GivenPosition,
} from '../../model/formats/position.ts';
import { fieldProblem } from '../../model/minefield.ts';
import type { Scene } from '../../model/scene.ts';
import { positionOf, stillScene } from '../../model/shared/position.ts';
import { askForMines, showPositionCard } from '../../view/shared/position.ts';
import type { Services } from './services.ts';

/** Shows something on the board while it is subscribed to, and completes when that is closed. */
export type Showing = Observable<never>;

/**
 * Reads a position from another game, and emits the way to show it. One that is malformed or
 * contradicts itself changes nothing: the stream fails with the cause.
 */
export function openPosition(text: string, name: string, services: Services): Observable<Showing> {
  return defer(() => {
    const position = readPositionText(text);
    const check = (mines: number): Observable<Scene> => checkedScene(position, mines, services);
    return position.mines === null ? askForMines(position, check) : check(position.mines);
  }).pipe(
    switchMap((scene) =>
      services.games.confirmLeaving().pipe(map(() => show(scene, name, services))),
    ),
  );
}

function checkedScene(
  position: GivenPosition,
  mines: number,
  { solver }: Services,
): Observable<Scene> {
  const { columns, rows, faces } = position;
  refuse(fieldProblem({ columns, rows, mines }));
  const scene = stillScene({ columns, rows, mines }, faces, 'playing');
  return solver.ask('mineProbabilities', positionOf(scene)).pipe(
    catchError((error: Error & { brokenClue?: number | null }) => {
      // A hint may still find a simple deduction in it.
      if (error.name === 'TooComplexError') return of(null);
      if (error.brokenClue === undefined) throw error;
      throw new Contradiction(error.message, { ...position, mines }, error.brokenClue);
    }),
    map(() => scene),
  );
}

function show(scene: Scene, name: string, services: Services): Showing {
  const { games, stage, commands, messages } = services;
  return new Observable((subscriber) => {
    const close = (): void => subscriber.complete();
    const covered$ = stage.scene$.pipe(filter((other) => other !== scene));
    messages.clear();
    const shown = bindAll(
      games.cover(close),
      stage.show(scene),
      merge(showPositionCard(name), covered$).subscribe(close),
    );
    commands.send('analyse');
    return shown;
  });
}
