// What a daily board, or a time to beat, adds to the page around the board.
import {
  combineLatest,
  filter,
  map,
  Subscription,
  type Observable,
  type TeardownLogic,
} from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Attempt } from '../../model/daily/attempts.ts';
import type { DailyGame, DatedBoard } from '../../model/daily/daily-game.ts';
import type { Game } from '../../model/game.ts';
import { DAILY_FIELD } from '../../model/shared/daily-field.ts';
import { counted } from '../../model/shared/words.ts';
import { formatTime } from '../banner.ts';
import type { BoardView } from '../board.ts';
import { byId, element } from '../dom.ts';
import { linkButton } from '../shared/link-button.ts';
import type { Messages } from '../shared/messages.ts';
import { focusCell } from '../shared/pan.ts';
import { addToSlot, bindCellAttribute } from '../shared/slots.ts';
import { placeOnScreen } from '../shared/upright.ts';
import { sharesOf } from './share.ts';
import { comparedWith, describeAttempt, formatLongDate, type Result } from './wording.ts';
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
  const share = element('button', {}, 'Share result');
  const text = isWon
    ? `Daily streak: ${counted(streak ?? 0, 'day')}.`
    : 'A new daily board comes tomorrow.';
  return bindAll(
    streak === null ? undefined : addToResult(text),
    addToSlot('result-actions', linkButton('Calendar', '#calendar'), 'first'),
    addToSlot('result-actions', share, 'first'),
    sharesOf(share, result).subscribe((text) => messages.say(text)),
  );
}

/** Shows a friend's time while the game lasts, and after a win how the two compare. */
export function bindTimeToBeat(game: Game, beatMs: number | undefined): TeardownLogic {
  if (beatMs === undefined) return;
  const parts = ['Time to ', `beat: ${formatTime(beatMs)}`].map((text) =>
    element('span', {}, text),
  );
  return bindAll(
    addToSlot('offers', element('span', { class: 'to-beat' }, ...parts)),
    game.status$
      .pipe(
        filter((status) => status === 'won'),
        bindLatest(() => addToResult(comparedWith(beatMs, game.elapsedMs))),
      )
      .subscribe(),
  );
}

function addToResult(text: string): Subscription {
  return addToSlot('result', element('span', { class: 'daily-line' }, ` ${text}`));
}
