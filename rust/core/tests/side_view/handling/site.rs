//! A surface of the tests' own. The tank is at x 180, the pool `near` runs from 200 to 800 and is full at
//! y 3, and `far` runs from 1000 to 1200. The game's own pools follow, bare, for what names them.

use bailiwick_core::content::level::file_of;
use bailiwick_core::content::{Content, Files, POOLS, SURFACE_SCENE};
use bailiwick_core::game::Game;
use bailiwick_core::lint;
use serde_json::{Value, json};

use crate::fixture::node;
use crate::scenario::edited;

pub const NEAR: usize = 0;
pub const FAR: usize = 1;
pub const GALLONS: u64 = 30_000;
pub const THROW: i32 = 150;

/// Floors for `near`.
pub const BOWL: &[(i32, i32)] = &[(240, 60), (760, 60)];
pub const LIPPED: &[(i32, i32)] = &[(240, 60), (480, 60), (500, 30), (520, 60), (760, 60)];
pub const LEDGED: &[(i32, i32)] = &[(260, 120), (460, 120), (510, 30), (520, 50), (660, 50)];

/// Each has a relic, `test_EFFECT`, that doubles it.
const EFFECTS: [&str; 12] = [
    "spade", "throw", "salvage", "beavers", "catch", "streak", "weeding", "lift", "night", "depth",
    "crew", "rain",
];

pub struct Site {
    floor: Vec<(i32, i32)>,
    nodes: String,
    finds: Vec<String>,
    lift: i32,
    outfall: i32,
    drift: i32,
    has_chances: bool,
}

impl Site {
    pub fn new(floor: &[(i32, i32)]) -> Self {
        Self {
            floor: floor.to_vec(),
            nodes: String::new(),
            finds: Vec::new(),
            drift: 0,
            has_chances: false,
            lift: 5_000,
            outfall: 0,
        }
    }

    pub fn with(mut self, name: &str, class: &str, x: i32, properties: &str) -> Self {
        self.nodes += &node(name, class, (x, 0), properties);
        self
    }

    /// With one more find, which is worth a dollar.
    pub fn with_find(mut self, kind: &str, x: i32) -> Self {
        let id = format!("test_{}", self.finds.len());
        self.finds.push(id.clone());
        self.with(
            &id,
            "BedFind",
            x,
            &format!("find_id = \"{id}\"\nkind = \"{kind}\""),
        )
    }

    pub fn drifting(self, drift: i32) -> Self {
        Self { drift, ..self }
    }

    /// With a soakaway from the 10th second to the 20th, and a barge from the 30th to the 40th.
    pub fn with_chances(self) -> Self {
        Self {
            has_chances: true,
            ..self
        }
    }

    pub fn lifting(self, lift: i32) -> Self {
        Self { lift, ..self }
    }

    pub fn with_outfall(self, outfall: i32) -> Self {
        Self { outfall, ..self }
    }

    /// A game that is past its first steps, and owns these wares.
    pub fn play(&self, wares: &[&str]) -> Game {
        let game = Game::new(Content::load(&self.files()).unwrap().into(), "tests");
        edited(&game, |state| {
            state.purchases = 1;
            state
                .levels
                .extend(wares.iter().map(|&id| (id.to_owned(), 1)));
        })
    }

    /// What is wrong with the nodes whose names begin with `Test`.
    pub fn faults(&self) -> Vec<String> {
        let faults = lint::level(&self.files(), SURFACE_SCENE, &lint::Sprites::new());
        let lines = faults.iter().map(|fault| fault.error.to_string());
        lines.filter(|line| line.starts_with("Test")).collect()
    }

    fn files(&self) -> Files {
        let files = Files::built_in();
        let (pools, tools, tuning) = (self.pools(&files), tools(&files), tuning(&files, self));
        let mut upgrades: Vec<Value> = files.json("assets/upgrades.json").unwrap();
        upgrades.extend(
            EFFECTS.map(|it| json!({"id": format!("test_{it}"), "effect": it, "percent": 100})),
        );
        (files.with(&file_of(SURFACE_SCENE), self.scene(pools.len())))
            .with(POOLS, json!(pools).to_string())
            .with("assets/tools.json", json!(tools).to_string())
            .with("assets/tuning.json", tuning.to_string())
            .with("assets/upgrades.json", json!(upgrades).to_string())
            .with("assets/text/en/site.json", self.words().to_string())
    }

    /// A thousandth of a gallon sells for a cent.
    fn pools(&self, files: &Files) -> Vec<Value> {
        let shipped: Vec<Value> = files.json(POOLS).unwrap();
        let tools: Vec<Value> = files.json("assets/tools.json").unwrap();
        let offer = json!({"price": 1e9});
        let ids = [json!("near"), json!("far")].into_iter();
        let ids = ids.chain(shipped.iter().map(|pool| pool["id"].clone()));
        let mut pools = Vec::from_iter(ids.map(|id| {
            json!({
                "id": id, "gallons": GALLONS, "pay": 10, "needs_tool": tools[0]["id"], "quarter_bonus": 1,
                "pump": {"gallons_per_second": 60, "growth": 1, "lift": self.lift, "offer": offer},
                "float": offer, "pipeline": offer, "finds": [], "look": shipped[0]["look"],
            })
        }));
        let finds = self
            .finds
            .iter()
            .map(|id| json!({"id": id, "gives": {"dollars": 1}}));
        pools[NEAR]["finds"] = finds.collect();
        pools[NEAR]["chances"] = json!(["soakaway", "barge"]);
        pools[NEAR]["spared"] = json!("test_streak");
        pools[NEAR]["pump"]["outfall"] = json!(self.outfall);
        pools[NEAR]["builds"] = json!(["test_throw", "test_lift"]);
        pools
    }

    fn scene(&self, pools: usize) -> String {
        let mut points = vec![(0, 0), (200, 0)];
        points.extend(&self.floor);
        points.push((800, 0));
        let mut banks = vec![(1, points.len() - 1)];
        for left in (1000..).step_by(400).take(pools - 1) {
            banks.push((points.len(), points.len() + 3));
            points.extend([
                (left, 0),
                (left + 40, 40),
                (left + 160, 40),
                (left + 200, 0),
            ]);
        }
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x}, {y}"))).join(", ");
        let bounds = Value::from_iter(banks.iter().map(|(left, right)| {
            json!({"entry_start": left, "basin_start": left + 1, "basin_end": right - 1, "exit_end": right})
        }));
        let terrain = format!(
            "terrain_points = PackedVector2Array({points})\npool_bounds = Array[Dictionary]({bounds})"
        );
        String::from_iter([
            "[node name=\"Surface\" type=\"Level\"]\n",
            &node("Terrain", "Terrain", (0, 0), &terrain),
            &node("Shop", "Shop", (30, 0), ""),
            &node("Player", "Player", (90, 0), ""),
            &node("Tank", "Tank", (180, 0), ""),
            &self.nodes,
        ])
    }

    fn words(&self) -> Value {
        let wares = EFFECTS
            .iter()
            .flat_map(|it| ["", ".about"].map(|end| format!("ware.test_{it}{end}")));
        let finds = self
            .finds
            .iter()
            .flat_map(|id| ["", ".text"].map(|end| format!("find.{id}{end}")));
        let keys = wares
            .chain(finds)
            .chain(["pool.near", "pool.far"].map(String::from));
        keys.map(|key| (key, "Words")).collect()
    }
}

fn tools(files: &Files) -> Vec<Value> {
    let mut tools: Vec<Value> = files.json("assets/tools.json").unwrap();
    for tool in &mut tools {
        tool["gallons_per_second"] = json!(10);
        tool["load_seconds"] = json!(2);
        tool["throw"] = json!(THROW);
        tool["offer"] = json!({"price": 1e9});
    }
    tools
}

fn tuning(files: &Files, site: &Site) -> Value {
    let mut tuning: Value = files.json("assets/tuning.json").unwrap();
    tuning["day_seconds"] = json!(480);
    tuning["first_hour"] = json!(0.3);
    tuning["bubble_bonus"] = json!(1.5);
    tuning["handling"] = json!({
        "streak_bonus": 0.1, "lob_share": 0.25, "recoil": 46, "job_seconds": 3, "least_head": 10, "burst_head": 32,
        "catch_share": 0.4, "mend_seconds": 5, "clog_seconds": 5, "clogged_share": 0.25,
        "plug_depth": 20, "whirl_seconds": 4, "whirl_share": 0.06, "rain_depth": 10,
        "float_drift": site.drift, "night_bubbles": 2, "unattended_share": 0.25,
        "chance_seconds": 20, "chance_share": if site.has_chances { 0.5 } else { 0.0 },
        "gas_depth": 20, "geyser_seconds": 2, "geyser_share": 0.04, "gas_flow": 3,
        "soakaway_share": 0.05, "barge_pay": 3,
    });
    tuning
}
