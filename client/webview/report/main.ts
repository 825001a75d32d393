import type { Page } from '../../../server/src/protocol/teacher';
import { servedPage } from '../served-page';

const editor = acquireVsCodeApi();
const show = servedPage(document.body, (action) => editor.postMessage(action));

addEventListener('message', ({ data }: MessageEvent<Page>) => show(data));
editor.postMessage({ type: 'ready' });
