import { score, type Ranker } from '../../learning/ranker';
import type { Sensitivity } from '../../text/prose';
import type { EnglishAnalyser, Sentence, Token } from '../analyser';
import { isEnglish } from '../scope';
import { isCapitalised } from '../tokens';
import { moveFeatures } from './features';
import { blocksOf, proposeMoves, rivalGroups, type Move } from './moves';

export interface WordOrderModel {
  readonly ranker: Ranker;
  /** The score that a move needs, by the name of its pattern. */
  readonly bars: Readonly<Record<Sensitivity, Readonly<Record<string, number>>>>;
}

export interface ScoredMove extends Move {
  /** The log odds that a native writer would have used the new order rather than the written one. */
  readonly score: number;
}

/** The best of each group of rival moves, however poor. */
export const bestMoves = (tokens: readonly Token[], ranker: Ranker): ScoredMove[] =>
  rivalGroups(proposeMoves(tokens)).map((rivals) =>
    rivals
      .map((move) => ({ ...move, score: score(ranker, { features: moveFeatures(tokens, move) }) }))
      .reduce((best, move) => (move.score > best.score ? move : best)),
  );

/** Finds the moves that a sentence needs. */
export class WordOrderDetector {
  constructor(
    private readonly model: WordOrderModel,
    private readonly analyser: EnglishAnalyser,
  ) {}

  detect(sentence: Sentence, sensitivity: Sensitivity): ScoredMove[] {
    return bestMoves(sentence.tokens, this.model.ranker).filter(
      (move) =>
        move.score > this.model.bars[sensitivity][move.pattern.name] &&
        !this.restsOnMisspelling(sentence.tokens, move) &&
        isEnglish(sentence, this.analyser),
    );
  }

  /** The tag of an unknown word is a guess, which is too little to move it on. */
  private restsOnMisspelling(tokens: readonly Token[], move: Move): boolean {
    const [mover, neighbour] = blocksOf(tokens, move);
    return [...mover, ...(neighbour.length === 1 ? neighbour : [])].some(
      (token) => token.kind === 'word' && !isCapitalised(token) && !this.analyser.knows(token),
    );
  }
}
