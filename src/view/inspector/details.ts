import type { Observable, Subscription } from 'rxjs';
import type { Size } from '../../model/grid.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { laneNameOf, LANES } from '../../model/inspector/lanes.ts';
import type { Step } from '../../model/inspector/steps.ts';
import { shortLiteralOf } from '../../model/marbles/values.ts';
import { counted } from '../../model/shared/words.ts';
import { element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { SourceView } from './source.ts';
import { effectInWords, moveInWords, stepInWords, valueInWords } from './wording.ts';

/** All about one emission: its value, its cause, its siblings and the source of its stream. */
export class DetailsView {
  readonly #heading = element('h3');
  readonly #value = element('code');
  readonly #cause = element('dd');
  readonly #siblings = element('dd');
  readonly #source = new SourceView();

  readonly element = element(
    'div',
    { class: 'stack emission' },
    this.#heading,
    element(
      'dl',
      {},
      ...[element('dt', {}, 'Value'), element('dd', {}, this.#value)],
      ...[element('dt', {}, 'Cause'), this.#cause],
      ...[element('dt', {}, 'Also caused'), this.#siblings],
    ),
    this.#source.element,
  );

  bind(state$: Observable<InspectorState & { subject: Step }>): Subscription {
    return state$.subscribe(({ game: { field: size }, subject: step, allSteps: steps }) => {
      const family = step.cause ? steps.filter(({ cause }) => cause === step.cause) : [];
      const siblings = family.filter((other) => other !== step && other.lane !== 'move');
      const isPlain =
        step.value !== 'hidden' && !['ticks', 'interval', 'game', 'watched'].includes(step.lane);
      setText(this.#heading, stepInWords(size, step));
      setText(this.#value, isPlain ? shortLiteralOf(step.value) : valueInWords(size, step));
      setText(this.#cause, causeInWords(size, step, family));
      setText(this.#siblings, siblingsInWords(size, siblings) || 'Nothing else.');
      this.#source.show(laneNameOf(step), LANES[step.lane].source);
    });
  }
}

export function causeInWords(size: Size, step: Step, steps: readonly Step[]): string {
  const turn = steps.findLast(({ lane, cause }) => lane === 'turn' && cause === step.cause);
  if (turn?.lane === 'turn') {
    const { move, effect } = turn.value;
    return `Move ${step.cause}, ${moveInWords(size, move)}, ${effectInWords(effect)}.`;
  }
  if (step.cause === 0) return 'Subscribing: this stream begins with the value that it holds.';
  if (step.cause !== null) return 'Laying the mines, for the first reveal.';
  if (step.lane === 'watched') {
    return step.value.isEarlier ? 'It held this value when Streams began to listen.' : 'No move.';
  }
  return LANES[step.lane].group === 'Input' ? 'The player.' : 'Time passing.';
}

function siblingsInWords(size: Size, siblings: readonly Step[]): string {
  const sentences = [...new Set(siblings.map(laneNameOf))].flatMap((name) => {
    const inLane = siblings.filter((step) => laneNameOf(step) === name);
    const [only] = inLane;
    if (!only) return [];
    const words = inLane.length > 1 ? counted(inLane.length, 'emission') : valueInWords(size, only);
    return [`${name}: ${words}`];
  });
  return sentences.join('\n');
}
