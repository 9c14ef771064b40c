//! How Godot places one 2D node inside another.

use super::Point;

/// Less than this is the rounding of a half turn, not a designer's intent.
const TOLERANCE: f32 = 1e-4;

/// Where a node's two axes point, and where its origin is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Transform {
    across: [f32; 2],
    down: [f32; 2],
    origin: [f32; 2],
}

impl Transform {
    pub const IDENTITY: Self = Self::moved_to([0.0; 2]);

    pub const fn moved_to(origin: [f32; 2]) -> Self {
        Self {
            across: [1.0, 0.0],
            down: [0.0, 1.0],
            origin,
        }
    }

    /// From the four properties of a `Node2D`.
    pub fn new(origin: [f32; 2], rotation: f32, [wide, tall]: [f32; 2], skew: f32) -> Self {
        let leaning = rotation + skew;
        Self {
            across: [rotation.cos() * wide, rotation.sin() * wide],
            down: [-leaning.sin() * tall, leaning.cos() * tall],
            origin,
        }
    }

    /// The transform of a child.
    pub fn holding(self, child: Self) -> Self {
        Self {
            across: self.turn(child.across),
            down: self.turn(child.down),
            origin: self.apply(child.origin),
        }
    }

    /// A direction of the node's, as the level sees it.
    pub fn turn(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [0, 1].map(|axis| self.across[axis] * x + self.down[axis] * y)
    }

    fn apply(self, local: [f32; 2]) -> [f32; 2] {
        let turned = self.turn(local);
        [0, 1].map(|axis| turned[axis] + self.origin[axis])
    }

    /// The pixel of the level at a point of the node's.
    pub fn place(self, local: [f32; 2]) -> Point {
        let [x, y] = self.apply(local);
        Point::nearest(x, y)
    }

    /// 1 if it only moves, -1 if it also flips left and right, and `None` if it does any more.
    pub fn facing(self) -> Option<i32> {
        let is = |axis: [f32; 2], [x, y]: [f32; 2]| (axis[0] - x).hypot(axis[1] - y) < TOLERANCE;
        let matches = |&facing: &i32| is(self.across, [facing as f32, 0.0]);
        [1, -1]
            .into_iter()
            .find(matches)
            .filter(|_| is(self.down, [0.0, 1.0]))
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::{FRAC_PI_2, PI};

    use super::*;

    #[test]
    fn a_child_is_scaled_then_turned_then_moved_by_its_parent() {
        let parent = Transform::new([100.0, 50.0], FRAC_PI_2, [2.0, 1.0], 0.0);
        let child = parent.holding(Transform::moved_to([10.0, 0.0]));
        assert_eq!(child.place([0.0, 5.0]), Point::new(95, 70));
        assert_eq!(child.facing(), None);
    }

    #[test]
    fn a_flip_is_known_however_the_editor_wrote_it() {
        let facing = |rotation, scale| Transform::new([0.0; 2], rotation, scale, 0.0).facing();
        assert_eq!(facing(0.0, [-1.0, 1.0]), Some(-1));
        assert_eq!(facing(PI, [1.0, -1.0]), Some(-1));
        assert_eq!(facing(0.0, [1.0, -1.0]), None);
    }
}
