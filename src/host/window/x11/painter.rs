//! Sends parts of the picture to the server.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ConnectionExt as _, CreateGCAux, Gcontext, ImageFormat, ImageOrder,
    VisualClass, Visualtype, Window,
};

use super::server::{Fallible, Server};
use crate::geometry::Rect;
use crate::video::Screen;
use crate::video::enlarge::filter::Pixel;
use crate::video::enlarge::scaler::Scaler;

/// Large areas go in strips, which stay in the cache and under the smallest limit on a request.
const STRIP_PIXELS: usize = 65_000;
const OPAQUE_BLACK: u32 = 0xFF00_0000;

/// The kinds of window that take the scaler's pixels, by their bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Depth {
    Plain = 24,
    /// Offered on screens of other depths too, for which the server converts it.
    WithAlpha = 32,
}

impl Depth {
    pub(super) fn choose(server: &Server) -> Fallible<Self> {
        let (setup, screen) = (server.connection.setup(), server.screen());
        let visuals = |depth: Self| {
            let mut formats = setup.pixmap_formats.iter();
            let is_packed = setup.image_byte_order == ImageOrder::LSB_FIRST
                && formats.any(|format| (format.depth, format.bits_per_pixel) == (depth as u8, 32));
            let listed = screen.allowed_depths.iter();
            listed.filter(move |it| is_packed && it.depth == depth as u8).flat_map(|it| &it.visuals)
        };
        let is_rgb = |visual: &Visualtype| {
            let masks = [visual.red_mask, visual.green_mask, visual.blue_mask];
            visual.class == VisualClass::TRUE_COLOR && masks == [0xFF_0000, 0xFF00, 0xFF]
        };
        if visuals(Self::Plain).any(|it| it.visual_id == screen.root_visual && is_rgb(it)) {
            Ok(Self::Plain)
        } else if visuals(Self::WithAlpha).next().is_some_and(is_rgb) {
            Ok(Self::WithAlpha)
        } else {
            let depth = screen.root_depth;
            Err(format!("the display has a depth of {depth} bits, and offers no 24-bit RGB").into())
        }
    }
}

pub(super) struct Painter {
    window: Window,
    context: Gcontext,
    depth: Depth,
    strip: Vec<Pixel>,
}

impl Painter {
    pub(super) fn new(server: &Server, window: Window, depth: Depth) -> Fallible<Self> {
        let Server { connection, .. } = server;
        let context = connection.generate_id()?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        let background = ChangeWindowAttributesAux::new().background_pixel(OPAQUE_BLACK);
        connection.change_window_attributes(window, &background)?;
        Ok(Self { window, context, depth, strip: Vec::new() })
    }

    pub(super) fn send(
        &mut self,
        server: &Server,
        scaler: &Scaler,
        screen: &Screen,
        area: Rect,
    ) -> Fallible {
        let width = area.width as usize;
        let rows = (STRIP_PIXELS / width).max(1);
        for y in (area.y..area.bottom()).step_by(rows) {
            let strip = Rect { y, height: rows as i32, ..area }.intersection(area);
            self.strip.resize(width * strip.height as usize, Pixel::default());
            scaler.draw(screen, strip, &mut self.strip, width);
            if self.depth == Depth::WithAlpha {
                self.strip.iter_mut().for_each(|[.., alpha]| *alpha = u8::MAX);
            }
            server.connection.put_image(
                ImageFormat::Z_PIXMAP,
                self.window,
                self.context,
                strip.width as u16,
                strip.height as u16,
                strip.x as i16,
                strip.y as i16,
                0,
                self.depth as u8,
                self.strip.as_flattened(),
            )?;
        }
        Ok(())
    }
}
