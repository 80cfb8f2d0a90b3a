import { firstValueFrom, from, takeWhile, type Subscription } from 'rxjs';
import type { LaidRecord } from '../../model/replay/replay.ts';
import { review, type Finding, type Oracle } from '../../model/replay/review.ts';
import type { Screening } from './screening.ts';

/** More than anybody would read, and few enough to draw. */
const MOST_FINDINGS = 500;

/** The solver answers from its worker, so the replay plays on meanwhile. */
const askSolver: Oracle = async (position) => {
  const { solver } = await import('../solver/client.ts');
  return firstValueFrom(solver.ask('mineProbabilities', position)).catch((error: Error) => {
    if (error.name === 'TooComplexError') return null;
    throw error;
  });
};

/** Reviews a game move by move, and marks each finding as it comes in. */
export function startReview(record: LaidRecord, screening: Screening): Subscription {
  const { timeline, review: view } = screening;
  const findings: Finding[] = [];
  return from(review(record, timeline.turns, askSolver))
    .pipe(takeWhile(() => findings.length < MOST_FINDINGS))
    .subscribe({
      next: ({ movesDone, finding }) => {
        view.showProgress(movesDone / timeline.turns.length);
        if (!finding) return;
        findings.push(finding);
        screening.note(finding);
      },
      error: () => view.say('The solver could not be run, so the review is incomplete.'),
      complete: () => {
        if (findings.length < MOST_FINDINGS) view.showSummary(findings);
        else view.say(`These are the first ${MOST_FINDINGS} findings.`);
      },
    });
}
