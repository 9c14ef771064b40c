extends "game_test.gd"
## GameManager as a script sees it.


func before_each():
	await start("surface")
	watch_signals(GameManager)


func test_a_new_game_has_every_cave_shut():
	assert_true(GameManager.cave_data.has_all(STORY_CAVES))
	for cave in GameManager.cave_data.values():
		assert_eq_deep(cave, {"unlocked": false, "entered": false, "loot_collected": {}})
	assert_false(GameManager.in_cave)
	assert_eq(GameManager.current_cave, "")
	assert_eq(GameManager.get_darkness_factor(), 0.0)


func test_each_cave_names_the_pool_that_opens_it():
	assert_eq_deep(GameManager.cave_unlocks.gator_den, {"swamp_index": 1, "threshold": 0.5})
	assert_eq_deep(GameManager.cave_unlocks.the_base, {"swamp_index": 4, "threshold": 0.9})


func test_half_the_puddle_opens_muddy_hollow_once():
	var opened = []
	var note = func(cave): opened.append(cave)
	GameManager.cave_unlocked.connect(note)
	var half = GameManager.get_gallons_left(0) / 2
	GameManager.drain_pool(0, half - 0.001)
	await wait_physics_frames(2)
	assert_does_not_have(opened, "muddy_hollow")
	GameManager.drain_pool(0, 0.001)
	await wait_physics_frames(2)
	assert_signal_emitted_with_parameters(GameManager, "water_level_changed", [0, 0.5])
	GameManager.drain_pool(0, half)
	await wait_physics_frames(2)
	GameManager.cave_unlocked.disconnect(note)
	assert_eq(opened.filter(func(cave): return cave in STORY_CAVES), ["muddy_hollow"])
	assert_true(GameManager.cave_data.muddy_hollow.unlocked)


func test_the_hud_announces_an_opening():
	GameManager.drain_pool(1, GameManager.get_gallons_left(1) / 2)
	var is_announced = func():
		return find_all("Label", Interface).any(
			func(label): return label.text == "A cave entrance has appeared near the Pond!"
		)
	assert_true(await wait_until(is_announced, 30))


func test_a_handler_may_call_back_into_the_game():
	var seen = []
	var chain = func(cave):
		if cave in STORY_CAVES:
			seen.append([cave, GameManager.cave_data[cave].unlocked])
		GameManager.drain_pool(1, 1e9)
		TransitionManager.transition_to_scene(HOLLOW)
	GameManager.cave_unlocked.connect(chain)
	GameManager.drain_pool(0, 1e9)
	await settle()
	GameManager.cave_unlocked.disconnect(chain)
	assert_eq_deep(seen, [["muddy_hollow", true], ["gator_den", true]])
	assert_eq(GameManager.current_cave, "muddy_hollow")


func test_a_save_code_brings_a_game_back():
	GameManager.drain_pool(0, 700)
	var code = GameManager.get_save_code()
	var cents = GameManager.get_cents()
	await start("surface")
	assert_eq(GameManager.load_save_code(" `%s`\n" % code), "")
	await settle()
	assert_eq(GameManager.get_cents(), cents)
	assert_true(GameManager.cave_data.muddy_hollow.unlocked)


func test_a_cut_code_is_named_and_changes_nothing():
	var cut = GameManager.get_save_code().left(-5)
	GameManager.drain_pool(0, 10)
	assert_string_contains(GameManager.load_save_code(cut), "cut short")
	assert_eq(GameManager.get_cents(), 1000)


func test_a_notice_that_comes_at_the_title_is_shown_there():
	GameManager.leave_to_title()
	await settle()
	GameManager.notice.emit("The disk is full.")
	await wait_process_frames(1)
	assert_eq(level().get_node("%Message").text, "The disk is full.")
	assert_true(level().get_node("%Message").visible)


func test_replacing_the_game_closes_the_pause_menu():
	var code = GameManager.get_save_code()
	var ways = [
		func(): GameManager.start_at("maze:1"),
		func(): GameManager.load_save_code(code),
		func(): GameManager.leave_to_title(),
	]
	await start("surface")
	for replace in ways:
		await tap("pause")
		assert_true(get_tree().paused)
		replace.call()
		await settle()
		assert_false(get_tree().paused)
		assert_false(Interface.get_node("PauseMenu").visible)
