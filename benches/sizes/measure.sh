#!/usr/bin/env bash
# Prints the read-only data that the library adds to a Linux program, and fails over
# budget, or if a 3×3 program links anything of the larger games.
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

larger_symbols() {
    program=$(cargo bench --quiet --locked --features "$1") &&
        nm --demangle "$program" | awk '/tictactoe_core::(mnk|ultimate|search|dynamic)::/ { n++ } END { print n + 0 }'
}

# The second count shows that the first can see them.
in_classic=$(larger_symbols text)
in_larger=$(larger_symbols larger)
echo "symbols of the larger games: $in_classic in a 3×3 program, $in_larger in one that uses them"
((in_classic == 0 && in_larger > 0))
