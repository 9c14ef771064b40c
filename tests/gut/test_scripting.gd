extends "res://tests/gut/game_test.gd"
## The manual's scripted example, and what else a designer's script can do.

const VAULT := "res://levels/examples/vault.tscn"


func before_each():
	await start("surface")
	assert_eq(GameManager.try_level(VAULT), "")
	await settle()


func test_the_manual_shows_the_example_as_it_is():
	var docs = ProjectSettings.globalize_path("res://").path_join("../docs/scripting.md")
	var script = FileAccess.get_file_as_string("res://levels/examples/vault.gd")
	assert_string_contains(FileAccess.get_file_as_string(docs), script)


func test_the_plate_opens_the_vault_and_pays_once():
	var gate = level().get_node("Pieces/Gate")
	var cents = GameManager.get_cents()
	watch_signals(gate)
	await walk_to(250)
	assert_signal_emit_count(gate, "opened", 1)
	assert_true(GameManager.get_switch("vault"))
	await walk_to(100)
	assert_eq(GameManager.get_cents(), cents + 500)
	assert_eq(GameManager.get_flag("vault_paid"), true)


func test_an_area_hears_the_player_come_and_go():
	var plate = level().get_node("Pieces/Plate")
	watch_signals(plate)
	await walk_to(190)
	assert_signal_emit_count(plate, "body_entered", 1)
	assert_signal_emit_count(plate, "body_exited", 1)


func test_a_trigger_starts_the_lift_which_carries_the_player_to_the_tin():
	var lift = level().get_node("Pieces/Lift")
	var trigger = level().get_node("Pieces/Trigger")
	var tin = level().get_node("Loot/Tin")
	for node in [lift, trigger, tin]:
		watch_signals(node)
	await walk_to(316)
	assert_signal_emit_count(trigger, "entered", 1)
	await wait_for_signal(lift.arrived, 10)
	assert_signal_emitted_with_parameters(lift, "arrived", [true])
	assert_signal_emit_count(trigger, "exited", 1)
	await walk_to(372)
	assert_eq(level().get_node("Player").position.y, tin.position.y)
	await tap("use")
	assert_signal_emit_count(tin, "taken", 1)
	await wait_process_frames(8)
	assert_true(tin.collected)


func test_a_gate_cannot_be_made_to_look_open_while_it_blocks():
	var gate = level().get_node("Pieces/Gate")
	var place = gate.position
	gate.inverted = true
	gate.position.y -= 50
	gate.hide()
	await wait_process_frames(8)
	assert_eq([gate.inverted, gate.position, gate.visible], [false, place, true])
	assert_engine_error("Gate had its")


func test_flags_keep_their_types_through_a_save_code():
	await start("surface")
	var flags = {"met": true, "count": 3, "share": 0.25, "name": "0451"}
	for flag in flags:
		GameManager.set_flag(flag, flags[flag])
	var code = GameManager.get_save_code()
	await start("surface")
	assert_null(GameManager.get_flag("met"))
	assert_eq(GameManager.load_save_code(code), "")
	for flag in flags:
		assert_same(GameManager.get_flag(flag), flags[flag])


func test_a_scripts_callbacks_leave_a_level_and_a_lift_running():
	var root = load(VAULT).instantiate()
	var lift = root.get_node("Pieces/Lift")
	for node in [root, lift]:
		var script = GDScript.new()
		script.source_code = "extends Node2D\n"
		for callback in ["_enter_tree()", "_ready()", "_process(_d)", "_physics_process(_d)"]:
			script.source_code += "func %s: pass\n" % callback
		script.reload()
		node.set_script(script)
	lift.process_mode = Node.PROCESS_MODE_DISABLED
	get_tree().change_scene_to_node(root)
	await settle()
	await walk_to(316)
	await wait_for_signal(lift.arrived, 10)
	await wait_physics_frames(4)
	assert_eq([root.get_node("Player").position.y, lift.platform.y], [238.0, 238.0])
