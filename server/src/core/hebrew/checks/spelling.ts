import { quoted } from '../../text/bidi';
import type { Parse } from '../analysis/parse';
import { LONGEST_WORD, type Parser } from '../analysis/parser';
import { isHebrewWord } from '../analysis/tokens';
import { categoryOf } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { corrections, hintFor, isGoodHebrew, type Correction } from './corrections';
import {
  bestAt,
  continues,
  isFinite,
  isName,
  isNominal,
  isPersonalPronoun,
  share,
  wordAt,
  type Test,
  type Word,
} from './sentence';
import { certainty, replacing, type Repair, type Rule } from './suspicion';

/** A word that the lexicon can read is suspected only if its log count is below this, and the training text lacks it. */
const CONTRIVED = -1;
/** The same for a name, of which the lexicon has thousands that few have heard. */
const RARE_NAME = 2;
/** A plain form of a word whose commonest form has this log count is never suspected. */
const FAMILIAR_LEMMA = 1.5;
/** A word that the lexicon can read must be this much rarer, in log count, than the word that was perhaps meant. */
const RARER = 2;
const OFFERED = 4;
/** How far after "if" its verb is looked for. */
const CLAUSE_REACH = 8;

const isSpelledSo: Test = ({ entry, host }) => entry?.form === host;

const isCommon: Test = (parse) => isSpelledSo(parse) && parse.prior > (isName(parse) ? RARE_NAME : CONTRIVED);

function isPlainFormOfFamiliarWord({ lexicon }: Parser, { entry, tag, prefix }: Parse): boolean {
  if (!entry || tag.suffix || tag.construct || prefix.particles.length > 1) return false;
  return lexicon.paradigm(entry).some(({ logCount }) => logCount > FAMILIAR_LEMMA);
}

function repairFor(index: number, text: string, correction: Correction): Repair {
  const { meant, kind, written, right, at, parses } = correction;
  const [{ prior, tag, prefix }] = parses;
  const place = at === 0 ? 'first' : at >= text.length - 1 ? 'last' : 'inner';
  return {
    changes: [{ at: index, text: meant }],
    clues: {
      kind,
      letters: `${written} ${right}`,
      place: `${kind} ${place}`,
      [kind]: prior,
      meant: categoryOf(tag),
      particles: prefix.letters,
      inParticle: at < prefix.letters.length,
    },
    hint: () => hintFor(correction),
  };
}

/** An unknown or very rare word that is one likely slip away from a known one. */
export const spelling: Rule = ({ words, parser, usage }, index) => {
  const word = words[index];
  const { text, parses, best } = word;
  if (parses.some(isCommon) || !/^[א-ת]{2,}$/.test(text) || text.length > LONGEST_WORD) return;
  const own = parses.filter(isSpelledSo);
  const seen = magnitude(usage, 'word', text);
  if (own.some((parse) => !isName(parse) && (seen > 0 || isPlainFormOfFamiliarWord(parser, parse)))) return;

  const ownPrior = Math.max(...own.map(({ prior }) => prior));
  const likelier = corrections(parser, text)
    .filter((meant) => meant.parses[0].prior > ownPrior + RARER)
    .slice(0, OFFERED);
  if (likelier.some(isGoodHebrew)) return;
  const known = own.length > 0;
  const isUnknown = (other?: Word) => other !== undefined && !other.best.entry && isHebrewWord(other.text);
  return {
    rule: known ? 'rare word' : 'unknown word',
    first: index,
    last: index,
    clues: {
      seen,
      length: text.length,
      own: known ? ownPrior : undefined,
      reading: `${categoryOf(best.tag)} ${!!best.entry}`,
      isName: certainty(share(word, isName)),
      contrived: known && `${best.prefix.letters.length} ${!!best.tag.suffix} ${isSpelledSo(best)}`,
      ownForm: isSpelledSo(best) ? best.entry?.logCount : undefined,
      hostSeen: magnitude(usage, 'word', best.host),
      neighbour: isUnknown(wordAt(words, index - 1)) || isUnknown(wordAt(words, index + 1)),
    },
    repairs: likelier.map((correction) => repairFor(index, text, correction)),
    lesson: () => ({
      code: 'he.spelling',
      message: `${quoted(text)} looks misspelled.`,
      explanation: ['If it is a name, or a word that Seder does not know, add it to your word list.'],
    }),
  };
};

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
