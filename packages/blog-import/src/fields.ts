import { TomlDate } from 'smol-toml';

/** Reads front matter, settings or a row of an export. Keys match whatever their letter case, `_` and `-`. */
export class Fields {
  private readonly values = new Map<string, unknown>();

  /** If several sources have a key, the last one wins. */
  constructor(...sources: unknown[]) {
    for (const source of sources) {
      if (source instanceof Fields) source.values.forEach((value, key) => this.values.set(key, value));
      else if (isRecord(source))
        for (const [key, value] of Object.entries(source)) this.values.set(normalizeKey(key), value);
    }
  }

  /** Returns the value of the first of these keys that has one. */
  get(...keys: string[]): unknown {
    return keys
      .map((key) => this.values.get(normalizeKey(key)))
      .find((value) => value !== undefined && value !== null && value !== '');
  }

  text(...keys: string[]): string | undefined {
    return textOf(this.get(...keys));
  }

  flag(key: string): boolean | undefined {
    const text = this.text(key) ?? '';
    if (/^(true|yes|y|on|1)$/i.test(text)) return true;
    return /^(false|no|n|off|0)$/i.test(text) ? false : undefined;
  }

  list(...keys: string[]): unknown[] {
    const value = this.get(...keys);
    if (value === undefined) return [];
    return Array.isArray(value) ? value : [value];
  }

  texts(...keys: string[]): string[] {
    return this.list(...keys).flatMap((value) => textOf(value) ?? []);
  }

  rows(key: string): Fields[] {
    return this.list(key).map((row) => new Fields(row));
  }

  group(key: string): Fields {
    return new Fields(this.get(key));
  }
}

function normalizeKey(key: string): string {
  return key.toLowerCase().replace(/[\s_-]/g, '');
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textOf(value: unknown): string | undefined {
  if (value instanceof TomlDate) return value.toISOString();
  if (typeof value === 'number' || typeof value === 'boolean') return String(value);
  // PostgreSQL cannot store NUL.
  return typeof value === 'string' ? value.replaceAll('\0', '').trim() || undefined : undefined;
}

/** Trims the names, and removes empty ones and those that repeat an earlier one in any letter case. */
export function removeDuplicateNames(names: readonly string[]): string[] {
  const seen = new Set<string>();
  return names
    .map((name) => name.trim())
    .filter((name) => name !== '' && !seen.has(name.toLowerCase()) && seen.add(name.toLowerCase()));
}
