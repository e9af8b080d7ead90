import type { Schema } from '../db/schema';
import { Secret } from '../db/stored-secret';
import { modules } from './modules';

/** Lists every module's tables, and the two that the database layer keeps for itself. */
export const schema: Schema = {
  entities: [Secret, ...modules.flatMap(({ entities }) => entities ?? [])],
  keptTables: modules.flatMap(({ backup }) => backup?.keptTables ?? []),
  leftOutTables: ['migration', 'secret', ...modules.flatMap(({ backup }) => backup?.leftOutTables ?? [])],
  leftOutColumns: modules.flatMap(({ backup }) => backup?.leftOutColumns ?? []),
};
