extends "res://tests/gut/game_test.gd"
## What the tests of controls and settings share: a keyboard, a gamepad, and a settings file.

const FOLDER := "user://settings_under_test"
const FILE := FOLDER + "/settings.json"


func before_each():
	get_tree().root.size = Vector2i(1280, 720)
	await use_settings({})


func after_each():
	for _page in 4:
		if get_tree().paused:
			await key(KEY_ESCAPE)
	await key(KEY_SHIFT)
	await use_settings({})


func use_settings(settings):
	await use_file(JSON.stringify(settings))


func use_file(text):
	DirAccess.make_dir_recursive_absolute(FOLDER)
	var file = FileAccess.open(FILE, FileAccess.WRITE)
	file.store_string(text)
	file.close()
	Settings.use_folder(FOLDER)
	await frames(3)


## The file, once the game has had time to write it.
func saved():
	await frames(40)
	return JSON.parse_string(FileAccess.get_file_as_string(FILE))


## GUT's own waits stand still while the game is paused.
func frames(count):
	for _frame in count:
		await get_tree().process_frame


func inject(event):
	Input.parse_input_event(event)
	Input.flush_buffered_events()


## `letter` is what the layout has at that position.
func set_key(position, pressed, letter = position):
	var event = InputEventKey.new()
	event.physical_keycode = position
	event.keycode = letter
	event.pressed = pressed
	inject(event)


func key(position):
	for pressed in [true, false]:
		set_key(position, pressed)
		await frames(3)


func pad(button):
	for pressed in [true, false]:
		var event = InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = pressed
		inject(event)
		await frames(3)


## Moves a stick out and back, a little at a time as a real one goes.
func stick(axis, way):
	for share in [0.3, 0.7, 0.9, 1.0, 0.7, 0.0]:
		var event = InputEventJoypadMotion.new()
		event.axis = axis
		event.axis_value = way * share
		inject(event)
		await frames(1)


func load_save(save):
	var code = FileAccess.get_file_as_string("res://tests/saves/v2/%s.code" % save)
	assert_eq(GameManager.load_save_code(code), "")
	await settle()


func focused():
	return get_viewport().gui_get_focus_owner()


## Goes down a menu by gamepad to the control with a name, or to the first in the row with it.
func down_to(wanted):
	for _press in 30:
		if wanted in [focused().name, focused().get_parent().name]:
			return
		await pad(JOY_BUTTON_DPAD_DOWN)
	fail_test("the gamepad cannot reach %s" % wanted)


func open_settings(tab):
	await pad(JOY_BUTTON_START)
	await down_to("Settings")
	await pad(JOY_BUTTON_A)
	for _tab in ["Sound", "Display", "Comfort", "Controls"].find(tab):
		await pad(JOY_BUTTON_DPAD_RIGHT)
	assert_eq(str(focused().name), tab + "Tab")


func hud(label):
	return Interface.get_node("Hud").get_node("%" + label).text
