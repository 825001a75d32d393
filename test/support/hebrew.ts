import { loadHebrew } from '../../server/src/service/models';
import { readModel } from './models';

export const hebrew = await loadHebrew(readModel);
