import assert from 'node:assert/strict';
import { applyNote, writeNote } from '../../../../server/src/core/hebrew/exercise/notes';
import { exercise, languages } from '../../../support/exercises';
import { hebrew } from '../../../support/hebrew';

describe('word: lines', () => {
  const readingIn = (tag, sentence, at, ...notes) => {
    const { marker } = exercise(tag, sentence, { notes });
    return marker.vocabulary.keyWord(marker.targets[0], at).reading;
  };

  it('can state all of the paper’s figure 1', () => {
    const note =
      'qnw particles=- pos=VERB binyan=paal tense=past person=3 gender=common number=plural root=qnh radicals=1,2,- prefix=- ending=w suffix=-';
    const { roles, root, binyan } = readingIn('he-Latn', 'hN qnw', 1, note);
    assert.deepEqual([roles, root, binyan], [['R1', 'R2', 'INFL-SFX'], 'קנה', 'PAAL']);
  });

  it('need state only what is wrong', () => {
    const { lemma, particles } = readingIn('he', 'ראיתי שמן', 1, 'שמן pos=adjective');
    assert.deepEqual([lemma, particles], ['שמן', []]);
    assert.equal(readingIn('he', 'ראיתי שמן', 1, 'שמן pos=adjective').pos, 'ADJ');
  });

  it('decide where an edit lies', () => {
    exercise('he', 'זה לגרפוץ', { notes: ['לגרפוץ pos=noun particles=ל'] }).expect('זה «word.form בגרפוץ»');
    exercise('he', 'זה לגרפוץ', { notes: ['לגרפוץ pos=noun particles=-'] }).expect('זה «word.spelling בגרפוץ»');
  });

  it('give back each reading that they were written from', () => {
    const language = languages.he;
    for (const word of 'ובשפה שכתבתם יכתבו ספריהם המתנה לקנות שלו וכשהלכנו'.split(' ')) {
      const readings = hebrew.readings(word);
      for (const reading of readings) {
        const again = applyNote(language.readNote(writeNote(reading, language.show)), readings);
        assert.equal(writeNote(again, language.show), writeNote(reading, language.show));
      }
    }
  });

  it('name what is wrong with them', () => {
    assert.throws(() => languages.he.readNote('קנו colour=red'), /“colour” is not understood/);
    assert.throws(() => languages.he.readNote('קנו verb'), /write pairs/);
    assert.throws(() => languages.he.readNote('קנו ending=ים'), /letters of the word/);
    assert.throws(() => languages.he.readNote('קנו radicals=1,9'), /place of each root letter/);
  });
});
