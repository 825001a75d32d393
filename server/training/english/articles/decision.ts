import type { Analysis, EnglishAnalyser } from '../../../src/core/english/analyser';
import type { ArticleModel } from '../../../src/core/english/articles/checker';
import type { ArticleClassifier } from '../../../src/core/english/articles/classifier';
import { Judge, Verdict } from '../../../src/core/english/articles/decision';
import { evidenceOf } from '../../../src/core/english/articles/evidence';
import { findSuspects, type Suspect } from '../../../src/core/english/articles/suspects';
import { sum } from '../../../src/core/learning/metrics';
import type { Random } from '../../../src/core/learning/random';
import type { M2Sentence } from '../../../src/formats/corpora/m2';
import { isEncyclopedia, readCorpus, type CorpusDocument, type Share } from '../corpus';
import { detokenise, tokenAt } from '../../../src/formats/corpora/detokenise';
import { annotatedChange, ARTICLE_ERRORS, articleIn } from '../scoring';
import { setBars } from './bars';
import { Examples } from './examples';
import { fitMaxEnt, type Shape } from './fit-maxent';
import { SimulatedLearner } from './simulate';

const SHAPE: Shape = { outcomes: 4, hiddenUnits: 0, directRows: 20_000, hiddenRows: 0, epochs: 3, pace: 0.15 };

/** How many times the text is rewritten, each time with other mistakes. */
const REWRITINGS = 2;
const NO_WORDS = new Set<string>();

const everydayShare: Share = (genre) =>
  isEncyclopedia(genre) ? 0.15 : genre === 'dialogues' ? 0 : genre === 'fiction' ? 0.5 : 1;

export interface Case {
  readonly suspect: Suspect;
  readonly verdict: number;
}

export function* simulateLearners(
  documents: Iterable<CorpusDocument>,
  analyser: EnglishAnalyser,
  random: Random,
): Generator<M2Sentence> {
  const learner = new SimulatedLearner(random);
  for (const { paragraphs } of documents) {
    for (const paragraph of paragraphs)
      yield* analyser.analyse(paragraph).sentences.map((sentence) => learner.write(sentence));
  }
}

/** The articles that the classifier disputes in corrected sentences, each with what the correction shows. */
export function* findCases(
  sentences: Iterable<M2Sentence>,
  analyser: EnglishAnalyser,
  classifier: ArticleClassifier,
): Generator<Case> {
  for (const { tokens, annotations } of sentences) {
    const written = detokenise(tokens);
    const [edits] = annotations.values();
    for (const suspect of findSuspects(analyser.analyse(written.text), undefined, analyser, classifier)) {
      const { slot } = suspect;
      const start = tokenAt(written, (slot.article ?? slot.tokens[slot.first]).start);
      const end = tokenAt(written, slot.tokens[slot.head].end);
      const near = edits
        .map((edit) => annotatedChange(tokens, edit))
        .filter((change) => change.end >= start && change.start <= end);
      const mended = near.find((change) => change.start === start && ARTICLE_ERRORS.includes(change));
      const article = mended ? articleIn(mended.to) : suspect.written;
      if (article === suspect.written)
        yield { suspect, verdict: near.length > 0 ? Verdict.otherMistake : Verdict.noMistake };
      else yield { suspect, verdict: article === suspect.proposed ? Verdict.proposedArticle : Verdict.thirdArticle };
    }
  }
}

/** The articles that the classifier disputes in native text, read as the checker reads it. */
function* nativeSuspects(
  documents: Iterable<CorpusDocument>,
  analyser: EnglishAnalyser,
  classifier: ArticleClassifier,
): Generator<Suspect[]> {
  for (const { paragraphs } of documents) {
    let previous: Analysis | undefined;
    for (const text of paragraphs) {
      const paragraph = analyser.analyse(text);
      yield findSuspects(paragraph, previous, analyser, classifier);
      previous = paragraph;
    }
  }
}

/**
 * Learns when to trust the classifier, from real learners' sentences and from native text that it has not seen. Everyday
 * text gets simulated mistakes, and the encyclopedia stays as it is, to stand for expert writing.
 */
export function trainDecision(
  folder: string,
  corrected: readonly M2Sentence[],
  analyser: EnglishAnalyser,
  classifier: ArticleClassifier,
  random: Random,
): Pick<ArticleModel, 'decision' | 'bars'> {
  const { nouns } = classifier.model;
  const everyday = [...readCorpus(folder, 'tuning', everydayShare)];
  const simulated = Array.from({ length: REWRITINGS }, () => simulateLearners(everyday, analyser, random));
  const examples = new Examples();
  const learn = (suspect: Suspect, verdict: number) =>
    examples.add(evidenceOf(suspect, analyser, nouns, NO_WORDS), verdict);
  for (const sentences of [...simulated, corrected]) {
    for (const { suspect, verdict } of findCases(sentences, analyser, classifier)) learn(suspect, verdict);
  }
  const expert = readCorpus(folder, 'tuning', (genre) => Number(isEncyclopedia(genre)));
  for (const suspects of nativeSuspects(expert, analyser, classifier)) {
    for (const suspect of suspects) learn(suspect, Verdict.noMistake);
  }
  const decision = fitMaxEnt(examples, SHAPE, random);

  const judge = new Judge(decision, analyser, nouns);
  const judged = Array.from(nativeSuspects(everyday, analyser, classifier), (suspects) =>
    judge.weigh(suspects, NO_WORDS),
  );
  const words = sum(everyday.map(({ paragraphs }) => paragraphs.join(' ').split(' ').length));
  return { decision, bars: setBars(judged.flat(), words) };
}
