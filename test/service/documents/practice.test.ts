import assert from 'node:assert/strict';
import { commonestMistakes } from '../../../server/src/core/feedback/progress';
import { FirstAttempts } from '../../../server/src/core/placement/first-attempts';
import { applyEdits } from '../../../server/src/core/text/span';
import { Service } from '../../../server/src/service/service';
import { DEFAULT_SETTINGS } from '../../../server/src/service/settings';
import { readModel } from '../../support/models';

const ENGLISH = 'language: en\n# a\n= We often walk to the old market.\n';
const HEBREW = 'language: he\n# a\n= אני גר בדירה קטנה ליד הבית.\n';

let key, kept;
const service = new Service({
  readModel,
  readLinked: async () => key,
  warn: assert.fail,
  attemptsAt: async () => new FirstAttempts(kept, (attempts) => (kept = JSON.parse(JSON.stringify(attempts)))),
});

/** A learner at a worksheet with one exercise. */
function learner(source = ENGLISH, settings = DEFAULT_SETTINGS) {
  key = source;
  const TOP = 'key: k.sederkey\n# a\n> ';
  const document = service.open('file:///w.seder', 'seder');
  const self = {
    text: '',
    analysis: undefined,
    async shows(text, typingAt?) {
      self.text = text;
      self.analysis = await document.check(TOP + text, { settings, typingAt: typingAt && TOP.length + typingAt });
    },
    async types(letters) {
      for (const letter of letters) await self.shows(self.text + letter, self.text.length + 1);
    },
    async rubsOut(count) {
      while (count--) await self.shows(self.text.slice(0, -1), self.text.length - 1);
    },
    pauses: () => self.shows(self.text),
    takesFix: () => self.shows(applyEdits(TOP + self.text, self.analysis.findings[0].fixes[0].edits).slice(TOP.length)),
    shown: () => self.analysis.findings.map(({ code }) => code),
    counted: () => self.analysis.practice.mistakes.map(({ code }) => code),
  };
  return self;
}

describe('practice', () => {
  beforeEach(() => (kept = []));

  describe('a first attempt', () => {
    it('still counts once its mistake is mended', async () => {
      const dana = learner();
      await dana.types('We walk often to the old market.');
      await dana.takesFix();
      assert.deepEqual([dana.shown(), dana.counted()], [[], ['order.transposition']]);
    });

    it('holds a mistake that was underlined and mended before the answer was finished', async () => {
      const dana = learner();
      await dana.types('We often run to t');
      assert.deepEqual(dana.shown(), ['word.wrong']);
      await dana.rubsOut('run to t'.length);
      await dana.types('walk to the old market.');
      assert.deepEqual([dana.shown(), dana.counted()], [[], ['word.wrong']]);
    });

    it('holds it when the whole answer is rubbed out at once', async () => {
      const dana = learner();
      await dana.types('We often run to t');
      await dana.shows('');
      await dana.types('We often walk to the old market.');
      assert.deepEqual(dana.counted(), ['word.wrong']);
    });

    it('does not hold a slip that the learner caught unaided', async () => {
      const dana = learner();
      await dana.types('We often wlak');
      await dana.rubsOut(3);
      await dana.types('alk to the old market.');
      assert.deepEqual(dana.counted(), []);
    });

    it('does not end at a pause for thought', async () => {
      const dana = learner();
      await dana.types('We often');
      await dana.pauses();
      assert.deepEqual(dana.counted(), ['word.missing']);
      await dana.types(' walk to the old market.');
      assert.deepEqual(dana.counted(), []);
    });

    it('ends where the learner has the rest filled in', async () => {
      const dana = learner();
      await dana.types('We often');
      await dana.pauses();
      await dana.takesFix();
      assert.deepEqual([dana.shown(), dana.counted()], [[], ['word.missing']]);
    });

    it('ends where the learner hands it in', async () => {
      const dana = learner();
      await dana.types('We often');
      await dana.pauses();
      dana.analysis.practice.handIn('A');
      await dana.types(' walk to the old market.');
      assert.deepEqual(dana.counted(), ['word.missing']);
    });

    it('is remembered on another day, until the learner starts again', async () => {
      await learner().shows('We often run to the old market.');
      const dana = learner();
      await dana.shows('We often walk to the old market.');
      assert.deepEqual(dana.counted(), ['word.wrong']);
      dana.analysis.practice.startAgain();
      await dana.pauses();
      assert.deepEqual(dana.counted(), []);
    });

    it('is forgotten when a blank worksheet takes the old one’s place', async () => {
      await learner().shows('We often run to the old market.');
      await learner().shows('');
      assert.deepEqual(kept, []);
    });

    it('is marked again when the teacher accepts it', async () => {
      const dana = learner();
      await dana.shows('We often run to the old market.');
      key = ENGLISH.replace('walk', '[walk/run]');
      await dana.pauses();
      assert.deepEqual(dana.counted(), []);
    });

    it('sets the level, which corrections do not raise', async () => {
      const names = ['a', 'b', 'c'];
      key = `language: en\n${names.map((name) => `# ${name}\nlevel: C1\n= We walk to the old market.\n`).join('')}`;
      const sheet = (answer) => `key: k.sederkey\n${names.map((name) => `# ${name}\n> ${answer}\n`).join('')}`;
      const levelOf = async (document, answer) =>
        (await document.check(sheet(answer), { settings: DEFAULT_SETTINGS })).level.label;
      assert.equal(await levelOf(service.open('file:///able.seder', 'seder'), 'We walk to the old market.'), 'C1');
      kept = [];
      const mended = service.open('file:///w.seder', 'seder');
      assert.equal(await levelOf(mended, 'Market the we old to walk.'), 'A1');
      assert.equal(await levelOf(mended, 'We walk to the old market.'), 'A1');
    });
  });

  describe('the commonest mistakes', () => {
    const habitsIn = async (source, answer) => {
      const dana = learner(source);
      await dana.shows(answer);
      return commonestMistakes(dana.analysis.practice.mistakes);
    };

    it('come commonest first, each explained without its correction', async () => {
      const habits = await habitsIn(HEBREW, 'אני גרה בדירה קטן ליד הביט.');
      assert.deepEqual(
        habits.map(({ title, count }) => `${title} ${count}`),
        ['Forms of words 2', 'Spelling 1'],
      );
      assert.match(JSON.stringify(habits[0].explanation), /masculine or feminine/);
      assert.doesNotMatch(JSON.stringify(habits), /קטנה/);
    });

    it('say no more than the key allows', async () => {
      assert.deepEqual(await habitsIn(`hints: where\n${HEBREW}`, 'אני גרה בדירה קטן ליד הביט.'), []);
    });
  });

  describe('the notice of the keyboard layout', () => {
    for (const [how, typed, meant] of [
      ['a whole answer', 'tbh dr cshrv eybv khs vch,/', 'אני גר בדירה קטנה ליד הבית.'],
      ['capitals, and a full stop from the English key', 'Tbh dr cshrv eybv khs vch,.', 'אני גר בדירה קטנה ליד הבית.'],
      ['a switch of layout halfway', 'אני גר cshrv eybv', 'אני גר בדירה קטנה'],
      ['a wrong word among right ones', 'tbh dr cshrv hpv', 'אני גר בדירה יפה'],
    ])
      it(`converts ${how}`, async () => {
        const dana = learner(HEBREW);
        await dana.shows(typed);
        assert.deepEqual([dana.shown(), dana.counted(), dana.analysis.scores], [['he.keyboard'], [], []]);
        await dana.takesFix();
        assert.equal(dana.text, meant);
      });

    it('comes within the first word', async () => {
      const dana = learner(HEBREW);
      await dana.types('tb');
      assert.deepEqual(dana.shown(), ['he.keyboard']);
    });

    it('serves free writing too', async () => {
      const dana = learner('language: he\n# a\ntype: write\n');
      await dana.shows('t,nuk vkf,h kho go jcrho/');
      await dana.takesFix();
      assert.equal(dana.text, 'אתמול הלכתי לים עם חברים.');
      await dana.shows('Yesterday I went to the sea with friends.');
      assert.ok(!dana.shown().includes('he.keyboard'));
    });

    it('is not given for English, transliteration or a Latin name, nor when it is switched off', async () => {
      const dana = learner(HEBREW);
      for (const answer of ['I live in a small flat.', 'ani gar bedira ktana', 'אני גר בדירה קטנה ליד London.']) {
        await dana.shows(answer);
        assert.ok(!dana.shown().includes('he.keyboard'), answer);
      }
      const quiet = learner(HEBREW, { ...DEFAULT_SETTINGS, disabled: new Set(['he.keyboard']) });
      await quiet.shows('tbh dr');
      assert.ok(quiet.shown().includes('word.wrong'));
    });
  });
});
