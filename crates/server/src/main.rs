//! Serves the site, and rooms in which friends play live. See docs/hosting.md.

mod api;
mod app;
mod group;
mod health;
mod limits;
mod listen;
mod metrics;
mod protocol;
mod proxy;
mod room;
mod secret;
mod settings;
mod shutdown;
mod site;
mod socket;
mod store;
mod sweep;
mod visitor;

use anyhow::{Context, Result, bail};
use app::App;
use clap::Parser;
use settings::{Command, Settings};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::mpsc;
use tokio::time::timeout;
use tracing::{info, warn};

const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

fn main() -> ExitCode {
    let settings = Settings::parse();
    tracing_subscriber::fmt()
        .json()
        .flatten_event(true)
        .with_target(false)
        .with_max_level(settings.log_level)
        .with_writer(std::io::stderr)
        .init();
    let runtime = tokio::runtime::Runtime::new().expect("the system can start threads");
    let outcome = runtime.block_on(run(settings));
    // A name that is still being looked up, or input that never comes, must not delay the end.
    runtime.shutdown_timeout(Duration::from_secs(1));
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(mut settings: Settings) -> Result<()> {
    // Commands listen too: as a container's first process, they would otherwise ignore signals.
    let stop = stop_signal().context("could not listen for signals")?;
    let Some(command) = settings.command.take() else { return serve(settings, stop).await };
    tokio::select! {
        outcome = perform(command, &settings) => outcome,
        () = stop => bail!("stopped by a signal"),
    }
}

async fn perform(command: Command, settings: &Settings) -> Result<()> {
    match command {
        Command::Health => health::ask(settings, "/health").await?,
        Command::Alive => health::ask(settings, "/alive").await?,
        Command::Backup { file } => {
            store::back_up(&settings.database_url, &file).await?;
            if file != store::STREAM {
                println!("The rooms are backed up in {file}");
            }
        }
        Command::Restore { file } => {
            let replaced = store::restore(settings.for_store(), &file).await?;
            println!("The rooms are restored.");
            if let Some(path) = replaced {
                println!("Those from before are in {}, until you delete it.", path.display());
            }
        }
        Command::Copy { file } => {
            let (copied, all) = store::copy(&file, settings.for_store()).await?;
            println!("Rooms copied: {copied}. Already there, and left alone: {}.", all - copied);
        }
    }
    Ok(())
}

async fn serve(mut settings: Settings, stop: impl Future<Output = ()>) -> Result<()> {
    let mut stop = std::pin::pin!(stop);
    settings.limits.fit_open_files();
    let listener = listen::bind(&settings).await?;
    let metrics = listen::bind_metrics(&settings).await?;
    let (sender, news) = mpsc::unbounded_channel();
    let app = tokio::select! {
        app = App::new(settings, sender) => Arc::new(app?),
        () = &mut stop => {
            info!("stopped while starting");
            return Ok(());
        }
    };
    let rooms = app.rooms.clone();
    tokio::spawn(async move { rooms.follow(news).await });
    if let Some(metrics) = metrics {
        tokio::spawn(listen::serve(metrics, api::metrics_router(app.clone()), app.clone()));
    }
    listen::announce(listener.local_addr()?, app.site.exists());
    tokio::select! {
        () = listen::serve(listener, api::router(app.clone()), app.clone()) => {}
        () = sweep::run(&app) => {}
        () = stop => {}
    }
    if timeout(SHUTDOWN_GRACE, app.shutdown.run()).await.is_err() {
        warn!("some connections were cut off");
    }
    timeout(SHUTDOWN_GRACE, app.store.close()).await.ok();
    info!("stopped");
    Ok(())
}

/// Listens from the call on, so that a signal just after the start is not fatal.
#[cfg(unix)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
