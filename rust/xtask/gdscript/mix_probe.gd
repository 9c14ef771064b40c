extends SceneTree
## Runs the game, listens to the master bus on both sides of its limiter, and prints a line of JSON.

const SECONDS: int = 30

var _before: AudioEffectCapture = AudioEffectCapture.new()
var _after: AudioEffectCapture = AudioEffectCapture.new()
var _peak_before: float = 0.0
var _peak: float = 0.0
## The mean square of each second so far.
var _powers: Array[float] = []


func _initialize() -> void:
	for capture: AudioEffectCapture in [_before, _after]:
		capture.buffer_length = 4.0
	AudioServer.add_bus_effect(0, _before, 0)
	AudioServer.add_bus_effect(0, _after)
	change_scene_to_file(str(ProjectSettings.get_setting("application/run/main_scene")))


func _process(_delta: float) -> bool:
	var second: int = int(AudioServer.get_mix_rate())
	if not _after.can_get_buffer(second):
		return false
	var energy: float = 0.0
	for frame: Vector2 in _after.get_buffer(second):
		energy += frame.length_squared() / 2.0
		_peak = maxf(_peak, maxf(absf(frame.x), absf(frame.y)))
	for frame: Vector2 in _before.get_buffer(second):
		_peak_before = maxf(_peak_before, maxf(absf(frame.x), absf(frame.y)))
	_powers.append(energy / second)
	if _powers.size() < SECONDS:
		return false
	_report()
	return true


func _report() -> void:
	var total: float = 0.0
	var loudest: float = 0.0
	for power: float in _powers:
		total += power
		loudest = maxf(loudest, power)
	var levels: Dictionary[String, float] = {
		"rms": linear_to_db(sqrt(total / SECONDS)),
		"loudest_second": linear_to_db(sqrt(loudest)),
		"peak": linear_to_db(_peak),
		"peak_before_limiter": linear_to_db(_peak_before),
	}
	print("mix ", JSON.stringify(levels))
