import { quoted } from '../../text/bidi';
import { isDefinite, type Parse } from '../analysis/parse';
import { agreementCode, agrees, categoryOf, genderClashes, numberClashes, personClashes } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import type { Agreement } from '../reading';
import { controllerOf, demandOf, isFreeOf, type Controller } from './controllers';
import { agreeing, described } from './inflection';
import { isGoverned, nounBefore, phraseEnd } from './phrases';
import {
  bestAt,
  continues,
  hasArticle,
  holdsAt,
  isAdjective,
  isDemonstrative,
  isFamiliarName,
  isFinite,
  isName,
  isNominal,
  isNoun,
  isPersonalPronoun,
  isQuantifier,
  plausibly,
  readAs,
  share,
  type Test,
} from './sentence';
import { certainty, replacing, type Clues, type Rule, type Scene, type Suspicion } from './suspicion';

const isInflectedVerb: Test = (parse) => isFinite(parse) && parse.tag.number !== undefined && !parse.tag.construct;
const isPredicate: Test = (parse) =>
  isInflectedVerb(parse) || (isAdjective(parse) && !hasArticle(parse) && !parse.prefix.preposition);

/** Most predicates agree as they are most likely read, which spares the search for other readings. */
const plainlyAgrees = (predicate: Parse, controller: Parse) =>
  !!controller.tag.number && agrees(predicate.tag, demandOf(controller));

const VERB_LESSON = [
  'A verb agrees with its subject in gender and number, and in the past and future also in person.',
  {
    table: [
      ['', 'past', 'present', 'future'],
      ['אני', 'כתבתי', 'כותב / כותבת', 'אכתוב'],
      ['הוא', 'כתב', 'כותב', 'יכתוב'],
      ['היא', 'כתבה', 'כותבת', 'תכתוב'],
      ['הם', 'כתבו', 'כותבים', 'יכתבו'],
    ],
  },
];
const ADJECTIVE_LESSON = [
  'An adjective agrees in gender and number with the subject that it tells about.',
  { example: 'הוא עייף. היא עייפה. הם עייפים. הן עייפות.' },
];

function disagreement(
  scene: Scene,
  index: number,
  parse: Parse,
  { at, relation }: Controller,
  extra: Clues,
): Suspicion | undefined {
  const { words, clauses } = scene;
  const isController = relation === 'conjoined' || relation === 'copula' ? isPredicate : isNominal;
  const controller =
    readAs(words[at], isController) ?? words[at].parses.find(isPersonalPronoun) ?? words[at].parses.find(isController);
  if (!controller || /^(כו?ל|רוב)$/.test(controller.lemma)) return;
  const demands =
    relation === 'joint'
      ? [{ number: 'plural' } as const]
      : [controller, ...plausibly(words[at], isController)].map(demandOf);
  const agreesWith = (demand: Agreement) => plausibly(words[index], isPredicate).some(({ tag }) => agrees(tag, demand));
  if (demands.some(agreesWith)) return;

  const [demand] = demands;
  if (isFreeOf(scene, index, parse, { at, relation }, demand)) return;

  const { subject } = clauses[index];
  // Where the earlier verb is the one at fault, this one agrees with the subject.
  if (
    isController === isPredicate &&
    subject !== undefined &&
    isNominal(words[subject].best) &&
    agreesWith(demandOf(words[subject].best))
  )
    return;

  const { tag } = parse;
  const between = words.slice(Math.min(at, index) + 1, Math.max(at, index)).map(({ best }) => best);
  const kind = `${relation} ${isPersonalPronoun(controller) || isFamiliarName(controller) ? 'personal' : controller.tag.pos}`;
  const following = words
    .slice(index + 1, index + 4)
    .find((word, i) => isNominal(word.best) && !isGoverned(words, index + 1 + i));
  // בא is both past and present, which the feminine tells apart.
  const meanings = [
    parse,
    ...plausibly(
      words[index],
      (other) =>
        isPredicate(other) && other.lemma === parse.lemma && other.prefix === parse.prefix && other.tag.pos === tag.pos,
    ),
  ];
  const withPerson = personClashes(demand, tag);
  return {
    rule: relation === 'inverted' ? 'inverted' : 'predicate',
    first: index,
    last: index,
    clues: {
      kind,
      category: `${kind} ${categoryOf(tag)}`,
      clash: `${kind} ${genderClashes(demand, tag)} ${numberClashes(demand, tag)} ${withPerson}`,
      form: `${kind} ${agreementCode(tag)}`,
      forms: `${agreementCode(demand)} ${agreementCode(tag)} ${tag.pos}`,
      controller: controller.host,
      predicate: parse.host,
      lemma: parse.lemma,
      definite: `${kind} ${isDefinite(words[phraseEnd(words, at)].best)} ${controller.prefix.and}`,
      isPredicate: certainty(share(words[index], isPredicate)),
      isController: certainty(share(words[at], (other) => isController(other) || other.host === 'את')),
      otherPredicate: certainty(share(words[index], (other) => isPredicate(other) && agrees(other.tag, demand))),
      otherController: certainty(share(words[at], (other) => isController(other) && agrees(demandOf(other), tag))),
      andBetween: between.some(({ prefix }) => prefix.and) && tag.number,
      near: `${kind} ${between.every((other) => other.tag.pos === 'ADV')} ${tag.pos}`,
      distance: between.length,
      opens: `${kind} ${at === 0}`,
      beforeController: `${relation} ${bestAt(words, at - 1)?.tag.pos}`,
      wordBeforeController: bestAt(words, at - 1)?.host,
      nearerAgrees: `${tag.pos} ${between.some((other) => isNominal(other) && agreesWith(demandOf(other)))}`,
      followingAgrees: `${kind} ${following && agreesWith(demandOf(following.best))}`,
      followingIsObject: `${relation} ${following && agreesWith(demandOf(following.best))} ${scene.government.get(parse.lemma)?.markers.includes('את')}`,
      hasSubject: `${relation} ${subject !== undefined}`,
      embedded: `${kind} ${clauses[index].outer !== undefined}`,
      ...extra,
    },
    repairs: replacing(index, [...new Set(meanings.flatMap((meaning) => agreeing(scene, meaning, demand)))]),
    lesson: () => ({
      code: 'he.agreement',
      message:
        `${quoted(words[index].text)} is ${described(tag, { withPerson })}, but ` +
        (relation === 'joint'
          ? 'its subject is plural.'
          : `${quoted(words[at].text)} is ${described(demand, { withPerson })}.`),
      explanation: tag.pos === 'ADJ' ? ADJECTIVE_LESSON : VERB_LESSON,
    }),
  };
}

/** A verb or predicate adjective that does not agree with the subject before it, or with the verb that it continues. */
export const predicateAgreement: Rule = (scene, index) => {
  const { words, clauses } = scene;
  const parse = readAs(words[index], isPredicate);
  const controller = parse && controllerOf(words, clauses[index], parse);
  if (!controller || (controller.relation !== 'joint' && plainlyAgrees(parse, words[controller.at].best))) return;
  const noun = bestAt(words, nounBefore(words, index));
  const couldBeAttribute = isAdjective(parse) && noun !== undefined && isNoun(noun);
  if (couldBeAttribute && !isDefinite(noun) && agrees(noun.tag, parse.tag)) return;
  return disagreement(scene, index, parse, controller, { couldBeAttribute });
};

/** A verb that does not agree with the subject after it: היה לי בעיה. */
export const invertedAgreement: Rule = (scene, index) => {
  const { words, clauses, usage } = scene;
  const { subject, predicate, hasObject, antecedent } = clauses[index];
  const noun = words[index].best;
  if (predicate === undefined || hasObject || antecedent !== undefined) return;
  if (subject !== undefined && words[subject].best.tag.number) return;
  if (!(isNoun(noun) || isName(noun) || isDemonstrative(noun)) || !continues(noun) || isGoverned(words, index)) return;
  const verb = words[predicate].best;
  if (!isInflectedVerb(verb) || (verb.tag.person ?? 3) !== 3 || plainlyAgrees(verb, noun)) return;
  // In הייתי צריכה כסף, the first verb has shown the subject.
  const helper = clauses[predicate].predicate;
  if (helper !== undefined && !verb.prefix.and && (words[helper].best.tag.person ?? 3) !== 3) return;
  const transitivity = magnitude(usage, 'governs', verb.lemma, 'את') - magnitude(usage, 'governs', verb.lemma);
  const possession = verb.lemma === 'היה' && words[predicate + 1].best.host.startsWith('ל');
  const clues = {
    transitivity,
    possession,
    quantified: holdsAt(words, index - 1, isQuantifier),
    conjunct: verb.prefix.and,
  };
  return disagreement(scene, predicate, verb, { at: index, relation: 'inverted' }, clues);
};
