//! Opening groups, and finding them by their codes.

use super::code;
use super::live::{LiveGroup, Stored};
use super::roster::Roster;
use crate::protocol::{Code, GroupMade, NewGroup, RoomError};
use crate::room::Rooms;
use crate::secret::{self, TokenHash};
use crate::shutdown::Shutdown;
use crate::store::Store;
use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use tokio_util::sync::{CancellationToken, DropGuard};

/// A code may be taken already.
const CREATION_TRIES: usize = 4;

/// The group is followed while anyone holds this.
pub struct GroupHandle {
    pub live: Arc<LiveGroup>,
    _in_use: DropGuard,
}

pub struct Groups {
    handles: Mutex<HashMap<String, Weak<GroupHandle>>>,
    store: Arc<Store>,
    rooms: Arc<Rooms>,
    shutdown: Shutdown,
}

impl Groups {
    pub fn new(store: Arc<Store>, rooms: Arc<Rooms>, shutdown: Shutdown) -> Self {
        Self { handles: Mutex::default(), store, rooms, shutdown }
    }

    /// A repeat with the same token finds the group that the first try made.
    pub async fn create(&self, request: NewGroup) -> Result<GroupMade, RoomError> {
        let host = TokenHash::of(&secret::token(Some(&request.token))?);
        let roster = Roster::new(&request, host.clone())?;
        for _ in 0..CREATION_TRIES {
            let code = code::random()?;
            if let Some(code) = self.store.create_group(&code, &host, &roster.to_json()).await? {
                tracing::info!(spec = roster.spec, "group opened");
                return Ok(GroupMade { code });
            }
        }
        tracing::warn!("the database is full of groups: raise MAX_ROOMS");
        Err(Code::TooManyRooms.into())
    }

    /// Always from the database, as a client may have heard more from another server.
    pub async fn load(&self, code: &str) -> Result<Option<Stored>, RoomError> {
        self.store.load_group(code).await?.map(|(row, _)| Stored::from_row(&row)).transpose()
    }

    pub fn enter(&self, code: &str, stored: Stored) -> Arc<GroupHandle> {
        let mut handles = self.handles.lock().unwrap();
        if let Some(handle) = handles.get(code).and_then(Weak::upgrade) {
            handle.live.adopt(stored);
            return handle;
        }
        handles.retain(|_, handle| handle.strong_count() > 0);
        self.store.watches.forget_ended();
        let live = Arc::new(LiveGroup::new(code, self.store.clone(), self.rooms.clone()));
        live.adopt(stored);
        let unused = CancellationToken::new();
        let handle =
            Arc::new(GroupHandle { live: live.clone(), _in_use: unused.clone().drop_guard() });
        handles.insert(code.to_owned(), Arc::downgrade(&handle));
        let shutdown = self.shutdown.signal();
        tokio::spawn(async move {
            live.follow(&unused).await;
            drop(shutdown);
        });
        handle
    }
}
