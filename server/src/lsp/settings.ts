import { z } from 'zod/mini';
import { SENSITIVITIES } from '../core/text/prose';
import { DEFAULT_SETTINGS, type Settings } from '../service/settings';

const strings = z.catch(z.array(z.string()), []);

const Section = z.object({
  sensitivity: z.catch(z.enum(SENSITIVITIES), 'normal'),
  checks: z.catch(z.record(z.string(), z.unknown()), {}),
  words: strings,
  ignored: strings,
});

/** Reads the `seder` section of the client's configuration. What is missing or malformed keeps its default. */
export function readSettings(section: unknown): Settings {
  const read = Section.safeParse(section).data;
  if (!read) return DEFAULT_SETTINGS;
  const disabled = Object.keys(read.checks).filter((code) => read.checks[code] === false);
  return {
    sensitivity: read.sensitivity,
    disabled: new Set(disabled),
    words: new Set(read.words),
    ignored: new Set(read.ignored),
  };
}
