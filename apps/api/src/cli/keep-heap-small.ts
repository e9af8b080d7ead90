import { setFlagsFromString } from 'node:v8';

// On a machine with memory to spare, V8 lets the heap grow fourfold between collections. This costs little speed.
setFlagsFromString('--heap-growing-percent=60');
