import { quoted } from '../../text/bidi';
import type { Parse } from '../analysis/parse';
import { genderClashes, isPlural } from '../lexicon/tag';
import { agreeing, described, inflected } from './inflection';
import { boundAfter, boundBefore } from './phrases';
import { bestAt, continues, hasArticle, isNoun, plausibly, readAs, share, wordAt, type Test } from './sentence';
import { certainty, replacing, type Repair, type Rule } from './suspicion';

const UNITS = ['אחד', 'שנים', 'שניים', 'שלושה', 'ארבעה', 'חמישה', 'שישה', 'שבעה', 'שמונה', 'תשעה', 'עשרה'];

/** These may stay singular after any number. */
const MEASURES = new Set('איש אחוז שקל דולר יורו קילו קילוגרם גרם טון ליטר מטר קילומטר סנטימטר'.split(' '));

const isUnit: Test = (parse) =>
  parse.tag.pos === 'NUM' && UNITS.includes(parse.lemma) && !parse.tag.suffix && !hasArticle(parse);
const isCounted: Test = (parse) => isNoun(parse) && continues(parse);

const GENDER_LESSON = [
  'A number takes the gender of what it counts. From three to ten it is the masculine that ends in ה.',
  {
    table: [
      ['', 'masculine', 'feminine'],
      ['2', 'שני ילדים', 'שתי ילדות'],
      ['3', 'שלושה ילדים', 'שלוש ילדות'],
      ['13', 'שלושה עשר ילדים', 'שלוש עשרה ילדות'],
    ],
  },
];

/** A number from two to nineteen, before a noun of the other gender or, up to ten, a singular. */
export const numeralAgreement: Rule = (scene, index) => {
  const { words } = scene;
  const numeral = readAs(words[index], isUnit);
  if (!numeral || (numeral.lemma === 'עשרה' && wordAt(words, boundBefore(words, index))?.parses.some(isUnit))) return;
  const tenAt = boundAfter(words, index);
  const ten = /^עשרה?$/.exec(wordAt(words, tenAt)?.text ?? '')?.[0];
  const at = (ten ? tenAt : index) + 1;
  const noun = readAs(wordAt(words, at), isCounted);
  if (!noun || (!ten && (numeral.lemma === 'אחד' || numeral.lemma === 'שנים'))) return;

  const tenFor = ({ tag }: Parse) => (tag.gender === 'feminine' ? 'עשרה' : 'עשר');
  const sameGender: Test = (parse) =>
    !genderClashes(numeral.tag, parse.tag) && (!ten || parse.tag.gender === 'common' || ten === tenFor(parse));
  const readings = plausibly(words[at], isCounted);
  const wrongGender = !readings.some(sameGender);
  const wrongNumber = !ten && !MEASURES.has(noun.lemma) && !readings.some(({ tag }) => isPlural(tag));
  const wrongState = !ten && numeral.lemma === 'שניים' && !numeral.tag.construct;
  if (!wrongGender && !wrongNumber && !wrongState) return;

  const construct =
    wrongState || (numeral.tag.construct && (numeral.lemma === 'שניים' || noun.tag.gender === 'masculine'));
  const numerals = inflected(scene, numeral, (tag) => !genderClashes(tag, noun.tag) && !!tag.construct === !!construct);
  const withTen = (text: string): Repair => ({
    changes: [
      { at: index, text },
      { at: tenAt, text: tenFor(noun) },
    ],
  });
  const repairs =
    wrongGender || wrongState
      ? ten
        ? numerals.map(withTen)
        : replacing(index, numerals)
      : replacing(at, agreeing(scene, noun, { number: 'plural' }));
  const [number, counted] = [
    quoted(
      words
        .slice(index, at)
        .map(({ text }) => text)
        .join(' '),
    ),
    quoted(words[at].text),
  ];
  return {
    rule: 'numeral',
    first: index,
    last: at,
    clues: {
      fault: `${wrongGender} ${wrongNumber} ${wrongState}`,
      numeral: `${numeral.host} ${wrongNumber}`,
      teen: !!ten,
      noun: noun.host,
      before: bestAt(words, index - 1)?.lemma,
      isNumeral: certainty(share(words[index], isUnit)),
      isNoun: certainty(share(words[at], isCounted)),
      otherNoun: certainty(share(words[at], (other) => isCounted(other) && sameGender(other) && isPlural(other.tag))),
      article: `${hasArticle(noun)} ${!!numeral.tag.construct}`,
    },
    repairs,
    lesson: () => {
      if (wrongGender) {
        const message = `${number} is not the form for ${counted}, which is ${described({ gender: noun.tag.gender })}.`;
        return { code: 'he.agreement', message, explanation: GENDER_LESSON };
      }
      if (wrongState) {
        const explanation = ['שניים and שתיים stand alone. Before a noun they become שני and שתי.', GENDER_LESSON[1]];
        return { code: 'he.construct', message: `${number} takes its short form before a noun.`, explanation };
      }
      const explanation = ['After the numbers from two to ten, the noun is plural.', GENDER_LESSON[1]];
      return { code: 'he.agreement', message: `${counted} should be plural after ${number}.`, explanation };
    },
  };
};
