import formbody from '@fastify/formbody';
import { filesField } from '@postern/contracts/attachments';
import { maxLength } from '@postern/contracts/limits';
import { fixedPaths } from '@postern/contracts/site-paths';
import type { FormValues } from '@postern/contracts/submission';
import type { FastifyInstance } from 'fastify';
import { open } from '../../http/access';
import { clientOf } from '../../http/client';
import { describeFailure } from '../../http/errors';
import { acceptMultipart, readFiles } from '../../http/multipart';
import type { PageSender } from '../../http/page-sender';
import { htmlType } from '../../http/prepared-response';
import { logRequests } from '../../http/request-log';
import type { PageContext } from '../../http/routes';
import { Refusal } from '../../platform/errors';
import type { PageDataService } from './page-data.service';
import type { PlainFormService, PlainPost } from './plain-form.service';

interface Services {
  readonly pages: PageSender;
  readonly pageData: PageDataService;
  readonly plainForms: PlainFormService;
}

interface PlainForm {
  /** The form is on this page, and is posted to its path. */
  readonly page: 'contact' | 'report';
  readonly successUrl: string;
  /** Only this field can make a form that a person filled in too large to read. */
  readonly longField: string;
  readonly submit: (post: PlainPost) => Promise<void>;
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
  { pages, pageData, plainForms }: Services,
  { log }: PageContext,
): Promise<void> {
  app.removeAllContentTypeParsers();
  await app.register(formbody, { parser: parseForm });
  acceptMultipart(app);
  logRequests(app, log);

  function addFormRoute({ page, successUrl, longField, submit }: PlainForm): void {
    const path = fixedPaths[page];
    app.post<{ Body: FormValues | undefined }>(path, {
      ...open,
      async handler(request, reply) {
        await submit({
          client: clientOf(request),
          files: readFiles(request),
          readValues: () => request.body ?? {},
        });
        return reply.redirect(successUrl, 303);
      },
      errorHandler(error, request, reply) {
        const { message, errors = {} } = describeFailure(error, reply, log);
        const tooLong = `${longField} must be at most ${maxLength.message.toLocaleString('en-US')} characters.`;
        const refusedForm = {
          values: request.body ?? {},
          errors,
          message: reply.statusCode === 413 && !(filesField in errors) ? tooLong : message,
        };
        pageData
          .viewOrLastKnown()
          .then((view) => pages.render(path, view.stateOf(view.contentOf(page), { refusedForm })))
          .then(
            (html) => reply.type(htmlType).send(html),
            (renderError: unknown) => reply.send(renderError),
          );
      },
    });
  }

  addFormRoute({
    page: 'contact',
    successUrl: '/contact?sent',
    longField: 'Message',
    submit: (post) => plainForms.submitEnquiry(post),
  });
  addFormRoute({
    page: 'report',
    successUrl: '/success',
    longField: 'Description',
    submit: (post) => plainForms.submitReport(post),
  });
}
