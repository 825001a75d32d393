import type { EnglishAnalyser, Token } from '../../src/core/english/analyser';
import { moveFeatures } from '../../src/core/english/word-order/features';
import {
  isJoined,
  isMadeIn,
  proposeMistakes,
  proposeMoves,
  reordered,
  rivalGroups,
  type Move,
} from '../../src/core/english/word-order/moves';
import type { Pattern } from '../../src/core/english/word-order/patterns';
import { tokenise, type Word } from '../../src/core/english/tokens';
import { pick, type Random } from '../../src/core/learning/random';
import type { Choice } from '../../src/core/learning/ranker';

/** The share of sentences that get a learner's slip of another kind, which no move should be taken to mend. */
const SLIP_RATE = 0.3;
const OFTEN_DROPPED = new Set(['DT', 'IN', 'TO', 'CC', 'PRP', 'WDT', 'POS', ',', 'VBZ', 'VBP']);
const ENDING = /(?<=.{3})(?:s|ed|ing|ly)$/;

/** Makes the ranker's examples: moves to refuse, and moves that undo a learner's or a learner-like reordering. */
export class ExampleMaker {
  /** `share` is the share of a pattern's possible mistakes to make. The ranker's odds are corrected for it. */
  constructor(
    private readonly analyser: EnglishAnalyser,
    private readonly share: (pattern: Pattern) => number,
    private readonly random: Random,
  ) {}

  *fromNative(clean: readonly Token[]): Generator<Choice> {
    const slipped = this.random() < SLIP_RATE ? this.read(this.withSlip(clean)) : clean;
    const refused = proposeMoves(slipped).filter(({ pattern }) => !pattern.neverRight);
    for (const rivals of rivalGroups(refused)) yield this.choice(slipped, rivals, () => false);

    for (const mistake of proposeMistakes(clean)) {
      if (this.random() >= this.share(mistake.pattern)) continue;
      const spoilt = this.read(reordered(spellings(clean), mistake));
      if (spoilt.length !== clean.length) continue;
      const mends = (move: Move) => reordered(spoilt, move).every(({ lower }, i) => lower === clean[i].lower);
      const rivals = rivalGroups(proposeMoves(spoilt)).find((group) => group.some(mends));
      if (rivals) yield this.choice(spoilt, rivals, mends);
    }
  }

  *fromLearner(tokens: readonly Token[], corrected: readonly Word[]): Generator<Choice> {
    const mends = (move: Move) => isMadeIn(corrected, tokens, move);
    for (const rivals of rivalGroups(proposeMoves(tokens))) yield this.choice(tokens, rivals, mends);
  }

  /** The first candidate leaves the sentence as it is. */
  private choice(tokens: readonly Token[], rivals: readonly Move[], mends: (move: Move) => boolean): Choice {
    const right = rivals.flatMap((move, i) => (mends(move) ? [i + 1] : []));
    const moves = rivals.map((move) => ({
      features: moveFeatures(tokens, move),
      base: Math.log(this.share(move.pattern)),
    }));
    return { candidates: [{ features: [] }, ...moves], right: right.length > 0 ? right : [0] };
  }

  /** Drops a small word, or the ending of a word. */
  private withSlip(tokens: readonly Token[]): string[] {
    const index = pick([...tokens.keys()], this.random);
    const { tag, text } = tokens[index];
    return spellings(tokens).with(index, OFTEN_DROPPED.has(tag) ? '' : ` ${text.replace(ENDING, '')}`);
  }

  /** Tags the words afresh, as a learner's sentence would be, with a capital on the first. */
  private read(words: readonly string[]): readonly Token[] {
    const text = words.join('').trimStart();
    return this.analyser.read(tokenise(text.charAt(0).toUpperCase() + text.slice(1))).tokens;
  }
}

/** Each token's text after its space, without the capital that the first has only for being first. */
const spellings = (tokens: readonly Token[]): string[] =>
  tokens.map(({ text, lower, tag }, i) => {
    const opening = i === 0 && text !== 'I' && !tag.startsWith('NNP');
    return (isJoined(tokens, i) ? '' : ' ') + (opening ? lower : text);
  });
