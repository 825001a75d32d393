import assert from 'node:assert/strict';
import { seededRandom } from '../../server/src/core/learning/random';
import { answerWith, CORRECT, LEVELS } from '../support/placement';
import { folderOf, seder } from '../support/programs';

describe('seder train and seder evaluate, on corrected answers', () => {
  const random = seededRandom(1);
  const rows = Array.from(
    { length: 15 },
    (_, at) => `L${at},${LEVELS[at % 3]},${answerWith([0.9, 0.4, 0][at % 3], random)},${CORRECT}\n`,
  );
  const folder = folderOf({ 'past.csv': `learner,level,answer,correction\n${rows.join('')}` });
  const run = (command, ...args) =>
    seder(folder, command, 'past.csv', '--language', 'de', '--levels', LEVELS.join(), ...args);

  it('writes a model that the grader places by, and refuses it for other levels', () => {
    assert.equal(run('train', '--out', 'm.sedermodel').status, 0);
    const { level } = JSON.parse(
      seder(folder, 'grade', 'past.csv', '--model', 'm.sedermodel', '--format', 'json').stdout,
    ).learners[2];
    assert.deepEqual([level.label, level.provisional], ['high', false]);
    const { status, stderr } = run('grade', '--model', 'm.sedermodel', '--levels', 'a,b');
    assert.equal(status, 2);
    assert.match(stderr, /m.sedermodel: The model was trained for the levels low, middle, high/);
  });

  it('reports on the method that is asked for', () => {
    const { chosen } = JSON.parse(run('evaluate', '--k1', '2', '--k2', 'max', '--format', 'json').stdout);
    assert.deepEqual(chosen, [{ method: 'the paper’s method (1-best, k1 = 2, Max)', learners: 15 }]);
  });

  it('writes a model under no other kind of name', () => {
    assert.match(run('train', '--out', 'notes.txt').stderr, /must end in .sedermodel/);
  });
});
