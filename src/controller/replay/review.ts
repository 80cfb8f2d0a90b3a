import {
  catchError,
  concatMap,
  firstValueFrom,
  from,
  ignoreElements,
  map,
  merge,
  of,
  scan,
  shareReplay,
  startWith,
  switchMap,
  type Observable,
} from 'rxjs';
import type { LaidRecord } from '../../model/formats/replay.ts';
import { pointOf } from '../../model/grid.ts';
import { missedChordsIn, positionAfter, stallsIn } from '../../model/replay/lost-time.ts';
import { judgeMoves, reviewAfter, type Remark, type Review } from '../../model/replay/review.ts';
import type { Scene } from '../../model/scene.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { positionOf } from '../../model/shared/position.ts';
import type { Turn } from '../../model/turn.ts';
import { tryAgainButton } from '../../view/replay/review.ts';
import { chordMessage, stallMessage, wrongFlagMessage } from '../../view/replay/wording.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import { verdictMessage, type BoardMessage } from '../../view/shared/proof/wording.ts';
import type { Services } from '../services/services.ts';

/** Of the stalls and of the missed chords, only the worst are listed. */
const MOST_OF_A_KIND = 3;

/** A game's review, as it grows. The solver answers from its worker, so the replay plays on meanwhile. */
export function reviewOf(
  record: LaidRecord,
  turns: readonly Turn[],
  solver: Services['solver'],
): Observable<Review> {
  const [stalls, chords] = [stallsIn(turns), missedChordsIn(record, turns)];
  const start: Review = { remarks: chords.slice(0, MOST_OF_A_KIND), progress: 0, stalls, chords };
  const judged$ = from(
    judgeMoves(record, turns, {
      mineProbabilities: (...args) => unlessTooComplex(solver.ask('mineProbabilities', ...args)),
      judgeMove: (...args) => unlessTooComplex(solver.ask('judgeMove', ...args)),
    }),
  ).pipe(catchError(() => of({ progress: 'failed' as const })));
  const stall$ = from(stalls.slice(0, MOST_OF_A_KIND)).pipe(
    concatMap((stall) =>
      solver.ask('advise', positionAfter(record, turns.slice(0, stall.move)), []).pipe(
        catchError(() => of(null)),
        map((advice) => ({ remark: { ...stall, advice } })),
      ),
    ),
  );
  return merge(judged$, stall$).pipe(
    scan(reviewAfter, start),
    startWith(start),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
}

/** Shows a remark while subscribed to, on the scene before its move. Emits at "Try it again". */
export function showRemark(remark: Remark, scene: Scene, services: Services): Observable<unknown> {
  const { button, click$ } = tryAgainButton();
  const options = { actions: [button], focus: 'steps' } as const;
  const shown$ = messageOf(remark, scene, services).pipe(
    switchMap((message) => showOnBoard(services, scene, message, options)),
    reportErrors((reason) => services.messages.say(reason)),
  );
  return merge(shown$.pipe(ignoreElements()), click$);
}

function messageOf(remark: Remark, scene: Scene, { solver }: Services): Observable<BoardMessage> {
  const { field, cells } = scene;
  switch (remark.kind) {
    case 'stall':
      return of(stallMessage(field, remark, remark.advice));
    case 'missed-chord':
      return of(chordMessage(remark, Number(cells[remark.cell]?.face)));
    case 'too-complex':
      return of({ headline: 'This position is too complex to work out exactly.' });
    case 'wrong-flag':
      return solver
        .ask('advise', positionOf(scene), [pointOf(field, remark.cell)])
        .pipe(map((advice) => wrongFlagMessage(field, remark, advice)));
    default:
      return of(verdictMessage(field, remark, remark.isChord));
  }
}

function unlessTooComplex<T>(answer$: Observable<T>): Promise<T | null> {
  return firstValueFrom(answer$).catch((error: Error) => {
    if (error.name === 'TooComplexError') return null;
    throw error;
  });
}
