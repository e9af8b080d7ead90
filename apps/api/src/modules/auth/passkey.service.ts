import { authPaths, type Assertion, type Attestation, type QrCode } from '@postern/contracts/auth';
import { lifetimeMs, rateLimits } from '@postern/contracts/limits';
import type {
  PublicKeyCredentialCreationOptionsJSON,
  PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/server';
import { toString as drawQrCode } from 'qrcode';
import type { Client } from '../../platform/client';
import { later, type Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import type { Database } from '../../db/database';
import { Refusal } from '../../platform/errors';
import type { ActivityService } from '../activity/activity.service';
import type { LimitService } from '../limits/limit.service';
import { lockOrCreateAdmin } from './lock-admin';
import { Admin, Passkey } from './auth.entity';
import type { ChallengeService } from './challenge.service';
import { choosePasskeyName, describeClient } from './device';
import { RelyingParty } from './relying-party';
import type { SessionService } from './session.service';
import type { TokenService } from './token.service';

/** A browser, and what its cookies say. */
export interface Caller {
  readonly client: Client;
  readonly sessionId: string;
  readonly signedInAt: Date | undefined;
  readonly enrollToken: string | undefined;
  readonly challengeTicket: string | undefined;
}

interface Dependencies {
  readonly activity: ActivityService;
  readonly challenges: ChallengeService;
  readonly limits: LimitService;
  readonly sessions: SessionService;
  readonly tokens: TokenService;
}

export interface Ceremony<Options> {
  readonly options: Options;
  readonly challengeTicket: string;
}

export class PasskeyService {
  private readonly party: RelyingParty;

  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {
    this.party = new RelyingParty(config.site);
  }

  async hasPasskeys(): Promise<boolean> {
    return (await this.db.read((em) => em.count(Passkey))) > 0;
  }

  /** False for an enrolling browser too, so that its login page registers. */
  async hasCredentials(caller: Caller): Promise<boolean> {
    return !(await this.enrollment(caller)) && (await this.hasPasskeys());
  }

  /** Lets the operator carry on from a phone. */
  async createQrCode(caller: Caller): Promise<QrCode> {
    const token = await this.enrollment(caller);
    const url = token
      ? this.deps.tokens.buildLink('enroll', token)
      : this.config.site.publicUrl + authPaths.login;
    const svg = await drawQrCode(url, { type: 'svg' });
    return {
      qrCode: `data:image/svg+xml;base64,${Buffer.from(svg).toString('base64')}`,
      hasCredentials: !token && (await this.hasPasskeys()),
    };
  }

  /** Undefined when this browser should register instead. */
  async beginLogin(caller: Caller): Promise<Ceremony<PublicKeyCredentialRequestOptionsJSON> | undefined> {
    if (!(await this.hasCredentials(caller))) return undefined;
    const options = await this.party.requestOptions();
    return {
      options,
      challengeTicket: await this.deps.challenges.store('login', options.challenge, caller.client),
    };
  }

  finishLogin(caller: Caller, assertion: Assertion): Promise<void> {
    return this.deps.limits.countIfFails(rateLimits.failedSignIn, caller.client, async () => {
      const failure = new Refusal('unauthenticated', 'Failed to verify authentication');
      const challenge = await this.deps.challenges.consume('login', caller.challengeTicket);
      const passkey = await this.db.read((em) => em.findOne(Passkey, { id: assertion.id }));
      if (!challenge || !passkey) throw failure;
      const counter = await this.party.verifyAssertion(assertion, challenge, passkey);
      if (counter === undefined) throw failure;
      const use = { counter, lastUsedAt: this.clock() };
      const unchanged = { id: passkey.id, counter: passkey.counter };
      if ((await this.db.write((tx) => tx.nativeUpdate(Passkey, unchanged, use))) !== 1) throw failure;
    });
  }

  /**
   * Refuses a browser that may not add a passkey. Having none stored gives nobody that right.
   * @returns the enrollment token that gives the right, if it is not a fresh sign-in
   */
  async authorizeRegistration(caller: Caller): Promise<string | undefined> {
    const token = await this.enrollment(caller);
    const isFresh = caller.signedInAt && later(caller.signedInAt, lifetimeMs.freshSignIn) > this.clock();
    if (!token && !isFresh) throw this.needsEnrollment();
    return token;
  }

  async beginRegistration(caller: Caller): Promise<Ceremony<PublicKeyCredentialCreationOptionsJSON>> {
    await this.authorizeRegistration(caller);
    const options = await this.party.creationOptions(
      await this.db.write((tx) => lockOrCreateAdmin(this.db, tx, this.clock())),
      await this.db.read((em) => em.findAll(Passkey)),
    );
    return {
      options,
      challengeTicket: await this.deps.challenges.store('register', options.challenge, caller.client),
    };
  }

  async finishRegistration(caller: Caller, attestation: Attestation): Promise<void> {
    const token = await this.authorizeRegistration(caller);
    await this.deps.limits.countIfFails(rateLimits.failedSignIn, caller.client, async () => {
      const failure = new Refusal('invalid', 'Failed to verify registration');
      const challenge = await this.deps.challenges.consume('register', caller.challengeTicket);
      const credential = challenge && (await this.party.verifyAttestation(attestation, challenge));
      if (!credential) throw failure;
      await this.db.write(async (tx) => {
        await this.db.lock(tx, 'admin');
        if (token && !(await this.deps.tokens.spend(tx, 'enroll', token))) throw this.needsEnrollment();
        // A reset may have ended the session since this request began.
        if (!token && !(await this.deps.sessions.isFresh(tx, caller.sessionId))) throw this.needsEnrollment();
        if ((await tx.count(Passkey, { id: credential.id })) > 0) throw failure;
        const taken = (await tx.findAll(Passkey)).map(({ name }) => name);
        tx.create(Passkey, {
          ...credential,
          name: choosePasskeyName(caller.client, taken),
          host: this.party.id,
          createdAt: this.clock(),
        });
        this.deps.activity.record(tx, 'Added a passkey', describeClient(caller.client));
      });
    });
  }

  /** Revokes every way in: passkeys, sessions, unused links and the recovery password. */
  reset(): Promise<void> {
    return this.db.write(async (tx) => {
      await this.db.lock(tx, 'admin');
      await tx.nativeDelete(Passkey, {});
      await tx.nativeUpdate(Admin, {}, { password: null });
      await this.deps.sessions.endAll(tx);
      await this.deps.tokens.revokeAll(tx);
      this.deps.activity.record(tx, 'Revoked every passkey and session', 'From the command line');
    });
  }

  private async enrollment({ enrollToken }: Caller): Promise<string | undefined> {
    return (await this.deps.tokens.allowsEnrollment(enrollToken)) ? enrollToken : undefined;
  }

  private needsEnrollment(): Refusal {
    const command = `${this.config.command} admin enroll`;
    return new Refusal(
      'forbidden',
      `Adding a passkey takes an enrollment link. On the server, run: ${command}`,
    );
  }
}
