extends "res://tests/gut/hardware_test.gd"
## The five panels in any window.

const PANELS := ["%TopPanel", "%MapPanel", "%LogPanel", "%MinimapPanel", "%InfoPanel"]


func part(path: String) -> Control:
	return level().get_node(path)


func assert_panels_fill(window: Vector2i) -> void:
	get_tree().root.size = window
	await frames(3)
	var to_window := get_tree().root.get_final_transform()
	var rects: Array[Rect2] = []
	var covered := 0.0
	for panel: String in PANELS:
		var rect := part(panel).get_global_rect()
		assert_false(rects.any(func(other: Rect2) -> bool: return other.intersects(rect)), panel)
		assert_true(Rect2(Vector2.ZERO, window).grow(0.1).encloses(to_window * rect), panel)
		rects.append(rect)
		covered += (to_window * rect).get_area()
	assert_almost_eq(covered, float(window.x * window.y), 2.0, str(window))


func test_they_fill_any_window_without_overlap_and_follow_large_text() -> void:
	await start("maze:8")
	for is_large: bool in [false, true]:
		await use_settings({"large_text": is_large})
		for window: Vector2i in [
			Vector2i(640, 360), Vector2i(1024, 768), Vector2i(701, 999), Vector2i(2560, 1079)
		]:
			await assert_panels_fill(window)
		assert_eq(part("%Place").get_theme_font_size("font_size"), 11 if is_large else 7)


func test_the_smallest_whole_size_is_384_by_216() -> void:
	await start("maze:1")
	await assert_panels_fill(Vector2i(1152, 648))
	assert_eq(part("%Frame").size, Vector2(384, 216))
	assert_eq(part("%View").size, Vector2(240, 150))
