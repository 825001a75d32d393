import type { Lesson } from './lessons';
import type { Part } from './shapes';

/** Two blocks of words that learners write in the wrong order: `before first between second after`. */
export interface Pattern {
  /** The ranker's features are keyed on it, so a new name means retraining. */
  readonly name: string;
  readonly lesson: Lesson;
  readonly before?: Part;
  readonly first: Part;
  readonly between?: Part;
  readonly second: Part;
  readonly after?: Part;
  /** Read from where `first` starts: the look-alikes that are right, or that the move would not mend. */
  readonly unless?: readonly Part[];
  /** Whether it is a slip even in native text, so that the ranker must not learn to accept it there. */
  readonly neverRight?: boolean;
  /** The block that the learner is told to move. */
  readonly moves: 'first' | 'second';
  /** Whether the sentence must end in a question mark. */
  readonly question?: boolean;
}
