extends "res://tests/gut/game_test.gd"
## The engine and the core read the same scenes, and must put everything in the same place.

const AWKWARD := "res://tests/gut/awkward/"
const SAVED := AWKWARD + "saved_by_the_engine.tscn"
const MARKS := [Vector2.ZERO, Vector2(100, 0), Vector2(0, 100)]


func after_each():
	DirAccess.remove_absolute(SAVED)


func scenes_in(folder):
	var is_scene = func(file): return file.ends_with(".tscn")
	var files = Array(DirAccess.get_files_at(folder)).filter(is_scene)
	return files.map(func(file): return folder + file)


## Out of the tree, so that nothing moves or grows.
func placing_of(node):
	var parent = node.get_parent()
	var is_carried = parent is Node2D and not node.top_level
	return placing_of(parent) * node.transform if is_carried else node.transform


func differences(path):
	var root = load(path).instantiate()
	var read = SceneReading.of(path).nodes.duplicate()
	var found = []
	for node in [root] + root.find_children("*", "Node2D", true, false):
		var key = str(root.get_path_to(node))
		var marks = PackedVector2Array(MARKS.map(func(at): return (placing_of(node) * at).round()))
		var shown = {"class": node.get_class(), "marks": marks}
		var is_piece = node.has_method("get_configuration_warnings") or "texture" in node
		if read.has(key) and read[key] != shown or is_piece and not read.has(key):
			found.append("%s is %s, and read as %s" % [key, shown, read.get(key)])
		read.erase(key)
	root.free()
	return found + read.keys()


func test_every_level_is_read_as_it_is_shown():
	var levels = scenes_in("res://levels/") + scenes_in("res://levels/caves/")
	assert_has(levels, SURFACE)
	for path in levels + scenes_in("res://levels/examples/") + scenes_in("res://levels/pieces/"):
		assert_eq(differences(path), [], path)


func test_awkward_scenes_are_too():
	assert_gt(SceneReading.of(AWKWARD + "inherited.tscn").nodes.size(), 12)
	for path in scenes_in(AWKWARD):
		assert_eq(differences(path), [], path)
	assert_engine_error("a recovery process needs to take place")


func add(parent, node, properties):
	for property in properties:
		node.set(property, properties[property])
	parent.add_child(node, true)
	node.owner = parent.owner if parent.owner else parent
	return node


func tile_set():
	var tiles = TileSet.new()
	tiles.add_physics_layer()
	var atlas = TileSetAtlasSource.new()
	atlas.texture = PlaceholderTexture2D.new()
	atlas.texture.size = Vector2(32, 16)
	tiles.add_source(atlas, 3)
	for column in 2:
		atlas.create_tile(Vector2i(column, 0))
	var wedge = atlas.get_tile_data(Vector2i(1, 0), 0)
	wedge.add_collision_polygon(0)
	wedge.set_collision_polygon_points(0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(-8, 4)])
	return tiles


func bodies_and_tiles():
	var root = Node2D.new()
	var body = add(root, StaticBody2D.new(), {"position": Vector2(20, 30), "rotation": 0.1})
	var wedge = [Vector2(0, 0), Vector2(30, 5), Vector2(10, 10), Vector2(5, 30)]
	var convex = ConvexPolygonShape2D.new()
	convex.points = [Vector2(0, -15), Vector2(15, 15), Vector2(-15, 15)]
	var shapes = [RectangleShape2D.new(), CircleShape2D.new(), CapsuleShape2D.new(), convex]
	for nth in shapes.size():
		add(body, CollisionShape2D.new(), {"shape": shapes[nth], "position": Vector2(40 * nth, 0)})
	add(body, CollisionPolygon2D.new(), {"polygon": wedge, "position": Vector2(160, -20)})
	var map = add(root, TileMapLayer.new(), {"tile_set": tile_set(), "position": Vector2(50, 80)})
	for nth in 8:
		map.set_cell(Vector2i(nth - 2, 0), 3, Vector2i(1, 0), nth << 12)
		map.set_cell(Vector2i(nth - 2, 1), 3, Vector2i(0, 0))
	return root


func test_bodies_and_tiles_are_solid_where_godot_says():
	var stage = add_child_autofree(SubViewport.new())
	stage.world_2d = World2D.new()
	var root = bodies_and_tiles()
	var packed = PackedScene.new()
	packed.pack(root)
	assert_eq(ResourceSaver.save(packed, SAVED), OK)
	stage.add_child(root)
	await wait_physics_frames(3)
	var reading = SceneReading.of(SAVED)
	var query = PhysicsPointQueryParameters2D.new()
	var is_hit = func(at):
		query.position = at + Vector2(0.5, 0.5)
		return not stage.world_2d.direct_space_state.intersect_point(query, 1).is_empty()
	var solid = 0
	var wrong = []
	for x in range(0, 230, 2):
		for y in range(0, 120, 2):
			var at = Vector2(x, y)
			var is_solid = reading.is_solid(at)
			solid += int(is_solid)
			# Corners are rounded to whole pixels, so an edge may lie one out.
			var near = [Vector2.ZERO, Vector2.UP, Vector2.DOWN, Vector2.LEFT, Vector2.RIGHT]
			if not near.any(func(step): return is_hit.call(at + step) == is_solid):
				wrong.append(at)
	assert_eq(wrong, [])
	assert_gt(solid, 500)
