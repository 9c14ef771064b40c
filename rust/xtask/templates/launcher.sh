#!/usr/bin/env bash
# Starts Bailiwick. Godot's flags come first, then --, then the game's.
lib=$(dirname -- "$(readlink -f -- "$0")")/lib
export BAILIWICK_CWD="${BAILIWICK_CWD:-$PWD}"
# The library carries its help for the editor, which is nothing to warn a player about.
export GDRUST_SUPPRESSED_WARNINGS=RegisterDocsInExport

# With a bundled engine, lib/bailiwick is the dynamic loader. Godot takes it for its own
# executable, and so finds lib/bailiwick.pck.
if [ -e "$lib/engine" ]; then
	# The graphics driver needs the system's own versions of the libraries in lib/spare. So a family
	# of them stays on the path only if the engine does not link without it.
	path='$ORIGIN'
	for family in "$lib"/spare/*/; do
		path+=":\$ORIGIN/spare/$(basename -- "$family")"
	done
	for family in "$lib"/spare/*/; do
		without=${path/":\$ORIGIN/spare/$(basename -- "$family")"/}
		links=$(LD_TRACE_LOADED_OBJECTS=1 LD_BIND_NOW=1 LD_WARN=1 \
			"$lib/bailiwick" --library-path "$without" "$lib/engine" 2>&1) &&
			[[ $links != *"not found"* && $links != *"undefined symbol"* ]] && path=$without
	done

	# Debian's release engine logs these two errors whenever a child leaves a Container, in any
	# project. They do no harm, and would bury the ones that matter.
	noise="disconnect a nonexistent connection.*'(size_flags|visibility)_changed', callable: ''"
	exec "$lib/bailiwick" --library-path "$path" "$lib/engine" "$@" \
		2> >(sed -uE "/$noise/{N;d}" >&2)
fi
exec "$lib/bailiwick" "$@"
