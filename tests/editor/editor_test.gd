@tool
extends EditorPlugin
## Drives the real editor with the mouse and the keyboard. A failure is an error in the log.

const PATIENCE_MSEC := 60000

var checks := 0

@onready var root := get_tree().root


func _ready() -> void:
	_start.call_deferred()


## Overridden by each test.
func run() -> void:
	await get_tree().process_frame


func expect(actual: Variant, expected: Variant, what: String) -> void:
	checks += 1
	if actual != expected:
		push_error("%s: expected %s, got %s" % [what, expected, actual])


func settle() -> void:
	for frame in 4:
		await get_tree().process_frame


func until(condition: Callable, what: String) -> void:
	var deadline := Time.get_ticks_msec() + PATIENCE_MSEC
	await settle()
	while not condition.call() and Time.get_ticks_msec() < deadline:
		await get_tree().process_frame
	expect(condition.call(), true, what)


## A control of the plugin, by the name of its scene's root and its own unique name.
func part(scene: String, control: String) -> Node:
	return root.find_child(scene, true, false).get_node("%" + control)


func open(path: String) -> Node:
	EditorInterface.open_scene_from_path(path)
	await settle()
	return EditorInterface.get_edited_scene_root()


func save() -> void:
	EditorInterface.save_scene_as(EditorInterface.get_edited_scene_root().scene_file_path, false)
	await settle()


## The text of a file, by its path from the root of the checkout.
func read(path: String) -> String:
	return FileAccess.get_file_as_string(ProjectSettings.globalize_path("res://") + "../" + path)


## What the bar under the 2D view says once the checks have run.
func verdict() -> String:
	var status: Label = part("LevelBar", "Status")
	await until(func() -> bool: return status.text != "Checking…", "the checks end")
	return status.text


## Presses a button at one place in the window and lets it go at another.
func drag(from: Vector2, to: Vector2, button := MOUSE_BUTTON_LEFT) -> void:
	for pressed: bool in [true, false]:
		var motion := InputEventMouseMotion.new()
		var click := InputEventMouseButton.new()
		click.button_index = button
		click.pressed = pressed
		var held := 1 << (button - 1)
		motion.button_mask = 0 if pressed else held
		click.button_mask = held if pressed else 0
		for event: InputEventMouse in [motion, click]:
			event.position = from if pressed else to
			event.global_position = event.position
			root.push_input(event)
		await settle()


func press_with_control(key: Key, shift := false) -> void:
	for pressed: bool in [true, false]:
		var event := InputEventKey.new()
		event.keycode = key
		event.command_or_control_autoremap = true
		event.shift_pressed = shift
		event.pressed = pressed
		root.push_input(event)
	await settle()


func _start() -> void:
	root.size = Vector2i(1920, 1080)
	var files := EditorInterface.get_resource_filesystem()
	await files.sources_changed
	await until(func() -> bool: return not files.is_scanning(), "the project is scanned")
	await run()
	print("checks made: ", checks)
	get_tree().quit()
