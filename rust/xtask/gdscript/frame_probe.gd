extends SceneTree
## Runs a project's main scene, times its frames and prints one line of JSON at the end.
##
## $PROBE_FRAMES frames are timed after a warm-up; with 0, those of every fade until the game quits.

## Loading takes these frames; the next one follows the first picture.
const LOADING_FRAMES: int = 1
const WARM_UP_FRAMES: int = 120

var _wanted: int = OS.get_environment("PROBE_FRAMES").to_int()
var _seen: int = 0
var _last_usec: int = 0
var _first_frame_ms: float = 0.0
var _frames_ms: PackedFloat64Array = []
var _draw_calls: float = 0.0
var _nodes: int = 0
var _resident_mib: Variant = null


func _initialize() -> void:
	# A headless engine sleeps between frames, which would hide the game's own work.
	OS.low_processor_usage_mode_sleep_usec = 0
	change_scene_to_file(str(ProjectSettings.get_setting("application/run/main_scene")))


func _process(_delta: float) -> bool:
	var now: int = Time.get_ticks_usec()
	if _seen == LOADING_FRAMES:
		_first_frame_ms = now / 1000.0
	if _seen > WARM_UP_FRAMES if _wanted > 0 else _seen > LOADING_FRAMES and _is_fading():
		_frames_ms.append((now - _last_usec) / 1000.0)
		_nodes = maxi(_nodes, get_node_count())
		_draw_calls = maxf(
			_draw_calls, Performance.get_monitor(Performance.RENDER_TOTAL_DRAW_CALLS_IN_FRAME)
		)
	_seen += 1
	_last_usec = now
	if _wanted == 0 or _frames_ms.size() < _wanted:
		return false
	if paused:
		push_error("The game is paused, so its frames say nothing.")
	_resident_mib = _read_resident_mib()
	return true


func _finalize() -> void:
	if _frames_ms.size() < maxi(_wanted, 1):
		return
	_frames_ms.sort()
	var sample: Dictionary[String, Variant] = {
		"first_frame_ms": _first_frame_ms,
		"median_ms": _percentile(0.5),
		"p99_ms": _percentile(0.99),
		"longest_ms": _percentile(1.0),
		"draw_calls": _draw_calls,
		"nodes": _nodes,
		"resident_mib": _resident_mib,
	}
	print("probe ", JSON.stringify(sample))


## Outside a fade, a long frame is the bot planning its way.
func _is_fading() -> bool:
	return root.get_node("TransitionManager").call("is_transitioning")


func _percentile(share: float) -> float:
	return _frames_ms[ceili(_frames_ms.size() * share) - 1]


## Godot's own counter misses what Rust and the graphics driver hold. Null except on Linux.
func _read_resident_mib() -> Variant:
	var status: FileAccess = FileAccess.open("/proc/self/status", FileAccess.READ)
	while status != null and not status.eof_reached():
		var line: String = status.get_line()
		if line.begins_with("VmRSS:"):
			return line.to_int() / 1024.0
	return null
