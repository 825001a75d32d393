import type { Finding } from '../../feedback/finding';
import { probabilities, type Ranker } from '../../learning/ranker';
import { OPAQUE, type ProseChecker, type Sensitivity } from '../../text/prose';
import { bySource, spanOver } from '../../text/span';
import type { Parser } from '../analysis/parser';
import { splits } from '../analysis/prefixes';
import { normalised, sentences, type Token } from '../analysis/tokens';
import { isPointed } from '../lexicon/pointing';
import { type Evidence } from './evidence';
import type { Examiner } from './examiner';
import { fixesFor } from './fixes';
import type { Repair, Suspicion } from './suspicion';

/** How sure the judge must be of a mistake. */
const THRESHOLDS: Record<Sensitivity, number> = { low: 0.95, normal: 0.86, high: 0.5 };
/** A word that the lexicon merely lacks is no mistake, so spelling is allowed this much less doubt. */
const EXTRA_CAUTION: Partial<Record<string, number>> = { 'unknown word': 0.4, 'rare word': 0.75 };
/** A suspicion that the screening finds less likely than this is dropped. */
const WORTH_HEARING = 0.06;
/** A repair is offered beside the best one if it has this share of the best one's probability. */
const WORTH_OFFERING = 0.01;

interface Conviction {
  readonly suspicion: Suspicion;
  readonly certainty: number;
  /** The best comes first. */
  readonly repairs: readonly Repair[];
}

function convicted(judge: Ranker, evidence: Evidence, threshold: number): Conviction | undefined {
  if (probabilities(judge, evidence.screening())[1] < WORTH_HEARING) return;
  const { suspicion } = evidence;
  const [innocence, ...odds] = probabilities(judge, evidence.verdicts());
  const certainty = 1 - innocence;
  if (certainty < threshold + (1 - threshold) * (EXTRA_CAUTION[suspicion.rule] ?? 0)) return;
  const order = [...odds.keys()].sort((a, b) => odds[b] - odds[a]);
  const repairs = order.filter((i) => odds[i] >= WORTH_OFFERING * odds[order[0]]).map((i) => suspicion.repairs[i]);
  return { suspicion, certainty, repairs };
}

/** One mistake can raise several suspicions. Of those that share a word, the surest stands. */
function withoutRivals(convictions: readonly Conviction[]): Conviction[] {
  const kept: Conviction[] = [];
  for (const conviction of convictions.toSorted((a, b) => b.certainty - a.certainty)) {
    const { first, last } = conviction.suspicion;
    if (!kept.some(({ suspicion }) => suspicion.first <= last && first <= suspicion.last)) kept.push(conviction);
  }
  return kept;
}

function findingFor(text: string, tokens: readonly Token[], { suspicion, repairs }: Conviction): Finding {
  const { code, message, explanation } = suspicion.lesson();
  const hint = repairs[0].hint?.();
  return {
    ...spanOver(tokens[suspicion.first], tokens[suspicion.last]),
    code,
    severity: 'warning',
    message,
    explanation: hint ? [hint, ...explanation] : explanation,
    fixes: fixesFor(text, tokens, repairs),
  };
}

/** Whether the text around the words, or the user's word list, is a reason to stay silent. */
function isExcused(tokens: readonly Token[], listed: ReadonlySet<string>, suspicion: Suspicion): boolean {
  const { first, last, lesson } = suspicion;
  if (tokens.slice(Math.max(0, first - 1), last + 2).some(({ text }) => text === OPAQUE)) return true;
  if (lesson().code !== 'he.spelling' && suspicion.rule !== 'impossible article') return false;
  const { text, source } = tokens[first];
  const hosts = splits(text).map(({ host }) => host);
  const isListed = [...listed].some((word) => hosts.includes(normalised(word)));
  // Pointed spelling rightly leaves vowel letters out.
  return isListed || (isPointed(source) && suspicion.repairs.some(({ clues }) => clues?.kind === 'lacks vowel'));
}

export function hebrewChecker(parser: Parser, examiner: Examiner, judge: Ranker): ProseChecker {
  return ({ text }, { sensitivity, words }) => {
    const findings: Finding[] = [];
    for (const tokens of sentences(text)) {
      const convictions: Conviction[] = [];
      for (const evidence of examiner.examine(tokens.map((token) => parser.spellingOf(token)))) {
        const conviction = convicted(judge, evidence, THRESHOLDS[sensitivity]);
        if (conviction && !isExcused(tokens, words, conviction.suspicion)) convictions.push(conviction);
      }
      for (const conviction of withoutRivals(convictions)) findings.push(findingFor(text, tokens, conviction));
    }
    return findings.sort(bySource);
  };
}
