import type { EnglishAnalyser } from '../../src/core/english/analyser';
import type { WordOrderDetector } from '../../src/core/english/word-order/detector';
import { toFinding } from '../../src/core/english/word-order/finding';
import { PATTERNS, type Pattern } from '../../src/core/english/word-order/patterns';
import type { Finding } from '../../src/core/feedback/finding';
import { SENSITIVITIES, type Sensitivity } from '../../src/core/text/prose';
import { applyEdits } from '../../src/core/text/span';
import type { M2Sentence } from '../../src/formats/corpora/m2';
import { isEncyclopedia, readCorpus } from '../english/corpus';
import { detokenise } from '../../src/formats/corpora/detokenise';
import { percent, printTable } from '../english/report';
import { asFreeText, readM2Files, score, WORD_ORDER_ERRORS, type ErrorKind } from '../english/scoring';
import { readLearnerCorpora } from './learners';

/** The characters that are shown on each side of an alarm. */
const CONTEXT = 90;
const BENCHMARK_WORDS = 80_000;

/** A hit counts only if the words end up in just the annotator's order. */
const EXACT_ORDER: ErrorKind = {
  ...WORD_ORDER_ERRORS,
  isHit: (proposed, annotated) => proposed.start === annotated.start && proposed.to.join('') === annotated.to.join(''),
};

/** A hit is any alarm on words that the annotator corrected, in whatever way. */
const ANY_EDIT: ErrorKind = { ...WORD_ORDER_ERRORS, includes: ({ from }) => from.length > 0 };

type Check = (text: string) => (Finding & { readonly pattern: Pattern })[];

const wordsIn = (text: string): number => text.split(' ').length;

/** Prints the shipped detector's figures. */
export class DetectorReport {
  constructor(
    private readonly analyser: EnglishAnalyser,
    private readonly detector: WordOrderDetector,
  ) {}

  printLearners(folder: string, sensitivity: Sensitivity): void {
    const { 'W&I': wi, FCE: fce } = readLearnerCorpora(folder);
    const unseen = [...wi.unseen, ...fce.unseen];
    const pooled = [...wi.studied, ...fce.studied, ...unseen];
    const sets = {
      'W&I and FCE': pooled,
      'W&I and FCE, unseen part': unseen,
      'W&I': [...wi.studied, ...wi.unseen],
      'W&I, unseen part': wi.unseen,
      FCE: [...fce.studied, ...fce.unseen],
      'FCE, unseen part': fce.unseen,
      CWEB: readM2Files(folder, /CWEB/),
    };
    const check = remembering(this.checkAt(sensitivity));
    const rows = Object.entries(sets).map(([name, sentences]) => {
      const { errors, alarms, precision, recall, f05, falseAlarmRate } = score(sentences, check, WORD_ORDER_ERRORS);
      const exact = score(sentences, check, EXACT_ORDER).precision / (precision || 1);
      return [name, errors, alarms, ...[precision, recall, f05, exact].map(percent), falseAlarmRate.toFixed(2)];
    });
    printTable(`Learners, at ${sensitivity} sensitivity`, [
      ['Set', 'Errors', 'Alarms', 'Precision', 'Recall', 'F0.5', 'Exact order', 'False alarms in 1,000 words'],
      ...rows,
    ]);
    printTable('Patterns: hits of alarms', [
      ['Pattern', 'W&I and FCE', 'Unseen part', 'Corrected in any way'],
      ...patternRows([pooled, unseen], check),
    ]);
  }

  printNative(folder: string): void {
    const genres = new Map<string, string[]>();
    for (const { genre, paragraphs } of readCorpus(folder, 'test', (name) => Number(!isEncyclopedia(name)))) {
      genres.set(genre, [...(genres.get(genre) ?? []), ...paragraphs]);
    }
    const checks = SENSITIVITIES.map((sensitivity) => remembering(this.checkAt(sensitivity)));
    const all = [...genres.values()].flat();
    this.printSpeed(all);
    const rows = [...genres, ['all', all] as const].map(([genre, paragraphs]) => {
      const words = wordsIn(paragraphs.join(' '));
      return [genre, words, ...checks.map((check) => ((1000 * paragraphs.flatMap(check).length) / words).toFixed(3))];
    });
    printTable('Alarms in 1,000 words of native text', [['Genre', 'Words', ...SENSITIVITIES], ...rows]);
  }

  /** Each alarm's pattern, and the text around it before and after the fix. */
  printAlarms(essays: readonly string[]): void {
    const check = this.checkAt('normal');
    for (const essay of essays) {
      for (const { pattern, start, end, fixes } of check(essay)) {
        const excerpt = (text: string) => text.slice(Math.max(start - CONTEXT, 0), end + CONTEXT).replace(/\s+/g, ' ');
        console.log([pattern.name, excerpt(essay), excerpt(applyEdits(essay, fixes[0].edits))].join('\t'));
      }
    }
  }

  private printSpeed(paragraphs: readonly string[]): void {
    let words = 0;
    const sample = paragraphs.filter((paragraph) => (words += wordsIn(paragraph)) <= BENCHMARK_WORDS);
    const sentences = sample.flatMap((paragraph) => this.analyser.analyse(paragraph).sentences);
    const start = process.cpuUsage();
    for (const sentence of sentences) this.detector.detect(sentence, 'normal');
    const milliseconds = Math.round(process.cpuUsage(start).user / 1000);
    console.log(`${wordsIn(sample.join(' '))} tagged words took ${milliseconds} ms of CPU time.`);
  }

  /** Reads text as the editor does, and tells each finding's pattern. */
  private checkAt(sensitivity: Sensitivity): Check {
    return asFreeText(({ text }) =>
      this.analyser
        .analyse(text)
        .sentences.flatMap((sentence) =>
          this.detector
            .detect(sentence, sensitivity)
            .map((move) => ({ ...toFinding(text, sentence.tokens, move), pattern: move.pattern })),
        ),
    );
  }
}

function remembering(check: Check): Check {
  const known = new Map<string, ReturnType<Check>>();
  return (text) => {
    const findings = known.get(text) ?? check(text);
    known.set(text, findings);
    return findings;
  };
}

function patternRows(sets: readonly (readonly M2Sentence[])[], check: Check): string[][] {
  const flaggedSets = sets.map((set) => set.filter(({ tokens }) => check(detokenise(tokens).text).length > 0));
  return PATTERNS.map((pattern) => {
    const checkPattern = (text: string) => check(text).filter((finding) => finding.pattern === pattern);
    const scores = flaggedSets.map((set) => score(set, checkPattern, WORD_ORDER_ERRORS));
    scores.push(score(flaggedSets[0], checkPattern, ANY_EDIT));
    return [pattern.name, ...scores.map(({ alarms, precision }) => `${Math.round(precision * alarms)} of ${alarms}`)];
  });
}
