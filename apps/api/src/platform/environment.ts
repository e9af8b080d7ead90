import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'dotenv';
import { errorCode, SetupError } from './errors';
import { decodeText } from '@postern/contracts/decode-text';

export type Environment = Readonly<Record<string, string | undefined>>;

/** dotenv skips a line that it cannot read, and the setting would silently keep its default. */
function checkLines(text: string, values: Record<string, string>): void {
  const continuations = new Set(Object.values(values).flatMap((value) => value.split('\n').slice(1)));
  text.split(/\r\n?|\n/).forEach((line, index) => {
    if (/^\s*(#|$)/.test(line) || continuations.has(line.replace(/["'`]\s*$/, ''))) return;
    const [[name, value] = []] = Object.entries(parse(line));
    // The line itself is not quoted: it may hold a password.
    if (name === undefined)
      throw new SetupError(`Line ${index + 1} of .env is not a setting. Write it as NAME=value.`);
    // dotenv would cut the value at the #, and what is left of a URL can still look whole.
    if (/^[^=#]*=\s*[^\s"'`#]+#/.test(line)) {
      throw new SetupError(
        `Line ${index + 1} of .env has a # inside ${name}. In a URL write it as %23, and otherwise quote the value.`,
      );
    }
    if (/^["'“‘]/.test(value ?? '') && values[name] === value) {
      throw new SetupError(
        `Line ${index + 1} of .env has an unclosed or curly quote. Write it as ${name}="value".`,
      );
    }
  });
}

function readEnvFile(folder: string): Environment {
  let text: string;
  try {
    text = decodeText(readFileSync(join(folder, '.env')));
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return {};
    throw new SetupError(
      `.env cannot be read (${errorCode(error)}). Make it a file that this user can read.`,
    );
  }
  const values = parse(text);
  checkLines(text, values);
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [name.toUpperCase(), value]));
}

/** The process's variables, over those of the folder's `.env` file. */
export function readEnvironment(folder: string, variables: Environment = process.env): Environment {
  return { ...readEnvFile(folder), ...variables };
}

/** How the operator starts this program, for hints. */
export function commandName(): string {
  return process.env.POSTERN_COMMAND ?? 'postern';
}
