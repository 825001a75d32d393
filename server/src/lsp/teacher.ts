import { fromBase64, toBase64 } from '@exodus/bytes/base64.js';
import type { Connection } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { acceptAnswer } from '../core/exercise/key-edits';
import { Refusal } from '../core/refusal';
import { isRightToLeft, quoted } from '../core/text/bidi';
import { touches } from '../core/text/span';
import { withMark } from '../formats/gradebook';
import { writeWorksheet } from '../formats/handout';
import { questionsFromSentences, writeKey } from '../formats/new-key';
import { printableHandout } from '../formats/pages/handout';
import { toPage } from '../formats/pages/page';
import { previewNotice } from '../formats/pages/preview';
import { STYLE } from '../formats/pages/style';
import { decodeText } from '../formats/text-file';
import * as teacher from '../protocol/teacher';
import { reportOn, results } from '../service/class/results';
import { toTextEdits } from '../service/diagnostics';
import { exportKey, importQuestions, type Exchanged } from '../service/teacher/exchange';
import { handoutOf, PRACTICE_NOTICE } from '../service/teacher/handout';
import type { OpenKey } from '../service/keys';
import { demandReplaceable } from '../service/teacher/overwriting';
import { previewOf } from '../service/teacher/preview';
import type { Service } from '../service/service';
import { answer, classIn, progressOf } from './requests';

/** Serves the teacher's commands. The client reads and writes the files, so these work wherever it runs. */
export function serveTeacher(connection: Connection, service: Service): void {
  const { keys } = service;
  const made = ({ text, losses }: Exchanged) => ({ text, notes: losses });

  answer(connection, teacher.PreviewRequest, async (params) => preview(await keys.read(params.key), params));
  answer(connection, teacher.KeyFromSentencesRequest, ({ text }) => writeKey(questionsFromSentences(text)));
  answer(connection, teacher.ImportRequest, ({ content }) => made(importQuestions(decodeText(fromBase64(content)))));
  answer(connection, teacher.ExportRequest, async ({ key, format }) => made(exportKey(await keys.read(key), format)));

  answer(connection, teacher.AcceptRequest, async (params) => {
    const open = await keys.read(params.key);
    const exercise = open.exercise(params.exercise);
    if (!exercise) throw new Refusal(`The key no longer has the exercise ${quoted(params.exercise)}.`);
    return toTextEdits(
      [acceptAnswer(open.key, exercise, params.answer)],
      TextDocument.create(params.key, 'sederkey', 0, open.key.source),
    )[0];
  });

  answer(connection, teacher.HandoutRequest, async ({ key, keyPath, printable }) => {
    const handout = handoutOf(await keys.read(key), keyPath);
    if (printable) return { text: [...toPage(printableHandout(handout))].join(''), notes: [] };
    return { text: writeWorksheet(handout), notes: keyPath === undefined ? [] : [PRACTICE_NOTICE] };
  });

  answer(connection, teacher.ReplaceableRequest, ({ name, content }) => {
    demandReplaceable(name, fromBase64(content));
    return null;
  });

  answer(connection, teacher.MarkRequest, ({ table, encoding, row }) =>
    withMark(table === null ? undefined : decodeText(fromBase64(table), encoding), row),
  );

  answer(connection, teacher.ReportRequest, async (params, signal) => {
    const group = await classIn(service, params);
    const { html } = await reportOn(service, group, true, progressOf(connection, params, signal));
    const exercises = Array.from(group.key?.key.exercises.values() ?? [], ({ name }) => name.text);
    return { html: [...html].join(''), style: STYLE, exercises, unknownColumns: group.unknownColumns };
  });

  answer(connection, teacher.ResultsRequest, async (params, signal) => {
    const pieces: BlobPart[] = [];
    for await (const piece of results(
      service,
      await classIn(service, params),
      params.format,
      progressOf(connection, params, signal),
    ))
      pieces.push(piece);
    return toBase64(new Uint8Array(await new Blob(pieces).arrayBuffer()));
  });
}

function preview(
  open: OpenKey,
  { offset = -1, exercise: name = '', answer: typed }: teacher.PreviewParams,
): teacher.Preview {
  const all = [...open.key.exercises.values()];
  const named = open.exercise(name);
  const exercise = all.find((each) => touches(each, offset)) ?? named ?? all.at(0);
  const form = { style: STYLE, exercises: all.map((each) => each.name.text) };
  if (!exercise)
    return {
      ...form,
      exercise: '',
      prompt: '',
      answer: '',
      rightToLeft: false,
      html: previewNotice('This key has no exercises yet. Start one with “# name”.'),
    };

  const pointedAt = exercise.tries.find((sample) => touches(sample, offset));
  const text = pointedAt?.text ?? (exercise === named ? typed : undefined) ?? exercise.tries.at(0)?.text ?? '';
  const rightToLeft = isRightToLeft(exercise.answers.at(0)?.text ?? '');
  return {
    ...form,
    exercise: exercise.name.text,
    prompt: exercise.prompt,
    answer: text,
    rightToLeft,
    html: previewOf(open, exercise, text),
  };
}
