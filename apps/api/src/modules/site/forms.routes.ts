import formbody from '@fastify/formbody';
import { enquirySchema } from '@postern/contracts/enquiry';
import { reportSchema } from '@postern/contracts/report';
import { parseFormValues, type FormValues } from '@postern/contracts/submission';
import type { FastifyInstance } from 'fastify';
import { open } from '../../http/access';
import { clientOf } from '../../http/client';
import { describeFailure } from '../../http/errors';
import type { PageSender } from '../../http/page-sender';
import { htmlType } from '../../http/prepared-response';
import { logRequests } from '../../http/request-log';
import type { PageContext } from '../../http/routes';
import { Refusal, validate } from '../../platform/errors';
import type { Sender, SubmissionService } from '../inbox/submission.service';
import type { PageDataService } from './page-data.service';

interface Services {
  readonly pages: PageSender;
  readonly pageData: PageDataService;
  readonly submissions: SubmissionService;
}

interface PlainForm {
  /** The form is on the page at this path, and is posted to the same path. */
  readonly path: string;
  readonly successUrl: string;
  readonly submit: (fields: unknown, sender: Sender) => Promise<unknown>;
}

/** Keeps the last value of a repeated field, where the plugin's own parser would give an array. */
function parseForm(text: string): FormValues {
  // The plugin turns bytes that are not UTF-8 into this character. A browser sends a real one percent-encoded.
  if (text.includes('\uFFFD')) throw new Refusal('invalid', 'The request body is not valid UTF-8.');
  return Object.fromEntries(new URLSearchParams(text));
}

/** Accepts the contact and report forms as a browser posts them without JavaScript. */
export async function formRoutes(
  app: FastifyInstance,
  { pages, pageData, submissions }: Services,
  { log }: PageContext,
): Promise<void> {
  app.removeAllContentTypeParsers();
  await app.register(formbody, { parser: parseForm });
  logRequests(app, log);

  function addFormRoute({ path, successUrl, submit }: PlainForm): void {
    app.post<{ Body: FormValues | undefined }>(path, {
      ...open,
      async handler(request, reply) {
        // A cached page cannot hold an idempotency key, so the same text on the same day counts as a repeat.
        const sender = { client: clientOf(request), idempotencyKey: `form ${pageData.today()}` };
        await submit(parseFormValues(request.body ?? {}), sender);
        return reply.redirect(successUrl, 303);
      },
      errorHandler(error, request, reply) {
        const { message, errors = {} } = describeFailure(error, reply, log);
        const refusedForm = { values: request.body ?? {}, errors, message };
        pages.render(path, { refusedForm }).then(
          (html) => reply.type(htmlType).send(html),
          (renderError: unknown) => reply.send(renderError),
        );
      },
    });
  }

  addFormRoute({
    path: '/contact',
    successUrl: '/contact?sent',
    submit: (fields, sender) => submissions.submitEnquiry(validate(enquirySchema, fields), sender),
  });
  addFormRoute({
    path: '/report',
    successUrl: '/success',
    submit: (fields, sender) => submissions.submitReport(validate(reportSchema, fields), sender),
  });
}
