//! Which cue answers each of the core's events.

use bailiwick_art::sound::Cue;
use bailiwick_core::content::Technique;
use bailiwick_core::content::underworks::area::Find;
use bailiwick_core::content::underworks::bestiary::Ability;
use bailiwick_core::content::underworks::placements::ObjectState;
use bailiwick_core::event::{CisternEvent, CombatEvent, Event, Obstacle, Outcome, UnderworksEvent};
use bailiwick_core::game::Game;
use bailiwick_core::movement::{Impact, SPLASH_SPEED};
use bailiwick_core::place::{Panel, Screen};

pub fn cue_for(game: &Game, event: &Event) -> Option<Cue> {
    let body = &game.state().body;
    Some(match event {
        Event::Moved(Impact::Jumped) => Cue::Jump,
        Event::Moved(Impact::Landed) => Cue::Land,
        Event::Moved(Impact::Bounced) => Cue::Bounce,
        Event::Moved(Impact::Splashed) if body.velocity[1] > SPLASH_SPEED => Cue::Splash,
        Event::Moved(Impact::Splashed) => Cue::StepWater,
        Event::Moved(Impact::Hooked) => Cue::HookCatch,
        Event::Moved(Impact::Unhooked) => Cue::HookRelease,
        Event::Moved(Impact::TouchedBottom) => Cue::HelmetClank,
        Event::Moved(Impact::Jetted) => Cue::JetJump,
        Event::Moved(Impact::Unfurled) => Cue::UmbrellaOpen,
        Event::LoadFull => Cue::LoadFull,
        Event::Overheated => Cue::Blowout,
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
        Event::InUnderworks(UnderworksEvent::Fought(CombatEvent::FoeFell { .. })) => return None,
        Event::InUnderworks(event) => in_underworks(event),
        _ => return None,
    })
}

/// A tool that a designer adds sounds like the one whose technique it shares.
pub fn scoop(technique: Technique) -> Cue {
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

fn in_underworks(event: &UnderworksEvent) -> Cue {
    use UnderworksEvent::*;
    match event {
        Stepped { wet: true } => Cue::StepWater,
        Stepped { wet: false } => Cue::StepStone,
        Bumped(Obstacle::Wall) => Cue::Bump,
        Bumped(Obstacle::Flood | Obstacle::Current | Obstacle::Tide) => Cue::WaterBlocks,
        Bumped(_) => Cue::Locked,
        PlatePressed => Cue::Plate,
        GateShut => Cue::DoorShut,
        DoorSwung => Cue::Door,
        Unlocked => Cue::Unlock,
        PickedUp(Find::ArtifactPiece | Find::WayfinderStone) | ToolUnlocked(_) | HubUnlocked => {
            Cue::Discovery
        }
        PickedUp(Find::LorePage) => Cue::Page,
        PickedUp(_) => Cue::Pickup,
        ToolUsed(_) => Cue::Equip,
        ToolExpired(_) => Cue::Expiry,
        SluiceOpened => Cue::SluiceOpened,
        Whisked => Cue::PortalEnter,
        Bought(_) => Cue::Purchase,
        ObjectChanged(_, ObjectState::Open) => Cue::Door,
        ObjectChanged(_, ObjectState::Closed | ObjectState::Locked) => Cue::DoorShut,
        ObjectChanged(..) => Cue::Lever,
        InCistern(CisternEvent::WheelTurned { rising: true }) => Cue::BasinFills,
        InCistern(CisternEvent::WheelTurned { rising: false }) => Cue::BasinEmpties,
        InCistern(CisternEvent::CrateMoved) => Cue::CrateScrape,
        InCistern(CisternEvent::CrateDrifted | CisternEvent::Settled) => Cue::CrateBob,
        InCistern(CisternEvent::DrainOpened { .. }) => Cue::SluiceOpened,
        Trapped => Cue::Trap,
        Gained => Cue::Pickup,
        Consumed | Fought(CombatEvent::Used(_) | CombatEvent::FoeHealed { .. }) => Cue::Gulp,
        Greeted => Cue::Open,
        Pointed => Cue::Focus,
        Picked => Cue::Press,
        QuestMoved => Cue::Page,
        LevelledUp => Cue::Discovery,
        FightBegan => Cue::Fight,
        Fought(CombatEvent::Struck(_) | CombatEvent::Attacked { .. }) => Cue::Swing,
        Fought(CombatEvent::Cast(Ability::Flare, _)) => Cue::Flare,
        Fought(CombatEvent::Cast(..)) => Cue::Splash,
        Fought(CombatEvent::FoeHurt { .. }) => Cue::Blow,
        Fought(CombatEvent::Foiled { .. }) => Cue::Parry,
        Fought(CombatEvent::FoeGone { flushed: true, .. }) => Cue::SluiceOpened,
        Fought(CombatEvent::FoeGone { .. } | CombatEvent::FoeFell { .. }) => Cue::FoeGone,
        Fought(CombatEvent::Summoned { .. }) | Spotted => Cue::Snarl,
        Fought(CombatEvent::Shocked(_)) => Cue::Flare,
        Fought(CombatEvent::PropHit {
            is_broken: true, ..
        }) => Cue::Cracking,
        Fought(CombatEvent::PropHit { .. }) => Cue::HelmetClank,
        Fought(CombatEvent::AimAdvanced(..)) => Cue::Unlock,
        Fought(CombatEvent::AimMissed(..)) => Cue::Trap,
        Fought(CombatEvent::PhaseBegan) => Cue::Fight,
        Refitted => Cue::Equip,
        Fought(CombatEvent::HeroHurt { by: Some(_), .. }) => Cue::Hurt,
        Fought(CombatEvent::HeroHurt { by: None, .. } | CombatEvent::Caught(_)) => Cue::Ailment,
        FightEnded(Outcome::Won) => Cue::Victory,
        FightEnded(Outcome::Lost) => Cue::Defeat,
        FightEnded(Outcome::Fled) => Cue::Scuff,
    }
}
