import assert from 'node:assert/strict';
import { readCorrections } from '../../../server/src/formats/corpora/corrections';

const read = (name, text) => readCorrections(name, Buffer.from(text));

describe('reading corrections', () => {
  it('writes M2 sentences as text', async () => {
    const m2 = "S I even do n't know ( yet ) .\nA 1 4|||R:WO|||do n't even|||REQUIRED|||-NONE-|||0\n";
    assert.deepEqual(await read('a.M2', m2), [
      { original: "I even don't know (yet).", corrected: "I don't even know (yet)." },
    ]);
  });

  it('reads a table’s two columns, and skips rows that were not corrected', async () => {
    const table = 'Class 4\nlearner;Correction;Answer\nA;I like it.;I it like.\nB;;All is well.\n';
    assert.deepEqual(await read('a.csv', table), [{ original: 'I it like.', corrected: 'I like it.' }]);
  });

  it('names a column that is missing or doubled', async () => {
    await assert.rejects(read('a.csv', 'learner,answer\nA,Hello'), /one column headed “correction”, and has 0/);
    await assert.rejects(read('a.csv', 'answer,answer,correction\na,b,c'), /“answer”, and has 2/);
  });
});
