import type { TeardownLogic } from 'rxjs';
import { gainsByQuarter } from '../../model/race/race.ts';
import { element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';
import { svgElement } from '../shared/svg.ts';

const ABOUT = 'Your lead from start to finish: above the line you were ahead, and below it behind';

/** Adds to a win a chart of the lead at each 3BV, and the same in words. */
export function showLeads(leads: readonly number[]): TeardownLogic {
  if (leads.length < 2) return;
  const quarters = gainsByQuarter(leads).map((gain) => {
    const seconds = (Math.abs(gain) / 1000).toFixed(1);
    return seconds === '0.0' ? 'level' : `${gain > 0 ? 'gained' : 'lost'} ${seconds}\u00a0s`;
  });
  const caption = element('figcaption', {}, `By quarter: ${quarters.join(', ')}.`);
  const figure = element('figure', { class: 'race-chart' }, chartOf(leads), caption);
  return addToSlot('result-details', figure);
}

/** It is drawn in its own units, a 3BV across and a millisecond up, and stretched to fit. */
function chartOf(leads: readonly number[]): SVGElement {
  const [most, least] = [Math.max(1, ...leads), Math.min(-1, ...leads)];
  const area = (name: string, part: (lead: number) => number): SVGElement => {
    const steps = leads.map((lead) => `V${-part(lead)}h1`).join('');
    return svgElement('path', { class: name, d: `M0 0${steps}V0z` });
  };
  const viewBox = `0 ${-most} ${leads.length} ${most - least}`;
  return svgElement(
    'svg',
    { viewBox, preserveAspectRatio: 'none', role: 'img' },
    svgElement('title', {}, ABOUT),
    area('ahead', (lead) => Math.max(lead, 0)),
    area('behind', (lead) => Math.min(lead, 0)),
    svgElement('path', { class: 'level', d: `M0 0H${leads.length}` }),
  );
}
