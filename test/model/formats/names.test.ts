import { expect, test } from 'vitest';
import { readFile } from '../../../src/model/formats/file.ts';
import { nameText } from '../../../src/model/formats/names.ts';
import { avf, bytesOf, encoded, evf, rawvfText, rmv } from './files.ts';

const NAMES = {
  'windows-1252': 'Jürgen,Björn Größe,Iñaki,Émile,José,Conceição,Süß,Søren Åberg,Zoë Muñoz',
  'windows-1250': 'Łukasz Wałęsa,Paweł,Jiří Dvořák,Šťastný,Michał Wiśniewski',
  'windows-1251': 'Иван,Дмитрий Сухомлин,Олексій,сапёр,Пётр И.',
  shift_jis: '山田太郎,さくら,佐藤 健,マインスイーパー',
  'euc-kr': '김민수,이서연,박 지훈',
  gb18030: '王嘉宁,王,Wang王,王玥,Li 睿,郭蔚嘉,李明,周丹',
  big5: '王小明',
};

test.each(
  Object.entries(NAMES).flatMap(([encoding, names]) =>
    names.split(',').map((name) => [name, encoding]),
  ),
)('%s in %s is known by its bytes alone', (name, encoding) => {
  expect(nameText(encoded(name, encoding), { languages: ['en-GB'] })).toBe(name);
});

test.each([
  ['Kovačević', 'windows-1250', 'hr', 'Croatia'],
  ['Győző', 'windows-1250', 'hu-HU', 'hu'],
  ['ИВАН', 'windows-1251', 'ru', 'Russia'],
  ['지뢰왕', 'euc-kr', 'ko-KR', 'KR'],
  ['Νίκος', 'windows-1253', 'el', 'GR'],
])('%s in %s is known by a language, a country or an encoding', (name, encoding, tag, country) => {
  for (const hints of [{ languages: ['en', tag] }, { country, languages: ['zh'] }, { encoding }]) {
    expect(nameText(encoded(name, encoding), hints)).toBe(name);
  }
});

test.each([
  ['王嘉宁', 'gb18030', 'ru'],
  ['Иван', 'windows-1251', 'zh-CN'],
  ['Jürgen', 'windows-1252', 'ja'],
])('%s in %s is not garbled for a reader of %s', (name, encoding, tag) => {
  expect(nameText(encoded(name, encoding), { languages: [tag] })).toBe(name);
});

test('each reader passes on the hints, and the country in its file', async () => {
  const name = encoded('지뢰왕', 'euc-kr');
  const playerOf = async (...file) => (await readFile(...file)).player;
  const hints = { languages: ['ko'] };
  const text = bytesOf('Program: ', 0xa9, '\nPlayer: ', name, '\n', rawvfText());
  expect([
    await playerOf('a.avf', avf({ trailer: ['\r', name, '\rArbiter'] }), hints),
    await playerOf('a.rawvf', text, hints),
    await playerOf('a.rmv', rmv({ version: 1, name, country: 'South Korea' })),
    await playerOf('a.evf', evf({ version: 3, name, country: 'KR' })),
  ]).toEqual(Array(4).fill('지뢰왕'));
});
