import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import type { ClassifierModel } from '../../../src/core/english/articles/classifier';
import { describeSlot } from '../../../src/core/english/articles/context';
import { featuresOf } from '../../../src/core/english/articles/features';
import { outcomeOf, OUTCOMES } from '../../../src/core/english/articles/outcomes';
import { isPlural } from '../../../src/core/english/articles/slots';
import { isCommonNoun } from '../../../src/core/english/tags';
import type { WordTable } from '../../../src/core/english/word-table';
import type { Random } from '../../../src/core/learning/random';
import { isEncyclopedia, readCorpus, type CorpusDocument, type Share } from '../corpus';
import { Examples } from './examples';
import { fitMaxEnt, type Shape } from './fit-maxent';
import { visitSlots, type SlotVisitor } from './native';
import { learnCapitals, learnCountability } from './word-lists';

export const SHAPE: Shape = {
  outcomes: OUTCOMES,
  directRows: 880_000,
  hiddenRows: 70_000,
  hiddenUnits: 48,
  epochs: 2,
  pace: 1,
};

/** How much of each genre is learned from. The dialogues are repetitive, and have article errors of their own. */
export const genreShare: Share = (genre) => (isEncyclopedia(genre) ? 0.6 : genre === 'dialogues' ? 0.3 : 1);

/** The share of paragraphs whose sentences are read alone, as a learner's short answer is. */
const READ_ALONE = 0.25;
/** The share of names and numbers that is kept. They are many, and seldom what a learner gets wrong. */
const OTHER_HEADS_KEPT = 0.4;

/** Learns which article native writers use, from the training part of a folder of text. */
export function trainClassifier(folder: string, analyser: EnglishAnalyser, random: Random): ClassifierModel {
  const sample = () => readCorpus(folder, 'training', (genre) => (isEncyclopedia(genre) ? 0.1 : 0.3));
  const nouns = learnCountability(sample(), analyser);
  const capitalised = learnCapitals(sample());
  const examples = collectExamples(readCorpus(folder, 'training', genreShare), analyser, nouns, random);
  return { maxent: fitMaxEnt(examples, SHAPE, random), nouns, capitalised };
}

/** Makes an example of each noun phrase that could take an article. */
export function collectExamples(
  documents: Iterable<CorpusDocument>,
  analyser: EnglishAnalyser,
  nouns: WordTable,
  random: Random,
): Examples {
  const examples = new Examples();
  const collect: SlotVisitor = (slots, index, discourse) => {
    const { tokens, head, determiner, parted } = slots[index];
    if (determiner === 'other' || parted) return;
    if (!isCommonNoun(tokens[head].tag) && random() >= OTHER_HEADS_KEPT) return;
    const features = featuresOf(describeSlot(slots, index, discourse, nouns));
    examples.add(features, outcomeOf(determiner, isPlural(tokens[head])));
  };
  visitSlots(documents, analyser, collect, () => random() < READ_ALONE);
  return examples;
}
