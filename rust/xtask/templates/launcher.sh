#!/usr/bin/env bash
# Starts Bailiwick. Godot's flags come first, then --, then the game's.
lib=$(dirname -- "$(readlink -f -- "$0")")/lib
export BAILIWICK_CWD="${BAILIWICK_CWD:-$PWD}"
# The library carries its help for the editor, which is nothing to warn a player about.
export GDRUST_SUPPRESSED_WARNINGS=RegisterDocsInExport

# With a bundled engine, lib/bailiwick is the dynamic loader. Godot takes it for its own
# executable, and so finds lib/bailiwick.pck.
if [ -e "$lib/engine" ]; then
	# Debian's release engine logs these two errors whenever a child leaves a Container, in any
	# project. They do no harm, and would bury the ones that matter.
	noise="disconnect a nonexistent connection.*'(size_flags|visibility)_changed', callable: ''"
	exec "$lib/bailiwick" --library-path '$ORIGIN' "$lib/engine" "$@" \
		2> >(sed -uE "/$noise/{N;d}" >&2)
fi
exec "$lib/bailiwick" "$@"
