import { enquiryReceived, enquirySchema, type EnquiryReceipt } from '@postern/contracts/enquiry';
import { apiPaths } from '@postern/contracts/paths';
import { reportSchema, type Report } from '@postern/contracts/report';
import { idempotencyHeader, idempotencyKeySchema } from '@postern/contracts/submission';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { validate } from '../../refusal';
import { open } from '../../server/access';
import { clientOf } from '../../server/client-of';
import type { Services } from '../../services';
import type { Sender } from './submission.service';

function senderOf(request: FastifyRequest): Sender {
  return {
    client: clientOf(request),
    idempotencyKey: validate(idempotencyKeySchema, request.headers[idempotencyHeader]),
  };
}

export function inboxRoutes(app: FastifyInstance, { submissions }: Services): void {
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
