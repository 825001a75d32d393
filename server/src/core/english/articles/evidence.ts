import { combine } from '../../learning/hash';
import type { Features } from '../../learning/maxent';
import type { EnglishAnalyser, Token } from '../analyser';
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

const oddsStep = (odds: number): number =>
  Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(Math.log(odds) / ODDS_STEP)));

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

  const general = [...odds, misspellings, familiar, Number(asWritten?.tag === tag)];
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
