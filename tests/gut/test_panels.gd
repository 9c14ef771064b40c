extends "res://tests/gut/hardware_test.gd"
## The five panels in any window, the inventory, the full map and the hub.

const PANELS := ["%TopPanel", "%MapPanel", "%LogPanel", "%MinimapPanel", "%InfoPanel"]


func part(path: String) -> Control:
	return level().get_node(path)


## Goes along a shelf of the inventory by pad.
func focus_on(item: String) -> void:
	for _press in 12:
		if focused().accessibility_name == item:
			return
		await pad(JOY_BUTTON_DPAD_RIGHT)
	fail_test("the gamepad cannot reach %s" % item)


## Each symbol's picture by its name.
func legend() -> Dictionary:
	var symbols := {}
	for row in part("%Legend").get_children():
		symbols[row.get_node("Name").text] = row.get_node("Symbol").texture
	return symbols


func assert_panels_fill(window: Vector2i) -> void:
	get_tree().root.size = window
	await frames(3)
	var to_window := get_tree().root.get_final_transform()
	var rects: Array[Rect2] = []
	var covered := 0.0
	for panel: String in PANELS:
		var rect := part(panel).get_global_rect()
		assert_false(rects.any(func(other: Rect2) -> bool: return other.intersects(rect)), panel)
		assert_true(Rect2(Vector2.ZERO, window).grow(0.1).encloses(to_window * rect), panel)
		rects.append(rect)
		covered += (to_window * rect).get_area()
	assert_almost_eq(covered, float(window.x * window.y), 2.0, str(window))


func test_they_fill_any_window_without_overlap_and_follow_large_text() -> void:
	await start("maze:8")
	for is_large: bool in [false, true]:
		await use_settings({"large_text": is_large})
		for window: Vector2i in [
			Vector2i(640, 360), Vector2i(1024, 768), Vector2i(701, 999), Vector2i(2560, 1079)
		]:
			await assert_panels_fill(window)
		assert_eq(part("%Place").get_theme_font_size("font_size"), 11 if is_large else 7)


func test_the_smallest_whole_size_is_384_by_216() -> void:
	await start("maze:1")
	await assert_panels_fill(Vector2i(1152, 648))
	assert_eq(part("%Frame").size, Vector2(384, 216))
	assert_eq(part("%View").size, Vector2(240, 150))


func test_a_number_key_assigns_a_slot_and_then_uses_it() -> void:
	await start("maze:18")
	await key(KEY_I)
	await focus_on("Running Boots")
	await key(KEY_9)
	assert_eq(part("%Inventory/%Slots").get_child(8).accessibility_name, "Running Boots")
	await key(KEY_I)
	await key(KEY_9)
	assert_eq(part("%ToolSlot/Name").text, "Running Boots")


func test_a_pad_assigns_a_slot_and_turns_the_pages() -> void:
	await start("maze:18")
	await pad(JOY_BUTTON_LEFT_SHOULDER)
	var slots := part("%Inventory/%Slots")
	for _press in 4:
		if focused().get_parent() != slots:
			await pad(JOY_BUTTON_DPAD_DOWN)
	await pad(JOY_BUTTON_A)
	await pad(JOY_BUTTON_B)
	assert_eq(focused(), slots.get_child(0), "going back leaves the inventory open")
	await pad(JOY_BUTTON_A)
	await focus_on("Torch")
	await pad(JOY_BUTTON_A)
	assert_eq([focused(), focused().accessibility_name], [slots.get_child(0), "Torch"])
	await stick(JOY_AXIS_RIGHT_X, 1.0)
	assert_eq(part("%Inventory/%Name").text, "Level")
	await stick(JOY_AXIS_RIGHT_X, 1.0)
	assert_true(part("%Inventory/%QuestsTab").button_pressed)


func test_the_tool_slot_offers_the_other_tool() -> void:
	await start("maze:18")
	part("%ToolSlot").pressed.emit()
	await frames(3)
	await key(KEY_ENTER)
	assert_eq(part("%ToolSlot/Name").text, "Running Boots")


func test_notes_are_typed_or_marked_by_pad_and_erased() -> void:
	await start("maze:8")
	await key(KEY_M)
	await key(KEY_ENTER)
	for letter in "mid was":
		var event := InputEventKey.new()
		event.physical_keycode = letter.to_upper().unicode_at(0) as Key
		event.keycode = event.physical_keycode
		event.unicode = letter.unicode_at(0)
		for is_pressed: bool in [true, false]:
			event.pressed = is_pressed
			inject(event.duplicate())
			await frames(1)
	await key(KEY_ENTER)
	assert_eq(part("%Here").text, "mid was")
	await pad(JOY_BUTTON_DPAD_RIGHT)
	for button in [JOY_BUTTON_A, JOY_BUTTON_DPAD_RIGHT, JOY_BUTTON_A]:
		await pad(button)
	assert_string_starts_with(part("%Here").text, "Danger")
	assert_true(legend().has("Danger"))
	await pad(JOY_BUTTON_A)
	part("%EraseNote").grab_focus()
	await pad(JOY_BUTTON_A)
	assert_false(legend().has("Danger"))


func test_no_two_symbols_of_the_map_have_one_shape() -> void:
	var names_by_shape := {}
	for save: String in ["maze-13", "maze-23", "area-records_office", "area-tea_room"]:
		await load_save(save)
		await key(KEY_M)
		var symbols := legend()
		for symbol: String in symbols:
			var image: Image = symbols[symbol].get_image()
			var shape := range(49).map(func(at): return image.get_pixel(at % 7, at / 7).a)
			assert_eq(names_by_shape.get_or_add(shape, symbol), symbol)
	assert_gt(names_by_shape.size(), 7)


func test_the_hub_names_people_and_their_quests() -> void:
	await start("maze:10")
	for action: String in ["step_forward", "move_down"]:
		await tap(action)
		await frames(14)
	var row: Control = part("%Menu/%Rows").get_child(1)
	row.grab_focus()
	assert_eq(row.get_node("%People").get_child_count(), 2)
	assert_string_contains(part("%Menu/%Body").text, "Maud Trickle has a quest")


func test_a_fight_says_its_outcome_on_every_turn():
	await start("fight:guardian_night_shift")
	for turn in 2:
		await wait_physics_frames(240)
		var about = level().find_child("About", true, false)
		assert_string_contains(about.text, "\n", "turn %d" % turn)
		await tap("use")
