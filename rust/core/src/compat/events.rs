//! The two kinds of event that the Underworks used to have.

use crate::content::underworks::area::{Find, MazeTool};
use crate::content::underworks::placements::ObjectState;
use crate::content::underworks::rules::ShardWare;
use crate::event::{CombatEvent, Event, Obstacle, Outcome, Refusal, UnderworksEvent};
use crate::game::Game;
use crate::geometry::grid::Tile;

#[deprecated = "use `event::UnderworksEvent`"]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happening {
    Stepped { wet: bool },
    Bumped(Obstacle),
    PlatePressed,
    GateShut,
    DoorSwung,
    Unlocked,
    PickedUp(Find),
    ToolUnlocked(MazeTool),
    HubUnlocked,
    ToolUsed(MazeTool),
    ToolExpired(MazeTool),
    SluiceOpened,
    Whisked,
    Bought(ShardWare),
}

#[deprecated = "use `event::UnderworksEvent`"]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stir {
    Moved(Tile, ObjectState),
    Trapped,
    Gained,
    Consumed,
    Pointed,
    Greeted,
    Picked,
    Refused,
    QuestMoved,
    LevelledUp,
    FightBegan,
    Fought(CombatEvent),
    FightEnded(Outcome),
}

fn as_released(event: Event) -> Event {
    use Event::{Dwellers, Underworks};
    use UnderworksEvent as Now;
    let event = match event {
        Event::InUnderworks(event) => event,
        Event::Refused(Refusal::Forbidden(_)) => return Dwellers(Stir::Refused),
        other => return other,
    };
    match event {
        Now::Stepped { wet } => Underworks(Happening::Stepped { wet }),
        Now::Bumped(it) => Underworks(Happening::Bumped(it)),
        Now::PlatePressed => Underworks(Happening::PlatePressed),
        Now::GateShut => Underworks(Happening::GateShut),
        Now::DoorSwung => Underworks(Happening::DoorSwung),
        Now::Unlocked => Underworks(Happening::Unlocked),
        Now::PickedUp(it) => Underworks(Happening::PickedUp(it)),
        Now::ToolUnlocked(it) => Underworks(Happening::ToolUnlocked(it)),
        Now::HubUnlocked => Underworks(Happening::HubUnlocked),
        Now::ToolUsed(it) => Underworks(Happening::ToolUsed(it)),
        Now::ToolExpired(it) => Underworks(Happening::ToolExpired(it)),
        Now::SluiceOpened => Underworks(Happening::SluiceOpened),
        Now::Whisked => Underworks(Happening::Whisked),
        Now::Bought(it) => Underworks(Happening::Bought(it)),
        Now::ObjectChanged(tile, state) => Dwellers(Stir::Moved(tile, state)),
        Now::Trapped => Dwellers(Stir::Trapped),
        Now::Gained => Dwellers(Stir::Gained),
        Now::Consumed => Dwellers(Stir::Consumed),
        Now::Pointed => Dwellers(Stir::Pointed),
        Now::Greeted => Dwellers(Stir::Greeted),
        Now::Picked => Dwellers(Stir::Picked),
        Now::QuestMoved => Dwellers(Stir::QuestMoved),
        Now::LevelledUp => Dwellers(Stir::LevelledUp),
        Now::FightBegan => Dwellers(Stir::FightBegan),
        Now::Fought(it) => Dwellers(Stir::Fought(it)),
        Now::FightEnded(it) => Dwellers(Stir::FightEnded(it)),
        Now::InCistern(_) => Event::InUnderworks(event),
    }
}

impl Game {
    #[doc(hidden)]
    #[deprecated = "use `drain_events`"]
    pub fn take_events(&mut self) -> Vec<Event> {
        self.drain_events().into_iter().map(as_released).collect()
    }
}

#[deprecated = "use `is_eventful`"]
pub fn ends_dry_spell(event: &Event) -> bool {
    use Happening::{Bought, PickedUp, SluiceOpened};
    matches!(
        event,
        Event::Underworks(PickedUp(_) | SluiceOpened | Bought(_))
    ) || crate::balance::is_eventful(event)
}
