import assert from 'node:assert/strict';
import fc from 'fast-check';
import { packModel, unpackModel } from '../../server/src/formats/model-file';

describe('built-in model files', () => {
  const format = { kind: 'sample', version: 2 };
  const content = { words: ['א', 'b'], weights: Float32Array.of(0.5, -2), small: Int8Array.of(-3, 4, 5) };

  it('gives back what was packed', async () => {
    assert.deepEqual(await unpackModel(format, await packModel(format, content)), content);
  });

  it('refuses another version by name', async () => {
    await assert.rejects(
      unpackModel({ ...format, version: 3 }, await packModel(format, content)),
      /version 3.*version 2/,
    );
  });

  it('calls any changed or shortened file damaged', async () => {
    const file = await packModel(format, content);
    await fc.assert(
      fc.asyncProperty(fc.nat(file.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
        await assert.rejects(unpackModel(format, file.with(at, file[at] ^ flip)), /damaged/);
        await assert.rejects(unpackModel(format, file.slice(0, at)), /damaged/);
      }),
    );
  });
});
