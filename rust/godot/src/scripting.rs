//! What a designer's script can ask of `GameManager`. Each is a command to the core.

use bailiwick_core::game::{Refusal, ScriptCommand};
use bailiwick_core::units::Money;
use godot::prelude::*;
use serde_json::Value;

use crate::game_manager::GameManager;

#[godot_api(secondary)]
impl GameManager {
    /// Turns one of this level's switches on or off, as a lever does.
    #[func]
    fn set_switch(&mut self, name: GString, on: bool) {
        self.run("set_switch", ScriptCommand::SetSwitch(name.to_string(), on));
    }

    /// Whether one of this level's switches is on.
    #[func]
    fn get_switch(&self, name: GString) -> bool {
        let answer = self.game().map(|it| it.is_switched_on(&name.to_string()));
        answer.is_some_and(|it| it.inspect_err(|why| complain("get_switch", why)) == Ok(true))
    }

    /// Pays the player.
    #[func]
    fn give_cents(&mut self, amount: i64) {
        match amount.try_into() {
            Ok(cents) => self.run("give_cents", ScriptCommand::GiveMoney(Money(cents))),
            Err(_) => godot_error!("give_cents: the amount cannot be below 0, and is {amount}"),
        }
    }

    /// Shows words, or the text of a key in `assets/text`, as a notice.
    #[func]
    fn show_message(&mut self, text: GString) {
        self.run("show_message", ScriptCommand::ShowMessage(text.to_string()));
    }

    /// Saves a bool, an int, a float or a String with the game. `null` forgets it.
    #[func]
    fn set_flag(&mut self, name: GString, value: Variant) {
        let saved = match value.get_type() {
            VariantType::NIL => Value::Null,
            VariantType::BOOL => value.to::<bool>().into(),
            VariantType::INT => value.to::<i64>().into(),
            VariantType::FLOAT if value.to::<f64>().is_finite() => value.to::<f64>().into(),
            VariantType::STRING | VariantType::STRING_NAME => value.to_string().into(),
            _ => {
                return godot_error!(
                    "set_flag: a flag holds a bool, a finite number or a String, not {value}"
                );
            }
        };
        self.run("set_flag", ScriptCommand::SetFlag(name.to_string(), saved));
    }

    /// What `set_flag` saved, or `null`.
    #[func]
    fn get_flag(&self, name: GString) -> Variant {
        match (self.game()).and_then(|game| game.state().flags.get(&name.to_string())) {
            Some(Value::Bool(flag)) => flag.to_variant(),
            Some(Value::String(text)) => text.to_variant(),
            Some(Value::Number(number)) => match number.as_i64() {
                Some(whole) => whole.to_variant(),
                None => number.as_f64().unwrap_or_default().to_variant(),
            },
            _ => Variant::nil(),
        }
    }
}

impl GameManager {
    /// A script's mistake is for its author, so it goes to the log and not to the player.
    fn run(&mut self, method: &str, command: ScriptCommand) {
        if let Some(Err(refusal)) = self.game_mut().map(|game| game.apply(command.into())) {
            complain(method, &refusal);
        }
    }
}

fn complain(method: &str, refusal: &Refusal) {
    match refusal {
        Refusal::Broken(cause) => godot_error!("{method}: {cause}"),
        other => godot_error!("{method}: {other:?}"),
    }
}
