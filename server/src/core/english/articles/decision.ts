import { findRows, Predictor, type MaxEnt } from '../../learning/maxent';
import type { Sensitivity } from '../../text/prose';
import type { EnglishAnalyser } from '../analyser';
import { isAdjective, isAdverb, isProperNoun } from '../tags';
import type { WordTable } from '../word-table';
import { evidenceOf } from './evidence';
import { kindOfNoun } from './nouns';
import { reasonFor, type Reason } from './reasons';
import { isPlural } from './slots';
import type { Suspect } from './suspects';

/** What may lie behind a disputed article. */
export const Verdict = { proposedArticle: 0, thirdArticle: 1, otherMistake: 2, noMistake: 3 } as const;

/** Some kinds of correction are often wrong and others seldom, so each has a bar of its own. */
export const CORRECTIONS = [
  'add by a rule',
  'remove by a rule',
  'of a name',
  'add “a” before an adjective',
  'add “a”',
  'add “the”',
  'change “a” to “the”',
  'remove before an adjective',
  'remove before a lone noun',
  'remove before a plural or compound',
] as const;

export type Correction = (typeof CORRECTIONS)[number];

/** The trust that each kind of correction must pass. */
export type Bars = Readonly<Record<Sensitivity, Readonly<Record<Correction, number>>>>;

export interface Judgement {
  readonly suspect: Suspect;
  readonly reason: Reason | undefined;
  readonly correction: Correction;
  /** The probability that the proposed article is just what a teacher would write. */
  readonly trust: number;
}

/** Weighs disputed articles. */
export class Judge {
  private readonly predictor: Predictor;

  constructor(
    private readonly model: MaxEnt,
    private readonly analyser: EnglishAnalyser,
    private readonly nouns: WordTable,
  ) {
    this.predictor = new Predictor(model);
  }

  /** Leaves out the suspects whose article is the writer's to choose. */
  weigh(suspects: readonly Suspect[], personalWords: ReadonlySet<string>): Judgement[] {
    return suspects.flatMap((suspect) => {
      const reason = reasonFor(suspect, this.nouns);
      if (!reason && this.isMatterOfMeaning(suspect)) return [];
      const evidence = evidenceOf(suspect, this.analyser, this.nouns, personalWords);
      findRows(this.model.direct, evidence.direct);
      const trust = this.predictor.predict(evidence)[Verdict.proposedArticle];
      return { suspect, reason, correction: correctionOf(suspect, reason), trust };
    });
  }

  /** Only the writer knows whether the reader can tell which one is meant, or whether `at the camp` means one camp. */
  private isMatterOfMeaning({ written, proposed, slot }: Suspect): boolean {
    if (proposed === 'none') return slot.first === slot.head && kindOfNoun(slot, this.nouns) === 'countable';
    return written === 'the';
  }
}

function correctionOf({ written, proposed, slot }: Suspect, reason: Reason | undefined): Correction {
  const { tokens, first, head } = slot;
  if (reason?.binding) return proposed === 'none' ? 'remove by a rule' : 'add by a rule';
  if (isProperNoun(tokens[head].tag)) return 'of a name';
  const described = first < head && (isAdjective(tokens[first].tag) || isAdverb(tokens[first].tag));
  if (proposed === 'the') return written === 'none' ? 'add “the”' : 'change “a” to “the”';
  if (proposed === 'a') return described ? 'add “a” before an adjective' : 'add “a”';
  if (isPlural(tokens[head]) || (first < head && !described)) return 'remove before a plural or compound';
  return described ? 'remove before an adjective' : 'remove before a lone noun';
}
