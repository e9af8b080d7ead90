import { flood, fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { splitQuotes } from './quoted-text';

test.each([
  [
    'Gmail',
    'Yes.\n\nOn Tue, Mar 10, 2026 at 9:00 AM Sample Firm <\nsite@example.com> wrote:\n\n> Shall we?\n>\n> Sample',
    ['Yes.'],
  ],
  ['Apple Mail', 'Yes.\n\n> On Mar 10, 2026, at 09:00, Sample Firm wrote:\n> \n> Shall we?', ['Yes.']],
  [
    'Outlook',
    'Yes.\n--\nBest regards,\n\n________________________________\nFrom: Sample\nSent: Tuesday\n\nShall we?',
    ['Yes.\n--\nBest regards,'],
  ],
  ['answers between quotes', '> When?\nMarch.\n> Where?\nHere.', ['March.', 'Here.']],
  ['a forwarded mail', 'From: Sample\nDate: Tuesday\n\nText', ['From: Sample\nDate: Tuesday\n\nText']],
])('%s: only the quoted history is folded, and nothing is dropped', (_, mail, shown) => {
  const passages = splitQuotes(mail);
  expect(passages.filter(({ isQuoted }) => !isQuoted).map(({ text }) => text.trim())).toEqual(shown);
  expect(
    passages
      .map(({ text }) => text)
      .join('')
      .trim(),
  ).toBe(mail);
});

const listOwnWords = (mail) =>
  splitQuotes(mail).flatMap(({ text, isQuoted }) => (isQuoted ? [] : text.trim()));
const firm = 'Sample Firm <site@example.com>';
const outlookHead = `From: ${firm}\nSent: Monday, January 4, 2027 9:00 AM\nTo: Sample\nSubject: Offer`;

test.each([
  `Från: ${firm}\nSkickat: den 4 januari 2027 09:00\nTill: Sample\nÄmne: Offert`,
  `Van: ${firm}\nVerzonden: maandag 4 januari 2027 09:00\nAan: Sample\nOnderwerp: Offerte\nUrgentie: Hoog`,
  `De\u00A0: ${firm}\nEnvoyé\u00A0: lundi 4 janvier 2027 09:00\nÀ\u00A0: Sample\nObjet\u00A0: Offre`,
  `*Von:* Sample Firm\n*Gesendet:* Montag, 4. Januar 2027 09:00\n*An:* Sample\n*Betreff:* Angebot`,
  `-----Messaggio originale-----\nDa: Sample Firm\nInviato: lunedì`,
  `Od: ${firm}\n\nWysłano: 4 stycznia 2027 09:00\n\nDo: Sample\n\nTemat: Oferta`,
  `От: ${firm}\nОтправлено: 4 января 2027 г. 9:00\nКому: Sample\nТема: Offer`,
  `差出人: ${firm}\n送信日時: 2027年1月4日 9:00\n宛先: Sample\n件名: Offer`,
  `Saatja: ${firm}\nSaadetud: 4. jaanuar 2027 09:00\nAdressaat: Sample\nTeema: Offer`,
  `${'_'.repeat(32)}\nNo: ${firm}\nNosūtīts: 2027. gada 4. janvāris 09:00\nKam: Sample\nTēma: Offer`,
  `-----Original Message-----`,
  `On Monday, January 4, 2027 at 09:00:00 AM GMT, ${firm} wrote:`,
])('all below %j is folded', (head) => {
  expect(listOwnWords(`Yes.\n\n${head}\n\nOur offer.\n\nRegards`)).toEqual(['Yes.']);
});

test.each([
  `Den mån 4 jan. 2027 kl 09:00 skrev ${firm}:`,
  `Op ma 4 jan 2027 om 09:00 schreef Sample Firm <\nsite@example.com>:`,
  `Le lun. 4 janv. 2027 à 09:00, ${firm} a\nécrit :`,
  `Am 04.01.27 um 09:00 schrieb Sample Firm:`,
  `pon., 4 sty 2027 o 09:00 ${firm} napisał(a):`,
  `${firm} 于2027年1月4日周一 09:00写道：`,
  `${firm} schrieb am Mo., 4. Jan. 2027,\n09:00:`,
])('%j is folded with its quotation, and a postscript is not', (line) => {
  expect(listOwnWords(`Yes.\n\n${line}\n\n> Our offer.\n\nPS: In March.`)).toEqual(['Yes.', 'PS: In March.']);
});

test.each([
  'The window:\n\nFrom: 4 January 2027 09:00\nTo: 8 January 2027 17:00\n\nThanks',
  'The range:\n\nFrom: 192.0.2.1\nTo: 192.0.2.99\nDate: 4 January 2027\n\nThanks',
  'Details:\n\nContact: Sample <a@example.com>\nStart: 4 January 2027 09:00\nScope: Web\nBudget: Open\n\nThanks',
  'We have\n> 500 hosts\nin all.',
  'Hello.\n\nPlease send these by 4 January 2027 09:00 to Sample <a@example.com>:\n\n- The offer',
])('a person’s own %j is not folded', (mail) => {
  expect(listOwnWords(mail)).toEqual([mail]);
});

test.each([
  [`Hello.\n\n${outlookHead}\n\n> When?\nMarch.\n> Where?\nHere.`, ['Hello.', 'March.', 'Here.']],
  [
    `My answers are below.\n\n${outlookHead}\n\nWhen? March.\n\n${outlookHead}\n\nOlder.`,
    ['My answers are below.', 'When? March.'],
  ],
  [`Yes.\n\n${outlookHead}\n\nOur offer.\n\nP.S. In March.`, ['Yes.', 'P.S. In March.']],
  [`Yes.\n\n${outlookHead}\n\nOur offer.\n\n[A file is left out.]`, ['Yes.', '[A file is left out.]']],
  [
    `We got this:\n\n${outlookHead}\n\nPay now.\n\nIs it yours?`,
    ['We got this:', 'Pay now.\n\nIs it yours?'],
  ],
  ['On this point of yours:\n> When?\nMarch.', ['On this point of yours:', 'March.']],
])('the answers and postscript of %j stay in view', (mail, shown) => {
  expect(listOwnWords(mail)).toEqual(shown);
});

jest.setTimeout(fuzzTimeoutMs);

function checkNothingIsDropped(mail) {
  const passages = splitQuotes(mail);
  const shown = passages.map(({ text }) => text).join('');
  expect(shown.replace(/\s/g, '') === mail.replace(/\s/g, '')).toBe(true);
  expect(passages.some(({ isQuoted }) => !isQuoted)).toBe(true);
}

test('any mail is divided without loss, and some of it shows', () =>
  fuzz(
    [
      '>',
      '\n> ',
      '\nOn ',
      ' wrote:',
      ':',
      '\nFrom:',
      '\nSent:',
      '-',
      '__________',
      '--Original Message--',
      '*',
    ],
    checkNothingIsDropped,
  ));

test.each(['> ', '>\n', 'On a:\n', 'From: a\n', '-', '\n', '>\na\n', 'a@b:\n', '@'])(
  'a flood of %j is divided in linear time',
  (unit) => flood({ unit }, checkNothingIsDropped),
);
