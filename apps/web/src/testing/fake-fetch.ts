/** jsdom has no fetch. This one gives each call the next answer, and the last from then on. */
export function answerWith(...answers: { status?: number; statusText?: string; body?: unknown }[]) {
  const fetch = jest.fn(async () => {
    const { status = 200, statusText = '', body = {} } = answers.length > 1 ? answers.shift() : answers[0];
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    return {
      ok: status < 300,
      status,
      statusText,
      text: async () => text,
      json: async () => JSON.parse(text),
    };
  });
  Object.assign(globalThis, { fetch });
  return fetch;
}
