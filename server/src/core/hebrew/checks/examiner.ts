import type { Tagger } from '../analysis/tagger';
import { isHebrewWord } from '../analysis/tokens';
import { mapped } from '../arrays';
import type { Usage } from '../lexicon/usage';
import type { PartOfSpeech } from '../reading';
import { articleAgreement, possessedArticle } from './articles';
import { clausesOf } from './clauses';
import { constructArticle, missingConstruct, strandedConstruct } from './constructs';
import { Evidence } from './evidence';
import { homophone } from './homophones';
import { impossibleArticle } from './impossible-article';
import { demonstrativeSubject, modifierAgreement } from './modifiers';
import { numeralAgreement } from './numerals';
import { missingMarker, surplusMarker } from './objects';
import { invertedAgreement, predicateAgreement } from './predicates';
import { separatePronoun, verbGovernment } from './prepositions';
import { SUSPECT, wordOf, type Word } from './sentence';
import { spelling } from './spelling';
import type { Government, Rule, Scene } from './suspicion';

/** The rules to try on a word that may be each part of speech. */
const RULES: Partial<Record<PartOfSpeech, readonly Rule[]>> = {
  ADJ: [modifierAgreement, articleAgreement, predicateAgreement],
  ADP: [surplusMarker, verbGovernment, separatePronoun, homophone],
  SCONJ: [homophone],
  AUX: [predicateAgreement],
  DET: [missingMarker, verbGovernment],
  NOUN: [
    invertedAgreement,
    possessedArticle,
    missingMarker,
    constructArticle,
    missingConstruct,
    strandedConstruct,
    verbGovernment,
  ],
  NUM: [numeralAgreement, modifierAgreement, missingMarker, verbGovernment],
  PRON: [modifierAgreement, demonstrativeSubject, articleAgreement, invertedAgreement, missingMarker, verbGovernment],
  PROPN: [invertedAgreement, missingMarker, verbGovernment],
  VERB: [predicateAgreement],
};
/** The rules to try on a word that is not common, since the mistakes that they look for can make it unknown. */
const RULES_FOR_RARE = [impossibleArticle, constructArticle, spelling];
/** The log count of a common word. */
const COMMON = 3;

const ALL_RULES = [...new Set([...Object.values(RULES).flat(), ...RULES_FOR_RARE])];
const maskOf = (rules: readonly Rule[]) => rules.reduce((mask, rule) => mask | (1 << ALL_RULES.indexOf(rule)), 0);
const MASKS = new Map(Object.entries(RULES).map(([pos, rules]) => [pos, maskOf(rules)]));
const RARE_MASK = maskOf(RULES_FOR_RARE);

/** A bit for each of {@link ALL_RULES} that is worth trying on the word. */
function rulesFor({ text, parses, weights, best }: Word): number {
  if (!isHebrewWord(text)) return 0;
  let mask = best.prior > COMMON && best.entry?.form === best.host ? 0 : RARE_MASK;
  for (let i = 0; i < parses.length && weights[i] >= SUSPECT; i++) mask |= MASKS.get(parses[i].tag.pos) ?? 0;
  return mask;
}

export const wordsOf = (tagger: Tagger, tokens: readonly string[]): Word[] => mapped(tagger.tag(tokens), wordOf);

/** Runs the rules over a sentence and gathers the evidence, for checking and for training alike. */
export class Examiner {
  constructor(
    private readonly tagger: Tagger,
    private readonly usage: Usage,
    private readonly government: Government,
  ) {}

  examine(tokens: readonly string[]): Evidence[] {
    const { tagger, usage, government } = this;
    const words = wordsOf(tagger, tokens);
    const scene: Scene = { words, clauses: clausesOf(words), parser: tagger.parser, usage, government };
    const found: Evidence[] = [];
    for (let index = 0; index < words.length; index++) {
      for (let mask = rulesFor(words[index]), rule = 0; mask > 0; mask >>= 1, rule++) {
        const suspicion = mask & 1 ? ALL_RULES[rule](scene, index) : undefined;
        if (suspicion?.repairs.length) found.push(new Evidence(scene, tagger, suspicion));
      }
    }
    return found;
  }
}
