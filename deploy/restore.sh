#!/bin/sh
# Puts a backup in the folder of a stopped Redis 7 or newer. Run it as Redis's user:
#   restore.sh FOLDER < backup.rdb
# With appendonly on, Redis ignores dump.rdb, so the backup becomes the append-only file's base.
set -eu

cd "${1:?usage: restore.sh FOLDER < backup.rdb}"
staged=$(mktemp -d restoring.XXXXXX)
trap 'rm -rf "$staged"' EXIT

base=appendonly.aof.1.base.rdb
cat > "$staged/$base"
if ! redis-check-rdb "$staged/$base" > /dev/null 2>&1; then
    echo "That is not a whole Redis backup. Nothing was changed." >&2
    exit 1
fi
echo "file $base seq 1 type b" > "$staged/appendonly.aof.manifest"

if [ -e appendonlydir ]; then
    kept=$(mktemp -d before-restore.XXXXXX)
    mv appendonlydir "$kept"
    echo "The data that was there is kept in $PWD/$kept"
fi
mv "$staged" appendonlydir
echo "Restored. Start Redis, then the bot."
