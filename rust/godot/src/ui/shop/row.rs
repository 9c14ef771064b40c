//! One ware's row in the shop.

use std::ops::Range;

use bailiwick_core::content::{Ware, WareKind};
use bailiwick_core::event::Refusal;
use bailiwick_core::game::{Command, Game};
use bailiwick_core::phrase::Phrase;
use godot::classes::{Control, Label, TextureRect};
use godot::prelude::*;

use crate::drawing::icon;
use crate::spares;
use crate::ui::CommandButton;
use crate::words::{say, text};

const OUT_OF_REACH: Color = Color::from_rgb(0.62, 0.62, 0.7);

pub struct Row {
    pub ware: usize,
    pub node: Gd<Control>,
    /// Buys one step.
    pub one: Gd<CommandButton>,
    /// Buys as many as the money allows.
    many: Gd<CommandButton>,
}

/// How many sales it takes to get through some of a ware's levels.
pub fn steps_in(ware: &Ware, levels: Range<u32>) -> usize {
    std::iter::successors(Some(levels.start), |&level| {
        Some(level + ware.step_from(level))
    })
    .take_while(|level| levels.contains(level))
    .count()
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

impl Row {
    pub fn new(scene: &Gd<PackedScene>, game: &Game, ware: usize) -> Self {
        let node = spares::take::<Control>(scene);
        node.get_node_as::<TextureRect>("%Icon")
            .set_texture(icon(&ware_icon(game, &game.content().wares[ware])).as_ref());
        Self {
            ware,
            one: node.get_node_as("%One"),
            many: node.get_node_as("%Many"),
            node,
        }
    }

    pub fn fill(&mut self, game: &Game) {
        let (ware, listing) = (
            &game.content().wares[self.ware],
            game.shop().listing(self.ware),
        );
        let steps = steps_in(ware, 0..ware.top_level());
        let taken = steps - steps_in(ware, listing.level..ware.top_level());
        let level = match listing.level > 0 && steps > 1 && !listing.is_obsolete {
            true => say(&Phrase::new("shop.level")
                .with("level", taken)
                .with("top", steps)),
            false => String::new(),
        };
        let price = match (&listing.refusal, listing.price) {
            (_, None) => text("shop.owned"),
            _ if listing.is_obsolete => text("shop.obsolete"),
            (Some(Refusal::NeedsDraining { .. } | Refusal::NeedsWare(_)), _) => text("shop.locked"),
            _ if game.shop().is_issued_free(self.ware) => text("shop.free"),
            (_, Some(price)) => price.to_string(),
        };
        for (path, words) in [
            ("%Name", say(&ware.name)),
            ("%Level", level),
            ("%Price", price),
        ] {
            self.node.get_node_as::<Label>(path).set_text(&words);
        }
        let is_worth_a_look = listing.affordable > 0 && !listing.is_obsolete;
        self.node
            .get_node_as::<Control>("%Contents")
            .set_modulate(if is_worth_a_look {
                Color::WHITE
            } else {
                OUT_OF_REACH
            });

        let buy = |count| Command::Buy {
            ware: self.ware,
            count,
        };
        self.one.bind_mut().command = buy(listing.step);
        self.many.bind_mut().command = buy(listing.affordable.max(listing.step));
        let affordable = steps_in(ware, listing.level..listing.level + listing.affordable);
        let offers_many = is_worth_a_look && affordable >= 2;
        self.many.set_text(&format!("×{affordable}"));
        if self.many.has_focus() && !offers_many {
            self.one.grab_focus();
        }
        self.many.set_visible(offers_many);
    }
}
