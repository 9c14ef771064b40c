extends "game_test.gd"
## The five panels and the 3D view, driven by key presses.

const SCENE := "res://underworks/underworks.tscn"


## Taps a key and waits for the step or turn to end.
func _press(action: String) -> void:
	await tap(action)
	await wait_physics_frames(12)


func _part(path: String) -> Node:
	return level().get_node(path)


func _log() -> String:
	return (_part("%Log") as RichTextLabel).get_parsed_text()


## From a maze's entry: one step out, and one back into the portal.
func _step_into_entry() -> void:
	await _press("step_forward")
	await _press("move_down")


func test_a_newcomer_sees_only_what_the_first_maze_needs() -> void:
	await start("maze:1")
	assert_eq(level().scene_file_path, SCENE)
	assert_eq((_part("%Place") as Label).text, "Maze 1: The Seeps")
	assert_eq((_part("%MapTitle") as Label).text, "[M] Map")
	var later := ["%Clock", "%ToolSlot", "%Status/%Vitals"]
	for path: String in later + ["%Above", "%Status/%Shards", "%Status/%Pieces"]:
		assert_false((_part(path) as Control).is_visible_in_tree(), path)
	await start("maze:2")
	for path: String in later:
		assert_true((_part(path) as Control).is_visible_in_tree(), path)


func test_the_camera_has_fog_and_a_warm_light() -> void:
	await start("maze:1")
	var eye: Camera3D = _part("%World/Eye")
	var lantern: OmniLight3D = eye.get_node("Lantern")
	assert_eq(eye.fov, 75.0)
	assert_true(eye.environment.fog_enabled)
	assert_eq([eye.environment.fog_depth_begin, eye.environment.fog_depth_end], [2.0, 10.0])
	assert_eq([lantern.light_color.to_html(false), lantern.omni_range], ["ffddaa", 4.0])


func test_a_step_and_a_turn_move_the_camera_the_map_and_the_log() -> void:
	await start("maze:1")
	var eye: Camera3D = _part("%World/Eye")
	var minimap: TextureRect = _part("%Minimap")
	var before := eye.transform
	var map_before := minimap.texture
	await _press("step_forward")
	assert_almost_eq(eye.position, before.origin - before.basis.z, Vector3.ONE * 0.001)
	assert_ne(minimap.texture, map_before)
	assert_string_contains(_log(), "You move")
	await _press("move_right")
	assert_almost_eq(-eye.basis.z, before.basis.x, Vector3.ONE * 0.001)
	assert_string_contains(_log(), "You turn")
	assert_false(_log().contains("You move"))


func test_walking_to_and_fro_does_not_fill_the_log() -> void:
	await start("maze:1")
	for _turn in 300:
		await _press("move_right")
	var before := OS.get_static_memory_usage()
	(_part("%Log") as RichTextLabel).clear()
	assert_lt(before - OS.get_static_memory_usage(), 100_000, "its text takes half of that")


func test_the_torch_lights_two_tiles_further_until_it_is_put_away() -> void:
	await start("maze:2")
	var lantern: OmniLight3D = _part("%World/Eye/Lantern")
	assert_almost_eq(lantern.omni_range, 6.0, 0.4)
	assert_eq((_part("%ToolSlot/Name") as Label).text, "Torch")
	await _press("next_tool")
	await wait_physics_frames(60)
	assert_almost_eq(lantern.omni_range, 4.0, 0.05)


func test_the_compass_shows_once_found_and_turns_with_the_player() -> void:
	await start("maze:5")
	assert_false((_part("%Compass") as Control).visible)
	await start("maze:6")
	var compass: CompassDial = _part("%Compass")
	var before := compass.needle
	await _press("move_right")
	assert_true(compass.visible)
	assert_almost_eq(compass.needle, before.rotated(-PI / 2), Vector2.ONE * 0.001)


func test_the_info_panel_switches_between_stats_prompt_and_inventory() -> void:
	await start("maze:1")
	assert_true((_part("%Status/%Stats") as Control).visible)
	await _press("move_right")
	await _press("move_right")
	assert_false((_part("%Status/%Stats") as Control).visible)
	assert_eq((_part("%Status/%Action") as Label).text, "[Space] Climb out")
	await _press("inventory")
	assert_true(_part("%Inventory").is_ancestor_of(get_viewport().gui_get_focus_owner()))
	await _press("inventory")
	assert_false((_part("%Inventory") as Control).visible)


func test_the_full_map_opens_and_closes() -> void:
	await start("maze:30")
	await _press("map")
	assert_true((_part("%FullMap") as Control).is_visible_in_tree())
	assert_not_null((_part("%FullMap") as TextureRect).texture)
	for action: String in ["map", "map", "ui_cancel"]:
		var was_open := (_part("%FullMap") as Control).is_visible_in_tree()
		await _press(action)
		assert_ne((_part("%FullMap") as Control).is_visible_in_tree(), was_open)


func test_the_hub_is_dismissed_with_escape_and_leads_to_the_maze_picked() -> void:
	await start("maze:10")
	await _step_into_entry()
	assert_eq(_part("%Menu/%Rows").get_child_count(), 10)
	await _press("ui_cancel")
	assert_false((_part("%Menu") as Control).visible)
	assert_false(TransitionManager.is_transitioning())
	await _step_into_entry()
	for _row in 7:
		await _press("ui_up")
	await _press("ui_accept")
	await settle()
	assert_string_starts_with((_part("%Place") as Label).text, "Maze 3:")


func test_the_pause_menu_climbs_out() -> void:
	await start("maze:6")
	await _press("pause")
	(get_node("/root/Interface/PauseMenu/%ClimbOut") as Button).grab_focus()
	await _press("ui_accept")
	await settle()
	assert_eq(GameManager.current_cave, "gator_den")
	assert_false(get_tree().paused)


func test_the_largest_maze_stays_within_the_node_budget() -> void:
	await start("maze:85")
	assert_lt(level().find_children("*", "", true, false).size(), 300)


func test_a_thing_has_a_node_only_while_it_may_be_seen() -> void:
	await start("maze:25")
	assert_between(find_all("MeshInstance3D").size(), 4, 35, "it has over fifty models")


func test_the_panels_under_a_fight_are_not_drawn() -> void:
	await start("fight:guardian_auditor")
	await wait_physics_frames(90)
	for path in ["%View", "%MinimapPanel", "%InfoPanel"]:
		assert_false(_part(path).visible, path)
	await start("maze:2")
	for path in ["%View", "%MinimapPanel", "%InfoPanel"]:
		assert_true(_part(path).visible, path)
