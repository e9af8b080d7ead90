import formbody from '@fastify/formbody';
import { filesField } from '@postern/contracts/attachments';
import { maxLength } from '@postern/contracts/limits';
import { fixedPaths } from '@postern/contracts/site-paths';
import type { FormValues } from '@postern/contracts/submission';
import type { FastifyInstance } from 'fastify';
import { open } from '../../../http/access';
import { clientOf } from '../../../http/client';
import { describeFailure } from '../../../http/errors';
import { acceptMultipart, readFiles } from '../../../http/multipart';
import { htmlType } from '../../../http/prepared-response';
import { logRequests } from '../../../http/request-log';
import type { PageContext } from '../../../http/routes';
import type { Client } from '../../../platform/client';
import { Refusal } from '../../../platform/errors';
import { PlainPost } from '../services/plain-post';
import { caseParameter } from './case.routes';
import type { PageServices } from './services.routes';

interface PlainForm {
  /** The form is on this page, and is posted to its path. */
  readonly page: 'contact' | 'report';
  /** Only this field can make a form that a person filled in too large to read. */
  readonly longField: string;
  /** Gives the URL that confirms it. */
  readonly submit: (post: PlainPost, client: Client) => Promise<string>;
}

/** Keeps the last value of a repeated field, where the plugin's own parser would give an array. */
function parseForm(text: string): FormValues {
  // The plugin turns bytes that are not UTF-8 into this character. A browser sends a real one percent-encoded.
  if (text.includes('\uFFFD')) throw new Refusal('invalid', 'The request body is not valid UTF-8.');
  return Object.fromEntries(new URLSearchParams(text));
}

/** Makes a scope read forms, and nothing else. */
export async function acceptForms(scope: FastifyInstance, { log }: PageContext): Promise<void> {
  scope.removeAllContentTypeParsers();
  await scope.register(formbody, { parser: parseForm });
  acceptMultipart(scope);
  logRequests(scope, log);
}

/** Accepts the contact and report forms as a browser posts them without JavaScript. */
export function formRoutes(
  app: FastifyInstance,
  { pages, pageData, plainForms }: PageServices,
  { log }: PageContext,
): void {
  function addFormRoute({ page, longField, submit }: PlainForm): void {
    const path = fixedPaths[page];
    app.post<{ Body: FormValues | undefined }>(path, {
      ...open,
      async handler(request, reply) {
        const post = new PlainPost(request, readFiles(request));
        const successUrl = await submit(post, clientOf(request)).catch(async (error: unknown) => {
          request.body = await post.readRefusedValues(error);
          throw error;
        });
        // Our own form is multipart. A program that posts URL-encoded fields expects the bare path, and finds the rest in the body.
        const location = request.isMultipart() ? successUrl : successUrl.replace(/\?case=.*/, '');
        return reply.code(303).headers({ location, 'cache-control': 'no-store' }).send(successUrl);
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
    longField: 'Message',
    submit: (post, client) => plainForms.submitEnquiry(post, client).then(() => '/contact?sent'),
  });
  addFormRoute({
    page: 'report',
    longField: 'Description',
    submit: async (post, client) =>
      `${fixedPaths.success}?${caseParameter}=${await plainForms.submitReport(post, client)}`,
  });
}
