extends "res://tests/gut/hardware_test.gd"
## The title's Continue, New, Replace and Paste, with slots on disk.

const SAVES := "user://saves_under_test"
const CODE := "res://tests/saves/v2/pool-pond.code"


func before_each():
	await super()
	await start("surface")
	DirAccess.make_dir_recursive_absolute(SAVES)
	for file_name in DirAccess.get_files_at(SAVES):
		DirAccess.remove_absolute(SAVES.path_join(file_name))
	GameManager.use_save_folder(SAVES)
	await to_title()


func after_all():
	await start("surface")


func to_title():
	GameManager.leave_to_title()
	await settle()


func control(unique_name):
	return level().get_node("%" + unique_name)


func press(unique_name):
	assert_true(control(unique_name).is_visible_in_tree(), unique_name)
	control(unique_name).grab_focus()
	await key(KEY_ENTER)
	await settle()


func type(text):
	for letter in text:
		for pressed in [true, false]:
			var event = InputEventKey.new()
			event.keycode = letter.to_upper().unicode_at(0)
			event.physical_keycode = event.keycode
			event.unicode = letter.unicode_at(0)
			event.pressed = pressed
			inject(event)
		await frames(1)


func file(file_name):
	return JSON.parse_string(FileAccess.get_file_as_string(SAVES.path_join(file_name + ".json")))


## Starts a game, earns something and leaves it. Returns its cents.
func play_new(seed_text, gallons):
	await press("New")
	control("Seed").text = seed_text
	await press("Start")
	GameManager.drain_pool(0, gallons)
	var cents = GameManager.get_cents()
	await to_title()
	return cents


func test_new_takes_the_first_empty_slot_and_continue_the_last_played():
	assert_false(control("Continue").visible)
	var first = await play_new("first", 1.0)
	var second = await play_new("second", 2.0)
	assert_eq([file("slot-1").seed_text, file("slot-2").seed_text], ["first", "second"])
	assert_gt(second, first)
	await press("Continue")
	assert_eq([level().scene_file_path, GameManager.get_cents()], [SURFACE, second])
	await to_title()
	await press("ShowSlots")
	await press("Load1")
	await to_title()
	await press("Continue")
	assert_eq(GameManager.get_cents(), first)


func test_replace_warns_first_and_keeps_the_old_game():
	var cents = await play_new("old", 1.0)
	await press("ShowSlots")
	await press("Replace1")
	assert_true(control("Message").visible)
	assert_eq(focused(), control("NewBack"))
	control("Seed").text = "new"
	await press("Start")
	assert_eq(GameManager.get_cents(), 0)
	await to_title()
	assert_eq(file("slot-1").seed_text, "new")
	assert_eq(int(file("slot-1.replaced-1").money), cents)


func test_a_pasted_code_goes_over_a_game_only_if_the_player_agrees():
	await play_new("old", 1.0)
	level().paste_text("Try **%s**!" % FileAccess.get_file_as_string(CODE))
	await press("Load1")
	await press("Keep")
	assert_eq(file("slot-1").seed_text, "old")
	await press("Load1")
	await press("LoadCode")
	assert_eq(GameManager.get_drained(0), 1.0)
	await to_title()
	assert_eq(file("slot-1.replaced-1").seed_text, "old")


func test_a_pasted_code_goes_straight_into_an_empty_slot():
	level().paste_text(FileAccess.get_file_as_string(CODE))
	await press("Load3")
	assert_eq(GameManager.get_drained(0), 1.0)
	await to_title()
	assert_gt(file("slot-3").money, 0.0)


func test_paste_says_why_there_is_no_game():
	await press("Paste")
	assert_eq(control("Message").text, tr("menu.no_clipboard"))
	level().paste_text(FileAccess.get_file_as_string(CODE).left(100))
	assert_string_contains(control("Message").text, "cut short")
	assert_true(control("Main").visible)


func test_the_seed_box_takes_typing_once_it_has_focus_and_lets_go_again():
	await press("New")
	await key(KEY_UP)
	await type("wasd")
	await key(KEY_DOWN)
	assert_true(focused() in [control("Start"), control("NewBack")])
	await pad(JOY_BUTTON_DPAD_UP)
	await type("s")
	assert_eq(control("Seed").text, "wasds")
	await key(KEY_ESCAPE)
	assert_true(control("Main").visible)


func test_the_credits_hold_the_engines_licence_and_scroll_by_keys() -> void:
	await press("ShowCredits")
	var licence: Label = control("Credits").get_node("%Licence")
	assert_true(licence.is_visible_in_tree())
	assert_string_contains(licence.text, "Permission is hereby granted, free of charge")
	assert_string_contains(licence.text, "FreeType")
	set_key(KEY_DOWN, true)
	await frames(10)
	set_key(KEY_DOWN, false)
	assert_gt(control("Credits").get_node("%Scroll").scroll_vertical, 0)
	await key(KEY_ESCAPE)
	assert_true(control("Main").visible)
