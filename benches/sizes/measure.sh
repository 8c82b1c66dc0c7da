#!/usr/bin/env bash
# Prints the read-only data that the library adds to a Linux program, and fails over budget.
set -euo pipefail
cd "$(dirname "$0")"

rodata() {
    cargo build --quiet --locked --release --target-dir target --features "$1" &&
        size -A target/release/sizes | awk '$1 == ".rodata" { print $2 }'
}

baseline=$(rodata '')
for limit in rules:8000 analysis:80000; do
    total=$(rodata "${limit%:*}")
    added=$((total - baseline))
    echo "${limit%:*}: $added bytes, of ${limit#*:} allowed"
    ((added > 0 && added < ${limit#*:})) || exit 1
done
