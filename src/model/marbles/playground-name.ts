/** The name of the playground that starts as a copy of an exercise, a lesson or a marble test. */
export function playgroundFor(kind: 'exercise' | 'lesson' | 'test', source: string): string {
  return `${kind}-${source.replace(/^test\/(model\/)?|\.test\.ts/g, '').replace(/\W/g, '-')}`;
}
