import { merge, scan, startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Attempt, Days } from '../../model/daily/attempts.ts';
import { addDays, monthOf } from '../../model/shared/dates.ts';
import { counted } from '../../model/shared/words.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { row } from '../shared/elements.ts';
import { listOf } from '../shared/figures.ts';
import { drawnIcon, iconButton } from '../shared/icons.ts';
import { linkButton } from '../shared/link-button.ts';
import { sharesOf } from './share.ts';
import { describeAttempt, formatLongDate } from './wording.ts';
import './daily.css';

const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });
const WEEKDAYS = ['Mo', 'Tu', 'We', 'Th', 'Fr', 'Sa', 'Su'];
const NOTE =
  'A day counts if you win it on the day, at the first attempt and without help. Past days are practice.';

export interface Calendar {
  readonly today: string;
  readonly days: Days;
  readonly streaks: { readonly current: number; readonly longest: number };
}

/** The streak, and a month of boards at a time. Each day that has come is a link to its board. */
export function openCalendar(
  calendar$: Observable<Calendar>,
  bindMore: (dialog: Dialog) => Subscription,
): Subscription {
  const body = element('div', { class: 'calendar-body' });
  const dialog = new Dialog('Daily board', body);
  return dialog.bind(
    calendar$.pipe(bindLatest((calendar) => bindCalendar(calendar, body, dialog))).subscribe(),
    bindMore(dialog),
  );
}

function bindCalendar(
  { today, days, streaks }: Calendar,
  body: HTMLElement,
  dialog: Dialog,
): Subscription {
  const figures = listOf('streaks', {
    Streak: counted(streaks.current, 'day'),
    Longest: counted(streaks.longest, 'day'),
    Won: `${[...days.values()].filter(({ outcome }) => outcome === 'won').length} of ${days.size}`,
  });
  const attempt = days.get(today);
  const { outcome = 'playing', timeMs = 0 } = attempt ?? {};
  const pace = attempt?.outcome === 'won' ? attempt.pace : undefined;
  const result = { date: today, isWon: outcome === 'won', timeMs, pace, streak: streaks.current };
  const isOpen = outcome === 'playing';
  const play = linkButton(`${isOpen ? 'Play' : 'Practise'} today’s board`, '#daily', isOpen);
  const hidden = isOpen || outcome === 'helped';
  const share = element('button', { class: 'primary', hidden }, 'Share result');
  const title = element('h3', { 'aria-live': 'polite' });
  const previous = iconButton('Previous month', drawnIcon('M15 5l-7 7 7 7'));
  const next = iconButton('Next month', drawnIcon('M9 5l7 7-7 7'));
  const grid = element('div', { class: 'days' });
  const heading = element('div', { class: 'month' }, previous, title, next);
  body.replaceChildren(
    figures,
    row(play, share),
    element('div', { class: 'calendar' }, heading, grid),
    element('small', { class: 'muted' }, NOTE),
  );
  play.focus();

  const month$ = merge(clicksOn(previous), clicksOn(next)).pipe(
    scan((month, { currentTarget }) => {
      if (currentTarget === previous) return monthOf(addDays(month[0]!, -1));
      return month.includes(today) ? month : monthOf(addDays(month.at(-1)!, 1));
    }, monthOf(today)),
    startWith(monthOf(today)),
  );
  return bindAll(
    month$.subscribe((month) => {
      const first = new Date(month[0]!);
      title.textContent = MONTH.format(first);
      next.setAttribute('aria-disabled', String(month.includes(today)));
      grid.replaceChildren(
        ...WEEKDAYS.map((day) => element('small', { class: 'muted', 'aria-hidden': 'true' }, day)),
        ...Array.from({ length: (first.getUTCDay() + 6) % 7 }, () => element('span')),
        ...month.map((date) => dayElement(date, today, days.get(date))),
      );
    }),
    sharesOf(share, result).subscribe(dialog.say),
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
