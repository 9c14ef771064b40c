//! The crack in a ridge that opens into a cave.

use bailiwick_art::palette::{AQUA, SAND};
use bailiwick_core::caves::Crack;
use bailiwick_core::event::Event;
use bailiwick_core::geometry::Point;
use godot::classes::Texture2D;
use godot::prelude::*;

use crate::data;
use crate::drawing::{DrawList, Figure, colour, scatter, vector};
use crate::editor::preview;
use crate::events::Listener;
use crate::game_manager::with_game;
use crate::world::{Now, Pace, Piece, approach, piece_node};

/// How long a mouth takes to break open.
pub const OPENING_SECONDS: f32 = 1.6;
/// How far through its sprite a cracking mouth is.
const CRACKING: f32 = 0.14;

/// One cave's mouth. The terrain grows one on the right bank, just above the waterline that opens it.
/// Place your own to put it elsewhere: it stands on the ground under its position.
#[derive(GodotClass)]
#[class(init, tool, base = Node2D)]
pub struct CaveEntrance {
    /// The id of its cave in `assets/caves.json`.
    #[export]
    pub cave: GString,
    /// From 0, a hairline, to 1, wide open.
    width: Option<f32>,
    /// A picture of your own, in place of its sprite. It fades in as the cave opens.
    #[export]
    texture: Option<Gd<Texture2D>>,
    base: Base<Node2D>,
}

piece_node!(CaveEntrance);

#[godot_api]
impl CaveEntrance {
    /// Its cave can now be entered.
    #[signal]
    pub fn opened();
}

impl CaveEntrance {
    pub fn new(cave: &str, at: Point) -> Gd<Self> {
        let mut entrance = Gd::from_init_fn(|base| Self {
            cave: cave.into(),
            width: None,
            texture: None,
            base,
        });
        entrance.set_position(vector(at));
        entrance
    }

    /// How far it has cracked, and whether its opening has been seen.
    fn crack(&self, now: &Now<'_>) -> Option<(Crack, bool)> {
        let id = self.cave.to_string();
        let Some(game) = now.game else {
            let content = data::content()?;
            return Some((
                Crack::at(&content, content.cave(&id)?, preview().drained),
                true,
            ));
        };
        let cave = game.content().cave(&id)?;
        Some((
            game.caves().crack(cave),
            game.caves().state(cave).opening_seen,
        ))
    }
}

#[godot_dyn]
impl Listener for CaveEntrance {
    fn hear(&mut self, event: &Event) {
        if let &Event::CaveUnlocked(cave) = event
            && with_game(|game| self.cave == game.content().caves[cave].id.as_str()) == Some(true)
        {
            self.signals().opened().emit();
        }
    }
}

#[godot_dyn]
impl Piece for CaveEntrance {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let now = &Now {
            at: now.grounded(),
            ..*now
        };
        let target = match self.crack(now) {
            None | Some((Crack::Open, true)) => 1.0,
            Some((Crack::Sealed, _)) => 0.0,
            Some(_) => CRACKING,
        };
        let step = now
            .game
            .map_or(1.0, |_| now.delta.min(0.1) / OPENING_SECONDS);
        let width = approach(&mut self.width, target, step);
        let mouth = match self.texture {
            Some(_) => Figure::own(&self.texture).tinted(Color::WHITE.with_alpha(width)),
            None => Figure::new("cave_mouth").through(width),
        };
        list.put(mouth, now.at.offset(0, 3));
        for mote in (0..5).filter(|_| width > 0.0) {
            let life = now.clock * 0.6 + scatter(mote, 0);
            let across = (scatter(life as i32, mote) * 12.0) as i32 - 6;
            let fading = 1.0 - life.fract();
            if width < 1.0 {
                list.dot(
                    now.at.offset(
                        across / 2 - (life.fract() * 6.0) as i32,
                        (life.fract() * 22.0) as i32 - 24,
                    ),
                    1,
                    colour(SAND).with_alpha(fading),
                );
            } else {
                list.dot(
                    now.at.offset(across, -2 - (life.fract() * 26.0) as i32),
                    1,
                    colour(AQUA).with_alpha(fading),
                );
            }
        }
        if width >= 1.0 {
            list.glow(
                now.at.offset(0, -12),
                36.0,
                Color::from_rgba(0.6, 0.95, 0.9, 0.7),
            );
        }
    }

    fn pace(&self) -> Pace {
        Pace::Lively(40)
    }
}
