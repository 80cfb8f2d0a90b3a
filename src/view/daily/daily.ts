import {
  combineLatest,
  exhaustMap,
  filter,
  type Observable,
  type Subscription,
  type TeardownLogic,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Attempt } from '../../model/daily/attempts.ts';
import type { Game } from '../../model/game.ts';
import type { Size } from '../../model/grid.ts';
import { counted } from '../../model/shared/words.ts';
import { formatTime } from '../banner.ts';
import type { BoardView } from '../board.ts';
import { byId, clicksOn, element } from '../dom.ts';
import { linkButton } from '../shared/link-button.ts';
import { focusCell } from '../shared/pan.ts';
import { addToSlot, CellOverlay } from '../shared/slots.ts';
import { placeOnScreen } from '../shared/upright.ts';
import { shareResult } from './share.ts';
import { comparedWith, describeAttempt, formatLongDate, type Result } from './wording.ts';
import './daily.css';

/** What a daily board adds to the page around it. */
export class DailyView {
  readonly #board: BoardView;
  readonly #date: string;

  constructor(board: BoardView, date: string) {
    this.#board = board;
    this.#date = date;
  }

  welcome(size: Size, start: number, counts: boolean, earlier: Attempt | undefined): HTMLElement {
    const why = earlier
      ? `Your first attempt was ${describeAttempt(earlier)}, so this`
      : 'A past day';
    const standing = counts
      ? 'Your first attempt counts, and needs no guess.'
      : `${why} is practice.`;
    return element(
      'p',
      {},
      element('b', {}, `Daily board, ${formatLongDate(this.#date)}.`),
      ` ${standing} The clock starts when you open the marked cell`,
      element('span', { class: 'visually-hidden' }, `, at ${placeOnScreen(size, start)}`),
      '.',
    );
  }

  /** Marks the starting cell until it is opened. `onMiss` hears of a first move elsewhere. */
  bindStart(
    game: Game,
    start: number,
    isLive$: Observable<boolean>,
    onMiss: () => void,
  ): Subscription {
    const marks = ['data-start', 'title'].map((name) => new CellOverlay(this.#board, name));
    const mark = (cells: number[]): void =>
      marks.forEach((overlay) => overlay.show(cells, () => 'Start here'));
    if (game.status === 'ready') focusCell(this.#board, start);
    return bindAll(
      combineLatest([game.status$, isLive$]).subscribe(([status, isLive]) =>
        mark(status === 'ready' && isLive ? [start] : []),
      ),
      game.turn$.subscribe(({ status }) => status === 'ready' && onMiss()),
      () => mark([]),
    );
  }

  /** While the attempt counts, this tag stands in for "Practice". */
  showStanding(counts: boolean): TeardownLogic {
    if (!counts) return;
    const tag = element(
      'p',
      { class: 'tag practice daily-tag', title: 'This attempt counts for your streak' },
      'Daily',
    );
    byId('practice').before(tag);
    return () => tag.remove();
  }

  showResult(result: Result, say: (text: string) => void): Subscription {
    const { streak, isWon } = result;
    const share = element('button', {}, 'Share result');
    const calendar = linkButton('Calendar', '#calendar');
    const text = isWon
      ? `Daily streak: ${counted(streak ?? 0, 'day')}.`
      : 'A new daily board comes tomorrow.';
    return bindAll(
      this.showStanding(streak !== null),
      streak === null
        ? undefined
        : addToSlot('result', element('span', { class: 'daily-line' }, ` ${text}`)),
      addToSlot('result-actions', calendar, 'first'),
      addToSlot('result-actions', share, 'first'),
      clicksOn(share)
        .pipe(
          exhaustMap(() => shareResult(result)),
          filter(Boolean),
        )
        .subscribe(say),
    );
  }
}

/** Shows a friend's time while the game lasts, and after a win how the two compare. */
export function showTimeToBeat(game: Game, beatMs: number | null): TeardownLogic {
  if (beatMs === null) return;
  const compare = (): Subscription =>
    addToSlot(
      'result',
      element('span', { class: 'daily-line' }, ` ${comparedWith(beatMs, game.elapsedMs)}`),
    );
  return bindAll(
    addToSlot(
      'offers',
      element('span', { class: 'to-beat' }, `Time to beat: ${formatTime(beatMs)}`),
    ),
    game.status$
      .pipe(
        filter((status) => status === 'won'),
        bindLatest(compare),
      )
      .subscribe(),
  );
}
