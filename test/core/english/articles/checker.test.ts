import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DEFAULT_PROSE_OPTIONS, INVISIBLE, OPAQUE } from '../../../../server/src/core/text/prose';
import { applyEdits } from '../../../../server/src/core/text/span';
import { loadArticles, loadEnglishAnalyser } from '../../../../server/src/service/models';
import { expectFindings } from '../../../support/marked';
import { readModel } from '../../../support/models';

const analyser = await loadEnglishAnalyser(readModel);
const checker = await loadArticles(readModel, analyser);

const check = (text, { previous = '', sensitivity = 'normal' } = {}) =>
  checker(analyser.analyse(text), analyser.analyse(previous), { ...DEFAULT_PROSE_OPTIONS, sensitivity });
const expect = (expected, fixed?) => expectFindings(check, expected, fixed);
const reasonIn = (text, options?) => check(text, options)[0].explanation[0];

describe('English articles', () => {
  describe('findings', () => {
    it('adds a missing article', () => {
      expect('She is «en.article.missing teacher».', 'She is a teacher.');
      expect('He has «en.article.missing old car».', 'He has an old car.');
      expect('This is «en.article.missing best film» I have seen.', 'This is the best film I have seen.');
      expect('It is «en.article.missing really good idea».', 'It is a really good idea.');
      expect('We moved to «en.article.missing United States».', 'We moved to the United States.');
    });

    it('removes a needless one', () => {
      expect('She gave me «en.article.extra a» good advice.', 'She gave me good advice.');
      expect('We went there by «en.article.extra the» bus.', 'We went there by bus.');
      expect('It is «en.article.extra the» one of the oldest towns.', 'It is one of the oldest towns.');
    });

    it('swaps a wrong one', () => {
      expect('We arrived at «en.article.wrong a» same time.', 'We arrived at the same time.');
      expect('I have «en.article.wrong the» lot of friends.', 'I have a lot of friends.');
    });

    it('chooses a or an by sound', () => {
      expect('We waited for «en.article.a-an a» hour.', 'We waited for an hour.');
      expect('«en.article.a-an An» university is a big school.', 'A university is a big school.');
      expect('He bought «en.article.a-an a» $8 ticket.', 'He bought an $8 ticket.');
      expect('It is a historic day, and an historic day. Vitamin A is good. Choose option a instead.');
    });

    it('never respells an article that has to go', () => {
      for (const sensitivity of ['low', 'normal', 'high']) {
        for (const text of ['He gave me an useful advice.', 'It was an useful advice.', 'They are an young people.']) {
          for (const { code } of check(text, { sensitivity })) assert.equal(code, 'en.article.extra', text);
        }
      }
      expect('He gave me «en.article.extra an» useful advice.', 'He gave me useful advice.');
    });

    it('checks what someone says in a story', () => {
      expect('He said, "I am «en.article.missing doctor»."', 'He said, "I am a doctor."');
      expect('“We waited for «en.article.a-an a» hour,” my sister said.');
    });

    it('offers both articles where either would do', () => {
      const [finding] = check('I ate apple.', { sensitivity: 'high' });
      assert.deepEqual(finding.fixes.map((fix) => fix.title).sort(), ['Add “an”', 'Add “the”']);
    });

    it('finds the errors of the examples of Han, Chodorow and Leacock', () => {
      const sharing = 'I think it is good for students to share «en.article.missing room» with others.';
      expectFindings((text) => check(text, { sensitivity: 'high' }), sharing);
      expect('I kicked «en.article.missing ball».');
      expect('Those excellent hitters began practicing «en.article.extra the» baseball when they were children.');
      expect('I want «en.article.extra a» knowledge.');
    });

    it('says more as the sensitivity rises, and never drops a finding', () => {
      const text =
        'She is teacher. The life is hard in big city. I like the nature, and I want to buy house near river. ' +
        'We took train to airport. The people need the money. He gave me a advice about the sport.';
      const [low, normal, high] = ['low', 'normal', 'high'].map((sensitivity) =>
        check(text, { sensitivity }).map(({ start }) => start),
      );
      assert.ok(low.length < high.length);
      assert.ok(low.every((start) => normal.includes(start)) && normal.every((start) => high.includes(start)));
    });
  });

  describe('silence', () => {
    it('holds where two articles would both do', () => {
      expect('Students can choose the courses they are interested in. Students can choose courses they like.');
      expect('I saw a dog. I saw the dog.');
      expect('He talked about cost and the quality.');
      expect('Both the answers are right.');
    });

    it('holds where another mistake explains the phrase', () => {
      expect('I have many friend in this city.');
      expect('I was very surprise to hear that.');
      expect('She is teachr.');
      expect('I want to ask an other question.');
      expect('I was tired an hungry.');
    });

    it('holds in quoted examples', () => {
      expect('Do not write "She is teacher" or “a apple”.');
      expect('He wrote ‘I don’t have car. She is teacher.’ I bought «en.article.missing new car».');
    });

    it('holds in titles and list entries, but not in a sentence that has no full stop yet', () => {
      expect('Picture of old house');
      expect('Add new button to main window');
      expect('She is «en.article.missing teacher»');
    });

    it('holds in other languages', () => {
      expect('Voy a ir a un hotel con mi amigo. Il a une amie. Ich denke an dich. Vado a Ancona.');
    });

    it('holds beside code and links', () => {
      const code = OPAQUE.repeat(4);
      expect(`She is ${code} teacher. It is a ${code} apple. He has old car ${code}.`);
    });
  });

  describe('fixes', () => {
    it('move the capital at the start of a sentence', () => {
      expect('«en.article.missing Best way» to learn is to read.', 'The best way to learn is to read.');
      expect('«en.article.missing United States» is a big country.', 'The United States is a big country.');
      expectFindings(
        (text) => check(text, { sensitivity: 'high' }),
        '«en.article.missing English language» is spoken here.',
        'The English language is spoken here.',
      );
      expect('«en.article.extra The» life is beautiful.', 'Life is beautiful.');
    });

    it('keep the lines of a hard-wrapped paragraph', () => {
      expect('She is\r\n«en.article.missing teacher».', 'She is\r\na teacher.');
      expect('We went there by «en.article.extra the»\nbus.', 'We went there by\nbus.');
      expect('She is a\nteacher.');
    });

    it('leave markup whole', () => {
      const stars = INVISIBLE.repeat(2);
      expect(`We went there by «en.article.extra the» ${stars}bus${stars}.`, `We went there by ${stars}bus${stars}.`);
      expect(`She is a ${stars}teacher${stars}.`);
    });

    it('change nothing but articles and capitals, in any text', () => {
      const words = [
        'She',
        'is',
        'has',
        'by',
        'a',
        'an',
        'The',
        'the',
        'old',
        'teacher',
        'bus',
        'hour',
        '.',
        '😀',
        OPAQUE,
      ];
      const piece = fc.tuple(fc.constantFrom(...words), fc.constantFrom(' ', ' ', ' ', '\r\n', `${INVISIBLE} `));
      const rest = (text) => text.toLowerCase().replace(/\b(an?|the)\b| /g, '');
      fc.assert(
        fc.property(fc.array(piece, { minLength: 3, maxLength: 12 }), (pieces) => {
          const text = pieces.flat().join('');
          for (const { edits } of check(text, { sensitivity: 'high' }).flatMap((finding) => finding.fixes)) {
            assert.equal(rest(applyEdits(text, edits)), rest(text));
          }
        }),
        { numRuns: 1000 },
      );
    });
  });

  describe('explanations', () => {
    it('give a reason, an example and the three probabilities', () => {
      const [reason, { example }, { table }] = check('She is teacher.')[0].explanation;
      assert.match(reason, /“teacher” is a singular countable noun/);
      assert.deepEqual(check(example), []);
      assert.deepEqual(
        table.slice(1).map(([article]) => article),
        ['a / an', 'the', 'no article'],
      );
      assert.ok(Number(/\d+/.exec(table[1][1])) > 70);
    });

    it('name the true reason', () => {
      assert.match(reasonIn('She gave me a good advice.'), /“advice” is an uncountable noun/);
      assert.match(reasonIn('This is best film I have seen.'), /“best” is a superlative/);
      assert.match(reasonIn('We went there by the bus.'), /“by bus” is a fixed phrase/);
      assert.match(reasonIn('We moved to United States.'), /Some names have “the”/);
      assert.match(reasonIn('I have few questions about the job.'), /“A few” means “some”/);
      assert.match(reasonIn('Sun was shining.'), /only one “[Ss]un”/);
      assert.doesNotMatch(reasonIn('Moon of Jupiter is big.', { sensitivity: 'high' }), /only one/);
    });

    it('say that a thing was mentioned only if it was', () => {
      const text = 'Then man opened the door.';
      assert.match(reasonIn(text, { previous: 'I saw a man in the street.' }), /You wrote about “man” before/);
      assert.doesNotMatch(reasonIn(text, { previous: 'I saw a woman.', sensitivity: 'high' }), /before/);
    });
  });
});
