//! Deleting what has expired.

use crate::app::App;
use crate::metrics::METRICS;
use std::time::Duration;
use tokio::time::{sleep, timeout};
use tracing::{info, warn};

const HOUR: Duration = Duration::from_secs(3600);
/// An expired room can't be opened, so deleting it is seldom worth waking a database for.
const IDLE_PAUSE: Duration = Duration::from_secs(23 * 3600);

/// Never ends.
pub async fn run(app: &App) {
    let addresses = async {
        loop {
            sleep(HOUR).await;
            app.limiter.forget_quiet_addresses();
        }
    };
    let rooms = async {
        loop {
            // A group holds people's names, so it does not wait for the next visitor.
            let next_group = app.store.delete_expired_groups().await.unwrap_or(Some(HOUR));
            sweep_rooms(app).await;
            sleep(HOUR).await;
            let pause = next_group.map_or(IDLE_PAUSE, |left| left.saturating_sub(HOUR));
            timeout(pause.min(IDLE_PAUSE), app.store.activity.until_active()).await.ok();
        }
    };
    tokio::join!(addresses, rooms);
}

async fn sweep_rooms(app: &App) {
    if let Ok(rooms @ 1..) = app.store.delete_expired().await {
        info!(rooms, "expired rooms deleted");
    }
    let Ok(rooms) = app.store.count().await else { return };
    METRICS.rooms_stored.set(rooms);
    let max_rooms = i64::from(app.settings.limits.max_rooms);
    if rooms * 10 > max_rooms * 9 {
        warn!(rooms, max_rooms, "the database is nearly full: raise MAX_ROOMS");
    }
}
