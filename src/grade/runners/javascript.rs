//! JavaScript, in QuickJS on a thread of ours. It can reach no file and no network.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};

use rquickjs::context::EvalOptions;
use rquickjs::{Context, Ctx, Function, Object, Runtime};

use super::engine::{Engine, Event, MOST_MEMORY};
use crate::grade::call::Breakdown;

const HARNESS: &str = include_str!("../../../assets/runners/harness.js");
const SCRIPT_STACK: usize = 1 << 20;
/// QuickJS checks its depth only now and then, so the thread has far more.
const THREAD_STACK: usize = 32 * SCRIPT_STACK;

pub struct JavaScript {
    input: Sender<String>,
    stopped: Arc<AtomicBool>,
}

impl JavaScript {
    pub fn start(source: &str, events: &Sender<Event>) -> std::io::Result<Self> {
        let (input, requests) = channel();
        let stopped = Arc::new(AtomicBool::new(false));
        let (source, events, stop) = (source.to_owned(), events.clone(), stopped.clone());
        std::thread::Builder::new().stack_size(THREAD_STACK).spawn(move || {
            // The harness catches all else, but cannot work without memory.
            if run(&source, &requests, events.clone(), stop).is_err() {
                let _ = events.send(Event::Broke(Breakdown::OutOfMemory));
            }
        })?;
        Ok(Self { input, stopped })
    }
}

impl Engine for JavaScript {
    fn write(&self, lines: String) {
        let _ = self.input.send(lines);
    }
}

impl Drop for JavaScript {
    fn drop(&mut self) {
        self.stopped.store(true, Ordering::Relaxed);
    }
}

fn run(
    source: &str,
    requests: &Receiver<String>,
    events: Sender<Event>,
    stopped: Arc<AtomicBool>,
) -> rquickjs::Result<()> {
    let runtime = Runtime::new()?;
    // An interpreter fills memory slowly, and should reach its limit before it is taken to hang.
    runtime.set_memory_limit(MOST_MEMORY / 4);
    runtime.set_max_stack_size(SCRIPT_STACK);
    runtime.set_interrupt_handler(Some(Box::new(move || stopped.load(Ordering::Relaxed))));
    Context::full(&runtime)?.with(|context| {
        let host = Object::new(context.clone())?;
        let send = move |line: String| _ = events.send(Event::Line(line));
        host.set("send", Function::new(context.clone(), send)?)?;
        host.set("evaluate", Function::new(context.clone(), evaluate)?)?;
        context.eval::<(), _>(HARNESS)?;
        let harness: Object =
            context.globals().get::<_, Function>("shadowgapHarness")?.call((host,))?;
        harness.get::<_, Function>("load")?.call::<_, ()>((source,))?;
        let call: Function = harness.get("call")?;
        requests.iter().try_for_each(|lines| lines.lines().try_for_each(|line| call.call((line,))))
    })
}

fn evaluate(context: Ctx, script: String) -> rquickjs::Result<()> {
    let mut options = EvalOptions::default();
    options.strict = false;
    options.filename = Some("your-code.js".to_owned());
    context.eval_with_options(script, options)
}
