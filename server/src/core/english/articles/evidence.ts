import { combine } from '../../learning/hash';
import type { Features } from '../../learning/maxent';
import { mean } from '../../learning/metrics';
import type { EnglishAnalyser, Sentence, Token } from '../analyser';
import { classOf } from '../lexicon';
import { isCommonNoun, isProperNoun, TAG_IDS } from '../tags';
import { isCapitalised } from '../tokens';
import type { WordTable } from '../word-table';
import { Familiar, numbered } from './features';
import { countabilityOf } from './nouns';
import { outcomeOf } from './outcomes';
import { ARTICLES, isPlural } from './slots';
import type { Suspect } from './suspects';

/** Natural logarithms of odds are rounded to steps of this size. */
const ODDS_STEP = 0.4;
const MAX_STEPS = 18;
const NEGLIGIBLE = 1e-4;
const MAX_COUNT = 4;
const MAX_WORD_LENGTH = 6;
const LENGTH_STEP = 8;

const oddsStep = (odds: number): number =>
  Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(Math.log(odds) / ODDS_STEP)));

/** Learners misspell more than expert writers, and use fewer names, numbers and long words. */
function styleOf({ tokens }: Sentence, isMisspelled: (token: Token) => boolean): number[] {
  const words = tokens.filter(({ kind }) => kind !== 'punctuation');
  const counts = [
    words.filter(isMisspelled).length,
    words.filter((word, i) => i > 0 && isCapitalised(word) && word.text !== 'I').length,
    words.filter(({ kind }) => kind === 'number').length,
    Math.floor(words.length / LENGTH_STEP),
  ];
  const wordLength = Math.min(mean(words.map(({ text }) => text.length)), MAX_WORD_LENGTH);
  return [...counts.map((count) => Math.min(count, MAX_COUNT)), Math.round(2 * wordLength)];
}

/** What the decision stage knows: how unlikely the written article is, and how well other mistakes explain the phrase. */
export function evidenceOf(
  suspect: Suspect,
  analyser: EnglishAnalyser,
  nouns: WordTable,
  personalWords: ReadonlySet<string>,
): Features {
  const { slot, written, proposed, outcomes, probabilities, facts, familiar } = suspect;
  const { tokens, first, head, before } = slot;
  const { tag } = tokens[head];
  const plural = isPlural(tokens[head]);
  const change = combine(ARTICLES.indexOf(written) + 1, ARTICLES.indexOf(proposed));
  const kind = combine(change, isCommonNoun(tag) ? TAG_IDS[tag] : isProperNoun(tag) ? TAG_IDS.NNP : TAG_IDS.JJ);

  const mended = outcomes[outcomeOf(proposed, plural)];
  const third = Math.max(1 - probabilities[proposed] - probabilities[written], NEGLIGIBLE);
  const odds = [
    probabilities[proposed] / probabilities[written],
    probabilities[proposed] / third,
    mended / outcomes[outcomeOf(written, !plural)],
    mended / outcomes[outcomeOf('possessive', plural)],
  ].map(oddsStep);

  const isMisspelled = (token: Token) =>
    token.kind === 'word' && !isCapitalised(token) && !analyser.knows(token) && !personalWords.has(token.lower);
  const misspelled = (from: number, to: number) => Number(tokens.slice(Math.max(from, 0), to + 1).some(isMisspelled));
  const misspellings = misspelled(first, head) + misspelled(before, head + 1) + misspelled(before - 2, head + 3);
  const asWritten = suspect.sentence.tokens.find((token) => token.start === tokens[head].start);
  const familiarPhrase = familiar & ((1 << Familiar.phrase) | (1 << Familiar.lastModifier));
  const usage = countabilityOf(nouns, facts.stem);

  const general = [
    ...odds,
    misspellings,
    familiar,
    Number(asWritten?.tag === tag),
    ...styleOf(suspect.sentence, isMisspelled),
  ];
  const particular = [
    0,
    ...odds.map((steps) => steps >> 1),
    oddsStep(mended),
    combine(familiarPhrase, Math.min(head - first, 3)),
    facts.tagBefore1,
    facts.tagAfter1,
    facts.openerTag,
    facts.countability,
    usage?.definite ?? -1,
    facts.capitals,
    classOf(analyser.lexicon, tokens[head].hash).signature,
    head > first ? TAG_IDS[tokens[head - 1].tag] : -1,
  ];
  const conjoined = [kind, change].flatMap((key) => particular.map((value) => combine(key, value)));
  return { direct: numbered([...general, ...conjoined]), hidden: new Int32Array() };
}
