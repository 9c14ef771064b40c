//! Changes that are made from outside the rules of play: by a designer's script, or by a flag.

use serde_json::Value;

use super::{Event, Game, Refusal};
use crate::geometry::Point;
use crate::units::{Money, Water};

/// How many flags a game can hold, and how many bytes each name and each text.
const MOST_FLAGS: usize = 1_000;
const LONGEST_FLAG: usize = 200;

/// A change that is made from outside the rules of play.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ScriptCommand {
    /// Drains up to this much of a pool and pays for it, as a pump does.
    DrainPool(usize, Water),
    /// Takes the player into a cave, open or not.
    EnterCave(usize),
    /// Takes the player back to where they went underground.
    ReturnToSurface,
    /// Moves the point at which the player will come back to the surface.
    SetReturnPosition(Point),
    /// Winds the clock on by this many ticks, with nothing happening on the way.
    SkipTicks(u64),
    /// Turns one of this level's switches on or off.
    SetSwitch(String, bool),
    GiveMoney(Money),
    /// Shows words, or the text of a key.
    ShowMessage(String),
    /// Saves a boolean, a number or text under a name. Null forgets it.
    SetFlag(String, Value),
}

impl Game {
    pub(super) fn run_script(&mut self, command: ScriptCommand) -> Result<(), Refusal> {
        match command {
            ScriptCommand::DrainPool(pool, amount) => {
                self.content.pools.get(pool).ok_or(Refusal::NotHere)?;
                self.surface_context().drain_and_sell(pool, amount);
            }
            ScriptCommand::EnterCave(cave) => {
                self.content.caves.get(cave).ok_or(Refusal::NotHere)?;
                self.go_into_cave(cave);
            }
            ScriptCommand::ReturnToSurface => self.go_up_to_surface(),
            ScriptCommand::SetReturnPosition(position) => self.state.return_position = position,
            ScriptCommand::SkipTicks(ticks) => {
                let later = self.state.ticks.saturating_add(ticks);
                self.state.ticks = later.min(super::validate::MOST_TICKS);
            }
            ScriptCommand::SetSwitch(name, on) => {
                let (bit, thrown) = (self.switch_named(&name)?, self.surroundings().switches);
                self.set_switches(if on { thrown | bit } else { thrown & !bit });
            }
            ScriptCommand::GiveMoney(money) => self.state.money += money,
            ScriptCommand::ShowMessage(text) => self.events.push(Event::Message(text)),
            ScriptCommand::SetFlag(name, Value::Null) => drop(self.state.flags.remove(&name)),
            ScriptCommand::SetFlag(name, value) => {
                let flags = &mut self.state.flags;
                let count = flags.len() + usize::from(!flags.contains_key(&name));
                check_flag(&name, &value, count).map_err(Refusal::Broken)?;
                flags.insert(name, value);
            }
        }
        Ok(())
    }
}

/// Why a flag cannot be one of `count`, if it cannot.
pub(super) fn check_flag(name: &str, value: &Value, count: usize) -> Result<(), String> {
    let longest = name.len().max(value.as_str().map_or(0, str::len));
    if count > MOST_FLAGS {
        Err(format!("a game can hold {MOST_FLAGS} flags at most"))
    } else if longest > LONGEST_FLAG {
        Err(format!(
            "a flag's name and its text can each have {LONGEST_FLAG} bytes at most"
        ))
    } else if value.is_array() || value.is_object() {
        Err("a flag holds a boolean, a number or text".to_owned())
    } else {
        Ok(())
    }
}
