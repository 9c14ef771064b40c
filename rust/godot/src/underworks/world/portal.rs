//! A portal: its swirl, its shimmer and its sign.

use bailiwick_art::Rgb;
use bailiwick_art::underworks::water;
use bailiwick_core::game::Game;
use bailiwick_core::phrase::Phrase;
use bailiwick_core::underworks::Portal;
use godot::classes::{CpuParticles3D, Label, MeshInstance3D, ShaderMaterial};
use godot::prelude::*;

use super::meshes::mesh;
use crate::drawing::colour;
use crate::words::say;

/// The colour of a portal and of its light.
pub fn tint(portal: Portal) -> Rgb {
    Rgb::hex(match portal {
        Portal::Forward => 0x4fc3f7,
        Portal::Flooded => 0x2b6a90,
        Portal::Back => 0xf59e0b,
        Portal::Hub => 0xffc94a,
        Portal::Ladder => 0xf6e7bd,
    })
}

/// The root of `portal.tscn`.
#[derive(GodotClass)]
#[class(init, tool, base = Node3D)]
pub struct PortalView {
    #[init(node = "Face")]
    face: OnReady<Gd<MeshInstance3D>>,
    #[init(node = "Sign")]
    sign: OnReady<Gd<Label>>,
    shown: Option<Portal>,
    base: Base<Node3D>,
}

impl PortalView {
    /// Forgets the portal that it last stood for.
    pub fn reset(&mut self) {
        self.shown = None;
    }

    /// Takes on the look of `portal`, which can change while the player watches.
    pub fn show(&mut self, game: &Game, portal: Portal, swirl: &Gd<ShaderMaterial>, is_read: bool) {
        if is_read {
            let number = game.state().underworks.maze;
            let sign = Phrase::new(format!("sign.{}", portal.id()))
                .with("next", number + 1)
                .with("last", number.saturating_sub(1));
            self.sign.set_text(&say(&sign));
        }
        self.hang_sign(is_read);
        if self.shown.replace(portal) == Some(portal) {
            return;
        }
        let (tint, is_portal) = (colour(tint(portal)), portal != Portal::Ladder);
        self.face.set_mesh(
            mesh(&water::portal(), swirl, |_| tint)
                .filter(|_| is_portal)
                .as_ref(),
        );
        for (name, is_on) in [
            ("Rising", is_portal),
            ("Drifting", true),
            ("HubRing", portal == Portal::Hub),
        ] {
            let mut emitter = self.base().get_node_as::<CpuParticles3D>(name);
            emitter.set_color(tint.lightened(0.35));
            emitter.set_visible(is_on);
            emitter.restart();
        }
        self.sign
            .add_theme_color_override("font_color", tint.lightened(0.6));
    }

    /// The sign is a flat label kept over the keystone, because pixel type blurs in perspective.
    fn hang_sign(&mut self, is_read: bool) {
        let keystone = self
            .base()
            .get_node_as::<Node3D>("Keystone")
            .get_global_position();
        let camera = self
            .base()
            .get_viewport()
            .and_then(|view| view.get_camera_3d());
        let camera = camera.filter(|camera| is_read && camera.is_position_in_frustum(keystone));
        self.sign.set_visible(camera.is_some());
        if let Some(camera) = camera {
            self.sign.reset_size();
            let size = self.sign.get_size();
            let corner =
                camera.unproject_position(keystone) - Vector2::new(size.x / 2.0, size.y - 3.0);
            self.sign
                .set_position(corner.round().coord_max(Vector2::ZERO));
        }
    }
}
