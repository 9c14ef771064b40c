extends "res://tests/gut/hardware_test.gd"
## Finds text on the screen that does not fit, or that is not in the pseudo-language.

const Pseudo := preload("res://tests/gut/pseudo_language.gd")

## Each fault once, with the screen on which it was first seen.
var faults = {}


func shown_text(control):
	if control is RichTextLabel:
		return control.get_parsed_text()
	if control is LineEdit:
		return control.atr(control.placeholder_text)
	if control is Label or control is Button:
		return control.atr(control.text)
	return control.accessibility_description


func width_of(control, text):
	var font = control.get_theme_font("font")
	return font.get_multiline_string_size(text, 0, -1, control.get_theme_font_size("font_size")).x


## Where a label's letters are, which may be less than the label.
func ink_of(label):
	var ink = label.get_global_rect()
	if label.autowrap_mode == TextServer.AUTOWRAP_OFF:
		var spare = maxf(0, label.size.x - width_of(label, shown_text(label)))
		spare *= label.get_global_transform().get_scale().x
		ink.position.x += spare * label.horizontal_alignment / 2.0
		ink.size.x -= spare
	return ink.grow(-1)


## The panels, buttons and clipping controls that something must stay inside, and the screen.
func frames_around(control):
	var around = []
	var parent = control.get_parent()
	while parent is Control:
		if parent is ScrollContainer:
			return around
		if parent is Panel or parent is Button or parent.clip_contents:
			around.append(parent.get_global_rect())
		parent = parent.get_parent()
	return around + [get_viewport().get_visible_rect()]


func is_cut(control, text):
	if not (control is Label or control is Button):
		return "…" in text
	var clips = control.clip_text or control.text_overrun_behavior != TextServer.OVERRUN_NO_TRIMMING
	var margins = control.get_theme_stylebox("normal").get_minimum_size().x
	var wraps = control.autowrap_mode != TextServer.AUTOWRAP_OFF
	return clips and not wraps and width_of(control, text) > control.size.x - margins


## The panel that a control lies on, if any.
func panel_of(control):
	var parent = control.get_parent()
	while parent is Control and not parent is Panel:
		parent = parent.get_parent()
	return parent as Panel


func overlap(one, other):
	var are_free = one.get_parent() == other.get_parent() and not one.get_parent() is Container
	var panel = panel_of(one)
	# Menus and toasts lie over the view on purpose.
	var share_panel = panel and panel == panel_of(other) and panel.name != "MapPanel"
	var are_neighbours = are_free or share_panel and not one.is_ancestor_of(other)
	return are_neighbours and ink(one).intersects(ink(other))


func ink(control):
	return ink_of(control) if control is Label else control.get_global_rect().grow(-1)


## Notes all that is wrong with what is on show. `earlier` names nodes whose text may be older than
## the language.
func look(screen, earlier = []):
	var found = []
	var shown = find_all("Control") + find_all("Control", Interface)
	shown = shown.filter(func(it): return it.is_visible_in_tree() and it.size.x > 0)
	var solid = shown.filter(func(it): return it is PanelContainer or shown_text(it) != "")
	for control in solid:
		var text = shown_text(control)
		var where = "%s/%s" % [control.get_parent().name, control.name]
		if Pseudo.has_plain_word(text) and not earlier.any(control.find_parent):
			found.append(["untranslated", where, text])
		if not frames_around(control).all(func(frame): return frame.encloses(ink(control))):
			found.append(["overflows", where, text])
		if is_cut(control, text):
			found.append(["cut", where, text])
		for other in solid.slice(0, solid.find(control)):
			if overlap(other, control):
				found.append(["overlaps " + other.name, where, text])
	for fault in found:
		faults.get_or_add(" ".join(fault).c_escape(), screen)


func assert_no_faults():
	var lines = faults.keys().map(func(fault): return "%s: %s" % [faults[fault], fault])
	assert_true(lines.is_empty(), "\n".join(lines))


## Looks at a menu with the focus on each of its buttons in turn.
func look_through(menu):
	assert_true(menu.is_visible_in_tree(), menu.name)
	look(menu.name)
	for button in find_all("Button", menu):
		if button.is_visible_in_tree() and button.focus_mode == Control.FOCUS_ALL:
			button.grab_focus()
			await frames(3)
			look(menu.name)
