extends "res://tests/gut/hardware_test.gd"
## The shop's steps and its keeper.


func row_of(ware):
	var rows = Interface.get_node("Shop/%Rows").get_children()
	return rows.filter(func(row): return row.get_node("%Name").text == ware)[0]


func remark():
	return Interface.get_node("Shop/%Remark").text


func step_of(row):
	return row.get_node("%Level").text.get_slice("/", 0).to_int()


func test_a_press_buys_one_step_and_the_last_step_finishes_the_ware():
	await start("pool:pond")
	GameManager.drain_pool(3, 1e12)
	await key(KEY_SPACE)
	var row = row_of(tr("ware.pump").format({"pool": tr("pool.pond")}))
	row.get_node("%One").grab_focus()
	await frames(3)
	var greeting = remark()
	await key(KEY_ENTER)
	assert_ne(remark(), greeting, "the keeper remarks on a sale")
	var steps = row.get_node("%Level").text.get_slice("/", 1).to_int()
	assert_between(steps, 3, 6)
	for step in range(step_of(row), steps):
		assert_ne(row.get_node("%Price").text, tr("shop.owned"))
		await key(KEY_ENTER)
		assert_eq(step_of(row), step + 1)
	assert_eq(row.get_node("%Price").text, tr("shop.owned"))
