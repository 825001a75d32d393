import assert from 'node:assert/strict';
import fc from 'fast-check';

// Mocha imports a file that awaits at its top level, and requires any other. Both must get the fast-check that was seeded.
await Promise.resolve();

it('property tests are seeded', () => assert.equal(fc.readConfigureGlobal().seed, Number(process.env.SEED ?? 2012)));
