@tool
extends "editor_test.gd"

const FILE := "assets/areas/test_room.yaml"


func run() -> void:
	EditorInterface.set_main_screen_editor("Areas")
	await settle()
	part("AreaEditor", "Id").text = "test_room"
	part("AreaEditor", "MapDialog").confirmed.emit()
	await settle()
	await pick_tool("puddle")
	await drag(on_screen(1, 1), on_screen(3, 1))
	await pick_tool("chest")
	await drag(on_screen(6, 2), on_screen(6, 2))
	await pick_tool("wall")
	await drag(on_screen(4, 7), on_screen(4, 7))
	expect(part("AreaEditor", "Problems").text.contains("is in a wall"), true, "a walled-in spawn")
	await press_with_control(KEY_Z)
	var problems: PackedStringArray = part("AreaEditor", "Problems").text.split("\n")
	expect(problems.size(), 2, "the problems after undo")
	expect("no way in" in problems[0] and "no exit" in problems[1], true, "a room by itself")
	var meshes := part("AreaEditor", "Peephole").find_children("*", "MeshInstance3D", true, false)
	expect(meshes.is_empty(), false, "the 3D preview is empty")

	GDExtensionManager.reload_extension("res://bailiwick.gdextension")
	await settle()
	EditorInterface.set_main_screen_editor("Areas")
	await settle()
	part("AreaEditor", "Save").pressed.emit()
	await settle()
	expect(read(FILE).contains("#~~~....#"), true, "the stroke outlives a reload, and is saved")
	expect(read(FILE).contains("type: chest, x: 6, y: 2"), true, "so is the chest")
	await click_a_field()


func click_a_field() -> void:
	var fields: Tree = part("AreaEditor", "Fields")
	var is_text := func(item: TreeItem) -> bool:
		return item.is_editable(1) and item.get_cell_mode(1) == TreeItem.CELL_MODE_STRING
	var item: TreeItem = fields.get_root().get_children().filter(is_text)[0]
	var at := fields.global_position + fields.get_item_area_rect(item, 1).get_center()
	await drag(at, at)
	var boxes := fields.find_children("*", "LineEdit", true, false)
	var is_open := func(box: LineEdit) -> bool: return box.get_window().visible
	expect(boxes.any(is_open), true, "one click edits a field")


## The middle of a tile of a new 9 by 9 room, whose tiles are drawn 56 pixels wide.
func on_screen(x: int, y: int) -> Vector2:
	return part("AreaEditor", "Canvas").get_global_rect().get_center() + Vector2(x - 4, y - 4) * 56


func pick_tool(label: String) -> void:
	var tools: ItemList = part("AreaEditor", "Tools")
	for index in tools.item_count:
		if tools.get_item_text(index).begins_with(label):
			var at := tools.global_position + tools.get_item_rect(index).get_center()
			await drag(at, at)
			return
