// @vitest-environment happy-dom
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { avf, encoded, rawvfText } from '../../model/formats/files.ts';
import { until } from '../../support/page-browser.ts';
import { openPage } from '../../support/page.ts';

function paste(text) {
  const clipboardData = { getData: () => text, files: [] };
  document.body.dispatchEvent(
    Object.assign(new Event('paste', { bubbles: true }), { clipboardData }),
  );
}

test('opens a pasted board or replay, and says when the text is neither', async () => {
  const page = await openPage();
  paste('*..\r\n...\r\n');
  await until(() => expect(page.picture).toEqual(['###', '###']));
  paste('See you at five');
  await until(() =>
    expect(page.texts('[role=alert]').join()).toMatch(/pasted text. It is not a replay or a board/),
  );
  paste(rawvfText());
  await until(() => expect(document.body.textContent).toContain('Pasted replay'));
});

test('imports a backup that is opened like a replay', async () => {
  const page = await openPage();
  await page.pickFile('saved.txt', readFileSync('test/model/records/fixtures/backup-1.json'));
  await until(() => expect(page.dialog?.textContent).toMatch(/Imported \d+ game/));
  expect(page.texts('dialog [role=tab]:focus')).toEqual(['Backup']);
});

test('a name in an older code page gets a message and a choice, which is remembered', async () => {
  const page = await openPage();
  const open = (name) => page.pickFile('a.avf', avf({ trailer: ['\r', name, '\rArbiter'] }));
  const about = () => page.texts('.about strong, .about > .muted').slice(0, 2);
  await open(encoded('Иван', 'windows-1251'));
  expect(about()[1]).toContain('older code page');
  expect(page.texts('.about option')).toContain('Western: Èâàí');
  await page.fill('Encoding of the name', 'Cyrillic: Иван');
  expect(about()).toEqual(['Иван', '']);

  await page.reload();
  await open(encoded('Пётр', 'windows-1251'));
  expect(about()).toEqual(['Пётр', '']);
  await open('Ann');
  expect(page.find('combobox', 'Encoding of the name')).toBeUndefined();
  paste(rawvfText({ header: ['Player: Zoë'] }));
  await until(() => expect(about()).toEqual(['Zoë', '']));
});
