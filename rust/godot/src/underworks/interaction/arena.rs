//! The grid of a fight, with everyone on it and the attacks that are coming.

use std::collections::BTreeMap;

use bailiwick_art::Picture;
use bailiwick_art::palette::CHALK;
use bailiwick_art::underworks::{Style, fixtures};
use bailiwick_core::content::underworks::arena::{Arena, Ground, HEIGHT, WIDTH};
use bailiwick_core::content::underworks::bestiary::Quirk;
use bailiwick_core::event::{CombatEvent, Event, UnderworksEvent};
use bailiwick_core::game::Game;
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::underworks::UnderworksCommand;
use bailiwick_core::underworks::combat::{Fight, Foe};
use godot::classes::{Control, IControl, InputEvent, InputEventMouseButton, TextureRect};
use godot::global::MouseButton;
use godot::prelude::*;

use super::board_marks::{Marks, Outlook};
use super::draw_list::PanelDrawList;
use super::flourishes::Flourishes;
use super::freshness::Freshness;
use crate::drawing::{Figure, figure_of, point, texture, vector};
use crate::events::{Listener, listen};
use crate::game_manager::{manager, with_game};

/// The size of a cell, at which the stripes of danger are drawn.
const CELL_WIDTH: i32 = 32;
const CELL_HEIGHT: i32 = 25;
const HEADROOM: f32 = 10.0;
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
    outlook: Outlook,
    freshness: Freshness,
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
        self.fit_to_panel();
        let canvas = self.base().clone();
        let is_due = self.freshness.is_due(&canvas);
        self.list.follow(canvas, |list, game| {
            if let Some(active) = game.underworks().fight().filter(|_| is_due) {
                self.outlook = Outlook::new(game.underworks(), &active.fight);
            }
            self.stage.compose(list, game, &self.outlook, delta)
        });
    }

    fn draw(&mut self) {
        self.list.paint(self.base().clone());
    }

    fn gui_input(&mut self, event: Gd<InputEvent>) {
        let Some(click) =
            (event.try_cast::<InputEventMouseButton>().ok()).filter(|it| it.is_pressed())
        else {
            return;
        };
        let at = point(click.get_position());
        let command = with_game(|game| match (game.underworks(), click.get_button_index()) {
            (now, MouseButton::LEFT) if now.can_pick(0) => Arena::cells()
                .find(|&tile| cell(tile).contains(at))
                .map(UnderworksCommand::ClickCell),
            (now, MouseButton::RIGHT) => now.can_take_back().then_some(UnderworksCommand::TakeBack),
            _ => None,
        });
        if let Some(command) = command.flatten() {
            manager().bind_mut().choose(command.into());
        }
    }
}

impl ArenaView {
    /// Grows to fill its parent, less the room that a guardian in the top row needs for its head.
    fn fit_to_panel(&mut self) {
        let size = vector(Point::new(WIDTH * CELL_WIDTH, HEIGHT * CELL_HEIGHT));
        let room = self.base().get_parent_area_size();
        let fit = room / (size + Vector2::DOWN * HEADROOM);
        let scale = fit.x.min(fit.y).max(0.1);
        let corner = ((room - size * scale + Vector2::DOWN * HEADROOM * scale) / 2.0).floor();
        if (self.base().get_scale().x, self.base().get_position()) != (scale, corner) {
            let mut base = self.base_mut();
            base.set_size(size);
            base.set_scale(Vector2::splat(scale));
            base.set_position(corner);
        }
    }
}

#[godot_dyn]
impl Listener for ArenaView {
    fn hear(&mut self, event: &Event) {
        self.freshness.hear(event);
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

    fn compose(&mut self, list: &mut PanelDrawList, game: &Game, outlook: &Outlook, delta: f32) {
        let Some(fight) = game.underworks().fight().map(|active| &active.fight) else {
            return;
        };
        let bestiary = &game.underworks().data().bestiary;
        let clock = (game.state().ticks % 3600) as f32 / 60.0;
        let marks = Marks {
            fight,
            bestiary,
            outlook,
        };
        marks.under_figures(list, clock);
        self.places
            .retain(|who, _| who.is_none_or(|id| fight.foes.iter().any(|foe| foe.id == id)));
        // Row by row, so that nearer figures cover farther ones. A guardian is too tall for that.
        let is_large = |foe: &Foe| bestiary.kinds[&foe.kind].is(Quirk::Guardian);
        let mut tiles = Vec::from_iter(Arena::cells());
        let ground = fight.ground(bestiary);
        let is_pillar = |tile| ground.at(tile) == Ground::Pillar;
        tiles.sort_by_key(|&tile| (!is_pillar(tile), !fight.foe_at(tile).is_some_and(is_large)));
        for tile in tiles {
            let tint = if self.flourishes.is_smarting(tile) {
                Color::from_rgb(3.0, 1.6, 1.6)
            } else {
                Color::WHITE
            };
            if is_pillar(tile) {
                list.list
                    .put(Figure::new("fight/pillar"), feet(tile).offset(0, 2));
            } else if let Some(prop) = fight.prop_at(tile) {
                let figure = Figure::new(&format!("prop/{}", prop.kind.id()));
                list.list.put(figure.tinted(tint), feet(tile));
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
                let opacity = match fight.is_shown_real(foe, bestiary) {
                    Some(false) => 0.35,
                    _ if is_unlit => 0.75,
                    _ => 1.0,
                };
                let figure =
                    figure_of(&bestiary.sprite(&foe.kind)).playing(clock + foe.id as f32 * 0.3);
                let figure = figure
                    .flipped(fight.hero.x < tile.x)
                    .tinted(tint.with_alpha(opacity));
                list.list.put(figure, self.place(Some(foe.id), tile, delta));
            }
        }
        for (foe, order) in fight.foes.iter().zip(1..) {
            marks.label(list, foe, order, self.place(Some(foe.id), foe.at, 0.0));
        }
        marks.over_figures(list);
        self.flourishes.play(list, bestiary, delta);
    }

    fn place(&mut self, who: Option<usize>, tile: Tile, delta: f32) -> Point {
        let goal = vector(feet(tile));
        let place = self.places.entry(who).or_insert(goal);
        *place = goal.lerp(*place, (-EASING * delta).exp());
        point(*place)
    }
}
