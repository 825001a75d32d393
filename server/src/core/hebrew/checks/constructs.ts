import { quoted } from '../../text/bidi';
import type { Parse } from '../analysis/parse';
import { changedPrefix, joined, splits } from '../analysis/prefixes';
import { agrees, categoryOf } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { inflected, withArticle } from './inflection';
import { boundAfter, isGoverned } from './phrases';
import {
  continues,
  hasArticle,
  holdsAt,
  isAdjective,
  isFinite,
  isName,
  isNominal,
  isNoun,
  mayBe,
  readAs,
  share,
  wordAt,
  type Test,
} from './sentence';
import { certainty, replacing, type Clues, type Rule, type Scene } from './suspicion';

const isConstructNoun: Test = (parse) => isNoun(parse) && !!parse.tag.construct;
const isAbsoluteNoun: Test = (parse) => isNoun(parse) && !parse.tag.construct && !parse.tag.suffix;
const isSecondNoun: Test = (parse) => (isNoun(parse) || isName(parse)) && continues(parse);

const FORM_TABLE = {
  table: [
    ['alone', 'before another noun'],
    ['ארוחה', 'ארוחת ערב'],
    ['בתים', 'בתי ספר'],
  ],
};

const inState = (scene: Scene, noun: Parse, construct: boolean) =>
  inflected(scene, noun, (tag) => !!tag.construct === construct && !tag.suffix && tag.number === noun.tag.number);

/** The forms in the other state that are spelled differently. */
const inOtherState = (scene: Scene, noun: Parse) =>
  inState(scene, noun, !noun.tag.construct).filter((text) => text !== joined(noun.prefix, noun.host));

/** What speaks for two nouns being one phrase. */
function compoundClues({ words, usage, clauses }: Scene, head: Parse, at: number, second: Parse): Clues {
  return {
    compound: magnitude(usage, 'compound', head.lemma, second.lemma),
    asHead: magnitude(usage, 'compound', head.lemma) - Math.round(head.prior / Math.LN2),
    head: head.lemma,
    second: second.host,
    kind: `${categoryOf(second.tag)} ${hasArticle(second)} ${head.prefix.preposition}`,
    isSecond: certainty(share(words[at], isSecondNoun)),
    place: `${clauses[at].predicate === undefined} ${hasArticle(second)} ${head.prefix.preposition}`,
    adjectiveFollows: holdsAt(words, at + 1, (next) => continues(next) && hasArticle(next) && !isNoun(next)),
    before: `${clauses[at].subject === undefined} ${clauses[at].predicate === undefined} ${clauses[at].hasObject}`,
    maqaf: words[at - 1].text === '-',
  };
}

/** The article on the first noun of a construct phrase: הבית ספר. */
export const constructArticle: Rule = (scene, index) => {
  const { words, parser } = scene;
  const word = words[index];
  const at = boundAfter(words, index);
  if ((word.best.prior > 0 && !readAs(word, (parse) => hasArticle(parse) && isNoun(parse))) || !word.text.includes('ה'))
    return;
  const second = readAs(wordAt(words, at), isSecondNoun);
  if (!second) return;
  // A noun and its adjective both take ה: המפרץ הפרסי.
  const describes: Test = (parse) => isAdjective(parse) && hasArticle(parse) && agrees(parse.tag, word.best.tag);
  if (word.best.entry && hasArticle(word.best) && mayBe(words[at], describes)) return;
  const heads = splits(word.text).flatMap(({ prefixes, host }) => {
    const prefix = prefixes.find(({ article, letters }) => article === 'definite' && letters.endsWith('ה'));
    return prefix
      ? parser
          .known(joined(changedPrefix(prefix, { article: 'none' }), host))
          .filter((parse) => isNoun(parse) && !parse.tag.suffix && parse.host === host)
      : [];
  });
  const head = heads.find(isConstructNoun) ?? heads.at(0);
  if (!head) return;
  const definiteSecond = isAbsoluteNoun(second) ? withArticle(second) : words[at].text;
  return {
    rule: 'construct article',
    first: index,
    last: at,
    clues: {
      ...compoundClues(scene, head, at, second),
      isWord: !!readAs(word, isNoun),
      isConstruct: isConstructNoun(head),
      isHead: certainty(share(word, isNoun)),
    },
    repairs: inState(scene, head, true).map((text) => ({
      changes: [
        { at: index, text },
        { at, text: definiteSecond },
      ],
    })),
    lesson: () => ({
      code: 'he.construct',
      message: `In a construct phrase only the last noun takes ה, so ${quoted(word.text)} cannot have it.`,
      explanation: [
        'Two nouns in a row make one phrase (smichut). To make it definite, put ה on the second noun alone.',
        { example: 'בית ספר, בית הספר' },
      ],
    }),
  };
};

/** The ordinary form of a noun where the next noun calls for the construct: ארוחה ערב. */
export const missingConstruct: Rule = (scene, index) => {
  const { words, clauses } = scene;
  const at = boundAfter(words, index);
  const head = readAs(
    words[index],
    (parse) => isAbsoluteNoun(parse) && /(ה|ים)$/.test(parse.host) && !hasArticle(parse),
  );
  const second = head && readAs(wordAt(words, at), isSecondNoun);
  if (!second || mayBe(words[index], isConstructNoun) || mayBe(words[index], isFinite)) return;
  // A clause that has a subject still needs its verb: המורה שאלה שאלה.
  const subject = wordAt(words, index - 1);
  const awaitsVerb =
    subject && isNominal(subject.best) && clauses[index - 1].predicate === undefined && !isGoverned(words, index - 1);
  const isItsVerb: Test = (verb) => isFinite(verb) && !!subject?.parses.some(({ tag }) => agrees(verb.tag, tag));
  if (awaitsVerb && !subject.best.tag.construct && words[index].parses.some(isItsVerb)) return;
  return {
    rule: 'missing construct',
    first: index,
    last: at,
    clues: { ...compoundClues(scene, head, at, second), isHead: certainty(share(words[index], isAbsoluteNoun)) },
    repairs: replacing(index, inOtherState(scene, head)),
    lesson: () => ({
      code: 'he.construct',
      message: `${quoted(words[index].text)} takes its construct form before ${quoted(words[at].text)}.`,
      explanation: [
        'The first of two nouns that make one phrase (smichut) changes its ending: ה becomes ת, and ים becomes י.',
        FORM_TABLE,
      ],
    }),
  };
};

/** A construct form that no noun follows: ארוחת טובה. */
export const strandedConstruct: Rule = (scene, index) => {
  const { words } = scene;
  const word = words[index];
  const head = readAs(word, isConstructNoun);
  const next = wordAt(words, index + 1);
  if (!head || !next || !/[תי]$/.test(head.host)) return;
  if (word.parses.some((parse) => isAbsoluteNoun(parse) && parse.host === head.host && parse.lemma === head.lemma))
    return;
  if (mayBe(word, (parse) => isAbsoluteNoun(parse) && parse.host === head.host)) return;
  // A subject that ends in י may be "my …": אחי חזק.
  if (index === 0 && readAs(word, (parse) => isNoun(parse) && !!parse.tag.suffix)) return;
  const completes: Test = (parse) => continues(parse) && /NOUN|PROPN|NUM|DET|X|SYM/.test(parse.tag.pos);
  const describes = readAs(next, (parse) => isAdjective(parse) && !parse.prefix.letters && agrees(parse.tag, head.tag));
  if ((completes(next.best) && !describes) || /^[-"'(]$/.test(next.text)) return;
  return {
    rule: 'stranded construct',
    first: index,
    last: index,
    clues: {
      head: head.host,
      number: head.tag.number,
      isConstruct: certainty(share(word, isConstructNoun)),
      completes: certainty(share(next, completes)),
      next: next.text,
      describes: describes ? magnitude(scene.usage, 'modifier', head.lemma, describes.lemma) + 1 : 0,
      compound: magnitude(scene.usage, 'compound', head.lemma, next.best.lemma),
      otherwise: word.parses
        .filter((parse) => !isConstructNoun(parse))
        .map(({ tag }) => categoryOf(tag))
        .at(0),
    },
    repairs: replacing(index, inOtherState(scene, head)),
    lesson: () => ({
      code: 'he.construct',
      message: `${quoted(word.text)} is a construct form, but no noun follows it.`,
      explanation: ['The construct form means “… of”, and stands only directly before another noun.', FORM_TABLE],
    }),
  };
};
