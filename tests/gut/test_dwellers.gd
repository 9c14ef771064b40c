extends "res://tests/gut/hardware_test.gd"
## Talks, chests and fights in the five panels, by gamepad.


func part(path):
	return find_all("DwellersView")[0].get_node(path)


func log_text():
	return level().get_node("%Log").get_parsed_text()


func step(button):
	await pad(button)
	await frames(16)


func test_the_crosshair_highlights_a_person_and_a_talk_leads_to_a_purchase():
	await start("area:tea_room@7,6,north")
	var is_lit = func(mesh): return mesh.material_override != null
	assert_false(find_all("MeshInstance3D").any(is_lit), "two tiles is out of reach")
	await step(JOY_BUTTON_DPAD_UP)
	assert_eq(find_all("MeshInstance3D").filter(is_lit).size(), 1)
	assert_eq(level().get_node("%Status/%Action").text, "[X] Talk")
	await step(JOY_BUTTON_X)
	assert_true(part("%Card").visible)
	assert_eq(part("%Speaker").text, "Maud Trickle")
	await step(JOY_BUTTON_X)
	assert_eq(part("%Title").text, "For sale")
	for _dear_fitting in 2:
		await step(JOY_BUTTON_DPAD_DOWN)
	await step(JOY_BUTTON_X)
	assert_string_contains(log_text(), "Sandwich")
	await step(JOY_BUTTON_B)
	assert_false(part("%ScenePanel").visible)
	assert_false(get_tree().paused)


func test_a_chest_shows_its_loot_until_it_is_empty():
	await start("area:tea_room@2,2,west")
	await step(JOY_BUTTON_X)
	assert_eq(part("%Title").text, "Chest")
	await step(JOY_BUTTON_X)
	assert_false(part("%ScenePanel").visible)
	assert_string_contains(log_text(), "20 gold")
	await step(JOY_BUTTON_LEFT_STICK)
	assert_true(level().get_node("%Inventory").visible)
	assert_eq(focused().accessibility_name, "Fruitcake")


func test_a_fight_fades_in_and_fleeing_returns_to_the_same_view():
	await start("area:tea_room@3,6,west")
	var eye = find_all("Eye")[0]
	var view = eye.transform
	await pad(JOY_BUTTON_X)
	assert_true(part("%Curtain").visible)
	assert_false(part("%Arena").visible)
	await frames(30)
	assert_true(part("%Arena").visible and part("%OrderPanel").visible)
	assert_false(part("%Curtain").visible)
	await stick(JOY_AXIS_RIGHT_X, -1.0)
	assert_eq(part("%Title").text, "[X] Flee")
	await pad(JOY_BUTTON_X)
	await frames(240)
	assert_false(part("%Arena").visible)
	assert_eq(eye.transform, view)


func test_the_right_stick_pages_the_log():
	await start("area:tea_room@2,2,west")
	for _press in 4:
		await step(JOY_BUTTON_X)
	var bar = level().get_node("%Log").get_v_scroll_bar()
	var bottom = bar.value
	await stick(JOY_AXIS_RIGHT_Y, -1.0)
	assert_lt(bar.value, bottom)
