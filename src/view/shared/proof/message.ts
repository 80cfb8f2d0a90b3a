// A message that points at the board, and may step through a proof. It works on any scene.
import { filter, fromEvent, map, merge, NEVER, Observable, take, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type { Seen } from '../../../model/shared/position.ts';
import { lettersOf, stepIndexOf, stepsWorthShowing } from '../../../model/shared/walkthrough.ts';
import type { Picture, Step } from '../../../model/solver/proof/step.ts';
import type { BoardView } from '../../board.ts';
import { clicksOn, element } from '../../dom.ts';
import { drawnIcon, icon, iconButton } from '../icons.ts';
import type { Messages } from '../messages.ts';
import { tabStopOf } from '../pan.ts';
import { shortcutsOn } from '../shortcuts.ts';
import { placeOnScreen } from '../upright.ts';
import { PictureView, type Answer } from './picture.ts';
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

const NO_PICTURE: Picture = { numbers: [], groups: [], known: [] };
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
  options: Options = {},
): Observable<void> {
  return new Observable<void>((subscriber) => {
    board.grid.dispatchEvent(new Event(TAKEN));
    const view = new BoardMessageView(board, scene, message, options);
    const bindings = bindAll(view.bind(), messages.say(view.element));
    view.focus(options.focus);
    const ended$ = merge(view.close$, fromEvent(board.grid, TAKEN), removalOf(view.element));
    bindings.add(ended$.subscribe(() => subscriber.next()));
    return bindings;
  }).pipe(take(1));
}

class BoardMessageView {
  readonly #sentence = element('p', { 'aria-atomic': 'true' });
  readonly #counter = element('span', { class: 'step-count muted', 'aria-hidden': 'true' });
  readonly #previous = iconButton('Previous step', drawnIcon('M15 5l-7 7 7 7'));
  readonly #next = iconButton('Next step', drawnIcon('M9 5l7 7-7 7'));
  readonly #close = iconButton('Close the proof', icon('close'));
  readonly #goThere = element('button', { class: 'go-there' }, 'Go there');
  readonly #board: BoardView;
  readonly #picture: PictureView;
  readonly #scene: Seen;
  readonly #answer: Answer | undefined;
  readonly #steps: readonly Step[];
  readonly #letters: ReadonlyMap<number, string>;
  readonly #move$: Observable<number>;

  readonly element: HTMLElement;
  readonly close$: Observable<unknown>;

  constructor(board: BoardView, scene: Seen, message: BoardMessage, options: Options) {
    const { headline, answer, proof, still, prompt } = message;
    const isFlagged = (cell: number): boolean => scene.cells[cell]?.face === 'flag';
    this.#board = board;
    this.#picture = new PictureView(board);
    this.#scene = scene;
    this.#answer = answer;
    this.#steps = proof ? stepsWorthShowing(proof, isFlagged) : still ? [still] : [];
    // A pattern's numbers keep the letters that they had when it was only pointed out.
    this.#letters = lettersOf([proof?.outline ?? NO_PICTURE, ...this.#steps]);

    const place = answer && ` The marked cell is at ${placeOnScreen(scene.field, answer.cell)}.`;
    const title = element(
      'p',
      {},
      proof ? element('b', { class: 'pattern' }, PATTERN_NAMES[proof.pattern]) : null,
      ` ${headline}`,
      place ? element('span', { class: 'visually-hidden' }, place) : null,
      ...(options.actions ?? []).flatMap((action) => [' ', action]),
      ' ',
      answer ? this.#goThere : null,
    );
    const isStepped = this.#steps.length > 1;
    const stepper = isStepped ? [this.#previous, this.#sentence, this.#next] : [this.#sentence];
    this.#close.classList.add('quiet');
    this.#next.classList.add('primary');
    this.element = element(
      'div',
      { class: 'board-message', 'data-stepped': isStepped },
      element('div', { class: 'head' }, title, isStepped && this.#counter, !!proof && this.#close),
      this.#steps.length > 0 && element('div', { class: 'step' }, ...stepper),
      prompt ? element('p', { class: 'muted' }, ` ${prompt}`) : null,
    );
    this.#move$ = merge(
      merge(clicksOn(this.#next), options.next$ ?? NEVER).pipe(map(() => 1)),
      clicksOn(this.#previous).pipe(map(() => -1)),
      shortcutsOn(this.element, { ArrowRight: 1, ArrowLeft: -1 }),
    );
    this.close$ = clicksOn(this.#close);
  }

  focus(target: Options['focus']): void {
    const isOnBoard = document.activeElement?.matches('[role=gridcell]');
    if (target === 'answer' && isOnBoard) this.#answerCell()?.focus({ preventScroll: true });
    if (target === 'steps') (this.#next.isConnected ? this.#next : this.#close).focus();
  }

  bind(): Subscription {
    return bindAll(
      stepIndexOf(this.#move$, this.#steps.length).subscribe((index) => this.#show(index)),
      clicksOn(this.#goThere).subscribe(() => this.#answerCell()?.focus()),
      () => this.#handBackFocus(),
      () => this.#picture.clear(),
    );
  }

  #answerCell(): HTMLElement | undefined {
    return this.#answer && this.#board.elementOf(this.#answer.cell);
  }

  #handBackFocus(): void {
    if (!this.element.contains(document.activeElement)) return;
    tabStopOf(this.#board)?.focus({ preventScroll: true });
  }

  #show(index: number): void {
    const [count, letters] = [this.#steps.length, this.#letters];
    const { sentence = [], ...picture } = this.#steps[index] ?? (NO_PICTURE as Step);
    const spokenCount = count > 1 ? ` Step ${index + 1} of ${count}. ` : ' ';
    this.#sentence.replaceChildren(
      element('span', { class: 'visually-hidden' }, spokenCount),
      ...sentenceElements(sentence, this.#scene.field, letters),
    );
    this.#counter.textContent = `${index + 1} / ${count}`;
    // Not `disabled`, which would drop the focus.
    this.#previous.setAttribute('aria-disabled', String(index === 0));
    this.#next.setAttribute('aria-disabled', String(index === count - 1));
    const framed = sentence.flatMap((part) =>
      typeof part === 'object' && 'as' in part && ['mine', 'safe'].includes(part.as)
        ? part.cells
        : [],
    );
    this.#picture.show({ ...picture, answer: this.#answer, letters, framed });
  }
}

function removalOf(node: Element): Observable<unknown> {
  return new Observable((subscriber) => {
    const observer = new MutationObserver(() => subscriber.next(null));
    if (node.parentNode) observer.observe(node.parentNode, { childList: true });
    return () => observer.disconnect();
  }).pipe(filter(() => !node.isConnected));
}
