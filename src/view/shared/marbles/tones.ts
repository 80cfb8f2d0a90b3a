export type Tone = 'grey' | 'blue' | 'green' | 'amber' | 'red' | 'violet' | 'teal';

const WORDS: Record<Exclude<Tone, 'blue'>, readonly unknown[]> = {
  grey: [
    false,
    null,
    'none',
    'covered',
    'ready',
    'hidden',
    'wasted',
    'refused',
    'move',
    'cancel',
    'complete',
  ],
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
  red: ['lost', 'mine', 'mine-hit', 'mine-missed', 'error'],
  violet: ['pause', 'paused', 'resume', 'chord', 'middle-down', 'middle-up', 'settled', 'new game'],
  teal: ['playing', 'tick', 'subscribe', 'unsubscribe'],
};

const TONES = new Map(
  Object.entries(WORDS).flatMap(([tone, words]) => words.map((word) => [word, tone as Tone])),
);

/** The same for a value in words, such as "mark a" or "{ kind: 'mark', cell: 0 }". */
export function toneOfWords(meaning: string): Tone {
  const word = /^(?:\{ kind: ')?(new game|[\w-]+)/.exec(meaning)?.[1];
  return toneOf(
    [true, false, null].find((value) => String(value) === word) ?? (word === 'null' ? null : word),
  );
}

/** A value has the same colour in every lane and every lesson. The colour never stands alone. */
function toneOf(value: unknown): Tone {
  const word = typeof value === 'object' && value && 'kind' in value ? value.kind : value;
  return TONES.get(word) ?? 'blue';
}
