//! Reads the nodes of a cave's mechanisms and creatures.

use super::*;
use crate::content::ContentError;
use crate::content::level::pieces::{AREA_SIZE, BOUNCE_HEIGHT, own_switch, switch_of, switched};
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;
use crate::content::level::{Layout, PieceKind};
use crate::units::ticks;

impl Level<'_> {
    /// Adds the pieces that only a cave can hold, once the rock is known.
    pub(in crate::content::level) fn add_cavern(&self, layout: &mut Layout) {
        self.add_basins(layout);
        layout.cavern.lamps = self.each(PieceKind::Lamp, |node| Ok(node.at));
        layout.cavern.wings = self.each(PieceKind::Wing, |node| {
            let size = node.vector("size", AREA_SIZE)?;
            Ok(Wing {
                node: node.path.clone(),
                area: node.area(size.x, size.y),
                switch: switch_of(layout, node)?,
            })
        });
        for kind in [PieceKind::Wheel, PieceKind::Hoist, PieceKind::Vent] {
            let vessels = self.each(kind, |node| vessel(layout, node));
            layout.cavern.vessels.extend(vessels);
        }
        layout.cavern.floats = self.each(PieceKind::Float, |node| {
            Ok(Float {
                node: node.path.clone(),
                at: node.at,
                size: Point::new(
                    node.length("width", FLOAT_SIZE.x)?,
                    node.length("height", FLOAT_SIZE.y)?,
                ),
            })
        });
        layout.cavern.spouts = self.each(PieceKind::Spout, |node| {
            let foot = Point::new(node.at.x, layout.solids.floor_below(node.at));
            if foot == node.at {
                return Err(node.error("position", "is inside rock"));
            }
            Ok(Spout {
                node: node.path.clone(),
                fall: switched(
                    layout,
                    node,
                    Rect::standing_on(foot, FALL_WIDTH, foot.y - node.at.y),
                )?,
            })
        });
        layout.cavern.creatures = self.each(PieceKind::Creature, |node| {
            let beat = node.vector("to", CREATURE_BEAT)?;
            Ok(Creature {
                node: node.path.clone(),
                species: node.get("species", Species::Bat)?,
                home: node.at,
                far: node.at.offset(beat.x * node.facing(), beat.y),
                bounce: node.length("bounce_height", BOUNCE_HEIGHT)?,
                switch: switch_of(layout, node)?,
            })
        });
        self.add_puzzles(layout);
    }

    /// Reads every node of a kind, keeping the faults for later.
    pub(super) fn each<T>(
        &self,
        kind: PieceKind,
        mut read: impl FnMut(&SceneNode) -> Result<T, ContentError>,
    ) -> Vec<T> {
        let most = if kind == PieceKind::Basin {
            MOST_BASINS
        } else {
            MOST_OF_A_KIND
        };
        if let Some(extra) = self.all(kind).nth(most) {
            self.blame(extra.error("type", format!("a cave can have at most {most} of these")));
        }
        let read = self.all(kind).take(most).filter_map(|node| {
            self.require_upright(node);
            self.note(read(node))
        });
        read.collect()
    }
}

fn vessel(layout: &mut Layout, node: &SceneNode) -> Result<Vessel, ContentError> {
    let (kind, pails, seconds) = match node.kind() {
        Some(PieceKind::Hoist) => {
            let travel = node.vector("travel", HOIST_TRAVEL)?;
            let kind = VesselKind::Hoist {
                width: node.length("width", HOIST_WIDTH)?,
                travel: Point::new(travel.x * node.facing(), travel.y),
            };
            (kind, HOIST_PAILS, 0.0)
        }
        Some(PieceKind::Vent) => {
            let height = node.length("height", VENT_HEIGHT)?;
            (VesselKind::Vent { height }, 1, WET_SECONDS)
        }
        _ => (VesselKind::Wheel, 1, WET_SECONDS),
    };
    let (pails, seconds) = (node.get("pails", pails)?, node.get("seconds", seconds)?);
    if !(1..=20).contains(&pails) {
        return Err(node.error("pails", format!("must be from 1 to 20, not {pails}")));
    }
    if !(0.0..=600.0).contains(&seconds) {
        return Err(node.error("seconds", format!("must be from 0 to 600, not {seconds}")));
    }
    let switch = match kind {
        VesselKind::Vent { height } => {
            let switch = own_switch(layout, node)?;
            layout.gates.push(Switched {
                area: Rect::standing_on(node.at, VENT_WIDTH, height),
                switch,
                inverted: false,
            });
            switch
        }
        _ => switch_of(layout, node)?,
    };
    Ok(Vessel {
        node: node.path.clone(),
        kind,
        at: node.at,
        pails: pails as u32,
        ticks: ticks(seconds),
        switch,
    })
}
