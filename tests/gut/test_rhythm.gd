extends "hardware_test.gd"
## Use, pressed in a steady rhythm, opens, buys and answers nothing. After a rest it does.

const REST_FRAMES := 90


## Presses Use every half second, and calls `each_frame` in between.
func beat(times, each_frame = func(): pass):
	for frame in times * 30:
		if frame % 30 in [0, 4]:
			set_key(KEY_SPACE, frame % 30 == 0)
		each_frame.call()
		await frames(1)


func steer(way):
	send("move_left", way < -4)
	send("move_right", way > 4)


func is_shopping():
	return Interface.get_node("Shop").visible


## Walks from a pool's depot into its water, and bails.
func begin_bailing(pool):
	await walk_to(level().get_node("Player").position.x + 90)
	var gallons = GameManager.get_gallons_left(pool)
	await beat(6)
	assert_lt(GameManager.get_gallons_left(pool), gallons, "the presses bail")


func test_bailing_on_while_drifting_onto_a_depot_opens_no_shop():
	await start("pool:pond")
	await begin_bailing(1)
	var player = level().get_node("Player")
	var depot = level().get_node("Pond/Depot").position.x
	var seen = {}
	var drift = func():
		steer(depot - player.position.x)
		seen[is_shopping()] = true
	await beat(12, drift)
	steer(0)
	assert_almost_eq(player.position.x, depot, 12.0)
	assert_eq(seen.keys(), [false])
	await frames(REST_FRAMES)
	await key(KEY_SPACE)
	assert_true(is_shopping())


func test_a_shop_that_opens_in_the_middle_of_bailing_sells_nothing_until_a_rest():
	await start("pool:marsh")
	GameManager.drain_pool(3, 1e6)
	await key(KEY_SPACE)
	var names = find_all("Label", Interface.get_node("Shop/%Rows"))
	var telephone = names.filter(func(label): return label.text == "Field Telephone")[0]
	telephone.find_parent("One").grab_focus()
	await key(KEY_ENTER)
	await key(KEY_ESCAPE)
	await begin_bailing(2)
	await tap("call_shop")
	assert_true(is_shopping())
	var cents = GameManager.get_cents()
	for _beat in 9:
		await beat(1)
		assert_gte(GameManager.get_cents(), cents, "pumps earn, and nothing is spent")
		cents = GameManager.get_cents()
	await frames(REST_FRAMES)
	await key(KEY_SPACE)
	assert_lt(GameManager.get_cents(), cents)


func test_a_menu_that_is_walked_into_is_not_answered_until_a_rest():
	await start("maze:10")
	var menu = level().get_node("%Menu")
	await tap("step_forward")
	await beat(2)
	await tap("move_down")
	await beat(6)
	assert_true(menu.visible, "the hub is still asking")
	assert_false(TransitionManager.is_transitioning())
	await frames(REST_FRAMES)
	await key(KEY_SPACE)
	await settle()
	assert_false(level().get_node("%Menu").visible)
