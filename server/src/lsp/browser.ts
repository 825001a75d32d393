// The language server in a web worker. It has no disk, so its client reads the models and keys for it.
import { fromBase64 } from '@exodus/bytes/base64.js';
import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { ReadModelRequest } from '../protocol/learner';
import { serve } from './server';

const connection = createConnection(new BrowserMessageReader(self), new BrowserMessageWriter(self));
serve(connection, { readModel: async (file) => fromBase64(await connection.sendRequest(ReadModelRequest, { file })) });
