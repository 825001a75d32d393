import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { folderOf } from './support/programs';

const SNAPSHOT = createRequire(import.meta.url).resolve('vscode-tmgrammar-test/dist/snapshot.js');

/** Each line's tokens as VS Code cuts them: their text, and their innermost scope. */
function tokens(name, text) {
  const path = join(folderOf({ [name]: text }), name).replaceAll('\\', '/');
  spawnSync(process.execPath, [SNAPSHOT, '--updateSnapshot', path]);
  let line;
  return readFileSync(`${path}.snap`, 'utf8')
    .split('\n')
    .flatMap((row) => {
      if (row.startsWith('>')) line = row.slice(1);
      const [, gap, carets, scope] = /^#( *)(\^+) .*?(\S+)$/.exec(row) ?? [];
      return carets ? [[line.slice(gap.length, gap.length + carets.length).trim(), scope]] : [];
    });
}

describe('the grammars', () => {
  it('colour a key’s signs and fields, and leave each sentence in one piece', () => {
    const found = tokens('k.sederkey', '// note\n# name\nLEVEL: 100\n= אני [רעב/רעבה], מאוד.');
    assert.deepEqual(
      found.filter(([, scope]) => /^(comment|entity|keyword)/.test(scope)).map(([text]) => text),
      ['// note', 'name', 'LEVEL', '='],
    );
    assert.deepEqual(found.at(-1), ['אני [רעב/רעבה], מאוד.', 'text.sederkey']);
  });

  it('take all lines after “>” for the answer', () => {
    assert.deepEqual(tokens('w.seder', '# a\n> אני כאן.\nwords: too').slice(-2), [
      ['אני כאן.', 'meta.answer.seder'],
      ['words: too', 'meta.answer.seder'],
    ]);
  });
});
