import type { Parse } from '../analysis/parse';
import type { Tagger } from '../analysis/tagger';
import { isHebrewWord } from '../analysis/tokens';
import type { Usage } from '../lexicon/usage';
import { memoised } from '../../caching';
import type { PartOfSpeech } from '../reading';
import { articleAgreement, possessedArticle } from './articles';
import { clausesOf } from './clauses';
import { constructArticle, missingConstruct, strandedConstruct } from './constructs';
import { Evidence } from './evidence';
import { Fluency } from './fluency';
import { impossibleArticle } from './impossible-article';
import { demonstrativeSubject, modifierAgreement } from './modifiers';
import { numeralAgreement } from './numerals';
import { missingMarker, surplusMarker } from './objects';
import { invertedAgreement, predicateAgreement } from './predicates';
import { separatePronoun, verbGovernment } from './prepositions';
import { wordOf, type Word } from './sentence';
import { homophone, spelling } from './spelling';
import type { Government, Rule, Scene } from './suspicion';

/** The rules to try on a word that may be each part of speech. */
const RULES: Partial<Record<PartOfSpeech, readonly Rule[]>> = {
  ADJ: [modifierAgreement, articleAgreement, predicateAgreement],
  ADP: [surplusMarker, verbGovernment, separatePronoun, homophone],
  SCONJ: [homophone],
  AUX: [predicateAgreement],
  DET: [missingMarker, verbGovernment],
  NOUN: [invertedAgreement, possessedArticle, missingMarker, missingConstruct, strandedConstruct, verbGovernment],
  NUM: [numeralAgreement, modifierAgreement, missingMarker, verbGovernment],
  PRON: [modifierAgreement, demonstrativeSubject, articleAgreement, invertedAgreement, missingMarker, verbGovernment],
  PROPN: [invertedAgreement, missingMarker, verbGovernment],
  VERB: [predicateAgreement],
};
/** The rules to try on any Hebrew word, since the mistakes that they look for can make it unknown. */
const RULES_FOR_ALL = [impossibleArticle, constructArticle, spelling];

const rulesFor = memoised((parses: readonly Parse[]): Rule[] =>
  isHebrewWord(parses[0].host) ? [...new Set(parses.flatMap(({ tag }) => RULES[tag.pos] ?? [])), ...RULES_FOR_ALL] : [],
);

export const wordsOf = (tagger: Tagger, tokens: readonly string[]): Word[] =>
  tagger.tag(tokens).map((tagged, i) => wordOf(tokens[i], tagged));

/** Runs the rules over a sentence and gathers the evidence, for checking and for training alike. */
export class Examiner {
  private readonly fluency: Fluency;

  constructor(
    private readonly tagger: Tagger,
    private readonly usage: Usage,
    private readonly government: Government,
  ) {
    this.fluency = new Fluency(tagger, usage);
  }

  examine(tokens: readonly string[]): Evidence[] {
    const { tagger, usage, government } = this;
    const tagged = tagger.tag(tokens);
    const words = tagged.map((word, i) => wordOf(tokens[i], word));
    const scene: Scene = { words, clauses: clausesOf(words), parser: tagger.parser, usage, government };
    const found: Evidence[] = [];
    tagged.forEach(({ parses }, index) => {
      for (const rule of rulesFor(parses)) {
        const suspicion = rule(scene, index);
        if (suspicion?.repairs.length) found.push(new Evidence(scene, this.fluency, suspicion));
      }
    });
    return found;
  }
}
