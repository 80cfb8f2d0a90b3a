// What a daily board adds to the page around the board.
import { combineLatest, filter, map, Subscription, type Observable } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Attempt } from '../../model/daily/attempts.ts';
import type { DailyGame, DatedBoard } from '../../model/daily/daily-game.ts';
import { DAILY_FIELD } from '../../model/shared/daily-field.ts';
import { counted } from '../../model/shared/words.ts';
import type { BoardView } from '../board.ts';
import { byId, element } from '../dom.ts';
import type { Messages } from '../shared/messages.ts';
import { focusCell } from '../shared/focus.ts';
import { addToSlot, bindCellAttribute } from '../shared/slots.ts';
import { placeOnScreen } from '../shared/upright.ts';
import { sharesOf } from './share.ts';
import { describeAttempt, formatLongDate, type Result } from './wording.ts';
import './daily.css';

export function welcome(
  { date, start }: DatedBoard,
  counts: boolean,
  earlier?: Attempt,
): HTMLElement {
  const why = earlier
    ? `Your first attempt was ${describeAttempt(earlier)}, so this`
    : 'A past day';
  const standing = counts
    ? 'Your first attempt counts, and needs no guess.'
    : `${why} is practice.`;
  return element(
    'p',
    {},
    element('b', {}, `Daily board, ${formatLongDate(date)}.`),
    ` ${standing} The clock starts when you open the marked cell`,
    element('span', { class: 'visually-hidden' }, `, at ${placeOnScreen(DAILY_FIELD, start)}`),
    '.',
  );
}

/** Marks the starting cell until it is opened, and points to it after a first move elsewhere. */
export function bindStart(
  board: BoardView,
  game: DailyGame,
  isLive$: Observable<boolean>,
  messages: Messages,
): Subscription {
  const { start } = game.daily;
  const marked$ = combineLatest([game.status$, isLive$]).pipe(
    map(([status, isLive]) =>
      status === 'ready' && isLive ? new Map([[start, 'Start here']]) : [],
    ),
  );
  focusCell(board, start);
  return bindAll(
    ...['data-start', 'title'].map((name) => bindCellAttribute(board, name, marked$)),
    game.turn$
      .pipe(filter(({ status }) => status === 'ready'))
      .subscribe(() => messages.say('Begin at the marked cell.')),
  );
}

export interface Shown {
  readonly counts: boolean;
  /** Null until the game is over. */
  readonly result: Result | null;
}

export function bindStanding(shown$: Observable<Shown>, messages: Messages): Subscription {
  const show = ({ counts, result }: Shown): Subscription =>
    bindAll(counts ? showTag() : undefined, result ? showResult(result, messages) : undefined);
  return shown$.pipe(bindLatest(show)).subscribe();
}

/** While the attempt counts, this tag stands in for "Practice". */
function showTag(): Subscription {
  const title = 'This attempt counts for your streak';
  const tag = element('p', { class: 'tag practice daily-tag', title }, 'Daily');
  byId('practice').before(tag);
  return new Subscription(() => tag.remove());
}

function showResult(result: Result, messages: Messages): Subscription {
  const { streak, isWon } = result;
  const share = element('button', {}, 'Share');
  const text = isWon
    ? `Daily streak: ${counted(streak ?? 0, 'day')}.`
    : 'A new daily board comes tomorrow.';
  return bindAll(
    streak === null
      ? undefined
      : addToSlot('result', element('span', { class: 'daily-line' }, ` ${text}`)),
    addToSlot('result-actions', share, 'first'),
    sharesOf(share, result).subscribe((text) => messages.say(text)),
  );
}
