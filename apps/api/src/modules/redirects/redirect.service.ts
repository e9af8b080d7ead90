import { maxRedirects } from '@postern/contracts/limits';
import type { Redirect } from '@postern/contracts/redirects';
import { keyOfPath, normalizePath } from '@postern/contracts/site-paths';
import type { Database } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import type { Tx } from '../../db/tx';
import { Refusal } from '../../platform/errors';
import { sha256 } from '../../platform/secrets';
import type { ContentVersion } from '../content-version/content-version.service';
import { findLoop, findOwnProblem, tidyRedirect } from './redirect-rules';
import { StoredRedirect } from './redirect.entity';

const hashOf = (key: string): string => sha256(key).slice(0, 32);

interface CheckedRedirects {
  /** These are tidied, and each is new or has a new target. */
  readonly changed: readonly Redirect[];
  /** The index is that of the given redirect. */
  readonly problems: readonly { readonly index: number; readonly message: string }[];
}

/** Keeps the redirects that the owner makes. */
export class RedirectService {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
    private readonly contentVersion: ContentVersion,
  ) {}

  async list(tx?: Tx): Promise<Redirect[]> {
    const rows = await (tx?.findAll(StoredRedirect) ?? this.db.read((em) => em.findAll(StoredRedirect)));
    return rows
      .map(({ source, target }) => ({ from: source, to: target }))
      .sort((one, other) => (one.from < other.from ? -1 : 1));
  }

  /** Gives a target that can stand in a Location header. */
  async findTarget(decodedPath: string): Promise<string | undefined> {
    const row = await this.db.read((em) =>
      em.findOne(StoredRedirect, { key: hashOf(normalizePath(decodedPath)) }),
    );
    return row?.target.replace(/[^!-~]+/g, encodeURIComponent);
  }

  tidy(redirect: Redirect): Redirect {
    return tidyRedirect(redirect, this.publicUrl);
  }

  /** Checks redirects against each other and against those that are stored. */
  async check(given: readonly Redirect[], tx?: Tx): Promise<CheckedRedirects> {
    const stored = new Map((await this.list(tx)).map(({ from, to }) => [keyOfPath(from), to]));
    const tidied = given.map((redirect) => this.tidy(redirect));
    const wanted = new Map(tidied.map(({ from, to }) => [keyOfPath(from), to]));
    const targets = new Map([...stored, ...wanted]);
    const findProblem = (redirect: Redirect): string | undefined => {
      if (targets.size > maxRedirects)
        return `A site can have at most ${maxRedirects.toLocaleString('en-US')} redirects`;
      if (wanted.get(keyOfPath(redirect.from)) !== redirect.to)
        return `${redirect.from} is listed again with another target`;
      return findOwnProblem(redirect) ?? findLoop(redirect.from, targets);
    };
    const isChanged = ({ from, to }: Redirect): boolean => stored.get(keyOfPath(from)) !== to;
    const problems = tidied.flatMap((redirect, index) => {
      const message = isChanged(redirect) && findProblem(redirect);
      return message ? [{ index, message }] : [];
    });
    return {
      changed: [
        ...new Map(tidied.filter(isChanged).map((redirect) => [keyOfPath(redirect.from), redirect])).values(),
      ],
      problems,
    };
  }

  /** Adds redirects, or changes their targets, inside a change of the content version. */
  async store(tx: Tx, given: readonly Redirect[]): Promise<void> {
    const { changed, problems } = await this.check(given, tx);
    if (problems[0]) throw new Refusal('invalid', `${problems[0].message}.`);
    const rows = changed.map(({ from, to }) => ({ key: hashOf(keyOfPath(from)), source: from, target: to }));
    await insertRows(
      tx,
      'redirect',
      rows,
      'on conflict (key) do update set source = excluded.source, target = excluded.target',
    );
  }

  /** A repeat does nothing. */
  add(redirect: Redirect): Promise<void> {
    const { from, to } = this.tidy(redirect);
    return this.contentVersion.change(async (tx) => {
      const other = await tx.findOne(StoredRedirect, { key: hashOf(keyOfPath(from)) });
      if (other && other.target !== to)
        throw new Refusal(
          'invalid',
          `${other.source} already leads to ${other.target}. Remove that redirect first.`,
        );
      await this.store(tx, [redirect]);
    });
  }

  async remove(from: string): Promise<void> {
    await this.contentVersion.change((tx) =>
      tx.nativeDelete(StoredRedirect, { key: hashOf(keyOfPath(from)) }),
    );
  }
}
