import {
  adminAccountSchema,
  assertionSchema,
  attestationSchema,
  authApiPaths,
  bypassSchema,
  enrollSchema,
  type AuthStatus,
} from '@postern/contracts/auth';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { validate } from '../../platform/errors';
import { open, openAction, signedInAt } from '../../http/access';
import { clientOf } from '../../http/client-of';
import type { RouteContext } from '../../http/routes';
import type { AccountService } from './account.service';
import type { Caller, Ceremony, PasskeyService } from './passkey.service';
import type { SessionService, SignInMethod } from './session.service';
import type { TokenService } from './token.service';

interface Services {
  readonly account: AccountService;
  readonly passkeys: PasskeyService;
  readonly sessions: SessionService;
  readonly tokens: TokenService;
}

async function openSession(
  request: FastifyRequest,
  sessions: SessionService,
  method: SignInMethod,
): Promise<void> {
  await request.session.regenerate();
  const signedInAt = await sessions.open(request.session.sessionId, method, clientOf(request));
  request.session.signedInAt = signedInAt.getTime();
  // Left to itself, the plugin sends no Secure cookie behind a proxy that it does not trust.
  await request.session.save();
}

const done = { success: true } as const;

export function authRoutes(
  app: FastifyInstance,
  { account, passkeys, sessions, tokens }: Services,
  { cookies }: RouteContext,
): void {
  const callerOf = (request: FastifyRequest): Caller => ({
    client: clientOf(request),
    sessionId: request.session.sessionId,
    signedInAt: signedInAt(request),
    enrollToken: cookies.enroll.read(request),
    challengeTicket: cookies.challenge.read(request),
  });

  const begin = <Options>(reply: FastifyReply, { options, challengeTicket }: Ceremony<Options>): Options => {
    cookies.challenge.set(reply, challengeTicket);
    return options;
  };

  app.get(authApiPaths.status, open, async (request): Promise<AuthStatus> => ({
    isAuthenticated: signedInAt(request) !== undefined,
    hasCredentials: await passkeys.hasCredentials(callerOf(request)),
  }));

  app.get(authApiPaths.qrCode, open, (request) => passkeys.createQrCode(callerOf(request)));

  app.get(authApiPaths.loginOptions, openAction, async (request, reply) => {
    const ceremony = await passkeys.beginLogin(callerOf(request));
    if (ceremony) return begin(reply, ceremony);
    return reply.code(400).send({ shouldRegister: true, message: 'Register a passkey first.' });
  });

  app.post(authApiPaths.login, open, async (request, reply) => {
    await passkeys.finishLogin(callerOf(request), validate(assertionSchema, request.body));
    await openSession(request, sessions, 'a passkey');
    cookies.challenge.clear(reply);
    return done;
  });

  app.get(authApiPaths.registerOptions, openAction, async (request, reply) =>
    begin(reply, await passkeys.beginRegistration(callerOf(request))),
  );

  app.post(
    authApiPaths.register,
    // Before the body is read, so that a stranger gets 403 whatever they send.
    { ...open, onRequest: async (request) => void (await passkeys.authorizeRegistration(callerOf(request))) },
    async (request, reply) => {
      await passkeys.finishRegistration(callerOf(request), validate(attestationSchema, request.body));
      // Adding a passkey to a session proves nothing new, so it must not make that sign-in fresh again.
      if (!signedInAt(request)) await openSession(request, sessions, 'a passkey');
      cookies.challenge.clear(reply);
      cookies.enroll.clear(reply);
      return done;
    },
  );

  app.get(authApiPaths.bypass, openAction, async (request) => {
    await tokens.spendSignIn(validate(bypassSchema, request.query).secret, clientOf(request));
    await openSession(request, sessions, 'a one-time link');
    return done;
  });

  app.post(authApiPaths.enroll, open, async (request, reply) => {
    const { token } = validate(enrollSchema, request.body);
    await tokens.checkEnrollment(token, clientOf(request));
    cookies.enroll.set(reply, token);
    return done;
  });

  app.post(authApiPaths.recover, open, async (request) => {
    await account.recover(validate(adminAccountSchema, request.body), clientOf(request));
    return done;
  });

  // Open, so that logging out of a session that has just expired is no error.
  app.post(authApiPaths.logout, open, async (request, reply) => {
    if (signedInAt(request)) await request.session.destroy();
    cookies.session.clear(reply);
    cookies.enroll.clear(reply);
    return done;
  });
}
