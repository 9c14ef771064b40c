extends "game_test.gd"
## Motion is steady on displays that are faster than the rules' sixty ticks a second.

const RATES := [60, 120, 144]
## Saves with few upgrades, some and all, on dry ground and by water.
const SAVES := ["pool-pond", "pool-marsh", "pool-bog", "pool-deep_swamp", "cave-the_base"]


func after_each():
	use_display(60)


## The suite draws 60 frames to the second, so slower time with fewer ticks is a faster display.
func use_display(rate):
	Engine.physics_ticks_per_second = 3600 / rate
	Engine.time_scale = 60.0 / rate


## What `read` returns in each frame for which an action is held.
func film(action, frames, read):
	var values = []
	send(action, true)
	for _frame in frames:
		await get_tree().process_frame
		values.append(read.call())
	send(action, false)
	return values


func steps(values):
	return range(1, values.size()).map(func(index): return values[index] - values[index - 1])


func reversals(values):
	var ways = steps(values).map(signf).filter(func(way): return way != 0)
	return steps(ways).filter(func(change): return change != 0).size()


func assert_steady_run(rate, action, what):
	var player = level().get_node("Player")
	var camera = level().get_node("Camera")
	var frames = await film(action, rate * 3, func(): return [player.feet, camera.position])
	var walked = frames.map(func(frame): return frame[0].x)
	var on_screen = frames.map(func(frame): return frame[0].x - frame[1].x)
	assert_lte(reversals(on_screen), 6, "the player shakes: " + what)
	var heights = frames.map(func(frame): return frame[0].y - frame[1].y)
	assert_lte(reversals(heights), 9, "the player bobs more than the ground does: " + what)
	assert_lte(reversals(frames.map(func(frame): return frame[1].x)), 1, "the view shakes: " + what)
	return absf(walked[-1] - walked[0])


func test_a_running_player_reverses_on_the_screen_at_most_twice_a_second():
	for rate in RATES:
		for place in SAVES:
			var code = FileAccess.get_file_as_string("res://tests/saves/v2/%s.code" % place)
			assert_eq(GameManager.load_save_code(code), "")
			await settle()
			use_display(rate)
			var distance = 0.0
			for action in ["move_right", "move_right", "move_left"]:
				distance += await assert_steady_run(rate, action, "%s at %d" % [place, rate])
			assert_gt(distance, 200.0, place)
			use_display(60)


func test_a_runner_moves_in_frames_that_have_no_tick():
	await start("surface")
	use_display(144)
	var player = level().get_node("Player")
	var moves = steps(await film("move_right", 144, func(): return player.position.x))
	assert_eq(moves.max(), 1.0, "two pixels a tick are shown one at a time")


func test_the_eye_moves_in_every_frame_of_a_step_and_of_a_turn():
	for rate in RATES:
		for action in ["step_forward", "move_right"]:
			await start("maze:1")
			use_display(rate)
			var eye = level().get_node("%World/Eye")
			var moves = steps(await film(action, rate / 8, func(): return eye.position))
			var stills = moves.slice(rate / 20).filter(func(move): return move.is_zero_approx())
			assert_eq(stills.size(), 0, "%s at %d" % [action, rate])
			use_display(60)


func test_a_new_area_is_not_slid_into():
	await start("maze:1")
	use_display(144)
	GameManager.start_at("maze:30")
	var places = {}
	for _frame in 144:
		await get_tree().process_frame
		if level():
			places[level().get_node("%World/Eye").position.snappedf(0.001)] = true
	assert_eq(places.size(), 2)
