//! The HTTP routes.

use crate::app::App;
use crate::metrics::METRICS;
use crate::protocol::{self, Code, GroupMade, RoomError, RoomMade, StatusReply, StatusRequest};
use crate::visitor::Visitor;
use crate::{site, socket};
use axum::body::{Body, Bytes, to_bytes};
use axum::extract::State;
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;
use sticks_and_beans::MAX_BYTES;
use tokio::time::timeout;
use tower_http::cors::{Any, CorsLayer};
use tower_http::set_header::SetResponseHeaderLayer;

/// The largest record, with room for JSON's escapes.
const LARGEST_BODY: usize = 2 * MAX_BYTES;
const MOST_STATUSES: usize = 50;

pub fn router(app: Arc<App>) -> Router {
    let by_default =
        |name, value| SetResponseHeaderLayer::if_not_present(name, HeaderValue::from_static(value));
    Router::new()
        .route("/alive", get(async || Json(json!({ "status": "ok" }))))
        .route("/health", get(health))
        .route("/api/rooms", post(create_room))
        .route("/api/status", post(status))
        .route("/api/rooms/{room}/socket", get(socket::to_room))
        .route("/api/groups", post(create_group))
        .route("/api/groups/socket", get(socket::to_group))
        .fallback(get(site_file))
        .layer(cors())
        .layer(by_default(header::X_CONTENT_TYPE_OPTIONS, "nosniff"))
        .layer(by_default(header::CACHE_CONTROL, "no-store"))
        .with_state(app)
}

pub fn metrics_router(app: Arc<App>) -> Router {
    Router::new().route("/metrics", get(metrics)).with_state(app)
}

async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    // Being watched must not keep a hosted database awake.
    let may_ask = app.store.cluster.is_none() || !app.store.activity.is_idle();
    if may_ask && let Ok(rooms) = app.store.count().await {
        METRICS.rooms_stored.set(rooms);
    }
    METRICS.rooms_live.set(app.rooms.live() as i64);
    METRICS.connections.set(app.limiter.open_sockets().into());
    ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], METRICS.text())
}

/// Any page may read any answer, since there are no cookies: a page that is not allowed to open
/// rooms is refused by the server, and can read why.
fn cors() -> CorsLayer {
    CorsLayer::new()
        .allow_origin(Any)
        .allow_methods([Method::POST])
        .allow_headers([header::CONTENT_TYPE])
        .max_age(Duration::from_secs(86_400))
}

async fn health(State(app): State<Arc<App>>) -> Result<Json<Value>, RoomError> {
    // In a task, so that an asker who hangs up doesn't cut short a check that others share.
    let check = tokio::spawn(async move { app.health.check(&app.store).await });
    check.await.or(Err(Code::Unavailable))??;
    Ok(Json(json!({ "status": "ok", "protocol": protocol::VERSION, "extras": protocol::EXTRAS })))
}

async fn site_file(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    site::serve(app.site.clone(), visitor.site_address(), uri, headers).await
}

async fn create_room(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    body: Body,
) -> Result<(StatusCode, Json<RoomMade>), RoomError> {
    let body = read_body(&app, &visitor, body).await?;
    // Failed tries count too: replaying a long record is work.
    app.limiter.admit_room(visitor.address, body.len())?;
    let made = app.rooms.create(protocol::parse(&body)?).await?;
    Ok((StatusCode::CREATED, Json(made)))
}

async fn create_group(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    body: Body,
) -> Result<(StatusCode, Json<GroupMade>), RoomError> {
    let body = read_body(&app, &visitor, body).await?;
    app.limiter.admit_room(visitor.address, body.len())?;
    let made = app.groups.create(protocol::parse(&body)?).await?;
    app.limiter.remember_code(visitor.address, &made.code);
    Ok((StatusCode::CREATED, Json(made)))
}

/// A POST only so that the tokens stay out of the address.
async fn status(
    State(app): State<Arc<App>>,
    visitor: Visitor,
    body: Body,
) -> Result<Json<StatusReply>, RoomError> {
    let request: StatusRequest = protocol::parse(&read_body(&app, &visitor, body).await?)?;
    if request.rooms.len() > MOST_STATUSES {
        return Err(Code::TooLarge.because(format!("ask about at most {MOST_STATUSES} rooms")));
    }
    app.limiter.admit_statuses(visitor.address, request.rooms.len())?;
    let (mut rooms, mut failure) = (BTreeMap::new(), None);
    for (id, query) in request.rooms {
        match app.rooms.status(&id, query).await {
            Ok(status) => drop(rooms.insert(id, status)),
            // One damaged room hides no other, but a second failure is the database's.
            Err(error) if failure.is_some() => return Err(error),
            Err(error) => failure = Some(error),
        }
    }
    failure.filter(|_| rooms.is_empty()).map_or(Ok(Json(StatusReply { rooms })), Err)
}

async fn read_body(app: &App, visitor: &Visitor, body: Body) -> Result<Bytes, RoomError> {
    let body = timeout(app.settings.silence, to_bytes(body, LARGEST_BODY))
        .await
        .map_err(|_| Code::BadMessage.because("the request took too long to arrive"))?
        .map_err(|_| Code::TooLarge)?;
    visitor.check_origin(&app.settings.allowed_origins)?;
    Ok(body)
}

impl IntoResponse for RoomError {
    fn into_response(self) -> Response {
        tracing::info!(code = ?self.code, "request refused");
        METRICS.refused(self.code);
        let status = match self.code {
            Code::Origin => StatusCode::FORBIDDEN,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::TooManyRooms | Code::TooFast => StatusCode::TOO_MANY_REQUESTS,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(self)).into_response()
    }
}
