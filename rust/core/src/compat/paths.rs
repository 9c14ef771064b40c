//! Old paths. Each module here is poured into the live module of the same name.

pub mod root {
    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod character {
        #[doc(hidden)]
        #[deprecated = "see `content`"]
        pub use crate::content::Character;
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod layout {
        #[doc(hidden)]
        #[deprecated = "see `content::level`"]
        pub use crate::content::level::{
            Basin, Layout, Ledge, PoolBounds, Spot, SpotKind, Surface, Switched, Switches, file_of,
        };
        #[doc(hidden)]
        #[deprecated = "see `geometry`"]
        pub use crate::geometry::{Point, Profile, Rect, Solids, WORLD_LIMIT};
        #[doc(hidden)]
        #[deprecated = "moved; see each item"]
        pub mod checks {
            #[doc(hidden)]
            #[deprecated = "see `lint`"]
            pub use crate::lint::{CAVE_FOLDER, MOST_LIGHTS, SCREEN, Sprites, all, level, node_of};
        }

        #[doc(hidden)]
        #[deprecated = "moved; see each item"]
        pub mod new_cave {
            #[doc(hidden)]
            #[deprecated = "see `content::level::new_cave`"]
            pub use crate::content::level::new_cave::NewCave;
        }

        #[doc(hidden)]
        #[deprecated = "moved; see each item"]
        pub mod outline {
            #[doc(hidden)]
            #[deprecated = "see `content::level::outline`"]
            pub use crate::content::level::outline::Outline;
        }

        #[doc(hidden)]
        #[deprecated = "moved; see each item"]
        pub mod pieces {
            #[doc(hidden)]
            #[deprecated = "see `content::level::pieces`"]
            pub use crate::content::level::pieces::{
                AREA_SIZE, BOUNCE_HEIGHT, CURRENT_PUSH, DECORATION_SPRITE, GATE_HEIGHT, GATE_WIDTH,
                LADDER_HEIGHT, LADDER_WIDTH, LEDGE_WIDTH, SPRINGBOARD_SIZE,
            };
        }

        #[doc(hidden)]
        #[deprecated = "moved; see each item"]
        pub mod terrain {
            #[doc(hidden)]
            #[deprecated = "see `content::level::terrain`"]
            pub use crate::content::level::terrain::generate;
        }
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod milestone {
        #[doc(hidden)]
        #[deprecated = "see `event`"]
        pub use crate::event::Milestone;
    }

    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod reading {
        #[doc(hidden)]
        #[deprecated = "see `parse`"]
        pub use crate::parse::{
            MAX_DEPTH, MAX_FILE_BYTES, MAX_OBJECTS, MAX_VALUES, ReadError, file, from_value, json,
            stream, text, value, with_line,
        };
    }
}

pub mod balance {
    #[doc(hidden)]
    #[deprecated = "see `event`"]
    pub use crate::compat::events::ends_dry_spell;
}

pub mod bot {
    #[doc(hidden)]
    #[deprecated = "see `bot`"]
    pub use crate::bot::BotAction as Action;
}

pub mod content {
    #[doc(hidden)]
    #[deprecated = "see `content`"]
    pub use crate::content::UpgradeEffect as Effect;
}

pub mod game {
    #[doc(hidden)]
    #[deprecated = "see `caves`"]
    pub use crate::caves::{CaveState, Crack};
    #[doc(hidden)]
    #[deprecated = "see `economy`"]
    pub use crate::economy::Listing;
    #[doc(hidden)]
    #[deprecated = "see `surface`"]
    pub use crate::surface::darkness_at;
    #[doc(hidden)]
    #[deprecated = "see `water`"]
    pub use crate::water::PoolState;
    #[doc(hidden)]
    #[deprecated = "moved; see each item"]
    pub mod technique {
        #[doc(hidden)]
        #[deprecated = "see `surface::technique`"]
        pub use crate::surface::technique::{
            FULL_STREAK, HOSE_REACH, Moment, Outcome, Stroke, sweet_zone,
        };
    }
}

pub mod settings {
    #[doc(hidden)]
    #[deprecated = "see `settings`"]
    pub use crate::settings::InputAction as Action;
}

pub mod technique {
    #[doc(hidden)]
    #[deprecated = "each tool has its own range; see `surface::View::throw_range`"]
    pub const HOSE_REACH: f32 = 80.0;
}
