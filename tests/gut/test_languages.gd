extends "res://tests/gut/layout_test.gd"
## Choosing a language, and every screen in one that is a third longer than English.

const AREAS := ["tea_room", "guard_post", "chart_room", "valve_room", "records_office", "boardroom"]

var pseudo
## The languages that the game has besides English, which these tests set aside.
var others = []


func before_all():
	others = TranslationServer.get_translations().filter(func(it): return it.locale != "en")
	for translation in others:
		TranslationServer.remove_translation(translation)


func after_all():
	for translation in others:
		TranslationServer.add_translation(translation)


func before_each():
	await super()
	pseudo = Pseudo.make()
	TranslationServer.add_translation(pseudo)
	faults = {}


func after_each():
	await super()
	TranslationServer.remove_translation(pseudo)


func speak_pseudo(large_text = false):
	await use_settings({"language": Pseudo.CODE, "large_text": large_text, "captions": true})


func press(button):
	button.pressed.emit()
	await frames(4)


func test_the_audit_sees_plain_cut_and_overflowing_text():
	await speak_pseudo()
	await start("surface")
	var label = Label.new()
	label.text = "Plain words"
	label.clip_text = true
	label.position = Vector2(-30, 100)
	label.size.x = 20
	Interface.add_child(label)
	look("planted")
	label.free()
	var kinds = faults.keys().map(func(fault): return fault.get_slice(" ", 0))
	assert_eq(kinds, ["untranslated", "overflows", "cut"])
	assert_eq(Pseudo.stretch("Buy {n} {n:tub|tubs}"), "Büyy {n} {n:ttüb|ttübšš}")


func test_the_row_changes_the_language_at_once_and_it_is_saved():
	await start("maze:1")
	await open_settings("Display")
	await down_to("language")
	assert_eq(focused().get_node("Line/Value").text, "English")
	await pad(JOY_BUTTON_DPAD_RIGHT)
	assert_eq((await saved()).language, Pseudo.CODE)
	await down_to("Back")
	for _page in 2:
		await pad(JOY_BUTTON_B)
		look("after the change", ["LogPanel", "Toast"])
	assert_no_faults()


func test_a_translation_of_the_projects_own_is_offered_and_english_fills_its_gaps():
	var french = Translation.new()
	french.locale = "fr"
	french.add_message("hud.day", "{day} {day:jour|jours}")
	TranslationServer.add_translation(french)
	await use_settings({"language": "fr"})
	await start("surface")
	assert_eq(hud("Day"), "1 jour")
	await open_settings("Display")
	await down_to("language")
	assert_eq(focused().get_node("Line/Value").text, "Français")
	assert_eq(tr("menu.back"), "Back")
	TranslationServer.remove_translation(french)


func test_the_title_and_the_settings():
	for is_large in [false, true]:
		await use_settings({})
		GameManager.leave_to_title()
		await settle()
		await speak_pseudo(is_large)
		look("title")
		for button in ["%ShowSlots", "%SlotsBack", "%New", "%NewBack"]:
			await press(level().get_node(button))
			look(button)
		level().paste_text(FileAccess.get_file_as_string("res://tests/saves/v2/ending.code"))
		await frames(4)
		look("pasted")
		await start("surface")
		await open_settings("Sound")
		var menu = focused().owner
		for tab in menu.get_node("%Tabs").get_children():
			await press(tab)
			await look_through(menu)
		for _page in 2:
			await pad(JOY_BUTTON_B)
	assert_no_faults()


func test_the_side_view_and_its_menus():
	for is_large in [false, true]:
		await speak_pseudo(is_large)
		for place in ["surface", "pool:pond", "pool:marsh", "cave:collapsed_mine"]:
			await start(place)
			look(place)
		await key(KEY_M)
		look("cave map")
		await key(KEY_M)
		await start("pool:deep_swamp")
		look("pool:deep_swamp")
		await pad(JOY_BUTTON_X)
		await look_through(Interface.get_node("Shop"))
		await load_save("ending")
		for _page in 8:
			look("ending")
			await pad(JOY_BUTTON_A)
			await frames(10)
		await pad(JOY_BUTTON_START)
		var pause = Interface.get_node("PauseMenu")
		look("pause")
		for page in ["%OpenJournal", "%Codes"]:
			await press(pause.get_node(page))
			await look_through(pause)
			await pad(JOY_BUTTON_B)
		await pad(JOY_BUTTON_B)
	assert_no_faults()


func test_the_underworks():
	await speak_pseudo()
	var mazes = [1, 8, 13, 18, 23, 30].map(func(maze): return "maze:%d" % maze)
	for place in mazes + AREAS.map(func(area): return "area:" + area):
		await start(place)
		for _turn in 4:
			await tap("move_right")
			await frames(12)
			look(place)
	await start("maze:30")
	for action in ["map", "map", "pause", "pause", "pack", "ui_cancel", "inventory"]:
		await pad_action(action)
		look(action)
	await look_through(level().get_node("%Inventory"))
	await pad_action("inventory")
	for action in ["step_forward", "move_down"]:
		await tap(action)
		await frames(12)
	await look_through(level().get_node("%Menu"))
	assert_no_faults()


func test_talks_chests_and_fights():
	await speak_pseudo()
	for place in ["tea_room@7,5,north", "tea_room@2,2,west", "tea_room@3,6,west"]:
		await start("area:" + place)
		for _press in 3:
			await pad(JOY_BUTTON_X)
			await frames(40)
			look(place)
	for save in ["talk", "fight"]:
		await load_save(save)
		for _choice in 8:
			await frames(40)
			look(save)
			await stick(JOY_AXIS_RIGHT_X, 1.0)
	for encounter in asset("underworks/combat.json").encounters:
		await start("fight:" + encounter)
		for _choice in 8:
			await frames(10)
			look(encounter)
			await stick(JOY_AXIS_RIGHT_X, 1.0)
	assert_no_faults()


func test_the_longest_speeches_and_pages():
	await speak_pseudo()
	await load_save("talk")
	await look_with_each(find_all("DwellersView")[0].get_node("%Speech"), "talk.*")
	await start("maze:1")
	level().get_node("%Menu").show()
	var list = level().get_node("%Menu/%Rows").get_parent()
	list.hide()
	await frames(8)
	await look_with_each(level().get_node("%Menu/%Body"), "page.*.text")
	list.show()
	assert_no_faults()


func look_with_each(label, pattern):
	var keys = Array(pseudo.get_message_list()).filter(func(key): return key.match(pattern))
	assert_true(label.is_visible_in_tree() and not keys.is_empty(), pattern)
	for key in keys:
		label.text = RegEx.create_from_string("{.*?}").sub(tr(key), "[X]", true)
		await frames(2)
		look(key)


func asset(path):
	var assets = ProjectSettings.globalize_path("res://").path_join("../assets")
	return JSON.parse_string(FileAccess.get_file_as_string(assets.path_join(path)))


func pad_action(action):
	for pressed in [true, false]:
		send(action, pressed)
		await frames(4)
