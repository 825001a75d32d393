// The requests behind the placement commands. Both report their progress, and can be cancelled.
import { RequestType } from 'vscode-languageserver-protocol';
import type { ClassParams, Made } from './teacher';

/** Gives the text of a `.sedermodel` file. */
export const TrainRequest = new RequestType<ClassParams, Made, void>('seder/train');

/** Gives the report as a whole HTML page, which needs no script. */
export const EvaluateRequest = new RequestType<ClassParams, Made, void>('seder/evaluate');
