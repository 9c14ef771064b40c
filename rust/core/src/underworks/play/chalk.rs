//! Chalk on a maze's walls, so that a wrong turning still tells the player something.

use crate::content::underworks::area::Area;
use crate::content::underworks::placements::ObjectKind;
use crate::content::underworks::spawn_tables::is_plain;
use crate::content::underworks::tileset::Behavior;
use crate::geometry::grid::Tile;
use crate::phrase::Phrase;
use crate::underworks::{Context, Tone, View};

/// From how many tiles off it can be read.
const LEGIBLE_TILES: usize = 2;

fn is_bare_dead_end(area: &Area, tile: Tile) -> bool {
    let ways = tile.neighbours().into_iter();
    is_plain(area, tile)
        && ways
            .filter(|&it| area.behavior(it) != Behavior::Wall)
            .count()
            == 1
        && area.ends().chain(area.sluice).all(|it| it.tile != tile)
        && area.pickups.iter().all(|it| it.tile != tile)
}

impl View<'_> {
    /// What the chalk ahead tells of, and where that is. Each tells of the nearest thing still to do.
    fn chalk_ahead(self) -> Option<(&'static str, Tile)> {
        let (area, pose) = (self.area?, self.pose());
        let exit = area.exit?;
        let line = std::iter::successors(Some(pose.tile), |it| Some(it.step(pose.facing)));
        let open = line.take_while(|&it| area.behavior(it) == Behavior::Floor);
        let end = (open.take(1 + LEGIBLE_TILES)).find(|&it| is_bare_dead_end(area, it))?;
        let sluice = area.sluice.filter(|_| !self.mechanisms().sluice_open);
        let finds = self.pickups_left().map(|it| ("chalk.find", it.tile));
        (sluice.map(|it| ("chalk.sluice", it.tile)).into_iter())
            .chain([("chalk.exit", exit.tile)])
            .chain(finds)
            .min_by_key(|(_, tile)| tile.distance(end))
    }
}

impl Context<'_> {
    /// On coming to a maze with a trader, who has chalked up where to find her.
    pub(super) fn advertise_trader(&mut self) {
        let view = self.view();
        let mut objects = view.placements().objects.iter();
        let trader = objects.find(|it| matches!(it.kind, ObjectKind::Npc { .. }));
        let news = trader.filter(|it| view.current_maze().is_some() && !view.is_explored(it.tile));
        if let Some(tile) = news.map(|it| it.tile) {
            self.add_to_map(vec![tile]);
            self.note(Tone::Discovery, Phrase::new("chalk.trader"));
        }
    }

    pub(super) fn read_chalk(&mut self) {
        let view = self.view();
        if let Some((key, tile)) = view.chalk_ahead().filter(|it| !view.is_explored(it.1)) {
            self.add_to_map(Vec::from_iter(tile.neighbours().into_iter().chain([tile])));
            self.note(Tone::Discovery, Phrase::new(key));
        }
    }
}
