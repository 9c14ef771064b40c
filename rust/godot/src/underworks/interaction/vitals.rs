//! The hero's HP, MP, level, gold and status effects.

use bailiwick_art::palette::*;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::{Point, Rect};
use bailiwick_core::phrase::Phrase;
use godot::classes::{Control, IControl};
use godot::prelude::*;

use super::draw_list::{Align, PanelDrawList};
use crate::drawing::Figure;
use crate::settings;
use crate::words::{say, text};

const ROW: i32 = 7;
const BAR_LEFT: i32 = 20;
const FIGURES_WIDTH: i32 = 30;

/// Three bars and a line of effects, four rows of text high.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct Vitals {
    list: PanelDrawList,
    base: Base<Control>,
}

#[godot_api]
impl IControl for Vitals {
    fn ready(&mut self) {
        settings::watch(self, |this| this.process(0.0));
    }

    fn process(&mut self, _delta: f32) {
        let width = self.base().get_size().x as i32;
        self.list
            .follow(self.base().clone(), |list, game| compose(list, game, width));
    }

    fn draw(&mut self) {
        self.list.paint(self.base().clone());
    }
}

fn compose(list: &mut PanelDrawList, game: &Game, width: i32) {
    let (hero, rules) = (game.underworks().hero(), &game.underworks().data().hero);
    let full = hero.stats(rules);
    let bars = [
        ("hero.hp", Some((hero.hp(rules), full.hp)), RUST),
        ("hero.mp", Some((hero.mp(rules), full.mp)), WATER),
        ("hero.level", hero.progress(rules), LEAF),
    ];
    for ((key, figures, fill), top) in bars.into_iter().zip((0..).step_by(ROW as usize)) {
        let name = say(&Phrase::new(key).with("level", hero.level(rules)));
        list.write(name, Point::new(0, top + 6), Align::Left, SILVER);
        let area = Rect::at(
            Point::new(BAR_LEFT, top + 1),
            width - BAR_LEFT - FIGURES_WIDTH,
            6,
        );
        list.bar(area, figures.unwrap_or((1, 1)), fill);
        if let Some((part, whole)) = figures {
            list.write(
                format!("{part}/{whole}"),
                Point::new(width, top + 6),
                Align::Right,
                MIST,
            );
        }
    }
    let baseline = 4 * ROW + 1;
    let gold = say(&Phrase::new("hero.gold").with("gold", hero.gold()));
    list.write(gold, Point::new(width, baseline), Align::Right, GOLD);
    if hero.effects().next().is_none() && game.underworks().rpg().scene.is_none() {
        list.write(text("hero.pack"), Point::new(0, baseline), Align::Left, ASH);
    }
    for ((effect, turns), left) in hero.effects().zip((4..).step_by(17)) {
        list.list.put(
            Figure::new(&format!("effect/{}", effect.id())),
            Point::new(left, baseline - 3),
        );
        list.write(turns, Point::new(left + 6, baseline), Align::Left, MIST);
    }
}
