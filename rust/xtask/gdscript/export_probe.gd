extends SceneTree
## Prints what a game plays, one "probe NAME: VALUE" to a line, for the test of exports.

var _game: Node


func _initialize() -> void:
	_probe.call_deferred()


func _probe() -> void:
	_game = root.get_node("GameManager")
	await _start("pool:pond")
	_report("shape", _player().position.y)
	await _start("surface")
	_report("number", _game.call("get_gallons_left", 1))
	_report("word", tr("menu.quit"))
	await _start("area:tea_room")
	_report("map", (current_scene.find_child("Eye") as Node3D).position.floor())
	if await _start("cave:probed"):
		Input.action_press("move_right")
		await _wait(240)
		Input.action_release("move_right")
		_report("stopped by the prefab", _player().position.x < 200)

	await _start("surface")
	var settings := FileAccess.open("user://settings.json", FileAccess.WRITE)
	settings.store_string('{"language": "fr"}')
	settings.close()
	root.get_node("Settings").call("use_folder", "user://")
	await _wait(10)
	var day: Label = root.get_node("Interface/Hud").get_node("%Day")
	_report("french", "%s, %s, %s" % [tr("language.fr"), day.text, tr("menu.quit")])
	_game.call("quit")


func _start(place: String) -> bool:
	var refusal: String = _game.call("start_at", place)
	await _wait(120)
	return refusal.is_empty()


func _wait(frames: int) -> void:
	for _frame: int in frames:
		await process_frame


func _player() -> Node2D:
	return current_scene.get_node("Player")


func _report(what: String, value: Variant) -> void:
	print("probe %s: %s" % [what, value])
