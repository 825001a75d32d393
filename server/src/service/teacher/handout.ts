import { wordBank } from '../../core/exercise/word-bank';
import { Refusal } from '../../core/refusal';
import { quoted } from '../../core/text/bidi';
import type { Handout } from '../../formats/handout';
import type { OpenKey } from '../keys';

export const PRACTICE_NOTICE =
  'A practice worksheet needs its key beside it, so learners can open the key and read the answers. For a test, make an exam handout.';

/** What learners get of a key. Without `keyPath` it is an exam. */
export function handoutOf(open: OpenKey, keyPath?: string): Handout {
  open.demandSound();
  const tasks = Array.from(open.key.exercises.values(), (exercise) => {
    const { name, prompt, type } = exercise;
    const { marker } = open.prepared(exercise);
    if (type !== 'write' && marker instanceof Refusal)
      throw new Refusal(`Exercise ${quoted(name.text)} of the key is broken. ${marker.message}`);
    const words = type === 'order' && !(marker instanceof Refusal) ? wordBank(marker, open.startsWithName) : [];
    return { name: name.text, prompt, words, long: type === 'write' };
  });
  return { title: open.key.title, language: open.key.language, keyPath, tasks };
}
