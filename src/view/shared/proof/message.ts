// A message that points at the board, and may step through a proof. It works on any scene.
import {
  filter,
  fromEvent,
  ignoreElements,
  map,
  merge,
  NEVER,
  Observable,
  shareReplay,
  take,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Seen } from '../../../model/shared/position.ts';
import { lettersOf, stepIndexOf, stepsWorthShowing } from '../../../model/shared/walkthrough.ts';
import type { ProofStep } from '../../../model/solver/proof/step.ts';
import type { BoardView } from '../../board.ts';
import { byId, clicksOn, element } from '../../dom.ts';
import { drawnIcon, icon, iconButton } from '../icons.ts';
import type { Messages } from '../messages.ts';
import { mutationsOf } from '../page.ts';
import { tabStopOf } from '../focus.ts';
import { shortcutsOn } from '../shortcuts.ts';
import { placeOnScreen } from '../upright.ts';
import { bindPicture } from './picture.ts';
import { sentenceElements } from './sentence.ts';
import { PATTERN_NAMES, type BoardMessage } from './wording.ts';
import './message.css';

interface Options {
  /** The caller's own buttons, beside the headline. */
  readonly actions?: readonly HTMLElement[];
  /** Another way to go to the next step. */
  readonly next$?: Observable<unknown>;
  /** Where the focus goes: to the steps, or to the answer if the player is on the board by keyboard. */
  readonly focus?: 'steps' | 'answer';
}

const NO_STEP: ProofStep = { sentence: [], numbers: [], groups: [], known: [] };
/** Sent on the grid by a message that is about to draw on it. */
const TAKEN = 'marks-taken';

/**
 * Shows the message while subscribed to. `scene` is what the board shows. It emits once, and
 * completes, if the player closes it or another message takes its place.
 */
export function showOnBoard(
  { board, messages }: { readonly board: BoardView; readonly messages: Messages },
  scene: Seen,
  message: BoardMessage,
  { actions = [], next$ = NEVER, focus }: Options = {},
): Observable<void> {
  const { headline, answer, proof, still, prompt } = message;
  return new Observable<void>((subscriber) => {
    const isFlagged = (cell: number): boolean => scene.cells[cell]?.face === 'flag';
    const steps = proof ? stepsWorthShowing(proof, isFlagged) : still ? [still] : [];
    // A pattern's numbers keep the letters that they had when it was only pointed out.
    const letters = lettersOf([proof?.outline ?? NO_STEP, ...steps]);
    const isStepped = steps.length > 1;

    const sentence = element('p', { 'aria-atomic': 'true' });
    const counter = element('span', { class: 'step-count muted', 'aria-hidden': 'true' });
    const previous = iconButton('Previous step', drawnIcon('M15 5l-7 7 7 7'));
    const next = iconButton('Next step', drawnIcon('M9 5l7 7-7 7'));
    const close = iconButton('Close the proof', icon('close'));
    const goThere = element('button', { class: 'go-there' }, 'Go there');
    close.classList.add('quiet');
    next.classList.add('primary');
    const place = answer && ` The marked cell is at ${placeOnScreen(scene.field, answer.cell)}.`;
    const title = element(
      'p',
      {},
      proof ? element('b', { class: 'pattern' }, PATTERN_NAMES[proof.pattern]) : null,
      ` ${headline}`,
      place ? element('span', { class: 'visually-hidden' }, place) : null,
      ...actions.flatMap((action) => [' ', action]),
      ' ',
      answer ? goThere : null,
    );
    const root = element(
      'div',
      { class: 'board-message', 'data-stepped': isStepped },
      element('div', { class: 'head' }, title, isStepped && counter, !!proof && close),
      steps.length > 0 &&
        element('div', { class: 'step' }, isStepped && previous, sentence, isStepped && next),
      prompt ? element('p', { class: 'muted' }, ` ${prompt}`) : null,
    );

    const move$ = merge(
      merge(clicksOn(next), next$).pipe(map(() => 1)),
      clicksOn(previous).pipe(map(() => -1)),
      shortcutsOn(root, { ArrowRight: 1, ArrowLeft: -1 }),
    );
    const step$ = stepIndexOf(move$, steps.length).pipe(
      map((index) => ({ ...(steps[index] ?? NO_STEP), index, answer, letters })),
      shareReplay({ bufferSize: 1, refCount: true }),
    );
    const answerCell = answer && board.elementOf(answer.cell);

    board.grid.dispatchEvent(new Event(TAKEN));
    const bindings = bindAll(
      step$.subscribe(({ index, sentence: parts }) => {
        const spokenCount = isStepped ? ` Step ${index + 1} of ${steps.length}. ` : ' ';
        sentence.replaceChildren(
          element('span', { class: 'visually-hidden' }, spokenCount),
          ...sentenceElements(parts, scene.field, letters),
        );
        counter.textContent = `${index + 1} / ${steps.length}`;
        // Not `disabled`, which would drop the focus.
        previous.setAttribute('aria-disabled', String(index === 0));
        next.setAttribute('aria-disabled', String(index === steps.length - 1));
      }),
      bindPicture(board, step$),
      clicksOn(goThere).subscribe(() => answerCell?.focus()),
      () =>
        root.contains(document.activeElement) && tabStopOf(board)?.focus({ preventScroll: true }),
      messages.say(root),
    );
    const isOnBoard = board.grid.contains(document.activeElement);
    if (focus === 'answer' && isOnBoard) answerCell?.focus({ preventScroll: true });
    if (focus === 'steps') (isStepped ? next : close).focus();

    const removed$ = mutationsOf(byId('note')).pipe(filter(() => !root.isConnected));
    const ended$ = merge(clicksOn(close), fromEvent(board.grid, TAKEN), removed$);
    return bindAll(
      ended$.subscribe(() => subscriber.next()),
      bindings,
    );
  }).pipe(take(1));
}

/** Shows a message with a "Why?" in place of its proof, while subscribed to. Emits at each press. */
export function showHeadline(
  where: Parameters<typeof showOnBoard>[0],
  scene: Seen,
  { proof, answer, ...message }: BoardMessage,
): Observable<unknown> {
  const why = element('button', {}, 'Why?');
  const isOpened = answer && typeof scene.cells[answer.cell]!.face === 'number';
  const headline = isOpened ? message : { ...message, answer };
  const shown$ = showOnBoard(where, scene, headline, { actions: proof ? [why] : [] });
  return merge(shown$.pipe(ignoreElements()), clicksOn(why));
}
