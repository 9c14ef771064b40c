extends GutTest
## The Rust library is loaded. Without it every Rust node is a placeholder.


func test_the_extension_is_loaded() -> void:
	assert_true(GDExtensionManager.is_extension_loaded("res://bailiwick.gdextension"))


## Converting them packs each scene again, which drops the anchors of menus inside menus.
func test_an_export_holds_the_very_scenes_that_are_tested():
	assert_false(ProjectSettings.get_setting("editor/export/convert_text_resources_to_binary"))
