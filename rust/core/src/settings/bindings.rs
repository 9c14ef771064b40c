//! Which buttons give which action, and what happens when two actions want the same one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::phrase::Phrase;

/// How many buttons an action may have on one device.
pub const SLOTS: usize = 2;

/// What buttons are on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    /// The keyboard.
    #[default]
    Keys,
    /// A gamepad.
    Pad,
}

impl Device {
    /// Both.
    pub const ALL: [Self; 2] = [Self::Keys, Self::Pad];

    /// Its field in the settings file.
    pub fn id(self) -> &'static str {
        match self {
            Self::Keys => "keys",
            Self::Pad => "pad",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Layer {
    SideView,
    Underworks,
    Both,
}

/// Something that the player can bind. Menus have fixed buttons, so no binding can lock them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputAction {
    /// Its name in the engine's input map and in the settings file.
    pub id: &'static str,
    /// What stands for its button in text.
    pub placeholder: &'static str,
    layer: Layer,
    /// The fewest buttons that it may have on a device.
    least: usize,
}

impl InputAction {
    /// Every action. A new one goes last, so that each keeps its index.
    pub const ALL: [Self; 26] = [
        Self::new("move_left", "{left}", Layer::Both),
        Self::new("move_right", "{right}", Layer::Both),
        Self::new("jump", "{jump}", Layer::SideView),
        Self::new("move_down", "{down}", Layer::Both),
        Self::new("use", "{use}", Layer::Both),
        Self::new("next_tool", "{next_tool}", Layer::Both),
        Self::new("call_shop", "{call_shop}", Layer::SideView),
        Self::new("journal", "{journal}", Layer::Both),
        Self::new("pause", "{pause}", Layer::Both),
        Self::new("step_forward", "{forward}", Layer::Underworks),
        Self::new("strafe_left", "{strafe_left}", Layer::Underworks),
        Self::new("strafe_right", "{strafe_right}", Layer::Underworks),
        Self::new("inventory", "{inventory}", Layer::Underworks),
        Self::new("map", "{map}", Layer::Underworks),
        Self::new("pack", "{pack}", Layer::Underworks),
        Self::shortcut("slot_1", "{slot_1}"),
        Self::shortcut("slot_2", "{slot_2}"),
        Self::shortcut("slot_3", "{slot_3}"),
        Self::shortcut("slot_4", "{slot_4}"),
        Self::shortcut("slot_5", "{slot_5}"),
        Self::shortcut("slot_6", "{slot_6}"),
        Self::shortcut("slot_7", "{slot_7}"),
        Self::shortcut("slot_8", "{slot_8}"),
        Self::shortcut("slot_9", "{slot_9}"),
        Self::shortcut("slot_10", "{slot_10}"),
        Self::HANDLE,
    ];

    /// Settings files may be older than this action, and have given its buttons to another.
    pub(super) const HANDLE: Self = Self::new("handle", "{handle}", Layer::SideView);

    /// Every action, with those of the Underworks alone last.
    pub fn in_menu_order() -> impl Iterator<Item = Self> {
        let mut all = Self::ALL;
        all.sort_by_key(|action| (action.layer == Layer::Underworks, action.id == "pause"));
        all.into_iter()
    }

    const fn new(id: &'static str, placeholder: &'static str, layer: Layer) -> Self {
        Self {
            id,
            placeholder,
            layer,
            least: 1,
        }
    }

    /// A quick way to something that a menu also offers, so it needs no button.
    const fn shortcut(id: &'static str, placeholder: &'static str) -> Self {
        Self {
            least: 0,
            ..Self::new(id, placeholder, Layer::Underworks)
        }
    }

    /// What the player calls it.
    pub fn name(self) -> Phrase {
        Phrase::new(format!("action.{}", self.id))
    }

    /// Whether the two are ever listened for at once.
    fn meets(self, other: Self) -> bool {
        self != other
            && (self.layer == other.layer || [self.layer, other.layer].contains(&Layer::Both))
    }
}

/// One place for a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    /// Whose it is.
    pub action: InputAction,
    /// Below [`SLOTS`]. Prompts show the first.
    pub index: usize,
}

/// The buttons of actions on one device, by the names that the engine layer gives them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(pub(super) BTreeMap<String, Vec<String>>);

/// What a change of binding would come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rebound {
    /// The bindings afterwards.
    pub bindings: Bindings,
    /// The actions that lose the button, which the player should be warned of.
    pub rivals: Vec<InputAction>,
}

/// A refusal: this action would be left with no button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stranded(pub InputAction);

impl Bindings {
    /// Bindings for every action.
    pub fn from_fn(buttons: impl Fn(InputAction) -> Vec<String>) -> Self {
        Self(
            InputAction::ALL
                .map(|action| (action.id.to_owned(), buttons(action)))
                .into(),
        )
    }

    /// An action's buttons.
    pub fn of(&self, action: InputAction) -> &[String] {
        self.0.get(action.id).map_or(&[], Vec::as_slice)
    }

    /// These bindings, with `changes` in place of their own.
    pub fn with(&self, changes: &Self) -> Self {
        let mut merged = self.clone();
        merged.0.extend(changes.0.clone());
        merged
    }

    /// Only what differs from `defaults`.
    pub fn changes_from(mut self, defaults: &Self) -> Self {
        self.0
            .retain(|action, buttons| defaults.0.get(action) != Some(buttons));
        self
    }

    /// Puts a button in a slot. An action that had it gets the slot's old button, if that is free.
    pub fn rebind(&self, slot: Slot, button: &str) -> Result<Rebound, Stranded> {
        let mut bindings = self.clone();
        let own = bindings.of_mut(slot.action);
        let old = match own.iter().position(|held| held == button) {
            Some(index) => {
                let last = own.len() - 1;
                own.swap(index, slot.index.min(last));
                None
            }
            None if slot.index < own.len() => {
                Some(std::mem::replace(&mut own[slot.index], button.to_owned()))
            }
            None => {
                own.push(button.to_owned());
                None
            }
        };
        let rivals: Vec<InputAction> = self.rivals(slot.action, button).collect();
        for &rival in &rivals {
            let spare = old.as_ref().filter(|old| {
                !bindings.of(rival).contains(old) && bindings.rivals(rival, old).next().is_none()
            });
            let traded = self.of(rival).iter();
            let traded = traded.filter_map(|held| if held == button { spare } else { Some(held) });
            bindings.set(rival, traded.cloned().collect())?;
        }
        Ok(Rebound { bindings, rivals })
    }

    /// Empties a slot.
    pub fn clear(&self, slot: Slot) -> Result<Self, Stranded> {
        let mut kept = self.of(slot.action).to_vec();
        if slot.index < kept.len() {
            kept.remove(slot.index);
        }
        let mut bindings = self.clone();
        bindings.set(slot.action, kept)?;
        Ok(bindings)
    }

    /// The first of `changes` that would leave its action without a button, or give it another's.
    pub(super) fn first_fault_in(&self, changes: &Self) -> Option<(InputAction, String)> {
        let merged = self.with(changes);
        let changed = InputAction::ALL.into_iter();
        changed
            .filter(|action| changes.0.contains_key(action.id))
            .find_map(|action| Some((action, merged.fault_of(action)?)))
    }

    /// The first of `spares` that an action could have, if another has taken one of its own.
    pub(super) fn stand_in(&self, action: InputAction, spares: Vec<String>) -> Option<String> {
        let is_free = |button: &String| self.rivals(action, button).next().is_none();
        (spares.into_iter().find(is_free)).filter(|_| !self.of(action).iter().all(is_free))
    }

    fn fault_of(&self, action: InputAction) -> Option<String> {
        let (buttons, least) = (self.of(action), action.least);
        if !(least..=SLOTS).contains(&buttons.len()) {
            return Some(format!("must list from {least} to {SLOTS} buttons"));
        }
        buttons.iter().enumerate().find_map(|(index, button)| {
            if buttons[..index].contains(button) {
                return Some(format!("lists \"{button}\" twice"));
            }
            let rival = self.rivals(action, button).next()?;
            Some(format!("\"{button}\" is also {}", rival.id))
        })
    }

    fn of_mut(&mut self, action: InputAction) -> &mut Vec<String> {
        self.0.entry(action.id.to_owned()).or_default()
    }

    fn set(&mut self, action: InputAction, buttons: Vec<String>) -> Result<(), Stranded> {
        if buttons.len() < action.least {
            return Err(Stranded(action));
        }
        *self.of_mut(action) = buttons;
        Ok(())
    }

    fn rivals(&self, action: InputAction, button: &str) -> impl Iterator<Item = InputAction> {
        InputAction::ALL.into_iter().filter(move |&other| {
            action.meets(other) && self.of(other).iter().any(|held| held == button)
        })
    }
}
