/** "33.3 %". Only a certainty reads as 0 or 100. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.001) return 'less than 0.1 %';
  if (chance < 1 && chance > 0.999) return 'more than 99.9 %';
  return `${Math.round(chance * 1000) / 10} %`;
}

/** The same in whole per cent and at most three characters, to fit a cell. */
export function shortPercent(chance: number): string {
  if (chance > 0 && chance < 0.01) return '<1';
  if (chance < 1 && chance > 0.99) return '>99';
  return String(Math.round(chance * 100));
}
