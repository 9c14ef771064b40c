//! The shop: a row for each ware, and what the one in focus would change.

use bailiwick_core::content::{Ware, WareKind};
use bailiwick_core::economy::Listing;
use bailiwick_core::event::{Event, Refusal};
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use godot::classes::{Control, IControl, Label, TextureRect};
use godot::prelude::*;

use super::{CommandButton, clear};
use crate::drawing::icon;
use crate::events::{Listener, listen};
use crate::game_manager::with_game;
use crate::spares;
use crate::words::{say, text};

/// Pumps keep earning while the shop is open.
const REFRESH_SECONDS: f64 = 0.25;
const OUT_OF_REACH: Color = Color::from_rgb(0.62, 0.62, 0.7);

struct Row {
    ware: usize,
    node: Gd<Control>,
    one: Gd<CommandButton>,
    many: Gd<CommandButton>,
}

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

fn ware_icon(game: &Game, ware: &Ware) -> String {
    match ware.kind {
        WareKind::Works(_, works) => format!("icon/{}", works.id()),
        WareKind::Upgrade(upgrade)
            if crate::drawing::ATLAS
                .sprite(&format!("icon/{}", game.content().upgrades[upgrade].id))
                .is_none() =>
        {
            "icon/coin".to_owned()
        }
        _ => format!("icon/{}", ware.id),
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
        let listings = game.shop().listings();
        for listing in listings.iter().filter(|listing| listing.price.is_some()) {
            if self.rows.iter().all(|row| row.ware != listing.ware) {
                self.add_row(game, listing.ware);
            }
        }
        for row in &mut self.rows {
            fill_row(row, game, &game.shop().listing(row.ware));
        }
        if opening {
            self.add_rides(game);
            let suggested = game.suggested_ware();
            let first = self.rows.iter_mut().find(|row| Some(row.ware) == suggested);
            first.into_iter().for_each(|row| row.one.grab_focus());
        }
        self.set_label("%Balance", &game.state().money.to_string());
        self.describe(game);
    }

    fn add_row(&mut self, game: &Game, ware: usize) {
        let node = spares::take::<Control>(&self.row_scene);
        let row = Row {
            ware,
            one: node.get_node_as("%One"),
            many: node.get_node_as("%Many"),
            node,
        };
        row.node
            .get_node_as::<TextureRect>("%Icon")
            .set_texture(icon(&ware_icon(game, &game.content().wares[ware])).as_ref());
        self.list.add_child(&row.node);
        self.rows.push(row);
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
        let verdict = match &listing.refusal {
            Some(refusal) => game.explain(refusal),
            None if game.shop().is_issued_free(ware) && count == 1 => Phrase::new("shop.issued"),
            None => Phrase::new(if count > 1 {
                "shop.buy_many"
            } else {
                "shop.buy"
            })
            .with("count", count)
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

fn fill_row(row: &mut Row, game: &Game, listing: &Listing) {
    let ware = &game.content().wares[row.ware];
    let level = Phrase::new("shop.level")
        .with("level", listing.level)
        .with("top", ware.top_level());
    let price = match (&listing.refusal, listing.price) {
        (_, None) => text("shop.owned"),
        (Some(Refusal::NeedsDraining { .. } | Refusal::NeedsWare(_)), _) => text("shop.locked"),
        _ if game.shop().is_issued_free(row.ware) => text("shop.free"),
        (_, Some(price)) => price.to_string(),
    };
    let level = if listing.level > 0 && ware.top_level() > 1 {
        say(&level)
    } else {
        String::new()
    };
    for (path, words) in [
        ("%Name", say(&ware.name)),
        ("%Level", level),
        ("%Price", price),
    ] {
        row.node.get_node_as::<Label>(path).set_text(&words);
    }
    row.node
        .get_node_as::<Control>("%Contents")
        .set_modulate(if listing.affordable > 0 {
            Color::WHITE
        } else {
            OUT_OF_REACH
        });
    row.one.bind_mut().command = Command::Buy {
        ware: row.ware,
        count: 1,
    };
    row.many.bind_mut().command = Command::Buy {
        ware: row.ware,
        count: listing.affordable.max(1),
    };
    row.many.set_text(&format!("×{}", listing.affordable));
    if row.many.has_focus() && listing.affordable < 2 {
        row.one.grab_focus();
    }
    row.many.set_visible(listing.affordable >= 2);
}
