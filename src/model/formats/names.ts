// Older programs store a player's name in the code page of that player's Windows, and do not say
// which. A name is too short for statistics, so each code page is asked if it reads as a name.
import { decoded, westernText } from './text.ts';

/** What is known about a name's code page, besides its bytes. */
export interface NameHints {
  /** Overrules the guess. */
  readonly encoding?: string;
  /** The reader's own, as language tags. */
  readonly languages?: readonly string[];
  /** The player's, as the file gives it: a code or an English name. */
  readonly country?: string;
}

interface Guess {
  /** Whose players and readers it is tried first for. */
  readonly languages: readonly string[];
  readonly encoding: string;
  readonly fits: (name: string, bytes: Uint8Array) => boolean;
}

const LONGEST_NAME_BYTES = 400;

/** The commonest first, except that a narrow guess comes before a wide one that covers it. */
const GUESSES: readonly Guess[] = [
  ...latin('windows-1252', {
    de: 'äöüßé',
    fr: 'àâçéèêëîïôœùûüÿ',
    es: 'áéíñóúü',
    pt: 'áàâãçéêíóôõú',
    it: 'àèéìòù',
    da: 'æøåé',
    sv: 'åäöé',
    is: 'áæðéíóöúýþ',
  }),
  ...latin('windows-1250', {
    pl: 'ąćęłńóśźż',
    cs: 'áčďéěíňóřšťúůýž',
    sk: 'áäčďéíĺľňóôŕšťúýž',
    hu: 'áéíóöőúüű',
    hr: 'čćđšž',
    sl: 'čćšž',
    ro: 'ăâîşţ',
  }),
  ...latin('windows-1254', { tr: 'çğıİöşü' }),
  ...latin('windows-1257', { lt: 'ąčęėįšųūž', lv: 'āčēģīķļņšūž' }),
  guess(
    'ru uk be bg sr mk',
    'windows-1251',
    (name) => isIn('Cyrl', name) && /[аеёиіоуыэюя]/iu.test(name),
  ),
  guess('ja', 'shift_jis', (name, bytes) => isEastAsian(name) && arePairs(bytes, 0x81, 0x9f, 0x40)),
  // Every Korean name is sound Chinese too, so it takes a common surname to tell.
  guess('', 'euc-kr', (name) =>
    /^[김이박최정강조윤장임한오서신권황안송홍] ?[가-힣]{2}$/.test(name),
  ),
  guess('zh', 'gb18030', (_, bytes) => arePairs(bytes, 0xb0, 0xd7, 0xa1)),
  guess('ko', 'euc-kr', (_, bytes) => arePairs(bytes, 0xb0, 0xc8, 0xa1)),
  guess('zh-TW', 'big5', (_, bytes) => arePairs(bytes, 0xa4, 0xc6, 0x40)),
  guess('el', 'windows-1253', (name) => isIn('Grek', name)),
  guess('ru uk be bg sr mk', 'windows-1251', (name) => /^[А-ЯЁІЇЄ .-]{3,}$/.test(name)),
  // Accents of more than one language, as in "Zoë Muñoz".
  ...latin('windows-1252', { '': 'à-öø-ÿšžœ' }),
  guess('', 'gb18030', (name) => !/\p{Co}/u.test(name)),
];

/** A name that may be in UTF-8 or in a code page. A file is never refused over a name. */
export function nameText(bytes: Uint8Array, hints: NameHints): string {
  return decoded(bytes, 'utf-8') ?? legacyNameText(bytes, hints);
}

export function legacyNameText(whole: Uint8Array, hints: NameHints): string {
  const bytes = whole.subarray(0, LONGEST_NAME_BYTES);
  const stated = hints.encoding && decoded(bytes, hints.encoding);
  if (stated) return stated;
  if (bytes.every((byte) => byte < 0x80)) return westernText(bytes);

  const ofPlayer = GUESSES.filter(({ languages }) =>
    languages.some((language) => isSpokenIn(language, hints.country)),
  );
  const ofReader = (hints.languages ?? []).flatMap((tag) =>
    GUESSES.filter(({ languages }) => languages.includes(languageOf(tag))),
  );
  for (const { encoding, fits } of [...ofPlayer, ...ofReader, ...GUESSES]) {
    const name = decoded(bytes, encoding);
    if (name && fits(name.trim(), bytes)) return name;
  }
  return westernText(bytes);
}

function guess(languages: string, encoding: string, fits: Guess['fits']): Guess {
  return { languages: languages.split(' ').filter(Boolean), encoding, fits };
}

/** A guess for each language: Latin words, with that language's accented letters and no others. */
function latin(encoding: string, alphabets: Record<string, string>): Guess[] {
  return Object.entries(alphabets).map(([language, letters]) => {
    const word = new RegExp(`^(?=.*[a-z])[a-z${letters}]+$`, 'iu');
    const fits = (name: string): boolean =>
      foreignWordsOf(name).every((each) => word.test(each) && !/\p{Ll}(?![A-Z])\p{Lu}/u.test(each));
    return guess(language, encoding, fits);
  });
}

/** Whether the name is words of that script, with a capital at most at the start of each. */
function isIn(script: 'Cyrl' | 'Grek', name: string): boolean {
  const words = foreignWordsOf(name);
  const word = new RegExp(`^\\p{sc=${script}}(?:(?=\\p{Ll})\\p{sc=${script}})*$`, 'u');
  return words.every((each) => word.test(each)) && words.some(({ length }) => length > 2);
}

function isEastAsian(name: string): boolean {
  return /^[\p{ASCII}\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\s]+$/u.test(name);
}

/** Whether all that is not ASCII is two-byte characters from a code page's block of common ones. */
function arePairs(bytes: Uint8Array, first: number, last: number, leastSecond: number): boolean {
  for (let index = 0; index < bytes.length; index++) {
    const lead = bytes[index]!;
    if (lead < 0x80) continue;
    if (lead < first || lead > last || (bytes[++index] ?? 0) < leastSecond) return false;
  }
  return true;
}

function foreignWordsOf(name: string): string[] {
  return name.split(/[^a-zA-Z\P{ASCII}]+|’/u).filter((word) => /\P{ASCII}/u.test(word));
}

function languageOf(tag: string): string {
  return /^zh-(TW|HK|MO|Hant)/i.test(tag) ? 'zh-TW' : tag.replace(/[-_].*/, '').toLowerCase();
}

function isSpokenIn(language: string, country?: string): boolean {
  if (!country) return false;
  const { region = '' } = new Intl.Locale(language).maximize();
  const name = new Intl.DisplayNames('en', { type: 'region' }).of(region);
  return [region, name].some((each) => each?.toLowerCase() === country.trim().toLowerCase());
}
