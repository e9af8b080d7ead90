import {
  listSharedKeys,
  readSharedStorage,
  readStorage,
  writeSharedStorage,
  writeStorage,
  type Area,
} from './storage';

/** Keeps input that the server has not confirmed. Each person has their own values, by name. */
interface UnsavedStore<Value> {
  readonly read: (name: string | number) => Value | undefined;
  /** Writing null, an empty object or an empty list drops the value. */
  readonly write: (name: string | number, value: Value | null) => void;
  readonly drop: (name: string | number) => void;
  /** Reads a value that belongs to no person, as releases up to 0.2.0 stored it. */
  readonly readUnclaimed: (name: string | number) => Value | undefined;
  readonly dropUnclaimed: (name: string | number) => void;
  /** Lists the values of everyone who uses this browser, the unclaimed ones too. */
  readonly listAll: () => { name: string; value: Value }[];
}

/**
 * @param kind begins each key, so changing it loses what browsers already hold
 * @param area session storage outlives a reload and an ended session, and local storage also a closed tab
 */
export function createUnsavedStore<Value extends object>(
  kind: string,
  area: Area = 'sessionStorage',
): UnsavedStore<Value> {
  const parse = (json: string | null): Value | undefined =>
    json === null ? undefined : (JSON.parse(json) as Value);
  return {
    read: (name) => parse(readStorage(`${kind}-${name}`, area)),
    write(name, value) {
      const json = JSON.stringify(value);
      writeStorage(`${kind}-${name}`, ['null', '{}', '[]'].includes(json) ? null : json, area);
    },
    drop: (name) => writeStorage(`${kind}-${name}`, null, area),
    readUnclaimed: (name) => parse(readSharedStorage(`${kind}-${name}`, area)),
    dropUnclaimed: (name) => writeSharedStorage(`${kind}-${name}`, null, area),
    listAll: () =>
      listSharedKeys(area).flatMap((key) => {
        const name = new RegExp(`(?:^|\\.)${kind}-(.+)`).exec(key)?.[1];
        const value = name && parse(readSharedStorage(key, area));
        return value ? [{ name, value }] : [];
      }),
  };
}
