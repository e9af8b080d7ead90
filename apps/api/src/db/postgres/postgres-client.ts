import { PostgreSqlKnexDialect } from '@mikro-orm/postgresql';
import { errorCode } from '../../platform/errors';
import { currentDeadline } from '../deadline';
import { longWork, setLimitsSql } from './postgres-limits';
import { secureClient, type Connection } from './postgres-tls';

interface Driver {
  readonly Client: new (settings: unknown) => Connection;
}

interface Statement {
  readonly sql: string;
  readonly bindings?: readonly unknown[];
  response?: unknown;
}

/** Knex's types leave out these members, which its dialects override. */
interface KnexClient {
  /** A transaction has a client of its own, which is made from the prototype and has none of the other's fields. */
  readonly transacting?: boolean;
  _driver(): Driver;
  acquireRawConnection(): Promise<Connection>;
  checkVersion(connection: Connection): Promise<string>;
  validateConnection(connection: Connection): boolean;
  destroyRawConnection(connection: Connection): Promise<void>;
  _query(connection: Connection, statement: Statement): Promise<Statement>;
}

type KnexClientClass = new () => KnexClient;

const goodbyeMs = 1000;

/** Closes the socket without waiting for the server. Its statements fail, and its transaction is rolled back. */
function discard({ connection }: Connection): void {
  connection.stream.destroy(Object.assign(new Error('No answer in time'), { code: 'ETIMEDOUT' }));
}

/** Creates the class through which Knex sends every statement of one pool, so that none can wait for ever. */
export function createPostgresClient(): KnexClientClass {
  /** What silences one connection, such as a failover, usually silences all. So a timeout empties this set. */
  let trusted = new WeakSet<Connection>();
  const heartbeats = new WeakMap<Connection, NodeJS.Timeout>();

  return class extends (PostgreSqlKnexDialect as unknown as KnexClientClass) {
    override _driver(): Driver {
      const driver = super._driver();
      class Client extends driver.Client {
        constructor(settings: unknown) {
          super(settings);
          secureClient(this);
        }
      }
      return { ...driver, Client };
    }

    override async acquireRawConnection(): Promise<Connection> {
      try {
        const connection = await super.acquireRawConnection();
        trusted.add(connection);
        return connection;
      } catch (error) {
        // The prefix marks an outage, whatever the cause. Some causes have no code of their own.
        const code = `CONNECT_${errorCode(error) ?? 'FAILED'}`;
        throw Object.assign(new Error((error as Error).message), { code });
      }
    }

    /** Knex's own query for the version would not go through `_query`. */
    override async checkVersion(connection: Connection): Promise<string> {
      const { response } = await this._query(connection, { sql: 'show server_version' });
      return (response as { rows: [{ server_version: string }] }).rows[0].server_version;
    }

    override validateConnection(connection: Connection): boolean {
      return trusted.has(connection);
    }

    override async destroyRawConnection(connection: Connection): Promise<void> {
      const timer = setTimeout(discard, goodbyeMs, connection);
      await super.destroyRawConnection(connection).finally(() => clearTimeout(timer));
    }

    override async _query(connection: Connection, statement: Statement): Promise<Statement> {
      const deadline = currentDeadline();
      const signal = deadline?.signal ?? AbortSignal.timeout(longWork.statementMs);
      const giveUp = (): void => {
        trusted = new WeakSet();
        discard(connection);
      };
      // A call that was refused between two statements must not go on to commit.
      if (signal.aborted) discard(connection);
      signal.addEventListener('abort', giveUp);
      clearTimeout(heartbeats.get(connection));
      try {
        const answered = await this.sendWithLimits(connection, statement);
        const isInTransaction = this.transacting && !/^(COMMIT|ROLLBACK);?$/.test(statement.sql);
        if (isInTransaction && !deadline) this.scheduleHeartbeat(connection);
        return answered;
      } finally {
        signal.removeEventListener('abort', giveUp);
      }
    }

    /**
     * Sends the server's limits in one message with a BEGIN, or with a query outside a transaction. PostgreSQL runs
     * such a message as one transaction, so the limits cost no round trip, and hold behind a pooler such as PgBouncer.
     */
    private async sendWithLimits(connection: Connection, statement: Statement): Promise<Statement> {
      const opening = this.transacting ? /^BEGIN/ : /^\s*(select|with)\b/i;
      if (!opening.test(statement.sql) || statement.bindings?.length)
        return super._query(connection, statement);
      const sql = `${setLimitsSql(currentDeadline())}; ${statement.sql}`;
      const { response } = await super._query(connection, { ...statement, sql });
      return Object.assign(statement, { response: (response as unknown[]).at(-1) });
    }

    /** Long work can leave a transaction idle, as a migration does during its backup. This shows that it still runs. */
    private scheduleHeartbeat(connection: Connection): void {
      const beat = (): void =>
        void this._query(connection, { sql: 'select 1' }).catch(() => discard(connection));
      clearTimeout(heartbeats.get(connection));
      heartbeats.set(connection, setTimeout(beat, longWork.heartbeatMs).unref());
    }
  };
}
