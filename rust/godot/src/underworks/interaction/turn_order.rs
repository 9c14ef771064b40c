//! Who acts when in a fight, and what each enemy means to do.

use bailiwick_art::palette::*;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::combat::Turn;
use godot::classes::{Control, IControl, Label};
use godot::prelude::*;

use super::draw_list::{Align, PanelDrawList};
use super::freshness::{Freshness, kept_fresh};
use crate::events::Listener;
use crate::underworks::line_height;
use crate::words::{say, text};

/// The hero, then each enemy in its order, above a hint: about the aim, or about an enemy.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct TurnOrder {
    #[init(node = "Hint")]
    hint: OnReady<Gd<Label>>,
    list: PanelDrawList,
    freshness: Freshness,
    base: Base<Control>,
}

kept_fresh!(TurnOrder);

#[godot_api]
impl IControl for TurnOrder {
    fn ready(&mut self) {
        self.keep_fresh();
    }

    fn process(&mut self, _delta: f32) {
        let canvas = self.base().clone();
        if !self.freshness.is_due(&canvas) {
            return;
        }
        let (width, row) = (canvas.get_size().x as i32, line_height(&canvas));
        self.list.follow(canvas, |list, game| {
            self.hint.set_text(&hint(game).unwrap_or_default());
            compose(list, game, width, row);
        });
    }

    fn draw(&mut self) {
        self.list.paint(self.base().clone());
    }
}

fn hint(game: &Game) -> Option<String> {
    let (view, active) = (game.underworks(), game.underworks().fight()?);
    let fight = &active.fight;
    let aimed = view
        .cells_aimed_at()
        .into_iter()
        .filter(|_| active.aimed.is_some());
    let aimed = aimed.filter_map(|cell| fight.foe_at(cell)).next();
    if let (None, Some([_, advice])) = (aimed, view.aim()) {
        return Some(say(&advice));
    }
    let nearest = aimed.or((fight.foes.iter()).min_by_key(|foe| foe.at.distance(fight.hero)))?;
    let [name, hint] = ["", ".hint"].map(|part| Phrase::new(format!("foe.{}{part}", nearest.kind)));
    Some(say(&Phrase::new("fight.hint")
        .with_phrase("foe", name)
        .with_phrase("hint", hint)))
}

fn compose(list: &mut PanelDrawList, game: &Game, width: i32, row: i32) {
    let Some(fight) = game.underworks().fight().map(|active| &active.fight) else {
        return;
    };
    let bestiary = &game.underworks().data().bestiary;
    let (turn, ink) = match fight.turn {
        Turn::Hero(steps) => (Phrase::new("fight.your_turn").with("steps", steps), GOLD),
        _ => (Phrase::new("fight.their_turn"), ASH),
    };
    list.write(say(&turn), Point::new(0, row - 1), Align::Left, ink);
    let blow = Phrase::new("fight.stakes").with("damage", game.underworks().strike());
    let blow = blow.with("gold", fight.gold_at_stake(bestiary));
    let (second, ink) = (game.underworks().aim()).map_or((blow, ink), |[aim, _]| (aim, AQUA));
    list.write(say(&second), Point::new(0, 2 * row - 1), Align::Left, ink);
    for (foe, order) in fight.foes.iter().zip(1..) {
        let at = |x| Point::new(x, (2 + order) * row);
        let attack = foe.next_attack(bestiary);
        let (intent, ink) = match foe.aim {
            Some(_) => {
                let intent = Phrase::new(format!("intent.{}", attack.shape.id()));
                (
                    intent.with("damage", bestiary.damage(attack.damage, fight.rank)),
                    ORANGE,
                )
            }
            None => (Phrase::new("intent.none"), ASH),
        };
        list.write(order, at(0), Align::Left, ink);
        list.write(
            text(&format!("foe.{}", foe.kind)),
            at(row),
            Align::Left,
            MIST,
        );
        list.write(say(&intent), at(width), Align::Right, ink);
    }
}
