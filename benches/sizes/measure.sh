#!/usr/bin/env bash
# Prints the code and the data that the library adds to a Linux program, and fails over
# budget, or if a 3×3 program links anything of the larger games.
set -euo pipefail
cd "$(dirname "$0")"

# The path of the program with these features, in this profile.
build() {
    cargo bench --quiet --locked --features "$1" --profile "$2"
}

# Its bytes of code, and its bytes of constant data.
sections() {
    program=$(build "$1" "$2") &&
        size -A "$program" | awk '
            $1 == ".text" { code += $2 }
            $1 == ".rodata" || $1 == ".data.rel.ro" { data += $2 }
            END { print code, data }'
}

while read -r profile features budget; do
    baseline=$(sections '' "$profile")
    total=$(sections "$features" "$profile")
    code=$((${total% *} - ${baseline% *}))
    data=$((${total#* } - ${baseline#* }))
    echo "$features, $profile: $code bytes of code and $data of data, of $budget allowed in all"
    ((code > 0 && data > 0 && code + data < budget)) || exit 1
done <<'BUDGETS'
release rules 13000
release analysis 96000
release binary 16000
release games 44000
release text 158000
small rules 9000
small analysis 86000
small binary 16000
small games 33000
small text 112000
BUDGETS

larger_symbols() {
    program=$(build "$1" release) &&
        nm --demangle "$program" | awk '/tictactoe_core::(mnk|ultimate|search|dynamic)::/ { n++ } END { print n + 0 }'
}

# The second count shows that the first can see them.
in_classic=$(larger_symbols analysis,text)
in_larger=$(larger_symbols larger)
echo "symbols of the larger games: $in_classic in a 3×3 program, $in_larger in one that uses them"
((in_classic == 0 && in_larger > 0))
