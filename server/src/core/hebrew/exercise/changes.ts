import type { Agreement, Reading } from '../reading';

/** One way in which a written form differs from the wanted one, and the rule behind it. */
export interface Change {
  readonly name: string;
  readonly rule: string;
}

const RULES = {
  article:
    'The article ה means “the”. A definite noun and its adjective both take it, and after ב, כ and ל it is not written.',
  conjunction: 'The letter ו at the front of a word means “and”.',
  relative: 'The letter ש at the front of a word means “that” or “which”.',
  preposition: 'ב (in, at), ל (to, for), מ (from) and כ (as) are joined to the front of the next word.',
  gender: 'Every noun is masculine or feminine. Its adjectives, verbs and pronouns take the same gender.',
  number: 'Adjectives, verbs and pronouns are singular or plural together with their noun.',
  person: 'The form shows who is meant: I or we (first person), you (second), or he, she or they (third).',
  tense:
    'The past tense adds endings, the future adds a letter in front, and the present changes only for gender and number.',
  binyan: 'One root makes different verbs in different patterns, called binyanim. Each has its own meaning.',
  construct:
    'A noun that is joined to the next one (“house of …”) takes its construct form, and any other noun does not.',
  suffix: 'A pronoun can be joined to the end of a word, where it says whose or whom.',
  ending: 'The ending of a word shows its gender and number and, in a verb, who acts.',
  prefix: 'The first letter of a future verb shows who acts: א for I, ת for you or she, י for he or they, נ for we.',
};

export const change = (name: string, rule: keyof typeof RULES): Change => ({ name, rule: RULES[rule] });

export const writtenParticles = ({ particles }: Pick<Reading, 'particles'>): string =>
  particles.map((particle) => (particle.unwritten ? '' : particle.form)).join('');

const PARTICLE_KINDS = [
  { pattern: /^ו/, rule: 'conjunction', name: '“and”' },
  { pattern: /ל?[כמ]?ש/, rule: 'relative', name: 'joining word' },
  { pattern: /[בכלמ](?!כ?ש)/, rule: 'preposition', name: 'preposition' },
  { pattern: /ה$/, rule: 'article', name: 'article' },
] as const;

/** How two runs of particle letters differ. */
export function particleChanges(written: string, expected: string): Change[] {
  return PARTICLE_KINDS.flatMap(({ pattern, rule, name }) => {
    const [has, wants] = [written, expected].map((letters) => pattern.exec(letters)?.[0]);
    // ב, כ and ל swallow the article, so beside them its absence says nothing.
    const swallowed = rule === 'article' && /[בכל]$/.test(has ? expected : written) && !/[בכל]ה$/.test(written);
    if (has === wants || swallowed) return [];
    return change(has && wants ? `another ${name}` : `${has ? 'an extra' : 'a missing'} ${name}`, rule);
  });
}

function agreementChanges(written: Agreement, expected: Agreement): Change[] {
  const changes = [];
  if (written.person && expected.person && written.person !== expected.person)
    changes.push(change('another person', 'person'));
  const genders = [written.gender, expected.gender];
  if (genders.includes('masculine') && genders.includes('feminine'))
    changes.push(change(genders.join(' for '), 'gender'));
  if (written.number && expected.number && written.number !== expected.number) {
    changes.push(change(`${written.number} for ${expected.number}`, 'number'));
  }
  return changes;
}

/** How two forms of one word differ, in grammatical terms. */
export function grammaticalChanges(written: Reading, expected: Reading): Change[] {
  const changes = particleChanges(writtenParticles(written), writtenParticles(expected));
  if (written.binyan !== expected.binyan) changes.push(change('another binyan', 'binyan'));
  if (written.tense && expected.tense && written.tense !== expected.tense) {
    changes.push(change(`another tense (${written.tense} for ${expected.tense})`, 'tense'));
  }
  changes.push(...agreementChanges(written, expected));
  if (written.suffix && expected.suffix) {
    if (agreementChanges(written.suffix, expected.suffix).length > 0)
      changes.push(change('another pronoun ending', 'suffix'));
  } else if (written.suffix ?? expected.suffix) {
    changes.push(change(`${written.suffix ? 'an extra' : 'a missing'} pronoun ending`, 'suffix'));
  } else if (!written.construct !== !expected.construct) {
    changes.push(
      change(
        written.construct ? 'the construct form for the plain one' : 'the plain form for the construct',
        'construct',
      ),
    );
  }
  return changes;
}
