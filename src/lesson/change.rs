use super::Scene;
use crate::geometry::Pose;

/// One number of a scene, and its new value.
#[derive(Clone, Debug, PartialEq)]
pub struct Change {
    pub target: Target,
    pub value: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Pose { body: usize, field: Field },
    Setting(String),
}

/// One number of a pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Field {
    X,
    Y,
    Rotation,
    ScaleX,
    ScaleY,
    /// Both factors at once.
    Scale,
}

impl Field {
    pub const ALL: [Self; 6] =
        [Self::X, Self::Y, Self::Rotation, Self::ScaleX, Self::ScaleY, Self::Scale];

    /// Its name in lesson files.
    pub fn id(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Y => "y",
            Self::Rotation => "rotation",
            Self::ScaleX => "scale-x",
            Self::ScaleY => "scale-y",
            Self::Scale => "scale",
        }
    }

    pub fn get(self, pose: Pose) -> f64 {
        match self {
            Self::X => pose.position.x,
            Self::Y => pose.position.y,
            Self::Rotation => pose.rotation,
            Self::ScaleX | Self::Scale => pose.scale.x,
            Self::ScaleY => pose.scale.y,
        }
    }

    pub fn set(self, pose: &mut Pose, value: f64) {
        match self {
            Self::X => pose.position.x = value,
            Self::Y => pose.position.y = value,
            Self::Rotation => pose.rotation = value,
            Self::ScaleX => pose.scale.x = value,
            Self::ScaleY => pose.scale.y = value,
            Self::Scale => pose.scale = glam::DVec2::splat(value),
        }
    }
}

impl Scene {
    pub fn changed(&self, changes: &[Change]) -> Self {
        let mut scene = self.clone();
        for Change { target, value } in changes {
            match target {
                Target::Pose { body, field } => field.set(&mut scene.bodies[*body].pose, *value),
                Target::Setting(name) => drop(scene.settings.insert(name.clone(), *value)),
            }
        }
        scene
    }

    /// What makes this scene into `other`, as far as poses and settings can.
    pub fn changes_to(&self, other: &Self) -> Vec<Change> {
        let mut changes = Vec::new();
        for (body, (old, new)) in self.bodies.iter().zip(&other.bodies).enumerate() {
            for field in [Field::X, Field::Y, Field::Rotation, Field::ScaleX, Field::ScaleY] {
                let (target, value) = (Target::Pose { body, field }, field.get(new.pose));
                changes.extend((value != field.get(old.pose)).then_some(Change { target, value }));
            }
        }
        for (name, &value) in &other.settings {
            if self.settings.get(name) != Some(&value) {
                changes.push(Change { target: Target::Setting(name.clone()), value });
            }
        }
        changes
    }
}
