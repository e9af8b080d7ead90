const pieceBytes = 64 * 1024;

function* decodeAs(bytes: Uint8Array, encoding: string, fatal = false): Generator<string> {
  const decoder = new TextDecoder(encoding, { fatal });
  // Without `stream`, some releases of Node read Windows-1252 as Latin-1, which has no curly quotes, dashes or €.
  for (let start = 0; start < bytes.length; start += pieceBytes)
    yield decoder.decode(bytes.subarray(start, start + pieceBytes), { stream: true });
  yield decoder.decode();
}

/**
 * Windows PowerShell saves UTF-16, and old Notepad saves Windows-1252. No encoding is guessed from the content,
 * because detectors misread short files.
 */
function findEncoding(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  try {
    for (const pieces = decodeAs(bytes, 'utf-8', true); !pieces.next().done;);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** Decodes a text file a piece at a time, and drops its byte order mark. */
export function decodeInPieces(bytes: Uint8Array): Iterable<string> {
  return decodeAs(bytes, findEncoding(bytes));
}

export function decodeText(bytes: Uint8Array): string {
  return [...decodeInPieces(bytes)].join('');
}
