import { isDefinite } from '../../../src/core/hebrew/analysis/parse';
import { isCopula } from '../../../src/core/hebrew/checks/clauses';
import { inflected } from '../../../src/core/hebrew/checks/inflection';
import * as is from '../../../src/core/hebrew/checks/sentence';
import type { Change } from '../../../src/core/hebrew/checks/suspicion';
import {
  agrees,
  genderClashes,
  isPlural,
  numberClashes,
  personClashes,
  type Tag,
} from '../../../src/core/hebrew/lexicon/tag';
import type { Agreement } from '../../../src/core/hebrew/reading';
import { isPlainNoun, isThis, nounOf, single, type Bed, type Planter } from './bed';

/** Forms that differ from the word in one feature, and do not agree with `head` however they are read. */
function disagreeing(bed: Bed, at: number, head: Agreement, anyPerson = false): Change[][] {
  const { best } = bed.words[at];
  const sameCell = (tag: Tag) => tag.tense === best.tag.tense && tag.construct === best.tag.construct && !tag.suffix;
  const fine = inflected(bed, best, (tag) => agrees(tag, head));
  // The feminine plurals in נה are literary, and no learner falls into them.
  const isLiterary = (tag: Tag) => tag.tense === 'future' && tag.gender === 'feminine' && tag.number === 'plural';
  const faults = (tag: Tag) =>
    [genderClashes, numberClashes, personClashes].filter((clashes) => clashes(tag, best.tag)).length;
  const wrong = inflected(
    bed,
    best,
    (tag) => sameCell(tag) && faults(tag) === 1 && !isLiterary(tag) && (anyPerson || !personClashes(tag, best.tag)),
  );
  return single(
    at,
    wrong.filter((text) => !fine.includes(text)),
  );
}

export const modifier =
  (test: is.Test): Planter =>
  (bed, at) => {
    const noun = nounOf(bed, at, test);
    return noun ? disagreeing(bed, at, noun.tag) : [];
  };

export const demonstrative: Planter = (bed, at) => {
  const [{ best }, noun] = [bed.words[at], is.bestAt(bed.words, at + 1)];
  const presents =
    at === 0 && is.isDemonstrative(best) && noun && is.isNoun(noun) && is.continues(noun) && agrees(noun.tag, best.tag);
  return presents
    ? disagreeing(bed, at, noun.tag).filter(([{ text }]) => !text.endsWith('זה'))
    : modifier(isThis)(bed, at);
};

export const numeral: Planter = (bed, at) => {
  const { best } = bed.words[at];
  const ten = { עשר: 'עשרה', עשרה: 'עשר' }[is.wordAt(bed.words, at + 1)?.text ?? ''];
  const noun = is.bestAt(bed.words, ten ? at + 2 : best.lemma === 'אחד' ? at - 1 : at + 1);
  if (
    best.tag.pos !== 'NUM' ||
    !noun ||
    !is.isNoun(noun) ||
    best.tag.gender !== noun.tag.gender ||
    (!ten && !agrees(best.tag, noun.tag))
  )
    return [];
  return disagreeing(bed, at, { gender: noun.tag.gender }).map((changes) =>
    ten ? [...changes, { at: at + 1, text: ten }] : changes,
  );
};

/** A predicate, whose subject is taken to be the nearest free noun or pronoun before it, if that agrees with it. */
export const predicate =
  (test: is.Test): Planter =>
  (bed, at) => {
    const { words } = bed;
    const { best } = words[at];
    if (!test(best) || best.prefix.letters || !best.tag.number) return [];
    for (let i = at - 1; i >= 0; i--) {
      const parse = words[i].best;
      const before = is.bestAt(words, i - 1);
      if (isCopula(parse))
        return parse.tag.number && agrees(parse.tag, best.tag) && at - i <= 2 ? disagreeing(bed, at, parse.tag) : [];
      if (
        is.isVerb(parse) ||
        /PUNCT|CONJ/.test(parse.tag.pos) ||
        (is.isAdjective(best) && is.isNoun(parse) && !isDefinite(parse))
      )
        break;
      const bound =
        !!parse.prefix.preposition || !!before?.tag.construct || (before?.tag.pos === 'ADP' && !before.tag.suffix);
      if (is.isNominal(parse) && !bound && !isThis(parse)) {
        const isJoint = parse.prefix.and && i === 1 && is.isNominal(words[0].best);
        if (isJoint) return isPlural(best.tag) ? disagreeing(bed, at, { number: 'plural' }) : [];
        const subject = { person: 3, ...parse.tag } as const;
        return parse.tag.number && agrees(subject, best.tag)
          ? disagreeing(bed, at, subject, is.isPersonalPronoun(parse))
          : [];
      }
      if (parse.prefix.subordinator || parse.prefix.and) break;
    }
    return [];
  };

/** A verb that goes on from an earlier one, from its antecedent, or that stands before its subject. */
export const distantVerb: Planter = (bed, at) => {
  const { words } = bed;
  const { best } = words[at];
  if (!is.isFinite(best) || !best.tag.number) return [];
  const earlier = words.slice(0, at).map((word) => word.best);
  const next = is.bestAt(words, at + (is.bestAt(words, at + 1)?.tag.suffix ? 2 : 1));
  const intransitive = (bed.complements.get(best.lemma)?.of('את') ?? 0) < 0.05;
  const inverted =
    intransitive && !earlier.some(is.isNominal) && next && is.isNoun(next) && is.continues(next) ? next : undefined;
  const relative = best.prefix.letters === 'ש' ? earlier.slice(-1).find(isPlainNoun) : undefined;
  const resumed =
    earlier.some(({ prefix }) => prefix.letters === 'ש') && is.holdsAt(words, 0, isPlainNoun) ? earlier[0] : undefined;
  const head = best.prefix.letters === 'ו' ? earlier.findLast(is.isFinite) : (relative ?? inverted ?? resumed);
  const demand = head && { person: is.isNoun(head) ? (3 as const) : undefined, ...head.tag };
  return demand?.number && agrees(demand, best.tag) ? disagreeing(bed, at, demand) : [];
};
