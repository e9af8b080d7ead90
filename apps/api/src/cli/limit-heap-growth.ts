import { setFlagsFromString } from 'node:v8';

// On a machine with memory to spare, V8 lets the heap grow fourfold between collections. Without this flag, restoring a
// million views peaks at 1.4 to 1.5 times the memory of 100,000, and the benchmark's target is 1.25.
setFlagsFromString('--heap-growing-percent=60');
