import { parentPort } from 'node:worker_threads';
import { tasks, type TaskName } from './tasks';

// An error is left uncaught. It ends this thread, and `WorkerThread` passes it on to the caller.
parentPort?.on('message', ({ name, input }: { name: TaskName; input: never }) => {
  void Promise.resolve(tasks[name](input)).then((result) => parentPort?.postMessage(result));
});
