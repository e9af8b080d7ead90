import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { FileProblem } from '../file-problem';

const megabyte = 1024 * 1024;
const maxUnpackedBytes = 250 * megabyte;
const tooLarge = `This workbook unpacks to more than ${maxUnpackedBytes / megabyte} MB. Save it as CSV, or split it`;

/** Deflate packs at most a thousand to one, so a piece of this size cannot fill the memory. */
const pieceBytes = 8 * 1024;

export const damaged = 'This workbook is damaged. Open it in a spreadsheet and save it as CSV';

export interface XmlHandlers {
  /** A name comes without its namespace's prefix. */
  readonly open?: (name: string, attributes: Record<string, string>) => void;
  /** The text is that which stands just before the closing tag. */
  readonly close?: (name: string, text: string) => void;
}

const dropPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** Reads the XML files of a zip archive as streams. */
export class ZippedXml {
  readonly names = new Set<string>();
  private unpackedBytes = 0;

  constructor(private readonly bytes: Uint8Array) {
    let declaredBytes = 0;
    const list = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      this.names.add(name);
      declaredBytes += originalSize;
      return false;
    };
    try {
      unzipSync(bytes, { filter: list });
    } catch {
      throw new FileProblem(damaged);
    }
    if (declaredBytes > maxUnpackedBytes) throw new FileProblem(tooLarge);
  }

  /** Yields after each piece. A file that the archive lacks is read as empty. */
  *read(path: string, { open, close }: XmlHandlers): Generator<void> {
    if (!this.names.has(path)) return;
    const parser = new SaxesParser({ xmlns: false, position: false });
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      open?.(dropPrefix(name), attributes);
    });
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('closetag', ({ name }) => close?.(dropPrefix(name), text));

    const decoder = new TextDecoder();
    let isDone = false;
    const unzip = new Unzip((file) => {
      if (file.name !== path) return;
      file.ondata = (error, data, isLast) => {
        if (error) throw error;
        // The sizes that an archive declares need not be true.
        this.unpackedBytes += data.length;
        if (this.unpackedBytes > maxUnpackedBytes) throw new FileProblem(tooLarge);
        parser.write(decoder.decode(data, { stream: !isLast }));
        isDone = isLast;
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    try {
      for (let start = 0; !isDone && start < this.bytes.length; start += pieceBytes) {
        unzip.push(this.bytes.subarray(start, start + pieceBytes));
        yield;
      }
      parser.close();
    } catch (error) {
      throw error instanceof FileProblem ? error : new FileProblem(damaged);
    }
  }
}
