//! The server's parts, put together for the HTTP handlers.

use crate::group::Groups;
use crate::health::Health;
use crate::limits::Limiter;
use crate::room::Rooms;
use crate::settings::Settings;
use crate::shutdown::Shutdown;
use crate::site::Site;
use crate::store::{News, Store};
use anyhow::Result;
use std::sync::Arc;
use tokio::sync::mpsc;

pub struct App {
    pub settings: Settings,
    pub site: Arc<Site>,
    pub store: Arc<Store>,
    pub rooms: Arc<Rooms>,
    pub groups: Groups,
    pub limiter: Limiter,
    pub health: Health,
    pub shutdown: Shutdown,
}

impl App {
    pub async fn new(settings: Settings, news: mpsc::UnboundedSender<News>) -> Result<Self> {
        let site = Arc::new(Site::new(settings.site_dir.clone())?);
        let store = Arc::new(Store::open(settings.for_store(), news).await?);
        let shutdown = Shutdown::default();
        let rooms = Arc::new(Rooms::new(store.clone(), settings.for_rooms(), shutdown.clone()));
        let groups = Groups::new(store.clone(), rooms.clone(), shutdown.clone());
        let limiter = Limiter::new(settings.limits, settings.room_life);
        Ok(Self {
            settings,
            site,
            store,
            rooms,
            groups,
            limiter,
            health: Health::default(),
            shutdown,
        })
    }
}
