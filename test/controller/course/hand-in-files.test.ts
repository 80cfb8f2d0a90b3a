import { expect, test } from 'vitest';
import { handInsOf } from '../../../src/controller/course/teaching/files.ts';
import { linkTo, oldLinkTo } from '../../support/hand-ins.ts';

const base64 = (text) => Buffer.from(text).toString('base64');

test('each file gives its hand-ins, or a row that says why not', async () => {
  const link = oldLinkTo({ win: 'a' });
  const mail = [
    'From: =?UTF-8?Q?Zo=C3=AB?= <z@x.example>',
    'Content-Type: multipart/mixed; boundary=b\n',
    `--b\nContent-Type: text/html\n\n<p><a href="${link}">my work</a></p>`,
    '--b\nContent-Disposition: attachment\nContent-Transfer-Encoding: base64\n',
    `${base64(linkTo({ win: 'b' }, 'Bob'))}\n--b--`,
  ];
  const files = {
    'mail.eml': mail.join('\n'),
    'Cy Young.txt': link,
    'class.csv': Buffer.from(`\uFEFF李雷\t${link}\n\t${link}`, 'utf16le'),
    'class.xlsx': 'PK\x03\x04',
  };
  const handIns = await handInsOf(
    '',
    Object.entries(files).map(([name, content]) => new File([content], name)),
  );
  expect(handIns.map(({ name, work }) => [name, work !== null])).toEqual([
    ['Zoë', true],
    ['Bob', true],
    ['Cy Young', true],
    ['李雷', true],
    ['', true],
    ['class.xlsx', false],
  ]);
});
