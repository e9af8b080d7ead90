// To name a plugin that has no display name, Fastify searches all of `require.cache`. Jest makes that search so
// slow that it takes a fifth of the time to start a test server. This gives every function a default name.
Object.defineProperty(Function.prototype, Symbol.for('fastify.display-name'), {
  value: 'plugin',
  writable: true,
});
