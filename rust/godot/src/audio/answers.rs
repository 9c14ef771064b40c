//! Which cue answers each of the core's events.

use bailiwick_art::sound::Cue;
use bailiwick_core::content::Technique;
use bailiwick_core::game::{Event, Game, Screen};
use bailiwick_core::movement::{Impact, SPLASH_SPEED};
use bailiwick_core::underworks::area::Find;
use bailiwick_core::underworks::combat::{Ability, Beat, Outcome};
use bailiwick_core::underworks::dwellers::Stir;
use bailiwick_core::underworks::fixtures::ObjectState;
use bailiwick_core::underworks::messages::{Happening, Panel};
use bailiwick_core::underworks::passage::Obstacle;

pub fn answer(game: &Game, event: &Event) -> Option<Cue> {
    let body = &game.state().body;
    Some(match event {
        Event::Moved(Impact::Jumped) => Cue::Jump,
        Event::Moved(Impact::Landed) => Cue::Land,
        Event::Moved(Impact::Bounced) => Cue::Bounce,
        Event::Moved(Impact::Splashed) if body.velocity[1] > SPLASH_SPEED => Cue::Splash,
        Event::Moved(Impact::Splashed) => Cue::StepWater,
        Event::Scooped { .. } => scoop(game.tool().technique),
        Event::LoadFull => Cue::LoadFull,
        Event::Overheated => Cue::Blowout,
        // Beside a float or a pipeline every stroke is sold, and a shower of coins each time would grate.
        Event::Sold { amount, .. } if amount.gallons() < 2.5 * game.stats().flow.gallons() => {
            Cue::Coin
        }
        Event::Sold { .. } => Cue::Coins,
        Event::QuarterDrained { percent: 100, .. } => Cue::PoolEmptied,
        Event::QuarterDrained { .. } => Cue::QuarterDrained,
        Event::CaveCracking(_) => Cue::Cracking,
        Event::CaveUnlocked(_) => Cue::CaveUnlocked,
        Event::CaveOpening(_) => Cue::CaveOpening,
        Event::Found { .. } => Cue::Loot,
        Event::Bought(_) => Cue::Purchase,
        Event::ToolChanged(_) => Cue::Equip,
        Event::SwitchThrown(_) => Cue::Lever,
        Event::Tubed => Cue::Tube,
        Event::Refused(_) => Cue::Refusal,
        Event::ScreenChanged => screen(game.state().screen.as_ref()),
        Event::Underworks(happening) => below(*happening),
        Event::Dwellers(stir) => dwellers(stir),
        _ => return None,
    })
}

/// A tool that a designer adds sounds like the one whose technique it shares.
fn scoop(technique: Technique) -> Cue {
    match technique {
        Technique::Steady => Cue::Hands,
        Technique::Heave => Cue::Bucket,
        Technique::Dive => Cue::Sponge,
        Technique::Trawl => Cue::Barrow,
        Technique::Balance => Cue::Shadoof,
        Technique::Rhythm => Cue::StirrupPump,
        Technique::Aim => Cue::Hose,
        Technique::Boil => Cue::SteamSiphon,
    }
}

fn screen(screen: Option<&Screen>) -> Cue {
    match screen {
        None => Cue::Close,
        Some(Screen::Lore(_) | Screen::Underworks(Panel::Page(_))) => Cue::Page,
        Some(Screen::Underworks(Panel::Flooded)) => Cue::WaterBlocks,
        Some(Screen::Ending) => Cue::Finale,
        Some(Screen::FullerEnding) => Cue::Discovery,
        Some(_) => Cue::Open,
    }
}

fn below(happening: Happening) -> Cue {
    match happening {
        Happening::Stepped { wet: true } => Cue::StepWater,
        Happening::Stepped { wet: false } => Cue::StepStone,
        Happening::Bumped(Obstacle::Wall) => Cue::Bump,
        Happening::Bumped(Obstacle::Flood | Obstacle::Current | Obstacle::Tide) => Cue::WaterBlocks,
        Happening::Bumped(_) => Cue::Locked,
        Happening::PlatePressed => Cue::Plate,
        Happening::GateShut => Cue::DoorShut,
        Happening::DoorSwung => Cue::Door,
        Happening::Unlocked => Cue::Unlock,
        Happening::PickedUp(Find::ArtifactPiece | Find::WayfinderStone)
        | Happening::ToolUnlocked(_)
        | Happening::HubUnlocked => Cue::Discovery,
        Happening::PickedUp(Find::LorePage) => Cue::Page,
        Happening::PickedUp(_) => Cue::Pickup,
        Happening::ToolUsed(_) => Cue::Equip,
        Happening::ToolExpired(_) => Cue::Expiry,
        Happening::SluiceOpened => Cue::SluiceOpened,
        Happening::Whisked => Cue::PortalEnter,
        Happening::Bought(_) => Cue::Purchase,
    }
}

fn dwellers(stir: &Stir) -> Cue {
    match stir {
        Stir::Moved(_, ObjectState::Open) => Cue::Door,
        Stir::Moved(_, ObjectState::Closed | ObjectState::Locked) => Cue::DoorShut,
        Stir::Moved(..) => Cue::Lever,
        Stir::Trapped => Cue::Trap,
        Stir::Gained => Cue::Pickup,
        Stir::Consumed | Stir::Fought(Beat::Used(_) | Beat::FoeHealed { .. }) => Cue::Gulp,
        Stir::Greeted => Cue::Open,
        Stir::Pointed => Cue::Focus,
        Stir::Picked => Cue::Press,
        Stir::Refused => Cue::Refusal,
        Stir::QuestMoved => Cue::Page,
        Stir::LevelledUp => Cue::Discovery,
        Stir::FightBegan => Cue::Fight,
        Stir::Fought(Beat::Struck(_) | Beat::Attacked { .. }) => Cue::Swing,
        Stir::Fought(Beat::Cast(Ability::Flare, _)) => Cue::Flare,
        Stir::Fought(Beat::Cast(..)) => Cue::Splash,
        Stir::Fought(Beat::FoeHurt { .. }) => Cue::Blow,
        Stir::Fought(Beat::Foiled { .. }) => Cue::Parry,
        Stir::Fought(Beat::FoeGone { .. }) => Cue::FoeGone,
        Stir::Fought(Beat::Summoned { .. }) => Cue::Snarl,
        Stir::Fought(Beat::HeroHurt { by: Some(_), .. }) => Cue::Hurt,
        Stir::Fought(Beat::HeroHurt { by: None, .. } | Beat::Caught(_)) => Cue::Ailment,
        Stir::FightEnded(Outcome::Won) => Cue::Victory,
        Stir::FightEnded(Outcome::Lost) => Cue::Defeat,
        Stir::FightEnded(Outcome::Fled) => Cue::Scuff,
    }
}
