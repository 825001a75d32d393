import type { Parse } from '../../src/core/hebrew/analysis/parse';
import type { PrefixOdds } from '../../src/core/hebrew/analysis/parser';
import { PREFIXES, splits } from '../../src/core/hebrew/analysis/prefixes';
import { categoryOf, tagCode, type Tag } from '../../src/core/hebrew/lexicon/tag';
import { memoised } from '../../src/core/caching';
import { sum } from '../../src/core/learning/metrics';
import { Tally } from './collections';
import type { Lexeme } from './lexicon/lexeme';

const OPEN_CLASSES = ['NOUN', 'VERB', 'ADJ', 'PROPN'];
/** What a lexeme that the text never shows is taken to count. */
const UNSEEN_LEXEME = 0.3;
/** Before anything is counted, a word of a closed class is taken to be this much commoner than others. */
const CLOSED_CLASS_START = 300;
/** A name has no other forms to vouch for it, so without context it would claim any word spelled like it. */
const NAME_DISCOUNT = 0.2;
/** The listed names are common in everyday writing, whatever the training text has. */
const LISTED_NAME = 100;
/** Imperatives are spelled like commoner forms, whose counts they would otherwise feed on. */
const IMPERATIVE_DISCOUNT = 0.3;
const OWN_FORMS_TO_TELL = 8;
const BORROWED_PER_OWN = 3;
const UNSEEN_PREFIX = 0.05;
const UNSEEN_CELL = 0.01;
const RARE_CELL_START = 0.05;

const isOpen = ({ forms }: Lexeme) =>
  forms.length > 1 && OPEN_CLASSES.includes(forms[0].tag.pos) && !(forms[0].tag.pos === 'VERB' && !forms[0].tag.binyan);

/** The cell of a paradigm that a form fills. */
const cellOf = (tag: Tag) => tagCode({ ...tag, binyan: undefined });

/** The spellings that belong to more than one lemma, with particles or without: לצפון is also ל + צפון. */
const sharedSpellings = memoised((lexemes: readonly Lexeme[]) => {
  const owners = new Map<string, string>();
  const shared = new Set<string>();
  const nouns = new Set(lexemes.filter(({ forms }) => forms[0].tag.pos === 'NOUN').map(({ lemma }) => lemma));
  for (const { lemma, forms } of lexemes) {
    for (const { form } of forms) {
      if ((owners.get(form) ?? lemma) !== lemma) shared.add(form);
      owners.set(form, lemma);
    }
  }
  for (const form of owners.keys()) {
    if (splits(form).some(({ host }) => host !== form && nouns.has(host))) shared.add(form);
  }
  return shared;
});

/**
 * A rare verb can live off the counts of its homographs, as תינה does off מתנה and יתנו. A verb in real use also shows
 * forms that are its alone, so those set a limit to the rest.
 */
function vouchedFor({ forms }: Lexeme, counts: number[], shared: ReadonlySet<string>): number[] {
  const own = forms.flatMap(({ form }, i) => (shared.has(form) ? [] : counts[i]));
  if (own.length < OWN_FORMS_TO_TELL || !forms.some(({ tag }) => tag.tense === 'infinitive')) return counts;
  const borrowed = sum(counts) - sum(own);
  const scale = Math.min(1, (BORROWED_PER_OWN * (sum(own) + UNSEEN_LEXEME)) / borrowed);
  return counts.map((count, i) => (shared.has(forms[i].form) ? count * scale : count));
}

/** Expected counts of the lexicon's forms and of their prefixes: one round of expectation maximisation. */
export class Frequencies {
  private readonly forms: Float64Array;
  private readonly prefixes = new Map<string, Float64Array>();

  constructor(private readonly lexemes: readonly Lexeme[]) {
    this.forms = new Float64Array(sum(lexemes.map(({ forms }) => forms.length)));
  }

  /** The counts to begin with, which know only that pronominal suffixes are rare and function words common. */
  static initial(lexemes: readonly Lexeme[]): number[] {
    return lexemes.flatMap((lexeme) =>
      lexeme.forms.map(({ tag }) => {
        if (tag.pos === 'PROPN') return NAME_DISCOUNT;
        return !isOpen(lexeme) ? CLOSED_CLASS_START : tag.suffix || tag.tense === 'imperative' ? RARE_CELL_START : 1;
      }),
    );
  }

  add({ entry, prefix, tag }: Parse, count: number): void {
    if (!entry) return;
    this.forms[entry.id] += count;
    const category = categoryOf(tag);
    const counts = this.prefixes.get(category) ?? new Float64Array(PREFIXES.length);
    counts[prefix.id] += count;
    this.prefixes.set(category, counts);
  }

  prefixOdds(): PrefixOdds {
    const odds = [...this.prefixes].map(([category, counts]) => {
      const all = sum([...counts]) + 1;
      return [category, Float32Array.from(counts, (count) => Math.log((count + UNSEEN_PREFIX) / all))] as const;
    });
    return Object.fromEntries(odds);
  }

  /**
   * Each form's own count, mixed with what its lexeme's count and its cell's share predict. The prediction lets the
   * unambiguous forms of a word speak for the ambiguous ones. `trust` is the weight of the own count.
   */
  formCounts(trust: number): number[] {
    let id = 0;
    const shared = sharedSpellings(this.lexemes);
    const counted = this.lexemes.map((lexeme) => {
      const counts = vouchedFor(
        lexeme,
        lexeme.forms.map(() => this.forms[id++]),
        shared,
      );
      return lexeme.forms.map(({ tag }, i) => ({ cell: cellOf(tag), count: counts[i] }));
    });
    // Damping keeps a few very common words from deciding what is usual for a cell.
    const [inCell, chances] = [new Tally<string>(), new Tally<string>()];
    for (const forms of counted) {
      const total = sum(forms.map(({ count }) => count));
      const weight = Math.log1p(total);
      for (const { cell, count } of forms) {
        inCell.add(cell, total > 0 ? (weight * count) / total : 0);
        chances.add(cell, weight);
      }
    }
    const usualShare = (cell: string) =>
      ((cell.includes('imperative') ? IMPERATIVE_DISCOUNT : 1) * (inCell.of(cell) + UNSEEN_CELL)) /
      (chances.of(cell) + 1);
    return counted.flatMap((forms, i) => {
      const total = sum(forms.map(({ count }) => count)) + UNSEEN_LEXEME;
      const { pos, gender } = this.lexemes[i].forms[0].tag;
      if (pos === 'PROPN') return total * Math.max(trust, NAME_DISCOUNT) + (gender ? LISTED_NAME : 0);
      // Speeches seldom address a woman, but learners do, so the pronouns share alike.
      const shares = forms.map(({ cell }) => (pos === 'PRON' ? 1 : usualShare(cell)));
      const all = sum(shares);
      return forms.map(({ count }, j) => trust * count + ((1 - trust) * total * shares[j]) / all);
    });
  }
}
