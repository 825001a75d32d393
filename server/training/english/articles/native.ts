import type { EnglishAnalyser } from '../../../src/core/english/analyser';
import { Discourse } from '../../../src/core/english/articles/discourse';
import { findSlots, type Slot } from '../../../src/core/english/articles/slots';
import { splitSentences } from '../../../src/core/english/sentences';
import { tokenise } from '../../../src/core/english/tokens';
import type { CorpusDocument } from '../corpus';

export type SlotVisitor = (slots: readonly Slot[], index: number, discourse: Discourse, genre: string) => void;

/**
 * Visits every noun phrase of some documents. As in checking, the discourse reaches back one paragraph; but where
 * `forgets` says so, each sentence of a paragraph is read as if it stood alone.
 */
export function visitSlots(
  documents: Iterable<CorpusDocument>,
  analyser: EnglishAnalyser,
  visit: SlotVisitor,
  forgets: () => boolean = () => false,
): void {
  for (const { genre, paragraphs } of documents) {
    let previous: Slot[][] = [];
    for (const paragraph of paragraphs) {
      const sentences = splitSentences(tokenise(paragraph)).map((words) => findSlots(words, analyser.readBare(words)));
      const alone = forgets();
      let discourse = new Discourse();
      for (const slots of alone ? [] : previous) discourse.read(slots);
      for (const slots of sentences) {
        if (alone) discourse = new Discourse();
        discourse.read(slots, (_, index) => visit(slots, index, discourse, genre));
      }
      previous = sentences;
    }
  }
}
