import { enquirySchema } from '@postern/contracts/enquiry';
import { reportSchema } from '@postern/contracts/report';
import { fromForm, type FormValues } from '@postern/contracts/submission';
import type { FastifyInstance } from 'fastify';
import { siteDayIn } from '../../clock';
import type { Sender } from '../../modules/inbox/submission.service';
import { validate } from '../../refusal';
import { open } from '../access';
import { acceptForms } from '../bodies';
import { clientOf } from '../client-of';
import { describeFailure } from '../errors';
import { logRequests } from '../request-log';
import type { ServerParts } from '../server';
import { baseState } from './page-state';
import { htmlType } from './representation';

/** The two forms as a browser posts them without JavaScript. */
export function plainFormRoutes(scope: FastifyInstance, { config, services, site, log }: ServerParts): void {
  const siteDay = siteDayIn(config.site.timeZone);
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
        const sender = { client: clientOf(request), idempotencyKey: `form ${siteDay(services.clock())}` };
        await submit(fromForm(request.body ?? {}), sender);
        return reply.redirect(onward, 303);
      },
      errorHandler(error, request, reply) {
        const { message, errors = {} } = describeFailure(error, reply, log);
        const refusedForm = { values: request.body ?? {}, errors, message };
        const state = { ...baseState(config, siteDay(services.clock())), refusedForm };
        site.renderer.renderPage(path, state).then(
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
