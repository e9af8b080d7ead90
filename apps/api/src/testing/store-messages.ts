import { inBatches } from '../modules/inbox/store/in-batches';
import { insertMessage } from '../modules/inbox/message/store-message';

/** Stores messages directly, because the form's limits would refuse so many. */
export async function storeMessages(app, count, fieldsFor = () => ({})) {
  const fields = { kind: 'enquiry', status: 'new', date: app.now(), heading: 'Sample', body: 'Sample text' };
  for await (const numbers of inBatches(Array.from({ length: count }, (_, index) => index + 1))) {
    await app.db.write(async (tx) => {
      for (const number of numbers) {
        await insertMessage(app.db, tx, { ...fields, ...fieldsFor(number) });
        tx.clear();
      }
    });
  }
}
