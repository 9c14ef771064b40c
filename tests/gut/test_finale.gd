extends "res://tests/gut/layout_test.gd"
## The banner, the card and the choice that mark a dry pool.

const BANNER_FRAMES := 215
const REST_FRAMES := 80


func part(part_name):
	return Interface.get_node("Finale/%" + part_name)


func is_open():
	return Interface.get_node("Finale").visible


func choices():
	return find_all("CommandButton", part("Choices"))


func drain(pool, place):
	await start("pool:" + place)
	GameManager.drain_pool(pool, 1e12)
	send("move_right", true)
	await wait_until(is_open, 5)
	send("move_right", false)
	await frames(3)


func toasts():
	return find_all("Label", Interface.get_node("Toasts")).map(func(label): return label.text)


func test_a_banner_comes_first_and_a_gamepad_then_chooses():
	await drain(1, "pond")
	assert_true(part("Banner").visible)
	assert_false(part("Card").visible)
	await frames(BANNER_FRAMES + REST_FRAMES)
	assert_false(part("Banner").visible)
	assert_eq(choices().size(), 3)
	assert_eq(focused(), part("Later"), "a stray press builds nothing")
	await pad(JOY_BUTTON_DPAD_UP)
	assert_eq(focused(), choices()[1])
	await pad(JOY_BUTTON_DPAD_RIGHT)
	var chosen = focused().owner.get_node("%Name").text
	assert_eq(focused(), choices()[2])
	await pad(JOY_BUTTON_A)
	assert_false(is_open())
	await wait_until(func(): return chosen + " is going up" in toasts(), 40)
	assert_has(toasts(), chosen + " is going up")


func test_buttons_that_are_still_going_from_play_answer_nothing():
	await drain(1, "pond")
	for _beat in 12:
		await key(KEY_SPACE)
		await pad(JOY_BUTTON_B)
		await frames(18)
	assert_true(is_open() and part("Card").visible)
	await frames(90)
	await down_to("Later")
	await key(KEY_SPACE)
	assert_false(is_open())


func test_escape_leaves_at_once():
	await drain(1, "pond")
	await key(KEY_ESCAPE)
	assert_false(is_open())


func test_a_press_just_as_the_card_appears_answers_nothing():
	await drain(1, "pond")
	await frames(BANNER_FRAMES)
	await key(KEY_SPACE)
	assert_true(is_open() and part("Card").visible)


func test_reduced_motion_has_no_banner_and_a_save_reopens_the_card():
	await use_settings({"reduced_motion": true})
	await drain(1, "pond")
	assert_true(part("Card").visible)
	var code = GameManager.get_save_code()
	await use_settings({})
	await start("surface")
	assert_eq(GameManager.load_save_code(code), "")
	await settle()
	assert_true(part("Card").is_visible_in_tree())
	assert_eq(choices().size(), 3)


func test_every_card_fits_in_large_text_and_a_longer_language():
	var pseudo = Pseudo.make()
	TranslationServer.add_translation(pseudo)
	await use_settings({"language": Pseudo.CODE, "large_text": true, "reduced_motion": true})
	var places = ["puddle", "pond", "marsh", "bog", "deep_swamp"]
	for pool in places.size():
		await drain(pool, places[pool])
		await look_through(Interface.get_node("Finale"))
	await use_settings({})
	TranslationServer.remove_translation(pseudo)
	assert_no_faults()
