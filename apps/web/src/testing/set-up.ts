import '@testing-library/jest-dom';
import { TextDecoder, TextEncoder } from 'node:util';

// React Router needs these, and jsdom leaves them out.
Object.assign(globalThis, { TextEncoder, TextDecoder });

beforeEach(() => localStorage.clear());
