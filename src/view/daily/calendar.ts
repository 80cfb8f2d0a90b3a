import { exhaustMap, merge, scan, startWith, type Subscription } from 'rxjs';
import type { Attempt, Days } from '../../model/daily/attempts.ts';
import { addDays, monthOf } from '../../model/daily/dates.ts';
import { counted } from '../../model/shared/words.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { row } from '../shared/elements.ts';
import { listOf } from '../shared/figures.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { linkButton } from '../shared/link-button.ts';
import { shareResult } from './share.ts';
import { describeAttempt, formatLongDate } from './wording.ts';
import './daily.css';

const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];

/** The streak, and a month of boards at a time. Each day that has come is a link to its board. */
export function openCalendar(
  days: Days,
  today: string,
  streaks: { current: number; longest: number },
): Subscription {
  const title = element('h3', { 'aria-live': 'polite' });
  const previous = iconButton('Previous month', drawnIcon('M15 5l-7 7 7 7'));
  const next = iconButton('Next month', drawnIcon('M9 5l7 7-7 7'));
  const grid = element('div', { class: 'days' });
  const figures = listOf('streaks', {
    Streak: counted(streaks.current, 'day'),
    Longest: counted(streaks.longest, 'day'),
    Won: `${[...days.values()].filter(({ outcome }) => outcome === 'won').length} of ${days.size}`,
  });
  const attempt = days.get(today);
  const isOver = attempt !== undefined && attempt.outcome !== 'playing';
  const play = linkButton(`${isOver ? 'Practise' : 'Play'} today’s board`, '#daily', !isOver);
  const share = element(
    'button',
    { class: 'primary', hidden: !isOver || attempt.outcome === 'helped' },
    'Share result',
  );
  const calendar = element(
    'div',
    { class: 'calendar' },
    element('div', { class: 'month' }, previous, title, next),
    grid,
  );
  const note = element(
    'small',
    { class: 'muted' },
    'A day counts if you win it on the day, at the first attempt and without help. Past days are practice.',
  );
  const dialog = new Dialog('Daily board', figures, row(play, share), calendar, note);

  const show = (month: string[]): void => {
    const first = Date.parse(month[0]!);
    const blanks = Array.from({ length: (new Date(first).getUTCDay() + 6) % 7 }, () =>
      element('span'),
    );
    const heads = WEEKDAYS.map((name) =>
      element('small', { class: 'muted', 'aria-hidden': 'true' }, name),
    );
    title.textContent = MONTH.format(first);
    next.setAttribute('aria-disabled', String(month.includes(today)));
    grid.replaceChildren(
      ...heads,
      ...blanks,
      ...month.map((date) => dayElement(date, today, days.get(date))),
    );
  };
  const month$ = merge(clicksOn(previous), clicksOn(next)).pipe(
    scan((month, { currentTarget }) => {
      if (currentTarget === previous) return monthOf(addDays(month[0]!, -1));
      return month.includes(today) ? month : monthOf(addDays(month.at(-1)!, 1));
    }, monthOf(today)),
    startWith(monthOf(today)),
  );
  const result = {
    date: today,
    isWon: attempt?.outcome === 'won',
    timeMs: attempt?.timeMs ?? 0,
    streak: streaks.current,
  };
  return dialog.bind(
    month$.subscribe(show),
    clicksOn(share)
      .pipe(exhaustMap(() => shareResult(result)))
      .subscribe(dialog.say),
  );
}

function dayElement(date: string, today: string, attempt: Attempt | undefined): HTMLElement {
  const day = String(Number(date.slice(-2)));
  if (date > today && !attempt) return element('span', { class: 'muted' }, day);
  const label = `${formatLongDate(date)}${attempt ? `, ${describeAttempt(attempt)}` : ''}`;
  const attributes = {
    href: `#daily=${date}`,
    'aria-label': label,
    title: label,
    'aria-current': date === today && 'date',
    'data-outcome': attempt?.outcome,
  };
  // The marks differ in shape as well as in colour.
  const mark = attempt && { won: 'M5 13l5 5 9-11', playing: 'M5 12h14' }[attempt.outcome as string];
  return element('a', attributes, day, attempt ? drawnIcon(mark ?? 'm6 6 12 12M18 6 6 18') : null);
}
