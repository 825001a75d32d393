import type { ProseChecker } from '../text/prose';
import { touches, type Span } from '../text/span';
import type { Parser } from './analysis/parser';
import { NO_PREFIX } from './analysis/prefixes';
import { readingOf } from './analysis/roles';
import type { Tagger } from './analysis/tagger';
import { isHebrewWord, normalised, sentences, type Token } from './analysis/tokens';
import { hebrewChecker } from './checks/checker';
import { Examiner } from './checks/examiner';
import { tagCode } from './lexicon/tag';
import { taggerOf, type HebrewModel } from './model';
import type { Reading } from './reading';

/** A token of running text, with its reading there. */
export interface ReadToken extends Span {
  readonly reading: Reading;
}

/** Analyses and checks Hebrew. Words are given in Hebrew script. */
export class Hebrew {
  /** Checks the grammar and spelling of free text. */
  readonly check: ProseChecker;
  private readonly parser: Parser;
  private readonly tagger: Tagger;

  constructor(model: HebrewModel) {
    this.tagger = taggerOf(model);
    this.parser = this.tagger.parser;
    const examiner = new Examiner(this.tagger, model.usage, new Map(model.government));
    this.check = hebrewChecker(this.parser, examiner, model.judge, model.thresholds);
  }

  /** The lexicon's readings of just this spelling, likeliest first. There are none for an unknown word. */
  readings(word: string): Reading[] {
    const surface = normalised(word);
    return this.parser.known(surface).map((parse) => readingOf(surface, parse));
  }

  /** The best reading of each token of a sentence, punctuation included. An unknown word's reading is `guessed`. */
  analyse(tokens: readonly string[]): Reading[] {
    const surfaces = tokens.map(normalised);
    return this.tagger.tag(surfaces).map(({ best }, i) => readingOf(surfaces[i], best));
  }

  /** Like {@link analyse}, for text that is not yet cut into tokens, and may be pointed. */
  analyseText(text: string): ReadToken[] {
    return sentences(text).flatMap((sentence) => this.read(sentence));
  }

  /** The Hebrew word of a paragraph that a cursor at `offset` touches. */
  wordAt(paragraph: string, offset: number): ReadToken | undefined {
    const isWanted = (token: Token) => touches(token, offset) && isHebrewWord(token.text);
    const sentence = sentences(paragraph).find((tokens) => tokens.some(isWanted));
    return sentence && this.read(sentence)[sentence.findIndex(isWanted)];
  }

  /** The forms of the reading's lemma, without particles. There are none for a guess. */
  paradigm(reading: Reading): Reading[] {
    const { lexicon } = this.parser;
    const candidates = [
      ...this.parser.candidates(reading.surface),
      ...this.parser.known(reading.surface),
      ...this.parser.known(reading.lemma),
    ];
    const ofLemma = candidates.filter(
      ({ lemma, tag, entry }) => entry && lemma === reading.lemma && tag.pos === reading.pos,
    );
    const entry = (ofLemma.find(({ tag }) => tagCode(tag) === tagCode(reading)) ?? ofLemma.at(0))?.entry;
    return (entry ? lexicon.paradigm(entry) : []).map((form) =>
      readingOf(form.form, {
        prefix: NO_PREFIX,
        host: form.form,
        lemma: form.lemma,
        tag: form.tag,
        entry: form,
        prior: 0,
      }),
    );
  }

  private read(sentence: readonly Token[]): ReadToken[] {
    const readings = this.analyse(sentence.map((token) => this.parser.spellingOf(token)));
    return sentence.map(({ start, end }, i) => ({ start, end, reading: readings[i] }));
  }
}
