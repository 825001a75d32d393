import assert from 'node:assert/strict';
import fc from 'fast-check';
import { parseWorksheet } from '../../../server/src/core/exercise/worksheet';
import { WorksheetReader } from '../../../server/src/core/exercise/worksheet-reader';

describe('reading a worksheet through its edits', () => {
  it('always gives what a fresh reading does', () => {
    const piece = fc.constantFrom(
      '',
      'a',
      ' ',
      '\n',
      '\r\n',
      '#',
      '\n# b\n',
      '>',
      '\n> c',
      '//',
      'prompt:',
      'mode: exam\n',
    );
    const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(4), piece, fc.integer({ min: -3, max: 3 })), {
      maxLength: 25,
      size: 'max',
    });
    fc.assert(
      fc.property(edits, (all) => {
        const reader = new WorksheetReader();
        let text = 'key: k.sederkey\nstray\n# one\nprompt: p\n> a b\n\n  # two\nstray\n> c\nd\n# three\n> e';
        for (const [place, removed, added, error] of all) {
          const at = place % (text.length + 1);
          text = text.slice(0, at) + added + text.slice(at + removed);
          assert.equal(
            JSON.stringify(reader.read(text, at + added.length + error), sorted),
            JSON.stringify(parseWorksheet(text), sorted),
          );
        }
      }),
      { numRuns: 500 },
    );
  });
});

const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);
