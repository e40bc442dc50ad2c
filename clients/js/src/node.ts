// The entry for Node, which before version 22 has no WebSocket of its own.

import WebSocket from 'ws';
import { platform } from './socket.js';

platform.WebSocket = WebSocket;

export * from './index.js';
