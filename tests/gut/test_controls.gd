extends "res://tests/gut/hardware_test.gd"
## Focus, keyboard layouts, gamepads and rebinding.


func player_x():
	return level().get_node("Player").position.x


func assert_has_focus(menu):
	var control = focused()
	assert_true(
		(
			control
			and control.is_visible_in_tree()
			and Interface.get_node(menu).is_ancestor_of(control)
		),
		"focus in %s" % menu
	)


func test_losing_focus_or_a_gamepad_lets_go_and_pauses():
	var mishaps = [
		get_tree().root.propagate_notification.bind(NOTIFICATION_APPLICATION_FOCUS_OUT),
		Input.joy_connection_changed.emit.bind(0, false),
	]
	for mishap in mishaps:
		await start("surface")
		set_key(KEY_D, true)
		await frames(5)
		assert_true(Input.is_action_pressed("move_right"))
		mishap.call()
		await frames(3)
		assert_true(get_tree().paused)
		await key(KEY_ESCAPE)
		await frames(20)
		var stopped_at = player_x()
		await frames(20)
		assert_false(get_tree().paused)
		assert_eq(player_x(), stopped_at)
		set_key(KEY_D, false)


func test_keys_are_bound_by_position():
	# The position, what AZERTY has there, and the action.
	for row in [[KEY_W, KEY_Z, "jump"], [KEY_A, KEY_Q, "move_left"], [KEY_Q, KEY_A, "strafe_left"]]:
		set_key(row[0], true, row[1])
		for action in ["jump", "move_left", "strafe_left"]:
			assert_eq(Input.is_action_pressed(action), action == row[2], action)
		set_key(row[0], false, row[1])


func test_prompts_follow_the_device_and_the_bindings():
	await start("surface")
	assert_string_contains(hud("Keys"), "[W] Jump")
	await pad(JOY_BUTTON_B)
	assert_string_contains(hud("Keys"), "[A] Jump")
	await key(KEY_SHIFT)
	await use_settings({"keys": {"jump": ["semicolon"]}})
	assert_string_contains(hud("Keys"), "[;] Jump")


func ware_rows():
	return Interface.get_node("Shop/%Rows")


func up_to_first_ware():
	var rows = ware_rows()
	for _press in rows.get_child_count():
		if rows.get_child(0).is_ancestor_of(focused()):
			return
		await pad(JOY_BUTTON_DPAD_UP)
	fail_test("the gamepad cannot reach the first ware")


func test_a_gamepad_has_focus_after_every_open_purchase_and_close():
	await start("pool:deep_swamp")
	await pad(JOY_BUTTON_X)
	assert_has_focus("Shop")
	await up_to_first_ware()
	var cents = GameManager.get_cents()
	for _row in ware_rows().get_child_count():
		await pad(JOY_BUTTON_A)
		assert_has_focus("Shop")
		await stick(JOY_AXIS_LEFT_Y, 1.0)
	assert_lt(GameManager.get_cents(), cents)
	await pad(JOY_BUTTON_B)
	await pad(JOY_BUTTON_START)
	for page in ["OpenJournal", "Settings"]:
		await down_to(page)
		for button in [JOY_BUTTON_A, JOY_BUTTON_B]:
			await pad(button)
			assert_has_focus("PauseMenu")
	assert_eq(str(focused().name), "Settings")
	await pad(JOY_BUTTON_B)
	assert_false(get_tree().paused)


func test_the_stick_walks_in_the_underworks_and_the_jump_button_does_not():
	await start("maze:1")
	var eye = find_all("Eye")[0]
	var entry = eye.position
	await pad(JOY_BUTTON_A)
	await frames(30)
	assert_eq(eye.position, entry)
	await stick(JOY_AXIS_LEFT_Y, -1.0)
	await frames(30)
	assert_almost_eq(eye.position.distance_to(entry), 1.0, 0.05)


func test_a_taken_key_is_swapped_only_after_a_warning_and_can_be_reset():
	await start("surface")
	await open_settings("Controls")
	await down_to("use")
	await key(KEY_ENTER)
	await key(KEY_J)
	assert_string_contains(
		focused().owner.get_node("%Question").text, '"Journal" will be on [Space]'
	)
	await key(KEY_ESCAPE)
	assert_eq(focused().text, "Space")
	for position in [KEY_ENTER, KEY_J, KEY_RIGHT, KEY_ENTER]:
		await key(position)
	assert_eq(focused().text, "J")
	assert_eq((await saved()).keys, {"use": ["J"], "journal": ["Space"]})
	assert_eq(InputMap.action_get_events("use")[0].physical_keycode, KEY_J)
	await down_to("Back")
	for button in [JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A, JOY_BUTTON_A]:
		await pad(button)
	assert_eq((await saved()).keys, {})
	assert_eq(InputMap.action_get_events("use")[0].physical_keycode, KEY_SPACE)


func test_a_gamepad_alone_rebinds_and_clears_but_never_the_last_button():
	await start("surface")
	await open_settings("Controls")
	await down_to("pause")
	for _column in 3:
		await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	await stick(JOY_AXIS_TRIGGER_LEFT, 1.0)
	assert_eq(focused().text, "LT")
	for button in [JOY_BUTTON_DPAD_LEFT, JOY_BUTTON_X, JOY_BUTTON_X]:
		await pad(button)
	assert_string_contains(focused().owner.get_node("%Question").text, "with no button")
	assert_eq((await saved()).pad, {"pause": ["left_trigger"]})
	for _page in 3:
		await pad(JOY_BUTTON_B)
	await stick(JOY_AXIS_TRIGGER_LEFT, 1.0)
	assert_true(get_tree().paused, "one pull is one press")


func test_no_binding_takes_a_button_from_the_pause_menu():
	await use_settings({"pad": {"pause": ["a"], "jump": ["start"]}, "keys": {"pause": ["Enter"]}})
	for choose in [pad.bind(JOY_BUTTON_A), key.bind(KEY_ENTER)]:
		await start("surface")
		await choose.call()
		await down_to("Settings")
		await choose.call()
		assert_eq(str(focused().name), "SoundTab")
		for _page in 2:
			await pad(JOY_BUTTON_B)
		assert_false(get_tree().paused)


func test_no_binding_takes_a_button_from_the_shop_or_the_inventory():
	await use_settings({"keys": {"call_shop": ["Enter"], "inventory": ["Enter"]}})
	await start("pool:deep_swamp")
	await pad(JOY_BUTTON_X)
	await up_to_first_ware()
	var cents = GameManager.get_cents()
	for _row in ware_rows().get_child_count():
		await key(KEY_ENTER)
		assert_has_focus("Shop")
		await key(KEY_DOWN)
	assert_lt(GameManager.get_cents(), cents)
	await start("maze:1")
	await key(KEY_ENTER)
	var chosen = focused()
	set_key(KEY_ENTER, true)
	await frames(6)
	assert_true(chosen.is_visible_in_tree(), "the press is the menu's")
	set_key(KEY_ENTER, false)


func test_a_gamepad_does_nothing_while_another_window_has_focus():
	await start("surface")
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
	await frames(3)
	await stick(JOY_AXIS_LEFT_Y, 1.0)
	for button in [JOY_BUTTON_A, JOY_BUTTON_B, JOY_BUTTON_START]:
		await pad(button)
		assert_true(get_tree().paused)
	assert_eq(str(focused().name), "Resume")
	get_tree().root.propagate_notification(NOTIFICATION_APPLICATION_FOCUS_IN)
	await pad(JOY_BUTTON_A)
	assert_false(get_tree().paused)


func test_buttons_that_have_no_name_are_ignored_even_when_one_is_asked_for():
	await start("surface")
	await open_settings("Controls")
	await down_to("use")
	for _column in 2:
		await pad(JOY_BUTTON_DPAD_RIGHT)
	await pad(JOY_BUTTON_A)
	for button in [21, 22, 127]:
		await pad(button)
	for axis in [6, 7, 9]:
		await stick(axis, 1.0)
	for position in [KEY_NONE, KEY_UNKNOWN, 0x416]:
		await key(position)
	await pad(JOY_BUTTON_PADDLE1)
	assert_eq((await saved()).pad, {"use": ["paddle_1", "right_trigger"]})


func test_handle_has_its_buttons_and_is_silent_with_nothing_to_handle():
	await start("surface")
	var cues = []
	var note = func(cue): cues.append(cue)
	Audio.cue_played.connect(note)
	set_key(KEY_E, true)
	assert_true(Input.is_action_pressed("handle"))
	set_key(KEY_E, false)
	await pad(JOY_BUTTON_B)
	Audio.cue_played.disconnect(note)
	assert_does_not_have(cues, "refusal")
	assert_eq(Interface.get_node("Toasts").get_child_count(), 0)


func test_handle_gives_way_to_a_file_that_has_taken_its_buttons():
	await use_settings({"keys": {"jump": ["E"]}, "pad": {"jump": ["b"]}})
	await start("pool:pond")
	assert_string_contains(hud("Keys"), "[F] Handle")
	set_key(KEY_E, true)
	assert_true(Input.is_action_pressed("jump"))
	assert_false(Input.is_action_pressed("handle"))
	set_key(KEY_E, false)
	await pad(JOY_BUTTON_LEFT_SHOULDER)
	assert_string_contains(hud("Keys"), "[LB] Handle")
