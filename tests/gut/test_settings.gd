extends "res://tests/gut/hardware_test.gd"
## Each setting reaches the game, and every menu fits every window.


## Fails if a control that is on show reaches outside the screen, or a label is cut short.
func assert_fits(what):
	var screen = get_viewport().get_visible_rect()
	var cut = []
	for control in find_all("Control", Interface):
		var scrolls = control.find_parent("Scroll") != null
		if not control.is_visible_in_tree():
			continue
		if not scrolls and not screen.encloses(control.get_global_rect()):
			cut.append(control.get_path())
		if control is Label and control.clip_text:
			var font = control.get_theme_font("font")
			var size = control.get_theme_font_size("font_size")
			if font.get_string_size(control.text, 0, -1, size).x > control.size.x:
				cut.append(control.text)
	assert_eq(cut, [], what)


func test_a_slider_sets_its_bus_and_is_saved():
	await start("surface")
	await open_settings("Sound")
	await down_to("music_volume")
	for _push in 5:
		await stick(JOY_AXIS_LEFT_X, -1.0)
	assert_eq((await saved()).music_volume, 50.0)
	for row in [["Master", 1.0], ["Music", 0.25], ["Effects", 1.0]]:
		var bus = AudioServer.get_bus_index(row[0])
		assert_almost_eq(AudioServer.get_bus_volume_linear(bus), row[1], 0.001)


func test_a_damaged_file_gives_the_defaults_and_a_notice():
	await start("surface")
	await use_settings({"master_volume": 0})
	assert_eq(AudioServer.get_bus_volume_linear(0), 0.0)
	watch_signals(GameManager)
	await use_file('{"master_volume": 0, "keys": {"use": ["Ctrl+S"]}}')
	assert_eq(AudioServer.get_bus_volume_linear(0), 1.0)
	assert_string_contains(get_signal_parameters(GameManager, "notice")[0], 'no button "Ctrl+S"')


func test_captions_show_only_when_asked_for():
	for wanted in [false, true]:
		await use_settings({"captions": wanted})
		Audio.caption.emit("A frog objects")
		assert_eq("A frog objects" in Interface.get_node("Captions").text, wanted)


func test_brightness_lifts_the_dark():
	await start("cave:muddy_hollow")
	var darkness = find_all("CanvasModulate")[0]
	var before = darkness.color
	await use_settings({"brightness": 200})
	assert_almost_eq(darkness.color.g, before.g * 2.0, 0.001)


func test_the_underworks_obey_brightness_and_particles():
	await start("maze:1")
	var eye = find_all("Eye")[0]
	var energy = eye.environment.ambient_light_energy
	var amount = eye.get_node("Sparkle").amount
	await use_settings({"brightness": 200, "low_particles": true})
	assert_almost_eq(eye.environment.ambient_light_energy, energy * 2.0, 0.001)
	assert_eq(eye.get_node("Sparkle").amount, ceili(amount / 4.0))


func test_one_press_keeps_scooping_only_when_toggling():
	var taken = []
	for toggles in [false, true]:
		await use_settings({"toggle_scoop": toggles})
		await start("surface")
		await walk_to(level().get_node("Puddle/Wishes").position.x - 40)
		assert_string_starts_with(hud("Prompt"), "Press" if toggles else "Hold")
		var before = GameManager.get_gallons_left(0)
		await key(KEY_SPACE)
		await frames(180)
		taken.append(before - GameManager.get_gallons_left(0))
	assert_gt(taken[0], 0.0)
	assert_gt(taken[1], taken[0] * 1.9)


func test_large_text_fits_the_smallest_view():
	await use_settings({"large_text": true})
	await start("pool:deep_swamp")
	assert_eq(Interface.get_node("Hud").get_theme_default_font_size(), 14)
	assert_fits("the HUD")
	await pad(JOY_BUTTON_X)
	for _row in 20:
		assert_fits("the shop")
		await pad(JOY_BUTTON_DPAD_DOWN)
	await start("maze:1")
	await pad(JOY_BUTTON_START)
	assert_fits("the longest pause menu")
	await pad(JOY_BUTTON_START)
	await open_settings("Sound")
	for _tab in 4:
		assert_fits("settings")
		await pad(JOY_BUTTON_DPAD_RIGHT)


func test_any_window_is_filled_at_a_whole_scale_even_while_paused():
	await start("surface")
	await pad(JOY_BUTTON_START)
	var views = {
		Vector2i(1366, 768): Vector2(683, 384),
		Vector2i(1920, 1200): Vector2(640, 400),
		Vector2i(3440, 1440): Vector2(860, 360),
		Vector2i(3840, 2160): Vector2(640, 360),
	}
	for window in views:
		get_tree().root.size = window
		await frames(4)
		assert_eq(get_viewport().get_visible_rect().size, views[window])
		assert_fits(str(window))
