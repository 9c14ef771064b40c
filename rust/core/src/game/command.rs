//! What goes into the game besides buttons.

use super::{Event, Game, Refusal, Screen, ScriptCommand};
use crate::content::UpgradeEffect;
use crate::underworks::{MapNote, UnderworksCommand};

/// A choice made in a menu. Indices are into the lists of [`crate::content::Content`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Opens the shop by telephone.
    CallShop,
    /// Buys levels of a ware: all of them or none.
    Buy {
        /// Which ware.
        ware: usize,
        /// How many levels.
        count: u32,
    },
    /// Rides from the shop to a pool's depot, or to the camp if the pool has none.
    Ride(usize),
    /// Takes up the next tool owned that can work the nearest pool.
    NextTool,
    /// Goes straight back to the surface from anywhere in a cave.
    LeaveCave,
    /// Closes the open screen, or any menu of the Underworks but a fight.
    Close,
    /// A choice made below the caves.
    Underworks(UnderworksCommand),
    /// Puts a note on the map of this area of the Underworks.
    WriteNote(MapNote),
    /// Ignores the use button until it has been let go, so that the press that closed a menu of the
    /// engine's own does no more.
    AwaitRelease,
    /// Something that a script or a flag asks for, and no player can.
    Script(ScriptCommand),
    /// Picks up, sets down, digs or pulls whatever the player is at, or else uses it as a press would.
    Handle,
    /// Chooses this ware for the dry bed whose finale is open.
    Build(usize),
}

impl From<UnderworksCommand> for Command {
    fn from(command: UnderworksCommand) -> Self {
        Self::Underworks(command)
    }
}

impl From<ScriptCommand> for Command {
    fn from(command: ScriptCommand) -> Self {
        Self::Script(command)
    }
}

impl Game {
    /// Carries out a command, or changes nothing and says why not.
    pub fn apply(&mut self, command: Command) -> Result<(), Refusal> {
        let tool = self.stats.tool;
        match command {
            Command::CallShop => self.call_shop()?,
            Command::Buy { ware, count } => self.buy(ware, count)?,
            Command::Ride(pool) => self.ride(pool)?,
            Command::NextTool => self.take_next_tool()?,
            Command::LeaveCave => self.leave_cave()?,
            Command::Close => self.close()?,
            Command::Underworks(command) => {
                self.in_underworks(|underworks| underworks.apply(command))?
            }
            Command::WriteNote(note) => self.in_underworks(|it| it.write_note(note))?,
            Command::Handle => self.handle()?,
            Command::Build(ware) => self.build(ware)?,
            Command::AwaitRelease => self.ignore_held_use(),
            Command::Script(command) => self.run_script(command)?,
        }
        self.end_stroke_unless_holding(tool);
        Ok(())
    }

    /// Tells the player of a refusal, just as when a press is refused.
    pub fn report(&mut self, refusal: Refusal) {
        if self.area.is_some() {
            self.in_underworks(|underworks| underworks.refuse(refusal));
        } else {
            self.events.push(Event::Refused(refusal));
        }
    }

    fn call_shop(&mut self) -> Result<(), Refusal> {
        if !self.stats.has_telephone {
            let telephone = self.shop().upgrade_with(UpgradeEffect::Telephone);
            return Err(telephone.map_or(Refusal::NotHere, Refusal::NeedsWare));
        }
        if self.state.screen.is_some() || self.area.is_some() {
            return Err(Refusal::NotHere);
        }
        self.show(Some(Screen::Shop));
        Ok(())
    }

    pub(super) fn require_shop(&self) -> Result<(), Refusal> {
        (self.state.screen == Some(Screen::Shop))
            .then_some(())
            .ok_or(Refusal::NotHere)
    }

    fn buy(&mut self, ware: usize, count: u32) -> Result<(), Refusal> {
        self.require_shop()?;
        let price = self.shop().check_purchase(ware, count)?;
        let mut surface = self.surface_context();
        surface.account.buy(ware, count, price, surface.events);
        Ok(())
    }

    fn take_next_tool(&mut self) -> Result<(), Refusal> {
        if self.area.is_some() {
            return self.in_underworks(|underworks| underworks.swap_tool());
        }
        let tool = self.surface().next_tool().ok_or(Refusal::NotHere)?;
        let mut surface = self.surface_context();
        surface.account.take_up(tool, surface.events);
        Ok(())
    }

    fn close(&mut self) -> Result<(), Refusal> {
        match self.state.screen {
            Some(_) => self.show(None),
            None => self.in_underworks(|underworks| underworks.close_menu())?,
        }
        self.ignore_held_use();
        Ok(())
    }
}
