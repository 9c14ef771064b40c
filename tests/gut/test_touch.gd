extends "res://tests/gut/hardware_test.gd"
## The touch controls, worked by fingers on a phone-shaped window.

const PHONE := Vector2i(1688, 780)
const SIDE_VIEW_ACTIONS: Array[StringName] = [
	&"move_left",
	&"move_right",
	&"jump",
	&"move_down",
	&"use",
	&"handle",
	&"next_tool",
	&"call_shop",
	&"journal",
	&"pause",
]


func before_each() -> void:
	await super()
	get_tree().root.size = PHONE


func shown() -> Array[Node]:
	var buttons: Array[Node] = find_all("TouchButton", Interface)
	return buttons.filter(func(it: Control) -> bool: return it.is_visible_in_tree())


func button(path: String) -> Control:
	return Interface.get_node("TouchControls/" + path)


func finger(index: int, at: Vector2, pressed: bool) -> void:
	var event := InputEventScreenTouch.new()
	event.index = index
	event.position = get_tree().root.get_final_transform() * at
	event.pressed = pressed
	inject(event)
	await frames(3)


func hold(index: int, path: String, pressed: bool) -> void:
	await finger(index, button(path).get_global_rect().get_center(), pressed)


func touch(path: String) -> void:
	assert_true(button(path).is_visible_in_tree(), path)
	for pressed: bool in [true, false]:
		await hold(0, path, pressed)


func start_by_touch(place: String) -> void:
	await start(place)
	assert_eq(shown().size(), 0, "there are no buttons before a touch")
	for pressed: bool in [true, false]:
		await finger(0, Vector2(200, 2), pressed)


func test_the_side_view_has_every_action_until_a_key_is_pressed() -> void:
	await start_by_touch("surface")
	var actions: Array = shown().map(func(it: Node) -> StringName: return it.action)
	for action: StringName in SIDE_VIEW_ACTIONS:
		assert_has(actions, action)
	await key(KEY_SHIFT)
	assert_eq(shown().size(), 0)


func test_two_fingers_run_and_jump_and_a_pause_lets_go() -> void:
	await start_by_touch("surface")
	var player: Node2D = level().get_node("Player")
	var before: Vector2 = player.position
	await hold(0, "SideView/Right", true)
	await hold(1, "SideView/Jump", true)
	await frames(6)
	assert_gt(player.position.x, before.x)
	assert_lt(player.position.y, before.y)
	await hold(1, "SideView/Jump", false)
	await hold(1, "SideView/Pause", true)
	assert_true(get_tree().paused)
	assert_false(Input.is_action_pressed("move_right"))
	for index: int in 2:
		await finger(index, Vector2.ZERO, false)
	await touch("Menu/Down")
	assert_eq(str(focused().name), "OpenJournal")
	await touch("Menu/Back")
	assert_false(get_tree().paused)


func test_the_underworks_make_room_and_their_menus_open_and_close() -> void:
	await start_by_touch("maze:1")
	var frame: Rect2 = level().get_node("Frame").get_global_rect()
	assert_gt(shown().size(), 0)
	for control: Control in shown():
		assert_false(control.get_global_rect().intersects(frame), control.name)
	await touch("Underworks/Items")
	assert_true(level().get_node("%Inventory").visible)
	await touch("UnderworksMenu/Back")
	assert_false(level().get_node("%Inventory").visible)
	await touch("Underworks/Map")
	assert_true(level().get_node("%Chart").visible)
