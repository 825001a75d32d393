import assert from 'node:assert/strict';
import fc from 'fast-check';
import { MAX_SENTENCE_WORDS, splitSentences } from '../../../server/src/core/english/sentences';
import { tokenise } from '../../../server/src/core/english/tokens';
import { INVISIBLE, OPAQUE } from '../../../server/src/core/text/prose';
import { loadEnglishAnalyser } from '../../../server/src/service/models';
import { readModel } from '../../support/models';

const analyser = await loadEnglishAnalyser(readModel);
const joined = (words) => words.map((word) => word.text).join(' ');

describe('English tokens', () => {
  it('splits clitics and punctuation, and keeps hyphenated words, numbers and abbreviations whole', () => {
    assert.equal(
      joined(tokenise('Dr. Lee’s well-known dog didn\'t cost $1,200.50 in the U.S., "really"!')),
      'Dr. Lee ’s well-known dog did n\'t cost $ 1,200.50 in the U.S. , " really " !',
    );
  });

  it('reads past invisible markup', () => {
    const words = tokenise(`${INVISIBLE}un${INVISIBLE}kind${INVISIBLE} cat${INVISIBLE}’s`);
    assert.deepEqual(
      words.map(({ lower, start, end }) => [lower, start, end]),
      [
        ['unkind', 1, 8],
        ['cat', 10, 13],
        ["'s", 14, 16],
      ],
    );
  });

  it('makes one opaque token of code, a link, an address or a file name', () => {
    const words = tokenise(`${OPAQUE.repeat(5)} https://example.org/a?b=1 me@example.org notes.txt`);
    assert.deepEqual(
      words.map((word) => word.kind),
      ['opaque', 'opaque', 'opaque', 'opaque'],
    );
  });

  it('gives tokens in order, each at its own place in any text', () => {
    const piece = fc.constantFrom('a', "n't", '’s', ' ', '\r\n', '.', '-', '7', '😀', 'é', 'ש', INVISIBLE, OPAQUE);
    fc.assert(
      fc.property(fc.string({ unit: piece, maxLength: 30 }), (text) => {
        let done = 0;
        for (const word of tokenise(text)) {
          assert.ok(done <= word.start && word.start < word.end);
          assert.equal(text.slice(word.start, word.end).replaceAll(INVISIBLE, ''), word.text);
          done = word.end;
        }
      }),
    );
  });
});

describe('English sentences', () => {
  const sentences = (text) => splitSentences(tokenise(text)).map(joined);

  it('ends at a stop, with its closing quote, and not at a title or a line break', () => {
    assert.deepEqual(sentences('Mr. Fox said, "Go." we\nwent. "Why?" she asked.'), [
      'Mr. Fox said , " Go . " we went .',
      '" Why ? " she asked .',
    ]);
  });

  it('ends after a title or a greeting on a line of its own', () => {
    const text = 'My Town\rDear Tom,\r\nWhen it rains,\nI stay in.';
    assert.deepEqual(splitSentences(tokenise(text), text).map(joined), [
      'My Town',
      'Dear Tom ,',
      'When it rains , I stay in .',
    ]);
  });

  it('cuts text that has no full stop', () => {
    const lengths = splitSentences(tokenise('word '.repeat(MAX_SENTENCE_WORDS + 5))).map((words) => words.length);
    assert.deepEqual(lengths, [MAX_SENTENCE_WORDS, 5]);
  });
});

describe('English analysis', () => {
  const phrases = ({ tokens, phrases }) => phrases.map(({ first, head }) => joined(tokens.slice(first, head + 1)));
  const [sentence] = analyser.analyse("The old man's dog often chases a very small cat.").sentences;

  it('gives Penn tags', () => {
    assert.equal(sentence.tokens.map((token) => token.tag).join(' '), 'DT JJ NN POS NN RB VBZ DT RB JJ NN .');
  });

  it('finds base noun phrases', () => {
    assert.deepEqual(phrases(sentence), ['The old man', "'s dog", 'a very small cat']);
  });

  it('reads a sentence alike whichever articles it has', () => {
    const bare = (text) => {
      const reading = analyser.analyse(text).sentences[0].bare;
      return [reading.tokens.map((token) => token.tag), reading.phrases];
    };
    assert.deepEqual(bare('The play had a long run.'), bare('Play had the long run.'));
  });
});
