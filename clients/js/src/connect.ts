import { Client, type ClientOptions } from './client.js';
import type { LudusError } from './error.js';

/** A client that has been greeted. Unlike `new Client`, it gives up if the first attempt fails. */
export async function connect(server: string, options?: ClientOptions): Promise<Client> {
  const client = new Client(server, options);
  let failure: LudusError | undefined;
  const stopListening = client.on('status', (status) => {
    if (status.state !== 'offline') return;
    failure = status.error;
    client.close();
  });
  try {
    await client.ready();
  } catch (error) {
    throw failure ?? error;
  }
  stopListening();
  return client;
}
