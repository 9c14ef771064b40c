//! The hero's HP, MP, level, gold and status effects.

use bailiwick_art::palette::*;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::state::Interaction;
use godot::classes::{Control, IControl};
use godot::prelude::*;

use super::draw_list::{Align, PanelDrawList, ascent, text_width};
use super::freshness::{Freshness, kept_fresh};
use crate::drawing::Figure;
use crate::events::Listener;
use crate::underworks::line_height;
use crate::words::say;

/// Three bars, and a line of effects and gold if there are any. It asks for the height that they need.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Vitals {
    list: PanelDrawList,
    freshness: Freshness,
    base: Base<Control>,
}

kept_fresh!(Vitals);

#[godot_api]
impl IControl for Vitals {
    fn ready(&mut self) {
        self.keep_fresh();
    }

    fn process(&mut self, _delta: f32) {
        let mut canvas = self.base().clone();
        if !self.freshness.is_due(&canvas) {
            return;
        }
        self.list.follow(canvas.clone(), |list, game| {
            let height = compose(list, game, &canvas);
            canvas.set_custom_minimum_size(Vector2::new(0.0, height as f32));
        });
    }

    fn draw(&mut self) {
        self.list.paint(self.base().clone());
    }
}

/// Returns the height that it took.
fn compose(list: &mut PanelDrawList, game: &Game, canvas: &Control) -> i32 {
    let (width, row) = (canvas.get_size().x as i32, line_height(canvas));
    let (hero, rules) = (game.underworks().hero(), &game.underworks().data().hero);
    let full = hero.stats(rules);
    let bars = [
        ("hero.hp", Some((hero.hp(rules), full.hp)), RUST),
        ("hero.mp", Some((hero.mp(rules), full.mp)), WATER),
        ("hero.level", hero.progress(rules), LEAF),
    ];
    let names = bars.map(|(key, ..)| say(&Phrase::new(key).with("level", hero.level(rules))));
    let figures = bars.map(|(_, it, _)| it.map(|(part, whole)| format!("{part}/{whole}")));
    let room = |text: &String| text_width(canvas, text) as i32 + 3;
    let left = names.iter().map(room).max().unwrap_or(0);
    // Measured when full, so that a bar keeps its length as it empties.
    let fullest = bars.map(|(_, it, _)| it.map(|(_, whole)| format!("{whole}/{whole}")));
    let right = fullest.iter().flatten().map(room).max().unwrap_or(0);
    let ascent = ascent(canvas);
    for (index, (_, amounts, fill)) in bars.into_iter().enumerate() {
        let baseline = index as i32 * row + ascent;
        list.write(&names[index], Point::new(0, baseline), Align::Left, SILVER);
        let area = Rect::at(Point::new(left, baseline - 6), width - left - right, 6);
        list.bar(area, amounts.unwrap_or((1, 1)), fill);
        if let Some(figures) = &figures[index] {
            list.write(figures, Point::new(width, baseline), Align::Right, MIST);
        }
    }
    let baseline = 3 * row + ascent + 2;
    let is_trading = matches!(
        game.underworks().interaction(),
        Some(Interaction::Trade { .. })
    );
    let shows_gold = hero.gold() > 0 || is_trading;
    if shows_gold {
        let gold = say(&Phrase::new("hero.gold").with("gold", hero.gold()));
        list.write(gold, Point::new(width, baseline), Align::Right, GOLD);
    }
    for ((effect, turns), left) in hero.effects().zip((4..).step_by(row as usize + 10)) {
        list.list.put(
            Figure::new(&format!("effect/{}", effect.id())),
            Point::new(left, baseline - 3),
        );
        list.write(turns, Point::new(left + 6, baseline), Align::Left, MIST);
    }
    match shows_gold || hero.effects().next().is_some() {
        true => 4 * row + 2,
        false => 3 * row,
    }
}
