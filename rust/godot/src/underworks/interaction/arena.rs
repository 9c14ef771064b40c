//! The grid of a fight, with everyone on it and the attacks that are coming.

use std::collections::BTreeMap;

use bailiwick_art::Picture;
use bailiwick_art::palette::*;
use bailiwick_art::underworks::{Style, fixtures};
use bailiwick_core::content::underworks::arena::{Arena, Ground, HEIGHT, WIDTH};
use bailiwick_core::content::underworks::bestiary::{Bestiary, Quirk};
use bailiwick_core::event::{CombatEvent, Event, UnderworksEvent};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::underworks::combat::{Fight, Foe};
use godot::classes::{Control, IControl, TextureRect};
use godot::prelude::*;

use super::draw_list::{Align, PanelDrawList};
use super::flourishes::Flourishes;
use crate::drawing::{Figure, colour, figure_of, point, texture, vector};
use crate::events::{Listener, listen};
use crate::game_manager::with_game;

const CELL_WIDTH: i32 = 32;
const CELL_HEIGHT: i32 = 25;
/// How quickly a figure closes on its cell, each second.
const EASING: f32 = 18.0;
/// The share of the way to its victim that an attacker lunges.
const LUNGE: f32 = 0.55;

/// The pixels of a cell.
pub fn cell(tile: Tile) -> Rect {
    Rect::at(
        Point::new(tile.x * CELL_WIDTH, tile.y * CELL_HEIGHT),
        CELL_WIDTH,
        CELL_HEIGHT,
    )
}

/// Where someone on a cell stands.
pub fn feet(tile: Tile) -> Point {
    Point::new(cell(tile).left + CELL_WIDTH / 2, cell(tile).bottom - 5)
}

/// A place's floor, greyed so that figures stand out even if they have the place's own colours.
fn board(style: Style) -> Picture {
    let (width, height) = ((WIDTH * CELL_WIDTH) as u32, (HEIGHT * CELL_HEIGHT) as u32);
    let floor = fixtures::floor(style, width, height);
    Picture::sampled(width, height, |x, y| Some(floor.get(x, y)?.mix(CHALK, 0.6)))
}

/// Draws the fight under way.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct ArenaView {
    stage: Stage,
    list: PanelDrawList,
    base: Base<Control>,
}

/// What moves between one state of a fight and the next.
#[derive(Default)]
struct Stage {
    /// Where each enemy is drawn, by its id, and the hero under `None`.
    places: BTreeMap<Option<usize>, Vector2>,
    flourishes: Flourishes,
}

#[godot_api]
impl IControl for ArenaView {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
    }

    fn enter_tree(&mut self) {
        self.stage = Stage::default();
        let style = with_game(|game| {
            game.underworks()
                .area()
                .map(|area| Style::of(&area.tileset))
        })
        .flatten();
        let floor = style.map(board);
        self.base()
            .get_node_as::<TextureRect>("Floor")
            .set_texture(floor.as_ref().map(texture).as_ref());
    }

    fn process(&mut self, delta: f32) {
        self.list.follow(self.base().clone(), |list, game| {
            self.stage.compose(list, game, delta)
        });
    }

    fn draw(&mut self) {
        self.list.paint(self.base().clone());
    }
}

#[godot_dyn]
impl Listener for ArenaView {
    fn hear(&mut self, event: &Event) {
        match event {
            Event::InUnderworks(UnderworksEvent::FightBegan) => self.stage = Stage::default(),
            Event::InUnderworks(UnderworksEvent::Fought(beat)) => {
                with_game(|game| {
                    game.underworks()
                        .fight()
                        .map(|active| self.stage.show(beat, &active.fight))
                });
            }
            _ => {}
        }
    }
}

impl Stage {
    fn show(&mut self, beat: &CombatEvent, fight: &Fight) {
        self.flourishes.add(beat, fight);
        let (attacker, victim) = match beat {
            CombatEvent::Struck(at) => (None, Some(at)),
            CombatEvent::Attacked { id, cells } => (
                Some(*id),
                cells.iter().min_by_key(|at| at.distance(fight.hero)),
            ),
            _ => return,
        };
        if let Some((place, &victim)) = self.places.get_mut(&attacker).zip(victim) {
            *place += (vector(feet(victim)) - *place).limit_length(Some(CELL_WIDTH as f32)) * LUNGE;
        }
    }

    fn compose(&mut self, list: &mut PanelDrawList, game: &Game, delta: f32) {
        let Some(fight) = game.underworks().fight().map(|active| &active.fight) else {
            return;
        };
        let bestiary = &game.underworks().data().bestiary;
        let clock = (game.state().ticks % 3600) as f32 / 60.0;
        mark_floor(list, game, fight);
        self.places
            .retain(|who, _| who.is_none_or(|id| fight.foes.iter().any(|foe| foe.id == id)));
        // Row by row, so that nearer figures cover farther ones.
        for tile in Arena::cells() {
            let tint = if self.flourishes.is_smarting(tile) {
                Color::from_rgb(3.0, 1.6, 1.6)
            } else {
                Color::WHITE
            };
            if fight.ground(bestiary).at(tile) == Ground::Pillar {
                list.list
                    .put(Figure::new("fight/pillar"), feet(tile).offset(0, 2));
            } else if tile == fight.hero {
                let nearest = fight.foes.iter().min_by_key(|foe| foe.at.distance(tile));
                let hero = Figure::new(&format!("{}/idle", game.state().character.id()));
                let hero = hero
                    .playing(clock)
                    .flipped(nearest.is_some_and(|foe| foe.at.x < tile.x));
                list.list.put(
                    hero.tinted(tint),
                    self.place(None, tile, delta).offset(0, 2),
                );
            } else if let Some(foe) = fight.foe_at(tile) {
                let is_unlit = bestiary.kinds[&foe.kind].is(Quirk::Shade) && foe.lit == 0;
                let figure =
                    figure_of(&bestiary.sprite(&foe.kind)).playing(clock + foe.id as f32 * 0.3);
                let figure = figure
                    .flipped(fight.hero.x < tile.x)
                    .tinted(tint.with_alpha(if is_unlit { 0.75 } else { 1.0 }));
                list.list.put(figure, self.place(Some(foe.id), tile, delta));
            }
        }
        for (foe, order) in fight.foes.iter().zip(1..) {
            label(
                list,
                foe,
                order,
                self.place(Some(foe.id), foe.at, 0.0),
                fight,
                bestiary,
            );
        }
        self.flourishes.play(list, bestiary, delta);
    }

    fn place(&mut self, who: Option<usize>, tile: Tile, delta: f32) -> Point {
        let goal = vector(feet(tile));
        let place = self.places.entry(who).or_insert(goal);
        *place = goal.lerp(*place, (-EASING * delta).exp());
        point(*place)
    }
}

/// The grid, the drains, where the hero can step, what the chosen ability covers, and the danger.
fn mark_floor(list: &mut PanelDrawList, game: &Game, fight: &Fight) {
    let bestiary = &game.underworks().data().bestiary;
    let (steps, covered) = (
        fight.reachable(bestiary),
        game.underworks().cells_aimed_at(),
    );
    for tile in Arena::cells() {
        let area = cell(tile);
        let inner = Rect {
            left: area.left + 1,
            top: area.top + 1,
            right: area.right - 1,
            bottom: area.bottom - 1,
        };
        list.frame(area, colour(INK).with_alpha(0.45));
        if steps.contains(&tile) {
            list.list.fill(inner, colour(MIST).with_alpha(0.26));
        }
        if fight.ground(bestiary).at(tile) == Ground::Drain {
            list.list
                .put(Figure::new("fight/drain"), feet(tile).offset(0, -7));
        }
        let danger = fight.danger_at(tile, bestiary);
        if danger > 0 {
            list.list.put(
                Figure::new("fight/danger"),
                Point::new(area.left + 1, area.top + 1),
            );
            list.write(
                danger,
                Point::new(area.right - 2, area.top + 8),
                Align::Right,
                GOLD,
            );
        }
        if covered.contains(&tile) {
            list.list.fill(inner, colour(AQUA).with_alpha(0.2));
            list.frame(inner, colour(AQUA));
        }
    }
}

/// An enemy's health, its place in the order, and a shield on the side where it has a shell.
fn label(
    list: &mut PanelDrawList,
    foe: &Foe,
    order: i32,
    at: Point,
    fight: &Fight,
    bestiary: &Bestiary,
) {
    let health = (foe.hp, bestiary.full_hp(&foe.kind, fight.rank));
    list.bar(Rect::at(at.offset(-13, 0), 18, 4), health, LIME);
    list.write(foe.hp, at.offset(6, 4), Align::Left, LIME);
    if foe.aim.is_some() {
        list.list
            .fill(Rect::at(at.offset(-16, -20), 7, 8), colour(WINE));
        list.write(order, at.offset(-14, -14), Align::Left, WHITE);
    }
    if bestiary.kinds[&foe.kind].is(Quirk::Shelled) {
        let (dx, dy) = foe.facing.offset();
        list.list
            .put(Figure::new("fight/shell"), at.offset(dx * 15, dy * 12 - 8));
    }
}
