#!/usr/bin/env node
// Compiling the program takes longer than making a small maze. Node's cache keeps that work for the next run, but only
// of modules that load after it is on.
process.getBuiltinModule('node:module').enableCompileCache();
await import('./program.ts');
