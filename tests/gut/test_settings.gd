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


func test_a_wrong_field_is_named_and_costs_only_itself():
	await start("surface")
	watch_signals(GameManager)
	await use_file('{"master_volume": 0, "keys": {"use": ["Ctrl+S"]}}')
	assert_eq(AudioServer.get_bus_volume_linear(0), 0.0)
	assert_eq(InputMap.action_get_events("use")[0].physical_keycode, KEY_SPACE)
	assert_string_contains(get_signal_parameters(GameManager, "notice")[0], 'no button "Ctrl+S"')


func test_a_damaged_file_gives_the_defaults_and_a_notice():
	await start("surface")
	await use_settings({"master_volume": 0})
	watch_signals(GameManager)
	await use_file('{"master_volume": 0')
	assert_eq(AudioServer.get_bus_volume_linear(0), 1.0)
	assert_string_contains(get_signal_parameters(GameManager, "notice")[0], "cut short")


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


func test_all_text_is_drawn_at_its_fonts_own_size():
	for is_large in [false, true]:
		await use_settings({"large_text": is_large})
		await start("maze:10")
		var squeezed = []
		for control in find_all("Control", get_tree().root):
			var kind = "normal_font" if control is RichTextLabel else "font"
			var is_ours = level().is_ancestor_of(control) or Interface.is_ancestor_of(control)
			if is_ours and "text" in control:
				if (
					control.get_theme_font(kind).fixed_size
					!= control.get_theme_font_size(kind + "_size")
				):
					squeezed.append(control.get_path())
		assert_eq(squeezed, [])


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


func test_reduced_motion_makes_a_turn_a_cut():
	var headings = []
	for is_reduced in [false, true]:
		await use_settings({"reduced_motion": is_reduced})
		await start("maze:1")
		var seen = {}
		set_key(KEY_D, true)
		for _frame in 10:
			seen[snappedf(find_all("Eye")[0].rotation.y, 0.01)] = true
			await frames(1)
			set_key(KEY_D, false)
		headings.append(seen.size())
	assert_gt(headings[0], 4)
	assert_eq(headings[1], 2)


func test_reduced_flashing_steadies_the_torch_and_the_pulse_of_its_last_seconds():
	await start("maze:2")
	await frames(51 * 60)
	for is_reduced in [false, true]:
		await use_settings({"reduced_flashing": is_reduced})
		var energies = {}
		var tints = {}
		for _frame in 30:
			energies[snappedf(find_all("OmniLight3D")[0].light_energy, 0.001)] = true
			tints[level().get_node("%ToolSlot").modulate] = true
			await frames(1)
		assert_eq([energies.size() == 1, tints.size() == 1], [is_reduced, is_reduced])
		assert_ne(level().get_node("%ToolSlot").modulate, Color.WHITE)


func test_every_page_of_both_endings_has_a_picture_and_fits_in_large_text():
	await use_settings({"large_text": true})
	GameManager.load_save_code(FileAccess.get_file_as_string("res://tests/saves/v2/ending.code"))
	await settle()
	var reading = Interface.get_node("Reading")
	for page in 8:
		assert_true(reading.get_node("%Picture").is_visible_in_tree(), "page %d" % page)
		assert_fits(reading.get_node("%Title").text)
		await pad(JOY_BUTTON_A)
		await frames(10)
	assert_false(reading.visible)


func test_the_window_may_change_on_every_frame_of_a_fade():
	await start("surface")
	TransitionManager.transition_to_scene(SURFACE)
	var widths = 0
	while TransitionManager.is_transitioning():
		widths += 1
		get_tree().root.size = Vector2i(1280 + widths, 720)
		await frames(1)
	assert_eq(get_viewport().get_visible_rect().size.y, 360.0)


func test_the_settings_keep_their_focus_ring_wherever_they_are_opened():
	await start("surface")
	await open_settings("Comfort")
	var menu = find_all("SettingsMenu", Interface)[0]
	var tab = focused()
	var first = tab.get_node(tab.focus_neighbor_bottom)
	var holder = menu.get_parent()
	menu.reparent(Interface)
	assert_eq(tab.get_node_or_null(tab.focus_neighbor_bottom), first)
	menu.reparent(holder)
