//! Checks that the files in `assets/` agree with one another.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cave, ContentError, Offer, Pool, Reward, Threshold, Tool, Treasure, Upgrade, Ware};

/// The file of the pools.
pub const POOLS: &str = "assets/pools.json";
pub const TOOLS: &str = "assets/tools.json";
pub const UPGRADES: &str = "assets/upgrades.json";
/// The file of the caves.
pub const CAVES: &str = "assets/caves.json";

type Checked = Result<(), ContentError>;

pub struct Lists<'a> {
    pub pools: &'a [Pool],
    pub tools: &'a [Tool],
    pub upgrades: &'a [Upgrade],
    pub caves: &'a [Cave],
    pub wares: &'a [Ware],
    pub english: &'a BTreeMap<String, String>,
}

/// A place in a file to blame.
#[derive(Clone)]
struct Field(&'static str, String);

impl Field {
    fn entry(file: &'static str, index: usize) -> Self {
        Self(file, format!("[{index}]"))
    }

    fn at(&self, name: &str) -> Self {
        Self(self.0, format!("{}.{name}", self.1))
    }

    fn require(&self, holds: bool, cause: impl Into<String>) -> Checked {
        if holds {
            Ok(())
        } else {
            Err(ContentError::new(self.0, &self.1, cause))
        }
    }

    fn new_id<'a>(&self, id: &'a str, taken: &mut BTreeSet<&'a str>) -> Checked {
        let plain = |letter: char| matches!(letter, 'a'..='z' | '0'..='9' | '_');
        self.require(
            !id.is_empty() && id.chars().all(plain),
            format!("\"{id}\" must be made of a-z, 0-9 and _"),
        )?;
        self.require(taken.insert(id), format!("\"{id}\" is used twice"))
    }
}

impl Lists<'_> {
    pub fn check(&self) -> Checked {
        Field(TOOLS, String::new())
            .require(!self.tools.is_empty(), "there must be at least one tool")?;
        Field(POOLS, String::new())
            .require(!self.pools.is_empty(), "there must be at least one pool")?;
        self.check_pool_ids()?;
        self.check_wares()?;
        self.check_pools()?;
        self.check_caves()
    }

    fn check_wares(&self) -> Checked {
        let works = &self.wares[self.tools.len() + self.upgrades.len()..];
        let mut ids = works.iter().map(|ware| ware.id.as_str()).collect();
        for (index, tool) in self.tools.iter().enumerate() {
            let field = Field::entry(TOOLS, index);
            field.at("id").new_id(&tool.id, &mut ids)?;
            self.has_text(
                &field.at("id"),
                &format!("ware.{}", tool.id),
                &["", ".about", ".prompt"],
            )?;
            field
                .at("sweet_to")
                .require(tool.sweet_to > tool.sweet_from, "must be above sweet_from")?;
            field.at("weak").require(
                tool.weak >= 0.05,
                "must be at least 0.05, or holding the button does nothing",
            )?;
            self.check_offer(&field.at("offer"), Some(&tool.offer))?;
        }
        for (index, upgrade) in self.upgrades.iter().enumerate() {
            let field = Field::entry(UPGRADES, index);
            field.at("id").new_id(&upgrade.id, &mut ids)?;
            self.has_text(
                &field.at("id"),
                &format!("ware.{}", upgrade.id),
                &["", ".about"],
            )?;
            self.check_offer(&field.at("offer"), upgrade.offer.as_ref())?;
        }
        Ok(())
    }

    /// Other files refer to these, so a fault here is reported before the faults that it causes.
    fn check_pool_ids(&self) -> Checked {
        let mut ids = BTreeSet::new();
        self.pools.iter().enumerate().try_for_each(|(index, pool)| {
            Field::entry(POOLS, index)
                .at("id")
                .new_id(&pool.id, &mut ids)
        })
    }

    fn check_pools(&self) -> Checked {
        let mut find_ids = BTreeSet::new();
        for (index, pool) in self.pools.iter().enumerate() {
            let field = Field::entry(POOLS, index);
            self.has_text(&field.at("id"), &format!("pool.{}", pool.id), &[""])?;
            self.check_needed_tool(&field.at("needs_tool"), index)?;
            self.check_offer(&field.at("pump.offer"), Some(&pool.pump.offer))?;
            for (name, offer) in [
                ("depot", &pool.depot),
                ("float", &pool.float),
                ("pipeline", &pool.pipeline),
            ] {
                self.check_offer(&field.at(name), offer.as_ref())?;
            }
            self.check_treasures(&field.at("finds"), &pool.finds, "find", &mut find_ids)?;
            let builds = pool.builds.iter().map(|id| ("builds", id));
            for (name, id) in builds.chain(pool.spared.iter().map(|id| ("spared", id))) {
                let is_relic = |it: &Upgrade| it.id == *id && it.offer.is_none();
                field.at(name).require(
                    self.upgrades.iter().any(is_relic),
                    format!("\"{id}\" must be in {UPGRADES}, with no offer"),
                )?;
            }
            let ends = |find: &Treasure| matches!(find.gives, Reward::Ending(_));
            (field.at("finds")).require(
                !pool.finds.iter().any(ends),
                "only a cave's loot can give the ending",
            )?;
        }
        Ok(())
    }

    /// A pool whose tool waits on that same pool, or a later one, could never be started.
    fn check_needed_tool(&self, field: &Field, pool: usize) -> Checked {
        let id = &self.pools[pool].needs_tool;
        let Some(tool) = self.tools.iter().position(|tool| tool.id == *id) else {
            return field.require(false, format!("there is no tool \"{id}\""));
        };
        field.require(
            pool > 0 || tool == 0,
            "the first pool must need the first tool",
        )?;
        let in_time = |after: &Threshold| {
            self.pools[..pool]
                .iter()
                .any(|earlier| earlier.id == after.pool)
        };
        field.require(
            self.tools[tool].offer.after.as_ref().is_none_or(in_time),
            format!("\"{id}\" goes on sale too late: its offer must wait on an earlier pool"),
        )
    }

    fn check_caves(&self) -> Checked {
        let mut ids = BTreeSet::new();
        for (index, cave) in self.caves.iter().enumerate() {
            let field = Field::entry(CAVES, index);
            field.at("id").new_id(&cave.id, &mut ids)?;
            self.has_text(&field.at("id"), &format!("cave.{}", cave.id), &[""])?;
            field.at("scene").require(
                cave.scene.starts_with("res://levels/") && cave.scene.ends_with(".tscn"),
                "must be a .tscn file under res://levels/",
            )?;
            self.check_threshold(&field.at("opens_at"), &cave.opens_at)?;
            let (prefix, mut loot_ids) = (format!("loot.{}", cave.id), BTreeSet::new());
            for (name, list) in [("loot", &cave.loot), ("prizes", &cave.prizes)] {
                self.check_treasures(&field.at(name), list, &prefix, &mut loot_ids)?;
            }
            let mut lore_ids = BTreeSet::new();
            for (index, lore) in cave.lore.iter().enumerate() {
                let field = field.at(&format!("lore[{index}]"));
                field.new_id(lore, &mut lore_ids)?;
                self.has_text(&field, &format!("lore.{}.{lore}", cave.id), &["", ".text"])?;
            }
        }
        Ok(())
    }

    fn check_treasures<'a>(
        &self,
        list: &Field,
        treasures: &'a [Treasure],
        prefix: &str,
        ids: &mut BTreeSet<&'a str>,
    ) -> Checked {
        for (index, treasure) in treasures.iter().enumerate() {
            let field = Field(list.0, format!("{}[{index}]", list.1));
            field.at("id").new_id(&treasure.id, ids)?;
            self.has_text(
                &field.at("id"),
                &format!("{prefix}.{}", treasure.id),
                &["", ".text"],
            )?;
            if let Reward::Ware(id) | Reward::Ending(id) = &treasure.gives {
                let known = self.wares.iter().any(|ware| ware.id == *id);
                field
                    .at("gives")
                    .require(known, format!("there is no ware \"{id}\""))?;
            }
        }
        Ok(())
    }

    fn check_offer(&self, field: &Field, offer: Option<&Offer>) -> Checked {
        offer
            .and_then(|offer| offer.after.as_ref())
            .map_or(Ok(()), |after| {
                self.check_threshold(&field.at("after"), after)
            })
    }

    fn check_threshold(&self, field: &Field, threshold: &Threshold) -> Checked {
        let known = self.pools.iter().any(|pool| pool.id == threshold.pool);
        field
            .at("pool")
            .require(known, format!("there is no pool \"{}\"", threshold.pool))
    }

    fn has_text(&self, field: &Field, stem: &str, endings: &[&str]) -> Checked {
        endings.iter().try_for_each(|ending| {
            let key = format!("{stem}{ending}");
            field.require(
                self.english.contains_key(&key),
                format!("assets/text/en has no key \"{key}\""),
            )
        })
    }
}
