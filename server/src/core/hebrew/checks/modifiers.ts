import { quoted } from '../../text/bidi';
import { isDefinite, type Parse } from '../analysis/parse';
import { agrees, categoryOf, genderClashes, numberClashes } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { isAdverbial, isCopula, waitingSubject } from './clauses';
import { agreeing, described } from './inflection';
import { chainEndingAt, isGoverned, nounBefore } from './phrases';
import {
  continues,
  hasArticle,
  holdsAt,
  isAdjective,
  isDemonstrative,
  isName,
  isNoun,
  plausibly,
  readAs,
  share,
  wordAt,
  type Test,
} from './sentence';
import { certainty, replacing, type Rule } from './suspicion';

/** How far back a noun may stand and still be what an adjective describes. */
const REACH = 7;

export const isModifier: Test = (parse) =>
  (isAdjective(parse) ||
    isDemonstrative(parse) ||
    parse.lemma === 'אחד' ||
    (parse.tag.pos === 'PRON' && hasArticle(parse))) &&
  !parse.prefix.preposition &&
  !parse.prefix.subordinator;

const ADJECTIVE_LESSON = [
  'An adjective takes the gender and number of its noun. Go by the noun’s gender, not its ending: שולחנות is masculine.',
  {
    table: [
      ['', 'singular', 'plural'],
      ['masculine', 'ילד גדול', 'ילדים גדולים'],
      ['feminine', 'ילדה גדולה', 'ילדות גדולות'],
    ],
  },
];
const DEMONSTRATIVE_LESSON = [
  'The words for “this” and “that” take the gender and number of their noun.',
  {
    table: [
      ['', 'this', 'that'],
      ['masculine', 'הילד הזה', 'הילד ההוא'],
      ['feminine', 'הילדה הזאת', 'הילדה ההיא'],
      ['plural', 'הילדים האלה', 'הילדים ההם'],
    ],
  },
];
const ONE_LESSON = ['“One” follows its noun and takes its gender.', { example: 'ילד אחד, ילדה אחת' }];

const lessonFor = ({ tag }: Parse) =>
  tag.pos === 'ADJ' ? ADJECTIVE_LESSON : tag.pos === 'NUM' ? ONE_LESSON : DEMONSTRATIVE_LESSON;

/** An adjective, demonstrative or "one" that agrees with none of the nouns that it could describe. */
export const modifierAgreement: Rule = (scene, index) => {
  const { words, usage } = scene;
  const word = words[index];
  const modifier = readAs(word, isModifier);
  if (!modifier || (modifier.prefix.and && !holdsAt(words, index - 1, isAdjective))) return;
  const at = nounBefore(words, index);
  const noun = readAs(wordAt(words, at), isNoun);
  if (!noun || isName(words[at].best) || isAdverbial(words, at)) return;
  if (agrees(modifier.tag, noun.tag)) return;
  const readings = plausibly(word, isModifier);
  const matches: Test = (head) => readings.some(({ tag }) => agrees(tag, head.tag));
  const chain = chainEndingAt(words, at);
  if (chain.some((link) => plausibly(words[link], isNoun).some(matches))) return;

  // Without ה, an adjective after a definite noun can tell of an earlier subject: הספר של הילדים חדש.
  const waiting = waitingSubject(scene.clauses[index]);
  if (
    (isDefinite(noun) || hasArticle(words[at].best)) &&
    !hasArticle(modifier) &&
    waiting !== undefined &&
    waiting !== at &&
    matches(words[waiting].best)
  )
    return;
  // It can also be the second noun of a familiar phrase: רופא שיניים.
  const completes: Test = (second) => isNoun(second) && magnitude(usage, 'compound', noun.lemma, second.lemma) > 1;
  if (word.parses.some(completes) && words[at].parses.some(({ tag }) => tag.construct)) return;

  const heads = chain.flatMap((link) => readAs(words[link], isNoun) ?? []);
  const start = chain[chain.length - 1];
  const earlier = words.slice(Math.max(0, start - REACH), start).map(({ best }) => best);
  const { subject, predicate } = scene.clauses[index];
  const followsFullVerb = predicate !== undefined && !isCopula(words[predicate].best);
  const shape = `${modifier.tag.pos} ${isDefinite(noun)} ${hasArticle(modifier)}`;
  const collocation = (head: Parse) => magnitude(usage, 'modifier', head.lemma, modifier.lemma);
  return {
    rule: 'modifier',
    first: at === index - 1 ? at : index,
    last: index,
    clues: {
      shape,
      modifier: modifier.lemma,
      form: modifier.host,
      noun: noun.host,
      nounKind: categoryOf(noun.tag),
      clash: `${described(noun.tag)} ${described(modifier.tag)}`,
      isModifier: certainty(share(word, isModifier)),
      isNoun: certainty(share(words[at], isNoun)),
      otherNoun: certainty(share(words[at], (other) => isNoun(other) && matches(other))),
      otherModifier: certainty(share(word, (other) => isModifier(other) && agrees(other.tag, noun.tag))),
      distance: index - at,
      chain: chain.length,
      conjoined: `${words[start].best.prefix.and} ${modifier.tag.number}`,
      earlierNoun: `${earlier.some((other) => isNoun(other) && matches(other))} ${isGoverned(words, start)} ${hasArticle(modifier)}`,
      subject: `${subject !== undefined && subject !== start && matches(words[subject].best)} ${shape}`,
      object: `${followsFullVerb} ${isGoverned(words, start)} ${chain.length} ${shape}`,
      between: at < index - 1 && isModifier(words[index - 1].best) ? matches(words[index - 1].best) : undefined,
    },
    repairs: [
      ...heads.flatMap((head, link) =>
        replacing(index, agreeing(scene, modifier, { ...head.tag, person: 3 }), {
          link: `${link} ${heads.length} ${shape}`,
          collocation: collocation(head),
        }),
      ),
      ...(numberClashes(noun.tag, modifier.tag) && !genderClashes(noun.tag, modifier.tag)
        ? replacing(at, agreeing(scene, noun, modifier.tag), { changes: 'noun', collocation: collocation(noun) })
        : []),
    ],
    lesson: () => ({
      code: 'he.agreement',
      message: `${quoted(word.text)} is ${described(modifier.tag)}, but ${quoted(words[at].text)} is ${described(noun.tag)}.`,
      explanation: lessonFor(modifier),
    }),
  };
};

/** "This is" before a noun of another gender or number: זאת ספר. Speech has זה before any noun, so that passes. */
export const demonstrativeSubject: Rule = (scene, index) => {
  const { words } = scene;
  const pronoun = readAs(words[index], (parse) => isDemonstrative(parse) && !hasArticle(parse) && parse.host !== 'זה');
  if (
    !pronoun ||
    isGoverned(words, index) ||
    scene.clauses[index].subject !== undefined ||
    scene.clauses[index].predicate !== undefined
  )
    return;
  const at = index + (wordAt(words, index + 1)?.text === 'לא' ? 2 : 1);
  const noun = readAs(wordAt(words, at), (parse) => isNoun(parse) && continues(parse));
  if (!noun || plausibly(words[at], isNoun).some(({ tag }) => agrees(tag, pronoun.tag))) return;
  return {
    rule: 'demonstrative subject',
    first: index,
    last: at,
    clues: {
      pronoun: pronoun.host,
      noun: noun.host,
      isNoun: certainty(share(words[at], isNoun)),
      kind: categoryOf(noun.tag),
    },
    repairs: replacing(index, agreeing(scene, pronoun, noun.tag)),
    lesson: () => ({
      code: 'he.agreement',
      message: `${quoted(words[index].text)} is ${described(pronoun.tag)}, but ${quoted(words[at].text)} is ${described(noun.tag)}.`,
      explanation: [
        '“This is” takes the gender and number of the noun after it.',
        { example: 'זה ספר. זאת מחברת. אלה ספרים.' },
      ],
    }),
  };
};
