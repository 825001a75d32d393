import { lookUp, type WordTable } from '../../english/word-table';
import { combine } from '../../learning/hash';

/** What native text says of words, and of runs of two or three. */
export interface Usage {
  /** For each word, how many times its count can be halved. */
  readonly frequencies: WordTable;
  /** A Bloom filter of the runs that native writers use. */
  readonly runs: Uint8Array;
}

const PROBES = 3;
/** The frequency that a few hundred words reach. */
const COMMON = 14;

export const frequencyOf = ({ frequencies }: Usage, hash: number): number => lookUp(frequencies, hash);

export const isCommon = (usage: Usage, hash: number): boolean => frequencyOf(usage, hash) >= COMMON;

const bitOf = (runs: Uint8Array, run: number, probe: number) => (combine(run, probe) >>> 1) % (runs.length * 8);

export function addRun(runs: Uint8Array, run: number): void {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(runs, run, probe);
    runs[bit >>> 3] |= 1 << (bit & 7);
  }
}

/** A run's hash is its words' hashes, combined from left to right. */
export function isUsed({ runs }: Usage, run: number): boolean {
  for (let probe = 0; probe < PROBES; probe++) {
    const bit = bitOf(runs, run, probe);
    if ((runs[bit >>> 3] & (1 << (bit & 7))) === 0) return false;
  }
  return true;
}
