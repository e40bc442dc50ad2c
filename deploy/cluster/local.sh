#!/usr/bin/env bash
# Runs PostgreSQL, NATS and three nodes on loopback, in a scratch folder, until Ctrl-C.
# Usage: local.sh PATH/TO/ludus-server [FLAGS for each node]. `./dev cluster` supplies the programs.
set -euo pipefail

server=$1
shift
first_port=${LUDUS_CLUSTER_PORT:-8753}
postgres_port=$((first_port + 10))
nats_port=$((first_port + 11))
scratch=$(mktemp -d)
nodes=()
services=()

# The nodes go first, so that they can finish their writing.
clean_up() {
  trap - EXIT INT TERM
  for pid in "${nodes[@]}" "${services[@]}"; do
    kill -INT "$pid" 2>/dev/null || true
    wait "$pid" || true
  done
  rm -rf "$scratch"
}
trap clean_up EXIT
trap 'exit 130' INT TERM

# await_line PID LOG TEXT
await_line() {
  until grep -q "$3" "$2" 2>/dev/null; do
    kill -0 "$1" 2>/dev/null || { cat "$2" >&2; exit 1; }
    sleep 0.1
  done
}

# PostgreSQL will not run as root.
unprivileged=()
mkdir "$scratch/postgres"
if ((EUID == 0)); then
  unprivileged=(setpriv --reuid=65534 --regid=65534 --clear-groups)
  chmod 711 "$scratch"
  chown 65534 "$scratch/postgres"
fi

cd "$scratch"
"${unprivileged[@]}" initdb --no-sync --auth=trust --username=ludus --encoding=UTF8 postgres >initdb.log
setsid "${unprivileged[@]}" postgres -D postgres -h 127.0.0.1 -p "$postgres_port" -k '' -c jit=off &>postgres.log &
services+=($!)
await_line $! postgres.log 'ready to accept connections'
setsid nats-server -a 127.0.0.1 -p "$nats_port" &>nats.log &
services+=($!)
await_line $! nats.log 'Server is ready'

for node in 0 1 2; do
  "$server" --listen "127.0.0.1:$((first_port + node))" --data "node-$node" \
    --database "postgres://ludus@127.0.0.1:$postgres_port/postgres" \
    --nats "nats://127.0.0.1:$nats_port" "$@" &>"node-$node.log" &
  nodes+=($!)
  await_line $! "node-$node.log" 'listening on'
  echo "$(grep 'listening on' "node-$node.log") (process $!)"
done
echo "The first node has the hub. Logs are in $scratch. Ctrl-C stops everything and deletes it." >&2
wait
