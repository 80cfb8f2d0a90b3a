import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { filesIn } from '../../../../src/model/course/notebook.ts';
import { handInsIn } from '../../../../src/model/course/teaching/pasted.ts';
import { linkTo, oldLinkTo, SITE } from '../../../support/hand-ins.ts';

const CODE = {
  win: "import { of } from 'rxjs';\n// Größe: 100%, a + b\nexport const winOf = (cells) => of(cells.length > 0);",
  loss: 'export const lossOf = () => [1, 2, 3].map((n) => n * 2); // The end.',
};
const read = (text) =>
  handInsIn(text).map(({ name, work }) => [
    name,
    work && Object.fromEntries(filesIn(work).map(({ file, code }) => [file, code])),
  ]);
const wrapped = (text, width, gap) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(gap);
const inHtml = (link) => link.replaceAll('&', '&amp;');

const MANGLINGS = {
  'as it is': (link) => link,
  'in a sentence': (link) => `(${link}).`,
  'in angle brackets': (link) => `<${link}>`,
  'as Markdown': (link) => `[${link}](${link})`,
  'twice, as Outlook writes it': (link) => `${link}\n<${link}>`,
  'after its shortened text': (link) => `${link.slice(0, 60)}... <${link}>`,
  'wrapped and quoted': (link) => wrapped(link, 72, '\r\n> > '),
  'wrapped at its hyphens': (link) => wrapped(link, 76, '\n').replace('#', '\n#'),
  'with spaces put in': (link) => wrapped(link, 100, ' '),
  'with unseen breaks': (link) => wrapped(link, 20, '\u200B'),
  'quoted-printable': (link) => wrapped(link.replaceAll('=', '=3D'), 75, '=\r\n'),
  'in HTML': (link) => `<a href="${inHtml(link)}">${wrapped(link, 30, '<wbr>')}</a><br>`,
  'with &amp;': inHtml,
  'through Safe Links': (link) =>
    `https://eur01.safelinks.example/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
  'through two redirects': (link) =>
    `https://a.example/?q=${encodeURIComponent(`https://b.example/?u=${encodeURIComponent(link)}&x=1`)}&sa=D`,
  'through Proofpoint': (link) => `https://defence.example/v3/__${link.replace('#', '*')}__;Iw!!x$`,
  'with its # escaped': (link) => link.replace('#', '%23'),
  'from Office': (link) => link.replace('#', '%20-%20'),
  'from another address': (link) => link.replace(SITE, 'localhost:8080/index.html'),
};

describe.each([
  ['a link', linkTo(CODE)],
  ['a link of dee2c5b', oldLinkTo(CODE)],
])('%s', (_, link) => {
  test.each(Object.keys(MANGLINGS))('is read %s', (how) => {
    const mangled = MANGLINGS[how](link);
    expect(read(`Ada: ${mangled}\nBob\n${mangled}\n`)).toEqual([
      ['Ada', CODE],
      ['Bob', CODE],
    ]);
  });

  test('is read whole at any width, or cut short is never other code, and spoils no other', () => {
    const cut = fc.integer({ min: SITE.length + 8, max: link.length - 1 });
    fc.assert(
      fc.property(fc.integer({ min: 40, max: 120 }), cut, (width, length) => {
        const whole = wrapped(link, width, '\n');
        expect(read(`Ada\n${link.slice(0, length)}\nBob\n${whole}\nCy\n${whole}`)).toEqual([
          ['Ada', null],
          ['Bob', CODE],
          ['Cy', CODE],
        ]);
      }),
    );
  });
});

test('a link that was written by hand keeps its brackets, and not the sentence’s', () => {
  const link = `${SITE}#exercise=win&code.win=${encodeURIComponent("f('a')")}`;
  expect(read(`Ada (${link}).\nBob ${link}`)).toEqual([
    ['Ada', { win: "f('a')" }],
    ['Bob', { win: "f('a')" }],
  ]);
});

test('a link says whose it is, even if it is cut short', () => {
  const link = linkTo(CODE, 'Zoë O’Neil & Co');
  expect(read(`Bob: ${link}\n${link.slice(0, -20)}`)).toEqual([
    ['Zoë O’Neil & Co', CODE],
    ['Zoë O’Neil & Co', null],
  ]);
});

test.each([
  ['Ada Lovelace\t@@\nvan Dijk\t@@\n\t@@', ['Ada Lovelace', 'van Dijk', '']],
  ['@@\tAda\n@@\t李雷', ['Ada', '李雷']],
  ['"Lovelace, Ada",@@\n"Bob ""B"" Ray";"@@"', ['Lovelace, Ada', 'Bob "B" Ray']],
  ['12/31/2026 9:00:01,ada@x.example,Ada,Lovelace,@@,late', ['Ada Lovelace']],
  ['Group;Surname;First name;Link\nBlue Team;Ray;Bob;@@', ['Ray Bob']],
  ['Name,Date,Link\n,2026-12-30,@@\nBob,2026-12-31,@@', ['', 'Bob']],
  ['Name,Comment,Link\nAda,"Sorry,\nlate",@@', ['Ada']],
  ['Name\tLink\n=1+1\t@@\n007\t@@\n<b>x</b>\t@@', ['=1+1', '007', '<b>x</b>']],
  ['=SUM(A1): @@\n@x @@\n-2+3 @@', ['=SUM(A1)', '@x', '-2+3']],
  ['| Ada | @@ |\n| Bob | @@ |', ['Ada', 'Bob']],
  ['=HYPERLINK("@@","Ada")\n[Bob](@@)', ['Ada', 'Bob']],
  ['Week Two\n1. ada lovelace - @@\n- Bob <bob@x.example>: @@', ['ada lovelace', 'Bob']],
  ['Ada: @@, Bob: @@', ['Ada', 'Bob']],
  ['@@ (Ada)\n@@ - Bob', ['Ada', 'Bob']],
  ['[10:32] Ada: here is mine @@', ['Ada']],
  ['Ada\nwin: @@\nloss: @@\n\nBob:\n\n@@', ['Ada', 'Ada', 'Bob']],
  ['@@\nAda\n@@\nBob', ['Ada', 'Bob']],
  ['Here is my work: @@\n\nThanks,\nAda\n\nAnd this is mine:\n@@\nCheers, Bob', ['Ada', 'Bob']],
  [
    'From: Ada Lovelace <ada@x.example>\nSubject: Late\n\nDear Ms Ray,\nhier ist meine Lösung: @@\n\nFrom: "Bob" <b@x.example>\nTo: Ms Ray\n\n@@',
    ['Ada Lovelace', 'Bob'],
  ],
  ['From: Ms Ray\n\nThese came in:\nAda: @@\nBob\t@@', ['Ada', 'Bob']],
  ['On Thu, 31 Dec 2026 at 09:00, Ada <a@x.example> wrote:\n> @@', ['Ada']],
  ['<table><tr><td>Ada</td>\n<td><a href="@@">my work</a></td></tr></table>', ['Ada']],
  ['Link\n@@\n@@', ['', '']],
])('the names in %j are %j', (text, names) => {
  const found = handInsIn(text.replaceAll('@@', oldLinkTo(CODE)));
  expect(found.map(({ name }) => name)).toEqual(names);
  expect(found.every(({ work }) => work)).toBe(true);
});

test('other links and words are passed over', () => {
  expect(handInsIn(`See https://example.org/#courses, ${SITE}#preset=expert and #1.`)).toEqual([]);
});
