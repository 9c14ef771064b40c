extends SceneTree
## Runs the game to the first cut in a pool, and prints its frame.
##
## Given that frame as $FILM_CUT, it writes the pictures around it to $FILM as raw RGBA instead.

## One frame in this many is kept.
const STRIDE: int = 3
const FRAMES_BEFORE: int = 240
const FRAMES_AFTER: int = 120

var _cut: int = OS.get_environment("FILM_CUT").to_int()
var _film: FileAccess


func _initialize() -> void:
	change_scene_to_file(str(ProjectSettings.get_setting("application/run/main_scene")))
	if _cut == 0:
		root.get_node("Audio").connect("cue_played", _hear)
	else:
		_film = FileAccess.open(OS.get_environment("FILM"), FileAccess.WRITE)


func _process(_delta: float) -> bool:
	if _cut == 0:
		return false
	var filmed: int = Engine.get_process_frames() - (_cut - FRAMES_BEFORE)
	# Drawing the minutes before would take far longer than playing them.
	RenderingServer.render_loop_enabled = filmed >= 0
	if filmed > 0 and filmed % STRIDE == 0:
		var picture: Image = root.get_texture().get_image()
		picture.convert(Image.FORMAT_RGBA8)
		_film.store_buffer(picture.get_data())
	return filmed >= FRAMES_BEFORE + FRAMES_AFTER


func _hear(cue: String) -> void:
	if cue == "bank_cut" and not root.get_node("GameManager").get("in_cave"):
		print("cut ", Engine.get_process_frames())
		quit()
