//! Which keys the monkey holds.

use std::collections::BTreeSet;

use bailiwick_core::random::Stream;

use crate::controls;

/// Actions, each with the frames for which it is up and down on average.
type Habits = &'static [(&'static str, u32, u32)];

const IN_PLAY: Habits = &[
    ("move_left", 80, 25),
    ("move_right", 60, 40),
    // The same key steps forward in the Underworks.
    ("jump", 35, 20),
    ("move_down", 150, 15),
    ("use", 25, 12),
    ("strafe_left", 200, 10),
    ("strafe_right", 200, 10),
    (controls::HANDLE, 90, 2),
    (controls::NEXT_TOOL, 300, 2),
    (controls::CALL_SHOP, 500, 2),
    (controls::INVENTORY, 600, 2),
    (controls::MAP, 600, 2),
    ("pack", 400, 2),
    ("slot_1", 400, 2),
    ("slot_2", 400, 2),
    ("slot_3", 500, 2),
    ("slot_4", 500, 2),
    ("slot_5", 900, 2),
    ("slot_6", 1500, 2),
    ("slot_7", 900, 2),
    (controls::JOURNAL, 1500, 2),
    (controls::PAUSE, 700, 2),
];
const IN_MENUS: Habits = &[
    ("ui_down", 4, 1),
    ("ui_up", 12, 1),
    ("ui_left", 15, 2),
    ("ui_right", 10, 2),
    ("ui_focus_next", 30, 1),
    ("strafe_right", 90, 2),
    ("slot_3", 200, 2),
    ("ui_accept", 14, 2),
    ("ui_cancel", 70, 2),
    ("use", 60, 5),
    (controls::CALL_SHOP, 200, 2),
    (controls::INVENTORY, 200, 2),
    (controls::JOURNAL, 200, 2),
];

/// The actions held.
#[derive(Default)]
pub struct Fingers(BTreeSet<&'static str>);

impl Fingers {
    pub fn next(&mut self, dice: &mut Stream, in_menu: bool) -> BTreeSet<&'static str> {
        let habits = if in_menu { IN_MENUS } else { IN_PLAY };
        let held = habits.iter().filter(|&&(action, up, down)| {
            let is_down = self.0.contains(action);
            is_down != (dice.below(if is_down { down } else { up }) == 0)
        });
        self.0 = held.map(|&(action, ..)| action).collect();
        self.0.clone()
    }
}
