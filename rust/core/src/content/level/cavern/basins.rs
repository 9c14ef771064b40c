//! Makes a cave's basins into pockets, joined by the lips, banks and pipes between them.

use super::{BASIN_WATER, CaveBasin};
use crate::content::ContentError;
use crate::content::level::pieces::{AREA_SIZE, BANK_HEIGHT, PIPE_RUN, own_switch, switch_of};
use crate::content::level::reader::Level;
use crate::content::level::scene::SceneNode;
use crate::content::level::{
    Bank, Channel, ChannelKind, Layout, Network, PieceKind, Pipe, Spot, SpotKind,
};
use crate::geometry::{Point, Profile, Rect, Solids};

/// How near to the edge between two basins a bank must stand to part them.
const BANK_SLACK: i32 = 8;
/// How far below its foot a bank's mud goes.
const BANK_ROOTS: i32 = 12;
const LARGEST_BASIN: i32 = 2_000;

impl Level<'_> {
    pub(super) fn add_basins(&self, layout: &mut Layout) {
        let mut areas: Vec<Rect> = Vec::new();
        let basins = self.each(PieceKind::Basin, |node| {
            let basin = basin(layout, node)?;
            if areas.iter().any(|other| other.overlaps(basin.area)) {
                return Err(node.error("size", "overlaps another basin; let their edges touch"));
            }
            areas.push(basin.area);
            Ok(basin)
        });
        layout.banks = self.each(PieceKind::MudBank, |node| {
            let opening = own_switch(layout, node)?;
            layout.spots.push(Spot {
                at: node.at,
                kind: SpotKind::Bank(opening),
            });
            Ok(Bank {
                bottom: node.at.y + BANK_ROOTS,
                ..Bank::new(node.at, node.length("height", BANK_HEIGHT)?, opening)
            })
        });
        let mut channels = lips(&areas, layout);
        layout.pipes = self.each(PieceKind::Pipe, |node| {
            let run = node.vector("to", PIPE_RUN)?;
            let ends = [node.at, node.at.offset(run.x * node.facing(), run.y)];
            let [near, far] = [("position", ends[0]), ("to", ends[1])].map(|(property, end)| {
                let basin = areas.iter().position(|area| area.grown(1).contains(end));
                basin.ok_or_else(|| node.error(property, "must be in a basin"))
            });
            let (pockets, opening) = ([near?, far?], switch_of(layout, node)?);
            if pockets[0] == pockets[1] {
                return Err(node.error("to", "both ends are in one basin"));
            }
            channels.push(Channel {
                kind: ChannelKind::Pipe,
                pockets,
                ends,
                opening,
            });
            Ok(Pipe::new(ends, opening))
        });
        let floors = areas
            .iter()
            .map(|&area| (floor(&layout.solids, area), area.top));
        layout.cavern.network = Network::of_basins(floors, channels);
        layout.cavern.basins = basins;
    }
}

fn basin(layout: &mut Layout, node: &SceneNode) -> Result<CaveBasin, ContentError> {
    let size = node.vector("size", AREA_SIZE)?;
    if ![size.x, size.y]
        .iter()
        .all(|side| (8..=LARGEST_BASIN).contains(side))
    {
        return Err(node.error(
            "size",
            format!("each side must be from 8 to {LARGEST_BASIN}"),
        ));
    }
    let area = node.area(size.x, size.y);
    if floor(&layout.solids, area).extent().1 == area.top {
        return Err(node.error(
            "position",
            "its whole top edge is in rock, so it holds nothing",
        ));
    }
    let row = |property, default: i32| match node.get(property, default)? {
        depth if (0..=size.y).contains(&depth) => Ok(area.bottom - depth),
        depth => Err(node.error(
            property,
            format!("must be from 0 to its height, {}, not {depth}", size.y),
        )),
    };
    Ok(CaveBasin {
        node: node.path.clone(),
        area,
        first_level: row("water", BASIN_WATER)?,
        mark: row("mark", 0)?,
        switch: switch_of(layout, node)?,
        inverted: node.get("inverted", false)?,
    })
}

/// The rock under each column of a basin's brim.
fn floor(solids: &Solids, area: Rect) -> Profile {
    let row = |x| solids.floor_below(Point::new(x, area.top)).min(area.bottom);
    Profile::from_heights(area.left, (area.left..area.right).map(row).collect())
}

/// Where the edges of two basins touch, water passes over the rock there, or over and through a bank.
fn lips(areas: &[Rect], layout: &Layout) -> Vec<Channel> {
    let mut channels = Vec::new();
    for (left, one) in areas.iter().enumerate() {
        for (right, other) in areas
            .iter()
            .enumerate()
            .filter(|(_, it)| it.left == one.right)
        {
            let (x, top) = (other.left, one.top.max(other.top));
            let bottom = one.bottom.min(other.bottom);
            let crest = Point::new(x, layout.solids.floor_below(Point::new(x, top)).min(bottom));
            let parts = |bank: &&Bank| bank.foot.is_near(crest, BANK_SLACK, BANK_SLACK);
            let ways = match layout.banks.iter().find(parts) {
                Some(bank) => vec![
                    (ChannelKind::Lip, Point::new(x, bank.top), 0),
                    (ChannelKind::Cut, crest, bank.opening),
                ],
                None => vec![(ChannelKind::Lip, crest, 0)],
            };
            let ways = ways.into_iter().filter(|(_, at, _)| at.y > top);
            channels.extend(ways.map(|(kind, at, opening)| Channel {
                kind,
                pockets: [left, right],
                ends: [at; 2],
                opening,
            }));
        }
    }
    channels
}
