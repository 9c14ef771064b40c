extends "res://tests/gut/hardware_test.gd"
## The manual's examples that need the engine. The rest are run by `rust/cli/tests/manual.rs`.


func example(page, language, heading = "# "):
	var docs = ProjectSettings.globalize_path("res://").path_join("../docs/")
	var text = FileAccess.get_file_as_string(docs + page).replace("\r", "")
	text = text.substr(text.find(heading))
	assert_string_contains(text, "```" + language)
	return text.get_slice("```%s\n" % language, 1).get_slice("```", 0)


func test_the_settings_file_loads_whole():
	await start("surface")
	watch_signals(GameManager)
	await use_file(example("playing.md", "json"))
	assert_signal_not_emitted(GameManager, "notice")
	assert_lt(AudioServer.get_bus_volume_linear(AudioServer.get_bus_index("Music")), 1.0)
	assert_eq(InputMap.action_get_events("use")[1].physical_keycode, KEY_G)


func test_the_script_runs():
	await start("surface")
	var script = GDScript.new()
	script.source_code = (
		"func run():\n" + example("scripting.md", "gdscript", "## Changing scene").indent("\t")
	)
	assert_eq(script.reload(), OK)
	var runner = script.new()
	runner.run()
	await settle()
	assert_eq(level().scene_file_path, HOLLOW)
