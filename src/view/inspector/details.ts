import cell from '../../model/cell.ts?raw';
import game from '../../model/game.ts?raw';
import type { Size } from '../../model/grid.ts';
import { excerptOf } from '../../model/inspector/excerpt.ts';
import { LANE_IDS, LANES, type LaneId } from '../../model/inspector/lanes.ts';
import type { Step } from '../../model/inspector/steps.ts';
import { literalOf } from '../../model/marbles/literal.ts';
import outcome from '../../model/outcome.ts?raw';
import cues from '../../model/shared/cues.ts?raw';
import mouse from '../../model/shared/mouse.ts?raw';
import touch from '../../model/shared/touch.ts?raw';
import { counted } from '../../model/shared/words.ts';
import status from '../../model/status.ts?raw';
import timer from '../../model/timer.ts?raw';
import { element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { codeBlock } from '../shared/marbles/code.ts';
import { effectInWords, moveInWords, valueInWords } from './wording.ts';

/** By their paths under src/model. The build reads the real files, so these cannot go stale. */
const SOURCES: Readonly<Record<string, string>> = {
  'cell.ts': cell,
  'game.ts': game,
  'shared/mouse.ts': mouse,
  'shared/touch.ts': touch,
  'outcome.ts': outcome,
  'shared/cues.ts': cues,
  'status.ts': status,
  'timer.ts': timer,
};

const LONGEST_LIST = 12;

/** All about one emission: its value, its cause, its siblings and the source of its stream. */
export class DetailsView {
  readonly #heading = element('h3');
  readonly #value = element('code');
  readonly #cause = element('dd');
  readonly #siblings = element('dd');
  readonly #file = element('code');
  readonly #source = element('div');
  #lane: LaneId | null = null;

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
      ...[element('dt', {}, 'Source'), element('dd', {}, this.#file)],
    ),
    this.#source,
  );

  show(size: Size, step: Step, steps: readonly Step[]): void {
    const family = step.cause ? steps.filter(({ cause }) => cause === step.cause) : [];
    const siblings = family.filter((other) => other !== step && other.lane !== 'move');
    const isPlain = step.value !== 'hidden' && step.lane !== 'ticks' && step.lane !== 'interval';
    setText(this.#heading, `${LANES[step.lane].name}: ${valueInWords(size, step)}`);
    setText(this.#value, isPlain ? literalOf(step.value, LONGEST_LIST) : valueInWords(size, step));
    setText(this.#cause, causeInWords(size, step, family));
    setText(this.#siblings, siblingsInWords(size, siblings) || 'Nothing else.');

    if (step.lane === this.#lane) return;
    this.#lane = step.lane;
    const [file, ...declarations] = LANES[step.lane].source;
    setText(this.#file, `src/model/${file}`);
    this.#source.replaceChildren(codeBlock('Source', excerptOf(SOURCES[file] ?? '', declarations)));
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
  return LANES[step.lane].group === 'Input' ? 'The player.' : 'Time passing.';
}

function siblingsInWords(size: Size, siblings: readonly Step[]): string {
  const sentences = LANE_IDS.flatMap((id) => {
    const inLane = siblings.filter(({ lane }) => lane === id);
    const [only] = inLane;
    if (!only) return [];
    const words = inLane.length > 1 ? counted(inLane.length, 'emission') : valueInWords(size, only);
    return [`${LANES[id].name}: ${words}`];
  });
  return sentences.join('\n');
}
