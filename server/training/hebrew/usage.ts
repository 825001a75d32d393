import type { Tagger } from '../../src/core/hebrew/analysis/tagger';
import { wordsOf } from '../../src/core/hebrew/checks/examiner';
import { complementAt, MARKERS } from '../../src/core/hebrew/checks/complements';
import { continues, isAdjective, isName, isNoun, isVerb, type Word } from '../../src/core/hebrew/checks/sentence';
import type { Frame } from '../../src/core/hebrew/checks/suspicion';
import { packUsage, usageKey, type Relation } from '../../src/core/hebrew/lexicon/usage';
import type { HebrewModel } from '../../src/core/hebrew/model';
import { sum } from '../../src/core/learning/metrics';
import { Tally } from './collections';
import type { Corpus } from './corpus';
import { wordList } from './lexicon/lexeme';

/** A verb must be followed by prepositions this often before the text can tell which it takes. */
const ENOUGH_COMPLEMENTS = 12;
const TAKEN_SHARE = 0.1;

/** Counts which preposition follows each verb. */
export class Complements {
  private readonly byVerb = new Map<string, Tally<string>>();

  read(words: readonly Word[]): void {
    for (const [i, { best }] of words.entries()) {
      const marker = isVerb(best) && best.tag.binyan && complementAt(words, i + 1)?.marker;
      if (!marker) continue;
      const markers = this.byVerb.get(best.lemma) ?? new Tally<string>();
      markers.add(marker);
      this.byVerb.set(best.lemma, markers);
    }
  }

  /** Each verb that has enough complements, with the share of each preposition among them. */
  shares(atLeast: number): Map<string, Tally<string>> {
    const shares = [...this.byVerb].flatMap(([verb, markers]) => {
      const all = sum([...markers.values()]);
      return all < atLeast
        ? []
        : [[verb, new Tally([...markers].map(([marker, count]) => [marker, count / all]))] as const];
    });
    return new Map(shares);
  }
}

export function listedGovernment(): [string, Frame][] {
  return wordList('government').flatMap((line) => {
    const [markers, verbs] = line
      .join(' ')
      .split(': ')
      .map((part) => part.split(' '));
    return verbs.map((verb): [string, Frame] => [verb, { markers, isListed: true }]);
  });
}

function government(complements: Complements): HebrewModel['government'] {
  const induced = [...complements.shares(ENOUGH_COMPLEMENTS)].map(([verb, shares]): [string, Frame] => {
    const markers = MARKERS.filter((marker) => marker !== 'של' && shares.of(marker) >= TAKEN_SHARE);
    return [verb, { markers: markers.sort((a, b) => shares.of(b) - shares.of(a)), isListed: false }];
  });
  return [...new Map([...induced, ...listedGovernment()])];
}

/** Counts, in the tagged text, what the checks take as evidence. */
export function countUsage(
  tagger: Tagger,
  { sentences, words: vocabulary }: Corpus,
): Pick<HebrewModel, 'usage' | 'government'> {
  const [counts, pairs] = [new Tally<number>(), new Tally<number>()];
  const complements = new Complements();
  const count = (relation: Relation, first: string, second = '', amount = 1) =>
    counts.add(usageKey(relation, first, second), amount);
  const countWithTotal = (relation: Relation, first: string, second?: string) => {
    count(relation, first);
    if (second) count(relation, first, second);
  };
  for (const [word, times] of vocabulary) count('word', word, '', times);
  let [previous] = wordsOf(tagger, ['.']);
  for (const sentence of sentences) {
    const words = wordsOf(tagger, sentence);
    complements.read(words);
    for (const [i, word] of words.entries()) {
      const [before, parse] = [previous.best, word.best];
      const complement = complementAt(words, i);
      pairs.add(usageKey('pair', i > 0 ? previous.text : '.', word.text));
      if (isVerb(before)) countWithTotal('governs', before.lemma, complement?.marker);
      if (complement) countWithTotal('marked', complement.object.lemma, complement.marker);
      if (isNoun(before) && continues(parse)) {
        if (isAdjective(parse)) count('modifier', before.lemma, parse.lemma);
        if (before.tag.construct && (isNoun(parse) || isName(parse)))
          countWithTotal('compound', before.lemma, parse.lemma);
      }
      previous = word;
    }
  }
  const kept = [...[...counts].filter(([, times]) => times >= 1), ...[...pairs].filter(([, times]) => times > 1)];
  return { usage: packUsage(kept), government: government(complements) };
}
