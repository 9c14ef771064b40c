//! What is drawn on a fight's board besides its figures: water, danger, and the coming outcome.

use bailiwick_art::Rgb;
use bailiwick_art::palette::*;
use bailiwick_core::content::underworks::arena::{Arena, Ground};
use bailiwick_core::content::underworks::bestiary::{Bestiary, Quirk};
use bailiwick_core::geometry::grid::Tile;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::underworks::View;
use bailiwick_core::underworks::combat::{Fight, Foe, Forecast};

use super::arena::{cell, feet};
use super::draw_list::{Align, PanelDrawList};
use crate::drawing::{Figure, colour, figure_of};

/// What the intended move would make of a fight. It is too costly to work out for every frame.
#[derive(Default)]
pub struct Outlook {
    forecast: Option<Forecast>,
    covered: Vec<Tile>,
    steps: Vec<Tile>,
    /// For each cell, as that move would leave it, since a pushed enemy takes its attack along.
    dangers: Vec<u32>,
}

impl Outlook {
    pub fn new(view: View<'_>, fight: &Fight) -> Self {
        let (forecast, bestiary) = (view.forecast(), &view.data().bestiary);
        let then = forecast.as_ref().map_or(fight, |it| &it.after_action);
        Self {
            covered: Vec::from_iter(forecast.iter().flat_map(|_| view.cells_aimed_at())),
            steps: Vec::from_iter(fight.reachable(bestiary)),
            dangers: Vec::from_iter(Arena::cells().map(|tile| then.danger_at(tile, bestiary))),
            forecast,
        }
    }
}

/// The fight as it stands, and its outlook.
pub struct Marks<'a> {
    pub fight: &'a Fight,
    pub bestiary: &'a Bestiary,
    pub outlook: &'a Outlook,
}

fn middle(tile: Tile) -> Point {
    feet(tile).offset(0, -7)
}

impl Marks<'_> {
    /// The grid, water and drains, where the hero can step, the danger, and what the intended move covers.
    pub fn under_figures(&self, list: &mut PanelDrawList, clock: f32) {
        let (fight, bestiary) = (self.fight, self.bestiary);
        let ground = fight.ground(bestiary);
        for (tile, &danger) in Arena::cells().zip(&self.outlook.dangers) {
            let (area, inner) = (cell(tile), cell(tile).grown(-1));
            if fight.wet.contains(tile) {
                water(list, tile, clock);
            }
            list.frame(area, colour(INK).with_alpha(0.45));
            if self.outlook.steps.contains(&tile) {
                list.list.fill(inner, colour(MIST).with_alpha(0.26));
            }
            if ground.at(tile) == Ground::Drain {
                list.list.put(Figure::new("fight/drain"), middle(tile));
            }
            if danger > 0 {
                let corner = Point::new(inner.left, inner.top);
                list.list.put(Figure::new("fight/danger"), corner);
                let is_empty = fight.foe_at(tile).is_none() && fight.prop_at(tile).is_none();
                if tile != fight.hero && is_empty {
                    let corner = Point::new(area.right - 2, area.top + 8);
                    list.write(danger, corner, Align::Right, GOLD);
                }
            }
            if fight.window(bestiary) == Some(tile) {
                list.list.fill(inner, colour(GOLD).with_alpha(0.35));
                list.list.frame(area, 2, colour(GOLD));
                list.list.put(Figure::new("fight/window"), middle(tile));
            }
            if self.outlook.covered.contains(&tile) {
                list.frame(inner.grown(-1), colour(FOAM));
            }
        }
    }

    /// An enemy's health with what it is about to lose, its place in the order, and its shell.
    pub fn label(&self, list: &mut PanelDrawList, foe: &Foe, order: i32, at: Point) {
        let (fight, bestiary) = (self.fight, self.bestiary);
        if !fight.is_shielded(foe, bestiary) {
            let health = (foe.hp, bestiary.full_hp(&foe.kind, fight.rank));
            list.bar(Rect::at(at.offset(-13, 0), 18, 4), health, LIME);
            list.write(foe.hp, at.offset(6, 4), Align::Left, LIME);
            if bestiary.kinds[&foe.kind].is(Quirk::Shelled) {
                let (dx, dy) = foe.facing.offset();
                let shell = Figure::new("fight/shell");
                list.list.put(shell, at.offset(dx * 15, dy * 12 - 8));
            }
        }
        if foe.aim.is_some() {
            let badge = Rect::at(at.offset(-16, -20), 7, 8);
            list.list.fill(badge, colour(WINE));
            list.write(order, at.offset(-14, -14), Align::Left, WHITE);
        }
        if fight.is_shown_real(foe, bestiary) == Some(true) {
            list.list
                .put(Figure::new("fight/alert"), at.offset(12, -14));
        }
    }

    /// The props' health, and the outcome: who is pushed where, and who loses what by the round's end.
    pub fn over_figures(&self, list: &mut PanelDrawList) {
        for prop in self.fight.props().iter().filter(|it| it.full_hits() > 1) {
            let bar = Rect::at(feet(prop.at).offset(-13, 0), 18, 4);
            list.bar(bar, (prop.hits, prop.full_hits()), SKY);
            list.write(prop.hits, feet(prop.at).offset(6, 4), Align::Left, FOAM);
        }
        let Some(forecast) = &self.outlook.forecast else {
            return;
        };
        for (fate, foe) in forecast.fates.iter().zip(&self.fight.foes) {
            if fate.pushed_to != foe.at {
                let ghost = figure_of(&self.bestiary.sprite(&foe.kind));
                let ghost = ghost.tinted(colour(FOAM).with_alpha(0.45));
                list.list.put(ghost, feet(fate.pushed_to));
                arrow(list, middle(foe.at), middle(fate.pushed_to));
            }
            loss(list, foe.at, fate.hp_lost, fate.is_gone, WHITE);
        }
        for prop in self.fight.props() {
            let left = forecast
                .after_round
                .prop_at(prop.at)
                .map_or(0, |it| it.hits);
            loss(
                list,
                prop.at,
                prop.hits.saturating_sub(left),
                left == 0,
                FOAM,
            );
        }
        let hp_lost = forecast.hp_lost.max(0) as u32;
        loss(list, self.fight.hero, hp_lost, false, BLUSH);
        for &tile in self.outlook.covered.iter().filter(|_| forecast.is_guess) {
            badge(list, tile, "?".to_owned(), GOLD);
        }
    }
}

fn water(list: &mut PanelDrawList, tile: Tile, clock: f32) {
    let area = cell(tile);
    list.list
        .fill(area, colour(NAVY.mix(WATER, 0.35)).with_alpha(0.85));
    for (ripple, row) in [4, 12, 20].into_iter().enumerate() {
        let drift = (clock * 3.0) as i32 + tile.x * 5 + tile.y * 11 + ripple as i32 * 9;
        let start = Point::new(area.left + 1 + drift % 24, area.top + row);
        list.list.fill(Rect::at(start, 6, 1), colour(SKY));
    }
}

/// Marks what will be lost on a cell: so many HP, or everything.
fn loss(list: &mut PanelDrawList, tile: Tile, amount: u32, is_all: bool, ink: Rgb) {
    if is_all {
        let corner = Point::new(cell(tile).right - 6, cell(tile).top + 5);
        list.list.put(Figure::new("fight/beaten"), corner);
    } else if amount > 0 {
        badge(list, tile, format!("-{amount}"), ink);
    }
}

fn badge(list: &mut PanelDrawList, tile: Tile, text: String, ink: Rgb) {
    let (area, width) = (cell(tile), 5 * text.len() as i32 + 1);
    let plate = Rect::at(Point::new(area.right - width, area.top), width, 9);
    list.list.fill(plate, colour(INK));
    list.write(
        text,
        Point::new(area.right - 1, area.top + 7),
        Align::Right,
        ink,
    );
}

fn arrow(list: &mut PanelDrawList, from: Point, to: Point) {
    let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    let ink = colour(WHITE);
    list.list.line(from.offset(dx * 9, dy * 8), to, 2, ink);
    for side in [-4, 4] {
        let barb = to.offset(-4 * dx + side * dy, -4 * dy + side * dx);
        list.list.line(barb, to, 2, ink);
    }
}
