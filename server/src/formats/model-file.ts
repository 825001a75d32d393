import { Encoder } from 'cbor-x/index-no-eval';
import { z } from 'zod/mini';
import { Refusal } from '../core/refusal';

/** What a model file must be. Raise `version` whenever the shape or the meaning of the content changes. */
export interface ModelFormat {
  readonly kind: string;
  readonly version: number;
}

const DIGEST_BYTES = 32;
const cbor = new Encoder({ useRecords: false, mapsAsObjects: true });
const Envelope = z.object({ kind: z.string(), version: z.number(), content: z.unknown() });

const digest = async (bytes: Uint8Array<ArrayBuffer>) => new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));

/** Writes a built-in model: a SHA-256 digest, then CBOR. `content` may hold plain data and typed arrays. */
export async function packModel({ kind, version }: ModelFormat, content: unknown): Promise<Uint8Array<ArrayBuffer>> {
  const body = new Uint8Array(cbor.encode({ kind, version, content }));
  const file = new Uint8Array(DIGEST_BYTES + body.length);
  file.set(await digest(body));
  file.set(body, DIGEST_BYTES);
  return file;
}

/** Reads what {@link packModel} wrote. The digest vouches for the content, so the caller may assert its type. */
export async function unpackModel(format: ModelFormat, file: Uint8Array<ArrayBuffer>): Promise<unknown> {
  const body = file.subarray(DIGEST_BYTES);
  const intact = (await digest(body)).every((byte, i) => byte === file[i]);
  const model = intact ? Envelope.safeParse(cbor.decode(body)).data : undefined;
  if (!model) throw new Refusal(`The ${format.kind} model is damaged. Installing Seder again restores it.`);
  if (model.kind !== format.kind || model.version !== format.version) {
    throw new Refusal(
      `Seder needs version ${format.version} of the ${format.kind} model, but found version ${model.version} of the ${model.kind} model.`,
    );
  }
  return model.content;
}
