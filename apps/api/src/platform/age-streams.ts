import { ReadableStream as NodeReadableStream } from 'node:stream/web';
import { createDecrypter, createEncrypter } from '@postern/contracts/age';
import type { ReadableStreamWithSize } from 'age-encryption';

type Chunks = AsyncIterable<Uint8Array>;

/** Every age file that is not armored starts with this. */
export const ageSignature = 'age-encryption.org/v1';

/** The stream may hold a chunk while it asks for the next, so the source must not reuse its buffer. */
const toStream = (chunks: Chunks): ReadableStream<Uint8Array> =>
  NodeReadableStream.from(chunks) as ReadableStream<Uint8Array>;

export async function* encryptStream(
  chunks: Chunks,
  recipients: readonly string[],
): AsyncGenerator<Uint8Array> {
  yield* await (await createEncrypter(recipients)).encrypt(toStream(chunks));
}

/** A file that is cut off yields its beginning before it throws. */
export async function decryptStream(
  chunks: Chunks,
  identities: readonly string[],
): Promise<ReadableStreamWithSize> {
  return (await createDecrypter(identities)).decrypt(toStream(chunks));
}
