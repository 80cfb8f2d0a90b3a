import {
  catchError,
  concatMap,
  filter,
  firstValueFrom,
  from,
  ignoreElements,
  map,
  merge,
  of,
  switchMap,
  takeUntil,
  takeWhile,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { LaidRecord } from '../../model/formats/replay.ts';
import { pointOf } from '../../model/grid.ts';
import { missedChordsIn, positionAfter, stallsIn } from '../../model/replay/lost-time.ts';
import { review, type Finding, type ReviewSolver } from '../../model/replay/review.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { positionOf } from '../../model/shared/position.ts';
import { TryAgainButton, type Remark } from '../../view/replay/review.ts';
import { chordMessage, stallMessage, wrongFlagMessage } from '../../view/replay/wording.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import type { BoardMessage } from '../../view/shared/proof/wording.ts';
import { verdictMessage } from '../../view/shared/proof/wording.ts';
import type { Services } from '../services/services.ts';
import type { ReplayController } from './replay.ts';

/** More than anybody would read, and few enough to draw. */
const MOST_FINDINGS = 500;
/** Of the stalls and of the missed chords, only the worst are listed. */
const MOST_OF_A_KIND = 3;

/** Reviews a game move by move. The solver answers from its worker, so the replay plays on meanwhile. */
export function reviewMoves(
  record: LaidRecord,
  controller: ReplayController,
  { solver }: Services,
): Subscription {
  const { timeline, review: view } = controller;
  const findings: Finding[] = [];
  const unlessTooComplex = <T>(answer$: Observable<T>): Promise<T | null> =>
    firstValueFrom(answer$).catch((error: Error) => {
      if (error.name === 'TooComplexError') return null;
      throw error;
    });
  const asked: ReviewSolver = {
    mineProbabilities: (...args) => unlessTooComplex(solver.ask('mineProbabilities', ...args)),
    judgeMove: (...args) => unlessTooComplex(solver.ask('judgeMove', ...args)),
  };
  return from(review(record, timeline.turns, asked))
    .pipe(takeWhile(() => findings.length < MOST_FINDINGS))
    .subscribe({
      next: ({ movesDone, finding }) => {
        view.showProgress(movesDone / timeline.turns.length);
        if (!finding) return;
        findings.push(finding);
        controller.note(finding);
      },
      error: () => view.say('The solver could not be run, so the review is incomplete.'),
      complete: () => {
        if (findings.length < MOST_FINDINGS) view.showSummary(findings);
        else view.say(`These are the first ${MOST_FINDINGS} findings.`);
      },
    });
}

/** Lists the longest stalls, each with the move that was there, and the chords that would save most. */
export function reviewTime(
  record: LaidRecord,
  controller: ReplayController,
  { solver }: Services,
): Subscription {
  const { turns } = controller.timeline;
  const [stalls, chords] = [stallsIn(turns), missedChordsIn(record, turns)];
  controller.review.showTimeSummary(stalls, chords);
  const stall$ = from(stalls.slice(0, MOST_OF_A_KIND)).pipe(
    concatMap((stall) =>
      solver.ask('advise', positionAfter(record, turns.slice(0, stall.move)), []).pipe(
        catchError(() => of(null)),
        map((advice) => ({ ...stall, advice })),
      ),
    ),
  );
  return merge(stall$, chords.slice(0, MOST_OF_A_KIND)).subscribe((remark) =>
    controller.note(remark),
  );
}

/** Shows each chosen remark on the board, until the replay moves on. Emits at "Try it again". */
export function openRemarks(controller: ReplayController, services: Services): Observable<unknown> {
  const { timeline, playback, review: view } = controller;
  const { stage, messages } = services;
  return view.chosen$.pipe(
    switchMap((remark) => {
      controller.goTo(remark);
      const again = new TryAgainButton();
      const left$ = merge(
        playback.playhead$.pipe(filter(({ moves }) => moves !== remark.move)),
        stage.scene$.pipe(filter((scene) => scene !== timeline)),
      );
      const shown$ = messageOf(remark, controller, services).pipe(
        switchMap((message) =>
          showOnBoard(services, timeline, message, { actions: [again.element], focus: 'steps' }),
        ),
        reportErrors((reason) => messages.say(reason)),
      );
      return merge(shown$.pipe(ignoreElements()), again.click$).pipe(takeUntil(left$));
    }),
  );
}

/** The timeline stands before the remark's move. */
function messageOf(
  remark: Remark,
  { timeline }: ReplayController,
  { solver }: Services,
): Observable<BoardMessage> {
  const { field, cells } = timeline;
  const position = positionOf(timeline);
  switch (remark.kind) {
    case 'stall':
      return of(stallMessage(field, remark, remark.advice));
    case 'missed-chord':
      return of(chordMessage(remark, Number(cells[remark.cell]?.face)));
    case 'too-complex':
      return of({ headline: 'This position is too complex to work out exactly.' });
    case 'wrong-flag':
      return solver
        .ask('advise', position, [pointOf(field, remark.cell)])
        .pipe(map((advice) => wrongFlagMessage(field, remark, advice)));
    default:
      return of(verdictMessage(field, remark, remark.isChord));
  }
}
