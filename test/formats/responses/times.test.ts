import assert from 'node:assert/strict';
import { timeOf } from '../../../server/src/formats/responses/times';

describe('the time of an attempt', () => {
  const written = [
    '2 March 2027  2:05 PM',
    'Mar 2, 2027, 2:05\u202FPM',
    '2. März 2027 14:05',
    'mardi 2 mars 2027, 14:05',
    '2 de marzo de 2027 14:05',
    '2 במרץ 2027, 14:05',
    '2027-03-02T14:05:00.000Z',
    '2027/03/02 4:05:00 PM GMT+2',
  ];
  for (const text of written) it(text, () => assert.equal(timeOf(text), Date.UTC(2027, 2, 2, 14, 5)));

  it('is not guessed where the day and the month could be either', () => {
    for (const text of ['02/03/2027 14:05', '2.3.2027', '-', '']) assert.equal(timeOf(text), NaN);
  });
});
