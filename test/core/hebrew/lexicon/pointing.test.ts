import assert from 'node:assert/strict';
import { unpointed } from '../../../../server/src/core/hebrew/lexicon/pointing';

describe('spelling without points', () => {
  for (const [pointed, expected] of [
    ['שֻׁלְחָן', 'שולחן'],
    ['בֹּקֶר', 'בוקר'],
    ['רֹאשׁ', 'ראש'],
    ['תִּקְוָה', 'תקווה'],
    ['בִּנְיָן', 'בניין'],
    ['דִּבֵּר', 'דיבר'],
    ['מִכְתָּב', 'מכתב'],
  ]) {
    it(`writes ${pointed} as ${expected}`, () => assert.equal(unpointed(pointed, { yodForI: true }), expected));
  }
});
