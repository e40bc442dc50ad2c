import { chromium } from 'playwright-core';
import { findProgram } from '../support/program.js';

const PROGRAMS = ['chromium', 'chromium-browser', 'google-chrome'];

/** It reaches the loopback address alone, by number or by any name under `.test`. */
export function launchChromium() {
  return chromium.launch({
    executablePath: process.env.LUDUS_CHROMIUM ?? findProgram(PROGRAMS),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });
}
