extends "hardware_test.gd"
## The engine keeps some bytes for each Control that is freed, so the game uses its Controls again.

var _seen := {}


func _note(node):
	if node is Control:
		_seen[node.get_instance_id()] = true


func _lap():
	await start("pool:deep_swamp")
	for action in ["call_shop", "ui_cancel", "journal", "ui_cancel", "ui_cancel"]:
		await tap(action)
	get_tree().paused = false
	await start("maze:10")
	for action in ["inventory", "inventory", "step_forward", "move_down", "ui_cancel"]:
		await tap(action)
		await frames(14)
	await open_settings("Sound")
	for action in ["ui_cancel", "ui_cancel"]:
		await tap(action)
	await start("fight:guardian_auditor")
	GameManager.leave_to_title()
	await settle()
	assert_true(level().get_node("%New").is_visible_in_tree())
	assert_eq(find_all("Level").size(), 1)


func test_going_round_again_makes_no_new_controls():
	get_tree().node_added.connect(_note)
	await _lap()
	await _lap()
	var before = _seen.size()
	await _lap()
	get_tree().node_added.disconnect(_note)
	assert_gt(before, 300)
	assert_lte(_seen.size() - before, 2, "each level has one, in its light map")


func test_nothing_of_one_area_is_left_in_the_next():
	await start("maze:1")
	var models = level().get_node("%World").get_child_count()
	await start("maze:30")
	GameManager.notice.emit("Old news")
	var toast = level().get_node("%Toast")
	var is_up = func(): return toast.visible and toast.find_child("Title").text == "Old news"
	assert_true(await wait_until(is_up, 60))
	await tap("map")
	await start("maze:1")
	assert_eq(level().get_node("%World").get_child_count(), models)
	assert_false(level().get_node("%Chart").visible)
	assert_false(level().get_node("%Toast").visible)
	assert_false("30" in level().get_node("%Log").get_parsed_text())
