import assert from 'node:assert/strict';
import { correctedTokens, parseM2 } from '../../../server/src/formats/corpora/m2';

const edit = (span, type, correction, annotator = 0) =>
  `A ${span}|||${type}|||${correction}|||REQUIRED|||-NONE-|||${annotator}`;

describe('M2 files', () => {
  const lines = [
    'S She is teacher very good .',
    edit('2 2', 'M:DET', 'a'),
    edit('2 5', 'R:WO', 'very good teacher'),
    edit('-1 -1', 'noop', '-NONE-', 1),
    '',
    'S I like the music .',
    edit('2 3', 'U:DET', '-NONE-'),
    edit('1 2', 'UNK', 'like'),
    '',
    'S Hello .',
  ];
  const sentences = parseM2(lines.join('\n'));
  const corrected = ({ tokens, annotations }) =>
    Array.from(annotations.values(), (edits) => correctedTokens(tokens, edits).join(' '));

  it('gives each annotator’s correction', () => {
    assert.deepEqual(sentences.map(corrected), [
      ['She is a very good teacher .', 'She is teacher very good .'],
      ['I like music .'],
      ['Hello .'],
    ]);
  });

  it('reads the same with any line ends, a byte-order mark, trailing spaces or no blank lines', () => {
    for (const end of ['\r\n', '\r', ' \n']) assert.deepEqual(parseM2(`\uFEFF${lines.join(end)}`), sentences);
    assert.deepEqual(parseM2(lines.filter(Boolean).join('\n')), sentences);
  });

  it('takes the first of alternative corrections', () => {
    assert.deepEqual(corrected(parseM2(`S Dog barks\n${edit('0 1', 'Det', 'A dog||The dog')}`)[0]), ['A dog barks']);
  });

  it('names the line and the fault', () => {
    assert.throws(() => parseM2('answer,correction'), /Line 1 .*starts with “S ”/);
    assert.throws(() => parseM2(edit('0 1', 'R', 'x')), /Line 1 .*before any sentence/);
    assert.throws(() => parseM2('S Hi\nA 0 1|||R|||x'), /Line 2 .*an edit reads/);
    assert.throws(() => parseM2(`S Hi\n${edit('0 3', 'R', 'x')}`), /Line 2 .*0 to 3 .* 1 tokens/);
  });
});
