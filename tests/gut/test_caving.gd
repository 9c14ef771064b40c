extends "res://tests/gut/hardware_test.gd"
## The caves' mechanisms as nodes, and the HUD and the map that go with them.

## A cave can be played only from this folder.
const SCENE := "res://levels/written_by_a_test.tscn"
## Each is a class, a position, and what the rules cannot do without.
const ONE_OF_EACH := [
	["Basin", Vector2(200, 260), {"switch": "full"}],
	["Basin", Vector2(300, 260), {}],
	["Pipe", Vector2(250, 280), {}],
	["MudBank", Vector2(440, 300), {}],
	["Wing", Vector2(480, 260), {}],
	["Spout", Vector2(140, 240), {}],
	["Float", Vector2(230, 280), {}],
	["Hoist", Vector2(330, 230), {}],
	["Wheel", Vector2(400, 240), {}],
	["Vent", Vector2(590, 300), {}],
	["Gate", Vector2(610, 300), {"switch": "full"}],
	["Current", Vector2(100, 230), {}],
	["Creature", Vector2(500, 230), {}],
	["Puzzle", Vector2(110, 300), {"goal": "full", "title": "Fill it", "text": "With water"}],
]
const WHEEL_ROOM := [
	["Lamp", Vector2(130, 300), {}],
	["Spout", Vector2(130, 240), {}],
	["Wheel", Vector2(200, 280), {"switch": "turning"}],
	["Creature", Vector2(300, 303), {"species": "staff", "to": Vector2(8, 0)}],
	["Puzzle", Vector2(170, 300), {"goal": "turning", "title": "Turn it", "text": "With water"}],
	["Puzzle", Vector2(240, 300), {"goal": "never", "title": "Wait", "text": "Long"}],
	["Lever", Vector2(560, 300), {"switch": "never"}],
]


func after_all():
	DirAccess.remove_absolute(SCENE)


## What the inspector shows of a new node, apart from its picture.
func defaults_of(type):
	var node = ClassDB.instantiate(type)
	var values = {}
	for property in ClassDB.class_get_property_list(type, true):
		if property.usage & PROPERTY_USAGE_STORAGE and property.type != TYPE_OBJECT:
			values[property.name] = node.get(property.name)
	node.free()
	return values


func write(pieces, states_defaults = false):
	var text = "[gd_scene format=3]\n\n"
	text += '[ext_resource type="PackedScene" path="res://levels/cave_template.tscn" id="1"]\n\n'
	text += '[node name="Written" instance=ExtResource("1")]\n'
	for nth in pieces.size():
		var type = pieces[nth][0]
		var values = pieces[nth][2].merged(defaults_of(type) if states_defaults else {})
		values["position"] = pieces[nth][1]
		text += '\n[node name="%s%d" type="%s" parent="Pieces"]\n' % [type, nth, type]
		for property in values:
			text += "%s = %s\n" % [property, var_to_str(values[property])]
	var file = FileAccess.open(SCENE, FileAccess.WRITE)
	file.store_string(text)
	file.close()
	return text


func enter_the_wheel_room():
	write(WHEEL_ROOM)
	assert_eq(GameManager.try_level(SCENE), "")
	await settle()


func hud(path):
	return Interface.get_node("Hud").get_node(path)


func test_the_nodes_defaults_are_those_of_the_rules():
	write(ONE_OF_EACH)
	var left_out = SceneReading.describe_cave(SCENE)
	assert_string_contains(left_out, "Pieces/Hoist")
	assert_string_contains(write(ONE_OF_EACH, true), "pails = ")
	assert_eq(SceneReading.describe_cave(SCENE), left_out)


func test_the_hud_follows_the_pail_and_the_hits_and_pieces_signal():
	await enter_the_wheel_room()
	var pieces = ["Lamp0", "Wheel2", "Puzzle4", "Puzzle5"].map(level().get_node("Pieces").get_node)
	for node in pieces + [Audio]:
		watch_signals(node)
	assert_eq(hud("%Pail").text, "Empty")
	assert_eq(hud("%Hits").accessibility_description, "3 hits left")
	assert_false(hud("%LoadLine").visible)
	await walk_to(146)
	assert_eq(hud("%Pail").text, "Full")
	await tap("use")
	await wait_for_signal(pieces[2].solved, 3)
	assert_signal_emit_count(pieces[0], "lit", 1)
	assert_signal_emitted_with_parameters(pieces[1], "toggled", [true])
	assert_signal_emit_count(pieces[2], "solved", 1)
	assert_signal_not_emitted(pieces[3], "solved")
	send("move_right", true)
	await wait_until(func(): return hud("%Hits").accessibility_description != "3 hits left", 5)
	send("move_right", false)
	assert_eq(hud("%Hits").accessibility_description, "2 hits left")
	var heard = range(get_signal_emit_count(Audio, "cue_played")).map(
		func(nth): return get_signal_parameters(Audio, "cue_played", nth)[0]
	)
	for cue in ["lamp_lit", "pail_scoop", "pail_throw", "puzzle_solved", "hit"]:
		assert_has(heard, cue)
	await start("surface")
	assert_false(hud("%PailLine").visible)


func test_the_map_key_opens_the_map_only_in_a_cave():
	var journal = Interface.get_node("PauseMenu").get_node("%Journal")
	await start("surface")
	await key(KEY_M)
	assert_false(journal.is_visible_in_tree())
	await enter_the_wheel_room()
	await key(KEY_M)
	assert_true(journal.is_visible_in_tree())
	assert_string_starts_with(journal.get_node("%Title").text, "Map of")
	assert_string_starts_with(journal.get_node("%Body").text, "Puzzles: 0 of 2")
	for word in ["You", "Puzzle", "Exit", "Lamp"]:
		assert_string_contains(journal.get_node("%Legend").get_parsed_text(), word)
	await key(KEY_M)
	assert_false(journal.is_visible_in_tree())


func test_the_map_says_what_a_prize_needs_once_it_has_been_seen():
	var body = Interface.get_node("PauseMenu").get_node("%Journal").get_node("%Body")
	await start("cave:gator_den")
	await key(KEY_M)
	assert_false("Needs" in body.text)
	await key(KEY_M)
	await walk_to(420)
	await key(KEY_M)
	assert_string_contains(body.text, "1: Needs the Boat Hook")
