import { hashText } from '../learning/hash';
import type { Evidence, Placed } from './evidence';

/** A word that fewer learners used is rare. It tells no level, and is kept out of a model, as it may be a name. */
const FEWEST_USERS = 3;
/** A word's level is drawn towards the average as if this many average learners had used it too. */
const SMOOTHING = 2;

/** A word's hash, how many learners used it, and the sum of their levels. */
export type WordUse = readonly [hash: number, users: number, levels: number];

export interface WordEvidence {
  /** How many levels above the average learner the users of the learner's words are. */
  readonly lead: number;
  /** The share of the learner's words that are rare. */
  readonly rare: number;
}

/** Stands for a word that every learner used, and so holds the average level. */
const EVERYONE = hashText('');

const hashesOf = ({ ownWords }: Evidence) => new Set(ownWords.map(hashText));

/** Which levels use which words. */
export class WordLevels {
  private readonly uses: Map<number, { users: number; levels: number }>;

  constructor(uses: readonly WordUse[] = []) {
    this.uses = new Map(uses.map(([hash, users, levels]) => [hash, { users, levels }]));
  }

  count({ evidence, level }: Placed, change: 1 | -1): void {
    for (const hash of hashesOf(evidence).add(EVERYONE)) {
      let use = this.uses.get(hash);
      if (!use) this.uses.set(hash, (use = { users: 0, levels: 0 }));
      use.users += change;
      use.levels += change * level;
    }
  }

  read(evidence: Evidence): WordEvidence {
    const hashes = hashesOf(evidence);
    const everyone = this.uses.get(EVERYONE);
    const average = everyone?.users ? everyone.levels / everyone.users : 0;
    let [lead, known] = [0, 0];
    for (const hash of hashes) {
      const use = this.uses.get(hash);
      if (!use || use.users < FEWEST_USERS) continue;
      lead += (use.levels - average * use.users) / (use.users + SMOOTHING);
      known++;
    }
    return { lead: lead / Math.max(1, known), rare: (hashes.size - known) / Math.max(1, hashes.size) };
  }

  /** The words that are not rare, in an order that says nothing of any answer. */
  common(): WordUse[] {
    return [...this.uses]
      .flatMap(([hash, { users, levels }]): WordUse[] => (users < FEWEST_USERS ? [] : [[hash, users, levels]]))
      .sort(([a], [b]) => a - b);
  }
}
