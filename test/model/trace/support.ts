import * as rxjs from 'rxjs';
import { transform } from 'sucrase';
import * as chains from '../../../src/model/trace/chains.ts';
import { withTags } from '../../../src/model/trace/tagger.ts';
import * as tags from '../../../src/model/trace/tags.ts';
import { Tracer } from '../../../src/model/trace/tracer.ts';

/** Tags a module, compiles it as the sandbox does, and gives its exports. */
export function run(source) {
  const { code } = transform(withTags(source, 'code.ts'), {
    transforms: ['typescript', 'imports'],
  });
  const exports = {};
  new Function('exports', 'require', code)(exports, (name) =>
    name === 'rxjs' ? rxjs : { ...tags, ...chains },
  );
  return exports;
}

export function traced(task, options = {}) {
  const tracer = new Tracer(options);
  const tracing = tracer.start();
  try {
    task(tracer);
  } finally {
    tracing.unsubscribe();
  }
  return tracer.trace;
}

const SIGNS = { subscribe: '^', unsubscribe: '!', complete: '|', error: '#' };

/** The events at the places of one name, as words and signs. */
export function eventsAt({ lanes, events }, name) {
  return events
    .filter(({ lane }) => lanes[lane].place.name === name)
    .map(({ kind, value }) => SIGNS[kind] ?? value)
    .join(' ');
}
