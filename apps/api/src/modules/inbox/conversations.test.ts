// Plays out whole conversations at random. Each mail has a word of its own, by which its text is traced.
import { findOwnWords } from '@postern/contracts/quoted-text';
import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import fc from 'fast-check';
import { buildBounce, startFirm } from '../../testing/mailed-firm';
import { enquiry, report } from '../../testing/samples';
import { databases } from '../../testing/test-app';

allTestsNeed('dovecot');

const stepCount = 60;
const seeds = Array.from({ length: process.env.FUZZ_SECONDS ? 15 : 1 }, (_, index) => index);
const findWords = (text) => text.toLowerCase().match(/zq\d+qz/g) ?? [];

class Conversations {
  /** Holds each mail that the product must have, as `{ word, author, people, id, text, ... }`. */
  mails = [];
  pages = [];
  count = 0;

  constructor(firm, member, seed) {
    const numbers = fc.sample(fc.noBias(fc.nat(1e6)), { seed, numRuns: 20 * stepCount });
    Object.assign(this, firm, { member, pick: (items) => items[numbers.pop() % items.length] });
  }

  newPerson(role) {
    return `${role}${++this.count}@${role}${this.count}.example.com`;
  }

  record(fields, parent) {
    const word = `zq${++this.count}qz`;
    const quoted = parent
      ? `\n\nOn Monday, ${parent.author} wrote:\n${parent.text.replace(/^/gm, '> ')}`
      : '';
    const subject = parent ? `Re: ${parent.subject.replace('Re: ', '')}` : `Topic ${this.count}`;
    const mail = {
      word,
      text: word + quoted,
      subject,
      id: `<${this.count}@example.com>`,
      people: [],
      ...fields,
    };
    mail.isReport ||= parent?.isReport;
    this.mails.push(mail);
    return mail;
  }

  deliver(fields, parent, headers = {}, folder = 'INBOX') {
    const { author, people, subject, id, text } = this.record(fields, parent);
    const all = {
      From: author,
      Cc: people.join(),
      Subject: subject,
      'Message-ID': id,
      'In-Reply-To': parent?.id,
    };
    return this.receiveWith({ folder }, buildMail({ ...all, ...headers }, text));
  }

  pickMail(isFit) {
    return this.pick(this.mails.filter((mail) => mail.id && !mail.isOther && isFit(mail)));
  }

  async pickThread(kind) {
    return this.pick((await this.app.messages()).filter((message) => !kind || message.kind === kind));
  }

  outsiders({ author, people }) {
    return [author, ...people].filter((address) => address !== this.member.email);
  }

  /** Maps each word to the places where it is someone's own. */
  async listPlaces() {
    const rows = await this.app.sql(
      'select id, body as text from message union all select message_id, text from thread_entry',
    );
    return rows.flatMap(({ id, text }) => findWords(findOwnWords(text)).map((word) => ({ word, id })));
  }

  steps = {
    form: () => {
      const { author, text } = this.record({ author: this.newPerson('buyer'), id: undefined });
      return this.app.browser({ address: `192.0.2.${this.count}` }).post('/api/contact', {
        ...enquiry,
        email: author,
        message: `${text} ${'q'.repeat(this.count + 5)}`,
      });
    },
    reportForm: async () => {
      const { author, text } = this.record({
        author: this.newPerson('finder'),
        id: undefined,
        isReport: true,
        isForPage: true,
      });
      const fields = {
        ...report,
        contactEmail: author,
        description: `${text} is a flaw in the sample login`,
      };
      this.pages.push(new URL((await this.app.visitor.post('/api/reports', fields)).json().caseUrl).pathname);
    },
    firstMail: () => this.deliver({ author: this.newPerson('buyer'), people: [this.newPerson('copied')] }),
    securityMail: () =>
      this.deliver({ author: this.newPerson('finder'), isReport: true }, undefined, {
        To: 'security@example.com',
      }),
    newsletter: () =>
      this.deliver({ author: this.newPerson('vendor'), isOther: true }, undefined, {
        'List-Id': '<news.example.org>',
      }),
    forward: () => {
      const { author, subject, text } = this.record({ author: this.newPerson('buyer'), id: undefined });
      const block = `---------- Forwarded message ---------\nFrom: <${author}>\nDate: Mon, Jan 4, 2027 at 9:00 AM\nSubject: ${subject}\nTo: <${this.member.email}>`;
      return this.receive(
        buildMail({ From: this.member.email, Subject: `Fwd: ${subject}` }, `${block}\n\n${text}`),
      );
    },
    mailWithoutKey: () => {
      const earlier = this.pick(this.mails.filter(({ author }) => /^(?:buyer|finder)/.test(author)));
      return (
        earlier && this.deliver({ author: earlier.author, isReport: earlier.author.startsWith('finder') })
      );
    },
    answer: () => {
      const parent = this.pickMail((mail) => this.outsiders(mail).length > 0);
      if (!parent) return undefined;
      const author = this.pick(this.outsiders(parent));
      const people = this.outsiders(parent).filter((address) => address !== author);
      return this.deliver(
        { author, people, isNote: parent.isNote, isForPage: author.startsWith('finder') },
        parent,
      );
    },
    colleagueReplies: () => {
      const parent = this.pickMail((mail) => !mail.isNote && this.outsiders(mail).length > 0);
      const fields = parent && { author: this.member.email, people: this.outsiders(parent) };
      return parent && this.deliver(fields, parent, {}, this.pick(['INBOX', 'Sent']));
    },
    askLawyer: () => {
      const parent = this.pickMail(() => true);
      return (
        parent &&
        this.deliver({ author: this.member.email, people: [this.newPerson('lawyer')], isNote: true }, parent)
      );
    },
    reply: async () => {
      const thread = await this.pickThread();
      if (!thread) return;
      const { ways, to, cc, subject } = (await this.read(thread.id)).replyDraft;
      const [via] = ways;
      const mail = this.record({
        author: this.member.email,
        subject,
        isReport: thread.kind === 'report',
        isForPage: via === 'link',
      });
      const sent = await this.send(thread.id, {
        text: mail.text,
        via,
        ...(via === 'mail' && { to: to.join(), cc: cc.join(), subject }),
      });
      Object.assign(mail, {
        id: sent.messageId,
        people: sent.recipients,
        text: via === 'link' ? 'An answer waits' : mail.text,
      });
      if (this.pick([true, false, false]))
        await this.receive(buildBounce(sent, { [this.pick(sent.recipients)]: 'failed' }));
    },
    merge: async () => {
      const [one, other] = [await this.pickThread('enquiry'), await this.pickThread('enquiry')];
      if (one?.id !== other?.id) await this.operator.mutate('inbox.merge', { id: one.id, otherId: other.id });
    },
    split: async () => {
      const entries = (await this.app.messages()).flatMap(({ id, thread }) =>
        thread
          .filter(({ mergedId, reason }) => mergedId || reason === 'address')
          .map((entry) => ({ id, entryId: entry.id })),
      );
      if (entries.length > 0) await this.operator.mutate('inbox.split', this.pick(entries));
    },
    erase: async () => {
      const email = this.pick(this.mails.flatMap((mail) => this.outsiders(mail)));
      if (!email) return;
      const before = await this.listPlaces();
      await this.operator.mutate('privacy.erase', { email });
      const dump = await this.dump();
      const remainingIds = (await this.app.sql('select id from message')).map(({ id }) => id);
      const isGone = ({ word, author, people, isNote }) =>
        author === email ||
        (author === this.member.email && !isNote && people.every((address) => address === email)) ||
        // What the firm and its advisers wrote goes with a thread that had nobody else in it.
        ((isNote || author === this.member.email) &&
          !remainingIds.includes(before.find((place) => place.word === word).id));
      const traces = [email, ...this.mails.filter(({ author }) => author === email).map(({ word }) => word)];
      expect(dump.split('\n').filter((line) => traces.some((trace) => line.includes(trace)))).toEqual([]);
      const erasedWords = this.mails.filter(isGone).map(({ word }) => word);
      // The others still have the erased words in their own mail programs, and go on quoting them.
      this.mails = this.mails
        .filter(({ word }) => !erasedWords.includes(word))
        .map((mail) => ({ ...mail, people: mail.people.filter((address) => address !== email) }));
    },
  };

  async check() {
    const places = (await this.listPlaces()).map(({ word }) => word);
    expect(places.toSorted()).toEqual(this.mails.map(({ word }) => word).sort());

    const ofReports = this.mails.filter(({ isReport }) => isReport).map(({ word }) => word);
    const inquiries = (await this.app.messages()).filter(({ kind }) => kind === 'enquiry');
    const listed = await this.member.query('inbox.list', {});
    expect(findWords(JSON.stringify([inquiries, listed])).filter((word) => ofReports.includes(word))).toEqual(
      [],
    );

    const forPages = this.mails
      .filter(({ isForPage, isNote }) => isForPage && !isNote)
      .map(({ word }) => word);
    for (const path of this.pages) {
      const { body } = await this.app.browser({ address: `198.51.100.${this.count}` }).get(path);
      expect(findWords(body).filter((word) => !forPages.includes(word))).toEqual([]);
    }
  }
}

test.each(databases.flatMap((database, index) => seeds.map((seed) => [database, 2 * seed + index])))(
  'on %s with seed %d, each mail is in one place, reports and notes stay guarded, and an erasure takes one person’s words',
  async (database, seed) => {
    const firm = await startFirm(database);
    const world = new Conversations(firm, await firm.app.colleague('Sample Member', 'member'), seed);
    const names = [
      ...Object.keys(world.steps),
      'answer',
      'answer',
      'answer',
      'reply',
      'reply',
      'colleagueReplies',
    ];
    const taken = [];
    for (let count = 0; count < stepCount; count++) {
      taken.push(world.pick(names));
      try {
        await world.steps[taken.at(-1)]();
        await world.check();
      } catch (error) {
        throw Object.assign(error, { message: `After ${taken.join(', ')}:\n${error.message}` });
      }
    }
    expect(new Set(taken).size).toBeGreaterThan(10);
  },
  180_000,
);
