extends SceneTree
## Runs the game, and writes the frames around the first cutting of a bank to $FILM as raw RGBA.

## One frame in this many is kept.
const STRIDE: int = 3
const FRAMES_BEFORE: int = 100
const FRAMES_AFTER: int = 60

var _frames: Array[Image] = []
var _frames_left: int = -1


func _initialize() -> void:
	change_scene_to_file(str(ProjectSettings.get_setting("application/run/main_scene")))
	root.get_node("Audio").connect("cue_played", _hear)


func _process(_delta: float) -> bool:
	if Engine.get_process_frames() % STRIDE != STRIDE - 1:
		return false
	_frames.append(root.get_texture().get_image())
	if _frames.size() > FRAMES_BEFORE + FRAMES_AFTER:
		_frames.remove_at(0)
	_frames_left -= 1
	if _frames_left != 0:
		return false
	var file: FileAccess = FileAccess.open(OS.get_environment("FILM"), FileAccess.WRITE)
	for frame: Image in _frames:
		frame.convert(Image.FORMAT_RGBA8)
		file.store_buffer(frame.get_data())
	return true


func _hear(cue: String) -> void:
	if cue == "bank_cut" and _frames_left < 0:
		_frames_left = FRAMES_AFTER
