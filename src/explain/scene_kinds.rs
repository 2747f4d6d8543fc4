use super::{Analysis, SceneKind, Setup};
use crate::lesson::Scene;

/// Every kind of scene. The last must be automatic, and fit anything.
#[derive(Clone, Copy)]
pub struct SceneKinds(pub &'static [&'static SceneKind]);

impl SceneKinds {
    pub fn iter(self) -> impl Iterator<Item = &'static SceneKind> {
        self.0.iter().copied()
    }

    pub fn find(self, id: &str) -> Option<&'static SceneKind> {
        self.iter().find(|kind| kind.id == id)
    }

    /// With the kind that the scene names if that fits, and otherwise with one that does.
    pub fn set_up(self, scene: Scene) -> Setup {
        let named = scene.test.as_deref().and_then(|id| self.find(id));
        let automatic = self.iter().filter(|kind| kind.automatic);
        let fitting =
            named.into_iter().chain(automatic).find_map(|kind| Some((kind, kind.order(&scene)?)));
        let (kind, [a, b]) = fitting.unwrap_or((self.0[self.0.len() - 1], scene.pair));
        let view = kind.views.iter().find(|view| Some(**view) == scene.view.as_deref());
        Setup { kind, a, b, view: view.unwrap_or(&kind.views[0]), mistake: None, scene }
    }

    pub fn analyse(self, scene: Scene) -> Analysis {
        Analysis::of(self.set_up(scene))
    }
}
