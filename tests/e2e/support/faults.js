// Makes a running server's writes fail, as a full disk would.

import { execFileSync } from 'node:child_process';

function limitFileSize(server, bytes) {
  execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
}

export const breakStorage = (server) => limitFileSize(server, 0);
export const mendStorage = (server) => limitFileSize(server, 'unlimited');
