extends "game_test.gd"
## A designer's own pictures on pieces.

const PIECES := "res://levels/pieces/"


func test_every_piece_takes_a_texture():
	var scenes = Array(ResourceLoader.list_directory(PIECES))
	assert_gt(scenes.size(), 10)
	for scene in scenes:
		var piece = autofree(load(PIECES + scene).instantiate())
		assert_true("texture" in piece, scene)


func test_a_piece_is_drawn_again_when_a_script_changes_its_texture():
	await start("cave:muddy_hollow")
	var exit = find_all("CaveExit")[0]
	exit.texture = ImageTexture.create_from_image(Image.create(8, 8, false, Image.FORMAT_RGBA8))
	await wait_process_frames(12)
	watch_signals(exit)
	await wait_process_frames(60)
	assert_signal_not_emitted(exit, "draw", "unlike its sprite, the texture is still")
	exit.texture = null
	await wait_process_frames(12)
	assert_signal_emitted(exit, "draw")


func test_a_designers_light_falls_on_the_ground():
	await start("cave:muddy_hollow")
	var ground = find_all("Polygon2D").filter(func(it): return it.material is ShaderMaterial)[0]
	var unlit = ground.material.shader
	assert_string_contains(unlit.code, "unshaded")
	var light = PointLight2D.new()
	level().add_child(light)
	assert_null(ground.material.shader)
	light.free()
	ground.material.shader = unlit
