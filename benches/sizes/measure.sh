#!/usr/bin/env bash
# Prints the read-only data that the library adds to a Linux program, and fails over budget.
set -euo pipefail
cd "$(dirname "$0")"

rodata() {
    program=$(cargo bench --quiet --locked --features "$1") &&
        size -A "$program" | awk '$1 == ".rodata" { print $2 }'
}

baseline=$(rodata '')
for limit in rules:8000 analysis:80000; do
    total=$(rodata "${limit%:*}")
    added=$((total - baseline))
    echo "${limit%:*}: $added bytes, of ${limit#*:} allowed"
    ((added > 0 && added < ${limit#*:})) || exit 1
done
