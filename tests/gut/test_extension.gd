extends GutTest
## The Rust library is loaded. Without it every Rust node is a placeholder.


func test_the_extension_is_loaded() -> void:
	assert_true(GDExtensionManager.is_extension_loaded("res://bailiwick.gdextension"))
