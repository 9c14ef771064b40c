extends "res://tests/gut/game_test.gd"
## The Audio autoload, in the running game.

var _cues: Array[String] = []
var _captions: Array[String] = []


func before_all() -> void:
	Audio.cue_played.connect(func(cue: String) -> void: _cues.append(cue))
	Audio.caption.connect(func(text: String) -> void: _captions.append(text))


func before_each() -> void:
	_cues.clear()
	_captions.clear()


func _hold(action: String, frames: int) -> void:
	send(action, true)
	await wait_physics_frames(frames)
	send(action, false)


func _effect(bus: String, index: int) -> AudioEffect:
	return AudioServer.get_bus_effect(AudioServer.get_bus_index(bus), index)


## Holds the server's lock as a stalled driver does. Returns whether it was let off in time.
func _stall(began: Semaphore, over: Semaphore) -> bool:
	AudioServer.lock()
	began.post()
	var deadline := Time.get_ticks_msec() + 30000
	while not over.try_wait() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(5)
	AudioServer.unlock()
	return Time.get_ticks_msec() < deadline


func test_every_player_reaches_a_bus_that_the_settings_control() -> void:
	var players := Audio.get_children().filter(func(node: Node) -> bool: return "bus" in node)
	assert_eq(players.size(), 12)
	for player: Node in players:
		var bus: StringName = player.bus
		while bus not in [&"Music", &"Effects", &"Master"]:
			bus = AudioServer.get_bus_send(AudioServer.get_bus_index(bus))
		assert_ne(bus, &"Master", player.name)


func test_a_cue_is_captioned_once_however_often_it_is_asked_for_in_a_frame() -> void:
	assert_true(Audio.play_cue("trap"))
	assert_false(Audio.play_cue("trap"))
	assert_eq(_captions, ["A trap snaps"])


func test_an_unknown_cue_and_a_loop_are_refused() -> void:
	assert_false(Audio.play_cue("kazoo"))
	assert_false(Audio.play_cue("night"))
	assert_eq(_cues, [])


func test_any_menu_ticks_and_clicks_but_not_as_it_opens() -> void:
	await start("surface")
	_cues.clear()
	var controls: Array[Control] = [Button.new(), Button.new(), HSlider.new()]
	for control in controls:
		add_child_autofree(control)
	controls[0].grab_focus()
	assert_eq(_cues, [])
	controls[1].grab_focus()
	controls[1].emit_signal("pressed")
	controls[2].grab_focus()
	await wait_seconds(0.1)
	controls[2].set("value", 50)
	assert_eq(_cues, ["focus", "press", "focus"])


func test_walking_makes_footsteps_and_standing_does_not() -> void:
	await start("surface")
	_cues.clear()
	await wait_physics_frames(30)
	assert_does_not_have(_cues, "step_earth")
	await _hold("move_right", 40)
	assert_between(_cues.count("step_earth"), 2, 3)


func test_an_emptied_pool_is_heard_and_captioned() -> void:
	await start("surface")
	GameManager.drain_pool(0, 1e9)
	await wait_physics_frames(3)
	assert_has(_cues, "pool_emptied")
	assert_has(_captions, "The last water gurgles away")


func test_a_portal_hums_from_its_side_and_falls_silent_on_pause() -> void:
	await start("maze:7")
	await _hold("step_forward", 4)
	await wait_seconds(0.3)
	await _hold("move_right", 2)
	await wait_seconds(0.6)
	assert_gt(_effect("Portal", 0).volume_db, -20.0)
	assert_gt(
		_effect("Portal", 1).pan, 0.3, "after a step away and a right turn it is on the right"
	)
	get_tree().paused = true
	await get_tree().create_timer(0.5).timeout
	assert_eq(_effect("Portal", 0).volume_db, -80.0)
	assert_almost_eq(_effect("Band", 0).volume_linear, 0.55, 0.01)
	for player: Node in Audio.get_children():
		assert_true(player is AudioStreamPlayer, "a positional player races with the mix")
		assert_eq(player.volume_db, 0.0, "so does a change to a player's volume")
		assert_true(player.playing)
	get_tree().paused = false


func test_the_game_plays_on_while_the_sound_server_stalls() -> void:
	var began := Semaphore.new()
	var over := Semaphore.new()
	var driver := Thread.new()
	driver.start(_stall.bind(began, over))
	began.wait()
	for place: String in ["cave:the_base", "maze:30", "surface"]:
		await start(place)
		await _hold("move_right", 20)
		await tap("pause")
		await tap("pause")
	assert_true(Audio.play_cue("blowout"))
	over.post()
	assert_true(driver.wait_to_finish(), "the game waited for the audio thread")
