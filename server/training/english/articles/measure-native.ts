import type { Analysis, EnglishAnalyser } from '../../../src/core/english/analyser';
import type { ArticleChecker } from '../../../src/core/english/articles/checker';
import type { ArticleClassifier } from '../../../src/core/english/articles/classifier';
import { likeliest } from '../../../src/core/english/articles/outcomes';
import { isCommonNoun } from '../../../src/core/english/tags';
import { DEFAULT_PROSE_OPTIONS } from '../../../src/core/text/prose';
import { readCorpus } from '../corpus';
import { articleOf, takesArticle } from '../paper/groups';
import { Accuracies, printTable } from '../report';
import { visitSlots } from './native';

const ALL = 'all';

/** Prints, by genre, how often the classifier picks the native writer's article, and how often the checker objects. */
export function printNativeFigures(
  folder: string,
  analyser: EnglishAnalyser,
  classifier: ArticleClassifier,
  check: ArticleChecker,
): void {
  const documents = [...readCorpus(folder, 'test')];
  const totals = new Map<string, { words: number; alarms: number }>();
  const started = process.cpuUsage();
  for (const { genre, paragraphs } of documents) {
    let previous: Analysis | undefined;
    for (const text of paragraphs) {
      const paragraph = analyser.analyse(text);
      const alarms = check(paragraph, previous, DEFAULT_PROSE_OPTIONS).length;
      const words = text.split(' ').length;
      for (const heading of [ALL, genre]) {
        const total = totals.get(heading) ?? { words: 0, alarms: 0 };
        totals.set(heading, { words: total.words + words, alarms: total.alarms + alarms });
      }
      previous = paragraph;
    }
  }
  const seconds = process.cpuUsage(started).user / 1e6;

  const [anyHead, commonHead] = [new Accuracies(), new Accuracies()];
  visitSlots(documents, analyser, (slots, index, discourse, genre) => {
    const slot = slots[index];
    const answer = takesArticle(slot) ? likeliest(classifier.predict(slots, index, discourse).probabilities) : 'none';
    anyHead.add([ALL, genre], answer === articleOf(slot));
    if (isCommonNoun(slot.tokens[slot.head].tag)) commonHead.add([ALL, genre], answer === articleOf(slot));
  });

  printTable('Native text', [
    ['Genre', 'Words', 'All noun phrases', 'Common-noun head', 'Alarms in 1,000 words'],
    ...Array.from(totals, ([genre, { words, alarms }]) => [
      genre,
      words,
      anyHead.percentOf(genre),
      commonHead.percentOf(genre),
      ((1000 * alarms) / words).toFixed(2),
    ]),
  ]);
  console.log(
    `\nAnalysed and checked ${((totals.get(ALL)?.words ?? 0) / seconds).toFixed(0)} words a second of CPU time.`,
  );
}
