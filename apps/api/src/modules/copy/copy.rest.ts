import { siteImagePath } from '@postern/contracts/copy-editor';
import { maxImage } from '@postern/contracts/limits';
import { storedImageSchema } from '@postern/contracts/media';
import * as z from 'zod/mini';
import { acceptBytes } from '../../http/bodies';
import type { RestApp } from '../../http/rest';
import type { SectionEditor } from './section-editor.service';

export function siteImageRoute(app: RestApp, { sectionEditor }: { sectionEditor: SectionEditor }): void {
  acceptBytes(app);
  app.post(
    siteImagePath,
    {
      config: { permission: 'site' },
      bodyLimit: maxImage.bytes,
      schema: {
        summary: 'Stores a logo or a photo',
        consumes: ['application/octet-stream', 'image/*'],
        body: z.instanceof(Buffer, { error: 'The request body must be an image' }),
        response: { 201: storedImageSchema },
      },
    },
    async ({ body }, reply) => reply.code(201).send(await sectionEditor.addImage(body)),
  );
}
