import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

type Row = Record<string, string | number | boolean | Date | null>;

const toMilliseconds = (time: unknown): number => new Date(time as string | number | Date).getTime();

/** Adds the record of revocations, and fills it with what earlier releases have revoked. */
export class Revocations extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('revocation', (table) => {
      for (const column of ['kind', 'subject', 'value']) table.text(column).notNullable();
      table.bigint('at').notNullable();
      table.primary(['kind', 'subject']);
    });
  }

  override async up(): Promise<void> {
    await super.up();
    const select = (sql: string): Promise<Row[]> => this.execute(sql) as Promise<Row[]>;
    // Every change of access was logged, so an older copy of this database gets an earlier time.
    const [latest] = await select('select date from activity order by id desc limit 1');
    const at = toMilliseconds(latest?.date ?? 0);
    const add = (kind: string, subject: unknown, value: unknown): void =>
      this.addSql(this.getKnex()('revocation').insert({ kind, subject, value: JSON.stringify(value), at }));

    const people = await select('select * from admin order by id');
    const passkeys = await select('select * from passkey order by id');
    const firm = people[0]?.user_handle ?? '';
    for (const person of people) {
      add('person', person.user_handle, {
        firm,
        name: person.name,
        username: person.username,
        email: person.email,
        password: person.password,
        role: person.role,
        mayReadReports: Boolean(person.may_read_reports),
        isRemoved: person.removed_at !== null,
        passkeys: passkeys
          .filter((passkey) => passkey.person_id === person.id)
          .map(({ id, name, host, public_key: publicKey }) => ({ id, name, host, publicKey })),
      });
    }
    for (const { value } of await select("select value from inbox_setting where name = 'recipients'"))
      add('sealing keys', firm, JSON.parse(String(value)));
    const revokedLinks = await select(
      `select id, date from message where id in
        (select message_id from message_entry where not is_note and text = 'Private link revoked')`,
    );
    for (const { id, date } of revokedLinks)
      add('private link', `${Number(id)} ${toMilliseconds(date)}`, true);
  }
}
