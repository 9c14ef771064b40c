//! The shop: a row for each ware, and what the one in focus would change.

mod keeper;
mod row;

use bailiwick_core::event::Event;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use godot::classes::{Control, IControl, Label};
use godot::prelude::*;

use super::{CommandButton, clear};
use crate::events::{Listener, listen};
use crate::game_manager::with_game;
use crate::spares;
use crate::words::say;
use keeper::Keeper;
use row::{Row, steps_in};

/// Pumps keep earning while the shop is open.
const REFRESH_SECONDS: f64 = 0.25;

/// Sells wares and rides.
#[derive(GodotClass)]
#[class(init, base = Control)]
pub struct ShopMenu {
    #[init(load = "res://ui/shop_row.tscn")]
    row_scene: OnReady<Gd<PackedScene>>,
    #[init(node = "%Rows")]
    list: OnReady<Gd<Control>>,
    #[init(node = "%Rides")]
    rides: OnReady<Gd<Control>>,
    #[init(val = OnReady::from_base_fn(Keeper::of))]
    keeper: OnReady<Keeper>,
    rows: Vec<Row>,
    /// The purchase that the details describe.
    described: Option<(usize, u32)>,
    stale_for: f64,
    base: Base<Control>,
}

#[godot_api]
impl IControl for ShopMenu {
    fn ready(&mut self) {
        listen(&mut self.base_mut());
    }

    fn process(&mut self, delta: f64) {
        if !self.base().is_visible() {
            return;
        }
        self.stale_for += delta;
        self.keeper.wait(delta);
        let focused = self.focused_purchase().or(self.described);
        if self.stale_for >= REFRESH_SECONDS || focused != self.described {
            (self.stale_for, self.described) = (0.0, focused);
            with_game(|game| self.refresh(game));
        }
    }
}

#[godot_dyn]
impl Listener for ShopMenu {
    fn hear(&mut self, event: &Event) {
        self.keeper.hear(event);
        if matches!(event, Event::ScreenChanged | Event::Bought(_)) {
            self.stale_for = REFRESH_SECONDS;
        }
        if *event == Event::ScreenChanged {
            // Rows stay put for a whole visit, so that a second press never lands on another ware.
            self.rows.clear();
            self.described = None;
            clear(&mut self.list);
            clear(&mut self.rides);
        }
    }
}

impl ShopMenu {
    fn focused_purchase(&self) -> Option<(usize, u32)> {
        let focused = self
            .base()
            .get_viewport()?
            .gui_get_focus_owner()?
            .try_cast::<CommandButton>()
            .ok()?;
        let Command::Buy { ware, count } = focused.bind().command else {
            return None;
        };
        Some((ware, count))
    }

    fn set_label(&self, path: &str, words: &str) {
        self.base().get_node_as::<Label>(path).set_text(words);
    }

    fn refresh(&mut self, game: &Game) {
        let opening = self.rows.is_empty();
        let mut listings = game.shop().listings();
        listings.sort_by_key(|listing| listing.is_obsolete);
        for listing in listings.iter().filter(|listing| listing.price.is_some()) {
            if self.rows.iter().all(|row| row.ware != listing.ware) {
                let row = Row::new(&self.row_scene, game, listing.ware);
                self.list.add_child(&row.node);
                self.rows.push(row);
            }
        }
        self.rows.iter_mut().for_each(|row| row.fill(game));
        if opening {
            self.add_rides(game);
            let suggested = game.goal().ware.or_else(|| game.shop().best_buy());
            let first = self.rows.iter_mut().find(|row| Some(row.ware) == suggested);
            first.into_iter().for_each(|row| row.one.grab_focus());
        }
        self.set_label("%Balance", &game.state().money.to_string());
        self.describe(game);
        let listing = self.described.map(|(ware, _)| game.shop().listing(ware));
        self.keeper.regard(game, listing.as_ref());
    }

    fn add_rides(&mut self, game: &Game) {
        let stops = game.surface().rides();
        self.base()
            .get_node_as::<Control>("%RideLabel")
            .set_visible(!stops.is_empty());
        for pool in stops {
            let mut button = spares::take_or("ride", CommandButton::new_alloc);
            button.bind_mut().command = Command::Ride(pool);
            button.set_text(&say(&game.content().pools[pool].name()));
            self.rides.add_child(&button);
        }
    }

    fn describe(&self, game: &Game) {
        let Some((ware, count)) = self.described else {
            return ["%Name", "%About", "%Change", "%Verdict"]
                .iter()
                .for_each(|path| self.set_label(path, ""));
        };
        let (entry, listing) = (&game.content().wares[ware], game.shop().listing(ware));
        let price = game.shop().price(ware, count);
        let changes: Vec<String> = price
            .iter()
            .flat_map(|_| game.shop().comparison(ware, count))
            .map(|line| say(&line))
            .collect();
        let steps = steps_in(entry, listing.level..listing.level + count);
        let verdict = match &listing.refusal {
            Some(refusal) => game.explain(refusal),
            None if game.shop().is_issued_free(ware) && count == 1 => Phrase::new("shop.issued"),
            None => Phrase::new(if steps > 1 {
                "shop.buy_many"
            } else {
                "shop.buy"
            })
            .with("count", steps)
            .with("price", price.unwrap_or_default()),
        };
        self.set_label("%Name", &say(&entry.name));
        self.set_label("%About", &say(&entry.about));
        self.set_label("%Change", &changes.join("\n"));
        self.set_label("%Verdict", &say(&verdict));
        self.base()
            .get_node_as::<Label>("%Verdict")
            .set_theme_type_variation(if listing.refusal.is_some() {
                "Warning"
            } else {
                "Heading"
            });
    }
}
