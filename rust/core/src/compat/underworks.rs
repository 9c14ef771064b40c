//! Old paths under `underworks`, poured in as those of [`super::paths`] are.

pub mod root {
    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod almanac {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks`"]
        pub use crate::content::underworks::AreaData as Almanac;
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod area_file {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks::area_file`"]
        pub use crate::content::underworks::area_file::{
            AreaRegistry, AuthoredArea, MAX_BYTES, MAX_ENTRIES, MAX_NESTING, MAX_TEXT, MAX_VALUES,
            MapFile, Remark, read,
        };
        #[doc(hidden)]
        #[deprecated = "moved; see each item"]
        pub mod editing {
            #[doc(hidden)]
            #[deprecated = "see `underworks::area::editing`"]
            pub use crate::underworks::area::editing::{Edit, Mark, Row, Target, Workshop};
        }
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod catalogue {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks`"]
        pub use crate::content::underworks::{SCENE, UnderworksData as Catalogue};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod dwellers {
        #[doc(hidden)]
        #[deprecated = "see `bot::interact`"]
        pub use crate::bot::interact::InteractBot as Visitor;
        #[doc(hidden)]
        #[deprecated = "see `event`"]
        pub use crate::compat::events::Stir;
        #[doc(hidden)]
        #[deprecated = "see `underworks::state`"]
        pub use crate::underworks::state::{
            ActiveFight as Skirmish, Interaction as Scene, RpgState as Dwellers,
        };
        #[doc(hidden)]
        #[deprecated = "see `underworks`"]
        pub use crate::underworks::{Choice, FADE_TICKS, Pick, QuestEntry, VisibleEnemy as Lurker};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod explorer {
        #[doc(hidden)]
        #[deprecated = "see `bot::maze`"]
        pub use crate::bot::maze::{MazeBot as Explorer, wants_to_shop};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod fixtures {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks::placements`"]
        pub use crate::content::underworks::placements::{
            Destination, EventAction as Action, EventArea, Moment, Object, ObjectKind, ObjectState,
            Placements as Fixtures, Precondition, Setting, Stack, TileEvent, Trigger, Zone,
        };
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod grid {
        #[doc(hidden)]
        #[deprecated = "see `geometry::grid`"]
        pub use crate::geometry::grid::{Direction, Grid, MAX_SIDE, Pose, Tile};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod haunts {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks::spawn_tables`"]
        pub use crate::content::underworks::spawn_tables::{SpawnTables as Haunts, patrol_route};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod messages {
        #[doc(hidden)]
        #[deprecated = "see `event`"]
        pub use crate::compat::events::Happening;
        #[doc(hidden)]
        #[deprecated = "see `place`"]
        pub use crate::place::Panel;
        #[doc(hidden)]
        #[deprecated = "see `underworks`"]
        pub use crate::underworks::{Log, Tone, UnderworksCommand as Order};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod passage {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks::area`"]
        pub use crate::content::underworks::area::{MAX_GATES, MAX_LOCKS};
        #[doc(hidden)]
        #[deprecated = "see `event`"]
        pub use crate::event::Obstacle;
        #[doc(hidden)]
        #[deprecated = "see `underworks::area::step_rules`"]
        pub use crate::underworks::area::step_rules::{
            Mechanisms, Stride, Tide, choices, landing, step, sweep,
        };
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod portals {
        #[doc(hidden)]
        #[deprecated = "see `underworks`"]
        pub use crate::underworks::{HubEntry as Destination, Portal, clock};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod progress {
        #[doc(hidden)]
        #[deprecated = "see `underworks::state`"]
        pub use crate::underworks::state::{MazeRecord, Progress, REMEMBERED_ENDLESS};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod rewards {
        #[doc(hidden)]
        #[deprecated = "see `underworks`"]
        pub use crate::underworks::ARTIFACT_PIECES;
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod rules {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks::rules`"]
        pub use crate::content::underworks::rules::{
            Count, LAST_MAZE, MAZES_A_STRATUM, Offer, Rules, STORY_MAZES, STRATA,
            ShardWare as Ware, Stratum, ToolRules, Twist, Walking, first_maze, stratum_of,
        };
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod sight {
        #[doc(hidden)]
        #[deprecated = "see `underworks::area::sight`"]
        pub use crate::underworks::area::sight::{Explored, visible};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod targets {
        #[doc(hidden)]
        #[deprecated = "see `underworks`"]
        pub use crate::underworks::Target;
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod tileset {
        #[doc(hidden)]
        #[deprecated = "see `content::underworks::tileset`"]
        pub use crate::content::underworks::tileset::{Behavior, Look, Terrain, Tileset};
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod walker {
        #[doc(hidden)]
        #[deprecated = "see `underworks`"]
        pub use crate::underworks::{Button as Move, Motion, Player as Walker};
    }
}

pub mod area {
    #[doc(hidden)]
    #[deprecated = "see `content::underworks::area`"]
    pub use crate::content::underworks::area::{
        Area, AreaId, Find, Hazard, Landmark, MazeTool, Pickup, Square, Waterway,
    };
}

pub mod combat {
    #[doc(hidden)]
    #[deprecated = "see `event`"]
    pub use crate::event::CombatEvent as Beat;
    #[doc(hidden)]
    #[deprecated = "see `underworks::combat`"]
    pub use crate::underworks::combat::FightResolver as Bout;
    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod fighters {
        #[doc(hidden)]
        #[deprecated = "see `bot::combat`"]
        pub use crate::bot::combat::sensible;
    }
}

pub mod hero {
    #[doc(hidden)]
    #[deprecated = "see `content::underworks::hero`"]
    pub use crate::content::underworks::hero::StatusEffect as Effect;
}

pub mod people {
    #[doc(hidden)]
    #[deprecated = "see `content::underworks::people`"]
    pub use crate::content::underworks::people::{
        Cast, Condition, Deed, Opening, Person, Quest, Reply, Stage,
    };
}
