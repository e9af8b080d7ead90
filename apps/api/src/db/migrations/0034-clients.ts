import type { Knex } from '@mikro-orm/postgresql';
import { toNameKey } from '@postern/contracts/clients';
import { SchemaMigration } from './schema-migration';

const flag = (name: string): string => `${name} boolean not null default false`;
const nameKey = "name_key text not null default ''";

function referToClient(table: Knex.CreateTableBuilder): void {
  table.integer('client_id').notNullable().index();
  table.foreign('client_id').references('id').inTable('client').onUpdate('cascade').onDelete('cascade');
}

/** Gives a client its notes and its renewal, and marks what was set by hand. */
export class Clients extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    const columns = {
      client: [nameKey, 'renew_on text null', 'put_off_until text null', flag('is_kept')],
      contact: [nameKey, flag('is_kept'), flag('is_detached')],
      message: [flag('is_client_chosen'), flag('is_renewal')],
    };
    for (const [table, added] of Object.entries(columns))
      for (const column of added) schema.raw(`alter table ${table} add column ${column}`);
    schema.alterTable('client', (table) => {
      table.index(['name_key', 'id']);
      table.index('renew_on');
    });
    schema.alterTable('contact', (table) => table.index(['name_key', 'id']));
    schema.createTable('client_note', (table) => {
      table.increments('id');
      referToClient(table);
      table.integer('person_id');
      table.datetime('date').notNullable();
      table.text('text').notNullable();
      table.text('fingerprint');
    });
    schema.createTable('merged_client', (table) => {
      table.integer('former_id').notNullable().primary();
      referToClient(table);
    });
  }

  override async up(): Promise<void> {
    await super.up();
    for (const table of ['client', 'contact']) {
      const rows = (await this.execute(`select id, name from ${table}`)) as { id: number; name: string }[];
      for (const { id, name } of rows)
        this.addSql(
          this.getKnex()(table)
            .where({ id })
            .update({ name_key: toNameKey(name) }),
        );
    }
  }
}
