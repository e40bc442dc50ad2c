#!/bin/sh
# For /etc/cron.daily: takes a backup, and only if that works, deletes those over two weeks old.
set -e

command -v ludus-server >/dev/null || exit 0
folder=/var/backups/ludus
install -d -m 700 $folder
ludus-server --config /etc/ludus/ludus.toml backup "$folder/daily-$(date +%F-%H%M%S).db" >/dev/null
find $folder -name 'daily-*.db' -mtime +13 -delete
