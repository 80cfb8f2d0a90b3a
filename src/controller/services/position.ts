// Loaded on demand, by the features through which a file or a paste arrives.
import { catchError, defer, filter, map, merge, Observable, of, switchMap, throwError } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { readPositionText } from '../../model/formats/position.ts';
import type { Scene } from '../../model/scene.ts';
import { positionOf, stillScene } from '../../model/shared/position.ts';
import { PositionView } from '../../view/shared/position.ts';
import { addToSlot } from '../../view/shared/slots.ts';
import type { Services } from './services.ts';

/**
 * Shows a position from another game for analysis, until it is closed. One that is malformed or
 * contradicts itself changes nothing: the stream fails with the cause.
 */
export function openPosition(text: string, name: string, services: Services): Observable<never> {
  const { games, solver } = services;
  const checked$ = defer(() => {
    const { field, faces } = readPositionText(text);
    const scene = stillScene(field, faces, 'playing');
    return solver.ask('mineProbabilities', positionOf(scene)).pipe(
      // A hint may still find a simple deduction in it.
      catchError((error: Error) =>
        error.name === 'TooComplexError' ? of(null) : throwError(() => error),
      ),
      map(() => scene),
    );
  });
  return checked$.pipe(
    catchError((cause: Error) => {
      throw new Error(`Cannot open ${name}. ${cause.message}`, { cause });
    }),
    switchMap((scene) => games.confirmLeaving().pipe(switchMap(() => show(scene, name, services)))),
  );
}

function show(scene: Scene, name: string, services: Services): Observable<never> {
  const { games, stage, commands, messages } = services;
  return new Observable((subscriber) => {
    const view = new PositionView(name);
    const close = (): void => subscriber.complete();
    const covered$ = stage.scene$.pipe(filter((other) => other !== scene));
    messages.clear();
    const shown = bindAll(
      games.setAside(close),
      stage.show(scene),
      addToSlot('notes', view.element),
      merge(view.close$, covered$).subscribe(close),
    );
    commands.send('analyse');
    return shown;
  });
}
