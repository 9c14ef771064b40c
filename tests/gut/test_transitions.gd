extends "game_test.gd"
## Fading between the surface and a cave.


func before_each():
	await start("surface")


func count_levels():
	return find_all("Level", get_tree().root).size()


func test_each_fade_takes_four_tenths_of_a_second():
	var surface = level()
	TransitionManager.transition_to_scene(HOLLOW)
	var seconds = 0.0
	var swapped_at = 0.0
	while TransitionManager.is_transitioning():
		await get_tree().process_frame
		seconds += minf(get_process_delta_time(), 0.05)
		if is_instance_valid(surface):
			swapped_at = seconds
	assert_almost_eq(swapped_at, 0.4, 0.06)
	assert_almost_eq(seconds, 0.8, 0.11)


func test_a_cave_is_dark_and_its_exit_leads_back_to_the_same_spot():
	await walk_to(140)
	var outside = level().get_node("Player").position
	TransitionManager.transition_to_scene(HOLLOW)
	await settle()
	assert_true(GameManager.in_cave)
	assert_true(GameManager.cave_data.muddy_hollow.entered)
	assert_eq(GameManager.get_darkness_factor(), 1.0)
	assert_eq(TransitionManager.return_position, outside)
	await walk_to(level().get_node("CaveExit").position.x)
	await tap("use")
	await settle()
	assert_eq(level().scene_file_path, SURFACE)
	assert_eq(level().get_node("Player").position, outside)


func test_input_on_every_frame_of_a_fade_does_no_harm():
	TransitionManager.transition_to_scene(HOLLOW)
	while TransitionManager.is_transitioning():
		for action in ["pause", "use", "journal", "jump"]:
			send(action, true)
			send(action, false)
		assert_false(get_tree().paused)
		assert_ne(GameManager.get_save_code(), "")
		await get_tree().process_frame
	await settle()
	assert_eq(count_levels(), 1)
	await walk_to(200)
	assert_gt(level().get_node("Player").position.x, 190.0)


func test_a_second_call_during_a_fade_wins():
	for frames in [1, 20, 30, 40]:
		TransitionManager.transition_to_scene(HOLLOW)
		await wait_physics_frames(frames)
		TransitionManager.transition_to_scene(SURFACE)
		await settle()
		assert_eq(level().scene_file_path, SURFACE)
		assert_false(GameManager.in_cave)
		assert_eq(count_levels(), 1)


func test_darkness_and_node_count_survive_twenty_round_trips():
	var visits = []
	for trip in 20:
		for scene in [SURFACE, HOLLOW]:
			TransitionManager.transition_to_scene(scene)
			await settle()
		var tint = find_all("CanvasModulate")[0].color
		visits.append([tint, level().get_node("Lighting/Shade").visible, find_all("Node").size()])
	assert_true(visits[0][0].is_equal_approx(Color(0.05, 0.05, 0.1)))
	assert_true(visits[0][1])
	assert_eq(visits.count(visits[0]), 20)
	assert_gt(Interface.layer, 0, "the HUD lies above the darkness")
