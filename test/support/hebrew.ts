import { loadHebrew } from '../../server/src/service/hebrew';
import { readModel } from './models';

export const hebrew = await loadHebrew(readModel);
