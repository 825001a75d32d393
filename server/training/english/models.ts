import { fileURLToPath } from 'node:url';
import { modelsIn } from '../../src/node/models';

export const readBuiltModel = modelsIn(fileURLToPath(new URL('../../models', import.meta.url)));
