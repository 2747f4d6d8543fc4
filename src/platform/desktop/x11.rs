//! What the window library cannot do on X11, done on its own connection to the display.
//!
//! Every `unsafe` block here is a call to Xlib with that connection, which is open for as long as
//! frames are drawn, from the thread that draws them.

use std::ffi::{CStr, c_int, c_long};
use std::os::fd::BorrowedFd;
use std::ptr::null_mut;
use std::time::{Duration, Instant};

use macroquad::miniquad::window;
use rustix::event::{PollFd, PollFlags, poll};
use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Display, Window, XEvent, Xlib};

use super::portable;
use crate::platform::screen::FIRST_SIZE;

/// The pixels left for the frame above a window that would fill the screen.
const TITLE_BAR: i32 = 40;

/// Without GLX there is no way to the connection.
pub struct Native(Result<Connection, portable::Native>);

impl Native {
    pub fn new() -> Self {
        let connection = Connection::current().inspect(Connection::fit_window_to_screen);
        Self(connection.ok_or_else(portable::Native::new))
    }

    /// Says whether an event came within the time. It stays in the queue.
    pub fn wait_for_event(&self, time: Duration) -> bool {
        match &self.0 {
            Ok(connection) => connection.wait_for_event(time),
            Err(portable) => portable.wait_for_event(time),
        }
    }

    pub fn clipboard(&self) -> Option<String> {
        self.0.as_ref().map_or_else(portable::Native::clipboard, Connection::clipboard)
    }

    /// The window library's full screen is one-way, so this asks the window manager.
    pub fn set_fullscreen(&mut self, on: bool) {
        match &mut self.0 {
            Ok(connection) => connection.set_fullscreen(on),
            Err(portable) => portable.set_fullscreen(on),
        }
    }

    /// The window library's title is fixed, so this tells the window manager.
    pub fn set_title(&mut self, title: &str) {
        match &mut self.0 {
            Ok(connection) => connection.set_title(title),
            Err(portable) => portable.set_title(title),
        }
    }
}

struct Connection {
    xlib: Xlib,
    display: *mut Display,
    root: Window,
    window: Window,
}

impl Connection {
    fn current() -> Option<Self> {
        let (xlib, glx) = (Xlib::open().ok()?, Glx::open().ok()?);
        let (display, drawable) =
            unsafe { ((glx.glXGetCurrentDisplay)(), (glx.glXGetCurrentDrawable)()) };
        let root = (!display.is_null()).then(|| unsafe { (xlib.XDefaultRootWindow)(display) })?;
        let mut connection = Self { xlib, display, root, window: 0 };

        // Other programs' windows may close during the search, which by default is fatal.
        extern "C" fn ignore(_: *mut Display, _: *mut xlib::XErrorEvent) -> c_int {
            0
        }
        let handler = unsafe { (connection.xlib.XSetErrorHandler)(Some(ignore)) };
        // The second try is for a window that was being moved into its frame during the first.
        let found = (0..2).find_map(|_| connection.window_of(drawable, root));
        unsafe { (connection.xlib.XSetErrorHandler)(handler) };
        connection.window = found?;
        Some(connection)
    }

    /// A program's ids are consecutive, and its window was made just before its drawable.
    fn window_of(&self, drawable: Window, parent: Window) -> Option<Window> {
        let (mut list, mut count) = (null_mut(), 0);
        let children: Vec<Window> = unsafe {
            (self.xlib.XQueryTree)(self.display, parent, &mut 0, &mut 0, &mut list, &mut count);
            let topmost_first = (0..count as usize).rev().map(|index| *list.add(index)).collect();
            (self.xlib.XFree)(list.cast());
            topmost_first
        };
        let own = children.iter().copied().find(|child| drawable.wrapping_sub(*child) < 256);
        own.or_else(|| children.iter().find_map(|child| self.window_of(drawable, *child)))
    }

    /// The first size was taken as pixels, which is too small on a dense screen and may be too
    /// large for a projector.
    fn fit_window_to_screen(&self) {
        let (width, height) = unsafe {
            let screen = (self.xlib.XDefaultScreenOfDisplay)(self.display);
            ((self.xlib.XWidthOfScreen)(screen), (self.xlib.XHeightOfScreen)(screen))
        };
        let fit = |points: i32, room: i32| ((points as f32 * window::dpi_scale()) as i32).min(room);
        let size = (fit(FIRST_SIZE.0, width), fit(FIRST_SIZE.1, height - TITLE_BAR));
        if size != FIRST_SIZE {
            window::set_window_size(size.0 as u32, size.1 as u32);
        }
    }

    fn wait_for_event(&self, time: Duration) -> bool {
        let start = Instant::now();
        let socket = unsafe { BorrowedFd::borrow_raw((self.xlib.XConnectionNumber)(self.display)) };
        while !self.has_event() {
            let Some(left) = time.checked_sub(start.elapsed()) else { return false };
            // An interrupted wait only goes round again.
            poll(&mut [PollFd::new(&socket, PollFlags::IN)], left.try_into().ok().as_ref()).ok();
        }
        true
    }

    /// Drops the raw motion that is reported wherever on the screen the mouse moves.
    fn has_event(&self) -> bool {
        while let Some(mut event) = self.next_event() {
            if event.get_type() != xlib::GenericEvent {
                unsafe { (self.xlib.XPutBackEvent)(self.display, &mut event) };
                return true;
            }
        }
        false
    }

    fn next_event(&self) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        unsafe {
            ((self.xlib.XPending)(self.display) > 0).then(|| {
                (self.xlib.XNextEvent)(self.display, &mut event);
                event
            })
        }
    }

    /// The window library throws away the events that it meets while it waits for the text, so they
    /// are taken out of the queue and put back.
    fn clipboard(&self) -> Option<String> {
        let waiting = std::iter::from_fn(|| self.next_event());
        let waiting: Vec<XEvent> = waiting.filter(|e| e.get_type() != xlib::GenericEvent).collect();
        let text = window::clipboard_get();
        for mut event in waiting.into_iter().rev() {
            unsafe { (self.xlib.XPutBackEvent)(self.display, &mut event) };
        }
        text
    }

    fn set_fullscreen(&self, on: bool) {
        let fullscreen = self.atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
        let mut event = XEvent::from(xlib::XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.display,
            window: self.window,
            message_type: self.atom(c"_NET_WM_STATE"),
            format: 32,
            data: [c_long::from(on), fullscreen, 0, 1, 0].into(),
        });
        let to_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        unsafe { (self.xlib.XSendEvent)(self.display, self.root, 0, to_manager, &mut event) };
    }

    fn set_title(&self, title: &str) {
        let (text, length, utf8) =
            (title.as_ptr(), title.len() as c_int, self.atom(c"UTF8_STRING"));
        let (change, replace) = (self.xlib.XChangeProperty, xlib::PropModeReplace);
        for name in [xlib::XA_WM_NAME, self.atom(c"_NET_WM_NAME")] {
            unsafe { change(self.display, self.window, name, utf8, 8, replace, text, length) };
        }
    }

    fn atom(&self, name: &CStr) -> xlib::Atom {
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }
}
