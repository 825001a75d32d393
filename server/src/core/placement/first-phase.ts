import { Memory, type Example, type Vote } from '../learning/memory';
import { sum } from '../learning/metrics';
import type { Evidence, Placed } from './evidence';
import { byKind, FEATURES, KINDS, type ByKind, type Kind } from './features/phenomena';
import { WordLevels, type WordEvidence, type WordUse } from './word-levels';
import { mapping, type Work } from './work';

/** The levels that one classifier gave to a learner's phenomena, summed for each level. */
export interface Tally {
  /** How many phenomena had it as their single best level. */
  readonly best: readonly number[];
  /** Formula 12: its neighbours times their share of all neighbours. */
  readonly distribution: readonly number[];
  /** Its share of the neighbours. */
  readonly shares: readonly number[];
}

/** A learner as the second phase sees them. */
export interface Profile {
  readonly evidence: Evidence;
  /** For each k that was asked for. */
  readonly tallies: Readonly<Record<number, ByKind<Tally>>>;
  readonly words: WordEvidence;
}

export interface PlacedProfile extends Profile, Placed {}

/** What the first phase remembers of past learners. */
export interface Recollection {
  readonly phenomena: ByKind<readonly Example[]>;
  readonly words: readonly WordUse[];
}

export function tally(votes: readonly Vote[], levels: number): Tally {
  const best = new Float64Array(levels);
  const distribution = new Float64Array(levels);
  const shares = new Float64Array(levels);
  for (const { label, counts } of votes) {
    const neighbours = sum(counts);
    if (neighbours === 0) continue;
    best[label]++;
    for (let level = 0; level < levels; level++) {
      distribution[level] += counts[level] ** 2 / neighbours;
      shares[level] += counts[level] / neighbours;
    }
  }
  return { best: Array.from(best), distribution: Array.from(distribution), shares: Array.from(shares) };
}

/** Gives a level to each of a learner's phenomena and words, by the levels of past learners who showed the like. */
export class FirstPhase {
  private readonly memories: ByKind<Memory>;
  private readonly words: WordLevels;

  constructor(
    { phenomena, words }: Recollection,
    private readonly levels: number,
    private readonly ks: readonly number[],
  ) {
    const numeric = byKind((kind) => FEATURES[kind].map((feature) => feature.numeric));
    this.memories = byKind((kind) => new Memory(phenomena[kind], numeric[kind], levels));
    this.words = new WordLevels(words);
  }

  profile(evidence: Evidence): Profile {
    return this.profileBy(evidence, (_, classify) => classify());
  }

  /** The profile of each learner, made without that learner. They must be the ones remembered, in the same order. */
  crossProfiles(learners: readonly Placed[]): Work<PlacedProfile[]> {
    const passed = { ...byKind(() => 0) };
    return mapping(learners, (learner) => {
      const own = byKind((kind) => learner.evidence.phenomena[kind].map((_, at) => passed[kind] + at));
      for (const kind of KINDS) passed[kind] += own[kind].length;
      this.words.count(learner, -1);
      const profile = this.profileBy(learner.evidence, (kind, classify) =>
        this.memories[kind].without(own[kind], classify),
      );
      this.words.count(learner, 1);
      return { ...profile, level: learner.level };
    });
  }

  private profileBy(evidence: Evidence, run: (kind: Kind, classify: () => Vote[][]) => Vote[][]): Profile {
    const votes = byKind((kind) =>
      run(kind, () => evidence.phenomena[kind].map((vector) => this.memories[kind].classify(vector, this.ks))),
    );
    const talliesAt = (at: number) =>
      byKind((kind) =>
        tally(
          votes[kind].map((forEachK) => forEachK[at]),
          this.levels,
        ),
      );
    const tallies = Object.fromEntries(this.ks.map((k, at) => [k, talliesAt(at)]));
    return { evidence, tallies, words: this.words.read(evidence) };
  }
}

/** Each phenomenon takes the level of the learner who showed it. */
export function recollect(learners: readonly Placed[]): Recollection {
  const words = new WordLevels();
  for (const learner of learners) words.count(learner, 1);
  return {
    phenomena: byKind((kind) =>
      learners.flatMap(({ evidence, level }) => evidence.phenomena[kind].map((vector) => ({ vector, label: level }))),
    ),
    words: words.common(),
  };
}
