//! What each kind of place sounds like.

use bailiwick_art::ground::GroundStyle;
use bailiwick_art::sound::{Cue, Mood};
use bailiwick_core::game::Game;
use bailiwick_core::place::{Place, Screen};

/// Where the listener is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ambience {
    #[default]
    Title,
    Day,
    Night,
    Rain,
    Cave,
    Mud,
    Den,
    Mine,
    Alien,
    Facility,
    Underworks,
}

pub struct Sounds {
    pub mood: Mood,
    pub bed: Cue,
    /// One of these is heard now and then.
    pub calls: &'static [Cue],
    /// The mean time between them.
    pub call_seconds: f32,
    pub step: Cue,
    pub echoes: bool,
}

impl Ambience {
    pub fn of(game: &Game, rock: Option<GroundStyle>) -> Self {
        let hums = (game.caves().current()).is_some_and(|cave| game.content().caves[cave].hums);
        match &game.state().place {
            Place::Surface if game.clock().rain() > 0.0 => Self::Rain,
            Place::Surface if game.clock().is_night() => Self::Night,
            Place::Surface => Self::Day,
            Place::Cave(_) if hums => Self::Facility,
            Place::Cave(_) => match rock {
                Some(GroundStyle::Mud) => Self::Mud,
                Some(GroundStyle::Den) => Self::Den,
                Some(GroundStyle::Mine) => Self::Mine,
                Some(GroundStyle::Alien) => Self::Alien,
                _ => Self::Cave,
            },
            Place::Underworks(_) => Self::Underworks,
        }
    }

    #[rustfmt::skip]
    pub fn sounds(self) -> Sounds {
        use Cue::*;
        let (mood, bed, calls, call_seconds, step, echoes): (_, _, &[Cue], _, _, _) = match self {
            Self::Title =>      (Mood::Title,      Night,      &[Frog],                   7.0, StepEarth, false),
            Self::Day =>        (Mood::Day,        Day,        &[Bird, Bird, Bird, Frog], 6.0, StepEarth, false),
            Self::Night =>      (Mood::Night,      Night,      &[Frog, Frog, Frog, Owl],  4.5, StepEarth, false),
            Self::Rain =>       (Mood::Night,      Rain,       &[Frog],                   5.0, StepEarth, false),
            Self::Cave =>       (Mood::Cave,       Cave,       &[Drip],                   2.5, StepStone, true),
            Self::Mud =>        (Mood::Cave,       CaveMud,    &[Drip],                   3.0, StepEarth, true),
            Self::Den =>        (Mood::Cave,       CaveDen,    &[Drip, Drip, Frog],       4.0, StepEarth, true),
            Self::Mine =>       (Mood::Cave,       CaveMine,   &[Drip, Drip, Groan],      5.0, StepStone, true),
            Self::Alien =>      (Mood::Cave,       CaveAlien,  &[Drip, Groan],            8.0, StepStone, true),
            Self::Facility =>   (Mood::Facility,   Facility,   &[Relay, Relay, Drip],     7.0, StepMetal, true),
            Self::Underworks => (Mood::Underworks, Underworks, &[Drip, Drip, Drip, Groan], 5.0, StepStone, true),
        };
        Sounds { mood, bed, calls, call_seconds, step, echoes }
    }

    /// The place's own mood, unless something more pressing is going on.
    pub fn mood(self, game: &Game) -> Mood {
        match game.state().screen {
            Some(Screen::Ending | Screen::FullerEnding) => Mood::Title,
            _ if game.underworks().fight().is_some() => Mood::Fight,
            _ => self.sounds().mood,
        }
    }
}
