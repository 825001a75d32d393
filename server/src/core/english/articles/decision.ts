import { combine } from '../../learning/hash';
import { findRows, Predictor, type Features, type MaxEnt } from '../../learning/maxent';
import type { EnglishAnalyser } from '../analyser';
import { classOf } from '../lexicon';
import { isCommonNoun, isProperNoun, TAG_IDS } from '../tags';
import { isCapitalised } from '../tokens';
import { Familiar, numbered } from './features';
import { outcomeOf } from './outcomes';
import { ARTICLES, isPlural } from './slots';
import type { Suspect } from './suspects';

/** What may lie behind a disputed article. */
export const Verdict = { proposedArticle: 0, thirdArticle: 1, otherMistake: 2, noMistake: 3 } as const;

/** Natural logarithms of odds are rounded to steps of this size. */
const ODDS_STEP = 0.4;
const MAX_STEPS = 18;

const oddsStep = (odds: number): number =>
  Math.max(-MAX_STEPS, Math.min(MAX_STEPS, Math.round(Math.log(odds) / ODDS_STEP)));

/** What the decision stage knows: how unlikely the written article is, and how well other mistakes explain the phrase. */
export function evidenceOf(suspect: Suspect, analyser: EnglishAnalyser, personalWords: ReadonlySet<string>): Features {
  const { slot, written, proposed, outcomes, probabilities, facts, familiar } = suspect;
  const { tokens, first, head, before } = slot;
  const { tag } = tokens[head];
  const plural = isPlural(tokens[head]);
  const change = combine(ARTICLES.indexOf(written) + 1, ARTICLES.indexOf(proposed));
  const kind = combine(change, isCommonNoun(tag) ? TAG_IDS[tag] : isProperNoun(tag) ? TAG_IDS.NNP : TAG_IDS.JJ);

  const mended = outcomes[outcomeOf(proposed, plural)];
  const unlikeliness = oddsStep(probabilities[proposed] / probabilities[written]);
  const lead = oddsStep(
    probabilities[proposed] / (1 - probabilities[proposed] - probabilities[written] + Number.EPSILON ** 0.25),
  );
  const otherNumber = oddsStep(mended / outcomes[outcomeOf(written, !plural)]);
  const possessive = oddsStep(mended / outcomes[outcomeOf('possessive', plural)]);

  const misspelled = (from: number, to: number) =>
    Number(
      tokens
        .slice(Math.max(from, 0), to + 1)
        .some(
          (token) =>
            token.kind === 'word' && !isCapitalised(token) && !analyser.knows(token) && !personalWords.has(token.lower),
        ),
    );
  const misspellings =
    misspelled(first, head) + 2 * misspelled(before, head + 1) + 4 * misspelled(before - 2, head + 3);
  const asWritten = suspect.sentence.tokens.find((token) => token.start === tokens[head].start);
  const familiarPhrase = familiar & ((1 << Familiar.phrase) | (1 << Familiar.lastModifier));

  const general = [unlikeliness, lead, otherNumber, possessive, misspellings, familiar, Number(asWritten?.tag === tag)];
  const byKind = [
    0,
    unlikeliness >> 1,
    lead >> 1,
    otherNumber >> 1,
    possessive >> 1,
    oddsStep(mended),
    combine(familiarPhrase, Math.min(head - first, 3)),
    facts.tagBefore1,
    facts.tagAfter1,
    facts.openerTag,
    facts.countability,
    facts.capitals,
    classOf(analyser.lexicon, tokens[head].hash).signature,
    head > first ? TAG_IDS[tokens[head - 1].tag] : -1,
  ];
  return {
    direct: numbered([
      ...general,
      ...byKind.map((value) => combine(kind, value)),
      ...byKind.map((value) => combine(change, value)),
    ]),
    hidden: new Int32Array(),
  };
}

/** The probability that the proposed article is just what a teacher would write. */
export function trustIn(evidence: Features, model: MaxEnt): number {
  findRows(model.direct, evidence.direct);
  return new Predictor(model).predict(evidence)[Verdict.proposedArticle];
}
