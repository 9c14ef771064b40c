extends GutTest
## What the tests of the running game share.

const SURFACE := "res://levels/surface.tscn"
const HOLLOW := "res://levels/caves/muddy_hollow.tscn"
const STORY_CAVES := [
	"muddy_hollow", "gator_den", "the_sinkhole", "collapsed_mine", "the_abyss", "the_base"
]


## Starts a game with saving off, and waits until its scene is in view.
func start(place):
	assert_eq(GameManager.start_at(place), "")
	await settle()


func settle():
	await wait_physics_frames(2)
	while TransitionManager.is_transitioning():
		await wait_process_frames(1)
	await wait_process_frames(8)


func level():
	return get_tree().current_scene


func find_all(type, under = level()):
	return under.find_children("*", type, true, false)


func send(action, pressed):
	var event = InputEventAction.new()
	event.action = action
	event.pressed = pressed
	Input.parse_input_event(event)
	Input.flush_buffered_events()


func tap(action):
	send(action, true)
	await wait_physics_frames(2)
	send(action, false)
	await wait_physics_frames(2)


func walk_to(x):
	var player = level().get_node("Player")
	var direction = signf(x - player.position.x)
	var action = "move_right" if direction > 0 else "move_left"
	send(action, true)
	await wait_until(func(): return (x - player.position.x) * direction < 8, 20)
	send(action, false)
	await wait_physics_frames(10)
