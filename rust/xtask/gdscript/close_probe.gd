extends SceneTree
## Closes the window $CLOSE_AT_FRAME frames into a fade to a cave, as the window manager would.
## With $CLOSE_BY_SIGNAL, pauses the game and sends it that signal instead.


func _initialize() -> void:
	OS.low_processor_usage_mode_sleep_usec = 0
	_run()


func _run() -> void:
	await process_frame
	var game: Node = root.get_node("GameManager")
	var fades: Node = root.get_node("TransitionManager")
	while fades.is_transitioning():
		await process_frame
	# A pool runs dry, a cave opens and the game autosaves, all in one frame.
	game.drain_pool(1, 1e9)
	fades.transition_to_scene("res://levels/caves/muddy_hollow.tscn")
	for frame: int in int(OS.get_environment("CLOSE_AT_FRAME")):
		await process_frame
	# Progress that no autosave has had the chance to write.
	game.drain_pool(2, 1.0)
	print("fading %s" % fades.is_transitioning())
	var by_signal: String = OS.get_environment("CLOSE_BY_SIGNAL")
	if by_signal.is_empty():
		root.propagate_notification(Node.NOTIFICATION_WM_CLOSE_REQUEST)
	else:
		paused = true
		OS.create_process("sh", ["-c", "kill -s %s %d" % [by_signal, OS.get_process_id()]])
	print("cents %d" % game.get_cents())
