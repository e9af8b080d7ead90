import { clientExportPath, clientExportSchema } from '@postern/contracts/clients';
import * as z from 'zod/mini';
import { actorOf } from '../../../http/access';
import { sendStream, type RestApp } from '../../../http/rest';
import type { ClientListService } from './client-list.service';

export function clientRoutes(app: RestApp, { clientList }: { clientList: ClientListService }): void {
  app.get(
    clientExportPath,
    {
      // An export is written to the activity log, so it is guarded like a POST.
      config: { permission: 'exports', changesState: true },
      exposeHeadRoute: false,
      schema: {
        summary: 'Exports every client, or every contact',
        querystring: clientExportSchema,
        produces: ['text/csv'],
        response: { 200: z.unknown() },
      },
    },
    async (request, reply) => {
      const text = await clientList.export(request.query.of, actorOf(request));
      reply.header('content-disposition', `attachment; filename="${request.query.of}.csv"`);
      return sendStream(reply, 'text/csv', text);
    },
  );
}
