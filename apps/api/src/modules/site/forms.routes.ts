import { enquirySchema } from '@postern/contracts/enquiry';
import { reportSchema } from '@postern/contracts/report';
import { parseFormValues, type FormValues } from '@postern/contracts/submission';
import type { FastifyInstance } from 'fastify';
import type { Sender } from '../inbox/submission.service';
import { validate } from '../../platform/errors';
import { open } from '../../http/access';
import { acceptForms } from '../../http/bodies';
import { clientOf } from '../../http/client';
import { describeFailure } from '../../http/errors';
import { logRequests } from '../../http/request-log';
import type { ServerParts } from './parts';
import type { PageMaker } from './page-maker';
import { htmlType } from '../../http/prepared-response';

/** The two forms as a browser posts them without JavaScript. */
export function plainFormRoutes(
  scope: FastifyInstance,
  { services, log }: ServerParts,
  pages: PageMaker,
): void {
  acceptForms(scope);
  logRequests(scope, log);

  function form(
    path: string,
    onward: string,
    submit: (fields: unknown, sender: Sender) => Promise<unknown>,
  ): void {
    scope.post<{ Body: FormValues | undefined }>(path, {
      ...open,
      async handler(request, reply) {
        // A cached page can hold no key of its own, so the same text on the same day is a repeat.
        const sender = { client: clientOf(request), idempotencyKey: `form ${pages.today()}` };
        await submit(parseFormValues(request.body ?? {}), sender);
        return reply.redirect(onward, 303);
      },
      errorHandler(error, request, reply) {
        const { message, errors = {} } = describeFailure(error, reply, log);
        const refusedForm = { values: request.body ?? {}, errors, message };
        pages.html(path, { refusedForm }).then(
          (page) => reply.type(htmlType).send(page),
          (fault: unknown) => reply.send(fault),
        );
      },
    });
  }

  const { submissions } = services;
  form('/contact', '/contact?sent', (fields, sender) =>
    submissions.submitEnquiry(validate(enquirySchema, fields), sender),
  );
  form('/report', '/success', (fields, sender) =>
    submissions.submitReport(validate(reportSchema, fields), sender),
  );
}
