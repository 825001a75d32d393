import { Refusal } from '../../server/src/core/refusal';
import { readClass } from '../../server/src/service/class/read';
import { results } from '../../server/src/service/class/results';
import { kindOf, Service } from '../../server/src/service/service';
import { DEFAULT_SETTINGS } from '../../server/src/service/settings';
import { readModel } from './models';

const FOLDER = 'file:///class/';
let present = {};

/** One service for all tests, so that each model loads once. */
export const service = new Service({
  readModel,
  warn: (message) => {
    throw new Error(message);
  },
  async readLinked(uri) {
    const text = present[uri.slice(FOLDER.length)];
    if (text === undefined) throw new Refusal('There is no such file.');
    return text;
  },
});

/** Checks the last of some files, which lie in one folder. */
export function checkLast(files, request = {}) {
  present = files;
  const [name, text] = Object.entries(files).at(-1);
  return service.open(FOLDER + name, kindOf(name)).check(text, { settings: DEFAULT_SETTINGS, ...request });
}

export const openKey = (text) => service.keys.open(`${FOLDER}k.sederkey`, text);

/** Grades files, given as text or bytes. JSON comes back parsed, and other formats as bytes. */
export async function graded(key, files, { format = 'json', ...options } = {}) {
  present = files;
  const inputs = Object.entries(files)
    .filter(([name]) => !/\.seder(key|model)$/.test(name))
    .map(([name, content]) => ({ name, uri: FOLDER + name, bytes: () => Buffer.from(content) }));
  const group = await readClass(service, inputs, { key: key && (await openKey(key)), ...options });
  const pieces = [];
  for await (const piece of results(service, group, format)) pieces.push(Buffer.from(piece));
  return format === 'json' ? JSON.parse(Buffer.concat(pieces)) : Buffer.concat(pieces);
}
