export type Tone = 'grey' | 'blue' | 'green' | 'amber' | 'red' | 'violet' | 'teal';

const WORDS: Record<Exclude<Tone, 'blue'>, readonly unknown[]> = {
  grey: [false, null, 'none', 'covered', 'ready', 'hidden', 'wasted', 'refused', 'move', 'cancel'],
  green: [true, 'won', 'mine-found'],
  amber: [
    'mark',
    'flag',
    'question',
    'wrong-flag',
    'wrong-question',
    'right-down',
    'right-up',
    'long-press',
  ],
  red: ['lost', 'mine', 'mine-hit', 'mine-missed'],
  violet: ['pause', 'paused', 'resume', 'chord', 'middle-down', 'middle-up', 'settled', 'new game'],
  teal: ['playing', 'tick', 'subscribe', 'unsubscribe'],
};

const TONES = new Map(
  Object.entries(WORDS).flatMap(([tone, words]) => words.map((word) => [word, tone as Tone])),
);

/** A value has the same colour in every lane and every lesson. The colour never stands alone. */
export function toneOf(value: unknown): Tone {
  const word = typeof value === 'object' && value && 'kind' in value ? value.kind : value;
  return TONES.get(word) ?? 'blue';
}
