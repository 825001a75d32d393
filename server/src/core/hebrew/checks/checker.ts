import { Recent } from '../../caching';
import type { Finding } from '../../feedback/finding';
import type { Ranker } from '../../learning/ranker';
import { OPAQUE, type ProseChecker, type Sensitivity } from '../../text/prose';
import { bySource, spanOver } from '../../text/span';
import type { Parser } from '../analysis/parser';
import { splits } from '../analysis/prefixes';
import { normalised, sentences, type Token } from '../analysis/tokens';
import { mapped } from '../arrays';
import { isPointed } from '../lexicon/pointing';
import { convicted, type Conviction } from './convictions';
import type { Examiner } from './examiner';
import { fixesFor } from './fixes';
import type { Suspicion } from './suspicion';

/** How sure the judge must be of a mistake. Training sets these. */
export type Thresholds = Readonly<Record<Sensitivity, number>>;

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

/** Enough for a long paragraph, so that a keystroke has only its own sentence examined. */
const REMEMBERED_SENTENCES = 64;

export function hebrewChecker(parser: Parser, examiner: Examiner, judge: Ranker, thresholds: Thresholds): ProseChecker {
  const verdicts = new Recent<Conviction[]>(REMEMBERED_SENTENCES);
  const convictionsIn = (spellings: string[], threshold: number) =>
    verdicts.get(`${threshold} ${spellings.join(' ')}`, () =>
      examiner.examine(spellings).flatMap((evidence) => convicted(judge, evidence, threshold) ?? []),
    );

  return ({ text }, { sensitivity, words }) => {
    const findings: Finding[] = [];
    for (const tokens of sentences(text)) {
      const spellings = mapped(tokens, (token) => parser.spellingOf(token));
      const convictions = convictionsIn(spellings, thresholds[sensitivity]).filter(
        ({ suspicion }) => !isExcused(tokens, words, suspicion),
      );
      for (const conviction of withoutRivals(convictions)) findings.push(findingFor(text, tokens, conviction));
    }
    return findings.sort(bySource);
  };
}
