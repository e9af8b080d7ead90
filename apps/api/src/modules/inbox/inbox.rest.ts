import { enquiryReceiptSchema, enquirySchema } from '@postern/contracts/enquiry';
import { exportQuerySchema, inboxExportPath } from '@postern/contracts/inbox';
import { apiPaths } from '@postern/contracts/paths';
import { reportSchema, storedReportSchema } from '@postern/contracts/report';
import { idempotencyHeader, submissionHeadersSchema } from '@postern/contracts/submission';
import * as z from 'zod/mini';
import { actorOf, open } from '../../http/access';
import { clientOf } from '../../http/client';
import { sendStream, type RestApp } from '../../http/rest';
import type { InboxService } from './inbox.service';
import type { SubmissionService } from './submission.service';

export function submissionRoutes(app: RestApp, { submissions }: { submissions: SubmissionService }): void {
  app.post(
    apiPaths.contact,
    {
      config: { open: true, errorFields: { success: false } },
      schema: {
        summary: 'Sends an inquiry',
        headers: submissionHeadersSchema,
        body: enquirySchema,
        response: { 200: enquiryReceiptSchema },
      },
    },
    async (request) => {
      const sender = { client: clientOf(request), idempotencyKey: request.headers[idempotencyHeader] };
      return { success: true, message: await submissions.submitEnquiry(request.body, sender) } as const;
    },
  );

  app.post(
    apiPaths.reports,
    {
      ...open,
      schema: {
        summary: 'Submits a security report',
        headers: submissionHeadersSchema,
        body: reportSchema,
        response: { 201: storedReportSchema },
      },
    },
    async (request, reply) => {
      const sender = { client: clientOf(request), idempotencyKey: request.headers[idempotencyHeader] };
      return reply.code(201).send(await submissions.submitReport(request.body, sender));
    },
  );
}

const mediaTypes = { csv: 'text/csv', json: 'application/json' };

export function exportRoutes(app: RestApp, { inbox }: { inbox: InboxService }): void {
  app.get(
    inboxExportPath,
    {
      // An export is written to the activity log, so it is guarded like a POST.
      config: { permission: 'exports', changesState: true },
      exposeHeadRoute: false,
      schema: {
        summary: 'Exports every message',
        querystring: exportQuerySchema,
        produces: Object.values(mediaTypes),
        response: { 200: z.unknown() },
      },
    },
    async (request, reply) => {
      const { format } = request.query;
      const text = await inbox.export(format, actorOf(request));
      reply.header('content-disposition', `attachment; filename="inbox.${format}"`);
      return sendStream(reply, mediaTypes[format], text);
    },
  );
}
