import { assertCommunityLasts } from '../support/community.js';
import { startPushService } from '../support/push.js';
import { test } from '../support/test.js';
import { healthIs, hubAmong, startNats, startNode, startPostgres } from './services.js';

test('the push key, seeks, notices, blocks and reports outlast a failover', async (t) => {
  const [postgres, nats, service] = await Promise.all([
    startPostgres(t),
    startNats(t),
    startPushService(t),
  ]);
  const env = { LUDUS_PUSH_SERVICE: service.origin };
  const [hub, other] = [
    await startNode(t, postgres, nats, env),
    await startNode(t, postgres, nats, env),
  ];
  await assertCommunityLasts(t, other, service, async () => {
    await hub.kill();
    await hubAmong([other]);
    await healthIs(200, [other]);
    return other;
  });
});
