//! Whether any room is live. While none is, the database is left alone, so a hosted one can sleep.

use tokio::sync::watch;

/// A count of guards.
#[derive(Clone, Default)]
pub struct Activity(watch::Sender<usize>);

/// Keeps the server active until it is dropped.
pub struct ActivityGuard(watch::Sender<usize>);

impl Activity {
    pub fn begin(&self) -> ActivityGuard {
        self.0.send_modify(|guards| *guards += 1);
        ActivityGuard(self.0.clone())
    }

    pub fn is_idle(&self) -> bool {
        *self.0.borrow() == 0
    }

    pub async fn until_active(&self) {
        self.0.subscribe().wait_for(|&guards| guards > 0).await.ok();
    }

    pub async fn until_idle(&self) {
        self.0.subscribe().wait_for(|&guards| guards == 0).await.ok();
    }
}

impl Drop for ActivityGuard {
    fn drop(&mut self) {
        self.0.send_modify(|guards| *guards -= 1);
    }
}
