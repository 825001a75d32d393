import { quoted } from '../../text/bidi';
import type { Parse } from '../analysis/parse';
import { LONGEST_WORD, type Parser } from '../analysis/parser';
import { isHebrewWord } from '../analysis/tokens';
import { categoryOf } from '../lexicon/tag';
import { magnitude } from '../lexicon/usage';
import { corrections, hintFor, isGoodHebrew, type Correction } from './corrections';
import { isName, share, wordAt, type Test, type Word } from './sentence';
import { certainty, type Repair, type Rule } from './suspicion';

/** A word that the lexicon can read is suspected only if its log count is below this, and the training text lacks it. */
const CONTRIVED = -1;
/** The same for a name, of which the lexicon has thousands that few have heard. */
const RARE_NAME = 2;
/** A plain form of a word whose commonest form has this log count is never suspected. */
const FAMILIAR_LEMMA = 1.5;
/** A word that the lexicon can read must be this much rarer, in log count, than the word that was perhaps meant. */
const RARER = 2;
/** Nor is a dictionary form of this many letters, since few slips make one. */
const LONG_HEADWORD = 5;
const OFFERED = 4;

const isSpelledSo: Test = ({ entry, host }) => entry?.form === host;

const isCommon: Test = (parse) => isSpelledSo(parse) && parse.prior > (isName(parse) ? RARE_NAME : CONTRIVED);

function isPlainFormOfFamiliarWord({ lexicon }: Parser, { entry, tag, prefix }: Parse): boolean {
  if (!entry || tag.suffix || tag.construct || prefix.particles.length > 1) return false;
  if (entry.form.length >= LONG_HEADWORD && (entry.form === entry.lemma || tag.tense === 'infinitive')) return true;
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
