// Tables 1 to 3 are the worked examples of Dickinson, Kübler and Meyer (2012), with their misprints corrected.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { FEATURES, KINDS, namedFeatures, phenomenaOf } from '../../../server/src/core/placement/features/phenomena';
import { exercise } from '../../support/exercises';

const LEVELS = ['100', '150', '200', '250', '300+'];

function phenomena(tag, key, answer, level?) {
  const { marker } = exercise(tag, key);
  return phenomenaOf({ marker, marking: marker.mark(answer) }, LEVELS, level);
}

const shown = (vectors) =>
  vectors.map((vector) => vector.map((value) => (typeof value === 'number' ? +value.toFixed(4) : value)).join(' '));

describe('the features of an answer', () => {
  const gift = () =>
    phenomena(
      'he-Latn',
      'haM hN eilmw hrbh ksP bebil hmtnh ehN qnw ?',
      'haM hN eilmw hrbh ksP bebil hmtnwt ehN hnw ?',
      2,
    );
  const language = () =>
    phenomena(
      'he-Latn',
      ['ani ryb .', 'barC ieral la dibrw tmid beph hybrit .'],
      'barC ieral beph hybrit la tmid dibrw .',
      2,
    );

  it('gives table 1', () => {
    assert.deepEqual(shown(gift().intra), [
      'H NN -fs R2 R3 wt h wt→h # # REL',
      'PRP VB 3cp # # h q h→q R2 INFL-SFX yyQM',
    ]);
  });

  it('gives table 2', () => {
    assert.deepEqual(shown(language().inter), [
      'TRNS RB↔VP 3cp VB.PIEL VB RB RB yyDOT RB IN 2 0.25 200@2',
      'SHFT PP --- IN IN JJ NNP RB RB yyDOT 2 0.625 200@2',
    ]);
  });

  it('gives table 3', () => {
    assert.deepEqual(shown(gift().global), ['2 2 1.2 2 1.5 0 1.875 0 200']);
    assert.deepEqual(shown(language().global), ['1.2727 1.25 0.5 0.5 0 1.5 0 0.5625 200']);
  });

  it('places a missing word in the answer, and an extra one in the key', () => {
    assert.deepEqual(shown(phenomena('de', 'Wir gehen zur Schule.', 'Wir gehen Schule.').inter), [
      'MISS zur --- zur zur zur WORD CAPITAL WORD CAPITAL 1 0.2 #@1',
    ]);
    assert.deepEqual(shown(phenomena('de', 'Wir gehen heim.', 'Wir gehen zu heim.').inter), [
      'XTRA zu --- zu zu zu WORD WORD WORD WORD 1 0.25 #@1',
    ]);
  });

  it('names each value', () => {
    const { marker } = exercise('de', 'Wir gehen heim.');
    const [slip] = namedFeatures({ marker, marking: marker.mark('Wir gehn heim.') }, LEVELS);
    assert.deepEqual(slip.features[7], { name: 'Anomaly', value: '#→e' });
  });

  it('gives every feature a value of its type, whatever the answer', () => {
    const words = fc.array(fc.constantFrom(...'לא תמיד דיברו דברו בשפה שפה העברית ספר 3 .'.split(' ')), {
      maxLength: 9,
    });
    const isWhole = (answer) => {
      const found = phenomena('he', 'לא תמיד דיברו בשפה העברית.', answer.join(' '));
      const fits = ({ numeric }, value) =>
        numeric ? Number.isFinite(value) : typeof value === 'string' && value !== '';
      return KINDS.every((kind) => found[kind].every((vector) => FEATURES[kind].every((f, at) => fits(f, vector[at]))));
    };
    fc.assert(fc.property(words, isWhole));
  });
});
