import type { AsnType } from 'asn1js';
import type { Part } from './outline';
import { readStart, toSource, type Source } from './source';

/** The library needs the whole in memory. */
const maxSignedBytes = 5 * 2 ** 20;
const signedDataId = '1.2.840.113549.1.7.2';

export function isSmime({ type, name = '' }: Part): boolean {
  return /^application\/(?:x-)?pkcs7-mime$/.test(type) || /^smime\.p7m$/i.test(name);
}

/** Gives the mail inside an opaque S/MIME signature. The signature is not verified. */
export async function unwrapSigned(part: Part): Promise<Source | undefined> {
  if (!isSmime(part) || part.size > maxSignedBytes) return undefined;
  const { fromBER, Constructed, ObjectIdentifier, OctetString } = await import('asn1js');
  const open = (value?: AsnType): AsnType[] => (value instanceof Constructed ? value.valueBlock.value : []);
  const bytes = await readStart(part.read(), 2 * maxSignedBytes);
  // RFC 5652 gives these positions.
  const [type, wrapper] = open(fromBER(bytes, { parseEmbedded: false }).result);
  if (!(type instanceof ObjectIdentifier) || type.getValue() !== signedDataId) return undefined;
  const [signedData] = open(wrapper);
  const [, , encapsulated] = open(signedData);
  const [content] = open(open(encapsulated)[1]);
  if (!(content instanceof OctetString)) return undefined;
  const mail = Buffer.from(content.getValue());
  return toSource(() => [mail]);
}
