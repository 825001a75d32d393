import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { join } from 'node:path';
import { radicalPositions } from '../../../src/core/hebrew/analysis/roles';
import { withoutFinals, withoutPoints } from '../../../src/core/hebrew/letters';
import { unpointed } from '../../../src/core/hebrew/lexicon/pointing';
import type { Binyan } from '../../../src/core/hebrew/reading';
import { readData } from '../../files';
import { groupBy, maxBy } from '../collections';
import type { Form } from './lexeme';

/** The roots that the dictionaries give for a spelling, once for each dictionary. Some belong to homographs. */
export type ListedRoots = (word: string) => string[];

const elements = (parent: XmlElement, name: string) =>
  parent.children.filter((child): child is XmlElement => child instanceof XmlElement && child.name === name);

function biblicalRoots(data: string): Map<string, { root: string }[]> {
  const index = parseXml(readData(join(data, 'openscriptures-roots/LexicalIndex.xml.gz'))).root;
  const entries = (index ? elements(index, 'part') : []).flatMap((part) => elements(part, 'entry'));
  const etymologies = new Map(entries.map((entry) => [entry.attributes.id, elements(entry, 'etym').at(0)]));
  const words = entries.flatMap((entry) => {
    const own = etymologies.get(entry.attributes.id);
    const main = own?.attributes.type === 'sub' ? etymologies.get(own.text) : own;
    if (!main || !('root' in main.attributes) || elements(entry, 'pos').at(0)?.text === 'Np') return [];
    const word = unpointed(elements(entry, 'w')[0].text, { yodForI: true });
    return { word, root: withoutFinals(withoutPoints(main.attributes.root)) };
  });
  return groupBy(words, ({ word }) => word);
}

export function listedRoots(data: string): ListedRoots {
  const json = JSON.parse(readData(join(data, 'wiktionary/word2root.json.gz'))) as Record<string, string[]>;
  const [modern, biblical] = [new Map(Object.entries(json)), biblicalRoots(data)];
  return (word) =>
    [...(modern.get(word) ?? []), ...new Set(biblical.get(word)?.map(({ root }) => root))].filter((root) =>
      /^[א-ת]{3,4}$/.test(root),
    );
}

/** What each binyan adds to the root in the past tense. */
const PATTERNS: Record<Binyan, readonly (readonly [RegExp, string])[]> = {
  PAAL: [[/^(..)ו(.)$/, '$1$2']],
  NIFAL: [
    [/^נו(..)$/, 'י$1'],
    [/^ני?(.)ו(.)$/, '$1ו$2'],
    [/^ני(..)$/, 'נ$1'],
    [/^נ/, ''],
  ],
  PIEL: [[/^(.)[יו](?=...|(.)\2$|..$)/, '$1']],
  PUAL: [[/^(.)ו(?=..)/, '$1']],
  HITPAEL: [
    [/^ה(?:([סש])ת|(צ)ט|(ז)ד|י?ת?)(.?)ו(.)\5$/, '$1$2$3$4$5$5'],
    [/^ה(?:([סש])ת|(צ)ט|(ז)ד|י?ת?)/, '$1$2$3'],
  ],
  HIFIL: [
    [/^ה[וי](.)י?(.)$/, 'י$1$2'],
    [/^ה(.+)י(.)$/, '$1$2'],
    [/^ה/, ''],
  ],
  HUFAL: [[/^הו?/, '']],
};

/** Tomer's tables for verbs whose first radical is a נ that assimilates, and for those with a doubled radical. */
const ASSIMILATING = /^(B1[234]|B26|F(9|1[012]|29|36)|G(1[012]|23))$/;
const DOUBLED = /^(A40|B22|F2[1-5]|G1[68])$/;

/** Takes the binyan's pattern off the past tense, and restores a radical that does not show there. */
export function verbRoot(past: string, forms: readonly Form[], listed: string[], table = ''): string {
  const [pattern, replacement] = PATTERNS[forms[0].tag.binyan ?? 'PAAL'].find(([shape]) => shape.test(past)) ?? [
    '',
    '',
  ];
  const letters = past.replace(pattern, replacement).replace(/(?<=.)([וי])\1(?=.)/, '$1');
  if (letters.length !== 2) return letters.includes("'") ? '' : letters;
  const [first, last] = letters;
  const infinitive = forms.find(({ tag }) => tag.tense === 'infinitive');
  const middle = infinitive?.tag.binyan === 'PAAL' && infinitive.form.at(-2) === 'י' ? 'י' : 'ו';
  const [hollow, assimilated, doubled] = [first + middle + last, 'נ' + letters, letters + last];
  const expected = ASSIMILATING.test(table) ? assimilated : DOUBLED.test(table) ? doubled : hollow;
  const others =
    expected === assimilated ? ['י' + letters] : [first + 'י' + last, 'י' + letters, doubled, first + last + 'ה'];
  return [expected, ...others].find((root) => listed.includes(root)) ?? expected;
}

/** The common noun and adjective patterns, with a dot for each radical. */
const NOUN_PATTERNS =
  '... ...ה ...ת .ו.. .ו..ת ..ו. ..ו.ה ..י. ..י.ה ..י.ות .י.ו. ...ן ...נית ...ות ...ון .י..ון ...י מ... מ...ה מ...ת מ..ו. מ..י. מ.ו.. מו... מת... ת..י. ת..ו. ת..ו.ה ת..ו.ת ת...ה ה... ה...ה הת...ות הי...ות נ... ....'
    .split(' ')
    .map((pattern) => new RegExp(`^${withoutFinals(pattern).replaceAll('.', '(.)')}$`));

/** Whether the word shows the root, but for a weak radical, and has only pattern letters besides. */
function shows(word: string, root: string): boolean {
  const positions = radicalPositions(word, root);
  const hidden = Array.from(root).filter((_, i) => positions[i] < 0);
  const added = Array.from(word).filter((_, i) => !positions.includes(i));
  const weak = hidden.every((radical) => 'נויה'.includes(radical) || root.endsWith(radical + radical));
  return hidden.length <= 1 && weak && added.every((letter) => 'האמנתיודט'.includes(letter));
}

/**
 * The root of a noun or adjective: the one that most dictionaries give, and then the one whose verbs are commonest.
 * Failing those, a verb's root that a common pattern leads to.
 */
export function nominalRoot(lemma: string, listed: string[], verbUse: ReadonlyMap<string, number>): string | undefined {
  const word = withoutFinals(lemma);
  const use = (root: string) => verbUse.get(root) ?? 0;
  const votes = (root: string) => listed.filter((other) => other === root).length + use(root) / (use(root) + 1000);
  const byPattern = NOUN_PATTERNS.flatMap(
    (pattern) =>
      pattern
        .exec(word.replace(/([וי])\1/, '$1'))
        ?.slice(1)
        .join('') ?? [],
  );
  const possible = listed.filter((root) => shows(word, root));
  return maxBy(possible, votes) ?? maxBy(byPattern.filter(use), use);
}
