//! The interface.

mod request;

pub use request::{Draft, File, Host, Launch, Opening, Purpose, Reply, Request};

pub struct App {
    text: String,
    dot: egui::Pos2,
    log: Vec<String>,
    requests: Vec<Request>,
}

impl App {
    pub fn new(_ctx: &egui::Context, _host: Host, _launch: Launch) -> App {
        let requests = vec![Request::Title("Shadowgap – trial".into())];
        App { text: String::new(), dot: egui::pos2(600.0, 300.0), log: Vec::new(), requests }
    }

    pub fn frame(&mut self, ctx: &egui::Context) {
        for event in ctx.input(|input| input.events.clone()) {
            if let egui::Event::Key { key, pressed: true, modifiers, .. } = event {
                self.log.push(format!("{key:?} {} {}", modifiers.command, modifiers.shift));
                if matches!(key, egui::Key::F5 | egui::Key::Escape) {
                    self.requests.push(Request::Fullscreen(key == egui::Key::F5));
                }
            }
        }
        egui::SidePanel::left("side").show(ctx, |ui| {
            ui.text_edit_singleline(&mut self.text);
            egui::ScrollArea::vertical().show(ui, |ui| {
                for row in 0..100 {
                    ui.label(row.to_string());
                }
            });
        });
        egui::CentralPanel::default().show(ctx, |ui| {
            let area = egui::Rect::from_center_size(self.dot, egui::Vec2::splat(60.0));
            self.dot += ui.interact(area, "dot".into(), egui::Sense::drag()).drag_delta();
            ui.painter().circle_filled(self.dot, 30.0, egui::Color32::ORANGE);
        });
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn reply(&mut self, reply: Reply) {
        if reply == Reply::CloseAsked {
            self.requests.push(Request::Quit);
        }
    }

    pub fn zoom(&self) -> f32 {
        1.0
    }

    pub fn background(&self) -> egui::Color32 {
        egui::Color32::WHITE
    }

    pub fn report(&self) -> serde_json::Value {
        serde_json::json!({ "text": self.text, "dot": [self.dot.x, self.dot.y], "log": self.log })
    }
}
