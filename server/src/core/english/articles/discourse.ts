import { isNoun } from '../tags';
import { stemOf } from './nouns';
import type { Slot } from './slots';

/** The latest use of a noun. */
export interface Mention {
  readonly slot: Slot;
  /** Whether the noun headed its phrase, rather than modifying the head. */
  readonly asHead: boolean;
  readonly sentence: number;
}

/** What a reader has been told so far. */
export class Discourse {
  /** The number of sentences read before the present one. */
  sentence = 0;
  private readonly mentions = new Map<number, Mention>();

  mentionOf(stem: number): Mention | undefined {
    return this.mentions.get(stem);
  }

  private note(slot: Slot): void {
    for (let i = slot.first; i <= slot.head; i++) {
      const token = slot.tokens[i];
      if (isNoun(token.tag))
        this.mentions.set(stemOf(token), { slot, asHead: i === slot.head, sentence: this.sentence });
    }
  }

  /** Reads a sentence's slots in turn. Each is visited before it counts as mentioned. */
  read(slots: readonly Slot[], visit?: (slot: Slot, index: number) => void): void {
    for (let index = 0; index < slots.length; index++) {
      visit?.(slots[index], index);
      this.note(slots[index]);
    }
    this.sentence++;
  }
}
