//! What every request and room shares.

use crate::limits::Gate;
use crate::room::Rooms;
use crate::settings::Settings;
use crate::site::Site;
use crate::store::Store;
use anyhow::Result;
use tokio::sync::watch;

pub struct App {
    pub settings: Settings,
    pub site: Site,
    pub store: Store,
    pub rooms: Rooms,
    pub gate: Gate,
    pub shutdown: Shutdown,
}

impl App {
    pub async fn new(settings: Settings) -> Result<Self> {
        Ok(Self {
            site: Site::new(settings.site_dir.clone())?,
            store: Store::open(&settings).await?,
            rooms: Rooms::new(),
            gate: Gate::new(settings.limits),
            shutdown: Shutdown(watch::Sender::new(false)),
            settings,
        })
    }
}

pub struct Shutdown(watch::Sender<bool>);

/// Tells a task when to stop. The shutdown waits until every one is dropped.
pub struct Notice(watch::Receiver<bool>);

impl Shutdown {
    pub fn notice(&self) -> Notice {
        Notice(self.0.subscribe())
    }

    pub async fn run(&self) {
        self.0.send_replace(true);
        self.0.closed().await;
    }
}

impl Notice {
    pub async fn given(&mut self) {
        self.0.wait_for(|&stopping| stopping).await.ok();
    }
}
