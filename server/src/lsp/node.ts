// The language server in Node. Its transport comes from the command line: --stdio, or --node-ipc from VS Code.
import { createConnection } from 'vscode-languageserver/node';
import { nodeFiles } from '../node/host';
import { serve } from './server';

serve(createConnection(), nodeFiles);
