import { fieldErrors } from '@postern/contracts/errors';
import { messageChangeSchema, type Message, type MessageChange } from '@postern/contracts/inbox';

export type FieldName = 'value' | 'lostReason';

/** Commas must separate thousands, because "12,50" could mean twelve and a half. */
const amountPattern = /^(\d+|\d{1,3}(,\d{3})+)(\.\d{1,2})?$/;

/** Parses an amount such as "$12,500". It returns null for an empty field, and NaN, which the schema rejects, for other text. */
function parseAmount(text: string): number | null {
  const digits = text.replace(/^\s*\$|\s/g, '');
  if (digits === '') return null;
  return amountPattern.test(digits) ? Number(digits.replaceAll(',', '')) : NaN;
}

/** Gives the stored values of the fields that a message has in its present status. */
export function readFields(message: Message): Map<FieldName, string | number | null> {
  const fields = new Map<FieldName, string | number | null>();
  if (message.kind === 'enquiry') fields.set('value', message.value);
  if (message.kind === 'enquiry' && message.status === 'lost') fields.set('lostReason', message.lostReason);
  return fields;
}

export function parseField(
  id: number,
  name: FieldName,
  text: string,
): { change?: MessageChange; error?: string } {
  const value = name === 'value' ? parseAmount(text) : text.trim() || null;
  const result = messageChangeSchema.safeParse({ id, [name]: value });
  return result.success ? { change: result.data } : { error: fieldErrors(result.error.issues)[name] };
}
