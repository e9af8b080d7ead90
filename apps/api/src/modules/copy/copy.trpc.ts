import {
  historyPageSchema,
  historyQuerySchema,
  newServiceSchema,
  openedSectionSchema,
  restoreSchema,
  saveResultSchema,
  sectionNameSchema,
  sectionSaveSchema,
  sectionSummarySchema,
  sectionWriteSchema,
  serviceNameSchema,
} from '@postern/contracts/copy-editor';
import * as z from 'zod/mini';
import { adminAction, adminProcedure, defineRouters, router } from '../../http/procedures';
import type { SectionEditor } from './section-editor.service';

export const copyRouters = defineRouters(({ sectionEditor: editor }: { sectionEditor: SectionEditor }) => ({
  copy: router({
    list: adminProcedure.output(z.array(sectionSummarySchema)).query(() => editor.list()),
    services: adminProcedure.output(z.array(serviceNameSchema)).query(() => editor.listServices()),
    open: adminProcedure
      .input(sectionNameSchema)
      .output(openedSectionSchema)
      .query(({ input }) => editor.open(input.name)),
    save: adminProcedure
      .input(sectionSaveSchema)
      .output(saveResultSchema)
      .mutation(({ input }) => editor.save(input)),
    discardDraft: adminAction.input(sectionWriteSchema).mutation(({ input }) => editor.discardDraft(input)),
    reset: adminAction.input(sectionWriteSchema).mutation(({ input }) => editor.reset(input)),
    addService: adminProcedure
      .input(newServiceSchema)
      .output(z.string())
      .mutation(({ input }) => editor.addService(input)),
    history: adminProcedure
      .input(historyQuerySchema)
      .output(historyPageSchema)
      .query(({ input }) => editor.history(input)),
    restore: adminProcedure
      .input(restoreSchema)
      .output(z.string())
      .mutation(({ input }) => editor.restore(input)),
  }),
}));
