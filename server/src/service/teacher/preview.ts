import type { Exercise } from '../../core/exercise/key';
import { namedFeatures } from '../../core/placement/features/phenomena';
import { Refusal } from '../../core/refusal';
import { previewNotice, scoringPreview, suggestedOrdersSection } from '../../formats/pages/preview';
import { feedbackOn } from '../documents/answers';
import { suggestedOrders } from '../documents/key-help';
import type { OpenKey } from '../keys';

/** How an answer would be scored, as HTML. It comes from the marker that grades, so the two cannot differ. */
export function previewOf(open: OpenKey, exercise: Exercise, answer: string): string {
  if (exercise.type === 'write')
    return previewNotice(
      'You mark free writing yourself. Seder shows its findings beside each answer in the class report.',
    );
  const { marker } = open.prepared(exercise);
  if (marker instanceof Refusal) return previewNotice(marker.message);

  const name = exercise.name.text;
  const orders = suggestedOrdersSection(name, suggestedOrders(open, exercise));
  if (!answer.trim()) return previewNotice('Type an answer to see what it would earn.') + orders;
  const feedback = feedbackOn(answer, marker);
  if (feedback instanceof Refusal) return previewNotice(feedback.message);
  const phenomena = namedFeatures({ marking: feedback.marking, marker }, open.key.levels, exercise.level);
  return scoringPreview({ exercise: name, marker, ...feedback, phenomena }) + orders;
}
