//! Waking whoever follows a room or a group, when this server or another has changed it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use tokio::sync::Notify;

/// By room id or group code. A watch ends when its `Notify` is dropped.
#[derive(Default)]
pub struct Watches(Mutex<HashMap<String, Weak<Notify>>>);

impl Watches {
    pub fn add(&self, id: &str, watcher: &Arc<Notify>) {
        self.0.lock().unwrap().insert(id.to_owned(), Arc::downgrade(watcher));
    }

    pub fn wake(&self, id: &str) {
        if let Some(watcher) = self.0.lock().unwrap().get(id).and_then(Weak::upgrade) {
            watcher.notify_one();
        }
    }

    /// For when a notice may have been missed.
    pub fn wake_all(&self) {
        self.0.lock().unwrap().values().filter_map(Weak::upgrade).for_each(|one| one.notify_one());
    }

    pub fn forget_ended(&self) {
        self.0.lock().unwrap().retain(|_, watcher| watcher.strong_count() > 0);
    }
}
