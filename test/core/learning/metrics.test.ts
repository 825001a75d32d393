import assert from 'node:assert/strict';
import { accuracy, fScore, kappa } from '../../../server/src/core/learning/metrics';

describe('metrics', () => {
  // Table 7 of Dickinson, Kübler and Meyer (2012).
  const table7 = ['6 1 0 0 0', '2 7 3 0 1', '0 2 7 1 1', '0 0 1 0 1', '0 0 1 1 3'].map((row) =>
    row.split(' ').map(Number),
  );

  it('gives the accuracy and the linear kappa of the Hebrew paper', () => {
    assert.equal(accuracy(table7), 23 / 38);
    assert.equal(accuracy(table7, 1), 35 / 38);
    assert.equal(kappa(table7, 'linear').toFixed(3), '0.639');
  });

  it('weighs precision more in F0.5', () => {
    assert.equal(fScore(0.8, 0.2, 0.5).toFixed(3), '0.500');
    assert.equal(fScore(0, 0), 0);
  });
});
