import { successSchema } from '@postern/contracts/auth';
import { idempotencyHeader, submissionHeadersSchema } from '@postern/contracts/submission';
import { idParamsSchema, replySchema, threadApiPaths } from '@postern/contracts/thread';
import * as z from 'zod/mini';
import { actorOf } from '../../../http/access';
import {
  acceptMultipart,
  jsonOrMultipart,
  readFields,
  readFiles,
  validatesOwnBody,
} from '../../../http/multipart';
import type { RestApp } from '../../../http/rest';
import { sendFile } from '../../../http/send-file';
import type { AttachmentService } from '../message/attachment.service';
import type { ReplyService } from './reply.service';

interface Services {
  readonly attachments: AttachmentService;
  readonly replies: ReplyService;
}

export function threadRoutes(app: RestApp, { attachments, replies }: Services): void {
  acceptMultipart(app);
  app.post(
    threadApiPaths.reply,
    {
      ...validatesOwnBody,
      config: { permission: 'inquiries' },
      schema: {
        summary: 'Sends a reply to a message',
        consumes: jsonOrMultipart,
        params: idParamsSchema,
        headers: submissionHeadersSchema,
        body: replySchema,
        response: { 200: successSchema },
      },
    },
    async (request) => {
      const reply = { id: request.params.id, idempotencyKey: request.headers[idempotencyHeader] };
      await replies.send(
        { ...reply, files: readFiles(request), readFields: () => readFields(request) },
        actorOf(request),
      );
      return { success: true } as const;
    },
  );

  app.get(
    threadApiPaths.file,
    {
      config: { permission: 'inquiries' },
      schema: {
        summary: 'Downloads a file of a message',
        params: idParamsSchema,
        produces: ['application/octet-stream'],
        response: { 200: z.unknown() },
      },
    },
    async (request, reply) => sendFile(reply, await attachments.open(request.params.id, actorOf(request))),
  );
}
