//! What is drawn over a cave's darkness: the aim, and what marks a splash, a hit or a success.

use std::f32::consts::TAU;

use bailiwick_art::Rgb;
use bailiwick_art::palette::{
    ABYSS, AMBER, AQUA, CLAY, FOAM, GOLD, LIME, MIST, MUD, RUST, SAND, TAN, WHITE,
};
use bailiwick_core::content::level::Holder;
use bailiwick_core::content::level::cavern::VesselKind;
use bailiwick_core::event::{CaveEvent, Event};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use godot::prelude::*;

use super::aim::draw_aim;
use crate::drawing::{DrawList, Figure, colour, point, scatter, vector};
use crate::events::Listener;
use crate::settings;
use crate::world::{Now, Pace, Piece, in_play, piece_node};

/// Over the light map.
const Z_INDEX: i32 = 11;
const MOST_SHOWN: usize = 24;

/// Specks thrown out from a point.
#[derive(Clone, Copy)]
struct Burst {
    colours: &'static [Rgb],
    count: usize,
    speed: f32,
    gravity: f32,
    seconds: f32,
}

const DROPS: Burst = Burst {
    colours: &[FOAM, AQUA],
    count: 10,
    speed: 110.0,
    gravity: 460.0,
    seconds: 0.45,
};
const CLODS: Burst = Burst {
    colours: &[MUD, CLAY, TAN],
    count: 40,
    speed: 170.0,
    gravity: 480.0,
    seconds: 0.7,
};
const STEAM: Burst = Burst {
    colours: &[MIST],
    count: 26,
    speed: 60.0,
    gravity: -60.0,
    seconds: 0.8,
};
const STARS: Burst = Burst {
    colours: &[WHITE, RUST, AMBER],
    count: 18,
    speed: 150.0,
    gravity: 120.0,
    seconds: 0.4,
};
const EMBERS: Burst = Burst {
    colours: &[GOLD, AMBER, SAND],
    count: 16,
    speed: 50.0,
    gravity: -30.0,
    seconds: 0.9,
};
const CONFETTI: Burst = Burst {
    colours: &[GOLD, LIME, AQUA, WHITE],
    count: 70,
    speed: 200.0,
    gravity: 160.0,
    seconds: 1.8,
};

#[derive(Clone, Copy)]
enum Moment {
    Burst(Burst, Point),
    Splash(Point),
    /// The edges of the screen redden.
    Sting,
    /// Dark water drains off the screen.
    Wave,
    /// A ring of light spreads from a point, over a room.
    Triumph(Point, Rect),
}

#[derive(GodotClass)]
#[class(init, tool, internal, base = Node2D)]
pub struct CaveMoments {
    /// Each with its age.
    shown: Vec<(Moment, f32)>,
    base: Base<Node2D>,
}

piece_node!(CaveMoments);

impl CaveMoments {
    pub fn new() -> Gd<Self> {
        let mut moments = Self::new_alloc();
        moments.set_z_index(Z_INDEX);
        moments
    }
}

#[godot_dyn]
impl Listener for CaveMoments {
    fn hear(&mut self, event: &Event) {
        if let Event::InCave(event) = *event {
            let moments = in_play(&self.base(), |game| answer(game, event)).unwrap_or_default();
            self.shown.extend(moments.into_iter().map(|it| (it, 0.0)));
            self.shown
                .drain(..self.shown.len().saturating_sub(MOST_SHOWN));
        }
    }
}

fn answer(game: &Game, event: CaveEvent) -> Option<Vec<Moment>> {
    let (body, cavern) = (game.state().body, &game.layout().cavern);
    let chest = body.feet.offset(0, -12);
    Some(match event {
        CaveEvent::Scooped => vec![Moment::Burst(
            DROPS,
            chest.offset(if body.faces_left { -8 } else { 8 }, 8),
        )],
        CaveEvent::Splashed(at, holder) => {
            let is_hot = matches!(holder, Some(Holder::Vessel(it))
                if matches!(cavern.vessels.get(it)?.kind, VesselKind::Vent { .. }));
            vec![
                Moment::Splash(at),
                Moment::Burst(if is_hot { STEAM } else { DROPS }, at),
            ]
        }
        CaveEvent::Vessel {
            vessel,
            is_on: true,
        } => {
            let gone = game.visit().state().vessels.get(vessel)?.gone;
            vec![Moment::Burst(
                EMBERS,
                cavern.vessels[vessel].place(gone).offset(0, -20),
            )]
        }
        CaveEvent::BankCut(at) => vec![Moment::Burst(CLODS, at.offset(0, -12))],
        CaveEvent::Hit(_) => vec![Moment::Sting, Moment::Burst(STARS, chest)],
        CaveEvent::WashedUp => vec![
            Moment::Wave,
            Moment::Burst(
                Burst {
                    count: 30,
                    seconds: 1.0,
                    ..DROPS
                },
                chest,
            ),
        ],
        CaveEvent::LampLit(lamp) => vec![Moment::Burst(
            EMBERS,
            cavern.lamps.get(lamp)?.offset(0, -20),
        )],
        CaveEvent::Solved(puzzle) => {
            vec![
                Moment::Triumph(chest, cavern.puzzles.get(puzzle)?.room),
                Moment::Burst(CONFETTI, chest),
            ]
        }
        CaveEvent::PutBack(puzzle) => {
            let room = cavern.puzzles.get(puzzle)?.room;
            let waters = game.surroundings().pools.iter().take(cavern.basins.len());
            let tops = waters.map(|it| Point::new(it.middle().x, it.top));
            tops.filter(|&at| room.contains(at))
                .map(Moment::Splash)
                .collect()
        }
        _ => return None,
    })
}

#[godot_dyn]
impl Piece for CaveMoments {
    fn draw_into(&mut self, now: &Now<'_>, list: &mut DrawList) {
        let Some(game) = now.game else { return };
        draw_aim(now, game, list);
        self.shown.retain_mut(|(moment, age)| {
            *age += now.delta;
            let share = *age / moment.seconds();
            if share < 1.0 {
                moment.draw(now, share, list);
            }
            share < 1.0
        });
    }

    fn pace(&self) -> Pace {
        Pace::Lively(Pace::EVERYWHERE)
    }
}

impl Moment {
    fn seconds(self) -> f32 {
        match self {
            Self::Burst(burst, _) => burst.seconds,
            Self::Splash(_) | Self::Sting => 0.4,
            Self::Wave => 1.1,
            Self::Triumph(..) => 2.4,
        }
    }

    fn draw(self, now: &Now<'_>, share: f32, list: &mut DrawList) {
        let settings = settings::current();
        match self {
            Self::Burst(burst, at) => burst.draw(at, share, list),
            Self::Splash(at) => {
                list.put(Figure::new("splash/medium").through(share), at);
                list.glow(at, 40.0, colour(FOAM).with_alpha(0.7 * (1.0 - share)));
            }
            Self::Sting if settings.reduced_flashing => {}
            Self::Sting => {
                for size in [4, 10, 20] {
                    list.frame(
                        now.view,
                        size,
                        colour(RUST).with_alpha(0.25 * (1.0 - share)),
                    );
                }
            }
            Self::Wave if settings.reduced_motion => {
                list.fill(now.view, colour(ABYSS).with_alpha(1.0 - share))
            }
            Self::Wave => {
                let level = now.view.top - 12
                    + (share * share * (now.view.bottom - now.view.top + 24) as f32) as i32;
                for left in (now.view.left..now.view.right).step_by(4) {
                    let top = level + ((left as f32 * 0.03 + share * 12.0).sin() * 6.0) as i32;
                    let column = Rect {
                        left,
                        right: left + 4,
                        top,
                        ..now.view
                    };
                    list.fill(column, colour(ABYSS).with_alpha(1.0 - 0.4 * share));
                    list.fill(
                        Rect {
                            bottom: top + 2,
                            ..column
                        },
                        colour(AQUA),
                    );
                }
            }
            Self::Triumph(from, room) => {
                let radius = (room.right - room.left).max(room.bottom - room.top) as f32 * 0.8;
                let swell = (share * 5.0).min(1.0) * (1.0 - share).sqrt();
                list.glow(
                    room.middle(),
                    radius,
                    Color::from_rgba(1.0, 0.97, 0.85, 0.9 * swell),
                );
                let count = settings.particles(20);
                for nth in (0..count).filter(|_| share < 0.5) {
                    let out =
                        Vector2::from_angle(nth as f32 / count as f32 * TAU) * share.sqrt() * 190.0;
                    list.put(
                        Figure::new("sparkle").frame(nth).playing(now.clock),
                        point(vector(from) + out),
                    );
                }
            }
        }
    }
}

impl Burst {
    fn draw(self, from: Point, share: f32, list: &mut DrawList) {
        let age = share * self.seconds;
        for speck in 0..settings::current().particles(self.count) {
            let roll = |salt| scatter(from.x * 64 + speck as i32, salt);
            let way = Vector2::from_angle(-TAU * (0.04 + 0.42 * roll(0)))
                * self.speed
                * (0.3 + 0.7 * roll(1));
            let at = vector(from) + way * age + Vector2::DOWN * self.gravity * age * age / 2.0;
            let tint = colour(self.colours[speck % self.colours.len()]);
            list.dot(
                point(at),
                1 + i32::from(roll(2) > 0.5),
                tint.with_alpha((3.0 - 3.0 * share).min(1.0)),
            );
        }
    }
}
