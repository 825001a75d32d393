import assert from 'node:assert/strict';
import { sum } from '../../../server/src/core/learning/metrics';
import { seededRandom, shuffle } from '../../../server/src/core/learning/random';
import { evaluate } from '../../../server/src/core/placement/evaluate';
import { FirstPhase, recollect } from '../../../server/src/core/placement/first-phase';
import { leaveOneOut } from '../../../server/src/core/placement/leave-one-out';
import { Placer } from '../../../server/src/core/placement/model';
import { CANDIDATES, train } from '../../../server/src/core/placement/train';
import { cohortOf, CORRECT, examOfEssay, finish, german } from '../../support/placement';

describe('training placement', () => {
  const cohort = cohortOf(30);

  it('profiles each learner as a first phase that never saw them would', () => {
    const { learners } = cohort;
    const profiles = finish(new FirstPhase(recollect(learners), 3, [1, 5]).crossProfiles(learners));
    for (const at of [0, 7, 29]) {
      const unseen = new FirstPhase(recollect(learners.toSpliced(at, 1)), 3, [1, 5]).profile(learners[at].evidence);
      assert.deepEqual(profiles[at], { ...unseen, level: learners[at].level });
    }
  });

  it('places by every method, with probabilities and reasons', () => {
    for (const method of CANDIDATES) {
      const placer = new Placer(finish(train(cohort, [method])));
      const { label, provisional, probabilities, basis } = placer.place(examOfEssay(CORRECT), german);
      assert.deepEqual([label, provisional], ['high', false]);
      assert.equal(sum(probabilities.map(({ probability }) => probability)).toFixed(6), '1.000000');
      assert.match(basis.at(-1), /For a higher level|like those of past learners/);
    }
  });

  it('marks for interview a learner between two levels, and not one who is clear', () => {
    const placer = new Placer(finish(train(cohort, CANDIDATES.slice(0, 1))));
    const interviewAt = (score) => placer.place({ ...examOfEssay(CORRECT), score }, german).interview;
    const { means, spreads, weights, thresholds } = placer.model.second.fit;
    assert.deepEqual(
      [interviewAt(means[0] + (thresholds[1] / weights[0]) * spreads[0]), interviewAt(1)],
      [true, false],
    );
  });

  it('leaves out answers of a type that no past learner gave', () => {
    const placer = new Placer(finish(train(cohort)));
    assert.equal(
      placer.place({ score: 1, attempts: [{ type: 'order', text: 'Heute', score: 1, marked: [] }] }, german),
      null,
    );
  });

  it('refuses too few learners, and a level without any', () => {
    assert.throws(() => finish(train(cohortOf(9))), /Found 9 learners .* at least 10/);
    assert.throws(
      () => finish(evaluate({ ...cohort, levels: [...cohort.levels, 'top'] })),
      /No learner has the level “top”/,
    );
  });
});

describe('evaluating placement', () => {
  for (const size of [12, 45]) {
    it(`lets nothing of a learner’s own level reach their placement, among ${size}`, () => {
      const cohort = cohortOf(size);
      const outcomeIf = (level) => {
        const learners = cohort.learners.with(4, { ...cohort.learners[4], level });
        const { verdict, tried, method } = finish(leaveOneOut({ ...cohort, learners }, CANDIDATES))[4];
        return [method, [...tried.values()], verdict.probabilities.map((probability) => probability.toFixed(4))];
      };
      assert.deepEqual(outcomeIf(0), outcomeIf(2));
    });
  }

  it('finds a real pattern, and none in shuffled levels', () => {
    const cohort = cohortOf(45);
    const levels = shuffle(
      cohort.learners.map(({ level }) => level),
      seededRandom(2),
    );
    const learners = cohort.learners.map((learner, at) => ({ ...learner, level: levels[at] }));
    assert.ok(finish(evaluate(cohort)).model.accuracy.value > 0.75);
    assert.ok(finish(evaluate({ ...cohort, learners })).model.accuracy.value < 0.5);
  });

  it('reports progress that only rises', () => {
    const shares = [...evaluate(cohortOf(10))];
    assert.ok(shares.every((share, at) => share <= 1 + 1e-9 && share >= (shares[at - 1] ?? 0) - 1e-9));
  });
});
