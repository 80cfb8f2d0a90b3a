import type { Figures } from '../../model/records/history-entry.ts';
import { efficiencyOf, speedOf } from '../../model/records/measures.ts';
import { element } from '../dom.ts';

export const NO_FIGURE = '–';

export function formatSpeed({ solvedBbbv, timeMs }: Figures): string {
  return speedOf(solvedBbbv, timeMs)?.toFixed(2) ?? NO_FIGURE;
}

export function formatEfficiency({ solvedBbbv, clicks }: Figures): string {
  return formatPercent(efficiencyOf(solvedBbbv, clicks));
}

export function formatPercent(percent: number | null): string {
  return percent === null ? NO_FIGURE : `${Math.round(percent)} %`;
}

/** Figures, each under its name. */
export function listOf(className: string, figures: Record<string, string>): HTMLElement {
  const pairs = Object.entries(figures).map(([name, value]) =>
    element('div', {}, element('dt', {}, name), ' ', element('dd', {}, value), ' '),
  );
  return element('dl', { class: className }, ...pairs);
}
