import assert from 'node:assert/strict';
import { parseConllu } from '../../../server/src/formats/corpora/conllu';
import { writeHebrewConllu } from '../../../server/src/formats/corpora/hebrew-conllu';
import { hebrew } from '../../support/hebrew';

const annotated = (text) => parseConllu(writeHebrewConllu(1, text, hebrew.analyseText(text)))[0];

describe('Hebrew as CoNLL-U', () => {
  const { text, tokens } = annotated('הילדות קנו אותו בחנות הגדולה.');

  it('makes words of particles and pronouns', () => {
    assert.equal(text, 'הילדות קנו אותו בחנות הגדולה.');
    assert.deepEqual(
      tokens.map(({ words }) => words.map(({ form, upos }) => `${form}/${upos}`).join('+')),
      ['ה/DET+ילדות/NOUN', 'קנו/VERB', 'אות/ADP+ו/PRON', 'ב/ADP+חנות/NOUN', 'ה/DET+גדולה/ADJ', './PUNCT'],
    );
    assert.deepEqual(
      tokens.map(({ spaceAfter }) => spaceAfter),
      [true, true, true, true, false, true],
    );
  });

  it('marks an unwritten article on its preposition', () => {
    assert.deepEqual(tokens[3].words[0].features, { Definite: 'Def', PronType: 'Art' });
  });

  it('gives the root and the letters’ roles', () => {
    assert.deepEqual(tokens[1].words[0].misc, { Roles: 'R1,R2,INFL-SFX', Root: 'קנה' });
  });

  it('gives a plural verb the gender of its subject', () => {
    assert.equal(annotated('הן קנו ספר.').tokens[1].words[0].features.Gender, 'Fem');
  });
});
