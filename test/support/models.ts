import { fileURLToPath } from 'node:url';
import { modelsIn } from '../../server/src/node/models';

export const readModel = modelsIn(fileURLToPath(new URL('../../server/models', import.meta.url)));
