import { quoted } from '../../text/bidi';
import type { Parse } from '../analysis/parse';
import { magnitude } from '../lexicon/usage';
import { bestAt, continues, isFinite, isNominal, isPersonalPronoun, share, type Word } from './sentence';
import { certainty, replacing, type Rule } from './suspicion';

/** How far after "if" its verb is looked for. */
const CLAUSE_REACH = 8;

/** "If" and "with" sound alike, and only their neighbours tell them apart. */
export const HOMOPHONES = ['אם', 'עם'];

/** The words after `index`, up to the next punctuation or subordinate clause. */
function restOfClause(words: readonly Word[], index: number): Parse[] {
  const rest = words.slice(index + 1, index + 1 + CLAUSE_REACH).map(({ best }) => best);
  const end = rest.findIndex(({ tag, prefix }) => /PUNCT|CONJ/.test(tag.pos) || prefix.subordinator || prefix.and);
  return end < 0 ? rest : rest.slice(0, end);
}

export const homophone: Rule = ({ words, clauses, usage }, index) => {
  const { text } = words[index];
  if (!HOMOPHONES.includes(text)) return;
  const [before, after] = [index - 1, index + 1].map((at) => bestAt(words, at));
  const rest = restOfClause(words, index);
  const verbAt = rest.findIndex((parse) => isFinite(parse) && continues(parse));
  const opening = after && (isPersonalPronoun(after) ? 'personal' : after.tag.pos + after.prefix.preposition);
  const { predicate } = clauses[index];
  // A clause that has its verb takes no second one, unless "if" opens another.
  if (text === 'אם' && predicate !== undefined && verbAt >= 0 && after?.lemma !== 'מי') return;
  const verb = predicate === undefined ? undefined : words[predicate].best.lemma;
  return {
    rule: `homophone ${text}`,
    first: index,
    last: index,
    clues: {
      before: before?.lemma,
      after: after?.lemma,
      verb,
      opening,
      verbAt: String(verbAt),
      clause: `${opening} ${verbAt >= 0}`,
      place: `${index === 0} ${predicate === undefined} ${verbAt >= 0}`,
      tense: rest[verbAt]?.tag.tense,
      isNominal: after && certainty(share(words[index + 1], (parse) => isNominal(parse) && continues(parse))),
      takesWith: before && magnitude(usage, 'governs', before.lemma, 'עם'),
    },
    repairs: replacing(
      index,
      HOMOPHONES.filter((other) => other !== text),
    ),
    lesson: () => ({
      code: 'he.spelling',
      message: `${quoted(text)} sounds like the word that fits here, but is another.`,
      explanation: ['אם, with alef, means “if”. עם, with ayin, means “with”.', { example: 'אם תבוא, אלך עם דנה.' }],
    }),
  };
};
