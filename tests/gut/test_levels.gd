extends "game_test.gd"
## The level scenes.


func test_the_terrain_has_five_pools_and_a_crack_for_each_cave():
	await start("surface")
	var terrain = level().get_node("Terrain")
	var counts = terrain.pool_bounds.map(func(pool): return pool.exit_end - pool.entry_start + 1)
	assert_eq(counts, [7, 17, 21, 21, 19])
	assert_lt(terrain.pool_bounds[4].exit_end, terrain.terrain_points.size())
	assert_eq(find_all("CaveEntrance").size(), GameManager.cave_data.size())


func test_moving_the_points_moves_the_crack():
	await start("surface")
	var terrain = level().get_node("Terrain")
	var before = find_all("CaveEntrance")[0].position
	terrain.terrain_points = Transform2D(0, Vector2(0, 10)) * terrain.terrain_points
	await wait_process_frames(2)
	assert_eq(find_all("CaveEntrance")[0].position, before + Vector2(0, 10))


func test_every_cave_inherits_the_template_and_stays_within_the_node_budget():
	for cave in GameManager.cave_data:
		await start("cave:" + cave)
		var base = load(level().scene_file_path).get_state().get_node_instance(0)
		assert_eq(base.resource_path, "res://levels/cave_template.tscn")
		assert_eq(GameManager.current_cave, cave)
		if cave in STORY_CAVES:
			assert_true(find_all("Rock").any(func(rock): return rock.false_wall), "a secret")
		assert_eq(find_all("Light2D"), [])
		assert_lt(find_all("Node").size() + find_all("Node", Interface).size(), 600)


func test_no_item_is_touched_by_more_than_one_engine_light():
	for row in [["surface", 0], ["maze:25", 1], ["area:chart_room", 1]]:
		await start(row[0])
		assert_eq(find_all("Light2D").size() + find_all("Light3D").size(), row[1], row[0])


func test_the_upper_gallery_of_muddy_hollow_is_two_screens_wide():
	await start("cave:muddy_hollow")
	var way = find_all("Stair")[0].position - find_all("CaveExit")[0].position
	assert_between(way.x, 1100.0, 1280.0)
	assert_almost_eq(way.y, 0.0, 8.0)


func test_loot_is_taken_once_and_is_empty_on_the_next_visit():
	await start("cave:muddy_hollow")
	var cents = GameManager.get_cents()
	await walk_to(level().get_node("Loot/Scrap").position.x)
	assert_false(level().get_node("Loot/Scrap").collected)
	await tap("use")
	await tap("use")
	assert_eq(GameManager.get_cents() - cents, 20000)
	assert_eq_deep(GameManager.cave_data.muddy_hollow.loot_collected, {"scrap": true})
	TransitionManager.transition_to_scene(HOLLOW)
	await settle()
	assert_true(level().get_node("Loot/Scrap").collected)


func test_a_thousand_levels_of_every_pool_draw_without_an_error():
	await start("surface")
	for pool in 5:
		await start("pool:" + ["puddle", "pond", "marsh", "bog", "deep_swamp"][pool])
		var sip = GameManager.get_gallons_left(pool) / 1000
		for step in 1000:
			GameManager.drain_pool(pool, sip)
			await get_tree().process_frame
		assert_eq(GameManager.get_drained(pool), 1.0)
