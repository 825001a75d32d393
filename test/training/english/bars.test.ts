import assert from 'node:assert/strict';
import { CORRECTIONS } from '../../../server/src/core/english/articles/decision';
import { setBars } from '../../../server/training/english/articles/bars';

describe('the bars for articles', () => {
  it('hold each kind of correction to its share of the alarms in native text', () => {
    const [noisy, quiet] = CORRECTIONS;
    const native = Array.from({ length: 1000 }, (_, i) => ({ correction: noisy, trust: i / 1000 }));
    const { low, normal, high } = setBars(native, 1_000_000);
    const alarms = (bars) => native.filter(({ trust }) => trust > bars[noisy]).length * CORRECTIONS.length;
    assert.deepEqual([low, normal, high].map(alarms), [250, 650, 2000]);
    assert.equal(normal[quiet], 0.2);
  });
});
