import { Readable } from 'node:stream';
import { enquiryReceived, enquirySchema, type EnquiryReceipt } from '@postern/contracts/enquiry';
import { exportQuerySchema, inboxExportPath } from '@postern/contracts/inbox';
import { apiPaths } from '@postern/contracts/paths';
import { reportSchema, type Report } from '@postern/contracts/report';
import { idempotencyHeader, idempotencyKeySchema } from '@postern/contracts/submission';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { validate } from '../../platform/errors';
import { open } from '../../http/access';
import { clientOf } from '../../http/client-of';
import type { InboxService } from './inbox.service';
import type { Sender, SubmissionService } from './submission.service';

function senderOf(request: FastifyRequest): Sender {
  return {
    client: clientOf(request),
    idempotencyKey: validate(idempotencyKeySchema, request.headers[idempotencyHeader]),
  };
}

export function submissionRoutes(
  app: FastifyInstance,
  { submissions }: { submissions: SubmissionService },
): void {
  app.post(
    apiPaths.contact,
    { config: { ...open.config, errorFields: { success: false } } },
    async (request): Promise<EnquiryReceipt> => {
      await submissions.submitEnquiry(validate(enquirySchema, request.body), senderOf(request));
      return { success: true, message: enquiryReceived };
    },
  );

  app.post(apiPaths.reports, open, async (request, reply): Promise<Report> => {
    const report = await submissions.submitReport(validate(reportSchema, request.body), senderOf(request));
    reply.code(201);
    return report;
  });
}

const mediaTypes = { csv: 'text/csv', json: 'application/json' };

export function exportRoutes(app: FastifyInstance, { inbox }: { inbox: InboxService }): void {
  // It writes to the activity log.
  app.get(
    inboxExportPath,
    { config: { changesState: true }, exposeHeadRoute: false },
    async (request, reply) => {
      const { format } = validate(exportQuerySchema, request.query);
      const text = Readable.from(await inbox.export(format, 'the admin'));
      return reply
        .type(`${mediaTypes[format]}; charset=utf-8`)
        .header('content-disposition', `attachment; filename="inbox.${format}"`)
        .send(text);
    },
  );
}
