<?php
/**
 * Plugin Name: Sticks & Beans
 * Description: Hounds and Jackals and Patolli in any post: add the Ancient game block, or the [ancient-game] shortcode.
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT OR Apache-2.0
 * Text Domain: sticks-and-beans
 * Update URI: false
 */

namespace SticksAndBeans;

defined( 'ABSPATH' ) || exit;

require __DIR__ . '/markup.php';
require __DIR__ . '/quotes.php';

const SHORTCODE = 'ancient-game';
const SCRIPT    = 'sticks-and-beans';
const EDITOR    = 'sticks-and-beans-editor';
/** A hash of the plugin's files, which the build fills in. */
const BUILD = '%BUILD%';

/** A file's address, which changes with each release, so that no cache serves an old one. */
function file_url( string $file ): string {
	return add_query_arg( 'ver', BUILD, plugins_url( $file, __FILE__ ) );
}

/** The game's script is added only to pages that hold a game. */
function render( array $settings, string $wrapper ): string {
	wp_enqueue_script( SCRIPT );
	return "<div $wrapper>" . element( $settings, plugins_url( 'game/', __FILE__ ) ) . '</div>';
}

function render_block( array $settings ): string {
	return render( $settings, get_block_wrapper_attributes() );
}

/** What stands between the shortcode's two tags is a record, which the editor has made into HTML. */
function render_shortcode( $given, ?string $content ): string {
	$settings = array();
	foreach ( is_array( $given ) ? $given : array() as $name => $value ) {
		// A word on its own, such as `muted`, comes under a number.
		$settings[ is_int( $name ) ? strtolower( $value ) : $name ] = is_int( $name ) ? true : $value;
	}
	$lines  = preg_replace( '~<(br|/p)\b[^>]*>\s*~i', "\n", $content ?? '' );
	$record = wp_strip_all_tags( $lines );
	if ( '' !== $record ) {
		$settings['record'] = $record;
	}
	return render( $settings, 'class="wp-block-sticks-and-beans-game"' );
}

/** WordPress splits a value in curly quotes at its spaces, so the settings are read again. */
function render_requoted( $output, string $tag, $given, array $parts ) {
	if ( SHORTCODE !== $tag || false !== $output ) {
		return $output;
	}
	$straight = straight_quotes( $parts[3] );
	return $straight === $parts[3] ? false : $parts[1] . render_shortcode( shortcode_parse_atts( $straight ), $parts[5] ) . $parts[6];
}

function register(): void {
	$script = file_url( 'game/ancient-game.js' );
	$needs  = array( 'blocks', 'block-editor', 'components', 'element', 'html-entities', 'i18n', 'server-side-render' );
	wp_register_script( SCRIPT, $script, array(), null, true );
	wp_register_script( EDITOR, file_url( 'editor.js' ), preg_filter( '/^/', 'wp-', $needs ), null, true );
	wp_localize_script( EDITOR, 'sticksAndBeans', array( 'script' => $script, 'settings' => known_settings() ) );
	register_block_type( __DIR__, array( 'render_callback' => __NAMESPACE__ . '\render_block' ) );
	add_shortcode( SHORTCODE, __NAMESPACE__ . '\render_shortcode' );
}

/** WordPress has no way of its own to add a module before 6.5. */
function as_module( string $tag, string $handle, string $src ): string {
	$attributes = array( 'type' => 'module', 'src' => $src, 'id' => "$handle-js" );
	return SCRIPT === $handle ? wp_get_script_tag( $attributes ) : $tag;
}

add_action( 'init', __NAMESPACE__ . '\register' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\as_module', 10, 3 );
add_filter( 'pre_do_shortcode_tag', __NAMESPACE__ . '\render_requoted', 10, 4 );
add_filter( 'no_texturize_shortcodes', fn( array $names ): array => array( ...$names, SHORTCODE ) );
