extends SceneTree
## Writes the licences of Godot and of all that is compiled into it to the file named after `--`.


func _initialize() -> void:
	var lines: PackedStringArray = ["Godot Engine", "", Engine.get_license_text()]
	for component: Dictionary in Engine.get_copyright_info():
		lines.append("\n%s" % component["name"])
		for part: Dictionary in component["parts"]:
			for holder: String in part["copyright"]:
				lines.append("  Copyright %s" % holder)
			lines.append("  Licence: %s" % part["license"])
	var licences: Dictionary = Engine.get_license_info()
	for licence: String in licences:
		lines.append("\n== %s ==\n\n%s" % [licence, licences[licence]])
	var file: FileAccess = FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	quit(0 if file != null and file.store_string("\n".join(lines)) else 1)
