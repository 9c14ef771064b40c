@tool
extends "editor_test.gd"

const SURFACE := "res://levels/surface.tscn"
const CAVE := "res://levels/caves/tests_pit.tscn"


func run() -> void:
	EditorInterface.set_main_screen_editor("2D")
	await saving_changes_nothing()
	await reshape_the_surface()
	await build_a_cave()
	await work_as_in_any_project()
	await reload_the_library()


## Where a point of the level is in the window.
func on_screen(at: Vector2) -> Vector2:
	var view := EditorInterface.get_editor_viewport_2d()
	return view.get_parent().global_position + view.global_canvas_transform * at


func saving_changes_nothing() -> void:
	var scenes := [SURFACE, "res://levels/level.tscn", "res://levels/cave_template.tscn"]
	for file in DirAccess.get_files_at("res://levels/caves"):
		scenes.append("res://levels/caves/" + file)
	for slider: String in ["Drained", "Hour", "Lantern"]:
		part("LevelBar", slider).value = 23
	for scene: String in scenes:
		var before := FileAccess.get_file_as_string(scene)
		await open(scene)
		# The editor numbers any node that was written by hand or by New Cave.
		if before.count("[node ") > before.count(" unique_id="):
			await save()
			before = FileAccess.get_file_as_string(scene)
		await save()
		expect(FileAccess.get_file_as_string(scene) == before, true, scene + " is saved unchanged")
		EditorInterface.close_scene()
	for theme: String in ["res://ui/theme.tres", "res://underworks/theme.tres"]:
		var before := FileAccess.get_file_as_string(theme)
		ResourceSaver.save(load(theme))
		expect(FileAccess.get_file_as_string(theme) == before, true, theme + " is saved unchanged")


func reshape_the_surface() -> void:
	var terrain: Terrain = (await open(SURFACE)).get_node("Terrain")
	var points := terrain.terrain_points.duplicate()
	var pond: Dictionary = terrain.pool_bounds[1].duplicate()
	EditorInterface.edit_node(terrain)
	await settle()
	var middle := (points[4] + points[5]) / 2
	await drag(on_screen(middle), on_screen(middle + Vector2(0, 12)))
	expect(terrain.terrain_points.size(), points.size() + 1, "a click on the line adds a point")
	expect(terrain.pool_bounds[1].entry_start, pond.entry_start + 1, "the bounds move along")
	var added := terrain.terrain_points[5]
	await drag(on_screen(added), on_screen(added), MOUSE_BUTTON_RIGHT)
	expect(terrain.terrain_points, points, "a right click removes it")
	await press_with_control(KEY_Z)
	expect(terrain.terrain_points[5], added, "undo brings it back")
	var shaped := terrain.terrain_points
	var pools := terrain.pool_bounds.size()
	var shore: int = terrain.pool_bounds[-1].exit_end + 1
	terrain.add_pool_button.call()
	expect(terrain.pool_bounds.size(), pools + 1, "a pool is added")
	expect(terrain.terrain_points.slice(0, shore), shaped.slice(0, shore), "the rest is kept")
	await press_with_control(KEY_Z)
	terrain.regenerate_button.call()
	expect(terrain.pool_bounds[1], pond, "regenerating makes the bounds again")
	await press_with_control(KEY_Z)
	await save()
	EditorInterface.reload_scene_from_path(SURFACE)
	terrain = (await open(SURFACE)).get_node("Terrain")
	expect(terrain.terrain_points[5], added, "the point is there after a save and a reload")
	expect(await verdict(), "No mistakes", "the reshaped surface")


func build_a_cave() -> void:
	part("LevelBar", "NewCave").pressed.emit()
	await settle()
	part("LevelBar", "Name").text = "Test's Pit"
	part("LevelBar", "Pool").select(1)
	part("LevelBar", "CaveDialog").confirmed.emit()
	await settle()
	var cave := EditorInterface.get_edited_scene_root()
	expect(cave.scene_file_path, CAVE, "the new cave opens")
	expect(await verdict(), "No mistakes", "a new cave")
	var chest: LootNode = cave.get_node("Loot/Chest")
	var is_id := func(property: Dictionary) -> bool: return property.name == "loot_id"
	expect(chest.get_property_list().filter(is_id)[0].hint_string, "chest", "the dropdown of ids")
	var lid := chest.position + Vector2(0, -8)
	await drag(on_screen(lid), on_screen(lid + Vector2(0, 60)))
	expect(await verdict(), "1 mistake: Loot/Chest.position: is inside rock", "a buried chest")
	await press_with_control(KEY_Z)
	expect(await verdict(), "No mistakes", "the chest after undo")


func work_as_in_any_project() -> void:
	var cave := EditorInterface.get_edited_scene_root()
	var note: Node2D = cave.get_node("Lore/Note")
	var place := note.position
	var face := place + Vector2(0, -18)
	await drag(on_screen(face), on_screen(face))
	await press_with_control(KEY_D)
	await drag(on_screen(face), on_screen(face + Vector2(40, 0)))
	expect(note.position, place, "a drag after Ctrl+D leaves the original")
	expect(note.get_parent().get_child(1).position.x > place.x + 30, true, "and moves the copy")
	await press_with_control(KEY_Z)
	await press_with_control(KEY_Z)

	var prefab: Node2D = load("res://tests/gut/awkward/part.tscn").instantiate()
	var rest := Vector2(400, 250)
	prefab.position = rest
	var body := RigidBody2D.new()
	for node: Node in [prefab, body]:
		cave.add_child(node, true)
		node.owner = cave
	var plank := prefab.get_node("Renamed/Ledge").global_position as Vector2 + Vector2(20, 2)
	await drag(on_screen(plank), on_screen(plank + Vector2(-30, 0)))
	expect(prefab.position.distance_to(rest) > 25, true, "an instance is dragged by its piece")
	expect((await verdict()).contains("use a Lift"), true, "an unsaved body is warned of")
	body.free()

	var terrain: CaveTerrain = cave.get_node("CaveTerrain")
	EditorInterface.edit_node(terrain)
	await settle()
	await drag(on_screen(Vector2(640, 300)), on_screen(Vector2(700, 300)))
	var ends := [terrain.cave_terrain_points[-1], terrain.cave_ceiling_points[-1]]
	expect(ends[0] == ends[1] and ends[0].x > 690, true, "one drag lengthens the cave")

	part("LevelBar", "Lantern").value = 100
	await settle()
	expect(cave.get_node("Generated").get_child_count(), 1, "the Lantern slider shades the cave")
	await save()


func reload_the_library() -> void:
	var status := GDExtensionManager.reload_extension("res://bailiwick.gdextension")
	expect(status, GDExtensionManager.LOAD_STATUS_OK, "the library reloads")
	for scene: String in [CAVE, SURFACE]:
		var level := await open(scene)
		var said := await verdict()
		# A designer's own cave may open just where the test's does.
		if not said.begins_with(
			"1 mistake: Terrain.terrain_points: the crack of tests_pit overlaps"
		):
			expect(said, "No mistakes", scene + " after the reload")
		expect(level.find_children("*", "Polygon2D", true, false).size() > 3, true, "it is painted")
