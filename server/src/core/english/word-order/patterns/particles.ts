import { basesOf } from '../../families';
import { CLAUSE_END, formOf, HAVE, NOUN, OBJECT_PRONOUN, POSSESSIVE, VERB } from './grammar';
import { LESSONS } from './lessons';
import type { Pattern } from './pattern';
import { behind, either, except, not, optional, sequence, token, where } from './shapes';

/**
 * The verbs that a pronoun parts from each particle. The tagger cannot tell them, since before a pronoun it reads a
 * particle as a preposition. Pairs that are also right together, or nearly so, are left out: “the pressure put on them”,
 * “get over it”, “get back (to) you”.
 */
const SEPARABLE: Readonly<Record<string, string>> = {
  apart: 'take tear tell',
  aside: 'put set',
  away: 'give push put send take throw',
  back: 'bring call give hand hold pay put send take',
  down: 'break bring calm cut knock let note put shut slow turn write',
  in: 'fill hand let plug',
  off: 'call cut drop finish pay put show shut switch take tell turn',
  on: 'switch try turn',
  out: 'ask carry check cross cut figure fill find hand help kick point print sort take throw try work',
  together: 'bring put',
  up: 'beat blow bring call cheer clean fill give hang heat keep lift lock look make mess mix pick ring set take tidy use wake warm wrap',
};
const PARTICLES = Object.keys(SEPARABLE).join(' ');
const VERBS = new Map(Object.entries(SEPARABLE).map(([particle, verbs]) => [particle, verbs.split(' ')]));

/** At a verb whose particle is one of the next two words, whichever side of the pronoun it stands. */
const AT_SEPARABLE_VERB = where((tokens, at) => {
  const verbs = VERBS.get(tokens.at(at + 1)?.lower ?? '') ?? VERBS.get(tokens.at(at + 2)?.lower ?? '');
  return at >= 0 && verbs !== undefined && basesOf(tokens[at].lower).some((base) => verbs.includes(base));
});

/** Not a noun (“a hand in it”) or a passive (“a weight taken off me”). The tagger takes many imperatives for nouns. */
const ACTIVE_VERB = either(
  sequence(not(except(`a an the no JJ ${POSSESSIVE}`, 'her')), except(`${VERB} ${NOUN}`, 'VBN')),
  sequence(HAVE, optional('RB'), 'VBN'),
);

/** What shows that the pronoun is the whole object: not so in “find out it is” and “pick up you and Tom”. */
const OBJECT_END = either(
  except('. IN TO WRB', 'like of'),
  CLAUSE_END,
  sequence(except('RB', 'not up off out away'), not(`${VERB} MD JJ`)),
);

export const PARTICLE_PATTERN: Pattern = {
  name: 'particle before pronoun',
  lesson: LESSONS.particle,
  before: sequence(ACTIVE_VERB, AT_SEPARABLE_VERB),
  first: PARTICLES,
  second: token(OBJECT_PRONOUN, ({ tag }) => tag === 'PRP'),
  after: OBJECT_END,
  unless: [
    // One turns a lamp on, but a dog turns on its owner.
    sequence('on', not('it them')),
    sequence(behind(formOf('turn')), 'on', 'them'),
    // “I hope you will try on it someday” may only mean “try it”.
    sequence(behind(formOf('try')), 'on', 'it them', not('.')),
    // The pronoun is the next clause's subject: “when you work out you of course get fit”.
    sequence(behind('when if', 'you', VERB), PARTICLES, 'you'),
  ],
  neverRight: true,
  moves: 'second',
};
