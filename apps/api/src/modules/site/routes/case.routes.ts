import type { PageData } from '@postern/contracts/site';
import { casePrefix } from '@postern/contracts/site-paths';
import type { FormValues } from '@postern/contracts/submission';
import { idParamsSchema } from '@postern/contracts/thread';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { clientOf } from '../../../http/client';
import { describeFailure } from '../../../http/errors';
import { readFiles } from '../../../http/multipart';
import type { PageContext } from '../../../http/routes';
import { sendFile } from '../../../http/send-file';
import { validate } from '../../../platform/errors';
import type { LinkHolder } from '../../inbox/thread/case.service';
import { PlainPost } from '../services/plain-post';
import type { PageServices } from './services.routes';

interface CaseRoute {
  Params: { token?: string; id?: string };
  Body: FormValues | undefined;
}

type CaseRequest = FastifyRequest<CaseRoute>;

/** Without JavaScript, the confirmation page gets the token in this parameter. */
export const caseParameter = 'case';

/** Every answer whose URL holds a token has these headers. */
export const privateHeaders = {
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex',
  'cache-control': 'no-store',
  // However nginx is set up, it must not write a decrypted page to its disk.
  'x-accel-buffering': 'no',
};

const holderOf = (request: CaseRequest): LinkHolder => ({
  token: request.params.token ?? '',
  client: clientOf(request),
});

/** Adds the page on which a report's sender follows it. The scope must accept forms. */
export function caseRoutes(
  app: FastifyInstance,
  { cases, pages, pageData }: PageServices,
  { log }: PageContext,
): void {
  async function sendPage(reply: FastifyReply, data: PageData): Promise<void> {
    const view = await pageData.viewOrLastKnown();
    return pages.sendUncached(reply, casePrefix, view.stateOf(view.contentOf('case'), data));
  }

  const options = {
    // Another site cannot post without the token. Checking the origin would fail, because this page sends none.
    config: { open: true, quiet: true, changesState: false },
    onRequest(_request: FastifyRequest, reply: FastifyReply, done: () => void): void {
      reply.headers(privateHeaders);
      done();
    },
  } as const;

  /** Answers with the page that says why, if `work` fails. */
  const explaining =
    (work: (request: CaseRequest, reply: FastifyReply, post: PlainPost) => Promise<unknown>) =>
    async (request: CaseRequest, reply: FastifyReply): Promise<unknown> => {
      const post = new PlainPost(request, readFiles(request));
      try {
        return await work(request, reply, post);
      } catch (error) {
        if (reply.sent) throw error;
        const values = await post.readRefusedValues(error);
        const { message, errors = {} } = describeFailure(error, reply, log);
        const mayRetry = request.method === 'POST' && reply.statusCode !== 404;
        return sendPage(reply, {
          case: mayRetry ? await cases.read(holderOf(request)).catch(() => undefined) : undefined,
          refusedForm: { values, errors, message },
        });
      }
    };

  const show = explaining(async (request, reply) =>
    sendPage(reply, { case: await cases.read(holderOf(request)) }),
  );
  for (const path of [':token', ':token/', '*']) app.get<CaseRoute>(casePrefix + path, options, show);

  app.post<CaseRoute>(
    `${casePrefix}:token`,
    options,
    explaining(async (request, reply, post) => {
      const holder = holderOf(request);
      await cases.add(holder, post.readFiles(), () => post.readValues());
      return reply.redirect(`${casePrefix}${holder.token}#latest`, 303);
    }),
  );

  app.get<CaseRoute>(
    `${casePrefix}:token/files/:id`,
    options,
    explaining(async (request, reply) =>
      sendFile(reply, await cases.openFile(holderOf(request), validate(idParamsSchema, request.params).id)),
    ),
  );
}
