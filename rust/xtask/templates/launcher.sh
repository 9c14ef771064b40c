#!/bin/sh
# Starts Bailiwick. Godot's flags come first, then --, then the game's.
lib=$(dirname -- "$(readlink -f -- "$0")")/lib
export BAILIWICK_CWD="${BAILIWICK_CWD:-$PWD}"
# The library carries its help for the editor, which is nothing to warn a player about.
export GDRUST_SUPPRESSED_WARNINGS=RegisterDocsInExport

# With a bundled engine, lib/bailiwick is the dynamic loader. Godot takes it for its own
# executable, and so finds lib/bailiwick.pck.
if [ -e "$lib/engine" ]; then
	exec "$lib/bailiwick" --library-path '$ORIGIN' "$lib/engine" "$@"
fi
exec "$lib/bailiwick" "$@"
