import type { Connection } from 'vscode-languageserver';
import { EvaluateRequest, TrainRequest } from '../protocol/placement';
import type { Class } from '../service/class/read';
import { evaluateOn, EVALUATION_WRITERS, trainOn } from '../service/class/training';
import type { Service } from '../service/service';
import { answer, classIn, progressOf } from './requests';

const remarksOn = ({ failures, notes }: Class) => [...failures, ...notes];

export function servePlacement(connection: Connection, service: Service): void {
  answer(connection, TrainRequest, async (params, signal) => {
    const group = await classIn(service, params);
    const { result, notes } = await trainOn(group, {}, progressOf(connection, params, signal));
    return { text: result, notes: [...notes, ...remarksOn(group)] };
  });

  answer(connection, EvaluateRequest, async (params, signal) => {
    const group = await classIn(service, params);
    const { result, notes } = await evaluateOn(group, {}, progressOf(connection, params, signal));
    return { text: EVALUATION_WRITERS.html(result), notes: [...notes, ...remarksOn(group)] };
  });
}
