import {
  comparedWords,
  kindOf,
  wordEdits,
  type PairKind,
  type WordEdits,
} from '../../../src/core/english/word-order/extraction';
import { correctedTokens, type M2Sentence } from '../../../src/formats/m2';
import { detokenise } from '../../english/detokenise';
import { annotatedChange, WORD_ORDER_ERRORS } from '../../english/scoring';

export interface Pair {
  readonly original: string;
  readonly corrected: string;
  /** With every correction but those of word order. */
  readonly misordered: string;
  readonly edits: WordEdits;
  readonly kind: PairKind;
  /** Whether it lies in the part of its corpus that was not studied. */
  readonly unseen: boolean;
}

/** The sentences that their first annotator changed, sorted by the paper's equations. */
export const minePairs = (sentences: readonly M2Sentence[], unseen: boolean): Pair[] =>
  sentences.flatMap(({ tokens, annotations }) => {
    const [annotation] = annotations.values();
    const mended = correctedTokens(tokens, annotation);
    const others = annotation.filter((edit) => !WORD_ORDER_ERRORS.includes(annotatedChange(tokens, edit)));
    const [original, corrected, misordered] = [tokens, mended, correctedTokens(tokens, others)].map(
      (side) => detokenise(side).text,
    );
    const edits = wordEdits(comparedWords(tokens), comparedWords(mended));
    return original === corrected ? [] : [{ original, corrected, misordered, edits, kind: kindOf(edits), unseen }];
  });
