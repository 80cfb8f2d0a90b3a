import { fragmentOf } from '../../src/model/course/link.ts';
import { handInOf, notebookWith } from '../../src/model/course/notebook.ts';
import { CONTENTS } from '../../src/model/course/path.ts';
import { routeTo } from '../../src/model/course/route.ts';
import { escaped } from '../../src/model/marbles/link.ts';

export const SITE = 'https://school.example/mines/';

/** `code` is by the exercise's name. */
export const linkTo = (code, name?) =>
  SITE + fragmentOf(routeTo(CONTENTS, handInOf(notebookWith(code), name)));

/** As dee2c5b wrote a link to all the work. */
export function oldLinkTo(code) {
  const done = Object.keys(code).map((name) => `exercise.${name}`);
  const files = Object.entries(code).map(([name, text]) => `&code.${name}=${escaped(text)}`);
  const size = Object.values(code).join('').length;
  return `${SITE}#course&done=lesson.cell,${done}&size=${size}${files.join('').replace(/\.$/, '%2e')}`;
}
