import type { Observable, Subscription, TeardownLogic } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Race } from '../../model/race/race.ts';
import { formatTime } from '../banner.ts';
import { element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';
import './race.css';

export function showTimeToBeat(beatMs: number): Subscription {
  const parts = ['Time to ', `beat: ${formatTime(beatMs)}`].map((text) =>
    element('span', {}, text),
  );
  return addToSlot('offers', element('span', { class: 'to-beat' }, ...parts));
}

/** A bar each, above the board. They are meters, because a screen reader beeps at a progress bar. */
export function bindBars(race$: Observable<Race>, bbbv: number): Subscription {
  const [you, rival] = [barOf('You'), barOf('Rival')];
  const bars = element('div', { class: 'race', role: 'group', 'aria-label': 'Race' }, you, rival);
  const fill = (bar: HTMLElement, solved: number): void => {
    // Not the count: the board's 3BV would be a hint on a first daily attempt.
    const percent = Math.floor((100 * solved) / bbbv);
    bar.setAttribute('aria-valuenow', String(percent));
    bar.style.setProperty('--solved', `${percent}%`);
  };
  return bindAll(
    addToSlot('offers', bars),
    race$.subscribe((race) => {
      fill(you, Math.min(race.you, bbbv));
      fill(rival, race.rival);
    }),
  );
}

function barOf(name: string): HTMLElement {
  return element(
    'div',
    { role: 'meter', 'aria-label': name, title: 'Share of the 3BV solved' },
    name,
  );
}

/** Adds to a win how it compares. */
export function showGap(beatMs: number, timeMs: number): Subscription {
  const verb = timeMs < beatMs ? 'beat' : 'missed';
  const text =
    timeMs === beatMs
      ? 'That equals the time to beat.'
      : `You ${verb} ${formatTime(beatMs)} by ${formatTime(Math.abs(timeMs - beatMs))}.`;
  return addToResult(text);
}

/** Adds to a loss how the race stood at the last 3BV that was solved, if any was. */
export function showLastLead(leads: readonly number[], bbbv: number): TeardownLogic {
  const lead = leads.at(-1);
  if (lead === undefined) return;
  const gap = lead ? `${formatTime(Math.abs(lead))} ${lead > 0 ? 'ahead' : 'behind'}` : 'level';
  return addToResult(`At ${leads.length} of ${bbbv} 3BV you were ${gap}.`);
}

function addToResult(text: string): Subscription {
  return addToSlot('result', element('span', { class: 'race-gap' }, ` ${text}`));
}
