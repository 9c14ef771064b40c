//! What flashes, floats and fades on the arena for a moment after each beat of a fight.

use bailiwick_art::Rgb;
use bailiwick_art::palette::*;
use bailiwick_core::content::underworks::arena::Arena;
use bailiwick_core::content::underworks::bestiary::{Ability, Bestiary};
use bailiwick_core::event::CombatEvent;
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::underworks::combat::Fight;
use godot::prelude::*;

use super::arena::{cell, feet};
use super::draw_list::{Align, PanelDrawList};
use crate::drawing::{colour, figure_of, scatter};
use crate::settings;

const SECONDS: f32 = 0.6;

enum Flourish {
    /// A cell lights up and throws sparks.
    Flash(Rgb),
    Damage(u32, Rgb),
    /// A beaten enemy's sprite fades, sinking if it was flushed.
    Ghost(String, bool),
}

/// Everything that is playing out, each with its cell and age.
#[derive(Default)]
pub struct Flourishes(Vec<(Flourish, Tile, f32)>);

impl Flourishes {
    /// Starts what shows a beat.
    pub fn add(&mut self, beat: &CombatEvent, fight: &Fight) {
        let mut flash = |cells: &[Tile], tint| {
            self.0
                .extend(cells.iter().map(|&at| (Flourish::Flash(tint), at, 0.0)))
        };
        let (flourish, at) = match beat {
            CombatEvent::Struck(at) => return flash(&[*at], WHITE),
            CombatEvent::Cast(Ability::Flare, cells) => return flash(cells, GOLD),
            CombatEvent::Cast(_, cells) => return flash(cells, AQUA),
            CombatEvent::Attacked { cells, .. } => return flash(cells, ORANGE),
            CombatEvent::Used(_) => return flash(&[fight.hero], LIME),
            CombatEvent::FoeHurt { at, damage, .. } => (Flourish::Damage(*damage, WHITE), *at),
            CombatEvent::HeroHurt { damage, .. } => (Flourish::Damage(*damage, BLUSH), fight.hero),
            CombatEvent::FoeGone { kind, at, flushed } => {
                (Flourish::Ghost(kind.clone(), *flushed), *at)
            }
            CombatEvent::Shocked(cells) => return flash(cells, GOLD),
            CombatEvent::PropHit { at, .. } => return flash(&[*at], SAND),
            CombatEvent::AimAdvanced(_, at) => return flash(&[*at], LIME),
            CombatEvent::AimMissed(_, at) => return flash(&[*at], RUST),
            CombatEvent::PhaseBegan => return flash(&Vec::from_iter(Arena::cells()), FOAM),
            CombatEvent::FoeFell { .. }
            | CombatEvent::Foiled { .. }
            | CombatEvent::FoeHealed { .. }
            | CombatEvent::Summoned { .. }
            | CombatEvent::Caught(_) => return,
        };
        self.0.push((flourish, at, 0.0));
    }

    /// Whether whoever is on a cell has only just been hurt.
    pub fn is_smarting(&self, tile: Tile) -> bool {
        self.0.iter().any(|(flourish, at, age)| {
            matches!(flourish, Flourish::Damage(..)) && *at == tile && *age < 0.2
        })
    }

    /// Moves on by `delta` seconds, and draws what is left.
    pub fn play(&mut self, list: &mut PanelDrawList, bestiary: &Bestiary, delta: f32) {
        self.0.retain_mut(|(.., age)| {
            *age += delta;
            *age < SECONDS
        });
        for (flourish, at, age) in &self.0 {
            let through = age / SECONDS;
            let travelled = |pixels: f32| (pixels * through.sqrt()) as i32;
            match flourish {
                Flourish::Flash(tint) => {
                    let settings = settings::current();
                    let peak = if settings.reduced_flashing { 0.0 } else { 0.6 };
                    list.list.fill(
                        cell(*at),
                        colour(*tint).with_alpha((peak - through * 1.4).max(0.0)),
                    );
                    for spark in 0..settings.particles(6) as i32 {
                        let [x, y] = [0, 1].map(|axis| {
                            travelled(scatter(spark + at.x * 7, axis + at.y * 2) * 28.0 - 14.0)
                        });
                        list.list.dot(
                            feet(*at).offset(x, y - 10),
                            2,
                            colour(*tint).with_alpha(1.0 - through),
                        );
                    }
                }
                Flourish::Damage(damage, ink) => {
                    list.write(
                        format!("-{damage}"),
                        feet(*at).offset(0, -8 - travelled(10.0)),
                        Align::Centre,
                        *ink,
                    );
                }
                Flourish::Ghost(kind, flushed) => {
                    let figure = figure_of(&bestiary.sprite(kind))
                        .tinted(Color::WHITE.with_alpha(1.0 - through));
                    list.list.put(
                        figure,
                        feet(*at).offset(0, travelled(if *flushed { 8.0 } else { -5.0 })),
                    );
                }
            }
        }
    }
}
