<?php
/**
 * Settings in, the element's HTML out. An Author may write no HTML, so only the known settings
 * pass, each as text. The element itself judges their values, and explains a wrong one on screen.
 */

namespace SticksAndBeans;

defined( 'ABSPATH' ) || exit;

const HEIGHT = 640;

/** The settings' names by kind, and the block's fields. The build writes the file. */
function known_settings(): array {
	static $known = null;
	return $known ??= wp_json_file_decode( __DIR__ . '/settings.json', array( 'associative' => true ) );
}

/** WordPress stores an Author's `<` and `&` as entities. */
function setting( array $settings, string $name ): string {
	$value = $settings[ $name ] ?? '';
	return is_scalar( $value ) ? trim( html_entity_decode( (string) $value, ENT_QUOTES | ENT_HTML5, 'UTF-8' ) ) : '';
}

/** Brackets and line breaks too, or later filters would find shortcodes and paragraphs in the text. */
function escaped( string $text ): string {
	$html = htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' );
	return strtr( $html, array( '[' => '&#91;', ']' => '&#93;', "\r" => '', "\n" => '&#10;' ) );
}

function address( array $settings, string $name ): string {
	return esc_url_raw( setting( $settings, $name ), array( 'http', 'https' ) );
}

function pixels( array $settings, string $name ): int {
	return preg_match( '/^(\d{1,4})(px)?$/', setting( $settings, $name ), $found ) ? (int) $found[1] : 0;
}

/** Only numbers and hex colours reach the style. */
function style( array $settings ): string {
	$diagram = 'diagram' === strtolower( setting( $settings, 'mode' ) );
	$height  = pixels( $settings, 'height' ) ?: ( $diagram ? 0 : HEIGHT );
	$width   = pixels( $settings, 'width' );
	$rules   = array(
		'display:block',
		// A phone on its side needs some of the page left to scroll by.
		$height ? "height:{$height}px;max-height:90vh" : 'height:auto',
		$width ? "width:{$width}px;margin-inline:auto" : 'width:100%',
		'max-width:100%',
	);
	foreach ( known_settings()['colours'] as $name ) {
		$colour = sanitize_hex_color_no_hash( setting( $settings, $name ) );
		if ( $colour ) {
			$rules[] = "--ancient-game-$name:#$colour";
		}
	}
	return implode( ';', $rules );
}

function attributes( array $settings ): string {
	$values = array();
	foreach ( known_settings()['text'] as $name ) {
		$values[ $name ] = setting( $settings, $name );
	}
	foreach ( known_settings()['addresses'] as $name ) {
		$values[ $name ] = address( $settings, $name );
	}
	$values['loading'] = $values['loading'] ?: 'lazy';
	$values['style']   = style( $settings );

	$html = '';
	foreach ( array_filter( $values, 'strlen' ) as $name => $value ) {
		$html .= " $name=\"" . escaped( $value ) . '"';
	}
	foreach ( known_settings()['switches'] as $name ) {
		$off   = in_array( strtolower( setting( $settings, $name ) ), array( '', '0', 'false', 'no', 'off' ), true );
		$html .= $off ? '' : " $name";
	}
	return $html;
}

function slots( array $settings ): string {
	$html = '';
	foreach ( known_settings()['slots'] as $name ) {
		$text  = str_replace( '&#10;', '<br>', escaped( setting( $settings, $name ) ) );
		$html .= '' === $text ? '' : "<span slot=\"$name\">$text</span>";
	}
	$logo = escaped( address( $settings, 'logo' ) );
	$alt  = escaped( setting( $settings, 'logo-alt' ) );
	return $html . ( $logo ? "<img slot=\"logo\" src=\"$logo\" alt=\"$alt\">" : '' );
}

/** The game's picture, which stands in until it has loaded. */
function fallback( array $settings, string $folder ): string {
	$start = setting( $settings, 'record' ) ?: setting( $settings, 'game' );
	$game  = preg_match( '/^\s*([a-z]+)/m', strtolower( $start ), $found ) ? $found[1] : '';
	if ( ! is_file( __DIR__ . "/game/pictures/$game.avif" ) ) {
		return '';
	}
	$source = escaped( "{$folder}pictures/$game.avif" );
	return "<img src=\"$source\" alt=\"\" loading=\"lazy\" style=\"width:100%;height:100%;object-fit:contain\">";
}

/** `$folder` is the address of the game's files. */
function element( array $settings, string $folder ): string {
	return '<ancient-game' . attributes( $settings ) . '>' . slots( $settings ) . fallback( $settings, $folder ) . '</ancient-game>';
}
