/** Base64 writes 57 bytes as a line of 78. */
const encodingFactor = 78 / 57;
const headerBytes = 4000;

export interface MailSize {
  readonly textBytes: number;
  readonly fileBytes: number;
}

const formatMegabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toPrecision(3))} MB`;

/** The server is told this size beforehand. It is never too high, so no mail that would fit is refused for it. */
export function computeLeastSize({ textBytes, fileBytes }: MailSize): number {
  return textBytes + Math.floor(fileBytes * encodingFactor);
}

export function mayExceed(limit: number, { textBytes, fileBytes }: MailSize): boolean {
  return (textBytes + fileBytes) * encodingFactor + headerBytes > limit;
}

export function describeSizeLimit(limit: number): string {
  const room = Math.max(limit - headerBytes, 0) / encodingFactor;
  return `The mail server takes mail of up to ${formatMegabytes(limit)}, which leaves about ${formatMegabytes(room)} for text and files. Send fewer or smaller files, or a link to them.`;
}

/** Reads the SIZE extension from the server's answer to EHLO. Zero means that it names no limit. */
export function readSizeLimit(ehloLines: readonly string[] = []): number {
  return Number(/^SIZE\s+(\d+)/im.exec(ehloLines.join('\n'))?.[1] ?? 0);
}

/** nodemailer does not send a mail that is over the server's limit, and gives that limit only in its error's text. */
export function readExceededLimit(error: unknown): number | undefined {
  const limit = /^Message size larger than allowed (\d+)/.exec((error as Error).message)?.[1];
  return limit === undefined ? undefined : Number(limit);
}
