extends "game_test.gd"
## The picture in windows of any size, in any locale.


func after_each():
	TranslationServer.set_locale("en")
	get_tree().root.size = Vector2i(1280, 720)
	await wait_process_frames(2)


func test_the_picture_fills_most_of_any_window():
	var root = get_tree().root
	for place in ["surface", "maze:1"]:
		await start(place)
		for width in [640, 767, 800, 1024, 1151, 1279, 1280, 1366, 1919, 2560]:
			for height in [360, 600, 719, 768, 1079]:
				root.size = Vector2i(width, height)
				await wait_process_frames(2)
				var view = (
					Vector2(640, 360) if place == "surface" else level().get_node("Frame").size
				)
				var filled = view * root.get_final_transform().get_scale() / Vector2(root.size)
				assert_between(
					maxf(filled.x, filled.y), 0.87, 1.001, "%s in %s" % [place, root.size]
				)


func test_layout_follows_the_language_shown_and_not_the_locale():
	await start("surface")
	var hud = get_node("/root/Interface/Hud")
	for locale in ["ar_EG", "he", "fa"]:
		TranslationServer.set_locale(locale)
		await wait_process_frames(2)
		assert_false(hud.is_layout_rtl(), locale)
	var arabic = Translation.new()
	arabic.locale = "ar"
	TranslationServer.add_translation(arabic)
	TranslationServer.set_locale("ar_EG")
	await wait_process_frames(2)
	assert_true(hud.is_layout_rtl())
	TranslationServer.remove_translation(arabic)


func test_the_underworks_keep_whole_pixels_behind_the_pause_menu():
	var root = get_tree().root
	await start("maze:1")
	await tap("pause")
	await wait_process_frames(2)
	assert_true(get_tree().paused)
	assert_eq(root.content_scale_mode, Window.CONTENT_SCALE_MODE_CANVAS_ITEMS)
	assert_eq(level().get_node("Frame").scale * root.get_final_transform().x.x, Vector2(3, 3))
	GameManager.leave_to_title()
	await settle()
	assert_eq(root.content_scale_mode, Window.CONTENT_SCALE_MODE_VIEWPORT)
