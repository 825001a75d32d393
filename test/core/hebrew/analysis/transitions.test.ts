import assert from 'node:assert/strict';
import fc from 'fast-check';
import { ATTRACTION_STEPS, Transitions } from '../../../../server/src/core/hebrew/analysis/transitions';

const STATES = 3;
const state = fc.nat(STATES - 1);
const word = fc.array(fc.tuple(state, state, fc.integer({ min: 1, max: 9 })), { minLength: 1, maxLength: 3 });
const table = fc.int8Array({ minLength: STATES ** 2, maxLength: STATES ** 2, min: -60, max: 60 });

const statesOf = (readings) => ({
  fronts: readings.map(([front]) => front),
  backs: readings.map(([, back]) => back * STATES),
  shares: readings.map(([, , share]) => share),
});

/** Every way to choose one reading for each word. */
const paths = (words) =>
  words.reduce((starts, { shares }) => starts.flatMap((start) => shares.map((_, i) => [...start, i])), [[]]);

describe('the Markov model of Hebrew readings', () => {
  it('believes in each reading as much as all paths through it add up to', () => {
    fc.assert(
      fc.property(table, fc.array(word, { maxLength: 4 }), (attractions, readings) => {
        const sides = new Int32Array(STATES);
        const edge = statesOf([[0, 0, 1]]);
        const words = readings.map(statesOf);
        const all = [edge, ...words, edge];
        const step = (path, at) =>
          all[at + 1].shares[path[at + 1]] *
          Math.exp(attractions[all[at].backs[path[at]] + all[at + 1].fronts[path[at + 1]]] / ATTRACTION_STEPS);
        const weight = (path) => path.slice(1).reduce((product, _, at) => product * step(path, at), 1);
        const total = (some) => some.reduce((sum, path) => sum + weight(path), 0);

        const beliefs = new Transitions({ backs: sides, fronts: sides, attractions }).beliefs(words, edge);
        for (const [at, { shares }] of words.entries()) {
          for (const i of shares.keys()) {
            const expected = total(paths(all).filter((path) => path[at + 1] === i)) / total(paths(all));
            assert.ok(Math.abs(beliefs[at][i] - expected) < 1e-9);
          }
        }
      }),
    );
  });
});
