extends "hardware_test.gd"
## Each notice is shown once, in the Underworks or above.

const OPENING := "A cave entrance has appeared near the Pond!"
const FALLING := "The Pond is 25% drained"


## The words that are on show under a node at any time in the next half minute.
func shown_in(node):
	var words = {}
	for _look in 60:
		await frames(30)
		for label in find_all("Label", node):
			if label.is_visible_in_tree():
				words[label.text] = true
	return words.keys()


func test_news_shown_below_is_not_shown_again_above_and_the_rest_waits():
	await start("maze:1")
	GameManager.drain_pool(1, GameManager.get_gallons_left(1) / 2)
	var below = await shown_in(level().get_node("%Toast"))
	assert_has(below, OPENING)
	assert_does_not_have(below, FALLING)

	await pad(JOY_BUTTON_START)
	await down_to("ClimbOut")
	await pad(JOY_BUTTON_A)
	var above = await shown_in(Interface.get_node("Toasts"))
	assert_eq(GameManager.current_cave, "muddy_hollow")
	assert_has(above, FALLING)
	assert_does_not_have(above, OPENING)


func test_news_of_one_game_is_not_shown_in_the_next():
	await start("surface")
	for nth in 6:
		GameManager.show_message("Stale %d" % nth)
	await wait_process_frames(8)
	var is_stale = func(label): return label.is_visible_in_tree() and "Stale" in label.text
	assert_true(find_all("Label", Interface).any(is_stale))
	await start("surface")
	assert_false(find_all("Label", Interface).any(is_stale))


func test_a_notice_shown_at_the_title_is_not_shown_again_in_the_game():
	await start("surface")
	GameManager.leave_to_title()
	await settle()
	GameManager.notice.emit("The disk is full.")
	await wait_process_frames(1)
	assert_eq(level().get_node("%Message").text, "The disk is full.")
	await start("surface")
	assert_does_not_have(await shown_in(Interface), "The disk is full.")
